"""The README and the docs run: `python` blocks as doctests, and the `$ misheard` lines of `console` blocks."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from misheard.values.registry import TYPES

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)


def pages_with(language):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if blocks(page, language)], ids=lambda page: page.name
    )


@pages_with("python")
def test_python_examples(page, example):
    known = dict(TYPES)
    test = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "python")), {}, page.name, None, 0)
    try:
        assert doctest.DocTestRunner(optionflags=FLAGS).run(test).failed == 0
    finally:
        TYPES.clear()
        TYPES.update(known)


@pages_with("console")
def test_command_examples(page, example, misheard_command):
    for step in "".join(blocks(page, "console")).replace("\\\n", "").split("$ misheard ")[1:]:
        command, _, shown = step.partition("\n")
        result = misheard_command(*shlex.split(command))
        assert result.exit_code < 2, result.output
        assert doctest.OutputChecker().check_output(shown or "...", result.output, FLAGS), result.output


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []

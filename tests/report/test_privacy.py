"""What is shared or posted holds nothing that a caller said, by any route."""

import re
from pathlib import Path

import pytest

from tests.analysis.calls import row, write

ROWS = [
    row("a", "this is Zebulon and my pin is 86753", "86753", caller="Ximena", call="Quillfeather", audio="Yolanda.wav"),
    row("b", "my name is Siobhan", "Siobhan", "name", critical=True),
    row("c", "charge $642.17 for Thaddeus", "$642.17", "amount"),
    row("d", "mail wombat at example dot com", "wombat@example.com", "email"),
    row("e", "a pin of 90210", "90210"),
    {"id": "f", "reference": "ask for Bartholomew"},
]
OLD = [{"id": entry["id"], "text": entry["reference"]} for entry in ROWS]
NEW = [
    {"id": "a", "text": "this is Zabulon and my pin is 86754", "captured": {"digits": "86755"}},
    {"id": "b", "text": "my name is Siobhon"},
    {"id": "c", "text": "charge $642.70 for Thaddeus"},
    {"id": "d", "text": "mail wambat at example dot com"},
    {"id": "e", "text": "", "error": "cannot parse Ignatius"},
    {"id": "f", "text": "ask for Bartolomeo"},
]
SAID = re.compile(
    r"z.bulon|8675\d|ximena|quillfeather|yolanda|siobh|642\.\d|thaddeus|w.mbat|90210|barth?olom|ignatius"
    r"|eight six seven|forty-two|audio/wav",
    re.IGNORECASE,
)


@pytest.fixture
def said_in(tmp_path, monkeypatch, misheard_command):
    """Run a command, and find callers' words in each file that it writes and on the screen."""
    monkeypatch.chdir(tmp_path)
    write(tmp_path, calls=ROWS, old=OLD, new=NEW)
    Path("Yolanda.wav").write_bytes(b"RIFF")

    def run(line):
        result = misheard_command(*line.split())
        assert result.exit_code < 2, result.output
        return [set(SAID.findall(text)) for text in (result.output, *map(Path.read_text, Path().glob("out.*")))]

    return run


@pytest.mark.parametrize("line", ["score calls.jsonl new.jsonl", "compare calls.jsonl old.jsonl new.jsonl"])
def test_a_redacted_report(said_in, line):
    line += " --by caller --by call --html out.html"
    assert len(said_in(line)[1]) > 15
    assert said_in(f"{line} --redact")[1] == set()


def test_a_gates_outputs(said_in):
    line = (
        "gate calls.jsonl new.jsonl --baseline old.jsonl --min all=1 --junit out.xml --markdown out.md --json out.json"
    )
    assert all("86754" in found for found in said_in(f"{line} --show-values"))
    assert said_in(line) == [set()] * 4

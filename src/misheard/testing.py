"""The gate as an assertion, for pytest or any other test runner."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any

from misheard._plumbing.arguments import checked
from misheard._plumbing.wording import printable
from misheard.analysis.gate_rules import read_rules
from misheard.analysis.gating import GateResult
from misheard.api.gating import run_gate
from misheard.formats import ReadOptions
from misheard.formats.options import Source
from misheard.report.ci import evidence_lines, verdict_line
from misheard.scoring.settings import Settings, read_types, read_where

LISTED = 20  # slots or ids a check


@checked
def assert_gate(
    testset: Source,
    transcripts: Source,
    *,
    baseline: Source | None = None,
    min: Mapping[str, float | str] | None = None,  # noqa: A002
    max_wer: float | str | None = None,
    max_latency: float | str | None = None,
    critical: Sequence[str] | None = None,
    max_missing: int | None = None,
    record: str | PathLike[str] | None = None,
    where: Mapping[str, Any] | None = None,
    types: str | Sequence[str] = (),
    locale: str = "en-US",
    encoding: str | None = None,
    normalizer: str = "standard",
    show_values: bool = False,
) -> GateResult:
    """Fail unless the transcripts meet the rules, which are those of `misheard gate`. Sources are paths or rows.

    The message gives ids, types and causes. Test logs are often public, so values appear only with `show_values`.
    """
    __tracebackhide__ = True  # pytest would otherwise print this frame's arguments, which may be callers' words
    ceilings = {"max_wer": max_wer, "max_latency": max_latency}
    rules = read_rules({"min": min, **ceilings, "critical": critical, "max_missing": max_missing})
    reading = ReadOptions(locale=locale, encoding=encoding)
    settings = Settings(normalizer=normalizer, details=False, where=read_where(where or {}), types=read_types(types))
    private_until = None if show_values else "show_values=True"
    result = run_gate(testset, transcripts, baseline, rules, reading, settings, private_until, record)
    if result.passed:
        return result
    lines = [verdict_line(result)]
    for check in result.checks:
        if not check.passed:
            lines.append(printable(f"{check.name}: {check.detail}"))
            lines += [f"  {line}" for line in evidence_lines(check, show_values=show_values, most=LISTED)]
    raise AssertionError("\n".join([*lines, *map(printable, result.notes)]))

"""The gate as an assertion, for pytest or any other test runner."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from os import PathLike
from typing import Any

from misheard._plumbing.arguments import checked
from misheard._plumbing.privacy import discreetly
from misheard._plumbing.wording import printable
from misheard._plumbing.writing import Named
from misheard.analysis.gate_rules import Rules, read_rules
from misheard.analysis.gating import Baseline, GateResult, gate
from misheard.api.scoring import evaluate, masked
from misheard.formats import ReadOptions
from misheard.formats.options import Source
from misheard.history.baselines import is_stored, read_baseline
from misheard.history.runs import append_run
from misheard.records import TestSet
from misheard.report.ci import evidence_lines, verdict_line
from misheard.report.redaction import private_ids, without_private_ids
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


def run_gate(
    testset: Source,
    transcripts: Source | None,
    baseline: Source | None,
    rules: Rules,
    reading: ReadOptions,
    settings: Settings,
    private_until: str | None,
    history: Named | None,
    once_read: Callable[[TestSet], None] = lambda _: None,
) -> GateResult:
    """Score, gate, and add the run to a history if one is named.

    `private_until` names the switch that the user has not given. Without it, messages and ids are left whole.
    """
    __tracebackhide__ = True
    stored = baseline if isinstance(baseline, str | PathLike) and is_stored(baseline) else None
    sources = [source for source in (transcripts, None if stored else baseline) if source is not None]
    score = partial(evaluate, testset, sources, reading, settings)
    typed = [testset, *sources, reading.locale, *reading.columns.values(), *reading.rivals, *settings.by]
    typed += [settings.normalizer, settings.scheduler or "", *settings.types, *chain(*settings.where)]
    card = discreetly(score, typed, private_until) if private_until else score()
    once_read(card.testset)
    before = read_baseline(stored, card) if stored else card.systems[1].name if len(sources) > 1 else None
    named = without_private_ids(card) if private_until else card
    result = masked(gate(named, rules, before), named)
    if history:
        against = before.time if isinstance(before, Baseline) else None
        append_run(history, replace(card, systems=card.systems[:1]), private_ids(card), result.passed, against or None)
    return result

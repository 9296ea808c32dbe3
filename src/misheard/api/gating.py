"""The gate: of a scorecard, for `misheard.gate`; and from the files on, for the command and `assert_gate`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from os import PathLike

from misheard._plumbing.privacy import discreetly
from misheard._plumbing.writing import Named
from misheard.analysis import gating
from misheard.analysis.gate_rules import Rules, read_rules
from misheard.analysis.gating import Baseline, GateResult
from misheard.api.scorecard import Scorecard
from misheard.api.scoring import evaluate, masked
from misheard.formats import ReadOptions
from misheard.formats.options import Source
from misheard.history.baselines import is_stored, read_baseline
from misheard.history.runs import append_run
from misheard.records import TestSet
from misheard.report.redaction import private_ids, without_private_ids
from misheard.scoring.settings import Settings


def gate(
    card: Scorecard,
    *,
    baseline: str | PathLike[str] | None = None,
    min: Mapping[str, float | str] | None = None,  # noqa: A002
    max_wer: float | str | None = None,
    max_latency: float | str | None = None,
    critical: Sequence[str] | None = None,
    max_missing: int | None = None,
) -> GateResult:
    """Hold a scorecard to the rules of `misheard gate`.

    The baseline is the name of another of its systems, or the path of a history or a result.
    """
    ceilings = {"max_wer": max_wer, "max_latency": max_latency, "max_missing": max_missing}
    rules = read_rules({"min": min, "critical": critical, **ceilings})
    if baseline and is_stored(baseline) and all(system.name != baseline for system in card.systems):
        return masked(gating.gate(card, rules, read_baseline(baseline, card)), card)
    return masked(gating.gate(card, rules, baseline if baseline is None else str(baseline)), card)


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
    __tracebackhide__ = True  # pytest would print this frame's arguments, which may be callers' words
    stored = baseline if isinstance(baseline, str | PathLike) and is_stored(baseline) else None
    sources = [source for source in (transcripts, None if stored else baseline) if source is not None]
    score = partial(evaluate, testset, sources, reading, settings)
    typed = [testset, *sources, reading.locale, *reading.columns.values(), *reading.rivals, *settings.by]
    typed += [settings.normalizer, settings.scheduler or "", *settings.types, *chain(*settings.where)]
    card = discreetly(score, typed, private_until) if private_until else score()
    once_read(card.testset)
    scored_baseline = card.systems[1].name if len(sources) > 1 else None
    before = read_baseline(stored, card) if stored else scored_baseline
    named = without_private_ids(card) if private_until else card
    result = masked(gating.gate(named, rules, before), named)
    if history:
        against = before.time if isinstance(before, Baseline) else None
        append_run(history, replace(card, systems=card.systems[:1]), private_ids(card), result.passed, against or None)
    return result

"""Score a test set for some systems."""

import os
from array import array
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import nsmallest
from itertools import accumulate
from typing import TYPE_CHECKING, Any

import msgspec

from misheard._plumbing.parallel import run_each
from misheard.language import REGISTERED, get_locale, registered_language
from misheard.records import Recording, System, TestSet
from misheard.scoring import conditions
from misheard.scoring.batches import Batch, BatchResult, score_batch
from misheard.scoring.breakdowns import break_down, groups
from misheard.scoring.figures import figures_of, latency_of, rate
from misheard.scoring.results import Captures, Confusion, Latency, RecordingResult, Recovery, Rung, SystemResult
from misheard.scoring.scores import Scores
from misheard.scoring.selection import check_types
from misheard.scoring.settings import Settings
from misheard.scoring.signature import signature
from misheard.verdicts import SlotResult
from misheard.word_errors.normalizers import LADDER, check_normalizer

if TYPE_CHECKING:
    from misheard.values.types.base import SlotType

ROW_CHARACTERS = 20  # what a row costs beside its text; a slot costs twenty rows
BATCH_CHARACTERS = 250_000
WORTH_PROCESSES = 40_000_000  # characters: a few seconds' work, against which each process must fill its caches anew
CONFUSIONS = 20


def build_scores(testset: TestSet, transcripts: list[System], settings: Settings) -> Scores:
    check_normalizer(settings.normalizer)
    check_types(settings.types)
    get_locale(testset.locale)
    grouped = {tag: groups(testset, tag) for tag in settings.by}
    finds_slots = settings.find_slots and not any(recording.slots for recording in testset.recordings)
    signed = signature(testset, settings, finds_slots)
    notes = conditions.testset_notes(testset)
    systems = []
    for system, tally in zip(transcripts, _tallies(testset, transcripts, settings, finds_slots), strict=True):
        results = tally.recordings
        slots = [slot for result in results for slot in result.slots]
        unscored = [result for result in results if result.status != "scored"]
        missing = [result.id for result in unscored if result.status == "missing"]
        summary = SystemResult(
            **msgspec.structs.asdict(figures_of(testset.recordings, results, settings.details)),
            name=system.name,
            signature=signed,
            conditions=conditions.conditions_of(testset, system, settings),
            slots_found=finds_slots and bool(slots),
            causes=dict(Counter(slot.cause for slot in slots if slot.cause).most_common()),
            confusions=_commonest(tally.confusions),
            by={tag: break_down(testset, results, positions, settings.details) for tag, positions in grouped.items()},
            ladder=_rungs(tally.ladder) if settings.ladder else [],
            captured=_captures(slots),
            recovery=_recovery(testset, system, results) if slots and settings.recovery else [],
            latency=_latency(system, testset),
            missing=missing,
            failed=[result.id for result in unscored if result.status == "failed"],
            unknown=_unknown(system, testset) if len(system.transcripts) + len(missing) > len(results) else [],
            notes=[],
            recordings=results,
        )
        summary.notes = notes + conditions.system_notes(summary) + conditions.few_values(slots)
        summary.notes += [
            f"The test set has no {name} slots." for name in settings.types if name not in summary.slot_types
        ]
        systems.append(summary)
    return Scores(testset, transcripts, settings, systems)


def _recovery(testset: TestSet, system: System, results: list[RecordingResult]) -> list[Recovery]:
    has_choices = any(slot.choices for recording in testset.recordings for slot in recording.slots)
    if not (has_choices or any(transcript.alternatives for transcript in system.transcripts.values())):
        return []
    from misheard.scoring.recovery import recoveries  # it loads all of `Capture`

    return recoveries(testset, system, results)[0]


def _tallies(testset: TestSet, systems: list[System], settings: Settings, finds_slots: bool) -> list[BatchResult]:
    recordings = testset.recordings
    sizes = array("q", [len(row.reference or "") + ROW_CHARACTERS * (1 + 20 * len(row.slots)) for row in recordings])
    custom = _custom_types(recordings)
    jobs = settings.jobs
    if jobs is None:
        pays = (
            sum(sizes) * (len(systems) + 1) > WORTH_PROCESSES and not (custom or REGISTERED) and not settings.scheduler
        )
        jobs = _cores() if pays else 1
    plan = list(_plan(testset, sizes, min(BATCH_CHARACTERS, sum(sizes) // jobs + 1)))

    def batches() -> Iterator[Batch]:
        for locale, positions in plan:
            some = [recordings[position] for position in positions]
            ids = [recording.id for recording in some]
            yield Batch(
                some,
                [list(map(system.transcripts.get, ids)) for system in systems],
                settings,
                locale,
                finds_slots,
                custom,
                registered_language(locale),
            )

    unscored = RecordingResult("", 0, 0, 0, 0, ())
    totals = [BatchResult([unscored] * len(recordings), Counter(), Counter()) for _ in systems]
    for n, tallies in run_each(score_batch, batches(), jobs=jobs, scheduler=settings.scheduler):
        for total, tally in zip(totals, tallies, strict=True):
            total.confusions.update(tally.confusions)
            total.ladder.update(tally.ladder)
            for position, result in zip(plan[n][1], tally.recordings, strict=True):
                total.recordings[position] = result
    return totals


def _plan(testset: TestSet, sizes: Sequence[int], most: int) -> Iterator[tuple[str, Sequence[int]]]:
    """Each batch's locale, and the positions of its recordings."""
    tags = [recording.locale for recording in testset.recordings]
    distinct = set(tags)
    for tag in distinct:
        positions = range(len(tags)) if len(distinct) == 1 else [n for n, other in enumerate(tags) if other == tag]
        ends = array("q", accumulate(map(sizes.__getitem__, positions)))
        start = 0
        while start < len(positions):
            stop = bisect_left(ends, (ends[start - 1] if start else 0) + most) + 1
            yield tag or testset.locale, positions[start:stop]
            start = stop


def _custom_types(recordings: list[Recording]) -> "list[SlotType[Any]]":
    if not any(recording.slots for recording in recordings):
        return []
    from misheard.values.registry import custom_types

    return custom_types()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _commonest(confusions: Counter[tuple[str, str]]) -> list[Confusion]:
    commonest = nsmallest(CONFUSIONS, [(-count, pair) for pair, count in confusions.items()])
    return [Confusion(said, written, -count) for count, (said, written) in commonest]


def _rungs(ladder: Counter[tuple[str, str]]) -> list[Rung]:
    counts = {step: (ladder[name, "errors"], ladder[name, "words"]) for name, step in LADDER.items()}
    return [Rung(step, errors, words, rate(errors, words)) for step, (errors, words) in counts.items()]


def _captures(slots: list[SlotResult]) -> Captures | None:
    blames = Counter(slot.blame for slot in slots if slot.captured_verdict)
    return Captures(blames.total(), blames[None], blames["recognizer"], blames["extraction"]) if blames else None


def _latency(system: System, testset: TestSet) -> Latency | None:
    timed = {name: row.latency for name, row in system.transcripts.items() if row.latency is not None and not row.error}
    return latency_of(timed[row.id] for row in testset.recordings if row.id in timed) if timed else None


def _unknown(system: System, testset: TestSet) -> list[str]:
    ids = {recording.id for recording in testset.recordings}
    return [name for name in system.transcripts if name not in ids]

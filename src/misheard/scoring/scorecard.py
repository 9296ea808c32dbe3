"""Score a test set for some systems."""

import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from heapq import nsmallest

import msgspec

from misheard.locales import get_locale
from misheard.parallel import run_each
from misheard.records import System, TestSet
from misheard.scoring import conditions
from misheard.scoring.breakdowns import break_down, groups
from misheard.scoring.figures import figures_of, rate
from misheard.scoring.recordings import Batch, Tally, score_batch
from misheard.scoring.results import Captures, Confusion, Latency, Rung, SlotResult, SystemResult
from misheard.scoring.settings import Settings
from misheard.text.normalizers import LADDER, check_normalizer
from misheard.values.registry import custom_types

BATCH_CHARACTERS = 250_000
WORTH_PROCESSES = 40_000_000  # characters: a few seconds' work, against which each process must fill its caches anew
CONFUSIONS = 20


@dataclass
class Scorecard:
    """The results, with what they were measured on. `systems` follows `transcripts`."""

    testset: TestSet
    transcripts: list[System]
    settings: Settings
    systems: list[SystemResult]


def build_scorecard(testset: TestSet, transcripts: list[System], settings: Settings) -> Scorecard:
    check_normalizer(settings.normalizer)
    get_locale(testset.locale)
    grouped = {tag: groups(testset, tag) for tag in settings.by}
    finds_slots = settings.find_slots and not any(recording.slots for recording in testset.recordings)
    signature = conditions.signature(testset, settings, finds_slots)
    notes = conditions.testset_notes(testset)
    systems = []
    for system, tally in zip(transcripts, _tallies(testset, transcripts, settings, finds_slots), strict=True):
        results = tally.recordings
        slots = [slot for result in results for slot in result.slots]
        unscored = [result for result in results if result.status != "scored"]
        missing = [result.id for result in unscored if result.status == "missing"]
        summary = SystemResult(
            **msgspec.structs.asdict(figures_of(testset.recordings, results, settings.cer)),
            name=system.name,
            signature=signature,
            conditions=conditions.conditions_of(testset, system, settings),
            slots_found=finds_slots and bool(slots),
            causes=dict(Counter(slot.cause for slot in slots if slot.cause).most_common()),
            confusions=_commonest(tally.confusions),
            by={tag: break_down(testset, results, positions, settings.cer) for tag, positions in grouped.items()},
            ladder=_rungs(tally.ladder) if settings.ladder else [],
            captured=_captures(slots),
            latency=_latency(system),
            missing=missing,
            failed=[result.id for result in unscored if result.status == "failed"],
            unknown=_unknown(system, testset) if len(system.transcripts) + len(missing) > len(results) else [],
            notes=[],
            recordings=results,
        )
        summary.notes = notes + conditions.system_notes(summary)
        systems.append(summary)
    return Scorecard(testset, transcripts, settings, systems)


def _tallies(testset: TestSet, systems: list[System], settings: Settings, finds_slots: bool) -> list[Tally]:
    recordings = testset.recordings
    size = sum([len(recording.reference or "") + 200 * len(recording.slots) for recording in recordings]) + len(
        recordings
    )
    jobs = settings.jobs
    if jobs is None:
        pays = size * (len(systems) + 1) > WORTH_PROCESSES and not custom_types() and not settings.scheduler
        jobs = _cores() if pays else 1
    step = max(1, min(len(recordings) * BATCH_CHARACTERS // max(size, 1), -(-len(recordings) // jobs)))

    def batches() -> Iterator[Batch]:
        for start in range(0, len(recordings), step):
            some = recordings[start : start + step]
            ids = [recording.id for recording in some]
            transcripts = [list(map(system.transcripts.get, ids)) for system in systems]
            yield Batch(some, transcripts, settings, testset.locale, finds_slots, custom_types())

    totals = [Tally([], Counter(), Counter()) for _ in systems]
    early: dict[int, list[Tally]] = {}
    due = 0
    for position, tallies in run_each(score_batch, batches(), jobs=jobs, scheduler=settings.scheduler):
        early[position] = tallies
        while due in early:
            for total, tally in zip(totals, early.pop(due), strict=True):
                total.add(tally)
            due += 1
    return totals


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


def _latency(system: System) -> Latency | None:
    waits = sorted([row.latency for row in system.transcripts.values() if row.latency is not None])
    if not waits:
        return None
    middle = (waits[(len(waits) - 1) // 2] + waits[len(waits) // 2]) / 2
    return Latency(middle, waits[-(-len(waits) * 95 // 100) - 1])


def _unknown(system: System, testset: TestSet) -> list[str]:
    ids = {recording.id for recording in testset.recordings}
    return [name for name in system.transcripts if name not in ids]

"""Count what the agent passed to its backend. A value that was heard right and sent wrong is a failed call too."""

import dataclasses

from msgspec.structs import asdict, replace

from misheard._plumbing.wording import counted
from misheard.analysis.intervals import fill_intervals
from misheard.analysis.tallies import tally
from misheard.records import TestSet
from misheard.scoring import Scores
from misheard.scoring.figures import figures_of
from misheard.scoring.results import RecordingResult, SystemResult
from misheard.verdicts import SlotResult

MEANING = "the recognizer had it right, and the agent passed on something else"


def with_captures(card: Scores) -> Scores:
    """The scorecard with those slots failed, and their captures standing as what was heard."""
    return dataclasses.replace(card, systems=[_counted(system, card.testset) for system in card.systems])


def as_captured(rows: list[RecordingResult], slots_found: bool) -> list[RecordingResult]:
    def is_lost(slot: SlotResult) -> bool:
        # A slot that was found, not labelled, has no name by which the agent could have captured it.
        return slot.blame is not None and slot.passed and not (slots_found and slot.captured is None)

    def as_sent(slot: SlotResult) -> SlotResult:
        if not is_lost(slot):
            return slot
        return replace(slot, verdict=slot.captured_verdict, heard=slot.captured, repaired=False, rule=None)

    return [replace(row, slots=tuple(map(as_sent, row.slots))) if any(map(is_lost, row.slots)) else row for row in rows]


def _counted(system: SystemResult, testset: TestSet) -> SystemResult:
    if not system.captured:
        return system
    rows = as_captured(system.recordings, system.slots_found)
    if not (lost := system.slots.correct - sum(slot.passed for row in rows for slot in row.slots)):
        return system
    figures = figures_of(testset.recordings, rows, cer=system.wer.cer is not None)
    fill_intervals(figures, tally(rows))
    note = f"Heard right but captured wrong, and counted as failed: {counted(lost, 'slot')}."
    return replace(system, **asdict(figures), recordings=rows, notes=[*system.notes, note])

"""Turn failures into fixes, ranked by how many each would reach. These records are the JSON of `misheard advise`."""

from msgspec import Struct
from msgspec.structs import replace

from misheard.analysis.captures import with_captures
from misheard.analysis.fixes import Fix, ScoredSlot, capture, endpointing, extraction, hints, raw_words, read_back
from misheard.errors import InputError
from misheard.records import Recording, System
from misheard.scoring import Scores
from misheard.scoring.results import FORMAT, RecordingResult, SystemResult
from misheard.verdicts import SlotResult


class Advice(Struct, frozen=True):
    """The fixes for one system, furthest reach first."""

    format: int
    system: str
    slots: int
    failures: int
    untranscribed: int  # of those failures, in recordings without a transcript; no fix reaches them
    fixes: list[Fix]
    notes: list[str]  # what a reader of these figures must know

    @property
    def key_terms(self) -> list[str]:
        return [entry.term for fix in self.fixes for entry in fix.key_terms]


def advise(card: Scores, system: str | None = None) -> Advice:
    """Advice for the scorecard's only system, or for the one named."""
    names = [result.name for result in card.systems]
    if system not in names and (system is not None or len(names) > 1):
        raise InputError(f"Advice is for one system at a time. Name one of {', '.join(names)}.")
    position = 0 if system is None else names.index(system)
    as_heard, written = card.systems[position], card.transcripts[position]
    result = with_captures(card).systems[position]
    # Only a read-back, or a change to the agent, reaches a value that was lost after the transcript.
    heard = _slots(card, as_heard, written)
    slots = heard if result is as_heard else _slots(card, result, written)
    fixes = [hints.propose(heard), raw_words.propose(card, written, heard)]
    has_turn_ends = any(transcript.turns for transcript in written.transcripts.values())
    fixes += [read_back.propose(slots), endpointing.propose(heard, has_turn_ends)]
    if as_heard.recovery:
        fixes.append(capture.propose(card, written, as_heard, heard))
    if (mending := extraction.propose(slots)).reach:
        fixes.insert(0, mending)
    failures = result.slots.count - result.slots.correct
    return Advice(
        format=FORMAT,
        system=result.name,
        slots=result.slots.count,
        failures=failures,
        untranscribed=failures - sum(slot.reachable for slot in slots),
        fixes=sorted(fixes, key=lambda fix: -fix.reach),
        notes=result.notes,
    )


def _slots(card: Scores, result: SystemResult, written: System) -> list[ScoredSlot]:
    def named(slot: SlotResult) -> SlotResult:
        """Slots that were found have only serial numbers, such as amount13, so advice goes by their type."""
        return replace(slot, name=slot.type) if result.slots_found else slot

    return [
        ScoredSlot(row.id, card.testset.locale_of(recording), label, named(slot), written.transcripts.get(row.id))
        for recording, row in zip(card.testset.recordings, result.recordings, strict=True)
        if row.slots
        for label, slot in zip(_labels(recording, row), row.slots, strict=True)
    ]


def _labels(recording: Recording, result: RecordingResult) -> list[str]:
    labels = {slot.name: slot.value for slot in recording.slots}
    return [labels.get(slot.name, slot.expected) for slot in result.slots]

"""What a recognizer's alternatives, or a slot's list of choices, would have been worth at the first try.

Each transcript is given to `Capture` without them and with them, and what it would have offered is compared with the
label. That is done only where the transcript is one turn, with one slot of the type, as it is in a live call.
"""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from misheard._plumbing.inputs import read_text
from misheard.capture import Capture
from misheard.dialogue.reading import read
from misheard.errors import InputError
from misheard.language import get_locale
from misheard.records import Recording, Slot, System, TestSet, Transcript
from misheard.scoring.results import RecordingResult, Recovery
from misheard.values.registry import parse_label, slot_type, type_for
from misheard.verdicts import SlotResult


def recoveries(
    testset: TestSet, system: System, results: Sequence[RecordingResult]
) -> tuple[list[Recovery], set[tuple[str, str]]]:
    """One for each kind of evidence that some slot has, and the recording and name of each slot that is recovered."""
    found: dict[str, Recovery] = {
        one.by: one for one in (Recovery("alternatives"), Recovery("choices"), Recovery("both"))
    }
    recovered = set()
    listed = cache(partial(_read_choices, testset.folder))
    for recording, slot, result, transcript in _single_turns(testset, system, results):
        locale, others = testset.locale_of(recording), transcript.alternatives or []
        choices = listed(slot.choices) if isinstance(slot.choices, str) else slot.choices or None
        offers = partial(_offers_it, recording, slot, locale, transcript.text)
        by_itself = offers([], None)
        evidence = {"alternatives": (others, None), "choices": ([], choices), "both": (others, choices)}
        for by in [by for by, has in zip(evidence, (others, choices, others and choices), strict=True) if has]:
            recovery, is_offered = found[by], offers(*evidence[by])
            recovery.slots += 1
            recovery.failures += not result.passed
            if is_offered != by_itself and is_offered != result.passed:
                recovery.recovered += is_offered
                recovery.spoiled += not is_offered
                recovered |= {(recording.id, slot.name)} if is_offered else set()
        if not result.passed:
            readings = (read(other, slot.type, locale, slot.pattern).value for other in others)
            found["alternatives"].among += any(_is_right(slot, locale, value) for value in readings)
    return [recovery for recovery in found.values() if recovery.slots], recovered


def _single_turns(
    testset: TestSet, system: System, results: Sequence[RecordingResult]
) -> Iterator[tuple[Recording, Slot, SlotResult, Transcript]]:
    for recording, row in zip(testset.recordings, results, strict=True):
        transcript, locale = system.transcripts.get(recording.id), get_locale(testset.locale_of(recording))
        if not transcript or transcript.error or transcript.turns or not locale.has_tables:
            continue
        verdicts, types = {result.name: result for result in row.slots}, [slot.type for slot in recording.slots]
        for slot in recording.slots:
            is_plain = types.count(slot.type) == 1 and type_for(slot.type, slot.value, locale) is slot_type(slot.type)
            if (slot.choices or transcript.alternatives) and is_plain and slot.name in verdicts:
                yield recording, slot, verdicts[slot.name], transcript


def _offers_it(
    recording: Recording, slot: Slot, locale: str, text: str, others: list[str], choices: Sequence[str] | None
) -> bool:
    try:
        capture = Capture(slot.type, locale, slot.pattern, choices)
    except InputError as error:
        raise InputError(f"{recording.id}, slot {slot.name}: {error}") from None
    step = capture.hear(text, others)
    step = capture.hear("") if step.action == "wait" else step  # the recording has no more
    return step.action in ("confirm", "accept") and _is_right(slot, locale, step.value)


def _is_right(slot: Slot, tag: str, value: str | None) -> bool:
    kind, locale = slot_type(slot.type), get_locale(tag)
    stored = kind.parse_stored(value, locale) if value else None
    labels = (parse_label(kind, label, locale) for label in (slot.value, *slot.also))
    return stored is not None and any(kind.judge_stored(label, stored, locale) == "correct" for label in labels)


def _read_choices(folder: Path, name: str) -> tuple[str, ...]:
    if not (path := folder / name).is_file():
        raise InputError(f"A slot's choices are in {path}, which is not a file. Name one beside the test set.")
    return tuple(filter(None, map(str.strip, read_text(path).splitlines())))

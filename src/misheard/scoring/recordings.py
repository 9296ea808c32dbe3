"""Score a batch of recordings for every system. A batch is the unit of work here, in a process pool and on a fleet."""

from collections import Counter
from typing import Any

from msgspec import Struct

from misheard.locales import Locale, get_locale
from misheard.records import Recording, Transcript
from misheard.scoring.locating import Anchors
from misheard.scoring.results import RecordingResult
from misheard.scoring.settings import Settings
from misheard.scoring.slot_results import score_slots
from misheard.scoring.targets import Target, found_targets, labelled_targets, regrouped_reference
from misheard.scoring.word_errors import WordCounter, word_counter
from misheard.text.normalizers import LADDER
from misheard.text.speech import Speech
from misheard.values.base import SlotType
from misheard.values.registry import TYPES

_NOTHING = Transcript("")


class Batch(Struct):
    recordings: list[Recording]
    transcripts: list[list[Transcript | None]]  # for each system, one for each recording
    settings: Settings
    locale: str
    finds_slots: bool
    custom_types: list[SlotType[Any]]  # a worker has not run the user's `register_type`


class Tally(Struct):
    """One system's results over some recordings."""

    recordings: list[RecordingResult]
    confusions: Counter[tuple[str, str]]
    ladder: Counter[tuple[str, str]]  # for each normalizer, its "errors" and its "words"

    def add(self, other: "Tally") -> None:
        self.recordings += other.recordings
        self.confusions.update(other.confusions)
        self.ladder.update(other.ladder)


class Prepared(Struct, gc=False):
    """A reference's slots, found once for all systems."""

    reference: str | None  # as WER takes it
    targets: list[Target]
    anchors: Anchors | None


def prepare(recording: Recording, locale: Locale, finds_slots: bool) -> Prepared:
    if recording.reference is None:
        return Prepared(None, labelled_targets(recording.slots, None, locale), None)
    speech = Speech(recording.reference, locale)
    targets = found_targets(speech) if finds_slots else labelled_targets(recording.slots, speech, locale)
    if not targets:
        return Prepared(recording.reference, targets, None)
    values = [range(place.mention.start, place.mention.end) for target in targets for place in target.places]
    reference = recording.reference if finds_slots else regrouped_reference(speech, targets)
    return Prepared(reference, targets, Anchors(speech, values))


def counted_reference(recording: Recording, hypothesis: str, normalizer: str, locale: Locale) -> str:
    """The reference as WER takes it: grouped as its labels say, or with sclite's alternatives chosen."""
    coder = word_counter(normalizer, locale).normalizer
    if recording.choices:
        from misheard.text.choices import choose

        return choose(recording.choices, hypothesis, coder.words)
    return (prepare(recording, locale, False) if coder.regroups and recording.slots else recording).reference or ""


def score_batch(batch: Batch) -> list[Tally]:
    """A tally for each system."""
    TYPES.update({kind.name: kind for kind in batch.custom_types if kind.name not in TYPES})
    settings = batch.settings
    tallies = [Tally([], Counter(), Counter()) for _ in batch.transcripts]
    confusions: list[list[tuple[str, str]]] = [[] for _ in tallies]
    tag = None
    for recording, *transcripts in zip(batch.recordings, *batch.transcripts, strict=True):
        if tag != (recording.locale or batch.locale):
            tag = recording.locale or batch.locale
            locale = get_locale(tag)
            counter = word_counter(settings.normalizer, locale)
            counter.make_room()
        prepared = prepare(recording, locale, batch.finds_slots) if batch.finds_slots or recording.slots else None
        reference = prepared.reference if prepared and counter.normalizer.regroups else recording.reference
        said = None if reference is None else counter.normalizer.code(reference)
        for transcript, tally, confused in zip(transcripts, tallies, confusions, strict=True):
            result = RecordingResult(recording.id, 0, 0, 0, 0, (), recording.call)
            if transcript is None or transcript.error is not None:
                result.status = "missing" if transcript is None else "failed"
                transcript = _NOTHING
            if said is not None:
                if recording.choices:
                    said = counter.normalizer.code(
                        counted_reference(recording, transcript.text, settings.normalizer, locale)
                    )
                confused += _count_words(result, counter, said, transcript.text, settings.cer)
                if settings.ladder:
                    _climb(tally.ladder, recording, transcript.text, locale)
            if prepared and prepared.targets:
                result.slots = score_slots(prepared.targets, prepared.anchors, transcript, locale, settings.raw_words)
                _count_names_as_values(result)
            if transcript.silences or said == "":
                result.over_silence = _over_silence(transcript, recording.reference)
            tally.recordings.append(result)
    for tally, confused in zip(tallies, confusions, strict=True):
        tally.confusions.update(confused)
    return tallies


def _count_words(
    result: RecordingResult, counter: WordCounter, said: str, hypothesis: str, cer: bool
) -> tuple[tuple[str, str], ...]:
    """Fill in the word errors, and give the confusions."""
    written = counter.normalizer.code(hypothesis)
    result.reference_words = len(said)
    (
        result.substitutions,
        result.deletions,
        result.insertions,
        result.value_errors,
        result.flips,
        confusions,
        regrouped,
    ) = counter.count(said, written, hypothesis)
    if cer:
        result.character_errors, result.reference_characters = counter.count_characters(said, regrouped or written)
    return confusions


def _count_names_as_values(result: RecordingResult) -> None:
    """No word list knows a name, but each failed slot shows that an error changed a value."""
    failed = sum([slot.verdict != "correct" and slot.type != "yesno" and not slot.doubtful for slot in result.slots])
    if failed > result.value_errors:
        result.value_errors = min(failed, result.errors - result.flips)


def _climb(ladder: Counter[tuple[str, str]], recording: Recording, hypothesis: str, locale: Locale) -> None:
    for name in LADDER:
        reference = counted_reference(recording, hypothesis, name, locale)
        errors, words = word_counter(name, locale).total([reference], [hypothesis])
        ladder[name, "errors"] += errors
        ladder[name, "words"] += words


def _over_silence(transcript: Transcript, reference: str | None) -> tuple[str, ...]:
    """All words where the reference is empty; else those whose whole time lies in a measured silence."""
    if reference is not None and not reference.strip():
        return tuple(transcript.text.split())
    silences = iter(sorted(transcript.silences or ()))
    silence = next(silences, None)
    found = []
    for word in transcript.words or ():
        if word.start is None or word.end is None:
            continue
        while silence and silence[1] < word.end:
            silence = next(silences, None)
        if silence and silence[0] <= word.start < word.end:
            found.append(word.word.strip())
    return tuple(found)

"""Score a batch of recordings for every system. A batch is the unit of work here, in a process pool and on a fleet."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from misheard.language import Language, Locale, get_locale, register_language, registered_language
from misheard.records import Recording, Transcript
from misheard.scoring.results import RecordingResult, Status
from misheard.scoring.settings import Settings
from misheard.verdicts import SlotResult
from misheard.word_errors.counts import WordCounter, word_counter
from misheard.word_errors.normalizers import LADDER
from misheard.word_errors.speakers import speaker_errors

if TYPE_CHECKING:
    from misheard.slots.references import Prepared
    from misheard.values.types.base import SlotType

_NOTHING = Transcript("")

Judged = dict[tuple[int, str], tuple[Transcript, tuple[SlotResult, ...]]]  # by a `Prepared`'s id and the text


class Batch(Struct):
    """Recordings of one locale."""

    recordings: list[Recording]
    transcripts: list[list[Transcript | None]]  # for each system, one for each recording
    settings: Settings
    locale: str
    finds_slots: bool
    custom_types: "list[SlotType[Any]]"  # a worker has not run the user's `register_type`
    language: Language | None  # nor their `register_language`


class BatchResult(Struct):
    """One system's results over some recordings."""

    recordings: list[RecordingResult]
    confusions: Counter[tuple[str, str]]
    ladder: Counter[tuple[str, str]]  # for each normalizer, its "errors" and its "words"


def counted_reference(recording: Recording, hypothesis: str, normalizer: str, locale: Locale) -> str:
    """The reference as WER takes it: grouped as its labels say, or with sclite's alternatives chosen."""
    coder = word_counter(normalizer, locale).normalizer
    if recording.choices:
        from misheard.word_errors.choices import choose

        return choose(recording.choices, hypothesis, coder.words)
    if coder.regroups and recording.slots:
        from misheard.slots.references import prepare

        return prepare(recording, locale, finds_slots=False).text or ""
    return recording.reference or ""


def score_batch(batch: Batch) -> list[BatchResult]:
    """A result for each system."""
    if batch.language and batch.language != registered_language(batch.locale):
        register_language(get_locale(batch.locale).language, batch.language)
    locale, settings, recordings = get_locale(batch.locale), batch.settings, batch.recordings
    counter = word_counter(settings.normalizer, locale)
    counter.make_room()
    prepared = _prepare_slots(batch, locale)
    is_regrouped = prepared and counter.normalizer.regroups
    said = [row.text for row in prepared] if is_regrouped else [row.reference for row in recordings]
    references = counter.normalizer.code([text or "" for text in said])
    scored = []
    judged: Judged = {}
    for given in batch.transcripts:
        transcripts = [row if row and row.error is None else _NOTHING for row in given]
        results = [RecordingResult(recording.id, 0, 0, 0, 0, (), recording.call) for recording in recordings]
        for result, row, transcript, recording in zip(results, given, transcripts, recordings, strict=True):
            if transcript is _NOTHING:
                result.status = Status.FAILED if row else Status.MISSING
            elif transcript.silences or recording.reference == "":
                result.over_silence = _over_silence(transcript, recording.reference)
        # Without a reference there are no word errors to count.
        texts = ["" if r.reference is None else t.text for r, t in zip(recordings, transcripts, strict=True)]
        confusions = _count_words(batch, results, references, texts)
        _count_by_speaker(results, recordings, transcripts, counter)
        if prepared:
            _judge_slots(results, prepared, transcripts, locale, settings, judged)
        ladder = _climb(recordings, texts, locale) if settings.ladder else Counter()
        scored.append(BatchResult(results, confusions, ladder))
    if prepared and not locale.has_tables:
        for of_one in zip(*(system.recordings for system in scored), strict=True):
            _set_apart_unscorable(of_one)
    return scored


def _prepare_slots(batch: Batch, locale: Locale) -> "list[Prepared]":
    """The slot types are imported only where there are slots, since that takes longer than scoring a small set."""
    if not (batch.finds_slots or any(recording.slots for recording in batch.recordings)):
        return []
    from misheard.slots.references import prepare_all
    from misheard.values.registry import TYPES

    TYPES.update({kind.name: kind for kind in batch.custom_types if kind.name not in TYPES})
    return prepare_all(batch.recordings, locale, batch.finds_slots)


def _count_words(
    batch: Batch, results: list[RecordingResult], references: list[str], texts: list[str]
) -> Counter[tuple[str, str]]:
    """Fill in the word errors, and give the confusions. The references are coded."""
    locale, settings = get_locale(batch.locale), batch.settings
    counter = word_counter(settings.normalizer, locale)
    code, count = counter.normalizer.code, counter.count
    pairs = []
    for result, recording, said, written, text in zip(
        results, batch.recordings, references, code(texts), texts, strict=True
    ):
        if recording.choices:
            (said,) = code([counted_reference(recording, text, settings.normalizer, locale)])
        result.reference_words = len(said)
        if said != written:
            written = count(result, said, written, text)
        if settings.details:
            result.character_errors, result.reference_characters = counter.count_characters(said, written)
            pairs.append((said, written))
    return counter.confusions(pairs)


def _count_by_speaker(
    results: list[RecordingResult], recordings: list[Recording], transcripts: list[Transcript], counter: WordCounter
) -> None:
    for result, recording, transcript in zip(results, recordings, transcripts, strict=True):
        if recording.voices and ((heard := transcript.voices) or not transcript.text):
            result.by_speaker = speaker_errors(counter, recording.voices, heard or ())


def _judge_slots(
    results: list[RecordingResult],
    prepared: "list[Prepared]",
    transcripts: list[Transcript],
    locale: Locale,
    settings: Settings,
    judged: Judged,
) -> None:
    """Systems often agree on a short turn, and so do a caller's tries. `judged` keeps what the first of them got."""
    from misheard.slots.evidence import score_slots

    for result, reference, transcript in zip(results, prepared, transcripts, strict=True):
        if reference.targets:
            key, written = (id(reference), transcript.text), replace(transcript, id="", latency=None)
            if key not in judged or judged[key][0] != written:
                judged[key] = written, score_slots(reference, written, locale, settings.raw_words)
            result.slots = judged[key][1]
            _count_names_as_values(result)
            if settings.types:  # only now, since the other slots help to place these
                result.slots = tuple(slot for slot in result.slots if slot.type in settings.types)


def _set_apart_unscorable(results: Sequence[RecordingResult]) -> None:
    """A slot that cannot be scored for one system counts for none, so that all are ranked on the same slots."""
    apart = {n for result in results for n, slot in enumerate(result.slots) if slot.verdict == "not_scorable"}
    for result in results if apart else ():
        result.not_scorable = tuple([result.slots[n] for n in sorted(apart)])
        result.slots = tuple([slot for n, slot in enumerate(result.slots) if n not in apart])


def _count_names_as_values(result: RecordingResult) -> None:
    """No word list knows a name, but each failed slot shows that an error changed a value."""
    failed = sum([slot.cause is not None and slot.type != "yesno" and not slot.doubtful for slot in result.slots])
    if failed > result.value_errors:
        result.value_errors = min(failed, result.errors - result.flips)


def _climb(recordings: list[Recording], texts: list[str], locale: Locale) -> Counter[tuple[str, str]]:
    ladder: Counter[tuple[str, str]] = Counter()
    for name in LADDER:
        references = [counted_reference(row, text, name, locale) for row, text in zip(recordings, texts, strict=True)]
        ladder[name, "errors"], ladder[name, "words"] = word_counter(name, locale).total(references, texts)
    return ladder


def _over_silence(transcript: Transcript, reference: str | None) -> tuple[str, ...]:
    """All words where the reference is empty; else those that it lacks, timed wholly within a measured silence."""
    if reference == "":
        return tuple(transcript.text.split())
    silences = iter(sorted(transcript.silences or ()))
    silence = next(silences, None)
    said = (reference or "").lower()
    found = []
    for word in transcript.words or ():
        if word.start is None or word.end is None:
            continue
        while silence and silence[1] < word.end:
            silence = next(silences, None)
        if silence and silence[0] <= word.start < word.end and word.word.lower().strip(" .,?!") not in said:
            found.append(word.word.strip())
    return tuple(found)

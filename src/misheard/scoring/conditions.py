"""What a reader must know before trusting a figure: how it was measured, and notes."""

from collections import defaultdict
from collections.abc import Sequence
from operator import attrgetter

from misheard._plumbing.wording import counted, first_few
from misheard.language import get_locale
from misheard.records import System, TestSet
from misheard.scoring.results import NOT_STATED, Conditions, SystemResult
from misheard.scoring.selection import in_words
from misheard.scoring.settings import Settings
from misheard.verdicts import SlotResult

_NORMALIZATIONS = {
    "none": "words as written",
    "basic": "case and punctuation dropped",
    "standard": "case, punctuation, hesitations, contractions, spellings, numbers",
    "whisper": "the whisper-normalizer package",
    "leaderboard": "the Open ASR Leaderboard's of August 2026, without its table of names",
}
# A type has few values when they are no more than this, and each fills so many slots on average.
_FEW_VALUES, _SLOTS_A_VALUE = 20, 3


def locales_of(testset: TestSet) -> list[str]:
    tags = {recording.locale for recording in testset.recordings}
    return sorted({get_locale(tag or testset.locale).tag for tag in tags})


def conditions_of(testset: TestSet, system: System, settings: Settings) -> Conditions:
    """What the user states comes first, then what the transcripts know of themselves."""
    known = [transcript.conditions for transcript in system.transcripts.values() if transcript.conditions]

    def answer(question: str) -> str:
        stated: str | None = getattr(settings, question)
        return stated or "; ".join(dict.fromkeys(filter(None, (row.get(question) for row in known)))) or NOT_STATED

    synthetic = ", synthetic speech" * any(recording.synthetic for recording in testset.recordings)
    size = counted(len(testset.recordings), "recording")
    chosen = f" ({in_words(settings)})" * bool(settings.where or settings.types)
    return Conditions(
        test_set=f"{settings.test_set or testset.name}{chosen}: {size}, {', '.join(locales_of(testset))}{synthetic}",
        sound=answer("sound"),
        normalization=f"{settings.normalizer} ({_NORMALIZATIONS[settings.normalizer]})",
        mode=answer("mode"),
        calculation="pooled (all errors over all reference words)",
        measured_by=answer("measured_by"),
    )


def testset_notes(testset: TestSet) -> list[str]:
    notes = list(testset.notes)
    if synthetic := sum([recording.synthetic for recording in testset.recordings]):
        notes.append(
            f"The speech is synthetic in {counted(synthetic, 'recording')}: real callers will score differently."
        )
    if drafts := sum([recording.draft for recording in testset.recordings]):
        notes.append(f"Unconfirmed drafts: {counted(drafts, 'row')}. The recognizer that wrote them scores too well.")
    if lacking := [tag for tag in locales_of(testset) if not get_locale(tag).has_tables]:
        notes.append(
            f"No word tables for {', '.join(lacking)}: WER there favours systems that write numbers as the "
            "references do, and only slots that need no number words are scored."
        )
    return notes


def system_notes(system: SystemResult) -> list[str]:
    doubtful = [
        result.id for result in system.recordings if result.slots and any(slot.doubtful for slot in result.slots)
    ]
    silent = [result.id for result in system.recordings if result.over_silence]
    voiced = system.wer.cpwer is None and any(map(attrgetter("by_speaker"), system.recordings))
    unvoiced = [row.id for row in system.recordings if row.reference_words and not row.by_speaker] if voiced else []
    notes = {
        "No transcript, so every word and slot counts as lost": system.missing,
        "Transcription failed, so every word and slot counts as lost": system.failed,
        "Transcripts that the test set lacks, not scored": system.unknown,
        "Doubtful labels, which the reference seems not to hold": doubtful,
        "No cpWER, since a side does not say who spoke": unvoiced,
        "Words written over silence": silent,
    }
    found = ["The test set labels no slots: these were found in the references."] * system.slots_found
    if apart := [result.id for result in system.recordings for _ in result.not_scorable]:
        notes[f"Not scorable without word tables, so in no rate or ranking ({counted(len(apart), 'slot')})"] = [
            *dict.fromkeys(apart)
        ]
    return found + [
        f"{note}: {counted(len(ids), 'recording')} ({first_few(ids)})." for note, ids in notes.items() if ids
    ]


def few_values(slots: Sequence[SlotResult]) -> list[str]:
    """A recognizer that gets one value right tends to every time, so many slots of it prove little."""
    values: defaultdict[str, list[str]] = defaultdict(list)
    for slot in slots:
        values[slot.type].append(slot.expected)
    return [
        f"The {len(given):,} {name} slots hold only {counted(distinct, 'distinct value')}: "
        "their figure says little about other values."
        for name, given in sorted(values.items())
        if name != "yesno" and (distinct := len(set(given))) <= min(_FEW_VALUES, len(given) / _SLOTS_A_VALUE)
    ]


def shared_notes(systems: Sequence[SystemResult]) -> list[str]:
    return [note for note in systems[0].notes if all(note in system.notes for system in systems)]


def notes_of(systems: Sequence[SystemResult]) -> list[str]:
    """The notes that all the systems share, once, and then each one's own."""
    shared = shared_notes(systems)
    return shared + [f"{system.name}: {note}" for system in systems for note in system.notes if note not in shared]

"""Which rows to hear first: those where a person's ear is most likely to change the outcome."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from misheard.labelling.checking import read_rows, score, slots_in
from misheard.labelling.edits import EditLog
from misheard.labelling.labels import Labels
from misheard.labelling.sheet import Entry, Sheet
from misheard.records import Recording, System, Transcript
from misheard.scoring.results import RecordingResult

REFUSED = "A label cannot be scored"
UNDONE = "An edit was overwritten"
DOUBTFUL = "The reference does not bear out a label"
OUTVOTED = "Every system heard the same other value"
VALUES_DIFFER = "Systems disagree on a value"
WORDS_DIFFER = "Systems disagree on words"
REASONS = (REFUSED, UNDONE, DOUBTFUL, OUTVOTED, VALUES_DIFFER, WORDS_DIFFER, "")  # the weightiest first


class Concern(NamedTuple):
    why: str = ""
    size: float = 0  # among rows with the same reason, the larger comes first


class Review:
    """The systems' transcripts, and the concerns that they raise."""

    def __init__(self, systems: list[System], locale: str) -> None:
        self.locale = locale
        self._systems = systems
        self._concerns: dict[str, tuple[Labels, Concern]] = {}

    def transcripts(self, row_id: str) -> dict[str, Transcript]:
        """By the system's name."""
        found = ((system.name, system.transcripts.get(row_id)) for system in self._systems)
        return {name: transcript for name, transcript in found if transcript and not transcript.error}

    def queue(self, sheet: Sheet, ids: Sequence[str] | None = None) -> dict[str, str]:
        """Why each row needs an ear, if it does. The weightiest come first, and the rest in the file's order."""
        every = sheet.entries()
        entries = every if ids is None else {key: every[key] for key in ids}
        in_use = {key: entry for key, entry in entries.items() if not entry.labels.set_aside}
        read = dict(zip(in_use, read_rows((entry.row for entry in in_use.values()), self.locale), strict=True))
        known = {key for key in read if key in self._concerns and self._concerns[key][0] == entries[key].labels}
        new = [replace(one, id=key) for key, (one, fault) in read.items() if not (fault or key in known)]
        self._assess(new, entries)
        concerns = dict.fromkeys(entries, Concern())
        for key, (_, fault) in read.items():
            concerns[key] = Concern(REFUSED) if fault else self._still_open(key, sheet.edits)
        ordered = sorted(concerns.items(), key=lambda item: (REASONS.index(item[1].why), -item[1].size))
        return {key: concern.why for key, concern in ordered}

    def can_confirm(self, key: str, entry: Entry, despite: str, edits: EditLog) -> bool:
        """Not a slot that its reference does not seem to say, unless the person has seen that flag, now or before."""
        if DOUBTFUL in (despite, *(edit.despite for edit in edits.confirmations(key, entry.labels))):
            return True
        [(recording, fault)] = read_rows([entry.row], self.locale)
        results = score([recording], [], self.locale) if recording.slots and not fault else []
        return not any(slot.doubtful for (result,) in results for slot in result.slots)

    def _still_open(self, key: str, edits: EditLog) -> Concern:
        """Only confirming settles a concern, and a doubtful label only once its flag has been seen."""
        labels, concern = self._concerns[key]
        if edits.undone(key, labels):
            return Concern(UNDONE)
        is_settled = any(
            concern.why != DOUBTFUL or edit.despite == DOUBTFUL for edit in edits.confirmations(key, labels)
        )
        return Concern() if is_settled and not labels.draft else concern

    def _assess(self, recordings: list[Recording], entries: Mapping[str, Entry]) -> None:
        """Score the systems against the labels for their values, and against the first system for their words."""
        as_first = [Recording(one.id, self._first_text(one.id), locale=one.locale) for one in recordings]
        as_labelled = [self._with_values(one, first) for one, first in zip(recordings, as_first, strict=True)]
        values = score(as_labelled, self._systems, self.locale)
        words = score(as_first, self._systems, self.locale) if self._systems[1:] else [()] * len(recordings)
        for one, of_values, of_words in zip(recordings, values, words, strict=True):
            self._concerns[one.id] = entries[one.id].labels, _concern(of_values, of_words, labelled=bool(one.slots))

    def _first_text(self, key: str) -> str:
        return next((transcript.text for transcript in self.transcripts(key).values()), "")

    def _with_values(self, recording: Recording, first: Recording) -> Recording:
        """A row with no slots yet is judged on those that its reference holds, or else the first transcript."""
        if recording.slots or not self._systems[1:]:
            return recording
        source = recording if recording.reference else first
        return replace(source, slots=slots_in(source, self.locale))


def _concern(values: Sequence[RecordingResult], words: Sequence[RecordingResult], labelled: bool) -> Concern:
    if labelled and any(slot.doubtful for slot in values[0].slots):
        return Concern(DOUBTFUL)
    slots = list(zip(*(result.slots for result in values if result.status == "scored"), strict=True))
    heard = [{slot.expected if slot.passed else slot.heard for slot in results} for results in slots]
    for results, readings in zip(slots, heard, strict=True):
        if len(results) > 1 and len(readings) == 1 and all(result.verdict == "wrong" for result in results):
            return Concern(OUTVOTED)
    if disputed := sum(len(readings) > 1 for readings in heard):
        return Concern(VALUES_DIFFER, disputed)
    rates = [result.errors / max(1, result.reference_words) for result in words if result.status == "scored"]
    return Concern(WORDS_DIFFER, max(rates)) if any(rates) else Concern()

"""The page's lists: failed slots, those that the caller had to mend, and the worst recordings with only word errors."""

from collections.abc import Callable, Iterable
from heapq import nlargest
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from misheard.records import Transcript
from misheard.report.html.clips import Clip, Clips, Seconds, UnplayableError
from misheard.report.html.scorecard.dialogue import ShownDialogue, ShownTurn
from misheard.report.html.scorecard.excerpts import Aligned, Cell
from misheard.report.html.scorecard.views import SystemView
from misheard.report.masking import Mask
from misheard.report.redaction import MASK
from misheard.scoring import Scores
from misheard.scoring.results import RecordingResult
from misheard.values.secrets import Secrets
from misheard.verdicts import SlotResult
from misheard.word_errors.normalizers import Span

MOST_SLOTS = 100_000  # over all systems
MOST_RECORDINGS = 200  # with word errors only, for each system

Times = Iterable[tuple[str, Seconds | None]]  # what a button could play, the narrowest first


class PlayButton(Struct, omit_defaults=True, frozen=True, gc=False):
    """A play button or, without a clip, why there is none."""

    label: str
    clip: Clip | None = None
    start: float | None = None  # seconds into the recording
    original: bool = False  # the recognizer heard it through a simulated line


class ListedRow(Struct, omit_defaults=True, frozen=True, gc=False):
    """A slot or, without a `type`, a recording with word errors."""

    id: str
    wer: float | None
    call: str | None = None
    tags: dict[str, str] | None = None
    status: str | None = None  # of a transcript that was not scored
    column: int | None = None  # of its call, in the plot
    cells: list[Cell] = []
    dialogue: list[ShownTurn] = []
    dialogue_of: str | None = None  # "reference" or "transcript"
    sound: PlayButton | None = None
    name: str | None = None
    type: str | None = None
    verdict: str | None = None
    cause: str | None = None
    expected: str | None = None
    typed: str | None = None  # the label, where it is written another way
    heard: str | None = None
    rival: str | None = None
    rule: str | None = None
    written: str | None = None
    captured: str | None = None  # where the agent passed on yet another value
    critical: bool = False
    doubtful: bool = False
    right_in: list[int] = []  # the positions of the systems that got this slot right


class Listing(Struct, frozen=True):
    rows: list[ListedRow]
    count: int  # those left out included


def list_failures(card: Scores, view: SystemView, clips: Clips, mask: Mask, *, redact: bool) -> dict[str, Listing]:
    """Slots come lowest WER first: those are the failures that WER hides."""
    system = card.systems[view.position]
    results = system.recordings
    failed, flawed = [], []
    for row, result in enumerate(results):
        if not all(slot.passed for slot in result.slots):
            failed.append(row)
        elif result.errors:
            flawed.append(row)
    failed.sort(
        key=lambda row: (results[row].status != "scored", not results[row].reference_words, _wer(results[row]) or 0)
    )
    mended = [row for row, result in enumerate(results) if any(slot.repaired for slot in result.slots)]
    worst = nlargest(MOST_RECORDINGS, flawed, key=lambda row: results[row].errors)

    def opened(positions: list[int]) -> Iterable[_Opened]:
        return (_Opened(card, view, row, None if redact else clips, mask) for row in positions)

    def listing(rows: Iterable[ListedRow], count: int) -> Listing:
        shown = map(_redacted, rows) if redact else rows
        return Listing(list(islice(shown, MOST_SLOTS // len(card.systems))), count)

    def slots(positions: list[int], is_listed: Callable[[SlotResult], bool]) -> Iterable[ListedRow]:
        return (
            one.slot_row(n) for one in opened(positions) for n, slot in enumerate(one.result.slots) if is_listed(slot)
        )

    return {
        "slots": listing(slots(failed, lambda slot: not slot.passed), system.slots.count - system.slots.correct),
        "repairs": listing(slots(mended, lambda slot: slot.repaired), system.slots.repaired),
        "recordings": listing((one.recording_row() for one in opened(worst)), len(flawed)),
    }


class _Opened:
    """One system's result for one recording, with what all its rows share."""

    def __init__(self, card: Scores, view: SystemView, row: int, clips: Clips | None, mask: Mask) -> None:
        result = card.systems[view.position].recordings[row]
        self._recording = recording = card.testset.recordings[row]
        self._all_results = [system.recordings[row] for system in card.systems]
        self._clips = clips
        given = card.transcripts[view.position].transcripts.get(recording.id) or Transcript(recording.id)
        self._is_simulated = (given.conditions or {}).get("sound", "").startswith("simulated")
        transcript = given if result.status == "scored" else Transcript(recording.id)
        self._aligned = Aligned(recording, transcript, card.settings.normalizer, card.testset.locale_of(recording))
        sides = (
            ("transcript", transcript.conversation, transcript.text),
            ("reference", recording.conversation, recording.reference or ""),
        )
        self._dialogues = {
            side: ShownDialogue(conversation, text) for side, conversation, text in sides if conversation
        }
        if secrets := mask.of(recording.id):
            self._hide(secrets, transcript.text)
        self.result, self._labels = mask((result, recording.slots), recording.id)
        self._row = ListedRow(
            self.result.id,
            _wer(result),
            self.result.call,
            mask({"tags": recording.tags}, recording.id)["tags"],
            None if result.status == "scored" else result.status,
            view.plot.columns.get(result.call or result.id) if view.plot else None,
        )

    def _hide(self, secrets: Secrets, hypothesis: str) -> None:
        """Secrets go after the aligning, so that the page still shows where it went wrong."""
        texts = {"reference": secrets.hide(self._recording.reference or ""), "transcript": secrets.hide(hypothesis)}
        self._aligned.hide(texts["reference"], texts["transcript"])
        for side, dialogue in self._dialogues.items():
            dialogue.hide(texts[side], secrets)

    def recording_row(self) -> ListedRow:
        return replace(self._row, cells=self._aligned.first_errors(), sound=self._sound(()))

    def slot_row(self, number: int) -> ListedRow:
        slot, labels = self.result.slots[number], self._labels
        label = labels[number].value if labels else None
        value = self._aligned.places(slot.reference_span, slot.span)
        spans = {"transcript": slot.span, "reference": slot.reference_span}
        placed = [(side, dialogue, span) for side, dialogue in self._dialogues.items() if (span := spans[side])]
        side, lines = next(((side, one.around(span)) for side, one, span in placed if one.has_agent), (None, []))
        return replace(
            self._row,
            cells=self._aligned.around(value),
            dialogue=lines,
            dialogue_of=side,
            sound=self._sound(self._times(slot, value, [(one, span) for _, one, span in placed])),
            name=slot.name if labels else slot.type,  # one that was found has only a serial number
            type=slot.type,
            verdict=slot.verdict,
            cause=slot.lost_to,
            expected=slot.expected,
            typed=label if label != slot.expected else None,
            heard=slot.heard,
            rival=slot.rival,
            rule=slot.rule,
            written=slot.written,
            captured=slot.captured if slot.captured != slot.heard else None,
            critical=slot.critical,
            doubtful=slot.doubtful,
            right_in=[other for other, result in enumerate(self._all_results) if result.slots[number].passed],
        )

    def _times(self, slot: SlotResult, value: set[int], turns: list[tuple[ShownDialogue, Span]]) -> Times:
        yield "value", self._aligned.seconds(value, slot.seconds if slot.heard else None)
        for dialogue, span in turns:
            yield "turn", dialogue.seconds(span)

    def _sound(self, times: Times) -> PlayButton | None:
        recording = self._recording
        if self._clips is None or recording.audio is None:
            return None
        what, seconds = next((timed for timed in times if timed[1]), ("recording", None))
        try:
            clip = self._clips.add(recording.audio, seconds or (recording.start or 0, recording.end))
        except UnplayableError as error:
            return PlayButton(str(error))
        return PlayButton(f"Play {what}", clip, seconds[0] if seconds else None, self._is_simulated)


def _redacted(row: ListedRow) -> ListedRow:
    """The words around a value go too: they hold the names and numbers that nobody labelled."""
    cells = [replace(cell, said=cell.said and MASK, written=cell.written and MASK) for cell in row.cells]
    values = {name: getattr(row, name) and MASK for name in ("expected", "heard", "rival", "captured")}
    return replace(row, cells=cells, dialogue=[], tags=None, typed=None, written=None, **values)


def _wer(result: RecordingResult) -> float | None:
    return round(result.errors / result.reference_words, 4) if result.reference_words else None

"""Where a row's values and disputed words stand in its text, and when they are said.

Times come from transcripts with timed words and from a conversation's timed turns. Words that a recognizer lost lie
between their neighbours that it got right.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import groupby
from math import inf
from typing import NamedTuple

from msgspec import Struct

from misheard.formats.dialogue import is_dialogue, placed_lines
from misheard.formats.segments import role_of
from misheard.records import Recording, Transcript
from misheard.word_errors.columns import Column, align_words
from misheard.word_errors.normalizers import Span

WORD_REACH = 80  # characters in which a transcript's next timed word is looked for
_OUTER_MARKS = re.compile(r"^\W+|\W+$")


class TimedSpan(NamedTuple):
    """Characters of a text, and their seconds in the audio file."""

    first: int
    last: int
    start: float
    end: float


class AudioSpan(Struct, frozen=True):
    start: float
    end: float | None  # None: to the end of the recording
    guessed: bool = False  # nothing has times, so these are shares of the speech, from 0 to 1


class ShownWords(Struct, frozen=True, omit_defaults=True):
    """A stretch of a transcript. One that departs from the reference has a sound; if words were lost, no text."""

    text: str
    sound: AudioSpan | None = None
    said: str = ""  # what the reference has there


class Places:
    """Spans come in as characters of the caller's words, which is how scoring counts."""

    def __init__(self, written: str, recording: Recording, transcripts: list[Transcript], locale: str) -> None:
        self._written, self._said = written, recording.reference or ""
        self._lines = list(placed_lines(written)) if is_dialogue(written) else []
        self._systems = [
            (one.text, align_words(self._said, one.text, locale=locale) if self._said else [], list(_timed_words(one)))
            for one in transcripts
        ]
        timelines = [_timed_turns(recording), *(_carried_over(*system) for system in self._systems)]
        self._timelines = [timeline for timeline in map(list, timelines) if timeline]
        spoken = [
            range(end - len(line.text), end)
            for line, _, end in self._lines
            if role_of(line.speaker) == "caller" and line.medium == "speech"
        ]
        # Only the spaces differ between the caller's words and the caller's lines.
        self._in_said = [at for at, letter in enumerate(self._said) if not letter.isspace()]
        self._in_written = [at for line in spoken for at in line if not written[at].isspace()]

    def agents_lines(self) -> list[Span]:
        return [self._for_page(start, end) for line, start, end in self._lines if role_of(line.speaker) == "agent"]

    def in_text(self, span: Span | None) -> Span | None:
        if span is None or not self._lines:
            return span and self._for_page(*span)
        letters = self._in_written[bisect_left(self._in_said, span[0]) : bisect_left(self._in_said, span[1])]
        return self._for_page(letters[0], letters[-1] + 1) if letters else None

    def sound(self, span: Span) -> AudioSpan:
        """The shortest stretch that is known to hold the words."""
        if not self._timelines:
            return AudioSpan(span[0] / len(self._said), span[1] / len(self._said), guessed=True)
        start, end = min((_around(timeline, span) for timeline in self._timelines), key=lambda at: at[1] - at[0])
        return AudioSpan(start, None if end == inf else end)

    def pieces(self) -> list[list[ShownWords]]:
        return [list(self._pieces(text, columns)) for text, columns, _ in self._systems]

    def _pieces(self, text: str, columns: list[Column]) -> Iterator[ShownWords]:
        shown = said_done = written_done = 0
        for agrees, run in groupby(columns, lambda column: column.kind == "hit"):
            steps = list(run)
            said = _whole((column.said_span for column in steps), said_done)
            written = _whole((column.written_span for column in steps), written_done)
            if not agrees:
                yield ShownWords(text[shown : written[0]])
                yield ShownWords(text[max(shown, written[0]) : written[1]], self.sound(said), self._said[slice(*said)])
                shown = max(shown, written[1])
            said_done, written_done = said[1], written[1]
        yield ShownWords(text[shown:])

    def _for_page(self, start: int, end: int) -> Span:
        """A browser counts in UTF-16."""
        start, end = (len(self._written[:at].encode("utf-16-le")) // 2 for at in (start, end))
        return start, end


def _whole(spans: Iterable[Span | None], otherwise: int) -> Span:
    known = [span for span in spans if span] or [(otherwise, otherwise)]
    return known[0][0], known[-1][1]


def _around(timeline: list[TimedSpan], span: Span) -> tuple[float, float]:
    """From the last timed words that start no later than the span, to the first that end no sooner."""
    before = bisect_right(timeline, span[0], key=lambda timed: timed.first) - 1
    after = bisect_left(timeline, max(span[1], span[0] + 1), key=lambda timed: timed.last)
    start, end = 0.0, inf
    if before >= 0:
        start = timeline[before].start if span[0] < timeline[before].last else timeline[before].end
    if after < len(timeline):
        end = timeline[after].end if span[1] > timeline[after].first else timeline[after].start
    return min(start, end), max(start, end)


def _timed_words(transcript: Transcript) -> Iterator[TimedSpan]:
    done = 0
    for word in transcript.words or ():
        letters = _OUTER_MARKS.sub("", word.word).lower()
        if letters and (gap := transcript.text[done : done + WORD_REACH].lower().find(letters)) >= 0:
            first, done = done + gap, done + gap + len(letters)
            if word.start is not None and word.end is not None:
                yield TimedSpan(first, done, word.start, word.end)


def _carried_over(text: str, columns: list[Column], words: list[TimedSpan]) -> Iterator[TimedSpan]:
    """The reference's words that a transcript has too, with the transcript's times."""
    for column in columns if words else ():
        if column.kind == "hit" and column.said_span and column.written_span:
            written = text[slice(*column.written_span)]
            letters = _OUTER_MARKS.sub("", written)  # a stop has no time, and would reach on to the next word
            first = column.written_span[0] + written.find(letters)
            start, end = _around(words, (first, first + len(letters)))
            yield TimedSpan(*column.said_span, start, end)


def _timed_turns(recording: Recording) -> Iterator[TimedSpan]:
    """A turn with no end lasts until the next one starts."""
    turns = recording.conversation.turns if recording.conversation else ()
    first = 0
    for position, turn in enumerate(turns):
        if turn.is_spoken_by_caller:
            if turn.start is not None:
                later = (one.start for one in turns[position + 1 :] if one.start and one.start > turn.start)
                yield TimedSpan(first, first + len(turn.text), turn.start, turn.end or next(later, inf))
            first += len(turn.text) + 1

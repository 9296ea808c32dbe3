"""One call, read by the one grammar, and asked what stood when. A *line* is a turn's position in the conversation."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from functools import cached_property
from itertools import accumulate
from typing import Any

from msgspec.structs import replace

from misheard.auditing.fields import Argument
from misheard.auditing.recall import REACH, Recall
from misheard.dialogue.clerk import Clerk
from misheard.dialogue.following import values_held
from misheard.dialogue.prompts import Prompt, read_prompt
from misheard.dialogue.threads import Thread
from misheard.dialogue.turns import speech_of
from misheard.formats.vendors.redaction import redaction_in
from misheard.language import Locale
from misheard.records import Conversation
from misheard.values.candidates import Candidate, Fits
from misheard.values.types.base import SlotType

YEARS = range(1971, 3000)  # outside them, a time only stands for none

Held = Candidate[Any]


class Dialogue:
    """What the caller keyed or typed is read like speech: it gives a value just as well."""

    def __init__(self, conversation: Conversation, locale: Locale, stop: int | None = None) -> None:
        """The lines from `stop` on are not read."""
        self._read = conversation.turns[:stop]
        self.turns, self.locale = conversation.turns, locale
        moment = datetime.fromisoformat(conversation.called_at) if conversation.called_at else None
        self.called_at = moment if moment and moment.year in YEARS else None

    @cached_property
    def clerk(self) -> Clerk:
        turns = [turn if turn.medium == "speech" else replace(turn, medium="speech") for turn in self._read]
        return Clerk(speech_of(Conversation(tuple(turns)), self.locale))

    @cached_property
    def lines(self) -> list[int]:
        """The line of each of the reading's turns. One that has no words is not among them."""
        speech = self.clerk.speech
        lines = [n for n, turn in enumerate(self._read) if turn.role == "caller" and turn.text]
        if len(lines) == len(speech.turns) or not len(speech):
            return lines[: len(speech.turns)]
        ends = list(accumulate(len(self.turns[line].text) + 1 for line in lines))
        return [lines[bisect_right(ends, speech.place(turn.at))] for turn in speech.turns]

    def zones(self) -> list[timedelta]:
        """The caller's offset from UTC or, where the log keeps UTC, those of the caller's part of the world too."""
        if offset := self.called_at and self.called_at.utcoffset():
            return [offset]
        from phonenumbers import country_code_for_region

        continent = str(country_code_for_region(self.locale.region))[0]
        hours = range(-8, -2) if continent in "15" else range(5, 13) if continent in "689" else range(1, 3)
        return [timedelta(hours=hour) for hour in (0, *hours)]

    @cached_property
    def days(self) -> tuple[date, ...]:
        """What day it may have been for the caller."""
        moment = self.called_at
        if moment is None or moment.utcoffset() != timedelta(0):
            return (moment.date(),) if moment else ()
        return tuple(dict.fromkeys((moment + zone).date() for zone in self.zones()))

    def turns_before(self, line: int) -> int:
        return bisect_left(self.lines, line)

    def end_of(self, line: int) -> float | None:
        """In seconds. Some logs give only the starts."""
        ends = self.turns[line].end, *(turn.start for turn in self.turns[line + 1 : line + 2])
        return next((end for end in ends if end is not None), None)

    def hides_values(self, line: int) -> bool:
        """Whether the platform redacted any of the caller's words before a line."""
        return self._first_hidden < line

    @cached_property
    def _first_hidden(self) -> int:
        hidden = (n for n, turn in enumerate(self.turns) if turn.role == "caller" and redaction_in(turn.text))
        return next(hidden, len(self.turns))

    def awaits_the_caller(self, line: int) -> bool:
        """Whether a question before a line has no answer yet. A speech-to-speech model acts before it is written."""
        for turn in map(self.turns.__getitem__, reversed(range(line))):
            if turn.role == "caller" or (any(mark in turn.text for mark in "?？") and not turn.tools):
                return turn.role == "agent"
        return True

    def recent(self, line: int) -> range:
        """The last turns before a line."""
        stop = self.turns_before(line)
        return range(max(stop - REACH, 0), stop)

    def recalled(self, line: int, argument: Argument) -> list[int]:
        """The turns before a line in which either party may have named an argument, the latest first."""
        return self._recall.before(self.turns_before(line), argument)

    @cached_property
    def _recall(self) -> Recall:
        turns, lines, prompts = self.turns, self.lines, [turn.prompt or "" for turn in self.clerk.speech.turns]
        return Recall(len(lines), lambda turn: f"{prompts[turn]} {turns[lines[turn]].text}")

    def tokens_of(self, turn: int) -> range:
        return range(self._starts[turn], self._starts[turn + 1])

    def tokens_before(self, line: int) -> int:
        return self._starts[self.turns_before(line)]

    @cached_property
    def _starts(self) -> list[int]:
        """The token at which each turn starts, and then the end of all."""
        return [*[turn.at for turn in self.clerk.speech.turns], len(self.clerk.speech)]

    def follow(self, kind: SlotType[Any], fits: Fits | None, turns: Sequence[int]) -> list[Held]:
        """What a clerk who heard only some turns, given in order, holds of a type."""
        within = [at for turn in turns for at in self.tokens_of(turn)]
        return values_held(kind, self.clerk.speech, self.clerk.passage(kind, fits), within) if within else []

    def as_of(self, line: int, values: list[Held], kind: SlotType[Any], fits: Fits | None) -> list[Held]:
        """Values as they stood when a line began."""
        turn, limit = self.turns_before(line), self.tokens_before(line)
        held = []
        for value in values:
            thread = Thread(value).at(turn - 1)
            state = thread and thread.last
            if state and state.end > limit:  # the agent acted on its first part
                part = kind.read_stretch(self.clerk.passage(kind, fits), range(state.start, limit))
                state = part and replace(part, turn=state.turn, earlier=state.earlier)
            if state:
                held.append(state)
        return held

    def prompt(self, turn: int) -> Prompt | None:
        said = self.clerk.speech.turns[turn].prompt
        return read_prompt(said, self.locale) if said else None

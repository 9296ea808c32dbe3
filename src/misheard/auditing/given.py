"""What the caller had given when the agent used a value, and which field each of those values is for.

Nothing here looks past the tool call, so a guard that runs before it sees what the audit sees afterwards.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec.structs import replace

from misheard.auditing.dialogue import Dialogue, Held
from misheard.auditing.fields import Argument
from misheard.auditing.recall import LONG_LIST, REACH, Recall
from misheard.auditing.results import ValueSource
from misheard.auditing.tries import ReadBackReply, first_of, is_reading, last_said, on_its_own
from misheard.dialogue.topics import Topic, cues_around, cues_of, stems_of, topic_of
from misheard.language import Locale
from misheard.records import ToolCall
from misheard.text.tokens import CALENDAR, NUMBER, RELATIVE, Tokens, any_with
from misheard.values.candidates import SET_ASIDE, WEAK

# Words in the names of tools and arguments.
_LOOKS_UP = re.compile(
    r"(?<![a-z])(get|find|search|list|look|fetch|query|check(?![ -]?(in|out)\b)|quote)|availab|slots"
)
_UNDOES = ("cancel", "delete", "remove")
_FORMER = frozenset("old current original previous existing former".split())
_STARTS = stems_of("start begin in pickup from")
ENDS = stems_of("end out off dropoff return to until")
_TYPES = frozenset("date day time datetime phone number num count of email address name id code amount".split())
_TYPE_STEMS = stems_of("date day time amount")
OF_A_DAY = NUMBER | CALENDAR | RELATIVE
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])|_")


class Use(NamedTuple):
    """A value in a tool call."""

    argument: Argument
    line: int
    order: int  # of the tool call, among all in the call
    tool: ToolCall
    has_failed: bool = False  # the tool's answer blames this value

    @property
    def is_for_a_former(self) -> bool:
        """Whether the field is for the value that the caller gives up: "I can't make Tuesday"."""
        words = self.argument.words
        undoes = "from" in words or any(word in self.tool.name.lower() for word in _UNDOES)
        return bool(words & _FORMER) or (undoes and self.argument.kind.family == "quantity")

    @property
    def subject(self) -> frozenset[str]:
        """What its name says beyond its type: the "visit" of `visit_date`."""
        return self.argument.words - _TYPES

    @property
    def subject_stems(self) -> frozenset[str]:
        return stems_of(self.argument.name) - _TYPE_STEMS


class Origin(NamedTuple):
    heard: Held | None  # what the caller had given or agreed to for the field
    source: ValueSource | None  # None, if the argument is not that and should be, or if nobody gave it
    reply: ReadBackReply | None = None  # to the argument's last read-back


@lru_cache(maxsize=1024)
def only_looks_up(tool: str) -> bool:
    """Whether a tool's name says that it changes nothing."""
    return bool(_LOOKS_UP.search(_WORD_START.sub(" ", tool).lower()))


class _Reading:
    """A call's values of one type, by the turns in which anything became of them."""

    def __init__(self, values: list[Held], turns: int) -> None:
        self.values = values
        by_turn: defaultdict[int, dict[int, Any]] = defaultdict(dict)
        for n, value in enumerate(values if turns > REACH else ()):
            for state in value.history():
                by_turn[state.turn][n] = state.value
        self._by_turn = by_turn
        self._listed = Recall(len(values), lambda n: " ".join(str(state.value) for state in values[n].history()))
        self._recall = Recall(turns, lambda turn: " ".join(map(str, by_turn[turn].values())))

    def in_mind(self, turn: int, argument: Argument) -> Sequence[int]:
        """The positions of those that may bear on an argument."""
        if turn > REACH:
            return tuple(sorted({n for earlier in self._recall.before(turn, argument) for n in self._by_turn[earlier]}))
        stop = bisect_left(self.values, turn, key=lambda value: first_of(value).turn)
        return tuple(sorted(self._listed.before(stop, argument))) if stop > LONG_LIST else range(stop)


class Given:
    def __init__(self, call: Dialogue, uses: list[Use]) -> None:
        self.call, self._uses = call, uses
        self._places = {id(use): n for n, use in enumerate(uses)}
        self._last_lines = {use.argument.kind: use.line for use in uses}
        self._siblings: dict[int, list[Use]] = {}
        self._readings: dict[tuple[Any, ...], _Reading] = {}
        self._held: dict[tuple[Any, ...], list[Held]] = {}

    def held(self, use: Use) -> list[Held]:
        """The caller's values of an argument's type, as they stood when the agent used it."""
        argument, call = use.argument, self.call
        kind, fits, turn = argument.kind, argument.fits, call.turns_before(use.line)
        if (kind, fits) not in self._readings:
            turns = range(call.turns_before(self._last_lines[kind]))
            self._readings[kind, fits] = _Reading(call.follow(kind, fits, turns), len(turns))
        reading = self._readings[kind, fits]
        key = reading, turn, (in_mind := reading.in_mind(turn, argument))
        if key not in self._held:
            held = call.as_of(use.line, [reading.values[n] for n in in_mind], kind, fits)
            self._held[key] = [_in_months_of(value, held) for value in held] if kind.name == "date" else held
        return self._held[key]

    def match(self, use: Use, held: Sequence[Held]) -> Held | None:
        """The caller's value that the argument is."""
        return max((one for one in held if is_reading(use.argument, one, self.call)), key=_standing, default=None)

    def successor(self, use: Use, held: Sequence[Held]) -> Held | None:
        """The value that the caller put in the argument's place."""
        for one in reversed(held):
            readings = [is_reading(use.argument, state, self.call) for state in one.history()] if one.earlier else []
            if any(readings) and not readings[0]:
                return one
        return None

    def siblings(self, use: Use) -> list[Use]:
        """The nearest other values of its tool call."""
        at = self._places[id(use)]
        if at not in self._siblings:
            near = self._uses[max(at - REACH, 0) : at + REACH]
            self._siblings[at] = [other for other in near if other.order == use.order and other is not use]
        return self._siblings[at]

    def rivals(self, use: Use) -> list[Use]:
        """Those of them that are of its type."""
        return [other for other in self.siblings(use) if other.argument.kind is use.argument.kind]

    def is_a_rivals(self, use: Use, value: Held) -> bool:
        """Whether another argument of the tool call is this value."""
        return any(is_reading(other.argument, value, self.call) for other in self.rivals(use))

    def senders(self, use: Use, value: Held) -> list[Use]:
        """The arguments of earlier tool calls that were this value."""
        at, kind = self._places[id(use)], use.argument.kind
        earlier = (other for other in self._uses[max(at - 2 * REACH, 0) : at] if other.order < use.order)
        return [one for one in earlier if one.argument.kind is kind and is_reading(one.argument, value, self.call)]

    def is_spent(self, use: Use, value: Held) -> bool:
        """Whether a value has gone to another field already. `date` and `visit_date` are one field."""
        senders = [other for other in self.senders(use, value) if self.call.turns_before(other.line) > last_said(value)]
        return bool(senders) and not any(_is_one_field(use, other) for other in senders)

    def leaning(self, use: Use, cues: frozenset[str]) -> int:
        """Above 0 if the words around a value name this field, and below if they rather name another of its type."""
        own = len(cues & use.subject_stems)
        theirs = [len(cues & other.subject_stems) for other in self.rivals(use)]
        return own - max(theirs) if theirs else 0

    def cues(self, use: Use, value: Held) -> frozenset[str]:
        """The words around a value of the caller's or, if those name none of the fields, in the question too."""
        speech = self.call.clerk.speech
        beside = cues_beside(value, speech.tokens, speech.locale)
        if self.leaning(use, beside):
            return beside
        is_one_of_two = sum(other.strength > WEAK and last_said(other) == value.turn for other in self.held(use)) > 1
        return beside if is_one_of_two else cues_of(value, speech) | self.topic(use, value).stems

    def topic(self, use: Use, value: Held) -> Topic:
        """Of its first saying, unless only its last was asked for: an account's digits can be read as a sum."""
        kind, speech = use.argument.kind, self.call.clerk.speech
        first = topic_of(kind, value, speech)
        last = topic_of(kind, on_its_own(value), speech) if first.fit < 0 and value.earlier else first
        return last if last.fit > 0 and kind.family == "quantity" else first


def cues_beside(value: Held, tokens: Tokens, locale: Locale) -> frozenset[str]:
    """In "from the 5th to the 9th", the places of the two say which field each is for."""
    cues, links = cues_around(tokens, value.span, locale), locale.calendar.range_links
    link = value.start - 1 - (tokens[value.start - 1].key in locale.wording.determiners)
    if value.stance == "until" or (tokens[link].key in links and tokens[link - 1].roles & OF_A_DAY):
        return cues | ENDS
    is_linked = tokens[value.end].key in links and any_with(tokens, range(value.end + 1, value.end + 3), OF_A_DAY)
    return cues | _STARTS if is_linked and tokens[link].key in locale.calendar.range_openers else cues


def _is_one_field(use: Use, other: Use) -> bool:
    return (use.subject <= other.subject or other.subject <= use.subject) and not other.is_for_a_former


def _in_months_of(date: Held, others: list[Held]) -> Held:
    """A day alone may be in a month that the caller names elsewhere: "from the 14th to the 17th of May"."""
    day = date.value
    months = [other.value.month for other in others if other.value.month] if day.day and not day.month else []
    return replace(date, rivals=(*date.rivals, *(day._replace(month=month) for month in months))) if months else date


def _standing(held: Held) -> tuple[bool, bool, int, int]:
    return held.stance not in SET_ASIDE, held.earlier is not None, held.strength, held.start

"""The values that the caller gave, set against the values that the agent used."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from misheard.auditing.dialogue import Dialogue, Held
from misheard.auditing.fields import Argument
from misheard.auditing.matching import IN_PARTS, KEYS, NEAR, has_each_word, parts_of
from misheard.auditing.recall import LONG_LIST, REACH, Recall
from misheard.auditing.tries import first_of, is_birthday, is_reading, last_said, tokens_in
from misheard.dialogue.echoes import values_in
from misheard.dialogue.topics import Topic, topic_of
from misheard.records import ToolCall
from misheard.text.tokens import ANSWER, CORRECTION
from misheard.values.candidates import CLEAR, FITTING, SET_ASIDE, WEAK
from misheard.values.stance import BOUNDS

SHORTEST_TYPED = 5  # characters of a code that is known by its very letters
LONGEST_LEAD = 12  # tokens into a reply, within which a correction starts
# Words in the names of tools and arguments.
_SEARCHES = ("availab", "search", "slots", "list", "openings", "freebusy")
_UNDOES = ("cancel", "delete", "remove")
_FORMER = frozenset("old current original previous existing former".split())
_BIRTH = frozenset("dob birth birthday birthdate".split())
_TYPES = frozenset("date day time datetime phone number email address name id code amount".split())


class Use(NamedTuple):
    """A value in a tool call."""

    argument: Argument
    line: int
    order: int  # of the tool call, among all in the call
    tool: ToolCall
    has_failed: bool

    @property
    def searches(self) -> bool:
        return any(word in self.tool.name.lower() for word in _SEARCHES)

    @property
    def is_for_a_former(self) -> bool:
        """Whether the field is for the value that the caller gives up: "I can't make Tuesday"."""
        words = self.argument.words
        undoes = "from" in words or any(word in self.tool.name.lower() for word in _UNDOES)
        return bool(words & _FORMER) or (undoes and self.argument.kind.family == "quantity")


class _Reading:
    """A call's values of one type, by the turns in which anything became of them."""

    def __init__(self, values: list[Held], turns: int) -> None:
        self.values, self._turns = values, turns
        by_turn: defaultdict[int, dict[int, Any]] = defaultdict(dict)
        for n, value in enumerate(values if turns > REACH else ()):
            for state in value.history():
                by_turn[state.turn][n] = state.value
        self._by_turn = by_turn
        self._listed = Recall(len(values), lambda n: " ".join(str(state.value) for state in values[n].history()))
        self._recall = Recall(turns, lambda turn: " ".join(map(str, by_turn[turn].values())))

    def in_mind(self, turn: int, argument: Argument) -> Sequence[int]:
        """The positions of those that may bear on an argument."""
        if self._turns <= REACH:
            is_a_long_list = len(self.values) > LONG_LIST
            stop = bisect_left(self.values, turn, key=lambda value: first_of(value).turn) if is_a_long_list else 0
            return tuple(sorted(self._listed.before(stop, argument))) if stop else range(len(self.values))
        return tuple(sorted({n for earlier in self._recall.before(turn, argument) for n in self._by_turn[earlier]}))


class Given:
    def __init__(self, call: Dialogue, uses: list[Use]) -> None:
        self.call, self.uses = call, uses
        self._by_order: defaultdict[int, list[Use]] = defaultdict(list)
        self._places: dict[int, int] = {}
        for use in uses:
            self._places[id(use)] = len(self._by_order[use.order])
            self._by_order[use.order].append(use)
        self._held: dict[tuple[Any, ...], list[Held]] = {}
        self._readings: dict[tuple[Any, ...], _Reading] = {}
        self._matches: dict[int, Held | None] = {}

    def held(self, use: Use) -> list[Held]:
        """The caller's values of an argument's type, as they stood when the agent used it."""
        argument, reading, turn = use.argument, self._reading(use.argument), self.call.turns_before(use.line)
        in_mind = reading.in_mind(turn, argument)
        key = reading, turn, in_mind
        if key not in self._held:
            values = [reading.values[n] for n in in_mind]
            held = self._held[key] = self.call.as_of(use.line, values, argument.kind, argument.fits)
            if argument.kind.name == "date" and len(held) > 1:
                held[:] = [_in_months_of(value, held) for value in held]
        return self._held[key]

    def match(self, use: Use) -> Held | None:
        """The caller's value that the argument is."""
        if id(use) not in self._matches:
            same = [held for held in self.held(use) if is_reading(use.argument, held, self.call)]
            self._matches[id(use)] = max(same, key=_standing, default=None)
        return self._matches[id(use)]

    def successor(self, use: Use) -> Held | None:
        """The value that the caller put in the argument's place, unless the tool takes both."""
        argument = use.argument
        for held in reversed(self.held(use)):
            if held.earlier and any(is_reading(argument, state, self.call) for state in held.earlier.history()):
                others = self.siblings(use) if argument.kind.name not in IN_PARTS else ()
                return None if use.is_for_a_former or any(self.match(other) is held for other in others) else held
        return None

    def in_place_of(self, use: Use, match: Held) -> Held | None:
        """The field's value, where the caller's words for the argument were about something else, or were given up."""
        argument, call = use.argument, self.call
        if argument.kind.name in IN_PARTS:
            return match if self._lacks_a_number(use, match) else None
        others = [
            one for one in self.held(use) if one is not match and one.strength and not is_reading(argument, one, call)
        ]
        if argument.kind.family != "quantity" and match.stance != "denied":
            others = [one for one in others if last_said(one) > match.turn or not self.was_sent(use, one)]
        if not others:
            return None
        if swapped := self._swapped(use, match):
            return swapped
        is_astray, is_given_up = self._is_astray(use, match), match.stance in SET_ASIDE
        is_shared = any(self.match(other) is match for other in self.siblings(use))
        if not (is_astray or is_given_up or is_shared):
            return None
        own = None if use.is_for_a_former else self.for_field(use, others)
        if own is None or is_given_up:
            return own
        topic = self.topic(argument, own)
        if is_astray:
            return own if own.strength > match.strength or topic.fit > 0 else None
        name = argument.name
        return own if topic.names(name) > self.topic(argument, match).names(name) else None

    def for_field(self, use: Use, options: list[Held] | None = None) -> Held | None:
        """The value that the caller gave for an argument's field, if any seems to be one."""
        argument, kind = use.argument, use.argument.kind
        options = [
            held
            for held in (self.held(use) if options is None else options)
            if held.stance not in (*SET_ASIDE, *BOUNDS) and held.doubt != "a measure"
            if not (kind.name == "time" and held.value.offset)  # a log does not show when "in an hour" was said
        ]
        taken = set(self._taken_from(use)) if options else set()
        is_born = bool(argument.words & _BIRTH) or any(is_birthday(value, self.call) for value in argument.values)
        ranked = []
        for held in options:
            topic, alike = self.topic(argument, held), kind.likeness(argument, held.value)
            is_near = alike >= NEAR and kind.family != "quantity" and len(str(held.value)) > 2
            is_of_birth = is_birthday(held.value, self.call) or bool(topic.stems & {"birt", "born"})
            is_free = held.start not in taken and (kind.name != "date" or is_born == is_of_birth)
            if is_free and (is_near or _is_on_topic(argument, held, topic) or self._is_chosen(argument, held)):
                named = topic.names(argument.name)
                ranked.append(((is_near and alike, topic.fit > 0, held.strength > WEAK, named, held.turn), held))
        return max(ranked, key=lambda entry: entry[0])[1] if ranked else None

    def is_in_words(self, use: Use) -> bool:
        """Readers join what stands side by side, and part what does not. So the words themselves are searched too."""
        argument, call = use.argument, self.call
        if argument.kind.name in IN_PARTS:
            return self._has_each_word(use)
        if any(is_reading(argument, state, call) for held in self.held(use) for state in held.history()):
            return True
        if argument.kind.name not in (*KEYS, "email", "postcode") or len(argument.text) < SHORTEST_TYPED:
            return False
        wanted = argument.text.lower().lstrip("#")
        said = (call.turns[call.lines[turn]].text for turn in call.recalled(use.line, argument))
        return any(_stands_alone(wanted, text) for text in said)

    def around(self, line: int) -> list[Use]:
        """The values that the agent used not long before or after a line."""
        at = bisect_left(self.uses, line, key=lambda use: use.line)
        return self.uses[max(at - REACH, 0) : at + REACH]

    def siblings(self, use: Use) -> list[Use]:
        """The nearest other values of its tool call."""
        at = self._places[id(use)]
        return [other for other in self._by_order[use.order][max(at - REACH, 0) : at + REACH] if other is not use]

    def topic(self, argument: Argument, held: Held) -> Topic:
        return topic_of(argument.kind, held, self.call.clerk.speech)

    def _reading(self, argument: Argument) -> _Reading:
        kind, fits, call = argument.kind, argument.fits, self.call
        if (kind, fits) not in self._readings:
            self._readings[kind, fits] = _Reading(call.clerk.values(kind, fits), len(call.lines))
        return self._readings[kind, fits]

    def _is_astray(self, use: Use, match: Held) -> bool:
        """Whether the words that match may be about something else, as the 7 of "at 7 tonight" is no party's size."""
        argument, kind = use.argument, use.argument.kind
        if kind.family != "quantity" and len(argument.text) > SHORTEST_TYPED:
            return False
        others = (self.match(other) for other in self.siblings(use) if other.argument.kind.claim > kind.claim)
        is_claimed = any(held and match.start in held.span for held in others)
        lead = self.call.clerk.speech.tokens[self.call.tokens_of(match.turn).start : match.start]
        is_announced = any(token.roles & CORRECTION and not token.roles & ANSWER for token in lead[-LONGEST_LEAD:])
        return is_claimed or (not is_announced and (match.strength == WEAK or self.topic(argument, match).fit < 0))

    def was_sent(self, use: Use, held: Held) -> bool:
        """Whether a value has had its use, as the postcode by which a caller was found has when a new one is given."""
        earlier = (other for other in self.around(use.line) if other.order < use.order)
        return any(
            other.argument.kind is use.argument.kind and is_reading(other.argument, held, self.call)
            for other in earlier
        )

    def _is_chosen(self, argument: Argument, held: Held) -> bool:
        """Whether the caller picked a value from those that the agent had just named."""
        prompt, kind = self.call.prompt(held.turn), argument.kind
        named = [value for value in values_in(kind, prompt) if value.strength >= CLEAR] if prompt else []
        return kind.family == "quantity" and any(
            kind.says_more(held.value, one.value, self.call.locale) for one in named
        )

    def _lacks_a_number(self, use: Use, address: Held) -> bool:
        """Whether a house's or a flat's number is in no argument of the tool call."""
        if use.argument.kind.name != "address" or not any(map(str.isdigit, use.argument.text)):
            return False
        passed = f"{use.tool.arguments} {use.argument}".lower()
        parts = parts_of(address.value, self.call.locale)
        return any(part[0].isdigit() and len(part) < SHORTEST_TYPED and part not in passed for part in parts)

    def _swapped(self, use: Use, match: Held) -> Held | None:
        """Where each of two values was asked for by the other's name: `from_zip` and `to_zip`."""
        argument = use.argument
        for other in self.siblings(use):
            is_another = other.argument.kind is argument.kind and other.argument.field != argument.field
            if is_another and (theirs := self.match(other)):
                names = argument.name, other.argument.name
                mine, its = (list(map(self.topic(argument, held).names, names)) for held in (match, theirs))
                if mine[0] < mine[1] and its[0] > its[1]:
                    return theirs
        return None

    def _has_each_word(self, use: Use) -> bool:
        argument, locale, speech = use.argument, self.call.locale, self.call.clerk.speech
        held = self.held(use)
        streets = (f"{one.value.lower()} " for one in held if one.strength >= CLEAR and one.value.count(" ") > 1)
        if argument.kind.name == "address" and str(argument).lower().startswith(tuple(streets)):
            return True  # a backend fills in the town
        read = tokens_in(held)
        said = (at for turn in self.call.recalled(use.line, argument) for at in self.call.tokens_of(turn))
        unread = (speech.tokens[at].key for at in said if at not in read)
        return has_each_word(" ".join([*(one.value for one in held), *unread]), argument, locale)

    def _taken_from(self, use: Use) -> Iterator[int]:
        """The tokens that other fields account for. `date` and `visit_date` are one field, and a name has several."""
        kind, own = use.argument.kind, use.argument.words - _TYPES
        for other in self.around(use.line):
            theirs, is_of_type = other.argument.words - _TYPES, other.argument.kind is kind
            is_one_field = other.order != use.order and (own <= theirs or theirs <= own) and not other.is_for_a_former
            if other is not use and not (is_of_type and (is_one_field or kind.name in IN_PARTS)):
                yield from tokens_in(filter(None, [self.match(other)]))


def _in_months_of(date: Held, others: list[Held]) -> Held:
    """A day alone may be in a month that the caller names elsewhere: "from the 14th to the 17th of May"."""
    day = date.value
    months = [other.value.month for other in others if other.value.month] if day.day and not day.month else []
    return replace(date, rivals=(*date.rivals, *(day._replace(month=month) for month in months))) if months else date


def _standing(held: Held) -> tuple[bool, bool, int, int]:
    return held.stance not in SET_ASIDE, held.earlier is not None, held.strength, held.start


def _is_on_topic(argument: Argument, held: Held, topic: Topic) -> bool:
    """Whether a value that is unlike the argument was given for its field all the same."""
    kind = argument.kind
    is_the_answer = topic.fit > 0 and (held.strength > WEAK or (topic.is_bare and kind.family == "quantity"))
    if kind.is_unmarked or (
        kind.name in (*KEYS, "number") and abs(len(_figure(held.value)) - len(_figure(argument))) > 2
    ):
        return False
    if is_the_answer or held.strength == WEAK or kind.name in KEYS:
        return is_the_answer
    if kind.name == "number":
        return held.value.noun in ("people", "persons", "guests") or (held.value.noun or "") in argument.words
    return kind.name == "date" or held.strength >= (CLEAR if kind.family == "quantity" or not topic.fit else FITTING)


def _figure(value: object) -> str:
    """Without its unit."""
    return str(value).partition(" ")[0]


def _stands_alone(code: str, text: str) -> bool:
    """Whether a code is a word of a text, with no short run of digits beside it that would be the rest of it."""
    short = rf"\d{{1,{SHORTEST_TYPED - 1}}}"
    found = re.finditer(
        rf"(?<![\w@])(?<!\w[.-])({short} )?{re.escape(code)}(?![\w@]|[.-]\w)( {short}\b)?", text.lower()
    )
    return any(not (one[1] or one[2]) for one in found)

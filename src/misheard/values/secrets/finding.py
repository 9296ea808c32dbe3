"""Follow what a dialogue is about, and find the secrets that are said in it.

A question or a phrase such as "my PIN is" opens a *subject*. The numbers that follow belong to it, over any number of
turns, until other words open another or it has not come up for a while. Where a secret and something else are both
named, a number is taken for the secret.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from misheard.language import Locale, get_locale
from misheard.language.secret_words import NATIONAL_ID_SHAPES, Secret, Topic
from misheard.values.secrets.announcers import Announcer, announcers_in, link_after
from misheard.values.secrets.looks import PHONE_LENGTHS, cards_among
from misheard.values.secrets.numbers import Number, most_digits_in, numbers_in, telling_words

REACH = 40  # words without a number, after which a subject is over
SUBJECTS_OF_PAYMENT = 4  # after a card's number, within which a short number is taken for its code
CODE_LENGTHS = (3, 4)
SHORTEST_NATIONAL_ID = 9  # digits of one that is known by its look
NEAR = 3  # words between two pieces of one number
# The fewest digits that are worth hiding. A card's last four are no secret, but those of a national id are.
SHORTEST: dict[Topic, int] = {"card": 5, "some_card": 12, "security_code": 2, "pin": 3, "password": 3, "national_id": 3}
_NO_SECRET = {"identifier", "ordinary"}
_SENTENCE = re.compile(r"(?:[^.?!。？！]|\.(?=\S))+[.?!。？！]*")
_HALF_A_CARD = re.compile(r"[3-6](\d{6,8}|\d{10})")  # but ten digits are a phone number
_SPELLED = re.compile(r"(?<![\w'])\w(?:[-, .]+\w\b){2,}")
_CLAUSE_END = re.compile(r"[,;.?!，。？！]")
_NATIONAL_ID = re.compile(rf"(?<![\w-])(?:{NATIONAL_ID_SHAPES})(?![\w-])")


class Piece(NamedTuple):
    """Some characters of a text."""

    text: str
    start: int
    end: int
    digits: str = ""


class Found(NamedTuple):
    kind: Secret
    value: str  # its digits, or a password as it was written
    pieces: list[Piece]
    is_a_guess: bool = False  # it only looks like a card that was misheard


class _Said(NamedTuple):
    number: Number
    text: str
    is_callers: bool


@dataclass
class _Subject:
    topics: set[Topic] = field(default_factory=set)
    is_asked: bool = False
    said: list[_Said] = field(default_factory=list)
    has_had_a_reply: bool = False
    idle: int = 0  # words since it last came up

    @property
    def is_identifier(self) -> bool:
        return "identifier" in self.topics and self.topics <= _NO_SECRET

    @property
    def is_done_with(self) -> bool:
        """What is no secret lasts for one reply, since the agent may go on to payment in words that no table has."""
        return self.has_had_a_reply and bool(self.topics & _NO_SECRET) and self.topics <= {*_NO_SECRET, "some_card"}

    @property
    def is_answered(self) -> bool:
        return any(one.is_callers and len(one.number.digits) > 1 for one in self.said)


def may_hold_one(text: str, locale: Locale, kinds: Collection[Secret]) -> bool:
    """Most texts are quickly cleared: they name no secret, and have too few digits to be one by their look."""
    if not kinds:
        return False
    if most_digits_in(text, locale) >= (SHORTEST_NATIONAL_ID if "national_id" in kinds else SHORTEST["some_card"]):
        return True
    return any(one.topic.removeprefix("some_") in kinds for one in announcers_in(text, locale))


class Listener:
    """Hears the turns of one dialogue in order. `kinds` are the secrets that it listens for."""

    def __init__(self, locale: Locale, kinds: Collection[Secret], asked: Topic | None = None) -> None:
        self.locale = locale
        self.named: set[Secret] = set()  # whether or not one was then heard
        self._kinds = kinds
        self._subjects = [_Subject({asked}, is_asked=True) if asked else _Subject()]
        self._found_at_once: list[Found] = []  # passwords, and national ids by their shape

    def hear(self, text: str, *, is_callers: bool = True) -> None:
        announcers = announcers_in(text, self.locale)
        for announcer in announcers:
            if kind := self._secret_of(announcer.topic):
                self.named.add(kind)
                if announcer.language not in (self.locale.language, "en"):
                    self.locale = get_locale(announcer.language)
        ends = {at: one.end for one in announcers for at in range(one.start, one.end)}
        numbers = [number for number in numbers_in(text, self.locale) if number.end > ends.get(number.start, 0)]
        if "password" in self._kinds:
            self._found_at_once += self._passwords(text, announcers, is_callers)
        is_unexplained = numbers and not announcers and not self._subjects[-1].is_identifier
        if "national_id" in self._kinds and is_unexplained:
            self._found_at_once += _national_ids(text)
        self._follow(text, sorted([*announcers, *numbers], key=lambda one: one.start), is_callers)
        if announcers and not is_callers:
            self._ask(text, announcers)
        elif not is_callers and (subject := self._subjects[-1]).is_done_with:
            self._subjects.append(_Subject(subject.topics - _NO_SECRET))
        self._subjects[-1].has_had_a_reply |= is_callers

    def secrets(self) -> Iterator[Found]:
        yield from self._found_at_once
        last_card = -SUBJECTS_OF_PAYMENT - 1
        for n, subject in enumerate(self._subjects):
            is_paying = n - last_card <= SUBJECTS_OF_PAYMENT and not subject.topics & _NO_SECRET
            for found in self._secrets_under(subject, is_paying=is_paying) if subject.said else ():
                if found.kind == "card" and not found.is_a_guess:
                    last_card = n
                yield found

    def identifiers(self) -> Iterator[str]:
        """The digits that were given as something else, such as a parcel's number."""
        for subject in self._subjects:
            if subject.is_identifier:
                yield from map(_digits_of, _rows(subject.said))

    def _secret_of(self, topic: Topic) -> Secret | None:
        return next((kind for kind in self._kinds if kind == topic.removeprefix("some_")), None)

    def _follow(self, text: str, heard: list[Announcer | Number], is_callers: bool) -> None:
        before: Announcer | Number | None = None
        last_number = max((n for n, one in enumerate(heard) if isinstance(one, Number)), default=-1)
        for position, one in enumerate(heard):
            between = text[before.end if before else 0 : one.start]
            self._pass(between)
            subject, is_same_clause = self._subjects[-1], before is not None and not _CLAUSE_END.search(between)
            if isinstance(one, Number):
                subject.said.append(_Said(one, text, is_callers))
                subject.idle = 0
            else:
                # "The PIN for my phone", or "the one from my phone" when a PIN was asked for, is still a PIN.
                qualifies = is_same_clause and isinstance(before, Announcer)
                is_an_aside = is_callers and subject.is_asked and not subject.is_answered
                follows_its_number = is_same_clause and position > last_number
                if qualifies or (is_an_aside and subject.topics - _NO_SECRET):
                    subject.topics.add(one.topic)
                elif follows_its_number and self._secret_of(one.topic):
                    own = [said for said in subject.said if said.text is text]
                    del subject.said[len(subject.said) - len(own) :]
                    self._subjects.append(_Subject({one.topic, *subject.topics}, said=own))
                else:
                    self._open({one.topic})
            before = one
        self._pass(text[before.end if before else 0 :])

    def _pass(self, words: str) -> None:
        subject = self._subjects[-1]
        subject.idle += words.count(" ")
        is_awaited = subject.is_asked and not subject.is_answered and not subject.topics <= _NO_SECRET
        if subject.idle > REACH * (3 if is_awaited else 1):  # the caller may have gone to fetch the card
            self._subjects.append(_Subject())

    def _open(self, topics: set[Topic]) -> _Subject:
        """A secret that is named again goes on: "and the next four digits of the card?"."""
        subject = self._subjects[-1]
        kinds = set(map(self._secret_of, topics))
        if None in kinds or kinds != set(map(self._secret_of, subject.topics)):
            self._subjects.append(subject := _Subject())
        subject.topics |= topics
        subject.idle = 0
        return subject

    def _ask(self, text: str, announcers: list[Announcer]) -> None:
        """The caller answers the agent's questions, and not what else it said: "Your PIN is right. Which order?"."""
        questions = [one.span() for one in _SENTENCE.finditer(text) if one[0].endswith(("?", "？"))]
        asked = {one.topic for one in announcers if any(start <= one.start < end for start, end in questions)}
        subject = self._open(asked or {one.topic for one in announcers})
        subject.is_asked = bool(asked) or not questions

    def _passwords(self, text: str, announcers: list[Announcer], is_callers: bool) -> Iterator[Found]:
        """One may be any words: those after "my password is", or all that answers the question."""
        subject = self._subjects[-1]
        is_asked = "password" in subject.topics and subject.is_asked and is_callers
        if "password" in subject.topics and subject.has_had_a_reply and not is_callers:  # it may be spelled back
            yield from (Found("password", one[0], [Piece(text, *one.span())]) for one in _SPELLED.finditer(text))
        starts = [0] * is_asked + [link_after(one, text) for one in announcers if one.topic == "password"]
        for start in (start for start in starts if start is not None):
            end = next((one.start for one in announcers if one.start >= start), len(text))
            if start and (sentence := _SENTENCE.match(text, start)):
                end = min(end, sentence.end())
            if words := telling_words(text[start:end], self.locale):
                piece = Piece(text, start + words[0][0], start + words[-1][1])
                yield Found("password", text[piece.start : piece.end], [piece])

    def _topic_of(self, subject: _Subject) -> Topic | None:
        """Of the secrets that it names, the one that hides the most."""
        named = [topic for topic in SHORTEST if topic in subject.topics and self._secret_of(topic)]
        if subject.topics & _NO_SECRET and "some_card" in named:  # "the phone number on your card"
            named.remove("some_card")
        return min(named, key=SHORTEST.__getitem__, default=None)

    def _secrets_under(self, subject: _Subject, *, is_paying: bool) -> Iterator[Found]:
        topic = self._topic_of(subject)
        kind, is_given = topic and self._secret_of(topic), False
        for row in _rows(subject.said):
            sure = _in_cards(row, surely=True)
            cards = sure if subject.is_identifier else sure | _in_cards(row, surely=False)
            is_a_guess = not (kind or sure)
            is_given |= bool(cards)
            if cards and "card" in self._kinds:
                yield _found("card", [row[n] for n in sorted(cards)], is_a_guess)
            # What follows a card unasked is its security code, as often as not.
            first = 0 if topic else max(cards, default=-1) + 1
            beside = [row[n] for n in range(first, len(row)) if n not in cards]
            rest = [one for one in beside if not _is_plainly_other(one, subject, is_given=is_given)]
            digits, is_callers = _digits_of(rest), row[0].is_callers
            caller_goes_on = is_given and is_callers and bool(rest)
            if caller_goes_on or (topic and _is_enough(digits, topic, row[0])):
                yield _found(kind or "card", rest, is_a_guess)
                is_given = True
            elif is_callers and len(digits) in CODE_LENGTHS and "security_code" in self._kinds:
                is_asked_of_a_card = kind == "card" and subject.is_asked and len(digits) == CODE_LENGTHS[0]
                if is_paying or is_asked_of_a_card:
                    yield _found("security_code", rest, is_a_guess=False)


def _national_ids(text: str) -> Iterator[Found]:
    for shaped in _NATIONAL_ID.finditer(text):
        yield Found("national_id", re.sub(r"\D", "", shaped[0]), [Piece(text, *shaped.span())])


def _in_cards(row: list[_Said], *, surely: bool) -> set[int]:
    """The positions of the numbers that look like a card, or like a part of one."""
    cards = cards_among([one.number for one in row], [one.text for one in row], surely=surely)
    return {position for card in cards for position in card}


def _is_enough(digits: str, topic: Topic, first: _Said) -> bool:
    """An agent's short numbers count things: "your 4-digit PIN"."""
    if topic == "some_card" and first.number.is_plain and _HALF_A_CARD.fullmatch(digits):
        return True
    return len(digits) >= SHORTEST[topic] and (first.is_callers or len(digits) > 2)


def _is_plainly_other(said: _Said, subject: _Subject, *, is_given: bool) -> bool:
    """A sum, an expiry or a phone number. But a recognizer may write a PIN as a sum, and half a card is as long."""
    number = said.number
    if number.is_money or number.is_expiry:
        lookalikes = {"pin", "password", "security_code"} if number.is_money else {"pin", "password"}
        return is_given or not said.is_callers or subject.topics.isdisjoint(lookalikes)
    is_a_phone = len(number.digits) in PHONE_LENGTHS or said.text.endswith("+", 0, number.start)
    return is_a_phone and (is_given or bool(subject.topics & _NO_SECRET)) and "national_id" not in subject.topics


def _rows(said: list[_Said]) -> Iterator[list[_Said]]:
    """Each party's numbers that may be pieces of one."""
    for _, own in groupby(sorted(said, key=lambda one: not one.is_callers), lambda one: one.is_callers):
        row: list[_Said] = []
        for one in own:
            if row and not _follows_on(one, row[-1]):
                yield row
                row = []
            row.append(one)
        yield row


def _follows_on(said: _Said, before: _Said) -> bool:
    """Close by in one turn, or in the caller's next."""
    return said.number.gap <= NEAR if said.text is before.text else said.is_callers


def _digits_of(said: list[_Said]) -> str:
    return "".join(one.number.digits for one in said)


def _found(kind: Secret, said: list[_Said], is_a_guess: bool) -> Found:
    pieces = [Piece(one.text, one.number.start, one.number.end, one.number.digits) for one in said]
    return Found(kind, _digits_of(said), pieces, is_a_guess)

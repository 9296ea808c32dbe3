"""Follow what a dialogue is about, and find the secrets that are said in it.

A question or a phrase such as "my PIN is" opens a *subject*. The numbers that follow belong to it, over any number of
turns, until other words open another or it has not come up for a while. Where a secret and something else are both
named, a number is taken for the secret.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from misheard.language import Locale, get_locale
from misheard.language.secret_words import NATIONAL_ID_SHAPES, Secret, Topic
from misheard.values.secrets.announcers import Announcer, announcers_in, link_after
from misheard.values.secrets.looks import PHONE_LENGTHS, cards_among
from misheard.values.secrets.numbers import Number, numbers_in, telling_words

REACH = 40  # words without a number, after which a subject is over
NEAR = 3  # words between two pieces of one number
# The fewest digits that are worth hiding. A card's last four are no secret, but those of a national id are.
SHORTEST: dict[Topic, int] = {"card": 5, "some_card": 12, "security_code": 2, "pin": 3, "password": 3, "national_id": 3}
_SENTENCE = re.compile(r"(?:[^.?!。？！]|\.(?=\S))+[.?!。？！]*")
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
    idle: int = 0  # words since it last came up

    @property
    def is_answered(self) -> bool:
        return any(one.is_callers and len(one.number.digits) > 1 for one in self.said)


class Listener:
    """Hears the turns of one dialogue in order. `kinds` are the secrets that it listens for."""

    def __init__(self, locale: Locale, kinds: Collection[Secret], asked: Topic | None = None) -> None:
        self.locale = locale
        self.named: set[Secret] = set()  # whether or not one was then heard
        self._kinds = kinds
        self._subjects = [_Subject({asked}, is_asked=True) if asked else _Subject()]
        self._words: list[Found] = []

    def hear(self, text: str, *, is_callers: bool = True) -> None:
        announcers = announcers_in(text, self.locale)
        for announcer in announcers:
            if kind := self._secret_of(announcer.topic):
                self.named.add(kind)
                if announcer.language not in (self.locale.language, "en"):
                    self.locale = get_locale(announcer.language)
        numbers = [
            number
            for number in numbers_in(text, self.locale)
            if not any(one.start <= number.start and number.end <= one.end for one in announcers)
        ]
        if "password" in self._kinds:
            self._words += self._passwords(text, announcers, is_callers)
        if "national_id" in self._kinds and self._subjects[-1].topics != {"ordinary"}:
            shaped = _NATIONAL_ID.finditer(text) if numbers and not announcers else ()
            self._words += [
                Found("national_id", re.sub(r"\D", "", one[0]), [Piece(text, *one.span())]) for one in shaped
            ]
        self._follow(text, sorted([*announcers, *numbers], key=lambda one: one.start), is_callers)
        if announcers and not is_callers:
            self._ask(text, announcers)

    def secrets(self) -> Iterator[Found]:
        yield from self._words
        for subject in self._subjects:
            if subject.said:
                yield from self._secrets_under(subject)

    def ordinary(self) -> Iterator[str]:
        """The digits that were given as something else, such as a parcel's number."""
        for subject in self._subjects:
            if subject.topics == {"ordinary"}:
                yield from ("".join(one.number.digits for one in row) for row in _rows(subject.said))

    def _secret_of(self, topic: Topic) -> Secret | None:
        kind = "card" if topic == "some_card" else topic
        return kind if kind != "ordinary" and kind in self._kinds else None

    def _follow(self, text: str, heard: list[Announcer | Number], is_callers: bool) -> None:
        before: Announcer | Number | None = None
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
                follows_its_number = is_same_clause and not any(isinstance(later, Number) for later in heard[position:])
                if qualifies or (is_an_aside and subject.topics != {"ordinary"}):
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
        self._subjects[-1].idle += words.count(" ")
        if self._subjects[-1].idle > REACH:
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
        starts = [0] * is_asked + [link_after(one, text) for one in announcers if one.topic == "password"]
        for start in (start for start in starts if start is not None):
            end = next((one.start for one in announcers if one.start >= start), len(text))
            if start and (sentence := _SENTENCE.match(text, start)):
                end = min(end, sentence.end())
            if words := telling_words(text[start:end], self.locale):
                piece = Piece(text, start + words[0][0], start + words[-1][1])
                yield Found("password", text[piece.start : piece.end], [piece])

    def _secrets_under(self, subject: _Subject) -> Iterator[Found]:
        named = [topic for topic in SHORTEST if topic in subject.topics and self._secret_of(topic)]
        if "ordinary" in subject.topics and "some_card" in named:  # "the phone number on your card"
            named.remove("some_card")
        topic = min(named, key=SHORTEST.__getitem__, default=None)
        kind, is_given = topic and self._secret_of(topic), False
        for row in _rows(subject.said):
            numbers, texts = [one.number for one in row], [one.text for one in row]
            cards = {n: False for found in cards_among(numbers, texts, surely=True) for n in found}
            if subject.topics != {"ordinary"}:
                cards = {n: not kind for found in cards_among(numbers, texts, surely=False) for n in found} | cards
            if cards and "card" in self._kinds:
                yield _found("card", [row[n] for n in sorted(cards)], all(cards.values()))
            # What follows a card unasked is its security code, as often as not.
            after_a_card = max(cards, default=-1) + 1
            rest = [
                one
                for n, one in enumerate(row)
                if n not in cards
                and (topic or n >= after_a_card)
                and not _is_plainly_other(one, subject, is_given=is_given or bool(cards))
            ]
            length, is_given = sum(len(one.number.digits) for one in rest), is_given or bool(cards)
            is_enough = topic is not None and length >= max(SHORTEST[topic], NEAR * (not row[0].is_callers))
            if rest and (is_enough or (is_given and row[0].is_callers and subject.topics != {"ordinary"})):
                yield _found(kind or "card", rest, not kind and all(cards.values()))
                is_given = True


def _is_plainly_other(said: _Said, subject: _Subject, *, is_given: bool) -> bool:
    """A sum, an expiry or a phone number. But a recognizer may write a PIN as a sum, and half a card is as long."""
    if said.number.is_other:
        return is_given or not said.is_callers or subject.topics.isdisjoint(("pin", "password"))
    may_be_other = is_given or "ordinary" in subject.topics
    return may_be_other and len(said.number.digits) in PHONE_LENGTHS and "national_id" not in subject.topics


def _rows(said: list[_Said]) -> Iterator[list[_Said]]:
    """Each party's numbers that may be pieces of one: close together, or in the caller's turns one after another."""
    for _, own in groupby(sorted(said, key=lambda one: not one.is_callers), lambda one: one.is_callers):
        row: list[_Said] = []
        for one in own:
            if row and (one.number.gap > NEAR if one.text is row[-1].text else not one.is_callers):
                yield row
                row = []
            row.append(one)
        yield row


def _found(kind: Secret, said: Iterable[_Said], is_a_guess: bool) -> Found:
    numbers = list(said)
    pieces = [Piece(one.text, one.number.start, one.number.end, one.number.digits) for one in numbers]
    return Found(kind, "".join(one.number.digits for one in numbers), pieces, is_a_guess)

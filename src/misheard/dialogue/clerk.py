"""One caller's speech, read for each type that is asked for, once."""

from collections import defaultdict
from collections.abc import Hashable
from typing import Any

from misheard.dialogue.following import values_held
from misheard.dialogue.links import LONGEST_LINK
from misheard.dialogue.passages import candidates_in, passage_for
from misheard.dialogue.prompts import read_prompt
from misheard.dialogue.replies import Answer, answer_to
from misheard.dialogue.threads import Thread
from misheard.dialogue.turns import speech_of
from misheard.language import Locale, get_locale
from misheard.records import Conversation
from misheard.text.speech import Speech
from misheard.text.tokens import COMMON, CORRECTION, PLAIN, PUNCTUATION, SPELLING, Tokens, any_with
from misheard.text.word_kinds import known_words, number_company
from misheard.values.candidates import Candidate, Fits, Passage, Value
from misheard.values.registry import slot_type
from misheard.values.types.base import SlotType

MARGIN = 7  # common words; any other counts double
WIDEST_MARGIN = 30  # tokens, after which any ordinary word will do; at twice that, any token


class Clerk:
    def __init__(self, speech: Speech) -> None:
        self.speech = speech
        self._passages: dict[Hashable, Passage] = {}
        self._readings: dict[Hashable, list[Candidate[Any]]] = {}
        self._answers: dict[Hashable, Answer] = {}
        self._by_turn: dict[Hashable, dict[int, list[Candidate[Any]]]] = {}

    def passage(self, kind: SlotType[Any], fits: Fits | None = None) -> Passage:
        passage = self._passages.get((kind, fits))
        if passage is None:
            passage = self._passages[kind, fits] = passage_for(kind, self.speech, fits)
        return passage

    def values(self, kind: SlotType[Value], fits: Fits | None = None) -> list[Candidate[Value]]:
        """All that are held at the end."""
        return self._read(kind, fits, 0, len(self.speech))

    def values_at(self, kind: SlotType[Value], fits: Fits | None, place: range) -> list[Candidate[Value]]:
        """Those of which something was said at a place. A single long turn is read only around it."""
        speech = self.speech
        if len(speech.turns) > 1:
            by_turn = self._by_turn.get((kind, fits)) or self._index(kind, fits)
            turns = range(speech.turn_of(place.start), speech.turn_of(place.stop) + 1)
            near = list({id(value): value for turn in turns for value in by_turn.get(turn, ())}.values())
        else:
            tokens, size = speech.tokens, len(speech)
            before = tokens[max(place.start - 2 * WIDEST_MARGIN, 0) : place.start][::-1]
            after = tokens[place.stop : min(place.stop + 2 * WIDEST_MARGIN, size)]
            start, stop = (
                place.start - _margin(kind, before, speech.locale),
                place.stop + _margin(kind, after, speech.locale),
            )
            near = self._read(kind, fits, start, stop)
        return [value for value in near if saying_at(value, place)]

    def threads(self, kind: SlotType[Value], fits: Fits | None = None) -> list[Thread[Value]]:
        return list(map(Thread, self.values(kind, fits)))

    def answer(self, kind: SlotType[Any], value: Hashable, turn: int) -> Answer:
        """What a turn says to a value that the agent put forward, though the caller may never have given it."""
        if (key := (kind, value, turn)) not in self._answers:
            passage, span = self.passage(kind), self.speech.turn_span(turn)
            self._answers[key] = answer_to(kind, value, passage, span, candidates_in(kind, self.speech, passage, span))
        return self._answers[key]

    def may_mend(self, turn: int) -> bool:
        """Whether the agent asked again, the backend refused a value, or the caller has a word of correction."""
        speech, start = self.speech, self.speech.turns[turn]
        is_reopened = bool(start.prompt and read_prompt(start.prompt, speech.locale).reopens)
        return is_reopened or bool(start.refused) or any_with(speech.tokens, speech.turn_span(turn), CORRECTION)

    def _read(self, kind: SlotType[Any], fits: Fits | None, start: int, stop: int) -> list[Candidate[Any]]:
        key = kind, fits, start, stop
        values = self._readings.get(key)
        if values is None:
            values = self._readings[key] = values_held(kind, self.speech, self.passage(kind, fits), range(start, stop))
        return values

    def _index(self, kind: SlotType[Any], fits: Fits | None) -> dict[int, list[Candidate[Any]]]:
        by_turn = self._by_turn[kind, fits] = defaultdict(list)
        for value in self.values(kind, fits):
            for saying in value.sayings():
                for turn in range(self.speech.turn_of(saying.start), self.speech.turn_of(saying.stop - 1) + 1):
                    by_turn[turn].append(value)
        return by_turn


def follow(conversation: Conversation, type: str, locale: str = "en-US") -> list[Thread[Any]]:  # noqa: A002
    """All that the caller said of each value of a type, in the order in which they were first given."""
    return Clerk(speech_of(conversation, get_locale(locale))).threads(slot_type(type))


def saying_at(value: Candidate[Any], place: range) -> range | None:
    """The last of a value's sayings that touches a place."""
    for saying in reversed(value.sayings()):
        if saying.start < place.stop and saying.stop > place.start:
            return saying
    return None


def _is_a_wall(outwards: Tokens, at: int, locale: Locale) -> bool:
    """A word that no table knows is no part of a number or a date, and only a correction reaches across it."""
    word = outwards[at]
    is_unknown = word.key not in known_words(locale) and word.key not in number_company(locale)
    return (
        is_unknown
        and not word.glued
        and word.text.islower()
        and not any_with(outwards, range(at + LONGEST_LINK), CORRECTION)
    )


def _margin(kind: SlotType[Any], outwards: Tokens, locale: Locale) -> int:
    """How far to walk from a place to be past enough ordinary words that no value, nor its correction, reaches back."""
    quiet = 0
    for walked, token in enumerate(outwards if len(outwards) > MARGIN else ()):
        if token.roles & (PLAIN | SPELLING | CORRECTION) == PLAIN:
            if not (token.roles & COMMON or kind.strays) and _is_a_wall(outwards, walked, locale):
                return walked
            quiet += 1 if token.roles & COMMON else 2
            if quiet >= MARGIN or walked > WIDEST_MARGIN:
                return walked + 1
        elif not token.roles & PUNCTUATION:
            quiet = 0
    return len(outwards)

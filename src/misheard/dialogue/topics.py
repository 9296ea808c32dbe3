"""What a value is about, going by the agent's question and the caller's words before it."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from misheard.dialogue.prompts import DICTATED, read_prompt
from misheard.language import Locale
from misheard.language.tables import fold
from misheard.text.speech import Speech
from misheard.text.tokens import (
    CALENDAR,
    COMMA,
    CORRECTION,
    EDGE,
    END,
    NUMBER,
    RELATIVE,
    STOP,
    WORD,
    Tokens,
    phrases_in,
)
from misheard.text.word_kinds import harmless_words
from misheard.values.candidates import CLEAR, Candidate
from misheard.values.types.base import SlotType

LONGEST_LEAD = 7  # tokens before a value
STEM = 4  # letters in which a word and a part of a slot's name must agree
_ENDS_A_LEAD = END | STOP | COMMA | NUMBER | CALENDAR | RELATIVE  # words before another value lead to that one
NAME_PART = re.compile(r"[A-Z]?[^\W\d_A-Z]+|[A-Z]+(?![a-z])")


class Topic(NamedTuple):
    fit: int  # 1 if a value of this type was asked for or announced, -1 if one of another, else 0
    stems: frozenset[str]  # of the words that say what it is
    is_bare: bool  # it is plainly a value, and no word of any meaning leads to it
    announced: int  # as `fit`, by the caller's own words alone
    types: list[str]  # those that were asked for or announced

    def names(self, slot_name: str) -> int:
        """How many parts of a slot's name its words have."""
        return len(self.stems & stems_of(slot_name))


@lru_cache(maxsize=4096)
def stems_of(slot_name: str) -> frozenset[str]:
    return frozenset(fold(part)[:STEM] for part in NAME_PART.findall(slot_name))


def topic_of(kind: SlotType[Any], value: Candidate[Any], speech: Speech) -> Topic:
    """The caller's own words outweigh the question: "and my zip is" answers none."""
    tokens, locale = speech.tokens, speech.locale
    start = end = value.sayings()[0].start
    while end - start < LONGEST_LEAD and not tokens[start - 1].roles & (END | STOP | NUMBER):
        if tokens[start - 1].roles & COMMA and any(token.roles & WORD for token in tokens[start:end]):
            break
        start -= 1
    words = [token.key for token in tokens[start:end] if token.roles & WORD]
    is_bare = harmless_words(locale).issuperset(words) and (kind.family == "quantity" or value.strength >= CLEAR)
    types = " ".join(phrases_in(tokens, range(start, end), locale.questions.topics)[-1:]).split()
    announced, turn = _fit(kind, types), speech.turn_of(end)
    is_an_aside = not is_bare and bool(speech.turns) and speech.turns[turn].prompt == "" and kind.family == "quantity"
    while (
        turn > 0
        and not is_an_aside
        and (said := speech.turns[turn].prompt) is not None
        and read_prompt(said, locale).is_backchannel
    ):
        turn -= 1
    if speech.turns and (said := speech.turns[turn].prompt) and not (types and kind.name not in types):
        prompt = read_prompt(said, locale)
        is_named = kind.name in DICTATED and not locale.wording.announcers.isdisjoint(words)  # "the code is"
        asked = () if is_named and DICTATED.isdisjoint(prompt.topics) else prompt.topics
        words, types = words + prompt.words, types or [*asked, *prompt.requests & {"closing"}]
    return Topic(_fit(kind, types), frozenset(word[:STEM] for word in words), is_bare, announced, types)


def _fit(kind: SlotType[Any], types: list[str]) -> int:
    return 0 if not types else 1 if kind.name in types else -1


def cues_around(tokens: Tokens, value: range, locale: Locale) -> frozenset[str]:
    """What tells two values of one type apart: the "check out" before a date, or the "rooms" after a count."""
    start = value.start
    while value.start - start < LONGEST_LEAD and not tokens[start - 1].roles & _ENDS_A_LEAD:
        start -= 1
    return _cues_in([*tokens[start : value.start], EDGE, tokens[value.stop]], locale)


def cues_of(value: Candidate[Any], speech: Speech) -> frozenset[str]:
    """Those of a value's first saying, and of the question that it answered."""
    first = value.sayings()[0]
    said = speech.turns[speech.turn_of(first.start)].prompt if speech.turns else None
    own = cues_around(speech.tokens, first, speech.locale)
    if not said:
        return own
    prompt = read_prompt(said, speech.locale)
    return own | _cues_in(prompt.tokens[prompt.question.start : prompt.question.stop], speech.locale)


def _cues_in(tokens: Tokens, locale: Locale) -> frozenset[str]:
    """The stems of the words that mean something, and of a small word straight after one."""
    harmless, determiners = harmless_words(locale), locale.wording.determiners
    telling = [token.roles & (WORD | CORRECTION) == WORD and token.key not in harmless for token in tokens]
    return frozenset(
        token.key[:STEM]
        for token, tells, follows in zip(tokens, telling, [False, *telling], strict=False)
        if tells or (follows and token.roles & WORD and token.key not in determiners)
    )

"""What a value is about, going by the agent's question and the caller's words before it."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from misheard.dialogue.prompts import read_prompt
from misheard.language.tables import fold
from misheard.text.speech import Speech
from misheard.text.tokens import COMMA, END, NUMBER, STOP, WORD, phrases_in
from misheard.text.word_kinds import harmless_words
from misheard.values.candidates import CLEAR, Candidate
from misheard.values.types.base import SlotType

LONGEST_LEAD = 7  # tokens before a value
STEM = 4  # letters in which a word and a part of a slot's name must agree
_NAME_PART = re.compile(r"[A-Z]?[^\W\d_A-Z]+|[A-Z]+(?![a-z])")


class Topic(NamedTuple):
    fit: int  # 1 if a value of this type was asked for or announced, -1 if one of another, else 0
    stems: frozenset[str]  # of the words that say what it is
    is_bare: bool  # it is plainly a value, and no word of any meaning leads to it

    def names(self, slot_name: str) -> int:
        """How many parts of a slot's name its words have."""
        return len(self.stems & stems_of(slot_name))


@lru_cache(maxsize=4096)
def stems_of(slot_name: str) -> frozenset[str]:
    return frozenset(fold(part)[:STEM] for part in _NAME_PART.findall(slot_name))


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
    turn = speech.turn_of(end)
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
        words, types = words + prompt.words, types or [*prompt.topics, *prompt.requests & {"closing"}]
    fit = 0 if not types else 1 if kind.name in types else -1
    return Topic(fit, frozenset(word[:STEM] for word in words), is_bare)

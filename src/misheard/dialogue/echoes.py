"""How the agent said a caller's value back: wholly or in part, rightly or not, and whether it asked about it."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Any

from msgspec import Struct

from misheard.dialogue.prompts import Prompt
from misheard.dialogue.topics import cues_around
from misheard.text.tokens import CALENDAR, COMMON, EDGE, EDGES, NUMBER, SPELLING, WORD
from misheard.text.word_kinds import harmless_words
from misheard.values.candidates import CLEAR, WEAK, Candidate, Passage
from misheard.values.spelling.words import letters_of
from misheard.values.stance import counts_something
from misheard.values.types.base import ALIKE, SAME, SlotType

SHORT_CHECK = 6  # tokens of a question that can only be about the value: "Ending in D?"
LONGEST_TAG = 2  # words after a value that only say what it counts: "80 pallets?"


class Echo(Struct, frozen=True):
    value: Hashable  # as the agent said it
    likeness: float = 100
    is_exact: bool = True  # the agent has what the clerk holds
    is_checked: bool = True  # nothing else is asked, so the caller's reply is about it
    is_alone: bool = True  # nor is another value read back, so a bare "no" is about it
    cues: frozenset[str] = frozenset()  # the words that say what it is: "checking out"


@lru_cache(maxsize=4096)
def values_in(kind: SlotType[Any], prompt: Prompt) -> list[Candidate[Any]]:
    """The values of a type that the agent named. None runs on over a semicolon, which parts those of a read-back."""
    passage = Passage([EDGE if token.key == ";" else token for token in prompt.tokens], prompt.locale)
    return [named for named in kind.scan(passage, range(len(passage))) if letters_of(str(named.value))]


def echo_of(kind: SlotType[Any], value: Hashable, prompt: Prompt, is_recent: bool = True) -> Echo | None:
    """How the agent said a value back, if it did. It `is_recent` if the caller has only just given it."""
    is_short = is_recent and len(prompt.tokens) - len(EDGES) <= SHORT_CHECK and not prompt.topics
    options = [
        (*_compared(kind, value, named, prompt, is_short), len(str(named.value)), named)
        for named in values_in(kind, prompt)
        if named.strength > WEAK
        or kind.family != "string"
        or (is_short and not counts_something(prompt.tokens, named.end))  # "That's 50 dollars" is no part of a phone
    ]
    if not options:
        return None
    is_exact, likeness, _, named = max(options, key=lambda option: option[:3])
    if not is_exact and likeness < _least_likeness(kind, named, prompt, is_recent):
        return None
    return as_echo(named, prompt, likeness, is_exact)


def as_echo(named: Candidate[Any], prompt: Prompt, likeness: float = 100, is_exact: bool = True) -> Echo:
    """Of a value that the agent named."""
    is_checked = _is_checked(named, prompt, is_like=is_exact or likeness >= SAME)
    is_alone = is_checked and _is_alone(named, prompt)
    return Echo(
        named.value, likeness, is_exact, is_checked, is_alone, cues_around(prompt.tokens, named.span, prompt.locale)
    )


def checks_any(kind: SlotType[Any], prompt: Prompt) -> bool:
    """Whether the caller's reply can be about any value of a type that the agent named."""
    return any(_is_checked(named, prompt, is_like=True) for named in values_in(kind, prompt))


def _compared(
    kind: SlotType[Any], value: Hashable, named: Candidate[Any], prompt: Prompt, is_short: bool
) -> tuple[bool, float]:
    """Whether the agent's words are right, for the value or for a part of it, and how alike the two are."""
    whole, said = letters_of(str(value)), letters_of(str(named.value))
    is_a_part = kind.family != "quantity" and (len(said) > 1 or is_short) and said in whole
    is_cut_short = kind.family == "string" and len(whole) - len(said) == 1  # a part leaves out more
    is_right = (is_a_part and not is_cut_short) or any(
        kind.says_more(value, reading, prompt.locale) or kind.bears_out(value, reading, prompt.locale)
        for reading in (named.value, *named.rivals)
    )
    return is_right, 100 if is_right else kind.likeness(value, named.value)


def _least_likeness(kind: SlotType[Any], named: Candidate[Any], prompt: Prompt, is_recent: bool) -> float:
    """For a wrong value to be a slip in reading back the caller's, and not another value."""
    are_any_words = kind.family == "words" and named.strength < CLEAR and "check" not in prompt.requests
    if are_any_words or not is_recent:
        return SAME
    return 0 if kind.family == "quantity" and named.strength > WEAK else ALIKE  # fifty has nothing of fifteen


def _is_checked(named: Candidate[Any], prompt: Prompt, is_like: bool) -> bool:
    """Not so in "I have 4471. And your name?", or in "4471, got it. Anything else?"."""
    is_before_the_question = named.end <= prompt.question.start
    is_plainly_checked = is_like or "check" in prompt.requests
    if "closing" in prompt.requests or (prompt.topics and (is_before_the_question or not is_plainly_checked)):
        return False
    return prompt.asks_a_check or not _asks_on(named, prompt)


def _asks_on(named: Candidate[Any], prompt: Prompt) -> bool:
    """Whether the question goes on after the value, with words of its own."""
    tokens, locale, question = prompt.tokens, prompt.locale, prompt.question
    harmless, topics = harmless_words(locale), locale.questions.topics if prompt.topics else ()
    own = sum(
        token.roles & (WORD | NUMBER | CALENDAR | SPELLING) == WORD
        and (token.key not in harmless or token.key in topics)
        for token in tokens[max(named.end, question.start) : question.stop]
    )
    is_a_bare_question = prompt.is_a_question and not prompt.topics and named.start in question
    return own > LONGEST_TAG * (is_a_bare_question and locale.wording.questions.isdisjoint(prompt.words))


def _is_alone(named: Candidate[Any], prompt: Prompt) -> bool:
    tokens = prompt.tokens
    if any(token.roles & (NUMBER | CALENDAR) for token in (*tokens[: named.start], *tokens[named.end :])):
        return False
    unknown = sum(token.roles & (WORD | COMMON) == WORD for token in tokens[prompt.question.start : named.start])
    return "check" in prompt.requests or unknown < 2

"""A caller's speech as one type's reader gets it, and that reader's candidates with what stands beside them."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from misheard.dialogue.prompts import read_prompt
from misheard.dialogue.topics import topic_of
from misheard.text.numbers import is_idiom
from misheard.text.speech import Speech
from misheard.text.tokens import CARRIED, COMMA, TURN, Token
from misheard.values.candidates import FITTING, WEAK, Candidate, Fits, Passage, Value
from misheard.values.stance import CROWDED, GAP, is_crowded, stance_of, touches_a_gap
from misheard.values.types.base import SlotType


def passage_for(kind: SlotType[Any], speech: Speech, fits: Fits | None = None) -> Passage:
    """The speech as this type's reader gets it: it reads on over each turn's end at which the caller could go on."""
    tokens = speech.tokens
    if len(speech.turns) > 1:
        tokens = tokens.copy()
        topics: frozenset[str] = frozenset()  # of the last question: "And the last name?" adds nothing to an order id
        for turn in speech.turns:
            if turn.prompt is None:
                continue
            prompt = read_prompt(turn.prompt, speech.locale)
            # "Your code and last name?" after "I fly to Denver" opens the matter, and asks for no remainder.
            may_be_given = kind.name in topics if topics else not (kind.name == "name" and prompt.asks_for_a_code)
            is_on_topic = may_be_given or kind.name not in prompt.remainders
            if turn.at and is_on_topic and prompt.invites_more(kind):
                tokens[turn.at - 1] = Token("", "", COMMA | TURN | CARRIED * turn.is_carried)
            else:
                topics = prompt.topics or topics
    return Passage(tokens, speech.locale, fits)


def candidates_in(
    kind: SlotType[Value], speech: Speech, passage: Passage, within: Iterable[int]
) -> Iterator[Candidate[Value]]:
    """The reader's candidates, with what the pattern and the words beside them say."""
    for candidate in kind.scan(passage, within):
        if (kind.has_parts and _is_a_pronoun(passage, candidate)) or _is_a_spelled_name(kind, speech, candidate):
            continue
        if passage.fits and candidate.strength < FITTING:
            fitting = [value for value in (candidate.value, *candidate.rivals) if passage.fits(str(value))]
            if fitting:
                candidate = replace(candidate, value=fitting[0], rivals=tuple(fitting[1:]), strength=FITTING)
        yield in_context(kind, speech, passage, candidate)


def _is_a_spelled_name(kind: SlotType[Any], speech: Speech, found: Candidate[Any]) -> bool:
    is_all_letters = kind.family == "string" and found.strength > WEAK and found.value.isalpha()
    return is_all_letters and topic_of(kind, found, speech).types == ["name"]


def _is_a_pronoun(passage: Passage, found: Candidate[Any]) -> bool:
    """ "The second one" is neither February first nor one o'clock."""
    tokens, last = passage.tokens, found.end - 1
    return len(found.span) < 3 and tokens[last].value == 1 and is_idiom(tokens, last, passage.locale.numerals)


def in_context(kind: SlotType[Value], speech: Speech, passage: Passage, found: Candidate[Value]) -> Candidate[Value]:
    span, doubt = found.span, found.doubt
    if speech.has_gaps and touches_a_gap(passage.tokens, span):
        doubt = GAP
    elif not doubt and is_crowded(kind, passage, span):
        doubt = CROWDED
    stance, turn = stance_of(kind, passage, span), speech.turn_of(span.start)
    return replace(found, doubt=doubt, stance=stance, turn=turn) if doubt or stance or turn else found

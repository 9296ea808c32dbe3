"""Values that the agent asked for twice or more, and that the call ended or was handed over without.

Asking twice is common and mostly ends well. So the log must also show that it did not: no usable value came, the last
one was turned down or not found, or the agent handed the call over straight after it.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from misheard.auditing.dialogue import Dialogue, Held
from misheard.auditing.given import Use
from misheard.auditing.tries import is_reading, last_said
from misheard.dialogue.echoes import values_in
from misheard.dialogue.lookups import failure_of, is_stopped
from misheard.dialogue.prompts import Prompt, read_prompt
from misheard.dialogue.threads import Thread
from misheard.records import ToolCall
from misheard.text.tokens import phrase_at
from misheard.values.candidates import CLEAR, PLAUSIBLE, WEAK
from misheard.values.registry import TYPES
from misheard.values.types.base import SlotType

LAST_WORDS = 4  # turns of the caller's, within which a call ends if it ends for want of a value
LONGEST_REQUEST = 25  # tokens of one that has no question mark, unlike "do call again"
# In the names of tools.
_HANDS_OVER = re.compile(r"escalat|hand_?(off|over)|human|operator|(transfer|forward)_?(call|to)|^transfer$")
_ENDS = re.compile(rf"{_HANDS_OVER.pattern}|end_?call|hang_?up")

Types = tuple[str, ...]  # those that would answer a question


class Abandoned(NamedTuple):
    kind: SlotType[Any]
    last_try: Held | None
    asks: tuple[int, ...]  # the lines in which the agent asked
    lines: tuple[int, ...]  # the others that bear it out


class _Words(NamedTuple):
    """All that the agent said between two turns of the caller's."""

    line: int  # the last
    prompt: Prompt


def abandoned_in(call: Dialogue, uses: list[Use]) -> Iterator[Abandoned]:
    said = list(_agents_words(call))
    for types, asks in _asks(said).items():
        if len(asks) > 1 and (found := _if_abandoned(types, asks, said, uses, call)):
            yield found


def _agents_words(call: Dialogue) -> Iterator[_Words]:
    spoken = [(line, turn) for line, turn in enumerate(call.turns) if turn.text]
    for role, run in groupby(spoken, lambda entry: entry[1].role):
        if role == "agent":
            lines, turns = zip(*run, strict=True)
            yield _Words(lines[-1], read_prompt(" ".join([turn.text for turn in turns]), call.locale))


def _asks(said: list[_Words]) -> dict[Types, list[int]]:
    """The lines of the last run of questions for each kind of value. "Once more?" is for what was asked last."""
    asks: dict[Types, list[int]] = {}
    last: dict[Types, str] = {}
    for line, prompt in said:
        is_a_request = prompt.is_a_question or ("again" in prompt.requests and len(prompt.tokens) <= LONGEST_REQUEST)
        if not is_a_request or not prompt.requests.isdisjoint(("closing", "hand over")):
            continue
        asked = _subjects(prompt) or (last if prompt.reopens else {})
        for types, word in asked.items():
            is_the_same = prompt.reopens or (last.get(types) == word and TYPES[types[0]].family != "quantity")
            asks[types] = [*(asks.get(types, ()) if is_the_same else ()), line]
        last = asked or (last if prompt.asks_a_check else {})
    return asks


def _subjects(prompt: Prompt) -> dict[Types, str]:
    """What a question asks for, each with its word: an account's number and a PIN are of one type."""
    tokens, topics = prompt.tokens, prompt.locale.questions.topics
    subjects: dict[Types, str] = {}
    for at in prompt.question if prompt.topics else ():
        types = tuple(found[1].split()) if tokens[at].key in topics and (found := phrase_at(tokens, at, topics)) else ()
        if types and types[0] in prompt.topics and not _reads_back(types, prompt):
            subjects.setdefault(types, tokens[at].key)
    return subjects


def _reads_back(types: Types, prompt: Prompt) -> bool:
    if "again" in prompt.requests or not prompt.asks_a_check:
        return False
    return any(value.strength > WEAK for name in types for value in values_in(TYPES[name], prompt))


def _if_abandoned(
    types: Types, asks: list[int], said: list[_Words], uses: list[Use], call: Dialogue
) -> Abandoned | None:
    sent = [use for use in uses if use.argument.kind.name in types and use.line > asks[0] and _is_business(use.tool)]
    later = [tool for turn in call.turns[asks[-1] + 1 :] for tool in turn.tools if _is_business(tool)]
    if not all(use.has_failed for use in sent) or not all(map(failure_of, later)) or call.hides_values(len(call.turns)):
        return None
    after = [words for words in said if words.line > asks[-1]]
    kind, last_try = _last_try(types, asks, sent, call)
    is_fresh = last_try is not None and call.lines[last_said(last_try)] > asks[-1]
    if sent:
        is_lost = bool(after or later) or not is_fresh  # a log may stop short of the next look-up
    else:
        has_gone_on = any(words.prompt.is_a_question and words.prompt.topics - set(types) for words in after)
        is_at_the_end = len(call.lines) - call.turns_before(asks[-1]) <= LAST_WORDS
        is_lost = is_at_the_end and not has_gone_on and _came_to_nothing(kind, last_try, is_fresh, after, call)
    answers = [line for line in call.lines if line > asks[-1]][:1]
    ending = (*answers, *(words.line for words in (*after[:1], *after[-1:])))
    return Abandoned(kind, last_try, tuple(asks), ending) if is_lost else None


def _is_business(tool: ToolCall) -> bool:
    return not (_ENDS.search(tool.name.lower()) or is_stopped(tool))


def _came_to_nothing(
    kind: SlotType[Any], last_try: Held | None, is_fresh: bool, after: list[_Words], call: Dialogue
) -> bool:
    """`is_fresh`: the try answers the last question."""
    if last_try and Thread(last_try).confirmed:
        return False
    if not (last_try and is_fresh) or Thread(last_try).rejected or not kind.is_possible(last_try.value, call.locale):
        return True
    line = call.lines[last_said(last_try)]
    answer = next((words.prompt for words in after if words.line > line), None)
    tool = next((tool for turn in call.turns[line:] for tool in turn.tools), None)
    return bool(
        (answer and answer.requests & {"hand over", "not found"}) or (tool and _HANDS_OVER.search(tool.name.lower()))
    )


def _last_try(types: Types, asks: list[int], sent: list[Use], call: Dialogue) -> tuple[SlotType[Any], Held | None]:
    """Of those that a tool was sent, if any was; and in the type that reads the most of it."""
    turns, tries = range(call.turns_before(asks[0]), len(call.lines)), []
    for kind in map(TYPES.__getitem__, types):
        least = CLEAR if kind.family == "words" else PLAUSIBLE
        tries += [(kind, held) for held in call.follow(kind, None, turns) if held.strength >= least]
    tries = [(kind, held) for kind, held in tries if _was_sent(kind, held, sent, call)] or tries
    ranked = max(tries, key=lambda one: (last_said(one[1]), one[1].strength, len(str(one[1].value))), default=None)
    return ranked or (TYPES[types[0]], None)


def _was_sent(kind: SlotType[Any], held: Held, sent: list[Use], call: Dialogue) -> bool:
    arguments = [use.argument for use in sent if use.argument.kind is kind]
    return any(is_reading(argument, state, call) for argument in arguments for state in held.history())

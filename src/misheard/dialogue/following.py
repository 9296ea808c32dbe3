"""Follow a caller's values of one type through a call.

A clerk holds a few values, and hears one candidate after another. For each, this finds the held value that it may bear
on, and asks the discourse rules; if none applies, the candidate is a value of its own. The reference and the transcript
are followed alike, and no label is known.
"""

from bisect import bisect_left
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from misheard.dialogue.prompts import ALIKE, Asked, Echo, Prompt, echo_of, read_prompt, values_in
from misheard.dialogue.rules import Reply, apply_rules, likeness_of
from misheard.text.numbers import is_idiom
from misheard.text.speech import Speech, TurnStart
from misheard.text.tokens import (
    ANSWER,
    CARRIED,
    COMMA,
    END,
    TURN,
    Token,
)
from misheard.values.candidates import FITTING, Candidate, Fits, Passage, Value, rank
from misheard.values.stance import (
    CROWDED,
    GAP,
    is_crowded,
    stance_of,
    touches_a_gap,
)
from misheard.values.types.base import SlotType
from misheard.values.types.yesno import answer_at

MOST_HELD = 8  # values back that a reply can be about
EXACT_ECHO = Echo(100, is_exact=True, is_checked=True, is_alone=True)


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
            is_on_topic = not topics or kind.name in topics or kind.name not in prompt.remainders
            if turn.at and is_on_topic and prompt.invites_more(kind):
                tokens[turn.at - 1] = Token("", "", COMMA | TURN | CARRIED * turn.is_carried)
            else:
                topics = prompt.topics or topics
    return Passage(tokens, speech.locale, fits)


def follow(
    kind: SlotType[Value],
    speech: Speech,
    passage: Passage,
    within: Sequence[int],
    read_back: Candidate[Value] | None = None,
) -> list[Candidate[Value]]:
    """The values that a clerk holds at the end, in the order in which they were first given.

    Turns that have no token `within` are passed over. `read_back` is the value of the turn before `within`,
    where the agent is known to have read just that back.
    """
    waiting = deque(_candidates(kind, speech, passage, within))
    held = [read_back] if read_back else []
    if not (waiting or held):
        return held
    for start, stop, said in _exchanges(speech, passage) if speech.turns else [(0, len(passage), None)]:
        if not read_back and start > within[-1]:
            break
        if not read_back and bisect_left(within, start) == bisect_left(within, stop):
            continue
        prompt = None if said is None else read_prompt(said, speech.locale)
        is_quiet = not waiting or waiting[0].start >= stop
        may_bear = held and not read_back and _may_bear(kind, passage, range(start, stop), prompt, held, is_quiet)
        if is_quiet and not (may_bear or read_back):
            continue
        subject = _subject(kind, speech, passage, held, waiting, start, prompt) if may_bear else None
        if read_back and within and start >= within[0]:
            subject = 0, Reply(start, speech.turn_of(start), "read back", EXACT_ECHO, answer_at(passage, start), True)
        at, latest = start, None  # `latest` is the value that this turn spoke of last
        while True:
            later = waiting[0] if waiting and waiting[0].start < stop else None
            beyond = waiting[1] if later and len(waiting) > 1 and waiting[1].start < stop else None
            tries: list[tuple[int, Reply | None]] = [] if latest is None else [(latest, None)]
            for n, reply in [*tries, subject] if subject else tries:
                lead = range(reply.start if reply else at, later.start if later else stop)
                if step := apply_rules(kind, passage, held[n], later, beyond, lead, reply, at):
                    held[n] = replace(step, earlier=held[n], turn=max(step.turn, speech.turn_of(step.start)))
                    if step.end > at:
                        at, latest = step.end, n
                    while waiting and waiting[0].start < at:
                        waiting.popleft()
                    break
            else:
                if later is None:
                    break
                held.append(waiting.popleft())
                at, latest = later.end, len(held) - 1
    return held


def _candidates(
    kind: SlotType[Value], speech: Speech, passage: Passage, within: Iterable[int]
) -> Iterator[Candidate[Value]]:
    """The reader's candidates, with what the pattern and the words beside them say."""
    for candidate in kind.scan(passage, within):
        if kind.has_parts and _is_a_pronoun(passage, candidate):
            continue
        if passage.fits and candidate.strength < FITTING:
            fitting = [value for value in (candidate.value, *candidate.rivals) if passage.fits(str(value))]
            if fitting:
                candidate = replace(candidate, value=fitting[0], rivals=tuple(fitting[1:]), strength=FITTING)
        yield in_context(kind, speech, passage, candidate)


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


def _exchanges(speech: Speech, passage: Passage) -> Iterator[tuple[int, int, str | None]]:
    """The stretches in which the caller has the floor, each with the prompt that opened it."""
    starts = [turn for turn in speech.turns if passage.tokens[turn.at - 1].roles & END]
    for turn, following in pairwise([*starts, TurnStart(len(passage) + 1)]):
        yield turn.at, following.at - 1, turn.prompt


def _may_bear(
    kind: SlotType[Value],
    passage: Passage,
    reply: range,
    prompt: Prompt | None,
    held: list[Candidate[Value]],
    is_quiet: bool,
) -> bool:
    """Whether a reply can be about an earlier value at all. Most only answer the next question, and are not weighed.

    `is_quiet`: it holds no candidate.
    """
    wording = passage.locale.wording
    keys = {token.key for token in passage.tokens[reply.start : reply.stop]}
    if keys & wording.corrections or keys & wording.exceptions:
        return True
    if prompt is None:
        return False
    if "again" in prompt.requests or "not found" in prompt.requests:
        return True
    asks_for_another = prompt.topics and kind.name not in prompt.topics and not prompt.asks_a_check
    if is_quiet and asks_for_another and not passage.tokens[reply.start].roles & ANSWER:
        return False
    echoes = (echo_of(kind, value, prompt, True) for value in held[-MOST_HELD:]) if values_in(kind, prompt) else ()
    return any(echo and echo.is_checked for echo in echoes)


def _subject(
    kind: SlotType[Value],
    speech: Speech,
    passage: Passage,
    held: list[Candidate[Value]],
    waiting: deque[Candidate[Value]],
    start: int,
    prompt: Prompt | None,
) -> tuple[int, Reply]:
    """The value that a reply may be about: one that was read back, else the one most like it, else the latest."""
    turn = speech.turn_of(start)
    last_turn = speech.turn_of(_start_of_exchange(speech, passage, turn - 1))
    options = []
    for n in range(max(len(held) - MOST_HELD, 0), len(held)):
        is_recent = held[n].turn >= last_turn
        echo = echo_of(kind, held[n], prompt, is_recent) if prompt else None
        likeness = likeness_of(held[n], waiting[0]) if waiting and kind.family != "quantity" else 0
        is_alike = likeness >= ALIKE
        order = echo is not None, is_alike and likeness, echo and echo.likeness, held[n].turn, rank(held[n]), n
        options.append((order, n, echo, is_recent))
    _, n, echo, is_recent = max(options, key=lambda option: option[0])
    asked: Asked = "other"
    if prompt is None:
        asked = "unknown"
    elif echo and echo.is_checked:
        asked = "read back"
    elif ("not found" in prompt.requests and is_recent and waiting and likeness_of(held[n], waiting[0]) >= ALIKE) or (
        "again" in prompt.requests and _is_asked_again(kind, speech, held[n], prompt, is_recent)
    ):
        asked = "again"
    elif echo:
        asked = "mentioned"
    return n, Reply(start, turn, asked, echo, answer_at(passage, start), bool(prompt and kind.name in prompt.topics))


def _start_of_exchange(speech: Speech, passage: Passage, turn: int) -> int:
    while not passage.tokens[speech.turns[turn].at - 1].roles & END:
        turn -= 1
    return speech.turns[turn].at


def _is_asked_again(kind: SlotType[Any], speech: Speech, held: Candidate[Any], prompt: Prompt, is_recent: bool) -> bool:
    """A request that names no topic is for the last answer; one that does, for the answer on that topic."""
    if not prompt.topics:
        return is_recent
    first = speech.turns[[*held.history()][-1].turn].prompt
    topics = read_prompt(first, speech.locale).topics if first else None
    return bool(topics & prompt.topics) if topics else kind.name in prompt.topics | prompt.remainders

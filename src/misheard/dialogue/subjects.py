"""Which of the values that are held a reply is about."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from typing import Any

from misheard.dialogue.echoes import Echo, checks_any, echo_of, values_in
from misheard.dialogue.links import Asked, Reply
from misheard.dialogue.prompts import Prompt, read_prompt
from misheard.dialogue.replies import Answer, answer_to, disowns
from misheard.dialogue.threads import Thread
from misheard.dialogue.topics import cues_around, cues_of, topic_of
from misheard.errors import InputError
from misheard.language import Locale
from misheard.text.speech import Speech, TurnStart
from misheard.text.tokens import END, NUMBER
from misheard.values.candidates import WEAK, Candidate, Passage, rank
from misheard.values.stance import CROWDED
from misheard.values.types.base import ALIKE, SlotType

MOST_HELD = 8  # values back that a reply can be about
FURTHEST = 48  # and the most that are looked through for them, where words that may be no value stand between
LONGEST_ARGUMENT = 80  # characters


def replies_to(
    kind: SlotType[Any],
    speech: Speech,
    passage: Passage,
    held: Sequence[Candidate[Any]],
    span: range,
    start: TurnStart,
    said: list[Candidate[Any]],
    refused: Collection[int],
) -> dict[int, Reply]:
    """By their places in `held`. Most turns only answer the next question, and bear on none."""
    wording = passage.locale.wording
    prompt = None if start.prompt is None else read_prompt(start.prompt, passage.locale)
    keys = {token.key for token in passage.tokens[span.start : span.stop]}
    is_signalled = not all(map(keys.isdisjoint, (wording.corrections, wording.exceptions, wording.changes)))
    is_reopened = prompt is not None and prompt.reopens
    may_bear = is_signalled or is_reopened or any(one.strength > WEAK for one in said)
    may_echo = prompt is not None and (may_bear or _may_check(kind, prompt)) and bool(values_in(kind, prompt))
    if not (may_bear or (may_echo and prompt and checks_any(kind, prompt))):
        return {}
    turn = speech.turn_of(span.start)
    last_turn = _first_turn_of_exchange(speech, passage, turn - 1)
    in_mind = sorted({*_in_mind(held), *refused})
    echoes = _echoes(kind, held, in_mind, prompt, last_turn) if prompt and may_echo else {}
    replies = {}
    for n in in_mind:
        echo, is_recent = echoes.get(n), held[n].turn >= last_turn
        if may_bear or (echo and echo.is_checked):
            asked = _asked(kind, speech, held[n], prompt, echo, is_recent)
            answer = answer_to(kind, held[n].value, passage, span, said) if asked == "read back" else Answer("")
            if asked == "other" and is_recent and _may_be_disowned(kind, held[n], prompt, echo):
                answer = Answer("no", names_it=True) if disowns(kind, passage, span) else answer
            is_doubted = n in refused or (is_recent and (is_reopened or _is_same_question(speech, held[n], start)))
            replies[n] = Reply(span, turn, asked, prompt, echo, answer, is_recent, is_doubted)
    return replies


def _may_check(kind: SlotType[Any], prompt: Prompt) -> bool:
    return prompt.asks_a_check or not prompt.topics or kind.name in prompt.topics


def _may_be_disowned(kind: SlotType[Any], held: Candidate[Any], prompt: Prompt | None, echo: Echo | None) -> bool:
    """Not if "that number" can be one of the agent's own."""
    has_its_own = prompt is not None and not echo and any(token.roles & NUMBER for token in prompt.tokens)
    return kind.family == "string" and held.strength > WEAK and not has_its_own


def _in_mind(held: Sequence[Candidate[Any]]) -> list[int]:
    """Not the digits that were only read out of another value: the 924 of "YTM924" is no count."""
    places = [n for n in range(len(held))[-FURTHEST:] if held[n].doubt != CROWDED]
    return [*[n for n in places if held[n].strength > WEAK][-MOST_HELD:], *places[-MOST_HELD // 2 :]]


def _first_turn_of_exchange(speech: Speech, passage: Passage, turn: int) -> int:
    while not passage.tokens[speech.turns[turn].at - 1].roles & END:
        turn -= 1
    return turn


def _echoes(
    kind: SlotType[Any], held: Sequence[Candidate[Any]], in_mind: list[int], prompt: Prompt, last_turn: int
) -> dict[int, Echo]:
    """Words that are right for one value are no slip in reading back another."""
    is_the_only = sum(held[n].strength > WEAK for n in in_mind) == 1 and prompt.asks_a_check
    found = ((n, echo_of(kind, held[n].value, prompt, is_the_only or held[n].turn >= last_turn)) for n in in_mind)
    echoes = {n: echo for n, echo in found if echo}
    right = {echo.value for echo in echoes.values() if echo.is_exact}
    return {n: echo for n, echo in echoes.items() if echo.is_exact or echo.value not in right}


def _asked(
    kind: SlotType[Any], speech: Speech, held: Candidate[Any], prompt: Prompt | None, echo: Echo | None, is_recent: bool
) -> Asked:
    if prompt is None:
        return "unknown"
    if echo and echo.is_checked:
        return "read back"
    return "again" if "again" in prompt.requests and _is_asked_again(kind, speech, held, prompt, is_recent) else "other"


def _is_asked_again(kind: SlotType[Any], speech: Speech, held: Candidate[Any], prompt: Prompt, is_recent: bool) -> bool:
    """A request that names no topic is for the last answer; one that does, for the answer on that topic."""
    if not prompt.topics:
        return is_recent
    return not prompt.topics.isdisjoint(topic_of(kind, held, speech).types)


def _is_same_question(speech: Speech, held: Candidate[Any], start: TurnStart) -> bool:
    """Whether the agent asks what a value has answered, and has done nothing with it."""
    first = speech.turns[Thread(held).events[0].turn].prompt
    if start.has_acted or not (first and start.prompt):
        return False
    before, now = (read_prompt(said, speech.locale) for said in (first, start.prompt))
    return bool(now.topics) and before.words == now.words


def was_refused(
    kind: SlotType[Any], held: Sequence[Candidate[Any]], arguments: Sequence[str], locale: Locale
) -> Iterator[int]:
    """The places of the values that a failed look-up was sent, wholly or in part."""
    sent: list[Any] = []
    for argument in arguments:
        with suppress(InputError):
            sent += filter(None, [len(argument) <= LONGEST_ARGUMENT and kind.parse_stored(argument, locale)])
    return (n for n in _in_mind(held) if any(kind.says_more(one, held[n].value, locale) for one in sent))


def subject_of(
    kind: SlotType[Any],
    speech: Speech,
    held: Sequence[Candidate[Any]],
    replies: dict[int, Reply],
    later: Candidate[Any] | None,
) -> int | None:
    """The value that the caller's words name, else the one most like theirs, one that was read back, or the latest."""
    cues = cues_around(speech.tokens, later.span, speech.locale) if later else frozenset()

    def claim(n: int) -> tuple[Any, ...]:
        reply, echo = replies[n], replies[n].echo
        is_restated = later is not None and later.start in reply.answer.restated
        likeness = kind.likeness(held[n].value, later.value) if later and kind.family != "quantity" else 0
        named = len(cues & (cues_of(held[n], speech) | (echo.cues if echo else cues - cues))) if cues else 0
        return (
            is_restated,
            likeness >= ALIKE and likeness,
            named,
            bool(echo),
            echo and (echo.likeness, echo.is_exact),
            held[n].turn,
            rank(held[n]),
            n,
        )

    n = max(replies, key=claim)
    return None if names_another(kind, cues, replies[n].prompt, replies[n].echo) else n


def names_another(kind: SlotType[Any], cues: frozenset[str], prompt: Prompt | None, echo: Echo | None) -> bool:
    """As "No, 2 rooms" does, after "3 nights and 1 room?", where the `echo` is of the nights."""
    if not (cues and prompt and echo and kind.family == "quantity"):
        return False
    own = len(cues & echo.cues)
    return any(len(cues & cues_around(prompt.tokens, one.span, prompt.locale)) > own for one in values_in(kind, prompt))

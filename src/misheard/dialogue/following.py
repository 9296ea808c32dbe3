"""Follow a caller's values of one type through a call.

A clerk holds a few values, and hears one candidate after another. For each, this finds the held value that it may bear
on, and asks the rules; if none applies, the candidate is a value of its own. The reference and the transcript are
followed alike, and no label is known.
"""

from bisect import bisect_left
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import Generic

from msgspec.structs import replace

from misheard.dialogue.echoes import Echo
from misheard.dialogue.links import LONGEST_LINK, Asked, Reply
from misheard.dialogue.passages import candidates_in
from misheard.dialogue.replies import Answer, answer_to
from misheard.dialogue.rules import answered, apply_rules
from misheard.dialogue.subjects import replies_to, subject_of, was_refused
from misheard.text.speech import Speech, TurnStart
from misheard.text.tokens import CORRECTION, END, any_with
from misheard.values.candidates import CLEAR, WEAK, Candidate, Passage, Value
from misheard.values.types.base import SlotType


def values_held(
    kind: SlotType[Value], speech: Speech, passage: Passage, within: Sequence[int]
) -> list[Candidate[Value]]:
    """What a clerk holds at the end, in the order in which it was first given. Only tokens `within` are read."""
    waiting = deque(candidates_in(kind, speech, passage, within))
    if not waiting or (not speech.turns and len(waiting) == 1 and _is_left_alone(kind, passage, waiting[0])):
        return [*waiting]
    follower = _Follower(kind, speech, passage, waiting, [])
    for span, turn in _exchanges(speech, passage):
        if span.start > within[-1]:
            break
        if bisect_left(within, span.start) < bisect_left(within, span.stop):
            follower.hear(span, follower.replies_in(span, turn) if follower.held else {})
    return follower.held


def _is_left_alone(kind: SlotType[Value], passage: Passage, said: Candidate[Value]) -> bool:
    """Whether no words follow that could mend a value. Only words can be spelled without a signal."""
    after = range(said.end, min(said.end + LONGEST_LINK, len(passage)))
    return not (after if kind.family == "words" else any_with(passage.tokens, after, CORRECTION))


def values_after(
    kind: SlotType[Value], speech: Speech, passage: Passage, held: Candidate[Value], asked: Asked
) -> tuple[list[Candidate[Value]], Answer]:
    """For a live call: what a reply does to a value that the agent is known to have read back, or asked for again.

    That value comes first.
    """
    span = range(len(passage))
    said = list(candidates_in(kind, speech, passage, span))
    echo = Echo(held.value) if asked == "read back" else None
    reply = Reply(span, 0, asked, echo=echo, answer=answer_to(kind, held.value, passage, span, said))
    follower = _Follower(kind, speech, passage, deque(said), [replace(held, start=-1, end=0, turn=-1)])
    follower.hear(span, {0: reply})
    return follower.held, reply.answer


class _Follower(Generic[Value]):
    def __init__(
        self,
        kind: SlotType[Value],
        speech: Speech,
        passage: Passage,
        waiting: deque[Candidate[Value]],
        held: list[Candidate[Value]],
    ) -> None:
        self.kind, self.speech, self.passage, self.waiting, self.held = kind, speech, passage, waiting, held
        self._refused: dict[int, Value] = {}  # what the backend turned down, by the place of the value that is held

    def replies_in(self, span: range, turn: TurnStart) -> dict[int, Reply]:
        """A turn, seen from each held value that it can be about."""
        kind, held = self.kind, self.held
        if turn.refused:
            self._refused |= {n: held[n].value for n in was_refused(kind, held, turn.refused, self.passage.locale)}
        said = list(takewhile(lambda one: one.start < span.stop, self.waiting))
        refused = {n for n, value in self._refused.items() if held[n].value == value}
        return replies_to(kind, self.speech, self.passage, held, span, turn, said, refused)

    def hear(self, span: range, replies: dict[int, Reply]) -> None:
        """A no comes before the words that mend the value, and a yes holds for all of its turn."""
        self._answer(replies, "no")
        held, waiting = self.held, self.waiting
        at, latest = span.start, None  # `latest` is the value that this turn spoke of last
        while True:
            later = waiting[0] if waiting and waiting[0].start < span.stop else None
            beyond = waiting[1] if later and len(waiting) > 1 and waiting[1].start < span.stop else None
            words = range(at, later.start if later else span.stop)
            if found := self._step(latest, replies, words, later, beyond):
                latest, step = found
                held[latest], at = step, max(at, step.end)
                while waiting and waiting[0].start < at:
                    waiting.popleft()
            elif later:
                held.append(self._as_its_own(waiting.popleft(), replies))
                at, latest = later.end, len(held) - 1
            else:
                break
        self._answer(replies, "yes")

    def _step(
        self,
        latest: int | None,
        replies: dict[int, Reply],
        words: range,
        later: Candidate[Value] | None,
        beyond: Candidate[Value] | None,
    ) -> tuple[int, Candidate[Value]] | None:
        """What some words make of the value that the turn spoke of last, or else of the one that it replies about."""
        kind, speech, held = self.kind, self.speech, self.held
        tries: list[tuple[int, Reply | None]] = [] if latest is None else [(latest, None)]
        if replies and (subject := subject_of(kind, speech, held, replies, later)) is not None:
            is_a_stray = latest is not None and held[latest].strength == WEAK and not held[latest].earlier
            tries.insert(0 if is_a_stray and kind.family == "string" else 1, (subject, replies[subject]))
        for n, reply in tries:
            if step := apply_rules(kind, speech, self.passage, held[n], later, beyond, reply, words):
                return n, step
        return None

    def _as_its_own(self, said: Candidate[Value], replies: dict[int, Reply]) -> Candidate[Value]:
        """Any words may be a name, but hardly those that answer its read-back: "Pardon?"."""
        is_talk = (
            self.kind.family == "words"
            and said.strength < CLEAR
            and any(r.is_about_it and r.echo for r in replies.values())
        )
        return replace(said, strength=WEAK) if is_talk else said

    def _answer(self, replies: dict[int, Reply], says: str) -> None:
        for n, reply in replies.items():
            if reply.answer.says == says:
                self.held[n] = answered(self.held[n], reply)


def _exchanges(speech: Speech, passage: Passage) -> Iterator[tuple[range, TurnStart]]:
    """The stretches in which the caller has the floor, each with the turn that opens it."""
    starts = [turn for turn in speech.turns if passage.tokens[turn.at - 1].roles & END] or [TurnStart(0)]
    for turn, following in pairwise([*starts, TurnStart(len(passage) + 1)]):
        yield range(turn.at, following.at - 1), turn

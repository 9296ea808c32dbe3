"""What comes out: these records are the JSON of `misheard rehearse`."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from statistics import fmean, stdev
from typing import Any, Literal

from msgspec import Struct

from misheard._plumbing.wording import Interval
from misheard.analysis.resampling import Z_95, sample, share_interval
from misheard.auditing.results import Share
from misheard.formats.conversations import as_conversation
from misheard.records import Turn

FORMAT = 1

Message = dict[str, Any]  # in the shape of OpenAI's chat messages
Ending = Literal["finished", "stuck", "failed"]


class SlotOutcome(Struct, frozen=True):
    name: str
    type: str
    expected: str
    captured: str | None  # the last tool argument of its name
    misheard: bool  # its first saying reached the agent as something else
    right: bool
    read_back: bool
    turns: int  # the caller's, spent on giving, mending and confirming it
    given_at: int | None  # the place among the messages of its first saying


class Call(Struct, frozen=True):
    id: str
    ended: Ending
    fault: str | None  # of a stuck call, the agent's line; of a failed one, the error
    messages: list[Message]  # the caller's have `said` too, where other words reached the agent
    slots: list[SlotOutcome]

    @property
    def turns(self) -> int:
        return sum(message["role"] == "user" for message in self.messages)

    def is_wrong(self, slot: SlotOutcome) -> bool:
        """A call that did not finish has no last word on a value."""
        return self.ended == "finished" and slot.captured is not None and not slot.right


class Mean(Struct, frozen=True):
    mean: float
    interval: Interval | None


class SlotFigures(Struct, frozen=True):
    """Those of the slots of one name, or of all."""

    name: str
    values: int
    right: Share
    wrong: int
    unfinished: int  # never sent, or the call was stuck or failed
    misheard: int
    caught: Share  # of the misheard: right in the end
    never_read_back: Share
    turns: Mean  # for a value


class RehearsalResult(Struct, frozen=True):
    """The document that `misheard rehearse --json` writes."""

    format: int
    agent: str
    conditions: dict[str, str]
    total: SlotFigures
    slots: list[SlotFigures]
    turns: Mean  # the caller's, in a call
    notes: list[str]
    calls: list[Call]


def turns_of(messages: Sequence[Message]) -> Sequence[Turn]:
    """The agent's messages alone are no conversation to the reader of logs, so a turn of the caller's is put first."""
    conversation = as_conversation([{"role": "user", "content": "…"}, *messages])
    return conversation.turns[1:] if conversation else ()


def figures_by_slot(calls: Sequence[Call]) -> list[SlotFigures]:
    """The worst first."""
    by_name = defaultdict(list)
    for call in calls:
        for slot in call.slots:
            by_name[slot.name].append(Call(call.id, call.ended, None, [], [slot]))
    return sorted((figures_of(name, own) for name, own in by_name.items()), key=lambda one: one.right.rate or 0)


def figures_of(name: str, calls: Sequence[Call]) -> SlotFigures:
    every = [call.slots for call in calls]
    misheard = [[slot for slot in slots if slot.misheard] for slots in every]
    values, right = sum(map(len, every)), _share(every, lambda slot: slot.right)
    wrong = sum(call.is_wrong(slot) for call in calls for slot in call.slots)
    return SlotFigures(
        name,
        values,
        right,
        wrong,
        values - right.count - wrong,
        sum(map(len, misheard)),
        _share(misheard, lambda slot: slot.right),
        _share(every, lambda slot: not slot.read_back),
        mean_of([fmean(slot.turns for slot in slots) for slots in every]),
    )


def _share(calls: list[list[SlotOutcome]], counts: Callable[[SlotOutcome], bool]) -> Share:
    pairs = [(sum(map(counts, slots)), len(slots)) for slots in calls if slots]
    share = sample(pairs)
    return Share(sum(count for count, _ in pairs), share.rate, share_interval(share)) if share else Share(0, None, None)


def mean_of(per_call: Sequence[float]) -> Mean:
    mean = fmean(per_call)
    if len(per_call) < 2:
        return Mean(mean, None)
    margin = Z_95 * stdev(per_call) / len(per_call) ** 0.5
    return Mean(mean, (max(mean - margin, 0), mean + margin))

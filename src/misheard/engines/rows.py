"""From the engine's replies for a recording's clips to the row that is written."""

from typing import Any, TypeVar

import msgspec
from msgspec import Struct, structs

from misheard.audio.endpointing import LONGEST_HOLD, Activity, TurnTimes
from misheard.engines.keys import hide_keys
from misheard.engines.setup import Setup
from misheard.engines.worker import Outcome
from misheard.records import Transcript, Turn, Word
from misheard.text.alternatives import alternatives_to

WordOrTurn = TypeVar("WordOrTurn", Word, Turn)


class Timings(Struct, frozen=True):
    """Seconds, but for the count."""

    audio: float
    engine: float
    attempts: int


class TranscriptRow(Transcript, gc=True):
    """A transcript with its evidence."""

    reply: Any = None  # the engine's own; a list of them when our endpointer ended the turn more than once
    settings: dict[str, Any] | None = None
    timings: Timings | None = None


class Plan(Struct, frozen=True):
    """How one recording goes to the engine: its clips, each with its digest in the store."""

    id: str
    rate: int
    activity: Activity
    clips: list[tuple[str, TurnTimes]]
    start: float  # seconds into the audio file
    held: frozenset[float] = frozenset()  # the ends of speech at which a value was unfinished


def unread_row(recording_id: str, error: str) -> TranscriptRow:
    """For a recording whose audio cannot be read."""
    return TranscriptRow(recording_id, error=error, timings=Timings(0.0, 0.0, 0))


def build_row(plan: Plan, outcomes: list[Outcome], setup: Setup) -> TranscriptRow:
    turns = [turn for _, turn in plan.clips]
    parts = [outcome.reply.transcript for outcome in outcomes]
    replies = [outcome.reply.raw for outcome in outcomes]
    chosen = structs.asdict(setup) | {"engine": str(setup.engine), "keyterms": len(setup.keyterms)}
    row = TranscriptRow(
        plan.id,
        conditions={name: hide_keys(answer) for name, answer in setup.conditions(plan.rate).items()},
        reply=replies[0] if len(replies) == 1 else replies or None,
        settings=msgspec.to_builtins(chosen) | {"sent": outcomes[0].reply.settings if outcomes else {}},
        timings=Timings(
            round(plan.activity.seconds, 3),
            round(sum(outcome.seconds for outcome in outcomes), 3),
            sum(outcome.attempts for outcome in outcomes),
        ),
    )
    # A transcript that lacks a turn would blame the recognizer for words that it never got.
    row.error = next((part.error for part in parts if part.error), None)
    if row.error:
        return row
    texts = [text for part in parts for text in part.turns or [part.text] if text]
    row.text = " ".join(part.text for part in parts if part.text)
    row.turns = texts if len(texts) > 1 else None
    starts = [plan.start + turn.start for turn in turns]
    row.words = _in_file_time([part.words for part in parts], starts)
    row.alternatives = alternatives_to([(part.text, part.alternatives or ()) for part in parts])
    row.raw_text = " ".join(part.raw_text for part in parts if part.raw_text) or None
    row.raw_words = _in_file_time([part.raw_words for part in parts], starts)
    if len(parts) == 1 and (call := parts[0].conversation):  # those of several clips make no one call
        row.conversation = structs.replace(call, turns=tuple(_later(turn, starts[0]) for turn in call.turns))
    row.captured = _captured(parts)
    row.silences = [(round(plan.start + start, 3), round(plan.start + end, 3)) for start, end in plan.activity.silences]
    row.latency = _latency(turns, outcomes, setup, plan.held) if plan.activity.speech else None
    return row


def _in_file_time(clips: list[list[Word] | None], starts: list[float]) -> list[Word] | None:
    return [_later(word, start) for words, start in zip(clips, starts, strict=True) for word in words or ()] or None


def _later(timed: WordOrTurn, seconds: float) -> WordOrTurn:
    start, end = (None if time is None else round(time + seconds, 3) for time in (timed.start, timed.end))
    return structs.replace(timed, start=start, end=end)


def _captured(parts: list[Transcript]) -> dict[str, str | None] | None:
    """The first value for each slot, since the agent has acted on it by the next turn."""
    captured: dict[str, str | None] = {}
    for part in parts:
        captured |= {name: value for name, value in (part.captured or {}).items() if captured.get(name) is None}
    return captured if any(part.captured is not None for part in parts) else None


def _latency(turns: list[TurnTimes], outcomes: list[Outcome], setup: Setup, held: frozenset[float]) -> float | None:
    """From the end of speech to the final transcript."""
    if setup.live:
        final_at = outcomes[0].final_at
    elif setup.simulated_endpointing:
        # On the call's clock: a turn goes to the engine once it has ended and the engine is free.
        final_at = 0.0
        for turn, outcome in zip(turns, outcomes, strict=True):
            final_at = max(final_at, turn.speech_end + setup.simulated_endpointing / 1000) + outcome.seconds
            if turn.speech_end in held:
                final_at = max(final_at, turn.speech_end + LONGEST_HOLD)
    else:
        return None
    return None if final_at is None else round(max(0.0, final_at - turns[-1].speech_end), 3)

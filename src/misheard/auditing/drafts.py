"""Troubled calls as rows of a draft test set.

A recognizer is tested on the caller's first try, so where a log has audio and times, a row is that turn alone.
Otherwise it is the whole call. Either way its reference is only what the recognizer wrote, and is marked as a draft.
"""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from misheard.analysis.gate_rules import TO_LABEL
from misheard.auditing.dialogue import Dialogue
from misheard.auditing.fields import Argument, is_label
from misheard.auditing.results import Call
from misheard.auditing.tracing import Trace
from misheard.auditing.tries import first_of
from misheard.formats.dialogue import as_lines
from misheard.formats.jsonl import encode_lines
from misheard.records import Conversation, Slot

MARGIN = 0.25  # seconds on either side of a turn, since platforms' times clip its edges


class Draft(Struct, frozen=True, gc=False, omit_defaults=True):
    """A row of a test set. Its `hypothesis` and `captured` are what production heard and sent, on which it fails."""

    id: str
    call: str
    locale: str
    draft: bool
    reference: str
    hypothesis: str
    slots: tuple[Slot, ...] = ()
    captured: dict[str, str] | None = None
    called_at: str | None = None
    audio: str | None = None
    channel: int | None = None
    start: float | None = None
    end: float | None = None
    tags: dict[str, str] | None = None
    conversation: Conversation | None = None  # what the lines cannot hold: times, tool calls and text messages


def drafts_of(result: Call, conversation: Conversation, traces: Sequence[Trace], call: Dialogue) -> tuple[Draft, ...]:
    def row(name: str, lines: range, held: Iterable[Trace]) -> Draft:
        part = Conversation(call.turns[lines.start : lines.stop])
        text, is_whole = as_lines(part), len(lines) == len(call.turns)
        slots, captured, unlabelled = _values(held, call)
        channel = conversation.caller_channel if result.audio else None
        tags = {name: tag for name, tag in (conversation.tags or {}).items() if name not in ("locale", TO_LABEL)}
        tags |= {TO_LABEL: ", ".join(unlabelled)} if unlabelled else {}
        return Draft(
            name,
            result.id,
            call.locale.tag,
            True,
            text,
            text,
            slots,
            captured or None,
            conversation.called_at,
            result.audio,
            channel,
            tags=tags or None,
            conversation=part if is_whole else None,
        )

    stretches: dict[range, list[Trace]] = {}
    unplaced = []
    for trace in traces:
        if result.audio and (lines := _first_try(trace, call)):
            stretches.setdefault(lines, []).append(trace)
        else:
            unplaced.append(trace)
    rows = []
    for lines, held in sorted(stretches.items(), key=lambda entry: entry[0].start):
        if any(trace.findings for trace in held):
            is_asked = lines.start > 0 and call.turns[lines.start - 1].role == "agent"
            turn = row(
                f"{result.id}-t{lines.start + 1}-{lines.stop}".removesuffix(f"-{lines.start + 1}"),
                range(lines.start - is_asked, lines.stop),
                held,
            )
            start, end = call.turns[lines.start].start or 0.0, call.end_of(lines.stop - 1)
            rows.append(replace(turn, start=round(max(start - MARGIN, 0), 3), end=end and round(end + MARGIN, 3)))
    if conversation.spoken and any(trace.findings for trace in unplaced):
        rows.append(row(result.id, range(len(call.turns)), unplaced if rows else traces))
    return tuple(rows)


def _first_try(trace: Trace, call: Dialogue) -> range | None:
    """The lines in which the caller first spoke a value, if they have times."""
    if trace.heard is None:
        return None
    speech, repair = call.clerk.speech, trace.repair
    is_whole = repair is not None and repair.cause != "cut_off"
    first = repair.start if repair else first_of(trace.heard).turn
    last = repair.start if repair and is_whole else speech.turn_of(trace.heard.end - 1)
    turn = call.turns[call.lines[first]]
    return (
        range(call.lines[first], call.lines[last] + 1) if turn.start is not None and turn.medium == "speech" else None
    )


def _values(traces: Iterable[Trace], call: Dialogue) -> tuple[tuple[Slot, ...], dict[str, str], list[str]]:
    """The labels; what the agent sent, by name; and the names of the values that went wrong and have no label."""
    tries: dict[object, list[Trace]] = {}
    for trace in traces:
        argument, heard = trace.argument, trace.heard
        value = (argument.kind, heard.sayings()[0]) if heard else (argument.name, argument.text)
        tries.setdefault(value, []).append(trace)
    slots, captured, unlabelled = [], {}, []
    names: Counter[str] = Counter()
    labelled = [(one, _label(one, call)) for one in tries.values()]
    for of_value, label in sorted(labelled, key=lambda pair: pair[1] is None):
        argument = max(of_value, key=lambda trace: bool(trace.findings)).argument
        name = argument.name
        while name in names:
            names[argument.name] += 1
            name = f"{argument.name}{names[argument.name]}"
        names[name] = 1
        if label:
            slots.append(Slot(name, argument.kind.name, label))
        elif any(trace.findings for trace in of_value):
            unlabelled.append(name)
        if _was_sent(argument):
            captured[name] = _first_mistake(of_value, label) or label or argument.text
    return tuple(slots), captured, unlabelled


def _label(tries: list[Trace], call: Dialogue) -> str | None:
    """A value that the caller said yes to, that the backend took once it was mended, or that the agent garbled."""
    for trace in reversed(tries):
        kind, heard = trace.argument.kind, trace.heard
        is_mended = trace.findings == ("repaired",) and _was_sent(trace.argument)
        is_sound = {"rejected", "invalid"}.isdisjoint(trace.findings) and (trace.is_confirmed or is_mended)
        if heard is None or heard.stance == "rejected":
            continue
        is_garbled = trace.source is None and kind.is_possible(heard.value, call.locale)
        if (is_sound and trace.source == "caller") or is_garbled:
            return label if is_label(kind.name, label := kind.label(heard.value), call.locale) else None
    return None


def _was_sent(argument: Argument) -> bool:
    """In a call with no tool calls, a value is named by its type alone."""
    return "." in argument.field


def _first_mistake(tries: list[Trace], label: str | None) -> str | None:
    """Any other argument is the label in the backend's own form, such as cents, or a surname alone."""
    was_repaired = any(trace.repair for trace in tries)
    for trace in tries:
        is_earlier = trace.heard is not None and trace.argument.kind.label(trace.heard.value) != label
        if trace.source is None or (is_earlier and (trace.findings or was_repaired)):
            return trace.argument.text
    return None


def as_testset(drafts: Iterable[Draft], folder: Path) -> Iterator[bytes]:
    """JSON Lines for a file in a folder, from which the paths of its audio start."""
    return encode_lines(replace(row, audio=row.audio and _seen_from(folder, row.audio)) for row in drafts)


def _seen_from(folder: Path, audio: str) -> str:
    try:
        return Path(os.path.relpath(audio, folder.resolve())).as_posix()
    except ValueError:  # on another drive
        return audio

"""Audit one call: its values, the lines that show their trouble, and what the summary needs of it."""

import dataclasses
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import chain
from pathlib import Path
from sys import intern
from typing import NamedTuple

from msgspec.structs import replace

from misheard.analysis.fixes import ScoredSlot
from misheard.auditing.abandoned import abandoned_in
from misheard.auditing.blame import blamed_for, error_of
from misheard.auditing.dialogue import Dialogue
from misheard.auditing.drafts import Draft, drafts_of
from misheard.auditing.excerpts import excerpt_of
from misheard.auditing.fields import Setting, arguments_of, is_label
from misheard.auditing.given import Use
from misheard.auditing.recall import REACH
from misheard.auditing.results import FINDINGS, Call, Finding, ToolError, Value
from misheard.auditing.spoken import spoken_in
from misheard.auditing.stops import count_stopped
from misheard.auditing.tracing import Trace, Traced, Tracer
from misheard.auditing.tries import first_of
from misheard.dialogue.lookups import failure_of
from misheard.dialogue.threads import Thread
from misheard.formats.conversations import Log
from misheard.language import Locale
from misheard.records import Conversation, ToolCall, Transcript, Turn, Word
from misheard.slots import causes
from misheard.verdicts import SlotResult

LONGEST_CUT = 3.0  # seconds between two turns that may have been one pause


class Cost(NamedTuple):
    """What the repairs of a field took in one call."""

    field: str | None  # None for all of them, with each turn counted once
    turns: int
    seconds: float | None


class Audited(NamedTuple):
    call: Call
    tools: tuple[str, ...]  # the name of each tool call
    costs: tuple[Cost, ...]
    misheard: tuple[ScoredSlot, ...]  # each wrong value against the caller's last, as a verdict for the fixes
    drafts: tuple[Draft, ...]
    groups: tuple[str | None, ...] = ()  # its value of each tag that the figures are broken down by
    tag_names: tuple[str, ...] = ()
    conversation: Conversation | None = None  # of a call with trouble: all of it bears on what is secret
    other_language: str | None = None  # whose tables fit the caller's words better
    stopped: int = 0  # its tool calls that a guard would have stopped

    def renamed(self, name: str) -> "Audited":
        rows = [replace(row, id=name + row.id.removeprefix(self.call.id), call=name) for row in self.drafts]
        misheard = [dataclasses.replace(slot, id=name) for slot in self.misheard]
        return self._replace(call=replace(self.call, id=name), misheard=tuple(misheard), drafts=tuple(rows))


def audit_call(
    log: Log, locale: Locale, settings: tuple[Setting, ...], briefing: Callable[[], list[str]], folder: Path
) -> Audited:
    conversation = log.conversation
    call = Dialogue(conversation, locale)
    tools = [(line, tool) for line, turn in enumerate(call.turns) for tool in turn.tools]
    uses, errors = _uses_of(tools, settings, call)
    flat = [use for parts in uses for use in parts]
    abandoned = list(abandoned_in(call, flat))
    if uses and not abandoned:  # nothing that is said after the last of them bears on any
        call = Dialogue(conversation, locale, flat[-1].line + 1)
    tracer = Tracer(call, flat, [tool for _, tool in tools], briefing)
    traces = [list(map(tracer.trace, parts)) for parts in uses]
    sent = [as_one(alike, parts[0]) for alike, parts in zip(traces, uses, strict=True)]
    stopped = count_stopped(zip(flat, chain.from_iterable(traces), strict=True), call)
    spoken = [as_one([trace], None) for trace in spoken_in(call, settings, abandoned, only_abandoned=bool(uses))]
    traced, names = sent + spoken, tuple([intern(tool.name) for _, tool in tools])
    values = [tuple([one.value for one in some]) for some in (sent, spoken)]
    result = Call(log.id, locale.tag, values[0], values[1], errors=tuple(errors))
    troubled = [one for one in traced if one.value.findings]
    if not troubled:
        return Audited(result, names, (), (), (), stopped=stopped)
    audio = conversation.audio and str((folder / conversation.audio).absolute())
    result = replace(result, excerpt=excerpt_of(troubled, call), audio=audio, tags=conversation.tags)
    misheard: dict[tuple[str | None, ...], ScoredSlot] = {}
    for slot in (slot for one in troubled for slot in _misheard(log.id, one, call)):  # once, though many tools take it
        misheard.setdefault((slot.result.expected, slot.result.heard, slot.result.blame), slot)
    rows = drafts_of(result, conversation, [one.trace for one in traced], call)
    costs, slots = _costs(troubled, call), tuple(misheard.values())
    return Audited(result, names, costs, slots, rows, conversation=conversation, stopped=stopped)


def _uses_of(
    tools: list[tuple[int, ToolCall]], settings: tuple[Setting, ...], call: Dialogue
) -> tuple[list[list[Use]], list[ToolError]]:
    """The parts of each value in the tool calls, and the failures that are no value's."""
    uses, errors = list[list[Use]](), list[ToolError]()
    for order, (line, tool) in enumerate(tools):
        values, failure = list(arguments_of(tool, settings, call.locale, call.zones)), failure_of(tool)
        earlier = [other for _, other in tools[max(order - REACH, 0) : order]] if failure else []
        blamed = blamed_for(failure, tool, [parts[0] for parts in values], earlier, call)
        uses += [[Use(part, line, order, tool, parts[0] in blamed) for part in parts] for parts in values]
        if not blamed and (error := error_of(failure, tool)):
            errors.append(error)
    return uses, errors


def as_one(parts: list[Trace], use: Use | None) -> Traced:
    """The day and the time of a timestamp make one value."""
    trace = max(parts, key=lambda part: (part.source is None, part.repair is not None, len(part.findings)))
    findings = _in_order(frozenset(finding for part in parts for finding in part.findings))
    captured = " ".join([str(part.argument) for part in parts])
    heard = " ".join([part.argument.kind.label(part.heard.value) for part in parts if part.heard])
    argument, repair = parts[0].argument, trace.repair
    value = Value(
        argument.field,
        argument.kind.name,
        captured if use else None,
        (captured if heard == captured else heard) or None,
        findings,
        trace.source if use else None,
        all(part.is_confirmed for part in parts),
        repair and trace.argument.kind.label(repair.first),
        repair and repair.cause,
        trace.nearest and trace.nearest.text,
        trace.nearest and trace.nearest.source,
        trace.asked,
    )
    return Traced(value, trace, use)


@lru_cache
def _in_order(findings: frozenset[Finding]) -> tuple[Finding, ...]:
    return tuple([finding for finding in FINDINGS if finding in findings])


def _costs(troubled: list[Traced], call: Dialogue) -> tuple[Cost, ...]:
    """From the end of each first try to the end of its mending."""
    spent: dict[str | None, set[int]] = {}
    for value, trace, _ in troubled:
        if repair := trace.repair:
            for field in (value.name, None):
                spent.setdefault(field, set()).update(range(call.lines[repair.start] + 1, call.lines[repair.end] + 1))
    costs = []
    for field, lines in spent.items():
        starts = [call.end_of(line - 1) for line in sorted(lines) if line - 1 not in lines]
        ends = [call.end_of(line) for line in sorted(lines) if line + 1 not in lines]
        spans = [end - start for start, end in zip(starts, ends, strict=True) if start is not None and end is not None]
        costs.append(Cost(field, sum(bool(call.turns[line].text) for line in lines), sum(spans) if spans else None))
    return tuple(costs)


def _misheard(name: str, traced: Traced, call: Dialogue) -> Iterator[ScoredSlot]:
    """The caller's last value stands in for a label, unless it may be misheard too."""
    value, trace, _ = traced
    kind, heard, repair = trace.argument.kind, trace.heard, trace.repair
    if heard is None or heard.stance == "rejected" or not kind.is_possible(heard.value, call.locale):
        return
    if "abandoned" in value.findings or ("lookup_failed" in value.findings and trace.source):
        return
    label, expected = kind.label(heard.value), str(heard.value)
    if not is_label(kind.name, label, call.locale):
        return
    passed = SlotResult(value.name, kind.name, expected, expected, "wrong", None, None, None, False, None)
    is_borne_out = trace.source is not None or Thread(heard).confirmed
    if repair and is_borne_out:
        line = call.lines[repair.start]
        result = replace(passed, heard=str(repair.first), near_miss=repair.is_near, cause=repair.cause)
        is_spoken = call.turns[call.lines[first_of(heard).turn]].medium == "speech"
        if is_spoken:
            yield _with_pause(ScoredSlot(name, call.locale.tag, label, result, Transcript(name)), call.turns[line:])
    if trace.source is None:
        _, is_near = causes.explain(kind, expected, str(trace.argument), [])
        result = replace(passed, heard=str(trace.argument), near_miss=is_near, blame="extraction")
        yield ScoredSlot(name, call.locale.tag, label, result, Transcript(name))


def _with_pause(slot: ScoredSlot, turns: tuple[Turn, ...]) -> ScoredSlot:
    """Where a caller talked on soon after a cut, the gap between the two turns is the pause that it came at."""
    cut, following = turns[0], next((turn for turn in turns[1:] if turn.role == "caller" and turn.text), turns[0])
    if slot.result.cause != "cut_off" or cut.end is None or not 0 < (following.start or 0) - cut.end <= LONGEST_CUT:
        return slot
    texts = [cut.text, following.text]
    words = [Word(turn.text, turn.start, turn.end) for turn in (cut, following)]
    result = replace(slot.result, span=(0, len(cut.text)))
    return ScoredSlot(slot.id, slot.locale, slot.label, result, Transcript(slot.id, " ".join(texts), words, texts))

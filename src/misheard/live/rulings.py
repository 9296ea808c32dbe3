"""Rule on a tool call. This is the audit, run on that call alone, before it goes out."""

from datetime import date
from functools import cache, partial
from typing import Any, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from misheard.auditing.calls import as_one
from misheard.auditing.dialogue import Dialogue
from misheard.auditing.fields import Setting, arguments_of, is_named_by, leaves_of
from misheard.auditing.given import Use
from misheard.auditing.objections import FAULTS, Objection, Objector
from misheard.auditing.results import Value
from misheard.auditing.running import locale_of
from misheard.auditing.tracing import Trace, Tracer
from misheard.auditing.tries import is_reading
from misheard.dialogue.reading import moment_of
from misheard.formats.conversations.briefing import briefing_of
from misheard.live.conversations import ending_in, read
from misheard.live.telling import Stop, words_of
from misheard.records import ToolCall
from misheard.values.secrets import Secrets

LEAD_UP = 12  # lines before a value that can show it to be secret

Action = Literal["allow", "confirm", "block"]


class Ruling(Struct, frozen=True, repr_omit_defaults=True):
    """What becomes of a tool call. The tool should run only if `action` is "allow"."""

    action: Action
    values: tuple[Value, ...] = ()  # as the audit gives them
    tell: str = ""  # for the model, as the tool's error
    say: str = ""  # for the caller, in their language
    objections: tuple[tuple[str, Objection], ...] = ()  # each field that stops it, and why; kept in watching too
    is_early: bool = False  # words of the caller's that bear on it may be yet to arrive


class Policy(NamedTuple):
    locale: str
    settings: tuple[Setting, ...]
    confirm: tuple[str, ...]
    caller: str | None = None

    def needs_a_yes(self, field: str) -> bool:
        return any(is_named_by(field, name) or is_named_by(field, f"{name}.*") for name in self.confirm)


def rule_on(data: Any, requests: list[ToolCall], now: str | date | None, policy: Policy) -> Ruling:
    conversation, unread = read(data, policy.locale, policy.caller)
    if now is not None:
        conversation = replace(conversation, called_at=moment_of(now).isoformat())
    call = Dialogue(ending_in(conversation, requests), locale_of(conversation.tags or {}, policy.locale))
    tools = [(line, tool) for line, turn in enumerate(call.turns) for tool in turn.tools]
    uses = [
        [Use(part, line, order, tool) for part in parts]
        for order, (line, tool) in enumerate(tools)
        for parts in arguments_of(tool, policy.settings, call.locale, call.zones)
    ]
    every = [use for parts in uses for use in parts]
    tracer = Tracer(call, every, [tool for _, tool in tools], partial(briefing_of, unread))
    values, traced = list[Value](), list[tuple[Use, Trace]]()
    for parts in uses:
        if parts[0].order >= len(tools) - len(requests):
            traces = list(map(tracer.trace, parts))
            values.append(as_one(traces, parts[0]).value)
            traced += zip(parts, traces, strict=True)
    objector = Objector(call)
    if not (stops := _stops(traced, objector, policy)):
        is_unchecked = any(value.source == "unclear" for value in values)
        return Ruling("allow", tuple(values), is_early=is_unchecked and call.awaits_the_caller(len(call.turns) - 1))
    is_early = next((turn.role for turn in reversed(call.turns) if turn.text), None) != "caller"
    action: Action = "block" if any(stop.objection in FAULTS for stop in stops) else "confirm"
    objections = tuple(dict.fromkeys((stop.use.argument.field, stop.objection) for stop in stops))
    return Ruling(action, tuple(values), *words_of(stops, objector), objections, is_early)


def _stops(traced: list[tuple[Use, Trace]], objector: Objector, policy: Policy) -> list[Stop]:
    stops, call = [], objector.call
    secrets = cache(lambda: _secrets_of(traced, call))
    for use, trace in traced:
        if objection := objector.objection_to(use, trace, needs_a_yes=policy.needs_a_yes(use.argument.field)):
            is_secret = use.argument.kind.has_check_digit or any(map(secrets().is_secret, _texts_of(trace)))
            if not (is_secret and objection not in FAULTS and _was_given_twice(trace, call)):
                stops.append(Stop(use, trace, objection, is_secret))
    return stops


def _texts_of(trace: Trace) -> list[str]:
    return [trace.argument.text, str(trace.argument), *([str(trace.heard.value)] if trace.heard else [])]


def _secrets_of(traced: list[tuple[Use, Trace]], call: Dialogue) -> Secrets:
    """Going by the call's last lines, and by those that led up to each of the caller's values."""
    given = [state for _, trace in traced if trace.heard for state in trace.heard.history()]
    ends = {len(call.turns), *(call.lines[call.clerk.speech.turn_of(state.start)] + 1 for state in given)}
    turns = [turn for line, turn in enumerate(call.turns) if any(0 < end - line <= LEAD_UP for end in ends)]
    sent = [(field, str(leaf)) for turn in turns for tool in turn.tools for field, leaf in leaves_of(tool)]
    heard = [(use.argument.field, text) for use, trace in traced for text in _texts_of(trace)]
    return Secrets(call.locale, [turns], [*sent, *heard])


def _was_given_twice(trace: Trace, call: Dialogue) -> bool:
    """A secret is not read back, so the caller confirms it by saying it again."""
    heard = trace.heard
    if heard is None or heard.stance or trace.source != "caller":
        return False
    alike = (state for state in heard.history() if is_reading(trace.argument, state, call))
    return len({call.clerk.speech.turn_of(state.start) for state in alike}) > 1

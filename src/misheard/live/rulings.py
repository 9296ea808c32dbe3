"""Rule on a tool call. This is the audit, run on that call alone, before it goes out."""

from datetime import date
from functools import partial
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
from misheard.auditing.stops import stops_in
from misheard.auditing.tracing import Trace, Tracer
from misheard.dialogue.reading import moment_of
from misheard.formats.conversations.briefing import briefing_of
from misheard.live.conversations import ending_in, read
from misheard.live.telling import words_of
from misheard.records import ToolCall

Action = Literal["allow", "confirm", "block"]


class Ruling(Struct, frozen=True, repr_omit_defaults=True):
    """What becomes of a tool call. The tool should run only if `action` is "allow"."""

    action: Action
    values: tuple[Value, ...] = ()  # as the audit gives them
    tell: str = ""  # for the model, as the tool's error
    say: str = ""  # for the caller, in their language
    objections: tuple[tuple[str, Objection], ...] = ()  # each field that stops it, and why; kept in watching too
    is_early: bool = False  # words of the caller's that bear on it may be yet to arrive

    def __bool__(self) -> bool:
        return self.action == "allow"


class Policy(NamedTuple):
    locale: str
    settings: tuple[Setting, ...]
    confirm: tuple[str, ...]
    caller: str | None = None

    def needs_a_yes(self, field: str) -> bool:
        return any(is_named_by(field, name) or is_named_by(field, f"{name}.*") for name in self.confirm)

    def settings_for(self, requests: list[ToolCall], call: Dialogue) -> tuple[Setting, ...]:
        """A field in `confirm` needs its yes even if it has no known type. A `*` takes in numbers, but no free text."""
        if not self.confirm:
            return self.settings
        found = (parts for tool in requests for parts in arguments_of(tool, self.settings, call.locale, call.zones))
        typed = {parts[0].field for parts in found}
        untyped = {field: given for tool in requests for field, given in leaves_of(tool) if field not in typed}
        names = [name for name in self.confirm if not name.endswith("*")]
        added = [
            Setting(field, "term" if isinstance(given, str) else "number")
            for field, given in untyped.items()
            if (any(is_named_by(field, name) for name in names) if isinstance(given, str) else self.needs_a_yes(field))
        ]
        return (*added, *self.settings)


def rule_on(data: Any, requests: list[ToolCall], now: str | date | None, policy: Policy) -> Ruling:
    conversation, unread = read(data, policy.locale, policy.caller)
    if now is not None:
        conversation = replace(conversation, called_at=moment_of(now).isoformat())
    call = Dialogue(ending_in(conversation, requests), locale_of(conversation.tags or {}, policy.locale))
    tools = [(line, tool) for line, turn in enumerate(call.turns) for tool in turn.tools]
    settings = policy.settings_for(requests, call)
    uses = [
        [Use(part, line, order, tool) for part in parts]
        for order, (line, tool) in enumerate(tools)
        for parts in arguments_of(tool, settings, call.locale, call.zones)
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
    if not (stops := list(stops_in(traced, objector, policy.needs_a_yes))):
        is_unchecked = any(value.source == "unclear" for value in values)
        return Ruling("allow", tuple(values), is_early=is_unchecked and call.awaits_the_caller(len(call.turns) - 1))
    is_early = next((turn.role for turn in reversed(call.turns) if turn.text), None) != "caller"
    action: Action = "block" if any(stop.objection in FAULTS for stop in stops) else "confirm"
    objections = tuple(dict.fromkeys((stop.use.argument.field, stop.objection) for stop in stops))
    return Ruling(action, tuple(values), *words_of(stops, objector), objections, is_early)

"""`Guard`: rulings that are safe to ask for in the middle of a call."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import UTC, date, datetime
from functools import cache
from os import PathLike
from pathlib import Path
from traceback import extract_tb
from typing import Any, TypeVar, cast

from msgspec.structs import replace

from misheard._plumbing.config import audit_settings, load_config
from misheard.auditing.fields import leaves_of, read_settings
from misheard.errors import InputError
from misheard.language import get_locale
from misheard.live.conversations import as_data, request_of, requests_in
from misheard.live.rulings import Policy, Ruling, rule_on
from misheard.live.telling import after_a_fault
from misheard.records import ToolCall
from misheard.values.registry import TYPES, load_rare_tables

PATIENCE = 1.0  # seconds to wait for the caller's last words
GLANCE = 0.05  # seconds between two looks for them

Arguments = Mapping[str, Any] | str
Tool = TypeVar("Tool", bound=Callable[..., Any])

log = logging.getLogger("misheard.guard")


class Guard:
    """Checks a tool call against what the caller said. It keeps nothing of a call, so one serves all, on any thread."""

    def __init__(
        self,
        locale: str | None = None,
        slots: str | Sequence[str] | Mapping[str, str] = (),
        confirm: str | Iterable[str] = (),
        *,
        watch: bool = False,
        patience: float = PATIENCE,
        caller: str | None = None,
        config: str | PathLike[str] | None = None,
    ) -> None:
        """`slots` go after those of the config file. `confirm` names the fields that need a read-back and a yes."""
        stored = load_config(Path(config) if config else None)
        settings = read_settings(audit_settings(stored).slots) + read_settings(
            [slots] if isinstance(slots, str) else slots
        )
        fields = (confirm,) if isinstance(confirm, str) else tuple(confirm)
        if not all(isinstance(field, str) and field for field in fields):
            raise InputError('Guard: `confirm` should name fields, like ["pay.*", "book_visit.date"].')
        self.watch, self.patience = watch, patience
        self._policy = Policy(locale or stored.get("locale", "en-US"), settings, fields, caller)
        _warm_up(self._policy.locale)

    def check(
        self,
        conversation: Any,
        tool: str | None = None,
        arguments: Arguments | None = None,
        now: str | date | None = None,
    ) -> Ruling:
        """Never raises. A tool webhook names its own tool and arguments. `now` settles "tomorrow"."""
        requests: list[ToolCall] = []
        try:
            requests = [request_of(tool, arguments)] if tool else requests_in(as_data(conversation))
            ruling = rule_on(as_data(conversation), requests, now, self._policy)
        except Exception as error:
            ruling = self._after(error, requests)
        return self._announced(ruling, requests)

    async def check_live(self, conversation: Callable[[], Any], tool: str, arguments: Arguments) -> Ruling:
        """Off the event loop, and by today's date. `conversation` is asked again while a transcript is overdue."""
        requests: list[ToolCall] = []
        try:
            requests = [request_of(tool, arguments)]
            ruling = await self._patiently(conversation, requests)
        except Exception as error:
            ruling = self._after(error, requests)
        return self._announced(ruling, requests)

    def livekit(self, tool: Tool) -> Tool:
        """Decorates a function tool, above or below `@function_tool`. A stop raises `ToolError` in its place."""
        from misheard.live.livekit import guarded

        return cast(Tool, guarded(tool, self.check_live))

    def pipecat(self, handler: Tool) -> Tool:
        """Wraps a function handler. A stop is given as its result, under "error"."""
        from misheard.live.pipecat import guarded

        return cast(Tool, guarded(handler, self.check_live))

    async def _patiently(self, conversation: Callable[[], Any], requests: list[ToolCall]) -> Ruling:
        clock = asyncio.get_running_loop().time
        deadline = clock() + (0 if self.watch else self.patience)
        while True:
            data = as_data(conversation())
            ruling = await asyncio.to_thread(rule_on, data, requests, datetime.now(UTC), self._policy)
            if not ruling.is_early or clock() >= deadline:
                return ruling
            await asyncio.sleep(GLANCE)

    def _after(self, error: Exception, requests: list[ToolCall]) -> Ruling:
        """The words of a fault of our own may quote a caller, so only its place is logged."""
        place = f"misheard failed ({type(error).__name__} in {extract_tb(error.__traceback__)[-1].name})."
        log.error("Could not check %s. %s", _named(requests), error if isinstance(error, InputError) else place)
        sent = dict.fromkeys(field for request in requests for field, given in leaves_of(request) if given != "")
        if not (due := list(filter(self._policy.needs_a_yes, sent))):
            return Ruling("allow")
        return Ruling("confirm", tell=after_a_fault(due), objections=tuple((field, "unconfirmed") for field in due))

    def _announced(self, ruling: Ruling, requests: list[ToolCall]) -> Ruling:
        """The log gets fields and reasons, and no value."""
        if ruling.action == "allow":
            log.info("allow %s", _named(requests))
            return ruling
        reasons = ", ".join(f"{field} ({objection})" for field, objection in ruling.objections)
        log.warning("%s%s %s", "would " if self.watch else "", ruling.action, reasons)
        return replace(ruling, action="allow", tell="", say="") if self.watch else ruling


def _named(requests: list[ToolCall]) -> str:
    return ", ".join(str(request.name) for request in requests) or "a tool call"


@cache
def _warm_up(locale: str) -> None:
    """Tables and libraries are loaded on first use, which must not fall into a call."""
    examples = {name: kind.example for name, kind in TYPES.items() if kind.example}
    said = [{"role": role, "content": f"{text}?"} for text in examples.values() for role in ("assistant", "user")]
    policy = Policy(locale, read_settings({name: name for name in examples}), ("*",))
    rule_on(said, [ToolCall("sample", examples)], datetime.now(UTC), policy)
    load_rare_tables(get_locale(locale), TYPES)

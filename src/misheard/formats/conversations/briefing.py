"""What the agent was told before it spoke: its prompt, its variables and the caller's number."""

from collections.abc import Iterator, Mapping
from typing import Any

from misheard.formats.columns import squeeze
from misheard.formats.conversations.unread import UnreadLog
from misheard.formats.vendors.shapes import BRIEFINGS, is_message, role_in, shape_of

DEEPEST = 10  # levels of nesting
_KEYS = frozenset(
    """prompt system systemprompt systeminstruction instructions customer from fromnumber tonumber callerid callernumber
    ani phonecall dynamicvariables retellllmdynamicvariables variablevalues customparameters""".split()
)


def briefing_of(unread: UnreadLog) -> list[str]:
    """Its texts. A conversation keeps none of them, so the log is gone through again."""
    return list(_told([unread.columns, unread.content], False, DEEPEST))


def _told(part: Any, is_briefing: bool, depth: int) -> Iterator[str]:
    if is_briefing and isinstance(part, str | int):
        if "async_tool" not in str(part):  # a tool's late answer, as Pipecat passes it on
            yield str(part)
    elif depth and isinstance(part, list | tuple):
        for inner in part:
            yield from _told(inner, is_briefing, depth - 1)
    elif depth and isinstance(part, Mapping):
        role = role_in(part) if is_message(part) else part.get("role")
        if role is None or role in BRIEFINGS or is_briefing:
            arguments = shape_of(tuple(part)).arguments  # a tool call's, which may be named `customer` too
            for key, inner in part.items():
                if key not in arguments:
                    yield from _told(inner, is_briefing or bool(role) or squeeze(str(key)) in _KEYS, depth - 1)

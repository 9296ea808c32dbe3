"""A call in progress, read as the audit reads a finished one, with the tool calls that are to be checked at its end."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from misheard.errors import InputError
from misheard.formats.conversations import BrokenLog, UnreadLog, find_logs, read_log
from misheard.formats.jsonl import within_text
from misheard.formats.vendors.base import dig
from misheard.formats.vendors.call_logs import history_of
from misheard.formats.vendors.shapes import BRIEFINGS
from misheard.records import Conversation, ToolCall, Turn

_UNANSWERED = (None, "IN_PROGRESS")  # Pipecat holds the answer's place


def as_data(given: Any) -> Any:
    """A framework's context, an SDK's model or a request's body, as the JSON that it would be logged as."""
    if hasattr(given, "get_messages"):  # Pipecat's context; what only one model understands is no turn
        return [message for message in given.get_messages() if isinstance(message, Mapping)]
    if hasattr(given, "model_dump"):
        return given.model_dump(mode="json", by_alias=True, exclude_none=True)
    if hasattr(given, "to_dict"):  # LiveKit's
        return given.to_dict(exclude_metrics=True)
    if isinstance(given, Mapping):  # a webhook's body may hold a model
        return {key: as_data(part) if hasattr(part, "model_dump") else part for key, part in given.items()}
    if isinstance(given, list | tuple):
        return [message if isinstance(message, Mapping) else as_data(message) for message in given]
    return within_text(given.decode() if isinstance(given, bytes) else given)


def request_of(tool: str, arguments: Any) -> ToolCall:
    arguments = as_data(arguments.strip() if isinstance(arguments, str) else arguments) or {}
    if not isinstance(arguments, Mapping):
        raise InputError(f"The arguments of {tool} should be a dict, or its JSON.")
    return ToolCall(tool, to_builtins(arguments, enc_hook=_as_json))  # a date or a Decimal is a value too


def _as_json(given: Any) -> Any:
    return as_data(given) if hasattr(given, "model_dump") else dict(given) if isinstance(given, Mapping) else str(given)


def requests_in(body: Any) -> list[ToolCall]:
    """What a tool webhook asks for: Retell's one call, or each of Vapi's."""
    if dig(body, "name") and dig(body, "call"):
        return [request_of(body["name"], body.get("args"))]
    listed = dig(body, "message", "toolCallList") or dig(body, "toolCallList")
    if not listed:
        raise InputError("Give the tool's name and its arguments, or else the body of a tool webhook.")
    functions = [one.get("function", one) for one in listed]
    return [request_of(one["name"], one.get("arguments") or one.get("parameters")) for one in functions]


def read(data: Any, locale: str, caller: str | None) -> tuple[Conversation, UnreadLog]:
    """With the log itself, which holds the briefing."""
    if isinstance(data, Conversation):
        return data, UnreadLog("", "", None)
    if isinstance(data, list) and all(dig(message, "role") in BRIEFINGS for message in data):
        return Conversation(()), UnreadLog("", "", data)
    are_messages = isinstance(data, list) and history_of({"messages": data})  # then none need be searched for logs
    found = list(find_logs([{"messages": data} if are_messages else data], caller))
    if len(found) != 1 or isinstance(log := read_log(found[0], locale), BrokenLog):
        raise InputError("The conversation is not one call's turns. `misheard audit` on a copy of it says why.")
    return log.conversation, found[0]


def ending_in(conversation: Conversation, requests: Sequence[ToolCall]) -> Conversation:
    """Some platforms log a tool call before it runs. It is no earlier call, and nor are those that wait behind it."""
    turns, first = list(conversation.turns), requests[0]
    for line in reversed(range(len(turns))):
        tools = turns[line].tools
        waiting = [replace(tool, result=None) if tool.result in _UNANSWERED else tool for tool in tools]
        if first in waiting:
            turns[line] = replace(turns[line], tools=tools[: waiting.index(first)])
            last = turns.pop() if line == len(turns) - 1 else Turn("agent")
            return replace(conversation, turns=(*turns, replace(last, tools=(*last.tools, *requests))))
        if any(tool.result not in _UNANSWERED for tool in tools):
            break
    return replace(conversation, turns=(*turns, Turn("agent", tools=tuple(requests))))

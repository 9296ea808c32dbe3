"""What looks like a tool call or the call's date in a log, and was not read.

This knows no platform, so that it also catches the shapes that no reader has met.
"""

import re
from collections.abc import Iterator
from typing import Any

from misheard.formats.call_times import as_moment
from misheard.formats.columns import squeeze
from misheard.formats.conversations.logs import BEGINNINGS
from misheard.formats.conversations.unread import UnreadLog
from misheard.formats.faults import quote, quote_all
from misheard.formats.vendors.call_logs import LISTS
from misheard.formats.vendors.chat import arguments_in
from misheard.formats.vendors.shapes import Request, name_of, request_in, shape_of
from misheard.records import Conversation

DEEPEST = 12  # levels of nesting
_MARK = re.compile(r"(?i)(tool|function)[ _.-]?(call|use|invo|req|exec)")
_NO_REQUEST = re.compile(r"(?i)result|output|response|arguments|delta|progress|complete|cancel|fail")
_DATED = re.compile(r"\d+[./-]\w+[./-]\d|\b20\d\d(?![\d.])")  # as against seconds into a recording
_IN_WORDS = re.compile(r"<(?:tool|function)_call>|<function=")  # as a model writes one that its server does not parse
# Words and bills are long; a scrubbed copy has other arguments; and a tool's answer may hold anything.
_PASSED_OVER = frozenset(
    """words wordLevelConfidence costs scrubbed_transcript_with_tool_calls result result_value
    tool_call_chunks""".split()
)


def what_was_left_out(unread: UnreadLog, conversation: Conversation) -> str | None:
    """What to tell the user, if there is anything."""
    faults = [fault for find in (_tools, _date) if (fault := find(unread, conversation))]
    return f"the rest was audited, but {', and '.join(faults)}." if faults else None


def _date(unread: UnreadLog, conversation: Conversation) -> str | None:
    """A day-first date is not guessed at: its neighbours up to the twelfth are then misread, and must be told of."""
    if conversation.called_at:
        return None
    cells = {**unread.columns, **(unread.content if isinstance(unread.content, dict) else {})}
    for header, cell in cells.items():
        if squeeze(str(header)) in BEGINNINGS and isinstance(cell, str) and _DATED.search(cell):
            remedy = "a --locale that puts the day first" if as_moment(cell, "en-GB") else "it as 2027-01-05T10:12"
            return f"its {header}, {quote(cell)}, is no date here: give {remedy}"
    return None


def _tools(unread: UnreadLog, conversation: Conversation) -> str | None:
    read: dict[str, list[dict[str, Any]]] = {}
    for turn in conversation.turns:
        for tool in turn.tools:
            read.setdefault(tool.name, []).append(tool.arguments)
    requests = _requests([unread.columns, unread.content], False, DEEPEST)
    names = dict.fromkeys(name for name, written in requests if arguments_in(written) not in read.get(name, ()))
    return f"these tool calls are not understood: {quote_all(names)}" if names else None


def _requests(value: Any, is_marked: bool, depth: int) -> Iterator[Request]:
    """`is_marked`: what holds the value is named for tool calls."""
    if isinstance(value, list | tuple):
        for inner in value if depth else ():
            if is_marked or not _is_plain(inner):
                yield from _requests(inner, is_marked, depth - 1)
    elif isinstance(value, dict):
        yield from _in_object(value, is_marked, depth)
    elif is_marked and isinstance(value, str) and "(" in value:
        yield Request(value.partition("(")[0], None)


def _is_plain(message: Any) -> bool:
    """A role and words, as most messages are."""
    if not isinstance(message, dict) or len(message) != 2:
        return False
    content = message.get("content")
    return isinstance(content, str) and "<" not in content and message.get("role") in ("user", "assistant")


def _in_object(value: dict[str, Any], is_marked: bool, depth: int) -> Iterator[Request]:
    kind = str(value.get("role") or value.get("type") or "")
    is_marked, shape, request = is_marked or _is_a_mark(kind), shape_of(tuple(value)), request_in(value)
    if not request and kind.startswith("tool-") and isinstance(value.get("input"), dict):
        request = Request(kind.removeprefix("tool-"), value["input"])  # its name is in its type
    if kind == "assistant" and (written := _IN_WORDS.search(str(value.get("content")))):
        yield Request(written[0], None)
    if request and value.keys().isdisjoint(LISTS) and (is_marked or _is_structured(request.arguments)):
        if request.arguments not in ("", "{}", {}):  # a stream opens a call before it has any
            yield request
        return
    if value.get("role") == "tool" or not depth:
        return
    inner = [
        request
        for key, cell in value.items()
        if (isinstance(cell, dict | list | tuple) or key in shape.calls) and key not in _PASSED_OVER
        for request in _requests(cell, key in shape.calls and key != "tools", depth - 1)
    ]
    yield from inner
    if is_marked and not inner and _holds_something(value):
        yield Request(name_of(value) or kind or "tool", None)


def _is_structured(arguments: Any) -> bool:
    return isinstance(arguments, dict) or (isinstance(arguments, str) and arguments.lstrip().startswith("{"))


def _is_a_mark(kind: str) -> bool:
    return _MARK.search(kind) is not None and not _NO_REQUEST.search(kind)


def _holds_something(call: dict[str, Any]) -> bool:
    """Beyond a name, ids and times, as a call with no arguments has."""
    shape = shape_of(tuple(call))
    cells = [cell for key, cell in call.items() if cell and key not in (*shape.results, *shape.calls, "extra")]
    if any(isinstance(cell, dict) and not name_of(cell) for cell in cells):
        return True
    return any(isinstance(cell, str) and cell != "{}" and re.search(r"[({=]", cell) for cell in cells)

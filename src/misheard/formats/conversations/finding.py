"""Find the logs in a folder, a file or rows, one at a time and without reading them.

`files` gives records. Each is unwrapped here, through any lists, pages, keyed objects and cells of JSON, down to whole
logs or to *parts* of one: a message, an event or a span. `gathering` makes logs of the parts.
"""

from collections.abc import Iterable, Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from misheard.errors import InputError, opening
from misheard.formats import vendors
from misheard.formats.columns import field_of, squeeze
from misheard.formats.conversations.files import records_in, without_nulls
from misheard.formats.conversations.gathering import Found, call_keys, gathered, is_of_a_tool
from misheard.formats.conversations.speakers import relabelled
from misheard.formats.conversations.unread import UnreadLog
from misheard.formats.dialogue import dialogue, is_dialogue
from misheard.formats.jsonl import within_text
from misheard.formats.options import Source
from misheard.formats.table import as_text, from_data
from misheard.formats.vendors.base import dig
from misheard.formats.vendors.call_logs import LISTS, history_of, platform_of
from misheard.formats.vendors.shapes import is_message, role_in, shape_of
from misheard.formats.vendors.traces import spans_in

DEEPEST = 8  # containers within each other
_NULLS = ("NULL", "\\N")  # as databases write one in a sheet


def find_logs(source: Source | Iterable[Any], caller: str | None = None) -> Iterator[UnreadLog]:
    """`caller` is the caller's role, where it is none of the usual ones."""
    if isinstance(source, str | PathLike):
        with opening(Path(source)):
            Path(source).stat()
        records: Iterable[UnreadLog] = records_in(Path(source), caller, set())
    else:
        rows = map(without_nulls, from_data(source, "logs").rows) if hasattr(source, "columns") else source
        if isinstance(rows, bytes) or not isinstance(rows, Iterable):
            raise InputError("The logs should be a path, or a list of logs.")
        records = [UnreadLog("logs", "", rows if isinstance(rows, Mapping | list) else iter(rows))]
    logs = gathered(found for record in records for found in _unwrapped(record, caller, DEEPEST))
    return (log if log.name else log._replace(name="1") for log in logs)


def _unwrapped(record: UnreadLog, caller: str | None, depth: int) -> Iterator[Found]:
    value = within_text(record.content)
    if isinstance(value, Mapping):
        yield from _in_object(record, _as_row(value, caller), caller, depth)
    elif isinstance(value, list | tuple | Iterator) and depth:
        yield from _in_list(record, value, caller, depth)
    else:
        value = relabelled(value, caller) if caller else value
        yield Found("log" if isinstance(value, str) and is_dialogue(value) else "fault", record._replace(content=value))


def _as_row(value: Mapping[str, Any], caller: str | None) -> dict[str, Any]:
    """A sheet holds lists and objects as text. What was said, or a tool's answer, stays the text that it is."""
    row = dict(value)
    shape = shape_of(tuple(row))
    texts = (*shape.texts, *shape.results) if is_message(row) else ()
    for key, cell in value.items():
        if isinstance(cell, str):
            is_a_text = key in texts
            has_blocks = cell.startswith("[{") and role_in(row) != "tool"
            if not cell or (cell in _NULLS and not is_a_text):
                row[key] = None
            elif has_blocks or not is_a_text:
                row[key] = within_text(cell)
    return relabelled(row, caller) if caller else row


def _in_list(record: UnreadLog, items: Iterable[Any], caller: str | None, depth: int) -> Iterator[Found]:
    """The parts in a list are one call's, or one after another's, unless they say whose they are."""
    yield Found("start", record)
    for number, item in enumerate(items, 1):
        name = f"{record.name}-{number}" if record.name else str(number)
        inner = UnreadLog(f"{record.place}, item {number}", name, item, record.folder, record.file)
        yield from _unwrapped(inner, caller, depth - 1)
    yield Found("end", record)


def _in_object(record: UnreadLog, row: dict[str, Any], caller: str | None, depth: int) -> Iterator[Found]:
    record = record._replace(content=row)
    history = history_of(row)
    if platform_of(row) or dig(row, "message", "call", "id") or (history and _is_its_history(row, history)):
        return iter([Found("log", record)])
    if (spans := spans_in(row)) is not None:
        return (Found("span", record._replace(content=span)) for span in spans)
    is_a_part = is_message(row) or vendors.is_event(row)
    if is_a_part and not any(_is_a_call(cell, row) for cell in row.values()):
        return iter([Found("part", record)])
    return _in_cells(record, row, caller, depth) if depth else iter([Found("unknown", record)])


def _is_a_call(cell: Any, row: dict[str, Any]) -> bool:
    """A row may have an `author`, or a webhook a `type`, and be no message or event for that."""
    if isinstance(cell, str):
        return is_dialogue(cell) and sum(part.ends_turn for part in dialogue(cell)) > 1
    return isinstance(cell, dict) and ("type" in row or is_message(row)) and bool(platform_of(cell) or history_of(cell))


def _is_its_history(row: dict[str, Any], messages: Any) -> bool:
    """As against a page of a table of messages, in which each names its call."""
    if not (isinstance(messages[0], dict) and (keys := call_keys(tuple(messages[0])))):
        return True
    names = {as_text(one.get(keys[0])) for one in messages if isinstance(one, dict) and not is_of_a_tool(one)} - {""}
    return not names or (len(names) == 1 and _tells_of_a_call(row))


def _tells_of_a_call(row: dict[str, Any]) -> bool:
    fields = {field_of(str(key)) for key in row}
    return bool(call_keys(tuple(row)) or fields & {"id", "called_at", "audio", "locale"})


def _in_cells(record: UnreadLog, row: dict[str, Any], caller: str | None, depth: int) -> Iterator[Found]:
    """A row with a call in a cell; a wrapper around one log or part; a page with a list of them; or calls by id."""
    held: dict[str, list[Found]] = {}
    for key, cell in row.items():
        if isinstance(cell, dict | list | tuple | str):
            inner = UnreadLog(record.place, str(key), cell, record.folder, record.file)
            if isinstance(cell, list | tuple):
                inner = inner._replace(name=str(key) if _are_parts(cell) else record.name)
            found = list(_unwrapped(inner, caller, depth - 1))
            if any(one.kind in ("log", "part", "span") for one in found):
                held[key] = found
    if not held:
        yield Found("unknown", record)
        return
    first = row[next(iter(held))]
    empty = {key for key, cell in row.items() if key not in held and _are_alike(cell, first)}
    if len(held) > 1 and isinstance(first, list) and _are_parts(first):
        empty |= {key for key, cell in row.items() if cell == []}
    if len(held) > 1 and all(map(_is_an_id, held)):
        empty |= {key for key in row if key not in held and _is_an_id(key)}
    if _is_a_row(row, held):
        yield Found("log", record)
    elif len(held) == 1 and isinstance(first, dict) and not empty:
        beside = {key: cell for key, cell in row.items() if key not in held and cell is not None}
        yield from _in_wrapper(record, *held.popitem(), beside)
    else:
        for number, (key, cell) in enumerate(row.items(), 1):
            place = f"{record.place}, entry {number}" if len(held) + len(empty) > 1 else record.place
            yield from (one.moved(record.place, place) for one in held.get(key, ()))
            if key in empty:
                yield Found("fault", UnreadLog(place, str(key), cell, record.folder, record.file))


def _is_an_id(key: Any) -> bool:
    return any(map(str.isdigit, str(key)))


def _are_alike(cell: Any, call: Any) -> bool:
    """Whether a cell in which no call was found has most of the keys of one that is a call."""
    return isinstance(cell, dict) and isinstance(call, dict) and 2 * len(cell.keys() & call.keys()) > len(call)


def _are_parts(cells: Any) -> bool:
    return any(is_message(cell) or vendors.is_event(cell) for cell in cells[:20])


def _is_a_row(row: dict[str, Any], held: dict[str, list[Found]]) -> bool:
    """Whether the cells that hold calls all tell of the same one, as a `transcript` and its `messages` do."""
    direct = [key for key in held if isinstance(row[key], str) or _is_one_call(row, row[key])]
    is_a_column = any(field_of(str(key)) or squeeze(str(key)) in (*LISTS, "events", "log") for key in direct)
    return bool(direct) and (is_a_column or _tells_of_a_call(row))


def _is_one_call(row: dict[str, Any], cell: Any) -> bool:
    return isinstance(cell, list | tuple) and _are_parts(cell) and _is_its_history(row, cell)


def _in_wrapper(record: UnreadLog, key: str, found: list[Found], beside: dict[str, Any]) -> Iterator[Found]:
    """What stands beside one log or part tells of it. What stands beside many tells of the page."""
    for one in found:
        if len(found) == 1:
            name = key if _is_an_id(key) else record.name
            columns = {**record.columns, **beside, **one.log.columns}
            one = Found(one.kind, one.log._replace(name=name, columns=columns))
        yield one

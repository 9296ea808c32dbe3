"""Make whole logs of parts: a table's row for each message, a server's events, or a trace's spans.

Parts that name their call are held until its id can no longer recur: to the end of the file for an id like 17, which
may start again tomorrow, and to the end of all for one that no other call can have.
"""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Any, Literal, NamedTuple

from misheard.formats.call_times import as_moment
from misheard.formats.columns import field_of, squeeze
from misheard.formats.conversations.unread import UnreadLog
from misheard.formats.segments import ROLES
from misheard.formats.table import as_seconds, as_text
from misheard.formats.vendors import is_event
from misheard.formats.vendors.base import Message, dig
from misheard.formats.vendors.shapes import SPEAKERS, TEXTS, is_message, keys_named, role_in, shape_of
from misheard.formats.vendors.traces import is_of_a_call, log_of

APART = 6 * 3600  # seconds between two rows that make them two calls'
_CALLS = """callid callsid calluuid conversationid conversationuuid dialogueid dialogid contactid interactionid
    sessionid threadid chatid jobid call conversation session roomname room""".split()
_POSITIONS = "messageindex messagenumber sequence seq turnindex turnnumber turn index idx position order".split()
_TIMES = "timestamp createdat sentat datetime time ts at calledat date day".split()
# By these a sheet's header is known.
HEADERS = (*_CALLS, *SPEAKERS, *TEXTS, "messages", "payload", "data", "log", "json")
_LESS_THAN_A_CALL = "turn|message|msg|item|event|response|request|tool|speech|trace|span|parent|exchange|run|step"
_ONE_A_CALL = "(call|caller|conversation|session|ticket|phone|recording|file)(number|num|no|name)?"
_SOME_ID = re.compile(rf"(?!.*({_LESS_THAN_A_CALL})).*(id|key|ref|{_ONE_A_CALL})")
_COUNTED = re.compile(r"\D*\d{0,6}")
_OPENINGS = ("setup", "Welcome", "session.created", "session.started", "setupComplete", "setup_complete")
_RESUMED = "(resumed)"  # marks a row that follows another call's
_BESIDE = ("metadata", "meta", "context", "extra", "attributes")
_FLAGS = ("is_error", "failed", "successful")


class Found(NamedTuple):
    """A whole `log`; a `part` or `span` of one; an `unknown` object; a `fault`; or a list's `start` or `end`."""

    kind: Literal["log", "part", "span", "unknown", "fault", "start", "end"]
    log: UnreadLog

    def moved(self, old: str, new: str) -> "Found":
        return Found(self.kind, self.log._replace(place=new + self.log.place.removeprefix(old)))


@lru_cache(maxsize=1024)
def call_keys(keys: tuple[Any, ...]) -> tuple[str, ...]:
    return keys_named(_CALLS, keys)


def may_recur(name: str) -> bool:
    """Whether an id is a mere count, such as 17 or c101."""
    return _COUNTED.fullmatch(name) is not None


def is_of_a_tool(row: Message) -> bool:
    """Its `call_id` may then be the tool call's."""
    return role_in(row) in ("tool", "tool_calls") or bool(row.get("arguments")) or "_call" in str(row.get("type"))


def gathered(found: Iterable[Found]) -> Iterator[UnreadLog]:
    gathering = _Gathering()
    for one in found:
        yield from gathering.add(one)
    yield from gathering.finish()


class _Gathering:
    def __init__(self) -> None:
        self._file = ""
        self._lists: list[UnreadLog] = []  # those that are open
        self._run: list[Found] = []  # since the last whole log, or list's start or end
        self._has_parts = False
        self._openings: set[str] = set()
        self._sessions = 0  # found in the list or file so far
        self._named: dict[str, list[UnreadLog]] = {}  # parts by their call's id
        self._last: str | None = None  # the id of the latest part
        self._goes_on: str | None = None  # the id at which the file before was rotated
        self._traces: dict[str, list[UnreadLog]] = {}

    def add(self, found: Found) -> Iterator[UnreadLog]:
        kind, log = found
        if log.file != self._file:
            yield from self._next_file(log.file)
        if kind == "span":
            self._traces.setdefault(log.content.trace, []).append(log)
        elif kind in ("start", "end"):
            yield from self._end_run()
            self._lists = [*self._lists, log] if kind == "start" else self._lists[:-1]
            self._sessions = 0
        elif kind == "log":
            if not self._has_parts:
                yield from self._end_run()
            yield log
        else:
            opening = self._opening(log.content) if isinstance(log.content, dict) else None
            if opening in self._openings and not _names_its_call(_row(self._run[-1].log)):
                yield from self._end_run()
            if opening:
                self._openings.add(opening)
            self._has_parts |= kind == "part"
            self._run.append(found)

    def finish(self) -> Iterator[UnreadLog]:
        yield from self._end_run()
        yield from chain.from_iterable(_calls_in(name, parts) for name, parts in self._named.items())
        calls = [spans for spans in self._traces.values() if any(is_of_a_call(span.content) for span in spans)]
        for spans in calls or list(self._traces.values())[:1]:  # a service has many other traces
            yield spans[0]._replace(name=spans[0].content.trace, content=log_of([span.content for span in spans]))

    def _next_file(self, file: str) -> Iterator[UnreadLog]:
        yield from self._end_run()
        is_rotated = Path(file).name.split(".")[0] == Path(self._file).name.split(".")[0]
        goes_on = self._last if is_rotated and Path(file).parent == Path(self._file).parent else None
        for name in [name for name in self._named if may_recur(name) and name != goes_on]:
            yield from _calls_in(name, self._named.pop(name))
        self._file, self._lists, self._sessions, self._last, self._goes_on = file, [], 0, None, goes_on

    def _opening(self, row: Message) -> str | None:
        """A server may write one session after another, with nothing but their openings to tell them apart."""
        if row.get("role") == "system":
            return "system" if not self._run or row == self._run[0].log.content else None
        kind = row.get("type") or next((key for key in _OPENINGS if row.get(key) is not None), None)
        return str(kind) if kind in _OPENINGS else None

    def _end_run(self) -> Iterator[UnreadLog]:
        run, has_parts = self._run, self._has_parts
        self._run, self._has_parts, self._openings = [], False, set()
        if not has_parts:
            yield from (one.log for one in run)
            return
        faults = [one.log for one in run if one.kind == "fault"]
        parts = [one.log._replace(content=_row(one.log)) for one in run if one.kind != "fault"]
        if key := _key_of([part.content for part in parts]):
            # A session has events of every shape, but a table has no row that is neither a message nor of a call.
            is_a_table = not any(is_event(part.content) for part in parts)
            strays = {n for n, part in enumerate(parts) if is_a_table and _is_stray(part.content, key)}
            yield from [*faults, *(parts[n] for n in sorted(strays))]
            yield from self._sort_out([part for n, part in enumerate(parts) if n not in strays], key)
            return
        self._sessions += 1
        whole = self._lists[-1] if self._lists else parts[0]._replace(place=self._file, name=_stem(parts[0]))
        name = f"{whole.name or 1}-{self._sessions}" if self._sessions > 1 else whole.name
        if faults:  # without that part, the call could seem to have any finding
            yield faults[0]._replace(name=name)
        else:
            yield _as_log(whole._replace(name=name), [part.content for part in parts], {})

    def _sort_out(self, parts: list[UnreadLog], key: str) -> Iterator[UnreadLog]:
        """A part that names no call is of the one before it."""
        rows = [part.content for part in parts]
        names = {as_text(row.get(key)) for row in rows if not is_of_a_tool(row)} - {""}
        if (stale := self._goes_on) and stale not in names and may_recur(stale):
            yield from _calls_in(stale, self._named.pop(stale))
        self._goes_on = None
        self._last = self._last or next(name for row in rows if (name := as_text(row.get(key))) in names)
        for part in parts:
            name = as_text(part.content.get(key))
            if name in names or name in self._named:
                part.content[_RESUMED] = name != self._last
                self._last, part.content[key] = name, None
            self._named.setdefault(self._last, []).append(part)


def _stem(record: UnreadLog) -> str:
    return record.name if record.place == record.file else record.name.rpartition("-")[0]


def _row(part: UnreadLog) -> Message:
    """A part with what stood beside it, and with its call's id brought up from wherever it keeps that."""
    row = {**part.columns, **part.content} if isinstance(part.content, dict) else {}
    for key in _BESIDE:
        if isinstance(inner := row.get(key), dict):
            row = {name: inner[name] for name in call_keys(tuple(inner))} | row
    return {"call_id": dig(row, "call", "id")} | row if dig(row, "call", "id") else row


def _names_its_call(row: Message) -> bool:
    return not is_of_a_tool(row) and any(_is_an_id(row[key]) for key in call_keys(tuple(row)))


def _is_stray(row: Message, key: str) -> bool:
    return row.get(key) is None and not is_message(row)


def _key_of(rows: list[Message]) -> str | None:
    """The column that says which call a part is of: one of the usual names, or an id that both parties' rows share."""
    own = [row for row in rows if not is_of_a_tool(row)]
    headers = tuple(dict.fromkeys(chain.from_iterable(own)))
    counts = {key: len({as_text(row[key]) for row in own if _is_an_id(row.get(key))}) for key in call_keys(headers)}
    if several := next((key for key, count in counts.items() if count > 1), None):
        return several
    parties = [(row, ROLES[role]) for row in own if (role := role_in(row)) in ROLES]
    for key in headers:
        if _SOME_ID.fullmatch(squeeze(str(key))) and all(_is_an_id(row.get(key)) for row, _ in parties):
            names = {row[key] for row, _ in parties}
            is_shared = len({(row[key], party) for row, party in parties}) > len(names)
            if len(names) > 1 and is_shared:
                return str(key)
    return next((key for key, count in counts.items() if count), None)


def _is_an_id(cell: Any) -> bool:
    return not isinstance(cell, dict | list | None) and cell != ""


def _calls_in(name: str, parts: list[UnreadLog]) -> Iterator[UnreadLog]:
    """The parts that share an id. They are several calls' if hours lie between them, or if they start over."""
    rows = [part.content for part in parts]
    if any(map(is_event, rows)):
        yield _as_log(parts[0], rows, {"id": name})
        return
    for stretch in _by_time(parts):
        for call in _from_each_start(stretch) if may_recur(name) else [stretch]:
            rows = [part.content for part in call]
            positions = _column(rows, _POSITIONS, as_seconds)
            yield _as_log(call[0], [rows[n] for n in _in_order(positions)] if positions else rows, {"id": name})


def _column(rows: list[Message], names: list[str], read: Any) -> list[float]:
    """The first of some columns that every row has."""
    columns = ([read(row.get(key)) for row in rows] for key in keys_named(names, tuple(rows[0])))
    return next((cells for cells in columns if None not in cells), [])


def _in_order(cells: list[float]) -> list[int]:
    return sorted(range(len(cells)), key=cells.__getitem__)


def _by_time(parts: list[UnreadLog]) -> list[list[UnreadLog]]:
    if not (times := _column([part.content for part in parts], _TIMES, _seconds)):
        return [parts]
    stretches: list[list[UnreadLog]] = []
    before = None
    for n in _in_order(times):
        if before is None or times[n] - before >= APART:
            stretches.append([])
        stretches[-1].append(parts[n])
        before = times[n]
    return stretches


def _moment(cell: Any) -> str | None:
    """To put rows in order, it matters little whether the day or the month comes first."""
    return as_moment(cell) or as_moment(cell, "en-GB")


def _seconds(cell: Any) -> float | None:
    if (moment := _moment(cell)) is None:
        return None
    read = datetime.fromisoformat(moment)
    return read.replace(tzinfo=read.tzinfo or UTC).timestamp()


def _from_each_start(parts: list[UnreadLog]) -> Iterator[list[UnreadLog]]:
    """A call starts over where its first row comes again: in that position or, after other calls, in those words."""
    first = parts[0].content
    positions = keys_named(_POSITIONS, tuple(first))[:1]
    marks = (*positions, *shape_of(tuple(first)).speakers) if positions else first.keys() - {_RESUMED}
    start = 0
    for n in range(1, len(parts)):
        is_resumed = parts[n].content.get(_RESUMED)
        if is_resumed and n > start + 1 and all(parts[n].content.get(key) == first[key] for key in marks):
            yield parts[start:n]
            start = n
    yield parts[start:]


def _as_log(record: UnreadLog, rows: list[Message], columns: dict[str, Any]) -> UnreadLog:
    """What all of a call's messages have in common is the call's own."""
    if any(map(is_event, rows)) or not any(map(is_message, rows)):
        return record._replace(content=rows, columns=columns)
    first, shape = rows[0], shape_of(tuple(rows[0]))
    own = {"type", _RESUMED, *chain.from_iterable(shape), *keys_named([*_POSITIONS, *_TIMES], tuple(first))}
    shared = {
        key: cell
        for key, cell in first.items()
        if key not in own and field_of(str(key)) != "id" and all(row.get(key) == cell for row in rows)
    }
    times = (first[key] for key in keys_named(_TIMES, tuple(first)))
    if began := next((cell for cell in times if _moment(cell)), None):
        shared["started_at"] = began
    return record._replace(content=list(map(_with_types, rows)), columns=shared | columns)


def _with_types(row: Message) -> Message:
    """A sheet holds flags and seconds as text, and its `start` may be a time of day."""
    for key in _FLAGS:
        if isinstance(row.get(key), str):
            row[key] = row[key].casefold() in ("true", "t", "yes", "1")
    for key in ("start", "end"):
        if key in row and not isinstance(row[key], int | float):
            row[key] = as_seconds(row[key])
    return row

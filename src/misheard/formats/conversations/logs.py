"""Read call logs of any platform, one at a time. A broken log is named, and does not stop the others."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace

from misheard.errors import InputError
from misheard.formats import vendors
from misheard.formats.assembling import converse
from misheard.formats.call_times import as_moment, read_moment
from misheard.formats.columns import field_of, name_in, squeeze
from misheard.formats.conversations.finding import find_logs
from misheard.formats.conversations.gathering import call_keys
from misheard.formats.conversations.speakers import relabelled, strangers_in
from misheard.formats.conversations.unread import UnreadLog
from misheard.formats.dialogue import dialogue, is_dialogue
from misheard.formats.faults import quote_all
from misheard.formats.options import DEFAULTS, Source
from misheard.formats.rows import audio_of
from misheard.formats.table import as_text
from misheard.formats.vendors.base import dig
from misheard.formats.vendors.call_logs import CALL, LISTS, call_id, history_of, platform_of
from misheard.formats.vendors.redaction import redaction_in
from misheard.records import Conversation, Transcript

BEGINNINGS = ("startedat", "createdat", "starttime", "timestamp")
_LANGUAGES = ("language", "languagecode", "lang")
_PROMPTS = ("system", "systemInstruction", "system_instruction")
_NO_CALL = "it holds no conversation: no messages, no Agent: and Caller: lines, and no platform's log."


class Log(NamedTuple):
    id: str
    conversation: Conversation


class BrokenLog(NamedTuple):
    id: str
    place: str
    fault: str  # it may quote the log

    def __str__(self) -> str:
        return f"{self.place}: {self.fault}"


def read_logs(
    source: Source | Iterable[Any], locale: str = DEFAULTS.locale, caller: str | None = None
) -> Iterator[Log | BrokenLog]:
    """The logs of a folder, a file or Python rows, in order. To share the work, hand `find_logs` out to `read_log`."""
    return (read_log(unread, locale) for unread in find_logs(source, caller))


def read_log(unread: UnreadLog, locale: str = DEFAULTS.locale) -> Log | BrokenLog:
    """`locale` says how a spreadsheet has written a date."""
    content, columns = unread.content, dict(unread.columns)
    own = _id_in(content) if isinstance(content, dict) else as_text(dig(content, 0, "callSid"))
    name = _id_in(columns) or own or unread.name
    try:
        if isinstance(content, InputError):
            raise content
        conversation = _with_an_agent(content, locale)
        if columns:
            conversation = _with_columns(conversation, columns, locale)
    except InputError as error:
        why = str(error).removeprefix(unread.place).lstrip(":, ")
        return BrokenLog(name, unread.place, _unknown_roles(content) or why)
    if not any(turn.role == "caller" for turn in conversation.turns) and (fault := _unknown_roles(content)):
        return BrokenLog(name, unread.place, fault)
    return Log(name, _with_own_tags(conversation))


def _with_an_agent(content: Any, locale: str) -> Conversation:
    """Where only the caller's role is one that we know, whoever else speaks is the agent."""
    conversation = _in_content(content, locale)
    roles = {turn.role for turn in conversation.turns if turn.text}
    is_one_sided = roles == {"caller"} and any(strangers_in(content))
    return _in_content(relabelled(content, "caller"), locale) if is_one_sided else conversation


def _in_content(content: Any, locale: str) -> Conversation:
    conversation = _in_row(content, locale) if isinstance(content, dict) else _in_cell(content)
    if conversation is None or not conversation.turns:
        raise InputError(_NO_CALL)
    return conversation


def _unknown_roles(content: Any) -> str | None:
    if strangers := dict.fromkeys(strangers_in(content)):
        return f"nobody in it is known as the caller. Name one of {quote_all(strangers)} with --caller."
    return None


def _id_in(row: dict[str, Any]) -> str:
    if not row:
        return ""
    others = [*call_keys(tuple(row)), *(header for header in row if field_of(str(header)) == "id")]
    names = (
        as_text(cell).strip() for cell in (call_id(row), *map(row.get, others)) if not isinstance(cell, list | dict)
    )
    return next((name for name in names if name and not is_dialogue(name)), "")


def _in_cell(cell: Any) -> Conversation | None:
    if isinstance(cell, Conversation):
        return cell
    if isinstance(cell, Transcript):
        return cell.conversation
    if isinstance(cell, str):
        return converse(dialogue(cell)) if is_dialogue(cell) else None
    if isinstance(cell, list | tuple) and not any(map(vendors.is_event, cell[: vendors.SAMPLED])):
        log = {"messages": cell}  # whatever other columns they have
        return vendors.read_conversation(CALL, [log]) if history_of(log) else None
    known, messages = vendors.recognize_cell(cell) if isinstance(cell, list | tuple | dict) else (None, ())
    return vendors.read_conversation(known, messages) if known and known.about else None


def _in_row(row: dict[str, Any], locale: str) -> Conversation | None:
    """A platform's log, or a row of the user's own with a call in one of its cells."""
    if platform_of(row):
        return _in_cell(row)
    cells = {str(header): cell for header, cell in row.items() if cell not in (None, "")}
    for header in sorted(cells, key=lambda header: _rank(header, cells[header])):
        if conversation := _in_cell(cells[header]):
            del cells[header]
            return _with_columns(conversation, cells, locale)
    known = vendors.recognize([row])  # a recognizer's reply may name roles too
    return vendors.read_conversation(known, [row]) if known else None


def _rank(header: str, cell: Any) -> tuple[bool, bool, bool, bool]:
    """What was heard comes before what was said, and a remark such as "Customer: upset" comes last."""
    is_text, field = isinstance(cell, str), field_of(header)
    return is_text and field is None, field == "reference", is_text, field != "hypothesis" and header not in LISTS


def _with_columns(conversation: Conversation, cells: dict[str, Any], locale: str) -> Conversation:
    tags, called_at, audio = dict(conversation.tags or {}), conversation.called_at, conversation.audio
    channel = conversation.caller_channel
    locale = as_text(cells.get("locale")) or locale
    for header, cell in cells.items():
        field = field_of(header)
        if field == "called_at":
            called_at = as_moment(cell, locale) or read_moment(cell, locale)
        elif squeeze(header) in BEGINNINGS and (moment := as_moment(cell, locale)):
            called_at = called_at or moment
        elif squeeze(header) in _LANGUAGES and isinstance(cell, str):
            tags["language"] = cell
        elif field == "audio":
            audio = audio if "://" in audio_of(cell) else audio_of(cell)
        elif squeeze(header) == "callerchannel" and as_text(cell).isdecimal():
            channel = int(as_text(cell))
        elif field in (None, "locale") and header not in _PROMPTS:
            named = cell if isinstance(cell, Mapping) else {name_in(header): cell}
            tags |= {str(name): as_text(one) for name, one in named.items() if not isinstance(one, list | dict | None)}
    return Conversation(conversation.turns, called_at, audio, channel, tags or None)


def _with_own_tags(conversation: Conversation) -> Conversation:
    tags = {"day": conversation.called_at[:10]} if conversation.called_at else {}
    if any(map(redaction_in, conversation.spoken)):
        tags["redacted"] = "yes"
    return replace(conversation, tags=tags | (conversation.tags or {})) if tags else conversation

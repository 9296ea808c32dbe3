"""What the rows of test sets and of transcripts have in common: columns with a meaning, an id, and a text or a call."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any

from msgspec.structs import replace

from misheard.errors import InputError
from misheard.formats.assembling import assemble
from misheard.formats.call_times import read_moment
from misheard.formats.columns import Layout, field_of, lay_out, squeeze
from misheard.formats.dialogue import dialogue, is_dialogue
from misheard.formats.faults import Faults, quote
from misheard.formats.jsonl import within_text
from misheard.formats.limits import check_length, may_be_too_long
from misheard.formats.options import ReadOptions
from misheard.formats.segments import wants_caller
from misheard.formats.table import Row, Table, all_text, as_text, as_texts, is_blank, kind_of
from misheard.language import get_locale
from misheard.records import Conversation, Transcript

# `words` may as well be a count and `conditions` a remark. A column with no cell of these types is a tag.
DETAILS = {
    **dict.fromkeys(("words", "turns", "alternatives", "raw_words", "silences"), (list, tuple)),
    **dict.fromkeys(("captured", "conditions"), (Mapping,)),
    "raw_text": (str,),
}


def layout_of(table: Table, options: ReadOptions, *, transcripts: bool) -> Layout:
    if not table.rows:
        raise InputError(f"{table.name} is empty: it has no rows.")
    try:
        layout = lay_out(table.columns(), options.columns, transcripts=transcripts)
    except InputError as error:
        raise InputError(f"{table.name}: {error}") from None
    for field, kinds in DETAILS.items():
        if field in layout.fields and not any(isinstance(cell, kinds) for cell in table.cells(layout.fields[field])):
            layout.tags.append(layout.fields.pop(field))
    for header in layout.headers:
        if meaning := _call_field(header, table):
            layout.fields = {key: other for key, other in layout.fields.items() if other != header} | {meaning: header}
            layout.tags = [tag for tag in layout.tags if tag != header]
    return layout


def _call_field(header: str, table: Table) -> str | None:
    """`conversation` may as well be a call's id, and `messages` a count."""
    name = squeeze(header)
    if name in ("messages", "conversation", "turns"):
        cells = [within_text(cell) for cell in table.cells(header)]
        if name == "conversation" and any(isinstance(cell, Mapping) and "turns" in cell for cell in cells):
            return "conversation"
        if any(isinstance(cell, list | tuple) and cell and isinstance(cell[0], Mapping) for cell in cells):
            return "messages"
    return None


def place_messages(table: Table, layout: Layout, *, transcripts: bool) -> Table:
    """The table with each row's `messages` as its hypothesis or its reference, which `layout` then has.

    A log is a recognizer's work, so it is the reference only beside a hypothesis, or with nothing to judge it by.
    """
    fields, rows = layout.fields, []
    if (header := fields.pop("messages", None)) is None:
        return table
    judged = transcripts or layout.has_slots or "reference" in fields
    if transcripts and field_of(fields.get("hypothesis", "")) == "text":
        del fields["hypothesis"]  # the same call, flattened
    for row in table.rows:
        side = "hypothesis" if judged and is_blank(row.get(fields.get("hypothesis", ""))) else "reference"
        is_free = not is_blank(row.get(header)) and is_blank(row.get(fields.get(side, "")))
        rows.append({**row, fields.setdefault(side, side): within_text(row[header])} if is_free else row)
    return replace(table, rows=rows)


def audio_of(cell: Any) -> str:
    """Hugging Face's data sets hold the path within a dict."""
    return as_text(cell.get("path") if isinstance(cell, Mapping) else cell).strip()


def stem_of(path: str) -> str:
    return PurePosixPath(path.replace("\\", "/")).stem


def ids_of(table: Table, layout: Layout) -> list[str] | None:
    """From the id column, or else the audio file's name, or else the call. None: the rows have only their order."""
    fields = layout.fields
    if "id" in fields:
        cells = table.cells(fields["id"])
        ids = as_texts(cells if all_text(cells) else [None if kind_of(cell) == "other" else cell for cell in cells])
        return _told_apart(ids, as_texts(table.cells(fields["locale"]))) if "locale" in fields else ids
    if "audio" in fields:
        paths = list(map(audio_of, table.cells(fields["audio"])))
        stems = list(map(stem_of, paths))
        return stems if len(set(stems)) == len(set(paths)) else paths
    if "call" in fields:
        calls = as_texts(table.cells(fields["call"]))
        return calls if len(set(calls)) == len(calls) or "slot_value" in fields else None
    return None


def _told_apart(ids: list[str], locales: list[str]) -> list[str]:
    """The ids, each after its locale, as in de-DE/c7, if that is what tells some apart."""
    tags = {text: _locale_tag(text) for text in set(locales)}
    placed = {(name, tags[text]) for name, text in zip(ids, locales, strict=True) if name and tags[text]}
    if len(placed) == len({name for name, _ in placed}):
        return ids
    return [f"{tags[text]}/{name}" if name and tags[text] else name for name, text in zip(ids, locales, strict=True)]


def _locale_tag(text: str) -> str | None:
    """A locale that cannot be read is reported with its row."""
    with suppress(InputError):
        return get_locale(text).tag if text else None
    return None


def numbered(table: Table) -> list[str]:
    return list(map(str, range(1, len(table.rows) + 1)))


def check_ids(ids: list[str], table: Table, faults: Faults) -> None:
    if all(ids) and len(set(ids)) == len(ids):
        return
    first: dict[str, int] = {}
    for name, number, row in zip(ids, table.numbers, table.rows, strict=True):
        if not name:
            faults.add(number, f"this row has no id: {quote(', '.join(filter(None, as_texts(list(row.values())))))}.")
        elif name in first:
            faults.add(number, f"the id {quote(name)} appears twice, first at {table.unit} {first[name]}.")
        first.setdefault(name, number)


def read_cell(cell: Any, options: ReadOptions) -> Transcript | None:
    """The chosen voices of a cell that holds a call: lines with roles, messages, a log or a vendor's reply."""
    if isinstance(cell, str):
        return assemble("", dialogue(cell), options) if is_dialogue(cell) else None
    if not isinstance(cell, Mapping | list | tuple):
        return None
    from misheard.formats import vendors

    known, messages = vendors.recognize_cell(cell)
    return vendors.read("", messages, options) if known else None


def texts_of(
    field: str, table: Table, layout: Layout, options: ReadOptions, faults: Faults
) -> tuple[list[str | None], dict[int, Transcript]]:
    """The references or the hypotheses, with None where a row has none; and by position, those that are calls."""
    cells = table.cells(layout.fields.get(field, ""))
    calls: dict[int, Transcript] = {}
    if all_text(cells) and not may_be_too_long(max(cells, key=len)) and not any(map(is_dialogue, cells)):
        return cells, calls
    for position, (number, cell) in enumerate(zip(table.numbers, cells, strict=True)):
        if cell is not None:
            cells[position] = text = as_text(cell)
            try:
                if call := read_cell(cell, options):
                    calls[position], cells[position] = call, call.text
                elif kind_of(cell) == "date":
                    raise InputError(
                        f"a spreadsheet has turned the {field} into a date, {quote(text)}. Store it as text."
                    )
                elif kind_of(cell) == "other":
                    raise InputError(f"the {field} should be text or a conversation, not {quote(text)}.")
                check_length(cells[position])
            except InputError as error:
                faults.add(number, error)
    return cells, calls


def stored_conversation(row: Row, layout: Layout, text: str | None, options: ReadOptions) -> Conversation | None:
    """A record's `conversation`, as it is written out. It is left behind if the text has since been changed."""
    cell = row.get(layout.fields.get("conversation", ""))
    if not isinstance(cell, Mapping) or not wants_caller(options):
        return None
    conversation = (read_cell(cell, options) or Transcript("")).conversation
    return conversation if conversation and text in (None, " ".join(conversation.spoken)) else None


def called_at(row: Row, layout: Layout, options: ReadOptions) -> str | None:
    locale = as_text(row.get(layout.fields.get("locale", ""))).strip() or options.locale
    return read_moment(row.get(layout.fields.get("called_at", "")), locale)

"""Recordings from a table, a column at a time. Rows that hold one slot each may share an id, and are then one."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from misheard.errors import InputError, warn
from misheard.formats.columns import Layout, describe, name_in, squeeze, type_named, type_names
from misheard.formats.dialogue import reworded
from misheard.formats.faults import Faults, Refusals, quote
from misheard.formats.jsonl import within_text
from misheard.formats.options import ReadOptions
from misheard.formats.rows import (
    audio_of,
    called_at,
    check_ids,
    ids_of,
    layout_of,
    numbered,
    place_messages,
    stored_conversation,
    texts_of,
)
from misheard.formats.segments import wants_everyone
from misheard.formats.table import Row, Table, as_channel, as_flag, as_seconds, as_text, as_texts, is_blank
from misheard.formats.transcripts import transcripts_of
from misheard.language import get_locale
from misheard.records import Recording, Slot, Transcript


def _text_or_none(cell: Any) -> str | None:
    return as_text(cell).strip() or None


def _as_object(cell: Any) -> dict[str, Any] | None:
    """A spreadsheet holds it as JSON text."""
    cell = within_text(cell)
    return {str(key): one for key, one in cell.items() if one is not None} if isinstance(cell, Mapping) else None


# Where in its audio a row lies, and how it is rehearsed. These columns may mean other things, so they are tags too.
IN_AUDIO = {"channel": as_channel, "start": as_seconds, "end": as_seconds}
_ALSO_TAGS: dict[str, Callable[[Any], Any]] = {
    **IN_AUDIO,
    "opening": _text_or_none,
    "answers": lambda cell: _flatten(_as_object(cell) or {}) or None,
    "tool_answers": _as_object,
}
_FIELDS: dict[str, Callable[[Any], Any]] = {
    "call": _text_or_none,
    "audio": lambda cell: audio_of(cell) or None,
    "locale": lambda cell: None if is_blank(cell) else get_locale(as_text(cell)).tag,
    **{flag: partial(as_flag, name=flag) for flag in ("draft", "synthetic", "set_aside")},
}


def read_recordings(table: Table, options: ReadOptions) -> tuple[list[Recording], dict[str, Transcript]]:
    """The recordings, and the transcripts that their rows carry."""
    layout = layout_of(table, options, transcripts=False)
    table = place_messages(table, layout, transcripts=False)
    _check_columns(table, layout, options)
    if not layout.has_transcripts:
        layout.tags += [layout.fields.pop(field) for field in ("error", "latency") if field in layout.fields]
    if table.sheet and not layout.has_slots and not options.unlabelled:
        _point_out_slots(table, layout)
    row_ids = ids_of(table, layout) or numbered(table)
    with table.faults() as faults:
        ids, whole = _merge(row_ids, table, layout, faults) if "slot_value" in layout.fields else (row_ids, table)
        check_ids(ids, whole, faults)
        recordings = _recordings(ids, whole, layout, options, faults)
        labelled: set[str] = set()
        if layout.has_slots:
            labelled = _add_slots(recordings, row_ids, table, layout, options, faults)
        for number, recording in zip(whole.numbers, recordings, strict=True):
            if not recording.reference:
                may_lack = options.unlabelled or recording.set_aside or recording.id in labelled
                if table.sheet and may_lack:
                    recording.reference = None
                if recording.reference is None and not (may_lack or recording.audio or recording.draft):
                    faults.add(number, f"the recording {quote(recording.id)} has neither a reference nor a slot.")
        own = transcripts_of(ids, whole, layout, options, faults) if layout.has_transcripts else []
    return recordings, {transcript.id: transcript for transcript in own if transcript is not None}


def read_leniently(rows: Sequence[Row], options: ReadOptions) -> list[tuple[Recording, str | None]]:
    """Each row with those of its slots that are sound, and the first reason for which it would be refused."""
    from misheard.formats.slots import read_slots

    if not rows:
        return []
    table, refusals = Table("", rows, range(len(rows))), Refusals()
    layout, ids = layout_of(table, options, transcripts=False), numbered(table)
    recordings = _recordings(ids, table, layout, options, refusals)
    read_slots(recordings, ids, table, layout, options.locale, refusals)
    return [(recording, refusals.by_number.get(number)) for number, recording in enumerate(recordings)]


def _add_slots(
    recordings: list[Recording], ids: list[str], table: Table, layout: Layout, options: ReadOptions, faults: Faults
) -> set[str]:
    """Returns the ids of the recordings that state any. What is set aside may be broken, so it is not looked at."""
    from misheard.formats.slots import read_slots, unchecked_slots  # with them come all the slot types

    if not options.mending:
        aside = {recording.id for recording in recordings if recording.set_aside}
        rows = [{} if name in aside else row for name, row in zip(ids, table.rows, strict=True)]
        return read_slots(recordings, ids, replace(table, rows=rows), layout, options.locale, faults)
    refusals = Refusals()
    labelled = read_slots(recordings, ids, table, layout, options.locale, refusals)
    refused: dict[str, list[Slot]] = {
        name: [] for name, number in zip(ids, table.numbers, strict=True) if number in refusals.by_number
    }
    for name, row in zip(ids, table.rows, strict=True):
        if name in refused:
            refused[name] += unchecked_slots(row, layout)
    for recording in recordings:
        if recording.id in refused:
            recording.slots, recording.draft = tuple(refused[recording.id]), True
    return labelled


def _check_columns(table: Table, layout: Layout, options: ReadOptions) -> None:
    for field, header in options.columns.items():
        # The other three may be meant for a file of transcripts.
        if field not in ("id", "hypothesis", "audio") and squeeze(header) not in map(squeeze, layout.headers):
            raise InputError(f"{table.name} has no column {quote(header)}. {describe(layout.headers, field)}")
    if not (layout.has_slots or "reference" in layout.fields or options.unlabelled):
        raise InputError(f"{table.name} has no reference and no slots. {describe(layout.headers, 'reference')}")


def _point_out_slots(table: Table, layout: Layout) -> None:
    """A column headed `phone` may be meant as a slot. One headed `date` or `time` is more often the call's own."""
    for header in layout.tags:
        if (kind := type_named(header)) in type_names() and kind not in ("date", "time"):
            warn(f"{table.name}: the column {quote(header)} is read as a tag. To score it, head it {header}:{kind}.")


def _merge(ids: list[str], table: Table, layout: Layout, faults: Faults) -> tuple[list[str], Table]:
    """A row for each id. A tag that differs between an id's rows describes their slots, and is dropped."""
    fields = {header: field for field, header in layout.fields.items() if not field.startswith(("slot", "id"))}
    merged: dict[str, tuple[int, dict[str, Any]]] = {}
    varying = []
    for position, (number, row) in enumerate(zip(table.numbers, table.rows, strict=True)):
        if position and not ids[position] and is_blank(row.get(layout.fields.get("reference", ""))):
            ids[position] = ids[position - 1]  # merged cells, or an id typed once above its slots
        _, whole = merged.setdefault(ids[position], (number, {}))
        for header, cell in row.items():
            if is_blank(whole.get(header)):
                whole[header] = cell
            elif not is_blank(cell) and cell != whole[header]:
                varying.append((whole, header))
                if header in fields:
                    faults.add(number, f"the id {quote(ids[position])} has a second {fields[header]}: {quote(cell)}.")
    for whole, header in varying:
        whole[header] = None
    numbers, rows = zip(*merged.values(), strict=True)
    return list(merged), Table(table.name, rows, numbers, table.unit, table.sheet)


def _recordings(ids: list[str], table: Table, layout: Layout, options: ReadOptions, faults: Faults) -> list[Recording]:
    references, calls = texts_of("reference", table, layout, options, faults)
    recordings = list(map(Recording, ids, references))
    if calls or layout.fields.keys() & {"conversation", "called_at"}:
        for position, (number, row) in enumerate(zip(table.numbers, table.rows, strict=True)):
            try:
                _add_call(recordings[position], calls.get(position), row, layout, options)
            except InputError as error:
                faults.add(number, error)
    for field, read in _FIELDS.items():
        if (header := layout.fields.get(field)) is not None:
            for number, recording, cell in zip(table.numbers, recordings, table.cells(header), strict=True):
                try:
                    setattr(recording, field, read(cell))
                except InputError as error:
                    faults.add(number, error)
    if {"call", "locale"} <= layout.fields.keys():
        for recording in recordings:
            prefix = f"{recording.locale}/"
            if recording.call and recording.id.startswith(prefix):  # where ids repeat across locales, so do calls
                recording.call = prefix + recording.call.removeprefix(prefix)
    _read_other_columns(recordings, table, layout)
    return recordings


def _read_other_columns(recordings: list[Recording], table: Table, layout: Layout) -> None:
    for header in sorted(layout.tags, key=lambda header: squeeze(header) not in IN_AUDIO):  # `tags` has the last word
        cells = table.cells(header)
        _add_tags(recordings, name_in(header) if table.sheet else header, cells)
        if also := next((field for field in _ALSO_TAGS if squeeze(field) == squeeze(header)), None):
            for recording, cell in zip(recordings, cells, strict=True):
                if cell is not None:
                    setattr(recording, also, _ALSO_TAGS[also](cell))


def _add_call(recording: Recording, call: Transcript | None, row: Row, layout: Layout, options: ReadOptions) -> None:
    if call and call.error:
        raise InputError(f"this call cannot be a reference: {quote(call.error)}.")
    conversation = call.conversation if call else stored_conversation(row, layout, recording.reference, options)
    if call and conversation and (stored := stored_conversation(row, layout, None, options)):
        conversation = reworded(stored, conversation.turns)
    recording.called_at = called_at(row, layout, options)
    recording.voices = call.voices if call and wants_everyone(options) else None
    if conversation:
        recording.conversation, recording.reference = conversation, " ".join(conversation.spoken)
        recording.called_at = recording.called_at or conversation.called_at


def _add_tags(recordings: list[Recording], name: str, cells: list[Any]) -> None:
    """A cell that holds a dict, as `tags` or `metadata` may, gives a tag for each of its keys."""
    for recording, cell, text in zip(recordings, cells, as_texts(cells), strict=True):
        if text:
            tags = {name: text} if text[0] != "{" or not isinstance(cell, Mapping) else _flatten(cell)
            recording.tags = recording.tags | tags if recording.tags else tags or None


def _flatten(cell: Mapping[Any, Any]) -> dict[str, str]:
    return {str(key).strip(): text for key, text in zip(cell, as_texts(list(cell.values())), strict=True) if text}

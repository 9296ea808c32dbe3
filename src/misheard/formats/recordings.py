"""Recordings from a table's rows. Rows that hold one slot each may share an id; they are then one recording."""

from collections.abc import Mapping
from typing import Any

from misheard.errors import InputError
from misheard.formats.columns import Layout, describe, squeeze
from misheard.formats.faults import Faults, quote, warn
from misheard.formats.labels import as_flag, is_bare_number, is_blank, make_slot, slots_of, with_distinct_names
from misheard.formats.options import ReadOptions
from misheard.formats.rows import audio_of, ids_of, layout_of, text_of, transcript_of
from misheard.formats.table import Row, Table, as_text
from misheard.locales import get_locale
from misheard.records import Recording, Slot, Transcript

_SPEECH = {"hypothesis", "words", "turns", "captured"}


def read_recordings(table: Table, options: ReadOptions) -> tuple[list[Recording], dict[str, Transcript]]:
    """The recordings, and the transcripts that their rows carry."""
    layout = layout_of(table, options, transcripts=False)
    _check_columns(table, layout, options)
    speaks = bool(layout.fields.keys() & _SPEECH or layout.captures)
    if not speaks:
        layout.tags += [layout.fields.pop(field) for field in ("error", "latency") if field in layout.fields]
    recordings, own = [], {}
    bare_numbers: list[int] = []
    with table.faults() as faults:
        for name, rows in _group(table, layout, faults).items():
            number, row = rows[0]
            try:
                row = _merge(name, rows, layout) if len(rows) > 1 else row
                recording = _recording(name, row, layout)
                slots = _slots(
                    rows, layout, recording.reference, recording.locale or options.locale, faults, bare_numbers
                )
                recording.slots = with_distinct_names(tuple(filter(None, slots)))
                if table.sheet and recording.reference == "" and (slots or options.unlabelled):
                    recording.reference = None
                if recording.reference is None and not slots and not options.unlabelled:
                    raise InputError(f"the recording {quote(name)} has neither a reference nor a slot.")
                recordings.append(recording)
                if speaks and (transcript := transcript_of(name, row, layout, options, sheet=table.sheet)):
                    own[name] = transcript
            except InputError as error:
                faults.add(number, error)
    if bare_numbers:
        warn(
            f"{table.name}, {table.unit} {bare_numbers[0]}: a code is stored as a number ({len(bare_numbers)} in all), "
            "so any leading zeros are lost. Store codes as text."
        )
    return recordings, own


def _check_columns(table: Table, layout: Layout, options: ReadOptions) -> None:
    headers = table.columns()
    for field, header in options.columns.items():
        # The other three may be meant for a file of transcripts.
        if field not in ("id", "hypothesis", "audio") and squeeze(header) not in map(squeeze, headers):
            raise InputError(f"{table.name} has no column {quote(header)}. {describe(headers, field)}")
    if not (layout.fields.keys() & {"reference", "slots", "slot_value"} or layout.slots or options.unlabelled):
        raise InputError(f"{table.name} has no reference and no slots. {describe(headers, 'reference')}")
    if layout.slots:
        from misheard.values import canonical, type_names

        with Faults(table.name) as faults:
            for header, _, kind in layout.slots:
                if kind not in type_names():
                    try:
                        canonical("", kind, options.locale)
                    except InputError as error:
                        faults.add_placed(f"{table.name}, column {quote(header)}: {error}")


def _group(table: Table, layout: Layout, faults: Faults) -> dict[str, list[tuple[int, Row]]]:
    ids = ids_of(table, layout) or [str(position) for position in range(1, len(table.rows) + 1)]
    by_slot = "slot_value" in layout.fields
    groups: dict[str, list[tuple[int, Row]]] = {}
    previous = ""
    for name, number, row in zip(ids, table.numbers, table.rows, strict=True):
        if not name and by_slot and is_blank(row.get(layout.fields.get("reference", ""))):
            name = previous  # merged cells, or an id typed once above its slots
        if not name:
            cells = [as_text(cell) for cell in row.values() if not is_blank(cell)]
            faults.add(number, f"this row has no id: {quote(', '.join(cells))}.")
        elif name in groups and not by_slot:
            faults.add(number, f"the id {quote(name)} appears twice, first at {table.unit} {groups[name][0][0]}.")
        else:
            groups.setdefault(name, []).append((number, row))
        previous = name
    return groups


def _merge(name: str, rows: list[tuple[int, Row]], layout: Layout) -> Row:
    """One row from several. A tag that differs between them describes the slots, and is dropped."""
    fields = {header: field for field, header in layout.fields.items() if not field.startswith(("slot", "id"))}
    merged: dict[str, Any] = dict(rows[0][1])
    varying = set()
    for _, row in rows[1:]:
        for header, cell in row.items():
            if is_blank(merged.get(header)):
                merged[header] = cell
            elif not is_blank(cell) and cell != merged[header]:
                if header in fields:
                    raise InputError(
                        f"the id {quote(name)} appears twice, with another {fields[header]}: {quote(cell)}."
                    )
                varying.add(header)
    return {header: cell for header, cell in merged.items() if header not in varying}


def _recording(name: str, row: Row, layout: Layout) -> Recording:
    recording = Recording(name)
    tags = {header: row.get(header) for header in layout.tags}
    for field, header in layout.fields.items():
        if (cell := row.get(header)) is None:
            continue
        if field == "reference":
            recording.reference = text_of(cell, field)
        elif field == "call":
            recording.call = as_text(cell).strip() or None
        elif field == "audio":
            recording.audio = audio_of(cell) or None
        elif field == "locale" and not is_blank(cell):
            recording.locale = get_locale(as_text(cell)).tag
        elif field in ("draft", "synthetic"):
            setattr(recording, field, as_flag(cell, field))
        elif field == "tags":
            tags |= cell if isinstance(cell, Mapping) else {header: cell}
    if tags:
        recording.tags = {
            str(key).strip(): text for key, cell in tags.items() if (text := as_text(cell).strip())
        } or None
    return recording


def _slots(
    rows: list[tuple[int, Row]], layout: Layout, reference: str | None, locale: str, faults: Faults, bare: list[int]
) -> list[Slot | None]:
    """None stands for a slot whose fault has been noted. `bare` gains the rows whose codes are stored as numbers."""
    slots: list[Slot | None] = []
    for number, row in rows:
        for stated in slots_of(row, layout):
            try:
                slots.append(make_slot(stated, reference, locale))
            except InputError as error:
                slots.append(None)
                faults.add(number, error)
            if is_bare_number(stated):
                bare.append(number)
    return slots

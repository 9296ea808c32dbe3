"""The part of a row that the page edits. Whatever else a row or a slot holds passes through unchanged."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from misheard.formats import jsonl
from misheard.formats.dialogue import as_lines
from misheard.formats.options import DEFAULTS
from misheard.formats.rows import read_cell
from misheard.formats.table import Row, as_channel, as_flag, as_text, is_blank


class SlotLabel(Struct, frozen=True):
    name: str
    type: str
    value: str
    also: tuple[str, ...] = ()
    rest: str = "{}"  # the slot's other fields as JSON text, since a browser would round their numbers


class Labels(Struct, frozen=True):
    reference: str | None = None  # of a conversation, both sides' lines
    slots: tuple[SlotLabel, ...] = ()
    draft: bool = False
    channel: int | Literal["mix"] | None = None
    set_aside: bool = False

    @property
    def is_empty(self) -> bool:
        return self.reference is None and not self.slots


def read_labels(row: Row) -> Labels:
    """Raises TypeError or ValueError for a reference or slots in another shape than the usual."""
    draft, set_aside = (as_flag(row.get(name), name) for name in ("draft", "set_aside"))
    slots = tuple(map(_read_slot, row.get("slots") or ()))
    return Labels(_read_reference(row), slots, draft, as_channel(row.get("channel")), set_aside)


def with_labels(row: Row, labels: Labels) -> Row:
    """The row with those of its labels replaced that differ."""
    before, changed = read_labels(row), dict(row)
    as_stated = dict(zip(before.slots, row.get("slots") or (), strict=True))
    cells = {
        "reference": labels.reference,
        "slots": [as_stated.get(slot) or _write_slot(slot) for slot in labels.slots] or None,
        "draft": labels.draft or None,
        "channel": labels.channel,
        "set_aside": labels.set_aside or None,
    }
    for name, cell in cells.items():
        if getattr(labels, name) != getattr(before, name):
            changed[name] = cell
            if cell is None:
                del changed[name]
    if before.channel is None and labels.channel is not None and not is_blank(row.get("channel")):
        changed["tags"] = _as_tags(row.get("tags")) | {"channel": row["channel"]}  # such as "web"
    if labels.is_empty and not before.is_empty and not row.get("audio"):
        changed["draft"] = True  # or `score` would take the row for a mistake
    return changed


def _as_tags(cell: object) -> dict[str, object]:
    if isinstance(cell, Mapping):
        return dict(cell)
    return {} if cell is None else {"tags": cell}


def _read_reference(row: Row) -> str | None:
    cell, stored = row.get("reference"), row.get("conversation")
    if isinstance(cell, Mapping | list):
        raise TypeError(cell)
    call = read_cell(stored, DEFAULTS) if isinstance(stored, Mapping) else None
    if call and call.conversation and cell in (None, call.text):
        return as_lines(call.conversation)
    return None if cell is None else as_text(cell)


def _read_slot(slot: object) -> SlotLabel:
    if not isinstance(slot, Mapping):
        raise TypeError(slot)
    rest = dict(slot)
    name, kind, value = (as_text(rest.pop(field, None)) for field in ("name", "type", "value"))
    also = rest.pop("also", None) or []
    if not isinstance(also, list | tuple) or {"name", "type", "value", "also"} & set(map(str.lower, rest)):
        raise TypeError(slot)
    others = b"".join(jsonl.encode_lines([rest])).decode().rstrip()
    return SlotLabel(name or kind, kind, value, tuple(map(as_text, also)), others)


def _write_slot(slot: SlotLabel) -> Row:
    also = {"also": list(slot.also)} if slot.also else {}
    others = jsonl.parse(slot.rest, "a slot").rows[0]
    return {"name": slot.name, "type": slot.type, "value": slot.value, **also, **others}

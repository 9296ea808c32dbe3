"""The part of a row that the page edits. Whatever else a row or a slot holds passes through unchanged."""

from typing import Literal

from msgspec import Struct

from misheard.formats import jsonl
from misheard.formats.table import Row, as_flag
from misheard.records import Slot


class SlotLabel(Struct, frozen=True):
    name: str
    type: str
    value: str
    also: tuple[str, ...] = ()
    rest: str = "{}"  # the slot's other fields as JSON text, since a browser would round their numbers

    def other_fields(self) -> Row:
        return dict(jsonl.parse(self.rest, "a slot").rows[0]) if self.rest != "{}" else {}

    def as_slot(self) -> Slot:
        return Slot(self.name, self.type, self.value, self.also, self.other_fields().get("pattern"))


class Labels(Struct, frozen=True):
    reference: str | None = None
    slots: tuple[SlotLabel, ...] = ()
    draft: bool = False

    @property
    def status(self) -> Literal["empty", "draft", "done"]:
        if self.draft:
            return "draft"
        return "empty" if self.reference is None and not self.slots else "done"


def read_labels(row: Row) -> Labels:
    """Raises KeyError, TypeError or ValueError for slots that are not in the usual shape."""
    reference = row.get("reference")
    slots = tuple(map(_read_slot, row.get("slots") or ()))
    return Labels(None if reference is None else str(reference), slots, as_flag(row.get("draft"), "draft"))


def with_labels(row: Row, labels: Labels) -> Row:
    """The row with those of its labels replaced that differ."""
    before, changed = read_labels(row), dict(row)
    fields = {"reference": labels.reference, "slots": list(map(write_slot, labels.slots)), "draft": labels.draft}
    for name, value in fields.items():
        if getattr(labels, name) != getattr(before, name):
            changed[name] = value
            if value in (None, [], False):
                del changed[name]
    return changed


def _read_slot(slot: Row) -> SlotLabel:
    rest = dict(slot)
    kind, value = str(rest.pop("type")), str(rest.pop("value"))
    name, also = str(rest.pop("name", None) or kind), rest.pop("also", None) or []
    if not isinstance(also, list):
        raise TypeError(also)
    return SlotLabel(name, kind, value, tuple(map(str, also)), b"".join(jsonl.encode_lines([rest])).decode().rstrip())


def write_slot(slot: SlotLabel) -> Row:
    also = {"also": slot.also} if slot.also else {}
    return {"name": slot.name, "type": slot.type, "value": slot.value, **also, **slot.other_fields()}

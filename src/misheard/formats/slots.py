"""The slots that a table states: in a list, in `name:type` columns, or a row each."""

from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from itertools import chain
from typing import Any

from misheard.errors import InputError, warn
from misheard.formats.columns import Layout, squeeze, type_named
from misheard.formats.faults import Faults, quote
from misheard.formats.label_checks import check_against, check_one_order, doubt_about, read_label
from misheard.formats.table import Row, Table, as_flag, as_text, as_texts, is_blank, kind_of
from misheard.records import Recording, Slot
from misheard.values.patterns import check_pattern
from misheard.values.registry import canonical, type_names
from misheard.values.types.phone import EXTENSION

_KEYS = frozenset(Slot.__struct_fields__)


def _check_types(layout: Layout, name: str, locale: str) -> None:
    """An unknown type in a header is one fault, not one for each row."""
    with Faults(name) as faults:
        for header, _, kind in layout.slots:
            try:
                if kind not in type_names():
                    canonical("", kind, locale)
            except InputError as error:
                faults.add_placed(f"{name}, column {quote(header)}: {error}")


def read_slots(
    recordings: list[Recording], ids: list[str], table: Table, layout: Layout, locale: str, faults: Faults
) -> set[str]:
    """Give the recordings the slots of their rows. Returns the ids of those that state any, sound or not."""
    _check_types(layout, table.name, locale)
    by_id = {recording.id: recording for recording in recordings}
    found: dict[str, list[Slot]] = {}
    dates: list[tuple[int, str, str]] = []  # row, label, locale
    doubts: dict[str, tuple[int, str]] = {}  # the first for each type, with its row
    for name, number, row in zip(ids, table.numbers, table.rows, strict=True):
        recording = by_id[name]
        for stated in chain.from_iterable(map(_apart_from_extension, _stated(row, layout))):
            slots = found.setdefault(name, [])
            try:
                slots.append(_slot(stated, recording.reference, recording.locale or locale, sheet=table.sheet))
                if slots[-1].type == "date":
                    dates.append((number, slots[-1].value, recording.locale or locale))
                if doubt := doubt_about(stated.get("value"), slots[-1], recording, locale):
                    doubts.setdefault(slots[-1].type, (number, f"{doubt} (slot {quote(slots[-1].name)})"))
            except InputError as error:
                faults.add(number, error)
    check_one_order(dates, faults)
    for name, slots in found.items():
        by_id[name].slots = _with_distinct_names(slots)
    if not faults.found:
        for number, doubt in doubts.values():
            warn(f"{table.name}, {table.unit} {number}: {doubt}")
    return set(found)


def _stated(row: Row, layout: Layout) -> Iterator[Any]:
    """The slots that a row states, in any of the three ways, not yet checked."""
    fields = layout.fields
    if "slots" in fields:
        yield from _listed(row.get(fields["slots"]))
    for header, name, kind in layout.slots:
        if not is_blank(cell := row.get(header)):
            yield {"name": name, "type": kind, "value": cell}
    if "slot_value" in fields:
        slot = {key: row.get(fields.get(f"slot_{key}", "")) for key in Slot.__struct_fields__}
        if not is_blank(slot["value"]):
            yield slot


def _apart_from_extension(stated: Any) -> list[Any]:
    """An extension is judged as a slot of its own."""
    label = stated.get("value") if isinstance(stated, Mapping) else None
    extension = EXTENSION.search(label.strip()) if isinstance(label, str) else None
    if extension is None or type_named(as_text(stated.get("type"))) != "phone":
        return [stated]
    name = f"{as_text(stated.get('name')).strip() or 'phone'}_extension"
    return [
        {**stated, "value": extension.string[: extension.start()]},
        {"name": name, "type": "digits", "value": extension[1], "critical": stated.get("critical")},
    ]


def _listed(cell: Any) -> Iterable[Any]:
    if isinstance(cell, Mapping) and "type" in cell and "value" in cell:
        cell = [cell]
    elif isinstance(cell, Mapping):  # {"callback:phone": "…"} or {"callback": {"type": …}}
        cell = [
            {"name": key, **slot}
            if isinstance(slot, Mapping)
            else {"name": key.partition(":")[0], "type": key.rpartition(":")[2], "value": slot}
            for key, slot in cell.items()
            if not is_blank(slot)
        ]
    return () if is_blank(cell) else _as_list(cell)


def _slot(stated: Any, reference: str | None, locale: str, *, sheet: bool) -> Slot:
    if not isinstance(stated, Mapping):
        raise InputError(f"the slot {quote(as_text(stated))} should have a name, a type and a value.")
    if not _KEYS.issuperset(stated):
        stated = {squeeze(str(key)): cell for key, cell in stated.items()}
    kind = type_named(as_text(stated.get("type")))
    name = as_text(stated.get("name")).strip() or kind
    try:
        for key in ("type", "value"):
            if is_blank(stated.get(key)):
                raise InputError(f"it has no {key}.")
        for key in stated.keys() - _KEYS:
            if meant := get_close_matches(key, _KEYS, 1, 0.8):
                raise InputError(f"{quote(key)} is no field of a slot. Did you mean {meant[0]}?")
        value = read_label(stated["value"], kind, locale)
        pattern = as_text(stated.get("pattern")) or None
        if pattern:
            check_pattern(pattern)
        accepted = tuple(read_label(other, kind, locale) for other in _other_values(stated))
        slot = Slot(name, kind, value, accepted, pattern, as_flag(stated.get("critical"), "critical"), _choices(stated))
        check_against(reference, slot, locale, was_number=sheet or kind_of(stated["value"]) == "number")
    except InputError as error:
        raise InputError(f"slot {quote(name)}: {error}") from None
    return slot


def unchecked_slots(row: Row, layout: Layout) -> list[Slot]:
    """A row's slots just as it states them, for someone to mend."""
    return list(map(_as_stated, _stated(row, layout)))


def _as_stated(slot: Any) -> Slot:
    cells = {squeeze(str(key)): cell for key, cell in slot.items()} if isinstance(slot, Mapping) else {"value": slot}
    name, kind, value, pattern = as_texts([cells.get(key) for key in ("name", "type", "value", "pattern")])
    others = tuple(as_texts(_other_values(cells)))
    critical = as_flag(cells.get("critical"), "critical")
    return Slot(name or kind, type_named(kind), value, others, pattern or None, critical, _choices(cells))


def _other_values(stated: Mapping[str, Any]) -> list[Any]:
    also = stated.get("also")
    cells = also.split("|") if isinstance(also, str) else _as_list(also)
    return [cell for cell in cells if not is_blank(cell)]


def _as_list(cell: Any) -> Iterable[Any]:
    return cell if isinstance(cell, list | tuple) else [cell]


def _choices(stated: Mapping[str, Any]) -> tuple[str, ...] | str:
    """A list, or values set apart by `|`. Any other text names a file."""
    cell = stated.get("choices")
    if isinstance(cell, list | tuple):
        return tuple(as_text(choice) for choice in cell if not is_blank(choice))
    text = as_text(cell).strip()
    return tuple(map(str.strip, text.split("|"))) if "|" in text else text or ()


def _with_distinct_names(slots: list[Slot]) -> tuple[Slot, ...]:
    """A second `phone` becomes `phone_2`, since captures and gates go by name."""
    names = {slot.name for slot in slots}
    counts: dict[str, int] = {}
    for slot in slots:
        stem = slot.name
        if stem in counts:
            while slot.name in names:
                counts[stem] += 1
                slot.name = f"{stem}_{counts[stem]}"
            names.add(slot.name)
        counts.setdefault(stem, 1)
    return tuple(slots)

"""A row's slots, checked at the door. A label stays as it was typed.

Spreadsheets rewrite what looks like a number or a date: 0047 becomes 47, and 12-30-8 a day in December. Where the
damage shows, the label is refused; where it cannot be known, the user is warned.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from misheard import values
from misheard.errors import InputError
from misheard.formats.columns import Layout, squeeze, type_named
from misheard.formats.faults import Faults, quote, quote_all, warn
from misheard.formats.table import Row, Table, as_flag, as_text, is_blank, kind_of
from misheard.locales import get_locale
from misheard.records import Recording, Slot

_CODES = ("digits", "code", "phone", "id", "postcode")
_EXACT_DIGITS = 15  # a spreadsheet's number keeps no more
_AS_TEXT = "Format the column as text and type the value again."
_NO_VALUE = re.compile(r"#(N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!|#+)|[Nn]/[Aa]|nan|NaN|NULL|null|<NA>")
_REWRITTEN_NUMBER = re.compile(r"\d[.,]\d+[Ee]\+\d+|\d[Ee]\+\d\d|\d+\.0")
_REWRITTEN_DATE = re.compile(
    r"\d\d?/\d\d?/\d{4}|\d{4}-\d\d-\d\d[ T]00:00:00|\d\d?-(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(-\d+)?"
)


def _is_bare_number(cell: Any, kind: str) -> bool:
    """Whether a code was stored as a number, and so may have lost leading zeros."""
    return kind in _CODES and kind_of(cell) == "number"


def _check_types(layout: Layout, name: str, locale: str) -> None:
    """An unknown type in a header is one fault, not one for each row."""
    with Faults(name) as faults:
        for header, _, kind in layout.slots:
            try:
                if kind not in values.type_names():
                    values.canonical("", kind, locale)
            except InputError as error:
                faults.add_placed(f"{name}, column {quote(header)}: {error}")


def read_slots(
    recordings: list[Recording], ids: list[str], table: Table, layout: Layout, locale: str, faults: Faults
) -> set[str]:
    """Give the recordings the slots of their rows. Returns the ids of those that state any, sound or not."""
    _check_types(layout, table.name, locale)
    by_id = {recording.id: recording for recording in recordings}
    found: dict[str, list[Slot]] = {}
    bare_numbers = []
    for name, number, row in zip(ids, table.numbers, table.rows, strict=True):
        recording = by_id[name]
        for stated in _stated(row, layout):
            slots = found.setdefault(name, [])
            try:
                slots.append(_slot(stated, recording.reference, recording.locale or locale))
                if _is_bare_number(stated.get("value"), slots[-1].type):
                    bare_numbers.append(number)
            except InputError as error:
                faults.add(number, error)
    for name, slots in found.items():
        by_id[name].slots = _with_distinct_names(slots)
    if bare_numbers and not faults.found:
        warn(
            f"{table.name}, {table.unit} {bare_numbers[0]}: a code is stored as a number ({len(bare_numbers)} in all), "
            "so any leading zeros are lost. Store codes as text."
        )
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
    return () if is_blank(cell) else cell if isinstance(cell, list | tuple) else [cell]


def _slot(stated: Any, reference: str | None, locale: str) -> Slot:
    if not isinstance(stated, Mapping):
        raise InputError(f"the slot {quote(as_text(stated))} should have a name, a type and a value.")
    stated = {squeeze(str(key)): cell for key, cell in stated.items()}
    kind = type_named(as_text(stated.get("type")))
    name = as_text(stated.get("name")).strip() or kind
    try:
        for key in ("type", "value"):
            if is_blank(stated.get(key)):
                raise InputError(
                    f"it has no {key}; it has {quote_all([k for k in stated if not is_blank(stated[k])])}."
                )
        value = _label(stated["value"], kind, locale)
        if reference and _is_bare_number(stated["value"], kind) and _has_zeros_before(value, reference, locale):
            raise InputError(f"{value} is stored as a number, and has lost the zeros in the reference. {_AS_TEXT}")
        also = stated.get("also")
        others = also if isinstance(also, list | tuple) else also.split("|") if isinstance(also, str) else [also]
        pattern = as_text(stated.get("pattern")) or None
        if pattern:
            values.check_pattern(pattern)
        accepted = tuple(_label(other, kind, locale) for other in others if not is_blank(other))
        return Slot(name, kind, value, accepted, pattern, as_flag(stated.get("critical"), "critical"))
    except InputError as error:
        raise InputError(f"slot {quote(name)}: {error}") from None


def _label(cell: Any, kind: str, locale: str) -> str:
    text = as_text(cell).strip()
    if isinstance(cell, list | dict) or _NO_VALUE.fullmatch(text):
        raise InputError(f"{quote(text)} is not a value. Leave the cell empty if the caller gave none.")
    if isinstance(cell, bool):
        text = "yes" if cell else "no"
    elif kind_of(cell) in ("date", "time") and kind not in ("date", "time"):
        raise InputError(f"a spreadsheet has turned this into a {kind_of(cell)}, {quote(text)}. {_AS_TEXT}")
    elif kind in _CODES:
        _check_code(cell, text)
    elif kind == "date" and re.fullmatch(r"[2-6]\d{4}", text):
        raise InputError(f"{text} looks like a spreadsheet's number for a date. Format the column as dates.")
    elif kind_of(cell) == "number" and kind in ("amount", "number"):
        text = text.replace(".", get_locale(locale).decimal_marks[0])
    values.canonical(text, kind, locale)
    return text


def _has_zeros_before(digits: str, reference: str, locale: str) -> bool:
    reading = values.read(reference, "digits", locale)
    said = [run for run in (reading.value, *reading.alternatives, *re.findall(r"\d+", reference)) if run]
    return digits not in said and any(run.lstrip("0") == digits for run in said)


def _check_code(cell: Any, text: str) -> None:
    rounded = (
        kind_of(cell) == "number" and not isinstance(cell, int) and (not text.isdecimal() or len(text) > _EXACT_DIGITS)
    )
    if rounded or _REWRITTEN_NUMBER.fullmatch(text):
        raise InputError(f"a spreadsheet has turned this into a number, {quote(text)}. {_AS_TEXT}")
    if _REWRITTEN_DATE.fullmatch(text):
        raise InputError(f"a spreadsheet has turned this into a date, {quote(text)}. {_AS_TEXT}")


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

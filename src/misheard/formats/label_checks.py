"""A label, checked for what spreadsheets and habits do to it. A sound one stays as it was typed.

Spreadsheets rewrite what looks like a number or a date: 0047 becomes 47, and 12-30-8 a day in December. Where the
damage shows, the label is refused; where it cannot be known, the user is warned.
"""

import re
from collections.abc import Iterable, Set
from typing import Any

from misheard.dialogue.reading import read
from misheard.errors import InputError
from misheard.formats.faults import Faults, quote
from misheard.formats.options import DEFAULTS
from misheard.formats.table import EXACT_DIGITS, REWRITTEN, as_text, kind_of
from misheard.language import get_locale
from misheard.records import STRING_TYPES, Recording, Slot
from misheard.values.registry import canonical

_CODES = (*STRING_TYPES, "card")
_AS_TEXT = "Format the column as text and type the value again."
_ORDER = "Set --locale, or write dates like 2027-03-31."
_NO_VALUE = re.compile(REWRITTEN["error"] + r"|##|[Nn]/[Aa]|nan|NaN|NULL|null|<NA>")
# As programs write numbers: 9.20E+00, or 9.199999999999999 for 9.2. A greater exponent means that digits were lost.
_FLOAT = re.compile(r"-?\d\.\d+[Ee][+-]0?\d|-?\d{1,12}[.,]\d{0,6}(0{6,15}|9{6,15})\d\d?")
_NUMERIC_DATE = re.compile(r"(\d\d?)([./-])(\d\d?)((?:\2\d{2,4})?)")
_REWRITTEN_NUMBER = re.compile(REWRITTEN["number"] + r"|\d+\.0")
_REWRITTEN_DATE = re.compile(REWRITTEN["date"] + r"|[0-3]?\d/[0-3]?\d/(19|20)\d\d")
# Dates as spreadsheets write them, which a code may also be by chance. Not 12-30-08: that is how people type codes.
_SLASHED_DATE = re.compile(r"\d\d?/\d\d?/\d\d")
_MAYBE_DATE = re.compile(r"\d\d?([./])\d\d?\1\d\d|\d\d?([.-])\d\d?\2(19|20)\d\d|(19|20)\d\d([./-])\d\d?\5\d\d?")


def read_label(cell: Any, kind: str, locale: str) -> str:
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
    elif kind in ("amount", "number") and (kind_of(cell) == "number" or _FLOAT.fullmatch(text)):
        text = as_text(float(f"{float(text.replace(',', '.')):.15g}")) if _FLOAT.fullmatch(text) else text
        text = text.replace(".", get_locale(locale).decimal_marks[0])
    canonical(text, kind, locale)
    return text


def check_against(reference: str | None, slot: Slot, locale: str, *, was_number: bool) -> None:
    """Refuse a label that the reference shows to be damaged. `was_number`: it is one, or a spreadsheet saved it."""
    label = slot.value
    if reference and slot.type == "date" and (other := _other_order(label)):
        _check_order(label, other, reference, locale)
    if not was_number or slot.type not in _CODES:
        return
    if _MAYBE_DATE.fullmatch(label) and _became_date(slot, reference, locale):
        raise InputError(f"a spreadsheet has turned this into a date, {quote(label)}. {_AS_TEXT}")
    # A phone number is the same without its first zero or its plus.
    may_be_cut = slot.type != "phone" and re.fullmatch(r"[1-9]\d*", label)
    if may_be_cut and reference and label not in re.findall(r"\d+", reference):
        said = {number.removeprefix("+") for number in numbers_in(reference, (), locale)}
        if lost := lost_by(label, said):
            raise InputError(f"{quote(label)} has lost {lost} in the reference, as numbers do. {_AS_TEXT}")


def _readings(reference: str, kind: str, locale: str) -> list[str]:
    reading = read(reference, kind, locale)
    return [value for value in (reading.value, *reading.alternatives) if value]


def _became_date(slot: Slot, reference: str | None, locale: str) -> bool:
    """Whether a code that looks like a date was said otherwise: in another order, or with less of the year."""
    parts = [int(part) % 100 for part in re.findall(r"\d+", slot.value)]
    if not any(1 <= part <= 12 for part in parts) or sum(1 <= part <= 31 for part in parts) < 2:
        return False
    if not reference:
        return bool(_SLASHED_DATE.fullmatch(slot.value))
    if slot.value in reference or canonical(slot.value, slot.type, locale) in _readings(reference, slot.type, locale):
        return False
    codes = (re.findall(r"\d+", code) for code in _readings(reference, "code", locale))
    return any(len(code) > 1 and {int(part[-2:]) for part in code} <= set(parts) for code in codes)


def numbers_in(reference: str, slots: Iterable[Slot], locale: str) -> set[str]:
    """The numbers that a reference and its codes hold, with their zeros and plus signs."""
    grouped = [*re.findall(r"\+?\d+(?:[ -]\d+)*", reference), *(slot.value for slot in slots if slot.type in _CODES)]
    said = {
        *re.findall(r"\+?\d+(?:\.\d+)?", reference),
        *(re.sub(r"[-() ]", "", number) for number in grouped),
        *_readings(reference, "digits", locale),
    }
    return {number for number in said if f"+{number}" not in said}


def lost_by(number: str, said: Set[str]) -> str | None:
    """What a spreadsheet has dropped, if a number is what it would make of one that was said."""
    if number in said:
        return None
    for whole in sorted(said):
        digits = whole.lstrip("+0") or "0"
        if "." in digits and number.lstrip("0") == digits.rstrip("0").rstrip("."):
            return "the zeros"
        if number == digits:
            return "the plus" if whole.startswith("+") else "the zeros"
        if number == digits[:EXACT_DIGITS].ljust(len(digits), "0"):
            return "the last digits"
    return None


def _other_order(label: str) -> str | None:
    """4/3/2027 for 3/4/2027. None if the date can be read in one way only."""
    parts = _NUMERIC_DATE.fullmatch(label)
    either = parts and int(parts[1]) != int(parts[3]) and max(int(parts[1]), int(parts[3])) <= 12
    return parts.expand(r"\3\2\1\4") if parts and either else None


def _check_order(label: str, other: str, reference: str, locale: str) -> None:
    said = {day[-5:] for day in _readings(reference, "date", locale)}
    meant = canonical(label, "date", locale)
    if meant[-5:] not in said and canonical(other, "date", locale)[-5:] in said:
        raise InputError(
            f"{quote(label)} is {meant} in {locale}, but the reference has the day and the month the other way round. "
            + _ORDER
        )


def check_one_order(dates: list[tuple[int, str, str]], faults: Faults) -> None:
    """A file with 25/12/2027 in it has the day first, so its 4/3/2027 must not be read as April."""
    contrary = {
        locale: label
        for _, label, locale in dates
        if (parts := _NUMERIC_DATE.fullmatch(label)) and int(parts[1 if get_locale(locale).month_first else 3]) > 12
    }
    for number, label, locale in dates:
        if locale in contrary and _other_order(label):
            faults.add(
                number,
                f"{quote(label)} is ambiguous: the file's {quote(contrary[locale])} does not have the day and the "
                f"month in the order of {locale}. {_ORDER}",
            )


def doubt_about(cell: Any, slot: Slot, recording: Recording, locale: str) -> str | None:
    """What may be wrong with a label, where nothing shows whether it is."""
    if slot.type in _CODES and kind_of(cell) == "number":
        return f"{slot.value} is stored as a number, so any leading zeros are lost. Store codes as text."
    if slot.type == "date" and recording.locale is None and locale == DEFAULTS.locale and _other_order(slot.value):
        return f"{slot.value} is read month first, as in {locale}. If the day comes first, set --locale."
    return None


def _check_code(cell: Any, text: str) -> None:
    rounded = (
        kind_of(cell) == "number" and not isinstance(cell, int) and (not text.isdecimal() or len(text) > EXACT_DIGITS)
    )
    if rounded or _REWRITTEN_NUMBER.fullmatch(text):
        raise InputError(f"a spreadsheet has turned this into a number, {quote(text)}. {_AS_TEXT}")
    if _REWRITTEN_DATE.fullmatch(text):
        raise InputError(f"a spreadsheet has turned this into a date, {quote(text)}. {_AS_TEXT}")

"""The slot types by name, and labels read through them."""

from collections.abc import Callable, Collection, Hashable
from functools import lru_cache
from typing import Any

from misheard.errors import InputError
from misheard.language import Locale, get_locale
from misheard.values.types.address import Address
from misheard.values.types.amount import Amount
from misheard.values.types.base import SlotType
from misheard.values.types.birthdate import Birthdate
from misheard.values.types.card import Card
from misheard.values.types.code import Code
from misheard.values.types.custom import Custom
from misheard.values.types.date import Date
from misheard.values.types.date_and_time import DateAndTime
from misheard.values.types.date_range import DateRange
from misheard.values.types.digits import Digits
from misheard.values.types.email import Email
from misheard.values.types.expiry import Expiry
from misheard.values.types.holidays import holiday_in
from misheard.values.types.identifier import Identifier, Postcode
from misheard.values.types.name import Name, Term
from misheard.values.types.number import Number
from misheard.values.types.phone import Phone
from misheard.values.types.time import Time
from misheard.values.types.yesno import YesNo

LONGEST_LABEL = 1000

_BUILT_IN: list[SlotType[Any]] = [
    *(Digits(), Code(), Phone(), Card(), Identifier(), Postcode(), Name(), Term(), Email()),
    *(Date(), Birthdate(), Expiry(), Time(), Amount(), Number(), YesNo(), Address()),
]
TYPES = {kind.name: kind for kind in _BUILT_IN}
_DATES: list[SlotType[Any]] = [DateAndTime(), DateRange()]


def type_names() -> list[str]:
    return list(TYPES)


def custom_types() -> list[SlotType[Any]]:
    return [kind for kind in TYPES.values() if isinstance(kind, Custom)]


def load_rare_tables(locale: Locale, types: Collection[str]) -> None:
    """Those that only a rare word needs: a holiday, or a traditional Chinese character. A live call must not wait."""
    locale.writing.key("張")
    if "date" in types or "birthdate" in types:
        holiday_in("Christmas Day", locale.region, range(2000, 2001))


def slot_type(name: str) -> SlotType[Any]:
    if name in TYPES:
        return TYPES[name]
    from difflib import get_close_matches

    near = get_close_matches(name.lower(), TYPES, 1)
    guess = f"Did you mean {near[0]!r}? " if near else ""
    raise InputError(f"there is no slot type {name!r}. {guess}The types are {', '.join(TYPES)}.")


@lru_cache(maxsize=1 << 16)
def _date_type(label: str, locale: Locale) -> SlotType[Any]:
    fitting = (kind for kind in _DATES if len(label) <= LONGEST_LABEL and kind.parse(label.strip(), locale))
    return next(fitting, TYPES["date"])


def type_for(name: str, label: str, locale: Locale) -> SlotType[Any]:
    """A slot's type. A date that is labelled with a time of day, or with a last day, asks for that too."""
    return _date_type(label, locale) if name == "date" else slot_type(name)


def register_type(
    name: str,
    read: Callable[[str], str | None],
    parse: Callable[[str], str | None] | None = None,
    say: Callable[[str], str] = str,
) -> None:
    """Add a slot type.

    `read` gets words and gives their canonical value, or None; it never sees the label. `parse` does the same for a
    label, and is `read` unless given. Two values agree when they are equal.
    """
    if name in TYPES and not isinstance(TYPES[name], Custom):
        raise InputError(f"{name!r} is a built-in slot type. Choose another name.")
    TYPES[name] = Custom(name, read, parse or read, say)


@lru_cache(maxsize=1 << 16)
def parse_label(kind: SlotType[Any], label: str, locale: Locale) -> Hashable:
    if len(label) > LONGEST_LABEL:
        raise InputError(
            f"the {kind.name} label {label[:30]!r}… is over {LONGEST_LABEL} characters. Label the value alone."
        )
    value: Hashable = kind.parse(label.strip(), locale)
    if value is None:
        raise InputError(f"{label!r} is not a value of type {kind.name} in {locale.tag}. Write it like {kind.example}.")
    return value


def canonical(value: str, type: str, locale: str = "en-US") -> str:  # noqa: A002
    """A label in its canonical form: "(415) 555-0132" as "4155550132"."""
    tables = get_locale(locale)
    return str(parse_label(type_for(type, value, tables), value, tables))

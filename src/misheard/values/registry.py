"""The slot types by name, and labels read through them."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any

from misheard.errors import InputError
from misheard.locales import Locale, get_locale
from misheard.values.address import Address
from misheard.values.amount import Amount
from misheard.values.base import SlotType
from misheard.values.code import Code
from misheard.values.custom import Custom
from misheard.values.date import Date
from misheard.values.digits import Digits
from misheard.values.email import Email
from misheard.values.identifier import Identifier, Postcode
from misheard.values.name import Name, Term
from misheard.values.number import Number
from misheard.values.phone import Phone
from misheard.values.time import Time
from misheard.values.yesno import YesNo

LONGEST_LABEL = 1000

_BUILT_IN: list[SlotType[Any]] = [
    *(Digits(), Code(), Phone(), Identifier(), Postcode(), Name(), Term(), Email()),
    *(Date(), Time(), Amount(), Number(), YesNo(), Address()),
]
TYPES = {kind.name: kind for kind in _BUILT_IN}


def type_names() -> list[str]:
    return list(TYPES)


def custom_types() -> list[SlotType[Any]]:
    return [kind for kind in TYPES.values() if isinstance(kind, Custom)]


def slot_type(name: str) -> SlotType[Any]:
    if name in TYPES:
        return TYPES[name]
    from difflib import get_close_matches

    near = get_close_matches(name.lower(), TYPES, 1, cutoff=0.5)
    remedy = f"Did you mean {near[0]!r}?" if near else f"The types are {', '.join(TYPES)}."
    raise InputError(f"there is no slot type {name!r}. {remedy}")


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
    return str(parse_label(slot_type(type), value, get_locale(locale)))

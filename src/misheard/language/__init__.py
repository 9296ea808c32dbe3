"""Word tables for each language, and the locale that holds them. `tables.py` says how to write one."""

import re
from functools import cache
from importlib import import_module
from importlib.util import find_spec

from msgspec import Struct

from misheard.errors import InputError
from misheard.language import world
from misheard.language.assent import Assent
from misheard.language.tables import (
    Calendar,
    Letters,
    Numerals,
    Questions,
    Replies,
    Sayings,
    Wording,
    Writing,
)
from misheard.language.tables import Language as Language

REGISTERED: dict[str, Language] = {}  # the users' own, by code

_TAG = re.compile(r"([a-z]{2,3})(?:[-_][a-z]{4})?(?:[-_]([a-z]{2}|\d{3}))?", re.IGNORECASE)


class Locale(Struct, eq=False):
    """A language's tables, and a region's habits."""

    tag: str
    language: str
    region: str
    month_first: bool
    decimal_marks: str  # the usual one first
    currency: str | None
    has_tables: bool
    writing: Writing
    wording: Wording
    numerals: Numerals
    letters: Letters
    calendar: Calendar
    questions: Questions
    sayings: Sayings
    replies: Replies
    assent: Assent

    @property
    def has_sayings(self) -> bool:
        """A user's language may have only the tables for reading."""
        return bool(self.sayings.below_hundred)


def register_language(code: str, language: Language) -> None:
    """Add a language, by its code, such as `sv`. Its slots are then all scored, by whatever tables it has."""
    if not re.fullmatch("[a-z]{2,3}", code):
        raise InputError(f"{code!r} is not a language's code. Write two or three small letters, such as sv.")
    if find_spec(f"{__name__}.{world.LANGUAGE_ALIASES.get(code, code)}"):
        raise InputError(f"{code!r} is a built-in language. Choose another code.")
    REGISTERED[code] = language
    get_locale.cache_clear()


def registered_language(tag: str) -> Language | None:
    return REGISTERED.get(get_locale(tag).language)


@cache
def get_locale(tag: str) -> Locale:
    """The locale of a tag such as `en-GB`, `es_mx` or `fr`."""
    parts = _TAG.fullmatch(tag.strip())
    if not parts:
        raise InputError(f"{tag!r} is not a locale. Write a language and a region, such as en-US or es-MX.")
    code = parts[1].lower()
    module = f"{__name__}.{world.LANGUAGE_ALIASES.get(code, code)}"
    tables: Language | None = import_module(module).LANGUAGE if find_spec(module) else REGISTERED.get(code)
    language = tables or Language()
    region = (parts[2] or language.region).upper().replace("UK", "GB")
    usual = f"{code}-{region}" if region else code
    if usual != tag:
        return get_locale(usual)
    language = language.regional.get(region, language)
    if code in world.DECIMAL_POINT_LANGUAGES:
        decimal_marks = "."
    else:
        decimal_marks = ".," if region in world.DECIMAL_POINT_REGIONS else ",."
    return Locale(
        tag=tag,
        language=code,
        region=region,
        month_first=tag in world.MONTH_FIRST,
        decimal_marks=decimal_marks,
        currency=world.HOME_CURRENCIES.get(region),
        has_tables=tables is not None,
        writing=language.writing,
        wording=language.wording,
        numerals=language.numerals,
        letters=language.letters,
        calendar=language.calendar,
        questions=language.questions,
        sayings=language.sayings,
        replies=language.replies,
        assent=language.assent,
    )

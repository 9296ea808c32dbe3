"""Which arguments of a tool call hold a slot's value, and of what type. Names and values both tell.

A field is named `tool.argument`. Nested objects add their keys, and the items of a list share one name.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from misheard.errors import InputError
from misheard.formats.vendors.redaction import redaction_in
from misheard.language import Locale
from misheard.language.tables import fold
from misheard.records import ToolCall
from misheard.text.speech import Speech
from misheard.text.tokens import phrases_in
from misheard.values.candidates import Fits
from misheard.values.patterns import check_pattern
from misheard.values.registry import TYPES, parse_label, slot_type, type_for
from misheard.values.types.base import SlotType
from misheard.values.types.card import has_its_check_digit
from misheard.values.types.phone import EXTENSION

NO_TYPE = "none"  # leaves a field out
LONGEST_VALUE = 160  # characters; anything longer is prose
DEEPEST = 8  # levels of nesting


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Programs name their arguments in English, whatever the callers speak. The last word that is listed decides.
_NAMES = {
    "email": "email emails mail",
    "phone": "phone phones telephone tel mobile cell cellphone landline fax msisdn callback ani whatsapp phonenumber",
    "postcode": "zip zipcode postcode postal postalcode postleitzahl plz",
    "card": "card pan cc",
    "date": "date dates day dob birthday birthdate birth checkin checkout datetime timestamp",
    "time": "time times",
    "amount": "amount price cost fee balance budget deposit tip income salary wage rent premium usd eur gbp dollars "
    "cents pence",
    "number": "count quantity qty size guests people persons adults children nights seats covers age year dose "
    "headcount dosage length weight mileage pax mg mcg ml",
    "name": "name names surname firstname lastname fullname forename",
    "address": "address street address1 line1",
    "term": "city town location medication medicine drug product company employer pharmacy insurer",
    "id": "id ids number numbers no num nr code ref reference pin otp passcode cvv cvc ssn sku vin plate serial iban "
    "identifier pnr mrn account policy tracking digits four last4 extension ext locator confirmation reg registration",
}
_TYPE_OF = {word: name for name, words in _NAMES.items() for word in words.split()}
_VAGUE = _words("number numbers no num nr code address digits")  # "phone number", "zip code", "email address"
_NO_VALUE = _words(
    """type kind status method format mode reason note notes summary message text description comment comments thought
    expression subject body content instructions url uri link path language locale currency timezone tz zone limit
    offset page cursor token key version priority intent category duration minutes seconds unit units"""
)
_NOT_THE_CALLERS = _words("call session request trace idempotency conversation assistant agent tool country ip")
_PEOPLE = _words(
    """name first last full middle given family legal preferred maiden patient customer client caller guest owner
    contact user member passenger holder cardholder recipient student child parent driver tenant employee lead person
    applicant attendee booking reservation account policyholder insured payee sender visitor resident"""
)
_EXPIRY = _words("exp expiry expiration")  # a month and a year, which is no type's value
_OTHER_CARDS = _words("gift loyalty library member membership insurance id fuel sim travel rewards last four last4")
_BLANKS = _words("n/a na none null nil unknown undefined unspecified any tbd anonymous false true") | {"not provided"}

_WORD = re.compile(r"[A-Z]+(?![a-z])\d*|[^\W_][^\W_A-Z]*")
_EMAIL = re.compile(r"[^\s@]+@[^\s@]+\.\w+")
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{4}")
_STAMP = re.compile(r"(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)[\d:.]*(Z|[+-][\d:]+)?")
_TIME = re.compile(r"\d\d?:\d\d(:\d\d)?( ?[ap]\.?m\.?)?|\d\d? ?[ap]\.?m\.?", re.IGNORECASE)
_DAY_AND_TIME = re.compile(rf"(.{{3,}}?)(?:,| at)? ((?:{_TIME.pattern})(?: [a-z]{{2,4}})?)", re.IGNORECASE)
_PHONE = re.compile(r"\+[\d ().-]{7,}|\(?\d{3}\)?[ .-]\d{3}[ .-]\d{4}")
_DIGITS = re.compile(r"#?\d[\d -]*")
_CODE = re.compile(r"#?(?=.*\d)[^\W_]+([_./:-]+[^\W_]+| [A-Z\d]+\b)*|[A-Z]{5,8}")
_LETTERS = re.compile(r"[A-Z]{3,4}")
_DECIMAL = re.compile(r"-?\d+\.\d+")  # a rating or a latitude
_SPAN = re.compile(r"[-x]".join([r"\d\d?(:\d\d)?([ap]m)?"] * 2), re.IGNORECASE)  # "14:00-16:00", "10x15"
_DOSE = re.compile(r"\d+([.,]\d+)? ?(mg|mcg|ml|g|kg|lbs?|iu|units)", re.IGNORECASE)
_SUM = re.compile(r"[$€£] ?\d[\d.,]*")
_MASKED = re.compile(r"[*•]{2}|[xX]{4}|\{\{")
_SCHEME = re.compile(r"^(tel|sms|whatsapp):")
_EPOCH = re.compile(r"\d{10}(\d{3})?")


class Setting(NamedTuple):
    """A field's type, as the user gave it."""

    field: str  # `tool.argument` or `argument`; a `*` stands for anything
    type: str
    pattern: str | None = None


class Argument(Struct, frozen=True, gc=False):
    """A value that the agent passed on. A timestamp is two: its day, and its time of day."""

    field: str
    words: frozenset[str]  # of its own name
    kind: SlotType[Any]
    given: str | float  # as the tool call has it
    text: str  # this part of it
    values: tuple[Any, ...]  # what the text can mean, the likeliest first; nothing if it cannot be read
    fits: Fits | None = None

    @property
    def name(self) -> str:
        """The last part of its field."""
        return self.field.rpartition(".")[2]

    def __str__(self) -> str:
        return str(self.values[0]) if self.values else self.text

    def is_possible(self, locale: Locale) -> bool:
        if self.fits and self.values:
            return self.fits(str(self))
        return bool(self.values) and self.kind.is_possible(self.values[0], locale)


def read_settings(given: Sequence[str] | Mapping[str, str]) -> tuple[Setting, ...]:
    """From `FIELD:TYPE` or `FIELD:TYPE=PATTERN` each, or a table of `TYPE` or `TYPE=PATTERN` by field."""
    settings = []
    for text in [f"{field}:{kind}" for field, kind in given.items()] if isinstance(given, Mapping) else given:
        named, _, pattern = text.partition("=")
        field, _, name = (part.strip() for part in named.rpartition(":"))
        if not field or not name:
            raise InputError(f"The slot {text!r} needs a field and a type. Write it like book_visit.mobile:phone.")
        try:
            if name != NO_TYPE:
                slot_type(name)
            if pattern:
                check_pattern(pattern)
        except InputError as error:
            raise InputError(f"The slot {field!r}: {error}") from None
        settings.append(Setting(field, name, pattern or None))
    return tuple(settings)


@lru_cache(maxsize=4096)
def setting_for(field: str, settings: tuple[Setting, ...]) -> Setting | None:
    """The last that names it."""
    return next((one for one in reversed(settings) if is_named_by(field, one.field)), None)


def is_named_by(field: str, name: str) -> bool:
    return fnmatchcase(field, name) or fnmatchcase(field, f"*.{name}")


def arguments_of(
    tool: ToolCall, settings: tuple[Setting, ...], locale: Locale, zones: Callable[[], list[timedelta]]
) -> Iterator[tuple[Argument, ...]]:
    """The parts of each value that a tool call holds, in order. `zones` gives the caller's likely offsets from UTC."""
    for field, given in leaves_of(tool):
        text = str(int(given) if isinstance(given, float) and given.is_integer() else given).strip()
        if not 0 < len(text) <= LONGEST_VALUE or text.lower() in _BLANKS or _MASKED.search(text) or redaction_in(text):
            continue
        setting, words = setting_for(field, settings), _name_words(field)
        name = setting.type if setting else _infer(words, text, isinstance(given, str), locale)
        if name is None or name == NO_TYPE:
            continue
        fits = check_pattern(setting.pattern) if setting and setting.pattern else None
        parts = tuple(
            Argument(field, frozenset(words), kind, given, texts[0], _parsed(kind, texts, locale), fits)
            for kind, texts in _parts(TYPES[name], text, words, zones)
        )
        # "ASAP" and "week 3" are no dates, but nor are they misheard ones.
        if setting or parts[0].values or name == "email" or not any(map(str.isalpha, text)) or _DATE.match(text):
            yield parts


def empty_fields(tool: ToolCall) -> list[str]:
    return list(dict.fromkeys(field for field, given in leaves_of(tool) if given == ""))


def leaves_of(tool: ToolCall) -> Iterator[tuple[str, str | float]]:
    """Each field with what it holds, whether or not that is a slot's value."""
    return _leaves(tool.name, tool.arguments, DEEPEST)


def _leaves(field: str, given: Any, depth: int) -> Iterator[tuple[str, str | float]]:
    given = "" if given is None else given
    if isinstance(given, str) and given.startswith(("{", "[")):  # JSON within JSON
        with suppress(ValueError, RecursionError):
            given = msgspec.json.decode(given)
    if isinstance(given, str | int | float) and not isinstance(given, bool):
        yield field, given
    elif depth and isinstance(given, Mapping):
        for key, inner in given.items():
            is_data = not str(key).replace("-", "_").replace(" ", "_").isidentifier()  # {"4471": 2}
            yield from _leaves(f"{field}.{'*' if is_data else key}", inner, depth - 1)
    elif depth and isinstance(given, list | tuple):
        for inner in given:
            yield from _leaves(field, inner, depth - 1)


@lru_cache(maxsize=4096)
def _name_words(field: str) -> tuple[str, ...]:
    """Those of its last name and, where that says little, as in `phone.number`, of the one before."""
    *_, parent, own = ([fold(word) for word in _WORD.findall(name)] for name in field.split("."))
    is_vague = field.count(".") > 1 and len(own) == 1 and own[0] in ("value", "number", "name")
    return tuple(parent + own if is_vague else own)


@lru_cache(maxsize=4096)
def _by_name(words: tuple[str, ...], locale: Locale) -> str | None:
    if (words and words[-1] in _NO_VALUE) or not _EXPIRY.isdisjoint(words):
        return NO_TYPE
    if len(words) > 1 and words[0] in ("num", "number", "no", "total") and _TYPE_OF.get(words[-1]) != "amount":
        return "number"
    named = [word for word in words if word in _TYPE_OF]
    telling = [word for word in named if word not in _VAGUE]
    if telling and named[-1] in _VAGUE and _TYPE_OF[telling[-1]] not in ("email", "phone", "postcode", "card"):
        telling = []  # "street number", "product code"
    if not named:
        speech = Speech(" ".join(words), locale)
        topics = phrases_in(speech.tokens, range(len(speech)), locale.questions.topics)
        return topics[0].split()[0].replace("digits", "id") if topics else None
    name = _TYPE_OF[(telling or named)[-1]]
    if name == "name" and not (len(words) == 1 or words[-2] in _PEOPLE or words[-1] not in ("name", "names")):
        return "term"
    if name == "card" and not _OTHER_CARDS.isdisjoint(words):
        return "id"
    return NO_TYPE if name in ("id", "address") and not _NOT_THE_CALLERS.isdisjoint(words[-2:]) else name


@lru_cache(maxsize=4096)
def _infer(words: tuple[str, ...], text: str, is_text: bool, locale: Locale) -> str | None:
    named = _by_name(words, locale)
    if _EMAIL.fullmatch(text):
        return "email"
    if named == NO_TYPE:
        return "phone" if text.startswith("+") and _PHONE.fullmatch(text) else None
    if _STAMP.fullmatch(text) or _DATE.fullmatch(text):
        return "date"
    if _TIME.fullmatch(text) and named != "id":
        return "time"
    digits = re.sub(r"\D", "", text) if _DIGITS.fullmatch(text) else ""
    if named in ("card", "id", None) and len(digits) > 12 and is_a_card(digits) and _OTHER_CARDS.isdisjoint(words):
        return "card"
    if named is None and _DOSE.fullmatch(text):
        return "number"
    if named is None and words and _is_plural(words[-1]) and text.isdecimal() and len(text) < 4:
        return "number"  # `passengers`, `bags`
    if named == "date" and 0 < len(digits) < 3:  # `day_of_month`
        return None
    if named == "card" and len(digits) < 9:
        named = "id"
    if named in ("id", None) and _PHONE.fullmatch(text) and (named is None or set(words) & {"number", "caller"}):
        return "phone" if text.startswith("+") or not set(words) & _TYPE_OF.keys() - _VAGUE else "digits"
    return _by_shape(named, text, digits, is_text)


def _is_plural(word: str) -> bool:
    return word.endswith("s") and not word.endswith(("ss", "us", "is", "results", "retries", "attempts"))


def _by_shape(named: str | None, text: str, digits: str, is_text: bool) -> str | None:
    """The type that the name suggests, if the value can be one; else what the value alone shows."""
    has_digits = any(map(str.isdigit, text))
    if named in ("name", "term") and has_digits and " " not in text:
        named = "id"
    if named in ("phone", "postcode", "amount", "number", "address") and not has_digits:
        return "term" if named == "address" else None
    if named == "email" and " " in text and " at " not in text:
        return None
    if named not in ("id", None):
        return named
    if named is None and (_DECIMAL.fullmatch(text) or _SPAN.fullmatch(text)):
        return None
    if named is None and (not is_text or _SUM.fullmatch(text)):
        return "amount" if is_text else "digits" if len(digits) > 4 else None
    if named and _LETTERS.fullmatch(text):
        return "id"
    if digits:
        return "digits" if named or len(digits) > 3 else None
    return "id" if _CODE.fullmatch(text) and (named or sum(map(str.isdigit, text)) > 2 - text.isupper()) else None


def is_a_card(digits: str) -> bool:
    """Whether a number is a payment card's by its look alone."""
    return len(digits) in (15, 16) and digits[0] in "23456" and has_its_check_digit(digits)


def _parts(
    kind: SlotType[Any], text: str, words: tuple[str, ...], zones: Callable[[], list[timedelta]]
) -> list[tuple[SlotType[Any], list[str]]]:
    """Each part's type, and its texts in a form that the type reads."""
    if kind.name in ("date", "time"):
        if _EPOCH.fullmatch(text):
            text = datetime.fromtimestamp(int(text[:10]), UTC).isoformat()
        if stamp := _STAMP.fullmatch(text):
            stamps = [*_in_callers_zone(text, zones), stamp.groups()[:2]]
            day, clock = ((TYPES[name], [one[n] for one in stamps]) for n, name in enumerate(("date", "time")))
            return [clock] if kind.name == "time" else [day] if stamp[2] in ("00:00", "23:59") else [day, clock]
        if (both := _DAY_AND_TIME.fullmatch(text)) and not _TIME.fullmatch(text):
            return [(TYPES["date"], [both[1]]), (TYPES["time"], [both[2]])]
        if text.isdecimal() and len(text) == 8:
            return [(kind, [f"{text[:4]}-{text[4:6]}-{text[6:]}" if text[:2] in ("19", "20") else _slashed(text)])]
    if kind.name == "amount" and text.isdecimal() and not {"cents", "pence", "minor"}.isdisjoint(words):
        return [(kind, [f"{Decimal(text) / 100:.2f}"])]
    return [(kind, [EXTENSION.sub("", _SCHEME.sub("", text)) if kind.name == "phone" else text])]


def _slashed(digits: str) -> str:
    return f"{digits[:2]}/{digits[2:4]}/{digits[4:]}"


def _in_callers_zone(text: str, zones: Callable[[], list[timedelta]]) -> list[tuple[str, str]]:
    """A backend may keep UTC. But agents also put a Z on the local time, so that reading stands too."""
    with suppress(ValueError, OverflowError):
        stamp = datetime.fromisoformat(text)
        if stamp.utcoffset() == timedelta(0):
            return [(f"{stamp + zone:%Y-%m-%d}", f"{stamp + zone:%H:%M}") for zone in zones()]
    return []


def _parsed(kind: SlotType[Any], texts: list[str], locale: Locale) -> tuple[Any, ...]:
    return tuple([value for text in texts if (value := parse_stored(kind, text, locale)) is not None])


@lru_cache(maxsize=4096)
def parse_stored(kind: SlotType[Any], text: str, locale: Locale) -> Any:
    """What a backend's text means, or None."""
    with suppress(InputError):
        return kind.parse_stored(text, locale)
    return None


def is_label(name: str, label: str, locale: Locale) -> bool:
    """Whether a test set could hold a text as a value of a type."""
    with suppress(InputError):
        return parse_label(type_for(name, label, locale), label, locale) is not None
    return False

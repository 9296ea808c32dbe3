"""Whether the agent's value is one that somebody gave. Another format of a value is the same value."""

import re
from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from typing import Any

from misheard.auditing.dialogue import Held
from misheard.auditing.fields import Argument, parse_stored
from misheard.auditing.recall import CHUNK
from misheard.language import Locale
from misheard.language.tables import fold
from misheard.text.speech import Speech
from misheard.values.candidates import CLEAR, Passage
from misheard.values.spelling.words import letters_of
from misheard.values.types.base import ALIKE, SlotType, whole_likeness
from misheard.values.types.date_grammar import Day
from misheard.values.types.time import When

LONGEST_READ = 2000  # characters of a text in which a value is sought in other formats
YEARLESS = range(-9, 13)  # months from the call to a date that was said without its year
IN_PARTS = ("name", "term", "address")  # a backend may keep their words apart, or in another order
KEYS = ("id", "digits", "code")  # a call may deal in many of these, of which the caller gives few
_STAMP_MARK = re.compile(r"(?<=\d\d)t(?=\d\d:)")
_PREFIXED = re.compile(r"(?:#[A-Za-z]+|[A-Za-z]+[-_ #])[-_ #]*(\d{3,})")  # the agent knows that orders open with ORD-


def is_same(argument: Argument, said: Any, days: Sequence[date], locale: Locale) -> bool:
    return any(_is_same(argument, stored, said, days, locale) for stored in argument.values)


def is_reading_of(argument: Argument, held: Held, days: Sequence[date], locale: Locale) -> bool:
    """Whether a value's words can mean the argument. A correction's tail alone is not what they mean."""
    if held.value in argument.values or is_same(argument, held.value, days, locale):
        return True
    least = len(held.value) - 2 if argument.kind.family == "string" else 0
    return any(len(str(rival)) >= least and is_same(argument, rival, days, locale) for rival in held.rivals)


def _is_same(argument: Argument, stored: Any, said: Any, days: Sequence[date], locale: Locale) -> bool:
    kind = argument.kind
    if stored == said:
        return True
    if isinstance(stored, Day):
        return _is_same_day(kind, stored, said, days, locale)
    if isinstance(stored, When):
        return _is_same_time(stored, said)
    if kind.name in IN_PARTS:
        words = parts_of(stored, locale)
        return bool(words) and (words <= parts_of(said, locale) or letters_of(stored) == letters_of(said))
    if kind.name == "number" and not stored.unit:  # the field implies it; either end of a range will do
        return stored.until in (None, said.until) and stored.digits in (said.digits, said.until)
    if kind.family != "string":
        return kind.judge_stored(said, stored, locale) == "correct"
    if not {"last", "last4", "ending"}.isdisjoint(argument.words):
        return bool(said.endswith(stored))
    if kind.name == "digits" and not isinstance(argument.given, str):  # a JSON number has no leading zeros
        return bool(said.lstrip("0") == stored)
    prefixed = _PREFIXED.fullmatch(argument.text)
    is_zip_plus_four = kind.name == "postcode" and len(said) == 9 and said[:5] == stored and stored.isdigit()
    return kind.agrees(stored, said, None, locale) or is_zip_plus_four or bool(prefixed and prefixed[1] == said)


def _is_same_day(kind: SlotType[Any], stored: Day, said: Day, days: Sequence[date], locale: Locale) -> bool:
    if said.day and stored.day and (said.day != stored.day or not kind.is_possible(stored, locale)):
        return said.day == stored.day and said.month in (None, stored.month)
    if days and said.year is None and stored.year and stored.month and stored.day:
        if said.day and said.month:
            ahead = 12 * (stored.year - days[0].year) + stored.month - days[0].month
            return said.month == stored.month and ahead in YEARLESS
        if meant := [day for today in days for day in kind.settled(said, today)]:
            return stored[:3] in [day[:3] for day in meant]
    is_a_month = said.month and not said.day  # "in March" names none of its days
    return kind.is_possible(stored, locale) and kind.bears_out(stored, said, locale) and not is_a_month


def _is_same_time(stored: When, said: When) -> bool:
    """Either end of a range will do, and a half of the day that one of them leaves open."""
    wanted = stored.start
    return any(
        (clock.hour % 12, clock.minute) == (wanted.hour % 12, wanted.minute)
        and (clock.hour == wanted.hour or not (clock.fixed and wanted.fixed))
        for clock in (said.start, said.until)
        if clock
    )


def is_a_slip(argument: Argument, words: str) -> bool:
    """Whether some words are nearly a name or a term. "San Fran" only shortens one."""
    sent, said = letters_of(argument.text), letters_of(words)
    ours, theirs = CHUNK.findall(fold(argument.text)), CHUNK.findall(fold(words))
    if said in sent or sent in said or set(theirs) < set(ours):
        return False
    if len(ours) != len(theirs) and ours[-1:] == theirs[-1:]:
        sent, said = "".join(ours[:-1]), "".join(theirs[:-1])  # any two restaurants share the word
    return whole_likeness(sent, said) >= ALIKE


@lru_cache(maxsize=4096)
def parts_of(value: str, locale: Locale) -> frozenset[str]:
    """The words of a name, a term or an address."""
    return frozenset(filter(None, map(letters_of, re.split(r"[\s,-]+", value)))) - locale.wording.titles


def has_each_word(text: str, argument: Argument, locale: Locale) -> bool:
    """Whether a text has all the words of a name, a term or an address, in any order."""
    known = parts_of(text, locale)
    return any(frozenset() < parts_of(form, locale) <= known for form in (argument.text, str(argument)))


@lru_cache(maxsize=256)
def _chunks(text: str) -> str:
    return f" {' '.join(CHUNK.findall(_STAMP_MARK.sub(' ', fold(text))))} "


def is_written_in(argument: Argument, text: str) -> bool:
    """Whether a text has the argument's very characters, case and punctuation aside."""
    return is_within(argument.text, text)


def is_within(part: str, text: str) -> bool:
    return not (words := _chunks(part)).isspace() and words in _chunks(text)


def is_named_in(argument: Argument, text: str, days: Sequence[date], locale: Locale) -> bool:
    """Whether a text holds the argument, in any format."""
    kind = argument.kind
    if is_written_in(argument, text):
        return True
    if kind.family == "string" and len(text) < LONGEST_READ and letters_of(text) == letters_of(argument.text):
        return True
    return any(is_reading_of(argument, found, days, locale) for found in values_stored(kind, text, locale))


@lru_cache(maxsize=4096)
def values_stored(kind: SlotType[Any], text: str, locale: Locale) -> list[Held]:
    is_stored = kind.family == "quantity" and text[:1].isdigit() and (kind.has_parts or " " not in text)
    if is_stored and (whole := parse_stored(kind, text[:40], locale)):
        return [Held(0, 0, whole, CLEAR)]
    speech = Speech(text[:LONGEST_READ], locale)
    return [found for found in kind.scan(Passage(speech.tokens, locale), range(len(speech))) if found.strength]

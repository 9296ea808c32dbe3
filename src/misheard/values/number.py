"""`number`: the same quantity and unit.

A unit that the label leaves out is not asked for, but one that contradicts the caller is wrong.
"""

from itertools import takewhile
from typing import NamedTuple

from misheard.locales import Locale, get_locale
from misheard.text.measures import half_after, money, unit_at
from misheard.text.numbers import cardinals, dictated, is_idiom, number_start, quantity, sign_end, times
from misheard.text.spoken import say_quantity
from misheard.text.tokens import (
    COMMON,
    DASH,
    DIGITS,
    LETTER,
    NUMBER,
    NUMBER_START,
    PLAIN,
    Tokens,
)
from misheard.values.base import CLEAR, PLAUSIBLE, WEAK, Mention, Passage, SlotType, Value
from misheard.values.clock_grammar import is_an_hour

_LONGEST_UNIT = 3  # words, where a label names a unit that the tables lack


class Quantity(NamedTuple):
    digits: str  # signed, with no zeros to spare
    unit: str | None = None
    noun: str | None = None  # the next words, where they are no known unit: "30 tablets"

    def __str__(self) -> str:
        if self.unit is None:
            return self.digits
        return self.digits + self.unit if self.unit[0] in "%°" else f"{self.digits} {self.unit}"


class Number(SlotType[Quantity]):
    name = "number"
    example = "14, 7.75% or 12.5 mg"
    starts = NUMBER | NUMBER_START | DASH
    is_quantity = True

    def parse(self, label: str, locale: Locale) -> Quantity | None:
        if value := in_any_notation(self, label, locale):
            return value._replace(noun=None)
        figure, _, noun = label.partition(" ")
        value = in_any_notation(self, figure, locale)
        is_unit = noun[:1].isalpha() and len(noun.split()) <= _LONGEST_UNIT and not any(map(str.isdigit, noun))
        return value._replace(unit=noun.lower()) if value and is_unit and value.unit is None else None

    def read_at(self, passage: Passage, at: int) -> Mention[Quantity] | None:
        tokens, locale = passage.tokens, passage.locale
        at = number_start(tokens, at)
        start = sign_end(tokens, at, locale.numerals)
        sign = "-" * (start > at)
        number = plain_number(tokens, start, locale)
        if number is None:
            ordinal = cardinals(tokens, at, locale.numerals)[-1:]
            return (
                Mention(at, ordinal[0].end, Quantity(ordinal[0].digits), WEAK)
                if ordinal and ordinal[0].ordinal
                else None
            )
        end, groups = number
        digits = "".join(groups)
        if digits.count(".") > 1:
            return Mention(at, end, Quantity(times(groups[0], 1)), WEAK, sure=False)
        value = Quantity(times(sign + digits, 1))
        sure = not runs_on(tokens, at, end)
        is_of_one = digits.startswith("0.") and tokens[end].key in locale.numerals.articles  # "half a milligram"
        if unit := unit_at(tokens, end + is_of_one, locale):
            half = None if "." in digits else half_after(tokens, unit[0], locale)
            value = Quantity(value.digits + ".5" * (half is not None), unit[1])
            return Mention(at, half or unit[0], value, CLEAR, sure=sure)
        if priced := money(tokens, at - (tokens[at - 1].roles & NUMBER_START != 0 and tokens[at].glued), locale):
            return Mention(at, max(end, priced.end), Quantity(times(priced.digits, 1), priced.currencies[:3]), WEAK)
        first = end + (tokens[end].key == "-")
        nouns = takewhile(lambda word: word.roles & (PLAIN | COMMON) == PLAIN, tokens[first : first + _LONGEST_UNIT])
        value = value._replace(noun=" ".join([word.key for word in nouns]) or None)
        is_a_time = is_an_hour(tokens, end, locale) or (tokens[at - 1].key == ":" and tokens[at].glued)
        is_other = (
            is_a_time or tokens[at - 1].key in locale.calendar.months or tokens[at].key in locale.numerals.articles
        )
        strength = WEAK if is_other else CLEAR if value.noun else PLAUSIBLE
        return Mention(at, end, value, strength, sure=sure and not is_a_time)

    def amend(self, earlier: Mention[Quantity], later: Mention[Quantity], passage: Passage) -> Mention[Quantity]:
        later.value = later.value._replace(unit=later.value.unit or earlier.value.unit)
        later.strength = max(earlier.strength, later.strength)
        return later

    def key(self, value: Quantity) -> str:
        return value.digits

    def agrees(self, expected: Quantity, heard: Quantity, said: Quantity | None, locale: Locale) -> bool:
        if heard.digits != expected.digits:
            return False
        if expected.unit and (said is None or _has_unit(said, expected.unit)):
            return _has_unit(heard, expected.unit)
        if expected.unit:
            is_unsaid = said is not None and said.unit is None
            return is_unsaid and heard.unit in (None, expected.unit)
        if said is None:
            return heard.unit != "%"
        return heard.unit == said.unit or (heard.unit is None and said.unit != "%")

    def spelling(self, value: Quantity, locale: Locale) -> str | None:
        return value.digits if value.unit is None and value.digits.isdigit() else None

    def say(self, value: Quantity, locale: Locale) -> str:
        unit = locale.sayings.units.get(value.unit, value.unit) if value.unit else ""
        return f"{say_quantity(value.digits, locale)} {unit}".rstrip()


def _has_unit(value: Quantity, unit: str) -> bool:
    """Of a unit that the tables lack, every word that was read must agree, plurals aside."""
    pairs = zip(unit.split(), (value.noun or "").split(), strict=False)
    agree = [heard.removesuffix("s") in (stem := named.removesuffix("s"), stem[:-1]) for named, heard in pairs]
    return value.unit == unit or (bool(agree) and all(agree))


def plain_number(tokens: Tokens, at: int, locale: Locale) -> tuple[int, list[str]] | None:
    """The end and the groups of a number, which people also say in pieces: "two twenty", "one five four one"."""
    numerals = locale.numerals
    if tokens[at].value < 2 and is_idiom(tokens, at, numerals) and not unit_at(tokens, at + 1, locale):
        return None
    groups: list[str] = []
    while True:
        number = quantity(tokens, at, locale)
        if number is None and (groups or tokens[at + 1].roles & NUMBER):
            number = next(iter(dictated(tokens, at, numerals)), None)
        if number is None or number.ordinal or (groups and not tokens[at].roles & NUMBER and "." in number.digits):
            return (at, groups) if groups else None
        groups.append(number.digits)
        at = number.end
        if numerals.money_scales.get(tokens[at].key) == 1000 and len(groups) == 1:
            return at + 1, [times(groups[0], 1000)]
        is_a_count = tokens[at].roles & DIGITS and not tokens[at - 1].roles & DIGITS  # "two 500 mg tablets"
        if (is_a_count and unit_at(tokens, at + 1, locale)) or (
            tokens[at].value == 1 and is_idiom(tokens, at, numerals)
        ):
            return at, groups


def runs_on(tokens: Tokens, start: int, end: int) -> bool:
    """Whether a written number is only part of what was written: "4.9.99", "A14"."""
    before = tokens[start].glued and (
        tokens[start - 1].roles & LETTER or (tokens[start - 1].glued and tokens[start - 2].roles & DIGITS)
    )
    after = tokens[end].glued and tokens[end + 1].glued and tokens[end + 1].roles & DIGITS
    return bool(before or after)


def in_any_notation(kind: SlotType[Value], label: str, locale: Locale) -> Value | None:
    """A label in the locale's notation; failing that, in one with the other decimal mark, as spreadsheets save it."""
    for notation in (locale, get_locale("en-US"), get_locale("de-DE")):
        if (value := kind.read_whole(label, notation)) is not None:
            return value
    return None

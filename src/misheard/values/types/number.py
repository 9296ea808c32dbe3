"""`number`: the same quantity and unit, or the same range.

A unit that the label leaves out is not asked for, but one that contradicts the caller is wrong.
"""

import re
from collections.abc import Callable
from decimal import Decimal
from itertools import takewhile
from math import prod
from typing import Any, NamedTuple

from msgspec.structs import replace

from misheard.language import Locale, get_locale, world
from misheard.language.patterns import Pattern
from misheard.text.measures import UNIT_SYMBOLS, in_shorthand, money, unit_at
from misheard.text.number_words import say_quantity
from misheard.text.numbers import (
    cardinals,
    dictated,
    is_bare,
    is_idiom,
    is_named_digit,
    number_start,
    quantity,
    said_again,
    sign_end,
    times,
)
from misheard.text.tokens import (
    CAPITALS,
    COMMON,
    DASH,
    DIGITS,
    END,
    GOES_ON,
    MONEY,
    NUMBER,
    NUMBER_START,
    NUMBER_WORD,
    PLAIN,
    SCALE,
    STOP,
    Tokens,
    any_with,
    phrase_at,
)
from misheard.values.candidates import CLEAR, PLAUSIBLE, WEAK, Candidate, Passage, Value
from misheard.values.matcher import Grammar, Match, Patterned, Term, listed
from misheard.values.stance import CROWDED
from misheard.values.types.base import SlotType
from misheard.values.types.clock_grammar import is_an_hour
from misheard.values.types.span_grammar import SPANS
from misheard.values.wholeness import doubt_of_a_number
from misheard.verdicts import Verdict

_OF_NUMBERS = NUMBER | NUMBER_START
_MOVE_REACH = 6  # tokens from "move" to the old value
_LONGEST_UNIT = 3  # words, where a label names a unit that the tables lack
_BEFORE_A_CHARACTER = re.compile("(?<=[0-9])(?=[\u4e00-\u9fff])")  # 30片
_TOP_SCORES = ("5", "10", "20", "100")  # "8 out of 10" is an 8, but "1 out of 3" a fraction
_RATES = ("days", "weeks", "months", "years")  # 15 mg a day is still 15 mg


class Quantity(NamedTuple):
    digits: str  # signed, with no zeros to spare
    unit: str | None = None
    noun: str | None = None  # the next words, where they are no known unit: "30 tablets"
    until: str | None = None  # the top of a range

    def __str__(self) -> str:
        digits = f"{self.digits}-{self.until}" if self.until else self.digits
        if self.unit is None:
            return digits
        return digits + self.unit if self.unit[0] in "%°" else f"{digits} {self.unit}"


def _figure(tokens: Tokens, at: int, locale: Locale) -> list[Match]:
    """A signed number; failing that, an ordinal."""
    if (
        not tokens[at].roles & NUMBER
        and tokens[at].key in locale.numerals.articles
        and not tokens[at + 1].roles & _OF_NUMBERS
    ):
        return []
    at = number_start(tokens, at)
    start = sign_end(tokens, at, locale.numerals)
    if number := plain_number(tokens, start, locale):
        return [(number[0], {"sign": "-" * (start > at), "groups": number[1]})]
    ordinals = cardinals(tokens, at, locale.numerals)[-1:]
    return [(end, {"sign": "", "groups": [digits], "weak": True}) for end, digits, nth in ordinals if nth]


def _measure(tokens: Tokens, at: int, locale: Locale) -> list[Match]:
    return [(end, {"unit": unit}) for end, unit in filter(None, [unit_at(tokens, at, locale)])]


def _top_score(tokens: Tokens, at: int, locale: Locale) -> list[Match]:
    return [(end, {}) for end, digits, _ in cardinals(tokens, at, locale.numerals)[-1:] if digits in _TOP_SCORES]


QUANTITIES = Grammar(
    {
        "QUANTITY": [
            Pattern("measure", "FIGURE not-after:ORDINAL MEASURE [AND_A_HALF]", "2 kilos and a half = 2.5 kg"),
            Pattern("number", "FIGURE", "two twenty = 220"),
            Pattern("score or fraction", "FIGURE / TOP_SCORE before:BREAK", "8/10 = 8?", doubt=CROWDED),
            Pattern("unit first", "UNIT_LEAD FIGURE", "tr: yüzde on = 10%"),
            Pattern("part of a unit", "FIGURE after:FRACTION_WORD [OF] ARTICLE MEASURE", "half a gram = 0.5 g"),
            "SPAN",
        ],
    },
    {
        "FIGURE": Term(_figure, NUMBER | NUMBER_START | DASH),
        "MEASURE": lambda locale: Term(_measure, keys={"-", *locale.numerals.units, *UNIT_SYMBOLS}),
        "FRACTION_WORD": listed("numerals.fractions"),
        "TOP_SCORE": Term(_top_score, NUMBER),
        "UNIT_LEAD": listed("numerals.unit_leads", "unit"),
    },
    SPANS,
)


class Number(Patterned[Quantity]):
    name = "number"
    example = "14, 7.75% or 12.5 mg"
    grammar, rule = QUANTITIES, "QUANTITY"

    def parse(self, label: str, locale: Locale) -> Quantity | None:
        if value := in_any_notation(self, label, locale):
            return value._replace(noun=None)
        figure, _, noun = _BEFORE_A_CHARACTER.sub(" ", label).partition(" ")
        value = in_any_notation(self, figure, locale)
        is_unit = noun[:1].isalpha() and len(noun.split()) <= _LONGEST_UNIT and not any(map(str.isdigit, noun))
        return value._replace(unit=noun.lower()) if value and is_unit and value.unit is None else None

    def read_at(self, passage: Passage, at: int) -> Candidate[Quantity] | None:
        return with_range(self._single, passage, at)

    def _single(self, passage: Passage, at: int) -> Candidate[Quantity] | None:
        tokens, locale = passage.tokens, passage.locale
        for end, parts in QUANTITIES.matches(self.rule, tokens, at, locale)[:1]:
            start = number_start(tokens, at)
            if span := parts.get("span"):
                unit = span.pieces[-1][1]
                value = Quantity(times(str(round(span.count_in(unit), 6)), 1), unit)
            elif (digits := "".join(parts["groups"])).count(".") > 1:
                return Candidate(start, end, Quantity(times(parts["groups"][0], 1)), WEAK, doubt="two readings")
            else:
                digits += str(parts.get("more", 0))[1:] * ("." not in digits)
                value = Quantity(times(parts["sign"] + digits, 1), parts.get("unit"))
            doubt = parts.get("doubt") or doubt_of_a_number(tokens, at, end, locale)
            found = Candidate(
                start, end, value, WEAK if parts.get("weak") else CLEAR, doubt=doubt, pattern=parts["pattern"]
            )
            return found if value.unit or found.strength == WEAK else _in_its_company(found, tokens, locale)
        return None

    def amend(self, earlier: Candidate[Quantity], later: Candidate[Quantity], passage: Passage) -> Candidate[Quantity]:
        value = later.value._replace(unit=later.value.unit or earlier.value.unit)
        return replace(later, value=value, strength=max(earlier.strength, later.strength))

    def key(self, value: Quantity) -> str | None:
        return None if value.unit in world.UNIT_SECONDS else value.digits

    def agrees(self, expected: Quantity, heard: Quantity, said: Quantity | None, locale: Locale) -> bool:
        if expected.unit in world.UNIT_SECONDS and heard.unit in world.UNIT_SECONDS:
            return _seconds(expected) == _seconds(heard)
        if (heard.digits, heard.until) != (expected.digits, expected.until):
            return False
        if said and said.unit and heard.unit and heard.unit != said.unit:
            return False
        if expected.unit and (said is None or _has_unit(said, expected.unit)):
            return _has_unit(heard, expected.unit)
        if expected.unit:
            # The caller named no unit, or one that the tables lack. Then its word must be there as it was said.
            is_unsaid = said is not None and said.unit is None
            noun = (said.noun or "").partition(" ")[0] if said else ""
            is_kept = not noun or not heard.noun or noun[:2] != expected.unit[:2] or _has_unit(heard, noun)
            return is_unsaid and is_kept and heard.unit in (None, expected.unit)
        if said is None:
            return heard.unit != "%"
        return heard.unit == said.unit or (heard.unit is None and said.unit != "%")

    def judge_stored(self, expected: Quantity, stored: Quantity, locale: Locale) -> Verdict:
        return super().judge_stored(expected, stored._replace(unit=stored.unit or stored.noun or expected.unit), locale)

    def say(self, value: Quantity, locale: Locale) -> str:
        link = f" {min(locale.numerals.per, default='/')} "
        unit = link.join([locale.sayings.units.get(part, part) for part in (value.unit or "").split("/")])
        said = [say_quantity(digits, locale) for digits in (value.digits, value.until) if digits]
        number = locale.sayings.span.format(*said) if value.until else said[0]
        measure = unit.replace("{}", number) if "{}" in unit else f"{number} {unit}".rstrip()
        return locale.sayings.inflect(measure)


def _in_its_company(found: Candidate[Quantity], tokens: Tokens, locale: Locale) -> Candidate[Quantity]:
    """A number with no unit may be a sum, an hour or a day; or it may count the words after it."""
    start, end, before, calendar = found.start, found.end, tokens[found.start - 1], locale.calendar
    is_signed = before.roles & NUMBER_START != 0 and tokens[start].glued
    may_be_priced = is_signed or tokens[start].roles & MONEY or any_with(tokens, range(end, end + 3), MONEY | CAPITALS)
    if may_be_priced and (priced := money(tokens, start - is_signed, locale)):
        value = Quantity(times(priced.digits, 1), priced.currencies[:3])
        return replace(found, end=max(end, priced.end), value=value, strength=WEAK)
    first = end + (tokens[end].key == "-")
    nouns = takewhile(lambda word: word.roles & (PLAIN | COMMON) == PLAIN, tokens[first : first + _LONGEST_UNIT])
    noun = " ".join([word.key for word in nouns]) or None
    if is_an_hour(tokens, end, locale) or (before.key == ":" and tokens[start].glued):
        return replace(found, value=Quantity(found.value.digits, None, noun), strength=WEAK, doubt="a time")
    is_other = (
        before.key in calendar.months
        or before.key in locale.wording.ends
        or (tokens[start].key in locale.numerals.articles and end == start + 1)
        or (before.key in calendar.time_leads and before.key in locale.wording.determiners and not noun)
    )
    strength = WEAK if is_other else CLEAR if noun else PLAUSIBLE
    return replace(found, value=Quantity(found.value.digits, None, noun), strength=strength)


def _seconds(value: Quantity) -> list[Decimal]:
    return [Decimal(digits) * world.UNIT_SECONDS[value.unit or ""] for digits in (value.digits, value.until) if digits]


def _has_unit(value: Quantity, unit: str) -> bool:
    """Of a unit that the tables lack, every word that was read must agree, plurals aside."""
    pairs = zip(unit.split(), (value.noun or "").split(), strict=False)
    agree = [heard.removesuffix("s") in (stem := named.removesuffix("s"), stem[:-1]) for named, heard in pairs]
    return value.unit in (unit, *(f"{unit}/{rate}" for rate in _RATES)) or (bool(agree) and all(agree))


def with_range(
    read: Callable[[Passage, int], Candidate[Any] | None], passage: Passage, at: int
) -> Candidate[Any] | None:
    """A number or a sum, or the range that it opens: "sixty to eighty milligrams", "between $200 and $300"."""
    first = read(passage, at)
    tokens, locale = passage.tokens, passage.locale
    if first is None or ((link := tokens[first.end].key) != "-" and link not in locale.calendar.range_links):
        return first
    is_opened = tokens[first.start - 1].key in locale.calendar.range_openers
    if (link in locale.numerals.joiners and not is_opened) or is_moved(tokens, first.start, locale):
        return first
    second = read(passage, first.end + 1)
    if second is None or second.doubt or Decimal(second.value.digits) <= Decimal(first.value.digits):
        return first
    measure, other = first.value[1], second.value[1]
    if measure and measure != other and (other or link != "-"):
        return first  # "$50 to 4471"
    low = first.value if measure else second.value
    scales = [
        prod(token.value for token in tokens[end.start : end.end] if token.value > 100 and token.roles & SCALE)
        for end in (first, second)
    ]
    shared = times(first.value.digits, scales[1])  # "forty to fifty million"
    is_open = scales[0] == 1 and tokens[first.end - 1].roles & NUMBER  # not "two euros to three thousand"
    digits = shared if is_open and Decimal(shared) < Decimal(second.value.digits) else first.value.digits
    value = low._replace(digits=digits, until=second.value.digits)
    return Candidate(first.start, second.end, value, max(first.strength, second.strength), pattern="range")


def is_moved(tokens: Tokens, at: int, locale: Locale) -> bool:
    """Whether "move it from two to three" names an old value and a new one, rather than a range."""
    clause = takewhile(lambda token: not token.roles & (STOP | END), reversed(tokens[max(at - _MOVE_REACH, 0) : at]))
    keys = {token.key for token in clause}
    return not keys.isdisjoint(locale.wording.moves) and keys.isdisjoint(locale.calendar.range_links)


def plain_number(tokens: Tokens, at: int, locale: Locale) -> tuple[int, list[str], int] | None:
    """A number, which people also say in pieces ("two twenty"): its end, its groups, and where the last one starts."""
    numerals = locale.numerals
    if (
        (tokens[at].value < 2 or tokens[at].key in numerals.idioms)
        and is_idiom(tokens, at, numerals)
        and not unit_at(tokens, at + 1, locale)
    ):
        return None
    if is_bare(tokens, at) and not tokens[at + 1].roles & (_OF_NUMBERS | GOES_ON):
        return at + 1, [tokens[at].digits], at
    groups: list[str] = []
    last = at
    while True:
        number = quantity(tokens, at, locale)
        if number is None and (groups or tokens[at + 1].roles & NUMBER or is_named_digit(tokens, at, numerals)):
            number = next(iter(dictated(tokens, at, numerals)), None)
        if number is None or number.ordinal or (groups and not tokens[at].roles & NUMBER and "." in number.digits):
            again = said_again(groups)
            return (at, min(groups[again:], groups[:again] or groups, key=len), last) if groups else None
        is_half_written = tokens[at - 1].roles & DIGITS and tokens[at].roles & NUMBER_WORD and len(number.digits) < 3
        if groups and is_half_written and groups[-1].isdigit() and groups[-1].endswith("00"):
            groups[-1] = str(int(groups[-1]) + int(number.digits))  # "1500 seven dollars"
        else:
            groups.append(number.digits)
        last, at = at, number.end
        scale = numerals.money_scales.get(tokens[at].key)
        is_no_unit = scale == 1000 or len(tokens[at].key) > 3 or tokens[at].text == "M"  # "5 m" may be metres
        if scale and is_no_unit and len(groups) == 1:
            end, digits, _ = in_shorthand(tokens, at, groups[0], locale)
            return end, [digits], last
        is_a_count = tokens[at].roles & DIGITS and not tokens[at - 1].roles & DIGITS  # "two 500 mg tablets"
        if (is_a_count and unit_at(tokens, at + 1, locale)) or (
            (tokens[at].value == 1 and is_idiom(tokens, at, numerals)) or _is_only_a_word(tokens, at, locale)
        ):
            return at, groups, last


def _is_only_a_word(tokens: Tokens, at: int, locale: Locale) -> bool:
    """After a whole number, "không" ends a question, "năm" means years, and 一年 "a year". None is a digit."""
    is_whole = tokens[at - 1].roles & (DIGITS | SCALE) != 0
    if is_whole and phrase_at(tokens, at, locale.numerals.rates):
        return True
    if tokens[at].key in locale.calendar.part_leads:
        return not tokens[at + 1].roles & NUMBER
    return tokens[at].key in locale.wording.negations and is_whole


def in_any_notation(kind: SlotType[Value], label: str, locale: Locale) -> Value | None:
    """A label in the locale's notation; failing that, in one with the other decimal mark, as spreadsheets save it."""
    for notation in (locale, get_locale("en-US"), get_locale("de-DE")):
        if (value := kind.read_label(label, notation)) is not None:
            return value
    return None

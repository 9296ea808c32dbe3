"""The ways to say a span of time, and how far from now something is: "an hour and a half", "two weeks ago".

The other grammars build on this one, and so it holds the terms that they all use.
"""

from collections.abc import Callable
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from misheard.language import Locale
from misheard.language.patterns import Pattern
from misheard.language.tables import Phrases
from misheard.text.measures import fraction_after
from misheard.text.number_words import amend, say_count
from misheard.text.numbers import cardinals, is_bare, quantity, times
from misheard.text.tokens import (
    COMMA,
    COMMON,
    DIGITS,
    END,
    ENDING,
    GOES_ON,
    MONEY,
    NUMBER,
    NUMBER_START,
    ORDINAL,
    PUNCTUATION,
    Tokens,
    phrase_at,
)
from misheard.text.word_kinds import pattern_words
from misheard.values.matcher import ANY, Grammar, Match, Parts, Term, among, listed, with_role

DAY = 24 * 3600
SECONDS = {"s": 1, "min": 60, "h": 3600, "days": DAY, "weeks": 7 * DAY, "months": 30 * DAY, "years": 365 * DAY}
WEEKDAYS = ("Mondays", "Tuesdays", "Wednesdays", "Thursdays", "Fridays", "Saturdays", "Sundays")
COUNTED_DAYS = {"business days": range(5), **{name: range(n, n + 1) for n, name in enumerate(WEEKDAYS)}}
_LONGEST_COUNT = 12  # tokens
_OF_A_COUNT = NUMBER | NUMBER_START | GOES_ON
_MONTHS = {"months": 1, "years": 12}


class Span(NamedTuple):
    pieces: tuple[tuple[Decimal, str], ...]  # each a count and its unit, the largest first

    def __str__(self) -> str:
        return " ".join(f"{times(str(n), 1)} {unit.removesuffix('s' * (n == 1)) or unit}" for n, unit in self.pieces)

    @property
    def unit(self) -> str:
        return self.pieces[0][1]

    @property
    def is_of_days(self) -> bool:
        return self.unit not in ("h", "min", "s")

    def count_in(self, unit: str) -> Decimal:
        """Only beside shorter units does a month count as 30 days."""
        sizes = _MONTHS if unit in _MONTHS else SECONDS
        return sum([count * sizes[own] for count, own in self.pieces], Decimal(0)) / sizes[unit]


class Offset(NamedTuple):
    way: int  # 1 for ahead, -1 for back
    span: Span

    def __str__(self) -> str:
        return f"in {self.span}" if self.way > 0 else f"{self.span} ago"

    @property
    def minutes(self) -> int:
        return self.way * int(self.span.count_in("min"))

    def say(self, locale: Locale) -> str:
        sayings = locale.sayings
        if "in" not in sayings.relative or any(unit not in SECONDS or n % 1 for n, unit in self.span.pieces):
            return str(self)
        pieces = [
            (n == 1 and sayings.one_of.get(unit)) or sayings.inflect(say_count(int(n), sayings.units[unit], locale))
            for n, unit in self.span.pieces
        ]
        return amend(sayings.relative["in" if self.way > 0 else "ago"].format(" ".join(pieces)), sayings.date_fixes)


def corrected(offset: Offset, tokens: Tokens, at: int, locale: Locale) -> tuple[int, Offset, str] | None:
    """The end, the offset and the doubt of "in 3 days, no, 4 days". A bare "no, 4" may be a day or an hour instead."""
    for end, parts in SPANS.matches("NEW_DISTANCE", tokens, at, locale)[:1]:
        if not SPANS.matches("OFFSET", tokens, at, locale):
            span = span_of({"unit": offset.span.unit} | parts)
            if span.is_of_days == offset.span.is_of_days:
                return end, Offset(offset.way, span), "" if "DISTANCE" in parts else "two readings"
    return None


def offset_of(parts: Parts) -> Offset:
    return Offset(parts["way"], span_of(parts))


def span_of(parts: Parts) -> Span:
    """A pattern with no span counts its unit, once unless it says otherwise: "the day after"."""
    return parts.get("span") or Span(((Decimal(parts.get("count", 1)), parts["unit"]),))


def _distances(is_counted: bool, locale: Locale) -> Term:
    """A span; or, where it `is_counted` from one day to another, a number of working days too."""
    named = (
        set(map(locale.writing.key, pattern_words(locale, "PIECE"))) - locale.numerals.articles - locale.calendar.links
    )
    units = named.union(locale.numerals.units.only(SECONDS).last_words, locale.calendar.second_words)
    working_days, links = locale.calendar.working_days if is_counted else Phrases(), locale.calendar.links

    def read(tokens: Tokens, at: int, locale: Locale) -> list[Match]:
        for end in range(at, at + _LONGEST_COUNT):  # most numbers have no unit of time after them
            token = tokens[end]
            if token.key in working_days and (unit := phrase_at(tokens, end, working_days)):
                counts = [parts["count"] for last, parts in _count(tokens, at, locale) if last == end]
                return [(unit[0], {"span": Span(((count, "business days"),))}) for count in counts]
            if token.key in units:
                return _pieces(tokens, at, locale)
            if not token.roles & _OF_A_COUNT and token.key not in links:
                break
        return []

    return Term(read, *SPANS.openers("PIECE", locale))


def _pieces(tokens: Tokens, at: int, locale: Locale) -> list[Match]:
    found: list[Match] = []
    counts: dict[str, Decimal] = {}
    while matches := SPANS.matches("NEXT_PIECE" if counts else "PIECE", tokens, at, locale):
        at, parts = matches[0]
        unit, last = parts["unit"], next(reversed(counts), "")
        is_larger = last and SECONDS[unit] > SECONDS[last]
        if (
            unit in counts
            or parts.get("after", last) != last
            or (is_larger and ("weak" in parts or last not in _MONTHS))
        ):
            break  # "two hours a day"
        counts[unit] = (Decimal(parts.get("count", 1)) + Decimal(parts.get("more", 0))) * parts.get("size", 1)
        span = Span(tuple([(counts[unit], unit) for unit in reversed(SECONDS) if unit in counts]))
        found = [(at, {"span": span, "pattern": parts["pattern"], "weak": "weak" in parts and len(counts) == 1})]
    return found


def _count(tokens: Tokens, at: int, locale: Locale) -> list[Match]:
    number = quantity(tokens, at, locale)
    return [(number.end, {"count": Decimal(number.digits)})] if number and not number.ordinal else []


def _whole_counts(tokens: Tokens, at: int, locale: Locale) -> list[Match]:
    return [(end, {"count": Decimal(digits)}) for end, digits, _ in cardinals(tokens, at, locale.numerals)]


def _fraction(tokens: Tokens, at: int, locale: Locale) -> list[Match]:
    return [] if is_bare(tokens, at) else [match for match in _count(tokens, at, locale) if match[1]["count"] % 1]


def _minutes(tokens: Tokens, at: int, locale: Locale) -> list[Match]:
    numbers = cardinals(tokens, at, locale.numerals)[-1:]
    return [(end, {"count": Decimal(n)}) for end, n, nth in numbers if len(n) < 3 and 4 < int(n) < 60 and not nth]


def _and_a_half(tokens: Tokens, at: int, locale: Locale) -> list[Match]:
    more = fraction_after(tokens, at, locale)
    return [(more.end, {"more": Decimal(more.digits)})] if more else []


def _weekdays(*endings: str) -> Callable[[Locale], Term]:
    def term(locale: Locale) -> Term:
        names = locale.calendar.weekdays.items()
        return among({name + ending: WEEKDAYS[day] for name, day in names for ending in endings}, "unit")

    return term


def unit_among(locale: Locale, *units: str, part: str = "unit") -> Term:
    return among(locale.numerals.units.only(units), part)


SPANS = Grammar(
    {
        "PIECE": [
            Pattern("count and unit", "COUNT [-] UNIT [AND_A_HALF]", "two hours and a half = 2.5 h"),
            Pattern("one and a half", "ARTICLE UNIT AND_A_HALF", "an hour and a half = 1.5 h"),
            Pattern("unit and a half", "UNIT AND_A_HALF", "es: hora y media = 1.5 h"),
            Pattern("a unit", "ARTICLE UNIT", "a month = 1 months", weak=True),
            Pattern("part of a unit", "FRACTION [-|OF] [ARTICLE] UNIT", "three quarters of an hour = 0.75 h"),
            Pattern("seconds", "COUNT SECOND_WORD", "1 second = 1 s", unit="s", weak=True),
        ],
        "NEXT_PIECE": [
            Pattern("several units", "[COMMA] [JOINER] PIECE", "two years and three months = 27 months"),
            Pattern("hours and minutes", "[JOINER] SIXTY before:BREAK", "2 hours ten = 130 min", unit="min", after="h"),
        ],
        "DISTANCE": [
            "SPAN_OR_WORKING_DAYS",
            Pattern("weekdays counted", "WHOLE_COUNT WEEKDAYS", "two Fridays hence = 2nd Friday after today"),
        ],
        "NEW_DISTANCE": ["DISTANCE", Pattern("count alone", "after:STOP COUNT before:STOP not::", "no, 4 = 4")],
        "OFFSET": [],  # from now, with `way` 1 or -1: each language has its own words for it
    },
    {
        "SPAN": partial(_distances, False),
        "SPAN_OR_WORKING_DAYS": partial(_distances, True),
        "COUNT": Term(_count, NUMBER | NUMBER_START),
        "WHOLE_COUNT": Term(_whole_counts, NUMBER),
        "FRACTION": Term(_fraction, NUMBER | NUMBER_START),
        "SIXTY": Term(_minutes, NUMBER),
        "AND_A_HALF": lambda locale: Term(_and_a_half, keys=locale.numerals.joiners | locale.numerals.halves),
        "UNIT": lambda locale: unit_among(locale, *SECONDS),
        "WEEKDAYS": _weekdays("s", "e", "en"),
        "ONE_WEEKDAY": _weekdays(""),
        "SECOND_WORD": listed("calendar.second_words"),
        "ARTICLE": listed("numerals.articles"),
        "JOINER": listed("numerals.joiners"),
        "COUNTER": listed("numerals.counters"),
        "OF": listed("calendar.links"),
        "TIME_LEAD": listed("calendar.time_leads"),
        "HOUR_ARTICLE": listed("calendar.hour_articles"),
        "NUMBER": with_role(NUMBER),
        "DIGITS": with_role(DIGITS),
        "ORDINAL": with_role(ORDINAL),
        "MONEY": with_role(MONEY),
        "COMMA": with_role(COMMA),
        "ENDING": with_role(ENDING),
        "STOP": with_role(PUNCTUATION | END),
        "BREAK": with_role(PUNCTUATION | END | COMMON),  # no noun follows, which a number before it would count
        "GLUED": Term(lambda tokens, at, _: [(at, {})] if tokens[at].glued else [], ANY),  # no space stands here
    },
)

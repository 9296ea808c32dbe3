"""`expiry`: a card's month and year. The month comes first in every locale, and the year is in this century."""

import datetime

from msgspec.structs import replace

from misheard.language import Locale
from misheard.language.patterns import Pattern
from misheard.text.numbers import dictated
from misheard.text.tokens import NUMBER, NUMBER_START, Tokens
from misheard.values.candidates import WEAK, Candidate, Passage
from misheard.values.matcher import Grammar, Match, Term
from misheard.values.types.date import Date
from misheard.values.types.date_grammar import DATES
from misheard.values.types.day import Day


def _packed(tokens: Tokens, at: int, locale: Locale) -> list[Match]:
    digits = ""
    while len(digits) < 7 and (numbers := dictated(tokens, at, locale.numerals)):
        at, digits = numbers[-1].end, digits + numbers[-1].digits
    month, year = (digits[:2], digits[2:]) if len(digits) == 6 else (digits[:-2], digits[-2:])
    if len(month) not in (1, 2) or not 0 < int(month) < 13:
        return []
    return [(at, {"month": int(month), "year": int(year), "weak": len(digits) == 3})]  # as the card's code is


EXPIRIES = Grammar(
    {
        "EXPIRY": [
            Pattern("month and year", "(MONTH|MONTH_NUMBER) ITS_YEAR", "oh five twenty seven = 2027-05"),
            Pattern("year and month", "(YEAR|NAMED_YEAR) [LINK] MONTH", "zh: 27年5月 = 2027-05"),
            Pattern("year first, in figures", "YEAR SIGN MONTH_NUMBER", "2027-05 = 2027-05"),
            Pattern("digit by digit", "PACKED_EXPIRY", "zero five two seven = 2027-05"),
            Pattern("month alone", "before:PLAIN_MONTH MONTH", "in June = --06?"),
            "YEAR",
        ]
    },
    {"PACKED_EXPIRY": Term(_packed, NUMBER | NUMBER_START)},
    DATES,
)


class Expiry(Date):
    name = "expiry"
    example = "05/27 or 2027-05"
    grammar, rule = EXPIRIES, "EXPIRY"

    def parse(self, label: str, locale: Locale) -> Day | None:
        day = self.parse_stored(label, locale)
        return Day(day.year, day.month) if day and self.is_possible(day, locale) else None

    def read_at(self, passage: Passage, at: int) -> Candidate[Day] | None:
        found = super().read_at(passage, at)
        if found is None:
            return None
        value, *rivals = dict.fromkeys(map(_on_a_card, (found.value, *found.rivals)))
        is_whole = self.is_possible(value, passage.locale) and not found.doubt
        return replace(found, value=value, rivals=tuple(rivals), strength=found.strength if is_whole else WEAK)

    def is_chosen(self, value: Day) -> bool:
        return False

    def settled(self, value: Day, today: datetime.date) -> tuple[Day, ...]:
        return ()

    def is_possible(self, value: Day, locale: Locale) -> bool:
        return value.month in range(1, 13) and value.year in range(2000, 2100)


def _on_a_card(day: Day) -> Day:
    """A bare number after a correction is a month if it can be one: "05/27, sorry, 28"."""
    year, month = (day.year, day.month) if not day.day else (None, day.day) if day.day < 13 else (day.day, None)
    return Day(year if year is None or year > 99 else 2000 + year, month)

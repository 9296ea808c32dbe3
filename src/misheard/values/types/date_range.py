"""A `date` whose label is a span of days: "March 3-5", 2027-03-03/2027-03-05. Then both ends must be right."""

import re
from typing import NamedTuple

from misheard.language import Locale, get_locale
from misheard.text.speech import Speech
from misheard.text.tokens import ORDINAL
from misheard.values.candidates import CLEAR, PLAUSIBLE, Candidate, Passage
from misheard.values.types.date import Date, DatePair
from misheard.values.types.date_grammar import Day, two_digits
from misheard.values.wholeness import doubt_of_a_date

_ISO = re.compile(r"((?:\d{4}|-)-\d\d-\d\d)(?:/| ?[-–] ?| to )((?:\d{4}|-)-\d\d-\d\d)")
_DATE = Date()


class Days(NamedTuple):
    first: Day
    last: Day | None

    def __str__(self) -> str:
        return f"{self.first}/{self.last}" if self.last else str(self.first)


class DateRange(DatePair[Days]):
    example = "March 3-5 or 2027-03-03/2027-03-05"

    def parse(self, label: str, locale: Locale) -> Days | None:
        if iso := _ISO.fullmatch(label):
            first, last = (_DATE.parse(day, locale) for day in iso.groups())
            return first and Days(first, last)
        if (not label[:1].isalpha() and _DATE.parse_stored(label, locale)) or not _has_a_link(label, locale):
            return None
        return self.read_both(label, locale)

    def read_at(self, passage: Passage, at: int) -> Candidate[Days] | None:
        """Each end takes from the other what it leaves out: "the 3rd to the 5th of March"."""
        tokens, calendar = passage.tokens, passage.locale.calendar
        for end, first in self._ends(passage, at):
            if tokens[end].key == "-" or tokens[end].key in calendar.range_links:
                start = end + 1 + (tokens[end + 1].key in calendar.links | calendar.day_articles)
                for stop, last in self._ends(passage, start)[:1]:
                    if any((*first[:2], *last[:2], *first[3:])) or tokens[stop - 1].roles & ORDINAL:
                        days = Days(_filled(first, last), _filled(last, first))
                        doubt = doubt_of_a_date(tokens, at, stop, passage.locale)
                        return Candidate(at, stop, days, CLEAR, doubt=doubt, pattern="range")
        day = _DATE.read_at(passage, at)
        if day is None:
            return None
        return Candidate(at, day.end, Days(day.value, None), min(day.strength, PLAUSIBLE), doubt=day.doubt)

    def _ends(self, passage: Passage, at: int) -> list[tuple[int, Day]]:
        """The days that start here, the longest first. Beside a dash, "March 3-15" is no date in 2015."""
        tokens = passage.tokens
        dash = next((n for n in range(at, min(at + 4, len(passage))) if tokens[n].key == "-"), None)
        days = [_DATE.read_at(passage, at), dash and _DATE.read_stretch(passage, range(at, dash))]
        bare = [(end, Day(day=number)) for end, number, _ in two_digits(tokens, at, passage.locale) if 0 < number < 32]
        return [(day.end, day.value) for day in days if day] + bare

    def agrees(self, expected: Days, heard: Days, said: Days | None, locale: Locale) -> bool:
        return all(
            wanted and got and _DATE.agrees(wanted, got, spoken, locale)
            for wanted, got, spoken in zip(expected, heard, said or (None, None), strict=True)
        )

    def say(self, value: Days, locale: Locale) -> str:
        return locale.sayings.span.format(*(_DATE.say(day, locale) for day in value if day))


def _has_a_link(label: str, locale: Locale) -> bool:
    """Most labels are of one day, and need not be read as a range."""
    return any(
        token.key == "-" or token.key in tables.calendar.range_links
        for tables in (locale, get_locale("en-GB"))
        for token in Speech(label, tables).tokens
    )


def _filled(day: Day, other: Day) -> Day:
    return day._replace(year=day.year or other.year, month=day.month or other.month) if day.day else day

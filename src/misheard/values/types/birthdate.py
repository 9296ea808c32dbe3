"""`birthdate`: a `date` that needs its year, and lies in the past."""

import datetime

from misheard.language import Locale
from misheard.values.candidates import Candidate, Passage
from misheard.values.types.date import Date
from misheard.values.types.day import Day


class Birthdate(Date):
    name = "birthdate"
    example = "1985-03-03 or March 3, 1985"

    def parse(self, label: str, locale: Locale) -> Day | None:
        day = self.parse_stored(label, locale)
        return day if day and self.is_possible(day, locale) else None

    def read_at(self, passage: Passage, at: int) -> Candidate[Day] | None:
        found = super().read_at(passage, at)
        return found if found and any(found.value[:3]) else None  # nobody was born "tomorrow"

    def is_chosen(self, value: Day) -> bool:
        return False

    def settled(self, value: Day, today: datetime.date) -> tuple[Day, ...]:
        """A year without its century is the last such."""
        if value.year is None or value.year > 99:
            return ()
        year = today.year - (today.year - value.year) % 100
        is_ahead = (year, value.month or 0, value.day or 0) > (today.year, today.month, today.day)
        return (value._replace(year=year - 100 * is_ahead),)

    def is_possible(self, value: Day, locale: Locale) -> bool:
        is_past = None not in value[:3] and value[:3] <= datetime.date.today().timetuple()[:3]
        return is_past and super().is_possible(value, locale)

"""A day as the caller gave it, and which day of the calendar that is, seen from the day of a call."""

import calendar
from collections import defaultdict
from contextlib import suppress
from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

from misheard.language import Locale, get_locale
from misheard.text.numbers import ordinal_mark
from misheard.values.matcher import Parts
from misheard.values.types.holidays import holiday_in
from misheard.values.types.span_grammar import COUNTED_DAYS, WEEKDAYS, Offset, Span, offset_of

RECENT = timedelta(days=90)  # a date with no year lies at most this far back
WEEK = timedelta(7)
_LONGEST_SPAN = 2000  # days, or months
ENGLISH = get_locale("en")  # relative days go by their English names, in every language
_SHIFTS = {"before last": -2, "last": -1, "this": 0, "next": 1, "after next": 2}
_DAYS = dict(enumerate(("day before yesterday", "yesterday", "today", "tomorrow", "day after tomorrow"), -2))
_FROM_THE_END = {-1: "last", -2: "2nd last"}
_WEEKS = {"7 days": 1, "8 days": 1, "14 days": 2, "15 days": 2}
_DAYS_AHEAD = {name: ahead for ahead, name in _DAYS.items()}


class Day(NamedTuple):
    """The parts of a date that are known."""

    year: int | None = None  # below 100 when the century was not said
    month: int | None = None
    day: int | None = None
    weekday: int | None = None
    relative: str | None = None  # "tomorrow", "next week", a holiday; or "next", before a weekday
    nth: int | None = None  # which of a month's weekdays, or days; below 0, from its end
    offset: Offset | None = None  # from the day that the other parts give
    region: str | None = None  # whose holiday it is

    def __str__(self) -> str:
        year, month, day = self[:3]
        if self.reckoning or (year is None and month is None and day is None):
            return " ".join(filter(None, self._words()))
        figures = f"-{month:02}" if month else "-" * (day is not None)
        return ("-" if year is None else f"{year:02}") + figures + (f"-{day:02}" if day else "")

    def _words(self) -> list[str | None]:
        (shift, period), offset = self.shift, self.offset
        weekday = None if self.weekday is None else ENGLISH.sayings.weekdays[self.weekday]
        if offset and offset.span.unit in WEEKDAYS:
            (times, name), anchor = offset.span.pieces[0], str(self._replace(offset=None))
            return [_ordinal(int(times)), name.removesuffix("s"), "after" if offset.way > 0 else "before", anchor]
        if offset and self.relative in ("today", "this week"):
            return [weekday, str(offset)]
        if offset:
            return [str(offset.span), "from" if offset.way > 0 else "before", str(self._replace(offset=None))]
        if count := self.nth or (self.period and self.day):
            month = ENGLISH.sayings.months[self.month - 1] if self.month else self.period
            return [_ordinal(count), (weekday or "day") if self.nth else None, month and f"of {month}"]
        return [weekday or period, shift] if " " in shift else [shift or self.relative, weekday or period]

    @property
    def shift(self) -> tuple[str, str]:
        """The "next" and the "week" of "next week"."""
        relative = self.relative or ""
        shift, _, period = relative.rpartition(" ")
        return (relative, "") if relative in _SHIFTS else (shift, period) if shift in _SHIFTS else ("", "")

    @property
    def period(self) -> str | None:
        """The words that stand for a month which is not named: the 20th of "next month"."""
        return self.relative if (self.day or self.nth) and not self.month and self.shift[1] == "month" else None

    @property
    def reckoning(self) -> tuple[object, ...]:
        """What has to be worked out, beyond its other parts."""
        return (self.nth, self.offset, self.period) if self.nth or self.offset or self.period else ()

    @property
    def is_said_only_in_english(self) -> bool:
        is_from_now = self.offset and self.relative == "today" and self.offset.span.unit not in COUNTED_DAYS
        return self.region is not None or bool(self.reckoning and not is_from_now)


def _ordinal(count: int) -> str:
    return _FROM_THE_END.get(count) or f"{count}{ordinal_mark(str(count), ENGLISH.numerals)}"


def day_of_parts(parts: Parts, locale: Locale) -> Day | None:
    """What a match of the grammar means, if its parts make a date together."""
    year, month, day, weekday, relative, nth, _, region = map(parts.get, Day._fields)
    if "years" in parts:
        year = (year or 100 * parts.get("century", 0)) + parts["years"]
    if "other" in parts:  # in the locale's order, unless only the other gives a date
        first, second = (parts["day"], parts["other"])[:: 1 if locale.month_first else -1]
        month, day = (second, first) if first > 12 else (first, second)
        if not (0 < month <= 12 and 0 < day <= 31):
            return None
    if shift := parts.get("shift"):
        relative = (
            _DAYS[_SHIFTS[shift]] if parts.get("period") == "day" else f"{shift} {parts.get('period', '')}".strip()
        )
    whole = Day(year, month, day, weekday, relative, nth, None, region)
    if parts.get("again", month) != month or not _fits_its_period(whole, "of" in parts):
        return None
    if region is not None and year:
        days = holiday_in(relative or "", region, range(year, year + 1))
        if not days:
            return None
        whole = Day(year, days[0].month, days[0].day)
    if nth and year and month:
        return next((Day(year, month, meant.day) for meant in _nth(whole, year + 2000 * (year < 100), month)), None)
    return _moved(whole, offset_of(parts)) if "way" in parts else whole


def _fits_its_period(day: Day, is_said_of_it: bool) -> bool:
    """A weekday is one of a week, and a number one of a month or a year: there is no "Friday of next month"."""
    period = day.shift[1]
    if is_said_of_it or (day.nth and day.relative):
        return period == "month" or (period == "year" and day.month is not None)
    return day.weekday is None or bool(day.day) or day.relative in (None, *_SHIFTS) or period == "week"


def _moved(day: Day, offset: Offset) -> Day | None:
    if not offset.span.is_of_days:
        return None
    if day.relative == "this week" and offset.span.unit != "weeks":  # "Montag in acht Tagen" is a week on
        weeks = _WEEKS.get(str(offset.span))
        return day._replace(offset=Offset(offset.way, Span(((Decimal(weeks), "weeks"),)))) if weeks else None
    if day.day and day.year is None and offset.span.unit in COUNTED_DAYS:
        return None  # only its year shows a day's weekday
    if day.day:  # it is worked out at once, unless a leap year would decide
        years = (2000, 2001) if day.year is None else (day.year + 2000 * (day.year < 100),)
        anchors = [found for year in years for found in _dates(year, day.month, day.day)]
        days = {
            Day(None if day.year is None else moved.year, moved.month, moved.day) for moved in _plus(anchors, offset)
        }
        return days.pop() if len(days) == 1 else None
    if str(offset.span) == "1 day" and _DAYS.get(offset.way) == day.relative:  # "the day after tomorrow"
        return Day(relative=_DAYS[2 * offset.way])
    return day._replace(relative=day.relative or ("today" if day.weekday is None else None), offset=offset)


def days_meant(day: Day, today: date) -> list[date]:
    """The likeliest first. None where the date is whole already, or names no single day."""
    shift, period = day.shift
    ahead = _SHIFTS.get(shift, 0)
    if day.offset:
        anchors = days_meant(day._replace(offset=None), today)
        return _plus(anchors if shift or today in anchors else anchors[:1], day.offset)
    if day.year is not None or (day.month and not (day.day or day.nth)):
        return []
    if day.day or day.nth:
        if day.month:
            months = [(today.year + n, day.month) for n in ([ahead] if period == "year" else (-1, 0, 1))]
        else:
            months = [_month(today, n) for n in ([ahead] if period == "month" else (0, 1, -1))]
        days = [meant for month in months for meant in (_nth(day, *month) if day.nth else _dates(*month, day.day))]
        back = {"last": timedelta(365), "next": timedelta(0)}.get(day.relative or "", RECENT)
        since = today - back if day.month else today
        return _nearest(days, since) if period or any(meant >= since for meant in days) else []  # no "fifth Friday"
    if day.weekday is not None:
        return _weekdays(day.weekday, day.relative, today)
    if day.region is not None:
        days = holiday_in(day.relative or "", day.region, range(today.year - 1, today.year + 2))
        coming = [meant for meant in days if meant >= today][:1]
        return coming + [meant for meant in days if today - RECENT <= meant < today]
    return [today + timedelta(_DAYS_AHEAD[day.relative])] if day.relative in _DAYS_AHEAD else []


def _nearest(days: list[date], since: date) -> list[date]:
    return sorted(days, key=lambda meant: (meant < since, abs(meant - since)))[:2]


def _dates(year: int, month: int | None, day: int | None) -> list[date]:
    with suppress(ValueError):
        return [date(year, month or 0, day or 0)]
    return []


def _month(today: date, ahead: int) -> tuple[int, int]:
    year, month = divmod(today.year * 12 + today.month - 1 + ahead, 12)
    return year, month + 1


def _nth(day: Day, year: int, month: int) -> list[date]:
    nth = day.nth or 0
    first, length = calendar.monthrange(year, month)
    days = range(1, length + 1) if day.weekday is None else range(1 + (day.weekday - first) % 7, length + 1, 7)
    return [date(year, month, n) for n in days[nth - (nth > 0) :][:1]]


def _plus(days: list[date], offset: Offset) -> list[date]:
    """Nothing where the span is no whole number of days."""
    counts = defaultdict(Decimal, {unit: count * offset.way for count, unit in offset.span.pieces})
    months, rest = counts["years"] * 12 + counts["months"], counts["weeks"] * 7 + counts["days"]
    counted = COUNTED_DAYS.get(offset.span.unit, ())
    steps = offset.span.pieces[0][0] if counted else Decimal(0)
    if any(abs(count) > _LONGEST_SPAN or count % 1 for count in (months, rest, steps)):
        return []
    moved = []
    for start in days:
        year, month = _month(start, int(months))
        day = date(year, month, min(start.day, calendar.monthrange(year, month)[1])) + timedelta(int(rest))
        for _ in range(int(steps)):
            day += timedelta(offset.way)
            while day.weekday() not in counted:
                day += timedelta(offset.way)
        moved.append(day)
    return moved


def _weekdays(weekday: int, relative: str | None, today: date) -> list[date]:
    """People differ on "next Thursday": for some it is in the next week, for others simply the coming one."""
    coming = today + timedelta((weekday - today.weekday() - 1) % 7 + 1)
    in_this_week = today + timedelta(weekday - today.weekday())
    past = coming - WEEK * (2 if coming - WEEK == today else 1)
    meant = {
        **{f"{shift} week": [in_this_week + WEEK * ahead] for shift, ahead in _SHIFTS.items()},
        "this week": [in_this_week, coming] if in_this_week < today else [in_this_week],
        "this": [today, coming] if in_this_week == today else [coming],
        "next": [in_this_week + WEEK, coming],
        "after next": [coming + WEEK, in_this_week + 2 * WEEK],
        "last": [past, in_this_week - WEEK],
        "before last": [past - WEEK, in_this_week - 2 * WEEK],
    }
    return list(dict.fromkeys(meant.get(relative or "", [coming, coming - WEEK])))

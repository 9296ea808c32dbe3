"""`date`: the same day. The locale orders day and month; relative dates compare unresolved, and also
resolved where the day of the call is known.

Only the parts that the caller said are asked for. A two-digit year agrees with any century.
"""

import calendar
import datetime
import re
from itertools import repeat
from typing import Any, TypeVar

from msgspec.structs import replace

from misheard.errors import InputError
from misheard.language import Locale, get_locale
from misheard.text.number_words import amend, say_number, say_ordinal, say_year
from misheard.text.tokens import CORRECTION, DIGITS, NUMBER, NUMBER_START, TURN, Tokens, any_with
from misheard.values.candidates import CLEAR, FITTING, PLAUSIBLE, WEAK, Candidate, Passage
from misheard.values.matcher import Parts, Patterned
from misheard.values.types.clock_grammar import is_an_hour
from misheard.values.types.date_grammar import DATES, two_digits
from misheard.values.types.day import ENGLISH, Day, day_of_parts, days_meant
from misheard.values.types.span_grammar import corrected
from misheard.values.wholeness import PARTIAL, doubt_of_a_date, has_its_month_apart
from misheard.verdicts import Verdict

_ISO = re.compile(r"(?:(\d{4})|-)-(?:(\d\d?)|)(?:-(\d\d?))?(?:[T ]\d\d:\d\d[\d:.+Z-]*)?")
_LEAP_YEAR = 2000
_NUMERIC = NUMBER | NUMBER_START
Pair = TypeVar("Pair", bound=tuple[Day, Any])


class Date(Patterned[Day]):
    name = "date"
    example = "2027-03-03, March 3 or next Thursday"
    grammar, rule = DATES, "DATE"
    has_parts = True
    claim = 6
    negation_reach = 3

    def parse(self, label: str, locale: Locale) -> Day | None:
        date = self.parse_stored(label, locale)
        if date and not self.is_possible(date, locale):
            raise InputError(f"the date {label!r} is impossible. Check its day and month.")
        return date

    def parse_stored(self, text: str, locale: Locale) -> Day | None:
        if iso := _ISO.fullmatch(text):
            year, month, day = (int(part) if part else None for part in iso.groups())
            return Day(year, month, day) if month is not None or day is not None else None
        # Labels are often typed in English, whatever the calls' language.
        return self.read_label(text, locale) or self.read_label(text, get_locale("en-GB"))

    def read_at(self, passage: Passage, at: int) -> Candidate[Day] | None:
        tokens, locale = passage.tokens, passage.locale
        readings: list[Day] = []  # those of the longest matches that make a date
        end, best = at, Parts()
        for last, parts in self.grammar.matches(self.rule, tokens, at, locale):
            if last >= end and (date := day_of_parts(parts, locale)):
                end, best = last, best or parts
                if not readings or (date not in readings and str(date) not in map(str, readings)):
                    readings.append(date)
        if not readings:
            return _bare_part(tokens, at, locale) if tokens[at].roles & _NUMERIC else None
        if tokens[at - 1].roles & _NUMERIC and all(token.roles & _NUMERIC for token in tokens[at:end]):
            return None  # the tail of a string of digits
        date, *rivals = readings
        if best.get("period") == "day" and date.relative != "today":  # "the next day" may follow any other
            return Candidate(at, end, date, WEAK, doubt=PARTIAL, pattern=best["pattern"])
        strength = WEAK if best.get("weak") and not date.offset else _strength(date, tokens[end - 1].roles)
        is_loose = "vague" in best or ("loose" in best and date.relative == "today")
        if (date.day or date.nth) and not (date.month or date.relative):
            is_loose = has_its_month_apart(tokens, at, end, locale)
        doubt = PARTIAL if is_loose else doubt_of_a_date(tokens, at, end, locale)
        return Candidate(at, end, date, strength, tuple(rivals), doubt, pattern=best["pattern"])

    def amend(self, earlier: Candidate[Day], later: Candidate[Day], passage: Passage) -> Candidate[Day]:
        """In "March third, sorry, fourth" the month stands."""
        old, new = earlier.value, later.value
        if new.year is not None and new.year < 100 and old.year:
            new = new._replace(year=old.year - old.year % 100 + new.year)
        if new == Day(day=new.day) and old.period:  # "the 20th of next month, no, the 21st"
            new = old._replace(day=new.day, weekday=None, nth=None)
        elif new.weekday is None and new.relative is None and new.nth is None:
            new = Day(old.year if new.year is None else new.year, new.month or old.month, new.day or old.day)
        elif (new.day or new.nth) and not (new.month or new.period):
            new = new._replace(year=old.year, month=old.month)
        elif new == Day(weekday=new.weekday) and old.weekday is not None:  # "next Tuesday, no, Wednesday"
            new = new._replace(relative=old.relative) if old.day else old._replace(weekday=new.weekday)
        return replace(later, value=new, strength=max(later.strength, _strength(new, DIGITS)))

    def remark_at(self, held: Candidate[Day], passage: Passage, at: int, corrects: bool) -> Candidate[Day] | None:
        new = held.value.offset and corrected(held.value.offset, passage.tokens, at, passage.locale)
        return Candidate(at, new[0], held.value._replace(offset=new[1]), held.strength, doubt=new[2]) if new else None

    def resume(
        self, earlier: Candidate[Day], later: Candidate[Day], passage: Passage, is_invited: bool
    ) -> Candidate[Day] | None:
        """As in "November twelfth." "And the year?" "It's 1939"."""
        old, new = earlier.value, later.value
        if old.year and new == Day(new.year) and old.year == (new.year or 0) // 100 * 100:  # "of 1900, 1992"
            return replace(later, value=old._replace(year=new.year), strength=earlier.strength)
        if old.day and new.day and new == Day(day=new.day):
            new = Day(new.day)
        if not is_invited or any(None not in parts for parts in zip(old, new, strict=True)) or not any(old[:3]):
            return None
        whole = Day._make(first if second is None else second for first, second in zip(old, new, strict=True))
        return replace(later, value=whole, strength=_strength(whole, DIGITS)) if any(new[:3]) else None

    def settled(self, value: Day, today: datetime.date) -> tuple[Day, ...]:
        days = days_meant(value, datetime.date(today.year, today.month, today.day))
        return tuple([Day(day.year, day.month, day.day) for day in days])

    def is_possible(self, value: Day, locale: Locale) -> bool:
        if value.month is not None and not 0 < value.month <= 12:
            return False
        longest = calendar.monthrange(value.year or _LEAP_YEAR, value.month)[1] if value.month else 31
        return value.day is None or 0 < value.day <= longest

    def judge_stored(self, expected: Day, stored: Day, locale: Locale) -> Verdict:
        """Without the day of the call, nothing shows whether a calendar date is "tomorrow"."""
        year, month, day = stored[:3]
        is_to_be_worked_out = expected.reckoning or not any(expected[:3])
        if is_to_be_worked_out and year and month and day and self.is_possible(stored, locale):
            return "ambiguous" if _may_be(expected, datetime.date(year, month, day)) else "wrong"
        return super().judge_stored(expected, stored, locale)

    def key(self, value: Day) -> int | None:
        return value.day

    def agrees(self, expected: Day, heard: Day, said: Day | None, locale: Locale) -> bool:
        if heard == expected and said in (None, expected):
            return True
        reckoning = expected.reckoning or (said.reckoning if said and not (heard.month and heard.day) else ())
        if heard.reckoning != reckoning and (reckoning or not heard.day):
            return False
        if (
            said
            and said.day is None
            and not said.offset
            and expected.year
            and expected.year > 99
            and expected.month
            and expected.day
        ):
            expected = expected._replace(weekday=calendar.weekday(expected.year, expected.month, expected.day))
        for part, wanted, got, spoken in zip(Day._fields[:5], expected, heard, said or Day(), strict=False):
            is_extra = (
                part in ("weekday", "relative") and heard.day is not None and (any(expected[:3]) or got is not None)
            )
            if got is None:
                if wanted is not None and (spoken is not None or said is None) and not is_extra:
                    return False
            elif (target := spoken if wanted is None else wanted) is not None:
                if not _same(got, target):
                    return False
            elif not is_extra and (said is not None or part == "relative"):
                return False
        return True

    def bears_out(self, expected: Day, said: Day, locale: Locale) -> bool:
        shared = any(None not in pair for pair in zip(expected, said, strict=True))
        only_a_weekday = said.weekday is not None and None not in expected[:3]
        if expected.day and not any(said[2:]):
            return False  # a month or a year alone names no day
        return (shared or only_a_weekday) and self.agrees(expected, said, said, locale)

    def label(self, value: Day) -> str:
        if value.month and value.day and (value.year is None or value.year < 100):
            return f"{ENGLISH.sayings.months[value.month - 1]} {value.day}" + (
                "" if value.year is None else f", {value.year:02}"
            )
        return str(value)

    def say(self, value: Day, locale: Locale) -> str:
        if value.offset and not value.is_said_only_in_english:
            return value.offset.say(locale)
        return str(value) if value.reckoning else amend(self._in_words(value, locale), locale.sayings.date_fixes)

    def _in_words(self, value: Day, locale: Locale) -> str:
        sayings = locale.sayings
        year, month, day, weekday, relative = value[:5]
        if year is None and month is None and day is None:
            name = "" if weekday is None else sayings.weekdays[weekday]
            relative = value.shift[0] if name else relative
            return sayings.relative.get(relative, str(value)).format(name) if relative else name
        words = {"day": say_ordinal(day, locale) if day else "", "month": sayings.months[month - 1] if month else ""}
        if year is not None:
            words["year"] = f"{say_number(0, locale)} " * (year < 10) + say_year(year, locale)
        if not day:
            return (
                sayings.dates["my"].format(**words) if month and year is not None else words.get("year", words["month"])
            )
        date = sayings.dates["d" if not month else "md" if locale.month_first else "dm"].format(**words)
        return date if year is None else sayings.dates["+y"].format(date=date, **words)


class DatePair(Patterned[Pair]):
    """A `date` whose label asks for more than a day. Its value is the day, and that other part."""

    name = "date"
    grammar, rule = Date.grammar, Date.rule
    has_parts = True
    negation_reach = Date.negation_reach

    def read_both(self, label: str, locale: Locale) -> Pair | None:
        pair = self.read_label(label, locale) or self.read_label(label, get_locale("en-GB"))
        return pair if pair and pair[1] else None

    def key(self, value: Pair) -> int | None:
        return value[0].day

    def settled(self, value: Pair, today: datetime.date) -> tuple[Pair, ...]:
        day, other = value
        others = Date().settled(other, today) if isinstance(other, Day) else repeat(other)
        return tuple(map(type(value), Date().settled(day, today), others))


def _may_be(day: Day, whole: datetime.date) -> bool:
    """Whether some day of a call would make the one the other."""
    weekday = None if day.offset and day.offset.span.unit != "weeks" else day.weekday
    parts = (day.month, whole.month), (day.day, whole.day), (weekday, whole.weekday())
    return all(part in (None, its) for part, its in parts)


def _bare_part(tokens: Tokens, at: int, locale: Locale) -> Candidate[Day] | None:
    """Only as a correction or a sequel is a bare number a day or a year: "1982, sorry, 81"."""
    if tokens[at - 1].roles & NUMBER or not any_with(tokens, range(max(at - 3, 0), at), CORRECTION | TURN):
        return None
    for end, number, _ in two_digits(tokens, at, locale)[:1]:
        if not (tokens[end].roles & NUMBER or is_an_hour(tokens, end, locale)):
            return Candidate(at, end, Day(day=number) if 0 < number <= 31 else Day(number), WEAK)
    return None


def _strength(date: Day, last_roles: int) -> int:
    if date.day and date.month:
        return CLEAR if date.year is None else FITTING
    is_named = (
        date.weekday is not None
        or (date.relative and not date.relative.endswith("year"))
        or date.nth
        or (date.month and date.year)
    )
    return PLAUSIBLE if is_named or (date.day and (last_roles & DIGITS or date.day > 2)) else WEAK


def _same(got: object, target: object) -> bool:
    """Equal; or two years, of which one lacks its century; or the "next" and the "next week" of a weekday."""
    if isinstance(got, int) and isinstance(target, int) and min(got, target) < 100:
        return got % 100 == target % 100
    return str(got).removesuffix(" week") == str(target).removesuffix(" week")

"""A `date` whose label has a time of day as well: "tomorrow morning", 2027-03-03T15:00. Then both must be right."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from misheard.language import Locale
from misheard.text.tokens import COMMA, COMMON, STOP, phrase_at, phrases_in
from misheard.values.candidates import CLEAR, WEAK, Candidate, Passage
from misheard.values.types.date import Date, DatePair
from misheard.values.types.date_grammar import Day
from misheard.values.types.time import Time, When
from misheard.verdicts import Verdict

REACH = 4  # common words between a day and its time
LONGEST_TIME = 8  # tokens
_ISO = re.compile(r"\d{4}-\d\d-\d\d[T ](?!00:00)\d\d:.*")  # spreadsheets give a plain date a time of midnight
_HOURS = {"morning": range(4, 12), "afternoon": range(12, 18), "evening": range(17, 23), "night": range(19, 28)}
_DATE, _TIME = Date(), Time()


class Moment(NamedTuple):
    day: Day
    time: When | str | None  # a clock time, or a period of the day

    def __str__(self) -> str:
        return f"{self.day} {self.time or ''}".rstrip()


class DateAndTime(DatePair[Moment]):
    example = "tomorrow morning or 2027-03-03T15:00"

    def parse(self, label: str, locale: Locale) -> Moment | None:
        if _ISO.fullmatch(label):
            day = _DATE.parse(label, locale)
            return day and Moment(day, _TIME.parse(label, locale))
        return None if _DATE.parse_stored(label, locale) else self.read_both(label, locale)

    def parse_stored(self, text: str, locale: Locale) -> Moment | None:
        day = _DATE.parse_stored(text, locale)
        return self.parse(text, locale) or (day and Moment(day, None))

    def read_at(self, passage: Passage, at: int) -> Candidate[Moment] | None:
        found = _DATE.read_at(passage, at)
        if found is None:
            return None
        tokens, periods = passage.tokens, passage.locale.calendar.periods
        start, end = found.start, found.end
        time: When | str | None = next(iter(phrases_in(tokens, found.span, periods)), None)  # "tonight"
        for after in range(end, end + REACH):
            if period := phrase_at(tokens, after, periods):
                end, time = period
            elif (clock := _TIME.read_at(passage, after)) and (clock.strength > WEAK or time):
                end, time = clock.end, clock.value
                break
            elif not tokens[after].roles & (COMMON | COMMA) and after >= end:
                break
        for clock in () if time else _TIME.scan(passage, range(max(start - LONGEST_TIME, 0), start)):
            if clock.strength >= CLEAR and all(t.roles & (COMMON | COMMA | STOP) for t in tokens[clock.end : start]):
                start, time = clock.start, clock.value
        strength = found.strength + (time is not None and found.strength < CLEAR)
        return Candidate(start, end, Moment(found.value, time), strength, doubt=found.doubt, pattern=found.pattern)

    def amend(self, earlier: Candidate[Moment], later: Candidate[Moment], passage: Passage) -> Candidate[Moment]:
        old, new = (Candidate(one.start, one.end, one.value.day) for one in (earlier, later))
        return replace(
            later, value=Moment(_DATE.amend(old, new, passage).value, later.value.time or earlier.value.time)
        )

    def remark_at(self, held: Candidate[Moment], passage: Passage, at: int, corrects: bool) -> Candidate[Moment] | None:
        """As in "No, the afternoon", or "sorry, at four"."""
        period, clock = phrase_at(passage.tokens, at, passage.locale.calendar.periods), _TIME.read_at(passage, at)
        day = _DATE.read_at(passage, at)
        end, time = period or ((clock.end, clock.value) if clock and not (day and day.end >= clock.end) else (0, None))
        return Candidate(at, end, Moment(held.value.day, time), held.strength) if time else None

    def agrees(self, expected: Moment, heard: Moment, said: Moment | None, locale: Locale) -> bool:
        wanted, got, spoken = expected.time, heard.time, said and said.time
        if isinstance(got, When) and isinstance(wanted, When):
            is_on_time = _TIME.agrees(wanted, got, spoken if isinstance(spoken, When) else None, locale)
        elif isinstance(got, When) and isinstance(wanted, str):
            is_on_time = got.start.fixed and not {got.start.hour, got.start.hour + 24}.isdisjoint(_HOURS[wanted])
        else:
            is_on_time = got == wanted
        return is_on_time and _DATE.agrees(expected.day, heard.day, said and said.day, locale)

    def judge_stored(self, expected: Moment, stored: Moment, locale: Locale) -> Verdict:
        is_on_time = self.agrees(expected, Moment(expected.day, stored.time), None, locale)
        return _DATE.judge_stored(expected.day, stored.day, locale) if is_on_time else "wrong"

    def say(self, value: Moment, locale: Locale) -> str:
        if isinstance(value.time, When):
            parts = _DATE.say(value.day, locale), locale.sayings.words["at"], _TIME.say(value.time, locale)
            return " ".join(filter(None, parts))
        return f"{_DATE.say(value.day, locale)} {locale.sayings.periods[value.time or '']}"

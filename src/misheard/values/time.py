"""`time`: the same time, zone and range.

A time with no a.m. or p.m. is *open*. An open time is right when the caller said no more; where the caller, or a label
with no reference, fixes the half of the day, an open one is ambiguous. A label from 10:00 to 12:59 counts as open.
"""

import re
from typing import NamedTuple

from misheard.locales import Locale, get_locale
from misheard.text.numbers import cardinals
from misheard.text.spoken import amend, say_pair
from misheard.text.tokens import CLOCK, COMMA, DIGITS, NUMBER, NUMBER_START, Tokens, phrase_at
from misheard.values.base import CLEAR, PLAUSIBLE, WEAK, Mention, Passage, SlotType

_ISO = re.compile(r"T?(\d\d?:\d\d):00")
_ROUND_MINUTES = (5, 10, 20, 25)


class Clock(NamedTuple):
    hour: int
    minute: int
    fixed: bool  # the half of the day is known

    def __str__(self) -> str:
        return f"{self.hour:02}:{self.minute:02}"

    def within(self, day_part: str) -> "Clock":
        if self.hour > 12:
            return self
        is_late = day_part == "pm" or (day_part == "night" and 5 <= self.hour < 12)
        return Clock(self.hour % 12 + 12 * is_late, self.minute, True)

    def plus(self, minutes: int) -> "Clock":
        hour, minute = divmod((self.hour * 60 + self.minute + minutes) % 1440, 60)
        return Clock(hour if self.fixed else hour or 12, minute, self.fixed)


class When(NamedTuple):
    start: Clock
    until: Clock | None = None
    zone: str | None = None

    def __str__(self) -> str:
        return str(self.start) + (f"/{self.until}" if self.until else "") + (f" {self.zone}" if self.zone else "")


Timed = tuple[int, Clock, int]  # the end, the time, and its strength


class Time(SlotType[When]):
    name = "time"
    example = "15:15, 2:10 PM CT or 2-4 PM"
    starts = NUMBER | NUMBER_START | CLOCK

    def parse(self, label: str, locale: Locale) -> When | None:
        label = _ISO.sub(r"\1", label)
        return self.read_whole(label, locale) or self.read_whole(label, get_locale("en-US"))

    def read_at(self, passage: Passage, at: int) -> Mention[When] | None:
        tokens, locale = passage.tokens, passage.locale
        calendar = locale.calendar
        lead = at - 1 - (tokens[at - 1].key in calendar.hour_articles)
        opens_a_range = tokens[lead].key in calendar.range_openers
        single = _time(tokens, at, locale)
        plain = _with_day_part(tokens, _on_the_clock(tokens, at, locale), locale)
        span = plain and _range(tokens, plain, opens_a_range, locale)
        readings = [(single[0], When(single[1]), single[2])] if single else []
        if span:
            # "Ten to two" is 1:50, and "two to four" a range.
            readings.insert(0 if opens_a_range or not single or span[0] > single[0] else 1, span)
        if not readings:
            return None
        end, when, strength = readings[0]
        if not when.start.fixed and not when.until and (day_part := _day_part_before(tokens, at, locale)):
            when, strength = When(when.start.within(day_part)), CLEAR
        others = [other for last, other, _ in readings[1:] if last == end]
        if not when.start.fixed and not when.until:
            others += [When(when.start.within(half)) for half in ("am", "pm")]
        after = end + (tokens[end].key in (",", ".", "("))
        if zone := phrase_at(tokens, after, calendar.zones):
            end, when, strength = zone[0], when._replace(zone=zone[1]), CLEAR
            others = [other._replace(zone=zone[1]) for other in others]
        if strength == WEAK and tokens[at - 1].key in calendar.time_leads:
            strength = PLAUSIBLE
        # "4.33.25" and "3 15 7" are more than a time.
        runs_on = tokens[end].roles & DIGITS or (tokens[end].glued and tokens[end + 1].glued and tokens[end + 1].digits)
        return Mention(at, end, when, strength, tuple(others), sure=not (runs_on and tokens[end - 1].roles & NUMBER))

    def amend(self, earlier: Mention[When], later: Mention[When], passage: Passage) -> Mention[When]:
        """In "four p.m., sorry, five" the afternoon stands."""
        old, new = earlier.value, later.value
        if old.start.fixed and not new.start.fixed and not new.until:
            new = new._replace(start=new.start.within("pm" if old.start.hour >= 12 else "am"))
        later.value, later.strength = new._replace(zone=new.zone or old.zone), max(earlier.strength, later.strength)
        return later

    def key(self, value: When) -> tuple[int, int]:
        return value.start.hour % 12, value.start.minute

    def agrees(self, expected: When, heard: When, said: When | None, locale: Locale) -> bool:
        zone = expected.zone or (said.zone if said else None)
        if heard.zone != zone and (heard.zone is not None) == (zone is not None or said is not None):
            return False
        if heard.zone is None and expected.zone and (said is None or said.zone):
            return False
        if expected.until is None or heard.until is None:
            same_end = expected.until is heard.until
        else:
            same_end = _same_clock(expected.until, heard.until, said.until if said else None, locale)
        return same_end and _same_clock(expected.start, heard.start, said.start if said else None, locale)

    def label(self, value: When) -> str:
        clocks = [
            str(clock) if clock.fixed else f"{clock.hour}:{clock.minute:02}"
            for clock in value[:2]
            if isinstance(clock, Clock)
        ]
        return " ".join(filter(None, ("-".join(clocks), value.zone)))

    def say(self, value: When, locale: Locale) -> str:
        sayings = locale.sayings
        said = _say_clock(value.start, locale)
        if value.until:
            said = sayings.time_range.format(said, _say_clock(value.until, locale))
        return f"{said} {sayings.zones.get(value.zone, value.zone)}" if value.zone else said


def _same_clock(wanted: Clock, got: Clock, spoken: Clock | None, locale: Locale) -> bool:
    if (got.hour % 12, got.minute) != (wanted.hour % 12, wanted.minute):
        return False
    known = wanted if wanted.fixed else spoken if spoken and spoken.fixed else None
    if got.fixed:
        if known:
            return got.hour == known.hour
        return got.hour == wanted.hour if wanted.hour >= 10 else spoken is None
    if known is None or (spoken and not spoken.fixed):
        return True
    return locale.calendar.around_the_clock and got.hour == known.hour


def _say_clock(clock: Clock, locale: Locale) -> str:
    sayings = locale.sayings
    hour = clock.hour if locale.calendar.around_the_clock else clock.hour % 12 or 12
    said = amend(say_pair(hour, clock.minute, sayings.clock, locale), sayings.clock_fixes)
    day_part = next(words for since, words in sayings.day_parts if since <= clock.hour) if clock.fixed else ""
    return f"{said} {day_part}".rstrip()


def _time(tokens: Tokens, at: int, locale: Locale) -> Timed | None:
    """The day's part belongs to the hour that is named: "quarter to twelve at night" is 23:45."""
    offset = _minutes_before(tokens, at, locale)
    timed = offset and _with_day_part(tokens, _hour(tokens, offset[0], locale), locale)
    if offset and timed:
        end, clock, _ = timed
        if clock.fixed and clock.hour % 12 == 0 and offset[1] < 0 and _names_a_half(tokens, end, locale):
            clock = clock.plus(720)  # "ten to twelve in the morning" is before noon
        return end, clock.plus(offset[1]), CLEAR
    return _with_day_part(tokens, _on_the_clock(tokens, at, locale), locale)


def _names_a_half(tokens: Tokens, end: int, locale: Locale) -> bool:
    return tokens[end - 1].key in ("morning", "evening", "vormittags", "abends")


def _minutes_before(tokens: Tokens, at: int, locale: Locale) -> tuple[int, int] | None:
    """Where the hour stands in "quarter past three", "half ten" or "fünf vor halb zehn", and the minutes to add."""
    calendar = locale.calendar
    if named := phrase_at(tokens, at, calendar.minutes):
        end, minutes = named
        if tokens[end].key not in calendar.before_hour:
            return (end, calendar.bare_minutes[minutes]) if minutes in calendar.bare_minutes else None
    elif counted := _below(60, tokens, at, locale):
        end, minutes = counted
        has_unit = tokens[end].key in calendar.minute_words
        end += has_unit
        could_be_a_range = tokens[end].key in calendar.range_links or tokens[end].key in calendar.links
        if (
            could_be_a_range
            and not has_unit
            and minutes not in _ROUND_MINUTES
            and (minutes <= 12 or tokens[end].key in calendar.links)
        ):
            return None
    else:
        return None
    if (sign := calendar.before_hour.get(tokens[end].key)) is None:
        return None
    end += 1 + (tokens[end + 1].key in calendar.hour_articles)
    if not named and (half := phrase_at(tokens, end, calendar.minutes)) and half[1] in calendar.bare_minutes:
        return half[0], sign * minutes + calendar.bare_minutes[half[1]]
    return end, sign * minutes


def _below(limit: int, tokens: Tokens, at: int, locale: Locale) -> tuple[int, int] | None:
    numbers = [n for n in cardinals(tokens, at, locale.numerals) if len(n.digits) < 3 and int(n.digits) < limit]
    return (numbers[-1].end, int(numbers[-1].digits)) if numbers and not numbers[-1].ordinal else None


def _hour(tokens: Tokens, at: int, locale: Locale) -> Timed | None:
    calendar = locale.calendar
    token = tokens[at]
    if token.key in calendar.named_hours:
        return at + 1, Clock(calendar.named_hours[token.key], 0, True), CLEAR
    padded = (token.key in locale.numerals.zeros or token.digits == "0") and len(tokens[at + 1].digits) == 1
    numbers = cardinals(tokens, at + padded, locale.numerals)
    is_larger = numbers and len(numbers[-1].digits) > 2 and not numbers[-1].digits.endswith("00")
    hour = None if is_larger else _below(25, tokens, at + padded, locale)
    if hour is None or (len(numbers[-1].digits) == 2 and numbers[-1].end > hour[0] and not locale.calendar.after_hour):
        return None
    end, number = hour
    clock = Clock(number % 24, 0, bool(padded) or token.digits.startswith("0") or not 0 < number <= 12)
    if word := phrase_at(tokens, end, calendar.oclock):
        return word[0], clock, CLEAR
    return (
        (end + 1, clock, CLEAR)
        if tokens[end].key in calendar.hour_words and calendar.around_the_clock
        else (end, clock, WEAK)
    )


def _on_the_clock(tokens: Tokens, at: int, locale: Locale) -> Timed | None:
    """The hour, then the minutes."""
    calendar = locale.calendar
    token = tokens[at]
    if token.roles & DIGITS and token.key == token.text and len(token.key) in (3, 4) and token.key.isdigit():
        hour, minute = divmod(token.value, 100)
        if hour > 24 or minute > 59:
            return None
        timed = at + 1, Clock(hour % 24, minute, token.key[0] == "0" or hour > 12), WEAK
    elif found := _hour(tokens, at, locale):
        timed = _with_minutes(tokens, found, locale)
    else:
        return None
    end, clock, strength = timed
    if word := phrase_at(tokens, end, calendar.oclock):
        return word[0], clock, CLEAR
    if tokens[end].key in calendar.hour_words and (
        end > at + 1 or len(token.key) == 4 or tokens[at - 1].key in calendar.hour_articles
    ):
        return end + 1, clock, CLEAR
    return timed


def _with_minutes(tokens: Tokens, hour: Timed, locale: Locale) -> Timed:
    calendar = locale.calendar
    at, clock, strength = hour
    mark = tokens[at]
    if mark.value == 100:
        return at + 1, clock, WEAK
    sign = calendar.after_hour.get(mark.key)
    is_written = mark.key in (":", ".", "h") and mark.glued and tokens[at + 1].glued
    at += sign is not None or is_written
    if sign and (named := phrase_at(tokens, at, calendar.minutes)):
        return named[0], clock.plus(sign * named[1]), CLEAR
    padded = (tokens[at].key in locale.numerals.zeros or tokens[at].digits == "0") and len(tokens[at + 1].digits) == 1
    counted = _below(60, tokens, at + padded, locale)
    if counted is None or cardinals(tokens, at + padded, locale.numerals)[-1].end > counted[0]:
        return hour
    end, minutes = counted
    if not (padded or len(tokens[at].digits) == 2 or sign or (strength == CLEAR and calendar.around_the_clock)):
        return hour
    if tokens[end].key == ":" and tokens[end + 1].key == "00":
        end += 2
    end += tokens[end].key in calendar.minute_words
    return end, clock.plus((sign or 1) * minutes), CLEAR if mark.key == ":" else max(strength, PLAUSIBLE)


def _with_day_part(tokens: Tokens, timed: Timed | None, locale: Locale) -> Timed | None:
    if timed is None:
        return None
    end, clock, _ = timed
    at = end + (tokens[end].roles & COMMA != 0 or (tokens[end].key == "." and tokens[end + 1].glued))
    day_part = phrase_at(tokens, at, locale.calendar.day_parts)
    if day_part is None:
        return timed
    if (clock.fixed and not 0 < clock.hour <= 12) or tokens[end - 1].key in locale.calendar.named_hours:
        return day_part[0], clock, CLEAR
    return day_part[0], clock.within(day_part[1]), CLEAR


def _day_part_before(tokens: Tokens, at: int, locale: Locale) -> str | None:
    """The morning of "tomorrow morning at nine"."""
    calendar = locale.calendar
    end = at
    while at - end < 3 and (tokens[end - 1].key in calendar.time_leads or tokens[end - 1].key in ("a", ",")):
        end -= 1
    for start in range(max(end - 4, 0), end) if end < at else ():
        day_part = phrase_at(tokens, start, calendar.day_parts)
        if day_part and day_part[0] == end and len(tokens[end - 1].key) > 2 and tokens[start - 1].key != "good":
            return day_part[1]
    return None


def _range(tokens: Tokens, first: Timed, is_opened: bool, locale: Locale) -> tuple[int, When, int] | None:
    calendar = locale.calendar
    at, start, strength = first
    at += tokens[at].key == "." and tokens[at - 1].key == "m"
    link = tokens[at].key
    is_link = link in ("-", "/") or (
        link in calendar.range_links and (is_opened or link not in locale.numerals.joiners)
    )
    at += 1 + (tokens[at + 1].key == "a") + (tokens[at + 1].key in calendar.hour_articles)
    at += tokens[at].key in calendar.hour_articles
    second = _time(tokens, at, locale) if is_link else None
    if second is None or (link == "/" and min(strength, second[2]) < CLEAR):
        return None
    end, until, last_strength = second
    if until.fixed and not start.fixed:
        halves = start.within("am"), start.within("pm")
        start = min(halves, key=lambda half: ((until.hour - half.hour) * 60 + until.minute - half.minute - 1) % 1440)
    return end, When(start, until), max(strength, last_strength, PLAUSIBLE if is_opened else WEAK)

"""`time`: the same time, zone and range.

A time with no a.m. or p.m. is *open*. An open time is right when the caller said no more; where the caller, or a label
with no reference, fixes the half of the day, an open one is ambiguous. A label from 10:00 to 12:59 counts as open.
A time from now compares as it was said, and also on the clock where the time of the call is known.
"""

import datetime
import re
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from misheard.language import Locale, get_locale
from misheard.text.number_words import amend, say_number, say_pair
from misheard.text.numbers import cardinals
from misheard.text.tokens import CALENDAR, LETTER, MONEY, Tokens, phrase_at
from misheard.values.candidates import CLEAR, PLAUSIBLE, WEAK, Candidate, Passage
from misheard.values.matcher import Match, Patterned
from misheard.values.types.clock_grammar import CLOCKS, DAY, Clock, Timed, day_part_before, first_time
from misheard.values.types.number import is_moved
from misheard.values.types.span_grammar import Offset, corrected, offset_of
from misheard.values.wholeness import PARTIAL, doubt_of_a_time
from misheard.verdicts import Verdict

_ISO = re.compile(r"(?:\d{4}-\d\d-\d\d[T ]|T)(\d\d:\d\d(?::\d\d)?)(?:\.\d+)?(?:Z|[+-]\d\d:?\d\d)?")
_AROUND_THE_CLOCK = re.compile(r"\d\d:\d\d(?::\d\d)?")


class When(NamedTuple):
    start: Clock
    until: Clock | None = None
    zone: str | None = None
    offset: Offset | None = None  # of a time from now, whose `start` no clock shows

    def __str__(self) -> str:
        if self.offset:
            return str(self.offset)
        return str(self.start) + (f"/{self.until}" if self.until else "") + (f" {self.zone}" if self.zone else "")


class Time(Patterned[When]):
    name = "time"
    example = "15:15, 2:10 PM CT or 2-4 PM"
    grammar, rule = CLOCKS, "TIME"
    has_parts = True
    claim = 5
    negation_reach = 3

    def parse(self, label: str, locale: Locale) -> When | None:
        if stamp := _ISO.fullmatch(label):
            return self.parse_stored(stamp[1], locale)
        notations = map(get_locale, (locale.tag, "en-US", "fr-FR"))  # "3:30 PM" and "15h30" are typed everywhere
        return next(filter(None, (self.read_label(label, notation) for notation in notations)), None)

    def parse_stored(self, text: str, locale: Locale) -> When | None:
        """A backend's "10:30" is in the morning."""
        when = self.parse(text, locale)
        return When(when.start._replace(fixed=True)) if when and _AROUND_THE_CLOCK.fullmatch(text) else when

    def read_at(self, passage: Passage, at: int) -> Candidate[When] | None:
        tokens, locale = passage.tokens, passage.locale
        matches = CLOCKS.matches(self.rule, tokens, at, locale)
        if matches and "OFFSET" in matches[0][1]:
            return _from_now(matches[0], tokens, at, locale)
        found = _time_or_range(matches, tokens, at, locale) if matches and not _is_a_day(tokens, at, locale) else None
        if found is None:
            return None
        end, strength, readings = found.end, found.strength, [found.value, *found.rivals]
        start, (since, until, *_) = at, found.value
        leads = locale.calendar.day_part_first
        if (leads or not (since.fixed or until)) and (day_part := day_part_before(tokens, at, locale)):
            start, strength = day_part[0] if leads else at, CLEAR
            since = since.within(day_part[1])
            readings[0] = When(since, until and (until if until.fixed else _nearest(until, since, 1)))
        elif not (since.fixed or until):
            readings += _either_half(since)
        is_measured = (tokens[at - 1].roles & MONEY and tokens[at].glued) or tokens[end].key == "%"
        if zone := phrase_at(tokens, end + (tokens[end].key in (",", ".", "(")), locale.calendar.zones):
            end, strength = zone[0], min(strength + 1, CLEAR)
            readings = [when._replace(zone=zone[1]) for when in readings]
        if tokens[at - 1].key in locale.calendar.time_leads:
            strength = max(strength, PLAUSIBLE)
        lead = tokens[start - 1].key
        # Dutch "voor drie uur" is "for three o'clock", and "before" it too.
        may_be_a_bound = locale.calendar.before_hour.get(lead) == -1 and lead in locale.wording.modifiers
        doubt = (
            "a measure" if is_measured else "below" if may_be_a_bound else doubt_of_a_time(tokens, start, end, locale)
        )
        return Candidate(start, end, readings[0], strength, tuple(readings[1:]), doubt, pattern=found.pattern)

    def amend(self, earlier: Candidate[When], later: Candidate[When], passage: Passage) -> Candidate[When]:
        """In "four p.m., sorry, five" the afternoon stands."""
        old, new = earlier.value, later.value
        if old.start.fixed and not (old.offset or new.start.fixed or new.until):
            new = new._replace(start=new.start.within("pm" if old.start.hour >= 12 else "am"))
        return replace(
            later, value=new._replace(zone=new.zone or old.zone), strength=max(earlier.strength, later.strength)
        )

    def remark_at(self, held: Candidate[When], passage: Passage, at: int, corrects: bool) -> Candidate[When] | None:
        """As in "No, in the morning"."""
        if held.value.offset:
            new = corrected(held.value.offset, passage.tokens, at, passage.locale)
            return new and Candidate(at, new[0], _after(new[1]), held.strength, doubt=new[2])
        day_part = phrase_at(passage.tokens, at, passage.locale.calendar.day_parts)
        if not day_part or not day_part[1] or held.value.until:
            return None
        if self.read_at(passage, day_part[0]) or self.read_at(passage, day_part[0] + 1):
            return None
        clock = held.value.start._replace(hour=held.value.start.hour % 12 or 12).within(day_part[1])
        return Candidate(at, day_part[0], held.value._replace(start=clock), CLEAR)

    def settled(self, value: When, today: datetime.date) -> tuple[When, ...]:
        if not (value.offset and isinstance(today, datetime.datetime)):
            return ()
        return (When(Clock(today.hour, today.minute, True).plus(value.offset.minutes)),)

    def judge_stored(self, expected: When, stored: When, locale: Locale) -> Verdict:
        """Without the time of the call, nothing shows whether 15:20 is "in twenty minutes"."""
        return "ambiguous" if expected.offset and not stored.offset else super().judge_stored(expected, stored, locale)

    def key(self, value: When) -> tuple[int, int]:
        return value.start.hour % 12, value.start.minute

    def agrees(self, expected: When, heard: When, said: When | None, locale: Locale) -> bool:
        if expected.offset or heard.offset:
            return expected.start == heard.start
        if expected.until is None or heard.until is None:
            same_end = expected.until is heard.until
        else:
            same_end = _same_clock(expected.until, heard.until, said.until if said else None, locale)
        same_start = _same_clock(expected.start, heard.start, said.start if said else None, locale)
        return same_start and same_end and _same_zone(expected.zone, heard.zone, said)

    def label(self, value: When) -> str:
        if value.offset:
            return str(value)
        clocks = [str(clock).removeprefix("0" * (not clock.fixed)) for clock in (value.start, value.until) if clock]
        return " ".join(filter(None, ("-".join(clocks), value.zone)))

    def say(self, value: When, locale: Locale) -> str:
        if value.offset:
            return value.offset.say(locale)
        sayings = locale.sayings
        said = _say_clock(value.start, locale)
        if value.until:
            said = sayings.inflect(sayings.span.format(said, _say_clock(value.until, locale)))
        return f"{said} {sayings.zones.get(value.zone, value.zone)}" if value.zone else said


@lru_cache(maxsize=1024)
def _either_half(clock: Clock) -> tuple[When, When]:
    return When(clock.within("am")), When(clock.within("pm"))


def _nearest(clock: Clock, other: Clock, way: int) -> Clock:
    """An open time in the half of the day that puts it soonest after another, or with `way` -1 before it."""
    halves = clock.within("am"), clock.within("pm")
    return min(halves, key=lambda half: (way * ((half.hour - other.hour) * 60 + half.minute - other.minute) - 1) % DAY)


def _same_zone(wanted: str | None, got: str | None, said: When | None) -> bool:
    if said is None:
        return wanted is None or got == wanted
    if got is None:
        return wanted is None or said.zone is None
    return got == (wanted or said.zone)


def _same_clock(wanted: Clock, got: Clock, spoken: Clock | None, locale: Locale) -> bool:
    if (got.hour % 12, got.minute) != (wanted.hour % 12, wanted.minute):
        return False
    if got.second != wanted.second and (wanted.second or (spoken and got.second != spoken.second)):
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
    if clock.second:
        said += f" {sayings.words['and']} {say_number(clock.second, locale)} {sayings.units['s']}"
    day_part = (
        next(words for since, words in sayings.day_parts if since <= clock.hour)
        if clock.fixed or clock.hour >= 10
        else ""
    )
    return sayings.day_part_order.format(clock=said, part=day_part).strip()


def _after(offset: Offset) -> When:
    return When(Clock(-1, offset.minutes, True), offset=offset)


def _from_now(match: Match, tokens: Tokens, at: int, locale: Locale) -> Candidate[When] | None:
    (end, parts), offset = match, offset_of(match[1])
    if offset.span.unit not in ("h", "min"):
        return None
    strength = WEAK if parts.get("weak") and offset.span.unit == "min" else PLAUSIBLE  # "in a minute"
    doubt = PARTIAL if "loose" in parts else doubt_of_a_time(tokens, at, end, locale)
    return Candidate(at, end, _after(offset), strength, doubt=doubt, pattern=parts["pattern"])


def _is_a_day(tokens: Tokens, at: int, locale: Locale) -> bool:
    """Whether a number is of the date before a time, and no part of it: "venerdì 20 alle 9", "le 12 à 17h"."""
    calendar, before = locale.calendar, tokens[at - 1]
    if not (before.roles & CALENDAR or before.key in calendar.day_articles) or before.key in calendar.time_leads:
        return calendar.part_leads.get(before.key) == "month"  # "tháng ba"
    for end, _, _ in cardinals(tokens, at, locale.numerals)[-1:]:
        return tokens[end].key in calendar.time_leads or tokens[end + 1].key in calendar.hour_articles
    return False


def _time_or_range(matches: list[Match], tokens: Tokens, at: int, locale: Locale) -> Candidate[When] | None:
    """Unless "from" opens it, "ten to two" is 1:50; "two to four" is a range."""
    calendar = locale.calendar
    lead = tokens[at - 1 - (tokens[at - 1].key in calendar.hour_articles)]
    is_opened = lead.key in calendar.range_openers or tokens[at - 1].key in calendar.range_openers
    timed = first = first_time(matches, tokens, locale)
    if "MINUTES_FIRST" in matches[0][1]:
        first = first_time([match for match in matches if "HOUR_FIRST" in match[1]], tokens, locale)
        timed = timed or first
    single = timed and Candidate(at, timed.end, When(timed.clock), timed.strength, pattern=timed.pattern)
    span = first and _range(tokens, at, first, is_opened, locale)
    if span and first and is_moved(tokens, at, locale):
        return Candidate(at, first.end, When(first.clock), WEAK, pattern=first.pattern)
    if not single or not span:
        return single or span
    if span.end != single.end:
        return max(single, span, key=lambda candidate: candidate.end)
    usual, other = (span, single) if is_opened else (single, span)
    return replace(usual, rivals=(other.value,))


def _range(tokens: Tokens, start: int, first: Timed, is_opened: bool, locale: Locale) -> Candidate[When] | None:
    calendar = locale.calendar
    at = first.end + (tokens[first.end].key == "." and tokens[first.end - 1].roles & LETTER != 0)
    link = tokens[at].key
    if link not in ("-", "/") and (
        link not in calendar.range_links or (link in locale.numerals.joiners and not is_opened)
    ):
        return None
    at += 1
    day_part = phrase_at(tokens, at, calendar.day_parts) if calendar.day_part_first else None
    at = day_part[0] if day_part else at
    while tokens[at].key in calendar.time_leads:
        at += 1
    second = first_time(CLOCKS.matches("CLOCK", tokens, at, locale), tokens, locale)
    if second is None or (link == "/" and min(first.strength, second.strength) < CLEAR):
        return None
    since, until = first.clock, second.clock.within(day_part[1]) if day_part and day_part[1] else second.clock
    if until.fixed and not since.fixed:
        since = _nearest(since, until, -1)
    strength = max(first.strength, second.strength, PLAUSIBLE if is_opened else WEAK)
    return Candidate(start, second.end, When(since, until), strength, pattern="range")

"""`time`: the same time, zone and range.

A time with no a.m. or p.m. is *open*. An open time is right when the caller said no more; where the caller, or a label
with no reference, fixes the half of the day, an open one is ambiguous. A label from 10:00 to 12:59 counts as open.
"""

import re
from itertools import takewhile
from typing import NamedTuple

from misheard.locales import Locale, get_locale
from misheard.text.spoken import amend, say_pair
from misheard.text.tokens import CLOCK, DIGITS, END, MONEY, NUMBER, NUMBER_START, STOP, Tokens, phrase_at
from misheard.values.base import CLEAR, PLAUSIBLE, WEAK, Mention, Passage, SlotType
from misheard.values.clock_grammar import DAY, Clock, Timed, day_part_before, hour_first, minutes_first

_ISO = re.compile(r"T?(\d\d?:\d\d):00")
_MOVE_REACH = 6  # tokens from "move" to the old time


class When(NamedTuple):
    start: Clock
    until: Clock | None = None
    zone: str | None = None

    def __str__(self) -> str:
        return str(self.start) + (f"/{self.until}" if self.until else "") + (f" {self.zone}" if self.zone else "")


class Time(SlotType[When]):
    name = "time"
    example = "15:15, 2:10 PM CT or 2-4 PM"
    starts = NUMBER | NUMBER_START | CLOCK
    is_quantity = True

    def parse(self, label: str, locale: Locale) -> When | None:
        label = _ISO.sub(r"\1", label)
        notations = map(get_locale, (locale.tag, "en-US", "fr-FR"))  # "3:30 PM" and "15h30" are typed everywhere
        return next(filter(None, (self.read_whole(label, notation) for notation in notations)), None)

    def read_at(self, passage: Passage, at: int) -> Mention[When] | None:
        tokens, locale = passage.tokens, passage.locale
        mention = _time_or_range(tokens, at, locale)
        if mention is None:
            return None
        when, end = mention.value, mention.end
        if not when.start.fixed and not when.until:
            if day_part := day_part_before(tokens, at, locale):
                mention.value, mention.strength = When(when.start.within(day_part)), CLEAR
            else:
                mention.others += (When(when.start.within("am")), When(when.start.within("pm")))
        if zone := phrase_at(tokens, end + (tokens[end].key in (",", ".", "(")), locale.calendar.zones):
            mention.end, mention.value, mention.strength = (
                zone[0],
                mention.value._replace(zone=zone[1]),
                min(mention.strength + 1, CLEAR),
            )
            mention.others = tuple(other._replace(zone=zone[1]) for other in mention.others)
        if tokens[at - 1].key in locale.calendar.time_leads:
            mention.strength = max(mention.strength, PLAUSIBLE)
        # "4.33.25" and "3 15 7" are more than a time.
        runs_on = tokens[end].roles & DIGITS or (tokens[end].glued and tokens[end + 1].glued and tokens[end + 1].digits)
        follows_digits = tokens[at].glued and tokens[at - 1].glued and tokens[at - 2].roles & DIGITS
        is_measured = (tokens[at - 1].roles & MONEY and tokens[at].glued) or tokens[end].key == "%"
        mention.sure = not (follows_digits or is_measured or (runs_on and tokens[end - 1].roles & NUMBER))
        return mention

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
        if expected.until is None or heard.until is None:
            same_end = expected.until is heard.until
        else:
            same_end = _same_clock(expected.until, heard.until, said.until if said else None, locale)
        same_start = _same_clock(expected.start, heard.start, said.start if said else None, locale)
        return same_start and same_end and _same_zone(expected.zone, heard.zone, said)

    def label(self, value: When) -> str:
        clocks = [str(clock).removeprefix("0" * (not clock.fixed)) for clock in (value.start, value.until) if clock]
        return " ".join(filter(None, ("-".join(clocks), value.zone)))

    def say(self, value: When, locale: Locale) -> str:
        sayings = locale.sayings
        said = _say_clock(value.start, locale)
        if value.until:
            said = sayings.time_range.format(said, _say_clock(value.until, locale))
        return f"{said} {sayings.zones.get(value.zone, value.zone)}" if value.zone else said


def _same_zone(wanted: str | None, got: str | None, said: When | None) -> bool:
    if said is None:
        return wanted is None or got == wanted
    if got is None:
        return wanted is None or said.zone is None
    return got == (wanted or said.zone)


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
    day_part = (
        next(words for since, words in sayings.day_parts if since <= clock.hour)
        if clock.fixed or clock.hour >= 10
        else ""
    )
    return f"{said} {day_part}".rstrip()


def _time_or_range(tokens: Tokens, at: int, locale: Locale) -> Mention[When] | None:
    """Unless "from" opens it, "ten to two" is 1:50; "two to four" is a range."""
    calendar = locale.calendar
    is_opened = tokens[at - 1 - (tokens[at - 1].key in calendar.hour_articles)].key in calendar.range_openers
    first = hour_first(tokens, at, locale)
    timed = minutes_first(tokens, at, locale) or first
    single = timed and Mention(at, timed.end, When(timed.clock), timed.strength)
    span = first and _range(tokens, at, first, is_opened, locale)
    if span and first and _is_moved(tokens, at, locale):
        return Mention(at, first.end, When(first.clock), WEAK)
    if not single or not span:
        return single or span
    if span.end != single.end:
        return max(single, span, key=lambda mention: mention.end)
    usual, other = (span, single) if is_opened else (single, span)
    usual.others = (other.value,)
    return usual


def _is_moved(tokens: Tokens, at: int, locale: Locale) -> bool:
    """Whether "move it from two to three" names an old time and a new one."""
    clause = takewhile(lambda token: not token.roles & (STOP | END), reversed(tokens[max(at - _MOVE_REACH, 0) : at]))
    keys = {token.key for token in clause}
    return not keys.isdisjoint(locale.wording.moves) and keys.isdisjoint(locale.calendar.range_links)


def _range(tokens: Tokens, start: int, first: Timed, is_opened: bool, locale: Locale) -> Mention[When] | None:
    calendar = locale.calendar
    at = first.end + (tokens[first.end].key == "." and tokens[first.end - 1].key == "m")
    link = tokens[at].key
    if link not in ("-", "/") and (
        link not in calendar.range_links or (link in locale.numerals.joiners and not is_opened)
    ):
        return None
    at += 1
    while tokens[at].key in calendar.time_leads:
        at += 1
    second = minutes_first(tokens, at, locale) or hour_first(tokens, at, locale)
    if second is None or (link == "/" and min(first.strength, second.strength) < CLEAR):
        return None
    since, until = first.clock, second.clock
    if until.fixed and not since.fixed:
        halves = since.within("am"), since.within("pm")
        since = min(halves, key=lambda half: ((until.hour - half.hour) * 60 + until.minute - half.minute - 1) % DAY)
    return Mention(
        start, second.end, When(since, until), max(first.strength, second.strength, PLAUSIBLE if is_opened else WEAK)
    )

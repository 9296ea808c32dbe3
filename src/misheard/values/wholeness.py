"""No date, time or number is taken from a part of a longer phrase.

If a word of the calendar, a span or a number adjoins a value, and no pattern has taken it, it may change the value in
a way that nobody wrote down: "the last week of May". A date beside its time is no such word.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any

from misheard.language import Locale
from misheard.language.tables import Phrases
from misheard.text.measures import fraction_after
from misheard.text.numbers import cardinals
from misheard.text.tokens import (
    CALENDAR,
    CAPITALIZED,
    EDGES,
    END,
    ENDING,
    NUMBER,
    NUMBER_WORD,
    ORDINAL,
    PUNCTUATION,
    RELATIVE,
    SCALE,
    STOP,
    TURN,
    WORD,
    Tokens,
    any_with,
    past_hyphen,
    phrase_at,
    phrase_before,
)
from misheard.text.word_kinds import pattern_words
from misheard.values.candidates import WEAK
from misheard.values.stance import counts_something, denial_before, skip_determiners
from misheard.values.types.clock_grammar import CLOCKS, first_time
from misheard.values.types.date_grammar import parses
from misheard.values.types.span_grammar import SECONDS, SPANS

PARTIAL = "part of a phrase"
LONGEST_LINK = 3  # words, as in "after the", or between a relation and a value: "after *my visit on* Friday"
LONGEST_VALUE = 8  # tokens, of the time before a date or the date before a time
LINK, DAY, SKEW, DAYS, HOURS, FRACTION = "link", "day", "skew", "days", "hours", "fraction"


@cache
def _names(locale: Locale) -> frozenset[str]:
    """Of months and weekdays."""
    return pattern_words(locale, "WEEKDAY", "MONTH").union(locale.calendar.months, locale.calendar.weekdays)


@cache
def _kinds(locale: Locale) -> dict[str, str]:
    """The words that tie a phrase together, and those that it is made of."""
    calendar, numerals = locale.calendar, locale.numerals
    shifts = {word for word, shift in calendar.shifts.items() if shift.meaning not in (None, "this")}
    names = _names(locale) | shifts
    phrased = [table.keys() | table.last_words for table in (calendar.days, calendar.holidays)]
    offsets = set(map(locale.writing.key, pattern_words(locale, "OFFSET"))) - calendar.origins.words()
    relations = {word for word, relation in calendar.relations.items() if relation.meaning}
    no_spans = calendar.time_leads | {word for word, part in calendar.part_leads.items() if part == "day"}
    return {
        **dict.fromkeys((offsets - calendar.time_leads - calendar.lengths) | calendar.year_links, LINK),
        **dict.fromkeys(names.union(*phrased), DAY),
        **dict.fromkeys(calendar.skews.keys() | calendar.skews.last_words, SKEW),
        **dict.fromkeys({*numerals.fractions, *numerals.lone_fractions, *numerals.halves}, FRACTION),
        **dict.fromkeys(numerals.units.only(SECONDS).last_words - no_spans, DAYS),
        **dict.fromkeys(numerals.units.only(("h", "min")).last_words - no_spans, HOURS),
        **dict.fromkeys(calendar.links | relations, LINK),
    }


def _neighbours(tokens: Tokens, start: int, end: int, locale: Locale) -> Iterator[tuple[int, str, bool]]:
    """On each side, the first word past any links: its position, its kind, and whether it touches the value."""
    kinds = _kinds(locale)
    for edge, step in ((start - 1, -1), (end, 1)):
        if tokens[edge].key in kinds or tokens[edge].roles & (NUMBER | ENDING):
            at = edge
            while abs(at - edge) < LONGEST_LINK and (kinds.get(tokens[at].key) == LINK or tokens[at].roles & ENDING):
                at += step
            yield at, kinds.get(tokens[at].key, ""), at == edge


def doubt_of_a_date(tokens: Tokens, start: int, end: int, locale: Locale) -> str:
    skews, value = locale.calendar.skews, range(start, end)
    if phrase_at(tokens, end, skews) or _is_counted_from(tokens, start, DAYS, locale):
        return PARTIAL
    if tokens[end - 1].key in locale.calendar.weekdays and _is_shifted_afterwards(tokens, end, locale):
        return PARTIAL
    for at, kind, touches in _neighbours(tokens, start, end, locale):
        if tokens[at].roles & NUMBER:
            is_loose = _is_loose(tokens, at, start, touches or tokens[at].roles & ORDINAL != 0, locale)
        else:
            is_loose = kind in (DAYS, HOURS) or (kind in (DAY, SKEW) and _names_a_day(tokens, at, at < start, locale))
            is_loose = is_loose or (at > end and _opens_a_period(tokens, at, locale))
        if is_loose and not (_is_said_again(tokens, at, start, end) or _is_in_a_time(tokens, at, value, locale)):
            return "" if at < start and _is_a_fresh_start(tokens, value, locale) else PARTIAL
    return ""


def has_its_month_apart(tokens: Tokens, start: int, end: int, locale: Locale) -> bool:
    """Whether a month with no day of its own stands near a day: "in April, let's say the 23rd"."""
    for at in range(max(start - LONGEST_VALUE, 0), min(end + LONGEST_VALUE, len(tokens) - len(EDGES))):
        if tokens[at].key in locale.calendar.months and _names_a_day(tokens, at, True, locale):
            beside = [n for n in range(max(at - LONGEST_LINK, 0), at + LONGEST_LINK + 1) if not start <= n < end]
            is_far = any_with(tokens, range(min(at, end), max(at, start)), STOP | TURN | END)
            if not is_far and not any(tokens[n].roles & NUMBER for n in beside):
                return True
    return False


def doubt_of_a_time(tokens: Tokens, start: int, end: int, locale: Locale) -> str:
    link = tokens[end].key
    may_open_spans = tokens[end - 1].roles & NUMBER and (
        link in locale.calendar.range_links or link in locale.wording.either
    )
    if may_open_spans and SPANS.matches("DISTANCE", tokens, end + 1, locale):  # "in ten to fifteen minutes"
        return PARTIAL
    if _is_counted_from(tokens, start, HOURS, locale):
        return PARTIAL
    for at, kind, touches in _neighbours(tokens, start, end, locale):
        is_loose = tokens[at].roles & NUMBER and _is_loose(tokens, at, start, touches, locale)
        is_a_span = kind in (HOURS, FRACTION) or (kind == DAYS and touches)
        if (is_loose or is_a_span) and not _is_in_a_date(tokens, at, range(start, end), locale):
            return PARTIAL
    return ""


def doubt_of_a_number(tokens: Tokens, start: int, end: int, locale: Locale) -> str:
    """As in "half of the twenty", "a third of a million", "two fifths" or "one out of three"."""
    numerals, divisor = locale.numerals, tokens[past_hyphen(tokens, end)]
    if tokens[start - 1].key in _kinds(locale):
        at, kind, touches = next(_neighbours(tokens, start, end, locale))
        if kind == FRACTION or (tokens[at].roles & ORDINAL and not touches):
            return PARTIAL
    for at in (start - 1, end, end + counts_something(tokens, end)):
        if tokens[at].key in numerals.joiners and _adds_a_fraction(tokens, at, locale):
            return PARTIAL
    if tokens[start].roles & SCALE and phrase_before(tokens, start, numerals.severals):
        return PARTIAL
    if tokens[end - 1].roles & NUMBER and divisor.key in _divisors(locale):
        return PARTIAL
    before, after = phrase_before(tokens, start, numerals.ties), phrase_at(tokens, end, numerals.ties)
    is_tied = (before and _ties(tokens, before[0], start, locale)) or (after and _ties(tokens, end, after[0], locale))
    return PARTIAL if is_tied else ""


def _adds_a_fraction(tokens: Tokens, at: int, locale: Locale) -> bool:
    """The "and a half" of "two boxes and a half"."""
    more = fraction_after(tokens, at, locale)
    return bool(more and not counts_something(tokens, more.end) and tokens[at - 1].roles & (WORD | NUMBER))


def _ties(tokens: Tokens, start: int, end: int, locale: Locale) -> bool:
    """Whether some words stand between two numbers, of which the second counts nothing, unlike "500 over 3 months"."""
    second = cardinals(tokens, end, locale.numerals)
    return bool(tokens[start - 1].roles & NUMBER and second and not counts_something(tokens, second[-1].end))


@cache
def _divisors(locale: Locale) -> set[str]:
    """The words that make a fraction of the number before them, as "fifths" does."""
    numerals = locale.numerals
    plurals = {f"{word}s" for word, nth in numerals.ordinals.items() if nth > 2}
    return (plurals - locale.calendar.weekdays.keys()) | numerals.divisors


@cache
def _relations(locale: Locale) -> dict[str, Phrases[Any]]:
    """The words that open an "after" or a "from", each with its table."""
    return {word: table for table in (locale.calendar.origins, locale.calendar.relations) for word in table}


def _is_counted_from(tokens: Tokens, start: int, unit: str, locale: Locale) -> bool:
    """As in "two days before my visit on Friday"."""
    relations, at = _relations(locale), start - 1
    while tokens[at].key not in relations or not phrase_at(tokens, at, relations[tokens[at].key]):
        if tokens[at].roles & (PUNCTUATION | END) or start - at > LONGEST_LINK:
            return False
        at -= 1
    if relations[tokens[at].key] is locale.calendar.origins:
        lead = tokens[max(at - LONGEST_LINK - 1, 0) : at]
        if unit == HOURS or any(token.key in locale.calendar.lengths for token in lead):
            return False  # "two hours from 3", like "for two days from the 3rd", is a stay that begins then
        return _kinds(locale).get(tokens[at - 1].key) == DAYS
    is_a_part_of_a_day = unit == DAYS and phrase_before(tokens, at, locale.calendar.periods)  # "the night before"
    return _kinds(locale).get(tokens[at - 1].key) == unit or bool(is_a_part_of_a_day)


def _is_shifted_afterwards(tokens: Tokens, end: int, locale: Locale) -> bool:
    """As in "Friday, not this one", or "Friday, the next one". A shift with a day of its own is another date."""
    for at in range(end, end + LONGEST_LINK + 1):
        if tokens[at].roles & (STOP | END):
            break
        if shift := phrase_at(tokens, at, locale.calendar.shifts):
            after = shift[0] + (tokens[shift[0]].value == 1)
            if denial_before(tokens, at, locale):
                return tokens[after].key not in _names(locale) and _kinds(locale).get(tokens[after].key) != HOURS
            is_led = tokens[at - 1].key in locale.wording.determiners
            return is_led and bool(tokens[after].roles & (PUNCTUATION | END))
    return False


def _is_said_again(tokens: Tokens, at: int, start: int, end: int) -> bool:
    """As in "March March 3rd", "15th 15 May", or a whole date given twice."""
    own = [token.digits or token.key for token in tokens[start:end]]
    beside = tokens[max(start - len(own), 0) : start] if at < start else tokens[end : end + len(own)]
    if tokens[at].roles & NUMBER:
        is_a_stutter = at < start and tokens[at].digits == own[0] and tokens[at].value > 9 and len(own) > 2
    else:
        is_a_stutter = tokens[at].key == own[0 if at < start else -1]
    return is_a_stutter or (len(own) > 1 and own == [token.digits or token.key for token in beside])


def _opens_a_period(tokens: Tokens, at: int, locale: Locale) -> bool:
    """As the "new" of "the first Friday of the new year" does."""
    nouns = tokens[at + 1 : skip_determiners(tokens, at, locale) + 2]
    is_linked = tokens[at - 1].key in locale.calendar.links and tokens[at].roles & WORD != 0
    return is_linked and any(_kinds(locale).get(noun.key) == DAYS for noun in nouns)


def _is_a_fresh_start(tokens: Tokens, value: range, locale: Locale) -> bool:
    """Whether one day and month follow another: "not the 4th of July the 5th of July". The dialogue settles that."""
    edge = value.start - (tokens[value.start - 1].key in locale.wording.determiners)
    starts = range(max(edge - LONGEST_VALUE, 0), value.start + 1)
    ends = {end for first in starts for end, day in parses(tokens, first, locale) if day.day and day.month}
    return ends >= {edge, value.stop} and not doubt_of_a_date(tokens[value.start :], 0, len(value), locale)


def _is_loose(tokens: Tokens, at: int, start: int, is_tied: bool, locale: Locale) -> bool:
    """Whether a number opens a span, or else belongs to no other words, as in "for 2 tomorrow", "tomorrow 2 people"."""
    if at < start:
        lead = tokens[at - 1]
        is_of_a_date = lead.key in locale.calendar.day_articles or lead.key in pattern_words(locale, "MONTH")
        is_led = lead.roles & (WORD | NUMBER) == WORD and not is_of_a_date
        return is_tied and (not is_led or bool(tokens[at].roles & ORDINAL or tokens[start].roles & NUMBER))
    noun = tokens[at + 1]
    counts_nothing = noun.key in _kinds(locale) or noun.roles & NUMBER or not counts_something(tokens, at + 1)
    return bool((is_tied and counts_nothing) or SPANS.matches("DISTANCE", tokens, at, locale))


def _names_a_day(tokens: Tokens, at: int, is_before: bool, locale: Locale) -> bool:
    calendar, key = locale.calendar, tokens[at].key
    if phrase_before(tokens, at + 1, calendar.skews) if is_before else phrase_at(tokens, at, calendar.skews):
        return True
    for table in (calendar.days, calendar.holidays, calendar.shifts):
        if found := phrase_before(tokens, at + 1, table) if is_before else phrase_at(tokens, at, table):
            return found[1] not in ("", "this") and (is_before or table is not calendar.shifts)
    if key in calendar.doubtful_months:  # "may I", but "the last week of May"
        is_linked = tokens[at - 1].key in calendar.links or tokens[at - 1].key in calendar.year_links
        return is_linked or (tokens[at].roles & CAPITALIZED != 0 and is_before)
    return key in _names(locale)


def _around(at: int, value: range) -> tuple[range, range]:
    """The starts and ends of another value that holds a neighbour, and nothing of this one."""
    if at < value.start:
        return range(max(at - LONGEST_VALUE, 0), at + 1), range(at + 1, value.start + 1)
    return range(value.stop, at + 1), range(at + 1, at + 4 * LONGEST_VALUE)


def _is_in_a_time(tokens: Tokens, at: int, value: range, locale: Locale) -> bool:
    starts, ends = _around(at, value)
    for first in starts:
        matches = [match for match in CLOCKS.matches("CLOCK", tokens, first, locale) if match[0] in ends]
        timed = first_time(matches, tokens, locale)
        if timed and (timed.strength > WEAK or tokens[first - 1].key in locale.calendar.time_leads):
            return True
    return False


def _is_in_a_date(tokens: Tokens, at: int, value: range, locale: Locale) -> bool:
    is_a_cardinal = tokens[at].roles & (NUMBER_WORD | ORDINAL) == NUMBER_WORD
    if is_a_cardinal and not any_with(tokens, range(max(at - 3, 0), at + 3), CALENDAR | RELATIVE):
        return False  # most such numbers are digits in a row
    starts, ends = _around(at, value)
    return any(end in ends for first in starts for end, _ in parses(tokens, first, locale, "DATE"))

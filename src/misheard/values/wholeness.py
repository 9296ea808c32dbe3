"""No date, time or number is taken from a part of a longer phrase.

If a word of the calendar, a span or a number adjoins a value, and no pattern has taken it, it may change the value in
a way that nobody wrote down: "the Friday before Christmas". A date beside its time is no such word.
"""

from collections.abc import Iterator
from functools import cache

from misheard.language import Locale
from misheard.text.tokens import (
    CALENDAR,
    CAPITALIZED,
    COMMON,
    END,
    ENDING,
    NUMBER,
    NUMBER_WORD,
    ORDINAL,
    PUNCTUATION,
    RELATIVE,
    WORD,
    Tokens,
    any_with,
    phrase_at,
    phrase_before,
)
from misheard.text.word_kinds import pattern_words
from misheard.values.candidates import WEAK
from misheard.values.types.clock_grammar import CLOCKS, first_time
from misheard.values.types.date_grammar import parses
from misheard.values.types.span_grammar import SECONDS

PARTIAL = "part of a phrase"
LONGEST_LINK = 3  # words, as in "after the"
LONGEST_VALUE = 8  # tokens, of the time before a date or the date before a time
LINK, DAY, UNIT, FRACTION = "link", "day", "unit", "fraction"


@cache
def _kinds(locale: Locale) -> dict[str, str]:
    """The words that tie a phrase together, and those that it is made of."""
    calendar, numerals = locale.calendar, locale.numerals
    shifts = {word for word, shift in calendar.shifts.items() if shift.meaning not in (None, "this")}
    names = {*calendar.months, *calendar.weekdays, *pattern_words(locale, "WEEKDAY"), *shifts}
    day_words = {word for word, part in calendar.part_leads.items() if part == "day"}  # "*ngày* hôm qua"
    phrased = [table.keys() | table.last_words for table in (calendar.days, calendar.holidays)]
    return {
        **dict.fromkeys(names.union(*phrased), DAY),
        **dict.fromkeys({*numerals.fractions, *numerals.lone_fractions, *numerals.halves}, FRACTION),
        **dict.fromkeys(numerals.units.only(SECONDS).last_words - calendar.time_leads - day_words, UNIT),
        **dict.fromkeys({*calendar.links, *(word for word, tie in calendar.relations.items() if tie.meaning)}, LINK),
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
    for at, kind, touches in _neighbours(tokens, start, end, locale):
        if tokens[at].roles & NUMBER:
            is_loose = _is_loose(tokens, at, start, touches or tokens[at].roles & ORDINAL != 0, locale)
        else:
            is_loose = kind == UNIT or (kind == DAY and _names_a_day(tokens, at, at < start, locale))
        if is_loose and not _is_said_again(tokens, at, start, end) and not _is_in_a_time(tokens, at, start, locale):
            return PARTIAL
    return ""


def doubt_of_a_time(tokens: Tokens, start: int, end: int, locale: Locale) -> str:
    for at, kind, touches in _neighbours(tokens, start, end, locale):
        is_loose = tokens[at].roles & NUMBER and _is_loose(tokens, at, start, touches, locale)
        is_of_a_day = kind == UNIT and tokens[at].key not in locale.numerals.units.only(("h", "min")).last_words
        if (is_loose or (kind in (UNIT, FRACTION) and (touches or not is_of_a_day))) and not _is_in_a_date(
            tokens, at, start, locale
        ):
            return PARTIAL
    return ""


def doubt_of_a_number(tokens: Tokens, start: int, locale: Locale) -> str:
    """As in "half of the twenty", or "a third of a million"."""
    for at, kind, touches in _neighbours(tokens, start, -1, locale) if tokens[start - 1].key in _kinds(locale) else ():
        if kind == FRACTION or (tokens[at].roles & ORDINAL and not touches):
            return PARTIAL
    return ""


def _is_said_again(tokens: Tokens, at: int, start: int, end: int) -> bool:
    """As in "March March 3rd", or a whole date given twice."""
    own = [token.key for token in tokens[start:end]]
    beside = tokens[max(start - len(own), 0) : start] if at < start else tokens[end : end + len(own)]
    is_a_stutter = not tokens[at].roles & NUMBER and tokens[at].key == own[0 if at < start else -1]
    return is_a_stutter or (len(own) > 1 and own == [token.key for token in beside])


def _is_loose(tokens: Tokens, at: int, start: int, is_tied: bool, locale: Locale) -> bool:
    """Whether a number opens a span, or else belongs to no other words, as in "for 2 tomorrow", "tomorrow 2 people"."""
    if at < start:
        lead = tokens[at - 1]
        is_led = lead.roles & (WORD | NUMBER) == WORD and lead.key not in locale.calendar.day_articles
        return is_tied and (not is_led or bool(tokens[at].roles & ORDINAL or tokens[start].roles & NUMBER))
    noun = tokens[at + 1]
    kind = _kinds(locale).get(noun.key)
    return kind == UNIT or (is_tied and bool(kind or noun.roles & (PUNCTUATION | END | COMMON | NUMBER)))


def _names_a_day(tokens: Tokens, at: int, is_before: bool, locale: Locale) -> bool:
    calendar, key = locale.calendar, tokens[at].key
    for table in (calendar.days, calendar.holidays, calendar.shifts):
        if found := phrase_before(tokens, at + 1, table) if is_before else phrase_at(tokens, at, table):
            return found[1] not in ("", "this") and (is_before or table is not calendar.shifts)
    if key in calendar.doubtful_months:  # "may I", but "the last week of May"
        return tokens[at - 1].key in calendar.links or (tokens[at].roles & CAPITALIZED != 0 and is_before)
    return key in calendar.months or key in calendar.weekdays or key in pattern_words(locale, "WEEKDAY")


def _starts_and_ends(at: int, start: int) -> tuple[range, range]:
    """Of another value that holds a neighbour, and nothing of the value that begins at `start`."""
    if at < start:
        return range(max(at - LONGEST_VALUE, 0), at + 1), range(at + 1, start + 1)
    return range(at, at + 1), range(at + 1, at + 4 * LONGEST_VALUE)


def _is_in_a_time(tokens: Tokens, at: int, start: int, locale: Locale) -> bool:
    starts, ends = _starts_and_ends(at, start)
    for first in starts:
        matches = [match for match in CLOCKS.matches("CLOCK", tokens, first, locale) if match[0] in ends]
        timed = first_time(matches, tokens, locale)
        if timed and (timed.strength > WEAK or tokens[first - 1].key in locale.calendar.time_leads):
            return True
    return False


def _is_in_a_date(tokens: Tokens, at: int, start: int, locale: Locale) -> bool:
    is_a_cardinal = tokens[at].roles & (NUMBER_WORD | ORDINAL) == NUMBER_WORD
    if is_a_cardinal and not any_with(tokens, range(max(at - 3, 0), at + 3), CALENDAR | RELATIVE):
        return False  # most such numbers are digits in a row
    starts, ends = _starts_and_ends(at, start)
    return any(end in ends for first in starts for end, _ in parses(tokens, first, locale, "DATE"))

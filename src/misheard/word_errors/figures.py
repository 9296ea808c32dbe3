"""A value in words on one side and in figures on the other is no error: "July nineteenth" and 7/19.

Like regrouping, this changes only the hypothesis, so the count of reference words never depends on it.
"""

import re
from collections.abc import Hashable, Iterator
from functools import cache
from itertools import accumulate

from misheard.language import Locale, world
from misheard.language.tables import fold, meanings
from misheard.text.speech import Speech
from misheard.text.tokens import CALENDAR, CLOCK, NUMBER, NUMBER_START, Tokens
from misheard.word_errors.canonical_words import KEY_SIGN

Figures = tuple[int, ...]
Form = tuple[int, int, Hashable, bool]  # some words' start and end, what they stand for, and whether in writing

_FRACTION = re.compile(r"(\d)/(\d)")
_ORDINAL = re.compile(r"(\d\d?)\D{1,4}")
_DAY = re.compile(r"(\d\d?)\D{0,4}")
_DENOMINATORS = meanings(world.DENOMINATORS)


@cache
def telling_words(locale: Locale) -> frozenset[str]:
    """The words without which a date or a time is in figures already."""
    calendar = locale.calendar
    return frozenset({*calendar.months, *calendar.minutes, *calendar.before_hour} - locale.numerals.articles)


def as_the_reference_has_it(said: list[str], written: list[str], locale: Locale) -> list[str]:
    """The written words, with the reference's form for each value that they hold in the other form."""
    for start, end, forms in _values_in(said, written, locale):
        if found := _find(forms, written):
            written = [*written[: found[0]], *said[start:end], *written[found[1] :]]
    for start, end, forms in reversed([*_values_in(written, said, locale)]):
        if found := _find(forms, said):
            written = [*written[:start], *said[found[0] : found[1]], *written[end:]]
    return _in_the_same_form(said, written, locale) if _may_be_shortened(said, written, locale) else written


def _may_be_shortened(said: list[str], written: list[str], locale: Locale) -> bool:
    months, together = locale.calendar.months.keys(), "".join(said + written)
    return "/" in together or KEY_SIGN in together or not (months.isdisjoint(said) or months.isdisjoint(written))


def _in_the_same_form(said: list[str], written: list[str], locale: Locale) -> list[str]:
    as_said = {form[2:]: said[form[0] : form[1]] for form in _short_forms(said, locale)}
    for start, end, meaning, is_written in reversed([*_short_forms(written, locale)]):
        if (meaning, is_written) not in as_said and (other := as_said.get((meaning, not is_written))):
            written = [*written[:start], *other, *written[end:]]
    return written


def _short_forms(words: list[str], locale: Locale) -> Iterator[Form]:
    """What writing shortens, on either side: "one third" and 1/3, "pound" and #, "the 6th of October" and 6 October."""
    at = 0
    while at < len(words):
        word = words[at]
        form = _day_at(words, at, locale) or _fraction_at(words, at, locale)
        if word == KEY_SIGN or fold(word) in world.HASH_KEY or word == locale.sayings.symbols.get("#", "").lower():
            form = at, at + 1, KEY_SIGN, word == KEY_SIGN
        if form:
            yield form
        at = form[1] if form else at + 1


def _fraction_at(words: list[str], at: int, locale: Locale) -> Form | None:
    numerals = locale.numerals
    if written := _FRACTION.fullmatch(words[at]):
        return at, at + 1, (int(written[1]), "/", int(written[2])), True
    count = int(words[at]) if words[at].isdecimal() and len(words[at]) == 1 else int(words[at] in numerals.articles)
    name = fold(words[at + 1]) if count and words[at + 1 :] else ""
    ordinal = _ORDINAL.fullmatch(name)
    parts = int(ordinal[1]) if ordinal else _DENOMINATORS.get(name) or numerals.ordinals.get(name.removesuffix("s"))
    return (at, at + 2, (count, "/", parts), False) if parts else None


def _day_at(words: list[str], at: int, locale: Locale) -> Form | None:
    """A day and its month. A link between them shows the spoken form, and then one before them belongs to it."""
    links, months = locale.calendar.links, locale.calendar.months
    first = at + (words[at] in links)
    is_linked = first + 1 < len(words) and words[first + 1] in links
    pair = words[first : first + 2 + is_linked : 1 + is_linked]
    for day, month in (pair, pair[::-1]) if len(pair) == 2 and (is_linked or first == at) else ():
        if month in months and (digits := _DAY.fullmatch(day)):
            return at, first + 2 + is_linked, (months[month], int(digits[1])), not is_linked
    return None


def _values_in(words: list[str], others: list[str], locale: Locale) -> Iterator[tuple[int, int, list[Figures]]]:
    """Each date or time in words: its start and end among the words, and its forms in figures."""
    telling = telling_words(locale).intersection(words).difference(others)
    if not (telling and any(_is_telling(words, n, others, locale) for n, word in enumerate(words) if word in telling)):
        return
    speech = Speech(" ".join(words), locale)
    starts = {at: n for n, at in enumerate(accumulate((len(word) + 1 for word in words), initial=0))}
    done = 0
    for at, token in enumerate(speech.tokens):
        if (
            at >= done
            and token.roles & (NUMBER | NUMBER_START | CALENDAR | CLOCK)
            and (found := _value_at(speech.tokens, at, locale))
        ):
            done, forms = found
            first, last = speech.span(at, done)
            if first in starts and last + 1 in starts:
                has_article = starts[first] > 0 and words[starts[first] - 1] in locale.calendar.links
                yield starts[first] - has_article, starts[last + 1], forms


def _is_telling(words: list[str], n: int, others: list[str], locale: Locale) -> bool:
    """A quick test, since "to" and "may" are everywhere: the other side has the word's month or hour in figures."""
    calendar, word = locale.calendar, words[n]
    if word in calendar.months:
        wanted = {calendar.months[word]}
    else:
        hours = [int(hour) for hour in words[n + 1 : n + 4] if hour.isdecimal() and len(hour) < 3][:1]
        has_minutes = word in calendar.minutes or any(map(str.isdecimal, words[max(n - 2, 0) : n]))
        wanted = {hour + shift for hour in hours for shift in (0, -1, 11)} if has_minutes else set()
    return bool(wanted) and any(number in wanted for _, number in _numbers(others))


def _numbers(words: list[str]) -> list[tuple[int, int]]:
    """Each small number, after the position of its word. A date such as 2/3 is one word."""
    return [
        (n, int(part)) for n, word in enumerate(words) for part in word.split("/") if part.isdecimal() and len(part) < 5
    ]


def _value_at(tokens: Tokens, at: int, locale: Locale) -> tuple[int, list[Figures]] | None:
    # The slots' grammars take longer to import than a small test set takes to score.
    from misheard.values.types.clock_grammar import minutes_first
    from misheard.values.types.date_grammar import parses

    if timed := minutes_first(tokens, at, locale):
        return timed.end, [(timed.clock.hour, timed.clock.minute)]
    end, date = max(parses(tokens, at, locale), key=lambda parse: parse[0], default=(0, None))
    if date and date.month and date.day and any(token.roles & CALENDAR for token in tokens[at:end]):
        days: Figures = (date.month, date.day) if locale.month_first else (date.day, date.month)
        if date.year is None:
            return end, [days]
        return end, [(*days, date.year), (*days, date.year % 100), (date.year, date.month, date.day)]
    month = locale.calendar.months.get(tokens[at].key)  # the rest of the date is the same on both sides
    return (at + 1, [(month,)]) if month else None


def _find(forms: list[Figures], words: list[str]) -> tuple[int, int] | None:
    numbers = _numbers(words)
    for form in forms:
        for at in range(len(numbers) - len(form) + 1):
            places, values = zip(*numbers[at : at + len(form)], strict=True)
            if values == form and places[-1] - places[0] < len(form):
                return places[0], places[-1] + 1
    return None

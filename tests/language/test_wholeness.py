"""No date or time is read from a part of a longer phrase."""

import random

import pytest

import misheard
from misheard.language import get_locale
from misheard.text.number_words import say_number

CODES = "en es fr de pt it nl pl tr vi zh".split()
DATES = "next Thursday", "Monday", "tomorrow", "in 3 weeks", "2 days ago", "--03-14", "---21", "1985-03-14"


def stray_words(code, seeded):
    """A day, a month, a span and a number."""
    locale = get_locale(code)
    sayings, number = locale.sayings, say_number(seeded.randint(2, 9), locale)
    day = seeded.choice([*sayings.weekdays, sayings.relative.get("yesterday", "yesterday")])
    span = f"{number} {sayings.units[seeded.choice(['weeks', 'months'])]}"
    return day, seeded.choice(sayings.months[5:8]), span, number


def unnoticed(label, kind, code, words, seeded):
    """The label as it is said, with each of the words before or after it, where that goes without any effect."""
    said = misheard.readback(label, kind, code)
    alone, verdict = misheard.read(said, kind, code), misheard.check(label, kind, said, locale=code)
    assert verdict.passed, said
    for word in words:
        edge = seeded.choice(verdict.span)
        longer = f"{said[:edge]} {word} {said[edge:]}"
        reading = misheard.read(longer, kind, code)
        if reading.value == alone.value and not reading.problem:
            yield longer


@pytest.mark.parametrize("code", CODES)
def test_a_word_put_against_a_date_changes_it_or_gives_a_problem(code):
    seeded, missed = random.Random(code), []
    for _ in range(100):
        label = seeded.choice(DATES)
        day, *others = stray_words(code, seeded)
        # Beside a day of the calendar, or beside itself, a day's name only names it again.
        names_it = not label[-1].isalpha() or day.lower() in misheard.readback(label, "date", code).lower()
        missed += unnoticed(label, "date", code, others if names_it else [day, *others], seeded)
    assert missed == []


@pytest.mark.parametrize("code", CODES)
def test_a_span_or_a_number_put_against_a_time_changes_it_or_gives_a_problem(code):
    seeded, missed, minutes = random.Random(code), [], get_locale(code).sayings.units["min"]
    for _ in range(100):
        label, number = f"{seeded.randint(13, 22)}:{seeded.choice([10, 15, 40])}", stray_words(code, seeded)[-1]
        missed += unnoticed(label, "time", code, [number, f"{number} {minutes}"], seeded)
    assert missed == []


@pytest.mark.parametrize(
    ("words", "kind"),
    [
        ("the Friday before the 15th of May", "date"),
        ("two weeks after his birthday March 3rd", "date"),
        ("the night before April 3rd", "date"),
        ("every other Tuesday", "date"),
        ("the Tuesday after that", "date"),
        ("the Monday closest to June 4th", "date"),
        ("a Friday in April", "date"),
        ("two days later", "date"),
        ("three business days after April 5th", "date"),
        ("two hours before my 5 pm flight", "time"),
        ("in 10 to 15 minutes", "time"),
        ("an hour earlier", "time"),
        ("two fifths", "number"),
        ("one out of three", "number"),
        ("05/15/27", "expiry"),
        ("the last week of May", "date"),
        ("the next day", "date"),
        ("twenty five past", "time"),
        ("half of the twenty dollars", "amount"),
        ("a third of a million", "number"),
        ("two boxes and a half", "number"),
        ("a few hundred dollars", "amount"),
        ("a month from the 31st", "date"),
        ("a week from February 25", "date"),
        ("a week from my visit on Friday", "date"),
        ("the first Friday of the new year", "date"),
        ("in April, let's say the 23rd", "date"),
    ],
)
def test_a_part_of_a_phrase_has_a_problem_and_never_passes(words, kind):
    reading = misheard.read(words, kind)
    assert reading.ambiguous
    assert reading.problem in ("partial", "bound")
    assert not misheard.check(reading.value, kind, words).passed


@pytest.mark.parametrize(
    "words", ["a table for 2 tomorrow", "tomorrow 3 pm", "ten thirty tomorrow", "for 3 days from tomorrow"]
)
def test_a_count_or_a_time_beside_a_day_is_no_part_of_it(words):
    assert misheard.read(words, "date") == misheard.read("tomorrow", "date")


@pytest.mark.parametrize(
    ("words", "kind", "locale", "value"),
    [
        ("3 pm in 2 weeks", "time", "en", "15:00"),
        ("$20 over 3 months", "amount", "en", "20 USD"),
        ("this is Eve March 3rd 1985", "date", "en", "1985-03-03"),
        ("15th 15 September 1976", "date", "en-GB", "1976-09-15"),
        ("om drie uur voor vijf personen", "time", "nl", "03:00"),
        ("alle 3 lunedì dopo pranzo", "date", "it", "Monday"),
    ],
)
def test_words_that_only_look_like_more_of_the_phrase_leave_it_whole(words, kind, locale, value):
    reading = misheard.read(words, kind, locale)
    assert (reading.value, reading.problem) == (value, None)


@pytest.mark.parametrize(
    ("words", "kind", "locale"), [("el viernes de la otra semana", "date", "es"), ("ein paar tausend", "number", "de")]
)
def test_other_languages_doubt_a_part_too(words, kind, locale):
    assert misheard.read(words, kind, locale).problem == "partial"

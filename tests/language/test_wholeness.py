"""No date or time is read from a part of a longer phrase."""

import random

import pytest

import misheard
from misheard.language import get_locale
from misheard.text.number_words import say_number

CODES = "en es fr de pt it nl pl tr vi zh".split()


def stray_words(code, seeded):
    """A word of the calendar, a span and a number."""
    locale = get_locale(code)
    sayings, number = locale.sayings, say_number(seeded.randint(2, 9), locale)
    day = seeded.choice([*sayings.weekdays, sayings.relative.get("yesterday", "yesterday")])
    return day, f"{number} {sayings.units[seeded.choice(['weeks', 'months'])]}", number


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
        label = seeded.choice(["next Thursday", "Monday", "tomorrow", "in 3 weeks", "2 days ago", "--03-14", "---21"])
        day, *others = stray_words(code, seeded)
        # Beside a day of the calendar, or beside itself, a day's name only names it again.
        names_it = label[0] == "-" or day.lower() in misheard.readback(label, "date", code).lower()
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
        ("the Friday before Christmas", "date"),
        ("the last week of May", "date"),
        ("the next day", "date"),
        ("twenty five past", "time"),
        ("half of the twenty dollars", "amount"),
        ("a third of a million", "number"),
    ],
)
def test_a_part_of_a_phrase_has_a_problem_and_never_passes(words, kind):
    reading = misheard.read(words, kind)
    assert (reading.ambiguous, reading.problem) == (True, "partial")
    assert not misheard.check(reading.value, kind, words).passed


@pytest.mark.parametrize(
    "words", ["a table for 2 tomorrow", "tomorrow 3 pm", "ten thirty tomorrow", "for 3 days from tomorrow"]
)
def test_a_count_or_a_time_beside_a_day_is_no_part_of_it(words):
    assert misheard.read(words, "date") == misheard.read("tomorrow", "date")

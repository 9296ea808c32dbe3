"""Days and times that are worked out from the moment of a call, and the two kinds of date."""

import subprocess
import sys

import pytest

import misheard

NOW = "2027-03-10T10:00:00"  # a Wednesday


@pytest.mark.parametrize(
    ("words", "kind", "value"),
    [
        ("two weeks ago", "date", "2027-02-24"),
        ("three days from tomorrow", "date", "2027-03-14"),
        ("in five business days", "date", "2027-03-17"),
        ("the second Friday of April", "date", "2027-04-09"),
        ("the 15th of next month", "date", "2027-04-15"),
        ("the Monday after Easter", "date", "2027-03-29"),
        ("two Fridays from now", "date", "2027-03-19"),
        ("Thanksgiving", "date", "2027-11-25"),
        ("in 20 minutes", "time", "10:20"),
    ],
)
def test_a_phrase_is_settled_by_the_call_in_speech_and_in_a_label(words, kind, value):
    assert misheard.read(words, kind, now=NOW).value == value
    canonical = misheard.read(words, kind).value
    assert misheard.check(canonical, kind, words).passed
    assert misheard.check(value, kind, words, called_at=NOW).passed
    assert not misheard.check(value, kind, words, called_at="2028-05-16T11:00:00").passed


def test_a_day_that_the_coming_month_lacks_is_not_looked_for_in_the_past():
    assert misheard.read("the fifth Friday of May", "date", now=NOW).value == "5th Friday of May"


def test_a_national_holiday_is_never_another_country_s():
    assert misheard.read("Labor Day", "date", "en-US", now=NOW).value == "2027-09-06"
    assert misheard.read("Labour Day", "date", "en-GB", now=NOW).value == "Labor Day"


def test_a_reckoned_day_is_read_back_in_the_caller_s_language():
    said = misheard.readback("2nd Friday of April", "date", "de-DE", now=NOW)
    assert said == misheard.readback("2027-04-09", "date", "de-DE", now=NOW)


def test_capture_puts_a_time_from_now_on_the_clock():
    step = misheard.Capture("time", now=NOW).hear("in twenty minutes")
    assert (step.action, step.value) == ("confirm", "10:20")


@pytest.mark.parametrize(
    ("words", "kind", "value", "problem"),
    [
        ("March third, twenty nine", "birthdate", "1929-03-03", None),
        ("March third", "birthdate", "--03-03", "impossible"),
        ("March 3rd 2190", "birthdate", "2190-03-03", "impossible"),
        ("tomorrow", "birthdate", None, None),
        ("oh five twenty seven", "expiry", "2027-05", None),
        ("05/27, sorry, 28", "expiry", "2028-05", None),
        ("05/27 and the code is 123", "expiry", "2027-05", None),
        ("13/27", "expiry", None, None),
    ],
)
def test_birthdates_and_expiries(words, kind, value, problem):
    reading = misheard.read(words, kind, now=NOW)
    assert (reading.value, reading.problem) == (value, problem)


def test_holidays_and_other_languages_are_not_loaded_to_read_a_date():
    program = f"import misheard, sys; misheard.read('next Friday', 'date', now={NOW!r}); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert "holidays" not in loaded
    assert [name for name in loaded if ".language.patterns." in name] == ["misheard.language.patterns.en"]

import pytest

import misheard
from misheard.values.registry import canonical


@pytest.mark.parametrize(
    ("reference", "found"),
    [
        ("call me on four one five, five five five, oh one three two", {"phone": "4155550132"}),
        ("my pin is zero zero four seven", {"digits": "0047"}),
        ("it's M as in Mary, N as in Nancy, six oh four", {"id": "MN604"}),
        ("I have a problem with order A four seven two nine", {"id": "A4729"}),
        ("send it to dana dot lee at example dot com", {"email": "dana.lee@example.com"}),
        ("on March third at quarter past three", {"date": "March 3", "time": "3:15"}),
        ("pay sixteen, no, sixty dollars", {"amount": "60 USD"}),
        ("write to dana at gmail.com", {"email": "dana@gmail.com"}),
        ("it is 555-0132", {"phone": "5550132"}),
        ("it is 0047", {"digits": "0047"}),
        ("come on may first", {"date": "May 1"}),
        ("No, thanks.", {"yesno": "no"}),
    ],
)
def test_values_are_found(reference, found):
    assert {slot.type: slot.value for slot in misheard.find_slots(reference)} == found


@pytest.mark.parametrize(
    "reference",
    [
        "one second",
        "may I ask something",
        "oh, I see",
        "I may second that",
        "no problem at all",
        "two or three times a week",
        "growth of five to seven percent in the third quarter of 2020",
        "see our website at www.example.com",
        "it weighs twenty pounds",
        "I w- I w- I would like plan B",
        "we may first look at it",
        "the Black Friday sale",
        "some 25000 of them",
        "A- A- B- B- but",
        "about 1,200,000 people",
    ],
)
def test_everyday_phrases_yield_nothing(reference):
    assert misheard.find_slots(reference) == ()


def test_most_labelled_strings_are_found_without_their_labels(cases):
    found = []
    for row in cases("rules-en") + cases("calls-en"):
        locale = row.get("locale", "en-US")
        slots = misheard.find_slots(row.get("reference", ""), locale)
        values = {canonical(slot.value, slot.type, locale) for slot in slots}
        found += [
            canonical(slot["value"], slot["type"], locale) in values
            for slot in row["slots"]
            if "reference" in row and slot["type"] in ("phone", "id", "email", "postcode")
        ]
    assert sum(found) / len(found) >= 0.9

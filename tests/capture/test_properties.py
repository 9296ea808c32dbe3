import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import misheard
from misheard.language import get_locale
from misheard.values.registry import canonical
from tests.values.test_readback import LABELS

LANGUAGES = "en es fr de it nl pl pt tr vi zh".split()
DIGITS = st.text("0123456789", min_size=7, max_size=7)
VALUES = {kind: LABELS[kind] for kind in ("digits", "code", "card", "id", "email", "amount", "number", "address")} | {
    "phone": DIGITS.map("+1415{}".format),
    "name": st.sampled_from(["Aqib", "Dana Whitfield", "Nguyen", "Wu Fang"]),
    "date": st.dates().map(lambda day: str(day.replace(year=1950 + day.year % 90, day=min(day.day, 28)))),
    "time": st.builds("{:02}:{:02}".format, st.integers(13, 23), st.integers(0, 59)),
}


@pytest.mark.parametrize("kind", VALUES)
@settings(max_examples=40)
@given(data=st.data(), locale=st.sampled_from(LANGUAGES))
def test_a_read_back_heard_again_is_the_same_value(kind, data, locale):
    label = data.draw(VALUES[kind])
    first = misheard.Capture(kind, locale).hear(misheard.readback(label, kind, locale))
    assert first.value == canonical(label, kind, locale), first
    if first.action != "accept":
        assert first.action == "confirm"
        before, after = get_locale(locale).replies.confirm.split("{}")
        value_alone = first.say.removeprefix(before).removesuffix(after)
        # After "Apt 4B." a sentence may be more of the address. Of a card, only the end is said.
        for said in [value_alone] * (kind != "card") + [first.say] * (kind not in ("address", "card", "name")):
            assert misheard.Capture(kind, locale).hear(said).value == first.value, said


NOISE = ["yes", "no", "yes, that's right", "that's wrong", "hold on", "", "what?", "okay", "the first one"]
SAYINGS = {
    "phone": ["415 555 0132", "+1 415 555 0132", "415 555 0133", "415", "555 0132", "the last digit is a two", "0133"],
    "card": ["4111 1111 1111 1111", "4111 1111", "1111 1111", "4539 1488 0343 6467", "the last digit is a one"],
    "name": ["Dana Lee", "dana lee", "Dina Lee", "D A N A", "Lee", "Dana Leigh", "L E E"],
    "date": ["March 3rd 1984", "3/3/84", "the fourth", "the third", "1984", "March", "March 4th 1984"],
    "time": ["three pm", "15:00", "three", "in the morning", "in the afternoon", "four pm"],
    "amount": ["$15", "fifteen dollars", "fifty", "$15.00", "fifteen"],
}


@pytest.mark.parametrize("kind", SAYINGS)
@settings(max_examples=120)
@given(data=st.data(), is_listed=st.booleans())
def test_a_value_that_was_turned_down_is_not_offered_until_a_value_is_given(kind, data, is_listed):
    values = st.sampled_from(SAYINGS[kind])
    turn = values | st.sampled_from(NOISE) | st.just("no") | values.map("no, {}".format)
    capture = misheard.Capture(kind, choices=SAYINGS[kind][:1] if is_listed else None)
    offered, turned_down = None, set()
    for said, alternatives in data.draw(
        st.lists(st.tuples(turn | st.none(), st.lists(values, max_size=2)), max_size=9)
    ):
        if said is None:
            capture.retry()
            offered = None
            continue
        if offered and said in ("no", "that's wrong"):
            turned_down.add(offered)
        if said not in NOISE or alternatives:
            turned_down.clear()
        step = capture.hear(said, alternatives)
        assert step.action in ("wait", "ask") or step.value not in turned_down
        offered = step.value if step.action == "confirm" else None


WORDS = (
    "a b o oh to for 0 5 15 1984 99999 march third no yes sorry at dot com double dash and um Lee last is $ . , ? é 中"
)


@settings(max_examples=300)
@given(
    kind=st.sampled_from([*VALUES, "postcode", "term", "yesno"]),
    locale=st.sampled_from(["en-GB", "en-US", *LANGUAGES]),
    turns=st.lists(
        st.lists(st.lists(st.sampled_from(WORDS.split()), max_size=6).map(" ".join), min_size=1, max_size=2)
    ),
)
def test_any_words_get_an_answer(kind, locale, turns):
    capture = misheard.Capture(kind, locale)
    for said, *alternatives in turns:
        step = capture.hear(said, alternatives)
        assert step.value or step.action in ("wait", "ask")

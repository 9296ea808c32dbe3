"""Callers of the example's form. After each turn stands its aside, `wait`, or the value or words that it gets."""

import pytest

from examples.booking.form import Form
from misheard import Capture, InputError
from tests.capture.calls import NOW

CARD = "4539148803436467"
CALLS = {
    "name": [
        "Last name Whitfield, first name Dana. -> Dana Whitfield",
        "It's Dana, uh, Whitfield -> Dana Whitfield",
        "This is Maria de la Cruz calling. -> Maria de la Cruz",
        "Dana Whitfield and I need Tuesday -> Dana Whitfield",
        "Dana Whitfield, born March 14th -> Dana Whitfield",
        "Representative. -> human | Reschedule -> other | Mark Person -> Mark Person",
        "#0 -> human",
        "Dana Whitfield | Close enough. -> Dana Whitfield | How much is it? -> question",
        "Dana Whitfield | The last name is wrong. -> spell | Whitefield -> Dana Whitefield",
        "Hugh Lee | No, Li, L I. -> Hugh Li",
        "Carlos Dias Paz | No, it's Carlos Diaz. -> Carlos Diaz Paz",
        "Krzysztof Brzezinski | no | K R Z Y S Z T O F -> Krzysztof Brzezinski",
    ],
    "birth date": [
        "I was born in 1985 on March 14th -> 1985-03-14",
        "March 14th, no 15th, 1985 -> 1985-03-15",
        "March 14th -> wait | Why do you need it? -> question | 85 -> 1985-03-14",
        "Hold on, the name I told you had a mistake in it -> other",
        "March 14th 1985 | Hold on. -> wait | Mm-hmm. -> 1985-03-14 | Wait. Uh-huh. -> 1985-03-14",
        "My chest hurts -> other | I'd rather not say -> refusal",
        "March 14th 1985 | The year is wrong. -> again | 1984 -> 1984-03-14",
        "March 14th 1985 | Yes, but you have my name wrong. -> other",
        "March 14th 1985 | #1# -> Press 1 | #2 -> again | #03141984 -> 1984-03-14",
    ],
    "appointment": [
        "What do you have? -> Tuesday | none of those work -> Wednesday | the 10:15 -> 2027-03-03 10:15",
        "Do you have parking? -> question | You pick. -> 2027-03-02 09:30",
        "Thursday morning | Either is fine. -> 2027-03-04 09:30",
        "Tuesday at 2 | Tuesday? I said Thursday. -> I have Thursday",
        "Tuesday at 9:30 or Friday at 2 | the second one -> 2027-03-05 14:00",
        "Tuesday or Friday, at 9:30 or at 2 | the second one -> 2027-03-02 14:00",
        "Something in April -> isn't free | I'm away all of March -> other",
        "Monday, first thing -> 2027-03-08 09:30",
        "Not Tuesday, and I can't do mornings -> third at two | Wednesday's no good either -> I have Thursday",
        "Only evenings -> isn't free | I can only do evenings -> other",
        "Thursday morning | The earlier one. -> 2027-03-04 09:30",
        "I work mornings -> second at two o'clock",
        "Thursday's bad for me -> I have Tuesday | 9:30 is too early -> second at ten fifteen",
        "Wednesday | Not the first one -> third at ten fifteen | the last one -> 2027-03-03 14:00",
        "Tuesday at 3 -> isn't free | 2 is fine -> 2027-03-02 14:00 | Yes, Tuesday. -> 2027-03-02 14:00",
        "My birthday was wrong, it's March 4th 1985 -> other",
        "I need to talk to my wife first -> human",
    ],
    "card": [
        f"4539 1488 | okay -> wait | I can't read it, hold on -> wait | 0343 6467 -> {CARD}",
        f"4539 1488 | Is this line secure? -> question | 0343 6467 -> {CARD}",
        "4539 1488 | let me start over -> other | 5555 5555 -> wait | 5555 4444 -> 5555555555554444",
        f"4539 1488 | #03436467# -> {CARD}",
        "4539 1488 | Hold on, I feel dizzy -> other",
        "Actually make it Wednesday at 10:15 -> other",
        f"{CARD} | One sec. -> wait | Okay. -> {CARD}",
        "It's a Visa -> again | It's a Visa -> other",
        f"{CARD} | Yes, the code is 123. -> {CARD} | Yes, but use my other card. -> other",
        f"#4539148 -> wait | #* -> wait | #{CARD} -> {CARD}",
    ],
}


@pytest.mark.parametrize(("detail", "call"), [(detail, call) for detail, calls in CALLS.items() for call in calls])
def test_a_hard_caller(detail, call):
    capture = Form(NOW).new_capture(detail)
    for turn in call.split(" | "):
        said, _, expected = turn.partition(" -> ")
        step = capture.press(said[1:]) if said.startswith("#") else capture.hear(said)
        assert step.action != "accept"
        outcome = step.aside or (step.value if step.action == "confirm" else step.action)
        assert expected in ("", outcome) or (expected in step.say and not step.aside), (turn, step)


@pytest.mark.parametrize(
    ("tries", "name"),
    [
        (["Robin marlow", "Robin marlow", "r u b i n m a r l o w"], "Robin marlow"),
        (["Jon Smith, S M Y T H"], "Jon Smyth"),
    ],
)
def test_a_spelling_outweighs_one_hearing_of_a_name_but_not_two(tries, name):
    capture = Capture("name")
    for said in tries:
        capture.retry()
        step = capture.hear(said)
    assert step.value == name


def test_a_yes_that_cuts_into_the_read_back_is_none():
    capture = Capture("digits")
    capture.hear("4471")
    assert [capture.hear("yes", interrupted=early).action for early in (True, False)] == ["confirm", "accept"]


@pytest.mark.parametrize("choices", [None, ["7391", "7381"]])
def test_a_secret_is_never_said_and_takes_two_sayings_in_a_row(choices):
    capture = Capture("digits", pattern=r"\d{4}", choices=choices, confirm="always", secret=True)
    steps = [capture.hear(said) for said in ("73", "", "91", "Yes.", "7381", "Why?", "not 7381", "7391", "7391")]
    assert [step.value for step in steps if step.action == "accept"] == [steps[-1].value] == ["7391"]
    assert not any("seven" in step.say for step in steps)


def test_a_listed_value_is_read_back_if_the_user_wants_that():
    ways = ("unless listed", "always")
    assert [Capture("digits", choices=["4471"], confirm=way).hear("4471").action for way in ways] == [
        "accept",
        "confirm",
    ]


def test_any_sentence_can_be_replaced():
    capture = Capture("birthdate", sentences={"confirm": "I have {}. Correct?", "year": "And the year?"})
    assert [capture.hear(said).say for said in ("May 5th", "", "2001")][1:] == [
        "And the year?",
        "I have May fifth, two thousand one. Correct?",
    ]
    with pytest.raises(InputError, match=r"needs \{} 1 time"):
        Capture("digits", sentences={"confirm": "Correct?"})
    with pytest.raises(InputError, match="no sentence 'confrim'"):
        Capture("digits", sentences={"confrim": "{}?"})

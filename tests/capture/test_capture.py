import json
import random
import subprocess
import sys
from pathlib import Path

import pytest

import misheard
from misheard import Capture, InputError
from misheard.values.spelling.words import letters_of

SCRIPTS = [json.loads(line) for line in (Path(__file__).parent / "scripts.jsonl").read_text("utf-8").splitlines()]


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script["id"])
def test_script(script):
    options = {name: script[name] for name in ("locale", "pattern", "choices", "now") if name in script}
    capture = Capture(script["type"], **options)
    for turn in script["turns"]:
        step = capture.hear(turn["hear"], turn.get("alternatives"))
        assert step.action in turn["action"], turn
        assert "value" not in turn or letters_of(step.value) == letters_of(turn["value"]), turn


def test_a_list_is_indexed_once_and_again_when_it_changes():
    orders = ["904318", "226751"]
    assert Capture("digits", choices=orders).wanted.choices is Capture("digits", choices=[*orders]).wanted.choices
    orders[0] = "777777"
    assert Capture("digits", choices=orders).hear("904318").action == "ask"


@pytest.mark.parametrize("choices", [range(904318, 904319), {904318}, iter(["904318", "", None])])
def test_choices_come_in_any_collection(choices):
    assert Capture("digits", choices=choices).hear("904318") == misheard.Step("accept", "904318", "Thank you.")


def test_with_an_empty_list_nothing_is_offered():
    assert Capture("digits", choices=[]).hear("904318").action == "ask"


def test_a_long_list_finds_a_slip_anywhere():
    rng = random.Random(0)
    choices = tuple(f"{rng.randrange(10**10):010}" for _ in range(50_000))
    for at, value in enumerate(rng.sample(choices, 10)):
        step = Capture("digits", choices=choices).hear(f"{value[:at]}{(int(value[at]) + 1) % 10}{value[at + 1 :]}")
        assert (step.action, step.value) == ("confirm", value)


def test_valid_is_asked_once_about_a_value():
    asked = []
    capture = Capture("digits", valid=lambda value: asked.append(value) or value != "4471")
    assert [capture.hear(said).action for said in ("4471", "4471", "4472")] == ["ask", "ask", "confirm"]
    assert asked == ["4471", "4472"]


def test_a_doubtful_character_is_the_likelier_to_be_wrong():
    def heard(*confidences):
        words = [{"word": word, "confidence": sure} for word, sure in zip("1234", confidences, strict=True)]
        return Capture("digits", choices=["7234", "1237"]).hear(words).value

    assert (heard(0.2, 0.9, 0.9, 0.9), heard(0.9, 0.9, 0.9, 0.2)) == ("7234", "1237")


def test_key_terms_narrow_to_the_choices_in_question():
    capture = Capture("name", choices=["Meyer", "Meier", "Dubois"])
    assert (capture.keyterms(), capture.keyterms(most=2)) == (["Meyer", "Meier", "Dubois"], [])
    capture.hear("Meyer")
    assert capture.keyterms(most=2) == ["Meyer", "Meier"]


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: Capture("phon"), "Did you mean 'phone'"),
        (lambda: Capture("phone", "sw-KE"), "yes and no"),
        (lambda: Capture("id", pattern="("), "not a regular expression"),
        (lambda: Capture("name", choices="Meyer"), "a list of values"),
        (lambda: Capture("date", choices=["soon"]), "'soon' is not of type date"),
        (lambda: Capture("date", now="today"), "ISO 8601"),
        (lambda: Capture("digits", valid=True), "Capture: `valid` should be Callable"),
        (lambda: Capture("digits").hear(None), "`speech` should be"),
        (lambda: Capture("digits").hear("15", "50"), "a list of texts"),
    ],
)
def test_a_mistake_is_named(mistake, message):
    with pytest.raises(InputError, match=message):
        mistake()


@pytest.mark.parametrize(
    ("value", "kind", "options", "said"),
    [
        ("RB12", "id", {}, "R, B as in Bravo, one two"),
        ("RB12", "id", {"doubtful": "r"}, "R as in Romeo, B, one two"),
        ("020 7946 0018", "phone", {"locale": "en-GB"}, "zero two zero, seven nine four six, zero zero one eight"),
        ("2027-03-12", "date", {"now": "2027-03-01"}, "Friday, March twelfth, two thousand twenty-seven"),
        ("1984-03-12", "date", {"now": "2027-03-01"}, "March twelfth, nineteen eighty-four"),
    ],
)
def test_a_read_back_takes_care_where_it_is_needed(value, kind, options, said):
    assert misheard.readback(value, kind, **options) == said


@pytest.mark.parametrize(
    ("kind", "choices", "said", "meant"),
    [
        ("postcode", ["KT4 6RW", "KT2 9AB", "B4 6RD"], "k k 4 6 k t 4 T 6 r w", "KT4 6RW"),
        ("date", ["1971-06-17", "1971-01-17", "1988-06-17"], "17 of 61971", "1971-06-17"),
    ],
)
def test_scraps_of_a_value_point_to_a_choice_but_never_prove_it(kind, choices, said, meant):
    step = Capture(kind, locale="en-GB", choices=choices).hear(said)
    assert step.value == meant
    assert step.action != "accept"


@pytest.mark.parametrize(("kind", "locale", "speech"), [("date", "en-US", "Christmas Day"), ("name", "zh-CN", "張偉")])
def test_no_caller_waits_for_the_tables_of_a_rare_word(kind, locale, speech):
    program = (
        f"import sys, misheard; capture = misheard.Capture({kind!r}, {locale!r}, now='2027-01-04');"
        f"before = set(sys.modules); assert capture.hear({speech!a}).value; print(sorted(set(sys.modules) - before))"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout == "[]\n"

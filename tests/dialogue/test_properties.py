"""On generated dialogues, score, audit and Capture end on the same value and the same `confirmed`."""

from random import Random

import pytest

import misheard
from tests.dialogue.uses import endings

YESES = ["Yes.", "yep that's right", "Correct, thanks.", "That should work.", "Right. That's it. How long is the wait?"]
NOES = ["No.", "Yeah no, that's not it.", "nope that's wrong", "Not quite."]
NEITHERS = ["Okay, can you repeat that?", "Yes honey, I'm on the phone.", "Is that right?", "The first part is right."]
LEADS = ["", "It's ", "uh, "]
CORRECTIONS = ["No, ", "No, it's ", "Sorry, I meant ", "Yeah, it's ", "no no ", "Yes, but it's "]


def digits(random, count):
    return "".join(random.choices("23456789", k=count))


VALUES = {
    "phone": lambda random: f"415-555-01{digits(random, 2)}",
    "digits": lambda random: f"44{digits(random, 4)}",
    "id": lambda random: f"KD{digits(random, 4)}",
    "amount": lambda random: f"${random.randrange(20, 900)}",
    "date": lambda random: f"March {random.randrange(10, 29)}, 19{digits(random, 2)}",
    "time": lambda random: f"{random.randrange(1, 12)}:{random.choice([15, 30, 45])} p.m.",
    "email": lambda random: f"dana{digits(random, 2)}@example.com",
}


@pytest.mark.parametrize("kind", VALUES)
def test_the_three_uses_agree(kind):
    random = Random(kind)
    for _ in range(25):
        fresh = iter(dict.fromkeys(VALUES[kind](random) for _ in range(40)))
        capture, value = misheard.Capture(kind), next(fresh)
        turns = [random.choice(LEADS) + value]
        for move in random.choices(["corrects", "refuses", "dodges"], k=random.randrange(3)):
            value = value if move == "dodges" else next(fresh)
            turns += {
                "corrects": [random.choice(CORRECTIONS) + value],
                "refuses": [random.choice(NOES), value],
                "dodges": [random.choice(NEITHERS)],
            }[move]
        agrees = random.random() < 0.6
        turns += [random.choice(YESES)] * agrees
        steps = [capture.hear(turn) for turn in turns]
        assert steps[-1].action == ("accept" if agrees else "confirm"), turns
        assert steps[-1].value == misheard.read(value, kind).value, turns
        assert endings(turns, steps, kind, "en-US") == [(True, agrees)] * 2, turns

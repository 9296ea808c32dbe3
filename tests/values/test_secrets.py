import random
import re
import time
from pathlib import Path

import pytest

from misheard.language import get_locale
from misheard.language.secret_words import PAYMENT
from misheard.records import Turn
from misheard.values.secrets import Secrets, without_secrets

_, *CASES = Path(__file__).with_name("secrets.txt").read_text("utf-8").strip().split("\n\n")
ENGLISH = get_locale("en-US")


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.split("\n")[1][:40])
def test_secrets_are_hidden_and_nothing_else(case):
    heading, *marked = case.split("\n")
    texts = [line.split(" ", 1 + line.startswith("="))[-1] for line in marked]
    plain = [re.sub("[«»]", "", text) for text in texts]
    lines = list(zip(marked, plain, strict=True))
    turns = [Turn("agent" if line[0] == "A" else "caller", text) for line, text in lines if line[0] != "="]
    fields = [(line.split()[1], text) for line, text in lines if line[0] == "="]
    secrets = Secrets(get_locale(heading.partition(":")[0]), [turns], fields)
    assert list(map(secrets.hide, plain)) == [re.sub("«(.*?)»", lambda m: "•" * len(m[1]), text) for text in texts]


def test_only_a_whole_card_keeps_its_last_digits():
    fields = [("card", "4539148803436467"), ("cvv", "737"), ("ssn", "110105194912310021")]
    secrets = Secrets(ENGLISH, fields=fields)
    values = ["4539 1488 0343 6461", "45391488", "4539148803436467737", "110105194912310021", "no 737 found"]
    assert list(map(secrets.shown, values)) == ["•••• 6461", "••••", "••••", "••••", "no •••• found"]


def test_a_secret_that_the_text_lacks_still_counts():
    assert Secrets(ENGLISH, [[Turn("agent", "Your PIN?"), Turn("caller", "[redacted]")]])
    assert not Secrets(ENGLISH, [[Turn("agent", "Your order?"), Turn("caller", "55123")]])


def test_only_the_kinds_that_are_asked_for_are_secret():
    assert Secrets(ENGLISH, kinds=PAYMENT).shown("pin 4417, cvv 737") == "pin 4417, cvv ••••"


def test_a_message_loses_its_cards_and_keeps_its_figures():
    message = "calls.csv, line 120: '{}' is no card's number, which has 12 to 19 digits, like 4111 1111 1111 1111."
    assert without_secrets(message.format("4539 1488 0343 6461")) == message.format("••••")


def test_time_grows_with_a_calls_cards_and_not_with_their_square():
    def seconds(count):
        draw = random.Random(count).randrange
        turns = [Turn("caller", f"my card is {draw(4 * 10**15, 5 * 10**15)}") for _ in range(count)]
        start = time.process_time()
        secrets = Secrets(ENGLISH, [turns])
        assert {secrets.shown(turn.text) for turn in turns} == {"my card is ••••"}
        return time.process_time() - start

    assert seconds(1600) < 30 * seconds(100)

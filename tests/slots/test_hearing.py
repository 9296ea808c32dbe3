import pytest

import misheard
from tests.slots.judging import judged


def timed(text, gaps=()):
    """Words a third of a second long, with a pause before those at the given positions."""
    words, clock = [], 0.0
    for position, word in enumerate(text.split()):
        clock += 0.4 * (position in gaps)
        words.append({"word": word, "start": clock, "end": (clock := clock + 0.3)})
    return words


def test_a_value_never_crosses_the_end_of_a_turn():
    slot = judged("12-30-8", "code", "it is twelve, thirty, eight", turns=["It is 12, 30.", "8."])
    assert (slot.verdict, slot.heard, slot.cause) == ("wrong", "12-30", "cut_off")
    assert judged("Mary Anne", "name", "this is Mary Anne", turns=["This is Mary", "Anne."]).cause == "cut_off"
    assert judged("4471", "digits", "hello it is 4471", turns=["Hello.", "It is 4471."]).passed


def test_a_pause_is_a_boundary_and_no_gap_is_no_evidence():
    text, reference = "it is twelve thirty eight", "it is twelve, thirty, eight"
    assert judged("12-30-8", "code", reference, text=text, words=timed(text, {3, 4})).passed
    assert judged("12-30-8", "code", reference, text=text, words=timed(text)).verdict == "ambiguous"
    heard_in_the_audio = judged("12-30-8", "code", reference, text=text, words=timed(text), silences=[[1.15, 1.42]])
    assert heard_in_the_audio.passed
    assert heard_in_the_audio.seconds == pytest.approx((0.6, 1.5))


@pytest.mark.parametrize(("turns", "passes"), [(["Hello.", "It is 4471."], True), (["Hello. It is 44", "71."], False)])
def test_raw_words_keep_the_ends_of_turns(turns, passes):
    text = " ".join(turns)
    raw = timed("hello it is 44 71")
    slot = {"name": "x", "type": "digits", "value": "4471"}
    transcript = {"id": "a", "text": text, "turns": turns, "words": timed(text), "raw_words": raw}
    card = misheard.score([{"id": "a", "slots": [slot]}], [transcript], raw_words=True)
    assert card.systems[0].recordings[0].slots[0].passed == passes

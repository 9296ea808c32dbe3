import pytest

import misheard
from tests.slots.judging import judged


def test_formatting_is_to_blame_where_the_raw_words_were_right():
    row = {
        "id": "a",
        "reference": "twelve, thirty, eight",
        "slots": [{"name": "x", "type": "code", "value": "12-30-8"}],
    }
    transcripts = [{"id": "a", "text": "12:38", "raw_text": "twelve, thirty, eight"}]
    assert misheard.score([row], transcripts).systems[0].causes == {"formatting": 1}
    assert misheard.score([row], transcripts, raw_words=True).systems[0].slots.correct == 1


@pytest.mark.parametrize(
    ("text", "captured", "verdict", "blame"),
    [
        ("pin 0047", "0047", "correct", None),
        ("pin 0047", "47", "wrong", "extraction"),
        ("pin 0047", None, "missing", "extraction"),
        ("pin 0049", "0049", "wrong", "recognizer"),
        ("pin 0047", "no idea", "wrong", "extraction"),
    ],
)
def test_a_bad_capture_is_put_on_the_recognizer_or_the_agent(text, captured, verdict, blame):
    slot = judged("0047", "digits", "pin 0047", text=text, captured={"x": captured})
    assert (slot.captured_verdict, slot.blame) == (verdict, blame)

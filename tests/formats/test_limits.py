import pytest


@pytest.mark.parametrize(
    ("field", "word"),
    [("reference", "a "), ("hypothesis", "a "), ("reference", "好"), ("reference", "ก"), ("reference", "a,")],
)
def test_the_longest_recording_is_250_000_words_with_or_without_spaces(write, refusal, heard, field, word):
    row = {"id": "a", "reference": "x", "hypothesis": "x"}
    assert heard(write("a.jsonl", [row | {field: word * 250_000}]))
    too_long = write("b.jsonl", [row | {field: word * 250_001}])
    assert "line 1: this recording is over the limit of 250,000" in refusal(too_long)

import pytest

from misheard.scoring.settings import Settings
from tests.analysis.calls import heard, pins, scorecard


def test_every_rate_lies_in_its_interval_in_breakdowns_too(tmp_path):
    rows = [entry | ({"accent": "Scottish"} if n % 2 else {}) for n, entry in enumerate(pins(40))]
    [system] = scorecard(tmp_path, rows, Settings(by=("accent",)), a=heard(rows, wrong=range(0, 20, 2))).systems
    groups = system.by["accent"].groups
    assert len(groups) == 2
    for figures in (system, *groups.values()):
        assert figures.wer.interval[0] <= figures.wer.pooled < figures.wer.interval[1]
        for counts in (figures.slots, figures.calls, figures.slot_types["digits"]):
            assert counts.interval[0] < counts.rate <= counts.interval[1]
    assert groups["Scottish"].slots.interval == pytest.approx((0.839, 1), abs=0.001)


def test_turns_of_one_call_count_as_one(tmp_path):
    turns = pins(100)
    calls = [entry | {"call": f"call{n // 10}"} for n, entry in enumerate(turns)]
    widths = []
    for rows in (turns, calls):
        low, high = scorecard(tmp_path, rows, a=heard(rows, wrong=range(30))).systems[0].slots.interval
        widths.append(high - low)
    assert widths[1] > 2.5 * widths[0]


def test_the_calls_that_a_small_set_asks_for_are_enough(tmp_path):
    rows = pins(40)
    [note] = scorecard(tmp_path, rows, a=heard(rows, wrong=range(8))).systems[0].notes
    assert "About 260 such calls" in note
    rows = pins(260)
    assert scorecard(tmp_path, rows, a=heard(rows, wrong=range(52))).systems[0].notes == []


def test_a_rate_over_nothing_has_no_interval(tmp_path):
    rows = [{"id": "a", "slots": [{"name": "pin", "type": "digits", "value": "12"}]}]
    [system] = scorecard(tmp_path, rows, a=[{"id": "a", "text": "one two"}]).systems
    assert system.wer.interval is None
    assert system.slots.interval[1] == 1

"""A short run of the simulation behind docs/decide.md. The bounds allow for its few runs."""

from benchmarks.simulate import Change, coverage, gate_failures


def test_intervals_hold_the_truth_about_95_times_in_100():
    for name, held in coverage(runs=600, calls=50, accuracy=0.8).items():
        assert 0.925 <= held <= 0.98, name


def test_the_gate_seldom_fails_without_a_change():
    failed, _ = gate_failures(runs=300, calls=100, change=Change(0.9, drop=0, churn=1))
    assert 0 < failed <= 0.05


def test_the_gate_catches_a_drop_that_wer_hides():
    failed, wer_moved = gate_failures(runs=100, calls=200, change=Change(0.9, drop=0.1, churn=1))
    assert failed >= 0.9
    assert abs(wer_moved) < 0.003

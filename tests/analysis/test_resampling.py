import random

import numpy as np
import pytest
from scipy import stats

from misheard.analysis import resampling
from misheard.analysis.resampling import holm, sample, share_interval, tail_p, wer_interval


def bootstrap(calls):
    parts, wholes = np.array(calls).T
    found = stats.bootstrap(
        (parts, wholes), lambda part, whole, axis: part.sum(axis) / whole.sum(axis), paired=True, rng=1
    )
    return tuple(found.confidence_interval)


@pytest.mark.parametrize(("right", "count"), [(0, 12), (1, 1), (7, 20), (19, 20), (20, 20), (480, 500)])
def test_one_slot_a_call_gives_wilsons_interval(right, count):
    calls = [(1, 1)] * right + [(0, 1)] * (count - right)
    wilson = stats.binomtest(right, count).proportion_ci(method="wilson")
    assert share_interval(sample(calls)) == pytest.approx(tuple(wilson), abs=1e-6)


@pytest.mark.parametrize("right", [40, 50])
def test_slots_that_fail_together_are_worth_one_a_call(right):
    single = [(1, 1)] * right + [(0, 1)] * (50 - right)
    fivefold = [(part * 5, 5) for part, _ in single]
    assert share_interval(sample(fivefold)) == pytest.approx(share_interval(sample(single)), abs=0.007)


def test_intervals_agree_with_scipys_bootstrap_of_calls():
    rng = random.Random(1)
    words = [(round(length * rng.gammavariate(2, 0.06)), length) for length in rng.choices(range(20, 300), k=300)]
    slots = [(round(count * rng.betavariate(2, 0.5)), count) for count in rng.choices(range(1, 6), k=300)]
    assert wer_interval(sample(words)) == pytest.approx(bootstrap(words), abs=0.001)
    assert share_interval(sample(slots)) == pytest.approx(bootstrap(slots), abs=0.004)


@pytest.mark.parametrize(
    "calls", [[(0, 10)] * 20, [(10, 10)] * 20, [(2, 7)], [(3, 1), (9, 2), (4, 4)], [(2, 0), (1, 9)], [(1, 5), (0, 5)]]
)
def test_a_wer_interval_never_collapses_or_loses_its_rate(calls):
    wer = sample(calls)
    low, high = wer_interval(wer)
    assert 0 <= low <= wer.rate < high
    assert high - low > 0.01


def test_row_order_changes_no_digit():
    rng = random.Random(2)
    calls = [(rng.randint(0, 9), rng.randint(9, 90)) for _ in range(500)]
    assert wer_interval(sample(calls)) == wer_interval(sample(rng.sample(calls, len(calls))))


@pytest.mark.parametrize("seed", range(5))
def test_p_equals_scipys_count_of_every_swap(seed):
    changes = random.Random(seed).choices(range(-6, 10), k=12)
    exact = stats.permutation_test((changes,), np.sum, permutation_type="samples", n_resamples=np.inf)
    assert min(1, 2 * tail_p(sample((change, 10) for change in changes))) == pytest.approx(exact.pvalue)


@pytest.mark.parametrize(("broken", "fixed", "size"), [(9, 2, 1), (60, 41, 1), (900, 810, 1), (900, 810, 3)])
def test_p_of_single_changes_is_mcnemars(broken, fixed, size):
    calls = [(-size, size)] * broken + [(size, size)] * fixed + [(0, size)] * 50
    assert 2 * tail_p(sample(calls)) == pytest.approx(stats.binomtest(broken, broken + fixed).pvalue, rel=0.01)


@pytest.mark.parametrize("calls", [2, 3, 4, 5, 10, 100])
def test_students_t_is_scipys(calls):
    assert resampling._student(calls) == pytest.approx(stats.t.ppf(0.975, calls - 1), rel=0.001)


def test_holm_steps_down_and_keeps_the_order():
    assert holm([0.01, 0.04, 0.03, 0.005, 0.9]) == pytest.approx([0.04, 0.09, 0.09, 0.025, 0.9])

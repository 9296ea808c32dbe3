"""Check the intervals and the gate on simulated calls, whose true rates are known.

usage: python benchmarks/simulate.py [RUNS]

A call has one to four slots and about 150 words. Calls differ in difficulty, so that a call's slots fail together and
its word errors pile up. A second system meets the same calls, and rolls its own luck on a share of the slots and words.
"""

import random
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean

from misheard.analysis.differences import difference
from misheard.analysis.gating import regressions
from misheard.analysis.resampling import sample, share_interval, wer_interval
from misheard.analysis.tallies import pooled, tally
from misheard.scoring.results import RecordingResult, SlotResult

TYPES = ("phone", "id", "date", "name")
WER = 0.10  # before the words of failed slots
MEAN_WORDS = 150
MEAN_SLOTS = 2.5
TOGETHERNESS = 0.3  # the correlation between two slots of one call
SEED = 1


@dataclass(frozen=True)
class Change:
    """From a baseline to a second system."""

    accuracy: float  # of the baseline's slots
    drop: float  # in slot accuracy
    churn: float  # the share of slots and calls' words on which the second system's luck is its own


def run_calls(rng: random.Random, count: int, change: Change) -> tuple[list[RecordingResult], list[RecordingResult]]:
    before, after = [], []
    spread = 1 / TOGETHERNESS - 1
    for number in range(count):
        ease = rng.betavariate(change.accuracy * spread, (1 - change.accuracy) * spread)
        words = rng.randint(MEAN_WORDS // 3, MEAN_WORDS * 5 // 3)
        expected_errors = words * rng.gammavariate(2, WER / 2)
        types = rng.sample(TYPES, rng.randint(1, 4))
        first = [rng.random() < ease for _ in types]
        second = [rng.random() < ease if rng.random() < change.churn else right for right in first]
        second = [right and rng.random() >= change.drop / change.accuracy for right in second]
        errors = _poisson(rng, expected_errors)
        before.append(_recording(number, words, errors, types, first))
        errors = _poisson(rng, expected_errors) if rng.random() < change.churn else errors
        after.append(_recording(number, words, errors, types, second))
    return before, after


def coverage(runs: int, calls: int, accuracy: float) -> dict[str, float]:
    """How often each interval holds the true figure."""
    rng = random.Random(SEED)
    change = Change(accuracy, drop=0.05, churn=0.5)
    wer_a_slot = MEAN_SLOTS / MEAN_WORDS
    held: dict[str, list[bool]] = {}
    for _ in range(runs):
        a, b = map(tally, run_calls(rng, calls, change))
        for name, (low, high), truth in (
            ("WER", wer_interval(sample(a.wer.values())), WER + (1 - accuracy) * wer_a_slot),
            ("Slots", share_interval(sample(a.slots.values())), accuracy),
            ("One type", share_interval(sample(a.slot_types["phone"].values())), accuracy),
            ("WER difference", difference(a.wer, b.wer, share=False).interval, change.drop * wer_a_slot),
            ("Slot difference", difference(a.slots, b.slots, share=True).interval, -change.drop),
        ):
            held.setdefault(name, []).append(low <= truth <= high)
    return {name: fmean(outcomes) for name, outcomes in held.items()}


def gate_failures(runs: int, calls: int, change: Change) -> tuple[float, float]:
    """How often the gate fails against the baseline, and how far WER moved on average."""
    rng = random.Random(SEED)
    failed, moved = [], []
    for _ in range(runs):
        before, after = run_calls(rng, calls, change)
        failed.append(not all(check.passed for check in regressions(before, after)))
        moved.append(pooled(tally(after).wer) - pooled(tally(before).wer))
    return fmean(failed), fmean(moved)


def tables(runs: int) -> Iterator[str]:
    for number, (calls, accuracy) in enumerate(
        [(50, 0.7), (50, 0.9), (200, 0.7), (200, 0.9), (200, 0.97), (1000, 0.9)]
    ):
        held = coverage(runs, calls, accuracy)
        if not number:
            yield f"| Calls | Slots right | {' | '.join(held)} |\n{'|---' * (2 + len(held))}|"
        yield f"| {calls:,} | {accuracy:.0%} | {' | '.join(f'{share:.1%}' for share in held.values())} |"
    yield "\n| Slots right | Luck rolled again | WER moves by | Gate fails |\n|---|---|---|---|"
    for drop in (0, 0.1):
        for accuracy, churn in [(0.9, 0.2), (0.9, 1), (0.7, 0.2), (0.7, 1)]:
            failed, moved = gate_failures(runs, 200, Change(accuracy, drop, churn))
            slots = f"{accuracy:.0%} to {accuracy - drop:.0%}"
            yield f"| {slots} | {churn:.0%} | {abs(moved) * 100:.2f} points | {failed:.1%} |"


def _recording(number: int, words: int, errors: int, types: list[str], right: list[bool]) -> RecordingResult:
    """A failed slot costs one word error."""
    slots = tuple(
        SlotResult(name, name, "", None, "correct" if passed else "wrong", None, None, None, False, None)
        for name, passed in zip(types, right, strict=True)
    )
    return RecordingResult(str(number), errors + right.count(False), 0, 0, words, slots)


def _poisson(rng: random.Random, mean: float) -> int:
    count, waited = 0, rng.expovariate(1)
    while waited < mean:
        count, waited = count + 1, waited + rng.expovariate(1)
    return count


if __name__ == "__main__":
    for line in tables(int(sys.argv[1]) if len(sys.argv) > 1 else 2000):
        print(line, flush=True)

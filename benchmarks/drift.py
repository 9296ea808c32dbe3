"""Check `misheard trend` on simulated histories, whose true slope is known.

usage: python -m benchmarks.drift [HISTORIES]

Calls are those of `simulate.py`, or else have one slot each and are all equally hard. From run to run, luck is rolled
again on a share of the slots and calls. Only the slots decline.
"""

import random
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from statistics import fmean

import msgspec

from benchmarks.simulate import MEAN_WORDS, SEED, TOGETHERNESS, TYPES, WER, Change
from misheard.analysis.resampling import sample
from misheard.history.rises import TROUBLE, find_rises
from misheard.history.runs import FORMAT, Run, RunLayout, SystemRun
from misheard.history.trend import trends
from misheard.scoring.results import NOT_STATED, Conditions

CONDITIONS = Conditions(*[NOT_STATED] * 6)


def history(rng: random.Random, change: Change, *, lone_slots: bool, runs: int = 20, calls: int = 200) -> Iterator[Run]:
    """`change.drop` is that of each run."""
    spread = 1 / TOGETHERNESS - 1
    types = [rng.sample(TYPES, 1 if lone_slots else rng.randint(1, 4)) for _ in range(calls)]
    eases = []
    for of_call in types:
        ease = (
            change.accuracy if lone_slots else rng.betavariate(change.accuracy * spread, (1 - change.accuracy) * spread)
        )
        eases += [ease] * len(of_call)
    words = [rng.randint(MEAN_WORDS // 3, MEAN_WORDS * 5 // 3) for _ in types]
    typical = [count * rng.gammavariate(2, WER / 2) for count in words]
    layout = RunLayout(
        [f"c{n}" for n in range(calls)], list(range(calls)), [tuple(zip(of, of, strict=True)) for of in types]
    )
    recordings, none = msgspec.Raw(msgspec.json.encode(layout)), [0] * calls
    luck = [rng.random() for _ in range(len(eases) + calls)]
    for number in range(runs):
        luck = [rng.random() if rng.random() < change.churn else kept for kept in luck]
        left = 1 - number * change.drop / change.accuracy
        verdicts = "".join("c" if roll < ease * left else "w" for roll, ease in zip(luck, eases, strict=False))
        errors = [round(mean * (0.5 + roll)) for roll, mean in zip(luck[-calls:], typical, strict=True)]
        system = SystemRun("system", CONDITIONS, errors, none, none, words, verdicts, [])
        yield Run(FORMAT, "2027-01-01T00:00:00Z", None, "rules:1", None, recordings, [system])


def named(histories: int, change: Change, *, lone_slots: bool) -> float:
    """How often drift is named: in slots where they decline, and in anything where they do not."""
    rng = random.Random(SEED)
    found = (trends(history(rng, change, lone_slots=lone_slots))[0].drift for _ in range(histories))
    return fmean(any(drift.measure == "slots" or not change.drop for drift in drifts) for drifts in found)


def rises(histories: int, calls: int, before: float, since: float, sway: float = 0) -> tuple[float, float]:
    """How often a rise is named in 20 audits whose last three have more trouble, and how often at its very run.

    Each has other calls, with one to four fields that go wrong together. A night's rate sways by a share of itself.
    """
    rng, spread, began = random.Random(SEED), 1 / TOGETHERNESS - 1, []
    for _ in range(histories):
        counts = {name: {run: Counter() for run in range(1, 21)} for name in (TROUBLE, *TYPES)}
        for run in range(1, 21):
            rate = (before if run < 18 else since) * rng.lognormvariate(0, sway)
            for _ in range(calls):
                risk = rng.betavariate(rate * spread, (1 - rate) * spread)
                troubled = {name: rng.random() < risk for name in rng.sample(TYPES, rng.randint(1, 4))}
                counts[TROUBLE][run][sum(troubled.values()), len(troubled)] += 1
                for name, is_troubled in troubled.items():
                    counts[name][run][int(is_troubled), 1] += 1
        found = find_rises({name: {n: sample(one) for n, one in runs.items() if one} for name, runs in counts.items()})
        began.append(found[0].began if found else None)
    return fmean(map(bool, began)), began.count(18) / histories


def audits_table(histories: int) -> Iterator[str]:
    yield "| Calls a night | Trouble | Nights sway by | Rise named | At its very run | False alarms |"
    yield "|---" * 6 + "|"
    for calls, before, since, sway in [
        (30, 0.05, 0.25, 0),
        (200, 0.05, 0.1, 0),
        (200, 0.1, 0.2, 0),
        (200, 0.1, 0.2, 0.2),
    ]:
        shares = (*rises(histories, calls, before, since, sway), rises(histories, calls, before, before, sway)[0])
        yield f"| {calls} | {before:.0%} to {since:.0%} | {sway:.0%} | {' | '.join(f'{one:.1%}' for one in shares)} |"


def table(histories: int) -> Iterator[str]:
    yield "| Slots a call | Slots right at first | Luck rolled again | Drift named | False alarms |"
    yield "|---" * 5 + "|"
    for lone_slots, accuracy, churn in [
        (False, 0.9, 0.2),
        (False, 0.9, 1),
        (False, 0.7, 1),
        (True, 0.9, 1),
        (True, 0.7, 1),
    ]:
        shares = (
            f"{named(histories, Change(accuracy, drop, churn), lone_slots=lone_slots):.1%}" for drop in (0.005, 0)
        )
        yield f"| {'1' if lone_slots else '1 to 4'} | {accuracy:.0%} | {churn:.0%} | {' | '.join(shares)} |"


if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 500
    for line in chain(table(count), [""], audits_table(count)):
        print(line, flush=True)

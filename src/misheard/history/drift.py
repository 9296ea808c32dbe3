"""Find a slow decline, and slots that cannot make up their mind.

The best of many runs is partly luck, so a test against it would cry wolf. The test is on the slope instead: each call's
outcomes are weighed from earliest to latest, and with nothing changing, its sum is as likely to fall as to rise. It
is made over all the runs, their later half, their last quarter and so on, and corrected for the number of tests.
"""

from collections.abc import Hashable, Iterator, Sequence
from math import sqrt
from operator import mul
from statistics import fmean

from msgspec import Struct

from misheard.analysis.gating import false_alarm_shares
from misheard.analysis.resampling import sample, tail_p
from misheard.analysis.tallies import SLOTS, WER
from misheard.history.series import SeriesEntry
from misheard.scoring.signature import changes

FALSE_ALARMS = 0.025  # half the usual, since a history is looked at again after every run
FEWEST_RUNS = 3


class Drift(Struct, frozen=True):
    """A measure that has got worse over the runs by more than chance. Scores are over the calls that they all share."""

    measure: str  # "slots", a slot type, or "WER"; in audits, "all values" or a field
    began: int  # the first run of the slip, as far as the figures show it
    before: float  # over the runs before that one
    best_run: int
    best: float
    latest: float
    runs: int  # the last so many show it most clearly
    p: float  # one-sided, corrected


class Flip(Struct, frozen=True):
    """A slot that has gone from passing to failing and back, or the other way."""

    id: str
    name: str
    type: str
    changes: int
    verdicts: str  # a letter a run


def comparable(series: Sequence[SeriesEntry]) -> tuple[Sequence[SeriesEntry], set[Hashable]]:
    """The runs that were scored as the last one was, and share at least half of its calls; and those calls."""
    latest = series[-1]
    shared, shapes = set(latest.shape.by_recording.calls), {latest.shape}
    fewest, alike = len(shared) / 2, []
    for entry in reversed(series):
        changed = changes(entry.run.signature, latest.run.signature)
        is_scored_alike = not (changed.rules or changed.settings)
        still_shared = shared if entry.shape in shapes else shared.intersection(entry.shape.by_recording.calls)
        if is_scored_alike and len(still_shared) >= fewest:
            shared = still_shared
            shapes.add(entry.shape)
            alike.append(entry)
    return alike[::-1], shared


def find_drift(series: Sequence[SeriesEntry], calls: set[Hashable]) -> list[Drift]:
    measures = [measure for measure in series[-1].counts if all(measure in entry.counts for entry in series)]
    shares = false_alarm_shares([name for name in measures if name not in (SLOTS, WER)], has_wer=WER in measures)
    found = (_drift(series, calls, measure, share) for measure, share in shares.items())
    return list(filter(None, found))


def _drift(series: Sequence[SeriesEntry], calls: set[Hashable], measure: str, share: float) -> Drift | None:
    parts, wholes = zip(*_on_shared_calls(series, calls, measure), strict=True)
    spans = spans_of(len(series), FEWEST_RUNS)
    if not spans or not all(wholes):
        return None
    worse = 1 if measure == WER else -1
    badness = [worse * sum(run) / whole for run, whole in zip(parts, wholes, strict=True)]
    # A decline that the latest run has made good is over.
    tests = [(_slope_p(parts[-n:], worse), n) for n in spans if badness[-1] > fmean(badness[-n:][: n // 2])]
    p, span = min(tests, default=(1.0, 0))
    if (p := p * len(spans) / share) > FALSE_ALARMS:
        return None
    return drift_in(measure, [entry.number for entry in series], badness, wholes, span, p)


def spans_of(runs: int, fewest: int) -> list[int]:
    """All the runs, their later half, their last quarter and so on."""
    return [span for halvings in range(runs) if (span := runs >> halvings) >= fewest]


def drift_in(
    measure: str, numbers: Sequence[int], badness: Sequence[float], sizes: Sequence[int], span: int, p: float
) -> Drift:
    """Of runs whose last `span` got worse. `badness` is each one's rate, negated where more is better."""
    start = len(numbers) - span
    began = start + _onset(badness[start:], sizes[start:])
    before = fmean(badness[start:began], sizes[start:began])
    best = min(reversed(range(len(numbers))), key=badness.__getitem__)
    return Drift(measure, numbers[began], abs(before), numbers[best], abs(badness[best]), abs(badness[-1]), span, p)


def _onset(badness: Sequence[float], sizes: Sequence[int]) -> int:
    """Where a level line that turns into a step, or into a slope, fits best by least squares."""
    mean, whole = fmean(badness, sizes), sum(sizes)
    size = excess = ramp = ramp_squares = ramp_excess = 0.0  # sums over the runs from `first`; a ramp is 1, 2, 3…
    fits = []
    for first in range(len(badness) - 1, 0, -1):
        size += sizes[first]
        excess += sizes[first] * (badness[first] - mean)
        ramp_squares += 2 * ramp + size
        ramp += size
        ramp_excess += excess
        as_step = excess / sqrt(size - size**2 / whole)
        as_slope = ramp_excess / sqrt(ramp_squares - ramp**2 / whole)
        fits.append((max(as_step, as_slope), first))
    return max(fits)[1]


def _on_shared_calls(
    series: Sequence[SeriesEntry], calls: set[Hashable], measure: str
) -> Iterator[tuple[list[int], int]]:
    """Each run's parts, with the calls in one order, and the sum of their wholes."""
    order = [call for call in series[-1].counts[measure].grouping.calls if call in calls]
    grouping, positions = None, None
    for counts in (entry.counts[measure] for entry in series):
        if counts.grouping is not grouping:
            grouping = counts.grouping
            places = {call: place for place, call in enumerate(grouping.calls)}
            positions = None if grouping.calls == order else list(map(places.__getitem__, order))
        if positions is None:
            yield counts.parts, sum(counts.wholes)
        else:
            yield list(map(counts.parts.__getitem__, positions)), sum(map(counts.wholes.__getitem__, positions))


def _slope_p(runs: Sequence[list[int]], worse: int) -> float:
    weights = list(range(1 - len(runs), len(runs), 2))
    slopes = sample((worse * sum(map(mul, weights, call)), 1) for call in zip(*runs, strict=True))
    return tail_p(slopes) if slopes and slopes.rate > 0 else 1.0


def find_flips(series: Sequence[SeriesEntry]) -> list[Flip]:
    """The most restless first. A run that lacks a slot is passed over for it."""
    latest = series[-1].shape
    places = {
        shape: {slot: place for place, slot in enumerate(shape.slots)} for shape in {entry.shape for entry in series}
    }

    def in_latest_order(entry: SeriesEntry) -> str:
        if entry.shape is latest:
            return entry.system.verdicts
        known = places[entry.shape]
        return "".join(entry.system.verdicts[known[slot]] if slot in known else " " for slot in latest.slots)

    table = "".join(map(in_latest_order, series))
    as_failed = str.maketrans("ma", "ww")
    flips = []
    for place, (recording, _, name, kind) in enumerate(latest.slots):
        verdicts = table[place :: len(latest.slots)].replace(" ", "")
        outcomes = verdicts.translate(as_failed)
        if (times := outcomes.count("cw") + outcomes.count("wc")) > 1:
            flips.append(Flip(latest.numbers.get(recording, recording), name, kind, times, verdicts))
    return sorted(flips, key=lambda flip: -flip.changes)

"""Find where audits' trouble rose. Each audit has other calls, so no call can be compared with itself as in `drift`.

Each run in turn is taken as the first bad one, and the shares before and since are compared by their likelihood ratio.
That is scaled down by how much more than independent values would the calls differ, or else the runs.
"""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from math import erfc, log, sqrt
from statistics import fmean

from misheard.analysis.resampling import Sample, share_interval
from misheard.history.drift import FALSE_ALARMS, Drift, drift_in, spans_of

FEWEST_AUDITS = 2
ENOUGH_FOR_A_SPREAD = 8  # runs
TROUBLE = "all values"
_LOWER_THREE_QUARTERS = 0.368  # their mean, among the squares of a standard normal variable


def find_rises(measures: Mapping[str, Mapping[int, Sample]]) -> list[Drift]:
    """`measures` have their samples by run. All values get half of the false alarms, and the fields share the rest."""
    shares = {name: 0.5 if name == TROUBLE else 0.5 / (len(measures) - 1) for name in measures}
    found = filter(None, (_rise(name, by_run, shares[name]) for name, by_run in measures.items()))
    return sorted(found, key=lambda rise: (rise.measure != TROUBLE, rise.p))


def _rise(measure: str, by_run: Mapping[int, Sample], share: float) -> Drift | None:
    runs = list(by_run.values())
    spans = spans_of(len(runs), FEWEST_AUDITS)
    usual = _usual_spread(runs) if len(runs) >= ENOUGH_FOR_A_SPREAD else 0
    p, span = min(((_step_p(runs[-span:], usual), span) for span in spans), default=(1.0, 0))
    if not spans or (p := p * len(spans) / share) > FALSE_ALARMS:
        return None
    return drift_in(measure, list(by_run), [run.rate for run in runs], [run.whole for run in runs], span, p)


def _step_p(runs: Sequence[Sample], usual: float) -> float:
    """One-sided, and corrected for the number of runs at which the step may lie."""
    parts = list(accumulate(round(run.rate * run.whole) for run in runs))
    wholes = list(accumulate(run.whole for run in runs))
    part, whole = parts.pop(), wholes.pop()
    steps = [
        (_fit(early, of) + _fit(part - early, whole - of), first)
        for first, (early, of) in enumerate(zip(parts, wholes, strict=True), 1)
        if early / of < part / whole
    ]
    if not steps:
        return 1.0
    fit, first = max(steps)
    early, of = parts[first - 1], wholes[first - 1]
    before, since, latest = early / of, (part - early) / (whole - of), runs[-1]
    if latest.rate < (before + since) / 2 and share_interval(latest)[1] < since:  # it has been made good
        return 1.0
    levels = [before] * first + [since] * (len(runs) - first)
    spread = max(1, usual, _spread_of_calls(runs, part / whole), _spread_of_runs(runs, levels))
    return erfc(sqrt(max(fit - _fit(part, whole), 0) / spread)) / 2 * (len(runs) - 1)


def _fit(part: int, whole: int) -> float:
    """The log-likelihood of a count under its own rate."""
    return sum(count * log(count / whole) for count in (part, whole - part) if count)


def _spread_of_calls(runs: Sequence[Sample], rate: float) -> float:
    """The values of one call go wrong together."""
    squares = sum((part - rate * whole) ** 2 * times for run in runs for (part, whole), times in run.pairs.items())
    return squares / (rate * (1 - rate) * sum(run.whole for run in runs))


def _usual_spread(runs: Sequence[Sample]) -> float:
    """From one run to the next, which a short span cannot show. The largest moves may be releases, and are left out."""
    moves = sorted(
        (one.rate - other.rate) ** 2 / (rate * (1 - rate) * (1 / one.whole + 1 / other.whole))
        for one, other in pairwise(runs)
        if 0 < (rate := fmean((one.rate, other.rate), (one.whole, other.whole))) < 1
    )
    usual = moves[: len(moves) * 3 // 4]
    return fmean(usual) / _LOWER_THREE_QUARTERS if usual else 0


def _spread_of_runs(runs: Sequence[Sample], levels: Sequence[float]) -> float:
    """Mondays' callers are not Sundays', which many calls would show every week."""
    squares = (
        run.whole * (run.rate - level) ** 2 / (level * (1 - level))
        for run, level in zip(runs, levels, strict=True)
        if 0 < level < 1
    )
    return sum(squares) / max(len(runs) - 2, 1)

"""95% intervals and p-values from resampling whole calls.

Both resamplings are done in full instead of by random draws: the jackknife leaves out each call in turn, and the
paired test swaps the two systems in every possible subset of calls. So there is no seed to keep, row order does not
matter, and calls with equal counts are handled once.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil, erfc, fsum, gcd, log10, sqrt

from misheard._plumbing.wording import Interval

Z_95 = 1.959964
Z_POWER_80 = 0.841621
EXACT_TEST_BITS = 10**8  # the work beyond which the normal curve stands in for counting every swap


@dataclass(frozen=True)
class Sample:
    """Calls, each a part and a whole, and how many calls have each such pair."""

    pairs: Counter[tuple[int, int]]
    calls: int
    whole: int
    rate: float
    variance: float  # of the rate
    bearing: float  # about how many calls the variance rests on: few, where some calls stand far out


def sample(calls: Iterable[tuple[int, int]] | Counter[tuple[int, int]]) -> Sample | None:
    """The pooled rate and its jackknife variance; None for a rate over nothing."""
    pairs = Counter(calls)
    count = pairs.total()
    part = sum(part * times for (part, _), times in pairs.items())
    whole = sum(whole * times for (_, whole), times in pairs.items())
    if not whole:
        return None
    shifts = [
        ((part * own_whole - own_part * whole) / (whole * (whole - own_whole)), times)
        for (own_part, own_whole), times in pairs.items()
        if own_whole < whole
    ]
    squares = fsum(shift**2 * times for shift, times in shifts)
    fourths = fsum(shift**4 * times for shift, times in shifts)
    bearing = 1 + 3 * squares**2 / fourths if fourths else count  # Satterthwaite; 3 is the normal curve's kurtosis
    return Sample(pairs, count, whole, part / whole, squares * (count - 1) / count, bearing)


def share_interval(share: Sample) -> Interval:
    """Wilson's interval, for as many independent trials as the calls are worth: from one a call to one a slot."""
    if share.calls in (1, share.whole) or share.rate in (0, 1):
        return _wilson(share.rate, share.calls)
    # Only slots with the rarer outcome show how far slots go together. Where they are few, lean towards the worst.
    showing = share.whole * min(share.rate, 1 - share.rate)
    together = max(1.0, share.whole / _worth(share.rate, share.variance, share.calls)) if share.variance else 1.0
    wholly = sum(count * count * times for (_, count), times in share.pairs.items()) / share.whole
    return _wilson(share.rate, share.whole * (showing + 1) / (showing * together + wholly))


def wer_interval(wer: Sample) -> Interval:
    """Wilson's interval again, on a scale that leaves room above the rate, since WER may pass 100%."""
    scale = max(1.0, 2 * wer.rate)
    if wer.variance:
        trials = min(_worth(wer.rate / scale, wer.variance / scale**2, min(wer.calls, wer.bearing)), wer.whole * scale)
    else:
        trials = wer.whole if wer.rate == 0 and wer.calls > 1 else wer.calls
    low, high = _wilson(wer.rate / scale, trials)
    return low * scale, high * scale


def difference_margin(differences: Sample) -> float:
    """Half the width of the interval of a paired difference.

    One more typical differing call is added to the variance, which otherwise collapses when few calls differ.
    """
    sizes = _sizes(differences)
    if not sizes:
        return _wilson(0, differences.whole)[1]
    typical = _squares(sizes) / sizes.total() / differences.whole**2
    return _student(differences.calls) * sqrt(differences.variance + typical)


def tail_p(differences: Sample) -> float:
    """The chance of a difference this far to this side, were each call as likely to favour either system."""
    sizes = _sizes(differences)
    if not sizes:
        return 1.0
    observed = abs(sum(part * times for (part, _), times in differences.pairs.items()))
    total = sum(size * times for size, times in sizes.items())
    count = sizes.total()
    if count * count * total > EXACT_TEST_BITS:
        spread = sqrt(_squares(sizes))
        return erfc((observed - gcd(*sizes)) / spread / sqrt(2)) / 2
    # One long integer holds a polynomial: its digit k, in base 2**width, counts the subsets of calls that sum to k.
    width = count + 1
    subsets = 1
    for size in sizes.elements():
        subsets += subsets << size * width
    as_extreme = (subsets >> (total + observed) // 2 * width) % ((1 << width) - 1)  # the sum of the top digits
    return as_extreme / (1 << count)


def holm(p_values: Sequence[float]) -> list[float]:
    """Correct p-values for their number, by Holm's step-down method."""
    corrected = [1.0] * len(p_values)
    highest = 0.0
    for rank, position in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, p_values[position] * (len(p_values) - rank))
        corrected[position] = min(highest, 1.0)
    return corrected


def calls_to_detect(differences: Sample) -> int | None:
    """About how many calls would show a difference of the size seen, four times in five."""
    if not differences.rate:
        return None
    spread = sqrt(_squares(_sizes(differences))) / differences.whole
    return round_up(differences.calls * ((Z_95 + Z_POWER_80) * spread / differences.rate) ** 2)


def round_up(count: float) -> int:
    """To two figures: these are estimates."""
    step: int = 10 ** max(0, int(log10(count)) - 1)
    return ceil(count / step) * step


def _sizes(differences: Sample) -> Counter[int]:
    """How many calls differ by each amount, whichever way."""
    sizes: Counter[int] = Counter()
    for (part, _), times in differences.pairs.items():
        if part:
            sizes[abs(part)] += times
    return sizes


def _squares(sizes: Counter[int]) -> int:
    return sum(size * size * times for size, times in sizes.items())


def _worth(rate: float, variance: float, calls: float) -> float:
    """The independent trials that would give this variance, fewer where few calls leave it unsure (Korn, Graubard)."""
    return rate * (1 - rate) / variance * (Z_95 / _student(calls)) ** 2


def _wilson(rate: float, trials: float) -> Interval:
    pull = Z_95**2 / trials
    centre = (rate + pull / 2) / (1 + pull)
    margin = sqrt(pull * rate * (1 - rate) + pull * pull / 4) / (1 + pull)
    return (0.0 if rate == 0 else centre - margin), (1.0 if rate == 1 else centre + margin)


def _student(calls: float) -> float:
    """Student's t at 97.5% for so many calls: tabled for the fewest, then the series in 1 / degrees of freedom."""
    freedom = max(calls - 1, 1)
    if freedom <= 3:
        return (12.706, 4.303, 3.182)[int(freedom) - 1]
    return Z_95 + 2.372272 / freedom + 2.822499 / freedom**2 + 2.555850 / freedom**3 + 1.589534 / freedom**4

"""What callers do to a dictated string: say it twice, start it again, or correct a part of it."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from rapidfuzz.distance import Levenshtein

from misheard.values.base import Fits
from misheard.values.dictation import BOUNDARIES, BREAK, SPACE, SPOKEN, Run, ungrouped, usual_reading


def halfway(run: Run) -> int | None:
    """The piece before which the run falls into two equally long parts."""
    sizes = [len(ungrouped(piece.readings[0])) for piece in run]
    left = sum(sizes)
    for n, size in enumerate(sizes):
        if left <= 0:
            return n if left == 0 else None
        left -= 2 * size
    return None


def whole_values(run: Run, is_whole: Fits) -> list[Run]:
    """A run that is several whole values: "4471, 4471" for a known length of four. `is_whole` tests a reading."""
    half = halfway(run)
    found: list[Run] = []
    start = 0
    for end in range(1, len(run) + 1):
        is_boundary = end in (len(run), half) or run[end].boundary != SPOKEN
        if is_boundary and is_whole(usual_reading(run[start:end])):
            found.append(run[start:end])
            start = end
    # With no boundary between them, only a value said again can be told from a longer one.
    are_apart = all(part[0].boundary != SPOKEN for part in found[1:])
    are_same = len({ungrouped(usual_reading(part)) for part in found}) == 1
    return found if start == len(run) and (are_apart or are_same) else []


def without_repeat(run: Run, is_whole: Fits) -> Run | None:
    """A whole value, once a part that was said twice is left out: "64, 646-555-0173"."""
    texts = [ungrouped(piece.readings[0]) for piece in run]
    for cut in range(1, len(run)):
        after = "".join(texts[cut:])
        for start in range(cut):
            twice = "".join(texts[start:cut])
            if len(twice) > 1 and after.startswith(twice) and is_whole(usual_reading(run[:start] + run[cut:])):
                return run[:start] + run[cut:]
    return None


def corrected(earlier: str, later: str, is_whole: Fits) -> str:
    """A correction replaces the part of a reading that it is most like: the whole, the last groups, or one group."""
    whole, new = ungrouped(earlier), ungrouped(later)
    if len(shape := _shape(later)) > 1 and shape == _shape(earlier):
        return later
    keeps_letters = whole[:1].isalpha() and new.isdigit()
    ranked = []
    for start, end in _replaceable(earlier, len(new)):
        reading, old = earlier[:start] + later + earlier[end:], ungrouped(earlier[start:end])
        is_plausible = not keeps_letters if len(old) == len(whole) else len(new) < len(whole) or keeps_letters
        unlikeness = Levenshtein.distance(old, new) + (len(old) != len(new)) / 2
        ranked.append((not is_whole(reading), not is_plausible, unlikeness, -end, start, reading))
    return min(ranked)[-1]


def _shape(reading: str) -> list[bool]:
    """Its stretches of letters and of digits. A correction of the same shape says the whole value again."""
    return [is_digit for is_digit, _ in groupby(ungrouped(reading), str.isdigit)]


def _replaceable(reading: str, size: int) -> Iterator[tuple[int, int]]:
    """The stretches of a reading that a correction of this size may stand for."""
    places = [n for n, character in enumerate(reading) if character not in BOUNDARIES]
    starts = [
        n
        for before, n in pairwise([-1, *places])
        if before < 0 or reading[n - 1] in SPACE + BREAK or reading[before].isalpha() != reading[n].isalpha()
    ]
    for start in {0, *starts, *places[-size:][:1]}:
        yield start, len(reading)
    for start, following in pairwise(starts):
        group = reading[start:following].rstrip(BOUNDARIES)
        if len(ungrouped(group)) == size:
            yield start, start + len(group)

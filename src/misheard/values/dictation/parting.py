"""Where one run of dictation is several sayings: a value given twice, begun again, or followed by another number.

The rules of dialogue then say how the parts bear on each other.
"""

from rapidfuzz.distance import OSA

from misheard.text.tokens import COMMA
from misheard.values.candidates import Fits, Passage
from misheard.values.dictation.pieces import (
    BREAK,
    COMMA_APART,
    SENTENCE_APART,
    SPACE_APART,
    SPOKEN,
    TURN_APART,
    Run,
    apartness,
    ungrouped,
    usual_reading,
)
from misheard.values.stance import counts_something, denial_before, is_denied_after

SHORTEST_RESPELLED = 4  # characters


def halfway(run: Run) -> int | None:
    """The piece before which the run falls into two equally long parts."""
    sizes = [len(ungrouped(piece.readings[0])) for piece in run]
    left = sum(sizes)
    for n, size in enumerate(sizes):
        if left <= 0:
            return n if left == 0 else None
        left -= 2 * size
    return None


def after_a_denial(run: Run, passage: Passage) -> list[Run]:
    """The two values of "not 4417, 4471"."""
    tokens, locale = passage.tokens, passage.locale
    if denial_before(tokens, run[0].start, locale) is None and not is_denied_after(tokens, run[-1].end, locale):
        return []
    commas = [n for n in range(1, len(run)) if passage.tokens[run[n].start - 1].roles & COMMA]
    return [run[: commas[0]], run[commas[0] :]] if len(commas) == 1 else []


def before_a_respelling(run: Run) -> list[Run]:
    """A value, and the same again with code words, perhaps with a change: "R52DT, R as in Romeo, 5, 2, D, P"."""
    texts = [ungrouped(piece.readings[0]) for piece in run]
    for cut in [n for n, piece in enumerate(run) if n and piece.boundary == BREAK]:
        head, tail = "".join(texts[:cut]), "".join(texts[cut:])
        is_again = len(head) >= SHORTEST_RESPELLED and OSA.distance(head, tail) <= len(head) // 3
        if is_again and any(piece.coded for piece in run[cut:]) and not any(piece.coded for piece in run[:cut]):
            return [run[:cut], run[cut:]]
    return []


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


def in_two(run: Run, passage: Passage, is_whole: Fits | None) -> list[Run]:
    """A value, and what only stands beside it: a false start, a part said again, or the 3 of "555-0132. 3 pm"."""
    tokens, texts = passage.tokens, [ungrouped(piece.readings[0]) for piece in run]
    gaps = [0, *(apartness(tokens, piece.start) for piece in run[1:])]
    for cut in range(1, len(run)):
        head, tail, gap = "".join(texts[:cut]), "".join(texts[cut:]), gaps[cut]
        is_a_count = cut == len(run) - 1 and gap >= COMMA_APART and counts_something(tokens, run[-1].end)
        is_again = len(head) > 1 and head.strip("0") and tail.startswith(head)
        is_an_aside = gap >= SENTENCE_APART and (head in tail or tail in head)
        if is_whole:
            is_beside = is_an_aside or gap == TURN_APART
            ends_a_value = (is_beside or is_a_count) and is_whole(usual_reading(run[:cut]))
            is_a_cut = ends_a_value or ((is_beside or is_again) and is_whole(usual_reading(run[cut:])))
        else:
            is_firmest = gap > max(gaps[:cut] + gaps[cut + 1 :])
            has_letters = not head.isdigit() and not tail.isdigit()
            is_a_restart = is_again and has_letters and (is_firmest or len(texts[0]) > 1)
            is_beside = is_a_count or (is_an_aside and (has_letters or head == tail))
            is_a_cut = (is_a_restart and gap >= SPACE_APART) or (is_firmest and is_beside)
        if is_a_cut and head and tail:
            return [run[:cut], run[cut:]]
    return []


def without_stutter(run: Run, is_whole: Fits) -> Run | None:
    """A whole value, once a part that was said twice is left out: "646-555, 555-0173"."""
    texts = [ungrouped(piece.readings[0]) for piece in run]
    for cut in sorted(range(1, len(run)), key=lambda cut: run[cut].boundary != BREAK):  # people start again at a pause
        after = "".join(texts[cut:])
        for start in range(cut):
            twice, shorter = "".join(texts[start:cut]), run[:start] + run[cut:]
            if len(twice) > 1 and twice.strip("0") and after.startswith(twice) and is_whole(usual_reading(shorter)):
                return shorter
    return None

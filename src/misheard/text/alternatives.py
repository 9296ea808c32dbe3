"""A recognizer's other guesses at a turn, from its other guesses at each stretch of it."""

from collections.abc import Sequence
from heapq import nsmallest
from typing import TypeVar

MOST_ALTERNATIVES = 10
LONGEST_TURN = 2000  # characters; of more, alternatives are only so many copies

Stretch = TypeVar("Stretch")


def each_in_its_place(stretches: Sequence[tuple[Stretch, Sequence[Stretch]]]) -> list[list[Stretch]]:
    """From each stretch's best guess and its others, the whole with one of them changed, the likeliest first."""
    best = [guess for guess, _ in stretches]
    places = ((rank, n) for n, (_, others) in enumerate(stretches) for rank in range(len(others)))
    return [[*best[:n], stretches[n][1][rank], *best[n + 1 :]] for rank, n in nsmallest(MOST_ALTERNATIVES, places)]


def alternatives_to(stretches: Sequence[tuple[str, Sequence[str]]]) -> list[str] | None:
    """Those that differ from the transcript. None if there are none."""
    if not any(others for _, others in stretches) or sum(len(text) for text, _ in stretches) > LONGEST_TURN:
        return None
    wholes = [[text for text, _ in stretches], *each_in_its_place(stretches)]
    texts = list(dict.fromkeys(" ".join(" ".join(whole).split()) for whole in wholes))
    return [text for text in texts[1:] if text] or None

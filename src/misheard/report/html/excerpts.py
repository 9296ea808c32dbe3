"""Short stretches of a recording's aligned words, so that an hour-long call costs the page no more than a turn."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate

from msgspec import Struct

from misheard.scoring import align_words

CONTEXT = 8  # words to each side of a value
LONGEST = 60  # words
KINDS = {"hit": "", "substitution": "s", "deletion": "d", "insertion": "i"}

Span = tuple[int, int]


class Cell(Struct, array_like=True, omit_defaults=True, gc=False):
    """A word said, over the word written for it. `said` is None where there is no reference."""

    said: str | None
    written: str
    kind: str = ""  # one of KINDS' values
    marked: bool = False  # part of the value


GAP = Cell("…", "…")


class Aligned:
    """One recording, aligned once for all its failures."""

    def __init__(self, reference: str | None, hypothesis: str, normalizer: str, locale: str) -> None:
        if reference is None:
            words = list(re.finditer(r"\S+", hypothesis))
            self._cells = [Cell(None, word[0]) for word in words]
            self._said, self._written = _Side([]), _Side(word.span() for word in words)
        else:
            columns = align_words(reference, hypothesis, normalizer, locale)
            self._cells = [Cell(column.said or "", column.written or "", KINDS[column.kind]) for column in columns]
            self._said = _Side(column.said_span for column in columns)
            self._written = _Side(column.written_span for column in columns)

    def around(self, said: Span | None, written: Span | None) -> list[Cell]:
        """The value at these places in the two texts, marked, with the words near it."""
        marked = {*self._said.within(said), *self._written.within(written)}
        if not marked:
            return self._excerpt(0, LONGEST, marked)
        start = max(0, min(marked) - CONTEXT)
        return self._excerpt(start, min(max(marked) + CONTEXT + 1, start + LONGEST), marked)

    def first_errors(self) -> list[Cell]:
        start = max(0, next((place for place, cell in enumerate(self._cells) if cell.kind), 0) - CONTEXT)
        return self._excerpt(start, start + LONGEST, set())

    def _excerpt(self, start: int, stop: int, marked: set[int]) -> list[Cell]:
        cells = [
            Cell(cell.said, cell.written, cell.kind, True) if place in marked else cell
            for place, cell in enumerate(self._cells[start:stop], start)
        ]
        return [GAP] * (start > 0) + cells + [GAP] * (stop < len(self._cells))


class _Side:
    """Where each column stands in one of the two texts."""

    def __init__(self, spans: Iterable[Span | None]) -> None:
        self._spans = list(spans)
        self._ends = list(accumulate((span[1] if span else 0 for span in self._spans), max))

    def within(self, wanted: Span | None) -> list[int]:
        if wanted is None:
            return []
        places = []
        for place in range(bisect_left(self._ends, wanted[0] + 1), len(self._spans)):
            if span := self._spans[place]:
                if span[0] >= wanted[1]:
                    break
                places.append(place)
        return places

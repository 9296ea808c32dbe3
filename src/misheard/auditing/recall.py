"""How far back a value is sought, so that a call ten times as long takes ten times as long to audit."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property

from misheard.auditing.fields import Argument
from misheard.language.tables import fold

REACH = 40  # turns of the caller's, or tool calls, that are always looked at
LONG_LIST = 120  # values, beyond which one is sought among them as among old turns
MOST_RECALLED = 3  # older ones for each word of a value
TELLING = 7  # last characters of a word, which a phone number has with or without its country's code
CHUNK = re.compile(r"[^\W_]+")


class Recall:
    """A row of texts, of which the latest are at hand and the older ones are found by their words."""

    def __init__(self, count: int, text_at: Callable[[int], str]) -> None:
        self._count, self._text_at = count, text_at

    def before(self, stop: int, argument: Argument) -> list[int]:
        """The positions of those that may hold an argument, the latest first."""
        start = max(stop - REACH, 0)
        older: set[int] = set()
        for word in _words(f"{argument} {argument.text}") if start else ():
            positions = self._positions.get(word, [])
            end = bisect_left(positions, start)
            older.update(positions[max(end - MOST_RECALLED, 0) : end])
        return [*reversed(range(start, stop)), *sorted(older, reverse=True)]

    @cached_property
    def _positions(self) -> dict[str, list[int]]:
        positions = defaultdict(list)
        for n in range(self._count):
            for word in _words(self._text_at(n)):
                positions[word].append(n)
        return positions


def _words(text: str) -> set[str]:
    """A price counts as one word too."""
    return {word[-TELLING:].lstrip("0") for word in CHUNK.findall(fold(f"{text} {text.replace('.', '')}"))}

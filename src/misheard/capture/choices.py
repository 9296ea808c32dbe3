"""A list of known values, indexed so that those like a misheard one are found without looking at all of them.

A slip or two leaves the start of a value whole, or its end. So the list is sorted from both ends, and a search reads
the stretch around its place in each order. A short list is read whole.
"""

import gc
from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator, Sequence
from sys import maxunicode
from threading import Lock
from typing import Any

from rapidfuzz.distance import Indel, Levenshtein
from rapidfuzz.process import extract

from misheard.capture.mishearing import Mishearing
from misheard.errors import InputError

BESIDE = 3  # choices that start or end as a value does
MOST_ALIKE = 50  # choices of one sound


class Choices:
    """Each choice as the user wrote it, by its key."""

    def __init__(self, choices: Iterable[Any], mishearing: Mishearing) -> None:
        self._mishearing = mishearing
        self.written: dict[str, str] = {}
        for choice in choices:
            if choice is not None and (text := str(choice)).strip():
                self.written.setdefault(mishearing.key(self.parse(text)), text)
        keys = list(self.written)
        sounds = list(map(mishearing.sound, keys))
        self._forwards, self._backwards = _Order(sounds, keys), _Order([sound[::-1] for sound in sounds], keys)
        self.shortest = min(map(len, keys), default=0)
        self.longest = max(map(len, keys), default=0)

    def __len__(self) -> int:
        return len(self.written)

    def parse(self, choice: str) -> Hashable:
        kind, locale = self._mishearing.kind, self._mishearing.locale
        if kind.family == "string" and choice.isdecimal() and choice.isascii():
            return choice
        value: Hashable = kind.parse_stored(choice.strip(), locale)
        if value is None:
            raise InputError(f"The choice {choice!r} is not of type {kind.name}. Write it like {kind.example}.")
        return value

    def like(self, key: str, effort: int, most: int) -> Iterator[str]:
        """The keys most like one, from a look at about `effort` choices."""
        sound = self._mishearing.sound(key)
        if len(self) <= most * 3:
            yield from self.written
        elif len(self) <= effort:
            yield from self._forwards.like(sound, len(self), 2 * most)
        else:
            yield from self._forwards.like(sound, effort // 4, most)
            yield from self._backwards.like(sound[::-1], effort // 4, most)

    def beside(self, key: str) -> Iterator[str]:
        """Those that sound just like it, and a few of which it may be only the start or the end."""
        sound = self._mishearing.sound(key)
        yield from self._forwards.beside(sound)
        yield from self._backwards.beside(sound[::-1])

    def sharing(self, key: str, start: str, end: str, effort: int, most: int) -> list[str]:
        """Of the keys that start or end as it does by their sound, those that have the most of its characters."""
        sound = self._mishearing.sound
        stretches = self._forwards.starting(sound(start), effort), self._backwards.starting(sound(end)[::-1], effort)
        scorer = Indel.normalized_similarity
        return [found for keys in stretches for found, _, _ in extract(key, keys, scorer=scorer, limit=most)]

    def roughly_like(self, key: str, effort: int, most: int) -> list[str]:
        """For a key that is only a piece of the value, or has it among other things."""
        if len(self) > effort:
            return self.sharing(key, key[:2], key[-2:], effort // 2, most // 2)
        return [found for found, _, _ in extract(key, self._forwards.keys, scorer=Indel.distance, limit=most)]

    def starting(self, key: str) -> Sequence[str]:
        """Some of the keys that start so, for a type that is searched by its characters."""
        return self._forwards.starting(key)

    def ending(self, key: str) -> Sequence[str]:
        return self._backwards.starting(key[::-1])


class _Order:
    def __init__(self, sounds: list[str], keys: list[str]) -> None:
        order = sorted(range(len(keys)), key=sounds.__getitem__)
        # The garbage collector would walk lists again and again, but lets go of tuples of texts.
        self._sounds = tuple(map(sounds.__getitem__, order))
        self.keys = tuple(map(keys.__getitem__, order))

    def like(self, sound: str, span: int, most: int) -> list[str]:
        at = bisect_left(self._sounds, sound)
        start, furthest = max(at - span, 0), max(2, len(sound) // 2)
        stretch = self._sounds[start : at + span]
        found = extract(sound, stretch, scorer=Levenshtein.distance, limit=most, score_cutoff=furthest)
        return [self.keys[start + place] for _, _, place in found]

    def beside(self, sound: str) -> Sequence[str]:
        at = bisect_left(self._sounds, sound)
        return self.keys[at : min(bisect_left(self._sounds, f"{sound}\0", at), at + MOST_ALIKE) + BESIDE]

    def starting(self, sound: str, most: int = BESIDE + 1) -> Sequence[str]:
        at = bisect_left(self._sounds, sound)
        return self.keys[at : min(bisect_left(self._sounds, sound + chr(maxunicode), at), at + most)]


# By type and by size, so that many short lists, each for one call, do not push out a long one.
_shelves: dict[tuple[Mishearing, int], deque[tuple[Sequence[Any], Choices]]] = defaultdict(deque)
_shelving = Lock()


def index_of(choices: Iterable[Any], mishearing: Mishearing) -> Choices:
    """A list's index, made once. A list that has changed since gets a new one."""
    listed = choices if isinstance(choices, tuple | list | range) else list(choices)
    size = len(str(len(listed)))
    with _shelving:
        shelf = _shelves[mishearing, size]
        for place, (known, index) in enumerate(shelf):
            if known is listed or known == listed:
                del shelf[place]
                shelf.appendleft((known, index))
                return index
    index = Choices(listed, mishearing)
    gc.collect(1)  # it walks a new tuple once: now, and not while a caller waits
    with _shelving:
        shelf.appendleft((listed.copy() if isinstance(listed, list) else listed, index))
        if len(shelf) > max(256 >> size, 2):
            shelf.pop()
    return index

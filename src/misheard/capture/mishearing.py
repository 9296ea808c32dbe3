"""What it costs to suppose that one value was heard for another.

Values are compared by their *keys*, which leave out what a caller cannot say, such as case. A *cost* is a negative log
probability: 0 for the same value, and each 2.3 more makes a mishearing ten times rarer.
"""

import re
from collections.abc import Container, Hashable
from functools import lru_cache
from itertools import zip_longest
from typing import Any

from rapidfuzz.distance import OSA, LCSseq, Levenshtein

from misheard.language import Locale
from misheard.values.confusions import consonants, pronounced, rhyme_classes, rhyming_pairs, teens_and_tys
from misheard.values.spelling.words import letters_of
from misheard.values.types.base import SlotType
from misheard.values.types.date import Date
from misheard.values.types.date_grammar import Day
from misheard.values.types.phone import national
from misheard.values.types.time import When

RHYME = 1.8  # B for D, fifteen for fifty; a little more where many letters rhyme
SLIP = 3.5  # any other character wrong, lost or added
OTHER_PART = 4.1  # another month, another hour
UNSAID = 1.0  # the year, the unit or the first name was left out
OTHER_LETTER, OTHER_SOUND = 1.3, 1.2  # in a word that is said whole, for each that differs
EDITS = 7, 10, 10  # tenths of that for one lost, added and changed: a line mostly loses sounds
SCRAP, LOST, STRAY = 6.0, 0.5, 1.5  # of hearing only a scrap; of each character that it lacks, or adds
FAR = 14.0  # beyond this, two values have nothing to do with each other
UNKNOWN = "?"

_PARTS = re.compile(r"\d+|[^\d\s.]+")


def rhyme_costs(locale: Locale) -> dict[tuple[str, str], float]:
    """Of hearing one character for another whose name rhymes with it."""
    return {pair: RHYME + size / 12 for pair, size in rhyming_pairs(locale).items()}


class Mishearing:
    """For dictated strings, in which a mishearing changes a character."""

    def __init__(self, kind: SlotType[Any], locale: Locale) -> None:
        self.kind = kind
        self.locale = locale
        self._rhymes = rhyme_costs(locale)
        self._classes = rhyme_classes(locale)

    def key(self, value: Hashable) -> str:
        return national(str(value), self.locale.region) if self.kind.name == "phone" else str(value).lower()

    def sound(self, key: str) -> str:
        """What an index is searched by."""
        return key

    def cost(self, heard: str, meant: str, unsure: Container[int] = ()) -> float:
        """`unsure` are the places in `heard` that the recognizer doubted."""
        cost = self.spelled_cost(heard, meant, unsure)
        return cost if cost <= SCRAP else min(cost, self._cost_of_scrap(heard, meant))

    def _cost_of_scrap(self, heard: str, meant: str) -> float:
        """Slips come together: a line that loses one stretch of a value, or adds noise, is likely to do more."""
        blurred = heard.translate(self._classes), meant.translate(self._classes)
        kept = (LCSseq.similarity(heard, meant) + LCSseq.similarity(*blurred)) / 2
        is_an_end = meant[:2] == heard[:2] or meant[-2:] == heard[-2:]
        return SCRAP + LOST * (len(meant) - kept) + STRAY * (len(heard) - kept) + UNSAID * (not is_an_end)

    def spelled_cost(self, heard: str, meant: str, unsure: Container[int] = ()) -> float:
        distance = OSA.distance(heard, meant)
        if distance * SLIP > FAR + SLIP or not distance:
            return distance * (SLIP + RHYME) / 2
        if distance == 2 and meant in teens_and_tys(heard):
            return RHYME
        cost = 0.0
        edits = Levenshtein.editops(heard, meant)
        for edit in edits:
            at, other = edit.src_pos, edit.dest_pos
            if edit.tag == "replace":
                price = UNSAID if heard[at] == UNKNOWN else self._rhymes.get((heard[at], meant[other]), SLIP)
            else:
                longer, extra = (heard, at) if edit.tag == "delete" else (meant, other)
                price = RHYME if longer[extra] * 2 in longer[max(extra - 1, 0) : extra + 2] else SLIP
            cost += price / 2 if at in unsure else price
        return cost - SLIP * (len(edits) - distance)  # two that changed places are one slip

    def share_given(self, heard: str, meant: str) -> float:
        """How much of a value the caller has said, give or take its sounds."""
        return LCSseq.similarity(heard.translate(self._classes), meant.translate(self._classes)) / max(len(meant), 1)

    def reach(self, key: str) -> float:
        """The greatest cost at which a value is still worth offering."""
        return min(len(key) * 1.2, 2 * SLIP + 0.5)


class WordMishearing(Mishearing):
    """For names and terms, which are misheard by their sound unless they are spelled."""

    def key(self, value: Hashable) -> str:
        if self.kind.name == "email":
            return str(value)
        return letters_of(str(self.kind.key(value) if self.kind.name == "address" else value))

    def sound(self, key: str) -> str:
        return (not any(map(str.isdigit, key)) and consonants(key)) or key

    def cost(self, heard: str, meant: str, unsure: Container[int] = ()) -> float:
        if heard == meant:
            return 0.0
        (digits, said, blurred), (other_digits, other_said, other_blurred) = _sounds(heard), _sounds(meant)
        tenths = Levenshtein.distance
        sounds = (tenths(said, other_said, weights=EDITS) + tenths(blurred, other_blurred, weights=EDITS)) / 10
        letters = tenths(heard, meant, weights=EDITS) / 10
        cost = OTHER_LETTER * (letters if sounds else min(letters, 3)) + OTHER_SOUND * sounds
        return cost if digits == other_digits else cost + self.spelled_cost(digits, other_digits) - OTHER_LETTER

    def share_given(self, heard: str, meant: str) -> float:
        return len(heard) / max(len(meant), 1)

    def reach(self, key: str) -> float:
        return min(1.0 + len(key) * 0.7, 10.5)


class PartMishearing(Mishearing):
    """For dates, times and quantities, in which a mishearing changes a whole part: a month, a sum, a unit."""

    def key(self, value: Hashable) -> str:
        parts: list[object]
        if isinstance(value, Day) and any(value[:3]):
            century, year = divmod(value.year, 100) if value.year is not None else (None, None)
            parts = [century or None, year, value.month, value.day]
        elif isinstance(value, When) and not value.until:
            hour, minute, is_fixed = value.start[:3]
            parts = [hour % 12 or 12, minute, "ap"[hour > 11] if is_fixed else None, *filter(None, [value.zone])]
        else:
            whole, point, rest = str(value).lower().partition(".")
            figure, *unit = _PARTS.findall(whole) or [""]
            return " ".join([figure, *unit, *_PARTS.findall(rest)] if point else [figure, "0", *unit])
        return " ".join([UNKNOWN * 2 if part is None else f"{part:02}" for part in parts])

    def cost(self, heard: str, meant: str, unsure: Container[int] = ()) -> float:
        cost = 0.0
        if isinstance(self.kind, Date) and heard != meant == f"{heard[:6]}{heard[9:]} {heard[6:8]}":
            return SLIP  # the day for the month
        for n, (part, other) in enumerate(zip_longest(heard.split(), meant.split(), fillvalue=UNKNOWN * 2)):
            if part[0] == UNKNOWN or (other[0] == UNKNOWN and part.isalpha()):  # a list may leave out its unit
                cost += UNSAID * (part != other)
            elif part != other:
                cost += _cost_of_part(part, other, n == 3 and isinstance(self.kind, Date))
        return cost

    def share_given(self, heard: str, meant: str) -> float:
        parts = heard.split()[isinstance(self.kind, Date) :]  # a century tells nothing
        return 1 - parts.count(UNKNOWN * 2) / max(len(parts), 1)

    def reach(self, key: str) -> float:
        return OTHER_PART - 0.1


@lru_cache(maxsize=1 << 14)
def _cost_of_part(heard: str, meant: str, is_a_day: bool) -> float:
    """Twentieth runs into twenty-eighth, "twenty" is lost before "fourth", and a.m. is one vowel from p.m."""
    if meant in teens_and_tys(heard) or {heard, meant} in ({"20", "28"}, {"a0", "p0"}):
        return RHYME
    if is_a_day and heard[0] == meant[0] != "1" and {heard[1], meant[1]} < {*"156"}:  # first, fifth and sixth
        return SLIP
    if len(heard) == len(meant) == 2 and ((heard[0] == "0" and heard[1] == meant[1]) or heard == f"{meant[0]}0"):
        return SLIP if is_a_day and heard[0] == "0" else OTHER_PART
    return OTHER_PART + (1 if any(map(str.__eq__, heard, meant)) else 2)


@lru_cache(maxsize=1 << 14)
def _sounds(key: str) -> tuple[str, str, str]:
    said = pronounced(key)
    return "".join(filter(str.isdigit, key)), said or key, consonants(key) if said else ""


@lru_cache(maxsize=256)
def mishearing_of(kind: SlotType[Any], locale: Locale) -> Mishearing:
    return {"words": WordMishearing, "quantity": PartMishearing}.get(kind.family, Mishearing)(kind, locale)

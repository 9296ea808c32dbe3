"""How a correction changes a dictated string: the whole, a group, a letter, or the characters at a position."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from rapidfuzz.distance import Levenshtein

from misheard.language import Locale
from misheard.text.tokens import CALENDAR, COMMON, END, NUMBER, ORDINAL, PUNCTUATION, Tokens, any_with, phrase_at
from misheard.values.candidates import Fits
from misheard.values.dictation.pieces import BOUNDARIES, BREAK, SPACE, ungrouped

LONGEST_LEAD = 6  # tokens from "the last digit" to what it is
LONGEST_DAY = 2  # tokens from a month to the ordinal that ends its day


def corrected(earlier: str, later: str, is_whole: Fits, locale: Locale) -> str:
    """A correction replaces the part of a reading that it is most like: the whole, the last groups, or one group."""
    whole, new = ungrouped(earlier), ungrouped(later)
    for rhymes in locale.letters.rhymes if len(new) == 1 and new.isalpha() else ():
        alike = [letter for letter in filter(str.isalpha, whole) if letter in rhymes and letter != new]
        if new in rhymes and len(alike) == 1:
            return earlier.replace(alike[0], new)  # "no, B for bravo"
    if len(shape := _shape(later)) > 1 and shape == _shape(earlier):
        return later
    keeps_letters = whole[:1].isalpha() and new.isdigit()
    ranked = []
    for start, end in _replaceable(earlier, len(new)):
        reading, old = earlier[:start] + later + earlier[end:], ungrouped(earlier[start:end])
        is_plausible = not keeps_letters if len(old) == len(whole) else len(new) < len(whole)
        unlikeness = Levenshtein.distance(old, new) + (len(old) != len(new)) / 2
        ranked.append((not is_whole(reading), not is_plausible, unlikeness, -end, start, reading))
    return min(ranked)[-1]


def position_at(tokens: Tokens, at: int, locale: Locale) -> tuple[int, int, str] | None:
    """Of "the last digit is a two": where the two stands, the position that it takes, and what is counted."""
    letters = locale.letters
    found = phrase_at(tokens, at, letters.positions)
    if found is None and tokens[at].roles & ORDINAL and tokens[at + 1].key in letters.position_nouns:
        found = at + 1, tokens[at].value
    if found is None:
        return None
    if tokens[at].roles & ORDINAL and any_with(tokens, range(max(at - LONGEST_DAY, 0), at), CALENDAR):
        return None  # "March twenty-first, 1987"
    at, position = found
    following = tokens[at + 1]
    is_counted = tokens[at - 1].key in locale.wording.ends and tokens[at].roles & NUMBER and tokens[at].value < 10
    at += bool(is_counted and (following.roles & COMMON or following.key in letters.position_nouns))
    counted = letters.position_nouns.get(tokens[at].key)
    at += counted is not None
    for _ in range(LONGEST_LEAD):
        token = tokens[at]
        is_the_letter = len(token.key) == 1 and (token.text.isupper() or tokens[at + 1].roles & (PUNCTUATION | END))
        if token.roles & PUNCTUATION or (token.roles & COMMON and not (is_the_letter and token.key.isalpha())):
            if token.key in locale.wording.announcers or token.key in locale.wording.denials:
                return None
            at += 1
    return at, position, counted or ""


def placed(reading: str, new: str, position: int, counted: str) -> str | None:
    """The reading with new characters from a position on or, where that counts from the end, up to it."""
    is_counted = {"digit": str.isdigit, "letter": str.isalpha}.get(counted, str.isalnum)
    places = [n for n, character in enumerate(reading) if is_counted(character)]
    start = position - 1 if position > 0 else len(places) + position + 1 - len(new)
    if start < 0 or start + len(new) > len(places):
        return None
    changes = dict(zip(places[start:], new, strict=False))
    return "".join([changes.get(n, character) for n, character in enumerate(reading)])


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
    for start in {0, *starts, *places[-size - 1 :][:2]}:  # the old ending may have a character too many
        yield start, len(reading)
    for start, following in pairwise(starts):
        group = reading[start:following].rstrip(BOUNDARIES)
        if len(ungrouped(group)) == size:
            yield start, start + len(group)

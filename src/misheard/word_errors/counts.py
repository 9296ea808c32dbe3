"""Count a recording's word errors, and tell the harmful ones from the rest."""

import threading
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import filterfalse
from typing import Protocol

import regex
from msgspec import Struct
from rapidfuzz.distance import Levenshtein

from misheard.language import Locale
from misheard.text.chunks import UNSPACED
from misheard.word_errors.alignment import LONG, MOST_CELLS, Region, count_edits, distance, regions
from misheard.word_errors.figures import as_the_reference_has_it
from misheard.word_errors.normalizers import Normalizer
from misheard.word_errors.regrouping import may_regroup, regroup

LONGEST_CONFUSION = 3  # words on either side
CHARACTER_ANCHOR = 10  # agreeing words in a row, at which a long text is cut for CER
MOST_REMEMBERED = 100_000
PAIRS_AT_ONCE = 200


class Counts(Protocol):
    """What errors are added to."""

    substitutions: int
    deletions: int
    insertions: int
    value_errors: int
    flips: int


class Edits(Struct, gc=False):
    """The errors of a region."""

    substitutions: int
    deletions: int
    insertions: int
    value_errors: int = 0
    flips: int = 0
    regrouped: str | None = None  # the coded hypothesis, if its spacing or its form changed


class WordCounter:
    """Counts under one normalizer. The same slips recur, so each distinct region is settled once."""

    def __init__(self, normalizer: Normalizer) -> None:
        self.normalizer = normalizer
        self._settled: dict[tuple[str, str], Edits] = {}

    def make_room(self) -> None:
        """Call between batches: it may end the life of their codes."""
        if self.normalizer.make_room() or len(self._settled) > MOST_REMEMBERED:
            self._settled.clear()

    def count(self, result: Counts, said: str, written: str, hypothesis: str) -> str:
        """Add the errors between two coded texts to a result, and give `written` as it was regrouped.

        `hypothesis` is the text that `written` codes.
        """
        if not said and self.normalizer.is_leaderboards:
            return ""
        settled = self._settled
        regrouped, done = "", 0
        for start, end, first, last in self.regions(said, written):
            region = said[start:end], written[first:last]
            edits = settled.get(region) or self.settle(region, hypothesis)
            result.substitutions += edits.substitutions
            result.deletions += edits.deletions
            result.insertions += edits.insertions
            result.value_errors += edits.value_errors
            result.flips += edits.flips
            if edits.regrouped:
                regrouped += written[done:first] + edits.regrouped
                done = last
        return regrouped + written[done:]

    def regions(self, said: str, written: str) -> list[Region]:
        """Where two coded texts differ. Beside a month, with the whole date: "the 6th of October"."""
        found, months = regions(said, written, self.normalizer.pieces), self.normalizer.months
        for n, (start, end, first, last) in enumerate(found) if months and self.normalizer.regroups else ():
            before, after = said[start - 1 : start], said[end : end + 2]
            is_beside = not months.isdisjoint(before + after)
            if is_beside and written.endswith(before, 0, first) and written.startswith(after, last):
                found[n] = start - len(before), end + len(after), first - len(before), last + len(after)
        return found

    def total(self, references: list[str], hypotheses: list[str]) -> tuple[int, int]:
        """Errors and reference words, over pairs of texts."""
        normalizer = self.normalizer
        errors = words = 0
        if normalizer.only_splits and not normalizer.is_leaderboards:
            pairs = zip(normalizer.prepare(references), normalizer.prepare(hypotheses), strict=True)
            for reference, hypothesis in pairs:
                errors += distance(said_words := reference.split(), hypothesis.split())
                words += len(said_words)
            return errors, words
        result = Edits(0, 0, 0)
        for start in range(0, len(references), PAIRS_AT_ONCE):
            self.make_room()
            texts = hypotheses[start : start + PAIRS_AT_ONCE]
            coded = normalizer.code(references[start : start + PAIRS_AT_ONCE]), normalizer.code(texts)
            for said, written, hypothesis in zip(*coded, texts, strict=True):
                words += len(said)
                if normalizer.regroups or normalizer.is_leaderboards:
                    self.count(result, said, written, hypothesis)
                else:
                    errors += distance(said, written)
        return errors + result.substitutions + result.deletions + result.insertions, words

    def settle(self, region: tuple[str, str], hypothesis: str) -> Edits:
        said, written = region
        normalizer = self.normalizer
        regrouped, telling = None, normalizer.telling
        is_lasting = True
        if (
            normalizer.regroups
            and said
            and written
            and (len(said) + len(written) > 2 or said in telling or written in telling)
        ):
            reference, before = said.translate(normalizer.vocabulary), written.translate(normalizer.vocabulary)
            after = None
            if not telling.isdisjoint(said + written) and not (reference + before).replace(" ", "").isalpha():
                after = as_the_reference_has_it(reference.split(), before.split(), normalizer.locale)
                after, before = (None, before) if after == before.split() else (after, " ".join(["", *after]))
            if may_regroup(reference, before):
                recut, is_lasting = _regrouped(reference.split(), before.split(), hypothesis)
                after = recut or after
            if after:
                written = regrouped = "".join(map(normalizer.codes.__getitem__, after))
        elif normalizer.is_leaderboards and 1 < len(said) * len(written) <= MOST_CELLS:
            from misheard.word_errors.leaderboard import with_compounds

            after = with_compounds(normalizer.decode(said), normalizer.decode(written))
            written = regrouped = "".join(map(normalizer.codes.__getitem__, after))
        edits = Edits(*count_edits(said, written), 0, 0, regrouped)
        if not normalizer.kinds.keys().isdisjoint(said + written):
            self._weigh(edits, said, written)
        if is_lasting:
            self._settled[region] = edits
        return edits

    def _weigh(self, edits: Edits, said: str, written: str) -> None:
        """The errors that are left when all but the words of values are struck out, and all but the answers."""
        kinds = self.normalizer.kinds
        errors = edits.substitutions + edits.deletions + edits.insertions
        lost, added = "".join(filter(kinds.__contains__, said)), "".join(filter(kinds.__contains__, written))
        answers = "".join(map(kinds.__getitem__, lost)), "".join(map(kinds.__getitem__, added))
        if answers != ("", ""):
            lost, added = ("".join(filterfalse(kinds.__getitem__, side)) for side in (lost, added))
        edits.value_errors = min(Levenshtein.distance(lost, added), errors)
        edits.flips = min(Levenshtein.distance(*answers), errors - edits.value_errors)

    def count_characters(self, said: str, written: str) -> tuple[int, int]:
        """Character errors, and reference characters. The space between two words is a character."""
        reference = self._characters(said)
        if said == written:
            return 0, len(reference)
        if len(said) <= LONG:
            return _character_errors(reference, self._characters(written)), len(reference)
        # Each stretch keeps a word that agrees on either side, and so the spaces next to it.
        stretches = (
            (said[max(start - 1, 0) : end + 1], written[max(first - 1, 0) : last + 1])
            for start, end, first, last in regions(said, written, anchor=CHARACTER_ANCHOR)
        )
        return sum(_character_errors(*map(self._characters, stretch)) for stretch in stretches), len(reference)

    def _characters(self, coded: str) -> str:
        text = coded.translate(self.normalizer.vocabulary)[1:]
        return text if text.isascii() else _space_in_unspaced_script().sub("", text)

    def confusions(self, pairs: Iterable[tuple[str, str]]) -> Counter[tuple[str, str]]:
        """What was written for what, over pairs of coded texts."""
        coded = Counter(
            (said[start:end], written[first:last])
            for said, written in pairs
            if said != written
            for start, end, first, last in regions(said, written, anchor=1)
            if 0 < end - start <= LONGEST_CONFUSION and 0 < last - first <= LONGEST_CONFUSION
        )
        words = self.normalizer.vocabulary
        return Counter({(a.translate(words)[1:], b.translate(words)[1:]): count for (a, b), count in coded.items()})


def _character_errors(reference: str, hypothesis: str) -> int:
    return Levenshtein.distance(reference, hypothesis, score_hint=len(reference) // 16)


def _regrouped(said: list[str], written: list[str], hypothesis: str) -> tuple[list[str] | None, bool]:
    """The regrouped words, and whether they hold for any hypothesis that has this region."""
    asked = []

    def was_spoken(number: str) -> bool:
        asked.append(number)
        return number not in hypothesis

    return regroup(said, written, was_spoken), not asked


class _Counters(threading.local):
    """Codes are handed out as words come, so threads, such as a Dask worker's, cannot share a counter."""

    def __init__(self) -> None:
        self.known: dict[tuple[str, str], WordCounter] = {}


_COUNTERS = _Counters()


def word_counter(normalizer: str, locale: Locale) -> WordCounter:
    known = _COUNTERS.known
    if (normalizer, locale.tag) not in known:
        known[normalizer, locale.tag] = WordCounter(Normalizer(normalizer, locale))
    return known[normalizer, locale.tag]


@cache
def _space_in_unspaced_script() -> regex.Pattern[str]:
    return regex.compile(rf"(?<=[{UNSPACED}]) | (?=[{UNSPACED}])")

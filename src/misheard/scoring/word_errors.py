"""Count a recording's word errors, and tell the harmful ones from the rest."""

from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

import regex
from rapidfuzz.distance import Levenshtein

from misheard.locales import Locale, get_locale
from misheard.text.alignment import LONG, count_edits, pair_words, regions
from misheard.text.normalizers import Memo, Normalizer, Span
from misheard.text.regrouping import regroup
from misheard.text.tokens import CALENDAR, NUMBER, UNSPACED, lexer

LONGEST_CONFUSION = 3  # words on either side
MOST_REMEMBERED = 200_000
_VALUE, _YES, _NO, _OTHER = "v", "y", "n", ""


class Edits(NamedTuple):
    """The errors of a recording, or of one of its regions."""

    substitutions: int = 0
    deletions: int = 0
    insertions: int = 0
    value_errors: int = 0
    flips: int = 0
    confusions: tuple[tuple[str, str], ...] = ()
    regrouped: str | None = None  # the coded hypothesis, if its spacing changed


class Column(NamedTuple):
    """A step of an alignment: normalized words, and the characters that they come from."""

    kind: Literal["hit", "substitution", "deletion", "insertion"]
    said: str | None
    written: str | None
    said_span: Span | None
    written_span: Span | None


NO_EDITS = Edits()


class WordCounter:
    """Counts under one normalizer. The same slips recur, so each distinct region is settled once."""

    def __init__(self, normalizer: Normalizer) -> None:
        self.normalizer = normalizer
        self._settled: dict[tuple[str, str], Edits] = {}
        self._kinds = Memo(self._kind)

    def make_room(self) -> None:
        """Call between recordings: it may end the life of their codes."""
        if self.normalizer.make_room() or len(self._settled) > MOST_REMEMBERED:
            self._settled.clear()
            self._kinds.clear()

    def count(self, said: str, written: str, hypothesis: str) -> Edits:
        """The errors between two coded texts. `hypothesis` is the text that `written` codes."""
        if said == written:
            return NO_EDITS
        settled = self._settled
        places = regions(said, written, self.normalizer.pieces)
        found = []
        for start, end, first, last in places:
            region = said[start:end], written[first:last]
            found.append(settled.get(region) or self._settle(region, hypothesis))
        if len(found) == 1 and found[0].regrouped is None:
            return found[0]
        substitutions, deletions, insertions, value_errors, flips, confusions, changes = zip(*found, strict=True)
        regrouped = None
        if any(changes):
            parts, done = [], 0
            for (_, _, first, last), change in zip(places, changes, strict=True):
                if change:
                    parts += written[done:first], change
                    done = last
            regrouped = "".join(parts) + written[done:]
        confused = tuple([confusion for region in confusions for confusion in region])
        counts = sum(substitutions), sum(deletions), sum(insertions), sum(value_errors), sum(flips)
        return Edits(*counts, confused, regrouped)

    def total(self, references: list[str], hypotheses: list[str]) -> tuple[int, int]:
        """Errors and reference words, over pairs of texts."""
        errors = words = 0
        for reference, hypothesis in zip(references, hypotheses, strict=True):
            self.make_room()
            said = self.normalizer.code(reference)
            errors += self.count_errors(said, self.normalizer.code(hypothesis), hypothesis)
            words += len(said)
        return errors, words

    def count_errors(self, said: str, written: str, hypothesis: str) -> int:
        """The total alone, which needs no alignment unless the hypothesis may be regrouped."""
        if self.normalizer.regroups:
            return sum(self.count(said, written, hypothesis)[:3])
        return Levenshtein.distance(said, written, score_hint=len(said) // 8 if len(said) > LONG else None)

    def count_characters(self, said: str, written: str) -> tuple[int, int]:
        """Character errors, and reference characters. The space between two words is a character."""
        reference = self._characters(said)
        if said == written:
            return 0, len(reference)
        hint = len(reference) // 16 if len(said) > LONG // 8 else None
        return Levenshtein.distance(reference, self._characters(written), score_hint=hint), len(reference)

    def _characters(self, coded: str) -> str:
        text = coded.translate(self.normalizer.vocabulary)[1:]
        return text if text.isascii() else _space_in_unspaced_script().sub("", text)

    def _settle(self, region: tuple[str, str], hypothesis: str) -> Edits:
        said, written = region
        normalizer = self.normalizer
        asked: list[str] = []  # an answer that depends on the hypothesis cannot be remembered
        regrouped = None
        if normalizer.regroups and said and written and len(said) + len(written) > 2:

            def was_spoken(number: str) -> bool:
                asked.append(number)
                return number not in hypothesis

            before = normalizer.decode(written)
            after = regroup(normalizer.decode(said), before, was_spoken)
            if after is not before:
                written = regrouped = "".join(map(normalizer.codes.__getitem__, after))
        substitutions, deletions, insertions = count_edits(said, written)
        errors = substitutions + deletions + insertions
        value_errors, flips, confusions = self._weigh(said, written, errors) if errors else (0, 0, ())
        edits = Edits(substitutions, deletions, insertions, value_errors, flips, confusions, regrouped)
        if not asked:
            self._settled[region] = edits
        return edits

    def _weigh(self, said: str, written: str, errors: int) -> tuple[int, int, tuple[tuple[str, str], ...]]:
        """How many errors change a value, how many flip an answer, and what was written for what."""
        vocabulary, kind = self.normalizer.vocabulary, self._kinds.__getitem__
        has_hits = errors < max(len(said), len(written))
        stretches = regions(said, written, anchor=1) if has_hits else [(0, len(said), 0, len(written))]
        value_errors = flips = 0
        confusions = []
        for start, end, first, last in stretches:
            lost, added = said[start:end], written[first:last]
            if 0 < len(lost) <= LONGEST_CONFUSION and 0 < len(added) <= LONGEST_CONFUSION:
                confusions.append((lost.translate(vocabulary)[1:], added.translate(vocabulary)[1:]))
            lost, added = "".join(map(kind, lost)), "".join(map(kind, added))
            if lost or added:
                changed = max(lost.count(_VALUE), added.count(_VALUE))
                flipped = max(abs(lost.count(answer) - added.count(answer)) for answer in (_YES, _NO))
                value_errors += changed
                flips += min(flipped, max(end - start, last - first) - changed)
        return value_errors, flips, tuple(confusions)

    def _kind(self, code: str) -> str:
        locale = self.normalizer.locale
        wording, numerals = locale.wording, locale.numerals
        for token in lexer(locale)[self.normalizer.vocabulary[ord(code)][1:]]:
            answer = wording.answers.get(token.key)
            if token.key in wording.negations or (answer is not None and answer.meaning == "no"):
                return _NO
            if answer is not None and answer.meaning == "yes":
                return _YES
            is_doubtful = token.key in numerals.articles or token.key == "may"
            measures = numerals.currencies, numerals.cents, numerals.units
            is_measure = any(token.key in table and table[token.key].meaning for table in measures)
            if (token.roles & (NUMBER | CALENDAR) and not is_doubtful) or is_measure or token.key in numerals.minus:
                return _VALUE
        return _OTHER


@cache
def word_counter(normalizer: str, locale: Locale) -> WordCounter:
    return WordCounter(Normalizer(normalizer, locale))


@cache
def _space_in_unspaced_script() -> regex.Pattern[str]:
    return regex.compile(rf"(?<=[{UNSPACED}]) | (?=[{UNSPACED}])")


def align_words(reference: str, hypothesis: str, normalizer: str = "standard", locale: str = "en-US") -> list[Column]:
    """The alignment that WER counts, with the words that look most alike paired."""
    counter = word_counter(normalizer, get_locale(locale))
    coder = counter.normalizer
    counter.make_room()
    said, written = coder.placed_words(reference), coder.placed_words(hypothesis)
    said_codes, written_codes = ("".join(coder.codes[word] for word, _ in side) for side in (said, written))
    columns: list[Column] = []
    done = written_done = 0
    closing = len(said), len(said), len(written), len(written)
    for start, end, first, last in (*regions(said_codes, written_codes, coder.pieces), closing):
        hits = zip(said[done:start], written[written_done:first], strict=True)
        columns += [Column("hit", word, word, span, other) for (word, span), (_, other) in hits]
        regrouped = counter.count(said_codes[start:end], written_codes[first:last], hypothesis).regrouped
        heard = _respan(written[first:last], coder.decode(regrouped)) if regrouped else written[first:last]
        columns += _columns(said[start:end], heard)
        done, written_done = end, last
    return columns


Placed = list[tuple[str, Span | None]]


def _respan(before: Placed, after: list[str]) -> Placed:
    """Give regrouped words the places of the words that their characters come from."""
    spans = [span for word, span in before for _ in word]
    placed: Placed = []
    position = 0
    for word in after:
        first, last = (spans[min(at, len(spans) - 1)] for at in (position, position + len(word) - 1))
        placed.append((word, (first[0], last[1]) if first and last else None))
        position += len(word)
    return placed


def _columns(said: Placed, written: Placed) -> Iterator[Column]:
    for i, j in pair_words([word for word, _ in said], [word for word, _ in written]):
        word, span = (None, None) if i is None else said[i]
        other, other_span = (None, None) if j is None else written[j]
        if word is None or other is None:
            yield Column("insertion" if word is None else "deletion", word, other, span, other_span)
        else:
            yield Column("hit" if word == other else "substitution", word, other, span, other_span)

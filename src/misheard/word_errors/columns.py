"""The alignment that WER counts, word by word, for people to read."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from misheard.language import get_locale
from misheard.word_errors.alignment import pair_words
from misheard.word_errors.counts import word_counter
from misheard.word_errors.normalizers import Span, check_normalizer

Placed = list[tuple[str, Span | None]]


class Column(NamedTuple):
    """A step of an alignment: normalized words, and the characters that they come from."""

    kind: Literal["hit", "substitution", "deletion", "insertion"]
    said: str | None
    written: str | None
    said_span: Span | None
    written_span: Span | None


def align_words(reference: str, hypothesis: str, normalizer: str = "standard", locale: str = "en-US") -> list[Column]:
    """The alignment that WER counts, with the words that look most alike paired."""
    check_normalizer(normalizer)
    counter = word_counter(normalizer, get_locale(locale))
    coder = counter.normalizer
    counter.make_room()
    said, written = coder.placed_words(reference), coder.placed_words(hypothesis)
    said_codes, written_codes = ("".join(coder.codes[word] for word, _ in side) for side in (said, written))
    columns: list[Column] = []
    done = written_done = 0
    closing = len(said), len(said), len(written), len(written)
    for start, end, first, last in (*counter.regions(said_codes, written_codes), closing):
        hits = zip(said[done:start], written[written_done:first], strict=True)
        columns += [Column("hit", word, word, span, other) for (word, span), (_, other) in hits]
        regrouped = counter.settle((said_codes[start:end], written_codes[first:last]), hypothesis).regrouped
        heard = _respan(written[first:last], coder.decode(regrouped)) if regrouped else written[first:last]
        columns += _columns(said[start:end], heard)
        done, written_done = end, last
    return columns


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

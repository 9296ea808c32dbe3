"""Find in a hypothesis the place that a value has in the reference, by the words around it.

Values are masked on both sides, so the right digits elsewhere in the call cannot attract the alignment. Where the
words next to the value were misheard too, what lies between the nearest sure words is shared out by likeness to the
reference's *other* words; of the value itself only the length counts.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, compress
from math import inf

from rapidfuzz.distance import Levenshtein

from misheard.dialogue.corrections import may_take_back
from misheard.text.speech import Speech, TurnStart
from misheard.text.tokens import (
    COMMA,
    EDGES,
    END,
    NUMBER,
    PLAIN,
    PUNCTUATION,
    SIGN_WORD,
    SPELLING,
    STOP,
    Token,
)
from misheard.word_errors.alignment import hits, sections
from misheard.word_errors.canonical_words import standard_words

CONTEXT = 24  # tokens on either side of a value; a wider gap is first narrowed
MOST_STRAYS = 4
LENGTH_WEIGHT = 0.5  # of a character's difference in the value's length, against one in the words around it
STRAY_WEIGHT = 0.25  # of a character left out of both; with no break, leaving any out costs two more


class Anchors:
    """A reference's words, its values aside."""

    def __init__(self, speech: Speech, values: Iterable[range] = ()) -> None:
        self.speech = speech
        tokens = speech.tokens
        anchors = [token.anchor for token in tokens]
        for value in values:
            anchors[value.start : value.stop] = [""] * len(value)
        self.positions = list(compress(range(len(tokens)), anchors))
        self.words = list(filter(None, anchors))

    def between(self, first: int, last: int) -> range:
        """The tokens between two of the words; beyond them stand the text's edges."""
        positions = self.positions
        return range(
            positions[first] + 1 if first >= 0 else 0, positions[last] if last < len(positions) else len(self.speech)
        )


class Locator:
    """Carries places over from a reference to one hypothesis."""

    def __init__(self, reference: Anchors, hypothesis: Speech) -> None:
        self.reference, self.hypothesis = reference, Anchors(hypothesis)
        # The words on which the two agree, by their numbers among each side's words, between two edges.
        self._said, self._written = _agreeing(reference.words, self.hypothesis.words)
        self._narrowings: dict[tuple[int, int], Callable[[int], int]] = {}

    def locate(self, place: range, strays: int) -> range:
        """The hypothesis's tokens at the place of these of the reference. See `SlotType` for `strays`."""
        said, written = self._gap(place)
        if len(said) - len(place) > 2 * CONTEXT:
            said, written = self._narrowed(place, said, written)
        reference, hypothesis = self.reference.speech, self.hypothesis.speech
        tokens = hypothesis.tokens
        written = _trimmed(tokens, written)
        if not written:
            return written
        before, after = _spelled(reference, said.start, place.start), _spelled(reference, place.stop, said.stop)
        if not (before or after or (strays and _may_hold_strays(tokens, written, strays))):
            return written
        size = len(_spelled(reference, place.start, place.stop))
        return _trimmed(tokens, _share_out(hypothesis, written, before, after, size, strays))

    def _gap(self, place: range) -> tuple[range, range]:
        """Between the last word before the place on which the two agree, and the first after it."""
        right = bisect_left(self._said, bisect_left(self.reference.positions, place.start))
        left = right - 1
        left, right = left - self._is_doubtful(left), right + self._is_doubtful(right)
        return (
            self.reference.between(self._said[left], self._said[right]),
            self.hypothesis.between(self._written[left], self._written[right]),
        )

    def _is_doubtful(self, n: int) -> bool:
        """Whether the wrong word may have been agreed on, since it stands twice there."""
        written, hypothesis = self._written, self.hypothesis
        if not 0 < n < len(written) - 1:
            return False
        return hypothesis.words[written[n - 1] + 1 : written[n + 1]].count(hypothesis.words[written[n]]) > 1

    def _narrowed(self, place: range, said: range, written: range) -> tuple[range, range]:
        """In a long stretch with no word in common, such as a list of numbers, the characters must show the way."""
        key = said.start, written.start
        if key not in self._narrowings:
            self._narrowings[key] = _by_characters(self.reference.speech, said, self.hypothesis.speech, written)
        carry = self._narrowings[key]
        start, stop = max(place.start - CONTEXT // 2, said.start), min(place.stop + CONTEXT // 2, said.stop)
        return range(start, stop), range(carry(start), carry(stop))


def _agreeing(words: list[str], others: list[str]) -> tuple[Sequence[int], Sequence[int]]:
    if words == others:
        return range(-1, len(words) + 1), range(-1, len(words) + 1)
    said, written = [-1], [-1]
    for start, end, first, last in sections(words, others):
        for block in hits(words[start:end], others[first:last]):
            said += range(start + block.a, start + block.a + block.size)
            written += range(first + block.b, first + block.b + block.size)
    return [*said, len(words)], [*written, len(others)]


def with_turns_of(reference: Speech, hypothesis: Speech) -> list[TurnStart]:
    """A transcript's own turns, by character, and the reference's carried over to it, with what the agent said."""
    carry = _by_characters(reference, range(len(reference)), hypothesis, range(len(hypothesis)))
    own = [turn.at for turn in hypothesis.turns] or [0]
    prompts: dict[int, str | None] = dict.fromkeys(own)
    for turn in reference.turns:
        at = carry(turn.at) if turn.at else 0
        n = bisect_left(own, at)
        near = min(own[max(n - 1, 0) : n + 1], key=lambda start: abs(start - at))
        between = hypothesis.tokens[min(at, near) : max(at, near)]
        at = near if len(between) <= MOST_STRAYS and not any(token.roles & NUMBER for token in between) else at
        prompts[at] = " ".join(filter(None, (prompts.get(at), turn.prompt))) if turn.prompt is not None else None
    starts = set(own)
    return [
        TurnStart(hypothesis.place(at), prompts[at], at not in starts) for at in sorted(prompts) if at < len(hypothesis)
    ]


def _by_characters(reference: Speech, said: range, hypothesis: Speech, written: range) -> Callable[[int], int]:
    (said_starts, said_words), (starts, words) = _units(reference, said), _units(hypothesis, written)
    said_offsets, offsets = ([0, *accumulate(map(len, side))] for side in (said_words, words))
    hint = said_offsets[-1] // 8 if said_offsets[-1] > 5000 else None
    blocks = Levenshtein.opcodes("".join(said_words), "".join(words), score_hint=hint).as_list()
    starts.append(written.stop)

    def carry(position: int) -> int:
        offset = said_offsets[bisect_left(said_starts, position)]
        if not blocks:
            return written.start
        _, start, _, first, last = blocks[bisect_right(blocks, offset, key=lambda block: block[1]) - 1]
        return starts[bisect_left(offsets, min(first + offset - start, last))]

    return carry


def _units(speech: Speech, tokens: range) -> tuple[list[int], list[str]]:
    """Where each word starts and how WER spells it, so that "forty dollars" and "$40" look alike."""
    starts: list[int] = []
    words: list[str] = []
    for start, _, word in standard_words([*speech.tokens[tokens.start : tokens.stop], *EDGES], speech.locale):
        at = tokens.start + start
        roles = speech.tokens[at].roles
        if roles & END:
            continue
        word = (
            "" if roles & SIGN_WORD else word[0] if roles & SPELLING and word in speech.locale.letters.names else word
        )
        is_attached = speech.tokens[at].glued and not speech.tokens[at - 1].roles & PUNCTUATION
        if starts and (at == starts[-1] or is_attached):
            words[-1] += word
        else:
            starts.append(at)
            words.append(word)
    return starts, words


def _spelled(speech: Speech, start: int, stop: int) -> str:
    tokens = start < stop and _trimmed(speech.tokens, range(start, stop))
    return "".join(_units(speech, tokens)[1]) if tokens else ""


def _trimmed(tokens: list[Token], place: range) -> range:
    start, stop = place.start, place.stop
    while start < stop and tokens[start].roles & (COMMA | STOP | END):
        start += 1
    while start < stop and tokens[stop - 1].roles & (PUNCTUATION | END):
        stop -= 1
    return range(start, stop)


def _may_hold_strays(tokens: list[Token], place: range, strays: int) -> bool:
    inner = tokens[place.start + 1 : place.stop]
    if all(token.glued for token in inner):
        return False
    first, last = tokens[place.start], tokens[place.stop - 1]
    edges = [
        token
        for token, beside in ((first, inner[0]), (last, last))
        if token.roles & PLAIN and not (beside.glued and not _is_a_break(beside))
    ]
    return any(token.roles & strays for token in edges) or (bool(edges) and any(map(_is_a_break, inner)))


def _is_a_break(token: Token) -> bool:
    return token.roles & (COMMA | STOP | END) != 0 or token.key == "—"


def _share_out(speech: Speech, gap: range, before: str, after: str, size: int, strays: int) -> range:
    """Cut a gap in three: what stands for the words before the value, the value, and what stands for those after."""
    tokens = speech.tokens
    starts, words = _units(speech, gap)
    cuts, offsets, text = [*starts, gap.stop], [0, *accumulate(map(len, words))], "".join(words)

    count = len(words)
    reach = range(min(count, 2 * CONTEXT) + 1)
    # What stands before a correction, or after one, is never beside the point.
    is_corrected = may_take_back([tokens[at] for at in starts[1:-1]], speech.locale)
    is_word = [tokens[at].roles & PLAIN != 0 and not is_corrected for at in starts]
    is_stray = [word and tokens[at].roles & strays != 0 for word, at in zip(is_word, starts, strict=True)]
    breaks = [_is_a_break(tokens[at - 1]) and not tokens[at].glued for at in cuts]

    def costs(context: str, places: list[int]) -> list[tuple[float, int]]:
        """Of each cut, from an edge inwards. The words outside it go to the context or, the innermost, to nothing."""
        found: list[tuple[float, int]] = []
        for place in places:
            a, b = sorted((places[0], place))
            best: float = Levenshtein.distance(context, text[offsets[a] : offsets[b]]) if context or a == b else inf
            for cost, outer in found[-MOST_STRAYS:]:
                a, b = sorted((outer, place))
                if all(is_stray[a:b]) or (breaks[place] and all(is_word[a:b])):
                    best = min(best, cost + (offsets[b] - offsets[a] + 2 * (not breaks[place])) * STRAY_WEIGHT)
            found.append((best, place))
        return [(cost, place) for cost, place in found if cost < inf]

    lefts, rights = costs(before, list(reach)), costs(after, [count - n for n in reach])
    _, _, first, last = min(
        (left + right + LENGTH_WEIGHT * abs(offsets[last] - offsets[first] - size), first - last, first, last)
        for left, first in lefts
        for right, last in rights
        if first <= last
    )
    return range(cuts[first], cuts[last])

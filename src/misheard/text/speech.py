"""A caller's words as tokens, with their pauses and turns, and the way back to their characters."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from copy import copy
from functools import reduce
from itertools import accumulate, pairwise
from operator import attrgetter, iadd
from typing import NamedTuple

from misheard.language import Locale, world
from misheard.records import Word
from misheard.text.lexer import lexer
from misheard.text.tidying import TAG, tidy
from misheard.text.tokens import (
    CARRIED,
    COMMA,
    COMMON,
    DIGITS,
    EDGES,
    END,
    LETTER,
    NUMBER,
    NUMBER_START,
    SYMBOL,
    UNHEARD,
    WORD,
    Token,
)

# A CTC recognizer leaves up to 0.16 s between the words of one number, and 0.28 s or more at a pause of 0.15 s.
PAUSE_SECONDS = 0.25
FURTHEST_WORD = 60  # characters to search ahead for a timed word
_BREAK = re.compile("[-—] ")
_PAUSE = Token("", "", COMMA)


class TurnStart(NamedTuple):
    """Where a turn of the caller's starts, as a character or as a token, and what the agent said before it."""

    at: int
    prompt: str | None = None  # None where nothing shows what the agent did, and so it is taken to have acted
    is_carried: bool = False  # over from the reference: the transcript itself has no end here
    refused: tuple[str, ...] = ()  # the arguments of the look-ups that failed since the caller last spoke
    has_acted: bool = False  # the agent has called some tool since then


class Speech:
    """The tokens of a text. They end in `EDGES`, and an `END` stands between two turns."""

    def __init__(self, text: str, locale: Locale, pauses: Iterable[int] = (), turns: Sequence[TurnStart] = ()) -> None:
        """See `marked` for `pauses` and `turns`."""
        self.text = text
        self.locale = locale
        tidied = tidy(locale, text)
        cut = lexer(locale)
        self._gap = 0 if tidied and cut.chunker.is_needed(tidied) else 1  # characters between two pieces
        self._pieces = tidied.split(" ") if self._gap else cut.chunker.split(tidied)
        self._starts: list[int] = []
        self._chunks = list(map(cut.__getitem__, self._pieces))
        if "- " in tidied or "— " in tidied:
            self._drop_false_starts(tidied)
        self.has_gaps = tidied is not text and self._mark_unheard()
        self._unmarked = self._chunks
        self._mark(pauses, turns, ())

    def marked(
        self, pauses: Iterable[int] = (), turns: Sequence[TurnStart] = (), hesitations: Iterable[int] = ()
    ) -> "Speech":
        """The same tokens with other marks among them. The text is not read again.

        `pauses` are the characters before which the caller paused. `turns` include the first. `hesitations` are the
        characters that start words which were only written for one.
        """
        twin = copy(self)
        twin._mark(pauses, turns, hesitations)
        return twin

    def _mark(self, pauses: Iterable[int], turns: Sequence[TurnStart], hesitations: Iterable[int]) -> None:
        self._chunks = self._unmarked.copy()
        self._ends: tuple[list[int], list[int]] | None = None
        for character in hesitations:
            self._chunks[bisect_right(self._piece_starts(), character) - 1] = ()
        if lexer(self.locale).has_grunted_answers:
            self._keep_grunts([turn.at for turn in turns])
        self.tokens = _joined(self._chunks)
        if not self._chunks[-1] and self.tokens[-len(EDGES) - 1 :][0].roles & (DIGITS | LETTER):
            self._keep_last_hesitation()
        if pauses:
            self._insert([(self.position(at), _PAUSE) for at in pauses if self._among_numbers(at)])
        self.turns = self._part(turns) if turns else []

    def __len__(self) -> int:
        return len(self.tokens) - len(EDGES)

    def span(self, start: int, end: int) -> tuple[int, int]:
        """The characters of the tokens from `start` up to `end`."""
        return self.place(start), self.place(end - 1) + len(self.tokens[end - 1].text)

    def place(self, position: int) -> int:
        """The character at which a token starts."""
        token_ends, starts = self._ends or self._index()
        chunk = bisect_right(token_ends, position)
        return starts[chunk] + self.tokens[position].offset

    def position(self, character: int) -> int:
        """The first token that starts at or after a character."""
        token_ends, starts = self._ends or self._index()
        chunk = min(max(bisect_right(starts, character) - 1, 0), len(token_ends) - 1)
        first = token_ends[chunk - 1] if chunk else 0
        if starts[chunk] == character:
            return first
        return first + sum([starts[chunk] + token.offset < character for token in self._chunks[chunk]])

    def turn_of(self, position: int) -> int:
        """The number of the turn that holds a token, from 0."""
        return bisect_right(self.turns, position, key=attrgetter("at")) - 1 if self.turns else 0

    def turn_span(self, turn: int) -> range:
        """The tokens of a turn, without the end after it."""
        is_last = turn + 1 >= len(self.turns)
        return range(self.turns[turn].at if self.turns else 0, len(self) if is_last else self.turns[turn + 1].at - 1)

    def hesitates_in(self, stretch: range) -> bool:
        """Whether a word made no token among some tokens, or at their edges."""
        token_ends, _ = self._ends or self._index()
        chunks = range(bisect_left(token_ends, stretch.start), bisect_right(token_ends, stretch.stop))
        return any(self._pieces[n].strip() for n in chunks if not self._chunks[n])

    def _drop_false_starts(self, text: str) -> None:
        """Leave out a word that was broken off and begun again: "Fox- Foxglove"."""
        starts = self._piece_starts()
        for dash in _BREAK.finditer(text):
            chunk = bisect_right(starts, dash.start()) - 1
            start, word = (
                self._pieces[chunk].rstrip()[:-1].lower(),
                "".join(self._pieces[chunk + 1 : chunk + 2]).lower(),
            )
            if start.isalpha() and word.startswith(start) and word[len(start) : len(start) + 1].isalpha():
                self._chunks[chunk] = ()

    def _keep_grunts(self, turns: list[int]) -> None:
        """In a turn that has nothing else, a hesitation such as 嗯 is an answer."""
        starts, cut = self._piece_starts(), lexer(self.locale, keep_hesitations=True)
        for first, last in pairwise([0, *(bisect_left(starts, at) for at in turns), len(self._chunks)]):
            if not any(self._chunks[first:last]):
                self._chunks[first:last] = map(cut.__getitem__, self._pieces[first:last])

    def _mark_unheard(self) -> bool:
        """Give a token to each tag that may hide speech, and say whether there is one."""
        tags = [tag for tag in TAG.finditer(self.text) if world.NOISES.isdisjoint(re.findall(r"\w+", tag[0].lower()))]
        starts = self._piece_starts() if tags else []
        for tag in tags:
            chunk = bisect_right(starts, tag.start()) - 1
            self._chunks[chunk] += (Token(tag[0], UNHEARD, SYMBOL, tag.start() - starts[chunk]),)
        return bool(tags)

    def _keep_last_hesitation(self) -> None:
        """Nobody ends a turn on one, so the "uh" of "TW4M 1 uh" may be letters."""
        last = self._pieces[-1]
        self._chunks[-1] = (Token(last, last.lower(), WORD | COMMON),) * (last.isalpha() and last.isascii())
        self.tokens[-len(EDGES) : -len(EDGES)] = self._chunks[-1]

    def _index(self) -> tuple[list[int], list[int]]:
        self._ends = list(accumulate(map(len, self._chunks))), self._piece_starts()
        return self._ends

    def _piece_starts(self) -> list[int]:
        """The character at which each chunk starts, and then the text's end."""
        if not self._starts:
            self._starts = [0, *accumulate([len(piece) + self._gap for piece in self._pieces])]
        return self._starts

    def _among_numbers(self, character: int) -> bool:
        """Elsewhere a pause decides nothing, and would only break up phrases."""
        position = self.position(character)
        return all(
            token.roles & (NUMBER | NUMBER_START) for token in (self.tokens[position - 1], self.tokens[position])
        )

    def _part(self, turns: Sequence[TurnStart]) -> list[TurnStart]:
        """Put an end between the turns. One with no words leaves its prompt to the next."""
        placed: dict[int, TurnStart] = {}
        for turn in turns:
            at = self.position(turn.at) if placed else 0
            before = placed.get(at) or TurnStart(at, "")
            prompts = before.prompt, turn.prompt
            prompt = before.prompt or turn.prompt if None in prompts else "{} {}".format(*prompts).strip()
            placed[at] = TurnStart(at, prompt, turn.is_carried, before.refused + turn.refused, turn.has_acted)
        starts = [turn for at, turn in placed.items() if at < len(self) or not at]
        # Where both sides of a comparison have the same prompt, it shows the place as a word would.
        self._insert([(t.at, Token("", "", END | CARRIED * t.is_carried, anchor=t.prompt or "")) for t in starts[1:]])
        return [TurnStart(turn.at + n, *turn[1:]) for n, turn in enumerate(starts)]

    def _insert(self, marks: list[tuple[int, Token]]) -> None:
        token_ends, _ = self._ends or self._index()
        for position, mark in reversed(marks):
            chunk = bisect_right(token_ends, position)
            if chunk < len(token_ends):
                tokens, cut = self._chunks[chunk], position - (token_ends[chunk - 1] if chunk else 0)
                placed = Token("", "", mark.roles, tokens[cut].offset, anchor=mark.anchor)
                self._chunks[chunk] = (*tokens[:cut], placed, *tokens[cut:])
        self._ends = None
        self.tokens = _joined(self._chunks)


def _joined(chunks: list[tuple[Token, ...]]) -> list[Token]:
    tokens: list[Token] = reduce(iadd, chunks, [])
    tokens += EDGES
    return tokens


def place_words(text: str, words: Sequence[Word]) -> list[tuple[int, Word]]:
    """The timed words that the text holds, each with the character at which it starts."""
    lowered = text.lower()
    placed = []
    cursor = 0
    for word in words:
        written = word.word.lower().strip(" .,-?!")
        found = lowered.find(written, cursor, cursor + FURTHEST_WORD + len(written))
        if found >= 0 and written:
            cursor = found + len(written)
            if word.start is not None and word.end is not None:
                placed.append((found, word))
    return placed


def find_pauses(placed: list[tuple[int, Word]], silences: Iterable[tuple[float, float]] = ()) -> list[int]:
    """The characters before which the caller paused. A missing or zero gap is no evidence either way."""
    ends = [word.end or 0.0 for _, word in placed]
    after_gap = {n for n in range(1, len(placed)) if (placed[n][1].start or 0.0) - ends[n - 1] >= PAUSE_SECONDS - 1e-9}
    # Whisper counts a silence into the word after it, so a word's end tells more than its start.
    after_silence = {bisect_right(ends, end) for start, end in silences if end - start >= PAUSE_SECONDS}
    return [placed[n][0] for n in sorted(after_gap | after_silence) if 0 < n < len(placed)]

"""A text as tokens, with its pauses and turn ends, and the way back to its characters."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate, chain

from misheard.locales import Locale
from misheard.records import Word
from misheard.text.lexer import lexer
from misheard.text.tidying import tidy
from misheard.text.tokens import COMMA, COMMON, DIGITS, EDGES, END, LETTER, NUMBER, NUMBER_START, WORD, Token

# A CTC recognizer leaves up to 0.16 s between the words of one number, and 0.28 s or more at a pause of 0.15 s.
PAUSE_SECONDS = 0.25
FURTHEST_WORD = 60  # characters to search ahead for a timed word
_BREAK = re.compile("[-—] ")


class Speech:
    """The tokens of a text. They end in `EDGES`."""

    __slots__ = ("_chunks", "_ends", "_pieces", "locale", "text", "tokens")

    def __init__(self, text: str, locale: Locale, pauses: Iterable[int] = (), turns: Iterable[int] = ()) -> None:
        """`pauses` and `turns` are the characters before which the caller paused, or a new turn began."""
        self.text = text
        self.locale = locale
        text = tidy(locale, text)
        self._pieces = text.split(" ")
        self._chunks = list(map(lexer(locale).__getitem__, self._pieces))
        if "- " in text or "— " in text:
            self._drop_false_starts(text)
        self._ends: tuple[list[int], list[int]] | None = None
        self.tokens = [*chain.from_iterable(self._chunks), *EDGES]
        if not self._chunks[-1] and self.tokens[-len(EDGES) - 1 :][0].roles & (DIGITS | LETTER):
            self._keep_last_hesitation()
        if pauses or turns:
            self._insert([(at, COMMA) for at in pauses if self._among_numbers(at)] + [(at, END) for at in turns])

    def __len__(self) -> int:
        return len(self.tokens) - len(EDGES)

    def span(self, start: int, end: int) -> tuple[int, int]:
        """The characters of the tokens from `start` up to `end`."""
        return self.place(start), self.place(end - 1) + len(self.tokens[end - 1].text)

    def place(self, position: int) -> int:
        """The character at which a token starts."""
        token_ends, starts = self._ends or self._index()
        chunk = bisect_right(token_ends, position)
        return starts[chunk] + chunk + self.tokens[position].offset

    def _drop_false_starts(self, text: str) -> None:
        """Leave out a word that was broken off and begun again: "Fox- Foxglove"."""
        chunk = done = 0
        for dash in _BREAK.finditer(text):
            chunk, done = chunk + text.count(" ", done, dash.start()), dash.start()
            start, word = self._pieces[chunk][:-1].lower(), self._pieces[chunk + 1].lower()
            if start.isalpha() and word.startswith(start) and word[len(start) : len(start) + 1].isalpha():
                self._chunks[chunk] = ()

    def _keep_last_hesitation(self) -> None:
        """Nobody ends a turn on one, so the "uh" of "TW4M 1 uh" may be letters."""
        last = self._pieces[-1]
        self._chunks[-1] = (Token(last, last.lower(), WORD | COMMON),) * last.isalpha()
        self.tokens[-len(EDGES) : -len(EDGES)] = self._chunks[-1]

    def _index(self) -> tuple[list[int], list[int]]:
        self._ends = list(accumulate(map(len, self._chunks))), [0, *accumulate(map(len, self._pieces))]
        return self._ends

    def _position(self, character: int) -> int:
        """The first token that starts at or after a character."""
        return bisect_right(range(len(self)), character - 1, key=self.place)

    def _among_numbers(self, character: int) -> bool:
        """Elsewhere a pause decides nothing, and would only break up phrases."""
        position = self._position(character)
        return all(
            token.roles & (NUMBER | NUMBER_START) for token in (self.tokens[position - 1], self.tokens[position])
        )

    def _insert(self, breaks: list[tuple[int, int]]) -> None:
        token_ends, _ = self._ends or self._index()
        placed = sorted(((self._position(character), roles) for character, roles in breaks), reverse=True)
        for position, roles in placed:
            chunk = bisect_right(token_ends, position)
            if chunk < len(token_ends):
                tokens, cut = self._chunks[chunk], position - (token_ends[chunk - 1] if chunk else 0)
                self._chunks[chunk] = (*tokens[:cut], Token("", "", roles, tokens[cut].offset), *tokens[cut:])
        self._ends = None
        self.tokens = [*chain.from_iterable(self._chunks), *EDGES]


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

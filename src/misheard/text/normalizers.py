"""Normalizers: from a text to the words that WER counts.

For speed a normalized text is *coded*: a string with one character a word, which rapidfuzz aligns without touching
Python. Each distinct chunk is normalized and coded once; the number grammar is entered only where a chunk can belong
to a number, and once for each distinct stretch of such chunks.
"""

import re
from collections.abc import Callable
from itertools import chain

from misheard.errors import InputError
from misheard.locales import Locale
from misheard.text.canonical_words import (
    basic_words,
    lowered,
    number_company,
    standard_words,
    unified,
    with_spoken_symbols,
)
from misheard.text.tokens import EDGES, NUMBER, NUMBER_START, SYMBOL, WORD, Token, lexer, tidy

NORMALIZERS = ("none", "basic", "standard", "whisper")
# From `none` to `standard`, one kind of forgiveness at a time.
LADDER = {
    "none": "as written",
    "basic": "case and punctuation",
    "hesitations": "hesitations and tags",
    "contractions": "contractions and spellings",
    "standard": "numbers and spacing",
}

_FIRST_NUMERIC = 0xA0000  # codes from here stand for chunks that await the number grammar
_LAST_CODE = 0x10FFFF
_ROOMY = 100_000
_NUMERIC_STRETCH = re.compile(f"([{chr(_FIRST_NUMERIC)}-{chr(_LAST_CODE)}]+)")
_CHUNK = re.compile(r"\S+")

Span = tuple[int, int]


class Memo(dict[str, str]):
    """A function as a dictionary, whose lookups `map` can make without calling Python."""

    def __init__(self, compute: Callable[[str], str]) -> None:
        self.compute = compute

    def __missing__(self, key: str) -> str:
        value = self[key] = self.compute(key)
        return value


class Normalizer:
    """Codes texts. Codes from one normalizer compare, and hold until `make_room` is next called."""

    def __init__(self, name: str, locale: Locale) -> None:
        self.name = name
        self.locale = locale
        self.regroups = name == "standard"
        self._prepare = _preparation(name, locale)
        self._forget()

    def _forget(self) -> None:
        self.vocabulary: dict[int, str] = {}  # each word after a space, as `str.translate` takes them
        self.pieces: set[str] = set()  # the codes of digits and single letters
        self._numeric_chunks: list[list[Token]] = []
        self.codes = Memo(self._new_code)
        self._chunks = Memo(self._code_chunk)
        self._stretches = Memo(self._code_stretch)

    def make_room(self) -> bool:
        """Start afresh if the codes are running out, and say so."""
        full = len(self._chunks) + len(self._stretches) > 3 * _ROOMY or len(self.vocabulary) > _ROOMY
        if full:
            self._forget()
        return full

    def code(self, text: str) -> str:
        coded = "".join(map(self._chunks.__getitem__, self._prepare(text).split()))
        if not self.regroups:
            return coded
        parts = _NUMERIC_STRETCH.split(coded)
        parts[1::2] = map(self._stretches.__getitem__, parts[1::2])
        return "".join(parts)

    def decode(self, coded: str) -> list[str]:
        return coded.translate(self.vocabulary).split()

    def words(self, text: str) -> list[str]:
        return self.decode(self.code(text))

    def placed_words(self, text: str) -> list[tuple[str, Span | None]]:
        """The words, each with the characters that it comes from. Whisper's normalizer keeps no places."""
        if self.name == "whisper":
            return [(word, None) for word in self.words(text)]
        placed: list[tuple[str, Span | None]] = []
        stretch: list[tuple[Token, int]] = []
        for chunk in (*_CHUNK.finditer(self._prepare(text)), None):
            coded = self._chunks[chunk[0]] if chunk else "end"
            if chunk and coded >= chr(_FIRST_NUMERIC):
                tokens = self._numeric_chunks[ord(coded) - _FIRST_NUMERIC]
                stretch += [(token, chunk.start() + token.offset) for token in tokens]
            elif coded:
                for start, end, word in standard_words([*(token for token, _ in stretch), *EDGES], self.locale):
                    last, place = stretch[end - 1]
                    placed.append((word, (stretch[start][1], place + len(last.text))))
                stretch = []
                placed += [(word, chunk.span()) for word in self.decode(coded)] if chunk else []
        return placed

    def _new_code(self, word: str) -> str:
        code = _character(len(self.vocabulary), _FIRST_NUMERIC - 1)
        self.vocabulary[ord(code)] = f" {word}"
        if len(word) == 1 or word.isdigit():
            self.pieces.add(code)
        return code

    def _code_chunk(self, chunk: str) -> str:
        if self.name in ("none", "whisper"):
            return self.codes[chunk]
        tokens = lexer(self.locale, keep_hesitations=self.name == "basic")[chunk]
        if self.name == "standard":
            return self._code_standard(tokens)
        words = basic_words(tokens)
        if self.name == "contractions" and len(words) == 1:
            spelled = [lowered(token) for token in tokens if token.roles & WORD]
            words = unified(spelled[0], self.locale) if len(spelled) == 1 and words[0].isalpha() else words
        return "".join(map(self.codes.__getitem__, words))

    def _code_standard(self, cut: tuple[Token, ...]) -> str:
        locale = self.locale
        company = number_company(locale)
        tokens = with_spoken_symbols(cut, locale) if len(cut) > 2 else list(cut)
        for token in tokens:
            if token.roles & (NUMBER | NUMBER_START | SYMBOL) or token.key in company:
                self._numeric_chunks.append(tokens)
                return _character(_FIRST_NUMERIC + len(self._numeric_chunks) - 1, _LAST_CODE)
        return self._code_tokens(tokens)

    def _code_stretch(self, stretch: str) -> str:
        return self._code_tokens([*chain.from_iterable(self._numeric_chunks[ord(c) - _FIRST_NUMERIC] for c in stretch)])

    def _code_tokens(self, tokens: list[Token]) -> str:
        return "".join([self.codes[word] for _, _, word in standard_words(tokens + EDGES, self.locale)])


def check_normalizer(name: str) -> None:
    if name not in NORMALIZERS:
        raise InputError(f"There is no normalizer {name!r}. Choose from {', '.join(NORMALIZERS)}.")


def _preparation(name: str, locale: Locale) -> Callable[[str], str]:
    """What is done to a whole text before it is cut into chunks."""
    if name in ("none", "basic"):
        return str
    if name != "whisper":
        return lambda text: tidy(text, locale)
    from whisper_normalizer.basic import BasicTextNormalizer
    from whisper_normalizer.english import EnglishTextNormalizer

    whisper: Callable[[str], str] = EnglishTextNormalizer() if locale.language == "en" else BasicTextNormalizer()
    return whisper


def _character(code: int, last: int) -> str:
    if code > last:
        raise InputError("A recording holds over 350,000 different words. Split it into shorter recordings.")
    return chr(code)

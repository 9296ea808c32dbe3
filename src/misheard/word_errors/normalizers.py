"""Normalizers: from a text to the words that WER counts.

For speed a normalized text is *coded*: a string with one character a word, which rapidfuzz aligns without touching
Python. Each distinct chunk is normalized and coded once; the number grammar is entered only where a chunk can belong
to a number, and once for each distinct stretch of such chunks.
"""

import re
from collections.abc import Callable, Iterable
from functools import partial
from itertools import accumulate, chain, filterfalse

from misheard._plumbing.extras import require
from misheard.errors import InputError
from misheard.language import Locale
from misheard.language.tables import Writing
from misheard.text.chunks import chunker
from misheard.text.lexer import lexer
from misheard.text.tidying import tidy_all
from misheard.text.tokens import EDGES, NUMBER, NUMBER_START, SYMBOL, WORD, Token
from misheard.text.word_kinds import VALUE, number_company, special_words, word_kinds
from misheard.word_errors.canonical_words import (
    KEY_SIGN,
    basic_words,
    lowered,
    standard_words,
    unified,
    with_spoken_symbols,
)
from misheard.word_errors.figures import telling_words

BORROWED = ("whisper", "leaderboard")  # they rest on the whisper-normalizer package
NORMALIZERS = ("none", "basic", "standard", *BORROWED)
# From `none` to `standard`, one kind of forgiveness at a time.
LADDER = {
    "none": "as written",
    "basic": "case and punctuation",
    "hesitations": "hesitations and tags",
    "contractions": "contractions and spellings",
    "standard": "numbers and spacing",
}

_BETWEEN_TEXTS = chr(0x9FFFF)
_FIRST_NUMERIC = 0xA0000  # codes from here stand for chunks that await the number grammar
_LAST_CODE = 0x10FFFF
_ROOMY = 100_000
_NUMERIC = f"[{chr(_FIRST_NUMERIC)}-{chr(_LAST_CODE)}]"
_NUMERIC_STRETCH = re.compile(f"({_NUMERIC}{_NUMERIC}*)")  # `re` scans faster for a set than for its repeat
_CHUNK = re.compile(r"\S+\s*|\s+")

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
        self.is_leaderboards = name == "leaderboard"  # it forgives compounds, and scores no empty reference
        self.only_splits = name in ("none", *BORROWED)  # once prepared, its chunks are its words
        self.prepare = _preparation(name, locale)
        self._word_kinds = word_kinds(locale)
        self._telling_words = telling_words(locale)
        self._special = special_words(locale)
        self._is_plainly_written = locale.writing == Writing()
        self._forget()

    def _forget(self) -> None:
        self.vocabulary: dict[int, str] = {}  # each word after a space, as `str.translate` takes them
        self.pieces: set[str] = set()  # the codes of digits and single letters
        self.telling: set[str] = set()  # the codes of months, fractions, and words such as "past"
        self.months: set[str] = set()
        self.kinds: dict[str, str] = {}  # the codes of values, answers and negations
        self._numeric_chunks: dict[str, list[Token]] = {}  # by their codes
        self.codes = Memo(self._new_code)
        self._chunks = self.codes if self.only_splits else Memo(self._code_chunk)
        self._stretches = Memo(self._code_stretch)

    def make_room(self) -> bool:
        """Start afresh if the codes are running out, and say so."""
        full = len(self._chunks) + len(self._stretches) > _ROOMY or len(self.vocabulary) > _ROOMY
        if full:
            self._forget()
        return full

    def code(self, texts: Iterable[str]) -> list[str]:
        prepared = list(self.prepare(texts))
        are_plain = not self._needs_chunking("".join(filterfalse(str.isascii, prepared)))
        chunks = map(str.split if are_plain else chunker(self.locale).split, prepared)
        coded = list(map("".join, map(partial(map, self._chunks.__getitem__), chunks)))
        if not (self.regroups and coded):
            return coded
        parts = _NUMERIC_STRETCH.split(_BETWEEN_TEXTS.join(coded))
        parts[1::2] = map(self._stretches.__getitem__, parts[1::2])
        return "".join(parts).split(_BETWEEN_TEXTS)

    def decode(self, coded: str) -> list[str]:
        return coded.translate(self.vocabulary).split()

    def words(self, text: str) -> list[str]:
        return self.decode(self.code([text])[0])

    def placed_words(self, text: str) -> list[tuple[str, Span | None]]:
        """The words, each with the characters that it comes from. Whisper's normalizer keeps no places."""
        (text,) = self.prepare([text])
        if self.name in BORROWED:
            return [(word, None) for word in text.split()]
        placed: list[tuple[str, Span | None]] = []
        stretch: list[tuple[Token, int]] = []
        chunks = chunker(self.locale).split(text) if self._needs_chunking(text) else _CHUNK.findall(text)
        for start, chunk in zip(accumulate(map(len, chunks), initial=0), map(str.rstrip, chunks), strict=False):
            coded, end = self._chunks[chunk] if chunk else "", start + len(chunk)
            if coded >= chr(_FIRST_NUMERIC):
                tokens = self._numeric_chunks[coded]
                stretch += [(token, start + token.offset) for token in tokens]
            elif coded:
                placed += self._placed_stretch(stretch) + [(word, (start, end)) for word in self.decode(coded)]
                stretch = []
        return placed + self._placed_stretch(stretch)

    def _needs_chunking(self, text: str) -> bool:
        return not self.only_splits and chunker(self.locale).is_needed(text)

    def _placed_stretch(self, stretch: list[tuple[Token, int]]) -> list[tuple[str, Span | None]]:
        tokens = [token for token, _ in stretch]
        words = standard_words(tokens + EDGES, self.locale) if tokens else ()
        return [(word, (stretch[a][1], stretch[b - 1][1] + len(tokens[b - 1].text))) for a, b, word in words]

    def _new_code(self, word: str) -> str:
        vocabulary = self.vocabulary
        code = _character(len(vocabulary), ord(_BETWEEN_TEXTS) - 1)
        vocabulary[len(vocabulary)] = " " + word
        if len(word) == 1 or word.isdigit():
            self.pieces.add(code)
        elif word in self._telling_words:
            self.telling.add(code)
            if word in self.locale.calendar.months:
                self.months.add(code)
        if word == KEY_SIGN or "/" in word:
            self.telling.add(code)
        kind = self._word_kinds.get(word.lower().rstrip(".,?!"))
        if kind is not None or (not word.isalpha() and any(map(str.isdigit, word))):
            self.kinds[code] = kind or VALUE
        return code

    def _code_chunk(self, chunk: str) -> str:
        word = chunk.rstrip(".,?").lower()
        if word not in self._special and word.isalpha() and word.isascii() and self._is_plainly_written:
            return self.codes[word]  # as nearly all are: no rule has anything to say of it
        tokens = lexer(self.locale, keep_hesitations=self.name == "basic")[chunk]
        if self.regroups:
            return self._code_standard(tokens)
        words = basic_words(tokens, self.locale)
        spelled = [lowered(token, self.locale) for token in tokens if token.roles & WORD]
        if self.name == "contractions" and len(words) == len(spelled) == 1 and words[0].isalpha():
            words = unified(spelled[0], self.locale)
        return "".join(map(self.codes.__getitem__, words))

    def _code_standard(self, cut: tuple[Token, ...]) -> str:
        company = number_company(self.locale)
        tokens = with_spoken_symbols(cut, self.locale) if len(cut) > 2 else list(cut)
        for token in tokens:
            if token.roles & (NUMBER | NUMBER_START | SYMBOL) or token.key in company:
                code = _character(_FIRST_NUMERIC + len(self._numeric_chunks), _LAST_CODE)
                self._numeric_chunks[code] = tokens
                return code
        return self._code_tokens(tokens)

    def _code_stretch(self, stretch: str) -> str:
        return self._code_tokens([*chain.from_iterable(map(self._numeric_chunks.__getitem__, stretch))])

    def _code_tokens(self, tokens: list[Token]) -> str:
        codes = self.codes
        return "".join([codes[word] for _, _, word in standard_words(tokens + EDGES, self.locale)])


def check_normalizer(name: str) -> None:
    if name not in NORMALIZERS:
        raise InputError(f"There is no normalizer {name!r}. Choose from {', '.join(NORMALIZERS)}.")
    if name == "leaderboard":
        require("leaderboard", "kaldialign", "num2words")


def _preparation(name: str, locale: Locale) -> Callable[[Iterable[str]], Iterable[str]]:
    """What is done to whole texts before they are cut into chunks."""
    if name in ("none", "basic"):
        return iter
    if name == "leaderboard":
        from misheard.word_errors.leaderboard import normalizer_for

        return partial(map, normalizer_for(locale))
    if name != "whisper":
        return partial(tidy_all, locale)
    from whisper_normalizer.basic import BasicTextNormalizer
    from whisper_normalizer.english import EnglishTextNormalizer

    return partial(map, EnglishTextNormalizer() if locale.language == "en" else BasicTextNormalizer())


def _character(code: int, last: int) -> str:
    if code > last:
        raise InputError("A recording holds over 350,000 different words. Split it into shorter recordings.")
    return chr(code)

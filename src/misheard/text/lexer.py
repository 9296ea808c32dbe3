"""Cut text into tokens, and mark what each can be.

A *chunk* is what stands between two spaces, or what `chunks.py` cuts where spaces do not show the words.
Speech repeats its chunks endlessly, so each distinct one is cut once and its tokens are shared. Punctuation makes
tokens of its own; hesitations make none.
"""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache

import regex

from misheard.language import Locale, world
from misheard.language.tables import fold
from misheard.text.chunks import CHARACTER, UNSPACED, chunker
from misheard.text.splitting import Splitter
from misheard.text.tokens import (
    ANSWER,
    AT,
    BARE,
    CALENDAR,
    CAPITALIZED,
    CAPITALS,
    CLOCK,
    COMMA,
    COMMON,
    CORRECTION,
    DASH,
    DIGITS,
    ENDING,
    GOES_ON,
    LETTER,
    MARK,
    MONEY,
    NUMBER_START,
    NUMBER_WORD,
    ORDINAL,
    PLAIN,
    PUNCTUATION,
    QUALIFIER,
    RELATIVE,
    SCALE,
    SIGN_WORD,
    SPELLING,
    STOP,
    SYMBOL,
    TOPIC,
    WORD,
    Token,
)
from misheard.text.word_kinds import currency_signs, number_company, number_openers, pattern_words, topic_words

LONGEST_NUMBER = 18
MOST_CHUNKS = 80_000

_PUNCTUATION_ROLES = {
    **dict.fromkeys(",;、", COMMA),
    **dict.fromkeys(".?!…。", STOP),
    **dict.fromkeys("-‐‑‒–—−", DASH),
    **dict.fromkeys("%@&#", SYMBOL),
}


class Lexer(dict[str, tuple[Token, ...]]):
    """Each chunk's tokens, cut on first sight."""

    def __init__(self, locale: Locale, keep_hesitations: bool) -> None:
        self.locale = locale
        self.hesitations = frozenset() if keep_hesitations else locale.wording.hesitations
        self.has_grunted_answers = not self.hesitations.isdisjoint(locale.wording.hints)
        self.roles = _word_roles(locale)
        numerals = locale.numerals
        self.numbers = numerals.cardinals | numerals.ordinals | numerals.scales
        self.pieces = regex.compile(_pieces(locale), regex.VERSION1)
        self.chunker = chunker(locale)
        self.splitter = Splitter(locale) if locale.writing.compounds or locale.writing.endings else None

    def __missing__(self, chunk: str) -> tuple[Token, ...]:
        if len(self) > MOST_CHUNKS:
            self.clear()
        if len(chunk) > 1 and chunk[-1] in ",.?" and (stem := self[chunk[:-1]] if chunk[-2].isalnum() else ()):
            tokens = [*stem, self._sign(chunk[-1], len(chunk) - 1, glued=True)]
        else:
            tokens = self._cut(chunk)
        if tokens and tokens[0].key in self.hesitations and self._is_hesitation(tokens):
            tokens = []
        cut = self[chunk] = tuple(tokens)
        return cut

    def _is_hesitation(self, tokens: list[Token]) -> bool:
        """Not so the letters in "AH 42", the unit in "35 mm", or "uh-uh"."""
        word, *others = (token for token in tokens if not token.roles & PUNCTUATION)
        is_letters = word.roles & CAPITALS and len(word.key) > 1  # a lone "À" only opens its sentence
        if word.text.lower() in pattern_words(self.locale):  # "há", which only its accent tells from "hã"
            return False
        return not others and not is_letters and (word.key not in world.UNIT_SYMBOLS or len(tokens) > 1)

    def _cut(self, chunk: str) -> list[Token]:
        if chunk.isascii() and chunk.isalpha() and not self.splitter:
            return [self._word(chunk, chunk.lower(), 0, glued=False)]
        if chunk.isdigit() and chunk.isascii():
            return [_written_number(chunk, chunk, 0, glued=False)]
        long_word = self.chunker.word_of(chunk) if self.chunker.words else None
        tokens = [self._word(*long_word, 0, glued=False)] if long_word else []
        end = len(long_word[0]) if long_word else -1
        for piece in self.pieces.finditer(chunk, max(end, 0)):
            text, kind, offset = piece[0], piece.lastgroup, piece.start()
            glued, end = offset == end, offset + len(text)
            if kind == "word" and self.splitter and self._is_a_bare_ending(chunk, offset, end):
                tokens.append(self._word(text, f"'{fold(text)}", offset, glued))
            elif kind == "word":
                for word in self._words(text, offset, glued, may_split="@" not in chunk or not text.isalpha()):
                    # The hyphen of "thirty-eight" joins; that of "12-30" sets apart.
                    if glued and len(tokens) > 1 and tokens[-1].roles & DASH and self._join(tokens[-2], word):
                        tokens.pop()
                    tokens.append(word)
            elif kind == "ending":
                tokens.append(self._word(text, fold(text), offset, glued))
            elif text == "*" and not regex.search(r"\p{L}|\*.*\*", chunk):  # the key, not an emphasis
                tokens.append(Token(text, text, SYMBOL, offset, glued))
            elif kind == "other":
                tokens.append(self._sign(text, offset, glued))
            else:
                tokens.append(_written_number(piece["digits"], text, offset, glued))
        return tokens

    def _is_a_bare_ending(self, chunk: str, start: int, end: int) -> bool:
        """The "dir" of "4821dir". Not so the letters of a code or an address: "14a", "4821DE", "ab12de"."""
        stem, word = chunk[:start], chunk[start:end]
        closes_a_number = stem[-1:].isdigit() and stem == stem.upper() and not any(map(str.isalnum, chunk[end:]))
        return closes_a_number and len(word) > 1 and word.islower() and fold(word) in self.locale.writing.endings

    def _join(self, first: Token, second: Token) -> bool:
        joiners = self.locale.numerals.joiners
        return all(token.roles & NUMBER_WORD or token.key in joiners for token in (first, second))

    def _words(self, text: str, offset: int, glued: bool, may_split: bool) -> Iterator[Token]:
        key = self.locale.writing.key(text)
        lean = key.find("'") + 1
        if lean < len(key) and key[:lean] in self.locale.wording.elisions:
            yield self._word(text[:lean], key[:lean], offset, glued)
            yield from self._words(text[lean:], offset + lean, True, may_split)
        elif self.splitter and may_split:
            for start, end, part in self.splitter.parts(key):
                written = text[start : end if end < len(key) else None]
                yield self._word(written, part, offset + min(start, len(text) - 1), glued or start > 0)
        else:
            yield self._word(text, key, offset, glued)

    def _word(self, text: str, key: str, offset: int, glued: bool) -> Token:
        if key.startswith("'"):
            return Token(text, key, MARK | ENDING | self.roles.get(key, 0), offset, glued)
        roles = WORD | self.roles.get(key, 0)
        if len(key) == 1 and key.isascii():
            roles |= LETTER
        elif text.isupper():
            roles |= CAPITALS
        if text[:1].isupper():
            roles |= CAPITALIZED
        if not roles & (NUMBER_WORD | CALENDAR | LETTER | SIGN_WORD) or (roles & LETTER and roles & COMMON):
            roles |= PLAIN
        value = self.numbers.get(key, -1)
        return Token(
            text, key, roles, offset, glued, str(value) if value >= 0 else "", value, key if roles & PLAIN else ""
        )

    def _sign(self, text: str, offset: int, glued: bool) -> Token:
        key, roles = _sign_roles(text)
        return Token(text, key, roles | self.roles.get(key, 0), offset, glued)


@cache
def _sign_roles(text: str) -> tuple[str, int]:
    """The key and the roles that a character has in every language."""
    key = text if text in world.FRACTION_SIGNS else unicodedata.normalize("NFKC", text)
    kind = MARK if unicodedata.category(text).startswith("P") else SYMBOL
    roles = _PUNCTUATION_ROLES.get(text) or _PUNCTUATION_ROLES.get(key, kind)
    return "-" if roles & DASH and text != "—" else key, roles


@cache
def lexer(locale: Locale, keep_hesitations: bool = False) -> Lexer:
    return Lexer(locale, keep_hesitations)


def _written_number(number: str, text: str, offset: int, glued: bool) -> Token:
    digits = number if number.isascii() and number.isdigit() else "".join(str(int(c)) for c in number if c.isdecimal())
    value = int(digits) if len(digits) <= LONGEST_NUMBER else 10**LONGEST_NUMBER
    ending = text[len(number) :]
    return Token(text, digits + fold(ending), DIGITS | (ORDINAL if ending else BARE), offset, glued, digits, value)


def _pieces(locale: Locale) -> str:
    """The expression that finds a chunk's numbers, words and other signs."""
    point, group = (r"\.", ",") if locale.decimal_marks[0] == "." else (",", r"\.")
    head = r"(?<![\d][.,])[1-9]\d{0,2}"
    forms = [rf"{head}(?:{group}\d{{3}})+(?!{group}?\d)"]
    if len(locale.decimal_marks) > 1:
        # Recognizers write Spanish, French and German sums the English way too.
        forms.append(rf"{head}(?:(?:{point}\d{{3}})+(?={group}\d)|(?:{point}\d{{3}}){{2,}}(?!\d))")
    if locale.region == "IN":
        forms.append(r"\d\d?(?:,\d\d)+,\d{3}(?!\d)")
    endings = "|".join(map(regex.escape, locale.numerals.ordinal_endings)) or "(?!)"
    letter = rf"[\p{{L}}--[{UNSPACED}]]"
    leaned_on = rf"{letter}|\d" if locale.wording.elisions else letter  # "l'8 maggio"
    word = rf"{letter}(?:{letter}|[\p{{M}}\u200c\u200d]|['’](?={leaned_on}))*|{CHARACTER}\p{{M}}*"
    number = rf"(?P<digits>{'|'.join(forms)}|\d+)(?:(?i:{endings})(?:(?<=[ºª])|(?![\p{{L}}\d])))?"
    ending = rf"(?<=[\d.%\p{{Sc}}])['’]{letter}+" if locale.writing.endings else "(?!)"
    return rf"(?P<number>{number})|(?P<word>{word})|(?P<ending>{ending})|(?P<other>[^\s\p{{C}}\p{{M}}])"


def _word_roles(locale: Locale) -> dict[str, int]:
    wording, numerals, letters, calendar = locale.wording, locale.numerals, locale.letters, locale.calendar
    openings = {*numerals.follows, *(first for first, _ in numerals.products)}
    tables: dict[int, list[Iterable[str]]] = {
        NUMBER_WORD: [numerals.cardinals, numerals.ordinals, numerals.scales],
        ORDINAL: [numerals.ordinals],
        SCALE: [numerals.scales],
        NUMBER_START: [number_openers(locale)],
        SPELLING: [letters.names, letters.alphabet],
        CALENDAR: [calendar.months, calendar.weekdays],
        RELATIVE: [calendar.days, calendar.shifts, calendar.part_leads],
        CLOCK: [calendar.named_hours, calendar.minutes],
        MONEY: [currency_signs(locale), numerals.currencies, numerals.cents, numerals.dimes],
        SIGN_WORD: [(word for word, phrase in letters.symbols.items() if phrase.meaning not in (None, "@"))],
        ANSWER: [wording.answers, wording.hints],
        AT: ["@", (word for word, phrase in letters.symbols.items() if phrase.meaning == "@")],
        CORRECTION: [wording.corrections],
        BARE: [
            (word for word, value in numerals.cardinals.items() if value not in openings),
        ],
        GOES_ON: [
            *(numerals.pair_ends, numerals.halves, numerals.multipliers),
            *(numerals.scales, numerals.points, numerals.decimal_links, numerals.fractions, numerals.plurals),
            *(number_openers(locale) - numerals.zeros - numerals.repeats.keys(), number_company(locale), ",.:/-"),
        ],
        COMMON: [wording.common],
        TOPIC: [topic_words(locale)],
        QUALIFIER: [
            *(wording.qualifiers, wording.later_qualifiers, wording.reasons),
            *(wording.denials, wording.later_denials, wording.negations),
        ],
    }
    roles: dict[str, int] = {}
    for role, listed in tables.items():
        for table in listed:
            for word in table:
                roles[word] = roles.get(word, 0) | role
    return roles

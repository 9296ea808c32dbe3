"""Cut text into tokens, and mark what each can be.

A *chunk* is what stands between two spaces. Speech repeats its chunks endlessly, so each distinct one is cut once and
its tokens are shared. Punctuation makes tokens of its own; hesitations make none. Token lists end in a few `EDGE`
tokens, so that a reader can look ahead, or back from the start, without checking bounds.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache

import regex
from msgspec import Struct

from misheard.locales import Locale, world
from misheard.locales.tables import Meaning, Phrases, fold
from misheard.text.word_kinds import number_company, number_openers

# What a token is: exactly one of these.
DIGITS = 1
WORD = 1 << 1  # a single letter too
COMMA = 1 << 2  # a timed pause too
STOP = 1 << 3
DASH = 1 << 4
MARK = 1 << 5  # any other punctuation
SYMBOL = 1 << 6
END = 1 << 7  # of a turn, or of the text
# What it can stand for: any of these.
NUMBER_WORD = 1 << 8
ORDINAL = 1 << 9
SCALE = 1 << 10
NUMBER_START = 1 << 11  # opens a number in the right company: "oh", "double", "a", "minus", "$"
LETTER = 1 << 12
SPELLING = 1 << 13  # a letter's name or code word, or the start of one
CALENDAR = 1 << 14
RELATIVE = 1 << 15  # opens a relative day
CLOCK = 1 << 16
MONEY = 1 << 17
ANSWER = 1 << 18
AT = 1 << 19
SIGN_WORD = 1 << 20  # "dot", "dash", "underscore"
COMMON = 1 << 21
CAPITALS = 1 << 22
CAPITALIZED = 1 << 23
CORRECTION = 1 << 24
BARE = 1 << 25  # a number that is complete unless the next token `GOES_ON`
GOES_ON = 1 << 26  # can lengthen the number before it, or give it a meaning
PLAIN = 1 << 27  # a word that no value is made of, and so one to align by

NUMBER = DIGITS | NUMBER_WORD
PUNCTUATION = COMMA | STOP | DASH | MARK

LONGEST_NUMBER = 18
MOST_CHUNKS = 300_000

UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}"
_PUNCTUATION_ROLES = {
    **dict.fromkeys(",;、", COMMA),
    **dict.fromkeys(".?!…。", STOP),
    **dict.fromkeys("-‐‑‒–—−", DASH),
    **dict.fromkeys("%@&#", SYMBOL),
}
_DIGIT = re.compile("[0-9]")
_TAG = re.compile(r"\[[^\W\d][^\W\d]*(?:[ -][^\W\d]+)*\]|<[^\W\d]+(?:[ -][^\W\d]+)*>")


class Token(Struct, gc=False):
    text: str  # as written
    key: str  # what tables are searched by
    roles: int
    offset: int = 0  # within its chunk
    glued: bool = False  # no space stands before it
    digits: str = ""  # of a number, written or spoken
    value: int = -1


Tokens = Sequence[Token]
EDGE = Token("", "", END)
EDGES = [EDGE] * 4


def phrase_at(tokens: Tokens, at: int, table: Phrases[Meaning], across: int = 0) -> tuple[int, Meaning] | None:
    """The end and meaning of the longest phrase that starts here.

    Dots and hyphens inside it do not count, nor a token with one of the roles `across`.
    """
    found = None
    branch = table.get(tokens[at].key)
    while branch is not None:
        at += 1
        if branch.meaning is not None:
            found = at, branch.meaning
        mark = tokens[at]
        if mark.roles & across or (
            mark.glued and mark.key in ".-" and (tokens[at + 1].glued or tokens[at - 1].roles & LETTER)
        ):
            at += 1
        branch = branch.get(tokens[at].key)
    return found


def skip(tokens: Tokens, at: int, roles: int) -> int:
    """The first position from here whose token has none of the roles."""
    while tokens[at].roles & roles:
        at += 1
    return at


def tidy(locale: Locale, text: str) -> str:
    """Blank out tags such as [noise], and lower text that is all capitals. Every character keeps its place."""
    if "[" in text or "<" in text:
        text = _TAG.sub(lambda tag: " " * len(tag[0]), text)
    if text.isupper() and _is_prose(text, locale):
        text = "".join(character.lower()[0] for character in text) if not text.isascii() else text.lower()
    for grunt in locale.wording.grunts:
        if grunt[1:] in text:
            text = re.sub(rf"(?i)\b{grunt}", grunt.replace(" ", "-"), text)
    return text


def _is_prose(text: str, locale: Locale) -> bool:
    """Tell "MY CODE IS AH 42" from "AH 42", whose capitals mean something."""
    return not _DIGIT.search(text) or sum(map(locale.wording.common.__contains__, text.lower().split())) > 1


class Lexer(dict[str, tuple[Token, ...]]):
    """Each chunk's tokens, cut on first sight."""

    def __init__(self, locale: Locale, keep_hesitations: bool) -> None:
        self.locale = locale
        self.hesitations = frozenset() if keep_hesitations else locale.wording.hesitations
        self.roles = _word_roles(locale)
        numerals = locale.numerals
        self.numbers = numerals.cardinals | numerals.ordinals | numerals.scales
        self.pieces = regex.compile(_pieces(locale), regex.IGNORECASE | regex.VERSION1)
        stems = "|".join(sorted({*self.numbers, *numerals.joiners, "einhalb"}, key=len, reverse=True))
        self.compound = regex.compile(f"({stems}){{2,}}") if numerals.units_first else None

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
        return not others and not word.roles & CAPITALS and (word.key not in world.UNIT_SYMBOLS or len(tokens) > 1)

    def _cut(self, chunk: str) -> list[Token]:
        if chunk.isascii() and chunk.isalpha() and not self.compound:
            return [self._word(chunk, 0, glued=False)]
        if chunk.isdigit() and chunk.isascii():
            return [_written_number(chunk, chunk, 0, glued=False)]
        tokens: list[Token] = []
        end = -1
        for piece in self.pieces.finditer(chunk):
            text, offset, glued = piece[0], piece.start(), piece.start() == end
            end = piece.end()
            if piece.lastgroup == "word":
                for word in self._words(text, offset, glued):
                    # The hyphen of "thirty-eight" joins; that of "12-30" sets apart.
                    if glued and len(tokens) > 1 and tokens[-1].roles & DASH and self._join(tokens[-2], word):
                        tokens.pop()
                    tokens.append(word)
            elif piece.lastgroup == "other":
                tokens.append(self._sign(text, offset, glued))
            else:
                tokens.append(_written_number(piece["digits"], text, offset, glued))
        return tokens

    def _join(self, first: Token, second: Token) -> bool:
        joiners = self.locale.numerals.joiners
        return all(token.roles & NUMBER_WORD or token.key in joiners for token in (first, second))

    def _words(self, text: str, offset: int, glued: bool) -> Iterator[Token]:
        key = fold(text)
        lean = key.find("'") + 1
        if key[:lean] in self.locale.wording.elisions:
            yield self._word(text[:lean], offset, glued)
            yield from self._words(text[lean:], offset + lean, glued=True)
        elif self.compound and key not in self.numbers and (compound := self.compound.fullmatch(key)):
            for start, end in compound.spans(1):
                stem = self._word(key[start:end], offset + min(start, len(text) - 1), glued or start > 0)
                stem.text = text[start:] if end == len(key) else text[start:end]
                yield stem
        else:
            yield self._word(text, offset, glued)

    def _word(self, text: str, offset: int, glued: bool) -> Token:
        key = fold(text)
        roles = WORD | self.roles.get(key, 0)
        if len(key) == 1 and key.isascii():
            roles |= LETTER
        elif text.isupper():
            roles |= CAPITALS
        if text[0].isupper():
            roles |= CAPITALIZED
        if not roles & (NUMBER_WORD | CALENDAR | LETTER | SIGN_WORD) or (roles & LETTER and roles & COMMON):
            roles |= PLAIN
        value = self.numbers.get(key, -1)
        return Token(text, key, roles, offset, glued, str(value) if value >= 0 else "", value)

    def _sign(self, text: str, offset: int, glued: bool) -> Token:
        key = text if text in world.FRACTION_SIGNS else unicodedata.normalize("NFKC", text)
        kind = MARK if unicodedata.category(text).startswith("P") else SYMBOL
        roles = _PUNCTUATION_ROLES.get(text) or _PUNCTUATION_ROLES.get(key, kind)
        if roles & DASH:
            key = "—" if text == "—" else "-"
        return Token(text, key, roles | self.roles.get(key, 0), offset, glued)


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
    word = rf"{letter}(?:{letter}|[\p{{M}}\u200c\u200d]|['’](?={letter}))*|[[{UNSPACED}]&&\p{{L}}]\p{{M}}*"
    number = rf"(?P<digits>{'|'.join(forms)}|\d+)(?:(?:{endings})(?![\p{{L}}\d]))?"
    return rf"(?P<number>{number})|(?P<word>{word})|(?P<other>[^\s\p{{C}}\p{{M}}])"


def _word_roles(locale: Locale) -> dict[str, int]:
    wording, numerals, letters, calendar = locale.wording, locale.numerals, locale.letters, locale.calendar
    openings = {*numerals.follows, *(first for first, _ in numerals.products)}
    tables = {
        NUMBER_WORD: [numerals.cardinals, numerals.ordinals, numerals.scales],
        ORDINAL: [numerals.ordinals],
        SCALE: [numerals.scales],
        NUMBER_START: [number_openers(locale)],
        SPELLING: [letters.names, letters.alphabet],
        CALENDAR: [calendar.months, calendar.weekdays],
        RELATIVE: [calendar.days, calendar.shifts],
        CLOCK: [calendar.named_hours, calendar.minutes],
        MONEY: [world.CURRENCY_SIGNS, map(fold, world.CURRENCY_CODES), numerals.currencies, numerals.cents],
        SIGN_WORD: [(word for word, phrase in letters.symbols.items() if phrase.meaning not in (None, "@"))],
        ANSWER: [wording.answers, wording.hints],
        AT: ["@", (word for word, phrase in letters.symbols.items() if phrase.meaning == "@")],
        CORRECTION: [wording.corrections],
        BARE: [
            (word for word, value in numerals.cardinals.items() if value not in openings),
        ],
        GOES_ON: [
            *(numerals.scales, numerals.points, numerals.decimal_links, numerals.fractions, numerals.plurals),
            *(number_openers(locale) - numerals.zeros - numerals.repeats.keys(), number_company(locale), ",.:/-"),
        ],
        COMMON: [wording.common],
    }
    roles: dict[str, int] = {}
    for role, listed in tables.items():
        for table in listed:
            for word in table:
                roles[word] = roles.get(word, 0) | role
    return roles

"""Cut a text into numbers, generously: whatever may be a piece of one belongs to it, however it was misheard."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from misheard.language import Locale
from misheard.text.speech import Speech
from misheard.text.tokens import (
    COMMA,
    COMMON,
    CORRECTION,
    DASH,
    DIGITS,
    MONEY,
    NUMBER,
    NUMBER_START,
    NUMBER_WORD,
    ORDINAL,
    SCALE,
    STOP,
    WORD,
    Token,
)
from misheard.values.candidates import Passage
from misheard.values.types.digits import Digits

_READER = Digits()
_EXPIRY = re.compile(r"(0[1-9]|1[0-2]) ?/ ?(20)?\d\d(?!\d)")
_GLUED = re.compile(r"[A-Za-z_+]")
_FIGURE = re.compile(r"\d{1,3}[.,]\d(?![\d.,]{13})")
LONGEST_WORD_BETWEEN = 8  # letters of a digit that was misheard


class Number(NamedTuple):
    """Numerals with nothing between them but spaces and dashes. Its place is in characters."""

    start: int
    end: int
    digits: str
    gap: int  # words and signs since the number before it, or since the start of the text
    is_plain: bool  # and no part of a code, no figure with a point or with thousands, and no phone number with its plus
    is_money: bool
    is_expiry: bool  # a card's month or year, as in 09/29


def numbers_in(text: str, locale: Locale) -> list[Number]:
    speech = Speech(text, locale)
    tokens, numbers, done, expiry_end = speech.tokens, [], 0, 0
    for stretch in _stretches(tokens, locale):
        start, end = speech.span(stretch.start, stretch.stop)
        if expiry := _EXPIRY.match(text, start):
            expiry_end = expiry.end()
        is_money = (tokens[stretch.start - 1].roles | tokens[stretch.stop].roles) & MONEY != 0
        is_glued = _GLUED.search(text[max(start - 1, 0) : start] + text[end : end + 1]) is not None
        is_figure = _FIGURE.match(text, start) or any(map(_is_millions, tokens[stretch.start : stretch.stop]))
        gap = sum(not token.roles & (COMMA | STOP | DASH) for token in tokens[done : stretch.start])
        digits = _digits(Passage(tokens, locale).only(stretch))
        numbers.append(Number(start, end, digits, gap, not (is_glued or is_figure), is_money, end <= expiry_end))
        done = stretch.stop
    return numbers


def most_digits_in(text: str, locale: Locale) -> int:
    """A quick bound on the digits of all its numbers together, give or take a word that was misheard."""
    return sum([len(token.digits) or 2 * (token.roles & NUMBER_START != 0) for token in Speech(text, locale).tokens])


def telling_words(text: str, locale: Locale) -> list[tuple[int, int]]:
    """Where the words and numbers stand that are not the small change of any sentence."""
    speech = Speech(text, locale)
    return [
        speech.span(at, at + 1)
        for at, token in enumerate(speech.tokens)
        if token.roles & NUMBER or token.roles & (WORD | COMMON) == WORD
    ]


def _stretches(tokens: list[Token], locale: Locale) -> Iterator[range]:
    done = 0
    for at in [n for n, token in enumerate(tokens) if token.roles & NUMBER]:
        if at < done or not _is_numeral(tokens[at]):
            continue
        before, start, done = done, at, at + 1
        while _is_said_singly(tokens[at]) and _stands_for_digits(tokens[start - 1], locale):
            start -= 1
        if _is_said_singly(tokens[at]) and start > before and _sounds_like_a_digit(tokens[start - 1], locale):
            yield range(start - 1, start)  # apart, since "for" may as well be what it seems
        while step := _goes_on(tokens, done, locale):
            done += step
        yield range(start, done)


def _goes_on(tokens: list[Token], at: int, locale: Locale) -> int:
    """By how many tokens a number that has come this far goes on."""
    last, token, following = tokens[at - 1 : at + 2]
    if _is_numeral(token):
        follows_the_word_one = last.roles & NUMBER_WORD and last.value == 1  # "the other one 4539…"
        is_a_long_numeral = token.roles & DIGITS and len(token.digits) > 3
        return 0 if follows_the_word_one and is_a_long_numeral else 1
    if _is_said_singly(last) and (_stands_for_digits(token, locale) or _sounds_like_a_digit(token, locale)):
        return 1
    is_misheard = token.roles & (WORD | COMMON | CORRECTION | MONEY) == WORD and len(token.key) <= LONGEST_WORD_BETWEEN
    is_among_words = not last.roles & DIGITS and following.roles & NUMBER_WORD
    is_bridge = token.roles & DASH or (is_among_words and (is_misheard or token.key in locale.numerals.joiners))
    return 2 if is_bridge and _is_numeral(following) else 0


def _is_numeral(token: Token) -> bool:
    return bool(token.roles & DIGITS) or token.roles & (NUMBER_WORD | ORDINAL) == NUMBER_WORD


def _is_millions(token: Token) -> bool:
    return token.roles & SCALE != 0 and token.value > 10_000


def _is_said_singly(token: Token) -> bool:
    return not token.roles & DIGITS or len(token.digits) == 1


def _stands_for_digits(token: Token, locale: Locale) -> bool:
    """Such as "oh" and "double"."""
    numerals = locale.numerals
    return token.key in numerals.zeros or token.key in numerals.repeats or token.key in numerals.digit_names


def _sounds_like_a_digit(token: Token, locale: Locale) -> bool:
    return locale.letters.homophones.get(token.key, "").isdecimal()


def _digits(passage: Passage) -> str:
    """As dictation is read, and word by word where that finds nothing."""
    tokens, homophones = passage.tokens[: len(passage)], passage.locale.letters.homophones
    pieces = [token.digits or homophones.get(token.key, "") for token in tokens]
    if any(token.roles & WORD for token in tokens):
        for found in _READER.scan(passage, range(len(tokens))):
            pieces[found.start : found.end] = [found.value] + [""] * (found.end - found.start - 1)
    return "".join(filter(str.isdecimal, "".join(pieces)))

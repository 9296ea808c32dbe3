"""`email`: the same address, case aside. A lost dot is another mailbox.

An address is read outwards from its "at". Words that stand side by side ("patient mail dot example") are run together,
as a clerk would, but only as far as a common word or the end of the value's place.
"""

import re
from collections.abc import Iterator
from itertools import groupby

from misheard.locales import Locale
from misheard.locales.tables import fold
from misheard.text.numbers import dictated
from misheard.text.tokens import (
    AT,
    COMMA,
    COMMON,
    DIGITS,
    END,
    LETTER,
    NUMBER,
    PUNCTUATION,
    SPELLING,
    STOP,
    WORD,
    Tokens,
    phrase_at,
    skip,
)
from misheard.values.base import CLEAR, Atom, Mention, Passage, SlotType
from misheard.values.spelling import letter_at, spell_out, symbol_at

FURTHEST = 150  # tokens from the "at" to either end
MOST_WORDS = 3  # side by side in a domain
_LABEL = re.compile(r"(?:mailto:)?<?([\w.+'%-]+@[\w-]+(?:\.[\w-]+)+)>?\.?")
_SIGNS = ".-_+"
_PROVIDERS = frozenset("com net org edu gov gmail yahoo hotmail outlook icloud example".split())


class Email(SlotType[str]):
    name = "email"
    example = "dana.lee@example.com"
    starts = AT
    has_letters = True
    needs_tables = False

    def parse(self, label: str, locale: Locale) -> str | None:
        typed = _LABEL.fullmatch(fold(label))
        return typed[1] if typed else self.read_whole(label, locale)

    def read_at(self, passage: Passage, at: int) -> Mention[str] | None:
        tokens, locale = passage.tokens, passage.locale
        sign = symbol_at(tokens, at, locale)
        domain = sign and sign[1] == "@" and _domain(passage, sign[0])
        if not domain:
            return None
        end, host = domain
        following = symbol_at(tokens, end, locale)
        if following and following[1] == "@" and tokens[at].roles & WORD and _domain(passage, following[0]):
            return None  # the first "at" of "me at dana.lee at example.com"
        start, mailbox = _mailbox(passage, at)
        if not mailbox:
            return None
        end, host = _corrected_ending(passage, end, host)
        return Mention(start, end, f"{mailbox}@{host}", CLEAR)

    def spelling(self, value: str, locale: Locale) -> str:
        return value

    def atoms(self, passage: Passage) -> Iterator[Atom]:
        return _parts(passage, 0, len(passage))

    def say(self, value: str, locale: Locale) -> str:
        if not locale.has_tables:
            return value
        spoken: list[str] = []
        for is_word, run in groupby(value, str.isalpha):
            part = "".join(run)
            spoken += [part] if part in _PROVIDERS and spoken else spell_out(part, locale, code_words=is_word)
        return ", ".join(spoken)


def _parts(passage: Passage, at: int, stop: int) -> Iterator[Atom]:
    """Words, letters, digits and signs. Asides and a sentence's punctuation give nothing."""
    tokens, locale = passage.tokens, passage.locale
    while at < stop:
        token, end = tokens[at], at + 1
        characters = ""
        if symbol := symbol_at(tokens, at, locale):
            end, characters = symbol
            if not token.roles & WORD and _is_only_punctuation(tokens, at):
                characters = ""
        elif token.roles & WORD and not token.glued and (aside := _aside_at(tokens, at, locale)):
            end = aside
        elif token.roles & (WORD | DIGITS):
            end, characters = _characters(tokens, at, locale)
        if characters:
            yield at, end, characters
        at = end


def _aside_at(tokens: Tokens, at: int, locale: Locale) -> int | None:
    aside = phrase_at(tokens, at, locale.letters.asides)
    return aside[0] if aside and not (tokens[aside[0]].glued and tokens[aside[0] + 1].glued) else None


def _characters(tokens: Tokens, at: int, locale: Locale) -> tuple[int, str]:
    token = tokens[at]
    is_written = (token.glued and tokens[at - 1].key in "._") or (tokens[at + 1].glued and tokens[at + 1].key in "._@")
    if token.roles & DIGITS or (is_written and tokens[at + 1 + (not token.glued)].glued):
        return at + 1, token.key
    among_digits = (tokens[at - 1].roles | tokens[at + 1].roles) & NUMBER
    if token.roles & NUMBER or (among_digits and not token.roles & LETTER):
        if numbers := dictated(tokens, at, locale.numerals):
            return numbers[-1].end, numbers[-1].digits
    spelled = letter_at(tokens, at, locale)
    if spelled and (spelled[0] > at + 1 or _is_among_letters(tokens, at)):
        return spelled[0], spelled[1].lower()
    return at + 1, token.key


def _is_among_letters(tokens: Tokens, at: int) -> bool:
    """Alone, "mike" and "jay" are names."""
    before = at - 1 - (tokens[at - 1].roles & COMMA != 0)
    after = at + 1 + (tokens[at + 1].roles & COMMA != 0)
    return bool((tokens[before].roles | tokens[after].roles) & SPELLING) or bool(
        tokens[before].roles & tokens[after].roles & LETTER
    )


def _is_only_punctuation(tokens: Tokens, at: int) -> bool:
    """The stop of a sentence or an initial, or the hyphens of "T-Y-L-E-R"."""
    token = tokens[at]
    if token.key == ".":
        return token.glued and not tokens[at + 1].glued
    if token.key != "-" or not tokens[at - 1].roles & tokens[at + 1].roles & (LETTER | DIGITS):
        return False
    chained = [n for n in (at - 2, at + 2) if tokens[n].key == "-" and len(tokens[2 * n - at - (n - at) // 2].key) == 1]
    return bool(chained) and len(tokens[at - 1].key) == len(tokens[at + 1].key) == 1


def _domain(passage: Passage, at: int) -> tuple[int, str] | None:
    """Up to the word after the last dot."""
    tokens = passage.tokens
    host, found = "", None
    loose = 0  # words since the last sign
    done = at
    for start, end, characters in _parts(passage, at, min(at + FURTHEST, len(passage))):
        token, between = tokens[start], tokens[done:start]
        if characters in "@/+" or any(mark.roles & END or (found and mark.roles & STOP and loose) for mark in between):
            break
        if characters in _SIGNS:
            if not host or host[-1] in _SIGNS:
                break
            loose = 0
        else:
            is_word = len(characters) > 1 and not characters.isdigit()
            spells_on = len(characters) == 1 and not characters.isdigit() and loose == 0
            if loose and token.roles & COMMON and is_word and characters != "mail" and found:
                break
            loose += is_word
            if loose > MOST_WORDS:
                break
            last = host.rpartition(".")[2]
            closes = "." in host and (not last or (token.glued and not between) or (spells_on and len(last) < 3))
            if closes and (not last or not _opens_a_sentence(tokens, start, last)):
                found = end, host + characters
        host, done = host + characters, end
    return found if found and found[1].rpartition(".")[2].isalpha() and found[1][-2] != "." else None


def _opens_a_sentence(tokens: Tokens, at: int, ending: str) -> bool:
    """The "I" of "dot U K I think"."""
    return len(ending) > 1 and tokens[at].key in ("i", "a", "y") and tokens[at + 1].roles & WORD != 0 and ending != "co"


def _mailbox(passage: Passage, at: int) -> tuple[int, str]:
    tokens, focus = passage.tokens, passage.focus
    first = at
    while first > 0 and at - first < FURTHEST and not tokens[first - 1].roles & END:
        first -= 1
    mailbox, start = "", at
    is_written = tokens[at].glued
    for part_start, end, characters in reversed(list(_parts(passage, first, at))):
        token = tokens[part_start]
        is_tied = characters in _SIGNS or mailbox[:1] in (*_SIGNS,) or (end == start and tokens[start].glued)
        is_spelled = len(characters) == 1 or characters.isdigit()
        if characters in "@/" or (focus and part_start < focus.start and not is_tied):
            break
        if not is_tied and not (focus and not token.roles & COMMON):
            after_a_break = any(mark.roles & PUNCTUATION for mark in tokens[end:start])
            opens_with_a_word = (
                mailbox[:1].isalpha()
                and len(tokens[start].key) > 1
                and tokens[start + 1].key not in passage.locale.letters.as_in
            )
            if token.roles & COMMON and not is_spelled and not _is_spelling(tokens, part_start, end):
                break
            if token.roles & COMMON and opens_with_a_word and not focus:
                break
            if not is_spelled and opens_with_a_word and (is_written or after_a_break):
                break
            if not is_spelled and is_written and not tokens[start].roles & (LETTER | DIGITS):
                break
        mailbox, start = characters + mailbox, part_start
    return start, mailbox.lstrip(_SIGNS)


def _is_spelling(tokens: Tokens, start: int, end: int) -> bool:
    return end > start + 1


def _corrected_ending(passage: Passage, end: int, host: str) -> tuple[int, str]:
    """Apply the correction in "dot com, sorry, dot net"."""
    tokens, corrections = passage.tokens, passage.locale.wording.corrections
    at = skip(tokens, end, PUNCTUATION)
    corrects = False
    while tokens[at].roles & COMMON or tokens[at].key in corrections or tokens[at].roles & COMMA:
        corrects = corrects or tokens[at].key in corrections
        at += 1
    dot = symbol_at(tokens, at, passage.locale) if corrects else None
    if dot and dot[1] == "." and not _is_only_punctuation(tokens, at) and tokens[dot[0]].roles & WORD:
        return dot[0] + 1, f"{host.rpartition('.')[0]}.{tokens[dot[0]].key}"
    return end, host

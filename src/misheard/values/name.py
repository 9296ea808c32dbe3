"""`name` and `term`: the same letters; case, spaces, punctuation and Latin accents aside.

A spelling-out overrides the words that it is most like: "Smith, S-M-Y-T-H" is Smyth. One that is like none of them is
a further word: "John, S-M-Y-T-H".
"""

import re
import unicodedata
from collections.abc import Iterator

from rapidfuzz.distance import Indel

from misheard.locales import Locale
from misheard.locales.tables import fold
from misheard.text.numbers import cardinals
from misheard.text.speech import Speech
from misheard.text.tokens import (
    CAPITALIZED,
    CAPITALS,
    COMMA,
    COMMON,
    DIGITS,
    END,
    LETTER,
    NUMBER,
    PUNCTUATION,
    STOP,
    WORD,
    Token,
    Tokens,
    phrase_at,
    skip,
)
from misheard.values.base import CLEAR, FITTING, PLAUSIBLE, WEAK, Atom, Mention, Passage, SlotType
from misheard.values.spelling import letter_at, spell_out

ALIKE = 0.5  # the share of letters that a spelling has in common with the word that it overrides
LONGEST_LEAD = 8  # tokens between a name and its spelling
MOST_WORDS = 12
_POSSESSIVE = re.compile(r"['’]s$", re.IGNORECASE)


def letters_of(text: str) -> str:
    """Letters, digits and the vowel marks of other scripts."""
    folded = fold(text)
    if folded.isascii():
        return "".join(filter(str.isalnum, folded))
    return "".join(character for character in folded if unicodedata.category(character)[0] in "LMN")


class Name(SlotType[str]):
    name = "name"
    example = "Mary-Anne O'Neil"
    starts = WORD | DIGITS
    has_letters = True
    needs_tables = False

    def parse(self, label: str, locale: Locale) -> str | None:
        return " ".join(label.split()) if letters_of(label) else None

    def read_at(self, passage: Passage, at: int) -> Mention[str] | None:
        tokens, focus = passage.tokens, passage.focus
        if focus and at not in focus:
            return None
        if not focus and not _is_name_word(tokens, at, passage.locale) and not _spelling_at(passage, at):
            return None
        start = end = at
        words: list[str] = []
        strength = self._strength(passage, at)
        following: int | None = at
        while following is not None:
            if spelled := _spelling_at(passage, following):
                end, letters = spelled
                strength = FITTING if len(letters) > 2 else strength
                words = _overridden(words, letters)
            else:
                end, word = _word_at(passage, following)
                joins = words and tokens[following].glued and tokens[following - 1].key in ("-", *words[-1][-1:])
                words += [words.pop() + "-" * (tokens[following - 1].key == "-") + word if joins else word]
            following = _continuation(passage, end)
        return Mention(start, end, " ".join(words), strength)

    @staticmethod
    def _strength(passage: Passage, at: int) -> int:
        tokens, wording = passage.tokens, passage.locale.wording
        if passage.focus:
            return PLAUSIBLE
        while tokens[at - 1].roles & PUNCTUATION or tokens[at - 1].key in wording.titles:
            at -= 1
        leads = (phrase_at(tokens, start, wording.introductions) for start in range(max(at - 4, 0), at))
        if any(lead and lead[0] == at for lead in leads):
            return CLEAR
        return PLAUSIBLE if at == 0 or tokens[at].roles & CAPITALIZED else WEAK

    def amend(self, earlier: Mention[str], later: Mention[str], passage: Passage) -> Mention[str]:
        if " " not in later.value and " " in earlier.value:
            words = _overridden(earlier.value.split(), letters_of(later.value))
            later.value = " ".join(words) if len(words) == len(earlier.value.split()) else later.value
        later.strength = max(earlier.strength, later.strength)
        return later

    def key(self, value: str) -> str:
        return letters_of(value).rstrip("s")

    def agrees(self, expected: str, heard: str, said: str | None, locale: Locale) -> bool:
        if letters_of(expected) in (letters_of(heard), letters_of(_POSSESSIVE.sub("", heard))):
            return True
        return self.spelling(expected, locale) == self.spelling(heard, locale)

    def spelling(self, value: str, locale: Locale) -> str:
        return "".join([letters for _, _, letters in self.atoms(Passage(Speech(value, locale).tokens, locale))])

    def atoms(self, passage: Passage) -> Iterator[Atom]:
        """With numbers in figures, and "&" and "Dr" as their words, so that how they are written does not count."""
        tokens, locale = passage.tokens, passage.locale
        at = 0
        while at < len(passage):
            token = tokens[at]
            if token.roles & (WORD | DIGITS) or (token.key in "&+" and token.key):
                end, word = _word_at(passage, at)
                word = locale.sayings.symbols.get(word, word)
                is_title = token.key in locale.wording.titles
                letters = letters_of(locale.wording.spellings.get(token.key, word) if is_title else word)
                yield at, end, letters.removesuffix("s") if _POSSESSIVE.search(word) and not passage.focus else letters
                at = end
            else:
                at += 1

    def is_stray(self, token: Token) -> bool:
        return token.roles & COMMON != 0

    def say(self, value: str, locale: Locale) -> str:
        letters = letters_of(value)
        if not (letters.isascii() and letters.isalpha() and locale.has_tables and len(letters) > 1):
            return value
        return f"{value}, {locale.sayings.words['spelled']} {', '.join(spell_out(letters, locale, False))}"


class Term(Name):
    name = "term"
    example = "metformin"


def _is_name_word(tokens: Tokens, at: int, locale: Locale) -> bool:
    """Any but a title or a common word. That too, though, where a capital in mid-sentence marks it: "Kim So"."""
    token = tokens[at]
    if not token.roles & (WORD | DIGITS) or token.key in locale.wording.titles:
        return False
    if not token.roles & COMMON:
        return token.key not in locale.wording.corrections
    is_marked = token.roles & CAPITALIZED and not tokens[at - 1].roles & (STOP | END | COMMA)
    return bool(is_marked and token.key.isalpha() and token.key != "i" and tokens[at - 1].roles & CAPITALIZED)


def _word_at(passage: Passage, at: int) -> tuple[int, str]:
    token = passage.tokens[at]
    numerals = passage.locale.numerals
    if token.roles & NUMBER and not token.roles & DIGITS and token.key not in numerals.articles:
        number = cardinals(passage.tokens, at, numerals)[-1]
        if not number.ordinal:
            return number.end, number.digits
    return at + 1, token.text


def _continuation(passage: Passage, at: int) -> int | None:
    """Where the name goes on after a word or a spelling, if it does."""
    tokens, focus, locale = passage.tokens, passage.focus, passage.locale
    wording = locale.wording
    start = skip(tokens, at, PUNCTUATION)
    limit = focus.stop if focus else len(passage)
    if start >= limit or tokens[start].roles & END:
        return None
    led = False
    for ahead in range(start, min(start + LONGEST_LEAD, limit)):
        token = tokens[ahead]
        if token.key in wording.corrections and not token.roles & CAPITALIZED:
            return None
        if _spelling_at(passage, ahead):
            return ahead
        led = led or phrase_at(tokens, ahead, wording.surname_leads) is not None
        if led and _is_name_word(tokens, ahead, locale) and not phrase_at(tokens, ahead, wording.surname_leads):
            return ahead
        if token.key == "with" or not (token.roles & (COMMON | PUNCTUATION) or led):
            break
    token = tokens[start]
    if focus:
        is_hint = token.key == "with" and tokens[start + 2].roles & LETTER
        is_part = token.roles & (WORD | DIGITS) or token.key in ("&", "+")
        return start if is_part and not is_hint and not (start > at and token.key in wording.corrections) else None
    if any(mark.roles & (COMMA | STOP) for mark in tokens[at:start]) and not tokens[at - 1].roles & LETTER:
        return None
    beyond = start
    while tokens[beyond].key in wording.particles or tokens[beyond].key == "&":
        beyond += 1
    is_particle = beyond > start and (tokens[beyond].roles & CAPITALIZED or not tokens[at - 1].roles & CAPITALIZED)
    return start if _is_name_word(tokens, beyond if is_particle else start, locale) else None


def _spelling_at(passage: Passage, at: int) -> tuple[int, str] | None:
    """The end and the letters of a spelling-out. Recognizers run some of its letters together: "M AR t y n"."""
    tokens, locale = passage.tokens, passage.locale
    limit = passage.focus.stop if passage.focus else len(passage)
    first = tokens[at]
    letters, singles, coded, end = "", 0, 0, at
    while at < limit:
        token = tokens[at]
        if spelled := letter_at(tokens, at, locale):
            is_word = not token.roles & LETTER and spelled[0] == at + 1
            if is_word and not letters and _opens_with_a_name(tokens, at, spelled[2], locale):
                return None
            singles, coded = singles + (not is_word), coded + (spelled[2] or is_word)
            at, letters = spelled[0], letters + spelled[1]
            if token.roles & COMMON and tokens[at].roles & WORD and not _goes_on_spelling(passage, at) and singles > 1:
                # The "I" of "S M I T H I think".
                if token.key == "i" and tokens[at].roles & COMMON == 0 and len(tokens[at].key) > 3:
                    letters = letters[:-1]
                    break
        elif letters and (aside := phrase_at(tokens, at, locale.letters.asides)):
            at = skip(tokens, aside[0], PUNCTUATION)
            continue
        elif letters and (chunk := _chunk_at(passage, at)):
            at, letters = at + 1, letters + chunk
        else:
            break
        end = at
        at = skip(tokens, at, PUNCTUATION)
    is_spelling = (
        singles > 1 or coded > 2 or (singles and coded) or (len(letters) > 1 and first.roles & LETTER and singles > 1)
    )
    return (end, letters.lower()) if is_spelling else None


def _opens_with_a_name(tokens: Tokens, at: int, is_code_word: bool, locale: Locale) -> bool:
    """The first word of "Mike, M I K E" or "Jay, J A Y" is no letter."""
    following = tokens[skip(tokens, at + 1, PUNCTUATION)]
    return bool(following.roles & LETTER and (is_code_word or following.key == tokens[at].key[0]))


def _goes_on_spelling(passage: Passage, at: int) -> bool:
    at = skip(passage.tokens, at, PUNCTUATION)
    return letter_at(passage.tokens, at, passage.locale) is not None


def _chunk_at(passage: Passage, at: int) -> str | None:
    token = passage.tokens[at]
    letters = passage.locale.letters
    is_last = passage.tokens[skip(passage.tokens, at + 1, PUNCTUATION)].roles & END
    if token.key in letters.doubtful_names and (is_last or _goes_on_spelling(passage, at + 1)):
        return letters.doubtful_names[token.key]
    if not token.roles & WORD or not token.key.isalpha() or token.key in passage.locale.wording.corrections:
        return None
    if token.roles & CAPITALS and len(token.key) < 5 and token.key != "ok":
        return token.key
    is_inside = _goes_on_spelling(passage, at + 1) or passage.tokens[at + 1].roles & CAPITALS
    return token.key if len(token.key) == 2 and (is_inside or not token.roles & COMMON) else None


def _overridden(words: list[str], letters: str) -> list[str]:
    """The words, with the spelling in place of those that it is most like."""
    keys = [letters_of(word) for word in words[-MOST_WORDS:]]
    lead = len(words) - len(keys)
    likeness, start, end = max(
        (
            (Indel.normalized_similarity("".join(keys[start:end]), letters), lead + start, lead + end)
            for start in range(len(keys))
            for end in range(start + 1, len(keys) + 1)
        ),
        default=(0.0, 0, 0),
    )
    if likeness == 1:
        return words
    if likeness >= ALIKE and len(letters_of("".join(words[start:end]))) > 2:
        return [*words[:start], letters.capitalize(), *words[end:]]
    return [*words, letters.capitalize()]

"""A word spelled out, and what that does to the words said before it.

A spelling overrides the words that it is most like: "Smith, S-M-Y-T-H" is Smyth. Recognizers run some of its letters
together ("M AR t y n"), so short chunks count inside one.
"""

import unicodedata
from functools import lru_cache

from rapidfuzz.distance import Indel

from misheard.language.tables import fold
from misheard.text.tokens import (
    CAPITALS,
    COMMON,
    CORRECTION,
    END,
    LETTER,
    PUNCTUATION,
    WORD,
    phrase_at,
    skip,
)
from misheard.values.candidates import Passage
from misheard.values.spelling.letters import is_a_lead, letter_at, said_mark_at

ALIKE = 0.5  # the share of letters that a spelling has in common with the words that it overrides
MOST_WORDS = 12
FEWEST_INITIALS = 4
NAME_REACH = 6  # tokens from a word to its spelling


@lru_cache(maxsize=4096)
def letters_of(text: str) -> str:
    """Letters, digits and the vowel marks of other scripts."""
    folded = fold(text)
    if folded.isascii():
        return folded if folded.isalnum() else "".join(filter(str.isalnum, folded))
    return "".join([character for character in folded if unicodedata.category(character)[0] in "LMN"])


def spelling_at(passage: Passage, at: int) -> tuple[int, str] | None:
    """The end and the letters of a spelling that starts here."""
    tokens, locale = passage.tokens, passage.locale
    if tokens[at].key in locale.letters.improvised and (initials := _initials_at(passage, at)):
        return initials
    if not _opens_a_spelling(passage, at):
        return None
    letters, end = "", at
    singles = words = 0
    while at < len(passage) and not (singles > 1 and _opens_a_clause(passage, at)):
        if spelled := letter_at(tokens, at, locale):
            is_single = tokens[at].roles & LETTER or spelled[0] > at + 1
            singles, words = singles + bool(is_single), words + (spelled[2] or not is_single)
            end, letters = spelled[0], letters + spelled[1]
        elif tokens[at].value == 2 and tokens[at + 1].roles & LETTER and not tokens[at + 1].glued:
            end, letters = at + 2, letters + 2 * tokens[at + 1].key  # "deux L"
        elif aside := phrase_at(tokens, at, locale.letters.asides) or said_mark_at(tokens, at, locale):
            at = skip(tokens, aside[0], PUNCTUATION)
            continue
        elif chunk := _chunk_at(passage, at):
            end, letters = at + 1, letters + chunk
        else:
            break
        at = skip(tokens, end, PUNCTUATION)
    return (end, letters.lower()) if singles > 1 or words > 2 or (singles and words) else None


def _opens_a_spelling(passage: Passage, at: int) -> bool:
    """A letter's name that is also a word does so at a turn's start, or for a word just said: "Luis, ele, u, i, zê"."""
    tokens, locale = passage.tokens, passage.locale
    if spelled := letter_at(tokens, at, locale):
        return (spelled[2] or not is_a_lead(tokens, at, locale)) and not _is_the_name_itself(passage, at)
    letter = locale.letters.doubtful_names.get(tokens[at].key)
    if letter is None or not _spells_on(passage, at + 1):
        return False
    said = [token.key[:1].upper() for token in tokens[max(at - NAME_REACH, 0) : at] if not token.roles & COMMON]
    return letter in said or tokens[at - 1].roles & END != 0


def _initials_at(passage: Passage, at: int) -> tuple[int, str] | None:
    """A spelling in first names or towns: "Genova, Empoli, Savona, Savona, Imola". Fewer of them are just a name."""
    tokens, letters = passage.tokens, passage.locale.letters
    places: list[int] = []
    known: list[bool] = []
    while tokens[at].roles & (WORD | CORRECTION) == WORD and (len(known) < 2 or any(known[-2:])):
        key = tokens[at].key
        known.append(key in letters.improvised or key in letters.alphabet or len(key) == 1)
        places.append(at)
        at = skip(tokens, at + 1, PUNCTUATION)
    while places and not known[len(places) - 1]:
        places.pop()
    if sum(known) < FEWEST_INITIALS or not known[1] or any(tokens[n].roles & LETTER for n in places[:FEWEST_INITIALS]):
        return None
    spelled = [(letter_at(tokens, n, passage.locale) or (n, tokens[n].key[0]))[1] for n in places]
    return places[-1] + 1, "".join(spelled).lower()


def _is_the_name_itself(passage: Passage, at: int) -> bool:
    """The first word of "Mike, M I K E" or "Jay, J A Y" is no letter."""
    tokens = passage.tokens
    word, following = tokens[at], tokens[skip(tokens, at + 1, PUNCTUATION)]
    if word.roles & LETTER or word.key in passage.locale.numerals.repeats or not following.roles & LETTER:
        return False
    return following.key == word.key[0] or word.key in passage.locale.letters.alphabet


def _opens_a_clause(passage: Passage, at: int) -> bool:
    """The last "I" of "S M I T H, I think", and the "y" of "P A Z, y mi teléfono"."""
    tokens = passage.tokens
    token, following = tokens[at], tokens[at + 1]
    if not (token.roles & COMMON and token.roles & LETTER and following.roles & WORD) or _spells_on(passage, at + 1):
        return False
    if (spelled := letter_at(tokens, at, passage.locale)) and spelled[2]:  # "I as in India"
        return False
    mark = tokens[at - 1]
    if mark.roles & PUNCTUATION and not token.glued:
        return token.key in passage.locale.wording.clause_letters or mark.key != tokens[at - 3].key
    return token.text.islower() and mark.text.isupper()


def _spells_on(passage: Passage, at: int) -> bool:
    return letter_at(passage.tokens, skip(passage.tokens, at, PUNCTUATION), passage.locale) is not None


def _chunk_at(passage: Passage, at: int) -> str | None:
    tokens, locale = passage.tokens, passage.locale
    token = tokens[at]
    if not token.key.isalpha() or token.roles & CORRECTION:
        return None
    is_inside = _spells_on(passage, at + 1) or tokens[at + 1].roles & CAPITALS
    if letter := locale.letters.doubtful_names.get(token.key):
        is_last = tokens[at + 1].roles & (END | PUNCTUATION)
        return letter if is_inside or is_last or tokens[at + 1].key in locale.letters.doubtful_names else None
    if token.roles & CAPITALS:
        return fold(token.key) if len(token.key) < 5 and token.key not in locale.wording.announcers else None
    return (
        token.key if len(token.key) == 2 and token.key.isascii() and (is_inside or not token.roles & COMMON) else None
    )


def most_alike(words: list[str], letters: str) -> tuple[float, int, int]:
    """The stretch of words that is most like some letters: how much, and its start and end."""
    first = max(len(words) - MOST_WORDS, 0)
    keys = [letters_of(word) for word in words]
    stretches = ((start, end) for start in range(first, len(words)) for end in range(start + 1, len(words) + 1))
    alike = ((Indel.normalized_similarity("".join(keys[a:b]), letters), a, b) for a, b in stretches)
    return max(alike, key=lambda found: (found[0], found[1], -found[2]), default=(0.0, 0, 0))


def overridden(words: list[str], letters: str) -> list[str] | None:
    """The words with a spelling in place of those that it is like; None if it is like none."""
    likeness, start, end = most_alike(words, letters)
    if likeness == 1:
        return words
    if likeness < ALIKE or len(letters_of("".join(words[start:end]))) < 3:
        return None
    return [*words[:start], letters.capitalize(), *words[end:]]

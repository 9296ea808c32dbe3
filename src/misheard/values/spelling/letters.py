"""Letters as people say them: "B", "zed", "bravo", "B as in boy", "double L".

Everyday words that sound like letters ("see", "you", "why") are never taken for them: a clerk could not be sure.
"""

from collections.abc import Container

from misheard.language import Locale, world
from misheard.language.tables import fold
from misheard.text.number_words import say_digits
from misheard.text.numbers import times_repeated
from misheard.text.tokens import (
    AT,
    CAPITALIZED,
    CAPITALS,
    COMMA,
    COMMON,
    END,
    ENDING,
    LETTER,
    NUMBER,
    PUNCTUATION,
    SIGN_WORD,
    SPELLING,
    WORD,
    Tokens,
    phrase_at,
    skip,
    skip_back,
)

Spelled = tuple[int, str, bool]  # the end, the capitals, and whether a code word vouches for them


def letter_at(tokens: Tokens, at: int, locale: Locale) -> Spelled | None:
    token, letters = tokens[at], locale.letters
    if tokens[at + 1].key in letters.owners and (owned := _owned(tokens, at, locale)):
        return owned
    if token.roles & SPELLING:
        if code_word := phrase_at(tokens, at, letters.alphabet):
            named = tokens[code_word[0]]
            is_named = letters.has_bare_code_words and named.key.upper() == code_word[1]  # "Konya K"
            return code_word[0] + is_named, code_word[1], True
        if name := phrase_at(tokens, at, letters.names):
            return _as_in(tokens, name[0], name[1], locale) or (*name, False)
    if token.roles & LETTER:
        return _as_in(tokens, at + 1, token.key.upper(), locale) or (at + 1, token.key.upper(), False)
    if token.key in locale.numerals.repeats:
        at += 1 + (tokens[at + 1].key == "-")
        repeated = None if tokens[at].key in locale.numerals.repeats else letter_at(tokens, at, locale)
        if repeated is None and (doubtful := letters.doubtful_names.get(tokens[at].key)):
            repeated = at + 1, doubtful, False
        return repeated and (repeated[0], repeated[1] * locale.numerals.repeats[token.key], repeated[2])
    if token.value > 1 and (times := times_repeated(tokens, at, locale.numerals)) and tokens[at + 2].roles & LETTER:
        return at + 3, tokens[at + 2].key.upper() * times, False
    if token.roles & WORD and tokens[at + 1].key in letters.as_in:
        return _as_in(tokens, at + 1, letters.doubtful_names.get(token.key), locale)
    if token.key in letters.articles and tokens[at + 2].key in letters.as_in:
        coded = letter_at(tokens, at + 1, locale)
        return coded if coded and coded[2] else None
    return None


def is_a_lead(tokens: Tokens, at: int, locale: Locale) -> bool:
    """Whether a one-letter word is written as a word, not as a letter: "é" in "o código é 4471"."""
    token, following = tokens[at], tokens[at + 1]
    if token.key not in locale.letters.leads or following.roles & PUNCTUATION:
        return False
    is_one_of_several = (
        following.roles & LETTER and following.text.islower() and tokens[at + 2].key not in locale.letters.as_in
    )
    return not token.text.isascii() or (
        token.text.islower() and not is_one_of_several and not tokens[at - 1].roles & END
    )


def _bare_code_word(tokens: Tokens, at: int, letter: str | None, locale: Locale) -> Spelled | None:
    """A code word with no "as in" before it: "K Konya"."""
    word = tokens[at]
    is_a_word = word.roles & (WORD | LETTER | NUMBER | COMMON | CAPITALS | SIGN_WORD | AT) == WORD
    if not is_a_word or word.key in locale.letters.names:
        return None
    return (at + 1, letter, True) if letter and fold(word.key)[0] == letter.lower() else None


def _owned(tokens: Tokens, at: int, locale: Locale) -> Spelled | None:
    """The B of "Bursa'nın B'si" and of "boy的B". Here too the word decides."""
    word, letter = tokens[at], tokens[at + 2]
    is_a_letter = letter.roles & (LETTER | SPELLING) or letter.key in locale.letters.doubtful_names
    is_a_letter = is_a_letter or (len(letter.key) < 6 and letter.key[:1] == word.key[0])  # "besi" for "B'si"
    if not (word.roles & (WORD | LETTER | NUMBER) == WORD and word.key.isascii() and is_a_letter):
        return None
    return skip(tokens, at + 3, ENDING), word.key[0].upper(), True


def _as_in(tokens: Tokens, at: int, letter: str | None, locale: Locale) -> Spelled | None:
    """The word is there to be heard better than its letter, so where they differ the word decides."""
    letters = locale.letters
    at += tokens[at].roles & COMMA != 0
    link = phrase_at(tokens, at, letters.as_in)
    if tokens[at + 1].key in letters.owners and (owned := _owned(tokens, at, locale)) and owned[1] == letter:
        return owned  # "B, boy的B"
    if link is None:
        return _bare_code_word(tokens, at, letter, locale) if letters.has_bare_code_words else None
    word = tokens[link[0]]
    code_word = phrase_at(tokens, link[0], letters.alphabet)
    end, initial = code_word or (link[0] + 1, fold(word.key)[:1].upper())
    if not (word.roles & WORD and initial.isascii()) or (word.roles & (NUMBER | LETTER) and not code_word):
        return None
    if word.roles & COMMON and not code_word and initial != letter:
        return None
    # Where the word has another initial, two of these must show that it is a code word.
    signs = letter is not None, link[1] == "sure", code_word is not None or word.key in letters.improvised
    return (end, initial, True) if initial == letter or sum(signs) > 1 else None


def symbol_at(tokens: Tokens, at: int, locale: Locale) -> tuple[int, str] | None:
    """A sign, written or said: "-" or "dash"."""
    token = tokens[at]
    if token.roles & WORD:
        return phrase_at(tokens, at, locale.letters.symbols)
    return (at + 1, token.key) if token.key and token.key in ".-_+@/" else None


def said_mark_at(tokens: Tokens, at: int, locale: Locale) -> tuple[int, str] | None:
    """The "hyphen" or "apostrophe" that is said between two parts of a name. With a capital, Dash is a name."""
    token = tokens[at]
    is_a_name = token.roles & CAPITALIZED and token.text != locale.sayings.symbols.get("-")  # German nouns have one
    if token.key in world.APOSTROPHES:
        mark = at + 1, "'"
    elif token.roles & WORD and not is_a_name and (symbol := symbol_at(tokens, at, locale)) and symbol[1] == "-":
        mark = symbol
    else:
        return None
    is_inside = tokens[skip_back(tokens, at - 1, COMMA)].roles & tokens[skip(tokens, mark[0], COMMA)].roles & WORD
    return mark if is_inside else None


def spell_out(characters: str, locale: Locale, coded: Container[str] = "") -> list[str]:
    """The words for each character. The capitals in `coded` get a code word."""
    sayings = locale.sayings
    spoken = []
    for character in characters.upper():
        if character.isdigit():
            spoken.append(say_digits(character, locale))
        elif character in coded and character in sayings.alphabet:
            word = sayings.alphabet[character]
            spoken.append(sayings.code_word.format(letter=character, as_in=sayings.words.get("as in"), word=word))
        else:
            spoken.append(sayings.symbols.get(character, character))
    return spoken

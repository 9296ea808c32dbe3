"""The parts that an address is said in: numbers, letters, names, and words such as "street" in their short forms."""

import re
from collections.abc import Iterator

from misheard.language import Locale, world
from misheard.text.numbers import cardinals, dictated, ordinal_mark, said_again
from misheard.text.tokens import (
    CAPITALS,
    COMMON,
    DIGITS,
    LETTER,
    NUMBER,
    ORDINAL,
    PLAIN,
    SIGN_WORD,
    TURN,
    WORD,
    Tokens,
    phrase_at,
    word_end,
)
from misheard.values.candidates import Atom
from misheard.values.spelling.letters import letter_at, symbol_at
from misheard.values.spelling.words import letters_of

LONGEST_NUMBER = 5  # digits; one so long is whole
_ROMAN = {
    ten + unit: 10 * len(ten) + n
    for ten in ("", "X", "XX", "XXX")
    for n, unit in enumerate(("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"))
    if len(ten + unit) > 1
}


def parts_between(tokens: Tokens, at: int, stop: int, locale: Locale) -> Iterator[Atom]:
    wording = locale.wording
    while at < stop:
        token, end, word = tokens[at], at + 1, ""
        if found := phrase_at(tokens, at, wording.address_words):
            end, word = found
        elif token.key in wording.address_links and _is_a_link(tokens, at):
            pass
        elif wording.number_last and token.text in _ROMAN and not tokens[at - 1].roles & NUMBER:
            word = str(_ROMAN[token.text])
        elif _has_a_house_letter(tokens, at):
            yield at, end, token.digits
            word = token.key.removeprefix(token.digits)
        elif number := number_at(tokens, at, locale):
            end, word = number
        elif token.roles & WORD and (symbol := symbol_at(tokens, at, locale)) and symbol[1] in "-/":
            end = symbol[0]
        elif _may_be_a_letter(tokens, at, locale) and (spelled := letter_at(tokens, at, locale)):
            end, word = spelled[0], spelled[1].lower()
        elif token.roles & WORD:
            end = word_end(tokens, at)
            word = letters_of(token.key + "".join([ending.key for ending in tokens[at + 1 : end]]))
            for ending, short in (*wording.street_endings.items(), *wording.address_cases.items()):
                word = word.removesuffix(ending) + short if word.endswith(ending) else word
        if word:
            yield at, end, word
        at = end


def _may_be_a_letter(tokens: Tokens, at: int, locale: Locale) -> bool:
    """A letter's name is one only after a number ("doce be"), and not if it can be a street's: "12 Jay Street"."""
    token, letters = tokens[at], locale.letters
    is_only_a_letter = token.key in letters.names and token.key not in letters.also_names
    return bool(token.roles & LETTER or (is_only_a_letter and tokens[at - 1].roles & (NUMBER | SIGN_WORD)))


def _is_a_link(tokens: Tokens, at: int) -> bool:
    """Not so the state in "Gary, IN". A letter is one only before a name: "12 a Firenze"."""
    token, following = tokens[at], tokens[at + 1]
    if not token.roles & LETTER:
        return not token.roles & CAPITALS
    return token.text.islower() and not token.glued and following.roles & (PLAIN | COMMON) == PLAIN


def _has_a_house_letter(tokens: Tokens, at: int) -> bool:
    """The Dutch "12e" is the twelfth only before a word; "12E" is a house, and "1012DE" a postcode."""
    token = tokens[at]
    if not (token.roles & DIGITS and token.roles & ORDINAL):
        return False
    ending = token.text.removeprefix(token.digits)
    is_in_a_postcode = len(token.digits) > 3
    can_be_letters = ending.isascii() and (len(ending) == 1 or is_in_a_postcode)
    return can_be_letters and (ending.isupper() or not tokens[at + 1].roles & WORD)


def number_at(tokens: Tokens, at: int, locale: Locale) -> tuple[int, str] | None:
    """House numbers are said in pieces: "two twenty one"."""
    numerals = locale.numerals
    token = tokens[at]
    if token.roles & NUMBER and cardinals(tokens, at, numerals)[-1].ordinal:
        end, digits, _ = cardinals(tokens, at, numerals)[-1]
        return end, digits + letters_of(ordinal_mark(digits, numerals))
    if not token.roles & NUMBER and not (tokens[at + 1].roles & NUMBER and not token.roles & CAPITALS):
        return None
    groups: list[str] = []
    while numbers := dictated(tokens, at, numerals):
        if groups and _is_another_number(tokens, at, "".join(groups), locale):
            break
        groups.append(numbers[-1].digits)
        at = numbers[-1].end
        is_cut = tokens[at].roles & TURN and len("".join(groups)) < LONGEST_NUMBER
        if (is_cut or symbol_at(tokens, at, locale) == (at + 1, "-")) and tokens[at + 1].roles & NUMBER:
            at += 1
    return (at, "".join(groups[said_again(groups) :])) if groups else None


def _is_another_number(tokens: Tokens, at: int, so_far: str, locale: Locale) -> bool:
    """After a house's number or a flat's: that of a street ("12 34th Street"), or a postcode. Or that said again."""
    token = tokens[at]
    if token.roles & DIGITS and (len(token.digits) >= LONGEST_NUMBER or names_a_street(tokens, at + 1, locale)):
        return True
    if len(so_far) >= LONGEST_NUMBER and tokens[at - 1].roles & NUMBER and is_postcode(so_far, locale):
        return True
    return bool(token.roles & NUMBER) and cardinals(tokens, at, locale.numerals)[-1].ordinal


def names_a_street(tokens: Tokens, at: int, locale: Locale) -> bool:
    known = phrase_at(tokens, at, locale.wording.address_words)
    return known is not None and known[1] in locale.wording.streets and not tokens[at].roles & COMMON


def has_street(parts: list[Atom], locale: Locale) -> bool:
    endings = tuple(locale.wording.street_endings.values())
    return any(word in locale.wording.streets or word.endswith(endings) for _, _, word in parts)


def is_postcode(text: str, locale: Locale) -> bool:
    return re.fullmatch(world.POSTCODES.get(locale.region, r"\d{4,6}"), text.replace(" ", "").upper()) is not None

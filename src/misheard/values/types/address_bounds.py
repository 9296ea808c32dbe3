"""Where an address starts, and where what the caller says after it does."""

from itertools import takewhile

from misheard.language import Locale, world
from misheard.text.chunks import is_unspaced
from misheard.text.measures import unit_at
from misheard.text.tokens import (
    CALENDAR,
    CAPITALIZED,
    CAPITALS,
    COMMON,
    CORRECTION,
    DIGITS,
    END,
    NUMBER,
    PLAIN,
    RELATIVE,
    STOP,
    WORD,
    Tokens,
    has_capitals,
    phrase_at,
)
from misheard.values.candidates import Atom, Passage
from misheard.values.spelling.words import spelling_at
from misheard.values.types.address_parts import has_street, is_postcode, names_a_street
from misheard.values.types.clock_grammar import is_an_hour

LONGEST_STREET = 3  # words in its name
LONGEST_UNSPACED = 6  # characters in it
LONGEST_ABBREVIATION = 4  # letters


def opens_an_address(tokens: Tokens, at: int, locale: Locale) -> bool:
    """A house number, a word such as "calle" or "flat", or the name before a street's word or number."""
    token, wording = tokens[at], locale.wording
    if (unit := unit_at(tokens, at + 1, locale)) and unit[0] > at + 2:
        return False  # "6,000 square feet"
    end, word = phrase_at(tokens, at, wording.address_words) or (at, "")
    if token.roles & NUMBER or word in wording.streets or (word and tokens[end].roles & NUMBER):
        return not _is_an_article(tokens, at, locale)
    is_written_as_a_name = token.roles & CAPITALIZED or not has_capitals(tokens, at)
    opens_a_numbered_street = bool(is_written_as_a_name) and _leads_to_a_number(tokens, at, locale)
    if token.roles & COMMON:  # the "Van" of "Van Baerlestraat 27"
        return opens_a_numbered_street and token.key in wording.particles and token.key not in wording.address_links
    is_a_direction = end > at and names_a_street(tokens, at + 2, locale)  # "North Elm Street"
    return opens_a_numbered_street or is_a_direction or word in wording.dwellings or _opens_a_name(tokens, at, locale)


def _is_an_article(tokens: Tokens, at: int, locale: Locale) -> bool:
    """The "un" of "un colis", unlike that of "un rue Haute" and the "ein" of "einundsechzig"."""
    following = tokens[at + 1]
    leads_to_a_word = following.roles & PLAIN and not following.glued
    is_a_house_number = following.key in locale.wording.address_words
    return tokens[at].key in locale.numerals.articles and bool(leads_to_a_word) and not is_a_house_number


def _opens_a_name(tokens: Tokens, at: int, locale: Locale) -> bool:
    """That of a street: a word with the street's kind in it or after it, or a few characters before that."""
    characters = takewhile(lambda n: is_unspaced(tokens[n].key), range(at, at + LONGEST_UNSPACED))
    has_its_kind = tokens[at].key.endswith(tuple(locale.wording.street_endings))
    return has_its_kind or any(names_a_street(tokens, n + 1, locale) for n in (at, *characters))


def has_ended(passage: Passage, parts: list[Atom], part: Atom) -> bool:
    """Whether the next part belongs to what the caller says after the address."""
    tokens, locale, at = passage.tokens, passage.locale, part[0]
    if _breaks_off(tokens, parts[-1], at, locale):
        return True
    if _is_in_the_streets_name(tokens, parts, at, locale):
        return False
    if has_street(parts, locale):
        if part[2] in locale.wording.dwellings:
            return False
        if ends_in_a_postcode(parts, locale):
            return True
    return _ends_a_sentence(tokens, parts[-1], at) or _is_a_spelling(passage, at) or _is_talk(passage, parts, part)


def ends_in_a_postcode(parts: list[Atom], locale: Locale) -> bool:
    """Where postcodes stand before the town, they end nothing. Nor does the number of "PO Box 48210"."""
    if len(parts) < 2 or locale.region in world.POSTCODE_FIRST:
        return False
    is_a_number = parts[-2][2] in locale.wording.dwellings | locale.wording.streets
    return not is_a_number and is_postcode(parts[-1][2], locale)


def _breaks_off(tokens: Tokens, last: Atom, at: int, locale: Locale) -> bool:
    """At a turn's end, at a correction, or at "and the heater's broken"."""
    between = tokens[last[1] : at]
    ahead = tokens[at], *takewhile(lambda word: word.roles & COMMON, tokens[at : at + 3])
    is_an_address_word = phrase_at(tokens, at, locale.wording.address_words)  # the "no" of "No 29"
    return (
        any(mark.roles & END for mark in between)
        or (not is_an_address_word and any(word.roles & CORRECTION for word in ahead))
        or any(word.key in locale.numerals.joiners for word in between[:-1])
    )


def _is_in_the_streets_name(tokens: Tokens, parts: list[Atom], at: int, locale: Locale) -> bool:
    """That can be any word, and a stop before it is the recognizer's. The house number or the street's kind ends it."""
    has_a_number = any(word.isdigit() for _, _, word in parts)
    is_its_first_word = len(parts) == 1 and parts[0][2] in locale.wording.streets  # "rua boa vista"
    if not has_a_number and _leads_to_a_number(tokens, at + is_its_first_word, locale):
        return True
    is_a_small_word = tokens[at].roles & COMMON and len(tokens[at].key) < 3  # "12 on Elm Street"
    if is_a_small_word or has_street(parts, locale):
        return False
    name = takewhile(lambda n: tokens[n].roles & (WORD | DIGITS), range(at, at + LONGEST_STREET + 1))
    return any(names_a_street(tokens, n, locale) for n in name)


def _ends_a_sentence(tokens: Tokens, last: Atom, at: int) -> bool:
    """Unlike the stop of "St." or "Apt."."""
    _, end, word = last
    is_an_abbreviation = word.isalpha() and len(tokens[end - 1].key) <= len(word) <= LONGEST_ABBREVIATION
    return not is_an_abbreviation and any(mark.roles & STOP for mark in tokens[end:at])


def _is_a_spelling(passage: Passage, at: int) -> bool:
    """Of a word in it, which the dialogue then mends. Letters before a number are a postcode's."""
    spelled = spelling_at(passage, at)
    return spelled is not None and len(spelled[1]) > 2 and not passage.tokens[spelled[0]].roles & NUMBER


def _is_talk(passage: Passage, parts: list[Atom], part: Atom) -> bool:
    """An everyday word, a day, an hour, or a word in lower case where the address has capitals."""
    tokens, locale, (at, end, word) = passage.tokens, passage.locale, part
    token, wording = tokens[at], locale.wording
    if token.roles & NUMBER:
        return is_an_hour(tokens, end, locale)
    follows_a_character = parts[-1][2].isdigit() or len(parts[-1][2]) == 1  # "s w 1 a 1 a a"
    is_a_letter = len(word) == 1 and follows_a_character and token.key not in wording.clause_letters
    if is_a_letter or token.roles & CAPITALS or phrase_at(tokens, at, wording.address_words):
        return False
    names_the_street = len(parts) < 3 and parts[0][2] in wording.streets  # "calle cinco de mayo"
    is_a_day = token.roles & (CALENDAR | RELATIVE) and not names_the_street
    is_cased = any(tokens[start].roles & CAPITALIZED for start, _, _ in parts[1:])
    return bool(token.roles & COMMON or is_a_day or (is_cased and not token.roles & CAPITALIZED))


def _leads_to_a_number(tokens: Tokens, at: int, locale: Locale) -> bool:
    """Whether the next words can be the name of a street that shows its end by its house number alone."""
    wording = locale.wording
    for n in range(at, at + LONGEST_STREET + 2) if wording.number_last else ():
        token = tokens[n]
        if token.roles & NUMBER or not token.roles & WORD:
            return tokens[n + (token.key == ",")].roles & NUMBER != 0
        is_a_name = not token.roles & COMMON or token.roles & CAPITALIZED or token.key in wording.particles
        if not is_a_name or names_a_street(tokens, n, locale):
            break
    return False

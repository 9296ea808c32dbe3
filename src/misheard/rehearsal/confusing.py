"""Another value that a recognizer might have written for a slot's: like it, and possible in itself."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, zip_longest
from random import Random
from string import ascii_lowercase, digits

from misheard.errors import InputError
from misheard.language import Locale
from misheard.rehearsal.facts import Fact
from misheard.values.confusions import consonants, rhyming_pairs, teens_and_tys
from misheard.values.patterns import check_pattern
from misheard.values.registry import parse_label

VOWELS = "aeiou"
READ_BACK_OF_A_CARD = 4  # digits; no agent could catch a slip among the others that passes the check


def mistaken_for(fact: Fact, habit: str, random: Random) -> str | None:
    """Its label, when it is said by this habit. None if there is no such value."""
    label, locale = fact.kind.label(fact.value), fact.locale
    others = _confusions(label, fact, habit, random)
    if fact.kind.has_check_digit:  # which any one slip breaks
        others = [again for first in others for again in _confusions(first, fact, habit, random)]
    wordless = [*random.sample(locale.sayings.weekdays, 7), "yes", "no"]  # for "Thursday", and for an answer
    return next((other for other in others or wordless if _passes_for(fact, other)), None)


def _confusions(label: str, fact: Fact, habit: str, random: Random) -> list[str]:
    """In a random order, in which each kind of confusion is as likely to come first."""
    start = label.find("-", 4) if fact.kind.has_parts and label[:4].isdigit() else 0  # a wrong year is too plain
    start = len(label) - READ_BACK_OF_A_CARD if fact.kind.has_check_digit else start
    stop = label.find("@") if "@" in label else len(label)
    part = label[start:stop]
    kinds, family = [[*_substituted(part)], [*_swapped(part)]], fact.kind.family
    if family != "string" or habit == "teen_ty":  # "one six" sounds nothing like "six zero"
        kinds.append(sorted(teens_and_tys(part)))
    if family == "string" and not (habit == "spelled" and any(kinds)):  # nor "B as in Bravo" like "D as in Delta"
        kinds.append([*_rhymed(part, fact.locale)])
    if family == "words" and not part[:1].isdigit():
        kinds.append([*_sounding_alike(part)])
    kinds = [random.sample(changed, len(changed)) for changed in random.sample(kinds, len(kinds))]
    return [label[:start] + one + label[stop:] for one in chain.from_iterable(zip_longest(*kinds)) if one]


def _substituted(text: str) -> Iterator[str]:
    for at, character in enumerate(text):
        if character in digits:
            yield from (text[:at] + other + text[at + 1 :] for other in digits if other != character)


def _swapped(text: str) -> Iterator[str]:
    for at in range(len(text) - 1):
        if text[at : at + 2].isdigit() and text[at] != text[at + 1]:
            yield text[:at] + text[at + 1] + text[at] + text[at + 2 :]


def _rhymed(text: str, locale: Locale) -> Iterator[str]:
    for said, heard in rhyming_pairs(locale):
        for at, character in enumerate(text):
            if character.lower() == said and said.isalpha() and heard.isalpha():
                yield _with_letter(text, at, heard)


def _sounding_alike(words: str) -> Iterator[str]:
    """ "Paker" or "Biker" for "Baker"."""
    for at, said in enumerate(words.lower()):
        for heard in ascii_lowercase if said in ascii_lowercase else ():
            are_of_a_kind = heard != said and (heard in VOWELS) == (said in VOWELS)
            if are_of_a_kind and consonants(heard) == consonants(said) and (said in VOWELS or consonants(said)):
                yield _with_letter(words, at, heard)


def _with_letter(text: str, at: int, letter: str) -> str:
    return text[:at] + (letter.upper() if text[at].isupper() else letter) + text[at + 1 :]


def _passes_for(fact: Fact, label: str) -> bool:
    kind, locale = fact.kind, fact.locale
    with suppress(InputError):
        other = parse_label(kind, label, locale)
        fits = not fact.slot.pattern or check_pattern(fact.slot.pattern)(str(other))
        is_possible = kind.is_possible(other, locale) or not kind.is_possible(fact.value, locale)
        is_nothing = kind.family == "quantity" and str(other).split()[0] == "0"
        return fits and is_possible and not is_nothing and not fact.is_meant_by(other)
    return False

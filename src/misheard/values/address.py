"""`address`: the same parts in the same order, postal abbreviations aside."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from rapidfuzz.distance import Indel

from misheard.locales import Locale
from misheard.text.numbers import cardinals, dictated, ordinal_mark
from misheard.text.speech import Speech
from misheard.text.spoken import say_digits
from misheard.text.tokens import (
    CAPITALS,
    COMMON,
    CORRECTION,
    DIGITS,
    END,
    LETTER,
    NUMBER,
    ORDINAL,
    PLAIN,
    STOP,
    WORD,
    Tokens,
    phrase_at,
)
from misheard.values.base import CLEAR, PLAUSIBLE, WEAK, Atom, Mention, Passage, SlotType
from misheard.values.spelling import letter_at, symbol_at
from misheard.values.spelling_out import letters_of

MOST_TOKENS = 80


class Address(SlotType[str]):
    name = "address"
    example = "221 Elm Street, Apt 4B"
    starts = WORD | DIGITS
    has_letters = True
    strays = COMMON
    needs_tables = False

    def parse(self, label: str, locale: Locale) -> str | None:
        speech = Speech(label, locale)
        return _written(list(_parts(speech.tokens, 0, len(speech), locale)), speech.tokens) or None

    def read_at(self, passage: Passage, at: int) -> Mention[str] | None:
        tokens, focus, locale = passage.tokens, passage.focus, passage.locale
        is_link = at > focus.start and (tokens[at].roles & COMMON or tokens[at].roles & CORRECTION)
        if not (at in focus and not is_link if focus else _opens(tokens, at, locale)):
            return None
        parts: list[Atom] = []
        for part in _parts(tokens, at, min(at + MOST_TOKENS, focus.stop if focus else len(passage)), locale):
            if parts and _has_ended(tokens, parts[-1], part, locale, told=bool(focus)):
                break
            parts.append(part)
        if not parts:
            return None
        words = [word for _, _, word in parts]
        has_street = any(
            word in locale.wording.streets or word.endswith((*locale.wording.street_endings.values(),))
            for word in words
        )
        strength = CLEAR if has_street else PLAUSIBLE if len(words) > 1 else WEAK
        return Mention(at, parts[-1][1], _written(parts, tokens), strength)

    def amend(self, earlier: Mention[str], later: Mention[str], passage: Passage) -> Mention[str]:
        """A correction replaces the parts that it is most like: "221 Elm Street, Apt 4B, sorry, 4D"."""
        old, new = earlier.value.split(), later.value.split()
        starts = range(len(old) - len(new), -1, -1)
        if len(starts) > 1:
            start = max(starts, key=lambda n: sum(map(_likeness, old[n:], new)))
            later.value = " ".join([*old[:start], *new, *old[start + len(new) :]])
            later.strength = earlier.strength
        return later

    def key(self, value: str) -> str:
        """Spaces count only between two numbers: 12 34th Street is not 123 4th Street."""
        words = value.split()
        apart = [" " * (a[-1].isdigit() and b[0].isdigit()) for a, b in pairwise(words)]
        return "".join(gap + letters_of(word) for gap, word in zip(["", *apart], words, strict=True))

    def spelling(self, value: str, locale: Locale) -> str:
        return letters_of(value)

    def atoms(self, passage: Passage) -> Iterator[Atom]:
        return _parts(passage.tokens, 0, len(passage), passage.locale)

    def say(self, value: str, locale: Locale) -> str:
        spoken = []
        for word in value.split():
            full = locale.sayings.address_words.get(word.lower(), word)
            spoken.append(f"{say_digits(word, locale)}," if word.isdigit() else full)
        return " ".join(spoken).removesuffix(",")


def _likeness(old: str, new: str) -> float:
    return (old[0].isdigit() == new[0].isdigit()) + Indel.normalized_similarity(old, new)


def _parts(tokens: Tokens, at: int, stop: int, locale: Locale) -> Iterator[Atom]:
    wording = locale.wording
    while at < stop:
        token, end, word = tokens[at], at + 1, ""
        if found := phrase_at(tokens, at, wording.address_words):
            end, word = found
        elif number := _number(tokens, at, locale):
            end, word = number
        elif token.roles & WORD and (symbol := symbol_at(tokens, at, locale)) and symbol[1] in "-/":
            end = symbol[0]
        elif (
            token.roles & LETTER
            or (
                token.key in locale.letters.names
                and tokens[at - 1].roles & NUMBER
                and token.key not in locale.letters.also_names
            )
        ) and (spelled := letter_at(tokens, at, locale)):
            end, word = spelled[0], spelled[1].lower()
        elif token.roles & WORD and (token.key not in wording.address_links or token.roles & CAPITALS):
            word = letters_of(token.key)
            for ending, short in wording.street_endings.items():
                word = word.removesuffix(ending) + short if word.endswith(ending) else word
        if word:
            yield at, end, word
        at = end


def _number(tokens: Tokens, at: int, locale: Locale) -> tuple[int, str] | None:
    """House numbers are said in pieces: "two twenty one"."""
    numerals = locale.numerals
    token = tokens[at]
    if token.roles & ORDINAL or (token.roles & NUMBER and cardinals(tokens, at, numerals)[-1].ordinal):
        end, digits, _ = cardinals(tokens, at, numerals)[-1]
        return end, digits + letters_of(ordinal_mark(digits, numerals))
    if not token.roles & NUMBER and not (tokens[at + 1].roles & NUMBER and not token.roles & CAPITALS):
        return None
    digits = ""
    while numbers := dictated(tokens, at, numerals):
        if tokens[at].roles & NUMBER and cardinals(tokens, at, numerals)[-1].ordinal:
            break
        is_whole = tokens[at].roles & DIGITS and len(numbers[-1].digits) > 4
        if digits and is_whole:
            break
        at, digits = numbers[-1].end, digits + numbers[-1].digits
        at += (
            symbol_at(tokens, at, locale) == (at + 1, "-")
            and bool(tokens[at + 1].digits)
            and not tokens[at + 1].roles & ORDINAL
        )
    return (at, digits) if digits else None


def _written(parts: list[Atom], tokens: Tokens) -> str:
    words = [
        word.upper() if len(word) < 3 and tokens[start].roles & (CAPITALS | LETTER) else word.capitalize()
        for start, _, word in parts
    ]
    return " ".join(words)


def _opens(tokens: Tokens, at: int, locale: Locale) -> bool:
    """A house number, a word such as "calle" or "flat", or the name before a street's word or number."""
    wording = locale.wording
    token = tokens[at]
    known = phrase_at(tokens, at, wording.address_words)
    if token.roles & NUMBER or (
        known and known[1] and (known[1] in wording.streets or tokens[known[0]].roles & NUMBER)
    ):
        return (
            token.key not in locale.numerals.articles
            or not tokens[at + 1].roles & PLAIN
            or tokens[at + 1].key in wording.address_words
        )
    if token.roles & COMMON:
        return False
    following = phrase_at(tokens, at + 1, wording.address_words)
    names_a_street = following is not None and following[1] in wording.streets and not tokens[at + 1].roles & COMMON
    return names_a_street or token.key.endswith(tuple(wording.street_endings)) or token.key == "flat"


def _has_ended(tokens: Tokens, last: Atom, part: Atom, locale: Locale, told: bool) -> bool:
    between = tokens[last[1] : part[0]]
    token = tokens[part[0]]
    if any(mark.roles & END for mark in between):
        return True
    ahead = takewhile(lambda word: word.roles & COMMON, tokens[part[0] : part[0] + 3])
    is_number_sign = phrase_at(tokens, part[0], locale.wording.address_words)
    if not is_number_sign and any(word.roles & CORRECTION for word in (token, *ahead)):
        return True
    if told:
        return False
    if len(between) > 1 and any(word.key in locale.numerals.joiners for word in between[:-1]):
        return True  # "and the heater's broken"
    is_abbreviation = tokens[last[1] - 1].key == last[2] and len(last[2]) < 5 and not last[2].isdigit()
    if any(mark.roles & STOP for mark in between) and not is_abbreviation and not last[2].endswith("str"):
        return True
    is_letter = token.roles & LETTER and (last[2].isdigit() or len(last[2]) == 1) and token.key != "i"
    is_known = phrase_at(tokens, part[0], locale.wording.address_words)
    return bool(token.roles & COMMON and not (token.roles & CAPITALS or is_letter or is_known))

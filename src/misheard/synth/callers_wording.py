"""A value as a caller says it: `in_words`, with less care. Commas set the groups off."""

import re

from misheard.dialogue.reading import in_words
from misheard.language import get_locale
from misheard.records import Slot
from misheard.text.number_words import say_digits, say_number

ENGLISH = get_locale("en-US")
DIGITS = say_digits("0123456789", ENGLISH).split()
DIGIT = f"(?:{'|'.join(DIGITS)})"
DIGIT_RUN = re.compile(rf"\b{DIGIT}(?: {DIGIT})+\b")


def casually(slot: Slot, locale: str) -> str:
    if slot.type in ("name", "term"):
        return slot.value
    if slot.type == "email":
        return " ".join(map(_email_part, re.findall(r"[^\W\d_]+|\d+|.", slot.value.lower())))
    said = re.sub(r"\b([A-Z]) as in [\w-]+", r"\1", in_words(slot.value, slot.type, locale))
    if slot.type == "address":
        return in_pairs(said).replace(",", "", 1)
    return in_pairs(said, whole_groups=True) if slot.type == "code" else said


def in_pairs(said: str, *, whole_groups: bool = False) -> str:
    """Digits two at a time from the right: "four one five" becomes "four fifteen".

    Where the grouping is part of the value, only a group of two digits can be said so.
    """

    def pair_up(run: re.Match[str]) -> str:
        digits = "".join(str(DIGITS.index(word)) for word in run[0].split())
        if whole_groups and len(digits) > 2:
            return run[0]
        odd = len(digits) % 2
        return " ".join(map(_say_short, filter(None, [digits[:odd], *re.findall("..", digits[odd:])])))

    return DIGIT_RUN.sub(pair_up, said)


def _say_short(digits: str) -> str:
    return say_digits(digits, ENGLISH) if digits[0] == "0" or len(digits) > 2 else say_number(int(digits), ENGLISH)


def _email_part(part: str) -> str:
    if part.isdecimal():
        return _say_short(part)
    return ENGLISH.sayings.symbols.get(part, part.upper() if len(part) == 1 else part)

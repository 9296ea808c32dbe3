"""What Whisper may write on a second decoding, given the slots' formats and its plain transcript.

For a spelled value: single letters, numbers, and the ordinary words that it wrote the first time, so that "CIRP" must
become a number. For a code in groups: no numerals, which would merge the groups. For other types: anything.
"""

import re
import string
from itertools import pairwise, takewhile
from typing import NamedTuple

from misheard.dialogue.reading import read
from misheard.engines.protocol import FormatHint, Request
from misheard.engines.whisper.vocabulary import Vocabulary
from misheard.engines.whisper.window import Window
from misheard.language import get_locale

SPELLED = {"id", "postcode", "digits", "phone"}
LETTERLIKE = 4  # a lone word up to this long may be misheard letters: "and" for N

# Prompts that show a style, one for each listen. Each has its own leanings, which two of them even out.
Examples = tuple[str, ...]
LETTERS = (
    ("X, D, S, N, 58", "Z, T, O, V, H, 2, 7, 3", "R, K, W, I, Q, 16, 40"),
    ("Z-B-F-M-62", "E-G-N-A-U-4-1-7", "P-S-C-Y-L-J-90-35"),
)
DIGITS = (("1, 6, 0, 8, 2", "43, 7", "9, 5, 1"), ("1-6-0-8-2", "43-7", "9-5-1"))
GROUPS = (("Sixty, fourteen, seven", "Ninety-one, five, eighty"),)


class SearchPlan(NamedTuple):
    allows: str
    denied: list[int]
    prompts: tuple[Examples, ...] = ((),)
    opening: str = ""  # words that every candidate starts with


def search_for(request: Request, window: Window, vocabulary: Vocabulary, plain: str) -> SearchPlan:
    spelled = [slot for slot in request.formats if slot.type in SPELLED]
    marked = _marked(plain, request.locale)
    lead = [word for word, _ in takewhile(lambda pair: pair[1], marked)]
    opening = " ".join(lead[:-1]) if len(lead) < len(marked) else ""  # the last may be the value's misheard start
    if request.raw or any(slot.type == "code" for slot in request.formats):
        return SearchPlan("words", vocabulary.numerals, GROUPS if request.locale.startswith("en") else ((),), opening)
    if not spelled:
        return SearchPlan("anything", [])
    carrier = [word for word, ordinary in marked if ordinary]
    letters = any(map(_may_hold_letters, spelled))
    allowed = set() if letters and _may_be_letters(carrier, request.locale) else {*window.tokens_of(" ".join(carrier))}
    if letters:
        return SearchPlan("letters and numbers", [*set(vocabulary.all_but_spelling) - allowed], LETTERS, opening)
    return SearchPlan("numbers", [*set(vocabulary.all_but_numbers) - allowed], DIGITS, opening)


def is_whole(text: str, plain: str, search: SearchPlan, locale: str) -> bool:
    """A search prefers short transcripts, and one that stops early has lost a correction or half the value."""
    words = [_bare(word) for word, ordinary in _marked(plain, locale) if ordinary]
    lost_words = sum(word not in text.lower() for word in words)
    lost_digits = 0 if search.allows == "words" else sum(map(str.isdigit, plain)) - sum(map(str.isdigit, text))
    return lost_words <= 2 + len(words) // 10 and lost_digits <= 2


def _bare(word: str) -> str:
    return word.strip(".,!?").lower()


def _marked(text: str, locale: str) -> list[tuple[str, bool]]:
    """Each word, and whether it is ordinary: no number, and no capitals unless a sentence goes on ("my ID is")."""
    words, cardinals = text.split(), get_locale(locale).numerals.cardinals

    def is_number(word: str) -> bool:
        return bool(re.search(r"\d", word)) or _bare(word).partition("-")[0] in cardinals

    def is_ordinary(word: str, following: str) -> bool:
        sentence_goes_on = following[:1].islower() and not is_number(following)
        return not is_number(word) and (sentence_goes_on or not word.isupper())

    return [(word, is_ordinary(word, following)) for word, following in pairwise([*words, ""])]


def _may_be_letters(carrier: list[str], locale: str) -> bool:
    word = _bare("".join(carrier))
    if len(carrier) != 1 or len(word) > LETTERLIKE or not word.isalpha():
        return False
    return read(word, "yesno", locale).value is None and word not in get_locale(locale).wording.announcers


def _may_hold_letters(slot: FormatHint) -> bool:
    if slot.type in ("digits", "phone"):
        return False
    return slot.pattern is None or bool(set(slot.pattern.replace(r"\d", "")) & set(string.ascii_letters + "."))

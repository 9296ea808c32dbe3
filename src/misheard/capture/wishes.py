"""Find the phrases of `language/wishes.py` in a caller's words."""

import re
from functools import cache
from typing import Literal

from misheard.language import Locale
from misheard.language.wishes import WISHES, Wishes
from misheard.text.chunks import is_unspaced

Wish = Literal[
    "transfer", "staff", "emergency", "refusal", "leaving", "moment", "busy", "first", "last", "earlier", "later"
]
_WORD = re.compile(r"[\w*]+")


class Words:
    """Some words of a turn, without their punctuation."""

    def __init__(self, text: str, locale: Locale) -> None:
        self._locale, self._keys = locale, _keys(text, locale)

    def show(self, *wishes: Wish) -> bool:
        return _finder(self._locale, wishes).search(self._keys) is not None

    def without(self, *wishes: Wish) -> list[str]:
        return _finder(self._locale, wishes).sub(" ", self._keys).split()


def _keys(text: str, locale: Locale) -> str:
    """Recognizers drop the apostrophe of "don't", but that of "d'urgence" parts two words."""
    text = re.sub("['’]", " " * bool(locale.wording.elisions), text)
    return " ".join(map(locale.writing.key, _WORD.findall(text)))


@cache
def _finder(locale: Locale, wishes: tuple[Wish, ...]) -> re.Pattern[str]:
    tables = WISHES.get(locale.language, Wishes())
    phrases = [_keys(phrase, locale) for wish in wishes for phrase in getattr(tables, wish).split(",") if phrase]
    either = "|".join(sorted(phrases, key=len, reverse=True)).replace("*", r"\w*") or "(?!)"
    return re.compile(either if phrases and is_unspaced(phrases[0]) else rf"\b(?:{either})\b")

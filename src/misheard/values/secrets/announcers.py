"""Find the words that say what a number is, in speech or in a field's name."""

import re
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Literal, NamedTuple

from misheard.language import Locale
from misheard.language.secret_words import TABLES, Table, Topic
from misheard.language.tables import fold

DISTINCT = 9  # letters from which a phrase cannot be a word of another language, and so counts in all of them
_VAGUE = ("number", "no", "value", "code", "digits", "input")  # `card.number` goes by the part before
# Of a phrase. Scripts without spaces need neither.
_START, _END = r"(?:(?<![a-z])(?=[a-z\d])|(?=[^\0-\u3000]))", r"(?:(?<![\0-\x7f])|(?![a-z]))"
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


class Announcer(NamedTuple):
    start: int
    end: int
    topic: Topic
    language: str


class _Folding(dict[int, str]):
    """A character for each, so that a match keeps its place."""

    def __missing__(self, point: int) -> str:
        return self.setdefault(point, (fold(chr(point)) or " ")[0].replace("_", " "))


_FOLDING = _Folding()


def announcers_in(text: str, locale: Locale) -> list[Announcer]:
    """Callers change language, and logs do not always name theirs, so the distinct phrases of the others count too."""
    finder, meanings = _finder(locale.language, locale.tag)
    return [
        Announcer(*found.span(), *meanings[(found.lastindex or 1) - 1])
        for found in finder.finditer(text.translate(_FOLDING))
    ]


@lru_cache(maxsize=4096)
def topic_of_name(name: str, locale: Locale) -> Topic | None:
    """What a field, slot or column holds. The last phrase decides: `card_holder_name` is a name."""
    last_part = name.rpartition(".")[2]
    own = _HUMP.sub(" ", name if last_part.lower() in _VAGUE else last_part)
    if not (found := announcers_in(own, locale)):
        return None
    last = found[-1]
    is_about_one = last.topic == "password" and own[last.end :].strip("_ .0123456789") not in ("", "value")
    return None if is_about_one else last.topic


def link_after(announcer: Announcer, text: str) -> int | None:
    """Where a password would start, in "my password for the app is…"."""
    link = _links(announcer.language).match(text.translate(_FOLDING), announcer.start)
    return link and link.end()


@cache
def _links(language: str) -> re.Pattern[str]:
    words = "|".join(_pattern(word) for code in {"en", language} for word in _phrases(TABLES[code], "link"))
    return re.compile(rf"[^.?!,。，]{{0,40}}?(?:[:=：]|(?<![a-z])(?:{words}){_END})")


@cache
def _finder(language: str, tag: str) -> tuple[re.Pattern[str], list[tuple[Topic, str]]]:
    """An expression with an empty group after each phrase, and what each group stands for."""
    own = [code for code in (tag, language, "en") if code in TABLES]
    known: dict[str, tuple[Topic, str]] = {}
    for code in (*own, *(code for code in TABLES if "-" not in code)):
        for topic in TABLES[code]:
            for phrase in _phrases(TABLES[code], topic):
                if topic != "link" and (code in own or len(phrase) >= DISTINCT or not phrase.isascii()):
                    known.setdefault(phrase, (topic, code.partition("-")[0]))
    phrases = sorted(known, key=len, reverse=True)
    phrases.sort(key=itemgetter(0))  # a branch for each first letter is many times quicker than one for each phrase
    either = "|".join(
        f"{first}(?:{'|'.join(f'{_pattern(phrase)[1:]}()' for phrase in alike)})"
        for first, alike in groupby(phrases, itemgetter(0))
    )
    return re.compile(f"{_START}(?:{either}){_END}"), [known[one] for one in phrases]


def _phrases(table: Table, topic: Topic | Literal["link"]) -> list[str]:
    return table[topic].translate(_FOLDING).split(", ")


def _pattern(phrase: str) -> str:
    return phrase.replace("*", "[a-z]*").replace(" ", r"\W{0,2}")

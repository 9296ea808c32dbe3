"""The shape of a language's word tables, and the shorthand that they are written in.

Tables are written as people spell; their keys are folded, so that "Sí" and "si" find the same entry. Words of a phrase
are set apart as the lexer sets them apart: "a m" stands for "a.m." too, and "c' est" for "c'est".
"""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

Meaning = TypeVar("Meaning")

_LATIN_ACCENT = re.compile("(?<=[a-z])[\u0300-\u036f]+")
_STROKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "œ": "oe", "æ": "ae", "’": "'", "ʼ": "'"})


def fold(word: str) -> str:
    """Drop case and Latin accents. The marks of other scripts are letters in their own right, and stay."""
    if word.isascii():
        return word.lower()
    apart = unicodedata.normalize("NFKD", word.casefold().translate(_STROKED))
    return unicodedata.normalize("NFC", _LATIN_ACCENT.sub("", apart))


class Phrases(dict[str, "Phrases[Meaning]"], Generic[Meaning]):
    """A tree of phrases, a level a word."""

    meaning: Meaning | None = None

    def words(self) -> set[str]:
        return set(self).union(*(branch.words() for branch in self.values()))


def words(text: str) -> frozenset[str]:
    return frozenset(fold(text).split())


def meanings(table: Mapping[Meaning, str]) -> dict[str, Meaning]:
    """From `{meaning: "word word"}`, each word's meaning."""
    return {word: meaning for meaning, text in table.items() for word in words(text)}


def counted(text: str, start: int = 0, step: int = 1) -> dict[str, int]:
    """From `"one two/twain three"`, each word's number."""
    return meanings({start + step * n: forms.replace("/", " ") for n, forms in enumerate(text.split())})


def phrases(*tables: Mapping[Meaning, str]) -> Phrases[Meaning]:
    """From `{meaning: "a phrase, another"}`, the tree that finds each phrase's meaning."""
    tree: Phrases[Meaning] = Phrases()
    for meaning, text in (entry for table in tables for entry in table.items()):
        for phrase in fold(text).split(","):
            branch = tree
            for word in phrase.split():
                branch = branch.setdefault(word, Phrases())
            branch.meaning = meaning
    return tree


def any_of(text: str) -> Phrases[bool]:
    return phrases({True: text})


@dataclass(frozen=True, kw_only=True)
class Wording:
    """How words are unified for WER, and which of them carry no value."""

    hesitations: frozenset[str] = frozenset()
    grunts: tuple[str, ...] = ()  # answers made of hesitations, when written apart: "uh huh"
    contractions: dict[str, str] = field(default_factory=dict)
    contracted_endings: dict[str, str] = field(default_factory=dict)
    spellings: dict[str, str] = field(default_factory=dict)
    elisions: frozenset[str] = frozenset()  # words that lean on the next one: l'adresse
    common: frozenset[str] = frozenset()  # function words, courtesies, and the nouns that announce a value
    corrections: frozenset[str] = frozenset()  # "4417, sorry, 4471"
    announcers: frozenset[str] = frozenset()  # nouns that say that a string of digits or letters follows
    withdrawals: Phrases[bool] = field(default_factory=Phrases)  # takes a value back, even with none to follow
    either: str = ""  # "the third *or* the fourth"
    denials: frozenset[str] = frozenset()  # "not the fourth"
    determiners: frozenset[str] = frozenset()  # may stand between a denial and its value
    negations: frozenset[str] = frozenset()
    answers: Phrases[str] = field(default_factory=Phrases)  # yes, no, or "" for a lookalike
    hints: Phrases[str] = field(default_factory=Phrases)  # count as answers where no plain one is given
    introductions: Phrases[bool] = field(default_factory=Phrases)  # what comes before a name
    surname_leads: Phrases[bool] = field(default_factory=Phrases)  # and between its parts
    titles: frozenset[str] = frozenset()
    particles: frozenset[str] = frozenset()  # common words that belong in names: van, de
    address_words: Phrases[str] = field(default_factory=Phrases)  # each with its postal abbreviation
    streets: frozenset[str] = frozenset()  # those abbreviations that name a kind of street
    street_endings: dict[str, str] = field(default_factory=dict)  # Haupt*straße*
    address_links: frozenset[str] = frozenset()  # said between an address's parts, and no part of it


@dataclass(frozen=True, kw_only=True)
class Numerals:
    """What the number grammar needs to know of a language."""

    cardinals: dict[str, int] = field(default_factory=dict)
    ordinals: dict[str, int] = field(default_factory=dict)
    scales: dict[str, int] = field(default_factory=dict)  # words that multiply what stands before them
    follows: dict[int, range] = field(default_factory=dict)  # what can be added to a number straight away
    follows_joined: dict[int, frozenset[int]] = field(default_factory=dict)  # and what after a joiner
    products: frozenset[tuple[int, int]] = frozenset()  # quatre-vingts
    units_first: bool = False  # einundzwanzig, written as one word
    joiners: frozenset[str] = frozenset()
    articles: frozenset[str] = frozenset()  # "one" only before a scale or a unit, or among digits
    zeros: frozenset[str] = frozenset()  # zero only among digits
    repeats: dict[str, int] = field(default_factory=dict)
    points: frozenset[str] = frozenset()
    minus: frozenset[str] = frozenset()
    fractions: dict[str, int] = field(default_factory=dict)  # each word's denominator
    dozens: frozenset[str] = frozenset()
    ordinal_endings: tuple[str, ...] = ()
    ordinal_marks: tuple[str, ...] = ("",)  # as WER writes them: by last digit, the first for all others
    idioms: Phrases[bool] = field(default_factory=Phrases)  # "one moment" counts nothing
    units: Phrases[str] = field(default_factory=Phrases)
    currencies: Phrases[str] = field(default_factory=Phrases)  # each with its codes, the likeliest first
    cents: Phrases[str] = field(default_factory=Phrases)
    money_scales: dict[str, int] = field(default_factory=dict)  # "five grand", "$5k"
    money_links: frozenset[str] = frozenset()  # millones *de* pesos, tres euros *con* veinte


@dataclass(frozen=True, kw_only=True)
class Letters:
    """How things are spelled out."""

    names: Phrases[str] = field(default_factory=Phrases)  # zed
    doubtful_names: dict[str, str] = field(default_factory=dict)  # also everyday words: letters only among letters
    alphabet: Phrases[str] = field(default_factory=Phrases)  # bravo
    improvised: frozenset[str] = frozenset()  # stand for their initials beside other spelling words
    as_in: Phrases[bool] = field(default_factory=Phrases)
    asides: Phrases[bool] = field(default_factory=Phrases)  # "capital", "all one word"
    symbols: Phrases[str] = field(default_factory=Phrases)


@dataclass(frozen=True, kw_only=True)
class Calendar:
    """Words of dates and times. Months count from 1, weekdays from Monday as 0."""

    months: dict[str, int] = field(default_factory=dict)
    doubtful_months: frozenset[str] = frozenset()  # "may I"
    weekdays: dict[str, int] = field(default_factory=dict)
    days: Phrases[str] = field(default_factory=Phrases)  # relative days, by their English names; "" for a lookalike
    shifts: Phrases[str] = field(default_factory=Phrases)  # next, this or last, before or after a weekday
    links: frozenset[str] = frozenset()  # the 3rd *of* March
    day_articles: frozenset[str] = frozenset()  # make a bare number a day: el quince
    oclock: Phrases[bool] = field(default_factory=Phrases)  # says only that a number is an hour
    hour_words: frozenset[str] = frozenset()
    minute_words: frozenset[str] = frozenset()
    hour_articles: frozenset[str] = frozenset()  # las dos
    time_leads: frozenset[str] = frozenset()  # at ten
    named_hours: dict[str, int] = field(default_factory=dict)
    day_parts: Phrases[str] = field(default_factory=Phrases)  # am, pm or night
    minutes: Phrases[int] = field(default_factory=Phrases)  # quarter, half
    before_hour: dict[str, int] = field(default_factory=dict)  # ten *past* two: 1, ten *to* two: -1
    after_hour: dict[str, int] = field(default_factory=dict)  # dos *y* diez: 1, dos *menos* diez: -1
    bare_minutes: dict[int, int] = field(default_factory=dict)  # "half ten" adds 30, "halb zehn" takes 30 away
    range_openers: frozenset[str] = frozenset()
    range_links: frozenset[str] = frozenset()
    zones: Phrases[str] = field(default_factory=Phrases)
    around_the_clock: bool = False  # people use hours to 24, so a bare 9 is in the morning


@dataclass(frozen=True, kw_only=True)
class Sayings:
    """The words to say a value with, as they are spelled."""

    below_hundred: tuple[str, ...] = ()
    hundreds: tuple[str, ...] = ()  # from 100 to 900
    scales: tuple[tuple[int, str, str], ...] = ()  # largest first: the value, one of it, and several
    number_fixes: tuple[tuple[str, str], ...] = ()  # regular expressions, and what replaces them
    days: tuple[str, ...] = ()  # from the 1st to the 31st
    paired_years: range = range(0)  # said as "nineteen eighty-four"
    year_pair: tuple[str, str, str] = ("", "", "")  # templates for a round year, one ending below 10, and the rest
    months: tuple[str, ...] = ()
    weekdays: tuple[str, ...] = ()
    relative: dict[str, str] = field(default_factory=dict)  # by English name; "{}" takes a weekday
    dates: dict[str, str] = field(default_factory=dict)  # templates by the parts known: "d", "dm", "md", "my", "+y"
    clock: tuple[str, str, str] = ("", "", "")  # templates for a full hour, minutes below 10, and the rest
    clock_fixes: tuple[tuple[str, str], ...] = ()
    day_parts: tuple[tuple[int, str], ...] = ()  # latest first: from which hour each holds
    time_range: str = ""
    zones: dict[str, str] = field(default_factory=dict)
    currencies: dict[str, tuple[str, str, str, str]] = field(default_factory=dict)  # one, several, a cent, cents
    units: dict[str, str] = field(default_factory=dict)
    address_words: dict[str, str] = field(default_factory=dict)  # by their abbreviations
    symbols: dict[str, str] = field(default_factory=dict)
    alphabet: dict[str, str] = field(default_factory=dict)
    words: dict[str, str] = field(default_factory=dict)  # yes, no, minus, point, and, as in, spelled


@dataclass(frozen=True, kw_only=True)
class Language:
    """All of a language's tables. The empty one serves every language that has none."""

    region: str = ""  # where a tag names none
    wording: Wording = Wording()
    numerals: Numerals = Numerals()
    letters: Letters = Letters()
    calendar: Calendar = Calendar()
    sayings: Sayings = Sayings()

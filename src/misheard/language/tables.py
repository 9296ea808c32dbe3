"""The shape of a language's word tables, and the shorthand that they are written in.

Tables are written as people spell; their keys are folded, so that "Sí" and "si" find the same entry. Words of a phrase
are set apart as the lexer sets them apart: "a m" stands for "a.m." too, and "c' est" for "c'est".

A language is a module beside this one, named by its code, whose `LANGUAGE` is a `Language`. Nothing else lists it.
`Writing` holds the few things that the lexer must do differently for it.

Where spaces do not show the words, the tables do: "电话号码" and "xin_lỗi" (for "xin lỗi") are each one word, wherever
their characters or syllables stand in a row.
"""

import re
import unicodedata
from collections.abc import Callable, Container, Mapping
from functools import cached_property
from typing import Generic, Literal, TypeVar

from msgspec import Struct, field
from msgspec.structs import astuple

from misheard.language.assent import Assent
from misheard.language.patterns import Patterns

Meaning = TypeVar("Meaning")
# How words around a value keep it from being simply given. See `values/stance.py`.
Stance = Literal["", "denied", "rejected", "passed over", "below", "above", "vague", "until", "since"]

Key = Callable[[str], str]
JOINT = "_"  # between the syllables of one word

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

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrases) and self.meaning == other.meaning and super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    @cached_property
    def last_words(self) -> set[str]:
        """Those that a phrase ends in."""
        ends = {word for word, branch in self.items() if branch.meaning is not None}
        return ends.union(*[branch.last_words for branch in self.values() if branch])

    def only(self, wanted: Container[Meaning]) -> "Phrases[Meaning]":
        """The phrases that have one of some meanings."""
        tree = Phrases({word: twig for word, branch in self.items() if (twig := branch.only(wanted)) or twig.meaning})
        tree.meaning = self.meaning if self.meaning in wanted else None
        return tree

    def words(self) -> set[str]:
        return set(self).union(*[branch.words() for branch in self.values() if branch])


def words(text: str, key: Key = fold) -> frozenset[str]:
    return frozenset(key(text).split())


def meanings(table: Mapping[Meaning, str], key: Key = fold) -> dict[str, Meaning]:
    """From `{meaning: "word word"}`, each word's meaning."""
    return {word: meaning for meaning, text in table.items() for word in words(text, key)}


def counted(text: str, start: int = 0, step: int = 1, key: Key = fold) -> dict[str, int]:
    """From `"one two/twain three"`, each word's number."""
    return meanings({start + step * n: forms.replace("/", " ") for n, forms in enumerate(text.split())}, key)


def phrases(*tables: Mapping[Meaning, str], key: Key = fold) -> Phrases[Meaning]:
    """From `{meaning: "a phrase, another"}`, the tree that finds each phrase's meaning."""
    tree: Phrases[Meaning] = Phrases()
    for meaning, text in (entry for table in tables for entry in table.items()):
        for phrase in key(text).split(","):
            branch = tree
            for word in phrase.split():
                branch = branch.setdefault(word, Phrases())
            branch.meaning = meaning
    return tree


def any_of(text: str, key: Key = fold) -> Phrases[bool]:
    return phrases({True: text}, key=key)


def vocabulary(*tables: object) -> set[str]:
    """Every word that some tables know."""
    known: set[str] = set()
    for table in tables:
        if isinstance(table, Struct):
            known |= vocabulary(*astuple(table))
        elif isinstance(table, Phrases):
            known |= table.words()
        elif isinstance(table, frozenset | dict):
            known.update(word for word in table if isinstance(word, str))
    return known


class Writing(Struct, frozen=True, kw_only=True):
    """How written words become the words of the tables. A word that some table has is never split."""

    # Drops case for WER, and keeps accents. Turkish needs its own: "IŞIK" is "ışık".
    lower: Callable[[str], str] = str.casefold
    # What the tables are searched by. Vietnamese keeps its accents, and writes its tables with the same function.
    key: Key = fold
    # Mends a whole text before it is cut, and keeps each character's place.
    tidy: Callable[[str], str] | None = None
    # Two names that differ only in their accents are two names, unless one of the texts has none.
    has_tones: bool = False
    # Number words may be written as one, with `Numerals.joiners` among them: "tweeëntwintig", "duemilatré".
    compounds: bool = False
    spaced_numbers: bool = False  # but usually they are not, so a space does not part two numbers: "otuz sekiz"
    # What a word becomes before another in a compound, or before an ending: {"trent": "trenta"} for "trentotto".
    bound_forms: dict[str, str] = {}
    # Cut from numbers, months, days, currencies and units ("sekizde"), and from anything after an apostrophe ("8'de").
    # After digits, the apostrophe may be lost: "4821dir".
    # An ending closes a value and is no part of it. Other tables can name it, with an apostrophe: "'den sonra".
    endings: frozenset[str] = frozenset()


class Wording(Struct, frozen=True, kw_only=True):
    """How words are unified for WER, and which of them carry no value."""

    hesitations: frozenset[str] = frozenset()
    misheard_hesitations: frozenset[str] = frozenset()  # words, but no surnames, that are written for them: 恩 for 嗯
    grunts: tuple[str, ...] = ()  # answers made of hesitations, when written apart: "uh huh"
    backchannels: Phrases[bool] = field(default_factory=Phrases)  # mostly show only that one is listening: "mhm"
    contractions: dict[str, str] = {}
    contracted_endings: dict[str, str] = {}
    spellings: dict[str, str] = {}
    elisions: frozenset[str] = frozenset()  # words that lean on the next one: l'adresse
    common: frozenset[str] = frozenset()  # function words, courtesies, and the nouns that announce a value
    hedges: frozenset[str] = frozenset()  # those common words that can change a value beside them: "about", "or"
    modifiers: frozenset[str] = frozenset()  # change a quantity even in place of a misheard word; else `hedges` do
    pleasantries: frozenset[str] = frozenset()  # other words that change none: "believe", "altogether"
    clause_letters: frozenset[str] = frozenset()  # one-letter words that open a clause: "I"
    name_endings: frozenset[str] = frozenset()  # those that are written onto a name without their apostrophe, too
    possessives: tuple[str, ...] = ()  # endings that are no part of a name
    corrections: frozenset[str] = frozenset()  # "4417, sorry, 4471"
    apologies: frozenset[str] = frozenset()  # those of them that also open a plain answer: "no", "sorry"
    changes: frozenset[str] = frozenset()  # mark a change of mind, not a mishearing: "actually", "instead"
    exceptions: frozenset[str] = frozenset()  # "yes, *but*" is no yes
    announcers: frozenset[str] = frozenset()  # nouns that say that a string of digits or letters follows
    withdrawals: Phrases[bool] = field(default_factory=Phrases)  # takes a value back, even with none to follow
    ends: frozenset[str] = frozenset()  # the four of "last four, 4471" counts the digits
    either: frozenset[str] = frozenset()  # "the third *or* the fourth"
    holds: Phrases[bool] = field(default_factory=Phrases)  # "hang on", in the middle of a value
    waits: Phrases[bool] = field(default_factory=Phrases)  # ask the listener for a moment; `holds` serve if none
    denials: frozenset[str] = frozenset()  # "not the fourth"
    verb_negations: frozenset[str] = frozenset()  # those that mean "not" before any word, and "no" only alone
    negative_verbs: str = ""  # a regular expression that finds the negation inside a word's key: "gel*emem*"
    later_denials: Phrases[bool] = field(default_factory=Phrases)  # "4417 *değil*"; False for a lookalike
    qualifiers: Phrases[Stance] = field(default_factory=Phrases)  # before a value: "can't do", "at least"
    later_qualifiers: Phrases[Stance] = field(default_factory=Phrases)  # after one: "doesn't work", "or so"
    reasons: frozenset[str] = frozenset()  # ten, "because" I leave at nine
    pointers: frozenset[str] = frozenset()  # may stand between those and their value: the *one ending in*
    questions: frozenset[str] = frozenset()  # "okay, *how* much?" is no yes
    determiners: frozenset[str] = frozenset()  # may stand between a denial and its value
    negations: frozenset[str] = frozenset()
    negating_prefixes: tuple[str, ...] = ()  # *un*available
    later_negations: frozenset[str] = frozenset()  # deny the words before them: "dat klopt volgens mij *niet*"
    conditionals: frozenset[str] = frozenset()  # as written: a "yes" that inside a clause is "if", or a particle
    courtesies: frozenset[str] = frozenset()  # may follow an answer with no comma
    moves: frozenset[str] = frozenset()  # after them, "from two to three" is two times
    web_words: frozenset[str] = frozenset()  # "website at example dot com" is no mailbox
    answers: Phrases[str] = field(default_factory=Phrases)  # yes, no, or "" for a lookalike
    hints: Phrases[str] = field(default_factory=Phrases)  # count as answers where no plain one is given
    introductions: Phrases[str] = field(default_factory=Phrases)  # before a name: "naming", or only "pointing"
    surname_leads: Phrases[bool] = field(default_factory=Phrases)  # and between its parts
    titles: frozenset[str] = frozenset()
    name_abbreviations: dict[str, str] = {}  # junior: jr
    particles: frozenset[str] = frozenset()  # common words that belong in names: van, de
    address_words: Phrases[str] = field(default_factory=Phrases)  # each with its postal abbreviation
    streets: frozenset[str] = frozenset()  # those abbreviations that name a kind of street
    dwellings: frozenset[str] = frozenset()  # and those that name a part of a building
    street_endings: dict[str, str] = {}  # Haupt*straße*
    number_last: bool = False  # the house number follows the street, whose name need not show that it is one
    plain_street: str = ""  # the kind of street that goes without saying
    address_cases: dict[str, str] = {}  # endings, and those of the form that is written down: "na Długi*ej*" is Długa
    address_links: frozenset[str] = frozenset()  # said between an address's parts, and no part of it


class Numerals(Struct, frozen=True, kw_only=True):
    """What the number grammar needs to know of a language."""

    cardinals: dict[str, int] = {}
    ordinals: dict[str, int] = {}
    scales: dict[str, int] = {}  # words that multiply what stands before them
    follows: dict[int, range] = {}  # what can be added to a number straight away
    follows_joined: dict[int, frozenset[int]] = {}  # and what after a joiner
    products: frozenset[tuple[int, int]] = frozenset()  # quatre-vingts
    counts: dict[int, range] = {}  # by scale, what can multiply it, where not every number can: no "twelve hundred"
    gaps: Phrases[bool] = field(default_factory=Phrases)  # stand for the empty places after a scale: 一百*零*五
    is_clipped: bool = False  # without a gap, a last digit takes the next place down: 一百五 is 150
    pair_ends: frozenset[str] = frozenset()  # make the digit before them a ten: "hai *lăm*" is 25
    units_first: bool = False  # einundzwanzig
    compound_parts: frozenset[str] = frozenset()  # what else a compound may hold
    joiners: frozenset[str] = frozenset()
    articles: frozenset[str] = frozenset()  # "one" only before a scale or a unit, or among digits
    zeros: frozenset[str] = frozenset()  # zero only among digits
    digit_names: dict[str, int] = {}  # digits only in dictation, and outside `idioms`: Brazilian "meia" for six
    repeats: dict[str, int] = {}
    multipliers: frozenset[str] = frozenset()  # "twee *keer* nul" is 00, and 三*个*八 888
    plurals: dict[str, int] = {}  # "three zeros"
    points: frozenset[str] = frozenset()
    minus: frozenset[str] = frozenset()
    fractions: dict[str, int] = {}  # each word's denominator
    lone_fractions: dict[str, str] = {}  # those that need no count before them, in figures
    halves: frozenset[str] = frozenset()  # add a half with no joiner: "iki *buçuk*"
    divisors: frozenset[str] = frozenset()  # of other fractions, which are not read; "fifths" need not be listed
    ties: Phrases[bool] = field(default_factory=Phrases)  # make one number of two, which is not read: one *over* three
    severals: Phrases[bool] = field(default_factory=Phrases)  # leave a scale uncounted: "a *few* hundred"
    dozens: frozenset[str] = frozenset()
    ordinal_endings: tuple[str, ...] = ()
    ordinal_marks: tuple[str, ...] = ("",)  # as WER writes them: by last digit, the first for all others
    idioms: Phrases[bool] = field(default_factory=Phrases)  # "one moment" counts nothing
    rates: Phrases[bool] = field(default_factory=Phrases)  # after a sum, "one month" is "a month": 八千*一个月*
    per: frozenset[str] = frozenset()  # joins two units
    counters: frozenset[str] = frozenset()  # "three times"
    units: Phrases[str] = field(default_factory=Phrases)
    unit_leads: Phrases[str] = field(default_factory=Phrases)  # units said before their number: "*yüzde* on"
    currencies: Phrases[str] = field(default_factory=Phrases)  # each with its codes, the likeliest first
    signs: dict[str, str] = {}  # those that may stand before the sum too: "TL 50"
    cents: Phrases[str] = field(default_factory=Phrases)
    dimes: Phrases[str] = field(default_factory=Phrases)  # where there are any, a bare digit counts them: 六块八
    omits_currency: bool = False  # people seldom name their own, so with no reference a bare sum is in it
    money_scales: dict[str, int] = {}  # "five grand", "$5k"
    decimal_links: frozenset[str] = frozenset()  # siete *con* cincuenta
    money_links: frozenset[str] = frozenset()  # millones *de* pesos, tres euros *con* veinte


class Letters(Struct, frozen=True, kw_only=True):
    """How things are spelled out."""

    names: Phrases[str] = field(default_factory=Phrases)  # zed
    doubtful_names: dict[str, str] = {}  # also everyday words: letters only among letters
    leads: frozenset[str] = frozenset()  # one-letter words that more often lead up to a string than start it: "é"
    also_names: frozenset[str] = frozenset()  # of those, the ones that people are called too: Jay
    alphabet: Phrases[str] = field(default_factory=Phrases)  # bravo
    improvised: frozenset[str] = frozenset()  # stand for their initials beside other spelling words
    articles: frozenset[str] = frozenset()  # *de* B van Bernard
    as_in: Phrases[str] = field(default_factory=Phrases)  # "sure", or "loose" for words with other uses
    has_bare_code_words: bool = False  # they may follow their letter with nothing between: "B Bursa"
    owners: frozenset[str] = frozenset()  # between a code word and its letter: "Bursa*'nın* B'si"
    hints: Phrases[str] = field(default_factory=Phrases)  # "with" or "without" a letter
    asides: Phrases[bool] = field(default_factory=Phrases)  # "capital", "all one word"
    symbols: Phrases[str] = field(default_factory=Phrases)
    glosses: dict[str, str] = {}  # set phrases that say how a surname is written: 弓长张 for 张
    mail_words: Phrases[str] = field(default_factory=Phrases)  # as they are written by ear: "kom" for com
    sound_alikes: dict[str, str] = {}  # what the letters of "with a K" stand in for
    # Letters and digits whose names a phone line makes alike, the closest groups first.
    rhymes: tuple[str, ...] = ("BD", "BPV", "DTP", "BCDEGPTV", "MN", "FS", "O0")
    homophones: dict[str, str] = {}  # words that recognizers write for them: "to" for 2. They never pass a slot.
    silent: dict[str, tuple[int, ...]] = {}  # where in a name a letter may be unheard; -1 is the end
    positions: Phrases[int] = field(default_factory=Phrases)  # in a string: from 1 at its start, from -1 at its end
    position_nouns: dict[str, str] = {}  # what is counted there: "digit", "letter", or "" for both
    swaps: frozenset[str] = frozenset()  # "the five *should* be a nine"


class Calendar(Struct, frozen=True, kw_only=True):
    """Words of dates and times. Months count from 1, weekdays from Monday as 0."""

    months: dict[str, int] = {}
    doubtful_months: frozenset[str] = frozenset()  # "may I"
    weekdays: dict[str, int] = {}
    days: Phrases[str] = field(default_factory=Phrases)  # relative days, by their English names; "" for a lookalike
    shifts: Phrases[str] = field(default_factory=Phrases)  # this, next, last, after next or before last
    later_shifts: Phrases[str] = field(default_factory=Phrases)  # the same, after a weekday or a period
    holidays: Phrases[str] = field(default_factory=Phrases)  # by their English names in the `holidays` package
    relations: Phrases[int] = field(default_factory=Phrases)  # two days *after* Monday: 1, *before* it: -1
    origins: Phrases[bool] = field(default_factory=Phrases)  # two days *from* Monday
    lengths: frozenset[str] = frozenset()  # but *for* two days from Monday is a stay that begins on Monday
    skews: Phrases[bool] = field(default_factory=Phrases)  # make a day beside them another: the *closest* Monday
    working_days: Phrases[bool] = field(default_factory=Phrases)
    links: frozenset[str] = frozenset()  # the 3rd *of* March
    day_leads: frozenset[str] = frozenset()  # next week *on* Monday
    year_links: frozenset[str] = frozenset()  # only before a year or a month
    day_articles: frozenset[str] = frozenset()  # make a bare number a day: el quince
    # Words that say which part of a date a number is: "year", "month" or "day". Patterns read them.
    part_leads: dict[str, str] = {}  # *tháng* ba
    part_marks: dict[str, str] = {}  # 三*月*
    oclock: Phrases[bool] = field(default_factory=Phrases)  # says only that a number is an hour
    hour_words: frozenset[str] = frozenset()
    minute_words: frozenset[str] = frozenset()
    hour_articles: frozenset[str] = frozenset()  # las dos
    time_leads: frozenset[str] = frozenset()  # at ten
    named_hours: Phrases[int] = field(default_factory=Phrases)
    hour_ordinals: frozenset[str] = frozenset()  # those ordinals that count hours, and so no days: "o *ósmej*"
    day_parts: Phrases[str] = field(default_factory=Phrases)  # am, pm, morning, noon, night; "" for a lookalike
    day_part_first: bool = False  # it opens the time, rather than close it: 下午三点
    meridiems: Phrases[bool] = field(default_factory=Phrases)  # of those, the ones that only a time can have
    periods: Phrases[str] = field(default_factory=Phrases)  # of a day, by their English names: "Friday morning"
    second_words: frozenset[str] = frozenset()
    minutes: Phrases[int] = field(default_factory=Phrases)  # quarter, half
    before_hour: dict[str, int] = {}  # ten *past* two: 1, ten *to* two: -1
    after_hour: dict[str, int] = {}  # dos *y* diez: 1, dos *menos* diez: -1
    range_openers: frozenset[str] = frozenset()
    range_links: frozenset[str] = frozenset()
    zones: Phrases[str] = field(default_factory=Phrases)
    around_the_clock: bool = False  # people use hours to 24, so a bare 9 is in the morning
    patterns: Patterns = {}  # the language's own phrasings: see `patterns/__init__.py`


class Questions(Struct, frozen=True, kw_only=True):
    """What an agent's words ask of the caller. Types are given by their names, set apart by spaces."""

    requests: Phrases[str] = field(default_factory=Phrases)  # go on, again, not found, check, offer, closing, hand over
    topics: Phrases[str] = field(default_factory=Phrases)  # the types that answer "how much"
    remainders: Phrases[str] = field(default_factory=Phrases)  # the types that "and the year?" continues


class Sayings(Struct, frozen=True, kw_only=True):
    """The words to say a value with, as they are spelled."""

    below_hundred: tuple[str, ...] = ()
    hundreds: tuple[str, ...] = ()  # from 100 to 900
    scales: tuple[tuple[int, str, str], ...] = ()  # largest first: the value, one of it, and several
    in_words: Callable[[int], str] | None = None  # where numbers are not built from the three tables above
    number_fixes: tuple[tuple[str, str], ...] = ()  # regular expressions, and what replaces them
    days: tuple[str, ...] = ()  # from the 1st to the 31st
    paired_years: range = range(0)  # said as "nineteen eighty-four"
    spelled_years: bool = False  # said digit by digit
    year_pair: tuple[str, str, str] = ("", "", "")  # templates for a round year, one ending below 10, and the rest
    months: tuple[str, ...] = ()
    weekdays: tuple[str, ...] = ()
    relative: dict[str, str] = {}  # by English name; "{}" takes a weekday, or for "in" and "ago" a span
    one_of: dict[str, str] = {}  # by unit of time, where "one" and the unit's name do not make it: "una semana"
    dates: dict[str, str] = {}  # templates by the parts known: "d", "dm", "md", "my", "+y"
    with_weekday: str = "{weekday}, {date}"
    date_fixes: tuple[tuple[str, str], ...] = ()
    clock: tuple[str, str, str] = ("", "", "")  # templates for a full hour, minutes below 10, and the rest
    clock_fixes: tuple[tuple[str, str], ...] = ()
    day_parts: tuple[tuple[int, str], ...] = ()  # latest first: from which hour each holds
    periods: dict[str, str] = {}  # of a day, by their English names
    day_part_order: str = "{clock} {part}"
    span: str = ""  # of a range
    inflect: Callable[[str], str] = str  # makes the words of a range, or of a number and its unit, agree
    zones: dict[str, str] = {}
    currencies: dict[str, tuple[str, str, str, str]] = {}  # one, several, a cent, cents
    units: dict[str, str] = {}  # "{}" takes the number, where that does not stand first
    address_words: dict[str, str] = {}  # by their abbreviations
    symbols: dict[str, str] = {}
    alphabet: dict[str, str] = {}
    code_word: str = "{letter} {as_in} {word}"
    words: dict[str, str] = {}  # yes, no, minus, point, and, as in, spelled, at


class Replies(Struct, frozen=True, kw_only=True):
    """What an agent says while it collects a value. A question that is left empty falls back on `again`."""

    confirm: str = "{}?"  # takes the read-back
    go_on: str = ""  # to a caller who stays silent in the middle of a value
    thanks: str = ""
    again: str = ""
    turned_down: str = ""  # after a no to a read-back
    impossible: str = ""
    unlisted: str = ""  # nothing among the choices is near
    exactly: str = ""  # after "some time before four"
    spelling: str = ""
    code_words: str = ""  # a spelling with a word for each letter
    yes_or_no: str = ""
    either: str = ""  # takes two values
    rest: str = ""  # takes the words before the part in doubt
    card: str = "{}"  # takes the last four digits, and stands in a read-back for the whole number
    keypad: str = ""  # follows a question, once digits have failed twice
    twice: str = ""  # in place of the read-back of a secret
    keys: str = ""  # follows a read-back, which 1 and 2 then answer
    whole: str = ""  # too little was given for a choice to be offered
    free: str = "{}?"  # takes the appointments to choose from
    only_free: str = "{}?"  # takes one that the caller did not ask for
    taken: str = ""  # goes before either
    parts: dict[str, str] = {}  # by "day", "month", "year", "day part", "first name", "surname", "mailbox", "domain"


class Language(Struct, frozen=True, kw_only=True):
    """All of a language's tables. The empty one serves every language that has none."""

    region: str = ""  # where a tag names none
    writing: Writing = Writing()
    wording: Wording = Wording()
    numerals: Numerals = Numerals()
    letters: Letters = Letters()
    calendar: Calendar = Calendar()
    questions: Questions = Questions()
    sayings: Sayings = Sayings()
    replies: Replies = Replies()
    assent: Assent = Assent()
    regional: "dict[str, Language]" = {}  # by region, the tables that stand in for these there

"""Which words matter to a normalizer, and which to a caller."""

from functools import cache
from typing import Any

from msgspec.structs import replace

from misheard.language import Locale, world
from misheard.language.tables import Phrases, phrases, vocabulary

VALUE, NO = "", "n"  # and "y": an answer's kind is its first letter


@cache
def known_words(locale: Locale) -> set[str]:
    """Every word of the tables that speech is read by."""
    named = set(map(locale.writing.key, pattern_words(locale)))
    tables = locale.wording, locale.numerals, locale.letters, replace(locale.calendar, patterns={}), locale.questions
    return named | vocabulary(*tables)


@cache
def pattern_words(locale: Locale, *rules: str) -> frozenset[str]:
    """The words, as they are written, that a language's own patterns name: those of some rules, or of all."""
    patterns = locale.calendar.patterns
    return frozenset(word for rule in rules or patterns for one in patterns.get(rule, ()) for word in one.words())


@cache
def number_company(locale: Locale) -> frozenset[str]:
    """The words that mean something else beside a number."""
    numerals, calendar = locale.numerals, locale.calendar
    trees: list[Phrases[Any]] = [
        numerals.units,
        numerals.currencies,
        numerals.cents,
        phrases(world.UNIT_SYMBOLS),
        calendar.oclock,
    ]
    trees += numerals.unit_leads, numerals.dimes, numerals.gaps
    dashes = {word for word, phrase in locale.letters.symbols.items() if phrase.meaning == "-"}
    meridiems = {word for word, phrase in calendar.meridiems.items() if phrase.meaning}
    sets = (
        numerals.joiners,
        numerals.money_links,
        numerals.money_scales,
        dashes,
        numerals.per,
        numerals.halves,
        numerals.multipliers,
        meridiems,
        calendar.months,
        calendar.hour_articles if calendar.after_hour else (),
        {word for word, idiom in numerals.idioms.items() if not numerals.digit_names.keys().isdisjoint(idiom)},
    )
    return frozenset().union(*sets, *(tree.words() for tree in trees))


@cache
def currency_signs(locale: Locale) -> dict[str, str]:
    """What can stand before a sum as well as after it, with the codes that each stands for."""
    codes = [*world.PLAIN_CURRENCY_CODES, *filter(None, [locale.currency])]
    return world.CURRENCY_SIGNS | {code.lower(): code for code in codes} | locale.numerals.signs


@cache
def number_openers(locale: Locale) -> frozenset[str]:
    """The words and signs that open a number in the right company: "oh", "double", "a", "minus", "$"."""
    numerals = locale.numerals
    words = numerals.articles, numerals.zeros, numerals.repeats, numerals.minus, numerals.points, numerals.dozens
    signs = currency_signs(locale), world.FRACTION_SIGNS
    return frozenset().union(*words, *signs, numerals.fractions, numerals.lone_fractions, numerals.digit_names)


@cache
def topic_words(locale: Locale) -> dict[str, str]:
    """The words after which a name or an address may come, each with that type."""
    tables = locale.questions.topics, locale.wording.introductions
    kinds = {"name": "name", "naming": "name", "address": "address"}
    return {
        word: kinds[phrase.meaning]
        for table in tables
        for word, phrase in table.items()
        if phrase.meaning in kinds and word not in locale.wording.questions
    }


@cache
def harmless_words(locale: Locale) -> frozenset[str]:
    """The words that are known to leave a value beside them as it is."""
    wording = locale.wording
    answers = {word for word, phrase in wording.answers.items() if phrase.meaning}
    tables = wording.pleasantries, wording.courtesies, wording.announcers, wording.titles, wording.hesitations, answers
    return wording.common.union(*tables) - wording.hedges - (wording.negations - answers)


@cache
def special_words(locale: Locale) -> frozenset[str]:
    """Every word that a normalizer does more to than lower it."""
    wording, numerals = locale.wording, locale.numerals
    numbers = numerals.cardinals, numerals.ordinals, numerals.scales, number_openers(locale), number_company(locale)
    return frozenset().union(*numbers, wording.hesitations, wording.contractions, wording.spellings)


@cache
def word_kinds(locale: Locale) -> dict[str, str]:
    """The words whose loss changes a value, or flips a yes or a no. Words with digits are values too."""
    wording, numerals, calendar, sayings = locale.wording, locale.numerals, locale.calendar, locale.sayings
    measures = [
        word for tree in (numerals.currencies, numerals.cents, numerals.units) for word in tree if tree[word].meaning
    ]
    names = [*sayings.months, *sayings.weekdays, *sayings.units.values(), *sayings.below_hundred]
    tables = numerals.cardinals, numerals.ordinals, numerals.scales, numerals.minus, calendar.months, calendar.weekdays
    values = set(measures).union(map(str.lower, names), *tables) - numerals.articles - calendar.doubtful_months
    answers = {word: phrase.meaning[0] for word, phrase in wording.answers.items() if phrase.meaning}
    said = {sayings.words[answer]: answer[0] for answer in ("yes", "no") if answer in sayings.words}
    return dict.fromkeys(values, VALUE) | answers | said | dict.fromkeys(wording.negations, NO)

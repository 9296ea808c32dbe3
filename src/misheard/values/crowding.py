"""What stands beside a quantity and leaves a clerk in doubt of it: "$20 99", "half passed 4", "15 mg/kg"."""

from misheard.locales import Locale
from misheard.text.tokens import COMMON, DIGITS, END, NUMBER, ORDINAL, PUNCTUATION, WORD, Tokens, past_hyphen, phrase_at
from misheard.values.clock_grammar import is_an_hour


def is_crowded(tokens: Tokens, start: int, end: int, locale: Locale) -> bool:
    if phrase_at(tokens, past_hyphen(tokens, end), locale.numerals.qualifiers):
        return True
    return _follows_a_loose_part(tokens, start, locale) or _leads_to_a_loose_number(tokens, end, locale)


def counts_something(tokens: Tokens, end: int) -> bool:
    """The 2 of "4471, sorry, 2 people are talking"."""
    return not tokens[end].roles & (PUNCTUATION | END | COMMON)


def _follows_a_loose_part(tokens: Tokens, start: int, locale: Locale) -> bool:
    first, before = tokens[start], tokens[start - 1]
    if not first.roles & NUMBER:
        return False
    if before.roles & NUMBER and not before.roles & ORDINAL:
        is_a_count = first.roles & DIGITS and not before.roles & DIGITS  # "two 500 mg tablets"
        return not is_a_count and before.value % 10 == 0 and first.value < 10
    if before.key == "." and before.glued and tokens[start - 2].digits == "0":
        return True
    lead = start - 2 - (tokens[start - 2].key in ("'", "’"))
    is_linked = before.roles & WORD and not before.roles & COMMON
    return bool(is_linked and tokens[lead].key in locale.numerals.fractions)


def _leads_to_a_loose_number(tokens: Tokens, end: int, locale: Locale) -> bool:
    if not tokens[end - 1].roles & NUMBER:
        return False
    at = past_hyphen(tokens, end)
    is_loose = tokens[at].roles & NUMBER and not tokens[at + 1].roles & NUMBER and not counts_something(tokens, at + 1)
    return bool(is_loose) and not is_an_hour(tokens, at + 1, locale)

"""What the words beside a value say of it: "not the fourth", "under $50", "Tuesday doesn't work", "$20 99"."""

from typing import Any

from misheard.language import Locale
from misheard.language.tables import Stance
from misheard.text.tokens import (
    CALENDAR,
    COMMON,
    CORRECTION,
    DIGITS,
    END,
    ENDING,
    LETTER,
    NUMBER,
    ORDINAL,
    PUNCTUATION,
    QUALIFIER,
    STOP,
    TURN,
    UNHEARD,
    WORD,
    Token,
    Tokens,
    any_with,
    past_hyphen,
    phrase_at,
    phrase_before,
    skip,
    skip_back,
)
from misheard.text.word_kinds import harmless_words
from misheard.values.candidates import REFUSED, Candidate, Passage
from misheard.values.types.base import SlotType
from misheard.values.types.clock_grammar import is_an_hour

REACH = 7  # tokens back from a value
BOUNDS = ("below", "above", "vague")  # these make it another value; "by Friday" still names Friday
CROWDED, GAP = "word beside it", "unheard words"


def stance_of(kind: SlotType[Any], passage: Passage, span: range) -> Stance:
    tokens, locale = passage.tokens, passage.locale
    if locale.wording.later_denials and is_denied_after(tokens, span.stop, locale):
        return "denied"
    lead = range(max(span.start - REACH, 0), span.start)
    if any_with(tokens, lead, QUALIFIER) and (stance := _before(kind, tokens, span.start, locale)):
        return stance if kind.family == "quantity" or stance in ("denied", "passed over", "vague") else ""
    at = past_hyphen(tokens, span.stop)
    at += tokens[at].key == "." and tokens[at - 1].roles & LETTER != 0  # "2 p.m. doesn't work"
    is_apart = tokens[at].key in (".", ",")
    at += is_apart
    at += tokens[at].roles & (ENDING | QUALIFIER) == ENDING
    if kind.family == "quantity" and not is_apart and _is_refused_later(tokens, at, locale):
        return "denied"
    later = phrase_at(tokens, at, locale.wording.later_qualifiers) if tokens[at].roles & QUALIFIER else None
    if later is None or tokens[skip_determiners(tokens, later[0], locale)].roles & NUMBER:
        return ""
    if kind.family == "quantity":
        return "" if is_apart and later[1] in REFUSED else later[1]
    # A day that doesn't work is refused; a card that doesn't is still the card.
    is_of_a_string = kind.family == "string" and later[1] == "vague" and tokens[later[0]].roles & (PUNCTUATION | END)
    return later[1] if not is_apart and (later[1] == "rejected" or is_of_a_string) else ""


def _is_refused_later(tokens: Tokens, at: int, locale: Locale) -> bool:
    """Past words that change nothing: "martedì purtroppo non posso", "dinsdag kan ik helaas niet"."""
    wording = locale.wording
    if tokens[at].key in wording.pleasantries:
        refusal = phrase_at(tokens, at + 1, wording.later_qualifiers)
        if refusal and refusal[1] == "denied":
            return not tokens[skip_determiners(tokens, refusal[0], locale)].roles & (NUMBER | CALENDAR)
    for n in range(at, at + REACH) if wording.later_negations else ():
        key = tokens[n].key
        if key in wording.later_negations:
            return bool(tokens[n + 1].roles & (PUNCTUATION | END)) or tokens[n + 1].key in wording.exceptions
        if key not in harmless_words(locale) or key in locale.numerals.joiners:
            break
    return False


def skip_determiners(tokens: Tokens, at: int, locale: Locale) -> int:
    return at + (tokens[at].key in locale.wording.determiners)


def denial_before(tokens: Tokens, at: int, locale: Locale) -> int | None:
    """The position of the "not" in "not the fourth"."""
    at -= 1 + (tokens[at - 1].key == "#" or tokens[at - 1].key in locale.letters.position_nouns)
    for _ in range(2):
        at -= tokens[at].key in locale.wording.determiners
    return at if tokens[at].key in locale.wording.denials else None


def is_denied_after(tokens: Tokens, end: int, locale: Locale) -> bool:
    """As "4417 değil" is."""
    denial = phrase_at(tokens, skip(tokens, end, ENDING), locale.wording.later_denials)
    return denial is not None and denial[1]


def _before(kind: SlotType[Any], tokens: Tokens, start: int, locale: Locale) -> Stance:
    wording = locale.wording
    denial = denial_before(tokens, start, locale)
    if denial is not None and not tokens[denial].roles & CORRECTION:  # else only the dialogue can tell: "no, es el 5"
        return "denied"
    for end in range(start, max(start - REACH, 0), -1):
        if found := phrase_before(tokens, end, wording.qualifiers):
            is_at_hand = all(token.key in wording.determiners for token in tokens[end:start])
            return found[1] if is_at_hand or found[1] in ("denied", "passed over") else ""
        key = tokens[end - 1].key
        if key not in wording.pointers and key not in wording.determiners and key not in wording.announcers:
            break  # nothing else stands in "not the card ending in"
    lead = tokens[max(start - REACH, 0) : start][::-1]
    for n, token in enumerate(lead[: kind.negation_reach]):
        is_a_negation = token.key in wording.negations and not token.roles & CORRECTION
        if is_a_negation and not any(_ends_a_negation(word, locale) for word in lead[: n + 1]):
            return "denied"
    for token in lead if kind.family == "quantity" else ():
        if token.roles & (STOP | END):
            break
        if token.key in wording.reasons:
            return "passed over"
    return ""


def _ends_a_negation(token: Token, locale: Locale) -> bool:
    tables = locale.wording.exceptions, locale.wording.changes, locale.wording.reasons, locale.numerals.joiners
    return token.roles & (WORD | CALENDAR | NUMBER) != WORD or any(token.key in table for table in tables)


def touches_a_gap(tokens: Tokens, span: range) -> bool:
    """Whether words that nobody could hear stand in or beside a value."""
    start, stop = skip_back(tokens, span.start - 1, PUNCTUATION), skip(tokens, span.stop, PUNCTUATION)
    if any(token.roles & TURN for token in (*tokens[start + 1 : span.start], *tokens[span.stop : stop])):
        start, stop = span.start, span.stop - 1
    return any(token.key == UNHEARD for token in tokens[max(start, 0) : stop + 1])


def is_crowded(kind: SlotType[Any], passage: Passage, span: range) -> bool:
    """Whether a letter or a number clings to a value but was not read with it: "A14", "4.9.99", "$20 99".

    That is all that can be said of the words beside a value when no reference shows which of them were spoken.
    """
    tokens, locale = passage.tokens, passage.locale
    start, end = span.start, span.stop
    first, before, after = tokens[start], tokens[start - 1], tokens[end]
    if kind.family == "string":
        is_extension = after.roles & LETTER and tokens[end + 1].roles & DIGITS and kind.name == "phone"
        is_glued = (first.glued and before.roles & WORD) or (after.glued and after.roles & WORD and not is_extension)
        is_an_article = before.key in locale.numerals.articles and first.text.isupper()  # "it's a B 52"
        return bool(is_glued) or (kind.extends(tokens, start - 1, locale) and not is_an_article)
    if kind.family != "quantity":
        return False
    if first.glued and (before.roles & LETTER or (before.glued and tokens[start - 2].roles & DIGITS)):
        return True
    if after.glued and tokens[end + 1].glued and tokens[end + 1].roles & DIGITS:
        return True
    if first.roles & NUMBER:
        is_a_count = first.roles & DIGITS and not before.roles & DIGITS  # "two 500 mg tablets"
        lead = start - 2 if before.roles & WORD and before.key not in harmless_words(locale) else start - 1
        if tokens[skip_back(tokens, lead, PUNCTUATION)].key in locale.numerals.fractions and before.roles & WORD:
            return True  # "half passed 4"
        if before.roles & NUMBER and not before.roles & ORDINAL and not is_a_count:
            return before.value % 10 == 0 and first.value < 10
    at = past_hyphen(tokens, end)
    if phrase_at(tokens, at, locale.numerals.rates):
        return False
    is_loose = tokens[end - 1].roles & NUMBER and tokens[at].roles & NUMBER and not tokens[at + 1].roles & NUMBER
    return bool(is_loose) and not counts_something(tokens, at + 1) and not is_an_hour(tokens, at + 1, locale)


def counts_something(tokens: Tokens, end: int) -> bool:
    """The 2 of "4471, sorry, 2 people are talking"."""
    return not tokens[end].roles & (PUNCTUATION | END | COMMON)


def is_refused(candidate: Candidate[Any]) -> bool:
    """Whether the caller's own words keep it from being the value, where no reference says that it is."""
    return candidate.stance in ("denied", "rejected", *BOUNDS)

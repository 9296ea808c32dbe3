"""Find slots in a reference that nobody labelled. Missing one is better than inventing one.

Each type is read only around the tokens that give it away, and a stretch of words goes to the first type that claims
it: an amount before the digits in it.
"""

from bisect import bisect_left
from collections.abc import Iterator
from typing import Any, NamedTuple

from misheard.locales import Locale, get_locale, world
from misheard.records import Slot
from misheard.text.speech import Speech
from misheard.text.tokens import (
    ANSWER,
    AT,
    CALENDAR,
    CAPITALIZED,
    CAPITALS,
    CLOCK,
    COMMON,
    DIGITS,
    LETTER,
    MONEY,
    NUMBER,
    NUMBER_START,
    ORDINAL,
    PUNCTUATION,
    SCALE,
    SIGN_WORD,
    SPELLING,
    WORD,
    Tokens,
    phrase_at,
)
from misheard.values.base import CLEAR, Mention, Passage
from misheard.values.lookalikes import IS_REAL, is_announced
from misheard.values.reading import mentions, nearby_mentions, strongest
from misheard.values.registry import TYPES

LONGEST_ANSWER = 14  # tokens in a turn that is only an answer
_LONGEST_DOMAIN = 14  # tokens from an "at" to a dot
_CUES = NUMBER | CALENDAR | CLOCK | AT | SPELLING | LETTER


class Found(NamedTuple):
    slot: Slot
    mention: Mention[Any]


def find_slots(reference: str, locale: str = "en-US") -> tuple[Slot, ...]:
    """The phone numbers, digit strings, IDs, emails, dates, times, amounts and answers that a reference holds."""
    return tuple(slot for slot, _ in find_in(Speech(reference, get_locale(locale))))


def find_in(speech: Speech) -> list[Found]:
    counts: dict[str, int] = {}
    found = []
    for name, mention in sorted([*_values(speech), *_answer(speech)], key=lambda claim: claim[1].start):
        counts[name] = counts.get(name, 0) + 1
        found.append(Found(Slot(f"{name}{counts[name]}", name, TYPES[name].label(mention.value)), mention))
    return found


def _values(speech: Speech) -> Iterator[tuple[str, Mention[Any]]]:
    tokens, locale = speech.tokens, speech.locale
    cues: dict[str, list[int]] = {}
    for at in [at for at, token in enumerate(tokens) if token.roles & _CUES]:
        for name in _given_away(tokens, at, locale):
            cues.setdefault(name, []).append(at)
    taken: set[int] = set()
    for name in [name for name in IS_REAL if name in cues] if cues else ():
        done = 0
        for at in cues[name]:
            if at < done or at in taken:
                continue
            nearby = nearby_mentions(TYPES[name], speech, range(at, at + 1))
            for mention in (mention for mention in nearby if mention.end > at):
                span = range(mention.start, mention.end)
                done = mention.end
                is_free = mention.sure and not mention.denied and taken.isdisjoint(span)
                is_cued = bisect_left(cues[name], mention.start) < bisect_left(cues[name], mention.end)
                if is_free and is_cued and IS_REAL[name](mention, tokens, locale):
                    taken.update(span)
                    yield name, mention


def _answer(speech: Speech) -> Iterator[tuple[str, Mention[Any]]]:
    """A short turn that opens with a plain yes or no."""
    if speech.tokens[0].roles & ANSWER and len(speech) <= LONGEST_ANSWER:
        answers = strongest(mentions(TYPES["yesno"], Passage(speech.tokens, speech.locale)))
        if answers and answers[0].start == 0 and answers[0].strength == CLEAR:
            yield from [("yesno", answers[0])] * (len({answer.value for answer in answers}) == 1)


def _given_away(tokens: Tokens, at: int, locale: Locale) -> list[str]:
    """The types that are worth reading around a token."""
    token = tokens[at]
    roles = token.roles
    after = tokens[at + 1 + (tokens[at + 1].roles & PUNCTUATION != 0)]
    if roles & NUMBER:
        return _around_a_number(tokens, at, locale)
    if roles & AT:
        ahead = tokens[at + 2 : at + _LONGEST_DOMAIN]
        has_a_dot = any([word.roles & SIGN_WORD or (word.glued and word.key in world.DOMAIN_ENDINGS) for word in ahead])
        return ["email"] * (has_a_dot or token.key == "@")
    if roles & CALENDAR:
        is_doubtful = token.key in locale.calendar.doubtful_months and not roles & CAPITALIZED
        return ["date"] * (not is_doubtful or (after.roles | tokens[at - 1].roles | tokens[at - 2].roles) & NUMBER != 0)
    if roles & CLOCK and not roles & LETTER:
        return ["time"] * (after.key in locale.calendar.before_hour or after.roles & NUMBER != 0)
    if roles & COMMON:
        spells = after.roles & (LETTER | SPELLING) and not after.roles & COMMON
        spells = spells or (after.roles & NUMBER and is_announced(tokens, at, locale))
        spells = spells or (roles & CAPITALIZED and after.key in locale.letters.as_in)
    else:
        spells = after.roles & (LETTER | SPELLING | SIGN_WORD) or after.key in locale.letters.as_in
        spells = spells or (after.roles & (NUMBER | NUMBER_START) and not after.glued)
    return _lettered(locale) if spells else []


def _lettered(locale: Locale) -> list[str]:
    return ["postcode", "id"] if "A-Z" in world.POSTCODES.get(locale.region, "") else ["id"]


def _around_a_number(tokens: Tokens, at: int, locale: Locale) -> list[str]:
    calendar = locale.calendar
    before, token, following = tokens[at - 1], tokens[at], tokens[at + 1]
    after = tokens[at + 2] if following.roles & PUNCTUATION else following
    names = ["amount"] * ((before.roles | after.roles) & MONEY != 0)
    if names and not after.roles & LETTER:
        return names
    is_an_hour = (
        following.key == ":" or following.key in calendar.hour_words or calendar.before_hour.get(before.key) == 1
    )
    if is_an_hour or phrase_at(tokens, at + 1, calendar.oclock) or phrase_at(tokens, at + 1, calendar.day_parts):
        names.append("time")
    if token.roles & ORDINAL:
        return ["date"] * any([word.roles & ORDINAL for word in tokens[at + 1 : at + 4]])
    if after.roles & DIGITS and following.key == tokens[at + 3].key and following.key in ("/", "-", "."):
        names.append("date")
    is_long = len(token.text) > 2 and token.text == token.digits
    goes_on = after.roles & (NUMBER | NUMBER_START) and not after.roles & (SCALE | COMMON) and following.key != "."
    lead = tokens[at - 2] if before.roles & (PUNCTUATION | SIGN_WORD) else before
    is_lettered = lead.roles & WORD and (token.glued or lead.roles & CAPITALS) and not lead.roles & NUMBER
    if not (is_long or goes_on or is_announced(tokens, at, locale)):
        return names + (
            _lettered(locale)
            if is_lettered and (following.glued and after.roles & WORD or after.roles & DIGITS)
            else []
        )
    names += _lettered(locale) if is_lettered or (following.glued and following.roles & WORD) else []
    is_a_year = 1900 <= token.value < 2100 and not goes_on and not is_announced(tokens, at, locale)
    return names if is_a_year else [*names, "phone", "digits"]

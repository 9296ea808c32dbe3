"""The tokens that give a value away, so that finding slots need not read a whole call for every type."""

from misheard.dialogue.prompts import read_prompt
from misheard.language import Locale, world
from misheard.slots.discovery.lookalikes import is_announced
from misheard.text.speech import Speech
from misheard.text.tokens import (
    AT,
    CALENDAR,
    CAPITALIZED,
    CAPITALS,
    CLOCK,
    COMMON,
    DIGITS,
    END,
    LETTER,
    MONEY,
    NUMBER,
    NUMBER_START,
    ORDINAL,
    PUNCTUATION,
    SCALE,
    SIGN_WORD,
    SPELLING,
    TOPIC,
    WORD,
    Token,
    Tokens,
    phrase_at,
    skip,
)
from misheard.text.word_kinds import topic_words
from misheard.values.types.clock_grammar import day_part_before

_ROLES = NUMBER | CALENDAR | CLOCK | AT | SPELLING | LETTER
_ROLES_AND_TOPIC = _ROLES | TOPIC
LONGEST_DOMAIN = 14  # tokens from an "at" to a dot


Cues = dict[str, list[int]]  # for each type, the tokens around which it is worth reading


def cues_in(speech: Speech) -> Cues:
    tokens, locale = speech.tokens, speech.locale
    topics = topic_words(locale)
    cues: Cues = {}
    named = []
    for at in [at for at, token in enumerate(tokens) if token.roles & _ROLES_AND_TOPIC]:
        roles = tokens[at].roles
        if roles & TOPIC:
            named.append((at + 1, topics[tokens[at].key]))
        for name in _given_away(tokens, at, locale) if roles & _ROLES else ():
            cues.setdefault(name, []).append(at)
    return cues | _named_places(speech, named) if named or speech.turns else cues


def _given_away(tokens: Tokens, at: int, locale: Locale) -> list[str]:
    """The types that are worth reading around a token."""
    token, calendar = tokens[at], locale.calendar
    roles = token.roles
    after = tokens[at + 1 + (tokens[at + 1].roles & PUNCTUATION != 0)]
    if token.key in calendar.hour_ordinals:
        return ["time"]
    if roles & NUMBER:
        return _around_a_number(tokens, at, after, locale)
    if roles & AT:
        return ["email"] if token.key == "@" or _has_a_domain_ending(tokens, at) else []
    if roles & CALENDAR:
        beside = after.roles | tokens[at + 2].roles | tokens[at - 1].roles | tokens[at - 2].roles
        return ["date"] if beside & NUMBER or token.key in calendar.weekdays else []
    if roles & CLOCK and not roles & LETTER:
        is_a_period = tokens[at - 1].roles & ORDINAL or after.key in calendar.links
        return ["time"] if not is_a_period and (after.key in calendar.before_hour or after.roles & NUMBER) else []
    return _lettered(locale) if _opens_a_spelling(tokens, at, after, locale) else []


def _named_places(speech: Speech, starts: list[tuple[int, str]]) -> Cues:
    """Where a name or an address may start: after the caller's words for one, in `starts`, or the agent's question."""
    locale = speech.locale
    places: Cues = {}
    topics = topic_words(locale)
    for turn in speech.turns:
        asked = read_prompt(turn.prompt, locale).topics if turn.prompt else frozenset()
        starts += [(turn.at, name) for name in asked.intersection(topics.values())]
    for start, name in sorted(starts):
        first = skip(speech.tokens, start, COMMON | PUNCTUATION)
        first += speech.tokens[first].key in locale.wording.titles
        places.setdefault(name, []).append(skip(speech.tokens, first, PUNCTUATION))
    return places


def _has_a_domain_ending(tokens: Tokens, at: int) -> bool:
    """Whether ".com", "dot com" or "dot C O M" follows an "at", and no "www" shows it to be a website's."""
    if tokens[at + 1].key == "www":
        return False
    for n, token in enumerate(tokens[at + 2 : at + LONGEST_DOMAIN], at + 2):
        if token.roles & SIGN_WORD:
            ending = tokens[skip(tokens, n + 1, PUNCTUATION)]
            if ending.key in world.DOMAIN_ENDINGS or ending.roles & (LETTER | SPELLING | END):
                return True
        elif token.glued and token.key in world.DOMAIN_ENDINGS:
            return True
    return False


def _opens_a_spelling(tokens: Tokens, at: int, after: Token, locale: Locale) -> bool:
    roles = tokens[at].roles
    if after.key in locale.letters.as_in:
        return bool(roles & CAPITALIZED or not roles & COMMON)
    if not roles & COMMON:
        return bool(
            after.roles & (LETTER | SPELLING | SIGN_WORD) or (after.roles & (NUMBER | NUMBER_START) and not after.glued)
        )
    if after.roles & NUMBER:
        return is_announced(tokens, at, locale)
    return bool(after.roles & (LETTER | SPELLING) and not after.roles & COMMON)


def _lettered(locale: Locale) -> list[str]:
    return ["postcode", "id"] if "A-Z" in world.POSTCODES.get(locale.region, "") else ["id"]


def _around_a_number(tokens: Tokens, at: int, after: Token, locale: Locale) -> list[str]:
    token, following, calendar = tokens[at], tokens[at + 1], locale.calendar
    if token.roles & ORDINAL:
        return ["date"] if any(word.roles & ORDINAL for word in tokens[at + 1 : at + 4]) else []
    names = ["amount"] if (tokens[at - 1].roles | after.roles) & MONEY else []
    if names and not after.roles & LETTER:
        return names
    if _is_an_hour(tokens, at, locale):
        names.append("time")
    if after.roles & DIGITS and following.key == tokens[at + 3].key and following.key in ("/", "-", "."):
        names.append("date")
    if calendar.part_marks.get(following.key) == "month" or calendar.part_leads.get(tokens[at - 1].key) == "month":
        names.append("date")
    return names + _as_a_string(tokens, at, after, locale)


def _is_an_hour(tokens: Tokens, at: int, locale: Locale) -> bool:
    calendar, following = locale.calendar, tokens[at + 1].key
    if following == ":" or following in calendar.hour_words or calendar.before_hour.get(tokens[at - 1].key) == 1:
        return True
    if calendar.day_part_first and (
        tokens[at - 1].key in calendar.hour_articles or day_part_before(tokens, at, locale)
    ):
        return True
    return bool(phrase_at(tokens, at + 1, calendar.oclock) or phrase_at(tokens, at + 1, calendar.day_parts))


def _as_a_string(tokens: Tokens, at: int, after: Token, locale: Locale) -> list[str]:
    """The dictated types that a number may be a part of."""
    before, token, following = tokens[at - 1], tokens[at], tokens[at + 1]
    size = len(token.text) if token.text == token.digits else 0
    goes_on = after.roles & (NUMBER | NUMBER_START) and not after.roles & (SCALE | COMMON) and following.key != "."
    is_named = is_announced(tokens, at, locale)
    lead = tokens[at - 2] if before.roles & (PUNCTUATION | SIGN_WORD) else before
    follows_letters = lead.roles & WORD and not lead.roles & NUMBER and (token.glued or lead.roles & CAPITALS)
    leads_to_letters = after.glued and after.roles & WORD
    may_be_long = size > 2 or goes_on or is_named or (follows_letters and leads_to_letters)
    names = _lettered(locale) if may_be_long and (follows_letters or leads_to_letters) else []
    names += (
        ["postcode"] if size == 4 and after.roles & CAPITALS and not names and "postcode" in _lettered(locale) else []
    )
    names += ["phone"] if goes_on or size > 6 else []
    return names + (["digits"] if goes_on or is_named or size > 4 or (size > 2 and token.text[0] == "0") else [])

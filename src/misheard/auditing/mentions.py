"""The counts, sums, dates and times that either party named, and whether one of them is for a field."""

from collections.abc import Iterator
from itertools import groupby, takewhile
from operator import attrgetter
from typing import NamedTuple

from misheard.auditing.dialogue import Held
from misheard.auditing.given import Given, Use, cues_beside
from misheard.auditing.tries import is_birthday, last_said, on_its_own
from misheard.dialogue.echoes import values_in
from misheard.dialogue.threads import Thread
from misheard.dialogue.topics import stems_of
from misheard.text.tokens import (
    CALENDAR,
    CLOCK,
    COMMON,
    CORRECTION,
    MONEY,
    NUMBER,
    ORDINAL,
    RELATIVE,
    SPELLING,
    WORD,
    Token,
    Tokens,
    any_with,
)
from misheard.values.candidates import CLEAR, SET_ASIDE, WEAK, Passage
from misheard.values.registry import TYPES
from misheard.values.stance import BOUNDS

# Fields are named in English. In another language, a count is tied to its field by the question alone.
_HEADS = stems_of(
    "people person persons guests adults passengers travelers riders tickets seats party group covers pax diners "
    "attendees players participants visitors occupants us"
)
_STAYS = stems_of("day days night nights stay")
_DOSES = stems_of("dose dosage strength mg mcg ml weight")
_PLAIN = stems_of("number num no of count quantity qty total")
_IN_STOCK = stems_of("left available remaining")
_BIRTH = stems_of("dob birth born")
_LEADS_A_PARTY = ("for", "of")  # "a table for 2", "a party of 4"


class Mention(NamedTuple):
    value: Held
    turn: int  # the caller's, or the one that answers the agent's words
    is_the_callers: bool


def callers_mentions(use: Use, given: Given) -> list[Mention]:
    """In order. A value is not replaced by words about something else, as "one person" is not by "at 7 instead"."""
    mentions = []
    for held in given.held(use):
        state: Held | None = held
        while state:
            mentions.append(latest := Mention(state, last_said(state), True))
            earlier = Thread(state).last_said.earlier
            is_another = earlier and (given.is_a_rivals(use, state) or is_about_something_else(use, latest, given))
            state = earlier if is_another else None
    return sorted(mentions, key=lambda one: (one.turn, one.value.start))


def utterances(use: Use, callers: list[Mention], given: Given) -> Iterator[list[Mention]]:
    """The values of an argument's type in each turn of either party's before the tool call, the latest first."""
    call, by_turn = given.call, {turn: list(said) for turn, said in groupby(callers, attrgetter("turn"))}
    for turn in sorted({*call.recalled(use.line, use.argument), *by_turn}, reverse=True):
        if turn in by_turn:
            yield by_turn[turn]
        if (prompt := call.prompt(turn)) and (named := values_in(use.argument.kind, prompt)):
            yield [Mention(value, turn, False) for value in named]


def leaning(use: Use, mention: Mention, given: Given) -> int:
    """Above 0 if its words name the field, and below if they rather name another of the tool call's."""
    if not given.rivals(use):
        return 0
    if use.argument.kind.name == "number":
        theirs = any(_is_named(other, mention, given) for other in given.rivals(use))
        return _is_named(use, mention, given) - theirs
    if mention.is_the_callers:
        return given.leaning(use, given.cues(use, on_its_own(mention.value)))
    side = given.leaning(use, _cues(mention, given))
    echoed = None if side else echoed_in(mention, use, given)
    return leaning(use, echoed, given) if echoed else side


def echoed_in(named: Mention, use: Use, given: Given) -> Mention | None:
    """The caller's words that the agent said back."""
    for held in reversed(given.held(use)):
        is_alike = use.argument.kind.says_more(held.value, named.value.value, given.call.locale)
        if is_alike and held.turn >= named.turn - 1:
            return Mention(held, last_said(held), True)
    return None


def is_for_the_field(use: Use, mention: Mention, given: Given) -> bool:
    """Whether a value may be the field's, going by the words around it and by the tool call's other arguments."""
    value, kind = mention.value, use.argument.kind
    if value.stance in (*SET_ASIDE, *BOUNDS) or (side := leaning(use, mention, given)) < 0:
        return False
    if kind.name == "time" and value.value.offset:  # a log does not show when "in an hour" was said
        return False
    if not side and given.is_a_rivals(use, value):
        return False
    if _is_in_a_name(use, mention, given):
        return False
    if kind.name == "number":
        return value.value.until is None and _counts_it(use, mention, given)
    topic = given.topic(use, value) if mention.is_the_callers else None
    if _is_a_stray(use, mention, given):
        return False
    if kind.name == "date" and not value.value.month and is_for_a_birthday(use, given):
        return False
    if value.strength == WEAK:
        return topic is not None and _is_a_bare_answer(use, mention, given)
    if kind.name == "date":
        is_of_birth = is_birthday(value.value, given.call) or bool(topic and topic.stems & _BIRTH)
        return is_of_birth == is_for_a_birthday(use, given)
    is_on_offer = kind.name != "amount" and _is_in_an_offer(mention, given)
    is_telling = topic.fit > 0 or _is_picked(use, mention, given) if topic else is_on_offer
    return value.strength >= CLEAR or is_telling


def is_about_something_else(use: Use, mention: Mention, given: Given) -> bool:
    """As the 7 of "at 7 tonight" is no party's size."""
    if use.argument.kind.name == "number":
        return not (mention.value.value.until or _counts_it(use, mention, given))
    value = mention.value
    is_weak = value.strength == WEAK and not (value.earlier or _is_in_an_offer(mention, given))
    is_unsure = is_weak or _is_a_stray(use, mention, given)
    return leaning(use, mention, given) < 0 or (is_unsure and not is_for_the_field(use, mention, given))


def is_a_count(value: Held, use: Use, given: Given) -> bool:
    """Whether a number of the caller's counts something that has no argument of its own."""
    is_a_number = value.strength > WEAK and not _is_part_of_more(Mention(value, value.turn, True), given)
    return is_a_number and value.stance not in SET_ASIDE and not given.is_a_rivals(use, value)


def is_for_a_birthday(use: Use, given: Given) -> bool:
    return bool(stems_of(use.argument.name) & _BIRTH) or any(
        is_birthday(one, given.call) for one in use.argument.values
    )


def _is_in_an_offer(mention: Mention, given: Given) -> bool:
    """There, bare figures are likely to be a time or a day: "I have eleven or eleven forty-five"."""
    prompt = None if mention.is_the_callers else given.call.prompt(mention.turn)
    return prompt is not None and "offer" in prompt.requests


def _is_picked(use: Use, mention: Mention, given: Given) -> bool:
    """Whether the caller chose it from those that the agent had just named."""
    kind, prompt = use.argument.kind, given.call.prompt(mention.turn)
    named = values_in(kind, prompt) if prompt else []
    choices = [one for one in named if one.strength >= CLEAR or len(named) > 1]  # the 4 of "2:30 or 4"
    return any(kind.says_more(mention.value.value, one.value, given.call.locale) for one in choices)


def _is_a_stray(use: Use, mention: Mention, given: Given) -> bool:
    """Whether bare figures are in a code, count something, or were dictated for a value of another type."""
    tokens, value = _tokens(mention, given), mention.value
    if any_with(tokens, value.span, CALENDAR | CLOCK | MONEY):
        return False
    figures = [token for token in tokens[value.start : value.end] if token.roles & NUMBER]
    is_lone = len(figures) == 1 and len(value.span) <= 2 and not any_with(tokens, value.span, RELATIVE | ORDINAL)
    is_led = tokens[value.start - 1].key in given.call.locale.calendar.time_leads  # "at 7 instead"
    counts = use.argument.kind.name != "amount" and not is_led and _noun(mention, given)
    if is_lone and (counts or _is_glued(tokens, value)):
        return True
    is_bare = (is_lone and value.strength < CLEAR) or len(figures) == len(value.span) > 3
    return is_bare and mention.is_the_callers and given.topic(use, value).fit < 0


def _is_glued(tokens: Tokens, value: Held) -> bool:
    return tokens[value.start].glued and tokens[value.start - 1].roles & WORD != 0


def _is_a_bare_answer(use: Use, mention: Mention, given: Given) -> bool:
    """Whether the caller said only this, to a question for such a value that named none."""
    topic, prompt = given.topic(use, mention.value), given.call.prompt(mention.turn)
    is_a_read_back = prompt and any(one.strength >= CLEAR for one in values_in(use.argument.kind, prompt))
    return topic.is_bare and ((topic.fit > 0 and not is_a_read_back) or _is_picked(use, mention, given))


def _is_in_a_name(use: Use, mention: Mention, given: Given) -> bool:
    """As the 30th is, where another argument is "30th Street Station"."""
    tokens, value = _tokens(mention, given), mention.value
    words = f"{tokens[value.end - 1].key} {tokens[value.end].key}" if tokens[value.end].roles & WORD else None
    named = (other.argument for other in given.siblings(use) if other.argument.kind.family == "words")
    return bool(words) and any(f" {words} " in f" {one.text.lower()} " for one in named)


def _counts_it(use: Use, mention: Mention, given: Given) -> bool:
    """A count is for the field that its noun names. With no noun, it must answer a question, or mend another count."""
    value, noun, field = mention.value, _noun(mention, given), stems_of(use.argument.name) - _PLAIN
    if noun & _IN_STOCK or abs(len(value.value.digits) - len(use.argument.text.partition(" ")[0])) > 2:
        return False
    if not (mention.is_the_callers or value.strength > WEAK or value.value.digits != "1"):
        return False  # "$129 a month"
    if mended := _mended_by(mention, given):
        return _counts_it(use, mended, given)
    if _is_named(use, mention, given):
        return bool(noun) or (value.strength > WEAK and not _is_part_of_more(mention, given))
    if _is_part_of_more(mention, given):
        return False
    if not mention.is_the_callers or value.strength == WEAK or value.value.unit:
        return False
    is_in_english = given.call.locale.language == "en"
    counts_another = field and is_in_english and (noun or _asks_for_another(use, mention, given))
    topic = given.topic(use, value)
    is_an_answer = topic.fit > 0 and "code" not in topic.types and not counts_another  # "your number?" asks no count
    return is_an_answer or (bool(noun) and not field and not noun & _HEADS and topic.fit >= 0)


def _mended_by(mention: Mention, given: Given) -> Mention | None:
    """The count whose place bare figures take: "No, three"; "Make it four"."""
    value, tokens = mention.value, _tokens(mention, given)
    is_led = tokens[value.start - 1].key in given.call.locale.calendar.time_leads
    is_bare = not (is_led or tokens[value.end].roles & WORD or _is_part_of_more(mention, given))
    return mention._replace(value=value.earlier) if value.earlier and is_bare else None


def _asks_for_another(use: Use, mention: Mention, given: Given) -> bool:
    """Whether the question counts heads or nights, and the field does not."""
    asked = given.topic(use, mention.value).stems & (_HEADS | _STAYS)
    return bool(asked) and not asked & _kin(stems_of(use.argument.name))


def _is_part_of_more(mention: Mention, given: Given) -> bool:
    """Whether a number is in a code, or opens a time: "six in the evening"."""
    tokens, value = _tokens(mention, given), mention.value
    if (
        value.doubt
        or _is_glued(tokens, value)
        or (tokens[value.start - 1].roles | tokens[value.end].roles) & (SPELLING | CALENDAR)
    ):
        return True
    time = TYPES["time"].read_at(Passage(tokens, given.call.locale), value.start)
    return time is not None and time.strength >= CLEAR and time.end > value.end


def _is_named(use: Use, mention: Mention, given: Given) -> bool:
    """Whether a count's noun, its unit or the words that lead to it are the field's."""
    value, noun, tokens = mention.value, _noun(mention, given), _tokens(mention, given)
    field = _kin(stems_of(use.argument.name) - _PLAIN)
    if (unit := value.value.unit) and not noun & _STAYS:
        return bool(field & (_DOSES | noun)) or any(unit == stored.unit for stored in use.argument.values)
    if noun:
        return any(word.startswith(tuple(field)) for word in noun)  # "2 bedrooms" are `beds`
    is_a_party = tokens[value.start - 1].key in _LEADS_A_PARTY or tokens[value.end + 1].key == "us"
    if is_a_party and field & _HEADS:
        return True
    if not mention.is_the_callers:
        return bool(field & _cues(mention, given))
    if mended := _mended_by(mention, given):
        return _is_named(use, mended, given)
    topic = given.topic(use, on_its_own(value))
    return bool(field & (topic.stems if topic.is_bare and topic.fit > 0 else _cues(mention, given)))


def _kin(stems: frozenset[str]) -> frozenset[str]:
    """With the words that count the same: a party of 2 takes 2 seats."""
    plurals = {f"{stem}s" for stem in stems} | {stem.removesuffix("s") for stem in stems if not stem.endswith("ss")}
    return stems.union(plurals, *(kin for kin in (_HEADS, _STAYS) if stems & kin))


def _noun(mention: Mention, given: Given) -> frozenset[str]:
    """The stems of its unit, or of the words that it counts: "2 checked bags"."""
    count, end = mention.value.value, mention.value.end
    wording = given.call.locale.wording

    def is_a_noun(token: Token) -> bool:
        is_telling = token.roles & (WORD | COMMON | NUMBER | CORRECTION | RELATIVE) == WORD
        return token.key in wording.announcers or (is_telling and token.key not in wording.changes)

    words = takewhile(is_a_noun, [token for token in _tokens(mention, given)[end : end + 4] if token.key != "-"][:3])
    return stems_of(getattr(count, "unit", None) or " ".join([word.key for word in words]))


def _cues(mention: Mention, given: Given) -> frozenset[str]:
    return cues_beside(mention.value, _tokens(mention, given), given.call.locale)


def _tokens(mention: Mention, given: Given) -> Tokens:
    prompt = None if mention.is_the_callers else given.call.prompt(mention.turn)
    return prompt.tokens if prompt else given.call.clerk.speech.tokens

"""Which of the caller's values an agent's line says back, and whether rightly. One line may hold several of a type."""

from collections.abc import Collection, Hashable, Iterator, Sequence
from itertools import takewhile
from typing import Any

from msgspec import Struct

from misheard.dialogue.echoes import SHORT_CHECK, values_in
from misheard.dialogue.prompts import Prompt
from misheard.dialogue.topics import LONGEST_LEAD
from misheard.rehearsal import english
from misheard.rehearsal.facts import Fact, cues_in
from misheard.rehearsal.questions import text_of
from misheard.text.tokens import CALENDAR, CAPITALIZED, COMMA, COMMON, EDGES, END, NUMBER, STOP, WORD, past_hyphen
from misheard.values.candidates import CLEAR, FITTING, WEAK, Candidate
from misheard.values.registry import slot_type
from misheard.values.spelling.words import letters_of
from misheard.values.types.base import ALIKE, SAME

DATES = ("date", "birthdate", "expiry")
SPELLED = ("name", "term")


class Echo(Struct, frozen=True):
    """Some words of the agent's, taken for a value of the caller's."""

    fact: Fact
    sentence: int
    span: range
    said: Hashable
    strength: int
    is_right: bool
    fit: int  # how many of the words around it say that it is this value

    @property
    def likeness(self) -> float:
        return self.fact.kind.likeness(self.fact.value, self.said)

    def overlaps(self, other: "Echo") -> bool:
        return self.sentence == other.sentence and _overlap(self.span, other.span)


def echoes_in(
    sentences: Sequence[Prompt],
    facts: Sequence[Fact],
    given: Collection[Fact],
    pending: Collection[Fact],
    is_a_check: bool,
) -> list[Echo]:
    """At most one for each value. In a check, whatever stands where a `pending` one is due is taken for it."""
    options = [echo for fact in facts for echo in _options(sentences, fact)]
    options = [echo for echo in options if not any(_outranks(other, echo) for other in options)]
    taken = [echo for echo in options if echo.is_right]
    wrong = [echo for echo in options if not echo.is_right and not any(map(echo.overlaps, taken))]
    found = {echo.fact: echo for echo in sorted(taken, key=lambda echo: len(echo.span)) if _is_its_own(echo, taken)}

    def claim(echo: Echo) -> tuple[float, ...]:
        return echo.fact in given, echo.fit, echo.fact in pending, echo.likeness

    for echo in sorted(wrong, key=claim, reverse=True):
        is_due = _is_a_slip(echo, sentences[echo.sentence], echo.fact in pending, is_a_check)
        if is_due and echo.fact not in found and not any(map(echo.overlaps, found.values())):
            found[echo.fact] = echo
    for echo in wrong if is_a_check else ():
        claims = (other for other in found.values() if other.is_right or other.fact in given)
        is_unclaimed = echo.fact in given and not any(map(echo.overlaps, claims))
        if is_unclaimed and _is_dictated_back(echo, sentences[echo.sentence], echo.fact in found):
            found[echo.fact] = echo
    return [found[fact] for fact in facts if fact in found]


def _options(sentences: Sequence[Prompt], fact: Fact) -> Iterator[Echo]:
    """A part of a code that is read back as if it were all of it is wrong."""
    for at, prompt in enumerate(sentences):
        is_in_part = bool(english.IN_PART.search(text_of(prompt)))
        for named in values_in(fact.kind, prompt):
            is_right = any(fact.is_meant_by(one, as_a_part=is_in_part) for one in (named.value, *named.rivals))
            if fact.slot.type in SPELLED and named.strength == FITTING:  # its letters leave no room for a first name
                is_right &= len(letters_of(named.value)) <= len(letters_of(str(fact.value)))
            own = fact.cues | {fact.slot.type} if fact.slot.type == "card" else fact.cues
            fit = len(own & _cues_of(named, prompt, fact))
            if _can_be(fact, named, prompt, fit, is_right):
                yield Echo(fact, at, named.span, named.value, named.strength, is_right, fit)


def _cues_of(named: Candidate[Any], prompt: Prompt, fact: Fact) -> frozenset[str]:
    """A count or a "no" goes by the noun after it, or else like any value by the words that lead to it."""
    tokens = prompt.tokens
    if fact.slot.type in ("number", "yesno"):
        counted = tokens[past_hyphen(tokens, named.end)]
        own = [token.key for token in (*tokens[named.start + 1 : named.end], counted) if token.roles & WORD]
        if own[1:] or (own and not counted.roles & COMMON) or fact.cues & cues_in(own):
            return cues_in(own)
    ends = END | STOP | COMMA | (0 if fact.slot.type == "time" else NUMBER | CALENDAR)  # a day's words serve its time
    before = tokens[max(named.start - 2 * LONGEST_LEAD, 0) : named.start][::-1]
    lead = takewhile(lambda token: not token.roles & ends and token.key not in english.JOINS, before)
    return cues_in([token.key for token in lead if token.roles & WORD][::-1])


def _can_be(fact: Fact, named: Candidate[Any], prompt: Prompt, fit: int, is_right: bool) -> bool:
    """Not so the 30 of "2:30 pm", the 17 of "Pier 17", or the day in "your first name"."""
    if fact.kind.family == "answer":
        return named.strength > WEAK or fit > 0
    if fact.kind.family != "quantity":
        return True
    if fact.kind.has_parts and named.strength == WEAK:
        return False
    asks_for_another = prompt.topics and prompt.is_a_question and not prompt.asks_a_check
    if asks_for_another and not fit and prompt.tokens[named.end].key == "-":  # "your five-digit ZIP code"
        return False
    others = [slot_type(name) for name in ("date", "time", "amount") if name != fact.slot.type]
    plain = [
        one
        for kind in others
        for one in values_in(kind, prompt)
        if one.strength >= CLEAR or (kind.name == "date" and one.strength > WEAK)
    ]
    if any(_overlap(one.span, named.span) and len(one.span) >= len(named.span) + is_right for one in plain):
        return named.strength > CLEAR or fact.slot.type in DATES
    if fact.slot.type != "number" or fit:
        return True
    before, after = prompt.tokens[named.start - 1], prompt.tokens[named.end]
    is_in_a_name = (named.start > 1 and before.roles & (CAPITALIZED | COMMON) == CAPITALIZED) or (
        after.roles & CAPITALIZED and prompt.tokens[named.end + 1].roles & CAPITALIZED
    )
    has_another_unit = str(named.value).partition(" ")[2] not in ("", str(fact.value).partition(" ")[2])
    return not (is_in_a_name or has_another_unit) and named.strength > WEAK


def _outranks(other: Echo, echo: Echo) -> bool:
    """The same words are plainly about another value of the type, or are a part of a longer value."""
    if other.fact is echo.fact or not other.overlaps(echo):
        return False
    if other.fact.kind is echo.fact.kind:
        return other.fit > echo.fit
    has_figures = other.fact.kind.family == "string" or other.fact.slot.type == "address"
    return (other.is_right or (has_figures and other.likeness >= ALIKE)) and len(other.span) > len(echo.span)


def _is_its_own(echo: Echo, right: list[Echo]) -> bool:
    """Where two values are equal, one saying of them is the first's."""
    return echo.fit > 0 or next(other for other in right if other.overlaps(echo)).fact is echo.fact


def _is_a_slip(echo: Echo, prompt: Prompt, is_pending: bool, is_a_check: bool) -> bool:
    """Whether some wrong words are meant for the value. Fifty has nothing of fifteen, so any quantity may be."""
    kind, whole, said = echo.fact.kind, str(echo.fact.value), str(echo.said)
    is_awaited, likeness = is_pending and is_a_check, echo.likeness
    if kind.family == "quantity":
        is_a_sum = " " in said or echo.fit > 0 or (is_a_check and _is_bare(echo, prompt))
        return is_awaited or echo.fact.slot.type != "amount" or is_a_sum
    if kind.family == "words":  # "pull" has much of "Müller"
        tokens = prompt.tokens[echo.span.start : echo.span.stop]
        is_a_name = any(token.roles & (CAPITALIZED | COMMON) == CAPITALIZED for token in tokens)
        is_bare = _is_bare(echo, prompt)
        is_in_place = is_pending or echo.fit > 0 or (is_a_check and is_bare)
        is_like = likeness >= (ALIKE if is_a_name and is_in_place else SAME)
        return is_like or (is_awaited and (is_a_name or is_bare))
    if whole in said and len(said) > len(whole) + 2:  # a voucher's code, made from the booking's
        return is_awaited
    is_as_long = abs(len(whole) - len(said)) <= len(whole) // 2
    is_in_its_place = is_awaited or (is_a_check and (len(said) == len(whole) or (echo.fit > 0 and len(said) > 3)))
    return is_in_its_place or (likeness >= ALIKE and (is_as_long or len(said) > 3))


def _is_dictated_back(echo: Echo, prompt: Prompt, is_found: bool) -> bool:
    """However unlike the caller's: a spelled name, even as a word too many, or a code that stands by itself."""
    if echo.fact.kind.family != "string":
        return echo.fact.slot.type in SPELLED and echo.strength == FITTING
    is_by_itself = _is_bare(echo, prompt) and not prompt.tokens[echo.span.stop].roles & WORD
    return is_by_itself and not is_found and len(str(echo.said)) > 2


def _is_bare(echo: Echo, prompt: Prompt) -> bool:
    return len(prompt.tokens) - len(echo.span) <= SHORT_CHECK + len(EDGES)


def _overlap(one: range, other: range) -> bool:
    return one.start < other.stop and other.start < one.stop

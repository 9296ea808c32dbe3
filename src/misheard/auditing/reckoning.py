"""Whether the agent may have worked a quantity out. Nothing here does the sum for it: words that invite one suffice."""

import re
from collections.abc import Iterable
from decimal import Decimal

from misheard.auditing.backing import Backing
from misheard.auditing.dialogue import Held
from misheard.auditing.given import ENDS, Given, Use
from misheard.auditing.mentions import Mention, is_a_count
from misheard.auditing.tries import tokens_in
from misheard.dialogue.echoes import values_in
from misheard.values.candidates import CLEAR, SET_ASIDE

COUNTS = range(2, 21)  # by which a price may be multiplied


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{words})\b")


_MORE = "more|another|extra|additional|plus|add|less|fewer|minus"
_SHIFTS = _any_of(f"{_MORE}|before|after|earlier|early|later|sooner|longer|back|forward|ago|following|next|last|same")
_SHARES = "half|third|percent|double|twice|each|both|split"
_RECKONS = {
    "number": _any_of(f"{_MORE}|{_SHARES}|(?<!every )others?|the rest|myself|me and|(?:and|but|while) (?:me|my|our)"),
    "amount": _any_of(f"{_SHARES}|round"),
    "date": _any_of("(?:day|night|week|weekend|month|year)s?"),
    "time": _any_of("minutes?|hours?|earlier|later|before|after"),
}


def may_be_reckoned(use: Use, own: Mention | None, given: Given, backing: Backing) -> bool:
    """From the value that stood for the field, if any did: "two more are coming", "the night before"."""
    name = use.argument.kind.name
    if name in _RECKONS and (own or name != "amount") and _is_invited(use, own, given):
        return True
    if name == "number" and own and use.argument.values:
        others = (one for one in given.held(use) if one.turn >= own.turn and is_a_count(one, use, given))
        return _is_a_step_from(own.value, use, _figures(others))
    return name == "amount" and bool(use.argument.values) and _is_a_sum(use, own, given, backing)


def _is_invited(use: Use, own: Mention | None, given: Given) -> bool:
    """By the caller's words that are in no value of the type. "For three nights" moves no first day."""
    call, name, tokens = given.call, use.argument.kind.name, given.call.clerk.speech.tokens
    turns = range(own.turn if own else call.recent(use.line).start, call.turns_before(use.line))
    read = tokens_in(one for one in given.held(use) if one.strength >= CLEAR and name != "number")
    read.update(own.value.span if own and own.is_the_callers else ())
    said = " ".join([tokens[at].key for turn in turns for at in call.tokens_of(turn) if at not in read])
    return bool(_RECKONS[name].search(said) and (name != "date" or _SHIFTS.search(said) or use.subject_stems & ENDS))


def _is_a_sum(use: Use, own: Mention | None, given: Given, backing: Backing) -> bool:
    """Whether an amount is one step from others: with a fee, less a credit, times a count, halved, or in cents."""
    argument, call = use.argument, given.call
    recent, wanted = call.recent(use.line), Decimal(argument.values[0].digits)
    named = [one for prompt in filter(None, map(call.prompt, recent)) for one in values_in(argument.kind, prompt)]
    said = _figures(one for one in (*named, *given.held(use)) if one.strength and one.stance not in SET_ASIDE)
    if own and own.is_the_callers:
        return _is_a_step_from(own.value, use, said)
    counts = {call.clerk.speech.tokens[at].value for turn in recent for at in call.tokens_of(turn)}
    counts |= {int(one.argument.text) for one in given.siblings(use) if one.argument.text.isdecimal()}
    parts = {wanted / count for count in COUNTS if count in counts} | (set() if own else {wanted * 2, wanted * 100})
    return any(
        not parts.isdisjoint(figures) or _has_a_pair(figures, wanted) for figures in (said, *backing.figures(use))
    )


def _has_a_pair(figures: set[Decimal], wanted: Decimal) -> bool:
    """Whose sum or difference is wanted."""
    return not figures.isdisjoint([abs(wanted - one) for one in figures if one * 2 != wanted])


def _is_a_step_from(own: Held, use: Use, figures: set[Decimal]) -> bool:
    """With another figure on top, or what is left of one: "ten adults and two children"."""
    wanted, theirs = Decimal(use.argument.values[0].digits), Decimal(own.value.digits)
    step = abs(wanted - theirs) if use.argument.kind.name == "number" else wanted - theirs
    return not {step, wanted + theirs}.isdisjoint(figures - _figures(own.history()))


def _figures(amounts: Iterable[Held]) -> set[Decimal]:
    return {Decimal(value.digits) for amount in amounts for value in (amount.value, *amount.rivals)}

"""Where a count, a sum, a date or a time came from.

A call is full of these, so the call is read backwards from the tool call: what the caller last gave or agreed to for
the field outranks a like value anywhere else.
"""

from collections.abc import Iterable
from decimal import Decimal

from misheard.auditing.backing import Backing
from misheard.auditing.dialogue import Dialogue, Held
from misheard.auditing.given import OF_A_DAY, Given, Origin, Use, only_looks_up
from misheard.auditing.matching import is_same, is_written_in
from misheard.auditing.mentions import (
    Mention,
    callers_mentions,
    echoed_in,
    is_about_something_else,
    is_asked_for,
    is_for_a_birthday,
    is_for_the_field,
    leaning,
    utterances,
)
from misheard.auditing.tries import is_reading, last_reply, on_its_own, tokens_in, verdict_on
from misheard.dialogue.echoes import echo_of, values_in
from misheard.dialogue.subjects import names_another
from misheard.dialogue.topics import cues_around
from misheard.language.world import UNIT_SECONDS
from misheard.text.tokens import CALENDAR, NUMBER, RELATIVE, any_with, phrases_in
from misheard.values.candidates import CLEAR, SET_ASIDE, WEAK
from misheard.values.registry import TYPES
from misheard.values.stance import BOUNDS

COUNTS = range(2, 21)  # by which a price may be multiplied
SOON = range(121)  # minutes from the start of a call
_LIMITS = frozenset("start end from to until before after min max earliest latest since".split())  # in a field's name


def origin_of_quantity(use: Use, given: Given, backing: Backing) -> Origin:
    argument, call, held = use.argument, given.call, given.held(use)
    callers = callers_mentions(use, given)
    same, later = _last_words(use, callers, given)
    match, own = given.match(use, held), next(iter(later), None)
    if same and not any(_replaces(use, one, same, given) for one in later):
        sayings = [one.value for one in callers if _is_the_argument(use, one, given)]
        if said := given.match(use, sayings):
            return Origin(said, "caller", verdict_on(argument, said, use.line, call))
        misread = _misread_as(use, same, callers, given)
        reply = last_reply(argument, misread, use.line, call)
        if misread and not _is_a_sum(use, misread, given, backing):
            return Origin(misread, None, reply)
        return Origin(None, "offer", reply)
    if match and (own is None or use.is_for_a_former):
        is_own = match.stance not in SET_ASIDE or use.is_for_a_former
        is_a_stray = argument.kind.name == "number" and (match.value.unit or (match.strength < CLEAR and match.doubt))
        if is_own and not is_a_stray:
            return Origin(on_its_own(match) if argument.kind.name == "number" else match, "caller")
    successor = given.successor(use, held)
    if successor and use.is_for_a_former:
        return Origin(None, "caller")
    source, heard = backing.source_of(use), own and _as_heard(_as_given(use, own, given), call)
    reply = last_reply(argument, heard, use.line, call)
    if own is None or heard is None:
        is_derived = not source and not reply and _may_be_worked_out(use, given, backing)
        return Origin(None, source or ("offer" if reply else "unclear" if is_derived else None), reply)
    if source and not same and not successor and not _outranks_a_source(use, own, given):
        return Origin(None, source, reply)
    if not same and _cannot_be_compared(use, own, heard, given, backing):
        return Origin(heard, source or "unclear", reply)
    return Origin(heard, None, reply)


def _is_the_argument(use: Use, mention: Mention, given: Given) -> bool:
    is_alike = mention.value.stance not in SET_ASIDE and is_reading(use.argument, mention.value, given.call)
    return is_alike and not is_about_something_else(use, mention, given)


def _last_words(use: Use, callers: list[Mention], given: Given) -> tuple[Mention | None, list[Mention]]:
    """The last mention of the argument, and the values given or agreed to for its field since, the latest first."""
    later = []
    for said in utterances(use, callers, given):
        named = [one for one in said if is_reading(use.argument, one.value, given.call)]
        same = [one for one in named if _is_the_argument(use, one, given)]
        if all(given.is_a_rivals(use, one.value) and leaning(use, one, given) <= 0 for one in same):
            others = [one for one in said if one not in named and is_for_the_field(use, one, given)]
            if own := _binding(use, others, given):
                later.append(own)
                if same:
                    return None, later  # "from the 9th to the 12th", and both fields hold the 12th
        if same:
            return same[-1], later
    return None, later


def _binding(use: Use, others: list[Mention], given: Given) -> Mention | None:
    """The caller's own words bind. The agent's do if they leave no choice, and the caller went along."""
    others = [one for one in others if not given.is_spent(use, one.value if one.is_the_callers else _at(one))]
    if not others:
        return None
    if others[0].is_the_callers:
        return max(others, key=lambda one: (leaning(use, one, given), one.value.strength, one.value.start))
    others = [one for one in others if leaning(use, one, given) > 0] or others
    return (
        others[-1]
        if len({str(one.value.value) for one in others}) == 1 and _is_agreed(use, others[-1], given)
        else None
    )


def _is_agreed(use: Use, named: Mention, given: Given) -> bool:
    call = given.call
    prompt, answer = call.prompt(named.turn), call.clerk.answer(use.argument.kind, named.value.value, named.turn)
    is_acted_on = named.turn + 1 == call.turns_before(use.line) and not only_looks_up(use.tool.name)
    if prompt and prompt.asks_a_check:
        return answer.says != "no" or not is_acted_on
    if is_acted_on and answer.says != "no":
        return answer.says == "yes" or answer.opens_with_yes or _sums_up(use, named.turn, given)
    return answer.says == "yes"


def _sums_up(use: Use, turn: int, given: Given) -> bool:
    """Whether the agent said what it was about to do: its words hold other arguments, and the reply asks for none."""
    call = given.call
    said, reply = call.clerk.speech.turns[turn].prompt or "", call.tokens_of(turn)
    is_quiet = not (call.clerk.may_mend(turn) or any_with(call.clerk.speech.tokens, reply, OF_A_DAY))
    return is_quiet and any(is_written_in(other.argument, said) for other in given.siblings(use))


def _replaces(use: Use, own: Mention, same: Mention, given: Given) -> bool:
    """Whether a later value takes the argument's place, and is no second one, such as a day to come back."""
    if use.is_for_a_former or _cannot_be_told(use, own.value, given.call):
        return False
    if own.is_the_callers and _mends_another(use, own, same, given.call):
        return False
    if _is_listed(use, given) and not own.value.earlier:  # it may be another item's
        return False
    if own.is_the_callers and not same.is_the_callers and _says_how_much(use, own, given):
        return True
    if own.is_the_callers and (use.argument.kind.name == "number" or _is_asked_in_vain(use, own, same, given)):
        return True
    if own.is_the_callers and own.turn == same.turn:
        answer = given.call.clerk.answer(use.argument.kind, same.value.value, own.turn)
        is_meant = answer.says == "no" or not (answer.opens_with_yes or only_looks_up(use.tool.name))
        return is_meant or own.value.earlier is not None
    if (
        own.is_the_callers
        or only_looks_up(use.tool.name)
        or (same.is_the_callers and leaning(use, same, given) > leaning(use, own, given))
    ):
        return False
    prompt = given.call.prompt(own.turn)
    return own.turn + 1 == given.call.turns_before(use.line) or bool(prompt and prompt.asks_a_check)


def _says_how_much(use: Use, own: Mention, given: Given) -> bool:
    """Whether the caller was asked for the sum, and so chose it: "You owe $212. How much will you pay?"."""
    return use.argument.kind.name == "amount" and given.topic(use, own.value).fit > 0


def _mends_another(use: Use, own: Mention, same: Mention, call: Dialogue) -> bool:
    """Whether the caller's words are for another of the values that were read back with the argument."""
    kind, prompt = use.argument.kind, call.prompt(own.turn)
    cues = cues_around(call.clerk.speech.tokens, on_its_own(own.value).span, call.locale)
    return names_another(kind, cues, prompt, echo_of(kind, same.value.value, prompt) if prompt else None)


def _is_asked_in_vain(use: Use, own: Mention, same: Mention, given: Given) -> bool:
    """Whether a tool got the same value again, straight after the caller named another: "And on the 12th?"."""
    call = given.call
    if own.turn + 1 != call.turns_before(use.line) or given.rivals(use):
        return False
    senders = given.senders(use, same.value)
    return any(one.argument.field == use.argument.field and one.line < call.lines[own.turn] for one in senders)


def _misread_as(use: Use, named: Mention, callers: list[Mention], given: Given) -> Held | None:
    """The caller's value, if the agent only read it back wrongly. A yes to that mends nothing."""
    call, kind = given.call, use.argument.kind
    own = next((one for one in reversed(callers) if one.turn < named.turn and is_for_the_field(use, one, given)), None)
    if own is None or any(one.turn > own.turn and is_reading(use.argument, one.value, call) for one in callers):
        return None  # or the caller did say it, in words that are hard to read
    since = range(own.turn + 1, named.turn + 1)
    prompts = list(filter(None, map(call.prompt, since)))
    is_offered = any(call.clerk.speech.turns[turn].has_acted for turn in since) or any(
        not prompt.requests.isdisjoint(("offer", "not found")) for prompt in prompts
    )
    choices = {one.value for one in values_in(kind, prompts[-1]) if one.strength > WEAK}
    is_a_window = kind.name == "time" and named.value.value.until and not own.value.value.until
    has_choices = is_a_window or len(choices) > 1 + len(given.rivals(use))
    narrows = kind.name == "date" and is_same(use.argument, own.value.value, (), call.locale)  # "Friday the 22nd?"
    if is_offered or has_choices or narrows or own.value.stance == "rejected" or _cannot_be_told(use, own.value, call):
        return None
    reply = last_reply(use.argument, own.value, use.line, call)
    is_a_price = kind.name == "amount" and len(prompts) > 1
    return own.value if reply and (reply.is_checked or (reply.answer != "yes" and not is_a_price)) else None


def _outranks_a_source(use: Use, own: Mention, given: Given) -> bool:
    """A look-up may go by what a tool gave. A budget is no payment."""
    if (
        (only_looks_up(use.tool.name) and use.argument.kind.name != "number")
        or use.is_for_a_former
        or _is_listed(use, given)
    ):
        return False
    if not own.is_the_callers:
        return own.turn + 1 == given.call.turns_before(use.line) or use.argument.kind.name != "amount"
    if use.argument.kind.name == "amount":
        return is_asked_for(use, own.value, given)
    return use.argument.kind.name == "number" or given.topic(use, own.value).fit >= 0


def _is_listed(use: Use, given: Given) -> bool:
    """One of a list's items, of which the caller may have given only some."""
    return any(other.argument.field == use.argument.field for other in given.rivals(use))


def _cannot_be_told(use: Use, own: Held, call: Dialogue) -> bool:
    """Whether the caller's words name no one value: "in March", or "tomorrow" in a log that has no date."""
    argument, day = use.argument, own.value
    if argument.kind.name != "date" or not argument.values or day.day is not None:
        return False
    is_settled = call.days and argument.kind.settled(day, call.days[0])
    return not is_settled and day.weekday is None and day.month in (None, argument.values[0].month)


def _cannot_be_compared(use: Use, named: Mention, own: Held, given: Given, backing: Backing) -> bool:
    call, argument, names_the_field = given.call, use.argument, leaning(use, named, given) > 0
    if call.hides_values(use.line) or _cannot_be_told(use, own, call) or _runs_on(own, call):
        return True
    if only_looks_up(use.tool.name) and ((argument.words & _LIMITS and not names_the_field) or given.senders(use, own)):
        return True  # a search may look around what the caller asked for
    if argument.kind.name == "date":
        return _may_be_a_farther_day(use, own, given, backing)
    if argument.kind.name == "amount":
        is_own = _as_given(use, named, given).is_the_callers
        is_meant = is_asked_for(use, own, given) if is_own else _is_the_total(use, named, call)
        is_for_it = is_meant and not _is_listed(use, given)
        return _is_a_sum(use, own, given, backing) or (not is_for_it and _is_a_sum(use, None, given, backing))
    is_a_single_item = argument.text == "1" and _is_listed(use, given)  # "and a Coke"
    return argument.kind.name == "number" and ("total" in argument.words or is_a_single_item)


def _may_be_a_farther_day(use: Use, own: Held, given: Given, backing: Backing) -> bool:
    """Whether "Thursday" or "the 24th" need not be the next one: it is past, was listed, or lies in "next week"."""
    argument, call, said = use.argument, given.call, own.value
    if said.month or said.relative or not (call.days and is_same(argument, said, (), call.locale)):
        return False
    today, sent = call.days[0], argument.values[0]
    is_past = None not in sent[:3] and sent[:3] < (today.year, today.month, today.day)
    has_a_period = any(one.value.day is None and one.value.weekday is None for one in given.held(use) if one.strength)
    return is_past or has_a_period or backing.was_answered(argument, use.order)


def _runs_on(own: Held, call: Dialogue) -> bool:
    """As "August two three" does, of which a date was read up to the "two"."""
    return own.end > own.start and bool(call.clerk.speech.tokens[own.end].roles & NUMBER) and bool(own.doubt)


def _may_be_worked_out(use: Use, given: Given, backing: Backing) -> bool:
    """As from "just me" or "next week"."""
    argument, call, kind = use.argument, given.call, use.argument.kind
    if kind.name == "number" or not argument.text.strip("0."):
        return True
    if is_for_a_birthday(use, given):
        return False
    held, recent = given.held(use), call.recent(use.line)
    if argument.words & _LIMITS or only_looks_up(use.tool.name) or any(one.stance in BOUNDS for one in held):
        return True
    if kind.name == "amount":
        return _is_a_sum(use, None, given, backing)
    prompts = filter(None, map(call.prompt, recent))
    if any(sum(value.strength >= CLEAR for value in values_in(kind, prompt)) > 1 for prompt in prompts):
        return False  # the agent named the choices
    tokens, said = call.clerk.speech.tokens, range(call.tokens_of(recent.start).start, call.tokens_before(use.line))
    if kind.name == "time":
        is_vague = bool(phrases_in(tokens, said, call.locale.calendar.periods))
        return is_vague or _is_soon(use, call) or _names_a_length(recent, call)
    read = tokens_in(held)
    return any(
        tokens[at].roles & (RELATIVE | CALENDAR) and not tokens[at].roles & NUMBER for at in said if at not in read
    )


def _is_the_total(use: Use, named: Mention, call: Dialogue) -> bool:
    """Whether the agent has only just named an amount, and not as "$174 each"."""
    prompt = None if named.is_the_callers or named.turn + 1 < call.turns_before(use.line) else call.prompt(named.turn)
    return prompt is not None and prompt.tokens[named.value.end].key not in ("each", "per", "apiece", "a")


def _is_a_sum(use: Use, own: Held | None, given: Given, backing: Backing) -> bool:
    """Whether an amount follows in one step from others: with a fee, less a credit, times a count, or halved."""
    argument, call = use.argument, given.call
    if argument.kind.name != "amount" or not argument.values:
        return False
    recent, wanted = call.recent(use.line), Decimal(argument.values[0].digits)
    named = [one for prompt in filter(None, map(call.prompt, recent)) for one in values_in(argument.kind, prompt)]
    said = _figures(one for one in (*named, *given.held(use)) if one.strength and one.stance not in SET_ASIDE)
    if own:
        theirs = Decimal(own.value.digits)  # with a fee on top, or what is left to pay
        return not {wanted - theirs, wanted + theirs}.isdisjoint(said - _figures(own.history()))
    counts = {call.clerk.speech.tokens[at].value for turn in recent for at in call.tokens_of(turn)} & set(COUNTS)
    return any(
        wanted * 2 == one or abs(wanted - one) in figures - {one} or any(wanted == one * n for n in counts)
        for figures in (said, *backing.figures(use))
        for one in figures
    )


def _names_a_length(turns: range, call: Dialogue) -> bool:
    """Whether the caller gave minutes or hours, from which a time may be reckoned: "twenty minutes late"."""
    return any(count.value.unit in UNIT_SECONDS for count in call.follow(TYPES["number"], None, turns))


def _is_soon(use: Use, call: Dialogue) -> bool:
    """Whether a time of day may stand for "now" or "in an hour"."""
    now = call.called_at
    if now is None or not use.argument.values:
        return False
    clock = use.argument.values[0].start
    return 60 * (clock.hour - now.hour) + clock.minute - now.minute in SOON


def _at(named: Mention) -> Held:
    return Held(0, 0, named.value.value, rivals=named.value.rivals, turn=named.turn)


def _as_given(use: Use, named: Mention, given: Given) -> Mention:
    """The caller's own words for a value, where the agent only said it back."""
    said = None if named.is_the_callers else echoed_in(named, use, given)
    return said if said and is_for_the_field(use, said, given) else named


def _as_heard(own: Mention, call: Dialogue) -> Held:
    """A value of the agent's stands where the caller agreed to it."""
    start, value = call.tokens_of(own.turn).start, own.value
    return (
        value
        if own.is_the_callers
        else Held(start, start + 1, value.value, value.strength, value.rivals, turn=own.turn)
    )


def _figures(amounts: Iterable[Held]) -> set[Decimal]:
    return {Decimal(value.digits) for amount in amounts for value in (amount.value, *amount.rivals)}

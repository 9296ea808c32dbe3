"""Where a count, a sum, a date or a time came from.

A call is full of these, so it is read backwards from the tool call, for the value that last stood for the field. The
argument differs from that value only where this is known:

- the value is whole, sure and as fine as the argument (`_is_a_ground`);
- if anybody named the argument too, the value is tied to this very field (`_is_tied`);
- if nobody did, the caller's words invite no reckoning (`may_be_reckoned`).
"""

from typing import Any

from misheard.auditing.backing import Backing
from misheard.auditing.dialogue import Dialogue, Held
from misheard.auditing.given import OF_A_DAY, Given, Origin, Use, only_looks_up
from misheard.auditing.matching import is_same, is_written_in
from misheard.auditing.mentions import (
    Mention,
    callers_mentions,
    echoed_in,
    is_about_something_else,
    is_for_a_birthday,
    is_for_the_field,
    leaning,
    utterances,
)
from misheard.auditing.reckoning import may_be_reckoned
from misheard.auditing.tries import is_reading, last_reply, on_its_own, verdict_on
from misheard.dialogue.echoes import echo_of, values_in
from misheard.dialogue.subjects import names_another
from misheard.dialogue.topics import cues_around, stems_of
from misheard.text.tokens import NUMBER, any_with
from misheard.values.candidates import CLEAR, SET_ASIDE, WEAK
from misheard.values.stance import BOUNDS
from misheard.values.types.base import ALIKE, SlotType

_LIMITS = frozenset("start end from to until before after min max earliest latest since".split())  # in a field's name


def origin_of_quantity(use: Use, given: Given, backing: Backing) -> Origin:
    argument, call, held = use.argument, given.call, given.held(use)
    callers = callers_mentions(use, given)
    same, later = _last_words(use, callers, given)
    if same and not any(_replaces(use, one, same, given) for one in later):
        return _as_named(use, same, callers, given, backing)
    match, own = given.match(use, held), next(iter(later), None)
    if match and (own is None or use.is_for_a_former):
        is_own = match.stance not in SET_ASIDE or use.is_for_a_former
        is_a_stray = argument.kind.name == "number" and (match.value.unit or (match.strength < CLEAR and match.doubt))
        if is_own and not is_a_stray:
            return Origin(on_its_own(match) if argument.kind.name == "number" else match, "caller")
    successor = given.successor(use, held)
    if successor and use.is_for_a_former:
        return Origin(None, "caller")
    if own and argument.kind.name == "amount" and use.subject and not (same or successor or _is_tied(use, own, given)):
        own = None  # the price of something else
    heard = own and _as_heard(_as_given(use, own, given), call)
    source, reply = backing.source_of(use), last_reply(argument, heard, use.line, call)
    if own is None:
        is_known = not (source or reply) and _needs_a_source(use, given, backing)
    elif match and _may_mend(use, match, own, given):
        is_known = False
    elif same or successor:
        return Origin(heard, None, reply)
    else:
        is_known = _is_tied(use, own, given) if source else _contradicts(use, own, given)
    if is_known and not may_be_reckoned(use, own, given, backing):
        return Origin(heard, None, reply)
    return Origin(None if source else heard, source or ("offer" if reply and not own else "unclear"), reply)


def _as_named(use: Use, same: Mention, callers: list[Mention], given: Given, backing: Backing) -> Origin:
    """Of an argument that one of the parties named, and that nothing has replaced."""
    argument, call = use.argument, given.call
    if said := given.match(use, [one.value for one in callers if _is_the_argument(use, one, given)]):
        return Origin(said, "caller", verdict_on(argument, said, use.line, call))
    own = _misread(use, same, callers, given)
    reply = last_reply(argument, own and own.value, use.line, call)
    if own and not may_be_reckoned(use, own, given, backing):
        return Origin(own.value, None, reply)
    return Origin(None, "offer", reply)


def _may_mend(use: Use, said: Held, own: Mention, given: Given) -> bool:
    """Whether figures that are the argument can be a correction, though they name no unit: "make it eighty"."""
    is_later = said.turn > own.turn or (said.turn == own.turn and not own.is_the_callers)
    return is_later and not said.stance and given.call.clerk.may_mend(said.turn) and not given.is_a_rivals(use, said)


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


def _is_a_ground(use: Use, own: Mention, call: Dialogue) -> bool:
    """Not so "in March", a "Thursday" on which the argument falls, or the "August two" of "August two three"."""
    argument, said = use.argument, own.value
    if own.is_the_callers and said.doubt and call.clerk.speech.tokens[said.end].roles & NUMBER:
        return False
    if argument.kind.name != "date" or not argument.values:
        return True
    day, sent = said.value, argument.values[0]
    if not (day.month or day.relative or day.offset) and is_same(argument, day, (), call.locale):
        return False
    if call.days and (meant := argument.kind.settled(day, call.days[0])):  # "last Tuesday" books no visit
        return None in sent[:3] or not max(one[:3] for one in meant) < call.days[0].timetuple()[:3] < sent[:3]
    return bool(day.day) or day.weekday is not None or day.month not in (None, sent.month)


def _is_tied(use: Use, own: Mention, given: Given) -> bool:
    """Whether a value is for this very field: by its noun, the question that it answered, or a read-back."""
    call, name = given.call, use.argument.kind.name
    if use.is_for_a_former or not _is_a_ground(use, own, call) or (_is_listed(use, given) and not own.value.earlier):
        return False
    if only_looks_up(use.tool.name) and name != "number":  # a search may go by what a tool gave
        return False
    if own.is_the_callers:
        topic = given.topic(use, own.value)
        is_named = topic.fit > 0 or bool(topic.stems & stems_of(use.argument.field))  # "transfer $500"
        return name == "number" or is_named or (name != "amount" and not use.subject and topic.fit == 0)
    if (said := _as_given(use, own, given)).is_the_callers and _is_tied(use, said, given):
        return True
    prompt = call.prompt(own.turn)
    if prompt is None or (name == "amount" and use.subject and not _has_its_subject(use, prompt.words)):
        return False
    is_asked_about = prompt.asks_a_check or (prompt.is_a_question and own.value.start in prompt.question)
    is_last = own.turn + 1 == call.turns_before(use.line)
    if is_asked_about and (is_last or name != "amount"):
        return True
    answer = call.clerk.answer(use.argument.kind, own.value.value, own.turn)
    return is_last and (name == "number" or answer.says == "yes" or answer.opens_with_yes)


def _has_its_subject(use: Use, words: list[str]) -> bool:
    return not use.subject_stems.isdisjoint(stems_of(" ".join(words)))


def _replaces(use: Use, own: Mention, same: Mention, given: Given) -> bool:
    """Whether a later value takes the argument's place, and is no second one, such as a day to come back."""
    call, kind = given.call, use.argument.kind
    if not own.is_the_callers:
        is_named_better = same.is_the_callers and leaning(use, same, given) > leaning(use, own, given)
        return not is_named_better and not only_looks_up(use.tool.name) and _is_tied(use, own, given)
    if use.is_for_a_former or not _is_a_ground(use, own, call) or _mends_another(use, own, same, call):
        return False
    if _is_listed(use, given) and not own.value.earlier:  # it may be another item's
        return False
    says_how_much = kind.name == "amount" and not same.is_the_callers and given.topic(use, own.value).fit > 0
    if kind.name == "number" or says_how_much or _is_asked_in_vain(use, own, same, given):
        return True
    if own.turn != same.turn:
        return False
    answer = call.clerk.answer(kind, same.value.value, own.turn)
    return answer.says == "no" or not (answer.opens_with_yes or only_looks_up(use.tool.name)) or bool(own.value.earlier)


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


def _misread(use: Use, named: Mention, callers: list[Mention], given: Given) -> Mention | None:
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
    if is_offered or has_choices or narrows or own.value.stance == "rejected" or not _contradicts(use, own, given):
        return None
    reply = last_reply(use.argument, own.value, use.line, call)
    is_a_price = kind.name == "amount" and len(prompts) > 1
    return own if reply and (reply.is_checked or (reply.answer != "yes" and not is_a_price)) else None


def _is_listed(use: Use, given: Given) -> bool:
    """One of a list's items, of which the caller may have given only some."""
    return any(other.argument.field == use.argument.field for other in given.rivals(use))


def _contradicts(use: Use, own: Mention, given: Given) -> bool:
    """Whether a value stands against an argument that nobody named."""
    argument, call, is_named = use.argument, given.call, leaning(use, own, given) > 0
    if call.hides_values(use.line) or not _is_a_ground(use, own, call):
        return False
    if only_looks_up(use.tool.name) and ((argument.words & _LIMITS and not is_named) or given.senders(use, own.value)):
        return False  # a search may look around what the caller asked for
    if argument.kind.name == "number":
        return "total" not in argument.words and not (argument.text == "1" and _is_listed(use, given))  # "and a Coke"
    if is_named or _is_tied(use, own, given):
        return True
    if rivals := given.rivals(use):  # it is the one that is left over
        return all(given.match(other, given.held(other)) for other in rivals)
    is_a_slip = any(_is_near(argument.kind, sent, own.value.value) for sent in argument.values)
    is_the_tools_own = not use.subject or call.locale.language != "en" or _has_its_subject(use, [use.tool.name])
    return is_a_slip or is_the_tools_own or only_looks_up(use.tool.name)


def _is_near(kind: SlotType[Any], sent: Any, said: Any) -> bool:
    if kind.name == "date":
        return said.month in (None, sent.month) or said.day == sent.day
    return kind.likeness(sent, said) >= ALIKE


def _needs_a_source(use: Use, given: Given, backing: Backing) -> bool:
    """A sum or a birthday does. So does a day or a time that was to be chosen among some."""
    argument, call, kind = use.argument, given.call, use.argument.kind
    if kind.name == "number" or not argument.text.strip("0."):
        return False
    if is_for_a_birthday(use, given):
        return True
    if argument.words & _LIMITS or only_looks_up(use.tool.name) or any(one.stance in BOUNDS for one in given.held(use)):
        return False
    prompts = filter(None, map(call.prompt, call.recent(use.line)))
    has_choices = any(sum(value.strength >= CLEAR for value in values_in(kind, prompt)) > 1 for prompt in prompts)
    return kind.name == "amount" or has_choices or backing.lists_any(use)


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

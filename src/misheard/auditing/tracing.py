"""Follow each value that the agent passed on back to its source, and say what went wrong on the way.

The caller's own value comes first. Only where the caller gave none for a field may it come from elsewhere: an offer
that was taken, an earlier tool's answer, or the agent's briefing.
"""

from collections.abc import Callable, Iterable
from decimal import Decimal
from typing import NamedTuple

from misheard.auditing.dialogue import Dialogue, Held
from misheard.auditing.fields import Argument
from misheard.auditing.given import Given, Use
from misheard.auditing.matching import (
    IN_PARTS,
    KEYS,
    NEAR,
    has_each_word,
    is_named_in,
    is_same,
    is_written_in,
)
from misheard.auditing.recall import LONG_LIST, REACH, Recall
from misheard.auditing.results import Finding, Value, ValueSource
from misheard.auditing.tries import (
    ReadBackReply,
    Repair,
    is_birthday,
    last_reply,
    last_said,
    repair_of,
    tokens_in,
    verdict_on,
)
from misheard.dialogue.echoes import values_in
from misheard.dialogue.lookups import texts_in
from misheard.records import ToolCall
from misheard.text.tokens import CALENDAR, NUMBER, RELATIVE, phrases_in
from misheard.values.candidates import CLEAR, SET_ASIDE
from misheard.values.stance import BOUNDS
from misheard.values.types.date_grammar import Day

COUNTS = range(2, 21)  # by which a price may be multiplied
SOON = range(121)  # minutes from the start of a call
_LIMITS = frozenset("start end from to until before after min max earliest latest since".split())  # in a field's name


class Trace(NamedTuple):
    argument: Argument
    heard: Held | None
    source: ValueSource | None
    findings: tuple[Finding, ...]
    reply: ReadBackReply | None
    repair: Repair | None
    is_confirmed: bool
    lines: tuple[int, ...] = ()  # others that bear it out: where the nearest value was given, or the agent asked


class Traced(NamedTuple):
    """A value with its parts' traces, and the tool call that holds it."""

    value: Value
    trace: Trace  # of the part that has the trouble
    use: Use | None


class Tracer:
    def __init__(
        self, call: Dialogue, uses: list[Use], tools: list[ToolCall], briefing: Callable[[], list[str]]
    ) -> None:
        self.call, self.given, self.tools = call, Given(call, uses), tools
        self._briefing = briefing
        self._texts: dict[int | None, list[str]] = {}
        self._listed: dict[int | None, Recall] = {}
        self._answers = Recall(len(tools), lambda order: tools[order].result or "")
        self._sent = {(use.order, use.argument.text) for use in uses}

    def trace(self, use: Use) -> Trace:
        argument, call = use.argument, self.call
        heard, source, reply = self._origin(use)
        repair = repair_of(argument, heard, call) if heard and heard.earlier else None
        findings: dict[Finding, bool] = {
            "capture_differs": source is None,
            "rejected": reply is not None and self._is_rejected(use, heard, source, reply),
            "repaired": repair is not None,
            "invalid": not argument.is_possible(call.locale),
            "lookup_failed": use.has_failed,
        }
        found = tuple([name for name in findings if findings[name]])
        is_confirmed = bool(source and reply and reply.is_checked and reply.answer == "yes")
        return Trace(argument, heard, source, found, reply, repair, is_confirmed)

    def _origin(self, use: Use) -> tuple[Held | None, ValueSource | None, ReadBackReply | None]:
        """The caller's value for the field, the argument's source if it has one, and the reply to its read-back."""
        argument, call, given = use.argument, self.call, self.given
        match = given.match(use)
        rival = given.in_place_of(use, match) if match else given.successor(use)
        if match and not rival:
            return match, "caller", verdict_on(argument, match, use.line, call)
        if not rival and given.is_in_words(use):
            return None, "caller", last_reply(argument, None, use.line, call)
        own, backing = rival or given.for_field(use), self._backing(use)
        reply = last_reply(argument, own, use.line, call)
        if own is None:
            return None, backing or ("offer" if reply else "unclear" if self._may_be_derived(use) else None), reply
        is_put_forward = reply is not None and reply.turn > last_said(own) and reply.answer != "no"
        if reply and is_put_forward and ((backing and not rival) or self._is_offer(use, own, reply)):
            return None, "offer", reply
        if backing and not self._overrules(use, own, is_successor=rival is not None):
            return None, backing, reply
        return own, "unclear" if self._cannot_compare(use, own) else None, reply

    def _backing(self, use: Use) -> ValueSource | None:
        argument, call = use.argument, self.call
        if self._is_in_answers(argument, use.order):
            return "tool"
        days = call.days if argument.kind.name == "date" else ()
        is_today = any(is_same(argument, Day(day.year, day.month, day.day), (), call.locale) for day in days)
        return "briefing" if is_today or self._is_in(argument, None) else None

    def _is_in_answers(self, argument: Argument, order: int) -> bool:
        """An answer that only repeats what the agent sent is no source."""
        earlier = self._answers.before(order, argument)
        tools = [n for n in earlier if (n, argument.text) not in self._sent and self.tools[n].result]
        is_written = any(is_written_in(argument, self.tools[n].result or "") for n in tools)
        return is_written or any(self._is_in(argument, n) for n in tools)

    def _is_in(self, argument: Argument, tool: int | None) -> bool:
        """In a tool's answer or, for None, in the briefing."""
        if tool not in self._texts:
            self._texts[tool] = self._briefing() if tool is None else texts_in(self.tools[tool])
        texts, call = self._texts[tool], self.call
        if argument.kind.name == "amount" and len(texts) > LONG_LIST:
            listed = self._listed.setdefault(tool, Recall(len(texts), texts.__getitem__))
            texts = [texts[n] for n in listed.before(len(texts), argument)]
        if argument.kind.name in IN_PARTS and has_each_word(" ".join(texts), argument, call.locale):
            return True  # a record keeps the parts of a name apart
        return any(is_named_in(argument, text, call.days, call.locale) for text in texts)

    def _is_offer(self, use: Use, own: Held, reply: ReadBackReply) -> bool:
        """Whether the agent put forward a value of its own. A yes to a wrong read-back mends nothing."""
        kind, call = use.argument.kind, self.call
        if kind.family != "quantity" and kind.likeness(use.argument, own.value) >= NEAR:
            return False
        prompts = list(filter(None, map(call.prompt, range(last_said(own) + 1, reply.turn + 1)[-REACH:])))
        if any("offer" in prompt.requests or "not found" in prompt.requests for prompt in prompts):
            return True
        named = {value.value for value in values_in(kind, prompts[-1]) if value.strength >= CLEAR}
        narrows = kind.name == "date" and is_same(use.argument, own.value, (), call.locale)  # "Friday the 22nd?"
        is_unasked = reply.answer == "yes" or (kind.name == "amount" and len(prompts) > 1)  # a price, not an echo
        return kind.family == "quantity" and (len(named) > 1 or narrows or (is_unasked and not reply.is_checked))

    def _overrules(self, use: Use, own: Held, is_successor: bool) -> bool:
        """Whether the caller's value should have been passed on, although the argument has a source."""
        argument, kind = use.argument, use.argument.kind
        if kind.name in KEYS:  # only if the agent picked the wrong one of two that are alike
            theirs = Argument("", frozenset(), kind, "", str(own.value), (own.value,))
            is_near = kind.likeness(argument, own.value) >= NEAR and not str(argument).endswith(own.value)
            return is_near and (is_successor or self._is_in_answers(theirs, use.order))
        if is_successor or kind.name in (*IN_PARTS, "number") or use.is_for_a_former:
            return is_successor
        is_spent = kind.family != "quantity" and self.given.was_sent(use, own)
        return not is_spent and self.given.topic(argument, own).fit >= 0

    def _may_be_derived(self, use: Use) -> bool:
        """Whether the agent may have worked a value out, as from "just me" or "next week", or the log hides it."""
        argument, call, kind = use.argument, self.call, use.argument.kind
        if call.hides_values(use.line) or not call.locale.has_tables or not call.lines:
            return True
        is_a_constant = (kind.name in KEYS and len(argument.text) < 3) or not argument.text.strip("0.")
        if kind.name in ("number", "term") or is_a_constant:
            return True
        if kind.family != "quantity" or any(is_birthday(value, call) for value in argument.values):
            return False
        if self._is_a_sum(use, None):
            return True
        held = self.given.held(use)
        if argument.words & _LIMITS or use.searches or any(one.stance in BOUNDS for one in held):
            return True
        prompts = filter(None, map(call.prompt, call.recent(use.line)))
        if any(sum(value.strength >= CLEAR for value in values_in(kind, prompt)) > 1 for prompt in prompts):
            return False  # the agent named the choices
        tokens, recent = call.clerk.speech.tokens, call.recent(use.line)
        said = range(call.tokens_of(recent.start).start, call.tokens_before(use.line))
        if kind.name == "time":
            return self._is_soon(argument) or bool(phrases_in(tokens, said, call.locale.calendar.periods))
        read = tokens_in(held)
        unread = (tokens[at].roles for at in said if at not in read and kind.name == "date")
        return any(roles & (RELATIVE | CALENDAR) and not roles & NUMBER for roles in unread)

    def _is_a_sum(self, use: Use, own: Held | None) -> bool:
        """Whether an amount follows from those that were named: with a fee, less a credit, times a count, or halved."""
        argument, call = use.argument, self.call
        if argument.kind.name != "amount" or not argument.values:
            return False
        prompts = list(filter(None, map(call.prompt, call.recent(use.line))))
        named = [value for prompt in prompts for value in values_in(argument.kind, prompt) if value.strength]
        given = [held for held in self.given.held(use) if held.strength and held.stance not in SET_ASIDE]
        others = _figures(named) | _figures(given)
        said = (call.clerk.speech.tokens[at] for turn in call.recent(use.line) for at in call.tokens_of(turn))
        counts = {token.value for token in said} & set(COUNTS)
        wanted = Decimal(argument.values[0].digits)
        if own:
            return wanted - Decimal(own.value.digits) in others - _figures(own.history())
        return any(
            wanted * 2 == one or abs(wanted - one) in others - {one} or any(wanted == one * n for n in counts)
            for one in others
        )

    def _is_soon(self, argument: Argument) -> bool:
        """Whether a time of day may stand for "now" or "in an hour"."""
        now = self.call.called_at
        if argument.kind.name != "time" or now is None or not argument.values:
            return False
        clock = argument.values[0].start
        return 60 * (clock.hour - now.hour) + clock.minute - now.minute in SOON

    def _cannot_compare(self, use: Use, own: Held) -> bool:
        argument, call, kind = use.argument, self.call, use.argument.kind
        if call.hides_values(use.line) and kind.likeness(argument, own.value) < NEAR:
            return True
        if kind.name == "date" and argument.values and own.value.day is None:  # "tomorrow", "in March"
            is_settled = call.days and kind.settled(own.value, call.days[0])
            if not is_settled and own.value.weekday is None and own.value.month in (None, argument.values[0].month):
                return True
        if kind.family != "quantity" or not use.searches:
            return self._is_a_sum(use, own)
        # A search may look around what the caller asked for.
        earlier = (self.given.match(other) for other in self.given.around(use.line) if other.order < use.order)
        return bool(argument.words & _LIMITS) or any(held and held.start == own.start for held in earlier)

    def _is_rejected(self, use: Use, heard: Held | None, source: ValueSource | None, reply: ReadBackReply) -> bool:
        if not reply.is_checked or reply.answer == "yes":
            return False
        if source == "caller" and heard:
            if reply.answer != "no" or not reply.is_alone:
                return False
            others = (self.given.match(other) for other in self.given.around(use.line))
            return not any(held and held.earlier and last_said(held) == reply.turn for held in others)
        states = heard.history() if heard else ()
        is_mended = any(state.turn == reply.turn and state.earlier and state.rule != "changes" for state in states)
        return is_mended or (reply.answer == "no" and (reply.is_alone or heard is not None))


def _figures(amounts: Iterable[Held]) -> set[Decimal]:
    return {Decimal(value.digits) for amount in amounts for value in (amount.value, *amount.rivals)}

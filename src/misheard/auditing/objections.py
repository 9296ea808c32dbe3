"""Whether a traced value may go to the backend.

Nothing is remembered between checks: what the guard stopped or read back before is found in the conversation.
"""

import re
from datetime import date
from functools import cached_property
from itertools import takewhile
from typing import Any, Literal

from misheard.auditing.dialogue import Dialogue, Held
from misheard.auditing.fields import Argument, leaves_of
from misheard.auditing.given import Use
from misheard.auditing.matching import is_same
from misheard.auditing.tracing import Trace
from misheard.auditing.tries import is_reading, last_check, last_said
from misheard.dialogue.echoes import values_in
from misheard.dialogue.lookups import is_stopped
from misheard.dialogue.reading import say_back
from misheard.records import ToolCall
from misheard.text.number_words import say_digits
from misheard.values.candidates import CLEAR
from misheard.values.secrets import GROUP

Objection = Literal["rejected", "capture_differs", "invalid", "two_readings", "unconfirmed"]

FAULTS: tuple[Objection, ...] = ("rejected", "capture_differs", "invalid")  # the most telling first
WAKING_HOURS = range(7, 22)  # outside them, a bare "at three" is not meant
JOINT = "; "  # between the values of one read-back


class Objector:
    def __init__(self, call: Dialogue) -> None:
        self.call = call

    def objection_to(self, use: Use, trace: Trace, *, needs_a_yes: bool = False) -> Objection | None:
        fault = next((name for name in FAULTS if name in trace.findings), None)
        if trace.is_confirmed and not fault:
            return None
        has_two_readings = trace.source == "caller" and self._has_two_readings(use, trace)
        if trace.source == "caller" and not (fault or needs_a_yes or has_two_readings):
            return None
        asked = self._last_read_back(use, is_whole=fault is not None)
        if asked is not None and self._is_settled(use, trace, asked):
            return None
        if fault:  # the words that are yet to come may be a correction
            return "unconfirmed" if fault != "invalid" and self.call.awaits_the_caller(use.line) else fault
        if has_two_readings:
            return "two_readings"
        # To read a stopped value back is not to offer it.
        is_still_stopped = trace.source in ("offer", "unclear") and self._first_stop(use) is not None
        return "unconfirmed" if needs_a_yes or asked is not None or is_still_stopped else None

    def stops_of(self, use: Use) -> list[tuple[int, ToolCall]]:
        """The earlier tool calls that a guard stopped for this field, with their lines."""
        named = f" {use.argument.field} "
        return [(line, tool) for line, tool in self._stops if line < use.line and named in (tool.result or "")]

    def words_for(self, argument: Argument) -> str:
        """As the guard reads it back: of a card only the end, and nothing of a day that does not exist."""
        kind, locale, days = argument.kind, self.call.locale, self.call.days
        if not argument.values or (kind.family == "quantity" and not kind.is_possible(argument.values[0], locale)):
            return ""
        if kind.has_check_digit:
            return locale.replies.card.format(say_digits(str(argument)[-GROUP:], locale))
        return say_back(kind, argument.values[0], locale, None, days[0] if days else date.today())

    @cached_property
    def _stops(self) -> list[tuple[int, ToolCall]]:
        return [(line, tool) for line, turn in enumerate(self.call.turns) for tool in turn.tools if is_stopped(tool)]

    def _first_stop(self, use: Use) -> int | None:
        """The line in which this very value was first stopped."""
        sent = use.argument.field, use.argument.given
        return next((line for line, tool in self.stops_of(use) if sent in leaves_of(tool)), None)

    def _last_read_back(self, use: Use, *, is_whole: bool) -> int | None:
        """The turn that answers the guard's read-back: in the guard's words or, after a stop, in the model's."""
        call, argument, stop = self.call, use.argument, self._first_stop(use)
        if not (argument.values and call.lines):
            return None
        reply = None if stop is None else last_check(argument, use.line, call)
        turns = [reply.turn] if reply and call.lines[reply.turn] > (stop or 0) else []
        if not (is_whole and argument.kind.has_check_digit):
            prompts = {turn: call.clerk.speech.turns[turn].prompt or "" for turn in call.recent(use.line)}
            turns += [turn for turn, prompt in prompts.items() if self._is_in_own_words(argument, prompt)]
        return max(turns, default=None)

    def _is_in_own_words(self, argument: Argument, prompt: str) -> bool:
        opening, _, question = self.call.locale.replies.confirm.partition("{}")
        if not (prompt.endswith(question) and (words := re.escape(self.words_for(argument)))):
            return False
        start = re.escape(opening) or "^|[.!?。] ?"
        return bool(re.search(f"({start}|{JOINT}){words}({JOINT}|$)", prompt.removesuffix(question)))

    def _is_settled(self, use: Use, trace: Trace, turn: int) -> bool:
        """Whether the caller said yes, and has neither taken that back nor given another such value since."""
        call, argument = self.call, use.argument
        kind, value, later = argument.kind, argument.values[0], range(turn + 1, call.turns_before(use.line))
        if call.clerk.answer(kind, value, turn).says != "yes":
            return False
        given = [held for held in call.follow(kind, argument.fits, later) if held.strength >= CLEAR]
        given += [trace.heard] if trace.heard and last_said(trace.heard) > turn else []
        if any(not is_reading(argument, held, call) for held in given):
            return False
        unasked = takewhile(lambda turn: not ((prompt := call.prompt(turn)) and prompt.is_a_question), later)
        replies = [*unasked, *([trace.reply.turn] if trace.reply and trace.reply.turn > turn else [])]
        return all(call.clerk.answer(kind, value, reply).says != "no" for reply in replies)

    def _has_two_readings(self, use: Use, trace: Trace) -> bool:
        return trace.heard is not None and self._can_be_another(use.argument, trace.heard) and not self._was_told(use)

    def _can_be_another(self, argument: Argument, heard: Held) -> bool:
        """Whether some words can as well be another value that the field could take."""
        kind, call = argument.kind, self.call
        if kind.family == "words":
            return False
        readings = [heard.value]
        if heard.doubt or kind.family == "quantity" or kind.name == "code":  # elsewhere "thirty eight" is surely 38
            readings += heard.rivals
        if kind.name == "date" and heard.value.day is None:  # "next Friday" has two, and "Friday" is the nearest
            meant = kind.settled(heard.value, call.days[0]) if call.days else ()
            readings = list(meant if heard.value.relative and heard.value.weekday is not None else meant[:1])
        elif kind.name == "date" and heard.value.month is None:  # its rivals are only the months that the call names
            return False
        return any(self._is_another(argument, value) for value in readings)

    def _was_told(self, use: Use) -> bool:
        """Whether the agent said in passing which reading it took, and the caller let it stand: "7:30 PM. Name?"."""
        call, argument = self.call, use.argument
        for turn in () if self.stops_of(use) else reversed(call.recent(use.line)):
            prompt = call.prompt(turn)
            for named in values_in(argument.kind, prompt) if prompt and not prompt.asks_a_check else ():
                if is_reading(argument, named, call) and not self._can_be_another(argument, named):
                    return call.clerk.answer(argument.kind, named.value, turn).says != "no"
        return False

    def _is_another(self, argument: Argument, value: Any) -> bool:
        kind, call = argument.kind, self.call
        if kind.name == "time" and value.start.hour not in WAKING_HOURS:
            return False
        is_possible = argument.fits(str(value)) if argument.fits else kind.is_possible(value, call.locale)
        return is_possible and not is_same(argument, value, call.days, call.locale)

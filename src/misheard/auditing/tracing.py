"""Follow a value that the agent passed on back to its source, and say what went wrong on the way.

A trace depends only on what came before its tool call, but for `lookup_failed`. The audit and the guard share it.
"""

from collections.abc import Callable
from typing import NamedTuple

from misheard.auditing.backing import Backing
from misheard.auditing.dialogue import Dialogue, Held
from misheard.auditing.dictated import origin_of_dictated
from misheard.auditing.fields import Argument
from misheard.auditing.given import Given, Origin, Use, only_looks_up
from misheard.auditing.matching import is_a_slip, is_within
from misheard.auditing.nearest import Nearest, nearest_to
from misheard.auditing.quantities import origin_of_quantity
from misheard.auditing.results import Finding, Value, ValueSource
from misheard.auditing.tries import ReadBackReply, Repair, last_said, repair_of
from misheard.records import ToolCall
from misheard.text.tokens import NUMBER, any_with


class Trace(NamedTuple):
    argument: Argument
    heard: Held | None
    source: ValueSource | None
    findings: tuple[Finding, ...]
    reply: ReadBackReply | None
    repair: Repair | None
    is_confirmed: bool
    lines: tuple[int, ...] = ()  # others that bear it out: where the nearest value was given, or the agent asked
    nearest: Nearest | None = None
    asked: int = 0  # of an abandoned value


class Traced(NamedTuple):
    """A value with its parts' traces, and the tool call that holds it."""

    value: Value
    trace: Trace  # of the part that has the trouble
    use: Use | None


class Tracer:
    def __init__(
        self, call: Dialogue, uses: list[Use], tools: list[ToolCall], briefing: Callable[[], list[str]]
    ) -> None:
        self.call, self.given, self.backing = call, Given(call, uses), Backing(call, uses, tools, briefing)

    def trace(self, use: Use) -> Trace:
        argument, call = use.argument, self.call
        heard, source, reply = origin = self._origin(use)
        repair = repair_of(argument, heard, call) if heard and heard.earlier else None
        if repair and argument.kind.is_unmarked and not is_a_slip(argument, repair.first):
            repair = None  # another city is a change of mind
        findings: dict[Finding, bool] = {
            "capture_differs": source is None,
            "rejected": self._is_rejected(use, origin),
            "repaired": repair is not None,
            "invalid": not argument.is_possible(call.locale),
            "lookup_failed": use.has_failed,
        }
        found = tuple([name for name in findings if findings[name]])
        is_confirmed = bool(source and reply and reply.is_checked and reply.answer == "yes")
        nearest = None if source or heard else nearest_to(use, self.given, self.backing)
        lines = () if nearest is None or nearest.line is None else (nearest.line,)
        return Trace(argument, heard, source, found, reply, repair, is_confirmed, lines, nearest)

    def _origin(self, use: Use) -> Origin:
        call = self.call
        if not call.lines:
            return Origin(None, self.backing.source_of(use) or "unclear")
        origin_of = origin_of_quantity if use.argument.kind.family == "quantity" else origin_of_dictated
        origin = origin_of(use, self.given, self.backing)
        if origin.source or origin.heard:
            return origin
        is_unwritten = call.hides_values(use.line) or call.awaits_the_caller(use.line)
        return origin._replace(source="unclear") if is_unwritten or not call.locale.has_tables else origin

    def _is_rejected(self, use: Use, origin: Origin) -> bool:
        """Whether the caller's answer to its read-back mended it, or was a no that can be about nothing else."""
        heard, source, reply = origin
        if reply and source == "offer" and self._was_declined(use, reply):
            return True
        if reply is None or not reply.is_checked or reply.answer == "yes":
            return False
        if source is None and heard:
            mendings = (state for state in heard.history() if state.earlier and state.rule != "changes")
            return reply.answer == "no" or any(state.turn == reply.turn for state in mendings)
        gives_a_figure = use.argument.kind.family == "quantity" and any_with(
            self.call.clerk.speech.tokens, self.call.tokens_of(reply.turn), NUMBER
        )
        return reply.answer == "no" and reply.is_alone and not (gives_a_figure or self._names_another(use, reply.turn))

    def _was_declined(self, use: Use, reply: ReadBackReply) -> bool:
        """Whether the agent went ahead with its own offer, straight after a no to it."""
        call = self.call
        if reply.answer != "no" or reply.turn + 1 != call.turns_before(use.line) or only_looks_up(use.tool.name):
            return False
        prompt = call.prompt(reply.turn)
        is_about_it = prompt is not None and prompt.seeks_consent(use.argument.kind, use.tool.name.lower())
        return is_about_it and not self._names_another(use, reply.turn)

    def _names_another(self, use: Use, turn: int) -> bool:
        """Whether a reply gives the value of another field."""
        call, given = self.call, self.given
        said = call.turns[call.lines[turn]].text
        others = [one for one in use.tool.arguments.values() if isinstance(one, str) and one != use.argument.given]
        if any(is_within(text, said) for text in others):
            return True
        for other in given.siblings(use):
            match = None if other.argument.kind.is_unmarked else given.match(other, given.held(other))
            if match and last_said(match) == turn:
                return True
        return False

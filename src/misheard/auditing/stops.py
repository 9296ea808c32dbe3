"""The values of a tool call that may not go yet. The guard acts on these, and the audit counts them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import groupby
from typing import NamedTuple

from misheard.auditing.dialogue import Dialogue
from misheard.auditing.fields import leaves_of
from misheard.auditing.given import Use
from misheard.auditing.objections import FAULTS, Objection, Objector
from misheard.auditing.tracing import Trace
from misheard.auditing.tries import is_reading
from misheard.values.secrets import Secrets

LEAD_UP = 12  # lines before a value that can show it to be secret


class Stop(NamedTuple):
    use: Use
    trace: Trace
    objection: Objection
    is_secret: Callable[[], bool]  # slow to tell, and an audit need not know


def stops_in(
    traced: Sequence[tuple[Use, Trace]], objector: Objector, needs_a_yes: Callable[[str], bool] = lambda field: False
) -> Iterator[Stop]:
    call = objector.call
    secrets = cache(lambda: _secrets_of(traced, call))

    def is_secret(trace: Trace) -> bool:
        return trace.argument.kind.has_check_digit or any(map(secrets().is_secret, _texts_of(trace)))

    for use, trace in traced:
        objection = objector.objection_to(use, trace, needs_a_yes=needs_a_yes(use.argument.field))
        if objection and (objection in FAULTS or not (_was_given_twice(use, trace, call) and is_secret(trace))):
            yield Stop(use, trace, objection, partial(is_secret, trace))


def count_stopped(traced: Iterable[tuple[Use, Trace]], call: Dialogue) -> int:
    """The tool calls that a guard with nothing in `confirm` would have stopped."""
    objector = Objector(call)
    return sum(any(stops_in(list(values), objector)) for _, values in groupby(traced, lambda pair: pair[0].order))


def _texts_of(trace: Trace) -> list[str]:
    return [trace.argument.text, str(trace.argument), *([str(trace.heard.value)] if trace.heard else [])]


def _secrets_of(traced: Sequence[tuple[Use, Trace]], call: Dialogue) -> Secrets:
    """Going by the lines that led up to the tool call, and to each of the caller's values."""
    given = [state for _, trace in traced if trace.heard for state in trace.heard.history()]
    ends = {traced[-1][0].line + 1, *(call.lines[call.clerk.speech.turn_of(state.start)] + 1 for state in given)}
    turns = [turn for line, turn in enumerate(call.turns) if any(0 < end - line <= LEAD_UP for end in ends)]
    sent = [(field, str(leaf)) for turn in turns for tool in turn.tools for field, leaf in leaves_of(tool)]
    heard = [(use.argument.field, text) for use, trace in traced for text in _texts_of(trace)]
    return Secrets(call.locale, [turns], [*sent, *heard])


def _was_given_twice(use: Use, trace: Trace, call: Dialogue) -> bool:
    """A secret is not read back, so the caller confirms it by saying it again."""
    heard = trace.heard
    if heard is None or heard.stance or trace.source != "caller":
        return False
    lately = call.follow(use.argument.kind, use.argument.fits, call.recent(use.line))
    alike = (state for one in (heard, *lately) for state in one.history() if is_reading(trace.argument, state, call))
    return len({call.clerk.speech.turn_of(state.start) for state in alike}) > 1

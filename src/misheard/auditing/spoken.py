"""Values that reached no tool call. Only the dialogue shows their trouble, and each is named by its type."""

from collections.abc import Iterator
from typing import Any

from misheard.auditing.abandoned import Abandoned
from misheard.auditing.dialogue import Dialogue, Held
from misheard.auditing.fields import Argument, Setting, is_a_card, setting_for
from misheard.auditing.results import Finding
from misheard.auditing.tracing import Trace
from misheard.auditing.tries import repair_of, verdict_on
from misheard.dialogue.threads import Thread
from misheard.dialogue.topics import topic_of
from misheard.slots.discovery import find_in
from misheard.values.registry import TYPES
from misheard.values.types.base import SlotType

LONGEST_CODE = 12  # digits, beyond which a number may be a card's


def spoken_in(
    call: Dialogue, settings: tuple[Setting, ...], abandoned: list[Abandoned], *, only_abandoned: bool
) -> Iterator[Trace]:
    found = find_in(call.clerk, ("denied",)) if call.lines and not only_abandoned else []
    tries = {at for one in abandoned if one.last_try for saying in one.last_try.sayings() for at in saying}
    traces = [_trace(TYPES[slot.type], held, call) for slot, held in found if tries.isdisjoint(held.span)]
    for one in abandoned:
        trace = _trace(one.kind, one.last_try, call)
        findings: tuple[Finding, ...] = ("abandoned",) if only_abandoned else (*trace.findings, "abandoned")
        repair = None if only_abandoned else trace.repair  # the tool calls' values have it already
        traces.append(trace._replace(findings=findings, repair=repair, lines=one.asks + one.lines, asked=len(one.asks)))
    for trace in traces:
        kind = trace.argument.kind
        setting = setting_for(kind.name, settings)
        if kind.family != "answer" and (setting is None or setting.type == kind.name):
            yield trace


def _trace(kind: SlotType[Any], held: Held | None, call: Dialogue) -> Trace:
    if held is None:
        return Trace(Argument(kind.name, frozenset(), kind, "", "", ()), None, None, (), None, None, False)
    label = kind.label(held.value)
    if kind.has_digits and len(held.value) > LONGEST_CODE:
        is_card = topic_of(TYPES["card"], held, call.clerk.speech).fit > 0 or is_a_card(held.value)
        kind = TYPES["card"] if is_card else kind
    argument = Argument(kind.name, frozenset(), kind, label, label, (held.value,))
    repair, reply = repair_of(argument, held, call), verdict_on(argument, held, len(call.turns), call)
    findings: dict[Finding, bool] = {"rejected": held.rule == "rejects", "repaired": repair is not None}
    found = tuple([name for name in findings if findings[name]])
    return Trace(argument, held, "caller", found, reply, repair, Thread(held).confirmed)

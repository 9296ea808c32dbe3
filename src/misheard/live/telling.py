"""The words of a ruling. They hold canonical values only, and no secret, since they reach a model and its logs."""

from collections.abc import Sequence

from misheard.auditing.given import Use
from misheard.auditing.matching import is_a_slip
from misheard.auditing.objections import JOINT, Objection, Objector
from misheard.auditing.stops import Stop
from misheard.auditing.tries import is_reading
from misheard.dialogue.lookups import STOPPED, is_stopped

MOST_STOPS = 3  # for one field, after which the model is told to give up

_REASONS: dict[Objection, str] = {
    "rejected": "was turned down by the caller",
    "capture_differs": "is not what the caller said",
    "invalid": "cannot be right",
    "two_readings": "is only one way to take the caller's words",
    "unconfirmed": "has not been confirmed by the caller",
}
_GIVE_UP = "Do not ask or try again. Tell the caller that you could not take this down, and offer them a person."


def words_of(stops: Sequence[Stop], objector: Objector) -> tuple[str, str]:
    """What to tell the model, and what to say to the caller."""
    reasons = " ".join(dict.fromkeys(_reason(stop, objector) for stop in stops))
    if any(_stops_in_a_row(stop.use, objector) >= MOST_STOPS for stop in stops):
        return f"{STOPPED} {reasons} {_GIVE_UP}", ""
    said = [_to_read_back(stop, objector) for stop in stops]
    if all(said):
        say = objector.call.locale.replies.confirm.format(JOINT.join(dict.fromkeys(said)))
        ask = f'ask the caller "{say}"'
    else:
        unsaid = stops[said.index("")]
        say, ask = _question_for(unsaid, objector), f"ask the caller for {unsaid.use.argument.name} again"
    can_mend = all(_callers_value(stop, objector) for stop in stops)
    lead = "Call again with the caller's value. Only if you are sure of yours," if can_mend else "Now"
    return f"{STOPPED} {reasons} {lead} {ask} and wait for the answer before you call again.", say


def after_a_fault(fields: Sequence[str]) -> str:
    return (
        f"{STOPPED} {JOINT.join(fields)} could not be checked. Read it back to the caller, and call again after a yes. "
        "If you have done that already, do not try again, and offer the caller a person."
    )


def _stops_in_a_row(use: Use, objector: Objector) -> int:
    """Since the tool last ran, so that a caller who books three visits is not given up on at the fourth."""
    tools = ((line, tool) for line, turn in enumerate(objector.call.turns[: use.line]) for tool in turn.tools)
    ran = [line for line, tool in tools if tool.name == use.tool.name and tool.result and not is_stopped(tool)]
    return sum(line > max(ran, default=-1) for line, _ in objector.stops_of(use))


def _reason(stop: Stop, objector: Objector) -> str:
    argument, reason = stop.use.argument, _REASONS[stop.objection]
    if stop.is_secret() or not argument.values:
        return f"{argument.field} {reason}."
    theirs = _callers_value(stop, objector)
    return f"{argument.field} ({argument}) {reason}." + (f" The caller said {theirs}." if theirs else "")


def _callers_value(stop: Stop, objector: Objector) -> str:
    """Any words can be a name or a term, so those are given only where they are nearly the argument."""
    argument, heard, call = stop.use.argument, stop.trace.heard, objector.call
    if heard is None or heard.stance or stop.is_secret() or "capture_differs" not in stop.trace.findings:
        return ""
    if is_reading(argument, heard, call) or not argument.kind.is_possible(heard.value, call.locale):
        return ""
    label = argument.kind.label(heard.value)
    return label if argument.kind.family != "words" or is_a_slip(argument, label) else ""


def _to_read_back(stop: Stop, objector: Objector) -> str:
    """Nothing for a secret. A value that was turned down, or cannot be, is first asked for again."""
    argument, objection = stop.use.argument, stop.objection
    is_said_in_part = argument.kind.has_check_digit and objection == "unconfirmed" and stop.trace.source is not None
    if stop.is_secret() and not is_said_in_part:
        return ""
    if objection in ("rejected", "invalid") and not _was_asked_again(stop, objector):
        return ""
    return objector.words_for(argument)


def _question_for(stop: Stop, objector: Objector) -> str:
    replies = objector.call.locale.replies
    return {"rejected": replies.turned_down, "invalid": replies.impossible}.get(stop.objection) or replies.again


def _was_asked_again(stop: Stop, objector: Objector) -> bool:
    """A stop that only had the value read back does not count."""
    question, reason = _question_for(stop, objector), _REASONS[stop.objection]
    was_told = any(reason in (tool.result or "") for _, tool in objector.stops_of(stop.use))
    return was_told or any(question in turn.text for turn in objector.call.turns)

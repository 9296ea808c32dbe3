"""One call, as each of the three uses of the dialogue ends it: the value, and whether the caller confirmed it."""

import json

import misheard


def messages_of(turns, steps):
    """The caller's turns, with what Capture said after each but the last."""
    messages = [{"role": "assistant", "content": "?"}]  # a log with no agent at all has one who acts on every turn
    for turn, step in zip(turns, [None, *steps], strict=False):
        messages += [{"role": "assistant", "content": step.say}] if step and step.say else []
        messages.append({"role": "user", "content": turn})
    return messages


def scored(messages, kind, locale, value):
    row = {"id": "c", "locale": locale, "messages": messages, "slots": [{"name": "v", "type": kind, "value": value}]}
    [slot] = misheard.score([row]).systems[0].recordings[0].slots
    return slot.passed, slot.passed and slot.rule == "confirms"


def audited(messages, kind, locale, value):
    tool = {"id": "t", "function": {"name": "save", "arguments": json.dumps({"v": value})}}
    log = {"id": "c", "locale": locale, "messages": [*messages, {"role": "assistant", "tool_calls": [tool]}]}
    [traced] = misheard.audit([log], slots={"v": kind}).calls[0].values
    return traced.source == "caller" and "rejected" not in traced.findings, traced.confirmed


def endings(turns, steps, kind, locale):
    """Of score and of audit: whether the call ends on Capture's value, and whether that is confirmed."""
    messages = messages_of(turns, steps)
    return [use(messages, kind, locale, steps[-1].value) for use in (scored, audited)]

"""Two small agents to rehearse: misheard rehearse callers.jsonl --agent python:agent.py:hasty"""

import json
from collections.abc import Callable
from typing import Any

import misheard

Messages = list[dict[str, Any]]
Respond = Callable[[Messages], Messages]

FORM = {
    "order_id": ("id", "What's your order number?"),
    "callback": ("phone", "And the best phone number to reach you on?"),
}


def hasty() -> Respond:
    """Takes each value as it is heard."""
    values: dict[str, Any] = {}

    def respond(messages: Messages) -> Messages:
        if messages and len(values) < len(FORM):
            name = list(FORM)[len(values)]
            if value := misheard.read(messages[-1]["content"], FORM[name][0]).value:
                values[name] = value
        return next_step(values, messages)

    return respond


def careful() -> Respond:
    """Reads each value back until the caller agrees."""
    values: dict[str, Any] = {}
    captures = {name: misheard.Capture(kind) for name, (kind, _) in FORM.items()}

    def respond(messages: Messages) -> Messages:
        if messages and len(values) < len(FORM):
            name = list(FORM)[len(values)]
            step = captures[name].hear(messages[-1]["content"])
            if step.action != "accept":
                return [{"role": "assistant", "content": step.say or "Go on."}]
            values[name] = step.value
        return next_step(values, messages)

    return respond


def next_step(values: dict[str, Any], messages: Messages) -> Messages:
    """The next question, then the tool call, and then nothing, which ends the call."""
    if len(values) < len(FORM):
        return [{"role": "assistant", "content": list(FORM.values())[len(values)][1]}]
    if any(message["role"] == "tool" for message in messages):
        return []
    call = {"id": "1", "type": "function", "function": {"name": "request_callback", "arguments": json.dumps(values)}}
    return [
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "1", "content": '{"ok": true}'},
        {"role": "assistant", "content": "We'll call you back. Goodbye."},
    ]

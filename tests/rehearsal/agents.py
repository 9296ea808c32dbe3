"""Agents with no language model. Each is a generator: it yields its messages, and is sent the caller's reply."""

import json
from random import Random

import misheard
from misheard.synth.fictional_values import INVENTORS

NOW = "2027-03-01T10:00:00"
FORM = {"order_id": "id", "callback": "phone"}


def callers(count, form=FORM):
    random = Random(0)
    return [
        {"id": f"c{n}", "called_at": NOW}
        | {f"{name}:{kind}": INVENTORS[kind][1](random, False) for name, kind in form.items()}
        for n in range(count)
    ]


def as_agent(script, *arguments):
    def agent():
        steps = script(*arguments)

        def respond(messages):
            try:
                return steps.send(messages[-1]["content"] if messages else None)
            except StopIteration:
                return []

        return respond

    return agent


def ask(name):
    return f"What's the {name.replace('_', ' ')}?"


def send(values, farewell="Goodbye."):
    call = {"id": "1", "type": "function", "function": {"name": "save", "arguments": json.dumps(values)}}
    return [
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "1", "content": "Saved."},
        {"role": "assistant", "content": farewell},
    ]


def hasty(form=FORM):
    values = {}
    for name, kind in form.items():
        values[name] = misheard.read((yield ask(name)), kind).value
    yield send(values)


def deaf(form=FORM):
    """It reads each value back, and ignores the answer."""
    values = {}
    for name, kind in form.items():
        values[name] = misheard.read((yield ask(name)), kind).value
        yield f"I have {values[name]}. Is that right?"
    yield send(values)


def careful(form=FORM, locale="en-US", question=ask):
    values = {}
    for name, kind in form.items():
        capture = misheard.Capture(kind, locale=locale, now=NOW)
        step = capture.hear((yield question(name)))
        while step.action != "accept":
            step = capture.hear("" if step.action == "wait" else (yield step.say))
        values[name] = step.value
    yield send(values)

"""Short calls for the guard's tests."""

import json

from tests.audit.scripts import TUESDAY
from tests.test_docs import ROOT, blocks

RIGHT, WRONG = {"mobile": "6285550117"}, {"mobile": "6285550171"}
GIVEN = ("What's your mobile number?", "628-555-0117.")
CALLER = ["Book me in, my mobile is 628-555-0117.", "No, it ends in 0117."]
READ_BACK = "That's six two eight, five five five, zero one seven one. Is that right?"


def said(*turns):
    """The agent speaks first."""
    return [{"role": ("assistant", "user")[n % 2], "content": words} for n, words in enumerate(turns)]


def called(tool, arguments, answer=None, key="t"):
    request = {"id": key, "type": "function", "function": {"name": tool, "arguments": json.dumps(arguments)}}
    answers = [{"role": "tool", "tool_call_id": key, "content": answer}] if answer else []
    return [{"role": "assistant", "tool_calls": [request]}, *answers]


class Call:
    """An agent that logs each stop, and asks what the guard has it ask."""

    def __init__(self, guard, *turns):
        self.guard, self.messages, self.ruling = guard, said(*turns), None

    def tries(self, arguments, tool="book"):
        self.ruling = self.guard.check(self.messages, tool, arguments, now=TUESDAY)
        self.messages += called(tool, arguments, self.ruling.tell or "done", f"t{len(self.messages)}")
        return self.ruling.action

    def hears(self, reply, asking=None):
        self.messages += said(asking or self.ruling.say, reply)
        return self


def model_step(said_last, answered):
    """A scripted model: words, or a tool's arguments. It takes the number down wrong until the caller corrects it."""
    if answered is None:
        return RIGHT if said_last.startswith("No") else WRONG
    return answered.split('"')[1] if "ask the caller" in answered else "Booked."


def example(mark):
    """What the manual's program that holds some word defines."""
    [code] = [code for code in blocks(ROOT / "docs/guard.md", "py") if mark in code]
    exec(code, names := {})
    return names

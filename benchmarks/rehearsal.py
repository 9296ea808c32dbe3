"""Rehearse three agents on the same callers: python benchmarks/rehearsal.py [planted] [whisper] [speed]

None has a language model. `hasty` takes each value as `misheard.read` gives it, and sends them all in one tool call.
`guarded` is the same, with that call put to `misheard.Guard`. `capture` collects each value with `misheard.Capture`.
The calls are kept in the folder that OUT names, if it is set.
"""

import json
import logging
import os
import sys
import time
from pathlib import Path
from random import Random

import misheard
from misheard._plumbing.wording import percent, percent_range
from misheard.synth.fictional_values import INVENTORS

NOW = "2027-03-01T10:00:00"
FORMS = [
    {"order_id": "id", "callback": "phone"},
    {"account_number": "digits", "date_of_birth": "date"},
    {"last_name": "name", "zip_code": "postcode"},
    {"pickup_time": "time", "amount": "amount"},
]
LINES = {
    "planted": (300, {"mishear": 0.3, "careless": 0.0}),
    "whisper": (
        60,
        {"engine": "whisper:openai/whisper-base", "line": "noisy-phone", "engine_options": {"cpu_threads": 1}},
    ),
}


def say(words):
    return {"role": "assistant", "content": words}


def ask(name):
    return [say(f"What's the {name.replace('_', ' ')}?")]


def send(values, answer="Saved."):
    call = {"id": "1", "type": "function", "function": {"name": "save", "arguments": json.dumps(values)}}
    return [{"role": "assistant", "tool_calls": [call]}, {"role": "tool", "tool_call_id": "1", "content": answer}]


def hasty(form, messages):
    """Like the others, a generator: it yields its messages, and `messages` then ends in the caller's reply."""
    values = yield from take_as_heard(form, messages)
    yield [*send(values), say("Goodbye.")]


def take_as_heard(form, messages, before=()):
    values = {}
    for name, kind in form.items():
        while not values.get(name):
            yield [*before, *ask(name)]
            before = ()
            values[name] = misheard.read(messages[-1]["content"], kind).value
    return values


def guarded(form, messages):
    """It does as the guard tells it: sends the caller's value, says the read-back, asks again, or gives up."""
    guard = misheard.Guard(slots=form, confirm=["save.*"])
    values = yield from take_as_heard(form, messages)
    while (ruling := guard.check(messages, "save", values, now=NOW)).action != "allow":
        heard = {value.name.removeprefix("save."): value.heard for value in ruling.values}
        told = {name: one for name, one in heard.items() if f"The caller said {one}" in ruling.tell}
        if not told.items() <= values.items():
            values |= told
            continue
        stopped = send(values, ruling.tell)
        if not ruling.say:
            yield [*stopped, say("I'm transferring you to a colleague.")]
            return
        if ruling.say.endswith("Is that right?"):
            yield [*stopped, say(ruling.say)]
        else:
            named = [name for name in form if f"for {name} again" in ruling.tell]
            refused = named or [field.removeprefix("save.") for field, why in ruling.objections if why != "unconfirmed"]
            values |= yield from take_as_heard({name: form[name] for name in refused}, messages, stopped)
    yield [*send(values), say("Goodbye.")]


def capture(form, messages):
    values = {}
    for name, kind in form.items():
        collector = misheard.Capture(kind, now=NOW)
        yield ask(name)
        while True:
            step = collector.hear(messages[-1]["content"])
            step = collector.hear("") if step.action == "wait" else step  # the caller has finished, and falls silent
            if step.action == "accept":
                break
            yield [say(step.say)]
        values[name] = step.value
    yield [*send(values), say("Goodbye.")]


def as_agent(script, rows):
    """The calls come in the rows' order, so each gets its own form."""
    forms = iter([{slot["name"]: slot["type"] for slot in row["slots"]} for row in rows])

    def agent():
        so_far = []
        steps = script(next(forms), so_far)

        def respond(messages):
            so_far[:] = messages
            return next(steps, [])

        return respond

    return agent


def callers(count, forms=FORMS):
    random = Random(0)
    return [
        {
            "id": f"c{n + 1}",
            "called_at": NOW,
            "slots": [
                {"name": name, "type": kind, "value": INVENTORS[kind][1](random, False)}
                for name, kind in forms[n % len(forms)].items()
            ],
        }
        for n in range(count)
    ]


def print_speed():
    rows, started = callers(1000), time.process_time()
    misheard.rehearse(rows, as_agent(hasty, rows))
    print(f"1,000 text calls with the hasty agent: {time.process_time() - started:.1f} CPU seconds")


def print_table(lines):
    print("| Line | Agent | Values right | 95% interval | Wrong | Never sent | Mishearings caught | Turns a call |")
    print("|---|---|--:|--:|--:|--:|--:|--:|")
    for line in lines:
        count, settings = LINES[line]
        rows = callers(count)
        for script in (hasty, guarded, capture):
            result = misheard.rehearse(rows, as_agent(script, rows), **settings)
            total, endings = result.total, [call.ended for call in result.calls]
            if folder := os.environ.get("OUT"):
                Path(folder, f"{line}-{script.__name__}.json").write_bytes(result.to_json())
            if "failed" in endings:
                print(f"{script.__name__}: {result.calls[endings.index('failed')].fault}", file=sys.stderr)
            right = f"{percent(total.right.rate)} | {percent_range(total.right.interval)} | {total.wrong}"
            cost = f"{total.unfinished} | {total.caught.count} of {total.misheard} | {result.turns.mean:.1f}"
            print(f"| {line} | {script.__name__} | {right} | {cost} |", flush=True)


def main():
    logging.getLogger("misheard.guard").setLevel(logging.ERROR)
    chosen = sys.argv[1:] or [*LINES, "speed"]
    if lines := [line for line in LINES if line in chosen]:
        print_table(lines)
    if "speed" in chosen:
        print_speed()


if __name__ == "__main__":
    main()

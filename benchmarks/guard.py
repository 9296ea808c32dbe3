"""Time `Guard.check` at the end of calls that it has not met before: python benchmarks/guard.py [TURNS...]

A turn is a message of either party's. Every call has values of its own, and a look-up every twenty turns.
"""

import json
import logging
import random
import statistics
import sys
from time import process_time

import misheard

CALLS = 100
NOW = "2027-03-02T10:00:00-05:00"
SLIPS = {"mobile": "415-555-0132", "date": "2027-04-29", "member_id": "QD1234"}
rng = random.Random(0)


def exchanges() -> tuple[list[str], dict[str, object]]:
    """Twenty turns, and the booking that they come to."""
    member, mobile = f"KT{rng.randrange(10**4, 10**5)}", f"628-555-{rng.randrange(10**4):04}"
    day, hour, guests, price = rng.randint(4, 20), rng.randint(1, 5), rng.randint(2, 9), rng.randint(20, 900)
    turns = [
        *("How can I help you today?", "I'd like to book a table for a birthday dinner, if you have one."),
        *("Of course. What's your member number?", f"Let me find it. It's {member}."),
        *(f"Thank you, I have {member}. Which day would you like?", f"March {day}th, I think."),
        *(f"And what time on the {day}th?", f"Around {hour} PM would be best for us."),
        *("How many people is it for?", f"There will be {guests} of us."),
        *("Does anybody have an allergy?", "No, but we would like to sit by the window."),
        *(f"The deposit is ${price}. Is that all right?", "Yes, that's fine."),
        *("What's your mobile number?", f"It's {mobile}."),
        *(f"That's {mobile}. Is that right?", "Yes, it is."),
        *(f"Shall I book it for March {day}th at {hour} PM?", "Yes, please go ahead."),
    ]
    booking = {"member_id": member, "mobile": mobile, "date": f"2027-03-{day:02}", "time": f"{hour + 12}:00"}
    return turns, booking | {"guests": guests}


def call(length: int) -> tuple[list[dict[str, object]], dict[str, object]]:
    messages: list[dict[str, object]] = []
    for n in range(max(length // 20, 1)):
        turns, booking = exchanges()
        said = [{"role": ("assistant", "user")[at % 2], "content": words} for at, words in enumerate(turns)]
        function = {"name": "find_member", "arguments": json.dumps({"member_id": booking["member_id"]})}
        answer = {"role": "tool", "tool_call_id": str(n), "content": json.dumps({"found": True, "visits": n})}
        messages += [*said[:4], {"role": "assistant", "tool_calls": [{"id": str(n), "function": function}]}, answer]
        messages += said[4:]
    return messages, booking


logging.disable()
started = process_time()
guard = misheard.Guard()
print(f"The first guard is made in {process_time() - started:.2f} s of CPU time, with its imports.")
print("turns  values  call   median ms  95th ms  stopped")
for length in map(int, sys.argv[1:] or ("20", "200")):
    for fields in (("mobile",), ("date", "time"), ("member_id", "mobile", "date", "time", "guests")):
        for name, slip in (("right", {}), ("wrong", {fields[0]: SLIPS[fields[0]]})):
            times, stopped = [], 0
            for messages, booking in (call(length) for _ in range(CALLS)):
                started = process_time()
                ruling = guard.check(messages, "book", {field: booking[field] for field in fields} | slip, now=NOW)
                times.append(1000 * (process_time() - started))
                stopped += ruling.action != "allow"
            figures = f"{statistics.median(times):10.1f} {statistics.quantiles(times, n=20)[-1]:8.1f}"
            print(f"{length:5} {len(fields):7}  {name} {figures} {stopped / CALLS:8.0%}", flush=True)

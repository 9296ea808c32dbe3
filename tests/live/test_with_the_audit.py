"""The audit says what a guard would have done, and which guard to make."""

from io import StringIO

from msgspec.structs import replace

import misheard
from misheard.report.audit.terminal import show
from misheard.report.grid import console
from tests.audit.scripts import cases
from tests.live.calls import GIVEN, RIGHT, WRONG, called, said


def rulings_in(log, guard):
    for n, message in enumerate(log["messages"]):
        for function in (call["function"] for call in message.get("tool_calls", ())):
            yield guard.check(log | {"messages": log["messages"][:n]}, function["name"], function["arguments"])


def test_they_agree_on_every_value_and_every_stop():
    guard, compared, stopped = misheard.Guard(), 0, 0
    for log in cases():
        rulings, found = list(rulings_in(log, guard)), misheard.audit([log])
        # Only the tool's answer shows a failed look-up.
        before = [
            replace(one, findings=tuple(finding for finding in one.findings if finding != "lookup_failed"))
            for one in found.calls[0].values
        ]
        assert [value for ruling in rulings for value in ruling.values] == before, log["id"]
        stops = sum(ruling.action != "allow" for ruling in rulings)
        assert stops == (found.guard.stopped if found.guard else 0), log["id"]
        compared, stopped = compared + len(before), stopped + stops
    assert (compared > 150, stopped > 20) == (True, True)


def test_the_printed_guard_runs_when_pasted_from_a_narrow_terminal():
    member = said("Your member number?", "KT44817.") + called("find", {"member": "KT44817"})
    logs = [{"messages": said(*GIVEN) + called("book", sent) + member} for sent in (RIGHT, WRONG)]
    found = misheard.audit(logs, slots={"find.member": r'id=KT\d{5}|"none"', "a_field_with_a_long_name": "none"})
    screen = console(printed := StringIO())
    screen.width = 30
    show(screen, found.shown(0))
    assert "A guard would have stopped 1" in printed.getvalue()

    exec(printed.getvalue().split("tool call\n")[-1].split("\n\n")[0], names := {})
    check = names["guard"].check
    assert [check(said(*GIVEN), "book", sent).action for sent in (RIGHT, WRONG)] == ["confirm", "block"]
    assert check(said("Your member number?", "KT4481."), "find", {"member": "KT4481"}).action == "block"


def test_no_guard_is_proposed_where_no_tool_call_holds_a_value():
    assert misheard.audit([{"messages": said(*GIVEN)}]).guard is None

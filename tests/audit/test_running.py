"""No one log ends an audit or stalls it, and sharing the work changes nothing."""

import cProfile
import json
import pstats
from pathlib import Path

import pytest

import misheard
from misheard.auditing import running
from tests.audit.scripts import cases


def log(said, arguments=None, answer=None):
    messages = [{"role": "assistant", "content": "Go ahead."}, {"role": "user", "content": said}]
    if answer:
        messages.append({"type": "function_call", "name": "list_bills", "arguments": "{}", "result": answer})
    if arguments:
        messages.append({"type": "function_call", "name": "pay", "arguments": json.dumps(arguments)})
    return {"messages": messages}


def test_an_id_as_long_as_a_card_is_an_id():
    [call] = misheard.audit([log("My order number is 4411R22334455667.")]).calls
    assert [(value.type, value.heard) for value in call.spoken] == [("id", "4411R22334455667")]


def test_a_fault_of_our_own_costs_one_log(monkeypatch):
    audit_call = running.audit_call
    monkeypatch.setattr(
        running, "audit_call", lambda log, *rest: int("PIN 4417") if log.id == "2" else audit_call(log, *rest)
    )
    found = misheard.audit([log("Hello.")] * 3)
    [broken] = found.broken
    assert (found.logs, broken.place) == (2, "logs, item 2")
    assert "ValueError" in broken.fault
    assert "4417" not in broken.fault


def bills(count, first=10.25):
    return [{"amount": first + n} for n in range(count)]


MANY_AMOUNTS = {
    "two, over and over": lambda n: log("Pay $25.10, and $12 too.", {"bills": [{"amount": 25.1, "fee": 12}] * n}),
    "all said": lambda n: log("Pay " + ", ".join(f"${bill['amount']}" for bill in bills(n)), {"bills": bills(n)}),
    "none in the answer": lambda n: log("Pay them.", {"bills": bills(n, 7770000.35)}, bills(n)),
}


@pytest.mark.parametrize("shape", MANY_AMOUNTS)
def test_work_grows_in_step_with_a_tool_calls_amounts(shape):
    def steps(count):
        with cProfile.Profile() as profile:
            misheard.audit([MANY_AMOUNTS[shape](count)])
        return pstats.Stats(profile).total_calls

    steps(5)
    assert steps(300) < 2.6 * steps(150)


def test_each_of_many_amounts_is_still_traced():
    [call] = misheard.audit([MANY_AMOUNTS["all said"](200)]).calls
    assert {(value.source, value.findings) for value in call.values} == {("caller", ())}


def test_the_draft_is_the_same_from_many_processes():
    alone, shared = (b"".join(misheard.audit(cases(), jobs=jobs).testset_pieces(Path())) for jobs in (1, 2))
    assert b'"conversation"' in alone
    assert shared == alone


def test_the_callers_role_can_be_named(tmp_path, misheard_command):
    call = "Nurse: Your phone number?\nPatient: 415-555-0132."
    (path := tmp_path / "visit.txt").write_text(call)
    assert misheard_command("audit", path).exit_code == 2
    result = json.loads(misheard_command("audit", path, "--caller", "Patient", "--json", "-").stdout)
    assert result["calls"][0]["spoken"][0]["heard"] == "4155550132"
    assert misheard.audit(call, caller="Patient").calls[0].spoken[0].heard == "4155550132"

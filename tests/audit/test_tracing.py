"""Each value of each scripted call is traced, and has just the findings that the script gives it."""

import json

import pytest

import misheard
from tests.audit.scripts import cases, logs_of


def audited(script, **options):
    return misheard.audit(logs_of(script), **options)


@pytest.mark.parametrize("log", cases(), ids=lambda log: log["id"])
def test_findings(log):
    expected = log.pop("expect")
    named = {value["name"] for value in expected}
    [call] = misheard.audit([log]).to_dict()["calls"]
    found = [{"name": value["name"], "findings": value["findings"]} for value in call["values"]]
    assert [value for value in found if value["name"] in named or value["findings"]] == expected


def test_each_value_names_its_source():
    [call] = audited("""
        # sources
        S: The caller's number is +16175550123.
        A: Your member number?
        U: 7739041.
        T: find {"member": "7739041"} -> {"plan_id": "PL-2291"}
        A: How about March 9th?
        U: Fine.
        T: book {"plan_id": "PL-2291", "date": "2027-03-09", "phone": "6175550123", "guests": 1, "zip": "02139"}
    """).calls
    assert [value.source for value in call.values] == ["caller", "tool", "offer", "briefing", "unclear", None]


def test_types_are_inferred_from_names_and_values():
    arguments = {
        "cellPhone": "415 555 0132",
        "to": "+14155550132",
        "q": "a@example.com",
        "emailAddress": "a@example.com",
        "zip_code": "02139",
        "street_number": "12",
        "pan": "4111111111111111",
        "gift_card": "GC7720",
        "n": 3,
        "date_of_birth": "May 2 1979",
        "at": "15:30",
        "total_price": 9.5,
        "num_guests": 2,
        "drug_name": "Ozempic",
        "session_id": "s81723",
        "notes": "call 4155550132",
        "urgent": True,
        "phone": "unknown",
        "ssn": "***-**-6102",
    }
    [call] = audited(f"# types\nU: Hello.\nT: t {json.dumps(arguments)}").calls
    assert {value.name[2:]: value.type for value in call.values} == {
        "cellPhone": "phone",
        "to": "phone",
        "q": "email",
        "emailAddress": "email",
        "zip_code": "postcode",
        "street_number": "digits",
        "pan": "card",
        "gift_card": "id",
        "date_of_birth": "date",
        "at": "time",
        "total_price": "amount",
        "num_guests": "number",
        "drug_name": "term",
    }


FAILURES = """
    Error: no such order | No matching record found. | Customer not found | [] | null | {"data": {"orders": []}}
    {"statusCode": 404} | {"status": "NOT_FOUND"} | {"patientFound": false} | {"count": 0, "items": []}
    {'error': 'bad id'} | {"result": "We could not find that account."} | {"order": "4471", "matches": []}
    {"success": true, "data": null}
"""
SUCCESSES = """
    OK | No outages found in your area. | {"error": null, "id": 7} | {"status": "ok", "warnings": []} | 0 | true
    {"patient": {"id": 7}, "visits": []} | {"found": true, "email_verified": false} | Booked, no deposit needed.
    {"success": true, "message": "Saved", "error": ""}
"""


@pytest.mark.parametrize(("answers", "has_failed"), [(FAILURES, True), (SUCCESSES, False)], ids=["failed", "fine"])
def test_an_answer_says_whether_the_lookup_failed(answers, has_failed):
    answers = [answer.strip() for line in answers.strip().splitlines() for answer in line.split("|")]
    calls = audited(
        "\n".join(f'# c{n}\nU: 4471\nT: get {{"order": "4471"}} -> {one}' for n, one in enumerate(answers))
    ).calls
    assert [one for one, call in zip(answers, calls, strict=True) if bool(call.troubled) != has_failed] == []


def test_calls_without_tools_give_repairs_and_rejections_by_type():
    found = audited("""
        # mended
        A: Your phone number?
        U: 415-555-0182.
        A: 415-555-0182?
        U: No, 415-555-0132.
        A: 415-555-0132?
        U: Yes.
        # turned-down
        A: Your phone number?
        U: 415-555-0182.
        A: 415-555-0182, is that right?
        U: No.
        # misread-back
        A: How much?
        U: $15.
        A: $50, correct?
        U: No.
    """)
    counts = {row.name: (row.findings["repaired"].count, row.findings["rejected"].count) for row in found.fields}
    assert counts == {"phone": (1, 1), "amount": (0, 1)}
    assert (found.total.confirmed.count, found.causes) == (1, {"digit_substituted": 1})
    assert [line.text for line in found.calls[1].excerpt][-2:] == ["415-555-0182, is that right?", "No."]


def test_a_cut_gives_the_wait_that_would_have_saved_it():
    [log] = [log for log in cases() if log["id"] == "cut-off"]
    spoken = [message for message in log["messages"] if message["role"] != "tool" and message.get("content")]
    for message, (start, end) in zip(spoken, [(0, 2), (2.5, 4), (4.5, 4.8), (4.9, 9)], strict=True):
        message |= {"start": start, "end": end}
    found = misheard.audit([log])
    [fix] = [fix for fix in found.fixes if fix.kind == "endpointing"]
    assert (fix.longest_pause_ms, found.total.repair_turns, found.total.repair_seconds) == (900, 2, 5.0)


def test_sources_are_found_from_the_far_end_of_a_long_call():
    others = (f'A: Which order number?\nU: {n}.\nT: find {{"order_id": "{n}"}}' for n in range(500_000, 600_000, 997))
    [call] = audited(f"""
        # long
        A: Your phone number?
        U: six one seven, five five five, oh one four two
        T: look_up {{"phone": "6175550142"}} -> {{"plan": "PL-2291"}}
        {chr(10).join(others)}
        T: close {{"phone": "+16175550142", "plan_id": "PL-2291", "member_id": "PL-2297"}}
    """).calls
    assert [value.source for value in call.values[-3:]] == ["caller", "tool", None]
    assert not any(value.findings for value in call.values[:-1])

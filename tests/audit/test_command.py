import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

import misheard
from misheard.formats import ReadOptions
from misheard.labelling.sources import open_sheet
from tests.audit.scripts import cases, logs_of, with_audio

CARD = """
    # card
    A: Your card number?
    U: 4539 1488 0343 6461.
    A: 4539 1488 0343 6461?
    U: No, four five three nine one four eight eight oh three four three six four six seven.
    T: pay {"card_number": "4539148803436461"} -> {"error": "4539148803436461 is not valid"}
"""


def save(path, logs):
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text("".join(json.dumps(log) + "\n" for log in logs))


@pytest.fixture
def audit(example, misheard_command):
    return lambda *args: misheard_command("audit", *args)


def test_a_tag_is_named_in_any_case(audit):
    lower, upper = (
        json.loads(audit("logs.jsonl", "--by", tag, "--json", "-").stdout) for tag in ("release", "Release")
    )
    assert upper["by"]["Release"] == lower["by"]["release"]


def test_the_json_fits_its_schema(audit, misheard_command):
    result = json.loads(audit("logs.jsonl", "--by", "release", "--json", "-").stdout)
    Draft202012Validator(json.loads(misheard_command("schema", "audit").stdout)).validate(result)
    assert result["calls"][0]["values"][0] == {
        "name": "book_visit.mobile",
        "type": "phone",
        "captured": "6285550171",
        "heard": "6285550117",
        "findings": ["capture_differs"],
    }


def test_a_broken_log_is_named_and_the_others_go_on(audit):
    Path("logs.jsonl").write_text(Path("logs.jsonl").read_text() + '{"id": "c9", "messages": [{"ro\n{"id": "c10"}\n')
    result = audit("logs.jsonl")
    assert (result.exit_code, result.output[:7]) == (0, "6 calls")
    assert "2 logs could not be read\n" in result.output
    assert "logs.jsonl, line 7: it is not valid JSON" in result.output


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("vendor-a.jsonl", "No log could be read, of 8"),
        ("nowhere", "nowhere"),
        ("logs.jsonl --by relase", "The tags are day and release."),
        ("logs.jsonl --slot mobile", "Write it like book_visit.mobile:phone"),
        ("logs.jsonl --slot mobile:fone", "Did you mean 'phone'?"),
        ("logs.jsonl --slot mobile:phone=(", "not a regular expression"),
        ("logs.jsonl --max-trouble 5", "a percentage, such as 15%"),
        ("logs.jsonl --max-trouble 1", "nothing can exceed"),
        ("logs.jsonl --max-trouble mobile=", "for mobile is ''"),
        ("logs.jsonl --max-trouble =5%", "names no field"),
        ("logs.jsonl --record logs.jsonl", "is not a history"),
        ("logs.jsonl --record h.jsonl --json h.jsonl", "is the history"),
        ("logs.jsonl --audio nowhere", "no folder 'nowhere'"),
        ("logs.jsonl --audio .", "has no recordings"),
        ("logs.jsonl --out logs.jsonl", "is an input"),
        ("logs.jsonl --out testset.jsonl", "--force"),
        ("logs.jsonl --out new.jsonl --redact", "Run them apart"),
    ],
)
def test_bad_input_exits_2_and_says_why(audit, arguments, message):
    result = audit(*arguments.split())
    assert (result.exit_code, message in result.output) == (2, True), result.output


def test_a_flag_wins_over_the_config_file(audit):
    Path("misheard.toml").write_text('[audit]\nslots = ["date:none", "mobile:digits", "member_id:term"]')
    result = json.loads(audit("logs.jsonl", "--slot", "find_*.member_id:id", "--json", "-").stdout)
    assert {row["name"]: row["types"] for row in result["fields"]} == {
        "find_member.member_id": ["id"],
        "book_visit.mobile": ["digits"],
    }


def test_webhooks_of_one_call_count_once_and_other_calls_of_one_id_do_not(audit):
    first, second = cases()[:2]
    webhook = {"message": {"call": {"id": "v1"}, "artifact": {"messages": first["messages"][:2]}}}
    fuller = {"message": {"call": {"id": "v1"}, "artifact": {"messages": first["messages"]}}}
    save("many/a.jsonl", [webhook, fuller, webhook, first | {"id": 1}])
    save("many/b.jsonl", [second | {"id": 1}])
    assert audit("many", "--json", "many/audit.json").exit_code == 0
    found = misheard.audit("many")
    assert [(call.id, len(call.values)) for call in found.calls] == [("v1", 4), ("1", 4), ("1~2", 1)]
    assert not found.broken


def test_cards_are_masked_wherever_people_read(audit):
    save("card.jsonl", logs_of(CARD))
    shown = audit("card.jsonl", "--html", "page.html", "--json", "all.json").output + Path("page.html").read_text()
    assert "•••• 6467" in shown
    assert [piece for piece in ("4539", "1488", "0343", "four five three") if piece in shown] == []
    assert "4539148803436467" in Path("all.json").read_text()


def test_redaction_leaves_out_all_that_callers_gave(audit):
    Path("logs.jsonl").write_text(Path("logs.jsonl").read_text() + '{"id": "c107", "locale": "KT44817"}\n')
    shown = audit("logs.jsonl", "--by", "release", "--redact", "--html", "page.html", "--json", "all.json").output
    shown += Path("page.html").read_text() + Path("all.json").read_text()
    assert "find_member.member_id" in shown
    assert [piece for piece in ("44817", "20931", "5550", "c10", "v7", "Maple", "Thursday") if piece in shown] == []
    assert "#2,c102" in Path("page.key.csv").read_text()


def test_processes_and_a_fleet_give_the_same_bytes(monkeypatch):
    from distributed import LocalCluster

    monkeypatch.setattr("misheard.auditing.running.BATCH", 9)
    alone = misheard.audit(cases(), by="locale").to_json()
    assert misheard.audit(cases(), by="locale", jobs=2).to_json() == alone
    with LocalCluster(n_workers=1, processes=False, protocol="tcp", host="127.0.0.1", dashboard_address=None) as fleet:
        assert misheard.audit(cases(), by="locale", scheduler=fleet.scheduler_address).to_json() == alone


def test_a_production_failure_becomes_a_regression_test(audit, example, misheard_command):
    logs, testset = with_audio(example / "export"), Path("tests/regressions.jsonl")
    assert audit(logs, "--out", testset).exit_code == 0
    [row] = [row for row in map(json.loads, testset.read_text().splitlines()) if "audio" in row]
    assert {field: row[field] for field in ("audio", "channel", "draft", "slots")} == {
        "audio": "../export/calls/c102.wav",
        "channel": 1,
        "draft": True,
        "slots": [{"name": "member_id", "type": "id", "value": "KT44817"}],
    }
    sheet = open_sheet(testset, ReadOptions()).sheet
    assert (sheet.path.name, sheet.entry(row["id"]).labels.draft) == (testset.name, True)
    assert misheard_command("gate", testset, "--min", "id=1").exit_code == 1

    save(testset, [row])
    assert "--force" in audit(logs, "--out", testset).output
    heard = []
    for text, status in (("KT448170", 1), ("KT44817", 0)):
        Path("engine.py").write_text(f"def hear(request):\n    return {text!r}\n")
        done = misheard_command("transcribe", testset, "--engine", "python:engine.py:hear", "--out", f"{text}.jsonl")
        assert done.exit_code == 0, done.output
        assert misheard_command("gate", testset, f"{text}.jsonl", "--min", "id=1").exit_code == status
        heard.append(json.loads(Path(f"{text}.jsonl").read_text())["timings"]["audio"])
    assert heard == pytest.approx([row["end"] - row["start"]] * 2, abs=0.01)


def test_a_draft_of_a_whole_call_keeps_its_tool_calls(audit):
    assert audit("logs.jsonl", "--out", "drafts.jsonl").exit_code == 0
    first, again = (misheard.audit(path).calls[0] for path in ("logs.jsonl", "drafts.jsonl"))
    assert again.values == first.values
    assert again.values[0].name == "book_visit.mobile"


def test_platforms_logs_are_audited_as_they_come():
    asked, said, sent = "What's your zip?", "It's 60614.", '{"zip": "60641", "phone": "+13125550148"}'
    vapi = [
        {"role": "bot", "message": asked, "secondsFromStart": 1},
        {"role": "user", "message": said, "secondsFromStart": 3},
        {"role": "tool_calls", "toolCalls": [{"id": "t", "function": {"name": "stores", "arguments": sent}}]},
        {"role": "tool_call_result", "toolCallId": "t", "result": "No stores found."},
    ]
    retell = [
        {"role": "agent", "content": asked},
        {"role": "user", "content": said},
        {"role": "tool_call_invocation", "tool_call_id": "t", "name": "stores", "arguments": sent},
        {"role": "tool_call_result", "tool_call_id": "t", "content": "[]"},
    ]
    elevenlabs = [
        {"role": "agent", "message": asked, "time_in_call_secs": 0},
        {"role": "user", "message": said, "time_in_call_secs": 3},
        {"role": "agent", "tool_calls": [{"request_id": "t", "tool_name": "stores", "params_as_json": sent}]},
        {"role": "agent", "tool_results": [{"request_id": "t", "result_value": "404", "is_error": True}]},
    ]
    number = "+13125550148"
    logs = [
        {"id": "v", "endedReason": "hangup", "customer": {"number": number}, "artifact": {"messages": vapi}},
        {"call_id": "r", "from_number": number, "transcript_with_tool_calls": retell},
        {"conversation_id": "e", "agent_id": "a", "status": "done", "transcript": elevenlabs}
        | {"metadata": {"phone_call": {"external_number": number}}},
    ]
    assert [[(value.source, value.findings) for value in call.values] for call in misheard.audit(logs).calls] == 3 * [
        [(None, ("capture_differs", "lookup_failed")), ("briefing", ("lookup_failed",))]
    ]

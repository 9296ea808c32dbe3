"""A draft fails a gate on the mistake that production made, and passes once that is mended."""

import json

import pytest

import misheard
from tests.audit.scripts import logs_of, with_audio

GARBLED = """
    # garbled
    A: Your mobile number?
    U: 628-555-0117.
    T: book {"mobile": "6285550171"}
"""
MISHEARD = """
    # misheard
    A: Your member number?
    U: KT448170.
    T: find {"member_id": "KT448170"} -> {"error": "No such member"}
    A: I can't find that one. Could you say it again?
    U: KT44817.
    T: find {"member_id": "KT44817"}
"""
TURNED_DOWN = """
    # turned-down
    A: Your member number?
    U: MR50214.
    A: MR50214?
    U: Yes.
    T: find {"member_id": "MR50214"} -> {"mobile": "207-555-0136"}
    A: I have your mobile as 207-555-0136. Is that right?
    U: No, I gave that one up.
    T: book {"mobile": "2075550136"}
"""


def drafts(logs, folder):
    misheard.audit(logs).write_testset(folder / "drafts.jsonl")
    return list(map(json.loads, (folder / "drafts.jsonl").read_text().splitlines()))


def failing(rows, **rules):
    result = misheard.gate(misheard.score(rows), **rules or {"min": {"all": 1}})
    return [check.name for check in result.checks if not check.passed]


@pytest.mark.parametrize(
    ("script", "name", "sent", "label"),
    [(GARBLED, "mobile", "6285550171", "6285550117"), (MISHEARD, "member_id", "KT448170", "KT44817")],
)
def test_a_draft_carries_what_the_agent_sent(tmp_path, script, name, sent, label):
    [row] = drafts(logs_of(script), tmp_path)
    assert (row["captured"], row["slots"][0]["value"]) == ({name: sent}, label)
    assert failing([row]) == ["floor: all"]
    assert failing([row | {"captured": {name: label}}]) == []


def test_a_sound_label_does_not_cover_for_a_wrong_value_that_has_none(tmp_path):
    [row] = drafts(logs_of(TURNED_DOWN), tmp_path)
    assert ([slot["name"] for slot in row["slots"]], row["tags"]["to_label"]) == (["member_id"], "mobile")
    assert failing([row]) == ["drafts labelled"]
    mobile = {"name": "mobile", "type": "phone", "value": "2075550188"}
    assert failing([row | {"slots": [*row["slots"], mobile]}]) == ["floor: all"]


@pytest.mark.parametrize("rules", [{"min": {"all": 1}}, {"max_wer": 0}])
def test_a_draft_with_no_label_is_only_compared_with_itself(rules):
    row = {"id": "c1", "reference": "call 415-555-0132", "hypothesis": "call 415-555-0132"}
    assert failing([row | {"draft": True}], **rules) == ["drafts labelled"]
    assert failing([row], **rules) == []


def test_trouble_that_no_turn_holds_is_not_lost_beside_trouble_that_one_does(tmp_path):
    log = json.loads(with_audio(tmp_path).read_text().splitlines()[1])
    [made_up] = logs_of('# more\nT: text {"mobile": "2075550136"}')
    (tmp_path / "one.jsonl").write_text(json.dumps(log | {"messages": log["messages"] + made_up["messages"]}))
    rows = drafts(tmp_path / "one.jsonl", tmp_path)
    assert [(row["id"], row["captured"]) for row in rows] == [
        ("c102-t2", {"member_id": "KT448170"}),
        ("c102", {"mobile": "2075550136"}),
    ]

"""Typing, confirming and saving in the page."""

import pytest

from misheard.formats import load_testset

pytestmark = pytest.mark.both_browsers

PIN = {"name": "pin", "type": "digits", "value": "1234"}


def values(row):
    return [slot["value"].replace("-", "") for slot in row.get("slots", ())]


def test_a_recording_labelled_by_keyboard_survives_a_killed_server(visit, calls):
    tab = visit(calls.start())
    tab.type("call four one five, five five five, oh one three two")
    tab.is_saved()
    assert calls.rows()["a"]["draft"] is True
    tab.says("#proposals", "phone")
    tab.press("Control+Enter")
    tab.has(".slot output", "= 4155550132")
    tab.press("Enter")
    tab.has("#row-id", "b")
    tab.is_saved()
    calls.kill()
    row = calls.rows()["a"]
    assert row["reference"] == "call four one five, five five five, oh one three two"
    assert (values(row), "draft" in row) == (["4155550132"], False)


def test_undo_belongs_to_its_row(visit, calls):
    calls.write([{"id": "a", "reference": "first row"}, {"id": "b", "reference": "second row"}])
    tab = visit(calls.start(calls.path, *calls.systems(one={"a": "a draft", "b": "another"})))
    tab.press("Control+d", "Enter")
    tab.has("#row-id", "b")
    tab.press("Control+z")
    tab.has("#reference", "second row")
    tab.type(" and more")
    tab.press("Control+z", "Control+z", "Control+Shift+z", "PageUp")
    tab.has("#reference", "a draft")
    tab.press("Control+z", "Control+z")
    tab.is_saved()
    assert list(calls.rows().values()) == [
        {"id": "a", "reference": "first row"},
        {"id": "b", "reference": "second row and ", "draft": True},
    ]


def test_no_key_waits_for_a_hung_server(visit, calls):
    tab = visit(calls.start())
    calls.hang()
    tab.type("the account is 44712093")
    tab.press("Control+Enter", "Enter")
    tab.type("typed straight after")
    tab.has("#row-id", "b")
    tab.has("#reference", "typed straight after")
    tab.says("#saved", "Not saved")
    calls.wake()
    tab.is_saved()
    a, b, _ = calls.rows().values()
    assert (a["reference"], values(a), "draft" in a) == ("the account is 44712093", ["44712093"], False)
    assert (b["reference"], b["draft"]) == ("typed straight after", True)


def test_proposed_slots_are_those_of_the_text_as_it_stands(visit, calls):
    tab = visit(calls.start())
    tab.type("the account is 44712093")
    tab.says("#proposals", "44712093")
    calls.hang()
    tab.type("5")
    tab.press("Control+Enter", "Tab")
    tab.type("account")
    calls.wake()
    tab.has(".slot [name=value]", "447120935")
    tab.type("_number")
    tab.is_saved()
    assert calls.rows()["a"]["slots"] == [{"name": "account_number", "type": "digits", "value": "447120935"}]


def test_keys_past_the_last_row_do_not_land_in_it(visit, calls):
    tab = visit(calls.start())
    tab.press("PageDown", "PageDown")
    tab.type("the last")
    tab.press("Enter")
    tab.type("stray")
    tab.is_saved()
    assert calls.rows()["c"] == {"id": "c", "audio": "c.wav", "reference": "the last"}
    tab.click("#unfinished")
    tab.has("#row-id", "a")


def test_edits_outlive_a_stopped_server_and_a_reload(visit, calls):
    tab = visit(calls.start())
    calls.kill()
    tab.type("typed into the void")
    tab.press("Enter", "Control+e")
    tab.type("pin")
    tab.says("#saved", "Not saved")
    assert "reference" not in calls.rows()["a"]
    calls.restart()
    tab.until("location.hash", "#id=b")  # the address follows the open row a moment later
    tab.reload()
    tab.has(".slot [name=name]", "pin")
    tab.click(".slot [name=remove]")
    tab.is_saved()
    assert calls.rows()["a"] == {"id": "a", "audio": "a.wav", "reference": "typed into the void"}


@pytest.mark.parametrize(("button", "kept"), [("#take-other", "code is 9999"), ("#keep-shown", "code is 1234")])
def test_confirming_what_another_tab_has_changed_asks_which_is_right(visit, calls, button, kept):
    calls.write([{"id": "a", "reference": "code is 1234"}, {"id": "b", "reference": "next"}])
    first = visit(calls.start(calls.path))
    second = visit(calls.address)
    second.press(*["Backspace"] * 4)
    second.type("9999")
    second.press("Enter")
    second.is_saved()
    first.page.bring_to_front()
    first.press("Enter")
    first.says("#choice", "code is 1234", "code is 9999")
    first.has("#choice mark", "9999", "1234")
    first.says("#saved", "Not saved")
    assert calls.rows()["a"]["reference"] == "code is 9999"
    first.click(button)
    first.is_saved()
    assert calls.rows()["a"] == {"id": "a", "reference": kept}


def test_a_row_that_changed_before_it_was_opened_is_shown_as_it_is_now(visit, calls):
    tab = visit(calls.start())
    calls.write([{"id": "a"}, {"id": "b", "reference": "from elsewhere"}])
    tab.press("PageDown")
    tab.has("#reference", "from elsewhere")
    tab.has("#choice")


def test_an_edit_lost_to_an_editors_stale_copy_can_be_restored(visit, calls):
    tab = visit(calls.start())
    stale = calls.path.read_bytes()
    tab.type("worth keeping")
    tab.is_saved()
    calls.path.write_bytes(stale)
    tab.reload()
    tab.says("#choice", "worth keeping")
    tab.click("#take-other")
    tab.is_saved()
    assert calls.rows()["a"]["reference"] == "worth keeping"


@pytest.mark.parametrize(
    ("fields", "fault"),
    [(["day", "date", "3/4/2027"], "the other way round"), (["day"], "no value")],
    ids=["against the reference", "half filled"],
)
def test_a_slot_that_score_would_refuse_is_held_back_and_pointed_out(visit, calls, fields, fault):
    tab = visit(calls.start())
    tab.type("on the third of April")
    tab.press("Control+e")
    for field in fields:
        tab.type(field)
        tab.press("Tab")
    tab.says(".slot output.bad", fault)
    tab.press("Enter")
    tab.says("#saved", "Not saved", fault)
    assert "slots" not in calls.rows()["a"]
    tab.click("#stuck button")
    tab.press("Control+e")
    tab.click(".slot [name=remove]")
    tab.is_saved()
    assert load_testset(calls.path).recordings[0].reference == "on the third of April"


def test_a_conversation_is_shown_as_one_and_keeps_its_agent_and_its_file(visit, calls):
    find = {"name": "find", "arguments": {"pin": "1284"}}
    turns = [
        {"role": "agent", "text": "Is it 1234? 🙂"},
        {"role": "caller", "text": "Yes, it is 1234."},
        {"role": "agent", "text": "Thanks.", "tools": [find]},
        {"role": "caller", "text": "Bye"},
    ]
    calls.write([{"id": "a", "reference": "Yes, it is 1234. Bye", "conversation": {"turns": turns}, "slots": [PIN]}])
    tab = visit(calls.start(calls.path, *calls.systems(one={"a": "yes it is 12 34 goodbye"})))
    tab.has("#marked .agent", "Agent: Is it 1234? 🙂", "Agent: Thanks.")
    tab.has("#marked .value", "1234")
    tab.press("Control+d", "Shift+Enter")
    tab.type("Agent: Bye.")
    tab.is_saved()
    lines = "Agent: Is it 1234? 🙂\nCaller: yes it is 12 34\nAgent: Thanks.\nCaller: goodbye\nAgent: Bye."
    visit(calls.start(calls.path)).has("#reference", lines)
    [call] = load_testset(calls.path).recordings
    assert (call.reference, call.conversation.turns[2].tools[0].arguments) == (
        "yes it is 12 34 goodbye",
        {"pin": "1284"},
    )
    assert not list(calls.folder.glob("*.labels.*"))


def test_the_draft_key_reaches_every_system_and_their_text_stays_text(visit, calls):
    markup = "<b>bold</b> <img src=x>"
    systems = calls.systems(one={"a": "same"}, two={"a": markup}, three={"a": "same"}, four={"a": "last"})
    tab = visit(calls.start(calls.folder, *systems))
    for text in ("same", markup, "last", "same"):
        tab.press("Control+d")
        tab.has("#reference", text)
    tab.has("#status", "draft")
    tab.says("#transcripts", markup)
    tab.has("#transcripts b, img")


DOUBT = "The reference does not bear out a label"


@pytest.mark.parametrize("pauses", [False, True], ids=["at once", "after the warning"])
def test_a_slot_that_the_text_has_left_behind_is_not_confirmed(visit, calls, pauses):
    tab = visit(calls.start())
    tab.type("four four seven one")
    tab.press("Control+Enter", *["Backspace"] * 3)
    tab.type("nine")
    if pauses:
        tab.has("#why", DOUBT)
    tab.press("Enter")
    tab.says("#stuck", "a is not confirmed", DOUBT)
    tab.is_saved()
    assert (values(calls.rows()["a"]), calls.rows()["a"]["draft"]) == (["4471"], True)
    tab.click("#stuck button")
    tab.has("#why", DOUBT)
    tab.press("Enter")
    tab.has("#counts", "1 of 3 done, 2 to label")
    tab.has("#stuck p")
    tab.press("PageUp", "Enter")
    tab.is_saved()
    assert "draft" not in calls.rows()["a"]


@pytest.mark.parametrize("keys", [("x", "Control+z"), ("Control+b", "PageUp", "Control+b")], ids=["typed", "aside"])
def test_an_edit_that_is_taken_back_leaves_the_flag(visit, calls, keys):
    calls.write([{"id": "a", "reference": "it is 1234", "slots": [PIN]}, {"id": "b"}])
    tab = visit(calls.start(calls.path, *calls.systems(one={"a": "it is 1234"}, two={"a": "it is 1284"})))
    for key in keys:
        tab.press(key)
        tab.is_saved()
    tab.reload()
    tab.has("#counts", "0 of 2 done, 1 flagged, 1 to label")


@pytest.mark.parametrize("field", ["#reference", ".slot [name=value]"])
def test_an_edit_makes_a_confirmed_row_a_draft_until_it_is_confirmed_or_undone(visit, calls, field):
    row = {"id": "a", "reference": "it is 1234", "slots": [PIN]}
    tab = visit(calls.start(calls.write([row])))
    tab.click(field)
    tab.press("Backspace")
    tab.is_saved()
    assert calls.rows()["a"].get("draft") is True
    tab.press("Control+z")
    tab.is_saved()
    assert calls.rows()["a"] == row


def show(tab, rows):
    tab.page.evaluate(f"((box) => {{ box.value = '{rows}'; box.onchange(); }})(document.getElementById('show'))")


def test_the_row_just_confirmed_is_one_key_back_under_a_filter(visit, calls):
    calls.write([{"id": "a"}, {"id": "done", "reference": "earlier"}, {"id": "b"}])
    tab = visit(calls.start(calls.path))
    show(tab, "open")
    for key in "ab":
        tab.type("hello")
        tab.press("Enter")
        tab.is_saved()
        tab.press("PageUp")
        tab.has("#row-id", key)
        tab.press("PageDown")
    tab.has(".row strong", "a", "b")
    show(tab, "open")
    tab.has(".row strong")


def test_rows_without_slots_can_be_listed(visit, calls):
    rows = [{"slots": [PIN]}, {"reference": "it is 1234"}, {"reference": "noise", "set_aside": True}]
    tab = visit(calls.start(calls.write([{"id": key} | row for key, row in zip("abc", rows, strict=True)])))
    show(tab, "slotless")
    tab.has(".row strong", "b")

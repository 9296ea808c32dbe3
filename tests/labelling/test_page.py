"""The list, the files behind the page, and who may see it."""

from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

import misheard

PIN = {"name": "pin", "type": "digits", "value": "4471"}


@pytest.mark.parametrize("name", ["testset.jsonl", "calls.csv"])
def test_a_set_that_score_refuses_opens_to_be_mended(visit, calls, name):
    day = {"name": "day", "type": "date", "value": "3/4/2027"}
    calls.write([{"id": "a", "reference": "fine"}, {"id": "b", "reference": "the third of April", "slots": [day]}])
    (calls.folder / "calls.csv").write_text("id,reference,day:date\na,fine,\nb,the third of April,3/4/2027\n")
    tab = visit(calls.start(calls.folder / name))
    tab.has("#row-id", "b")
    tab.says(".slot output.bad", "the other way round")
    tab.page.fill(".slot [name=value]", "2027-04-03")
    tab.press("Enter")
    tab.has("#counts", "2 of 2 done")
    tab.is_saved()
    mended = calls.folder / name.replace(".csv", ".labels.jsonl")
    assert misheard.score(mended, [{"text": "fine"}, {"text": "April 3rd"}]).systems[0].slots.correct == 1


def test_a_sheets_new_rows_and_both_its_systems_reach_the_page(visit, calls, misheard_command):
    sheet = calls.folder / "calls.csv"
    sheet.write_text("id,reference,Ours,Theirs\na,yes,yes,\n")
    columns = "--column=hypothesis=Ours", "--column=hypothesis=Theirs"
    tab = visit(calls.start(sheet, *columns))
    tab.type(" please\n")
    tab.is_saved()
    sheet.write_text(sheet.read_text() + "b,no,no,know\n")
    tab = visit(calls.start(sheet, *columns))
    tab.has(".row strong", "b", "a")
    tab.has("#transcripts > *", "Ours", "no", "Theirs", "know")
    assert calls.rows("calls.labels")["a"] == {"id": "a", "reference": "yes please", "Ours": "yes", "Theirs": ""}
    assert "Theirs" in misheard_command("score", calls.folder / "calls.labels.jsonl", *columns).stdout


def test_a_half_labelled_folder_is_scored_and_a_broken_recording_set_aside(visit, calls, misheard_command):
    (calls.folder / "a.wav").write_text("not audio")
    tab = visit(calls.start())
    tab.says("#no-audio", "a.wav is not whole")
    tab.press("Control+b")
    tab.type("good morning")
    tab.says("#none-found", "None found")
    tab.press("Enter")
    tab.has("#counts", "2 of 3 done (1 set aside), 1 to label")
    tab.is_saved()
    card = misheard.score(calls.folder, calls.systems(one={"a": "x", "b": "good morning", "c": "x"})[0])
    assert (card.systems[0].recording_count, card.systems[0].wer.pooled) == (1, 0)


def test_the_queue_counts_flagged_rows_as_work_until_they_are_mended_or_confirmed(visit, calls):
    said = {"a": "it is 4471", "b": "it is 4479", "c": "it is 4478", "d": "it is 4471"}
    calls.write([{"id": key, "reference": text, "slots": [PIN]} for key, text in said.items()])
    tab = visit(calls.start(calls.path, *calls.systems(one=said, two=said | {"d": "it is 4411"})))
    tab.has("#counts", "1 of 4 done, 3 flagged")
    tab.page.select_option("#show", "flagged")
    tab.has(".row strong", "b", "c", "d")
    tab.click("#reference")
    tab.press("Backspace", "1", "Enter")
    tab.has("#counts", "2 of 4 done, 2 flagged")
    tab.press("Enter")
    tab.has(".row small", "confirmed", "confirmed", "flagged")
    calls.restart()
    tab.reload()
    tab.has("#counts", "3 of 4 done, 1 flagged")


def test_search_covers_whole_references_and_values_of_a_long_list(visit, calls):
    rows = [{"id": f"row-{n}", "reference": f"turn {n}"} for n in range(5000)]
    rows[4000]["reference"] = "and so on " * 40 + "Zoë"
    rows[4500] = {"id": "row-4500", "slots": [{"type": "phone", "value": "(415) 555 0132"}]}
    tab = visit(calls.start(calls.write(rows)))
    assert tab.page.locator(".row").count() < 30
    for words, found in (("zoe", "row-4000"), ("415-555-0132", "row-4500")):
        tab.press("Control+f")
        tab.type(f"{words}\n")
        tab.has("#row-id", found)
    tab.has("#no-audio", "This row has no audio.")


def test_the_calls_are_behind_a_token_that_lasts_over_a_restart(visit, calls):
    origin, _, token = calls.start().partition("?token=")
    for route in ("", "api/rows", "api/audio?id=a", f"api/rows?token={token[::-1]}"):
        with pytest.raises(HTTPError, match="403") as refusal:
            urlopen(origin + route)
        refusal.value.close()
    tab = visit(calls.address)
    assert calls.restart() == calls.address
    tab.type("still let in")
    tab.is_saved()
    assert not [path for path in calls.folder.iterdir() if token.encode() in path.read_bytes()]
    loaded = tab.page.evaluate("performance.getEntriesByType('resource').map(one => one.name)")
    assert all(address.startswith(origin) for address in loaded)


def test_a_narrow_screen_and_paper_hold_the_whole_row(visit, calls):
    calls.write([{"id": "a", "audio": "a.wav", "reference": "Caller: it is 4471\n" * 80, "slots": [PIN]}])
    tab = visit(calls.start(calls.path))
    tab.page.set_viewport_size({"width": 390, "height": 800})
    tab.until("[editor.clientWidth > 360, editor.scrollWidth > editor.clientWidth]", [True, False])
    tab.page.emulate_media(media="print")
    tab.until("[editor, text].map(one => one.scrollHeight > one.clientHeight)", [False, False])

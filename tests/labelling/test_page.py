"""The page in a real browser, against the real command."""

import json
import subprocess
import sys

import numpy as np
import pytest
from playwright.sync_api import expect

from misheard.audio.files import Audio, write_audio
from tests.browser import browser, page  # noqa: F401

# ruff: noqa: F811


class Labelling:
    """A folder of three recordings, and the servers started on it."""

    def __init__(self, folder):
        self.folder, self.path, self.servers = folder, folder / "testset.jsonl", []
        for name in "abc":
            write_audio(folder / f"{name}.wav", Audio(np.sin(np.arange(64000, dtype=np.float32) / 5) / 2, 8000))

    def start(self, *arguments, port=0):
        command = [sys.executable, "-m", "misheard", "label", self.folder, *arguments, "--no-browser", f"--port={port}"]
        self.servers.append(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        return self.servers[-1].stdout.readline().strip()

    def kill(self):
        for server in self.servers:
            server.kill()
            server.communicate()
        self.servers.clear()

    def rows(self):
        return {row["id"]: row for row in map(json.loads, self.path.read_text().splitlines())}


@pytest.fixture
def calls(tmp_path):
    (tmp_path / "calls").mkdir()
    labelling = Labelling(tmp_path / "calls")
    yield labelling
    labelling.kill()


def visit(page, address):
    page.goto(address)
    expect(page.locator("#reference")).to_be_focused()
    return page


def type_and_save(page, text):
    page.keyboard.type(text)
    expect(page.locator("#saved")).to_have_text("Saved")


def test_a_recording_labelled_by_keyboard_survives_a_killed_server(page, calls):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    address = calls.start()
    visit(page, address)
    type_and_save(page, "call four one five, five five five, oh one three two")
    assert calls.rows()["a"]["draft"] is True
    expect(page.locator("#proposals")).to_contain_text("phone")
    page.keyboard.press("Control+Enter")
    expect(page.locator(".slot output")).to_have_text("= 4155550132")
    page.keyboard.press("Enter")
    expect(page.locator("#row-id")).to_have_text("b")
    calls.kill()

    row = calls.rows()["a"]
    assert row["reference"] == "call four one five, five five five, oh one three two"
    assert [(slot["type"], slot["value"].replace("-", "")) for slot in row["slots"]] == [("phone", "4155550132")]
    assert "draft" not in row
    assert all(url.removeprefix("blob:").startswith(address) for url in requests)


def test_the_keys_play_slow_down_and_loop(page, calls):
    visit(page, calls.start())
    expect(page.locator("#clock")).to_have_text("0.0 / 8.0 s")
    audio = page.locator("audio")
    for key in ("Control+.", "Control+i", "Control+.", "Control+o", "Control+j"):
        page.keyboard.press(key)
    expect(audio).to_have_js_property("currentTime", 4)
    expect(audio).to_have_js_property("playbackRate", 0.75)
    page.keyboard.press("Escape")
    expect(audio).to_have_js_property("paused", False)
    expect(page.locator("#clock")).to_contain_text("2.")
    page.keyboard.press("Control+l")
    page.keyboard.press("Escape")
    expect(audio).to_have_js_property("loop", False)
    expect(audio).to_have_js_property("paused", True)
    assert page.evaluate("document.querySelector('canvas').getContext('2d').getImageData(9, 60, 1, 1).data[3]")


def test_an_edit_made_while_the_server_is_down_is_saved_when_it_is_back(page, calls):
    address = calls.start()
    visit(page, address)
    calls.kill()
    page.keyboard.type("typed into the void")
    expect(page.locator("#saved")).to_contain_text("Not saved")
    assert "reference" not in calls.rows()["a"]
    calls.start(port=address.rstrip("/").rpartition(":")[2])
    expect(page.locator("#saved")).to_have_text("Saved")
    assert calls.rows()["a"]["reference"] == "typed into the void"


def test_a_second_tab_must_choose_between_the_versions(page, calls):
    address = calls.start()
    first, second = visit(page, address), visit(page.context.new_page(), address)
    type_and_save(first, "from the first tab")
    second.keyboard.type("from the second tab")
    expect(second.locator("#choice")).to_contain_text("from the first tab")
    expect(second.locator("#reference")).to_have_value("from the second tab")
    assert calls.rows()["a"]["reference"] == "from the first tab"
    second.click("#keep-shown")
    expect(second.locator("#saved")).to_have_text("Saved")
    assert calls.rows()["a"]["reference"] == "from the second tab"


def test_an_edit_lost_to_an_editors_stale_copy_can_be_restored(page, calls):
    visit(page, calls.start())
    stale = calls.path.read_bytes()
    type_and_save(page, "worth keeping")
    calls.path.write_bytes(stale)
    page.reload()
    expect(page.locator("#choice")).to_contain_text("worth keeping")
    page.click("#take-other")
    expect(page.locator("#saved")).to_have_text("Saved")
    assert calls.rows()["a"]["reference"] == "worth keeping"


def test_a_bad_slot_is_explained_and_held_back_even_over_a_reload(page, calls):
    visit(page, calls.start())
    type_and_save(page, "at half past three")
    page.keyboard.press("Control+e")
    for field in ("pickup", "time", "25:99"):
        page.keyboard.type(field)
        page.keyboard.press("Tab")
    expect(page.locator(".slot output.bad")).to_contain_text("25:99")
    expect(page.locator("#saved")).to_contain_text("Not saved")
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    expect(page.locator(".slot [name=value]")).to_have_value("25:99")
    assert "slots" not in calls.rows()["a"]
    page.fill(".slot [name=value]", "4:30")
    expect(page.locator(".slot output.doubt")).to_contain_text("does not seem to say")
    expect(page.locator("#saved")).to_have_text("Saved")
    assert calls.rows()["a"]["slots"] == [{"name": "pickup", "type": "time", "value": "4:30"}]


def test_drafts_stay_drafts_until_confirmed_and_their_text_stays_text(page, calls, tmp_path):
    text = "<b>bold</b> <img src=x>"
    for system, last in (("one", text), ("two", "something else")):
        rows = [{"id": "a", "text": "hello"}, {"id": "b", "text": "hello"}, {"id": "c", "text": last}]
        (tmp_path / f"{system}.jsonl").write_text("\n".join(map(json.dumps, rows)))
    visit(page, calls.start(tmp_path / "one.jsonl", tmp_path / "two.jsonl", "--draft"))
    expect(page.locator("#row-id")).to_have_text("c")
    expect(page.locator("#transcripts mark").first).to_have_text("something")
    expect(page.locator("#transcripts")).to_contain_text(text)
    assert page.locator("b, img").count() == 0
    page.keyboard.press("Control+d")
    expect(page.locator("#reference")).to_have_value("something else")
    expect(page.locator("#status")).to_have_text("draft")
    page.keyboard.press("Enter")
    expect(page.locator("#counts")).to_have_text("1 of 3 confirmed, 2 in draft")
    assert calls.rows()["c"] == {"id": "c", "audio": "c.wav", "reference": "something else"}
    page.reload()
    expect(page.locator(".row strong")).to_have_text(["a", "b", "c"])


def test_a_long_list_draws_only_what_is_in_view(page, calls):
    calls.path.write_text("".join(f'{{"id": "row-{n}", "reference": "turn {n}."}}\n' for n in range(10_000)))
    visit(page, calls.start())
    assert page.locator(".row").count() < 30
    page.keyboard.press("Control+f")
    page.keyboard.type("turn 9876.\n")
    expect(page.locator("#row-id")).to_have_text("row-9876")
    expect(page.locator("#no-audio")).to_have_text("This row has no audio.")

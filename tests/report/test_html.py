"""The report, opened from disk in a real browser."""

import math
import struct
import wave

import pytest
from playwright.sync_api import expect

from misheard.report.html import clips, failures, render
from misheard.scoring.settings import Settings
from tests.analysis.calls import heard, pins, row, scorecard
from tests.browser import browser, page  # noqa: F401

ROWS = [
    row("locker", "my code is twelve, thirty, eight", "12-30-8", "code", accent="Scottish"),
    *(entry | {"accent": "Irish"} for entry in pins(40)),
]
MERGED = {"id": "locker", "text": "my code is 12:38"}
FULL = Settings(ladder=True)


@pytest.fixture
def report(page, tmp_path):  # noqa: F811
    def show(rows, settings=FULL, *, redact=False, **systems):
        path = tmp_path / "report.html"
        path.write_text(render(scorecard(tmp_path, rows, settings, **systems), redact=redact), encoding="utf-8")
        page.goto(path.as_uri())
        return page

    return show


@pytest.fixture
def two(report):
    good = [MERGED, *heard(ROWS, wrong=[1], sloppy=[5])[1:]]
    return report(ROWS, poor=heard(ROWS, wrong=range(1, 31)), good=good)


def test_it_opens_on_the_best_systems_answer_and_asks_for_nothing(two):
    requests = []
    two.on("request", lambda request: requests.append(request.url))
    two.reload()
    assert requests == [two.url]
    expect(two.get_by_role("heading", level=1)).to_have_text("good got 39 of 41 values right")
    for part in (".slots", ".answers", ".plot"):
        expect(two.locator(f"{part}:visible")).to_be_in_viewport()
    expect(two.locator(".slots:visible tfoot")).to_contain_text("83.9 to 98.7%")
    expect(two.locator(".plot:visible .failed circle")).to_have_count(2)
    expect(two.locator(".plot:visible .passed circle")).to_have_count(39)
    expect(two.locator("#tags tr:visible", has_text="worst on slots")).to_contain_text("Scottish")


def test_a_failure_shows_its_aligned_words_with_the_value_marked(two):
    two.locator("#causes").get_by_role("link", name="merged numbers").click()
    expect(two.locator("#list li")).to_have_count(1)
    expect(two.locator("#list mark > :first-child")).to_have_text(["12", "30", "8"])
    expect(two.locator("#list .verdict")).to_contain_text("expected 12-30-8heard 12-38")


def test_the_keyboard_chooses_searches_and_pages(two):
    two.get_by_role("radio", name="good").focus()
    two.keyboard.press("ArrowRight")
    expect(two.get_by_role("heading", level=1)).to_contain_text("poor got 11 of 41")
    expect(two.get_by_role("status")).to_contain_text("Showing 25 of 30")
    two.get_by_role("button", name="Show more").press("Enter")
    expect(two.locator("#list li").nth(25)).to_be_focused()
    two.keyboard.type("/IRISH 7012")
    expect(two.locator("#list .head > b")).to_have_text(["c12"])
    two.get_by_role("button", name="Clear").press("Enter")
    two.locator(".plot:visible a.failed").press("Enter")
    expect(two.get_by_label("Call’s WER")).not_to_have_value("")


def test_a_count_of_broken_slots_leads_to_them(two):
    two.locator("#systems details").get_by_role("link", name="1", exact=True).click()
    expect(two.locator("#list .head > b")).to_have_text(["locker"])
    two.get_by_label("Show", exact=False).last.select_option("recordings")
    expect(two.locator("#list .head > b")).to_have_text(["c4"])


@pytest.mark.parametrize(
    ("media", "scheme", "dark"), [("screen", "light", False), ("screen", "dark", True), ("print", "dark", False)]
)
def test_dark_is_for_screens_only(two, media, scheme, dark):
    two.emulate_media(media=media, color_scheme=scheme)
    ink = two.evaluate("Number(getComputedStyle(document.body).color.match(/\\d+/)[0])")
    assert (ink > 128) == dark


def test_a_phone_needs_no_sideways_scrolling(two):
    two.set_viewport_size({"width": 380, "height": 800})
    assert two.evaluate("document.documentElement.scrollWidth") == 380


def test_text_stays_text(report):
    markup = '</script><img src=x onerror="document.title=1"><!--{{7*7}}'
    rows = [row(markup, f"{markup} my pin is 4471", "4471", name=markup, accent=markup)]
    settings = Settings(normalizer="none", ladder=True, by=("accent",), sound=markup)
    shown = report(rows, settings, **{"<b>x": [{"id": markup, "text": f"{markup}! my pin is 4472"}]})
    expect(shown.locator("#list .head > b")).to_have_text(markup)
    expect(shown.locator(".answers")).to_contain_text(markup)
    expect(shown.get_by_role("heading", level=1)).to_contain_text("<b>x")
    expect(shown.locator("img")).to_have_count(0)


def test_sets_without_references_slots_or_failures_make_a_page(report):
    plain = Settings(ladder=True, find_slots=False)
    bare = [{"id": entry["id"], "slots": entry["slots"]} for entry in ROWS]
    shown = report(bare, plain, a=heard(ROWS, wrong=[1]), b=heard(ROWS, wrong=[1, 2])[1:])
    expect(shown.locator("#list mark")).to_have_text(["7000"])
    unlabelled = [{"id": entry["id"], "reference": entry["reference"]} for entry in ROWS]
    shown = report(unlabelled, plain, a=heard(ROWS, sloppy=[1]), b=heard(ROWS, sloppy=[1, 2]))
    expect(shown.locator("#list .s > :last-child")).to_have_text(["yellow", "chair"])
    shown = report(unlabelled, Settings(), a=heard(ROWS, wrong=[1]))
    expect(shown.locator("#list .verdict")).to_contain_text("7000")
    shown = report(
        [{"id": "a", "reference": ""}], plain, a=[{"id": "a", "text": "thanks"}], b=[{"id": "a", "text": ""}]
    )
    expect(shown.get_by_role("status")).to_be_visible()
    expect(report(ROWS, a=heard(ROWS)).get_by_role("status")).to_have_text("There are none.")


def test_a_long_call_shows_an_excerpt_and_a_long_list_says_where_it_stops(report, monkeypatch):
    monkeypatch.setattr(failures, "MOST_SLOTS", 1)
    rows = [row(key, f"{'well then ' * 200}my pin is 4471 {'and so ' * 200}", "4471") for key in "ab"]
    shown = report(rows, Settings(), a=heard(rows, wrong=[0, 1]))
    expect(shown.locator("#list .aligned > div > *")).to_have_count(19)
    expect(shown.get_by_role("status")).to_contain_text("the first 1 of 2")


@pytest.mark.parametrize("budget", [clips.BUDGET, 0])
def test_the_button_plays_just_the_value(report, tmp_path, monkeypatch, budget):
    monkeypatch.setattr(clips, "BUDGET", budget)
    audio = tmp_path / "call #1.wav"
    with wave.open(str(audio), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(b"".join(struct.pack("<h", round(9000 * math.sin(n / 3))) for n in range(80_000)))
    words = [{"word": "pin", "start": 1, "end": 1.2}, {"word": "4472", "start": 5, "end": 5.2}]
    shown = report([row("a", "pin 4471", "4471", audio=audio.name)], Settings(), a=[{"id": "a", "words": words}])
    if budget:
        audio.unlink()
    shown.get_by_role("button", name="Play value").click()
    expect(shown.get_by_role("button", name="Stop")).to_be_visible()
    expect(shown.get_by_role("button", name="Play value")).to_be_visible()
    start, end = shown.evaluate("[player.played.start(0), player.played.end(0)]")
    assert start == pytest.approx(0 if budget else 4.7, abs=0.01)
    assert 0.79 <= end - start < 3


def test_only_audio_is_embedded(tmp_path):
    (tmp_path / "notes.txt").write_text("private")
    (tmp_path / "a.flac").write_bytes(b"fLaC")
    collected = clips.Clips(tmp_path)
    assert collected.add("notes.txt", None) is collected.add("absent.wav", (1, 2)) is None
    assert collected.add("a.flac", (1, 2)) == clips.Stretch(0, 0.7, 2.3)
    assert collected.add("a.flac", None) == clips.Stretch(0, 0, None)
    assert collected.sources == ["data:audio/flac;base64,ZkxhQw=="]

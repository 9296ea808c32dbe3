import json
from pathlib import Path

import pytest

import misheard
from tests.audit.scripts import cases, logs_of, with_audio
from tests.browser import PAPER, PHONE, Tab, browser, cut_off, either, firefox, page, smallest_text  # noqa: F401

FILLER = "and then there is something else that I meant to bring up with you, " * 6
ZIP = 'A: Your zip?\nU: 02139\nT: stores {"zip": "02193"}'
PHONE_AND_ZIP = f'{ZIP}\nA: Your phone?\nU: 415-555-0132\nT: text {{"phone": "4155550123"}}'
CALLS = "#list > li .head b"


def saved(folder, logs, **options):
    (folder / "audit.html").write_text(misheard.audit(logs, **options).to_html(), "utf-8")
    return (folder / "audit.html").as_uri()


@pytest.fixture
def show(either, tmp_path):  # noqa: F811
    return lambda logs, **options: Tab(either, saved(tmp_path, logs, **options))


def top_of(tab, selector):
    found = f"[...document.querySelectorAll({json.dumps(selector)})].find((one) => one.checkVisibility())"
    return tab.page.evaluate(f"{found}.getBoundingClientRect().top")


def test_each_value_is_marked_in_its_turn_and_its_tool_call_however_long_the_call(show):
    codes = [(f"{n}4817", f"{n}4871") for n in range(11, 20)]
    script = "".join(
        f'A: Your order number?\nU: Well, {FILLER} it is {said}, {FILLER}\nT: track{n} {{"order_id": "{sent}"}}\n'
        for n, (said, sent) in enumerate(codes)
    )
    tab = show(logs_of(f"# long\n{script}"))
    tab.says(".others", "And 6 more in this call.")
    tab.click(".others button")
    tab.has(".case mark", *(text for said, sent in codes for text in (said, f'"{sent}"')))
    assert tab.page.evaluate("document.querySelector('.caller').textContent.length") < 200


def test_a_chosen_field_shows_only_its_own_findings_and_lines(show):
    tab = show(logs_of(f"# both\n{PHONE_AND_ZIP}\n# one\n{ZIP}"))
    tab.has(CALLS, "both", "one")
    tab.click("#fields [data-field='text.phone']")
    tab.has(CALLS, "both")
    tab.has(".story .value", "text.phone")
    tab.has(".case mark", "415-555-0132", '"4155550123"')
    assert 0 < top_of(tab, ".case .tool") < 400


def test_a_mild_field_has_its_calls_in_a_page_that_cannot_hold_all(show, monkeypatch):
    monkeypatch.setattr("misheard.report.html.audit.MOST_CALLS", 3)
    monkeypatch.setattr("misheard.report.html.audit.FOR_EACH_FINDING", 2)
    mild = 'A: Your order?\nU: 55123\nT: track {"order_id": "55123"} -> {"error": "order not found"}'
    tab = show(logs_of("".join(f"# bad{n}\n{PHONE_AND_ZIP}\n# mild{n}\n{mild}\n" for n in range(5))))
    tab.click("#fields [data-field='track.order_id']")
    tab.has(CALLS, "mild0", "mild1")
    tab.says("#count", "The logs have 5 calls with such trouble")


def test_the_first_screen_has_the_fields_that_matter_and_what_their_findings_mean(show):
    clean = "".join(f'T: tool{n} {{"zip": "02139"}}\n' for n in range(100))
    logs = logs_of(f"# many\n{PHONE_AND_ZIP}\n{clean}")
    tab = show(logs)
    tab.has("#fields th a", "stores.zip", "text.phone")
    tab.says("#fields", "And 100 more fields, none with trouble")
    tab.has(".meanings dt", "Differs")
    assert top_of(tab, ".meanings") < top_of(tab, "#fields table") < top_of(tab, ".case") < 900
    screen = str(misheard.audit(logs)).splitlines()[:24]
    assert [line.split()[0] for line in screen[3:8] if line] == ["stores.zip", "text.phone", "And", "differs"]
    assert "    Caller: «02139»" in screen


def test_filters_outlive_a_reload_and_are_named_in_words(show, tmp_path):
    tab = show(with_audio(tmp_path), by="release")
    tab.has(CALLS, "c101", "c105", "c102", "c103")
    tab.click("#fields [data-field='book_visit.mobile']")
    tab.has(CALLS, "c101", "c105")
    tab.click("[name=search]")
    tab.type("(207) 555-0136")
    tab.has(CALLS, "c105")
    tab.page.reload()
    tab.says("#count", "Filtered from 4 by: search “(207) 555-0136”; field book_visit.mobile.")
    tab.has(CALLS, "c105")


def test_a_printout_names_its_filters(page, tmp_path):  # noqa: F811
    tab = Tab(page, saved(tmp_path, logs_of(f"# both\n{PHONE_AND_ZIP}")) + "#field=text.phone")
    page.emulate_media(media="print")
    tab.says("#count", "Filtered from 1 by: field text.phone.")
    assert not page.is_visible("#filters")


def test_a_turn_plays_from_its_start_each_time(show, tmp_path):
    tab = show(with_audio(tmp_path))
    for _ in range(2):
        tab.click("[data-clip]")
        assert tab.until("player.paused ? 0 : player.currentTime", bool) < tab.page.evaluate("player.duration") < 3
        tab.until("player.paused && document.querySelector('[data-clip]').textContent", "▶ 0:04")


def test_a_harness_tag_is_no_redaction():
    found = misheard.audit(logs_of(f"# a\n{ZIP}\nU: Bye. ###STOP###\n# b\n{ZIP}\nU: It ends in ####."))
    assert ["redacted" in call.tags for call in found.calls] == [False, True]


def test_a_long_list_comes_a_screenful_at_a_time(show):
    tab = show(logs_of("".join(f"# c{n}\n{ZIP}\n" for n in range(30))))
    tab.has(CALLS, *(f"c{n}" for n in range(25)))
    tab.click("#more")
    tab.has(CALLS, *(f"c{n}" for n in range(30)))


def test_callers_text_stays_text_and_fits_any_screen(page, tmp_path):  # noqa: F811
    markup = "<img/src=x/onerror=alert(1)></li>" + "x" * 200
    hostile = logs_of(f'# {markup}\nA: Your zip?\nU: 02139 {markup}\nT: {markup} {{"zip": "02193"}} -> error {markup}')
    page.goto(saved(tmp_path, [*hostile, *cases(), {"id": markup}], by="locale"))
    page.click("#fields summary")
    while page.is_visible("#more"):
        page.click("#more")
    assert (page.locator("img").count(), markup in page.locator(f"{CALLS}:visible").all_inner_texts()) == (0, True)
    for size in (PHONE, PAPER, {"width": 1200, "height": 900}):
        page.emulate_media(media="print" if size is PAPER else "screen")
        page.set_viewport_size(size)
        assert (cut_off(page), smallest_text(page) >= 9) == ([], True)
    assert "1 log could not be read<" in Path(tmp_path / "audit.html").read_text("utf-8")


def test_every_finding_of_the_scripted_calls_has_its_lines():
    for call in misheard.audit(cases()).calls:
        for position, value in enumerate(call.troubled):
            marked = {line.role for line in call.excerpt for mark in line.marks if mark.value == position}
            is_a_timestamp = value.type == "date" and ":" in (value.captured or "")  # only its wrong half is followed
            wanted = {"tool": value.captured, "caller": value.heard and not is_a_timestamp}
            assert marked >= set(filter(wanted.get, wanted)), (call.id, value)

import json
from pathlib import Path

import pytest

import misheard
from benchmarks.drift import rises
from tests.analysis.calls import heard, pins
from tests.audit.scripts import logs_of
from tests.browser import PHONE, browser, cut_off, page  # noqa: F401


def night(wrong, calls=30):
    phone = 'A: Your phone?\nU: 415-555-0132\nT: text {"phone": "4155550132"}'
    zips = ["02193"] * wrong + ["02139"] * (calls - wrong)
    return logs_of(
        "".join(
            f'# c{n}\nA: Your zip?\nU: 02139\nT: stores {{"zip": "{one}"}}\n{phone}\n' for n, one in enumerate(zips)
        )
    )


@pytest.fixture
def record(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def add(*wrong_each_night, **options):
        for wrong in wrong_each_night:
            misheard.record(misheard.audit(night(wrong), **options), "h.jsonl")
        return misheard.trend("h.jsonl").systems[-1]

    return add


def test_a_bad_release_is_named_on_its_first_night_and_until_it_is_mended(record):
    assert record(1, 0, 2, 1, 1).drift == []
    for wrong in (15, 14):
        assert record(wrong).began == {"all values": 6, "stores.zip": 6}
    assert record(1).drift == []


def test_old_trouble_does_not_hide_new(record):
    assert record(*[25] * 4, *[0] * 7, 12).began["stores.zip"] == 12


def test_a_runs_figures_are_the_audits(record):
    [point], found = record(4, max_trouble="5%").runs, misheard.audit(night(4))
    assert (point.passed, point.calls) == (False, 30)
    for name, row in {"all values": found.total, "stores.zip": found.fields[0]}.items():
        figure = point.figures[name]
        assert (figure.rate, figure.values, figure.findings) == (row.trouble.rate, row.values, {"capture_differs": 4})
        assert figure.interval == pytest.approx(row.trouble.interval)


def test_other_settings_are_no_rise(record):
    record(0, 0, 0, slots={"zip": "none"})
    system = record(15)
    assert (system.drift, system.runs[-1].changed) == ([], ["settings"])
    assert "1, 2 and 3 had other rules or settings" in system.notes[0]


def test_a_history_holds_nothing_of_a_callers(record, misheard_command):
    homes = {"Lakeside": {"zip": "02193"}, "4155550132": {"zip": "02139"}}
    [log] = logs_of(f"# call-6285550117\nA: Your zip?\nU: 02139\nT: add {json.dumps({'homes': homes})}")
    Path("from-6285550117.jsonl").write_text(json.dumps(log | {"release": "v7"}))
    misheard_command("audit", "from-6285550117.jsonl", "--by", "release", "--record", "h.jsonl")
    stored = json.loads(Path("h.jsonl").read_text())
    counts = {"calls": [[1, 2, 1]], "findings": {"capture_differs": 1}}
    assert list(stored) == ["format", "time", "commit", "signature", "passed", "logs", "total", "fields"]
    assert (stored["total"], stored["fields"]) == (counts, {"add.homes.*.zip": counts})


def test_audits_and_scores_share_a_history(record):
    record(1)
    card = misheard.score(pins(9), {"ours": heard(pins(9))})
    with pytest.raises(misheard.InputError, match="only audits"):
        misheard.gate(card, baseline="h.jsonl")
    misheard.record(card, "h.jsonl")
    record(2)
    trend = misheard.trend("h.jsonl")
    assert ([(one.name, len(one.runs)) for one in trend.systems], trend.notes) == ([("ours", 1), ("audits", 2)], [])
    assert misheard.gate(card, baseline="h.jsonl").passed


def test_a_night_with_no_value_is_not_called_steady(record, misheard_command):
    record(1, 1)
    misheard.record(misheard.audit(logs_of("# a\nA: Hello?\nU: Wrong number.")), "h.jsonl")
    assert "The latest audit had no value" in misheard_command("trend", "h.jsonl", "--html", "t.html").stdout


def test_the_terminal_and_the_page_give_each_runs_figures(record, misheard_command, page):  # noqa: F811
    record(0, 3, 0, 15)
    lines = misheard_command("trend", "h.jsonl", "--html", "t.html").stdout.splitlines()
    assert "More trouble with stores.zip since run 4" in lines[2]
    assert next(line for line in lines if line.startswith("    stores")).split()[2:6] == [
        "0.0%",
        "10.0%",
        "0.0%",
        "50.0%",
    ]
    page.set_viewport_size(PHONE)
    page.goto(Path("t.html").absolute().as_uri())
    chart = page.locator(".charts > section", has_text="stores.zip")
    assert chart.locator(".figures").inner_text().split()[2::3] == ["0.0%", "10.0%", "0.0%", "50.0%"]
    assert ("worse since run 4" in chart.inner_text(), cut_off(page)) == (True, [])


def test_rises_are_named_and_luck_is_not():
    assert rises(20, 30, 0.05, 0.3)[0] >= 0.9
    assert rises(60, 30, 0.1, 0.1, sway=0.2)[0] <= 0.05

import json
from itertools import cycle
from pathlib import Path

import pytest

import misheard
from benchmarks.drift import named
from benchmarks.simulate import Change
from tests.analysis.calls import heard, pins
from tests.browser import browser, page  # noqa: F401

ROWS = pins(60)


@pytest.fixture
def record(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def add(*wrong_in_each_run, rows=ROWS, name="ours", **options):
        for wrong in wrong_in_each_run:
            misheard.record(misheard.score(rows, {name: heard(rows, wrong)}, **options), "h.jsonl")
        return misheard.trend("h.jsonl").systems[0]

    return add


def test_drops_that_each_pass_the_gate_add_up_to_drift(record):
    system = record([0], *map(range, range(14)))
    assert [(drift.measure, drift.began) for drift in system.drift] == [("slots", 3), ("WER", 3)]
    assert (system.drift[0].best, system.drift[0].latest) == (1, 47 / 60)
    assert record([]).drift == []


def test_a_slip_is_dated_by_its_first_bad_run_and_not_by_a_lucky_one(record):
    system = record(range(3), [], *[range(3)] * 5, *[range(20)] * 3)
    assert (system.drift[0].began, round(system.drift[0].before, 2)) == (8, 0.96)
    assert system.findings[0].startswith("Drift in slots right since run 8 (")


def test_a_runs_figures_are_those_of_score(record):
    rows = [entry | {"call": f"call{n % 7}"} for n, entry in enumerate(ROWS)]
    [point] = record(range(0, 60, 5), rows=rows).runs
    [system] = misheard.score(rows, heard(rows, range(0, 60, 5))).systems
    assert point.figures["slots"].interval == point.figures["digits"].interval == system.slots.interval
    assert (point.figures["WER"].rate, point.figures["WER"].interval) == (system.wer.pooled, system.wer.interval)


def test_a_slot_flips_when_it_changes_more_than_once(record):
    flips = record([], [1, 2], [2, 3], [1, 2]).flips
    assert [(flip.id, flip.changes, flip.verdicts) for flip in flips] == [("c1", 3, "cwcw"), ("c3", 2, "ccwc")]


def test_harder_calls_are_no_drift_and_hide_none(record):
    for count in range(60, 100, 5):
        system = record(range(60, count), rows=pins(count))
    assert (system.drift, system.runs[-1].changed) == ([], ["test set"])
    assert "the 60 calls that the runs share" in system.notes[0]
    assert record(range(15), range(30), rows=pins(100)).drift[0].latest == 0.5


def test_runs_under_other_settings_are_not_tested(record):
    record([], [], [], [], normalizer="basic")
    system = record(*[range(30)] * 4)
    assert (system.drift, system.runs[4].changed) == ([], ["settings"])
    assert "Runs before 5" in system.notes[0]


@pytest.mark.parametrize("at", [7, 14])
@pytest.mark.parametrize("odd", [{"types": "phone"}, {"where": {"line": "mobile"}}])
def test_one_run_of_a_selection_costs_no_other(record, misheard_command, at, odd):
    phone = {"name": "mobile", "type": "phone", "value": "4155550132"}
    rows = [
        entry | {"reference": f"{entry['reference']} 415-555-0132", "slots": [*entry["slots"], phone], "line": line}
        for entry, line in zip(ROWS, cycle(["mobile", "fixed", "fixed"]))
    ]
    record(*map(range, range(at)), rows=rows)
    record([], rows=rows, **odd)
    system = record(*map(range, range(at, 14)), rows=rows)
    assert {(drift.measure, drift.runs) for drift in system.drift} >= {("slots", 14), ("digits", 14)}
    assert (len(system.runs), system.measures) == (15, ["slots", "digits", "phone", "WER"])
    assert system.notes[0].split()[:2] == ["Run", str(at + 1)]
    assert misheard_command("trend", "h.jsonl", "--html", "t.html").exit_code == 0


def test_a_selection_that_is_run_often_has_its_own_trend(record):
    rows = [entry | {"half": n % 2} for n, entry in enumerate(ROWS)]
    for wrong in range(0, 40, 5):
        for half in (0, 1):
            record(range(0, wrong, 2), rows=rows, where={"half": half})
    found = [(system.title, bool(system.drift)) for system in misheard.trend("h.jsonl").systems]
    assert found == [("ours (half=0)", True), ("ours (half=1)", False)]


def test_one_run_under_other_settings_costs_no_other(record):
    record(*map(range, range(12)))
    record([], normalizer="basic")
    assert record(range(12), range(13)).drift[0].runs == 14


@pytest.mark.parametrize("twin", ["night-6", "night-7"])
def test_one_run_of_two_systems_costs_no_other(record, twin):
    for night in range(14):
        if night == 7:
            misheard.record(misheard.score(ROWS, {"rival": heard(ROWS), twin: heard(ROWS, range(7))}), "h.jsonl")
        else:
            record(range(night), name=f"night-{night}")
    ours, rival = misheard.trend("h.jsonl").systems
    assert (len(ours.runs), ours.drift[0].measure, rival.name) == (14, "slots", "rival")


@pytest.mark.parametrize(("rival", "runs"), [("cheap", [3, 2]), ("third", [3, 1, 1])])
def test_systems_that_ran_side_by_side_or_took_turns_stay_apart(record, rival, runs):
    misheard.record(misheard.score(ROWS, {"prod": heard(ROWS), rival: heard(ROWS)}), "h.jsonl")
    for name in ("prod", "cheap", "prod"):
        record([], name=name)
    assert [len(one.runs) for one in misheard.trend("h.jsonl").systems] == runs


def test_runs_go_by_their_time_whatever_a_merge_made_of_the_lines(record):
    before = record(*map(range, range(14)))
    Path("h.jsonl").write_text("".join(reversed(Path("h.jsonl").read_text().splitlines(keepends=True))))
    assert record() == before


def test_the_command_chooses_runs_and_refuses_other_files(record, misheard_command):
    for name in "abab":
        system = record([], name=name)
    assert "--system" in system.notes[0]
    for flags, runs in ((("--system", "a"), [1, 3]), (("--last", 3), [2, 3, 4])):
        [shown] = json.loads(misheard_command("trend", "h.jsonl", *flags, "--json", "-").stdout)["systems"]
        assert [point["run"] for point in shown["runs"]] == runs
    Path("calls.jsonl").write_text(json.dumps(ROWS[0]))
    assert "holds no runs" in misheard_command("trend", "calls.jsonl").stderr


def test_the_page_draws_each_measure_and_keeps_names_as_text(record, misheard_command, page):  # noqa: F811
    record([20], *map(range, range(14)), [20, *range(14)], name="<i>ours</i>")
    for _ in range(2):  # it replaces its own page
        assert "Drift in slots right" in misheard_command("trend", "h.jsonl", "--html", "t.html").stdout
    page.set_viewport_size({"width": 380, "height": 800})
    page.goto(Path("t.html").absolute().as_uri())
    assert page.inner_text("h1") == "<i>ours</i> over 16 runs"
    assert page.locator("svg.chart").count() == 3
    dots = page.locator("svg.chart").first.locator("circle:not(.began)")
    assert dots.last.bounding_box()["y"] > dots.first.bounding_box()["y"] + 30
    assert page.locator(".figures").first.locator("li").nth(4).inner_text().split() == ["run", "5", "95.0%"]
    assert page.get_by_text("c20").is_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 380


def test_half_a_point_a_run_is_named_four_times_in_five():
    assert named(30, Change(0.9, drop=0.005, churn=1), lone_slots=True) >= 0.8


def test_a_flat_history_seldom_raises_an_alarm():
    assert named(60, Change(0.9, drop=0, churn=1), lone_slots=True) <= 0.05

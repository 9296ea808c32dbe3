"""A drop from 100% to 60% fails against a history, whatever else was recorded in it."""

import json
from pathlib import Path

import pytest

from tests.analysis.calls import heard, pins, row, write

ROWS = [entry | {"line": "mobile" if n < 16 else "fixed"} for n, entry in enumerate(pins(40))]
GOOD, BAD = heard(ROWS), heard(ROWS, wrong=range(16))
ACCEPT = "--min all=0"
GATED = "--baseline h.jsonl"


@pytest.fixture(autouse=True)
def run(tmp_path, monkeypatch, misheard_command):
    monkeypatch.chdir(tmp_path)

    def run(command, said, flags="", name="prod", rows=ROWS, testset="calls"):
        write(tmp_path, **{testset: rows, name: said})
        return misheard_command(command, f"{testset}.jsonl", f"{name}.jsonl", *flags.split())

    return run


@pytest.fixture
def record(run):
    """Gates if there are rules, and otherwise scores."""

    def record(said, flags="", **files):
        is_gated = "--min" in flags or GATED in flags
        result = run("gate" if is_gated else "score", said, f"{flags} --record h.jsonl", **files)
        assert result.exit_code == 0, result.output

    return record


@pytest.fixture
def failing(run):
    def failing(said=BAD, flags="", **files):
        result = json.loads(run("gate", said, f"{GATED} {flags} --json -", **files).stdout)
        return [check["name"] for check in result["checks"] if not check["passed"]]

    return failing


def lines():
    return Path("h.jsonl").read_text().splitlines(keepends=True)


@pytest.mark.parametrize("flags", ["", ACCEPT])
def test_the_latest_run_counts_wherever_a_merge_put_its_line(record, failing, flags):
    record(BAD, flags)
    record(GOOD, flags)
    Path("h.jsonl").write_text("".join(reversed(lines())))
    assert "no regression: slots" in failing()
    record(BAD, ACCEPT)
    Path("h.jsonl").write_text("".join(reversed(lines())))
    assert failing() == []


def test_a_branch_that_never_saw_an_improvement_does_not_undo_it(record, failing):
    record(BAD)
    [fork] = lines()
    record(GOOD, GATED)
    main = lines()
    Path("h.jsonl").write_text(fork)
    record(BAD, GATED)
    record(BAD, GATED)
    Path("h.jsonl").write_text("".join(main + lines()[1:]))
    assert "no regression: slots" in failing()


def test_a_small_drop_that_passed_is_the_new_baseline(record, run):
    record(GOOD)
    record(heard(ROWS, wrong=[0]), GATED)
    assert "against run 2 of" in run("gate", GOOD, GATED).stdout


@pytest.mark.parametrize("whole", ["", ACCEPT])
@pytest.mark.parametrize(("said", "line"), [(GOOD, "fixed"), (BAD, "fixed"), (BAD, "mobile")])
def test_a_selection_is_no_baseline_for_the_whole_set(record, failing, whole, said, line):
    record(GOOD, whole)
    record(said, f"{ACCEPT} --where line={line}")
    assert "no regression: slots" in failing()
    assert failing(GOOD) == []


def test_selections_alone_serve_only_once_they_make_up_the_set(record, failing):
    record(GOOD, "--where line=fixed")
    assert failing() == ["baseline comparable"]
    assert failing(flags="--where line=fixed") == []
    record(GOOD, "--where line=mobile")
    assert "no regression: slots" in failing()
    assert failing(GOOD) == []


def test_a_selection_that_improved_raises_the_bar(record, failing):
    record(BAD, ACCEPT)
    record(GOOD, f"{GATED} --where line=mobile")
    assert "no regression: slots" in failing()


def test_a_run_of_one_type_is_no_baseline_for_another(record, failing):
    rows = [*ROWS[:16], *(row(f"y{n}", "yes please", "yes", "yesno") for n in range(24))]
    record(heard(rows), rows=rows)
    record(heard(rows), f"{ACCEPT} --types yesno", rows=rows)
    assert "no regression: digits" in failing(heard(rows, wrong=range(16)), rows=rows)


@pytest.mark.parametrize("prod", ["", ACCEPT])
@pytest.mark.parametrize("today", ["prod-0301", "prod-0302", "candidate"])
def test_another_systems_later_run_hides_nothing(record, failing, prod, today):
    record(GOOD, prod, name="prod-0301")
    record(BAD, ACCEPT, name="cheap")
    assert "no regression: slots" in failing(name=today)
    assert failing(name="cheap") == []


@pytest.mark.parametrize("other", [ROWS, ROWS[16:]])
def test_nor_does_a_run_on_another_test_set_with_the_same_ids(record, failing, other):
    record(GOOD, ACCEPT)
    record(BAD[-len(other) :], ACCEPT, rows=other, testset="noisy")
    assert "no regression: slots" in failing()


def test_an_old_run_does_not_come_back_with_a_recording_that_only_it_has(record, failing):
    record(BAD, ACCEPT)
    record(GOOD[:-1], ACCEPT, rows=ROWS[:-1])
    assert "no regression: slots" in failing()


def test_transcripts_that_were_missing_once_are_held_to_the_run_before(record, failing):
    record(GOOD, ACCEPT)
    record(GOOD[16:], f"{ACCEPT} --max-missing 16")
    assert "no regression: slots" in failing(flags="--max-missing 16")


def test_recordings_without_slots_do_not_make_up_for_those_with(record, failing):
    chat = [{"id": f"chat{n}", "reference": "good morning"} for n in range(50)]
    record(heard(chat + ROWS[30:]), rows=chat + ROWS[30:])
    assert failing(heard(chat) + BAD, rows=chat + ROWS) == ["baseline comparable"]


def test_a_type_does_not_drop_out_of_the_comparison_unseen(record, failing):
    answers = [row(f"y{n}", "yes please", "yes", "yesno") for n in range(24)]
    record(heard(ROWS[:16] + answers), rows=ROWS[:16] + answers)
    renamed = [entry | {"slots": [entry["slots"][0] | {"name": "pin"}]} for entry in ROWS[:16]] + answers
    assert failing(heard(renamed, wrong=range(16)), rows=renamed) == ["baseline comparable"]


@pytest.mark.parametrize("opening", ["<<<<<<< HEAD\n", "<<<<<<< HEAD\r\n||||||| base\r\n=======\r\n", "\n"])
def test_a_conflict_on_the_first_line_stops_nothing(record, failing, opening):
    record(GOOD)
    Path("h.jsonl").write_bytes(f"{opening}{lines()[0]}>>>>>>> topic\n".encode())
    assert "no regression: slots" in failing()
    record(GOOD, GATED)

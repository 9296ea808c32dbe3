"""The compare, gate and advise commands."""

import json
from pathlib import Path

import pytest

from tests.analysis.calls import heard, pins, row, write

ROWS = pins(40)


@pytest.fixture
def run(tmp_path, monkeypatch, misheard_command):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, calls=ROWS, good=heard(ROWS), fair=heard(ROWS, wrong=[0]), bad=heard(ROWS, wrong=range(12)))
    return lambda line: misheard_command(*line.split())


def test_compare_writes_json_alone_to_standard_output(run):
    [pair] = json.loads(run("compare calls.jsonl good.jsonl bad.jsonl --json -").stdout)["pairs"]
    assert (pair["a"], pair["b"], pair["slots"]["difference"]) == ("good", "bad", pytest.approx(-0.3))
    assert {"difference", "interval", "p"} <= pair["wer"].keys()
    [pair] = json.loads(run("compare calls.jsonl bad.jsonl bad.jsonl --json -").stdout)["pairs"]
    assert pair["wer"]["p"] == pair["slots"]["p"] == 1


def test_compare_shows_changed_slots_for_two_and_steps_down_the_ranking_for_more(run):
    assert "Newly broken in bad: 12" in run("compare calls.jsonl good.jsonl bad.jsonl").output
    lines = [line.split() for line in run("compare calls.jsonl bad.jsonl good.jsonl fair.jsonl").output.splitlines()]
    assert ["fair", "→", "bad", "-27.5", "p", "=", "0.002", "11/0", "+3.4", "p", "=", "0.002"] in lines


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("gate calls.jsonl fair.jsonl --baseline good.jsonl", 0),
        ("gate calls.jsonl bad.jsonl --baseline good.jsonl", 1),
        ("gate calls.jsonl good.jsonl --baseline bad.jsonl", 0),
        ("gate calls.jsonl bad.jsonl --baseline bad.jsonl", 0),
        ("gate calls.jsonl bad.jsonl --min Digits=70% --max-wer 0.04", 0),
        ("gate calls.jsonl bad.jsonl --min digits=0.71 --markdown -", 1),
        ("gate calls.jsonl good.jsonl --min phone=0.5", 1),
        ("gate calls.jsonl good.jsonl", 2),
        ("gate calls.jsonl good.jsonl --min digits", 2),
        ("gate calls.jsonl bad.jsonl --min digits=0.9 --min digits=0.5", 2),
        ("gate calls.jsonl good.jsonl --max-wer 0.1 --baseline=", 2),
        ("gate calls.jsonl good.jsonl --baseline bad.jsonl --junit bad.jsonl", 2),
        ("compare calls.jsonl good.jsonl", 2),
        ("compare calls.jsonl good.jsonl bad.jsonl --redact --json -", 2),
    ],
)
def test_exit_status(run, line, status):
    assert run(line).exit_code == status


@pytest.mark.parametrize(("name", "table"), [("misheard.toml", "gate"), ("pyproject.toml", "tool.misheard.gate")])
def test_rules_come_from_a_file_and_a_flag_wins(run, name, table):
    Path(name).write_text(f'[{table}]\nbaseline = "good.jsonl"\nmax-wer = "1%"\nmin = {{ digits = 1, all = 0.9 }}\n')
    checks = json.loads(run("gate calls.jsonl bad.jsonl --min digits=0.5 --json -").stdout)["checks"]
    failed = [check["name"] for check in checks if not check["passed"]]
    assert failed == ["floor: all", "ceiling: WER", "no regression: slots", "no regression: WER"]


def test_advise_writes_a_key_term_file_and_says_where_to_judge_it(run, tmp_path):
    write(tmp_path, names=[row("a", "this is Aqib", "Aqib", "name", hypothesis="this is Akib")])
    result = run("advise names.jsonl --keyterms terms.txt --vendor deepgram")
    assert Path("terms.txt").read_text() == "Aqib\n"
    assert "1. Give the recognizer key terms and formats: could prevent 1 failure" in result.stdout
    assert "on other calls" in result.stderr
    assert json.loads(run("advise calls.jsonl bad.jsonl --json -").stdout)["fixes"][0]["kind"] == "read_back"


def test_one_config_file_drops_no_rule_of_the_other(run):
    Path("pyproject.toml").write_text('[tool.misheard.gate]\nmax-wer = 0\nmin = { all = 1 }\ncritical = ["digits"]\n')
    Path("misheard.toml").write_text('sound = "8 kHz"\n[gate]\nmax_wer = 1\nmin = { calls = 1 }\ncritical = []\n')
    result = json.loads(run("gate calls.jsonl bad.jsonl --json -").stdout)
    failed = [check["name"] for check in result["checks"] if not check["passed"]]
    assert (failed, result["conditions"]["sound"]) == (["floor: all", "floor: calls", "critical slots"], "8 kHz")


@pytest.mark.parametrize(
    "line",
    [
        "score it.jsonl said.jsonl",
        "explain it.jsonl said.jsonl",
        "gate it.jsonl said.jsonl --max-wer 1",
        "compare it.jsonl said.jsonl said.jsonl",
        "compare it.jsonl said.jsonl said.jsonl --json -",
        "advise it.jsonl said.jsonl",
        "advise it.jsonl said.jsonl --keyterms -",
    ],
)
def test_every_command_gives_the_notes(run, tmp_path, line):
    text = "scrivi a anna@example.com"
    write(tmp_path, it=[{"id": "a", "reference": text, "locale": "sw-KE"}], said=[{"id": "a", "text": text}])
    output = run(line).output
    assert "No word tables for sw-KE" in output
    assert "found in the references" in output


def test_compare_takes_two_columns_of_one_sheet(run):
    Path("two.csv").write_text("id,reference,A,B\n1,a b,a b,a x\n")
    [pair] = json.loads(run("compare two.csv --column hypothesis=A --column hypothesis=B --json -").stdout)["pairs"]
    assert (pair["a"], pair["b"], pair["wer"]["difference"]) == ("A", "B", 0.5)

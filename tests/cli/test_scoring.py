import json
import subprocess
import sys

import pytest

import misheard
from misheard.cli import COMMANDS

FILES = ("testset.jsonl", "vendor-a.jsonl", "vendor-b.jsonl")


def test_in_the_demo_the_lower_wer_loses(misheard_command):
    output = misheard_command("demo").output
    assert "vendor-a has the lowest WER, but vendor-b gets the most slots right." in output
    assert "12-30-8" in output


def test_json_stands_alone_on_standard_output_and_equals_the_librarys(example, misheard_command):
    result = misheard_command("score", *FILES, "--json", "-")
    assert json.loads(result.stdout) == misheard.score(FILES[0], FILES[1:]).to_dict()
    assert "Too few calls" in result.stderr


def test_the_calls_whose_wer_looks_best_are_listed_first(example, misheard_command):
    lines = misheard_command("score", *FILES[:2]).output.splitlines()
    assert [line.split()[0] for line in lines if line.startswith("  c") and "-t" in line] == ["c4-t1", "c3-t1", "c1-t2"]


def test_more_figures_come_on_request(example, misheard_command):
    output = misheard_command("score", *FILES[:2], "--details", "--ladder", "--by", "accent").output
    assert all(part in output for part in ("CER", "WIL", "numbers and spacing", "worst US", "teen against ty"))


def test_explain_shows_columns_readings_and_steps(example, misheard_command):
    output = misheard_command("explain", *FILES[:2], "--id", "c1-t2").output
    assert "said     my locker code is 12 30 8\n  written  my locker code is 12 *  38" in output
    assert all(part in output for part in ("12-38", "merged numbers", "contractions", "whisper"))


@pytest.mark.parametrize(("name", "head"), [("misheard.toml", ""), ("pyproject.toml", "[tool.misheard]\n")])
def test_a_config_file_states_conditions_and_a_flag_wins(example, misheard_command, name, head):
    (example / name).write_text(f'{head}sound = "8 kHz"\nmeasured-by = "us"\nlocale = "en-GB"\n')
    result = misheard_command("score", *FILES[:2], "--sound", "wideband", "--json", "-")
    conditions = json.loads(result.stdout)["systems"][0]["conditions"]
    assert (conditions["sound"], conditions["measured_by"]) == ("wideband", "us")
    assert "en-GB" in conditions["test_set"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["score", "nothing.jsonl"], "nothing.jsonl"),
        (["score", *FILES, "--locale", "English"], "such as en-US"),
        (["score", *FILES, "--json", FILES[1]], "is an input"),
        (["score", *FILES, "--json", "-", "--csv", "-"], "Two outputs"),
        (["score", *FILES, "--redact"], "--html"),
        (["score", *FILES, "--config", FILES[0]], "not TOML"),
        (["explain", *FILES], "--id c1-t1"),
        (["explain", *FILES, "--id", "c1t2"], "like 'c1-t2'"),
    ],
)
def test_bad_input_exits_2_with_a_remedy(example, misheard_command, arguments, message):
    result = misheard_command(*arguments)
    assert result.exit_code == 2
    assert message in result.stderr


def test_a_transcript_cannot_command_the_terminal(example, misheard_command):
    slots = [{"name": "[red]x", "type": "name", "value": "Ann"}]
    row = {"id": "a\x1b[2J", "reference": "it is Ann", "hypothesis": "it is Bob\x1b]0;hi\x07 [/bold] x", "slots": slots}
    (example / "odd.jsonl").write_text(json.dumps(row))
    for command in ("score", "explain"):
        output = misheard_command(command, "odd.jsonl").output
        assert "[red]x" in output
        assert "\x1b" not in output


def test_scoring_imports_nothing_heavy(example):
    script = "import sys, misheard; misheard.score(*sys.argv[1:]); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script, *FILES[:2]], capture_output=True, text=True, check=True)
    assert {"numpy", "scipy", "jinja2", "openpyxl", "rich"}.isdisjoint(done.stdout.split())


def test_the_notes_beside_json_load_no_reader_of_values(tmp_path):
    (sheet := tmp_path / "calls.csv").write_text("id,reference,hypothesis\n1,a b,a c\n")
    command = [sys.executable, "-X", "importtime", "-m", "misheard", "score", sheet, "--no-find-slots", "--json", "-"]
    said = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert ("Too few calls" in said, "misheard.values" in said) == (True, False)


def test_printing_wer_alone_loads_no_reader_of_values():
    script = "import sys, misheard; print(misheard.score(['a b'], ['a c'], find_slots=False), *sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert ("WER 50.0%" in done.stdout, "misheard.values" in done.stdout) == (True, False)


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        (["score", *FILES[:2]], "vendor-a: 4 of 7 slots right"),
        (["score", *FILES], "vendor-a has the lowest WER, but vendor-b gets the most slots right"),
        (["compare", *FILES], "vendor-b gets the most slots right"),
        (["gate", *FILES[:2], "--min", "all=90%"], "vendor-a: gate failed"),
        (["advise", *FILES[:2]], "vendor-a: 3 of 7 slots failed"),
        (["explain", *FILES[:2], "--id", "c1-t2"], "vendor-a, c1-t2: 0 of 1 slot right"),
    ],
)
def test_a_handful_of_slots_gets_the_answer_first_and_no_dashes(example, misheard_command, command, answer):
    output = misheard_command(*command).output
    assert output.startswith(answer)
    assert "–" not in output


def test_help_groups_the_commands_by_what_a_user_has(misheard_command):
    sections = [section.split() for section in misheard_command("--help").output.split("\n\n")]
    ways = {" ".join(words).partition(":")[0]: words for words in sections if words[0] == "I"}
    assert list(ways) == ["I have call logs", "I have a test set", "I am writing an agent"]
    assert all(name in words for name, words in zip(("audit", "gate", "misheard.Capture"), ways.values(), strict=True))


@pytest.mark.parametrize("name", COMMANDS)
def test_help_opens_with_a_few_options(misheard_command, name):
    first = misheard_command(name, "--help").output.partition("More options:")[0]
    assert 0 < first.count("\n  -") <= 10


@pytest.mark.parametrize("command", [("gate", "--min", "all=0"), ("advise",)])
def test_a_script_can_give_the_options_of_score_to_the_commands_that_decide(example, misheard_command, command):
    options = "--by", "accent", "--normalizer", "basic", "--sound", "8 kHz"
    assert misheard_command(*command, *FILES[:2], *options).exit_code == 0


def test_explain_takes_no_option_that_would_do_nothing(example, misheard_command):
    result = misheard_command("explain", *FILES[:2], "--id", "c1-t2", "--by", "accent")
    assert (result.exit_code, "No such option" in result.output) == (2, True)


def test_compare_says_where_its_breakdowns_show(example, misheard_command):
    assert "--by shows only in the --html report" in misheard_command("compare", *FILES, "--by", "accent").stderr
    assert "--by" not in misheard_command("compare", *FILES, "--by", "accent", "--html", "out.html").stderr
    assert "Scottish" in (example / "out.html").read_text("utf-8")

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

HASTY = "rehearse callers.jsonl --agent python:agent.py:hasty"
ANY_FORM = """
from tests.rehearsal.agents import as_agent, deaf
agent = as_agent(deaf, {"card_number": "card", "pin": "digits"})
def raising():
    raise ValueError("no such card: 4111111111111111")
"""


@pytest.fixture
def run(example, misheard_command):
    return lambda line: misheard_command(*line.split())


def test_the_answer_comes_first_and_then_the_calls_to_look_at(run):
    output = run(f"{HASTY} --mishear 100% --calls 2").stdout
    assert output.startswith("Right in the end: 0 of 40 values")
    assert output.count("Look at") == 2
    assert "callback is 2025550188. It was sent as" in output


def test_the_same_seed_gives_the_same_bytes_in_any_process(example):
    def result(seed, hashes):
        line = f"rehearse callers.jsonl --agent python:agent.py:careful --careless 0.2 --json - --seed {seed}".split()
        command = [sys.executable, "-c", "from misheard.cli import main; main()", *line]
        return subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": hashes})

    first = result(1, "1")
    assert first == result(1, "2")
    assert json.loads(first)["calls"] != json.loads(result(2, "1"))["calls"]


def test_saved_calls_serve_every_other_command(run):
    right = json.loads(run(f"{HASTY} --out hasty.jsonl --json -").stdout)["total"]["right"]["count"]
    run("rehearse callers.jsonl --agent python:agent.py:careful --out careful.jsonl")
    assert f"hasty: {right} of 40 slots right" in run("score hasty.jsonl --html report.html").output
    assert "request_callback" in Path("report.html").read_text("utf-8")
    assert "careful gets the most slots right: 100.0%" in run("compare callers.jsonl hasty.jsonl careful.jsonl").output
    assert run("gate careful.jsonl --min all=0.95 --record history.jsonl").exit_code == 0
    assert "FAIL  no regression" in run("gate hasty.jsonl --baseline history.jsonl").output
    assert f"Trouble with {40 - right} of 40 values" in run("audit careful.jsonl").output


def test_secrets_are_masked_in_what_is_shown(run):
    Path("paying.py").write_text(ANY_FORM)
    Path("set.jsonl").write_text(json.dumps({"id": "a", "card_number:card": "4111111111111111", "pin:digits": "7392"}))
    line = "rehearse set.jsonl --mishear 1 --agent python:paying.py:"
    masked, whole = run(f"{line}agent").output, run(f"{line}agent --show-values").output
    for secret in ("411111111111", "four one one one", "7392", "seven three nine two"):
        assert secret in whole
        assert secret not in masked.lower()
    failed = run(f"{line}raising").output
    assert "ValueError: no such card" in failed
    assert "411111111111" not in failed


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("rehearse callers.jsonl --agent agent.py", "Name the agent as python:FILE.py:NAME"),
        ("rehearse callers.jsonl --agent python:agent.py", "Name the agent as python:FILE.py:NAME"),
        ("rehearse callers.jsonl --agent python:agent.py:hastier", "no function named hastier"),
        ("rehearse callers.jsonl --agent python:agent.py:next_step", "returns a function of the messages"),
        ("rehearse callers.jsonl --agent prompt:agent.py", "A prompt needs --model"),
        ("rehearse logs.jsonl --agent python:agent.py:hasty", "has no slots"),
        (f"{HASTY} --tools tools.json", "for an agent named as prompt:FILE"),
        (f"{HASTY} --line phone", "Choose one"),
        (f"{HASTY} --timeout 0", "out of range"),
        (f"{HASTY} --out agent.py --force", "agent.py"),
    ],
)
def test_mistakes_are_named(run, line, message):
    result = run(line)
    assert result.exit_code == 2
    assert message in " ".join(result.output.split())


def test_the_demo_rehearses_two_agents(run):
    rows = {line.split()[0]: line for line in run("demo").output.splitlines() if line.strip()}
    assert " 0 of 12" in rows["hasty"]
    assert "12 of 12" in rows["careful"]

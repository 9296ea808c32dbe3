"""A slip of the user's must never turn into a pass."""

import subprocess
import sys

import pytest

import misheard

SHEET = "id,reference,hypothesis,Deepgram,Whisper\n1,a b c d,a b c d,a b c x,a b y x\n"


@pytest.fixture
def sheet(tmp_path):
    path = tmp_path / "calls.csv"
    path.write_text(SHEET)
    return str(path)


def test_a_mistyped_column_is_refused(sheet, misheard_command):
    result = misheard_command("gate", sheet, "--column", "hypothesis=Deepgam", "--max-wer", "5%")
    assert result.exit_code == 2
    assert "Deepgam" in result.output


def test_each_hypothesis_column_is_a_system(sheet, misheard_command):
    result = misheard_command("score", sheet, "--column", "hypothesis=Deepgram", "--column", "hypothesis=Whisper")
    overview = [line.split() for line in result.output.splitlines()[1:3]]
    assert [(row[0], row[-1]) for row in overview] == [("Deepgram", "25.0%"), ("Whisper", "50.0%")]


def test_a_forgotten_file_name_writes_nothing(sheet, misheard_command):
    assert misheard_command("score", sheet, "--json", "--details").exit_code == 2


def test_a_column_that_looks_like_a_slot_is_pointed_out(tmp_path, caplog):
    (tmp_path / "a.csv").write_text("reference,hypothesis,Name\nAqib,a keep,Aqib\n")
    misheard.score(tmp_path / "a.csv")
    assert "Name:name" in caplog.text


def test_a_mistyped_slot_field_is_refused():
    row = {"id": "1", "hypothesis": "4417", "slots": [{"type": "digits", "value": "4471", "critcal": True}]}
    with pytest.raises(misheard.InputError, match="critical"):
        misheard.score([row])


def test_a_failure_is_false():
    assert not misheard.check("4471", "digits", "12")
    assert misheard.check("4471", "digits", "4471")
    card = misheard.score(["a b"], ["a x"])
    assert not misheard.gate(card, max_wer=0.01)
    assert misheard.gate(card, max_wer=0.6)


@pytest.mark.parametrize(
    "call",
    [
        lambda: misheard.wer({"1": "a"}, {"1": "b"}),
        lambda: misheard.check("4471", "digits", None),
        lambda: misheard.compare("testset.jsonl"),
    ],
)
def test_the_wrong_kind_of_argument_is_refused(call):
    with pytest.raises(misheard.InputError):
        call()


def test_a_narrow_output_encoding_is_no_failed_gate(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    command = [sys.executable, "-c", "from misheard.cli import main; main()", "demo"]
    assert subprocess.run(command, capture_output=True, check=False).returncode == 0


def test_an_extension_in_a_label_is_judged_too():
    slots = [{"name": "desk", "type": "phone", "value": "617-555-0172 ext. 415"}]
    (result,) = (
        misheard.score([{"id": "1", "hypothesis": "617-555-0172 extension 450", "slots": slots}]).systems[0].recordings
    )
    assert [(slot.name, slot.passed) for slot in result.slots] == [("desk", True), ("desk_extension", False)]
    with pytest.raises(misheard.InputError, match="extension"):
        misheard.check("617-555-0172 x415", "phone", "617-555-0172")


@pytest.mark.parametrize(
    ("name", "hint"), [("scor", "Did you mean score?"), ("capture", "misheard.Capture"), ("guard", "misheard.Guard")]
)
def test_a_command_that_does_not_exist_gets_a_hint(misheard_command, name, hint):
    result = misheard_command(name)
    assert result.exit_code == 2
    assert hint in result.output

"""No command's output costs its user a file, and each can be run again."""

import json
import os
from pathlib import Path

import numpy as np
import pytest
import soundfile

import misheard
from misheard.formats import ReadOptions
from misheard.labelling.sources import open_sheet

SCORE = "score testset.jsonl vendor-a.jsonl"
COMPARE = "compare testset.jsonl vendor-a.jsonl vendor-b.jsonl"
GATE = "gate testset.jsonl vendor-a.jsonl --max-wer 1"
ADVISE = "advise testset.jsonl vendor-a.jsonl"
WRITERS = [
    *(f"{SCORE} --{option}" for option in ("json", "html", "csv", "slots-csv")),
    *(f"{COMPARE} --{option}" for option in ("json", "html")),
    *(f"{GATE} --{option}" for option in ("json", "junit", "markdown")),
    *(f"{ADVISE} --{option}" for option in ("json", "keyterms")),
    *(f"audit logs.jsonl --{option}" for option in ("json", "html", "out")),
    "degrade call.wav",
]


@pytest.fixture
def run(example, misheard_command):
    soundfile.write("call.wav", np.sin(np.arange(4000) / 9) / 3, 16000)
    return lambda line: misheard_command(*line.split())


@pytest.mark.parametrize("line", WRITERS)
def test_an_output_replaces_its_own_kind_and_nothing_else(run, line):
    out = Path("out.wav")
    out.write_text("Aqib\n")
    assert (run(f"{line} {out}").exit_code, out.read_text()) == (2, "Aqib\n")
    assert run(f"{line} {out} --force").exit_code == 0
    assert out.read_bytes() != b"Aqib\n" or "keyterms" in line
    assert run(f"{line} {out}").exit_code == 0
    out.chmod(0o444)
    assert "read-only" in run(f"{line} {out}").output


@pytest.mark.parametrize("line", WRITERS)
def test_an_output_is_no_more_readable_than_its_inputs(run, line):
    out = Path("out.wav")
    run(f"{line} {out}")
    assert out.stat().st_mode & 0o004
    Path(line.split()[1]).chmod(0o600)
    for _ in ("replaced", "new"):
        assert run(f"{line} {out}").exit_code == 0
        assert out.stat().st_mode & 0o777 == 0o600
        out.unlink()


@pytest.mark.parametrize("private", ["export", "export/march", "export/march/logs.jsonl"])
def test_a_draft_is_as_private_as_any_part_of_a_folder(run, private):
    Path("export/march").mkdir(parents=True)
    Path("logs.jsonl").rename("export/march/logs.jsonl")
    Path(private).chmod(0o700)
    run("audit export --out draft.jsonl")
    misheard.audit("export").write_testset("other.jsonl")
    assert [Path(name).stat().st_mode & 0o777 for name in ("draft.jsonl", "other.jsonl")] == [0o600] * 2


@pytest.mark.parametrize(
    "line",
    [
        "audit export --out export/march/logs.jsonl",
        "audit export --json logs.jsonl",
        "audit logs.jsonl --json misheard.toml",
        "audit logs.jsonl --config other.toml --json other.toml",
        f"{GATE} --json misheard.toml",
        "score named.jsonl --html call.wav",
        "advise named.jsonl --keyterms names.txt",
        "gate named.jsonl --min all=0 --junit call.wav",
        "gate named.jsonl --min all=0 --markdown names.txt",
    ],
)
def test_whatever_a_command_reads_is_kept_even_with_force(run, line):
    Path("export/march").mkdir(parents=True)
    Path("export/march/logs.jsonl").write_bytes(Path("logs.jsonl").read_bytes())
    Path("export/link.jsonl").symlink_to("../logs.jsonl")
    Path("export/march/loop").symlink_to("..")
    for name in ("misheard.toml", "other.toml"):
        Path(name).write_text('locale = "en-US"')
    Path("names.txt").write_text("Aqib\nAkiva\n")
    slot = {"name": "who", "type": "name", "value": "Aqib", "choices": "names.txt"}
    Path("named.jsonl").write_text(json.dumps({"id": 1, "hypothesis": "Akib", "audio": "call.wav", "slots": [slot]}))
    read = Path(line.split()[-1])
    before = read.read_bytes()
    assert "is an input" in run(f"{line} --force").output
    assert read.read_bytes() == before


def test_the_list_of_an_audio_folder_is_as_private_as_its_files(run):
    Path("clips").mkdir()
    Path("call.wav").rename("clips/call.wav").chmod(0o600)
    assert open_sheet(Path("clips"), ReadOptions()).sheet.path.stat().st_mode & 0o777 == 0o600


def test_each_redacted_output_has_a_key_of_its_own(run):
    run(f"{SCORE} --redact --html week.html")
    key = Path("week.key.csv").read_bytes()
    assert run("audit logs.jsonl --redact --json week.json").exit_code == 0
    assert Path("week.key.csv").read_bytes() == key
    assert "#2,c102" in Path("week.json.key.csv").read_text()


def test_a_forgotten_path_leaves_the_transcripts(run):
    paid = Path("vendor-a.jsonl").read_bytes()
    assert run("score testset.jsonl --json vendor-a.jsonl vendor-b.jsonl").exit_code == 2
    assert Path("vendor-a.jsonl").read_bytes() == paid


def test_two_outputs_cannot_share_a_path(run):
    assert "Two outputs" in run(f"{SCORE} --json out --csv ./out").output
    assert "Two outputs" in run(f"{SCORE} --json - --csv -").output
    assert run(f"{SCORE} --json {os.devnull} --csv {os.devnull}").exit_code == 0


def test_results_in_a_folder_of_transcripts_change_no_later_run(run):
    Path("vendor").mkdir()
    Path("vendor/a.txt").write_text("this is Akib")
    Path("names.csv").write_text("id,reference,who:name\na,this is Aqib,Aqib\n")
    before = run("score names.csv vendor").output
    for _ in range(2):
        assert run("score names.csv vendor --json vendor/result.json --html vendor/report.html").exit_code == 0
        assert run("advise names.csv vendor --json vendor/advice.json --keyterms vendor/terms.txt").exit_code == 0
        assert (
            run("gate names.csv vendor --max-wer 1 --json vendor/gate.json --markdown vendor/gate.txt").exit_code == 0
        )
    assert run("score names.csv vendor").output == before
    assert "is an input" in run("score names.csv vendor --json vendor/a.txt --force").output


def test_the_demo_and_synth_keep_what_is_there(run):
    Path("testset.jsonl").write_text("mine")
    for line in ("demo --copy .", "synth --no-audio --count 1 --out ."):
        assert (run(line).exit_code, Path("testset.jsonl").read_text()) == (2, "mine")
    assert run("demo --copy . --force").exit_code == 0
    assert Path("testset.jsonl").read_text() != "mine"

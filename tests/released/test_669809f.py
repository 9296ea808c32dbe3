"""What the release at 669809f stored keeps opening, whole. Its own commands wrote the files: never renew them."""

import hashlib
import json
import shutil
import socket
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import numpy as np
import pytest
import soundfile

import misheard
from misheard._plumbing.output_kinds import Kind
from misheard._plumbing.outputs import check_outputs
from misheard.auditing.results import AuditResult
from misheard.scoring.results import Result

RECORDED_AT = "http://127.0.0.1:41755/v1"  # the stand-in for a vendor, whose address is part of the cache's key


@pytest.fixture(autouse=True)
def stored(tmp_path, monkeypatch):
    shutil.copytree(Path(__file__).with_name("669809f"), tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


def lost(old, new):
    """Whether anything of one JSON value is absent from another, which may have more fields."""
    if isinstance(old, dict):
        return any(name not in new or lost(value, new[name]) for name, value in old.items())
    if isinstance(old, list):
        return len(old) != len(new) or any(map(lost, old, new))
    return old != new


def test_a_test_set_and_its_transcripts():
    card = misheard.score("testset.jsonl", "prod.jsonl")
    first, [system] = card.testset.recordings[0], card.systems
    assert (first.call, first.tags["line"], first.slots[0].critical) == ("first", "mobile", True)
    assert [row.slots[0].verdict for row in system.recordings] == ["correct", "wrong", "correct"]
    assert system.captured.correct == 1


def test_transcripts_of_an_engine():
    card = misheard.score("tones.jsonl", "hosted.jsonl")
    said = card.transcripts[0].transcripts["tone"]
    assert (said.text, said.words[-1].end, card.systems[0].conditions.mode) == ("Paid for once.", 0.75, "batch")
    check_outputs([("hosted.jsonl", Kind.TRANSCRIPTS)])


def test_a_cache_of_paid_replies(misheard_command):
    pytest.importorskip("openai")
    soundfile.write("tone.wav", samples := np.resize(np.float32([0.25, 0.5, -0.25, -0.5]), 16000), 16000)

    def key(url):
        told = [16000, ["openai", "whisper-1", url, {}, [], None], False, ["en-US", [], False, [], None, "tone"]]
        return hashlib.sha256(json.dumps(told, separators=(",", ":")).encode() + samples.tobytes()).hexdigest()

    with socket.socket() as nobody:
        nobody.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{nobody.getsockname()[1]}/v1"
        with closing(sqlite3.connect("new.jsonl.cache")) as cache:
            cache.executescript(Path("hosted.cache.sql").read_text().replace(key(RECORDED_AT), key(url)))
        misheard_command(
            "transcribe", "tones.jsonl", "--engine=openai:whisper-1", f"--base-url={url}", "--out=new.jsonl"
        )
    old, new = (json.loads(Path(name).read_text()) for name in ("hosted.jsonl", "new.jsonl"))
    assert (new["text"], new["words"], new["reply"]) == (old["text"], old["words"], old["reply"])


@pytest.mark.parametrize(
    ("name", "record", "kind"), [("result.json", Result, Kind.RESULT), ("audit.json", AuditResult, Kind.AUDIT)]
)
def test_a_result_and_an_audit(name, record, kind):
    text = Path(name).read_bytes()
    assert not lost(json.loads(text), json.loads(msgspec.json.encode(msgspec.json.decode(text, type=record))))
    check_outputs([(name, kind)])


@pytest.mark.parametrize("baseline", ["result.json", "history.jsonl"])
def test_a_result_and_a_history_as_baselines(baseline):
    """The history has the third id as a hash, and the last run that it passed was of two recordings."""
    assert misheard.gate(misheard.score("testset.jsonl", "prod.jsonl"), baseline=baseline)
    Path("prod.jsonl").write_text(Path("prod.jsonl").read_text().replace("-0143", "-0134"))
    result = misheard.gate(misheard.score("testset.jsonl", "prod.jsonl"), baseline=baseline)
    checks = {check.name: check for check in result.checks}
    assert not checks["no regression: phone"].passed
    assert "no regression: amount" in checks
    assert "The test set differs" not in checks["baseline comparable"].detail


def test_a_history_takes_new_runs(misheard_command):
    flags = ["--baseline", "history.jsonl", "--record", "history.jsonl"]
    assert "against run 2 of" in misheard_command("gate", "testset.jsonl", "prod.jsonl", *flags).stdout
    assert "against run 5 of" in misheard_command("gate", "testset.jsonl", "prod.jsonl", *flags).stdout
    [system] = misheard.trend("history.jsonl").systems
    assert [point.passed for point in system.runs] == [None, True, True, False, True, True]
    assert not any("test set" in point.changed for point in system.runs)


def test_a_draft():
    card = misheard.score("draft.jsonl")
    garbled, mended = card.testset.recordings
    assert (garbled.draft, mended.slots[0].value, card.systems[0].slots.correct) == (True, "PD20931", 1)
    assert misheard.audit("draft.jsonl").calls[0].values[0].findings == ("capture_differs",)
    assert [check.name for check in misheard.gate(card, min={"all": 1}).checks if not check.passed] == [
        "drafts labelled"
    ]

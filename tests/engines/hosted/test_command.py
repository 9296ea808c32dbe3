"""End to end: `misheard transcribe` against the stand-in."""

import json

import pytest
from click.testing import CliRunner

from misheard.audio.files import write_audio
from misheard.cli import main
from misheard.engines import worker

from .calls import EVERY_WAY, FILES, TWO_PHRASES
from .standin import KEY, Fault


@pytest.fixture
def transcribe(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(worker, "FIRST_WAIT", 0.001)
    write_audio(tmp_path / "c1.wav", TWO_PHRASES)
    slot = {"name": "locker", "type": "code", "value": "12-30-8"}
    (tmp_path / "calls.jsonl").write_text(json.dumps({"id": "c1", "audio": "c1.wav", "slots": [slot]}))

    def run(engine, *arguments):
        command = ["transcribe", "calls.jsonl", "--out", "out.jsonl", "--engine", engine, *arguments]
        result = CliRunner().invoke(main, command, catch_exceptions=False)
        out = tmp_path / "out.jsonl"
        return result, json.loads(out.read_text()) if out.exists() else None

    return run


def assert_no_key(folder, result):
    assert KEY not in result.output
    assert not [file for file in folder.rglob("*") if file.is_file() and KEY.encode() in file.read_bytes()]


@pytest.mark.parametrize(("name", "mode"), EVERY_WAY)
def test_a_run_outlasts_a_bad_spell_and_is_paid_for_once(server, transcribe, tmp_path, name, mode):
    arguments = ["--line", "phone", *(["--stream", "--endpointing", "500"] if mode == "stream" else [])]
    server.faults = [Fault(429, f"Slow down, {KEY}", {"Retry-After": "0.01"}), Fault(502), Fault(drop=True)]
    result, row = transcribe(name, *arguments)
    assert (result.exit_code, row["text"], row["timings"]["attempts"]) == (0, "twelve thirty eight", 4)
    assert row["words"]
    assert row["reply"]
    assert row["settings"]["sent"]
    assert_no_key(tmp_path, result)

    requests = len(server.seen)
    assert transcribe(name, *arguments)[1] == row
    assert len(server.seen) == requests


@pytest.mark.parametrize("name", FILES)
def test_an_outage_costs_our_attempts_alone_and_is_kept_as_a_failure(server, transcribe, tmp_path, name):
    server.faults = [Fault(503, f"No room for {KEY}")] * 50
    result, row = transcribe(name)
    assert len(server.seen) == worker.ATTEMPTS
    assert "HTTP 503" in row["error"]
    assert_no_key(tmp_path, result)


def test_a_refused_key_is_a_message_and_exit_status_2(server, transcribe, tmp_path):
    server.faults = [Fault(401, json.dumps({"error": {"message": f"Incorrect API key provided: {KEY}."}}))]
    result, row = transcribe("openai")
    assert (result.exit_code, row, len(server.seen)) == (2, None, 1)
    assert "Incorrect API key provided: [key]. Check the API key." in result.output
    assert_no_key(tmp_path, result)


def test_a_key_in_an_option_reaches_no_file(transcribe, tmp_path):
    result, _ = transcribe("livekit:deepgram", "--option", f"api_key={KEY}")
    assert result.exit_code == 2
    assert_no_key(tmp_path, result)


def test_a_stream_cut_off_by_the_vendor_has_turns(transcribe):
    _, row = transcribe("assemblyai", "--stream", "--endpointing", "100")
    assert row["turns"] == ["twelve thirty", "eight"]
    assert row["settings"]["sent"]["max_turn_silence"] == 100


def test_a_format_hint_sends_the_type_and_never_the_value(server, transcribe):
    transcribe("openai", "--hint", "formats")
    assert "code" in server.settings["prompt"]
    assert not any(map(str.isdigit, server.settings["prompt"]))

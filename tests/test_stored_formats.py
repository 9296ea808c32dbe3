"""Files of format 1 keep opening. Each is spelled out here as it was first released, and not made by today's code."""

import hashlib
import json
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
from misheard.labelling.sheet import Sheet
from misheard.scoring.results import Result

TESTSET = (
    '{"id":"s1-0001","audio":"s1-0001.wav","locale":"en-US","reference":"The code is four four seven one.",'
    '"slots":[{"name":"pin","type":"digits","value":"4471"}],"difficulty":"plain","voice":"john","synthetic":true}\n'
)
TRANSCRIPTS = (
    '{"id":"s1-0001","text":"The code is 4471.","words":[{"word":"The","start":0.0,"end":0.1,"confidence":0.9},'
    '{"word":"code","start":0.1,"end":0.2},{"word":"is","start":0.2,"end":0.3},{"word":"4471.","start":0.3,"end":0.9}],'
    '"silences":[[0.9,1.0]],"latency":0.62,"conditions":{"sound":"8 kHz line","mode":"batch","measured_by":"us"},'
    '"reply":{"text":" The code is 4471."},"settings":{"engine":"whisper:openai/whisper-tiny","line":{"narrowband":'
    'true,"codec":"ulaw","snr":null,"noise":"pink","noise_digest":null,"loss":0.0},"seed":0,"channel":null,"stream":'
    'false,"endpointing":500,"keyterms":0,"raw":false,"hint":"none","sent":{}},'
    '"timings":{"audio":1.0,"engine":0.12,"attempts":1}}\n'
)
COUNTS = '{"count":1,"correct":1,"rate":1.0,"same_digits":1,"same_groups":null,"near_misses":0,"interval":[0.2,1.0]}'
RESULT = (
    '{"format":1,"systems":[{"recording_count":1,"wer":{"pooled":0.0,"mean":0.0,"substitutions":0,"deletions":0,'
    '"insertions":0,"reference_words":4,"cer":0.0,"mer":0.0,"wil":0.0,"ser":0.0,"value_errors":0,"flips":0,'
    f'"harmless_errors":0,"interval":[0.0,0.8]}},"slots":{COUNTS},"slot_types":{{"digits":{COUNTS}}},'
    '"calls":{"count":1,"correct":1,"rate":1.0,"interval":[0.2,1.0]},"name":"said","signature":"0a1b2c3d",'
    '"conditions":{"test_set":"calls","sound":"8 kHz line","normalization":"standard","mode":"batch",'
    '"calculation":"pooled","measured_by":"us"},"slots_found":false,"causes":{},"confusions":[],"by":{},"ladder":[],'
    '"captured":null,"latency":{"median":0.62,"p95":0.62},"missing":[],"failed":[],"unknown":[],"notes":[],'
    '"recordings":[{"id":"s1-0001","substitutions":0,"deletions":0,"insertions":0,"reference_words":4,"slots":[{'
    '"name":"pin","type":"digits","expected":"4471","heard":"4471","verdict":"correct","same_digits":true,'
    '"same_groups":null,"same_letters":null,"near_miss":false,"cause":null,"written":"4471","span":[12,16]}]}]}]}\n'
)
LABELS = (
    '{"reference":"The code is four four seven one.",'
    '"slots":[{"name":"pin","type":"digits","value":"%s","also":[],"rest":"{}"}],"draft":false}'
)
HISTORY = f'\n{{"time":"2026-12-01T09:30:00+01:00","id":"s1-0001","before":{LABELS % 4471},"after":{LABELS % 4472}}}'
OUTCOME = (
    b'{"reply":{"transcript":{"id":"","text":"Paid for once."},"raw":{"text":"Paid for once."},"settings":{}},'
    b'"seconds":0.4,"attempts":1,"final_at":null,"unreachable":false}'
)


@pytest.fixture(autouse=True)
def stored(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {"calls.jsonl": TESTSET, "said.jsonl": TRANSCRIPTS, "result.json": RESULT, "calls.jsonl.history": HISTORY}
    for name, text in files.items():
        Path(name).write_text(text)


def test_a_test_set_and_its_transcripts():
    card = misheard.score("calls.jsonl", "said.jsonl")
    [recording], [system] = card.testset.recordings, card.systems
    assert (recording.audio, recording.synthetic, recording.tags["difficulty"]) == ("s1-0001.wav", True, "plain")
    assert (system.slots.correct, system.latency.median, system.conditions.sound) == (1, 0.62, "8 kHz line")
    assert system.recordings[0].slots[0].seconds == (0.3, 0.9)
    check_outputs([("said.jsonl", Kind.TRANSCRIPTS)])


def test_a_result_as_a_baseline():
    result = misheard.gate(misheard.score("calls.jsonl", "said.jsonl"), baseline="result.json")
    assert result.passed
    assert result.checks[0].detail.startswith("The rules differ (those of release 0.1.0")


def test_a_result():
    [system] = msgspec.json.decode(RESULT, type=Result).systems
    assert (system.slots.correct, system.recordings[0].slots[0].span) == (1, (12, 16))
    check_outputs([("result.json", Kind.RESULT)])


def test_a_history():
    sheet = Sheet(Path("calls.jsonl"))
    assert sheet.edits.undone("s1-0001", sheet.entry("s1-0001").labels).slots[0].value == "4472"


def test_a_cache_of_paid_replies(misheard_command):
    pytest.importorskip("openai")
    samples = np.resize(np.float32([0.25, 0.5, -0.25, -0.5]), 16000)
    soundfile.write("s1-0001.wav", samples, 16000)
    with socket.socket() as nobody:
        nobody.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{nobody.getsockname()[1]}/v1"
        told = [16000, ["openai", "whisper-1", url, {}, [], None], False, ["en-US", [], False, [], None, "s1-0001"]]
        key = hashlib.sha256(json.dumps(told, separators=(",", ":")).encode() + samples.tobytes()).hexdigest()
        with closing(sqlite3.connect("new.jsonl.cache", isolation_level=None)) as cache:
            cache.execute("CREATE TABLE done (digest TEXT PRIMARY KEY, json BLOB)")
            cache.execute("INSERT INTO done VALUES (?, ?)", (key, OUTCOME))
        misheard_command(
            "transcribe", "calls.jsonl", "--engine=openai:whisper-1", f"--base-url={url}", "--out=new.jsonl"
        )
    assert json.loads(Path("new.jsonl").read_text())["text"] == "Paid for once."

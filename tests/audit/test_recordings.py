import json
from pathlib import Path

import pytest

import misheard
from tests.audit.scripts import logs_of, with_audio

WRONG = 'A: Your zip?\nU: 02139\nT: stores {"zip": "02193"}'
LONG = "call_7f3a9c01d2e84b56"


def recordings(folder, names, logs, **options):
    for name in names:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).touch()
    found = misheard.audit(logs, audio=folder, **options)
    return [call.audio and Path(call.audio).relative_to(folder).as_posix() for call in found.calls], found


@pytest.mark.parametrize(
    ("call", "names", "wanted"),
    [
        ("c1", ["c1.mp3", "c1.wav", "c10.wav", "c1-2.wav", "c1.json", "._c1.wav"], "c1.wav"),
        ("c1", ["monday/C1.WAV"], "monday/C1.WAV"),
        ("c1", ["c1/recording.wav", "c2/recording.wav"], "c1/recording.wav"),
        (LONG, [f"{LONG}-1741000000-mono.wav", f"{LONG}7-mono.wav"], f"{LONG}-1741000000-mono.wav"),
        ("c1", ["c1-2.wav"], None),
        ("c1", ["monday/c1.wav", "tuesday/c1.wav"], None),
        (LONG, [f"{LONG}-agent.wav", f"{LONG}-caller.wav"], None),
        ("../c1", ["c1.wav"], None),
    ],
)
def test_a_call_gets_its_own_recording_or_none(tmp_path, call, names, wanted):
    paths, found = recordings(tmp_path, names, logs_of(f"# {call}\n{WRONG}"))
    assert paths == [wanted]
    assert any("No recording" in note for note in found.notes) == (wanted is None)


def test_different_calls_of_one_id_get_none(tmp_path):
    logs = logs_of(f"# c1\n{WRONG}\n# c1\nU: Hello.\n{WRONG}\n# c2\n{WRONG}")
    paths, found = recordings(tmp_path, ["c1.wav", "c2.wav"], logs, jobs=2)
    assert paths == [None, None, "c2.wav"]
    assert [bool(row.audio) for row in found.drafts] == [False, False, True]


@pytest.mark.parametrize("is_configured", [False, True])
def test_the_page_and_the_draft_get_the_recording(example, misheard_command, is_configured):
    with_audio(example / "export")
    Path("misheard.toml").write_text('[audit]\naudio = "export/calls"\nchannel = 1' * is_configured)
    flags = [] if is_configured else ["--audio", "export/calls", "--channel", 1]
    assert misheard_command("audit", "logs.jsonl", *flags, "--out", "d.jsonl", "--html", "p.html").exit_code == 0
    [row] = [row for row in map(json.loads, Path("d.jsonl").read_text().splitlines()) if "audio" in row]
    assert (row["call"], row["audio"], row["channel"], "start" in row) == ("c102", "export/calls/c102.wav", 1, True)
    assert "data:audio/wav" in Path("p.html").read_text()

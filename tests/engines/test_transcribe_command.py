"""`misheard transcribe` with the user's own function or program."""

import os
import select
import shlex
import signal
import stat
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import pytest
import soundfile

from misheard.audio.files import write_audio
from misheard.engines import cleanup
from tests.engines.recordings import hiss, rows_of, run, write_testset

PIPELINE = """
import os, signal
from pathlib import Path

HERE = Path(__file__).parent
with (HERE / "built").open("a") as log:
    log.write(f"{os.getpid()}\\n")

def transcribe(request, word="heard"):
    if (HERE / f"kill-{request.id}").exists():
        os.kill(os.getpid(), signal.SIGKILL)
    if (HERE / f"fail-{request.id}").exists():
        raise OSError("no luck")
    with (HERE / "paid").open("a") as log:
        log.write(request.id + "\\n")
    return f"{word} {request.id} peak {request.audio.samples.max():.1f}"
"""
TRANSCRIBE = ["transcribe", "calls.jsonl", "--engine", "python:pipeline.py:transcribe", "--out", "out.jsonl"]
EVERY = ["r0", "r1", "r2", "r3"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_testset(tmp_path, 4, slots=[{"name": "pin", "type": "digits", "value": "0047"}])
    Path("pipeline.py").write_text(PIPELINE)
    return tmp_path


def paid():
    """The recordings that reached the engine since the last look."""
    log = Path("paid")
    ids = log.read_text().split() if log.exists() else []
    log.unlink(missing_ok=True)
    return sorted(ids)


def test_a_killed_run_resumes_and_pays_nothing_twice():
    Path("kill-r2").touch()
    assert subprocess.run([sys.executable, "-m", "misheard", *TRANSCRIBE], check=False).returncode == -9
    assert paid() == ["r0", "r1"]
    Path("kill-r2").unlink()
    assert run(*TRANSCRIBE).exit_code == 0
    assert paid() == ["r2", "r3"]
    assert [row["text"].split()[1] for row in rows_of(Path("out.jsonl"))] == EVERY


@pytest.mark.parametrize("change", ["--line phone", "--raw", "--hint formats", "--locale en-GB", "--option word=got"])
def test_a_changed_setting_is_not_served_from_old_results(change):
    run(*TRANSCRIBE)
    assert paid() == EVERY
    run(*TRANSCRIBE, "--reuse", *change.split())
    assert paid() == EVERY
    run(*TRANSCRIBE, "--reuse")
    assert paid() == []


def test_a_changed_recording_or_pipeline_is_done_again():
    run(*TRANSCRIBE)
    paid()
    write_audio("r1.wav", hiss(99))
    run(*TRANSCRIBE, "--reuse")
    assert paid() == ["r1"]
    Path("pipeline.py").write_text(PIPELINE + "# mended\n")
    run(*TRANSCRIBE, "--reuse")
    assert paid() == EVERY


def test_a_finished_run_of_a_pipeline_is_reused_only_on_request():
    for _ in range(2):
        run(*TRANSCRIBE)
        assert paid() == EVERY


@pytest.mark.parametrize(("flag", "again"), [("--seed=0", EVERY), ("--fresh", EVERY), ("--reuse", ["r1"])])
def test_an_unfinished_run_is_not_resumed_after_an_edit_to_what_the_pipeline_imports(flag, again):
    Path("fail-r1").touch()
    run(*TRANSCRIBE)
    paid()
    Path("fail-r1").unlink()
    Path("lib").mkdir()
    Path("lib/numbers.py").write_text("# mended")
    run(*TRANSCRIBE, flag)
    assert paid() == again


def test_a_recording_that_always_fails_does_not_keep_the_run_open():
    Path("fail-r1").touch()
    run(*TRANSCRIBE)
    run(*TRANSCRIBE)
    assert paid() == ["r0", "r2", "r3"]
    for _ in range(2):
        run(*TRANSCRIBE)
        assert paid() == ["r0", "r2", "r3"]


def test_a_run_in_which_everything_failed_leaves_good_transcripts():
    run(*TRANSCRIBE)
    good = Path("out.jsonl").read_bytes()
    for name in EVERY:
        Path(f"fail-{name}").touch()
    result = run(*TRANSCRIBE)
    assert (result.exit_code, Path("out.jsonl").read_bytes()) == (2, good)
    assert "no luck" in result.stderr


def test_the_cache_is_as_private_as_its_output_and_stray_parts_are_cleared():
    run(*TRANSCRIBE)
    Path("out.jsonl").chmod(0o600)
    stray = Path(".0123456789abcdef.part")
    stray.touch()
    run(*TRANSCRIBE)
    assert {stat.S_IMODE(path.stat().st_mode) for path in Path().glob("out.jsonl*")} == {0o600}
    assert not stray.exists()


def test_misheard_knows_its_own_transcripts_when_the_first_file_was_broken():
    Path("r0.wav").write_text("not audio")
    assert [run(*TRANSCRIBE).exit_code for _ in range(2)] == [0, 0]


@pytest.mark.parametrize("read_only", [False, True])
def test_only_force_replaces_a_foreign_or_read_only_file(read_only):
    out = Path("out.jsonl")
    if read_only:
        run(*TRANSCRIBE)
        paid()
        out.chmod(0o444)
    else:
        out.write_text('{"id":"r0","text":"from a vendor"}\n')
    before = out.read_bytes()
    result = run(*TRANSCRIBE)
    assert (result.exit_code, out.read_bytes(), paid()) == (2, before, [])
    assert "--force" in result.stderr
    assert (run(*TRANSCRIBE, "--force").exit_code, paid()) == (0, EVERY)


def test_channels_that_differ_are_mixed_only_on_request():
    soundfile.write("r2.wav", np.full((800, 2), [0.3, 0.3]), 8000)
    assert run(*TRANSCRIBE).exit_code == 0
    paid()
    soundfile.write("r3.wav", np.full((800, 2), [0.1, 0.5]), 8000)
    result = run(*TRANSCRIBE)
    assert (result.exit_code, paid()) == (2, [])
    assert "r3.wav differ" in result.stderr
    run(*TRANSCRIBE, "--channel", "mix")
    assert rows_of(Path("out.jsonl"))[3]["text"] == "heard r3 peak 0.3"


def test_label_drafts_from_the_mix_that_its_page_plays(monkeypatch):
    monkeypatch.setattr("werkzeug.serving.BaseWSGIServer.serve_forever", lambda _: None)
    soundfile.write("r3.wav", np.full((800, 2), [0.1, 0.5]), 8000)
    run("label", "calls.jsonl", "--engine", "python:pipeline.py:transcribe", "--no-browser", "--port", "0")
    assert rows_of(Path("calls.drafts.jsonl"))[3]["text"] == "heard r3 peak 0.3"


@pytest.mark.parametrize("program", ["print('yes')", "import sys; sys.exit(f'bad call: {sys.argv}')"])
def test_a_commands_arguments_are_saved_nowhere(program):
    secrets = ["sk-live-0123456789", "tok-9876543210"]
    command = shlex.join([sys.executable, "-S", "-c", program, f"--key={secrets[0]}"])
    result = run(*TRANSCRIBE, "--engine", f"command:{command}", "--option", f"api_key={secrets[1]}")
    assert rows_of(Path("out.jsonl"))[0]["conditions"]["measured_by"].endswith(f"command:{Path(sys.executable).name}")
    kept = b"".join(path.read_bytes() for path in Path().glob("out.jsonl*")) + result.output.encode()
    assert not [secret for secret in secrets if secret.encode() in kept]


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGTERM, signal.SIGINT])
def test_no_program_and_no_clip_outlives_the_run(folder, ending):
    Path("clips").mkdir()
    os.mkfifo("alive")
    engine = "command:sh -c 'exec 3>alive; sleep 100 >/dev/null 2>&1 & echo >&3; wait'"
    command = [sys.executable, "-m", "misheard", *TRANSCRIBE, "--engine", engine, "--jobs", "2"]
    temporary = os.environ | {"TMPDIR": str(folder / "clips")}
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a shell's background job inherits deafness to it
    with (
        subprocess.Popen(command, env=temporary, preexec_fn=heed) as process,
        Path("alive").open("rb", buffering=0) as alive,
    ):
        assert alive.read(1) + alive.read(1) == b"\n\n"  # both jobs run
        assert list(Path("clips").rglob("*.wav"))
        process.send_signal(ending)
        process.wait(60)
        while select.select([alive], [], [], 60)[0] and alive.read(1):
            pass
        assert select.select([alive], [], [], 0)[0], "a program still holds the pipe"
    assert not list(Path("clips").rglob("*.wav"))


def test_clips_of_a_dead_run_are_cleared_and_those_of_a_live_one_stay(folder, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    live = cleanup.Cleanup()
    clips = [place / "clip" / "r0.wav" for place in (live.folder, folder / f"{cleanup.PREFIX}dead")]
    for clip in clips:
        clip.parent.mkdir(parents=True)
        clip.touch()
    run(*TRANSCRIBE, "--engine", "command:echo")
    assert [clip.exists() for clip in clips] == [True, False]


def test_a_failure_is_written_as_one_and_tried_again_next_time():
    Path("fail-r1").touch()
    result = run(*TRANSCRIBE)
    assert (result.exit_code, rows_of(Path("out.jsonl"))[1]["error"]) == (0, "OSError: no luck")
    assert "3 of 4" in result.stderr
    paid()
    Path("fail-r1").unlink()
    run(*TRANSCRIBE)
    assert paid() == ["r1"]


def test_one_channel_of_a_mu_law_file():
    soundfile.write("r0.wav", np.full((800, 2), [0.1, 0.5]), 8000, "ULAW")
    run(*TRANSCRIBE, "--channel", 1)
    first, second, *_ = rows_of(Path("out.jsonl"))
    assert (first["text"], first["conditions"]["sound"][:5]) == ("heard r0 peak 0.5", "8 kHz")
    assert "no channel 1" in second["error"]


def test_a_dask_fleet_gives_the_same_rows_and_builds_the_engine_once(folder):
    from distributed import LocalCluster

    engine = ["--engine", f"python:{folder / 'pipeline.py'}:transcribe"]
    with LocalCluster(n_workers=1, threads_per_worker=2, host="127.0.0.1", dashboard_address=None) as cluster:
        assert run(*TRANSCRIBE, *engine, "--scheduler", cluster.scheduler_address).exit_code == 0
        [worker] = cluster.workers.values()
        assert Path("built").read_text().split() == [str(worker.pid)]
    assert paid() == EVERY
    remote = rows_of(Path("out.jsonl"))
    run(*TRANSCRIBE, *engine, "--reuse")
    assert (paid(), rows_of(Path("out.jsonl"))) == ([], remote)


def test_a_clip_that_kills_dask_workers_stops_the_run_and_loses_nothing(folder):
    import dask
    from distributed import LocalCluster

    Path("kill-r2").touch()
    command = [*TRANSCRIBE, "--engine", f"python:{folder / 'pipeline.py'}:transcribe"]
    with (
        dask.config.set({"distributed.scheduler.allowed-failures": 0}),
        LocalCluster(n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster,
    ):
        result = run(*command, "--scheduler", cluster.scheduler_address)
    assert result.exit_code == 2
    assert "worker process was killed" in result.stderr
    assert not Path("out.jsonl").exists()
    Path("kill-r2").unlink()
    paid()
    assert run(*command).exit_code == 0
    assert "r2" in (again := paid())
    assert len(again) < len(EVERY)


@pytest.mark.parametrize(
    ("program", "field", "expected"),
    [
        ("print('0047')", "text", "0047"),
        ("print('[noise]')", "text", "[noise]"),
        ("print(wave.open(sys.argv[1]).getframerate(), json.load(sys.stdin)['keyterms'][1])", "text", "16000 Aqib"),
        ("print(json.dumps(dict(text='x', captured=dict(pin='0047'))))", "captured", {"pin": "0047"}),
        ("print(json.dumps(dict(text='x', result=[dict(word='x', start=1, end=2, conf=1)])))", "text", "x"),
        ("sys.exit('out of credit')", "error", "The command exited with 1. out of credit"),
    ],
)
def test_a_program_as_the_engine(program, field, expected):
    Path("terms.txt").write_text("# drugs and names\nmetformin\n\n Aqib \n", encoding="utf-16")
    command = shlex.join([sys.executable, "-S", "-c", f"import json, sys, wave; {program}"])
    run(*TRANSCRIBE, "--engine", f"command:{command}", "--keyterms", "terms.txt")
    assert rows_of(Path("out.jsonl"))[0][field] == expected


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--engine wisper:base", "no engine named 'wisper'"),
        ("--engine python:absent.py:f", "Cannot find absent.py"),
        ("--engine python:pipeline.py:absent", "no function named absent"),
        ("--engine command:no-such-program", "no such program"),
        ("--option colour=red", "colour"),
        ("--endpointing 0", "out of range"),
        ("--base-url http://localhost:1", "takes no base URL"),
        ("--out calls.jsonl", "is an input"),
        ("--out r0.wav --force", "is an input"),
        ("--out pipeline.py --force", "is an input"),
        ("--fresh --reuse", "opposite"),
        ("--channel left", "--channel"),
        ("--out .", "is not a file"),
    ],
)
def test_bad_usage_is_named_before_anything_is_paid(arguments, message):
    result = run(*TRANSCRIBE, *arguments.split())
    assert (result.exit_code, paid()) == (2, [])
    assert message in result.stderr


def test_the_default_name_never_replaces_a_strangers_file():
    target = Path("python-pipeline.py-transcribe-phone.jsonl")
    target.write_text("mine")
    assert run(*TRANSCRIBE[:-2], "--line", "phone").exit_code == 2
    assert target.read_text() == "mine"
    target.unlink()
    assert [run(*TRANSCRIBE[:-2], "--line", "phone").exit_code for _ in range(2)] == [0, 0]
    assert len(rows_of(target)) == 4


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "faster_whisper", None)
    result = run("transcribe", "calls.jsonl")
    assert result.exit_code == 2
    assert "`whisper` extra" in result.stderr

"""Exit status 1 means that a gate failed, and nothing else."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from misheard._plumbing.parallel import run_each
from misheard.errors import InputError

GATE = [sys.executable, "-m", "misheard", "gate", "testset.jsonl", "vendor-a.jsonl", "--max-wer", "1"]
POOL = """
import os, time
from misheard._plumbing.parallel import run_each

def work(_):
    os.write(1, b"working\\n")
    time.sleep(40)

if __name__ == "__main__":
    list(run_each(work, range(2), jobs=2))
"""


@pytest.mark.parametrize("options", [[], ["--json", "-"]])
def test_a_closed_pipe(example, options):
    reader, writer = os.pipe()
    os.close(reader)
    alone = subprocess.run([*GATE, *options], stdout=writer, stderr=subprocess.PIPE, check=False)
    both = subprocess.run([*GATE, *options], stdout=writer, stderr=writer, check=False)
    os.close(writer)
    assert (alone.returncode, both.returncode, alone.stderr) == (2, 2, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("options", [[], ["--json", "-"], ["--junit", "/dev/full"]])
def test_a_full_disk(example, options):
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run([*GATE, *options], stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "No space left" in done.stderr


@pytest.mark.parametrize(("error", "status"), [(KeyError, 2), (MemoryError, 2), (KeyboardInterrupt, 130)])
def test_a_run_that_breaks_off(example, misheard_command, monkeypatch, error, status):
    def break_off(*_):
        raise error

    monkeypatch.setattr("misheard.api.gating.evaluate", break_off)
    assert misheard_command(*GATE[3:]).exit_code == status


def die(_):
    os.kill(os.getpid(), signal.SIGKILL)


def test_a_killed_worker():
    with pytest.raises(InputError, match="worker process was killed"):
        list(run_each(die, range(2), jobs=2))


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_workers_end_with_their_parent(tmp_path, ending):
    (tmp_path / "pool.py").write_text(POOL)
    with subprocess.Popen([sys.executable, tmp_path / "pool.py"], stdout=subprocess.PIPE) as parent:
        assert [parent.stdout.readline() for _ in range(2)] == [b"working\n"] * 2
        parent.send_signal(ending)
        assert parent.communicate(timeout=20)[0] == b""  # the pipe stays open while any worker lives

"""Time misheard and its peers side by side: whole processes, CPU seconds and peak memory, the best of a few runs."""

import argparse
import os
import platform
import subprocess
import sys
import tarfile
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
FOLDER = HERE.parent / ".bench"
MISHEARD = str(Path(sys.executable).with_name("misheard"))
DATA = HERE.parents[1] / "shared" / "data"
RELEASE = "669809f"
PATIENCE = 8  # CPU seconds, after which one run is steady enough


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def run(command: tuple[str, ...], self_timed: bool) -> Cost:
    process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
    with process.stdout or sys.exit("no output") as output:
        printed = output.read()
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(command)}")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(float(printed) if self_timed else usage.ru_utime + usage.ru_stime, megabytes)


@cache
def best(*command: str, self_timed: bool = False) -> Cost:
    costs = [run(command, self_timed)]
    while len(costs) < 5 and sum(cost.seconds for cost in costs) < PATIENCE:
        costs.append(run(command, self_timed))
    return min(costs)


@cache
def released() -> tuple[str, ...]:
    """The command of the last release, taken from this repository's history."""
    archive = subprocess.check_output(["git", "archive", RELEASE, "src"], cwd=HERE.parent)
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(FOLDER / RELEASE, filter="data")
    source = FOLDER / RELEASE / "src"
    subprocess.run([sys.executable, "-m", "compileall", "-q", source], check=True)
    return "env", f"PYTHONPATH={source}", MISHEARD


def scoring(workload: str | Path, *options: str) -> tuple[str, ...]:
    path = FOLDER / f"{workload}.jsonl" if isinstance(workload, str) else workload
    return "score", str(path), "--jobs", "1", *options


def peer(name: str, workload: str) -> Cost:
    return best(sys.executable, str(HERE / "peers.py"), name, str(FOLDER / f"{workload}.jsonl"), self_timed="-" in name)


def report(work: str, mine: Cost, name: str, theirs: Cost, target: float | None) -> None:
    ratio = theirs.seconds / mine.seconds
    outcome = "" if target is None else f"{target:g}x: {'met' if ratio >= target else 'missed'}"
    figures = [f"{cost.seconds:.2f} s, {cost.megabytes:.0f} MB" for cost in (mine, theirs)]
    print(f"| {work} | {figures[0]} | {name} | {figures[1]} | {ratio:.1f}x | {outcome} |", flush=True)


def against_peers() -> None:
    for size, words in (("-small", "450,000"), ("", "660,000")):
        for workload, target in (("turns", 9), ("calls", 9), ("long", 8)):
            mine, work = best(MISHEARD, *scoring(workload + size, "--no-find-slots")), f"{workload}, {words} words"
            report(f"`score --no-find-slots`, {work}", mine, "agwer", peer("agwer", workload + size), target)
        mine, theirs = best(MISHEARD, *scoring("calls" + size)), peer("agwer", "calls" + size)
        report(f"`score` with found slots, calls, {words} words", mine, "agwer, WER alone", theirs, 5)
    report("`score`, 1,000 turns, cold start", best(MISHEARD, *scoring("cold")), "agwer", peer("agwer", "cold"), 1)
    report("`--help`", best(MISHEARD, "--help"), "agwer, 1,000 turns", peer("agwer", "cold"), 2)
    whisper = best(MISHEARD, *scoring("calls-small", "--no-find-slots", "--normalizer", "whisper"))
    report("`--normalizer whisper`, calls", whisper, "jiwer with whisper-normalizer", peer("jiwer", "calls-small"), 1)
    for manner, work in (("lists", "lists"), ("pair", "a pair at a time")):
        for name, target in (("jiwer", 2), ("werx", None)):
            mine, theirs = peer(f"misheard-{manner}", "plain"), peer(f"{name}-{manner}", "plain")
            report(f'`wer(normalizer="none")`, {work}', mine, name, theirs, target)


def against_the_release(has_real_data: bool) -> None:
    works: list[tuple[str, tuple[str, ...], float | None]] = [
        ("`score --no-find-slots`, calls, 450,000 words", scoring("calls-small", "--no-find-slots"), None),
        ("`score` with found slots, calls, 450,000 words", scoring("calls-small"), None),
        ("`score`, 20,000 labelled generated turns", scoring("slots"), None),
    ]
    if has_real_data:
        works += [
            ("`score`, 5,004 labelled real turns", scoring(DATA / "evi" / "turns.jsonl"), 2),
            ("`audit`, 552 logs", ("audit", str(DATA / "logs"), "--jobs", "1"), 1.5),
        ]
    for work, arguments, target in works:
        report(work, best(MISHEARD, *arguments), RELEASE, best(*released(), *arguments), target)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generated", action="store_true", help="use generated text even where real text is at hand")
    generated = parser.parse_args().generated
    # In a process of its own: a child's peak memory starts from its parent's.
    script = f"import workloads, pathlib; print(workloads.prepare(pathlib.Path({str(FOLDER)!r}), {generated}))"
    source = subprocess.check_output([sys.executable, "-c", script], cwd=HERE, text=True).strip()
    print(f"{source}; Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores\n")
    print("| Work | misheard | Peer | The peer's cost | Faster by | Target |\n|---|---|---|---|---|---|")
    against_peers()
    against_the_release(DATA.is_dir() and not generated)
    count = len((FOLDER / "slots.jsonl").read_bytes().splitlines())
    print(f"\n`read`: {peer('misheard-read', 'slots').seconds / count * 1e6:.0f} µs a turn.")


if __name__ == "__main__":
    main()

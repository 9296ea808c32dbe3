"""Benchmark inputs: real transcripts where there are any, else generated ones of about the same shape."""

import json
import random
import subprocess
import sys
from itertools import accumulate
from pathlib import Path

from labelled_turns import labelled_turns

SHARED = Path(__file__).resolve().parents[2] / "shared"
LENGTHS = {"turns": (3, 20), "calls": (200, 400), "long": (7000, 10000)}
WORDS = 660_000
FEWER_WORDS = 450_000  # at which start-up is a fifth of the time
COMMON = "the and to of we in that a our is for you it's I as on um this with are have so don't year not".split()
DIGITS = "zero one two three four five six seven eight nine".split()


def read_rows(path: Path) -> list[dict[str, str]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def write_rows(path: Path, rows: list[dict[str, object]]) -> None:
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")


def prepare(folder: Path, generated: bool) -> str:
    """Write each workload as JSON Lines, and say where the speech comes from."""
    folder.mkdir(parents=True, exist_ok=True)
    source = SHARED / "data" / "earnings21"
    real = source.is_dir() and not generated
    if real:
        subprocess.run([sys.executable, SHARED / "make-workloads", source, folder], check=True, capture_output=True)
    else:
        for name, lengths in LENGTHS.items():
            write_rows(folder / f"{name}.jsonl", _generated(*lengths))
    for name in LENGTHS:
        write_rows(folder / f"{name}-small.jsonl", _sample(read_rows(folder / f"{name}.jsonl")))
    turns = read_rows(folder / "turns.jsonl")
    write_rows(folder / "cold.jsonl", turns[:1000])
    bare = str.maketrans("", "", ".,?!")
    write_rows(
        folder / "plain.jsonl", [{key: text.lower().translate(bare) for key, text in row.items()} for row in turns]
    )
    write_rows(folder / "slots.jsonl", labelled_turns(20_000))
    return "Earnings-21" if real else "generated text"


def _sample(rows: list[dict[str, str]]) -> list[dict[str, str]]:
    """Rows drawn at random, so that each recognizer keeps its share."""
    drawn = random.Random(0).sample(rows, len(rows))
    words = accumulate(len(row["reference"].split()) for row in drawn)
    return [row for row, so_far in zip(drawn, words, strict=True) if so_far <= FEWER_WORDS]


def _generated(shortest: int, longest: int) -> list[dict[str, object]]:
    """Words drawn by Zipf's law, with some numbers, and about one error in six words."""
    rng = random.Random(0)
    syllables = [consonant + vowel for consonant in "bcdfglmnprstv" for vowel in "aeiou"]
    vocabulary = COMMON + ["".join(rng.choices(syllables, k=rng.randint(2, 4))) for _ in range(9000)]
    weights = list(accumulate(1 / rank**1.1 for rank in range(3, len(vocabulary) + 3)))
    rows: list[dict[str, object]] = []
    while len(rows) * (shortest + longest) < 2 * WORDS:
        said, written = [], []
        for word in rng.choices(vocabulary, cum_weights=weights, k=rng.randint(shortest, longest)):
            luck = rng.random()
            if luck < 0.02:
                digit = rng.randint(1, 9)
                said.append(rng.choice([f"{digit}%", f"${digit} million", f"202{digit}"]))
                written.append(rng.choice([said[-1], f"{DIGITS[digit]} percent"]))
                continue
            said.append(word + rng.choices(["", ",", "."], [20, 2, 1])[0])
            if luck > 0.06:
                written.append(word if luck > 0.15 else rng.choices(vocabulary, cum_weights=weights)[0])
        rows.append({"id": str(len(rows)), "reference": " ".join(said), "hypothesis": " ".join(written)})
    return rows

"""Benchmark inputs: real transcripts where there are any, else generated ones of about the same shape."""

import json
import random
import subprocess
import sys
from itertools import accumulate
from pathlib import Path

SHARED = Path(__file__).resolve().parents[2] / "shared"
LENGTHS = {"turns": (3, 20), "calls": (200, 400), "long": (7000, 10000)}
WORDS = 660_000
COMMON = "the and to of we in that a our is for you it's I as on um this with are have so don't year not".split()
DIGITS = "zero one two three four five six seven eight nine".split()
MONTHS = "January February March April May June July August September October November December".split()
NAMES = ["Aqib Rahmani", "Siobhan Gallagher", "Sarah Miller", "Priya Nair", "Jon Marsh", "Xiomara Okonkwo"]


def write_rows(path: Path, rows: list[dict[str, object]]) -> None:
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")


def prepare(folder: Path, generated: bool) -> str:
    """Write turns, calls, long, cold, plain and slots, each as JSON Lines, and say where the speech comes from."""
    folder.mkdir(parents=True, exist_ok=True)
    source = SHARED / "data" / "earnings21"
    real = source.is_dir() and not generated
    if real:
        subprocess.run([sys.executable, SHARED / "make-workloads", source, folder], check=True, capture_output=True)
    else:
        for name, lengths in LENGTHS.items():
            write_rows(folder / f"{name}.jsonl", _generated(*lengths))
    turns = [json.loads(line) for line in (folder / "turns.jsonl").read_text(encoding="utf-8").splitlines()]
    write_rows(folder / "cold.jsonl", turns[:1000])
    bare = str.maketrans("", "", ".,?!")
    write_rows(
        folder / "plain.jsonl", [{key: text.lower().translate(bare) for key, text in row.items()} for row in turns]
    )
    write_rows(folder / "slots.jsonl", labelled_turns(20_000))
    return "Earnings-21" if real else "generated text"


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


def labelled_turns(count: int) -> list[dict[str, object]]:
    """Turns with one slot each, spoken in the reference and written in the hypothesis. One in five is misheard."""
    rng = random.Random(0)

    def say(digits: str) -> str:
        return " ".join(DIGITS[int(digit)] for digit in digits)

    rows: list[dict[str, object]] = []
    for n in range(count):
        digits, month, name = f"{rng.randrange(2 * 10**9, 10**10)}", rng.choice(MONTHS), rng.choice(NAMES)
        small, letters = rng.randint(2, 9), "".join(rng.choices("BCDKMPQX", k=2))
        kind, lead, spoken, value = rng.choice(
            [
                ("digits", "my pin is", say(digits[:4]), digits[:4]),
                ("phone", "you can call me on", say(digits), f"{digits[:3]}-{digits[3:6]}-{digits[6:]}"),
                ("id", "the order number is", f"{' '.join(letters)} {say(digits[:5])}", letters + digits[:5]),
                ("name", "my name is", name, name),
                (
                    "date",
                    "I was born on",
                    f"{month} {DIGITS[small]} nineteen eighty {DIGITS[small]}",
                    f"{month} {small}, 198{small}",
                ),
                ("time", "can we do", f"{DIGITS[small]} thirty p m", f"{small}:30 PM"),
                ("amount", "I want to pay", f"{DIGITS[small]} hundred dollars", f"${small}00"),
                (
                    "email",
                    "send it to",
                    f"dana dot lee {say(digits[:2])} at example dot com",
                    f"dana.lee{digits[:2]}@example.com",
                ),
            ]
        )
        heard = value if rng.random() < 0.8 else value[:1] + value[2:]
        slot = {"name": kind, "type": kind, "value": value}
        rows.append(
            {
                "id": str(n),
                "reference": f"{lead} {spoken} please",
                "hypothesis": f"{lead.capitalize()} {heard}, please.",
                "slots": [slot],
            }
        )
    return rows

"""Small test sets for the tests of comparison, gate, advice and report."""

import json

from misheard.api.scoring import evaluate
from misheard.formats import ReadOptions
from misheard.scoring.settings import Settings


def row(id, reference, value, type="digits", **fields):  # noqa: A002
    slot = {"name": type, "type": type, "value": value} | {
        key: fields.pop(key) for key in ("name", "critical") if key in fields
    }
    return {"id": id, "reference": reference, "slots": [slot], **fields}


def pins(count):
    return [row(f"c{n}", f"hello there my pin is {4000 + n} thank you", str(4000 + n)) for n in range(count)]


def heard(rows, wrong=(), sloppy=()):
    """Transcripts with a digit misheard in the `wrong` rows, and two harmless words in the `sloppy` ones."""
    transcripts = []
    for position, entry in enumerate(rows):
        text = entry["reference"].replace("is 4", "is 7") if position in wrong else entry["reference"]
        text = text.replace("hello there", "yellow chair") if position in sloppy else text
        transcripts.append({"id": entry["id"], "text": text})
    return transcripts


def write(folder, **files):
    for name, rows in files.items():
        (folder / f"{name}.jsonl").write_text("".join(json.dumps(entry) + "\n" for entry in rows), encoding="utf-8")
    return [str(folder / f"{name}.jsonl") for name in files]


def scorecard(folder, rows, settings=None, **systems):
    testset, *transcripts = write(folder, testset=rows, **systems)
    return evaluate(testset, transcripts, ReadOptions(), settings or Settings())

"""Test sets."""

from os import PathLike
from pathlib import Path

import msgspec

from misheard.formats import jsonl
from misheard.formats.files import read_text
from misheard.formats.options import DEFAULTS, ReadOptions, Source
from misheard.formats.table import Table, from_python
from misheard.records import Recording, System, TestSet, Transcript


def read_table(source: Source, name: str) -> tuple[Path, Table]:
    if isinstance(source, str | PathLike):
        return Path(source), jsonl.parse(read_text(source), str(source))
    return Path(name), from_python(source, name)


def transcript(row: dict[str, object]) -> Transcript:
    found = msgspec.convert({"text": row.get("hypothesis", ""), **row}, Transcript, strict=False)
    found.text = found.text or " ".join(found.turns or [word.word for word in found.words or ()])
    return found


def load_testset(source: Source, options: ReadOptions = DEFAULTS) -> TestSet:
    path, table = read_table(source, "test set")
    known = {"hypothesis", *Recording.__struct_fields__, *Transcript.__struct_fields__}
    recordings, own = [], {}
    with table.faults() as faults:
        for number, row in zip(table.numbers, table.rows, strict=True):
            try:
                tags = {key: str(value) for key, value in row.items() if key not in known}
                recordings.append(msgspec.convert({"tags": tags or None, **row}, Recording, strict=False))
                if row.keys() & {"hypothesis", "words", "turns"}:
                    own[row["id"]] = transcript(row)
            except msgspec.ValidationError as error:
                faults.add(number, error)
    return TestSet(path.stem, recordings, options.locale, path.parent, System(path.stem, own) if own else None)

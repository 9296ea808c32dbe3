"""Transcripts."""

from collections.abc import Sequence
from os import PathLike

from misheard.errors import InputError
from misheard.formats.options import DEFAULTS, ReadOptions, Source
from misheard.formats.testsets import read_table, transcript
from misheard.records import System, TestSet, Transcript


def load_systems(testset: TestSet, sources: Sequence[Source] = (), options: ReadOptions = DEFAULTS) -> list[System]:
    if not sources:
        if testset.own is None:
            raise InputError(f"{testset.name} holds no transcripts. Name a file of transcripts after it.")
        return [testset.own]
    tables = [read_table(source, "transcripts") for source in sources]
    return [System(path.stem, {row["id"]: transcript(row) for row in table.rows}) for path, table in tables]


def load_transcript(path: str | PathLike[str], options: ReadOptions = DEFAULTS) -> Transcript:
    return transcript(read_table(path, "")[1].rows[0])

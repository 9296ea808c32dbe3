"""The results of some systems, with what they were measured on."""

from dataclasses import dataclass
from typing import Any, cast

import msgspec

from misheard.records import System, TestSet
from misheard.scoring.results import FORMAT, Result, SystemResult
from misheard.scoring.settings import Settings


@dataclass(repr=False)
class Scores:
    """Each system's figures are in `systems`, which follows `transcripts`."""

    testset: TestSet
    transcripts: list[System]
    settings: Settings
    systems: list[SystemResult]

    def to_json(self) -> bytes:
        """What `misheard score --json` writes."""
        return msgspec.json.Encoder().encode_lines([Result(FORMAT, self.systems)])

    def to_dict(self) -> dict[str, Any]:
        return cast(dict[str, Any], msgspec.json.decode(self.to_json()))

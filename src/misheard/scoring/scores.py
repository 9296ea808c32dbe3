"""The results of some systems, with what they were measured on."""

from dataclasses import dataclass

from misheard.records import System, TestSet
from misheard.scoring.results import SystemResult
from misheard.scoring.settings import Settings


@dataclass(repr=False)
class Scores:
    """Each system's figures are in `systems`, which follows `transcripts`."""

    testset: TestSet
    transcripts: list[System]
    settings: Settings
    systems: list[SystemResult]

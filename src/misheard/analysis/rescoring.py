"""Score a part of a test set again, under other settings, to see what they would change."""

from typing import Any

from msgspec.structs import replace

from misheard.records import Recording, System, Transcript
from misheard.scoring import Scores, build_scores
from misheard.scoring.results import SystemResult


def rescore(card: Scores, recordings: list[Recording], systems: list[System], **changes: Any) -> list[SystemResult]:
    """Results for these recordings alone, without the figures that only a full scorecard needs."""
    settings = replace(card.settings, by=(), details=False, ladder=False, recovery=False, **changes)
    cut = [
        System(system.name, {row.id: system.transcripts.get(row.id) or Transcript(row.id) for row in recordings})
        for system in systems
    ]
    return build_scores(replace(card.testset, recordings=recordings), cut, settings).systems

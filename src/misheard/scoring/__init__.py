"""Word errors, locating, verdicts, causes and the scorecard."""

from misheard.scoring.columns import Column, align_words
from misheard.scoring.scorecard import Scorecard, build_scorecard

__all__ = ["Column", "Scorecard", "align_words", "build_scorecard"]

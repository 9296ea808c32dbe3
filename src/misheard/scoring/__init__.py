"""A test set scored for some systems: batches, figures and the scorecard."""

from misheard.scoring.building import build_scores
from misheard.scoring.scores import Scores

__all__ = ["Scores", "build_scores"]

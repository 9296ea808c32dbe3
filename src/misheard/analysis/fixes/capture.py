"""Weigh the recognizer's other guesses, and the values that a slot can have, while the caller is on the line."""

from misheard.analysis.fixes import Fix, ScoredSlot
from misheard.records import System
from misheard.scoring import Scores
from misheard.scoring.results import SystemResult


def propose(card: Scores, system: System, result: SystemResult, slots: list[ScoredSlot]) -> Fix:
    from misheard.scoring.recovery import recoveries  # it loads all of `Capture`

    measured, recovered = recoveries(card.testset, system, result.recordings)
    is_worth_it = any(recovery.recovered > recovery.spoiled for recovery in measured)
    step = "Collect the value with `misheard.Capture`, and give it the alternatives and the choices."
    return Fix(
        kind="capture",
        title="Weigh the alternatives and the choices",
        reach=len(recovered),
        finding=f"Measured: {' '.join(map(str, measured))}",
        steps=[step] * is_worth_it,
        evidence=[slot.evidence for slot in slots if (slot.id, slot.result.name) in recovered],
        recovery=measured,
    )

"""Mend the agent, where the transcript held the value and the backend got another."""

from misheard._plumbing.wording import counted
from misheard.analysis.fixes import Fix, ScoredSlot


def propose(slots: list[ScoredSlot]) -> Fix:
    lost = [slot for slot in slots if slot.reachable and slot.result.lost_to == "extraction"]
    return Fix(
        kind="extraction",
        title="Mend how the agent takes values from the transcript",
        reach=len(lost),
        finding=f"The transcript held {counted(len(lost), 'value')} that the agent did not pass on as said.",
        steps=["Check the prompt and the tool's arguments, or take values from the transcript with `misheard.read`."],
        evidence=[slot.evidence for slot in lost],
    )

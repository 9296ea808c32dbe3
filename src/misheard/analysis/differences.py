"""What changed between two systems on the same recordings. A difference is always b minus a."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from misheard._plumbing.wording import Interval
from misheard.analysis.resampling import calls_to_detect, difference_margin, sample, tail_p
from misheard.analysis.tallies import Tally, pooled
from misheard.scoring.results import RecordingResult, SystemResult
from misheard.verdicts import Loss, SlotResult, Verdict

SIGNIFICANT = 0.05


class Difference(Struct, frozen=True):
    """A paired difference of rates. Over nothing, every field is None."""

    difference: float | None = None
    interval: Interval | None = None  # 95%, for this difference taken alone; None with a single call
    p: float | None = None  # two-sided, corrected for the number of comparisons
    p_uncorrected: float | None = None
    calls_needed: int | None = None  # where p is not significant: about how many calls would settle it

    @property
    def significant(self) -> bool:
        return self.p is not None and self.p <= SIGNIFICANT


class SlotEvidence(Struct, frozen=True, gc=False):
    """One slot behind a finding. `expected` and `heard` are a caller's values; the rest may be shown in public."""

    id: str
    name: str
    type: str
    verdict: Verdict
    cause: Loss | None
    critical: bool
    expected: str
    heard: str | None

    @property
    def how_taken(self) -> str:
        """Where the agent lost the value, `heard` is what it captured."""
        return "captured" if self.cause == "extraction" else "heard"


def evidence(recording_id: str, slot: SlotResult) -> SlotEvidence:
    return SlotEvidence(
        recording_id, slot.name, slot.type, slot.verdict, slot.lost_to, slot.critical, slot.expected, slot.heard
    )


def difference(a: Tally, b: Tally, *, share: bool) -> Difference:
    """Compare call by call. A `share`, unlike WER, cannot move by more than 1."""
    changes = [(b.get(call, (0, 0))[0] - part, whole) for call, (part, whole) in a.items()]
    changes += [(b[call][0], 0) for call in b.keys() - a.keys()]  # words written where nobody spoke
    paired = sample(changes)
    before, after = pooled(a), pooled(b)
    if paired is None or before is None or after is None:
        return Difference()
    change = after - before
    margin = difference_margin(paired)
    limit = 1.0 if share else float("inf")
    interval = (max(change - margin, -limit), min(change + margin, limit)) if paired.calls > 1 else None
    p = min(1.0, 2 * tail_p(paired))
    return Difference(change, interval, p, p, calls_to_detect(paired) if p > SIGNIFICANT else None)


def newly_failed(before: Sequence[RecordingResult | None], after: list[RecordingResult]) -> list[SlotEvidence]:
    """The slots that passed before and fail after, as they fail. One that had no chance before is as new."""
    return [
        evidence(row.id, slot)
        for earlier, row in zip(before, after, strict=True)
        for place, slot in enumerate(row.slots)
        if not slot.passed and (earlier is None or earlier.slots[place].passed)
    ]


def failures(system: SystemResult) -> Iterator[SlotEvidence]:
    return (evidence(row.id, slot) for row in system.recordings for slot in row.slots if not slot.passed)

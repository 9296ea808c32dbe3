"""What a trial finds: these records are its trial.json."""

from typing import Literal, get_args

from msgspec import Struct

from misheard._plumbing.wording import Interval
from misheard.analysis.differences import SlotEvidence
from misheard.scoring.results import Conditions, Latency

Culprit = Literal["line", "endpointer", "recognizer", "error"]
CULPRITS: tuple[Culprit, ...] = get_args(Culprit)


class LostSlot(Struct, frozen=True):
    """A slot that failed, and who lost it."""

    slot: SlotEvidence
    lost_by: Culprit


class Tried(Struct, frozen=True):
    """One setting's figures."""

    name: str
    values: dict[str, str]
    transcripts: str  # the file, in the trial's folder
    conditions: Conditions
    slots: int
    lost: int
    lost_interval: Interval | None  # 95%, of the share lost
    wer: float | None
    wait: Latency | None
    ends_turns: bool  # if not, the wait is the engine's time alone, and no live call could run this way
    false_terms: dict[str, int] | None  # key terms written though not said
    losses: list[LostSlot]

    def lost_by(self, culprit: Culprit) -> int:
        return sum(loss.lost_by == culprit for loss in self.losses)


class Recommendation(Struct, frozen=True):
    """The setting to take on one line. The line is a condition, and never itself recommended."""

    name: str
    reasons: list[str]


class Trial(Struct, frozen=True):
    test_set: str
    settings: list[Tried]
    recommended: list[Recommendation]
    undecided: list[str]  # why a line, or the whole trial, has no recommendation
    not_run: dict[str, str]  # by setting, why its engine refused
    notes: list[str]
    clips_sent: int
    clips_reused: int

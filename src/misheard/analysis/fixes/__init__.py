"""The fixes. Each module's `propose` gives a `Fix`, and fills in its own fields of it."""

from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from misheard.analysis.differences import SlotEvidence, evidence
from misheard.records import Transcript
from misheard.scoring.results import Recovery
from misheard.verdicts import SlotResult


class KeyTerm(Struct, frozen=True):
    term: str
    failures: int


class SlotFormat(Struct, frozen=True):
    """The shapes that a slot's values take in the test set, to announce before its turn."""

    name: str
    type: str
    shapes: list[str]  # 9 is a digit, A a letter and X either; commonest first
    pattern: str  # accepts every shape seen; fit for a slot's `pattern`
    failures: int  # heard in some other shape


class ReadBack(Struct, frozen=True):
    """A slot to say back to the caller."""

    name: str
    type: str
    count: int
    failures: int
    reason: str
    wording: str  # for one of the test set's values
    id: str = ""  # of the recording that holds that value


class Fix(Struct, frozen=True):
    """One fix. `title`, `finding` and `steps` hold no caller's values; `evidence`, `key_terms` and wordings do."""

    kind: Literal["hints", "raw_words", "read_back", "endpointing", "extraction", "capture"]
    title: str
    reach: int  # failures that it could mend or catch; several fixes may count the same one
    finding: str
    steps: list[str]
    evidence: list[SlotEvidence]
    key_terms: list[KeyTerm] = []
    formats: list[SlotFormat] = []
    recovered_by_raw_words: int | None = None  # measured by scoring again; None where no transcript has any
    lost_by_raw_words: int | None = None
    recovered_by_pauses: int | None = None  # these already pass, but would not on the text alone
    read_backs: list[ReadBack] = []
    longest_pause_ms: int | None = None  # at which a value was cut off
    endpointing_ms: int | None = None
    recovery: list[Recovery] = []


@dataclass(frozen=True, slots=True)
class ScoredSlot:
    """A slot's verdict, with all that a fix may need to know of it."""

    id: str
    locale: str
    label: str  # as the labeller typed it; for a slot that was found, the canonical value
    result: SlotResult
    transcript: Transcript | None

    @property
    def reachable(self) -> bool:
        """It failed, and in a transcript: no fix here mends a transcription that never came."""
        return not self.result.passed and self.transcript is not None and self.transcript.error is None

    @property
    def evidence(self) -> SlotEvidence:
        return evidence(self.id, self.result)

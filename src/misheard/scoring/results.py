"""What comes out: these records are the JSON of `misheard score`. Rates are fractions; a rate over nothing is None."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from misheard._plumbing.wording import Interval, counted
from misheard.verdicts import SlotResult

FORMAT = 1
NOT_STATED = "not stated"


class Status(StrEnum):
    """What became of a transcript. A missing or failed one counts as empty."""

    SCORED = "scored"
    MISSING = "missing"
    FAILED = "failed"


class RecordingResult(Struct, gc=False, omit_defaults=True):
    """One recording's word errors and slots. Without a reference, the counts are all 0."""

    id: str
    substitutions: int
    deletions: int
    insertions: int
    reference_words: int
    slots: tuple[SlotResult, ...]
    call: str | None = None
    status: Status = Status.SCORED
    value_errors: int = 0  # word errors that change a value
    flips: int = 0  # word errors that add, lose or change a yes, a no or a negation
    character_errors: int = 0
    reference_characters: int = 0
    over_silence: tuple[str, ...] = ()  # words written where nobody spoke
    by_speaker: tuple[int, int] | None = None  # errors and reference words, for cpWER
    not_scorable: tuple[SlotResult, ...] = ()  # in a language with no tables; they are in no count and no rate

    @property
    def errors(self) -> int:
        return self.substitutions + self.deletions + self.insertions


class WordErrors(Struct):
    """Word errors over some recordings."""

    pooled: float | None
    mean: float | None
    substitutions: int
    deletions: int
    insertions: int
    reference_words: int
    cer: float | None
    mer: float | None
    wil: float | None
    ser: float | None
    value_errors: int
    flips: int
    harmless_errors: int
    interval: Interval | None = None  # of the pooled rate
    cpwer: float | None = None  # WER speaker by speaker, where both sides say who spoke


class SlotCounts(Struct):
    """Slots of one type, or of all. A count that means nothing for the type is None."""

    count: int
    correct: int
    rate: float | None
    same_digits: int | None
    same_groups: int | None
    near_misses: int
    interval: Interval | None = None
    repaired: int = 0  # of the correct ones: those that the caller had to mend

    @property
    def first_time(self) -> float | None:
        """The share that was right with no repair. `rate` is the share that was right in the end."""
        return (self.correct - self.repaired) / self.count if self.count else None


class CallCounts(Struct):
    """The calls that have slots, and those whose slots all passed."""

    count: int
    correct: int
    rate: float | None
    interval: Interval | None = None


class Figures(Struct, kw_only=True):
    """The figures that stand for a system, and again for each group of a breakdown."""

    recording_count: int
    wer: WordErrors
    slots: SlotCounts
    slot_types: dict[str, SlotCounts]
    calls: CallCounts


class Breakdown(Struct):
    """A system's figures for each value of a tag."""

    groups: dict[str, Figures]
    median_wer: float | None
    worst_wer: str | None  # the group's name
    median_slots: float | None
    worst_slots: str | None
    mean_wer: float | None = None  # each group counts alike, as each data set does on the Open ASR Leaderboard
    mean_slots: float | None = None


class Conditions(Struct):
    """How a WER was measured, without which it means little."""

    test_set: str
    sound: str
    normalization: str
    mode: str
    calculation: str
    measured_by: str


class Confusion(Struct):
    """A word, and what was written in its place."""

    said: str
    written: str
    count: int


class Captures(Struct):
    """Slots for which a transcript says what the agent passed on."""

    count: int
    correct: int
    lost_by_recognizer: int
    lost_by_extraction: int


class Recovery(Struct):
    """What `Capture` would have made of the slots that have alternatives, choices, or both, at the first try."""

    by: Literal["alternatives", "choices", "both"]
    slots: int = 0
    failures: int = 0
    recovered: int = 0  # failures that it gets right only so
    spoiled: int = 0  # right values that it gets wrong only so
    among: int = 0  # failures whose value is in some alternative, and so could be the second to be read back

    def __str__(self) -> str:
        evidence = {"both": "Both together"}.get(self.by, f"The {self.by}")
        among = f" The right value is among them in {counted(self.among, 'failure')}." * (self.by == "alternatives")
        return (
            f"{evidence} would recover {self.recovered:,} of {counted(self.failures, 'failure')}, and spoil "
            f"{self.spoiled:,} of {counted(self.slots - self.failures, 'right value')}.{among}"
        )


class Latency(Struct):
    """Seconds from the end of speech to the final transcript."""

    median: float
    p95: float


class Rung(Struct):
    """Pooled WER after one more step of normalization."""

    step: str
    errors: int
    reference_words: int
    wer: float | None


class SystemResult(Figures, kw_only=True):
    """Everything measured for one system. `recordings` follows the test set's order."""

    name: str
    signature: str  # the rules' version, the settings, and a digest of the test set
    conditions: Conditions
    slots_found: bool  # the slots were found in the references, not labelled
    causes: dict[str, int]
    confusions: list[Confusion]
    by: dict[str, Breakdown]
    ladder: list[Rung]
    captured: Captures | None
    recovery: list[Recovery] = []
    latency: Latency | None
    missing: list[str]  # ids with no transcript
    failed: list[str]  # ids whose transcription failed
    unknown: list[str]  # ids of transcripts that the test set lacks
    notes: list[str]  # what a reader of these figures must know: drafts, synthetic speech, doubtful labels…
    recordings: list[RecordingResult]


class Result(Struct):
    """The document that `misheard score --json` writes."""

    format: int
    systems: list[SystemResult]

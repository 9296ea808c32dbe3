"""The result of one slot, and the names that it is given in."""

from typing import Literal

from msgspec import Struct

HIDDEN = "•"

Verdict = Literal["correct", "wrong", "missing", "ambiguous", "not_scorable"]
Cause = Literal[
    "merged_numbers",
    "regrouped",
    "digit_lost",
    "digit_added",
    "digits_swapped",
    "digit_substituted",
    "teen_ty",
    "letter_letter",
    "letter_digit",
    "sound_alike",
    "cut_off",
    "correction_lost",
    "dropped",
    "loop",
    "formatting",
    "ambiguous",
    "other",
]
Loss = Cause | Literal["extraction"]


class SlotResult(Struct, frozen=True, gc=False, omit_defaults=True):
    """The verdict on one slot, with its evidence."""

    name: str
    type: str
    expected: str
    heard: str | None
    verdict: Verdict
    same_digits: bool | None
    same_groups: bool | None
    same_letters: bool | None
    near_miss: bool
    cause: Cause | None
    written: str | None = None  # the recognizer's own words at the value's place
    span: tuple[int, int] | None = None  # where those stand in the transcript's text, in characters
    reference_span: tuple[int, int] | None = None
    seconds: tuple[float, float] | None = None  # where they stand in the audio
    critical: bool = False
    doubtful: bool = False  # the reference seems not to hold the label
    captured: str | None = None  # what the agent passed on
    captured_verdict: Verdict | None = None
    blame: Literal["recognizer", "extraction"] | None = None  # who lost a value that was not captured right
    repaired: bool = False  # right in the end, but wrong in an earlier turn, so that the caller had to mend it
    rule: str | None = None  # what decided, where the value was not simply said
    rival: str | None = None  # of an ambiguous slot: another reading of the same words
    phrasing: str | None = None  # the name of the pattern that read a date, a time or a quantity

    @property
    def passed(self) -> bool:
        return self.verdict == "correct"

    @property
    def lost_to(self) -> Loss | None:
        """The recognizer's fault or, where it made none, the agent's."""
        return self.cause or ("extraction" if self.blame == "extraction" else None)

    def __bool__(self) -> bool:
        """So that `assert misheard.check(...)` can fail."""
        return self.passed

"""The choices behind a scorecard."""

from msgspec import Struct


class Settings(Struct, frozen=True, kw_only=True):
    """How to score, and what the user states about the conditions."""

    normalizer: str = "standard"
    find_slots: bool = True  # in the references, when the test set labels none
    raw_words: bool = False  # read slots from the spoken form, where a transcript has one
    by: tuple[str, ...] = ()  # tags to break the figures down by
    details: bool = True  # CER and the confusions, which cost as much again as WER
    ladder: bool = False  # also WER after each step of normalization
    jobs: int | None = None  # None: as many processes as pay
    scheduler: str | None = None
    test_set: str | None = None
    sound: str | None = None
    mode: str | None = None
    measured_by: str | None = None

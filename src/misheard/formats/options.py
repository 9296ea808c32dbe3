"""What a user may say about how to read their files."""

from collections.abc import Iterable, Mapping
from os import PathLike
from typing import Any, Protocol, TypeAlias

from msgspec import Struct


class Frame(Protocol):
    """A data frame of pandas or polars."""

    @property
    def columns(self) -> Any: ...


Source: TypeAlias = str | PathLike[str] | Iterable[Mapping[str, Any] | str] | Frame


class ReadOptions(Struct, frozen=True):
    locale: str = "en-US"
    columns: dict[str, str] = {}  # a field (id, reference, hypothesis…) and the column that holds it
    rivals: tuple[str, ...] = ()  # columns of a test set that hold further systems' transcripts
    found_columns: set[str] = set()  # filled as files are read: the fields of `columns` that some file had
    speaker: str | None = None
    channel: int | None = None
    line_ids: bool | None = None  # whether each line of plain text opens with its id; None: as it appears
    all_recognized: bool = False  # keep every party that a recognizer heard: for looking at a file, never for scoring
    unlabelled: bool = False  # rows may lack both reference and slots, as before transcribing or labelling


DEFAULTS = ReadOptions()

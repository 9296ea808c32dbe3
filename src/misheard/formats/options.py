"""What a user may say about how to read their files."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, Protocol, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from misheard._plumbing.inputs import codec_name
from misheard.errors import InputError


class Frame(Protocol):
    """A data frame of pandas or polars."""

    @property
    def columns(self) -> Any: ...


Source: TypeAlias = str | PathLike[str] | Iterable[Mapping[str, Any] | str] | Frame


def path_of(source: object) -> Path | None:
    """None for a source of Python objects."""
    return Path(source) if isinstance(source, str | PathLike) else None


class ReadOptions(Struct, frozen=True):
    locale: str = "en-US"
    columns: dict[str, str] = {}  # a field (id, reference, hypothesis…) and the column that holds it
    rivals: tuple[str, ...] = ()  # columns of a test set that hold further systems' transcripts
    speaker: str | None = None
    channel: int | None = None
    encoding: str | None = None  # of the files that are not Unicode; None: Windows-1252, with a warning
    line_ids: bool | None = None  # whether each line of plain text opens with its id; None: as it appears
    all_recognized: bool = False  # keep every party that a recognizer heard: for looking at a file, never for scoring
    unlabelled: bool = False  # rows may lack both reference and slots, as before transcribing or labelling
    mending: bool = False  # every row is kept, and one whose labels would be refused has them as stated, in draft

    def __post_init__(self) -> None:
        if self.encoding is not None:
            codec_name(self.encoding)  # a mistyped one is refused even if no file needs it

    def with_columns(self, named: Mapping[str, str | Sequence[str]]) -> Self:
        """The options with a header for each field. The hypothesis may have several, for a system each."""
        headers: dict[str, Any] = {
            field: one if isinstance(one, list | tuple) else [one] for field, one in named.items()
        }
        for field, given in headers.items():
            if not given or not all(isinstance(header, str) for header in given):
                raise InputError(f"The column for {field} should be named by its header, as a text.")
            if len(given) > 1 and field != "hypothesis":
                raise InputError(f"{field} is named twice. Only hypothesis can be, for a system each.")
            if len(set(given)) < len(given):
                raise InputError("One column is named twice as the hypothesis. Name another for each system.")
        columns = {field: given[0] for field, given in headers.items()}
        return replace(self, columns=columns, rivals=tuple(headers.get("hypothesis", ())[1:]))


DEFAULTS = ReadOptions()

"""Rows with named cells: what every test set and most transcripts are read into first."""

from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Any, NamedTuple

from misheard.errors import InputError
from misheard.formats.faults import Faults, quote

Row = Mapping[str, Any]


class Table(NamedTuple):
    """A cell that is None or absent holds nothing. `name`, `unit` and `numbers` place a row in a message."""

    name: str
    rows: list[Any]
    numbers: Iterable[int]
    unit: str = "line"

    def columns(self) -> list[str]:
        return list(dict.fromkeys(chain.from_iterable(self.rows)))

    def faults(self) -> Faults:
        return Faults(self.name, self.unit)


def from_python(source: Any, name: str) -> Table:
    """The rows of a list of dicts, or of a data frame of pandas or polars."""
    if hasattr(source, "to_dicts"):
        source = source.to_dicts()
    elif hasattr(source, "notna"):
        source = source.astype(object).where(source.notna(), None).to_dict("records")
    rows = list(source)
    for number, row in enumerate(rows, 1):
        if not isinstance(row, Mapping):
            raise InputError(f"{name}, row {number}: {quote(row)} is not a dict of fields.")
    return Table(name, rows, range(1, len(rows) + 1), "row")

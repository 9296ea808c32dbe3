"""Rows with named cells: what most files are read into first."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from itertools import chain
from typing import Any, Literal

import msgspec

from misheard.errors import InputError
from misheard.formats.columns import field_of
from misheard.formats.faults import Faults, quote

Row = Mapping[str, Any]
MAX_DIGITS = 40  # a number written with an exponent is spelled out up to this length
EXACT_DIGITS = 15  # a spreadsheet's number keeps no more
_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
# Whole cells as only a spreadsheet writes them. It takes "+44 7700" and "- yes" for formulas.
REWRITTEN = {
    "error": r"#(?:N/A|[A-Z¡¿/0]{3,8}[!?]|##+)|Err:5\d\d",
    "number": r"-?\d[.,]\d+[Ee]\+\d+|\d[Ee]\+\d\d",
    "date": rf"\d\d?-{_MONTH}(?:-\d+)?|{_MONTH}-\d\d|\d{{4}}-\d\d-\d\d[ T]00:00:00",
}
_SECONDS = re.compile(r"\d{1,6}(?:[.,]\d+)?")  # a longer number is a moment in epoch time
_TRUE = ("true", "yes", "y", "1", "x")
_FALSE = ("false", "no", "n", "0", "")


class Table(msgspec.Struct):
    """`name`, `unit` and `numbers` place a row in a message. A cell that is None or absent holds nothing."""

    name: str
    rows: Sequence[Row]
    numbers: Sequence[int]
    unit: str = "line"
    sheet: bool = False  # every row has every cell, so an empty one may mean "none" as well as "no words"
    is_lines: bool = False  # plain text, where a blank line is a row too
    headers: list[str] | None = None  # the columns to read; None: all that the rows have
    letters: Mapping[str, str] = {}  # a workbook's name for the column under each header

    def columns(self) -> list[str]:
        return list(self.headers or dict.fromkeys(chain.from_iterable(self.rows)))

    def place(self, number: int, header: str) -> str:
        """Where a cell is, for a message."""
        cell = f"cell {self.letters[header]}{number}" if self.letters else f"column {quote(header)}"
        return f"{self.name}, {self.unit} {number}, {cell}"

    def cells(self, header: str) -> list[Any]:
        return [row.get(header) for row in self.rows]

    def faults(self) -> Faults:
        return Faults(self.name, self.unit)


class Converted(msgspec.Struct, frozen=True):
    """What a spreadsheet shows for something that it did not keep as text. A number has a decimal point."""

    shown: str
    kind: Literal["date", "time", "number"]

    def __str__(self) -> str:
        return self.shown


def kind_of(cell: Any) -> str:
    """What a cell holds: a `date`, a `time`, a `number`, `text`, or `other`."""
    if isinstance(cell, str):
        return "text"
    if isinstance(cell, Converted):
        return cell.kind
    if isinstance(cell, date | time | timedelta):
        return "date" if isinstance(cell, date) else "time"
    return "number" if isinstance(cell, int | float | Decimal) and not isinstance(cell, bool) else "other"


def as_text(cell: Any) -> str:
    """A cell as a person would have typed it. Programs that hold ids as floats write 7 as 7.0."""
    if isinstance(cell, str):
        return cell
    if cell is None:
        return ""
    if isinstance(cell, float | Decimal):
        number = Decimal(str(cell))
        return format(number, "f").removesuffix(".0") if abs(number.adjusted()) < MAX_DIGITS else str(cell)
    if isinstance(cell, datetime) and cell.time() == time():
        cell = cell.date()
    if isinstance(cell, bool | dict | list):
        return msgspec.json.Encoder(decimal_format="number", enc_hook=str).encode(cell).decode()
    return str(cell)


def as_flag(cell: Any, name: str) -> bool:
    text = as_text(cell).strip().casefold()
    if text not in _TRUE + _FALSE:
        raise InputError(f"{name} is {quote(cell)}, which is neither true nor false.")
    return text in _TRUE


def as_seconds(cell: Any) -> float | None:
    """None for a cell that is no place in a recording, such as a date or a time of day."""
    text = as_text(cell).strip()
    return float(text.replace(",", ".")) if _SECONDS.fullmatch(text) else None


def as_channel(cell: Any) -> int | Literal["mix"] | None:
    """None for a cell that is no audio channel, such as "web"."""
    text = as_text(cell).strip()
    return "mix" if text == "mix" else int(text) if text.isdecimal() and len(text) < 3 else None


def is_blank(cell: Any) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())


def all_text(cells: list[Any]) -> bool:
    return set(map(type, cells)) == {str}


def as_texts(cells: list[Any]) -> list[str]:
    """A column's cells as text, without the spaces around them."""
    return list(map(str.strip, cells if all_text(cells) else map(as_text, cells)))


def from_data(data: Any, name: str, unit: str = "row") -> Table:
    """Rows from parsed JSON or Python objects: a list of rows or of texts, a data frame, or a dict of either."""
    if hasattr(data, "to_dicts"):
        data = data.to_dicts()
    elif hasattr(data, "notna") and hasattr(data, "columns"):
        data = (data if data.index.name is None else data.reset_index()).to_dict("records")
    elif isinstance(data, Mapping):
        data = _unfold(data, name)
    elif not isinstance(data, Iterable) or isinstance(data, str | bytes):
        raise InputError(f"{name}: {quote(data)} is neither a path nor a list of rows.")
    rows = []
    with Faults(name, unit) as faults:
        for number, row in enumerate(data, 1):
            if isinstance(row, msgspec.Struct):
                rows.append(msgspec.to_builtins(row))
            elif isinstance(row, Mapping):
                rows.append({str(key): _plain(cell) for key, cell in row.items()})
            elif isinstance(row, str):
                rows.append({"text": row})
            else:
                faults.add(number, f"{quote(row)} is neither a text nor a row of named fields.")
    return Table(name, rows, range(1, len(rows) + 1), unit)


def _plain(cell: Any) -> Any:
    """Data frames hold arrays for lists, and their own marks for a cell with nothing in it."""
    if cell is None or isinstance(cell, str):
        return cell
    cell = cell.tolist() if hasattr(cell, "tolist") else cell
    return None if type(cell).__name__ in ("NAType", "NaTType") or cell != cell else cell


def _unfold(data: Mapping[Any, Any], name: str) -> Iterable[Any]:
    """The rows in a dict: of columns, with one list of rows, that is itself a row, or of rows or texts by id."""
    lists = [cells for cells in data.values() if isinstance(cells, list) and cells and isinstance(cells[0], Mapping)]
    texts = [cells for key, cells in data.items() if field_of(str(key)) in ("reference", "hypothesis", "text")]
    if texts and all(isinstance(cells, list | dict) for cells in data.values()) and not lists:
        columns = [cells.values() if isinstance(cells, dict) else cells for cells in data.values()]
        if len(set(map(len, columns))) > 1:
            raise InputError(f"{name}: its columns differ in length.")
        return [dict(zip(data, cells, strict=True)) for cells in zip(*columns, strict=True)]
    if len(lists) == 1 and not texts and not data.keys() & {"slots", "words"}:
        return lists[0]
    if any(field_of(str(key)) for key in data):
        return [data]
    return [{"id": key, **row} if isinstance(row, Mapping) else {"id": key, "text": row} for key, row in data.items()]

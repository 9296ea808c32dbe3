"""Excel workbooks. A cell is read as it is shown, as far as its format says: 47 formatted as 0000 is 0047."""

import io
import re
import warnings
from datetime import datetime, time
from decimal import Decimal
from typing import Any

from openpyxl import load_workbook

from misheard.errors import InputError
from misheard.formats.faults import Faults, quote, quote_all, warn
from misheard.formats.options import ReadOptions
from misheard.formats.sheets import HEADER_WITHIN, from_grid, known_headers
from misheard.formats.table import Converted, Table

_Sheet = list[tuple[int, list[Any]]]
_UNCOMPUTED = object()
_MASK = re.compile(r"[-0#()+ ]{2,}")
_CURRENCY = re.compile(r"[$£€¥₹]|(?<![A-Z])[A-Z]{3}(?![A-Z])")


def read_workbook(data: bytes, name: str, options: ReadOptions) -> Table:
    """The first visible sheet that has a header."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of styles and extensions, which do not matter here
            sheets = _sheets(data)
    except Exception as error:  # a damaged archive raises whatever its ZIP and XML parsers do
        raise InputError(f"{name} is not a readable XLSX workbook ({error}). Save it again as XLSX or CSV.") from None
    scores = {
        title: max((known_headers(cells, options) for _, cells in grid[:HEADER_WITHIN]), default=0)
        for title, grid in sheets.items()
    }
    needed = min(2, max(scores.values(), default=0))
    titles = [title for title, score in scores.items() if score >= needed]
    if len(titles) > 1 and needed:
        warn(f"{name}: only the sheet {quote(titles[0])} was read, not {quote_all(titles[1:])}.")
    grid = sheets[titles[0]] if titles else []
    with Faults(name, "row") as faults:
        for number, cells in grid:
            if _UNCOMPUTED in cells:
                faults.add(number, "a formula has no saved result. Open the workbook in a spreadsheet and save it.")
    width = max((len(cells) for _, cells in grid), default=0)
    return from_grid(((number, cells + [""] * (width - len(cells))) for number, cells in grid), name, options, "row")


def _sheets(data: bytes) -> dict[str, _Sheet]:
    sheets = {}
    for sheet in load_workbook(io.BytesIO(data), read_only=True).worksheets:
        if sheet.sheet_state == "visible":
            rows = _cells(sheet)
            results = rows
            if any(cell.data_type == "f" for row in rows for cell in row):
                results = _cells(load_workbook(io.BytesIO(data), read_only=True, data_only=True)[sheet.title])
            sheets[sheet.title] = [
                (number, list(map(_shown, typed, computed)))
                for number, (typed, computed) in enumerate(zip(rows, results, strict=True), 1)
                if any(cell.value is not None for cell in typed)
            ]
    return sheets


def _cells(sheet: Any) -> list[Any]:
    sheet.reset_dimensions()  # writers often state the size wrongly
    return list(sheet.iter_rows())


def _shown(typed: Any, cell: Any) -> Any:
    value = cell.value
    if value is None:
        return _UNCOMPUTED if typed.data_type == "f" and cell.data_type == "n" else ""
    if isinstance(value, str):
        return value.replace("_x000D_", "").strip()
    if isinstance(value, time):
        return Converted(_clock(value, cell.number_format), "time")
    if isinstance(value, datetime) and "y" not in cell.number_format.lower():  # the year is the spreadsheet's guess
        return Converted(f"{value:%B} {value.day}", "date")
    if isinstance(value, int | float) and not isinstance(value, bool):
        return _number(value, cell.number_format)
    return value


def _clock(value: time, style: str) -> str:
    minutes = f"{value:%M:%S}" if value.second else f"{value:%M}"
    if "AM/PM" in style.upper():
        return f"{value.hour % 12 or 12}:{minutes} {'AM' if value.hour < 12 else 'PM'}"
    return f"{value:%H}:{minutes}" if "hh" in style.lower() else f"{value.hour}:{minutes}"


def _number(value: float, style: str) -> Any:
    number = Decimal(f"{value:.15g}")  # what lies beyond is the noise of binary fractions
    style = re.sub(r"\[\$(.*?)(-\w+)?\]|\[.*?\]|_.|\*.|[\\\"]", lambda match: match[1] or "", style)
    if style.split(";")[0].endswith("%"):
        return Converted(f"{(number * 100).normalize():f}%", "number")
    if currency := _CURRENCY.search(style):
        return Converted(f"{number:f} {currency[0]}" if currency[0].isalpha() else f"{currency[0]}{number:f}", "number")
    # The phone format has a section for local numbers and one for the rest.
    mask = style.split(";")[-1 if len(str(value)) > 7 else 0].strip()
    if _MASK.fullmatch(mask) and isinstance(value, int) and 0 <= value < 10**15:
        return _fill(mask, str(value))
    return number


def _fill(mask: str, digits: str) -> str:
    """Digits in a format such as 00-00-00 or (###) ###-####."""
    left = list(digits)
    shown = [mark if mark not in "0#" else left.pop() if left else mark.strip("#") for mark in reversed(mask)]
    return "".join(left + shown[::-1]).strip()

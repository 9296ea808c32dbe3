"""JSON and JSON Lines. Fractions are read as decimals, so that a label of 12.50 stays as it was typed."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from decimal import Decimal
from typing import Any

import msgspec

from misheard.formats.faults import Faults, quote
from misheard.formats.table import Table

JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")

_quick = msgspec.json.Decoder(float_hook=Decimal)
_REFUSED = ValueError, ArithmeticError, RecursionError
_encode = msgspec.json.Encoder(decimal_format="number").encode


def encode_lines(rows: Iterable[Any]) -> Iterator[bytes]:
    """Dicts or records as JSON Lines, for `write_whole`."""
    return (_encode(row) + b"\n" for row in rows)


def within_text(cell: Any) -> Any:
    """The list or object that a text holds, as JSON or as Python prints it. Anything else is returned as it is."""
    if isinstance(cell, str) and cell.startswith(("[", "{")):
        with suppress(*_REFUSED):
            _encode(value := json.loads(cell, parse_constant=lambda _: None))
            return value
        if cell.startswith(("[{'", "{'")):
            from ast import literal_eval

            with suppress(*_REFUSED, SyntaxError, TypeError, MemoryError):
                _encode(value := literal_eval(cell))
                return value
    return cell


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(repeated, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {quote(repeated)} appears twice")
    return fields


# Slower, but it reads a value that spans lines, takes Python's NaN for nothing, and says where a fault lies.
_careful = json.JSONDecoder(parse_float=Decimal, parse_constant=lambda _: None, object_pairs_hook=_object)


def parse(text: str, name: str) -> Table:
    """The JSON values of a text, one or many, each with the line that it starts on. They need not be objects."""
    with suppress(*_REFUSED):
        rows = _quick.decode_lines(text) if "\n{" in text else []
        if len(rows) == text.count("\n") + (not text.endswith("\n")):
            return Table(name, rows, range(1, len(rows) + 1))
    values: list[Any] = []
    numbers = []
    position, number = 0, 1
    with Faults(name) as faults:
        while position < len(text):
            end = text.find("\n", position) + 1 or len(text)
            try:
                found = [_quick.decode(text[position:end])] if values else None
            except _REFUSED:
                found = None
            if found is None:
                found, end = _read_carefully(text, position, end, number, faults)
            if found:
                values += found
                numbers.append(number)
            number += text.count("\n", position, end)
            position = end
    return Table(name, values, numbers)


def _read_carefully(text: str, start: int, line_end: int, number: int, faults: Faults) -> tuple[list[Any], int]:
    """The value that starts on this line, if there is a sound one, and where to go on from."""
    line = text[start:line_end].lstrip()
    if not line:
        return [], line_end
    start = line_end - len(line)
    try:
        value, end = _careful.raw_decode(text, start)
        _encode(value)  # half of a surrogate pair is JSON, but no text
    except json.JSONDecodeError as error:
        resume = _next_row(text, start)
        place = min(error.pos, resume - 1)
        cut_short = error.pos >= min(resume, len(text.rstrip())) or error.msg.startswith("Unterminated")
        why = "it is cut short" if cut_short else error.msg.lower().removesuffix(" at")
        near = text[max(start, text.rfind("\n", 0, place) + 1, place - 30) : place + 25].partition("\n")[0]
        faults.add(number + text.count("\n", start, place), f"not valid JSON ({why}) near {quote(near)}.")
    except RecursionError:
        faults.add(number, "the JSON is nested too deeply.")
    except (ValueError, ArithmeticError) as error:
        faults.add(number, f"not usable JSON ({error}).")
    else:
        return [value], end
    return [], _next_row(text, start)


def _next_row(text: str, start: int) -> int:
    """After a fault, the next line that opens an object. What lies within a list is not searched."""
    return (0 if text.startswith("[", start) else text.find("\n{", start) + 1) or len(text)

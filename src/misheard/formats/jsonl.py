"""JSON and JSON Lines. Fractions are read as decimals, so that a label of 12.50 stays as it was typed."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Any

import msgspec

from misheard.formats.faults import Faults, quote
from misheard.formats.table import Table

_decode = msgspec.json.Decoder(float_hook=Decimal).decode
_encode = msgspec.json.Encoder(decimal_format="number").encode


def encode_lines(rows: Iterable[Any]) -> Iterator[bytes]:
    """Dicts or records as JSON Lines, for `write_whole`."""
    return (_encode(row) + b"\n" for row in rows)


def parse(text: str, name: str) -> Table:
    rows, numbers = [], []
    with Faults(name) as faults:
        for number, line in enumerate(text.split("\n"), 1):
            if line.strip():
                try:
                    rows.append(_decode(line))
                    numbers.append(number)
                except (msgspec.DecodeError, RecursionError) as error:
                    faults.add(number, f"{error}: {quote(line)}")
    return Table(name, rows, numbers)

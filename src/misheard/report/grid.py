"""Tables and paragraphs for the terminal, in which users' text stays text."""

from collections.abc import Iterable, Sequence

from rich.table import Table
from rich.text import Text

from misheard.wording import printable


def grid(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Table:
    """A heading that starts with > makes a column of figures."""
    table = Table(box=None, pad_edge=False, header_style="dim")
    for heading in headings:
        title = heading.removeprefix(">")
        table.add_column(paragraph(title), justify="left" if title == heading else "right", overflow="fold")
    for row in rows:
        table.add_row(*(cell if isinstance(cell, Text) else paragraph(str(cell)) for cell in row))
    return table


def paragraph(text: str, style: str = "") -> Text:
    return Text(printable(text), style)

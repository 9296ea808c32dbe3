"""Tables and paragraphs for the terminal, in which users' text stays text."""

from collections.abc import Iterable, Sequence

from rich.table import Table
from rich.text import Text

from misheard.report.public import printable


def grid(headings: Sequence[str], rows: Iterable[Sequence[str | Text]]) -> Table:
    """A heading that starts with > makes a column of figures."""
    table = Table(box=None, pad_edge=False, header_style="dim")
    for heading in headings:
        justify = "right" if heading.startswith(">") else "left"
        table.add_column(paragraph(heading.removeprefix(">")), justify=justify, overflow="fold")
    for row in rows:
        table.add_row(*(paragraph(cell) if isinstance(cell, str) else cell for cell in row))
    return table


def paragraph(text: str, style: str = "") -> Text:
    return Text(printable(text), style)

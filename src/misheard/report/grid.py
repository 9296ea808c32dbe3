"""The terminal, and tables and paragraphs for it, in which users' text stays text."""

from collections.abc import Iterable, Sequence
from io import StringIO

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from misheard._plumbing.wording import NOTHING, printable

PIPED_WIDTH = 110
LONGEST_QUOTE = 48
INDENT = 2

Block = Table | Text


def grid(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Table:
    """A heading that starts with > makes a column of figures. Where all are empty, they take no line."""
    table = Table(box=None, pad_edge=False, header_style="dim", show_header=any(headings))
    for heading in headings:
        title = heading.removeprefix(">")
        table.add_column(
            paragraph(title),
            justify="left" if title == heading else "right",
            overflow="fold",
            no_wrap=title.endswith("interval"),  # or a narrow screen gives each row two lines
        )
    for row in rows:
        table.add_row(*(cell if isinstance(cell, Text) else paragraph(str(cell)) for cell in row))
    return table


def filled_grid(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> Table:
    """Without the columns that would hold nothing but dashes."""
    kept = [n for n in range(len(headings)) if any(str(row[n]) not in ("", NOTHING) for row in rows)]
    return grid([headings[n] for n in kept], ([row[n] for n in kept] for row in rows))


def paragraph(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def warnings(notes: Iterable[str]) -> list[Text]:
    return [paragraph(note, "yellow") for note in notes]


def shortened(text: str, longest: int = LONGEST_QUOTE) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


class _Screen(Console):
    def on_broken_pipe(self) -> None:
        """Rich would exit 1, which says that a gate failed."""
        raise BrokenPipeError


def console(file: StringIO | None = None) -> Console:
    """Users' text is never markup."""
    screen = _Screen(file=file, markup=False, highlight=False, emoji=False)
    if not screen.is_terminal:
        screen.width = max(screen.width, PIPED_WIDTH)
    return screen


def print_blocks(screen: Console, *blocks: Block, indent: int = 0) -> None:
    """Without the spaces that would pad each line to the screen's width. An empty text is a blank line."""
    for block in blocks:
        for segments in screen.render_lines(Padding(block, (0, 0, 0, indent), expand=False), pad=False) or [[]]:
            line = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
            line.rstrip()
            screen.print(line, soft_wrap=True)


def print_indented(screen: Console, *blocks: Block) -> None:
    print_blocks(screen, *blocks, indent=INDENT)

"""A gate's result in the terminal. That is often a public CI log, so callers' values appear only on request."""

from rich.console import Console
from rich.text import Text

from misheard.analysis.gating import GateResult
from misheard.report.grid import grid, paragraph
from misheard.report.public import evidence_lines, verdict_line

LISTED = 10  # slots or ids a check


def show(console: Console, result: GateResult, *, show_values: bool = False) -> None:
    rows = [
        [Text("pass", "green") if check.passed else Text("FAIL", "bold red"), check.name, check.detail]
        for check in result.checks
    ]
    console.print(grid(["", "Check", "Detail"], rows))
    for check in result.checks:
        if lines := evidence_lines(check, show_values=show_values, most=LISTED):
            console.print()
            console.print(paragraph(check.name, "bold"))
            for line in lines:
                console.print(paragraph(f"  {line}"))
    console.print()
    for note in result.notes:
        console.print(paragraph(note, "dim"))
    against = f", against {result.baseline}" if result.baseline else ""
    style = "bold green" if result.passed else "bold red"
    console.print(paragraph(f"{result.system}{against}: {verdict_line(result)}.", style))

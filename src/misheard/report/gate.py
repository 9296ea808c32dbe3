"""A gate's result in the terminal. That is often a public CI log, so callers' values appear only on request."""

from rich.console import Console
from rich.text import Text

from misheard.analysis.gating import GateResult
from misheard.report.ci import evidence_lines, verdict_line
from misheard.report.grid import grid, paragraph, print_blocks, print_indented

LISTED = 10  # slots or ids a check


def show(screen: Console, result: GateResult, *, show_values: bool = False) -> None:
    against = f", against {result.baseline}" if result.baseline else ""
    style = "bold green" if result.passed else "bold red"
    verdict = paragraph(f"{result.system}{against}: {verdict_line(result)}.", style)
    checks = sorted(result.checks, key=lambda check: check.passed)
    rows = [
        [Text("pass", "green") if check.passed else Text("FAIL", "bold red"), check.name, check.detail]
        for check in checks
    ]
    print_blocks(screen, verdict, Text(), grid(["", "", ""], rows))
    for check in checks:
        if lines := evidence_lines(check, show_values=show_values, most=LISTED):
            print_blocks(screen, Text(), paragraph(check.name, "bold"))
            print_indented(screen, *map(paragraph, lines))
    if result.notes:
        print_blocks(screen, Text(), *(paragraph(note, "dim") for note in result.notes))
    if not result.passed:  # a failed build's log opens at its end
        print_blocks(screen, Text(), verdict)

"""A history in the terminal: what stands out, each measure over time, and the latest runs."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

from rich.console import Console
from rich.table import Table
from rich.text import Text

from misheard.analysis.tallies import SLOTS, WER
from misheard.history.trend import Figure, SystemTrend, Trend, TrendPoint
from misheard.report.grid import Block, grid, paragraph, print_indented
from misheard.wording import NOTHING, counted, percent, percent_range

LISTED = 10  # runs, and slots that flip
BARS = "▁▂▃▄▅▆▇█"
WIDEST = 30  # bars or verdicts in a row
GATE = {True: "pass", False: "FAIL", None: ""}


def show(screen: Console, trend: Trend) -> None:
    for system in trend.systems:
        screen.print(paragraph(f"{system.title}: {counted(len(system.runs), 'run')}", "bold cyan"))
        blocks: list[Block] = [paragraph(finding, "bold") for finding in system.findings]
        for table in (_measures(system), _runs(system), _flips(system)):
            blocks += [Text(" "), table] * bool(table.rows)
        for block in (*blocks, *(paragraph(note, "yellow") for note in system.notes)):
            print_indented(screen, block)
        screen.print()
    for note in trend.notes:
        screen.print(paragraph(note, "yellow"))


def _measures(system: SystemTrend) -> Table:
    rows = []
    for measure in system.measures:
        figures = [figure for _, figure in system.over_time(measure)]
        point, best = system.best(measure)
        name = {SLOTS: "slots right", WER: WER}.get(measure, f"  {measure}")
        rows.append(
            [name, _bars(figures), percent(figures[0].rate), percent(best.rate), point.run, *_cells(figures[-1])]
        )
    return grid(["", "over time", ">first", ">best", ">in run", ">latest", ">95% interval"], rows)


def _bars(figures: Sequence[Figure]) -> str:
    """The scale spans the intervals, so that noise looks small. A long history has several runs to a bar."""
    low, high = min(figure.interval[0] for figure in figures), max(figure.interval[1] for figure in figures)
    count = min(len(figures), WIDEST)
    edges = pairwise(n * len(figures) // count for n in range(count + 1))
    rates = (fmean(figure.rate for figure in figures[start:end]) for start, end in edges)
    return "".join(BARS[round((rate - low) / (high - low) * (len(BARS) - 1))] for rate in rates)


def _runs(system: SystemTrend) -> Table:
    rows = [
        [
            point.run,
            point.time[:16].replace("T", " "),
            (point.commit or "")[:7],
            GATE[point.passed],
            *_cells(point.figures.get(SLOTS)),
            *_cells(point.figures.get(WER)),
            f"other {', '.join(point.changed)}" if point.changed else _other_selection(point, system),
        ]
        for point in system.runs[-LISTED:]
    ]
    return grid([">run", "time (UTC)", "commit", "gate", ">slots", ">95% interval", ">WER", ">95% interval", ""], rows)


def _other_selection(point: TrendPoint, system: SystemTrend) -> str:
    return "" if point.selection == system.selection else point.selection or "whole set"


def _flips(system: SystemTrend) -> Table:
    marks = str.maketrans("cwma", ".xxx")
    rows = [
        [flip.id, flip.name, flip.type, f"{flip.changes:,}", flip.verdicts[-WIDEST:].translate(marks)]
        for flip in system.flips[:LISTED]
    ]
    return grid(["flips in", "slot", "type", ">changes", "latest runs (x: failed)"], rows)


def _cells(figure: Figure | None) -> list[str]:
    return [percent(figure.rate), percent_range(figure.interval)] if figure else [NOTHING, NOTHING]

"""A history in the terminal: what stands out, each measure over time, and the latest runs."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

from rich.console import Console
from rich.table import Table
from rich.text import Text

from misheard._plumbing.wording import NOTHING, counted, percent, percent_range
from misheard.analysis.tallies import SLOTS, WER
from misheard.history.rises import TROUBLE
from misheard.history.trend import Figure, SystemTrend, Trend, TrendPoint
from misheard.report.audit.wording import counts_in_words
from misheard.report.grid import Block, grid, paragraph, print_blocks, print_indented, warnings

LISTED = 10  # runs, findings, fields, and slots that flip
FIGURE = len("  run 100")  # columns
BARS = "▁▂▃▄▅▆▇█"
WIDEST = 30  # bars or verdicts in a row
GATE = {True: "pass", False: "FAIL", None: ""}
SCORED = ("gate", ">slots", ">95% interval", ">WER", ">95% interval")
AUDITED = ("ceilings", ">calls", ">trouble", ">95% interval", "findings")


def show(screen: Console, trend: Trend) -> None:
    for system in trend.systems:
        print_blocks(screen, paragraph(f"{system.title}: {counted(len(system.runs), 'run')}", "bold cyan"))
        blocks: list[Block] = [paragraph(finding, "bold") for finding in system.findings[:LISTED]]
        measures = _measures(system, screen.width)
        blocks += [Text(), measures] * bool(measures.rows)
        if others := len(system.measures) - len(measures.rows):
            blocks.append(paragraph(f"And {counted(others, 'more field')}; --json has all.", "dim"))
        for table in (_runs(system), _flips(system)):
            blocks += [Text(), table] * bool(table.rows)
        print_indented(screen, *blocks, *warnings(system.notes), Text())
    print_blocks(screen, *warnings(trend.notes))


def _measures(system: SystemTrend, width: int) -> Table:
    """With the figures of as many of the latest runs as fit."""
    measures = system.measures[: LISTED if system.of_audits else None]
    names = [{SLOTS: "slots right", WER: WER, TROUBLE: "trouble"}.get(name, f"  {name}") for name in measures]
    taken = max(map(len, names), default=0) + len("    100.0 to 100.0%") + min(max(len(system.drawn), 9), WIDEST)
    latest = system.drawn[-max((width - taken) // FIGURE - 1, 1) :]
    points = latest if latest[0] is system.drawn[0] else [system.drawn[0], *latest]
    rows = [
        [
            name,
            _bars([figure for _, figure in system.over_time(measure)]),
            *(_cells(point.figures.get(measure))[0] for point in points),
            _cells(points[-1].figures[measure])[1],
        ]
        for name, measure in zip(names, measures, strict=True)
    ]
    return grid(["", "over time", *(f">run {point.run}" for point in points), ">95% interval"], rows)


def _bars(figures: Sequence[Figure]) -> str:
    """The scale spans the intervals, so that noise looks small. A long history has several runs to a bar."""
    low, high = min(figure.interval[0] for figure in figures), max(figure.interval[1] for figure in figures)
    count = min(len(figures), WIDEST)
    edges = pairwise(n * len(figures) // count for n in range(count + 1))
    rates = (fmean(figure.rate for figure in figures[start:end]) for start, end in edges)
    return "".join(BARS[round((rate - low) / (high - low) * (len(BARS) - 1))] for rate in rates)


def _runs(system: SystemTrend) -> Table:
    headings, figures = (AUDITED, _audited) if system.of_audits else (SCORED, _scored)
    rows = [
        [
            point.run,
            point.time[:16].replace("T", " "),
            (point.commit or "")[:7],
            GATE[point.passed],
            *figures(point),
            f"other {', '.join(point.changed)}" if point.changed else _other_selection(point, system),
        ]
        for point in system.runs[-LISTED:]
    ]
    return grid([">run", "time (UTC)", "commit", *headings, ""], rows)


def _scored(point: TrendPoint) -> list[str]:
    return [*_cells(point.figures.get(SLOTS)), *_cells(point.figures.get(WER))]


def _audited(point: TrendPoint) -> list[str]:
    total = point.figures.get(TROUBLE)
    return [f"{point.calls:,}", *_cells(total), counts_in_words(total.findings if total else None)]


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

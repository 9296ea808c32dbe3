"""A history as one page that works offline and runs no script. Places in a chart are percentages of its size."""

from dataclasses import dataclass
from math import ceil, floor

from misheard.analysis.tallies import SLOTS, WER
from misheard.history.rises import TROUBLE
from misheard.history.trend import Figure, SystemTrend, Trend, TrendPoint
from misheard.report.audit.wording import counts_in_words
from misheard.report.html.rendering import render_template

STEPS = (0.1, 0.2, 0.5, 1, 2, 5, 10, 25, 50, 100)  # points between grid lines
MOST_STEPS = 4
MOST_DOTS = 60
MOST_CHARTS = 30
TITLES = {SLOTS: "All slots right", WER: "Word error rate (WER)", TROUBLE: "All values"}


@dataclass(frozen=True)
class Mark:
    point: TrendPoint
    figure: Figure
    x: float
    y: float


@dataclass(frozen=True)
class Chart:
    """One measure, run by run."""

    title: str
    line: str  # the points of an SVG shape
    band: str
    marks: list[Mark]
    dots: list[Mark]
    began: Mark | None  # where it began to slip
    latest: Mark
    changes: list[Mark]  # runs whose test set, rules or settings were new
    ticks: dict[str, float]


def render(trend: Trend) -> str:
    charts = [[_chart(system, measure) for measure in system.measures[:MOST_CHARTS]] for system in trend.systems]
    return render_template("trend/page.html", trend=trend, charts=charts, total=TROUBLE, in_words=counts_in_words)


def _chart(system: SystemTrend, measure: str) -> Chart:
    series = system.over_time(measure)
    low = 100 * min(figure.interval[0] for _, figure in series)
    high = 100 * max(figure.interval[1] for _, figure in series)
    step = next((step for step in STEPS if high - low <= step * MOST_STEPS), high / MOST_STEPS)
    lines = [n * step for n in range(floor(low / step), ceil(high / step) + 1)]
    first, last = system.drawn[0].run, system.drawn[-1].run

    def height(rate: float) -> float:
        return round(100 * (lines[-1] - 100 * rate) / (lines[-1] - lines[0]), 2)

    marks = {
        point.run: Mark(point, figure, round(100 * (point.run - first) / max(last - first, 1), 2), height(figure.rate))
        for point, figure in series
    }
    lower, upper = ([f"{mark.x},{height(mark.figure.interval[end])}" for mark in marks.values()] for end in (0, 1))
    return Chart(
        title=TITLES.get(measure, measure),
        line=" ".join(f"{mark.x},{mark.y}" for mark in marks.values()),
        band=" ".join([*upper, *reversed(lower)]),
        dots=list(marks.values()) if len(marks) <= MOST_DOTS else [],
        marks=list(marks.values()),
        began=marks.get(system.began.get(measure, 0)),
        latest=marks[last],
        changes=[mark for mark in marks.values() if mark.point.changed][-MOST_DOTS:],
        ticks={f"{line:.4g}%": height(line / 100) for line in lines},
    )

"""Slots lost against waiting time, as an SVG that needs nothing else. Down and to the left is better."""

from html import escape
from math import ceil, floor, hypot, log10

from misheard.trial.results import Trial
from misheard.wording import printable

WIDTH, LEFT, RIGHT, TOP, BOTTOM = 760, 70, 735, 20, 320
RADIUS = 10
LINE_HEIGHT = 24
INK, GRID, PLAIN, CHOSEN = "#1f2933", "#e1e5ea", "#52606d", "#0b7a5c"


def render(trial: Trial) -> str:
    chosen = {recommendation.name for recommendation in trial.recommended}
    timed = [(number, tried, tried.wait) for number, tried in enumerate(trial.settings, 1) if tried.wait]
    waits = _ticks(max((wait.p95 for _, _, wait in timed), default=0.0))
    shares = _ticks(max((100 * tried.lost / tried.slots for _, tried, _ in timed), default=0.0))

    def x(seconds: float) -> float:
        return round(LEFT + (RIGHT - LEFT) * seconds / waits[-1], 1)

    def y(share: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * share / shares[-1], 1)

    parts = [_line(x(wait), TOP, x(wait), BOTTOM, GRID) + _text(x(wait), BOTTOM + 20, f"{wait:g} s") for wait in waits]
    parts += [_line(LEFT, y(at), RIGHT, y(at), GRID) + _text(LEFT - 14, y(at), f"{at:g}%", "end") for at in shares]
    parts.append(_text((LEFT + RIGHT) / 2, BOTTOM + 44, "Wait: the median, with a line to the 95th percentile"))
    parts.append(f'<g transform="rotate(-90)">{_text(-(TOP + BOTTOM) / 2, 14, "Slots lost")}</g>')
    placed: list[tuple[float, float]] = []
    markers = []
    for row, (number, tried, wait) in enumerate(timed):
        colour = CHOSEN if tried.name in chosen else PLAIN
        across, down = x(wait.median), y(100 * tried.lost / tried.slots)
        lifted = down
        while any(hypot(across - left, lifted - top) < 2 * RADIUS for left, top in placed) and lifted > TOP + RADIUS:
            lifted -= RADIUS / 2  # off a marker that it would hide, on a stalk
        placed.append((across, lifted))
        parts += [_line(across, down, x(wait.p95), down, colour), _line(across, down, across, lifted, colour)]
        legend = BOTTOM + 80 + row * LINE_HEIGHT
        name = printable(tried.name)[:90] + " (recommended)" * (tried.name in chosen)
        markers += [_marker(across, lifted, number, colour), _marker(LEFT, legend, number, colour)]
        markers.append(_text(LEFT + 20, legend, name, "start"))
    height = BOTTOM + 76 + len(timed) * LINE_HEIGHT
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" role="img" '
        f'font-family="system-ui, sans-serif" font-size="13"><title>Slots lost against waiting time</title>\n'
        f'<rect width="100%" height="100%" fill="white"/>\n' + "\n".join(parts + markers) + "\n</svg>\n"
    )


def _ticks(largest: float) -> list[float]:
    """Round steps from zero to past the largest value."""
    largest = largest * 1.05 or 1.0
    unit = 10.0 ** floor(log10(largest / 6))
    step = next(unit * factor for factor in (1, 2, 5, 10) if largest / (unit * factor) <= 6)
    return [round(step * index, 9) for index in range(ceil(largest / step) + 1)]


def _line(x1: float, y1: float, x2: float, y2: float, colour: str) -> str:
    return f'<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" stroke="{colour}"/>'


def _text(x: float, y: float, text: str, anchor: str = "middle", colour: str = INK) -> str:
    return f'<text x="{x}" y="{y}" dy="0.35em" text-anchor="{anchor}" fill="{colour}">{escape(text)}</text>'


def _marker(x: float, y: float, number: int, colour: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{RADIUS}" fill="{colour}"/>{_text(x, y, str(number), colour="white")}'

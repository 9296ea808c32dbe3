"""Figures as they are written in sentences and tables. A figure over nothing is a dash."""

from collections.abc import Sequence

Interval = tuple[float, float]
NOTHING = "–"


def percent(rate: float | None) -> str:
    return NOTHING if rate is None else f"{rate:.1%}"


def percent_range(interval: Interval | None) -> str:
    return NOTHING if interval is None else f"{interval[0] * 100:.1f} to {interval[1]:.1%}"


def points(difference: float | None) -> str:
    """A difference of rates, in percentage points."""
    return NOTHING if difference is None else f"{difference * 100:+.1f}" if difference else "0.0"


def points_range(interval: Interval | None) -> str:
    return NOTHING if interval is None else f"{points(interval[0])} to {points(interval[1])}"


def p_value(p: float | None) -> str:
    return NOTHING if p is None else "p < 0.001" if p < 0.001 else f"p = {round(p, 3):g}"


def seconds(wait: float | None) -> str:
    return NOTHING if wait is None else f"{wait:.2f} s"


def price(amount: float | None) -> str:
    """In whatever currency the user gave."""
    return NOTHING if amount is None else f"{amount:,.3f}".removesuffix("0")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def first_few(names: Sequence[object], most: int = 5) -> str:
    return ", ".join(map(str, names[:most])) + ", …" * (len(names) > most)


def spaced(name: str | None) -> str:
    """A cause or a field's name, as words."""
    return (name or "").replace("_", " ")


def printable(text: str) -> str:
    """One line, without the control characters that a terminal would obey and XML forbids."""
    return text if text.isprintable() else "".join(mark if mark.isprintable() else " " for mark in text)

"""The faults of a file, gathered so that one run reports them all."""

from collections.abc import Collection
from itertools import islice
from types import TracebackType
from typing import Self

from misheard.errors import InputError

MAX_FAULTS = 20
MAX_QUOTED = 60
MAX_LISTED = 12


def quote(value: object) -> str:
    """A user's value, short and with its control characters escaped, to stand in a message."""
    text = str(value)
    return repr(text if len(text) <= MAX_QUOTED else text[:MAX_QUOTED] + "…")


def quote_all(values: Collection[object], most: int = MAX_LISTED) -> str:
    return ", ".join(map(quote, islice(values, most))) + ("…" if len(values) > most else "")


class Faults:
    """Collects faults within a `with` block, and raises them together at its end or once there are too many."""

    def __init__(self, name: str, unit: str = "line") -> None:
        self.name = name
        self.unit = unit
        self.found: list[tuple[int, str]] = []

    def add(self, number: int, fault: object) -> None:
        self.add_placed(f"{self.name}, {self.unit} {number}: {fault}", number)

    def add_placed(self, fault: object, number: int = 0) -> None:
        """Add a fault whose message already names its place."""
        self.found.append((number, str(fault)))
        if len(self.found) == MAX_FAULTS:
            raise InputError(f"{self._report()}\nStopped after {MAX_FAULTS} faults.")

    def _report(self) -> str:
        return "\n".join(fault for _, fault in sorted(self.found, key=lambda found: found[0]))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        if self.found and error is None:
            raise InputError(self._report())


class Refusals(Faults):
    """Each row's first fault, by its number, for those who will mend it. Nothing is raised."""

    def __init__(self) -> None:
        super().__init__("")
        self.by_number: dict[int, str] = {}

    def add(self, number: int, fault: object) -> None:
        self.by_number.setdefault(number, str(fault))

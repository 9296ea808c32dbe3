"""One system's runs as counts by call, which is what intervals and tests take. See `analysis.tallies`."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from operator import add, sub

from misheard.analysis.tallies import SLOTS, WER
from misheard.history.aliases import ALIAS
from misheard.history.runs import Run, RunLayout, SystemRun, scope_of

_PASSES = bytes(letter == ord("c") for letter in range(256))


class Grouping:
    """Adds up a column by call, with no step of Python's for each entry."""

    def __init__(self, positions: Mapping[Hashable, list[int]]) -> None:
        self.calls = list(positions)
        self.sizes = list(map(len, positions.values()))
        self._order = [position for members in positions.values() for position in members]
        self._ends = list(accumulate(self.sizes))

    def sums(self, column: Sequence[int]) -> list[int]:
        entries = map(column.__getitem__, self._order)
        if len(self._order) == len(self.calls):
            return list(entries)
        running = list(map([0, *accumulate(entries)].__getitem__, self._ends))
        return list(map(sub, running, [0, *running]))


class Shape:
    """What all runs with one layout share. A call is the same in two runs if its recordings and slots are."""

    def __init__(self, layout: RunLayout) -> None:
        members: defaultdict[int, list[int]] = defaultdict(list)
        for position, call in enumerate(layout.calls):
            members[call].append(position)
        keys = {call: hash(tuple((layout.ids[n], layout.slots[n]) for n in rows)) for call, rows in members.items()}
        places: defaultdict[str, defaultdict[Hashable, list[int]]] = defaultdict(lambda: defaultdict(list))
        self.slots: list[tuple[str, int, str, str]] = []  # the recording's id, and the slot's place, name and type
        for name, call, slots in zip(layout.ids, layout.calls, layout.slots, strict=True):
            for place, slot in enumerate(slots):
                for measure in (SLOTS, slot[1]):
                    places[measure][keys[call]].append(len(self.slots))
                self.slots.append((name, place, *slot))
        self.by_slot = {measure: Grouping(calls) for measure, calls in places.items()}
        self.by_recording = Grouping({keys[call]: rows for call, rows in members.items()})
        self.numbers = {name: f"#{n}" for n, name in enumerate(layout.ids, 1) if ALIAS.fullmatch(name)}


@dataclass(frozen=True)
class MeasureCounts:
    """For each call: slots right and slots, or word errors and reference words."""

    grouping: Grouping
    parts: list[int]
    wholes: list[int]


@dataclass(frozen=True)
class SeriesEntry:
    """One system in one run. `counts` is by measure: all slots, each type, and WER."""

    number: int  # of the run in its history, from 1
    run: Run
    system: SystemRun
    selection: str  # what `--where` and `--types` chose
    shape: Shape
    counts: dict[str, MeasureCounts]

    @property
    def name(self) -> str:
        return self.system.name


def entries(runs: Iterable[Run]) -> Iterator[list[SeriesEntry]]:
    """Each run's systems."""
    shapes: dict[bytes, Shape] = {}
    for number, run in enumerate(runs, 1):
        if (shape := shapes.get(encoded := bytes(run.recordings))) is None:
            shape = shapes[encoded] = Shape(run.layout)
        yield [
            SeriesEntry(number, run, system, scope_of(system.conditions).selection, shape, _counts(shape, system))
            for system in run.systems
        ]


def _counts(shape: Shape, system: SystemRun) -> dict[str, MeasureCounts]:
    passes = system.verdicts.encode().translate(_PASSES)
    counts = {
        measure: MeasureCounts(calls, calls.sums(passes), calls.sizes) for measure, calls in shape.by_slot.items()
    }
    if any(system.reference_words):
        errors = list(map(add, map(add, system.substitutions, system.deletions), system.insertions))
        calls = shape.by_recording
        counts[WER] = MeasureCounts(calls, calls.sums(errors), calls.sums(system.reference_words))
    return counts

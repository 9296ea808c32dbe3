"""Which run of a history each of today's recordings is held to.

Runs of several systems, test sets, selections and branches share a history, and any of them may be the latest. So a run
lowers the bar only if it is the plain successor of the one that set it. Any other can raise the bar, or fill a gap.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import accumulate
from typing import NamedTuple

from misheard.history.aliases import aliases, hashed_id, without_numbers
from misheard.history.runs import Run, RunLayout, SystemRun, layout_in, scope_of
from misheard.scoring import Scores

_VERSION = re.compile(r"[^\W_]*\d[^\W_]*")  # a date, a build's number or a commit


class Place(NamedTuple):
    """Where one of today's recordings stands in a run."""

    position: int
    slots: tuple[int, ...]  # of each of today's slots, among the run's verdicts


@dataclass(eq=False)
class Contender:
    """One system in one run."""

    number: int  # of the run in its history, from 1
    run: Run
    system: SystemRun
    places: dict[int, Place]  # by position in today's test set; only the recordings that had all of today's slots

    @property
    def test_set(self) -> str:
        return scope_of(self.system.conditions).test_set

    @cached_property
    def holes(self) -> set[int]:
        return set(self.system.untranscribed)

    def merit(self, row: int) -> tuple[int, int]:
        """Slots right, and word errors as a loss."""
        (position, slots), system = self.places[row], self.system
        errors = system.substitutions[position] + system.deletions[position] + system.insertions[position]
        return sum(system.verdicts[slot] == "c" for slot in slots), -errors


def family(name: str) -> str:
    """The same for names that differ only in a date or a version."""
    return _VERSION.sub("#", name)


def contenders(runs: Sequence[Run], card: Scores) -> list[Contender]:
    """The systems of each run that no gate failed."""
    testset = card.testset
    stand_ins = aliases(testset)
    names = [(one.id, stand_ins[one.id], hashed_id(one)) for one in testset.recordings]
    slots = [[(slot.name, slot.type) for slot in row.slots] for row in card.systems[0].recordings]
    places = cache(lambda encoded: _places(layout_in(encoded), names, slots))
    return [
        Contender(number, run, system, places(bytes(run.recordings)))
        for number, run in enumerate(runs, 1)
        for system in run.systems
        if run.passed is not False
    ]


def _places(
    layout: RunLayout, names: Sequence[Sequence[str]], slots: Sequence[Sequence[tuple[str, str]]]
) -> dict[int, Place]:
    positions = {name: position for position, name in enumerate(layout.ids)}
    starts = [0, *accumulate(map(len, layout.slots))]
    places = {}
    for row, (its_names, its_slots) in enumerate(zip(names, slots, strict=True)):
        if (position := next((positions[name] for name in its_names if name in positions), None)) is None:
            continue
        then: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
        for at, (name, kind) in enumerate(layout.slots[position], starts[position]):
            then[without_numbers(name), kind].append(at)
        found = tuple(left.pop(0) for name, kind in its_slots if (left := then[without_numbers(name), kind]))
        if len(found) == len(its_slots):
            places[row] = Place(position, found)
    return places


def closest(among: list[Contender], system: str, test_set: str, runs: Sequence[Run]) -> list[Contender]:
    """The system's own runs if it has any, and of those, the ones on this test set."""
    own = [one for one in among if one.system.name == system]
    own = own or [one for one in among if family(one.system.name) == family(system)]
    if own and not _is_turned_away(own, runs):
        among = own
    return [one for one in among if one.test_set == test_set] or among


def _is_turned_away(own: list[Contender], runs: Sequence[Run]) -> bool:
    """A newcomer that failed its gate does not become its own baseline by being scored."""
    name, earlier = own[0].system.name, runs[: own[0].number]
    has_failed = any(run.passed is False and run.systems[0].name == name for run in earlier)
    return has_failed and not any(one.run.passed for one in own)


def standing(among: Sequence[Contender], times: Iterable[str]) -> tuple[dict[int, Contender], Contender]:
    """The run that each recording is held to, and the last run to have set the bar. `times` are those of all runs."""
    known = set(times)
    # What a gate passed outranks what was only scored, whenever that was.
    first, *later = sorted(among, key=lambda one: bool(one.run.passed))
    held, head = dict.fromkeys(first.places, first), first
    for one in later:
        is_as_wide = one.places.keys() >= held.keys()
        is_successor = is_as_wide and _succeeds(one, head, known)
        if is_successor or _does_better(one, held, or_as_well=is_as_wide):
            # A missing transcript counts as all wrong, and would hide any drop.
            taken = [row for row, place in one.places.items() if row not in held or place.position not in one.holes]
            held |= dict.fromkeys(taken, one)
            head = one
        else:
            held |= dict.fromkeys(one.places.keys() - held.keys(), one)
    return held, head


def _succeeds(one: Contender, head: Contender, times: set[str]) -> bool:
    """A run that a gate held to an earlier baseline, as on a branch, has not been tested against this one."""
    if one.run.against == head.run.time:
        return True
    is_kin = family(one.system.name) == family(head.system.name) and family(one.test_set) == family(head.test_set)
    is_of_a_branch = head.run.passed and one.run.against in times
    return is_kin and one.run is not head.run and not is_of_a_branch


def _does_better(one: Contender, held: dict[int, Contender], *, or_as_well: bool) -> bool:
    shared = one.places.keys() & held.keys()
    new = list(map(sum, zip(*map(one.merit, shared), strict=True)))
    old = list(map(sum, zip(*(held[row].merit(row) for row in shared), strict=True)))
    return new >= old if or_as_well else new > old

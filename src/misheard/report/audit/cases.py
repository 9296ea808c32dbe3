"""A call's trouble, told a case at a time: findings that share their evidence, over the lines that bear them out."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import pairwise
from typing import NamedTuple

from misheard.auditing.results import Call, Line, Value
from misheard.report.audit.wording import story, weight
from misheard.values.secrets import MASK
from misheard.verdicts import HIDDEN

LONGEST_UNCUT = 220  # characters of a line
BESIDE = 70  # those that a longer one keeps to each side of a value
_HIDDEN_RUN = re.compile(f"{HIDDEN}(?:\\W*{HIDDEN})*")

_Span = tuple[int, int, tuple[int, ...]]  # some characters, and the values that they name


class Piece(NamedTuple):
    text: str
    names: tuple[int, ...] = ()  # the case's values for which it is marked


class ShownLine(NamedTuple):
    line: Line
    pieces: list[Piece]
    follows_a_gap: bool
    about: list[int]  # positions among the case's values


class Case(NamedTuple):
    values: list[Value]
    lines: list[ShownLine]

    @property
    def stories(self) -> list[dict[int, Value]]:
        """Its values by position, with those together that differ only in their field."""
        alike: defaultdict[Hashable, dict[int, Value]] = defaultdict(dict)
        for position, value in enumerate(self.values):
            alike[_told(value)][position] = value
        return list(alike.values())


def cases_of(call: Call) -> list[Case]:
    """The worst first. The call is masked already. A value that was sent again, to the same end, is told once."""
    firsts: dict[Hashable, tuple[int, Value]] = {}
    for position, value in enumerate(call.troubled):
        firsts.setdefault((value.name, _told(value)), (position, value))
    values = dict(firsts.values())
    lines: defaultdict[int, list[int]] = defaultdict(list)
    for n, line in enumerate(call.excerpt):
        for position in line.about:
            lines[position].append(n)
    cases = [
        _case({n: values[n] for n in group}, sorted({line for n in group for line in lines[n]}), call.excerpt)
        for group in _groups(values, call.excerpt)
    ]
    return sorted(cases, key=lambda case: -max(map(weight, case.values)))


def _told(value: Value) -> Hashable:
    return value.type, value.findings, story(value)


def _groups(values: dict[int, Value], excerpt: tuple[Line, ...]) -> list[list[int]]:
    """Values go together if they read alike, rest on the same words of the caller's, or only failed in one look-up."""
    ties = [(position, _told(value)) for position, value in values.items()]
    for n, line in enumerate(excerpt):
        for mark in (mark for mark in line.marks if mark.value in values):
            if line.role == "caller":
                ties.append((mark.value, (n, mark.start, values[mark.value].type)))
            elif line.role == "tool" and values[mark.value].findings == ("lookup_failed",):
                ties.append((mark.value, n))
    groups = {position: [position] for position in values}
    firsts: dict[Hashable, int] = {}
    for position, tie in ties:
        smaller, larger = sorted((groups[position], groups[firsts.setdefault(tie, position)]), key=len)
        if smaller is not larger:
            larger += smaller
            for moved in smaller:
                groups[moved] = larger
    return [sorted(group) for group in {id(group): group for group in groups.values()}.values()]


def _case(values: dict[int, Value], lines: list[int], excerpt: tuple[Line, ...]) -> Case:
    numbers = {position: number for number, position in enumerate(values)}
    shown = []
    for before, n in pairwise([*lines[:1], *lines]):
        line = excerpt[n]
        spans = _joined([(mark.start, mark.end, (numbers[mark.value],)) for mark in line.marks if mark.value in values])
        has_gap = n > before + 1 or (n > before and line.follows_a_gap)
        about = [numbers[position] for position in line.about if position in values]
        shown.append(ShownLine(line, list(_pieces(line, spans)), has_gap, about))
    return Case(list(values.values()), shown)


def _joined(spans: list[_Span]) -> list[_Span]:
    """In order, with those that overlap as one."""
    joined: list[_Span] = []
    for start, end, names in sorted(spans):
        if joined and start <= joined[-1][1]:
            joined[-1] = joined[-1][0], max(joined[-1][1], end), joined[-1][2] + names
        else:
            joined.append((start, end, names))
    return joined


def _pieces(line: Line, spans: list[_Span]) -> Iterator[Piece]:
    """A long line loses only what is far from its values. With none, an agent's keeps its end, where it asks."""
    text, done = line.text, 0
    reach = BESIDE if len(text) > LONGEST_UNCUT and line.role != "tool" else len(text)
    for start, end, names in spans:
        yield Piece(_cut(text[done:start], reach * (done > 0), reach))
        yield Piece(_tidy(text[start:end]), names)
        done = end
    if spans:
        yield Piece(_cut(text[done:], reach, 0))
    else:
        yield Piece(_cut(text, *((0, LONGEST_UNCUT) if line.role == "agent" else (LONGEST_UNCUT + BESIDE, 0))))


def _cut(text: str, head: int, tail: int) -> str:
    """Keep about so many characters at each end, in whole words where there are spaces."""
    text = _tidy(text)
    if len(text) <= head + tail + len(" … "):
        return text
    first, last = text[:head], text[len(text) - tail :]
    return f"{first.rpartition(' ')[0] or first}{' ' * bool(head)}…{' ' * bool(tail)}{last.partition(' ')[2] or last}"


def _tidy(text: str) -> str:
    """On one line, and with no sign of how long a secret is."""
    return _HIDDEN_RUN.sub(MASK, re.sub(r"\s+", " ", text))

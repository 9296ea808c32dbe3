"""A history is a JSON Lines file with a line a run or an audit. It holds counts and verdicts, and no words or values.

A run is stored by column, with an entry for each recording, so that a thousand runs read in a moment.
"""

import os
import re
import subprocess
from codecs import BOM_UTF8
from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from operator import attrgetter, itemgetter
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from misheard._plumbing.output_kinds import Kind, is_own
from misheard._plumbing.wording import first_few
from misheard._plumbing.writing import Named, append_line
from misheard.analysis.captures import as_captured
from misheard.errors import InputError, opening
from misheard.history.aliases import shortened, stored_ids, without_callers, without_numbers
from misheard.scoring import Scores
from misheard.scoring.results import Conditions, RecordingResult, Status, SystemResult
from misheard.verdicts import Verdict

FORMAT = 1
VERDICTS: dict[str, Verdict] = {"c": "correct", "w": "wrong", "m": "missing", "a": "ambiguous"}
COUNTS = ("substitutions", "deletions", "insertions", "reference_words")

_SCOPE = re.compile(r"(.*?)(?: \(([^()=]*(?:=.*| slots only))\))?: [\d,]+ recordings?,")


class RunLayout(Struct, frozen=True):
    """The recordings of a run."""

    ids: list[str]  # or aliases
    calls: list[int]  # numbered from 0
    slots: list[tuple[tuple[str, str], ...]]  # each one's name and type


class SystemRun(Struct, frozen=True):
    """How one system did on them."""

    name: str
    conditions: Conditions
    substitutions: list[int]
    deletions: list[int]
    insertions: list[int]
    reference_words: list[int]
    verdicts: str  # a letter a slot, in the layout's order
    untranscribed: list[int]  # positions of recordings


class Recorded(Struct, frozen=True, omit_defaults=True):
    """A line of a history."""

    format: int
    time: str  # ISO 8601, in UTC
    commit: str | None
    signature: str
    passed: bool | None  # None: it was held to no rule

    @property
    def label(self) -> str:
        return ", ".join(filter(None, [self.time[:10], (self.commit or "")[:7]]))


class Run(Recorded, frozen=True):
    """Of `score` or `gate`."""

    recordings: Raw  # a RunLayout, which most runs share
    systems: list[SystemRun]
    against: str | None = None  # the time of the run that its gate held it to

    @property
    def layout(self) -> RunLayout:
        return layout_in(bytes(self.recordings))


class FieldCounts(Struct, frozen=True):
    """The values of a field in an audit, or of all."""

    calls: list[tuple[int, int, int]]  # values in trouble, values, and how many calls have just those counts
    findings: dict[str, int]


class AuditRun(Recorded, frozen=True):
    """Of `audit`."""

    logs: int
    total: FieldCounts
    fields: dict[str, FieldCounts]


class SavedSystem(Struct):
    """What a run takes from a system's result. Every release has written this part."""

    name: str
    signature: str
    conditions: Conditions
    slots_found: bool
    recordings: list[RecordingResult]


class Scope(NamedTuple):
    """What a run was scored on."""

    test_set: str
    selection: str  # what `--where` and `--types` chose; empty for the whole set


def scope_of(conditions: Conditions) -> Scope:
    stated = without_numbers(conditions.test_set)
    return Scope(*parts.groups("")) if (parts := _SCOPE.match(stated)) else Scope(stated, "")


@lru_cache(maxsize=4)
def layout_in(encoded: bytes) -> RunLayout:
    return msgspec.json.decode(encoded, type=RunLayout)


def run_of(systems: Sequence[SystemResult | SavedSystem], ids: list[str] | None = None) -> Run:
    """A run with no time yet. Its verdicts count what the agent captured, as a gate's do."""
    rows = systems[0].recordings
    calls: dict[str, int] = {}
    layout = RunLayout(
        ids or [row.id for row in rows],
        [calls.setdefault(row.call or row.id, len(calls)) for row in rows],
        [tuple((without_numbers(slot.name), slot.type) for slot in row.slots) for row in rows],
    )
    encoded = Raw(msgspec.json.encode(layout))
    return Run(FORMAT, "", None, shortened(systems[0].signature), None, encoded, list(map(_system_run, systems)))


def _system_run(system: SystemResult | SavedSystem) -> SystemRun:
    rows = as_captured(system.recordings, system.slots_found)
    return SystemRun(
        system.name,
        replace(system.conditions, test_set=without_numbers(system.conditions.test_set)),
        **{count: list(map(attrgetter(count), rows)) for count in COUNTS},
        verdicts="".join(slot.verdict[0] for row in rows for slot in row.slots),
        untranscribed=[position for position, row in enumerate(rows) if row.status != Status.SCORED],
    )


def is_history(path: Path) -> bool:
    with opening(path):
        return path.is_file() and is_own(path, Kind.HISTORY)


def check_history(path: Named) -> None:
    """Refuse, before the work is done, a file that a run cannot be added to."""
    target = Path(path)
    is_no_name = str(path) in ("", "-") or str(path).startswith("--")
    if is_no_name or (target.exists() and not target.is_file()):
        raise InputError("A history is a file that runs are added to. Name one, such as history.jsonl.")
    with opening(target):
        if target.exists() and target.stat().st_size and not is_history(target):
            raise InputError(f"{path} exists, and is not a history that misheard wrote. Choose another name.")


def append_run(
    path: Named, card: Scores, private_ids: Collection[str], passed: bool | None = None, against: str | None = None
) -> None:
    run = run_of(card.systems, stored_ids(card.testset, private_ids))
    systems = [replace(one, name=without_callers(one.name, card.testset)) for one in run.systems]
    append(path, replace(run, passed=passed, systems=systems, against=against))


def append(path: Named, run: Recorded) -> None:
    """With the time and the commit."""
    check_history(path)
    now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")
    append_line(path, msgspec.json.encode(replace(run, time=now, commit=_commit())))


def _commit() -> str | None:
    """That of the current folder or, where CI has no git, the one that it names."""
    with suppress(OSError, subprocess.CalledProcessError):
        return subprocess.check_output(
            ["git", "rev-parse", "--verify", "HEAD"], stderr=subprocess.DEVNULL, text=True
        ).strip()
    return os.environ.get("GITHUB_SHA") or os.environ.get("CI_COMMIT_SHA")


class History:
    """The runs of a file. A line that a crash or a merge spoiled is passed over, and noted."""

    def __init__(self, path: Named) -> None:
        self.path = Path(path)
        self._spoiled: list[int] = []
        dated = []
        with opening(self.path), self.path.open("rb") as lines:
            for number, line in enumerate(lines, 1):
                if found := self._dated_run(line.removeprefix(BOM_UTF8)):
                    dated.append(found)
                elif line.strip():
                    self._spoiled.append(number)
        if not dated:
            raise InputError(f"{self.path} holds no runs. Add one with --record on `score`, `gate` or `audit`.")
        dated.sort(key=itemgetter(0))  # a merge leaves the lines in any order
        self.runs = [run for _, run in dated if isinstance(run, Run)]
        self.audits = [run for _, run in dated if isinstance(run, AuditRun)]

    @property
    def notes(self) -> list[str]:
        lines = first_few(self._spoiled)
        return [f"Lines of {self.path.name} that cannot be read, and are left out: {lines}."] * bool(lines)

    def _dated_run(self, line: bytes) -> tuple[float, Recorded] | None:
        if (stated := re.match(rb'\{\s*"format":\s*(\d+),\s*"time"', line)) and int(stated[1]) > FORMAT:
            raise InputError(f"{self.path} has a run from a later release of misheard. Upgrade to read it.")
        for read in (_scored_run, _audit_run):
            with suppress(ValueError):
                if run := read(line):
                    return datetime.fromisoformat(run.time).timestamp(), run
        return None


def _scored_run(line: bytes) -> Run | None:
    run = msgspec.json.decode(line, type=Run)
    layout = run.layout
    slots = sum(map(len, layout.slots))
    columns = [getattr(system, count) for system in run.systems for count in COUNTS] + [layout.calls, layout.slots]
    are_verdicts = [sum(map(one.verdicts.count, VERDICTS)) == len(one.verdicts) == slots for one in run.systems]
    is_whole = all(len(column) == len(layout.ids) for column in columns) and all(are_verdicts)
    return replace(run, signature=shortened(run.signature)) if run.systems and is_whole else None


def _audit_run(line: bytes) -> AuditRun | None:
    run = msgspec.json.decode(line, type=AuditRun)
    counts = (row for field in (run.total, *run.fields.values()) for row in field.calls)
    return run if all(0 <= part <= whole and 0 < times <= run.logs for part, whole, times in counts) else None

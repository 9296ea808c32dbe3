"""A gate's baseline from a history or a saved result, set beside today's test set recording by recording."""

import re
from collections import Counter
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from misheard._plumbing.inputs import read_text
from misheard._plumbing.wording import counted, listed
from misheard._plumbing.writing import Named
from misheard.analysis.gating import Baseline, Check
from misheard.errors import InputError, opening
from misheard.history.aliases import shortened, without_callers, without_numbers
from misheard.history.runs import COUNTS, VERDICTS, History, Run, SavedSystem, is_history, run_of, scope_of
from misheard.history.standing import Contender, closest, contenders, family, standing
from misheard.scoring import Scores
from misheard.scoring.results import FORMAT, RecordingResult, Status, SystemResult
from misheard.scoring.signature import changes

NAMED = 5  # runs, in a note
_RESULT = re.compile(rb'\W*"format":\s*\d+,\s*"systems"')


class _Saved(Struct, frozen=True):
    format: int
    systems: list[SavedSystem]


def is_stored(source: Named) -> bool:
    """Whether a baseline is a history or a result, and not transcripts."""
    return is_history(Path(source)) or _is_result(Path(source))


def _is_result(path: Path) -> bool:
    if not path.is_file():
        return False
    with opening(path), path.open("rb") as stream:
        return bool(_RESULT.match(stream.read(4096).replace(b"\0", b"")))  # PowerShell's > writes UTF-16


def read_baseline(source: Named, card: Scores) -> Baseline:
    """The baseline for a scorecard's first system."""
    path, system = Path(source), card.systems[0]
    history = History(path) if is_history(path) else None
    runs = history.runs if history else [_from_result(path)]
    if not runs:
        raise InputError(f"{path} holds only audits. Record a baseline with `misheard score --record`.")
    held, head = standing(_eligible(path, runs, card), (run.time for run in runs))
    main, *others = [one for one, _ in Counter(held.values()).most_common()] or [head]
    rows = [_as_then(held[row], row, now) if row in held else None for row, now in enumerate(system.recordings)]
    name, notes, conditions = path.name, [], main.system.conditions
    if conditions.test_set == without_numbers(system.conditions.test_set):
        conditions = replace(conditions, test_set=system.conditions.test_set)
    if history:
        whose = f", {main.system.name}" * (main.system.name != system.name)
        name, notes = f"run {main.number} of {path.name} ({main.run.label}{whose})", history.notes
    if others:
        numbers = listed([str(one.number) for one in others[:NAMED]]) + ", among others" * (len(others) > NAMED)
        notes.append(f"Some recordings are held to run {numbers}, since no one run is the baseline of them all.")
    return Baseline(name, conditions, rows, [_comparable([main, *others], system, rows)], notes, head.run.time)


def _eligible(path: Path, runs: list[Run], card: Scores) -> list[Contender]:
    name = without_callers(card.systems[0].name, card.testset)
    if not (accepted := contenders(runs, card)):
        raise InputError(f"Every run in {path} failed its gate. Record a baseline with `misheard score --record`.")
    among = closest(accepted, name, scope_of(card.systems[0].conditions).test_set, runs)
    if family(among[0].system.name) != family(name) and all(len(one.run.systems) > 1 for one in among):
        names = ", ".join(one.name for one in among[-1].run.systems)
        raise InputError(f"{path} has several systems ({names}), and none is {name}. Save one alone.")
    return among


def _from_result(path: Path) -> Run:
    try:
        saved = msgspec.json.decode(read_text(path), type=_Saved)
    except msgspec.MsgspecError:  # its message may quote a value
        saved = None
    if saved is None or not saved.systems or saved.format > FORMAT:
        raise InputError(f"{path} is not a whole result that this release can read. Write it again with score --json.")
    return run_of(saved.systems)


def _as_then(earlier: Contender, row: int, now: RecordingResult) -> RecordingResult:
    (position, places), system = earlier.places[row], earlier.system
    slots = [replace(slot, verdict=VERDICTS[system.verdicts[at]]) for slot, at in zip(now.slots, places, strict=True)]
    counts = {count: getattr(system, count)[position] for count in COUNTS}
    status = Status.MISSING if position in earlier.holes else Status.SCORED
    return RecordingResult(now.id, slots=tuple(slots), status=status, **counts)


def _comparable(sources: list[Contender], system: SystemResult, rows: list[RecordingResult | None]) -> Check:
    """Another normalizer, or too little in common, could hide any drop."""
    changed = [changes(one.run.signature, shortened(system.signature)) for one in sources]
    rules = next((one.rules for one in changed if one.rules), "")
    settings = next((one.settings for one in changed if one.settings), "")
    shared, then = sum(row is not None for row in rows), len(sources[0].run.layout.ids)
    shortfall = _shortfall(sources, system, rows) if shared < len(rows) else ""
    said = []
    if changed[0].data or not shared == len(rows) == then:
        now, outcome = counted(len(rows), "recording"), shortfall or "which are compared"
        said.append(f"The test set differs: {now} now and {then:,} then, with {shared:,} in common, {outcome}.")
    if rules:
        said.append(f"The rules differ ({rules}), which alone can move the figures.")
    if settings:
        said.append(f"The scoring settings differ ({settings}): score both alike.")
    detail = " ".join(said) or "The same test set, scored in the same way."
    return Check("baseline comparable", not (shortfall or settings), detail)


def _shortfall(sources: list[Contender], system: SystemResult, rows: list[RecordingResult | None]) -> str:
    """Why the recordings in common cannot speak for the others, if they cannot."""
    selections = {scope_of(one.system.conditions).selection for one in sources}
    if selections.isdisjoint(("", scope_of(system.conditions).selection)):
        return "since the baseline is a run with --where or --types. Record a run of the whole set"
    shared = Counter(slot.type for row in rows if row for slot in row.slots)
    if 2 * sum(row is not None for row in rows) < len(rows) or 2 * shared.total() < system.slots.count:
        return "too few to compare on"
    then = Counter(kind for slots in sources[0].run.layout.slots for _, kind in slots)
    lost = [kind for kind, now in system.slot_types.items() if 2 * shared[kind] < min(now.count, then[kind])]
    return f"too few with {listed(lost)} slots to compare on" if lost else ""

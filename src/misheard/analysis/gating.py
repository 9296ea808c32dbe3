"""Hold a system to rules. A rule that cannot be checked fails; nothing passes for want of data.

Checks' sentences hold no caller's values, since they get posted in public. Values are only in `Check.slots`.
"""

from collections.abc import Container, Sequence
from math import inf

from msgspec import Struct
from msgspec.structs import replace

from misheard._plumbing.wording import counted, first_few, p_value, percent, percent_range, points
from misheard.analysis.captures import with_captures
from misheard.analysis.comparison import unfairness
from misheard.analysis.differences import SIGNIFICANT, SlotEvidence, difference, failures, newly_failed
from misheard.analysis.gate_rules import ALL_SLOTS, TO_LABEL, WHOLE_CALLS, Rules
from misheard.analysis.tallies import SLOTS, WER, Tally, pooled, tally
from misheard.errors import InputError
from misheard.records import Recording, System, TestSet
from misheard.scoring import Scores
from misheard.scoring.figures import latency_of
from misheard.scoring.results import FORMAT, CallCounts, Conditions, RecordingResult, SlotCounts, Status, SystemResult
from misheard.verdicts import SlotResult

# How the regression tests share one 5% chance of a false alarm. The slot types split their part evenly.
SLOTS_WEIGHT = 6
TYPES_WEIGHT = 2
WER_WEIGHT = 1


class Check(Struct, frozen=True):
    """One rule, and how the system did on it."""

    name: str  # the same from run to run
    passed: bool
    detail: str
    slots: list[SlotEvidence] = []  # behind a failure, or behind a drop that could be chance
    ids: list[str] = []  # of recordings without a transcript


class GateResult(Struct, frozen=True):
    """The JSON of `misheard gate`."""

    format: int
    passed: bool
    system: str
    baseline: str | None
    checks: list[Check]
    notes: list[str]
    conditions: Conditions

    def __bool__(self) -> bool:
        """So that `assert misheard.gate(...)` can fail."""
        return self.passed


class Baseline(Struct, frozen=True):
    """What a system is held against."""

    name: str
    conditions: Conditions
    recordings: Sequence[RecordingResult | None]  # in the test set's order; None for one that it never had
    checks: list[Check] = []  # of the baseline itself
    notes: list[str] = []
    time: str | None = None  # of its run in a history


def gate(card: Scores, rules: Rules, baseline: Baseline | str | None = None) -> GateResult:
    """Check a scorecard's one system, or, where it has two, the one that is not named as the `baseline`."""
    card = with_captures(card)
    system, before = _sides(card.systems, baseline)
    _refuse_unscorable(system, rules, has_baseline=before is not None)
    checks = [_floor(system, subject, floor) for subject, floor in rules.min.items()]
    if rules.max_wer is not None:
        checks.append(_ceiling(system, rules.max_wer))
    if rules.max_latency is not None:
        transcripts = {one.name: one for one in card.transcripts}
        checks.append(_wait(card.testset, transcripts[system.name], rules.max_latency))
    old, new = _paired(before, system) if before else ([], [])
    if before:
        checks += before.checks + regressions(old, new)
    checks += _critical(system, before, rules.critical)
    if not checks:
        raise InputError(
            "The gate has no rules, so it could never fail. Give --min, --max-wer, --max-latency or --baseline."
        )
    checks += _drafts(card.testset)
    checks.append(_complete(system.recordings, "transcripts complete", rules.max_missing or 0))
    notes = system.notes
    if before:  # a baseline with holes looks bad, and would hide a regression
        checks.append(_complete(old, "baseline complete", rules.max_missing or 0))
        notes = [*unfairness({system.name: system.conditions, before.name: before.conditions}), *before.notes, *notes]
    passed = all(check.passed for check in checks)
    return GateResult(FORMAT, passed, system.name, before.name if before else None, checks, notes, system.conditions)


def _refuse_unscorable(system: SystemResult, rules: Rules, has_baseline: bool) -> None:
    """A gate that left such slots out would pass a system that gets them all wrong."""
    named = {*rules.min, *rules.critical}
    is_on_all = has_baseline or not named.isdisjoint((ALL_SLOTS, WHOLE_CALLS))
    slots = [slot for row in system.recordings for slot in row.not_scorable]
    if gated := [slot for slot in slots if is_on_all or _is_named(slot, named)]:
        raise InputError(
            f"The gate is on {counted(len(gated), 'slot')} that cannot be scored without word tables for the language "
            f"({', '.join(sorted({slot.type for slot in gated}))}). Choose other types with --types, or add the "
            "language with misheard.register_language."
        )


def _sides(systems: list[SystemResult], baseline: Baseline | str | None) -> tuple[SystemResult, Baseline | None]:
    named = next((system for system in systems if system.name == baseline), None)
    judged = [system for system in systems if system is not named]
    if len(judged) == 1 and named:
        return judged[0], Baseline(named.name, named.conditions, named.recordings)
    if len(judged) == 1 and not isinstance(baseline, str):
        return judged[0], baseline
    names = ", ".join(system.name for system in systems)
    raise InputError(f"A gate checks one system, against at most one named baseline. These are the systems: {names}.")


def _paired(before: Baseline, system: SystemResult) -> tuple[list[RecordingResult], list[RecordingResult]]:
    """The recordings that both have, under the ids that are shown."""
    pairs = [(old, new) for old, new in zip(before.recordings, system.recordings, strict=True) if old]
    return [replace(old, id=new.id, call=new.call) for old, new in pairs], [new for _, new in pairs]


def false_alarm_shares(types: Sequence[str], *, has_wer: bool) -> dict[str, float]:
    """Each measure's part of the false alarms. A lone type is the same test as all slots, and gets none."""
    weights: dict[str, float] = {SLOTS: SLOTS_WEIGHT} if types else {}
    weights |= {name: TYPES_WEIGHT / len(types) for name in sorted(types) if len(types) > 1}
    weights |= {WER: WER_WEIGHT} if has_wer else {}
    return {measure: weight / sum(weights.values()) for measure, weight in weights.items()}


def regressions(before: list[RecordingResult], after: list[RecordingResult]) -> list[Check]:
    """One-sided paired tests on all slots, on each type, and on WER, which together err 5% of the time at most.

    A test that has too few calls ever to fail gives way to a plain rule: no drop.
    """
    old, new = tally(before), tally(after)
    broken = newly_failed(before, after)
    checks = []
    for measure, weight in false_alarm_shares(list(new.slot_types), has_wer=pooled(new.wer) is not None).items():
        if measure == SLOTS:
            checks.append(_regression(SLOTS, old.slots, new.slots, weight, broken))
        elif measure == WER:
            checks.append(_regression(WER, old.wer, new.wer, weight, []))
        else:
            of_type = [slot for slot in broken if slot.type == measure]
            checks.append(_regression(measure, old.slot_types[measure], new.slot_types[measure], weight, of_type))
    return checks or [Check("no regression", False, "There are no slots and no reference words to compare on.")]


def _regression(measure: str, old: Tally, new: Tally, weight: float, broken: list[SlotEvidence]) -> Check:
    """`weight` is this test's part of the false alarms."""
    name, of_slots = f"no regression: {measure}", measure != WER
    change = difference(old, new, share=of_slots)
    if change.difference is None or change.p is None:
        return Check(name, False, "The baseline has nothing to compare on.")
    detail = f"{percent(pooled(old))} before, {percent(pooled(new))} now ({points(change.difference)} points)."
    is_worse = change.difference < 0 if of_slots else change.difference > 0
    if not is_worse:
        return Check(name, True, detail)
    # The test is at its surest when every call that can get worse does. Each such call halves p.
    calls = sum(part > 0 for part, _ in old.values()) if of_slots else len(old.keys() | new.keys())
    if 0.5**calls / weight > SIGNIFICANT:
        few = f"With only {counted(calls, 'call')} to go by, chance cannot be told from harm, so any drop fails."
        return Check(name, False, f"{detail} {few}", broken)
    p = min(1.0, change.p / 2 / weight)
    if p <= SIGNIFICANT:
        return Check(name, False, f"{detail} Worse by more than chance ({p_value(p)}).", broken)
    detail += f" Could be chance ({p_value(p)})"
    if weight < 0.5 or not change.calls_needed:  # that count is for a test with most of the 5% to itself
        return Check(name, True, f"{detail}.")
    return Check(name, True, f"{detail}; about {change.calls_needed:,} calls would tell.", broken)


def _floor(system: SystemResult, subject: str, floor: float) -> Check:
    name = f"floor: {subject}"
    overall: dict[str, SlotCounts | CallCounts] = {ALL_SLOTS: system.slots, WHOLE_CALLS: system.calls}
    counts = overall.get(subject) or system.slot_types.get(subject)
    if counts is None or counts.rate is None:
        lacking = "slots" if subject in overall else f"{subject} slots"
        return Check(name, False, f"The test set has no {lacking}, so the floor of {floor * 100:g}% cannot be checked.")
    passed = counts.rate >= floor
    detail = f"{counts.correct:,} of {counts.count:,} right ({percent(counts.rate)}); the floor is {floor * 100:g}%."
    if passed and counts.interval and counts.interval[0] < floor < 1:
        detail += f" Too few calls to be sure of it: the interval is {percent_range(counts.interval)}."
    behind = [] if passed else [slot for slot in failures(system) if subject in overall or slot.type == subject]
    return Check(name, passed, detail, behind)


def _ceiling(system: SystemResult, ceiling: float) -> Check:
    name, wer = "ceiling: WER", system.wer
    if wer.pooled is None:
        return Check(name, False, "The test set has no reference words, so WER cannot be checked.")
    passed = wer.pooled <= ceiling
    detail = f"WER is {percent(wer.pooled)}; the ceiling is {ceiling * 100:g}%."
    if passed and wer.interval and wer.interval[1] > ceiling > 0:
        detail += f" Too few calls to be sure of it: the interval is {percent_range(wer.interval)}."
    return Check(name, passed, detail)


def _wait(testset: TestSet, system: System, ceiling: float) -> Check:
    """A transcript that was not timed may have been the slowest. Where nobody spoke, there is nothing to time."""
    name = "ceiling: latency"
    spoken = (system.transcripts.get(row.id) for row in testset.recordings if row.reference != "")
    waits = [inf if said.latency is None else said.latency for said in spoken if said and not said.error]
    wait = latency_of(waits)
    if wait is None or wait.p95 == inf:
        untimed = f"{waits.count(inf):,} of {counted(len(waits), 'transcript')}"
        return Check(name, False, f"No latency is given for {untimed}, so the ceiling cannot be checked.")
    detail = (
        f"The 95th percentile is {wait.p95:.3g} s, and the median {wait.median:.3g} s; the ceiling is {ceiling:g} s."
    )
    return Check(name, wait.p95 <= ceiling, detail)


def _critical(system: SystemResult, before: Baseline | None, marked: tuple[str, ...]) -> list[Check]:
    """Without a baseline, nothing shows that a critical slot failed before, so every such failure counts."""
    slots = [slot for row in system.recordings for slot in row.slots]
    known = {slot.name for slot in slots} | system.slot_types.keys()
    checks = [
        Check(f"critical: {name}", False, "The test set has no slot of this name or type.")
        for name in marked
        if name not in known
    ]
    if count := sum(_is_named(slot, marked) for slot in slots):
        failed = newly_failed(before.recordings, system.recordings) if before else failures(system)
        lost = [slot for slot in failed if _is_named(slot, marked)]
        detail = f"{len(lost):,} of {counted(count, 'critical slot')} {'newly ' if before else ''}failed."
        if lost and not before:
            detail += " With a baseline, those that already failed there are let through."
        checks.append(Check("critical slots", not lost, detail, lost))
    return checks


def _is_named(slot: SlotResult | SlotEvidence, names: Container[str]) -> bool:
    """By a rule, through its name or its type, or by the test set, as critical."""
    return slot.critical or slot.name in names or slot.type in names


def _drafts(testset: TestSet) -> list[Check]:
    """A draft's reference is what a recognizer wrote, so only a label can show what went wrong in it."""

    def lacks_a_label(row: Recording) -> bool:
        labelled = {slot.name for slot in row.slots}
        to_label = filter(None, (row.tags or {}).get(TO_LABEL, "").split(", "))
        return not labelled or any(name not in labelled for name in to_label)

    drafts = [row for row in testset.recordings if row.draft]
    if not (unlabelled := [row.id for row in drafts if lacks_a_label(row)]):
        return []
    how_many = f"{len(unlabelled):,} of {counted(len(drafts), 'unconfirmed draft')} ({first_few(unlabelled)})"
    remedy = "Confirm them with `misheard label`, or set them aside."
    detail = f"A label is lacking, so nothing could fail, in {how_many}. {remedy}"
    return [Check("drafts labelled", False, detail)]


def _complete(rows: list[RecordingResult], name: str, allowed: int) -> Check:
    lacking = [row.id for row in rows if row.status != Status.SCORED]
    if not lacking:
        return Check(name, True, "Every recording has a transcript.")
    detail = f"No transcript for {len(lacking):,} of {counted(len(rows), 'recording')}; {allowed:,} allowed."
    return Check(name, len(lacking) <= allowed, detail, ids=lacking)

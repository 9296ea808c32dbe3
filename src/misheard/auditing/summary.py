"""Add up audited calls. Values of one call go wrong together, so the call is the unit of every interval."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from misheard.analysis.fixes import Fix, ScoredSlot, endpointing, extraction, hints, read_back
from misheard.analysis.resampling import sample, share_interval
from misheard.auditing.calls import Audited, Cost
from misheard.auditing.fields import is_label
from misheard.auditing.given import only_looks_up
from misheard.auditing.results import FINDINGS, Share, ToolFigures, TroubleFigures, Value
from misheard.language import get_locale
from misheard.records import STRING_TYPES, Transcript
from misheard.values.registry import TYPES
from misheard.verdicts import SlotResult

BENEFIT = 4  # of the doubt: the clean values that a field is given when it is ranked
UNTAGGED = "(none)"
_CLEAN = [0] * len(FINDINGS)


class _Tally:
    """Most calls have the same counts as many others, and are kept once."""

    def __init__(self) -> None:
        self.calls: Counter[tuple[int, ...]] = Counter()
        self.types: Counter[str] = Counter()
        self.turns, self.seconds = 0, list[float]()

    def add(self, values: Sequence[Value], cost: Cost | None) -> None:
        troubled = [value.findings for value in values if value.findings]
        counts = [sum([finding in findings for findings in troubled]) for finding in FINDINGS] if troubled else _CLEAN
        self.calls[len(values), sum([value.confirmed for value in values]), len(troubled), *counts] += 1
        for value in values:
            self.types[value.type] += 1
        if cost:
            self.turns += cost.turns
            self.seconds += [] if cost.seconds is None else [cost.seconds]

    def row(self, name: str) -> TroubleFigures:
        confirmed, trouble, *findings = map(self._share, range(1, 3 + len(FINDINGS)))
        types = sorted(self.types, key=lambda kind: (-self.types[kind], kind))
        seconds = round(sum(self.seconds), 1) if self.seconds else None
        shares = dict(zip(FINDINGS, findings, strict=True))
        return TroubleFigures(
            name, types, self.calls.total(), self.types.total(), confirmed, trouble, shares, self.turns, seconds
        )

    def _share(self, column: int) -> Share:
        pairs: Counter[tuple[int, int]] = Counter()
        for counts, times in sorted(self.calls.items()):
            pairs[counts[column], counts[0]] += times * (counts[0] > 0)
        share = sample(pairs.elements())
        count = sum(part * times for (part, _), times in pairs.items())
        return Share(count, share.rate, share_interval(share)) if share else Share(0, None, None)


def rows_of(
    calls: Sequence[Audited], by: Sequence[str]
) -> tuple[TroubleFigures, list[TroubleFigures], dict[str, list[TroubleFigures]]]:
    """The figures of all calls, of each field, and of each group of each tag."""
    total, fields = _Tally(), defaultdict[str, _Tally](_Tally)
    groups = {tag: defaultdict[str, _Tally](_Tally) for tag in by}
    for audited in calls:
        values, costs = audited.call.counted, {cost.field: cost for cost in audited.costs}
        for tally in (total, *(groups[tag][group or UNTAGGED] for tag, group in zip(by, audited.groups, strict=True))):
            tally.add(values, costs.get(None))
        named: dict[str, list[Value]] = {}
        for value in values:
            named.setdefault(value.name, []).append(value)
        for name, alike in named.items():
            fields[name].add(alike, costs.get(name))
    by_tag = {tag: [tallies[name].row(name) for name in sorted(tallies)] for tag, tallies in groups.items()}
    return total.row("all"), sorted((tally.row(name) for name, tally in fields.items()), key=_worst_first), by_tag


def _worst_first(row: TroubleFigures) -> tuple[float, int, str]:
    """By the share in trouble, counted as if with a few more clean values, so that one bad call does not lead."""
    return -row.trouble.count / (row.values + BENEFIT), -row.values, row.name


def tools_of(calls: Sequence[Audited]) -> list[ToolFigures]:
    """Those that had errors of their own, the most first."""
    called = Counter(name for audited in calls for name in audited.tools)
    failed, empty = Counter[str](), defaultdict[str, Counter[str]](Counter)
    for error in (error for audited in calls for error in audited.call.errors):
        failed[error.tool] += 1
        empty[error.tool].update(error.sent_empty)
    return [
        ToolFigures(name, called[name], count, dict(empty[name].most_common())) for name, count in failed.most_common()
    ]


def fixes_for(calls: Sequence[Audited]) -> list[Fix]:
    """Those of `advise`, with the caller's last value in place of a label. The ones that reach nothing are left out."""
    misheard = [slot for audited in calls for slot in audited.misheard]
    slots = [*misheard, *_untroubled(calls)]
    by_ear = [slot for slot in slots if slot.result.blame is None]
    fixes = [extraction.propose(slots), hints.propose(by_ear, "audit"), endpointing.propose(by_ear, True)]
    fixes.append(read_back.propose(_needing_a_read_back(calls, slots)))
    return sorted((fix for fix in fixes if fix.reach or fix.read_backs), key=lambda fix: -fix.reach)


def _untroubled(calls: Iterable[Audited]) -> Iterable[ScoredSlot]:
    """The fixes only count these and take their shapes, so one stands for all of a shape."""
    known: dict[tuple[str, str, str], ScoredSlot] = {}
    for call in (audited.call for audited in calls):
        for value in call.counted:
            if not (heard := value.heard) or value.findings:
                continue
            key = value.name, value.type, hints.shape_of(heard) if value.type in STRING_TYPES else ""
            if key not in known and is_label(value.type, heard, get_locale(call.locale)):
                result = SlotResult(value.name, value.type, heard, heard, "correct", None, None, None, False, None)
                known[key] = ScoredSlot(call.id, call.locale, heard, result, Transcript(call.id))
            if key in known:
                yield known[key]


def _needing_a_read_back(calls: Iterable[Audited], slots: list[ScoredSlot]) -> list[ScoredSlot]:
    """Those of the fields that are mostly not confirmed yet. A search for a day or a count is easily made again."""
    balance: Counter[str] = Counter()
    for audited in calls:
        for value in audited.call.counted:
            balance[value.name] += 1 if value.confirmed or "rejected" in value.findings else -1
    unconfirmed = [slot for slot in slots if balance[slot.result.name] < 0]
    return [slot for slot in unconfirmed if not _is_sought(slot.result)]


def _is_sought(result: SlotResult) -> bool:
    return TYPES[result.type].family == "quantity" and only_looks_up(result.name.partition(".")[0])

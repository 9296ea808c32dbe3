"""An audit as a line of a history: counts by field and finding, and no words, values, ids or tags."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from misheard.auditing.results import AuditResult, Value
from misheard.history.aliases import without_numbers
from misheard.history.runs import FORMAT, AuditRun, FieldCounts


def audit_run(result: AuditResult, signature: str, names: Mapping[str, str]) -> AuditRun:
    """A run with no time yet. `names` has what may be stored of each field's; fields with the same count as one."""
    stored = {field: without_numbers(name) for field, name in names.items()}
    by_field: defaultdict[str, list[list[Value]]] = defaultdict(list)
    for call in result.calls:
        named = defaultdict(list)
        for value in call.counted:
            named[stored[value.name]].append(value)
        for name, values in named.items():
            by_field[name].append(values)
    fields = {name: _counts(by_field[name]) for name in sorted(by_field)}
    total = _counts(call.counted for call in result.calls)
    return AuditRun(FORMAT, "", None, signature, result.passed, result.logs, total, fields)


def _counts(calls: Iterable[Sequence[Value]]) -> FieldCounts:
    alike: Counter[tuple[int, int]] = Counter()
    findings: Counter[str] = Counter()
    for values in filter(None, calls):
        troubled = [value.findings for value in values if value.findings]
        alike[len(troubled), len(values)] += 1
        for found in troubled:
            findings.update(found)
    return FieldCounts([(*pair, times) for pair, times in sorted(alike.items())], dict(sorted(findings.items())))

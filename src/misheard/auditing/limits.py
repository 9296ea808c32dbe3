"""Ceilings on an audit's trouble. As in a gate, one that cannot be checked fails: nothing passes for want of data."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from misheard.analysis.gate_rules import read_rate
from misheard.auditing.fields import NO_TYPE, Setting, setting_for
from misheard.auditing.results import ALL, AuditResult, Limit, TroubleFigures
from misheard.errors import InputError

Ceilings = float | str | Sequence[str] | Mapping[str, Any]


def read_ceilings(given: Ceilings | None) -> dict[str, float]:
    """By field, from a rate, `FIELD=RATE`, a list of those, or a table. Of two for one field, the lower holds."""
    ceilings: dict[str, float] = {}
    for entry in _entries(given, ""):
        field, equals, text = (part.strip() for part in entry.rpartition("="))
        if equals and not field:
            raise InputError(f"The ceiling {entry!r} names no field. Write it like book_visit.mobile=5%.")
        field = field or ALL
        if (rate := read_rate(text, f"The ceiling on trouble for {field}")) == 1:
            raise InputError(f"The ceiling on trouble for {field} is 100%, which nothing can exceed. Did you mean 1%?")
        ceilings[field] = min(rate, ceilings.get(field, rate))
    return ceilings


def _entries(given: object, field: str) -> Iterator[str]:
    """TOML makes tables within tables of a name with dots."""
    if isinstance(given, Mapping):
        for name, inner in given.items():
            yield from _entries(inner, f"{field}.{name}".lstrip("."))
    elif field:
        yield f"{field}={given}"
    elif given is not None:
        yield from map(str, given if isinstance(given, Sequence) and not isinstance(given, str) else [given])


def limits_of(result: AuditResult, ceilings: Mapping[str, float]) -> list[Limit]:
    """A name stands for fields as a slot's does, and each of them is held to the ceiling on its own."""
    if not ceilings:
        return []
    values = (value for call in result.calls for value in call.counted)
    known = {value.name for value in values if value.findings or value.source != "unclear"}
    is_mostly_unread = sum(not log.partly_read for log in result.broken) > result.logs

    def limit(row: TroubleFigures, ceiling: float) -> Limit:
        rate = row.trouble.rate
        if rate is None or not (known if row is result.total else row.name in known):
            return Limit(row.name, ceiling, None, False, "the logs have no such value that can be traced")
        if rate <= ceiling and is_mostly_unread:
            return Limit(row.name, ceiling, rate, False, "most logs could not be read")
        return Limit(row.name, ceiling, rate, rate <= ceiling)

    limits = []
    for name, ceiling in ceilings.items():
        named = (Setting(name, NO_TYPE),)
        rows = [result.total] if name == ALL else [row for row in result.fields if setting_for(row.name, named)]
        unmatched = Limit(name, ceiling, None, False, "no field with a value has this name")
        limits += [limit(row, ceiling) for row in rows] or [unmatched]
    return limits

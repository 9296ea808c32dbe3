"""An audit's words, which the terminal and the page share."""

from collections.abc import Mapping

from misheard._plumbing.wording import NOTHING, counted, percent, percent_range, spaced
from misheard.auditing.results import ALL, AuditResult, Finding, GuardFigures, Limit, ToolFigures, TroubleFigures, Value

# In the order of the table's columns.
HEADINGS: dict[Finding, str] = {
    "repaired": "repaired",
    "rejected": "rejected",
    "capture_differs": "differs",
    "invalid": "invalid",
    "lookup_failed": "not found",
    "abandoned": "abandoned",
}
# A wrong value that reached the backend is worse than one that the caller could mend.
WEIGHTS: dict[Finding, int] = {
    "capture_differs": 4,
    "rejected": 4,
    "invalid": 3,
    "abandoned": 3,
    "lookup_failed": 2,
    "repaired": 1,
}
LEADING = 6  # fields
_GIVERS = {
    "caller": "the caller said",
    "offer": "the agent said",
    "tool": "a tool gave",
    "briefing": "the briefing has",
}


def weight(value: Value) -> int:
    return sum(WEIGHTS[finding] for finding in value.findings)


def headings_in(row: TroubleFigures) -> dict[Finding, str]:
    """Those of the findings that occur."""
    return {finding: name for finding, name in HEADINGS.items() if row.findings[finding].count}


def counts_in_words(findings: Mapping[str, int] | None) -> str:
    counts = findings or {}
    return ", ".join(f"{name} {counts[finding]:,}" for finding, name in HEADINGS.items() if finding in counts)


def findings_of(value: Value) -> str:
    return ", ".join(HEADINGS[finding] for finding in value.findings)


def leading_fields(result: AuditResult) -> tuple[list[TroubleFigures], list[TroubleFigures]]:
    """The few fields that matter, and the others. Clean ones lead only where all fit, or none has trouble."""
    troubled = sum(row.trouble.count > 0 for row in result.fields)
    count = min(troubled, LEADING) if troubled and len(result.fields) > LEADING else LEADING
    return result.fields[:count], result.fields[count:]


def types_of(row: TroubleFigures) -> str:
    """What reached no tool call is named by its type already."""
    return "spoken" if row.types == [row.name] else ", ".join(row.types)


def other_fields(rows: list[TroubleFigures]) -> str:
    troubled = sum(row.trouble.count > 0 for row in rows)
    return f"And {counted(len(rows), 'more field')}, {f'{troubled:,}' if troubled else 'none'} with trouble"


def tool_errors(tool: ToolFigures) -> str:
    empty = "".join(f"; {name} was sent empty in {count:,}" for name, count in tool.sent_empty.items())
    return f"{tool.name} answered {tool.errors:,} of {counted(tool.calls, 'call')} with an error{empty}."


def guarded(guard: GuardFigures) -> str:
    return f"A guard would have stopped {counted(guard.stopped, 'tool call')}"


def not_read(result: AuditResult) -> str:
    in_full = " in full" * any(log.partly_read for log in result.broken)
    return f"{counted(len(result.broken), 'log')} could not be read{in_full}"


def against_limits(result: AuditResult) -> list[str]:
    """Each ceiling that was broken or, where none was, that all held."""
    if result.passed:
        return [f"Passed: trouble is within {counted(len(result.limits), 'ceiling')}."]
    return [_failure(limit) for limit in result.limits if not limit.passed]


def _failure(limit: Limit) -> str:
    subject, ceiling = "all values" if limit.field == ALL else limit.field, f"{100 * limit.ceiling:g}%"
    if limit.unchecked or limit.rate is None:
        return f"Failed: the ceiling of {ceiling} for {subject} cannot be checked, since {limit.unchecked}."
    return f"Failed: trouble with {100 * limit.rate:.4g}% of {subject}, above the ceiling of {ceiling}."


def headline(result: AuditResult) -> str:
    total = result.total
    read = f"{counted(result.logs, 'call')}, {counted(result.tool_calls, 'tool call')}"
    if not total.values:
        return f"{read}, and no value to trace. Name the fields that matter with --slot TOOL.ARGUMENT:TYPE."
    share = f"{percent(total.trouble.rate)}; 95%: {percent_range(total.trouble.interval)}"
    troubled = sum(bool(call.troubled) for call in result.calls)
    values = f"{total.trouble.count:,} of {counted(total.values, 'value')}"
    return f"{read}. Trouble with {values} ({share}), in {counted(troubled, 'call')}."


def cost(row: TroubleFigures) -> str:
    seconds = "" if row.repair_seconds is None else f", {row.repair_seconds:,.0f} s"
    return counted(row.repair_turns, "turn") + seconds if row.repair_turns else NOTHING


def findings_in(row: TroubleFigures, *, with_cost: bool = True) -> str:
    took = f" ({cost(row)})" * (with_cost and row.repair_turns > 0)
    return ", ".join(
        f"{name} {row.findings[finding].count:,}{took * (finding == 'repaired')}"
        for finding, name in headings_in(row).items()
    )


def story(value: Value) -> str:
    """What became of a value, in a line."""
    cause = f" ({spaced(value.cause)})" if value.cause and value.cause != "other" else ""
    repair = f"{value.heard} was first taken for {value.first_heard}{cause}" * bool(value.first_heard)
    if value.captured and "capture_differs" in value.findings:
        if value.captured == value.first_heard:
            return f"sent {value.captured}, which the caller had mended to {value.heard}{cause}"
        ending = f"sent {value.captured}, {_in_its_place(value)}"
    elif value.asked:
        ending = f"asked for {value.asked} times" + f", and last heard as {value.heard}" * bool(value.heard)
    elif repair or not (value.captured or value.heard):
        return repair
    else:
        ending = f"sent {value.captured}" if value.captured else f"heard {value.heard}"
    return "; ".join(filter(None, (repair, ending)))


def _in_its_place(value: Value) -> str:
    if value.heard:
        return f"where the caller said {value.heard}"
    giver = _GIVERS.get(value.nearest_source or "", "anybody gave")
    return "which nobody gave" + f"; the nearest that {giver} is {value.nearest}" * bool(value.nearest)

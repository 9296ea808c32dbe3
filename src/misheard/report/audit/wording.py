"""An audit's words, which the terminal and the page share."""

from misheard.auditing.results import AuditResult, Finding, TroubleFigures, Value
from misheard.wording import NOTHING, counted, percent, percent_range, spaced

# In the order of the table's columns.
HEADINGS: dict[Finding, str] = {
    "repaired": "repaired",
    "rejected": "rejected",
    "capture_differs": "differs",
    "invalid": "invalid",
    "lookup_failed": "not found",
}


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


def story(value: Value) -> str:
    """What became of a value, in a line."""
    parts = []
    if value.first_heard:
        parts.append(f"{value.heard} was first taken for {value.first_heard}")
    if value.cause:
        parts[:] = [" ".join([*parts, f"({spaced(value.cause)})"])]
    if value.captured and "capture_differs" in value.findings:
        parts.append(
            f"sent {value.captured}, "
            + (f"where the caller said {value.heard}" if value.heard else "which nobody gave")
        )
    elif not parts and (value.captured or value.heard):
        parts.append(f"sent {value.captured}" if value.captured else f"heard {value.heard}")
    return "; ".join(parts)

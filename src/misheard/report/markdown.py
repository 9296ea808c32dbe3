"""A gate's result for a pull request. It is posted in public, so callers' values appear only on request.

Users' text goes in code spans, where it can neither format, link nor mention anyone.
"""

import re

from misheard.analysis.gating import Check, GateResult
from misheard.report.public import verdict_line
from misheard.wording import printable, spaced

LISTED = 20  # slots or ids a check; hosts cap a comment's length


def render(result: GateResult, *, show_values: bool = False) -> str:
    against = f" against the baseline {_code(result.baseline)}" if result.baseline else ""
    lines = [
        f"## {'✅' if result.passed else '❌'} misheard: {verdict_line(result)}",
        "",
        f"{_code(result.system)}{against}.",
        "",
        _row("Result", "Check", "Detail"),
        "|---|---|---|",
        *(
            _row("pass" if check.passed else "**FAIL**", _code(check.name), check.detail)
            for check in sorted(result.checks, key=lambda check: check.passed)
        ),
    ]
    for check in result.checks:
        if check.slots or check.ids:
            lines += ["", f"### {_code(check.name)}", "", *_evidence(check, show_values)]
    lines += ["", "<details><summary>Conditions and notes</summary>", ""]
    lines += [
        f"- {spaced(field)}: {_code(getattr(result.conditions, field))}"
        for field in result.conditions.__struct_fields__
    ]
    lines += [f"- {_code(note)}" for note in result.notes]
    return "\n".join([*lines, "", "</details>", ""])


def _evidence(check: Check, show_values: bool) -> list[str]:
    lines = [f"- {_code(recording_id)}" for recording_id in check.ids[:LISTED]]
    if check.slots:
        headings = ["Recording", "Slot", "Type", "Verdict", "Cause", *(["Expected", "Heard"] if show_values else [])]
        lines += [_row(*headings), "|---" * len(headings) + "|"]
    for slot in check.slots[:LISTED]:
        values = [_code(slot.expected), _code(slot.heard or "")] if show_values else []
        lines.append(
            _row(_code(slot.id), _code(slot.name), _code(slot.type), slot.verdict, spaced(slot.cause), *values)
        )
    if (more := len(check.slots) + len(check.ids) - LISTED) > 0:
        lines += ["", f"And {more:,} more."]
    return lines


def _row(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


def _code(text: str) -> str:
    if not (text := printable(text).strip()):
        return ""
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    padding = " " if len(fence) > 1 else ""
    return f"{fence}{padding}{text}{padding}{fence}"

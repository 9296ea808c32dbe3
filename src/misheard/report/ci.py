"""A gate's result as lines, JSON, JUnit XML and Markdown. CI is often public, so values appear only on request."""

import re
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import msgspec
from msgspec.structs import asdict

from misheard._plumbing.wording import counted, printable, spaced
from misheard.analysis.differences import SlotEvidence
from misheard.analysis.gating import Check, GateResult

# Slots or ids a check.
LISTED_IN_JUNIT = 200
LISTED_IN_MARKDOWN = 20  # hosts cap a comment's length


def verdict_line(result: GateResult) -> str:
    failed = sum(not check.passed for check in result.checks)
    checks = counted(len(result.checks), "check")
    return f"gate failed on {failed} of {checks}" if failed else f"gate passed all {checks}"


def evidence_lines(check: Check, *, show_values: bool, most: int) -> list[str]:
    """What lies behind a check, a line each."""
    lines = [f"{recording_id}: no transcript" for recording_id in check.ids[:most]]
    lines += [_slot_line(slot, show_values) for slot in check.slots[:most]]
    if (more := len(check.ids) + len(check.slots) - most) > 0:
        lines.append(f"and {more:,} more")
    return [printable(line) for line in lines]


def _slot_line(slot: SlotEvidence, show_values: bool) -> str:
    line = f"{slot.id}: {slot.name} ({slot.type}) {slot.verdict}"
    line += f", {spaced(slot.cause)}" * (slot.cause != slot.verdict)
    return f"{line}; expected {slot.expected}, {slot.how_taken} {slot.heard or 'nothing'}" if show_values else line


def as_json(result: GateResult, *, show_values: bool = False) -> str:
    document = msgspec.to_builtins(result)
    if not show_values:
        for slot in (slot for check in document["checks"] for slot in check["slots"]):
            del slot["expected"], slot["heard"]
    return msgspec.json.encode(document).decode()


def as_junit(result: GateResult, *, show_values: bool = False) -> str:
    """A test case a check."""
    totals = {"tests": str(len(result.checks)), "failures": str(sum(not check.passed for check in result.checks))}
    suites = Element("testsuites", totals, name="misheard")
    suite = SubElement(suites, "testsuite", totals, name=printable(result.system), errors="0", skipped="0")
    properties = SubElement(suite, "properties")
    for field, answer in asdict(result.conditions).items():
        SubElement(properties, "property", name=field, value=printable(answer))
    for check in result.checks:
        case = SubElement(suite, "testcase", classname="misheard.gate", name=printable(check.name), time="0")
        text = "\n".join([check.detail, *evidence_lines(check, show_values=show_values, most=LISTED_IN_JUNIT)])
        if check.passed:
            SubElement(case, "system-out").text = text
        else:
            SubElement(case, "failure", message=check.detail).text = text
    SubElement(suite, "system-out").text = "\n".join(map(printable, result.notes))
    indent(suites)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(suites, encoding="unicode")}\n'


def as_markdown(result: GateResult, *, show_values: bool = False) -> str:
    """For a pull request. Users' text goes in code spans, where it can neither format, link nor mention anyone."""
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
            lines += ["", f"### {_code(check.name)}", "", *_markdown_evidence(check, show_values)]
    lines += ["", "<details><summary>Conditions and notes</summary>", ""]
    lines += [f"- {spaced(field)}: {_code(answer)}" for field, answer in asdict(result.conditions).items()]
    lines += [f"- {_code(note)}" for note in result.notes]
    return "\n".join([*lines, "", "</details>", ""])


def _markdown_evidence(check: Check, show_values: bool) -> list[str]:
    lines = [f"- {_code(recording_id)}" for recording_id in check.ids[:LISTED_IN_MARKDOWN]]
    if check.slots:
        headings = ["Recording", "Slot", "Type", "Verdict", "Cause", *(["Expected", "Heard"] if show_values else [])]
        lines += [_row(*headings), "|---" * len(headings) + "|"]
    for slot in check.slots[:LISTED_IN_MARKDOWN]:
        values = [_code(slot.expected), _code(slot.heard or "")] if show_values else []
        lines.append(
            _row(_code(slot.id), _code(slot.name), _code(slot.type), slot.verdict, spaced(slot.cause), *values)
        )
    if (more := len(check.slots) + len(check.ids) - LISTED_IN_MARKDOWN) > 0:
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

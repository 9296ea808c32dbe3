"""An audit in the terminal: the few fields that matter, the calls that show why, and what to fix."""

from collections.abc import Iterator

from msgspec.structs import replace
from rich.console import Console
from rich.text import Text

from misheard._plumbing.wording import percent, percent_range, printable
from misheard.analysis.fixes import Fix
from misheard.auditing.results import FINDINGS, AuditResult, Call, GuardFigures, TroubleFigures
from misheard.report.advice import heading_of, parts_of
from misheard.report.audit import wording
from misheard.report.audit.cases import Case, cases_of
from misheard.report.audit.masking import ShownAudit
from misheard.report.grid import Block, filled_grid, grid, paragraph, print_indented
from misheard.report.terminal import MOST_GROUPS, SHOWN_CONFUSIONS
from misheard.slots.causes import MEANINGS

NAMED = 10  # broken logs
FEW = 3  # cases of a call, tools that failed, and slots of a fix
BESIDE_A_NAME = 80  # columns that a row needs, with its interval
BRACKETS = ("«", "»")  # around a value, where the screen has no colours

Section = tuple[str, list[Block]]


def show(screen: Console, audit: ShownAudit) -> None:
    result = audit.result
    tags = [("", _groups(tag, rows, screen.width)) for tag, rows in result.by.items()]
    fixes = [(f"Fix {n}. {heading_of(fix)}", [*_fix(fix)]) for n, fix in enumerate(result.fixes, 1)]
    misheard = ("What was misheard, going by what callers mended", [*_misheard(result)])
    _print(screen, result, [*tags, *_calls(audit, screen), misheard, *fixes], result.guard)


def show_in_brief(screen: Console, audit: ShownAudit) -> None:
    """The fields and the calls."""
    _print(screen, audit.result, _calls(audit, screen))


def _print(screen: Console, result: AuditResult, details: list[Section], guard: GuardFigures | None = None) -> None:
    screen.print(paragraph(wording.headline(result), "bold"))
    faults: list[Block] = [paragraph(f"{log.place}: {log.fault}") for log in result.broken[:NAMED]]
    faults += _more(len(result.broken) - NAMED, "--json")
    sections = [("", _fields(result, screen.width)), ("", _meanings(result)), ("", _tools(result)), *details]
    for title, blocks in (*sections, (wording.not_read(result), faults)):
        if blocks:
            screen.print()
        if blocks and title:
            screen.print(paragraph(title, "bold"))
        print_indented(screen, *blocks)
    if guard and (guard.stopped or guard.confirm):
        _print_guard(screen, guard)
    screen.print()
    for note in result.notes:
        screen.print(paragraph(note, "yellow"))
    for verdict in wording.against_limits(result):  # last, since a failed job's log opens at its end
        screen.print(paragraph(verdict, "bold green" if result.passed else "bold red"))


def _more(count: int, option: str = "--html") -> list[Block]:
    return [paragraph(f"And {count:,} more; {option} has all.", "dim")] if count > 0 else []


def _fields(result: AuditResult, width: int) -> list[Block]:
    leading, others = wording.leading_fields(result)
    blocks = _table(["field", "type"], [(row, wording.types_of(row)) for row in leading], width)
    return blocks + [paragraph(f"{wording.other_fields(others)}; --html has all.", "dim")] * bool(others)


def _groups(tag: str, rows: list[TroubleFigures], width: int) -> list[Block]:
    table = _table([f"by {tag}", ">calls"], [(row, f"{row.calls:,}") for row in rows[:MOST_GROUPS]], width)
    return table + _more(len(rows) - MOST_GROUPS)


def _table(headings: list[str], rows: list[tuple[TroubleFigures, str]], width: int) -> list[Block]:
    """Where names are long or the screen is narrow, the lesser figures make way for the findings."""
    if not rows:
        return []
    longest = max(len(row.name) for row, _ in rows)
    has_room = longest + BESIDE_A_NAME <= width
    cells = [
        [
            row.name,
            about,
            f"{row.values:,}",
            f"{row.confirmed.count:,}" * has_room,
            Text(percent(row.trouble.rate), "bold"),
            percent_range(row.trouble.interval) * has_room,
            wording.findings_in(row, with_cost=has_room),
        ]
        for row, about in rows
    ]
    table = filled_grid([*headings, ">values", ">confirmed", ">trouble", ">95% interval", "findings"], cells)
    table.columns[0].no_wrap = longest <= width // 2
    return [table]


def _meanings(result: AuditResult) -> list[Block]:
    rows = [[name, Text(FINDINGS[finding], "dim")] for finding, name in wording.headings_in(result.total).items()]
    table = grid(["", ""], rows)
    table.show_header = False
    return [table] if rows else []


def _tools(result: AuditResult) -> list[Block]:
    lines = [paragraph(wording.tool_errors(tool)) for tool in result.tools[:FEW]]
    return [*lines, *_more(len(result.tools) - FEW)]


def _misheard(result: AuditResult) -> Iterator[Block]:
    if result.causes:
        yield paragraph("; ".join(f"{MEANINGS[cause]}: {count:,}" for cause, count in result.causes.items()))
    if result.confusions:
        pairs = (f"{pair.said} as {pair.written} ({pair.count:,})" for pair in result.confusions[:SHOWN_CONFUSIONS])
        yield paragraph(", ".join(pairs))


def _fix(fix: Fix) -> Iterator[Block]:
    yield from parts_of(replace(fix, formats=fix.formats[:FEW], read_backs=fix.read_backs[:FEW]))
    for entry in fix.formats[:FEW]:
        yield paragraph(f"As a pattern: --slot '{entry.name}:{entry.type}={entry.pattern}'")
    yield from _more(max(len(fix.formats), len(fix.read_backs)) - FEW, "--json")


def _print_guard(screen: Console, guard: GuardFigures) -> None:
    """Its code is neither indented nor wrapped, so that it runs when pasted."""
    screen.print()
    screen.print(paragraph(wording.guarded(guard), "bold"))
    for line in guard.code.splitlines():
        screen.print(paragraph(line), soft_wrap=True)


def _calls(audit: ShownAudit, screen: Console) -> list[Section]:
    return [(f"Look at {call.id}", [*_call(call, has_colours=bool(screen.color_system))]) for call in audit.worst]


def _call(call: Call, *, has_colours: bool) -> Iterator[Block]:
    cases = cases_of(call)
    for case in cases[:FEW]:
        yield from _case(case, has_colours=has_colours)
    yield from _more(len(cases) - FEW)


def _case(case: Case, *, has_colours: bool) -> Iterator[Block]:
    for alike in case.stories:
        values = list(alike.values())
        first = values[0]
        told = f"{', '.join(value.name for value in values)} {wording.findings_of(first)}: {wording.story(first)}"
        yield paragraph(told.removesuffix(": "), "yellow")
    opening, closing = ("", "") if has_colours else BRACKETS
    rows = []
    for line, pieces, follows_a_gap, _ in case.lines:
        style = "" if line.role == "caller" else "dim"
        parts = [
            (f"{opening}{printable(text)}{closing}", "bold underline") if names else (printable(text), style)
            for text, names in pieces
        ]
        rows.append([Text(f"{'…' if follows_a_gap else ' '} {line.role.title()}:", style), Text.assemble(*parts)])
    if rows:
        table = grid(["", ""], rows)
        table.show_header, table.padding, table.columns[0].min_width = False, (0, 1, 0, 0), len("  Caller:")
        yield table

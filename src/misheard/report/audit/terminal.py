"""An audit in the terminal: the fields, what was misheard, the fixes, and the calls to look at first."""

from collections.abc import Iterator

from rich.console import Console
from rich.text import Text

from misheard.analysis.fixes import Fix
from misheard.auditing.results import AuditResult, Call, TroubleFigures
from misheard.report.advice import heading_of, parts_of
from misheard.report.audit.masking import ShownAudit
from misheard.report.audit.wording import HEADINGS, cost, headline, story
from misheard.report.grid import Block, filled_grid, paragraph, print_indented
from misheard.report.terminal import MOST_GROUPS, SHOWN_CONFUSIONS
from misheard.wording import counted, percent, percent_range, spaced

NAMED = 10  # broken logs
WIDE = 100  # columns
LONGEST_UNBROKEN = 32  # characters of a name


def show(screen: Console, audit: ShownAudit) -> None:
    result = audit.result
    tags = [("", _table(f"by {tag}", rows, screen.width)) for tag, rows in result.by.items()]
    fixes = [(f"Fix {n}. {heading_of(fix)}", [*_fix(fix)]) for n, fix in enumerate(result.fixes, 1)]
    _print(screen, audit, [*tags, ("What was misheard, going by what callers mended", [*_misheard(result)]), *fixes])


def show_in_brief(screen: Console, audit: ShownAudit) -> None:
    """The fields and the calls."""
    _print(screen, audit, [])


def _print(screen: Console, audit: ShownAudit, details: list[tuple[str, list[Block]]]) -> None:
    result = audit.result
    screen.print(paragraph(headline(result), "bold"))
    sections = [("", _table("field", result.fields, screen.width)), *details]
    sections += [(f"Look at {call.id}", [*_call(call)]) for call in audit.worst]
    faults: list[Block] = [paragraph(f"{log.place}: {log.fault}") for log in result.broken[:NAMED]]
    faults += [paragraph(f"And {len(result.broken) - NAMED:,} more; --json has all.")] * (len(result.broken) > NAMED)
    sections.append((f"{counted(len(result.broken), 'log')} could not be read", faults))
    for title, blocks in sections:
        if blocks:
            screen.print()
        if blocks and title:
            screen.print(paragraph(title, "bold"))
        for block in blocks:
            print_indented(screen, block)
    screen.print()
    for note in result.notes:
        screen.print(paragraph(note, "yellow"))


def _table(heading: str, rows: list[TroubleFigures], width: int) -> list[Block]:
    """On a narrow screen, the interval makes way for the findings."""
    if not rows:
        return []
    is_of_fields = heading == "field"
    cells = [
        [
            row.name,
            ", ".join(row.types) if is_of_fields else f"{row.calls:,}",
            f"{row.values:,}",
            f"{row.confirmed.count:,}",
            Text(percent(row.trouble.rate), "bold"),
            percent_range(row.trouble.interval) if width >= WIDE else "",
            _findings(row),
        ]
        for row in rows[:MOST_GROUPS]
    ]
    figures = [">values", ">confirmed", ">trouble", ">95% interval"]
    table = filled_grid([heading, "type" if is_of_fields else ">calls", *figures, "findings"], cells)
    table.columns[0].no_wrap = all(len(row.name) <= LONGEST_UNBROKEN for row in rows)
    blocks: list[Block] = [table]
    if len(rows) > MOST_GROUPS:
        blocks.append(paragraph(f"And {len(rows) - MOST_GROUPS:,} more; --html has all.", "dim"))
    return blocks


def _findings(row: TroubleFigures) -> str:
    return ", ".join(
        f"{name} {count:,}" + f" ({cost(row)})" * (finding == "repaired" and row.repair_turns > 0)
        for finding, name in HEADINGS.items()
        if (count := row.findings[finding].count)
    )


def _misheard(result: AuditResult) -> Iterator[Block]:
    if result.causes:
        yield paragraph(", ".join(f"{spaced(cause)} {count:,}" for cause, count in result.causes.items()))
    if result.confusions:
        pairs = (f"{pair.said} as {pair.written} ({pair.count:,})" for pair in result.confusions[:SHOWN_CONFUSIONS])
        yield paragraph(", ".join(pairs))


def _fix(fix: Fix) -> Iterator[Block]:
    yield from parts_of(fix)
    for entry in fix.formats[:NAMED]:
        yield paragraph(f"As a pattern: --slot '{entry.name}:{entry.type}={entry.pattern}'")


def _call(call: Call) -> Iterator[Block]:
    for value in call.troubled[:NAMED]:
        findings = ", ".join(HEADINGS[finding] for finding in value.findings)
        yield paragraph(f"{value.name} {findings}: {story(value)}".removesuffix(": "), "yellow")
    for line in call.excerpt:
        yield paragraph(
            f"{'…' if line.follows_a_gap else ' '} {line.role.title() + ':':<7} {line.text}",
            "" if line.role == "caller" else "dim",
        )

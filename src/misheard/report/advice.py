"""Advice in the terminal: each fix with its reach, its steps and a little of its evidence."""

from collections.abc import Iterator

from rich.console import Console
from rich.text import Text

from misheard._plumbing.wording import NOTHING, counted, spaced
from misheard.analysis.advice import Advice
from misheard.analysis.fixes import Fix
from misheard.report.grid import Block, grid, paragraph, print_blocks, print_indented, warnings

LISTED = 15  # key terms, formats or read-backs
EXAMPLES = 3


def show(screen: Console, advice: Advice) -> None:
    opening = f"{advice.system}: {advice.failures:,} of {counted(advice.slots, 'slot')} failed."
    if advice.failures:
        opening += " The fix that could prevent most comes first; several may prevent the same failure."
    print_blocks(screen, paragraph(opening))
    if advice.untranscribed:
        lacking = f"No fix helps the {advice.untranscribed:,} without a transcript."
        print_blocks(screen, paragraph(lacking, "yellow"))
    for rank, fix in enumerate((fix for fix in advice.fixes if advice.failures or fix.read_backs), 1):
        print_blocks(screen, Text(), paragraph(f"{rank}. {heading_of(fix)}", "bold" if fix.reach else "dim"))
        print_indented(screen, *parts_of(fix))
    if advice.notes:
        print_blocks(screen, Text(), *warnings(advice.notes))


def heading_of(fix: Fix) -> str:
    gain = f"could prevent {counted(fix.reach, 'failure')}" if fix.reach else "no failure here calls for it"
    return f"{fix.title}: {gain}"


def parts_of(fix: Fix) -> Iterator[Block]:
    yield paragraph(fix.finding)
    for slot in fix.evidence[:EXAMPLES]:
        yield paragraph(
            f"{slot.id}: {slot.expected} {slot.how_taken} as {slot.heard or NOTHING} ({spaced(slot.cause)})", "dim"
        )
    for step in fix.steps:
        yield paragraph(f"→ {step}")
    if fix.key_terms:
        yield paragraph(f"Key terms: {', '.join(entry.term for entry in fix.key_terms[:LISTED])}")
    if fix.formats:
        rows = [[entry.name, entry.type, f"{entry.failures:,}", " ".join(entry.shapes[:5])] for entry in fix.formats]
        yield grid(["slot", "type", ">wrong shape", "usual shapes (9 is a digit, A a letter, X either)"], rows[:LISTED])
    if fix.read_backs:
        rows = [
            [entry.name, entry.type, f"{entry.failures:,} of {entry.count:,}", entry.reason, f"“{entry.wording}”"]
            for entry in fix.read_backs
        ]
        yield grid(["slot", "type", ">misheard", "why read it back", "say it like this"], rows[:LISTED])
    if max(len(fix.key_terms), len(fix.formats), len(fix.read_backs)) > LISTED:
        yield paragraph(f"Lists stop at {LISTED}; --json has all.", "dim")

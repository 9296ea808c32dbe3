"""How figures were measured, as the terminal's last lines."""

from collections.abc import Mapping

from rich.console import Console

from misheard._plumbing.wording import listed, spaced
from misheard.report.grid import grid, paragraph, print_blocks, print_indented
from misheard.scoring.results import NOT_STATED, Conditions


def show_conditions(screen: Console, systems: Mapping[str, Conditions], signature: str | None = None) -> None:
    """What nobody has stated shares one line, with the options that would state it."""
    rows, unstated = [], []
    for field in Conditions.__struct_fields__:
        answers = {name: getattr(conditions, field) for name, conditions in systems.items()}
        distinct = set(answers.values())
        if distinct == {NOT_STATED}:
            unstated.append(field)
        elif len(distinct) == 1:
            rows.append((spaced(field), distinct.pop()))
        else:
            rows.append((spaced(field), "; ".join(f"{name}: {answer}" for name, answer in answers.items())))
    if unstated:
        options = listed([f"--{field.replace('_', '-')}" for field in unstated])
        rows.append((NOT_STATED, f"{', '.join(map(spaced, unstated))} (see {options})"))
    if signature:
        rows.append(("signature", signature))
    print_blocks(screen, paragraph("How this was measured", "dim"))
    print_indented(screen, grid(["", ""], ([paragraph(cell, "dim") for cell in row] for row in rows)))

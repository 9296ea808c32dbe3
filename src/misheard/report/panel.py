"""A panel's findings in the terminal."""

from rich.console import Console
from rich.text import Text

from misheard._plumbing.wording import counted, percent, percent_range
from misheard.analysis.panel import JudgedRecording, JudgedSystem, PanelResult
from misheard.report.grid import Block, grid, paragraph, print_blocks, print_indented, shortened, warnings

LISTED = 10  # recordings, each way round
LONGEST_REASON = 200


def show(screen: Console, result: PanelResult) -> None:
    print_blocks(screen, paragraph(result.question, "dim"), Text())
    for system in result.systems:
        print_blocks(screen, paragraph(system.name, "bold cyan"))
        print_indented(screen, *_votes(system), *_against_slots(system), Text())
    print_blocks(screen, *warnings(result.notes))


def _votes(system: JudgedSystem) -> list[Block]:
    headline = Text.assemble(
        (f"Usable, by a majority: {percent(system.usable)}", "bold"),
        f" of {counted(len(system.recordings), 'recording')} (95%: {percent_range(system.interval)})",
    )
    rows = [
        [judge.name, percent(judge.usable), percent_range(judge.interval), f"{judge.unreadable:,}", f"{judge.failed:,}"]
        for judge in system.judges
    ]
    blocks: list[Block] = [headline, grid(["judge", ">usable", ">95% interval", ">unreadable", ">failed"], rows)]
    if system.agreement is not None:
        kappa = "" if system.kappa is None else f" (kappa {system.kappa:.2f})"
        blocks.append(paragraph(f"Two judges agree {percent(system.agreement)} of the time{kappa}."))
    if system.undecided:
        undecided = counted(system.undecided, "recording")
        blocks.append(paragraph(f"Undecided for want of answers, and not counted as usable: {undecided}.", "yellow"))
    return blocks


def _against_slots(system: JudgedSystem) -> list[Block]:
    if not system.with_slots:
        return []
    recordings = {judged.id: judged for judged in system.recordings}
    blocks: list[Block] = []
    for title, ids in (
        ("Passed by the judges, though a value is wrong", system.passed_but_wrong),
        ("Failed by the judges, though every value is right", system.failed_but_right),
    ):
        more = f" (the first {LISTED}; --json has all)" * (len(ids) > LISTED)
        blocks.append(paragraph(f"{title}: {len(ids):,} of {system.with_slots:,} with slots{more}", "bold"))
        if ids:
            rows = [_disagreement(recordings[name]) for name in ids[:LISTED]]
            blocks.append(grid(["recording", "slots", "a judge's reason"], rows))
    return blocks


def _disagreement(judged: JudgedRecording) -> list[str]:
    lost = [
        f"{one.name}: {shortened(one.heard or 'nothing')} for {shortened(one.expected)}" for one in judged.failed_slots
    ]
    reason = next(opinion.reason for opinion in judged.opinions.values() if opinion.usable == judged.usable)
    return [judged.id, "; ".join(lost) or "all right", shortened(reason, LONGEST_REASON)]

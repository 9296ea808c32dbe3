"""`misheard trend`."""

import click
import msgspec

from misheard._plumbing.output_kinds import Kind
from misheard.cli.shared.output import Outputs, force_option, tell
from misheard.history.trend import trend
from misheard.report.grid import console
from misheard.report.trend import show


@click.command()
@click.argument("history")
@click.option("--system", metavar="NAME", help="Show this system alone.")
@click.option("--last", type=click.IntRange(min=1), metavar="N", help="Go by the last N runs alone.")
@click.option("--json", "json_path", metavar="PATH|-", help="Write every run's figures, and the findings.")
@click.option("--html", metavar="PATH", help="Write charts, as one file that works offline.")
@force_option
def command(
    history: str, system: str | None, last: int | None, json_path: str | None, html: str | None, force: bool
) -> None:
    """Show slots and WER, or audits' trouble, over the runs in HISTORY, and say at which run a slip began.

    `--record HISTORY` on `score`, `gate` or `audit` adds the runs. Slots that flip back and forth are named too.
    """
    outputs = Outputs({Kind.TREND: json_path, Kind.TREND_PAGE: html}, [history], force=force)
    found = trend(history, system=system, last=last)
    if json_path:
        outputs.write(Kind.TREND, msgspec.json.encode(found))
    if html:
        from misheard.report.html.trend import render

        outputs.write(Kind.TREND_PAGE, render(found).encode())
    if outputs.takes_stdout:
        tell(found.notes)
    else:
        show(console(), found)

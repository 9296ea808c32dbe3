"""`misheard judge`."""

from contextlib import closing
from pathlib import Path
from typing import Any

import click
import msgspec

from misheard._plumbing.output_kinds import Kind
from misheard._plumbing.wording import counted
from misheard.analysis.panel import count_votes
from misheard.api.scoring import evaluate, masked
from misheard.cli.shared.command import Command
from misheard.cli.shared.output import Outputs, files_named_in, force_option, progress_bar, show_values_option, tell
from misheard.cli.shared.pairs import passed_on
from misheard.cli.shared.scoring import scoring_options
from misheard.engines.judges import QUESTION, parse_judges
from misheard.formats import ReadOptions
from misheard.report.grid import console
from misheard.report.panel import show
from misheard.scoring.settings import Settings


@click.command(cls=Command, everyday="--judge --key-env --question --json")
@click.argument("testset")
@click.argument("transcripts", nargs=-1)
@click.option(
    "--judge",
    "named",
    multiple=True,
    metavar="MODEL@BASE_URL",
    help="A model on an OpenAI-compatible chat server. Repeat it for a panel.",
)
@click.option(
    "--key-env", multiple=True, metavar="JUDGE=VARIABLE", help="The variable that holds a judge's key.  [default: none]"
)
@click.option("--question", default=QUESTION, metavar="TEXT", help="A question to which yes means usable.")
@click.option(
    "--option", "options", multiple=True, metavar="NAME=VALUE", callback=passed_on, help="Passed on to every judge."
)
@click.option("--cache", type=Path, metavar="PATH", help="Where replies are kept.  [default: TESTSET.judges.cache]")
@click.option("--fresh", is_flag=True, help="Ask again what earlier runs asked.")
@click.option("--json", "json_path", metavar="PATH|-", help="Write the figures and every opinion.")
@show_values_option
@force_option
@scoring_options
def command(
    testset: str,
    transcripts: tuple[str, ...],
    named: tuple[str, ...],
    key_env: tuple[str, ...],
    question: str,
    options: dict[str, Any],
    cache: Path | None,
    fresh: bool,
    json_path: str | None,
    show_values: bool,
    force: bool,
    reading: ReadOptions,
    settings: Settings,
) -> None:
    """Ask language models whether each of TRANSCRIPTS could be used as it is, and set their answers against the slots.

    References and transcripts are sent to each judge's server, --jobs requests at once (4 by default). Judges never
    change a verdict or a gate.
    """
    judges = parse_judges(named, key_env, options)
    from misheard.engines.panel import Panel  # once its extra is known to be there

    sources = [Path(source).absolute() for source in (testset, *transcripts)]
    cache = cache or Path(f"{sources[0]}.judges.cache")
    outputs = Outputs({Kind.PANEL: json_path}, (*sources, cache), force=force)
    card = evaluate(testset, transcripts, reading, msgspec.structs.replace(settings, jobs=None))
    outputs.also_read(files_named_in(card.testset))
    with (
        closing(Panel(judges, question, cache, sources, jobs=settings.jobs, fresh=fresh)) as panel,
        progress_bar("Judging", None) as advance,
    ):
        result = count_votes(card, question, list(judges), panel.ask(card.testset, card.transcripts, advance))
    result = masked(result, card, show_values=show_values)
    tell([f"Sent {counted(panel.sent, 'request')}. Replies are kept in {cache.name}."])
    if json_path:
        outputs.write(Kind.PANEL, msgspec.json.encode(result))
    if outputs.takes_stdout:
        tell(result.notes)
    else:
        show(console(), result)

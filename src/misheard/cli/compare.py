"""`misheard compare`."""

import click
import msgspec
from msgspec.structs import replace

from misheard._plumbing.output_kinds import Kind
from misheard.api.scoring import compare, evaluate
from misheard.cli.shared.command import Command
from misheard.cli.shared.output import Outputs, files_named_in, force_option, show_values_option, tell
from misheard.cli.shared.page import html_option, numbered, redact_option, with_page
from misheard.cli.shared.pairs import pairs
from misheard.cli.shared.scoring import scoring_options
from misheard.formats import ReadOptions
from misheard.report.comparison import show
from misheard.report.grid import console
from misheard.scoring.settings import Settings


@click.command(cls=Command, everyday="--html --json --price --locale")
@click.argument("testset")
@click.argument("transcripts", nargs=-1, metavar="A B [C]...")
@click.option(
    "--price", "prices", multiple=True, metavar="SYSTEM=PER_MINUTE", callback=pairs, help="What a system costs."
)
@click.option("--json", "json_path", metavar="PATH|-", help="Write the ranking and every pair.")
@html_option
@redact_option
@show_values_option
@force_option
@scoring_options
def command(
    testset: str,
    transcripts: tuple[str, ...],
    prices: tuple[tuple[str, str], ...],
    json_path: str | None,
    html: str | None,
    redact: bool,
    show_values: bool,
    force: bool,
    reading: ReadOptions,
    settings: Settings,
) -> None:
    """Rank systems on TESTSET by slots and by WER, with paired differences, intervals and p-values.

    A difference is the later system minus the earlier one, so name the system that you have now first.
    """
    if len(transcripts) < 2 and not reading.rivals:
        raise click.UsageError(
            "Name at least two files or folders of transcripts after the test set, "
            "or two of its columns with --column hypothesis=HEADER."
        )
    paths = with_page({Kind.COMPARISON: json_path}, html, redact=redact)
    outputs = Outputs(paths, (testset, *transcripts), force=force)
    if settings.by and not html:
        tell(["--by shows only in the --html report. `misheard score --by` prints each system's groups."])
    card = evaluate(testset, transcripts, reading, replace(settings, details=bool(html), ladder=bool(html)))
    outputs.also_read(files_named_in(card.testset))
    if redact:
        card = numbered(card, outputs)
    comparison = compare(card, prices=dict(prices), show_values=show_values)
    if json_path:
        outputs.write(Kind.COMPARISON, msgspec.json.encode(comparison))
    if html:
        from misheard.report.html.scorecard import render

        outputs.write(Kind.REPORT, render(card, comparison=comparison, redact=redact, show_values=show_values).encode())
    if outputs.takes_stdout:
        tell([*comparison.warnings, *comparison.notes])
    else:
        show(console(), comparison, lists_slots=not redact)

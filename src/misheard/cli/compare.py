"""`misheard compare`."""

import click
import msgspec

from misheard._plumbing.output_kinds import Kind
from misheard.api.scoring import compare, evaluate
from misheard.cli.shared.command import Command
from misheard.cli.shared.output import (
    Outputs,
    files_named_in,
    force_option,
    key_beside,
    numbered,
    show_values_option,
    tell,
)
from misheard.cli.shared.scoring import pairs, scoring_options
from misheard.formats import ReadOptions
from misheard.scoring.settings import Settings


@click.command(cls=Command, everyday="--html --json --price --by --locale")
@click.argument("testset")
@click.argument("transcripts", nargs=-1, metavar="A B [C]...")
@click.option(
    "--price", "prices", multiple=True, metavar="SYSTEM=PER_MINUTE", callback=pairs, help="What a system costs."
)
@click.option("--json", "json_path", metavar="PATH|-", help="Write the ranking and every pair.")
@click.option("--html", metavar="PATH", help="Write a report, as one file that works offline.")
@click.option("--redact", is_flag=True, help="Mask values, number ids and drop audio in the report.")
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
    if redact and (not html or json_path):
        raise click.UsageError("--redact masks the --html report only. Give it with --html and no other output.")
    paths = {Kind.COMPARISON: json_path, Kind.REPORT: html, Kind.KEY: key_beside(html) if redact else None}
    outputs = Outputs(paths, (testset, *transcripts), force=force)
    card = evaluate(
        testset, transcripts, reading, msgspec.structs.replace(settings, details=bool(html), ladder=bool(html))
    )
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
        from misheard.report.comparison import show
        from misheard.report.grid import console

        show(console(), comparison, lists_slots=not redact)

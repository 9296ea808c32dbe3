"""`misheard compare`."""

from typing import Any

import click
import msgspec

from misheard.analysis.comparison import compare
from misheard.api import evaluate
from misheard.cli.options import scoring_options
from misheard.cli.output import STDOUT, check_outputs, write_output
from misheard.formats import ReadOptions
from misheard.scoring.settings import Settings
from misheard.wording import printable


@click.command()
@click.argument("testset")
@click.argument("transcripts", nargs=-1, metavar="A B [C]...")
@click.option("--json", "json_path", metavar="PATH|-", help="Write the ranking and every pair.")
@click.option("--html", metavar="PATH", help="Write a report, as one file that works offline.")
@click.option("--redact", is_flag=True, help="Mask values and drop audio in the report.")
@scoring_options
def command(
    testset: str,
    transcripts: tuple[str, ...],
    json_path: str | None,
    html: str | None,
    redact: bool,
    reading: ReadOptions,
    settings: Settings,
    config: dict[str, Any],
) -> None:
    """Rank systems on TESTSET by slots and by WER, with paired differences, intervals and p-values.

    A difference is the later system minus the earlier one, so name the system that you have now first.
    """
    inputs, outputs = (testset, *transcripts), (json_path, html)
    if len(transcripts) < 2:
        raise click.UsageError("Name at least two files or folders of transcripts after the test set.")
    if redact and (not html or json_path):
        raise click.UsageError("--redact masks the --html report only. Give it with --html and no other output.")
    check_outputs(outputs, inputs)
    card = evaluate(testset, transcripts, reading, msgspec.structs.replace(settings, ladder=bool(html)))
    comparison = compare(card)
    if json_path:
        write_output(json_path, msgspec.json.encode(comparison), inputs)
    if html:
        from misheard.report.html import render

        write_output(html, render(card, comparison=comparison, redact=redact).encode(), inputs)
    if STDOUT in outputs:
        for warning in comparison.warnings:
            click.echo(printable(warning), err=True)
    else:
        from misheard.report.comparison import show
        from misheard.report.terminal import console

        show(console(), comparison, show_values=not redact)

"""`misheard score`."""

from typing import Any

import click
import msgspec

from misheard.api import evaluate
from misheard.cli.options import scoring_options
from misheard.cli.output import STDOUT, check_outputs, write_output
from misheard.formats import ReadOptions
from misheard.scoring.settings import Settings
from misheard.wording import printable


@click.command()
@click.argument("testset")
@click.argument("transcripts", nargs=-1)
@click.option("--details", is_flag=True, help="Also CER, MER, WIL, sentence errors, causes and confusions.")
@click.option("--ladder", is_flag=True, help="Also WER after each step of normalization.")
@click.option(
    "--failures", default=5, show_default=True, type=click.IntRange(min=0), metavar="N", help="Failed slots to list."
)
@click.option("--json", "json_path", metavar="PATH|-", help="Write the whole result.")
@click.option("--html", metavar="PATH", help="Write a report, as one file that works offline.")
@click.option("--redact", is_flag=True, help="Mask values and drop audio in the report.")
@click.option("--csv", metavar="PATH|-", help="Write a row for each recording.")
@click.option("--slots-csv", metavar="PATH|-", help="Write a row for each slot.")
@scoring_options
def command(
    testset: str,
    transcripts: tuple[str, ...],
    details: bool,
    ladder: bool,
    failures: int,
    json_path: str | None,
    html: str | None,
    redact: bool,
    csv: str | None,
    slots_csv: str | None,
    reading: ReadOptions,
    settings: Settings,
    config: dict[str, Any],
) -> None:
    """Score TRANSCRIPTS, a file or folder for each system, against TESTSET.

    With no TRANSCRIPTS, the test set's own hypotheses are scored.
    """
    inputs, outputs = (testset, *transcripts), (json_path, html, csv, slots_csv)
    if redact and (not html or any((json_path, csv, slots_csv))):
        raise click.UsageError("--redact masks the --html report only. Give it with --html and no other output.")
    check_outputs(outputs, inputs)
    settings = msgspec.structs.replace(
        settings, details=bool(details or json_path or html or csv), ladder=ladder or bool(html)
    )
    card = evaluate(testset, transcripts, reading, settings)
    if json_path:
        write_output(json_path, card.json_pieces(), inputs)
    if html:
        write_output(html, card.to_html(redact=redact).encode(), inputs)
    for path, rows in ((csv, card.recording_rows), (slots_csv, card.slot_rows)):
        if path:
            from misheard.report.tables import to_csv

            write_output(path, to_csv(rows()), inputs)
    if STDOUT in outputs:
        for system in card.systems:
            for note in system.notes:
                click.echo(
                    printable(f"{system.name}: {note}"),
                    err=True,
                )
    else:
        from misheard.report.terminal import console, show

        show(console(), card, details=details and not redact, ladder=ladder, failures=0 if redact else failures)

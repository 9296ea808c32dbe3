"""`misheard score`."""

import click
from msgspec.structs import replace

from misheard._plumbing.output_kinds import Kind
from misheard.api.scoring import evaluate, record
from misheard.cli.shared.command import Command
from misheard.cli.shared.output import Outputs, files_named_in, force_option, record_option, show_values_option, tell
from misheard.cli.shared.page import html_option, numbered, redact_option, with_page
from misheard.cli.shared.scoring import scoring_options
from misheard.formats import ReadOptions
from misheard.scoring.settings import Settings


@click.command(cls=Command, everyday="--html --json --details --by --locale --column")
@click.argument("testset")
@click.argument("transcripts", nargs=-1)
@click.option("--details", is_flag=True, help="Also causes, confused words, and more rates, such as CER.")
@click.option("--ladder", is_flag=True, help="Also WER after each step of normalization.")
@click.option(
    "--failures", default=5, show_default=True, type=click.IntRange(min=0), metavar="N", help="Failed slots to list."
)
@click.option("--json", "json_path", metavar="PATH|-", help="Write the whole result.")
@html_option
@redact_option
@click.option("--csv", metavar="PATH|-", help="Write a row for each recording.")
@click.option("--slots-csv", metavar="PATH|-", help="Write a row for each slot.")
@record_option
@show_values_option
@force_option
@scoring_options
def command(
    testset: str,
    transcripts: tuple[str, ...],
    failures: int,
    json_path: str | None,
    html: str | None,
    redact: bool,
    csv: str | None,
    slots_csv: str | None,
    history: str | None,
    show_values: bool,
    force: bool,
    reading: ReadOptions,
    settings: Settings,
) -> None:
    """Check TRANSCRIPTS against TESTSET: did each slot come through, and what is the word error rate (WER)?

    A slot is a value that decides a call, such as a phone number. TESTSET is a sheet or JSON Lines file that says what
    was really said. TRANSCRIPTS are a file or folder for each recognizer; with none, TESTSET's `hypothesis` column is
    scored. `misheard demo --copy DIR` writes examples of both.
    """
    paths = {Kind.RESULT: json_path, Kind.RECORDING_TABLE: csv, Kind.SLOT_TABLE: slots_csv}
    outputs = Outputs(with_page(paths, html, redact=redact), (testset, *transcripts), force=force, history=history)
    details, ladder = settings.details, settings.ladder  # on the screen; the files may need them unasked
    settings = replace(settings, details=bool(details or json_path or html or csv), ladder=ladder or bool(html))
    card = evaluate(testset, transcripts, reading, settings)
    outputs.also_read(files_named_in(card.testset))
    if history:
        record(card, history)
    if redact:
        card = numbered(card, outputs)
    if json_path:
        outputs.write(Kind.RESULT, card.to_json())
    if html:
        outputs.write(Kind.REPORT, card.to_html(redact=redact, show_values=show_values).encode())
    for kind, rows in ((Kind.RECORDING_TABLE, card.recording_rows), (Kind.SLOT_TABLE, card.slot_rows)):
        if kind in outputs:
            from misheard.report.tables import to_csv

            outputs.write(kind, to_csv(rows(show_values=show_values)))
    if outputs.takes_stdout:
        from misheard.report.masking import mask_for

        tell((f"{system.name}: {note}" for system in card.systems for note in system.notes), mask_for(card))
    else:
        from misheard.report.grid import console
        from misheard.report.terminal import show

        details, failures = (False, 0) if redact else (details, failures)
        show(console(), card, details=details, ladder=ladder, failures=failures, show_values=show_values)

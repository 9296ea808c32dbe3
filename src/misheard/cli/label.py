"""`misheard label`."""

import logging
import webbrowser
from functools import partial
from pathlib import Path
from threading import Thread

import click

from misheard.cli.shared.command import Command
from misheard.cli.shared.reading import input_options
from misheard.errors import InputError
from misheard.formats import ReadOptions, load_systems


@click.command(cls=Command, everyday="--draft --engine --locale")
@click.argument("source", metavar="TESTSET|AUDIO_FOLDER", type=click.Path(path_type=Path))
@click.argument("transcripts", nargs=-1, type=click.Path(path_type=Path))
@click.option("--draft", is_flag=True, help="Start the rows that have no reference from the first TRANSCRIPTS.")
@click.option("--engine", metavar="KIND:MODEL", help="Run this recognizer first, and start from its drafts.")
@input_options
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="0 takes any free one.  [default: by file]")
@click.option("--browser/--no-browser", default=True, help="Open the page, or only print its address.")
def command(
    source: Path,
    transcripts: tuple[Path, ...],
    draft: bool,
    engine: str | None,
    reading: ReadOptions,
    port: int | None,
    browser: bool,
) -> None:
    """Listen to recordings and write down the truth, in a local page that saves as you type.

    With TRANSCRIPTS, the recordings where systems disagree or a label is doubtful come first.
    """
    from misheard.labelling.access import Access
    from misheard.labelling.drafts import draft_from
    from misheard.labelling.review import Review
    from misheard.labelling.server import Desk, listen
    from misheard.labelling.sources import open_sheet

    sheet, testset, systems = open_sheet(source, reading)
    if engine:
        transcripts = (_transcribe(sheet.path, engine, reading), *transcripts)
    if transcripts or ("hypothesis" in reading.columns and not systems):  # a column that is not there is refused
        systems = load_systems(testset, transcripts, reading)
    if draft and not systems:
        raise InputError("--draft needs transcripts to start from. Name a file of them, or an --engine.")
    access = Access(sheet.path)
    with listen(Desk(sheet, Review(systems, reading.locale), reading.channel), access, port) as server:
        if draft or engine:
            texts = {key: draft_from(one) for key, one in systems[0].transcripts.items() if one.text and not one.error}
            click.echo(f"Drafts started from {systems[0].name}: {sheet.start_drafts(texts)}.", err=True)
        address = f"http://{server.host}:{server.port}/"
        click.echo(f"Edits are saved to {sheet.path}. Press Ctrl+C to stop.", err=True)
        click.echo(f"{address}?token={access.token}")
        if browser:  # some block until they are closed
            Thread(target=webbrowser.open, args=[f"{address}?ticket={access.ticket()}"], daemon=True).start()
        log = logging.getLogger("misheard")
        click.get_current_context().call_on_close(partial(log.setLevel, log.level))
        log.setLevel(logging.ERROR)  # or each keystroke would repeat the loader's warnings
        server.serve_forever()


def _transcribe(testset: Path, engine: str, reading: ReadOptions) -> Path:
    from misheard.cli.transcribe import command as transcribe

    out = testset.with_name(f"{testset.stem}.drafts.jsonl")
    channel = "mix" if reading.channel is None else reading.channel  # as the page plays it
    options = [f"--engine={engine}", f"--out={out}", f"--locale={reading.locale}", f"--channel={channel}"]
    transcribe.main([*options, "--", str(testset)], "misheard transcribe", standalone_mode=False)
    return out

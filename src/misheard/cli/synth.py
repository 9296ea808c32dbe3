"""`misheard synth`."""

import shlex
from pathlib import Path
from typing import Any

import click

from misheard.cli.shared.command import Command
from misheard.cli.shared.output import progress_bar
from misheard.synth.difficulties import DIFFICULTIES
from misheard.synth.testset import LOCALES, VOICES, synthesize


@click.command(cls=Command, everyday="--out --count --slot --audio")
@click.option("--count", default=100, show_default=True, help="Recordings to make.")
@click.option("--seed", default=0, show_default=True, help="The same seed gives the same set.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="synth",
    show_default=True,
    help="The folder for testset.jsonl and audio/.",
)
@click.option(
    "--slot",
    "slots",
    multiple=True,
    metavar="[NAME:]TYPE[=PATTERN|=@FILE]",
    help="A slot to ask for: phone, order:id=QD[0-9]{4} or product:term=@products.txt.  [default: every type]",
)
@click.option(
    "--difficulty",
    "difficulties",
    multiple=True,
    metavar="NAME",
    help=f"Only these, of: {', '.join(DIFFICULTIES)}.",
)
@click.option(
    "--voice",
    "voices",
    multiple=True,
    metavar="NAME|FILE",
    help=f"An English Piper voice, or its .onnx file.  [default: {', '.join(VOICES)}]",
)
@click.option(
    "--locale", type=click.Choice(LOCALES), default="en-US", show_default=True, help="For phones, dates and money."
)
@click.option("--audio/--no-audio", default=True, help="--no-audio writes the scripts alone, for people to record.")
@click.option("--force", is_flag=True, help="Write over another test set in the folder.")
def command(count: int, audio: bool, **others: Any) -> None:
    """Synthesize a hard test set with exact labels, each row tagged with its difficulty.

    --slot, --difficulty and --voice may be repeated.
    """
    with progress_bar("Synthesizing", count) as advance:
        path = synthesize(count=count, audio=audio, advance=advance, **others)
    if audio:
        click.echo(f"Wrote {path}: {count} recordings of synthetic speech.", err=True)
        click.echo(f"Next: misheard transcribe {shlex.quote(str(path))} --line phone", err=True)
    else:
        click.echo(f"Wrote {path}: {count} scripts. Record each as its `direction` says, into its `audio`.", err=True)

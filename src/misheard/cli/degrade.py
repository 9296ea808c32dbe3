"""`misheard degrade`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from misheard._plumbing.output_kinds import Kind, remember
from misheard._plumbing.outputs import check_outputs
from misheard.cli.shared.line import CHANNEL_HELP, channel_or_mix, line_options
from misheard.cli.shared.output import force_option

if TYPE_CHECKING:
    from misheard.audio.files import Channel
    from misheard.audio.line import PhoneLine


@click.command()
@click.argument("source", metavar="IN", type=click.Path(path_type=Path))
@click.argument("target", metavar="OUT", type=click.Path(dir_okay=False, path_type=Path))
@partial(line_options, default="phone")
@click.option("--seed", default=0, show_default=True, help="Decides the noise and which packets are lost.")
@click.option("--channel", metavar="N|mix", callback=channel_or_mix, help=CHANNEL_HELP)
@force_option
def command(source: Path, target: Path, line: "PhoneLine", seed: int, channel: "Channel", force: bool) -> None:
    """Send audio down a simulated phone line, to hear what a recognizer would get.

    IN and OUT are WAV, FLAC, MP3 or Ogg files.
    """
    from misheard.audio.files import check_one_sound, read_audio, write_audio
    from misheard.audio.line import degrade

    inputs = (source, Path(line.noise)) if line.noise_digest else (source,)
    check_outputs([(target, Kind.AUDIO)], inputs, force=force)
    if channel is None:
        check_one_sound(source)
    write_audio(target, degrade(read_audio(source, channel), line, seed), like=source)
    remember(target, Kind.AUDIO)
    click.echo(f"Wrote {target}: {line.describe()}.", err=True)

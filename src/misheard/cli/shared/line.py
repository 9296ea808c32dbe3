"""The options that describe a phone line, for every command that takes one."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Literal

import click

CHANNEL_HELP = "The caller's channel, counted from 0, or mix. Needed where a file's channels differ."


def as_rate(context: click.Context, parameter: click.Parameter, text: str | None) -> float | None:
    if text is None:
        return None
    number = click.FLOAT(text.removesuffix("%"), parameter, context)
    return number / 100 if text.endswith("%") else number


def channel_or_mix(context: click.Context, parameter: click.Parameter, text: str | None) -> int | Literal["mix"] | None:
    if text is None:
        return None
    return "mix" if text == "mix" else int(click.IntRange(min=0)(text, parameter, context))


def line_options(command: Callable[..., Any], default: str = "wideband") -> Callable[..., Any]:
    """Add the line's options to a command, and pass it `line`."""

    @click.option(
        "--line",
        metavar="NAME",
        default=default,
        show_default=True,
        help="wideband (as recorded), phone (8 kHz µ-law) or noisy-phone (also 20 dB SNR and 2% packet loss).",
    )
    @click.option("--codec", metavar="NAME", help="The line's codec: ulaw, alaw, gsm or opus.")
    @click.option("--snr", type=float, metavar="DB", help="Add noise this far below the speech.")
    @click.option("--noise", metavar="KIND|FILE", help="pink, street, movement, or an audio file of your own.")
    @click.option("--loss", metavar="RATE", callback=as_rate, help="Packets lost, as 0.02 or 2%.")
    @wraps(command)
    def with_line(
        *, line: str, codec: str | None, snr: float | None, noise: str | None, loss: float | None, **others: Any
    ) -> Any:
        from misheard.audio.line import make_line

        return command(line=make_line(line, codec=codec, snr=snr, noise=noise, loss=loss), **others)

    return with_line

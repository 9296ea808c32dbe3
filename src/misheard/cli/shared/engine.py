"""The options that describe an engine and how it is run, for `transcribe` and `trial`."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from misheard.cli.shared.line import CHANNEL_HELP, channel_or_mix, line_options
from misheard.cli.shared.output import force_option
from misheard.cli.shared.pairs import passed_on
from misheard.cli.shared.reading import input_options
from misheard.engines.kinds import DEFAULT_ENGINE, KINDS, check_installed, parse_engine

if TYPE_CHECKING:
    from misheard.audio.line import PhoneLine

MIX = "misheard.mix"  # in the context: `--channel mix` was given


def _installed(context: click.Context, parameter: click.Parameter, engine: str) -> str:
    """Name the engine's extra first: it brings all the others."""
    check_installed(parse_engine(engine))
    return engine


def _channel(context: click.Context, parameter: click.Parameter, text: str | None) -> int | None:
    channel = channel_or_mix(context, parameter, text)
    context.meta[MIX] = channel == "mix"
    return None if channel == "mix" else channel


def engine_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Add the options, and pass the command `setup`, the Runner's `running` arguments, and the `files` that they name.

    It includes `input_options`, which passes `reading`.
    """

    @input_options
    @click.option(
        "--engine",
        metavar="KIND:MODEL",
        default=DEFAULT_ENGINE,
        show_default=True,
        callback=_installed,
        help=f"The recognizer. Kinds: {', '.join(KINDS)}.",
    )
    @click.option("--base-url", metavar="URL", help="A server in place of the vendor's own.")
    @click.option("--key-env", metavar="NAME", help="The environment variable that holds that server's key.")
    @click.option(
        "--option", "options", multiple=True, metavar="NAME=VALUE", callback=passed_on, help="Passed on to the engine."
    )
    @line_options
    @click.option("--seed", default=0, show_default=True, help="Decides the line's noise and lost packets.")
    @click.option("--stream", is_flag=True, help="Feed the audio as in a call, and time the final transcript.")
    @click.option("--endpointing", type=int, metavar="MS", help="End the turn after this much silence.")
    @click.option(
        "--keyterms", type=click.Path(path_type=Path), metavar="FILE", help="Terms to listen for, one a line."
    )
    @click.option("--raw", is_flag=True, help="Spoken words: turn the engine's formatting off.")
    @click.option(
        "--hint",
        type=click.Choice(["none", "formats"]),
        default="none",
        help="formats: tell the engine each slot's type and pattern, never its value.",
    )
    @click.option("--jobs", type=click.IntRange(min=1), metavar="N", help="Clips at once.  [default: 1; hosted: 4]")
    @click.option("--scheduler", metavar="ADDRESS", help="Run the engine on this Dask scheduler's workers.")
    @click.option("--fresh", is_flag=True, help="Do again what earlier runs did.")
    @click.option("--reuse", is_flag=True, help="Trust what your own pipeline gave in a finished run.")
    @force_option
    @wraps(command)
    def with_engine(
        *,
        engine: str,
        base_url: str | None,
        key_env: str | None,
        options: dict[str, Any],
        line: "PhoneLine",
        keyterms: Path | None,
        **others: Any,
    ) -> Any:
        from misheard.engines.cleanup import passing_on_interrupts
        from misheard.engines.setup import Setup, read_keyterms

        setup = Setup(
            engine=parse_engine(engine, base_url, options, key_env),
            line=line,
            channel="mix" if click.get_current_context().meta[MIX] else others["reading"].channel,
            keyterms=read_keyterms(keyterms) if keyterms else (),
            **{name: others.pop(name) for name in ("seed", "stream", "endpointing", "raw", "hint")},
        )
        running = {name: others.pop(name) for name in ("jobs", "scheduler", "fresh", "reuse")}
        files = [Path(file) for file in (keyterms, line.noise_digest and line.noise) if file]
        with passing_on_interrupts():
            return command(setup=setup, running=running, files=files, **others)

    # Audio, unlike a transcript, can be mixed.
    [option] = (option for option in vars(with_engine)["__click_params__"] if option.name == "channel")
    option.type, option.callback, option.metavar = click.STRING, _channel, "N|mix"
    option.help = CHANNEL_HELP
    return with_engine

"""The options of every command that scores. A flag wins over the config file."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click
import msgspec
from click.core import ParameterSource

from misheard._plumbing.config import load_config
from misheard.cli.shared.pairs import pairs
from misheard.cli.shared.reading import input_options
from misheard.formats import ReadOptions
from misheard.scoring.settings import Settings, read_types
from misheard.word_errors.normalizers import NORMALIZERS


def _types(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> tuple[str, ...]:
    if not all(map(read_types, given)):
        raise click.BadParameter("Name one or more types, as in phone,id.")
    return read_types(given)


def scoring_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Add the options, and pass them on as `reading` and `settings`. The config file is the context's object.

    An option of the command's own that is named after a setting goes into `settings` too.
    """

    @click.option(
        "--normalizer",
        type=click.Choice(NORMALIZERS, case_sensitive=False),
        help="What WER forgives, such as case or how numbers are written.  [default: standard]",
    )
    @click.option(
        "--by", multiple=True, metavar="TAG", help="Break the figures down by a tag: any other column of the test set."
    )
    @click.option(
        "--where", multiple=True, metavar="TAG=VALUE", callback=pairs, help="Score only the recordings with this tag."
    )
    @click.option(
        "--types", multiple=True, metavar="phone,id", callback=_types, help="Count only the slots of these types."
    )
    @click.option(
        "--find-slots/--no-find-slots", default=True, help="Find slots in the references if none are labelled."
    )
    @click.option("--raw-words", is_flag=True, help="Read slots from the spoken form, where the vendor gives one.")
    @input_options
    @click.option("--test-set", metavar="TEXT", help="State which calls these are.")
    @click.option("--sound", metavar="TEXT", help="State the sound: wideband, or an 8 kHz line.")
    @click.option("--mode", metavar="TEXT", help="State whether recognition was batch or streaming.")
    @click.option("--measured-by", metavar="TEXT", help="State who ran the recognizer.")
    @click.option(
        "--config",
        "config_path",
        type=Path,
        metavar="PATH",
        help="A file of settings.  [default: misheard.toml, pyproject.toml]",
    )
    @click.option(
        "--jobs", type=click.IntRange(min=1), metavar="N", help="Processes.  [default: all cores, for a large set]"
    )
    @click.option("--scheduler", metavar="ADDRESS", help="Run on a Dask scheduler.")
    @wraps(command)
    def with_settings(*args: Any, reading: ReadOptions, config_path: Path | None, **kwargs: Any) -> Any:
        context = click.get_current_context()
        context.obj = config = load_config(config_path)
        fields = Settings.__struct_fields__
        stated: dict[str, Any] = {"details": False} | {name: config[name] for name in fields if name in config}
        stated |= {name: flag for name in fields if (flag := kwargs.pop(name, None)) is not None}
        settings = Settings(**stated)
        if "locale" in config and context.get_parameter_source("locale") is ParameterSource.DEFAULT:
            reading = msgspec.structs.replace(reading, locale=config["locale"])
        return command(*args, reading=reading, settings=settings, **kwargs)

    return with_settings

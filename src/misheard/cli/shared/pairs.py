"""Callbacks for options that take NAME=VALUE."""

from typing import Any

import click
import msgspec


def pairs(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> tuple[tuple[str, str], ...]:
    for pair in given:
        if not all(part.strip() for part in pair.partition("=")):
            raise click.BadParameter(f"{pair!r} is not {option.metavar}.")
    return tuple(pair.partition("=")[::2] for pair in given)


def passed_on(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[str, Any]:
    """For a service's own options. A value is JSON where it can be, and is never quoted, since it may be a key."""
    options = {}
    for pair in given:
        name, equals, value = pair.partition("=")
        if not name or not equals:
            raise click.BadParameter("Write NAME=VALUE, as in beam_size=1.")
        try:
            options[name] = msgspec.json.decode({"True": "true", "False": "false"}.get(value, value))
        except msgspec.DecodeError:
            options[name] = value
    return options

"""From `--vary SETTING=A,B,C` to every combination, each as a setup."""

from collections.abc import Callable, Sequence
from itertools import product
from math import prod
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from misheard.audio.line import LINES, make_line
from misheard.engines.keys import hide_keys
from misheard.engines.kinds import check_installed, parse_engine
from misheard.engines.setup import Setup, read_keyterms
from misheard.errors import InputError

MOST_SETTINGS = 100
EARLY_ENDPOINTING = 300  # milliseconds, where `slot` finds nothing unfinished
OFF = ("none", "off")
HINTS = ("none", "formats", "keyterms", "raw")


class GridPoint(NamedTuple):
    """One combination: the varied values as they are shown, and what they come to."""

    values: dict[str, str]
    setup: Setup

    @property
    def name(self) -> str:
        return " ".join(f"{setting}={value}" for setting, value in self.values.items()) or "as given"


def _one_of(value: str, *choices: str) -> str:
    if value not in choices:
        raise InputError(f"{value!r} is not one of {', '.join(choices)}.")
    return value


def _engine(setup: Setup, value: str) -> Setup:
    spec = parse_engine(value)
    check_installed(spec)
    if spec.kind != setup.engine.kind:
        return replace(setup, engine=spec)
    # A server and options are meant for the kind that `--engine` names, and a key for its vendor alone.
    key_env = setup.engine.key_env if spec.vendor == setup.engine.vendor else None
    return replace(setup, engine=replace(setup.engine, model=spec.model, key_env=key_env))


def _line(setup: Setup, value: str) -> Setup:
    if setup.line not in LINES.values():
        raise InputError("it would undo --codec, --snr, --noise and --loss. Give those as in --vary codec=gsm.")
    return replace(setup, line=make_line(value))


def _codec(setup: Setup, value: str) -> Setup:
    narrowband = setup.line.narrowband or make_line(codec=value).narrowband
    return replace(setup, line=replace(setup.line, codec=value, narrowband=narrowband))


def _snr(setup: Setup, value: str) -> Setup:
    return replace(setup, line=replace(setup.line, snr=None if value in OFF else make_line(snr=float(value)).snr))


def _loss(setup: Setup, value: str) -> Setup:
    loss = float(value[:-1]) / 100 if value.endswith("%") else float(value)
    return replace(setup, line=replace(setup.line, loss=make_line(loss=loss).loss))


def _endpointing(setup: Setup, value: str) -> Setup:
    if value == "slot":
        return replace(setup, endpointing=EARLY_ENDPOINTING, holds_for_slots=True)
    return replace(setup, endpointing=None if value in OFF else int(value))


def _hint(setup: Setup, value: str, varied: set[str]) -> Setup:
    """Each hint that some value names is on where it is named, and off elsewhere."""
    named = {_one_of(hint, *HINTS) for hint in value.split("+")}
    if "keyterms" in named and not setup.keyterms:
        raise InputError("name the terms with --keyterms FILE.")
    if "formats" in varied:
        setup = replace(setup, hint="formats" if "formats" in named else "none")
    if "keyterms" in varied - named:
        setup = replace(setup, keyterms=())
    return replace(setup, raw="raw" in named) if "raw" in varied else setup


# In the order in which they are applied.
CHANGES: dict[str, Callable[[Setup, str], Setup]] = {
    "engine": _engine,
    "line": _line,
    "codec": _codec,
    "snr": _snr,
    "loss": _loss,
    "mode": lambda setup, value: replace(setup, stream=_one_of(value, "batch", "stream") == "stream"),
    "endpointing": _endpointing,
    "keyterms": lambda setup, value: replace(setup, keyterms=() if value in OFF else read_keyterms(Path(value))),
}
SETTINGS = [*CHANGES, "hint"]
OF_THE_LINE = ("line", "codec", "snr", "loss")


def make_grid(base: Setup, varied: Sequence[str]) -> list[GridPoint]:
    axes: dict[str, list[str]] = {}
    for text in varied:
        setting, _, listed = (part.strip() for part in text.partition("="))
        values = [value.strip() for value in listed.split(",") if value.strip()]
        if setting not in SETTINGS or not values:
            raise InputError(f"Cannot vary {text!r}. Write SETTING=A,B,C with one of {', '.join(SETTINGS)}.")
        axes[setting] = list(dict.fromkeys(axes.get(setting, []) + values))
    if (size := prod(map(len, axes.values()))) > MOST_SETTINGS:
        raise InputError(f"That makes {size:,} settings, and a trial takes {MOST_SETTINGS} at most. Vary fewer.")
    hints = {hint for value in axes.get("hint", ()) for hint in value.split("+")}
    shown = {setting: _shown(setting, values) for setting, values in axes.items()}
    return [_point(base, dict(zip(axes, values, strict=True)), hints, shown) for values in product(*axes.values())]


def _shown(setting: str, values: list[str]) -> dict[str, str]:
    """Each value without keys or a command's arguments, and with a number where that leaves two alike."""
    names = [
        str(parse_engine(value)) if setting == "engine" and value.startswith("command") else hide_keys(value)
        for value in values
    ]
    return {
        value: name if names.count(name) == 1 else f"{name} #{number}"
        for number, (value, name) in enumerate(zip(values, names, strict=True), 1)
    }


def _point(setup: Setup, values: dict[str, str], hints: set[str], shown: dict[str, dict[str, str]]) -> GridPoint:
    for setting in filter(values.__contains__, SETTINGS):
        value = values[setting]
        try:
            setup = _hint(setup, value, hints) if setting == "hint" else CHANGES[setting](setup, value)
        except ValueError as error:
            cause = error if isinstance(error, InputError) else "that is not a number that it takes."
            raise InputError(f"Cannot try {setting}={shown[setting][value]}: {cause}") from None
    return GridPoint({setting: shown[setting][value] for setting, value in values.items()}, setup)

"""What a gate demands, from flags, a config file or Python. A rule that could be misread is refused."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct

from misheard.errors import InputError
from misheard.values.registry import type_names

ALL_SLOTS = "all"
WHOLE_CALLS = "calls"
TO_LABEL = "to_label"  # a draft's tag: the values that went wrong, and for which nobody knows the right one yet
LONGEST_LATENCY = 60  # seconds


class Rules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A gate's rules. Rates are fractions."""

    min: dict[str, float] = {}  # floors by slot type, or for "all" slots, or for "calls" whose slots all pass
    max_wer: float | None = None
    max_latency: float | None = None  # seconds, for the 95th percentile
    critical: tuple[str, ...] = ()  # names or types of slots that may never newly fail, beside those the test set marks
    max_missing: int | None = None  # recordings that may lack a transcript, and count as all wrong; None allows none


def read_rules(*tables: Mapping[str, Any]) -> Rules:
    """Rules from tables such as `{"min": {"phone": "98%"}, "max-wer": 0.12}`.

    A later table's figures win, but it drops no floor and no critical slot of an earlier one.
    """
    rules = Rules()
    for table in map(_read, tables):
        rules = Rules(
            min=rules.min | table.min,
            max_wer=rules.max_wer if table.max_wer is None else table.max_wer,
            max_latency=rules.max_latency if table.max_latency is None else table.max_latency,
            critical=tuple(dict.fromkeys(rules.critical + table.critical)),
            max_missing=rules.max_missing if table.max_missing is None else table.max_missing,
        )
    return rules


def _read(given: Mapping[str, Any]) -> Rules:
    fields = {key.replace("-", "_"): value for key, value in given.items() if value is not None}
    if unknown := sorted(fields.keys() - Rules.__struct_fields__):
        raise InputError(f"The gate has no rule {unknown[0]!r}. It knows {', '.join(Rules.__struct_fields__)}.")
    if isinstance(floors := fields.get("min"), Mapping):
        fields["min"] = {_subject(name): read_rate(rate, f"The floor for {name}") for name, rate in floors.items()}
    if "max_wer" in fields:
        fields["max_wer"] = read_rate(fields["max_wer"], "The WER ceiling")
    if "max_latency" in fields:
        fields["max_latency"] = _seconds(fields["max_latency"])
    try:
        return msgspec.convert(fields, Rules)
    except msgspec.ValidationError as error:
        raise InputError(f"The gate's rules cannot be read: {error}.") from None


def _subject(name: str) -> str:
    subjects = [ALL_SLOTS, WHOLE_CALLS, *type_names()]
    if (subject := name.strip().lower()) not in subjects:
        raise InputError(f"There is no slot type {name!r} to set a floor on. Use one of {', '.join(subjects)}.")
    return subject


def read_rate(given: object, what: str) -> float:
    """A bare number is a fraction: a ceiling of 15, meant as 15%, would let everything pass."""
    text = str(given).strip()
    try:
        rate = float(f"{text[:-1].strip()}e-2") if text.endswith("%") else float(text)
    except ValueError:
        rate = -1
    if not 0 <= rate <= 1:
        raise InputError(f"{what} is {text!r}. Give a rate from 0 to 1, such as 0.15, or a percentage, such as 15%.")
    return rate


def _seconds(given: object) -> float:
    """A ceiling of 800, meant as milliseconds, would let everything pass."""
    text = str(given).strip()
    try:
        seconds = float(text.removesuffix("ms")) / 1000 if text.endswith("ms") else float(text.removesuffix("s"))
    except ValueError:
        seconds = -1
    if not 0 <= seconds <= LONGEST_LATENCY:
        raise InputError(f"The latency ceiling is {text!r}. Give seconds up to {LONGEST_LATENCY}, as in 0.8, or 800ms.")
    return seconds

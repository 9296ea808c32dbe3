"""Accuracy is one part of choosing a recognizer. The wait and the price are the others."""

from collections.abc import Mapping, Sequence
from math import inf
from operator import le

from misheard._plumbing.wording import listed
from misheard.errors import InputError
from misheard.scoring.results import SystemResult

Costs = tuple[float, ...]  # less is better


def hourly_prices(systems: Sequence[SystemResult], per_minute: Mapping[str, float | str]) -> dict[str, float]:
    names = [system.name for system in systems]
    prices = {}
    for name, given in per_minute.items():
        if name not in names:
            raise InputError(f"There is a price for {name!r}, but no such system. The systems are {listed(names)}.")
        try:
            price = float(str(given).strip(" $€£"))
        except ValueError:
            price = -1
        if not 0 <= price < inf:
            raise InputError(f"The price of {name} is {given!r}. Give that of a minute as a number, such as 0.0077.")
        prices[name] = round(price * 60, 10)
    return prices


def weigh(systems: Sequence[SystemResult], prices: Mapping[str, float]) -> tuple[list[str], list[str], list[str]]:
    """The systems that no other beats, a finding that says so, and warnings.

    One beats another when it is no worse on any measure and better on one. What is unknown beats nothing, and is not
    beaten. A wait is no worse when neither its median nor its 95th percentile is.
    """
    accuracy = "slots" if systems[0].slots.count else "WER"
    measures: dict[str, dict[str, Costs]] = {
        accuracy: {one.name: (-one.slots.correct if one.slots.count else one.wer.pooled or 0,) for one in systems},
        "wait": {one.name: (one.latency.median, one.latency.p95) for one in systems if one.latency},
        "price": {name: (price,) for name, price in prices.items()},
    }
    measures = {measure: known for measure, known in measures.items() if known}
    names = [system.name for system in systems]
    costs = {
        name: [cost for known in measures.values() for cost in known[name]]
        for name in names
        if all(name in known for known in measures.values())
    }
    beaten = {
        name for name, own in costs.items() for other in costs.values() if other != own and all(map(le, other, own))
    }
    unbeaten = [name for name in names if name not in beaten]
    finding = f"Beaten by no other on {listed(list(measures))} together: {listed(unbeaten)}."
    warnings = [
        f"No {measure} is known for {listed(lacking)}, which can neither beat nor be beaten."
        for measure, known in measures.items()
        if (lacking := [name for name in names if name not in known])
    ]
    return unbeaten, [finding] * (len(measures) > 1), warnings

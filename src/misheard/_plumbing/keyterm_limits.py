"""How long a key-term list each vendor takes, as their documents and SDKs gave it in January 2027."""

import re
from math import ceil, inf
from typing import NamedTuple


class Limits(NamedTuple):
    terms: float = inf
    words: float = inf  # of one term
    characters: float = inf  # of one term
    tokens: float = inf  # of the whole list


LIMITS = {
    "any": Limits(terms=50, words=5, characters=20, tokens=500),
    "assemblyai": Limits(terms=200, words=6),
    "assemblyai-live": Limits(terms=100, characters=50),
    "aws": Limits(characters=256, tokens=16_000),
    "azure": Limits(terms=500),
    "deepgram": Limits(tokens=500),
    "elevenlabs": Limits(terms=1000, words=5, characters=50),
    "elevenlabs-live": Limits(terms=50, characters=20),
    "google": Limits(terms=5000, characters=100),
    "speechmatics": Limits(terms=1000, words=6),
}
BYTES_A_TOKEN = 3  # vendors' tokenizers are not public, and rare names split finely


def fit(terms: list[str], vendor: str) -> list[str]:
    """The terms, in order, that the vendor would take."""
    limits = LIMITS[vendor]
    kept: list[str] = []
    tokens = 0
    for term in terms:
        cost = ceil(len(term.encode()) / BYTES_A_TOKEN) + 1
        fits = len(term) <= limits.characters and len(term.split()) <= limits.words
        if fits and len(kept) < limits.terms and tokens + cost <= limits.tokens:
            kept.append(term)
            tokens += cost
    return kept


def added_to(own: list[str], terms: list[str], vendor: str) -> list[str]:
    """A recognizer's own terms, and as many more as fit."""
    return [*own, *(term for term in fit(list(dict.fromkeys(own + terms)), vendor) if term not in own)]


def live_vendor(described: str) -> str:
    """Whose limits hold for a streaming recognizer, by the names of its module and model."""
    vendor = next((name for name in LIMITS if name in re.findall("[a-z]+", described.lower())), "any")
    return f"{vendor}-live" if f"{vendor}-live" in LIMITS else vendor

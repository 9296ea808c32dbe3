"""The price of a key-term list: terms that were written though not said. Case, accents, spaces and hyphens aside."""

import unicodedata
from collections import Counter
from collections.abc import Iterable

import regex

from misheard.records import Recording, Transcript


def false_terms(terms: Iterable[str], pairs: Iterable[tuple[Recording, Transcript]]) -> dict[str, int]:
    """How often each term stands in the transcripts beyond its count in their references."""
    known = {"".join(_words(term)): term for term in terms}
    beginnings = {letters[:end] for letters in known for end in range(1, len(letters) + 1)}

    def count(text: str) -> Counter[str]:
        found: Counter[str] = Counter()
        open_runs: list[str] = []
        for word in _words(text):
            open_runs = [run + word for run in (*open_runs, "") if run + word in beginnings]
            found.update(known[run] for run in open_runs if run in known)
        return found

    surplus: Counter[str] = Counter()
    for recording, transcript in pairs:
        if recording.reference is not None:
            surplus.update(count(transcript.text) - count(recording.reference))
    return dict(surplus.most_common())


def _words(text: str) -> list[str]:
    plain = regex.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return list(regex.findall(r"\w+", plain))

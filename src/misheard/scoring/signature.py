"""A signature says what a figure was measured on and how. Two figures compare if their signatures are equal.

rules:1|normalizer:standard|locale:en-US|slots:labelled|data:5f0c2a91
"""

from collections.abc import Sequence
from hashlib import sha256
from operator import attrgetter
from typing import NamedTuple

import msgspec

from misheard.records import TestSet
from misheard.scoring.settings import Settings
from misheard.word_errors.normalizers import BORROWED

RULES = 6  # goes up when verdicts or counts change; `python -m tests.scoring.pinned_rules` sees to it

_SETTINGS = ("normalizer", "locale", "words", "fields")
_SCORED = attrgetter("id", "reference", "slots", "call", "locale", "choices", "conversation", "called_at")
_HASHED_AT_ONCE = 10_000  # recordings


class Changes(NamedTuple):
    """From one signature to another. The texts say what changed, and are empty if nothing did."""

    data: bool
    rules: str
    settings: str


def signature(testset: TestSet, settings: Settings, finds_slots: bool) -> str:
    parts = {
        "rules": _rules(settings.normalizer),
        "normalizer": settings.normalizer,
        "locale": testset.locale,
        "slots": "found" if finds_slots else "labelled",
        "words": "raw" * settings.raw_words,
        "types": ",".join(sorted(settings.types)),
        "data": _digest(testset),
    }
    return "|".join(f"{name}:{value}" for name, value in parts.items() if value)


def audit_signature(locale: str, fields: Sequence[object]) -> str:
    """`fields` are the types that were set. Their digest is too short to confirm a guess at one."""
    return f"rules:{RULES}|locale:{locale}|fields:{sha256(msgspec.json.encode(fields)).hexdigest()[:4]}"


def _rules(normalizer: str) -> str:
    if normalizer not in BORROWED:
        return str(RULES)
    from importlib.metadata import version

    return f"{RULES}+whisper-normalizer-{version('whisper-normalizer')}"


def _digest(testset: TestSet) -> str:
    """Of what is scored: a new tag or a moved audio file changes no figure."""
    digest = sha256()
    for start in range(0, len(testset.recordings), _HASHED_AT_ONCE):
        digest.update(msgspec.json.encode(list(map(_SCORED, testset.recordings[start : start + _HASHED_AT_ONCE]))))
    return digest.hexdigest()[:8]


def changes(earlier: str, later: str) -> Changes:
    then, now = (dict(part.partition(":")[::2] for part in text.split("|")) for text in (earlier, later))
    if "rules" not in then:  # a bare digest of everything
        return Changes(False, "those of release 0.1.0 then", "")
    rules = f"version {then['rules']} then, {now.get('rules')} now" * (then["rules"] != now.get("rules"))
    settings = [
        f"{name} {then.get(name, 'as usual')} then, {now.get(name, 'as usual')} now"
        for name in _SETTINGS
        if then.get(name) != now.get(name)
    ]
    return Changes(any(then.get(name) != now.get(name) for name in ("data", "types")), rules, "; ".join(settings))

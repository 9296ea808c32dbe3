"""What a redacted output shows in place of callers' values, and of ids, which may be their names or phone numbers.

An id becomes a number: #3 is the test set's third recording, and a call goes by its first recording.
"""

import dataclasses
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import TypeVar

from msgspec.structs import replace

from misheard.analysis.fixes import Fix
from misheard.formats.folders import without_audio_suffix
from misheard.formats.rows import stem_of
from misheard.history.aliases import may_name_a_caller
from misheard.records import Recording, System
from misheard.report.masking import numbered_group, with_group_names
from misheard.scoring import Scores
from misheard.scoring.conditions import system_notes
from misheard.scoring.results import RecordingResult, SystemResult
from misheard.scoring.selection import in_words

Row = TypeVar("Row", Recording, RecordingResult)
Card = TypeVar("Card", bound=Scores)

MASK = "•••"  # of one length, since the length of a yes or a no would give it away
_SERIAL = re.compile(r"((call|turn|clip|[a-z])?[-_]?\d{1,3})([-_](turn|[a-z])?\d{1,2})?")  # c7, call-12_t3


def without_values(fix: Fix) -> Fix:
    return replace(
        fix,
        evidence=[replace(slot, expected=MASK, heard=slot.heard and MASK) for slot in fix.evidence],
        key_terms=[],
        read_backs=[replace(read_back, wording=MASK, id="") for read_back in fix.read_backs],
    )


def key_to_ids(card: Scores, among: Iterable[Recording] | None = None) -> dict[str, str]:
    """By id, the number of each recording and of each transcript that matched none."""
    ids = (recording.id for recording in among or card.testset.recordings)
    return {name: f"#{n}" for n, name in enumerate(dict.fromkeys([*ids, *_unmatched(card)]), 1)}


def without_ids(card: Card) -> Card:
    """Tags' values go too, in the groups' names and where they chose the recordings."""
    key, first_of = key_to_ids(card), dict[str, str]()
    for row in card.testset.recordings:
        first_of.setdefault(row.call or row.id, key[row.id])
    chosen = in_words(card.settings)
    unnamed = in_words(replace(card.settings, where=tuple((tag, MASK) for tag, _ in card.settings.where)))

    def general(system: SystemResult) -> SystemResult:
        by = with_group_names(system.by, numbered_group)
        test_set = system.conditions.test_set.replace(chosen, unnamed)
        return replace(system, by=by, conditions=replace(system.conditions, test_set=test_set))

    numbered = _renamed(card, key, first_of)
    return dataclasses.replace(numbered, systems=list(map(general, numbered.systems)))


def without_private_ids(card: Card) -> Card:
    private = {*private_ids(card), *_unmatched(card)}
    key = key_to_ids(card, card.testset.listed) if private else {}  # no key is written, so --where must not move them
    numbers = {name: key[name] for name in private}
    return _renamed(card, numbers, numbers) if numbers else card


def private_ids(card: Scores) -> set[str]:
    """Those that may hold a caller's number, and files' names that are not plainly serial numbers."""
    files: set[str] = set()
    with suppress(OSError):
        files = {without_audio_suffix(path.stem) for path in card.testset.folder.iterdir()}

    def is_file_name(one: Recording) -> bool:
        is_audio = one.audio and stem_of(one.audio) in one.id
        return bool(is_audio or one.id in files) and not (one.synthetic or _SERIAL.fullmatch(one.id))

    return {one.id for one in card.testset.recordings if may_name_a_caller(one) or is_file_name(one)}


def _unmatched(card: Scores) -> list[str]:
    return [name for system in card.systems for name in system.unknown]


def _renamed(card: Card, key: Mapping[str, str], calls: Mapping[str, str]) -> Card:
    def renamed(row: Row) -> Row:
        return replace(row, id=rename(row.id), call=row.call and calls.get(row.call, row.call))

    def rename(name: str) -> str:
        return key.get(name, name)

    def each(names: Iterable[str]) -> list[str]:
        return list(map(rename, names))

    def result(old: SystemResult) -> SystemResult:
        rows = list(map(renamed, old.recordings))
        new = replace(
            old, recordings=rows, missing=each(old.missing), failed=each(old.failed), unknown=each(old.unknown)
        )
        reworded = dict(zip(system_notes(old), system_notes(new), strict=True))
        return replace(new, notes=[reworded.get(note, note) for note in old.notes])

    listed = card.testset.listed and list(map(renamed, card.testset.listed))
    return dataclasses.replace(
        card,
        testset=replace(card.testset, recordings=list(map(renamed, card.testset.recordings)), listed=listed),
        transcripts=[
            System(system.name, dict(zip(each(system.transcripts), system.transcripts.values(), strict=True)))
            for system in card.transcripts
        ],
        systems=list(map(result, card.systems)),
    )

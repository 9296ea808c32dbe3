"""Choose what counts: some of a test set's recordings, and some types of slot."""

from msgspec.structs import replace

from misheard._plumbing.wording import first_few
from misheard.errors import InputError
from misheard.records import System, TestSet
from misheard.scoring.breakdowns import groups
from misheard.scoring.settings import Settings

LISTED = 12  # values of a tag, in a message


def select(testset: TestSet, systems: list[System], settings: Settings) -> tuple[TestSet, list[System], Settings]:
    """The recordings that have, for each tag of `where`, one of its values. Case does not matter."""
    if not settings.where:
        return testset, systems, settings
    wanted: dict[str, list[str]] = {}
    for tag, value in settings.where:
        wanted.setdefault(tag.strip().lower(), []).append(value)
    chosen = set.intersection(*(_having(testset, tag, values) for tag, values in wanted.items()))
    if not chosen:
        raise InputError(f"No recording has all of {in_words(settings)}.")
    rows = testset.recordings
    left_out = {row.id for position, row in enumerate(rows) if position not in chosen}
    return (
        replace(testset, recordings=[rows[position] for position in sorted(chosen)], listed=testset.listed or rows),
        [System(one.name, {k: said for k, said in one.transcripts.items() if k not in left_out}) for one in systems],
        # Whether slots are labelled is a matter of the whole set.
        replace(settings, find_slots=settings.find_slots and not any(row.slots for row in rows)),
    )


def _having(testset: TestSet, tag: str, values: list[str]) -> set[int]:
    known = groups(testset, tag)
    chosen: set[int] = set()
    for value in values:
        alike = [rows for name, rows in known.items() if name.casefold() == value.strip().casefold()]
        if not alike:
            some = first_few(list(map(repr, known)), LISTED)
            raise InputError(f"No recording has the {tag} {value!r}. The test set has {some}.")
        chosen.update(*alike)
    return chosen


def check_types(types: tuple[str, ...]) -> None:
    if types:
        from misheard.values.registry import type_names

        for name in set(types).difference(type_names()):
            raise InputError(f"There is no slot type {name!r}. Choose from {', '.join(type_names())}.")


def in_words(settings: Settings) -> str:
    """What was chosen, if anything."""
    types = [f"{', '.join(settings.types)} slots only"] * bool(settings.types)
    return ", ".join([*(f"{tag}={value}" for tag, value in settings.where), *types])

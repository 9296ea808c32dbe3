"""Which recording a transcript belongs to: by its id or, where a file has none, by its order."""

from collections import Counter
from pathlib import PurePosixPath
from unicodedata import normalize

from msgspec.structs import replace

from misheard.errors import InputError
from misheard.formats.faults import quote_all
from misheard.formats.folders import without_audio_suffix
from misheard.formats.sclite import Side
from misheard.records import TestSet, Transcript

_BY_LOCALE = " Its ids repeat across locales: keep the transcripts in a subfolder for each locale, such as de-DE."


def is_numbered(testset: TestSet) -> bool:
    return all(recording.id == str(number) for number, recording in enumerate(testset.recordings, 1))


def _loosely(name: str) -> str:
    """An id as a file system or another tool may have passed it on: in any case, with a folder, with `.wav`."""
    bare = without_audio_suffix(name)
    return normalize("NFC", bare if bare == name else PurePosixPath(bare.replace("\\", "/")).name).casefold()


def by_id(testset: TestSet, found: list[Transcript], place: str) -> dict[str, Transcript]:
    """Those that match no recording keep their ids, to be reported."""
    transcripts = {transcript.id: transcript for transcript in found}
    sides = [side for side in testset.recordings if isinstance(side, Side) and side.file in transcripts]
    cuts = {side.id: replace(side.cut_from(transcripts[side.file]), id=side.id) for side in sides}
    for side in sides:
        transcripts.pop(side.file, None)
    transcripts |= cuts
    ids = {recording.id for recording in testset.recordings}
    if strays := [name for name in transcripts if name not in ids]:
        _adopt(testset, transcripts, strays)
    if ids.isdisjoint(transcripts):
        zeros = {name.lstrip("0") for name in ids} & {name.lstrip("0") for name in transcripts}
        is_by_locale = any(one.id.startswith(f"{one.locale}/") for one in testset.recordings)
        raise InputError(
            f"{place}: no id matches the test set's. It has {quote_all(transcripts, 3) or 'no transcripts'}; "
            f"{testset.name} has {quote_all([recording.id for recording in testset.recordings], 3)}."
            + (" They differ in leading zeros, which spreadsheets drop: store ids as text." if zeros else "")
            + (_BY_LOCALE if is_by_locale else "")
        )
    return transcripts


def _adopt(testset: TestSet, transcripts: dict[str, Transcript], strays: list[str]) -> None:
    """Rename each stray that is, loosely, the id or the audio file of one recording and of no other."""
    owners: dict[str, set[str]] = {}
    for recording in testset.recordings:
        for name in filter(None, (recording.id, recording.audio)):
            owners.setdefault(_loosely(name), set()).add(recording.id)
    claims = {stray: next(iter(ids)) for stray in strays if len(ids := owners.get(_loosely(stray), ())) == 1}
    claimed = Counter(claims.values())
    for stray, owner in claims.items():
        if claimed[owner] == 1 and owner not in transcripts:
            transcripts[owner] = replace(transcripts.pop(stray), id=owner)


def by_order(testset: TestSet, found: list[Transcript], place: str) -> dict[str, Transcript]:
    """Blank lines hold their places if the counts then agree. Otherwise they are passed over, as jiwer does."""
    recordings = testset.recordings
    while len(found) > len(recordings) and not found[-1].text:
        found.pop()
    if len(found) != len(recordings):
        said = [recording for recording in recordings if recording.reference != ""]
        heard = [transcript for transcript in found if transcript.text]
        if len(said) != len(heard):
            raise InputError(
                f"{place} has {len(found):,} transcripts and {testset.name} has {len(recordings):,} recordings. "
                "With no ids they are matched in order, so the counts must agree. "
                "If each line opens with its id, pass --line-ids."
            )
        rest = iter(heard)
        found = [Transcript("") if recording.reference == "" else next(rest) for recording in recordings]
    return {recording.id: replace(one, id=recording.id) for recording, one in zip(recordings, found, strict=True)}

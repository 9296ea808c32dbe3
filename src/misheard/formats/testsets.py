"""Load a test set from a file, a folder or Python objects."""

from os import PathLike
from pathlib import Path

from misheard.errors import InputError
from misheard.formats import plain
from misheard.formats.faults import quote
from misheard.formats.limits import check_each_length
from misheard.formats.options import DEFAULTS, ReadOptions, Source
from misheard.locales import get_locale
from misheard.records import Recording, System, TestSet, Transcript


def load_testset(source: Source, options: ReadOptions = DEFAULTS) -> TestSet:
    """Recordings that have no ids are numbered from 1."""
    get_locale(options.locale)  # or a mistyped one would be blamed on every row
    name, folder, found = "test set", Path(), None
    if isinstance(source, str | PathLike):
        path = Path(source)
        name, folder = (path.resolve().name, path) if path.is_dir() else (path.stem, path.parent)
        if path.is_file() and not options.columns:
            found = plain.read_testset(path)
    recordings, own = found or _read(source, name, options)
    return TestSet(name, recordings, options.locale, folder, System(name, own) if own else None)


def _read(source: Source, name: str, options: ReadOptions) -> tuple[list[Recording], dict[str, Transcript]]:
    from misheard.formats.recordings import read_recordings
    from misheard.formats.sources import read_source
    from misheard.formats.speech import Speech

    content = read_source(source, name, options, references=True)
    if not isinstance(content, Speech):
        while content.is_lines and not content.rows[-1]["text"]:
            content.rows, content.numbers = content.rows[:-1], content.numbers[:-1]
        return read_recordings(content, options)
    place = str(source) if isinstance(source, str | PathLike) else name
    if not content.transcripts:
        raise InputError(f"{place} is empty: it has no recordings.")
    check_each_length(content.transcripts, place)
    for transcript in content.transcripts:
        if transcript.error:
            raise InputError(f"{place}: {quote(transcript.id)} cannot be a reference: {quote(transcript.error)}.")
    return content.recordings or [Recording(one.id, one.text) for one in content.transcripts], {}

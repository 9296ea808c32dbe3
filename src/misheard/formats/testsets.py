"""Load a test set from a file, a folder or Python objects."""

from itertools import chain
from pathlib import Path

from msgspec.structs import replace

from misheard._plumbing.wording import counted
from misheard.errors import InputError, warn
from misheard.formats import fast_path
from misheard.formats.columns import describe, squeeze
from misheard.formats.faults import quote
from misheard.formats.limits import check_each_length
from misheard.formats.options import DEFAULTS, ReadOptions, Source, path_of
from misheard.formats.segments import Transcribed, as_reference
from misheard.formats.table import Table
from misheard.language import get_locale
from misheard.records import Recording, System, TestSet, Transcript

IN_FOLDER = "testset.jsonl"


def load_testset(source: Source, options: ReadOptions = DEFAULTS) -> TestSet:
    """Recordings that have no ids are numbered from 1."""
    name, folder = _home(source, options)
    source = _file_of(source)
    found = None
    headers: tuple[str, ...] = ()
    if (path := path_of(source)) and path.is_file() and not options.columns:
        found = fast_path.read_testset(path)
    if found is None:
        from misheard.formats.sources import read_source

        content = read_source(source, name, options, references=True)
        found, headers = _read(content, source, name, options), named_headers(content, source, options)
    recordings, own = found
    testset = TestSet(name, recordings, options.locale, folder, System(name, own) if own else None, headers)
    return _ready(testset, source, options)


def labelled_copy(source: Path) -> Path:
    """Where `label` keeps its edits of a test set that it cannot edit in place."""
    return source.with_name(f"{source.stem}.labels.jsonl")


def _file_of(source: Source) -> Source:
    """A folder that has been labelled stands for the test set in it."""
    folder = path_of(source)
    return folder / IN_FOLDER if folder and (folder / IN_FOLDER).is_file() else source


def _ready(testset: TestSet, source: Source, options: ReadOptions) -> TestSet:
    """The test set without the rows that are set aside or still to be labelled, and with notes that say so."""
    if options.mending:
        return testset
    rows = testset.recordings
    left_out = {"Set aside": [one.id for one in rows if one.set_aside]}
    if not options.unlabelled:
        left_out["Not labelled yet"] = [
            one.id for one in rows if one.reference is None and not (one.slots or one.set_aside)
        ]
    notes = [
        f"{why}, so left out: {len(ids):,} of {counted(len(rows), 'row')}." for why, ids in left_out.items() if ids
    ]
    if unwanted := set(chain(*left_out.values())):
        testset.listed, testset.recordings = rows, [one for one in rows if one.id not in unwanted]
        if not testset.recordings:
            raise InputError(f"{testset.name} has no row left. {' '.join(notes)} Open it with `misheard label`.")
    if (path := path_of(source)) and path.is_file() and (copy := labelled_copy(path)).exists():
        warn(f"{source} lacks the edits made with `misheard label`. They are in {copy}: name that file instead.")
    if options.unlabelled:  # no figures follow that would carry the notes
        for note in notes:
            warn(f"{testset.name}: {note}")
    return replace(testset, notes=tuple(notes))


def load_columns(source: Source, options: ReadOptions) -> tuple[TestSet, list[System]]:
    """A table with a column of transcripts for each system, named after its header. Its labels are read once."""
    from misheard.formats.rows import layout_of
    from misheard.formats.sources import read_source

    name, folder = _home(source, options)
    table = read_source(_file_of(source), name, options, references=True)
    if not isinstance(table, Table):
        raise InputError(f"{name} is no table, so it has no columns to name as hypotheses.")
    first, headers = options.columns["hypothesis"], table.columns()
    for system in (first, *options.rivals):
        if squeeze(system) not in map(squeeze, headers):
            raise InputError(f"{table.name} has no column {quote(system)}. {describe(headers, 'hypothesis')}")
    rivals = set(map(squeeze, options.rivals))
    table.headers = [header for header in headers if squeeze(header) not in rivals]
    recordings, own = _read_table(table, options)
    systems = [System(first, own)]

    layout = layout_of(table, options, transcripts=False)
    shared = {field: header for field, header in layout.fields.items() if field not in ("slots", "hypothesis")}
    for rival in options.rivals:
        its_own = [header for header in headers if squeeze(header) == squeeze(rival)]
        table.headers = [*shared.values(), *(header for header, _ in layout.captures), *its_own]
        named = {field: header for field, header in options.columns.items() if field in shared}
        reading = replace(options, columns=named | {"hypothesis": rival}, unlabelled=True)
        systems.append(System(rival, _read_table(table, reading, recordings)[1]))
    return _ready(TestSet(name, recordings, options.locale, folder), source, options), systems


def named_headers(content: Table | Transcribed, source: Source, options: ReadOptions) -> tuple[str, ...]:
    """Those of the headers named in `options` that a source has. A folder is asked file by file, until one has any."""
    if isinstance(content, Table):
        present = set(map(squeeze, content.columns())) if options.columns else ()
        return tuple(header for header in options.columns.values() if squeeze(header) in present)
    if options.columns and (folder := path_of(source)) and folder.is_dir():
        from misheard.formats.folders import SUFFIXES
        from misheard.formats.sources import read_file

        for path in sorted(folder.glob("[!.]*")):
            if path.suffix.lower() in SUFFIXES and path.is_file():
                content = read_file(path, options, one_recording=True)
                if found := named_headers(content, path, options):
                    return found
    return ()


def _home(source: Source, options: ReadOptions) -> tuple[str, Path]:
    """A test set's name, and the folder that its audio is relative to."""
    get_locale(options.locale)  # or a mistyped one would be blamed on every row
    if not (path := path_of(source)):
        return "test set", Path()
    return (path.resolve().name, path) if path.is_dir() else (path.stem, path.parent)


def _read_table(
    table: Table, options: ReadOptions, labelled: list[Recording] | None = None
) -> tuple[list[Recording], dict[str, Transcript]]:
    """`labelled` are the table's recordings, if its labels have been read already."""
    from misheard.formats.damage import check_texts
    from misheard.formats.recordings import read_recordings

    table.headers = table.columns()
    recordings, own = read_recordings(table, options)
    check_texts(table, labelled or recordings, options, transcripts=False)
    return recordings, own


def _read(
    content: Table | Transcribed, source: Source, name: str, options: ReadOptions
) -> tuple[list[Recording], dict[str, Transcript]]:
    if isinstance(content, Table):
        while content.is_lines and not content.rows[-1]["text"]:
            content.rows, content.numbers = content.rows[:-1], content.numbers[:-1]
        return _read_table(content, options)
    place = str(source) if path_of(source) else name
    if not content.transcripts:
        raise InputError(f"{place} is empty: it has no recordings.")
    check_each_length(content.transcripts, place)
    for transcript in content.transcripts:
        if transcript.error:
            raise InputError(f"{place}: {quote(transcript.id)} cannot be a reference: {quote(transcript.error)}.")
    return content.recordings or [as_reference(one, options) for one in content.transcripts], {}

"""Load each system's transcripts, and match them to a test set's recordings."""

from collections import Counter
from collections.abc import Sequence
from os import PathLike
from pathlib import Path

from msgspec.structs import replace

from misheard.errors import InputError
from misheard.formats import fast_path
from misheard.formats.faults import Faults, quote, quote_all
from misheard.formats.limits import check_each_length
from misheard.formats.options import DEFAULTS, ReadOptions, Source, path_of
from misheard.formats.testsets import load_columns, load_testset, named_headers
from misheard.records import System, TestSet, Transcript


def load_systems(testset: TestSet, sources: Sequence[Source] = (), options: ReadOptions = DEFAULTS) -> list[System]:
    """A system for each source, named after it. With no sources, the transcripts in the test set's own rows."""
    systems, found = [], set(testset.headers)
    whole = replace(testset, recordings=testset.listed or testset.recordings)
    for name, source in zip(_names(sources), sources, strict=True):
        transcripts, headers = _load(whole, source, name, options)
        systems.append(_without_left_out(testset, System(name, transcripts)))
        found.update(headers)
    for field, header in options.columns.items():
        if header not in found:
            raise InputError(f"No file has the column {quote(header)}, which is named as the {field}.")
    if systems:
        return systems
    if testset.own is None:
        raise InputError(
            f"{testset.name} holds no transcripts. Name a file or folder of transcripts after it, "
            "or its column of them with --column hypothesis=HEADER. For logs with no references, use `misheard audit`."
        )
    _fit_to_slots(testset, testset.own.transcripts, testset.name, options)
    return [_without_left_out(testset, testset.own)]


def _without_left_out(testset: TestSet, system: System) -> System:
    if testset.listed is None:
        return system
    left_out = {one.id for one in testset.listed} - {one.id for one in testset.recordings}
    return System(system.name, {name: one for name, one in system.transcripts.items() if name not in left_out})


def load_all(source: Source, sources: Sequence[Source], options: ReadOptions) -> tuple[TestSet, list[System]]:
    """A test set, and its systems."""
    if not options.rivals:
        testset = load_testset(source, options)
        return testset, load_systems(testset, sources, options)
    if sources:
        raise InputError("Several hypothesis columns are the test set's own. Name no files of transcripts with them.")
    testset, systems = load_columns(source, options)
    for system in systems:
        if not system.transcripts:
            raise InputError(f"{testset.name}: the column {quote(system.name)} holds no transcripts.")
        _fit_to_slots(testset, system.transcripts, testset.name, options)
    return testset, [_without_left_out(testset, system) for system in systems]


def load_transcript(path: str | PathLike[str], options: ReadOptions = DEFAULTS) -> Transcript:
    """A file's transcript. If it holds several recordings, they are joined in order."""
    from misheard.formats.sources import read_source
    from misheard.formats.transcripts import join_transcripts, read_transcripts

    transcripts, named = read_transcripts(read_source(path, str(path), options), options)
    if not transcripts:
        raise InputError(f"{path} holds no transcript.")
    whole = join_transcripts(transcripts)
    whole.id = transcripts[0].id if named and len(transcripts) == 1 else Path(path).stem
    return whole


def _names(sources: Sequence[Source]) -> list[str]:
    """The shortest form of each name that no other source shares."""
    forms = []
    for source in sources:
        if path := path_of(source):
            path = path.resolve() if path.name in ("", "..") else path.absolute()
            stem = path.name if path.is_dir() else path.stem
            forms.append([stem, f"{path.parent.name}/{stem}", path.name, str(source)])
        else:
            forms.append(["transcripts"] * 4)
    counts = [Counter(level) for level in zip(*forms, strict=True)]
    names = []
    for position, choices in enumerate(forms, 1):
        distinct = (name for name, count in zip(choices, counts, strict=True) if count[name] == 1)
        names.append(next(distinct, f"{choices[0]} {position}"))
    return names


def _load(
    testset: TestSet, source: Source, name: str, options: ReadOptions
) -> tuple[dict[str, Transcript], tuple[str, ...]]:
    """A system's transcripts by id, and the named headers that its files have."""
    path = path_of(source)
    place = str(source) if path else name
    if path and path.is_file() and not options.columns:
        transcripts = fast_path.read_transcripts(path)
        if transcripts and transcripts.keys() <= {recording.id for recording in testset.recordings}:
            return transcripts, ()

    from misheard.formats import matching
    from misheard.formats.by_locale import split_by_locale
    from misheard.formats.damage import check_texts
    from misheard.formats.segments import Transcribed
    from misheard.formats.sources import read_source
    from misheard.formats.transcripts import read_transcripts

    if path and path.is_dir() and (parts := split_by_locale(testset, path)):
        return _load_parts(parts, name, options)
    ids = () if matching.is_numbered(testset) else {recording.id for recording in testset.recordings}
    content = read_source(source, name, options, ids)
    found, named = read_transcripts(content, options)
    check_each_length(found, place)
    if not isinstance(content, Transcribed):
        check_texts(content, testset.recordings, options, transcripts=True)
    # A file of one recording goes by its name, unless the test set has only one that it can be.
    if not named and len(found) == 1 < len(testset.recordings):
        if isinstance(content, Transcribed):
            named = True
        elif Path(place).stem in ids:
            found[0].id, named = Path(place).stem, True
    transcripts = (matching.by_id if named else matching.by_order)(testset, found, place)
    _fit_to_slots(testset, transcripts, place, options)
    return transcripts, named_headers(content, source, options)


def _load_parts(
    parts: list[tuple[Path, TestSet, dict[str, str]]], name: str, options: ReadOptions
) -> tuple[dict[str, Transcript], tuple[str, ...]]:
    transcripts: dict[str, Transcript] = {}
    headers: tuple[str, ...] = ()
    for home, part, full_ids in parts:
        found, its_headers = _load(part, home, name, options)
        headers += its_headers
        for bare, transcript in found.items():
            transcript.id = full_ids.get(bare, f"{home.name}/{bare}")
            transcripts[transcript.id] = transcript
    return transcripts, headers


def _fit_to_slots(testset: TestSet, transcripts: dict[str, Transcript], place: str, options: ReadOptions) -> None:
    """Make sure that the transcripts can be judged against the slots. Captures take the slots' names, case aside."""
    labelled = [(one, transcripts[one.id]) for one in testset.recordings if one.slots and one.id in transcripts]
    for recording, transcript in labelled:
        if captured := transcript.captured:
            names = {slot.name.casefold(): slot.name for slot in recording.slots if slot.name not in captured}
            transcript.captured = {names.get(name.casefold(), name): value for name, value in captured.items()}
    chosen = options.speaker is not None or options.channel is not None
    if chosen and all(transcript.error for transcript in transcripts.values()):
        first = next(iter(transcripts.values()))
        raise InputError(f"{place}: no transcript is left to score; {quote(first.id)} failed: {quote(first.error)}.")
    if options.speaker is None:
        _check_voices([transcript for recording, transcript in labelled if recording.reference is None], place)


def _check_voices(transcripts: list[Transcript], place: str) -> None:
    """Without a reference to say where the caller's value stands, anyone's read-back of it could pass."""
    with Faults(place) as faults:
        for transcript in transcripts:
            for kind in ("speaker", "channel"):
                voices = sorted({getattr(word, kind) for word in transcript.words or ()} - {None})
                if len(voices) > 1:
                    faults.add_placed(
                        f"{place}: {quote(transcript.id)} has the {kind}s {quote_all(voices)}, and its slots have no "
                        f"reference. Say which is the caller with --{kind}, or score everyone with --speaker all."
                    )
                    break

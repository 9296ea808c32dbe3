"""From what the user named to a sheet: a JSON Lines test set that can be edited in place."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from misheard._plumbing.inputs import read_text
from misheard._plumbing.writing import clear_parts, is_read_only, write_whole
from misheard.errors import InputError, warn
from misheard.formats import ReadOptions, load_testset
from misheard.formats.columns import field_of, lay_out, squeeze
from misheard.formats.dialogue import as_lines
from misheard.formats.faults import quote_all
from misheard.formats.folders import AUDIO_SUFFIXES
from misheard.formats.jsonl import encode_lines
from misheard.formats.matching import is_numbered
from misheard.formats.recordings import IN_AUDIO
from misheard.formats.table import Row
from misheard.formats.testsets import IN_FOLDER, labelled_copy, load_columns
from misheard.labelling.labels import Labels, read_labels
from misheard.labelling.sheet import Sheet
from misheard.records import Recording, System, TestSet, Transcript

_OWN_NAMES = ("id", "reference", "slots", "draft", "set_aside", "audio", "locale")


class Opened(NamedTuple):
    sheet: Sheet
    testset: TestSet
    own: list[System]  # those in the test set's own columns


def open_sheet(source: Path, options: ReadOptions) -> Opened:
    """A folder of audio gets a test set inside it. A test set that is read-only or in another format gets a copy."""
    options = replace(options, unlabelled=True, mending=True)
    if source.is_dir():
        source = _list_audio(source, options.encoding)
    testset, own = _load(source, options)
    clear_parts(source.parent)
    with suppress(InputError):
        if not is_read_only(source) and _holds(sheet := Sheet(source), testset, options):
            return Opened(sheet, testset, own)
    # Columns that were named as hypotheses keep their headers, so the same options serve for the copy.
    headers = [options.columns["hypothesis"], *options.rivals] if own and "hypothesis" in options.columns else []
    rows = [_as_row(one, testset, dict(zip(headers, own, strict=False))) for one in testset.recordings]
    if (copy := labelled_copy(source)).exists():
        _catch_up(Sheet(copy), rows, source, by_order=is_numbered(testset))
    else:
        write_whole(copy, encode_lines(rows), like=source)
    named = {"hypothesis": headers[0]} if headers else {}
    copied, own = _load(copy, replace(options, columns=named, line_ids=None))
    return Opened(Sheet(copy), replace(copied, headers=testset.headers), own)


def _load(path: Path, options: ReadOptions) -> tuple[TestSet, list[System]]:
    if options.rivals:
        return load_columns(path, options)
    testset = load_testset(path, options)
    return testset, [testset.own] if testset.own else []


def _holds(sheet: Sheet, testset: TestSet, options: ReadOptions) -> bool:
    """Whether the rows use this project's own field names, so that an edit changes what `score` reads."""
    entries = sheet.entries()
    headers = dict.fromkeys(header for entry in entries.values() for header in entry.row)
    layout = lay_out(list(headers), options.columns, transcripts=False)
    is_renamed = any(layout.fields.get(name, name) != name for name in _OWN_NAMES)
    if is_renamed or layout.slots or "slot_value" in layout.fields:
        return False
    in_sheet = [(key, entry.labels.reference is None) for key, entry in entries.items()]
    return in_sheet == [(one.id, one.reference is None) for one in testset.recordings]


def _catch_up(copy: Sheet, rows: list[Row], source: Path, *, by_order: bool) -> None:
    """Give a copy the rows and columns that its source has gained. Its labels stand."""
    entries = copy.entries()
    changed = [
        key
        for row in rows
        if (key := row["id"]) in entries and _departs(read_labels(row), copy.edits.original(key, entries[key].labels))
    ]
    if changed:
        warn(f"{source} and {copy.path.name} label {quote_all(changed)} differently. The page shows the second file.")
    if changed and by_order:
        warn(f"{source} has no ids, and its rows may have moved. New rows are not copied until it has.")
        return
    labels = (*Labels.__struct_fields__, "conversation")
    copy.extend(
        {field: cell for field, cell in row.items() if field not in labels} if row["id"] in entries else row
        for row in rows
    )


def _departs(now: Labels, copied: Labels) -> bool:
    values, copied_values = ([slot.value for slot in labels.slots] for labels in (now, copied))
    return now.reference not in (None, copied.reference) or values != copied_values


def _as_row(recording: Recording, testset: TestSet, named: dict[str, System]) -> Row:
    row: dict[str, Any] = msgspec.to_builtins(recording)
    row.pop("voices", None)  # they come from the reference
    if row.pop("choices", None):
        raise InputError(
            f"{testset.name} has alternative wordings, which the page cannot edit. Label plain references."
        )
    if recording.conversation:
        row["reference"] = as_lines(recording.conversation)  # times and tool calls stay in `conversation`
    if testset.own and (own := testset.own.transcripts.get(recording.id)):
        row |= msgspec.to_builtins(replace(own, text="", conversation=None)) | {"hypothesis": _as_cell(own)}
    for header, system in named.items():
        if recording.id in system.transcripts:
            row[header] = _as_cell(system.transcripts[recording.id])
    tags = row.pop("tags", {})
    taken = set(map(squeeze, row)) - IN_AUDIO.keys()
    for name in [name for name in tags if squeeze(name) not in taken and _stays_a_tag(name, row, testset)]:
        row[name] = tags.pop(name)  # where --column can still name it
    return row | ({"tags": tags} if tags else {})


def _as_cell(transcript: Transcript) -> object:
    return msgspec.to_builtins(transcript.conversation) if transcript.conversation else transcript.text


def _stays_a_tag(name: str, row: Row, testset: TestSet) -> bool:
    """Whether a tag would mean the same as a field of the row."""
    if squeeze(name) in IN_AUDIO:
        return name in row
    meaning = field_of(name)
    is_second_hypothesis = meaning == "hypothesis" and testset.own is not None and squeeze(name) != meaning
    return is_second_hypothesis or (meaning is None and ":" not in name and squeeze(name) not in ("tags", "messages"))


def _list_audio(folder: Path, encoding: str | None) -> Path:
    """Give every audio file in or below the folder a row, unless it has one."""
    path = folder / IN_FOLDER
    sheet = Sheet(path) if path.exists() else None
    entries = sheet.entries() if sheet else {}
    listed = {(folder / str(entry.row.get("audio"))).resolve() for entry in entries.values()}
    files = [
        file.relative_to(folder)
        for file in sorted(folder.rglob("*"))
        if file.suffix.lower() in AUDIO_SUFFIXES and file.resolve() not in listed
    ]
    shown = [file for file in files if not any(part.startswith(".") for part in file.parts)]
    rows = list(_new_rows(folder, shown, set(entries), encoding))
    if sheet and rows:
        sheet.extend(rows)
    elif rows:
        write_whole(path, encode_lines(rows), like=folder)
    elif not sheet:
        raise InputError(f"{folder} holds no WAV, FLAC, MP3 or Ogg files, and no {IN_FOLDER}.")
    return path


def _new_rows(folder: Path, files: list[Path], taken: set[str], encoding: str | None) -> Iterator[Row]:
    """A row is named after its file. Text in a .txt file of the same name becomes its draft."""
    stems = Counter(file.with_suffix("").as_posix() for file in files)
    for file in files:
        stem, text = file.with_suffix("").as_posix(), folder / file.with_suffix(".txt")
        row_id = stem if stems[stem] == 1 and stem not in taken else file.as_posix()
        while row_id in taken:
            row_id += "+"
        taken.add(row_id)
        draft = {"reference": read_text(text, encoding).strip(), "draft": True} if text.is_file() else {}
        yield {"id": row_id, "audio": file.as_posix(), **draft}

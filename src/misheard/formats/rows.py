"""What the rows of test sets and of transcripts have in common: an id, and a transcript."""

from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any

import msgspec

from misheard.errors import InputError
from misheard.formats.columns import Layout, lay_out, squeeze
from misheard.formats.faults import Faults, quote
from misheard.formats.limits import check_length, may_be_too_long
from misheard.formats.options import ReadOptions
from misheard.formats.speech import is_dialogue, narrow
from misheard.formats.table import Row, Table, all_text, as_text, as_texts, kind_of
from misheard.records import Transcript

# `words` may as well be a count and `conditions` a remark. A column with no cell of these types is a tag.
_DETAILS = {
    **dict.fromkeys(("words", "turns", "raw_words", "silences"), (list, tuple)),
    **dict.fromkeys(("captured", "conditions"), (Mapping,)),
    "raw_text": (str,),
}


def layout_of(table: Table, options: ReadOptions, *, transcripts: bool) -> Layout:
    if not table.rows:
        raise InputError(f"{table.name} is empty: it has no rows.")
    try:
        layout = lay_out(table.columns(), options.columns, transcripts=transcripts)
    except InputError as error:
        raise InputError(f"{table.name}: {error}") from None
    present = set(map(squeeze, layout.headers))
    options.found_columns.update(field for field, header in options.columns.items() if squeeze(header) in present)
    for field, kinds in _DETAILS.items():
        if field in layout.fields and not any(isinstance(cell, kinds) for cell in table.cells(layout.fields[field])):
            layout.tags.append(layout.fields.pop(field))
    return layout


def audio_of(cell: Any) -> str:
    """Hugging Face's data sets hold the path within a dict."""
    return as_text(cell.get("path") if isinstance(cell, Mapping) else cell).strip()


def stem_of(path: str) -> str:
    return PurePosixPath(path.replace("\\", "/")).stem


def ids_of(table: Table, layout: Layout) -> list[str] | None:
    """From the id column, or else the audio file's name, or else the call. None: the rows have only their order."""
    fields = layout.fields
    if "id" in fields:
        cells = table.cells(fields["id"])
        return as_texts(cells if all_text(cells) else [None if kind_of(cell) == "other" else cell for cell in cells])
    if "audio" in fields:
        paths = list(map(audio_of, table.cells(fields["audio"])))
        stems = list(map(stem_of, paths))
        return stems if len(set(stems)) == len(set(paths)) else paths
    if "call" in fields:
        calls = as_texts(table.cells(fields["call"]))
        return calls if len(set(calls)) == len(calls) or "slot_value" in fields else None
    return None


def numbered(table: Table) -> list[str]:
    return list(map(str, range(1, len(table.rows) + 1)))


def check_ids(ids: list[str], table: Table, faults: Faults) -> None:
    if all(ids) and len(set(ids)) == len(ids):
        return
    first: dict[str, int] = {}
    for name, number, row in zip(ids, table.numbers, table.rows, strict=True):
        if not name:
            faults.add(number, f"this row has no id: {quote(', '.join(filter(None, as_texts(list(row.values())))))}.")
        elif name in first:
            faults.add(number, f"the id {quote(name)} appears twice, first at {table.unit} {first[name]}.")
        first.setdefault(name, number)


def texts_of(field: str, table: Table, layout: Layout, faults: Faults) -> list[str | None]:
    """The references or the hypotheses, with None where a row has none."""
    cells = table.cells(layout.fields.get(field, ""))
    if all_text(cells) and not may_be_too_long(max(cells, key=len)):
        return cells
    for position, (number, cell) in enumerate(zip(table.numbers, cells, strict=True)):
        if cell is not None:
            cells[position] = text = as_text(cell)
            try:
                if kind_of(cell) == "date":
                    raise InputError(
                        f"a spreadsheet has turned the {field} into a date, {quote(text)}. Store it as text."
                    )
                if kind_of(cell) == "other":
                    raise InputError(f"the {field} should be text, not {quote(text)}.")
                check_length(text)
            except InputError as error:
                faults.add(number, error)
    return cells


def transcripts_of(
    ids: list[str], table: Table, layout: Layout, options: ReadOptions, faults: Faults
) -> list[Transcript | None]:
    """Each row's transcript, or None if it has none. An empty text is a transcript."""
    texts = texts_of("hypothesis", table, layout, faults)
    detailed = layout.captures or layout.fields.keys() & {*_DETAILS, "error", "latency"}
    if not detailed and not any(map(is_dialogue, texts)):
        return [None if text is None else Transcript(name, text) for name, text in zip(ids, texts, strict=True)]
    transcripts: list[Transcript | None] = []
    for name, text, number, row in zip(ids, texts, table.numbers, table.rows, strict=True):
        try:
            transcript = _detailed(name, text, row, layout, sheet=table.sheet)
        except InputError as error:
            transcript = None
            faults.add(number, error)
        transcripts.append(transcript and narrow(transcript, options))
    return transcripts


def _detailed(name: str, text: str | None, row: Row, layout: Layout, *, sheet: bool) -> Transcript | None:
    cells = {field: cell for field, header in layout.fields.items() if (cell := row.get(header)) not in (None, "")}
    details: dict[str, Any] = {
        field: cell for field, cell in cells.items() if isinstance(cell, _DETAILS.get(field, ()))
    }
    if captured := {slot: row[header] for header, slot in layout.captures if row.get(header) is not None}:
        details["captured"] = {**details.get("captured", {}), **captured}
    error = cells.get("error") if not (sheet and text) else None  # beside a text, a sheet's `error` is a remark
    if text is None and not error and not details.keys() & {"words", "turns", "captured"}:
        return None
    transcript = _convert(details)
    transcript.id = name
    transcript.text = text or " ".join(transcript.turns or [word.word.strip() for word in transcript.words or ()])
    transcript.latency = _seconds(cells["latency"]) if "latency" in cells else None
    if error:
        transcript.error = as_text(error.get("message", error) if isinstance(error, Mapping) else error)
    check_length(transcript.text)
    return transcript


def _seconds(cell: Any) -> float | None:
    try:
        return float(cell)
    except (TypeError, ValueError, OverflowError):
        return None


def _convert(details: dict[str, Any]) -> Transcript:
    if "captured" in details:
        details["captured"] = {str(name): _captured(cell) for name, cell in details["captured"].items()}
    if "conditions" in details:
        details["conditions"] = {key: as_text(cell) for key, cell in details["conditions"].items() if cell is not None}
    for field in details.keys() & {"words", "raw_words"}:
        details[field] = [_word(word) for word in details[field]]
    try:
        return msgspec.convert({"id": "", **details}, Transcript, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(f"{error}.".replace("`$.", "`")) from None


def _captured(cell: Any) -> str | None:
    return ("yes" if cell else "no") if isinstance(cell, bool) else as_text(cell).strip() or None


def _word(word: Any) -> Any:
    if isinstance(word, str):
        return {"word": word}
    if isinstance(word, dict) and isinstance(word.get("speaker"), int):
        return word | {"speaker": str(word["speaker"])}
    return word

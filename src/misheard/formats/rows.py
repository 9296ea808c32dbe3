"""What the rows of test sets and of transcripts have in common: an id, and a transcript."""

from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any

import msgspec

from misheard.errors import InputError
from misheard.formats.columns import Layout, lay_out
from misheard.formats.faults import quote
from misheard.formats.limits import check_length
from misheard.formats.options import ReadOptions
from misheard.formats.speech import narrow
from misheard.formats.table import Row, Table, as_text, kind_of
from misheard.records import Transcript

# In a spreadsheet, `words` may as well be a count and `conditions` a remark. Only cells of these types are ours.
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
    for field in layout.fields.keys() & _DETAILS.keys():
        if table.sheet and not any(isinstance(row.get(layout.fields[field]), _DETAILS[field]) for row in table.rows):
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
        return [_id(row.get(fields["id"])) for row in table.rows]
    if "audio" in fields:
        paths = [audio_of(row.get(fields["audio"])) for row in table.rows]
        stems = list(map(stem_of, paths))
        return stems if len(set(stems)) == len(set(paths)) else paths
    if "call" in fields:
        calls = [_id(row.get(fields["call"])) for row in table.rows]
        return calls if len(set(calls)) == len(calls) or "slot_value" in fields else None
    return None


def _id(cell: Any) -> str:
    return "" if kind_of(cell) == "other" else as_text(cell).strip()


def text_of(cell: Any, field: str) -> str | None:
    if isinstance(cell, str):
        check_length(cell)
        return cell
    if kind_of(cell) == "date":
        raise InputError(f"a spreadsheet has turned the {field} into a date, {quote(cell)}. Format it as text.")
    if cell is not None and kind_of(cell) == "other":
        raise InputError(f"the {field} should be text, not {quote(as_text(cell))}.")
    return None if cell is None else as_text(cell)


def transcript_of(name: str, row: Row, layout: Layout, options: ReadOptions, *, sheet: bool) -> Transcript | None:
    """A row's transcript, or None if it has none. An empty text is a transcript."""
    cells = {field: cell for field, header in layout.fields.items() if (cell := row.get(header)) is not None}
    text = text_of(cells.get("hypothesis"), "hypothesis")
    details = {
        field: cells[field] for field in cells.keys() & _DETAILS.keys() if isinstance(cells[field], _DETAILS[field])
    }
    if captured := {slot: row[header] for header, slot in layout.captures if row.get(header) is not None}:
        details["captured"] = {**details.get("captured", {}), **captured}
    error = cells.get("error") if not (sheet and text) else None
    if text is None and not error and not details.keys() & {"words", "turns", "captured"}:
        return None
    transcript = _convert(details) if details else Transcript("")
    transcript.id = name
    transcript.text = text or " ".join(transcript.turns or [word.word.strip() for word in transcript.words or ()])
    if error:
        transcript.error = as_text(error.get("message", error) if isinstance(error, Mapping) else error)
    if "latency" in cells:
        transcript.latency = _seconds(cells["latency"])
    if details:
        check_length(transcript.text)
        if any(word.speaker or word.channel is not None for word in transcript.words or ()):
            return narrow(transcript, options)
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

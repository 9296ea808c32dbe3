"""Transcripts from whatever a reader gave, with the words, turns and captures that a row may hold beside its text."""

from collections.abc import Mapping
from math import isfinite
from typing import Any

import msgspec
from msgspec.structs import replace

from misheard.errors import InputError
from misheard.formats.assembling import narrow, with_speech
from misheard.formats.columns import Layout, describe
from misheard.formats.faults import Faults
from misheard.formats.limits import check_length
from misheard.formats.options import ReadOptions
from misheard.formats.rows import (
    DETAILS,
    called_at,
    check_ids,
    ids_of,
    layout_of,
    numbered,
    place_messages,
    read_cell,
    stored_conversation,
    texts_of,
)
from misheard.formats.segments import Transcribed
from misheard.formats.table import Row, Table, as_text
from misheard.records import Transcript


def read_transcripts(content: Table | Transcribed, options: ReadOptions) -> tuple[list[Transcript], bool]:
    """The transcripts in file order, and whether the file gave their ids. If not, there is one for each row."""
    if isinstance(content, Transcribed):
        return content.transcripts, not content.by_file_name
    layout = layout_of(content, options, transcripts=True)
    content = place_messages(content, layout, transcripts=True)
    if not layout.has_transcripts and "error" not in layout.fields:
        raise InputError(
            f"{content.name} holds no transcripts, in a column or in a vendor's format that misheard knows. "
            + describe(layout.headers, "hypothesis")
        )
    ids = ids_of(content, layout)
    with content.faults() as faults:
        check_ids(ids or [], content, faults)
        found = transcripts_of(ids or numbered(content), content, layout, options, faults)
    if ids:
        return [transcript for transcript in found if transcript is not None], True
    return [transcript or Transcript("", error="the row has no text") for transcript in found], False


def join_transcripts(transcripts: list[Transcript]) -> Transcript:
    """Several transcripts as one, in order, with no id."""
    if len(transcripts) == 1:
        return replace(transcripts[0], id="")
    words = [word for one in transcripts for word in one.words or ()]
    error = next((one.error for one in transcripts if one.error), None)
    return Transcript("", " ".join(one.text for one in transcripts if one.text), words or None, error=error)


def transcripts_of(
    ids: list[str], table: Table, layout: Layout, options: ReadOptions, faults: Faults
) -> list[Transcript | None]:
    """Each row's transcript, or None if it has none. An empty text is a transcript."""
    texts, calls = texts_of("hypothesis", table, layout, options, faults)
    if not (calls or layout.captures or layout.fields.keys() & {*DETAILS, "error", "latency", "conversation"}):
        return [None if text is None else Transcript(name, text) for name, text in zip(ids, texts, strict=True)]
    transcripts: list[Transcript | None] = [None] * len(ids)
    for position, (name, text, number, row) in enumerate(zip(ids, texts, table.numbers, table.rows, strict=True)):
        try:
            if transcript := _detailed(name, text, row, layout, sheet=table.sheet):
                transcripts[position] = _with_voices(transcript, calls.get(position), row, layout, options)
        except InputError as error:
            faults.add(number, error)
    return transcripts


def _with_voices(
    transcript: Transcript, call: Transcript | None, row: Row, layout: Layout, options: ReadOptions
) -> Transcript:
    if call := call or read_cell("\n".join(transcript.turns or ()), options):
        voiced = narrow(transcript, options).words if any(word.speaker for word in transcript.words or ()) else None
        transcript = with_speech(transcript, replace(call, words=voiced or call.words))
    elif "reference" not in layout.fields and (stored := stored_conversation(row, layout, transcript.text, options)):
        transcript = replace(transcript, turns=stored.spoken if stored.spoken[1:] else None, conversation=stored)
    else:
        transcript = narrow(transcript, options)
    if transcript.conversation and (moment := called_at(row, layout, options)):
        transcript.conversation = replace(transcript.conversation, called_at=moment)
    return transcript


def _detailed(name: str, text: str | None, row: Row, layout: Layout, *, sheet: bool) -> Transcript | None:
    cells = {field: cell for field, header in layout.fields.items() if (cell := row.get(header)) not in (None, "")}
    details: dict[str, Any] = {field: cell for field, cell in cells.items() if isinstance(cell, DETAILS.get(field, ()))}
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
        return seconds if isfinite(seconds := float(cell)) else None
    except (TypeError, ValueError, OverflowError):
        return None


def _convert(details: dict[str, Any]) -> Transcript:
    if "captured" in details:
        details["captured"] = {str(name): _captured(cell) for name, cell in details["captured"].items()}
    if "conditions" in details:
        details["conditions"] = {key: as_text(cell) for key, cell in details["conditions"].items() if cell is not None}
    if "alternatives" in details:  # a vendor's are objects
        texts = (
            cell.get("transcript") or cell.get("text") if isinstance(cell, Mapping) else cell
            for cell in details["alternatives"]
        )
        details["alternatives"] = list(map(as_text, texts))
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

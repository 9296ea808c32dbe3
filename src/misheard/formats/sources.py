"""Tell what a file is, by its content first and its suffix second, and hand it to its reader.

A reader gives a `Table`, whose columns are yet to be understood, or `Transcribed`, whose format has settled them.
"""

import re
from collections.abc import Callable, Container
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from misheard._plumbing.inputs import decode, read_bytes
from misheard.errors import InputError
from misheard.formats import captions, jsonl, lines, sclite, sheets, vendors
from misheard.formats.assembling import assemble
from misheard.formats.columns import field_of
from misheard.formats.dialogue import dialogue, is_dialogue
from misheard.formats.faults import quote
from misheard.formats.folders import read_folder
from misheard.formats.options import ReadOptions, Source, path_of
from misheard.formats.segments import Segment, Transcribed
from misheard.formats.table import Table, as_text, from_data
from misheard.formats.vendors.base import failure
from misheard.formats.vendors.call_logs import CALL, CHAT, call_id, platform_of
from misheard.formats.vendors.redaction import check_unredacted
from misheard.records import Transcript

_JSON = re.compile(r'\s*(\{\s*["}]|\[\s*[\[{"\]])')
_SRT = re.compile(r"\s*(\d+\s*\n)?\s*\d+:\d\d:\d\d[,.]\d+\s*-->")
_IN_ROWS = {"messages", "conversation", "turns"}
_ONE_RECORDING: dict[str, Callable[[str, str], list[Segment]]] = {
    ".srt": captions.read_srt,
    ".vtt": captions.read_webvtt,
    ".nlp": lines.read_nlp,
    ".lab": lambda text, _: dialogue(text),
}


def read_source(
    source: Source, name: str, options: ReadOptions, known_ids: Container[str] = (), *, references: bool = False
) -> Table | Transcribed:
    """A file, a folder, or Python objects, which go by `name`. `known_ids` are the test set's, once it is loaded."""
    if path := path_of(source):
        if path.is_dir():
            if not (path / "text").is_file():
                read = partial(read_file, options=options, known_ids=known_ids, one_recording=True)
                return read_folder(path, read, options, known_ids, references=references)
            path /= "text"  # a Kaldi data directory
        return read_file(path, options, known_ids)
    table = from_data(source, name)
    return _replies(table, name, options, known_ids) or table


def read_file(
    path: Path, options: ReadOptions, known_ids: Container[str] = (), *, one_recording: bool = False
) -> Table | Transcribed:
    """`one_recording` is for the files of a folder, where plain text is one recording however many lines it has."""
    data, name = read_bytes(path), str(path)
    if data.startswith(b"PK\3\4"):
        from misheard.formats.xlsx import read_workbook

        return read_workbook(data, name, options)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError(f"{name} is an old or password-protected workbook. Save it as XLSX or CSV.")
    text = decode(data, name, options.encoding)
    del data
    return read_decoded(text, path, options, known_ids, one_recording=one_recording)


def read_decoded(
    text: str, path: Path, options: ReadOptions, known_ids: Container[str] = (), *, one_recording: bool = False
) -> Table | Transcribed:
    name = str(path)
    kind = _kind(text, path.suffix.lower(), one_recording)
    if not text or text.isspace():
        if not one_recording or kind == ".json":
            raise InputError(f"{name} is empty.")
        kind = ".lab"
    if kind == ".json":
        return _read_json(jsonl.parse(text, name), path.stem, options, known_ids)
    if kind in _ONE_RECORDING:
        return Transcribed([assemble(path.stem, _ONE_RECORDING[kind](text, name), options)], by_file_name=True)
    if kind == ".ctm":
        return sclite.read_ctm(text, name, options)
    if kind == ".stm":
        return sclite.read_stm(text, name, options)
    if kind == ".trn":
        return sclite.read_trn(text, name)
    return _read_rows(text, path, options, known_ids)


def _kind(text: str, suffix: str, one_recording: bool) -> str:
    """The suffix that the file would usually have."""
    if _JSON.match(text) or suffix in jsonl.JSON_SUFFIXES:
        return ".json"
    if text.startswith("WEBVTT"):
        return ".vtt"
    if _SRT.match(text):
        return ".srt"
    if text.startswith("token|speaker|"):
        return ".nlp"
    if suffix in (".vtt", ".srt", ".trn", ".stm", ".ctm"):
        return suffix
    # Sentences can look like sclite's lines, so without a suffix the marks must be plain.
    top = [line for _, line in islice(sclite.content(text[:100_000]), 10)]
    for kind, layout, mark in (
        (".ctm", sclite.CTM, r"\S+\s+(\w|\d+)\s+\d*\.\d+\s"),
        (".stm", sclite.STM, r"\S+\s+(\w|\d+)\s+\S+\s+\d*\.\d+\s"),
        (".trn", sclite.TRN, r".*\((?=[^()]*[\d_])(?!\d{3}\))[^()]*\)$"),
    ):
        if top and all(layout.fullmatch(line) and re.match(mark, line) for line in top):
            return kind
    return ".lab" if one_recording or (suffix not in (".csv", ".tsv") and is_dialogue(text)) else ".txt"


def _read_rows(text: str, path: Path, options: ReadOptions, known_ids: Container[str]) -> Table:
    name, suffix = str(path), path.suffix.lower()
    headers, delimiter = sheets.find_delimiter(text, options)
    if headers > 1 or suffix == ".csv" or (headers and suffix == ".tsv"):
        return sheets.read_delimited(text, name, delimiter, options)
    has_ids = options.line_ids
    if has_ids is None:
        has_ids = path.name == "text" or lines.opens_with_ids(text, name, known_ids)
    if has_ids:
        return lines.read_kaldi(text, name)
    if suffix == ".tsv":
        return sheets.read_delimited(text, name, "\t", options)
    return lines.read_lines(text, name)


def _read_json(parsed: Table, stem: str, options: ReadOptions, known_ids: Container[str]) -> Table | Transcribed:
    document: Any = parsed.rows[0]
    if len(parsed.rows) == 1 and isinstance(document, list):
        parsed = from_data(document, parsed.name, "item")
    with parsed.faults() as faults:
        for number, row in zip(parsed.numbers, parsed.rows, strict=True):
            if not isinstance(row, dict):
                faults.add(number, f"{quote(as_text(row))} is not a JSON object.")
    if speech := _replies(parsed, stem, options, known_ids):
        return speech
    if len(parsed.rows) == 1 and isinstance(document, dict) and not CALL.recognizes(document):
        table = from_data(document, parsed.name, "item")
        if table.rows != parsed.rows:
            return _replies(table, stem, options, known_ids) or table
    return parsed


def _replies(table: Table, stem: str, options: ReadOptions, known_ids: Container[str]) -> Transcribed | None:
    """The rows as a vendor's messages, if that is what they are."""
    messages: Any = table.rows
    headers = {key for message in messages[: vendors.SAMPLED] for key in message}
    fields = set(map(field_of, headers))
    has_named_texts = options.columns.keys() & {"reference", "hypothesis"} and headers & set(options.columns.values())
    if has_named_texts or fields & {"reference", "hypothesis", "slots", "slot"}:
        return None
    known = vendors.recognize(messages)
    if fields & {"captured", "turns"} and known not in (CALL, CHAT):
        return None
    if known is CALL and _are_rows(messages, fields):
        return None
    # A lone error reply may bear the vendor's own job id; a failed row of ours has an id and no status.
    may_be_an_error = len(messages) == 1 and ("id" not in fields or "status" in headers)
    if known is None and not (may_be_an_error and failure(messages[0])):
        return None
    if known is None or known.live or len(messages) == 1:
        own_id = as_text(call_id(messages[0]))
        name = own_id if own_id in known_ids and stem not in known_ids else stem
        try:
            return Transcribed([_reply(name, messages, options)], by_file_name=True)
        except InputError as error:
            raise InputError(f"{table.name}: {error}") from None
    return Transcribed(_each_reply(table, options))


def _reply(name: str, messages: list[Any], options: ReadOptions) -> Transcript:
    transcript = vendors.read(name, messages, options)
    if not options.all_recognized:
        check_unredacted(transcript)
    return transcript


def _are_rows(logs: list[Any], fields: set[str | None]) -> bool:
    """Whether these are rows of the user's own that hold conversations, as against a platform's logs."""
    if any(map(platform_of, logs[: vendors.SAMPLED])) or not any(log.keys() & _IN_ROWS for log in logs):
        return False
    return len(logs) > 1 or bool(fields - {"id", "call", None})


def _each_reply(table: Table, options: ReadOptions) -> list[Transcript]:
    """A file of many replies, each with its id."""
    transcripts: dict[str, Transcript] = {}
    replies: Any = table.rows
    with table.faults() as faults:
        for number, reply in zip(table.numbers, replies, strict=True):
            name = as_text(call_id(reply)).strip()
            try:
                if not name:
                    raise InputError("this reply has no id. Add one, or save each reply as ID.json in a folder.")
                if name in transcripts:
                    raise InputError(f"the id {quote(name)} appears twice.")
                transcripts[name] = _reply(name, [reply], options)
            except InputError as error:
                faults.add(number, error)
    return list(transcripts.values())

"""From a path to the records in it: through folders, compression and archives, to lines, rows and whole texts.

A file is known by its content. One that cannot be read is a record too, so that it gets named.
"""

import codecs
import mimetypes
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from importlib import import_module
from importlib.util import find_spec
from io import BufferedReader, BytesIO
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from misheard._plumbing.inputs import decode
from misheard._plumbing.output_kinds import is_finding
from misheard.errors import InputError, opening
from misheard.formats.conversations.gathering import HEADERS
from misheard.formats.conversations.speakers import relabelled_lines
from misheard.formats.conversations.stream import JsonStream, opens_with_json
from misheard.formats.conversations.unread import UnreadLog
from misheard.formats.dialogue import is_dialogue
from misheard.formats.folders import AUDIO_SUFFIXES
from misheard.formats.jsonl import JSON_SUFFIXES
from misheard.formats.options import ReadOptions
from misheard.formats.sources import read_decoded
from misheard.formats.table import Table

DEEPEST = 4  # archives and compressions within each other
_COMPRESSIONS = {b"\x1f\x8b": "gzip", b"BZh": "bz2", b"\xfd7zXZ": "lzma"}
_PACKED = re.compile(r"(?i)(\.(gz|bz2|xz))+$")
_ROTATED = re.compile(r"(?i)(.+\.[a-z]+)[.-](\d[\d_T-]*)")  # app.jsonl.1, app.log-20270302
_NEVER_LOGS = (*AUDIO_SUFFIXES, *".pcm .raw .ulaw .alaw .md .html .pdf .py .sh .toml".split())
_SHEETS = (".csv", ".tsv")
_OPTIONS = ReadOptions(columns={header: header for header in HEADERS})
_UNKNOWN = "it is not JSON, text, a sheet or Parquet, nor packed with gzip, bzip2, xz, ZIP or tar."


class _File(NamedTuple):
    path: Path  # through the archives that hold it
    folder: Path
    caller: str | None
    depth: int = 0

    def record(self, content: Any, unit: str = "", number: int = 0) -> UnreadLog:
        stem = _stem(self.path)
        place, name = (f"{self.path}, {unit} {number}", f"{stem}-{number}") if unit else (str(self.path), stem)
        return UnreadLog(place, name, content, self.folder, str(self.path))


def _plain_name(path: Path) -> str:
    """What a file was called before it was rotated and compressed."""
    return _rotation(path)[0]


@lru_cache(maxsize=1)
def _stem(path: Path) -> str:
    return Path(_plain_name(path)).stem


def _rotation(path: Path) -> tuple[str, bool, int, str]:
    """Sorts a log's rotations from the oldest: app.log.2, app.log.1, app.log."""
    name = _PACKED.sub("", path.name) or path.name
    if not (rotated := _ROTATED.fullmatch(name)):
        return name, True, 0, path.name
    is_counted = rotated[2].isdecimal() and len(rotated[2]) < 5  # as against dated
    return rotated[1], False, -int(rotated[2]) if is_counted else 0, path.name


def records_in(path: Path, caller: str | None, seen: set[Path]) -> Iterator[UnreadLog]:
    """A folder is searched with its subfolders, in order of name. Links may lead back to one that was `seen`."""
    file = _File(path, path.parent, caller)
    try:
        with opening(path):
            if not path.is_dir():
                with path.open("rb") as stream:
                    yield from _in_stream(stream, file)
            elif path.resolve() not in seen:
                seen.add(path.resolve())
                for inner in sorted(path.iterdir(), key=lambda inner: (inner.is_dir(), _rotation(inner))):
                    if _may_hold_logs(Path(inner.name)) and not _is_output(inner):
                        yield from records_in(inner, caller, seen)
    except InputError as error:
        yield file.record(error)


def _may_hold_logs(path: Path) -> bool:
    """Hidden files, recordings, pictures and documents are passed over. Anything else is read or named."""
    is_hidden = any(part.startswith((".", "__MACOSX")) and part != ".." for part in path.parts)
    is_media = (mimetypes.guess_type(path.name)[0] or "").startswith(("audio/", "video/", "image/"))
    return not (is_hidden or is_media or path.name.lower().endswith(_NEVER_LOGS))


def _is_output(path: Path) -> bool:
    """What an earlier run wrote among the logs is no log, nor is an empty file, as one just after a rotation."""
    with suppress(OSError):
        return not path.is_dir() and (not path.stat().st_size or is_finding(path))
    return False


def _in_stream(stream: Any, file: _File) -> Iterator[UnreadLog]:
    try:
        yield from _reader_for(head := stream.peek(512))(stream, file, head)
    except InputError as error:
        yield file.record(error)
    except Exception as error:  # a damaged file raises whatever its library does
        yield file.record(InputError(f"it is damaged or cut short ({error})."))


def _reader_for(head: bytes) -> Callable[[Any, _File, bytes], Iterator[UnreadLog]]:
    if head.startswith(tuple(_COMPRESSIONS)):
        return _in_compressed
    if head.startswith(b"PK\3\4"):
        return _in_zip
    if head.startswith(b"PAR1"):
        return _in_parquet
    return _in_tar if head[257:262] == b"ustar" else _in_text


def _within(stream: Any, file: _File, member: str = "") -> Iterator[UnreadLog]:
    if file.depth == DEEPEST:
        raise InputError("it is packed too many times over.")
    with stream:
        yield from _in_stream(stream, file._replace(path=file.path / member.lstrip("/"), depth=file.depth + 1))


def _in_compressed(stream: Any, file: _File, head: bytes) -> Iterator[UnreadLog]:
    module = next(name for mark, name in _COMPRESSIONS.items() if head.startswith(mark))
    return _within(import_module(module).open(stream), file)


def _seekable(stream: Any) -> Any:
    return stream if stream.seekable() else BytesIO(stream.read())


def _in_zip(stream: Any, file: _File, _: bytes) -> Iterator[UnreadLog]:
    from zipfile import ZipFile

    with ZipFile(stream := _seekable(stream)) as archive:
        if "[Content_Types].xml" in archive.namelist():
            from misheard.formats.xlsx import read_workbook

            stream.seek(0)
            yield from _in_table(read_workbook(stream.read(), str(file.path), _OPTIONS), file)
            return
        for member in sorted(archive.infolist(), key=lambda member: _order(member.filename)):
            if member.flag_bits & 1:
                raise InputError("it has a password. Unpack it first.")
            if member.file_size and _may_hold_logs(Path(member.filename)):
                yield from _within(BufferedReader(archive.open(member)), file, member.filename)


def _order(member: str) -> tuple[Any, ...]:
    return Path(member).parent, _rotation(Path(member))


def _in_tar(stream: Any, file: _File, _: bytes) -> Iterator[UnreadLog]:
    import tarfile

    with tarfile.open(fileobj=_seekable(stream), mode="r:") as archive:
        for member in archive:
            if member.isfile() and member.size and _may_hold_logs(Path(member.name)):
                yield from _within(archive.extractfile(member), file, member.name)


def _in_parquet(stream: Any, file: _File, _: bytes) -> Iterator[UnreadLog]:
    if find_spec("pyarrow") is None:
        raise InputError("it is Parquet, which is read once pyarrow is there: pip install pyarrow")
    batches = import_module("pyarrow.parquet").ParquetFile(_seekable(stream)).iter_batches(1024)
    rows = (row for batch in batches for row in batch.to_pylist())
    return (file.record(without_nulls(row), "row", number) for number, row in enumerate(rows, 1))


def without_nulls(value: Any) -> Any:
    """Columns give each object every key that any has, and a list may be an array."""
    if isinstance(value, dict):
        return {key: without_nulls(cell) for key, cell in value.items() if cell is not None}
    value = value.tolist() if hasattr(value, "tolist") else value
    return list(map(without_nulls, value)) if isinstance(value, list) else value


def _in_text(stream: Any, file: _File, head: bytes) -> Iterator[UnreadLog]:
    encoding = "utf-16" if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8"
    top = head.decode(encoding, "ignore").removeprefix("\ufeff")
    suffix = Path(_plain_name(file.path)).suffix.lower()
    if "\0" in top and suffix not in (*_SHEETS, ".txt"):
        raise InputError(_UNKNOWN)
    is_spoken = is_dialogue(relabelled_lines(top, file.caller))
    is_of_a_logger = suffix == ".log" or ' {"' in top
    amid_text = is_of_a_logger and not is_spoken and suffix not in (*JSON_SUFFIXES, *_SHEETS)
    if suffix in JSON_SUFFIXES or amid_text or opens_with_json(top):
        return _in_json(JsonStream(stream, encoding, amid_text=amid_text), file)
    text = decode(stream.read(), str(file.path), can_name_encoding=False)
    if suffix not in _SHEETS:
        is_captions = suffix in (".vtt", ".srt") or "-->" in top
        if (is_spoken or suffix == ".txt") and not is_captions:
            return iter([file.record(text)])
        text = relabelled_lines(text, file.caller)
    path = file.path.with_name(_plain_name(file.path))
    try:
        content = read_decoded(text, path, _OPTIONS, one_recording=suffix not in _SHEETS)
    except InputError as error:  # an audit has no options to advise
        raise InputError(
            str(error).partition(" Name the right one")[0].replace("reference or hypothesis", "messages or role")
        ) from None
    if isinstance(content, Table):
        return _in_table(content, file)
    return (file.record(transcript)._replace(name=transcript.id) for transcript in content.transcripts)


def _in_json(stream: JsonStream, file: _File) -> Iterator[UnreadLog]:
    """A file's only value goes by the file's name."""
    values = iter(stream)
    if (first := next(values, None)) is None:
        raise InputError("it holds no JSON.")
    second = [] if isinstance(first[1], Iterator) else list(islice(values, 1))
    yield file.record(first[1], "line", first[0]) if second else file.record(first[1])
    yield from (file.record(value, "line", line) for line, value in chain(second, values))


def _in_table(table: Table, file: _File) -> Iterator[UnreadLog]:
    if not table.rows:
        raise InputError("it has a header and no rows.")
    return (file.record(row, table.unit, number) for number, row in zip(table.numbers, table.rows, strict=True))

"""A JSON Lines test set, edited a row at a time.

The file is the only truth: it is read again whenever its bytes change, and a save rewrites one line of it. A save
names the labels that it started from, and is refused if the row has others by then.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from filelock import FileLock
from msgspec.structs import replace

from misheard._plumbing.inputs import decode, read_bytes
from misheard._plumbing.writing import is_read_only, write_whole
from misheard.errors import InputError, opening
from misheard.formats import jsonl
from misheard.formats.faults import quote
from misheard.formats.table import Row, as_text
from misheard.labelling.edits import EditLog
from misheard.labelling.labels import Labels, read_labels, with_labels


class Entry(NamedTuple):
    line: int  # from 0
    row: Row
    labels: Labels

    def having(self, labels: Labels) -> "Entry":
        row = with_labels(self.row, labels)
        return Entry(self.line, row, read_labels(row))


class ConflictError(Exception):
    """The row was changed elsewhere, and now has these labels."""

    def __init__(self, theirs: Labels) -> None:
        self.theirs = theirs


class Sheet:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._threads = RLock()
        self._data: bytes | None = None
        self.entries()

    def entries(self) -> Mapping[str, Entry]:
        """The rows by id, as the file has them now."""
        with self._threads:
            data = read_bytes(self.path)
            if data != self._data:
                text = decode(data, str(self.path))
                self._entries = self._index(text)
                self._lines = [line + b"\n" for line in text.encode().removesuffix(b"\n").split(b"\n")] if text else []
                self.edits = EditLog(self.path)
                self._data = data
            return self._entries

    def entry(self, row_id: str) -> Entry:
        try:
            return self.entries()[row_id]
        except KeyError:
            raise InputError(f"{self.path.name} has no row {quote(row_id)} any more. Put the row back.") from None

    def save(self, row_id: str, base: Labels, labels: Labels, *, confirmed: bool = False, despite: str = "") -> Labels:
        """Return once the labels are on disk, with the form that they have there. Saving twice does no harm."""
        with self._editing():
            entry = self.entry(row_id)
            edited = entry.having(labels)
            if entry.labels not in (base, edited.labels):
                raise ConflictError(entry.labels)
            self.edits.add(row_id, entry.labels, edited.labels, confirmed=confirmed, despite=despite)
            self._write({} if edited == entry else {row_id: edited})
            return edited.labels

    def start_drafts(self, texts: Mapping[str, str]) -> int:
        """Give each row that has no reference its text, as a draft. Return how many got one."""
        with self._editing():
            drafts = {
                row_id: entry.having(replace(entry.labels, reference=texts[row_id], draft=True))
                for row_id, entry in self.entries().items()
                if entry.labels.reference is None and row_id in texts
            }
            self._write(drafts)
            return len(drafts)

    def extend(self, rows: Iterable[Row]) -> None:
        """Add the rows that the file lacks, and to those that it has, the fields that they lack."""
        with self._editing():
            entries, free = self.entries(), count(len(self._lines))
            changed = {}
            for row in rows:
                line, known, _ = entries.get(row["id"]) or (next(free), {}, None)
                if lacking := {field: cell for field, cell in row.items() if field not in known}:
                    changed[row["id"]] = Entry(line, whole := {**known, **lacking}, read_labels(whole))
            self._write(changed)

    @contextmanager
    def _editing(self) -> Iterator[None]:
        """Keep out this server's other threads, and any other server on the same file."""
        real = self.path.resolve()
        if real.exists() and is_read_only(real):
            raise InputError(f"{self.path} is read-only. Make it writable, or label a copy.")
        with self._threads, opening(self.path, "write"), FileLock(real.with_name(f".{real.name}.lock")):
            yield

    def _write(self, changed: Mapping[str, Entry]) -> None:
        if not changed:
            return
        lines = self._lines.copy()
        for entry in changed.values():
            lines[entry.line : entry.line + 1] = jsonl.encode_lines([entry.row])
        data = b"".join(lines)
        write_whole(self.path, self._unless_changed(data))
        self._data, self._lines, self._entries = data, lines, {**self._entries, **changed}

    def _unless_changed(self, data: bytes) -> Iterator[bytes]:
        """Other programs take no lock, so look once more, as late as can be, before the file is replaced."""
        yield data
        if read_bytes(self.path) != self._data:
            raise InputError(f"Another program is writing {self.path.name}.")

    def _index(self, text: str) -> dict[str, Entry]:
        table = jsonl.parse(text, str(self.path))
        if len(table.rows) != sum(bool(line.strip()) for line in text.split("\n")):
            raise InputError(f"{self.path} has a row that spans lines. Keep each row on one line.")
        entries: dict[str, Entry] = {}
        with table.faults() as faults:
            for number, row in zip(table.numbers, table.rows, strict=True):
                try:
                    row_id, labels = as_text(row["id"]), read_labels(row)
                except (KeyError, TypeError, ValueError):
                    faults.add(number, "a row needs an id, a text as its reference, and a list of slots.")
                    continue
                if row_id in entries:
                    faults.add(number, f"the id {quote(row_id)} is used twice. Give each row its own.")
                entries[row_id] = Entry(number - 1, row, labels)
        return entries

"""Every saved edit, in a file beside the test set. It brings back what a text editor's stale copy wrote over."""

from collections import defaultdict
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import msgspec
from msgspec import Struct

from misheard._plumbing.inputs import read_bytes
from misheard._plumbing.writing import append_line, keep_private
from misheard.errors import opening
from misheard.labelling.labels import Labels


class Edit(Struct, frozen=True):
    time: datetime
    id: str
    before: Labels
    after: Labels
    confirmed: bool = False  # by the person, and not only saved as they typed
    despite: str = ""  # the flag that these very labels had when the person opened the row


class EditLog:
    def __init__(self, testset: Path) -> None:
        self._testset = testset
        self._path = testset.with_name(f"{testset.name}.history")
        self._edits: defaultdict[str, list[Edit]] = defaultdict(list)
        for line in read_bytes(self._path).split(b"\n") if self._path.exists() else ():
            with suppress(ValueError):  # a crash can tear a line, of an edit that was never reported saved
                edit = msgspec.json.decode(line, type=Edit)
                self._edits[edit.id].append(edit)

    def add(self, row_id: str, before: Labels, after: Labels, *, confirmed: bool, despite: str) -> None:
        edit = Edit(datetime.now().astimezone(), row_id, before, after, confirmed, despite)
        with opening(self._path, "write"):
            keep_private(self._path, like=self._testset)
        append_line(self._path, msgspec.json.encode(edit))
        self._edits[row_id].append(edit)

    def confirmations(self, row_id: str, labels: Labels) -> list[Edit]:
        """The times that the person confirmed this reference with these slots."""
        confirmed = (edit for edit in self._edits.get(row_id, ()) if edit.confirmed and not edit.after.draft)
        return [
            edit for edit in confirmed if (edit.after.reference, edit.after.slots) == (labels.reference, labels.slots)
        ]

    def original(self, row_id: str, current: Labels) -> Labels:
        """A row's labels before the page first changed them."""
        edits = self._edits.get(row_id)
        return edits[0].before if edits else current

    def undone(self, row_id: str, current: Labels) -> Labels | None:
        """What was last saved for a row, if the file has gone back to an earlier state of it."""
        edits = self._edits.get(row_id)
        if edits and edits[-1].after != current and any(edit.before == current for edit in edits):
            return edits[-1].after
        return None

"""References and hypotheses that a spreadsheet has rewritten, which must not be blamed on the recognizer.

A spreadsheet rewrites a cell only if the whole of it looks like a number, a date or a formula. In a CSV, a plain 47 or
12/30/2008 may be the recognizer's own work, so it stands.
"""

import re
from collections.abc import Iterable
from typing import Any

from misheard.errors import warn
from misheard.formats.faults import quote
from misheard.formats.options import ReadOptions
from misheard.formats.rows import ids_of, layout_of
from misheard.formats.table import EXACT_DIGITS, REWRITTEN, Table, all_text, as_text, kind_of
from misheard.records import Recording

_REWRITTEN = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in REWRITTEN.items()))
_BECAME = {"error": "an error", "number": "a number", "date": "a date"}
_REMEDY = "Take it from its source again, into a column that is formatted as text."


def check_texts(table: Table, recordings: Iterable[Recording], options: ReadOptions, *, transcripts: bool) -> None:
    """Refuse the damaged cells. `recordings` are the test set's, and show what a number has lost."""
    layout = layout_of(table, options, transcripts=transcripts)
    fields = ("hypothesis",) if transcripts else ("reference", "hypothesis")
    texts = {field: table.cells(layout.fields[field]) for field in fields if field in layout.fields}
    columns = {field: cells for field, cells in texts.items() if _may_be_damaged(cells, sheet=table.sheet)}
    if not columns:
        return
    by_id = {recording.id: recording for recording in recordings}
    ids = ids_of(table, layout) or list(by_id)
    numbers = []
    with table.faults() as faults:
        for field, cells in columns.items():
            header = layout.fields[field]
            for position, (number, cell) in enumerate(zip(table.numbers, cells, strict=True)):
                recording = by_id.get(ids[position]) if position < len(ids) else None
                became = _damage(cell, recording, options.locale, sheet=table.sheet)
                if became and recording and options.mending and field == "reference":
                    recording.draft = True
                elif became:
                    fault = f"a spreadsheet has turned the {field} into {became}, {quote(as_text(cell))}. {_REMEDY}"
                    faults.add_placed(f"{table.place(number, header)}: {fault}", number)
                elif kind_of(cell) == "number" and table.sheet:
                    numbers.append(f"{table.place(number, header)}: the {field}")
    if numbers:
        warn(f"{numbers[0]} is stored as a number, so any leading zeros are lost. Store words as text.")


def _may_be_damaged(cells: list[Any], *, sheet: bool) -> bool:
    return not all_text(cells) or (sheet and any(map(_REWRITTEN.fullmatch, cells)))


def _damage(cell: Any, recording: Recording | None, locale: str, *, sheet: bool) -> str | None:
    """What a cell has become, if it cannot be what was written."""
    if sheet and isinstance(cell, str) and (rewritten := _REWRITTEN.fullmatch(cell)):
        return _BECAME[str(rewritten.lastgroup)]
    if kind_of(cell) != "number":
        return None
    from misheard.formats.label_checks import lost_by, numbers_in  # with them come all the slot types

    text = as_text(cell)
    if sheet and len(text.partition(".")[0]) > EXACT_DIGITS:
        return f"a number, which keeps only {EXACT_DIGITS} digits"
    said = numbers_in(recording.reference or "", recording.slots, recording.locale or locale) if recording else set()
    lost = lost_by(text, said)
    return lost and f"a number, which has lost {lost} that the caller said"

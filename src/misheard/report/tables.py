"""A scorecard as flat rows, for a data frame or a spreadsheet. All rows of a table have the same columns."""

import csv
import io
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from misheard.records import Recording, Transcript
from misheard.report.masking import mask_for
from misheard.scoring import Scores
from misheard.scoring.figures import rate
from misheard.scoring.results import RecordingResult

FlatRow = dict[str, Any]

_COUNTS = ("substitutions", "deletions", "insertions", "reference_words", "value_errors", "flips")
_EVIDENCE = (
    *("name", "type", "expected", "heard", "verdict", "cause", "written", "same_digits", "same_groups", "same_letters"),
    *("near_miss", "critical", "doubtful", "captured", "captured_verdict", "blame", "repaired", "rule", "rival"),
)
_FORMULA = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def recording_rows(card: Scores, *, show_values: bool = False) -> list[FlatRow]:
    """A row for each system and recording."""
    mask = mask_for(card, show_values=show_values)
    rows = [
        mask(
            key
            | {"status": result.status.value, "wer": rate(result.errors, result.reference_words)}
            | {name: getattr(result, name) for name in _COUNTS}
            | {"slots": len(result.slots), "slots_correct": sum(slot.passed for slot in result.slots)}
            | {"reference": recording.reference, "hypothesis": transcript.text if transcript else None}
            | {"tags": recording.tags or {}},
            recording.id,
        )
        for key, recording, transcript, result in _results(card)
    ]
    return _with_tags(rows)


def slot_rows(card: Scores, *, show_values: bool = False) -> list[FlatRow]:
    """A row for each system and slot."""
    mask = mask_for(card, show_values=show_values)
    rows = [
        mask(
            key
            | {name: getattr(slot, name) for name in _EVIDENCE}
            | dict(zip(("start", "end"), slot.seconds or (None, None), strict=True))
            | {"tags": recording.tags or {}},
            recording.id,
        )
        for key, recording, _, result in _results(card)
        for slot in result.slots
    ]
    return _with_tags(rows)


def _results(card: Scores) -> Iterator[tuple[FlatRow, Recording, Transcript | None, RecordingResult]]:
    for system, scored in zip(card.transcripts, card.systems, strict=True):
        for recording, result in zip(card.testset.recordings, scored.recordings, strict=True):
            key = {"system": scored.name, "id": recording.id, "call": recording.call or recording.id}
            yield key, recording, system.transcripts.get(recording.id), result


def _with_tags(rows: list[FlatRow]) -> list[FlatRow]:
    """Make a column of each of the `tags`. One that is named like one of ours, say `status`, becomes `tag_status`."""
    tags = [row.pop("tags") for row in rows]
    columns = {tag: f"tag_{tag}" if tag in rows[0] else tag for own in tags for tag in own}
    for row, own in zip(rows, tags, strict=True):
        row.update({column: own.get(tag) for tag, column in columns.items()})
    return rows


def to_csv(rows: Sequence[Mapping[str, Any]]) -> bytes:
    """UTF-8 with a byte-order mark, without which Excel garbles accents."""
    if not rows:
        return b""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_inert, rows[0]))
    writer.writerows(map(_inert, row.values()) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: Any) -> Any:
    """A spreadsheet takes a cell that opens with an apostrophe as text, where it might otherwise run it."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA) else cell

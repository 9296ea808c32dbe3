"""Transcripts from a table's rows."""

from misheard.errors import InputError
from misheard.formats.columns import describe
from misheard.formats.faults import quote
from misheard.formats.options import ReadOptions
from misheard.formats.rows import ids_of, layout_of, transcript_of
from misheard.formats.speech import Speech
from misheard.formats.table import Table
from misheard.records import Transcript


def read_transcripts(content: Table | Speech, options: ReadOptions) -> tuple[list[Transcript], bool]:
    """The transcripts in file order, and whether the file gave their ids. If not, there is one for each row."""
    if isinstance(content, Speech):
        return content.transcripts, not content.by_file_name
    layout = layout_of(content, options, transcripts=True)
    if not layout.fields.keys() & {"hypothesis", "words", "turns", "error", "captured"} and not layout.captures:
        raise InputError(
            f"{content.name} holds no transcripts, in a column or in a vendor's format that misheard knows. "
            + describe(content.columns(), "hypothesis")
        )
    ids = ids_of(content, layout)
    transcripts = []
    seen: dict[str, int] = {}
    with content.faults() as faults:
        for position, (number, row) in enumerate(zip(content.numbers, content.rows, strict=True)):
            name = ids[position] if ids else str(position + 1)
            try:
                if not name:
                    raise InputError("this row has no id.")
                if name in seen:
                    raise InputError(f"the id {quote(name)} appears twice, first at {content.unit} {seen[name]}.")
                seen[name] = number
                transcript = transcript_of(name, row, layout, options, sheet=content.sheet)
                if transcript is not None or not ids:
                    transcripts.append(transcript or Transcript(name, error="the row has no text"))
            except InputError as error:
                faults.add(number, error)
    return transcripts, ids is not None

"""The file that transcripts go to."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from misheard._plumbing.output_kinds import Kind
from misheard._plumbing.outputs import check_outputs
from misheard._plumbing.wording import printable
from misheard._plumbing.writing import write_whole
from misheard.errors import InputError
from misheard.formats.jsonl import encode_lines

if TYPE_CHECKING:
    from misheard.engines.rows import TranscriptRow


def cache_beside(out: Path, inputs: Iterable[Path], *, force: bool) -> Path:
    """Where the work for `out` is kept. Refuses an output that could not be written once the work is paid for."""
    if out.exists() and not out.is_file():
        raise InputError(f"{out} is not a file. Name one for the transcripts, such as transcripts.jsonl.")
    check_outputs([(out, Kind.TRANSCRIPTS)], inputs, force=force)
    return out.with_name(f"{out.name}.cache")


def write_transcripts(out: Path, rows: Iterable["TranscriptRow"], *, like: Path | None = None) -> None:
    """Write the rows, unless they all failed and the file holds something already."""
    precious = out.is_file() and out.stat().st_size > 0

    def checked() -> Iterator["TranscriptRow"]:
        first_error, any_good = None, False
        for row in rows:
            first_error, any_good = first_error or row.error, any_good or not row.error
            yield row
        if precious and not any_good:
            raise InputError(
                f"Every recording failed, so {out} is left as it was. The first: {printable(str(first_error))}"
            )

    write_whole(out, encode_lines(checked()), like=like)

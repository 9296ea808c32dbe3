"""The longest recording that is scored. Aligning costs more than linear time, so longer ones are refused at once."""

from collections.abc import Iterable

from misheard.errors import InputError
from misheard.formats.faults import quote
from misheard.records import Transcript

MAX_WORDS = 250_000


def may_be_too_long(text: str) -> bool:
    return len(text) > 2 * MAX_WORDS


def check_length(text: str | None) -> None:
    if text and may_be_too_long(text) and len(text.split(maxsplit=MAX_WORDS)) > MAX_WORDS:
        raise InputError(f"this recording is over the limit of {MAX_WORDS:,} words. Split it into shorter ones.")


def check_each_length(transcripts: Iterable[Transcript], place: str) -> None:
    for transcript in transcripts:
        try:
            check_length(transcript.text)
        except InputError as error:
            raise InputError(f"{place}, id {quote(transcript.id)}: {error}") from None

"""Test sets and transcripts, from the files that users already have.

A file is known by its content. Every fault of a file is reported at once, as an `InputError` that names the file, the
line and the value. Readers and their libraries are imported on use, so that JSON Lines pay for none of them.
"""

from typing import Any

from misheard.formats.options import DEFAULTS, ReadOptions
from misheard.formats.systems import load_all, load_systems, load_transcript
from misheard.formats.testsets import load_testset
from misheard.records import Transcript

__all__ = ["ReadOptions", "load_all", "load_systems", "load_testset", "load_transcript", "read_reply"]


def read_reply(
    reply: dict[str, Any] | list[dict[str, Any]],
    id: str = "",  # noqa: A002
    options: ReadOptions = DEFAULTS,
) -> Transcript:
    """A vendor's reply, or the messages of a live session, as a transcript. An error reply gives a failed one."""
    from misheard.formats import vendors

    return vendors.read(id, reply if isinstance(reply, list) and reply else [reply], options)

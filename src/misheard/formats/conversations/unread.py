"""What passes from finding a log to reading it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple


class UnreadLog(NamedTuple):
    """One call's log, which can be sent to another process to be read."""

    place: str  # the file and line, for a message
    name: str  # its id, unless it holds its own
    content: Any  # parsed JSON, a text, a transcript, or the `InputError` that says why there is none
    folder: Path = Path()  # where the paths that it names start
    file: str = ""
    columns: Mapping[str, Any] = {}  # what stood beside it, in whatever held it

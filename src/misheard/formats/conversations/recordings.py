"""Find a call's recording in a folder, by its id. Another call's would be worse than none, so a doubt means none."""

import os
import re
from collections import defaultdict
from functools import lru_cache
from pathlib import Path
from time import time_ns
from typing import NamedTuple

from msgspec.structs import replace

from misheard._plumbing.writing import Named
from misheard.errors import InputError
from misheard.formats.conversations.logs import Log
from misheard.formats.folders import AUDIO_SUFFIXES

DISTINCT = 16  # characters of an id that does not stand in another name by chance
_PART = re.compile(r"[^\W_]+")


class RecordingFolder(NamedTuple):
    """Small enough to go with each batch of logs: a process lists the folder itself, once."""

    path: str
    opened: int  # so that a later audit lists it anew

    def recording_of(self, call: str) -> str | None:
        """The file of that name; or else the one in a folder of that name, or whose name holds a long id."""
        name, by_part = call.casefold(), _listing(self)
        near = min((by_part.get(part, []) for part in _PART.findall(name)), key=len, default=[])
        found = [path for path in near if path.stem.casefold() == name] or [
            path for path in near if _is_within(name, path)
        ]
        is_one = len({path.with_suffix("") for path in found}) == 1
        return str(min(found, key=lambda path: AUDIO_SUFFIXES.index(path.suffix.lower()))) if is_one else None


def open_recordings(path: Named) -> RecordingFolder:
    if not str(path) or not Path(path).is_dir():
        raise InputError(f"There is no folder {str(path)!r} to find recordings in.")
    folder = RecordingFolder(str(Path(path).absolute()), time_ns())
    if not _listing(folder):
        raise InputError(f"{path} has no recordings: no files that end in {', '.join(AUDIO_SUFFIXES)}.")
    return folder


def with_recording(log: Log, folder: RecordingFolder | None, channel: int | None) -> Log:
    """What the user gives stands over what the log says."""
    conversation = log.conversation
    if found := folder and folder.recording_of(log.id):
        conversation = replace(conversation, audio=found)
    if channel is not None:
        conversation = replace(conversation, caller_channel=channel)
    return log._replace(conversation=conversation)


def _is_within(name: str, path: Path) -> bool:
    if path.parent.name.casefold() == name:
        return True
    return len(name) >= DISTINCT and bool(re.search(rf"(?<![^\W_]){re.escape(name)}(?![^\W_])", path.stem.casefold()))


@lru_cache(maxsize=1)
def _listing(folder: RecordingFolder) -> dict[str, list[Path]]:
    """The recordings, by each run of letters and digits in their own names and their folders'."""
    by_part = defaultdict(list)
    for parent, _, names in os.walk(folder.path):
        for name in names:
            if name.lower().endswith(AUDIO_SUFFIXES) and not name.startswith("."):
                path = Path(parent, name)
                for part in set(_PART.findall(f"{path.parent.name} {path.stem}".casefold())):
                    by_part[part].append(path)
    return by_part

"""The kinds of file that misheard writes, and knowing one again by how it opens.

Audio, drafts and lists of words have no room for a mark, so a hidden file in their folder keeps their digests.
"""

import os
import re
from contextlib import suppress
from enum import Enum
from functools import cache
from pathlib import Path

from misheard._plumbing.writing import Named, keep_private

DIGESTS = ".misheard-written"
LONGEST_LINE = 1 << 26  # bytes; a row of transcripts holds a vendor's whole reply


def _json(first_field: str) -> str:
    return rf'(\xef\xbb\xbf)?\{{\s*"format":\s*\d+,\s*"{first_field}":'


def _page(title: str) -> str:
    return rf"\s*<(!doctype html>|svg )(?s:.){{,1000}}<title>{title}"


def _sheet(header: str) -> str:
    return rf"\xef\xbb\xbf{header}"


class Kind(Enum):
    """What an output is, in the words of a message, and how it opens."""

    RESULT = "a result", _json("systems")
    COMPARISON = "a comparison", _json("findings")
    GATE = "a gate's result", _json("passed")
    ADVICE = "advice", _json("system")
    PANEL = "a panel's result", _json("question")
    HISTORY = "a history", r"(\xef\xbb\xbf)?(\s*[<=>|]{7}.*\n)*\s*" + _json("time")  # even amid a merge's conflict
    TREND = "a trend", _json("history")
    AUDIT = "an audit", _json("logs")
    REHEARSAL = "a rehearsal's result", _json("agent")
    TREND_PAGE = "a trend's page", _page("Trend in ")
    AUDIT_PAGE = "an audit's page", _page("Audit of ")
    REPORT = "a report", _page("[^<]*misheard</title>")
    TRIAL = "a trial's report", _page("(Trial on|Slots lost) ") + r'|\{\s*"test_set":.*\s*"settings":'
    RECORDING_TABLE = "a table of recordings", _sheet("system,id,call,status,wer,")
    SLOT_TABLE = "a table of slots", _sheet("system,id,call,name,type,expected,heard,")
    KEY = "a key to a report", _sheet("in_report,id\r")
    JSON_KEY = "a key to a result", _sheet("in_report,id\r")
    JUNIT = "a JUnit report", r'<\?xml [^>]*>\s*<testsuites [^>]*name="misheard"'
    SUMMARY = "a gate's summary", r"## \S+ misheard: gate "
    TRANSCRIPTS = "transcripts", r'\{"id":.*,"timings":\{"audio":[^{}]*"attempts":'
    CALLS = "rehearsed calls", r'\{"id":"[^\n]*","rehearsal":"'
    DRAFT = "an unedited draft of a test set", None
    KEY_TERMS = "a list of key terms", None
    AUDIO = "audio", None

    def __init__(self, words: str, opening: str | None) -> None:
        self.words, self.opening = words, opening


_FINDINGS = tuple(kind for kind in Kind if kind not in (Kind.TRANSCRIPTS, Kind.CALLS, Kind.AUDIO))


def is_own(path: Path, *kinds: Kind) -> bool:
    """Whether a file is misheard's output, of one of these kinds."""
    marks, unmarked, reach = _signs(kinds)
    with path.open("rb") as stream:
        if marks.match(stream.readline(reach) + stream.read(4096)):
            return True
    digests = path.with_name(DIGESTS)
    return digests.is_file() and any(_entry(path, kind) in digests.read_bytes() for kind in unmarked)


@cache
def _signs(kinds: tuple[Kind, ...]) -> tuple[re.Pattern[bytes], list[Kind], int]:
    """How files of these kinds open, the kinds that have no mark, and how much of a first line to read."""
    marks = "|".join(kind.opening or "(?!)" for kind in kinds).encode()
    unmarked = [kind for kind in kinds if not kind.opening]
    return re.compile(marks), unmarked, LONGEST_LINE if Kind.TRANSCRIPTS in kinds else 4096


def is_finding(path: Path) -> bool:
    """Whether a file holds what misheard found, and so is nobody's speech, whichever folder it lies in."""
    return is_own(path, *_FINDINGS)


def remember(path: Named, kind: Kind) -> None:
    """Let a later run replace this output, for as long as nobody edits it."""
    target = Path(path)
    if kind.opening or not target.is_file() or is_own(target, kind):
        return
    digests = target.with_name(DIGESTS)
    with suppress(OSError):  # the output is written; at worst, the next run asks for --force
        keep_private(digests, like=target)
        with digests.open("ab") as stream:
            stream.write(_entry(target, kind))


def _entry(path: Path, kind: Kind) -> bytes:
    from hashlib import file_digest

    with path.open("rb") as stream:
        digest = file_digest(stream, "sha256")
    digest.update(os.fsencode(path.name))
    return f"{kind.name.lower()} {digest.hexdigest()}\n".encode()

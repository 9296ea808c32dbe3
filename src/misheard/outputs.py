"""Files that misheard writes. Each appears whole or not at all, and costs its user no other file.

`check_outputs` refuses before the work is done, and `write_whole` writes after it. An output replaces only an empty
file or an earlier output of its kind, known by how it opens. Audio and lists of words have no room for a mark, so a
hidden file in their folder keeps their digests. An output quotes its inputs, and so is no more readable than they are.
"""

import os
import re
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from enum import Enum
from functools import cache
from pathlib import Path

from misheard.errors import InputError, opening

Named = str | os.PathLike[str]
Like = Named | Iterable[Named] | None  # the files and folders whose privacy an output shares

DIGESTS = ".misheard-written"
LONGEST_LINE = 1 << 26  # bytes; a row of transcripts holds a vendor's whole reply
_PART = re.compile(r"\.[0-9a-f]{16}\.part")


class Kind(Enum):
    """What an output is, in the words of a message."""

    RESULT = "a result"
    COMPARISON = "a comparison"
    GATE = "a gate's result"
    ADVICE = "advice"
    PANEL = "a panel's result"
    HISTORY = "a history"
    TREND = "a trend"
    TREND_PAGE = "a trend's page"
    AUDIT = "an audit"
    AUDIT_PAGE = "an audit's page"
    DRAFT = "an unedited draft of a test set"
    REPORT = "a report"
    RECORDING_TABLE = "a table of recordings"
    SLOT_TABLE = "a table of slots"
    KEY = "a key to a report"
    JSON_KEY = "a key to a result"
    JUNIT = "a JUnit report"
    SUMMARY = "a gate's summary"
    TRANSCRIPTS = "transcripts"
    TRIAL = "a trial's report"
    REHEARSAL = "a rehearsal's result"
    CALLS = "rehearsed calls"
    KEY_TERMS = "a list of key terms"
    AUDIO = "audio"


_FINDINGS = tuple(kind for kind in Kind if kind not in (Kind.TRANSCRIPTS, Kind.CALLS, Kind.AUDIO))
_JSON = rb'\{\s*"format":\s*\d+,\s*'
_KEY = rb"\xef\xbb\xbfin_report,id\r"
_OPENINGS = {
    Kind.RESULT: _JSON + rb'"systems":',
    Kind.COMPARISON: _JSON + rb'"findings":',
    Kind.GATE: _JSON + rb'"passed":',
    Kind.ADVICE: _JSON + rb'"system":',
    Kind.PANEL: _JSON + rb'"question":',
    Kind.HISTORY: rb"(\xef\xbb\xbf)?" + _JSON + rb'"time":',
    Kind.TREND: _JSON + rb'"history":',
    Kind.TREND_PAGE: rb"\s*<!doctype html>(?s:.){,1000}<title>Trend in ",
    Kind.AUDIT: _JSON + rb'"logs":',
    Kind.AUDIT_PAGE: rb"\s*<!doctype html>(?s:.){,1000}<title>Audit of ",
    Kind.REPORT: rb"\s*<!doctype html>(?s:.){,1000}misheard</title>",
    Kind.RECORDING_TABLE: rb"\xef\xbb\xbfsystem,id,call,status,wer,",
    Kind.SLOT_TABLE: rb"\xef\xbb\xbfsystem,id,call,name,type,expected,heard,",
    Kind.KEY: _KEY,
    Kind.JSON_KEY: _KEY,
    Kind.JUNIT: rb'<\?xml [^>]*>\s*<testsuites [^>]*name="misheard"',
    Kind.SUMMARY: rb"## \S+ misheard: gate ",
    Kind.TRANSCRIPTS: rb'\{"id":.*,"timings":\{"audio":[^{}]*"attempts":',
    Kind.REHEARSAL: _JSON + rb'"agent":',
    Kind.CALLS: rb'\{"id":"[^\n]*","rehearsal":"',
    Kind.TRIAL: rb'\{\s*"test_set":.*\s*"settings":|<(!doctype html>|svg )(?s:.){,999}<title>(Trial on|Slots lost) ',
}


def check_outputs(outputs: Iterable[tuple[Named, Kind]], inputs: Iterable[Named] = (), *, force: bool = False) -> None:
    """Refuse outputs that would cost a file, and clear away what killed runs left beside them.

    With `force`, anything but an input may be replaced. An input need not exist yet: a cache is one.
    """
    sources = list(map(Path, inputs))
    taken: set[Path] = set()
    for path, kind in outputs:
        target = Path(os.path.realpath(path))
        with opening(Path(path), "write"):
            if target.is_dir():
                raise InputError(f"Cannot write {path}: it is a folder. Name a file.")
            if _is_stream(Path(path)):
                continue
            if target in taken:
                raise InputError(f"Two outputs would both go to {path}. Name another.")
            taken.add(target)
            if any(_is_read(target, kind, source) for source in sources):
                raise InputError(f"{path} is an input, and would be overwritten. Choose another name for the output.")
            if target.exists() and not force:
                _check_replaceable(Path(path), kind)
    for folder in {target.parent for target in taken}:
        clear_parts(folder)


def _is_read(target: Path, kind: Kind, source: Path) -> bool:
    """Readers pass over our findings in a folder, and those of test sets over its subfolders too."""
    if not (target.exists() and source.exists()):
        return target.name == source.name and target == Path(os.path.realpath(source))
    if not source.is_dir():
        return source.samefile(target)
    if is_finding(target) or (is_own(target, kind) and not source.samefile(target.parent)):
        return False
    status = target.stat()
    return any(os.path.samestat(status, other) for other in _statuses([source]))


def _statuses(paths: Iterable[Named]) -> Iterator[os.stat_result]:
    """Of files and folders, and of all that the folders hold but for what is hidden. Links are followed."""
    waiting, entered = list(paths), set()
    while waiting:
        with suppress(OSError):
            path = waiting.pop()
            status = os.stat(path)  # noqa: PTH116  (a folder may hold a million files)
            if stat.S_ISREG(status.st_mode):
                yield status
            elif stat.S_ISDIR(status.st_mode) and (status.st_dev, status.st_ino) not in entered:
                entered.add((status.st_dev, status.st_ino))
                yield status
                with os.scandir(path) as entries:
                    waiting += [entry.path for entry in entries if not entry.name.startswith(".")]


def _check_replaceable(path: Path, kind: Kind) -> None:
    if is_read_only(path):
        raise InputError(f"{path} is read-only. Choose another name for the output, or pass --force.")
    if path.stat().st_size and not is_own(path, kind):
        raise InputError(
            f"{path} exists, and is not {kind.value} that misheard wrote. Is the output's name missing? "
            "Choose another, or pass --force to overwrite it."
        )


def is_read_only(path: Path) -> bool:
    """Its mode counts even for root, who could write it all the same."""
    return not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK))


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
    marks = b"|".join(_OPENINGS.get(kind, rb"(?!)") for kind in kinds)
    unmarked = [kind for kind in kinds if kind not in _OPENINGS]
    return re.compile(marks), unmarked, LONGEST_LINE if Kind.TRANSCRIPTS in kinds else 4096


def is_finding(path: Path) -> bool:
    """Whether a file holds what misheard found, and so is nobody's speech, whichever folder it lies in."""
    return is_own(path, *_FINDINGS)


def remember(path: Named, kind: Kind) -> None:
    """Let a later run replace this output, for as long as nobody edits it."""
    target = Path(path)
    if kind in _OPENINGS or not target.is_file() or is_own(target, kind):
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


def write_whole(path: Named, data: bytes | Iterable[bytes], *, like: Like = None) -> None:
    """Write a file whole or not at all, and as private as each of `like`, and as the one that it replaces."""
    chunks = [data] if isinstance(data, bytes) else data
    target = Path(path)
    with opening(target, "write"):
        if _is_stream(target):
            with target.open("wb") as stream:
                stream.writelines(chunks)
            return
        target = target.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        part = target.with_name(f".{os.urandom(8).hex()}.part")
        with _locked(target.parent, alone=False):
            try:
                allowed = _access(like)
                part.touch(allowed & _access(target), exist_ok=False)
                with part.open("wb") as stream:
                    stream.writelines(chunks)
                    stream.flush()
                    os.fsync(stream.fileno())
                if target.exists():
                    part.chmod(target.stat().st_mode & (allowed | 0o111))
                part.replace(target)
            finally:
                part.unlink(missing_ok=True)


def append_line(path: Named, line: bytes) -> None:
    """Add a line in one write, so that those of several runs never mix, nor run on from one that a crash cut short."""
    target = Path(path)
    with opening(target, "write"):
        target.parent.mkdir(parents=True, exist_ok=True)
        with target.open("a+b") as stream:
            stream.seek(max(stream.seek(0, os.SEEK_END) - 1, 0))
            stream.write(b"\n" * (stream.read(1) not in b"\n") + line + b"\n")
            stream.flush()
            os.fsync(stream.fileno())


def keep_private(path: Path, *, like: Like) -> None:
    """Make sure of a file that goes with another, such as a cache, and that nobody can read who cannot read that."""
    allowed = _access(like)
    if not path.exists():
        path.touch(allowed)
    elif (mode := stat.S_IMODE(path.stat().st_mode)) & 0o666 & ~allowed:
        path.chmod(mode & allowed)


def clear_parts(folder: Path) -> None:
    """Remove the unfinished files of runs that were killed. Those of a run that is still writing stay."""
    with suppress(OSError):
        if parts := [path for path in folder.iterdir() if _PART.fullmatch(path.name)]:
            with _locked(folder, alone=True) as nobody_writes:
                for part in parts if nobody_writes else ():
                    part.unlink(missing_ok=True)


@contextmanager
def _locked(folder: Path, *, alone: bool) -> Iterator[bool]:
    """Writers share a lock on their folder, which a killed one gives up. Never waits, and says whether it has it."""
    has_lock = False
    with ExitStack() as held:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):
                handle = os.open(folder, os.O_RDONLY)
                held.callback(os.close, handle)
                fcntl.flock(handle, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | fcntl.LOCK_NB)
                has_lock = True
        yield has_lock


def _access(like: Like) -> int:
    """The mode for a file that we write. Those who cannot read all of `like` can do nothing with it."""
    allowed = 0o666
    for status in _statuses([like] if isinstance(like, str | os.PathLike) else like or ()):
        allowed &= 0o600 | 0o060 * bool(status.st_mode & stat.S_IRGRP) | 0o006 * bool(status.st_mode & stat.S_IROTH)
    return allowed


def _is_stream(path: Path) -> bool:
    """A device or a pipe is written to, and never replaced."""
    return path.exists() and not path.is_file()

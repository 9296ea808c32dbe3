"""Writing a file whole or not at all. An output quotes its inputs, and so is no more readable than they are."""

import os
import re
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from misheard.errors import opening

Named = str | os.PathLike[str]
Like = Named | Iterable[Named] | None  # the files and folders whose privacy an output shares

_PART = re.compile(r"\.[0-9a-f]{16}\.part")


def write_whole(path: Named, data: bytes | Iterable[bytes], *, like: Like = None) -> None:
    """Write a file whole or not at all, and as private as each of `like`, and as the one that it replaces."""
    chunks = [data] if isinstance(data, bytes) else data
    target = Path(path)
    with opening(target, "write"):
        if is_stream(target):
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
            was_cut_short = stream.read(1) not in (b"", b"\n")
            stream.write(b"\n" * was_cut_short + line + b"\n")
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
    for status in statuses([like] if isinstance(like, str | os.PathLike) else like or ()):
        if not status.st_mode & stat.S_IRGRP:
            allowed &= ~stat.S_IRWXG
        if not status.st_mode & stat.S_IROTH:
            allowed &= ~stat.S_IRWXO
    return allowed


def statuses(paths: Iterable[Named]) -> Iterator[os.stat_result]:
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


def is_read_only(path: Path) -> bool:
    """Its mode counts even for root, who could write it all the same."""
    return not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK))


def is_stream(path: Path) -> bool:
    """A device or a pipe is written to, and never replaced."""
    return path.exists() and not path.is_file()

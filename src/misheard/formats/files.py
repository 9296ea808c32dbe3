"""Files in and out. What the system refuses becomes an `InputError`; output appears whole or not at all."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from misheard.errors import InputError


@contextmanager
def opening(path: Path, verb: str = "read") -> Iterator[None]:
    """Say in plain words why the system would not let us at a path."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"Cannot {verb} {path}: {error.strerror}.") from None


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    with opening(Path(path)):
        return Path(path).read_bytes()


def read_text(path: str | os.PathLike[str]) -> str:
    """A file's text, from UTF-8, UTF-16 or Windows-1252, with every line end as a line feed."""
    return decode(read_bytes(path), str(path))


def decode(data: bytes, name: str) -> str:
    from charset_normalizer import from_bytes

    matches = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0)
    # Not `best()`, which reads a short "£9.20" in UTF-8 as Windows-1252.
    match = min(matches, key=lambda match: match.encoding == "cp1252", default=None)
    if match is None or "\0" in str(match):
        raise InputError(f"{name} is not text in UTF-8, UTF-16 or Windows-1252, or holds NUL bytes. Save it as UTF-8.")
    return str(match).replace("\r\n", "\n").replace("\r", "\n")


def check_output(path: str | os.PathLike[str], inputs: Iterable[str | os.PathLike[str]]) -> None:
    """Refuse a path that is an input, under any name, or a file of an input folder."""
    target = Path(path)
    if not target.is_file():
        return
    for source in map(Path, inputs):
        if source.exists() and (source.samefile(target) or source.samefile(target.resolve().parent)):
            raise InputError(f"{path} is an input, and would be overwritten. Choose another name for the output.")


def write_whole(
    path: str | os.PathLike[str], data: bytes | Iterable[bytes], inputs: Iterable[str | os.PathLike[str]] = ()
) -> None:
    """Write a file whole or not at all, and never over one of `inputs`. A file that is replaced keeps its mode."""
    chunks = [data] if isinstance(data, bytes) else data
    target = Path(path)
    with opening(target, "write"):
        check_output(target, inputs)
        if target.exists() and not target.is_file():  # a device or a pipe cannot be replaced
            with target.open("wb") as stream:
                stream.writelines(chunks)
            return
        target = target.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{os.urandom(8).hex()}.part")
        try:
            with draft.open("xb") as stream:
                if target.exists():
                    draft.chmod(target.stat().st_mode)
                stream.writelines(chunks)
                stream.flush()
                os.fsync(stream.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)

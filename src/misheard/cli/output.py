"""Where a command's files go: to a path, or to standard output for `-`."""

import sys
from collections.abc import Iterable, Sequence
from os import PathLike

from misheard.errors import InputError
from misheard.formats.files import check_output, write_whole

STDOUT = "-"


def check_outputs(paths: Iterable[str | None], inputs: Sequence[str | PathLike[str]]) -> None:
    """Refuse before the work is done."""
    named = [path for path in paths if path is not None]
    for path in named:
        if path.startswith("--"):
            raise InputError(f"The option before {path} needs a file's name, or - for standard output.")
        if named.count(path) > 1:
            raise InputError(
                f"Two outputs would both go to {'standard output' if path == STDOUT else path}. Name another."
            )
        check_output(path, inputs)


def write_output(path: str, data: bytes | Iterable[bytes], inputs: Sequence[str | PathLike[str]]) -> None:
    if path == STDOUT:
        sys.stdout.buffer.writelines([data, b"\n" * (not data.endswith(b"\n"))] if isinstance(data, bytes) else data)
        sys.stdout.buffer.flush()
    else:
        write_whole(path, data, inputs)

"""Refusing, before the work is done, an output that would cost its user a file.

An output replaces only an empty file or an earlier output of its kind.
"""

import os
from collections.abc import Iterable
from pathlib import Path

from misheard._plumbing.output_kinds import Kind, is_finding, is_own
from misheard._plumbing.writing import Named, clear_parts, is_read_only, is_stream, statuses
from misheard.errors import InputError, opening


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
            if is_stream(Path(path)):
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
    lies_deeper = not source.samefile(target.parent)
    if is_finding(target) or (lies_deeper and is_own(target, kind)):
        return False
    status = target.stat()
    return any(os.path.samestat(status, other) for other in statuses([source]))


def _check_replaceable(path: Path, kind: Kind) -> None:
    if is_read_only(path):
        raise InputError(f"{path} is read-only. Choose another name for the output, or pass --force.")
    if path.stat().st_size and not is_own(path, kind):
        raise InputError(
            f"{path} exists, and is not {kind.words} that misheard wrote. Is the output's name missing? "
            "Choose another, or pass --force to overwrite it."
        )

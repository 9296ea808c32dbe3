"""Where a command's output goes: files to a path, or to standard output for `-`; the rest to standard error."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from misheard._plumbing import config
from misheard._plumbing.output_kinds import Kind, remember
from misheard._plumbing.outputs import check_outputs
from misheard._plumbing.wording import printable
from misheard._plumbing.writing import Named, is_stream, write_whole
from misheard.errors import InputError, fit_to_show

if TYPE_CHECKING:
    from misheard.records import TestSet

STDOUT = "-"

force_option = click.option("--force", is_flag=True, help="Overwrite files that are not misheard's own output.")
show_values_option = click.option("--show-values", is_flag=True, help="Show secrets, such as cards' numbers, whole.")


def _history(context: click.Context, option: click.Parameter, path: str | None) -> str | None:
    if path is not None:
        from misheard.history.runs import check_history

        check_history(path)
    return path


record_option = click.option(
    "--record", "history", metavar="HISTORY", callback=_history, help="Add this run's counts to a history."
)


class Outputs:
    """The outputs that a command was asked for, by kind. A bad path is refused here, before the work is done."""

    def __init__(
        self, paths: Mapping[Kind, str | None], inputs: Iterable[Named], *, force: bool, history: str | None = None
    ) -> None:
        self._paths = {kind: path for kind, path in paths.items() if path}
        named = list(self._paths.values())
        for path in named:
            if path.startswith("--"):
                raise InputError(f"The option before {path} needs a file's name, or - for standard output.")
            if history and Path(path).resolve() == Path(history).resolve():
                raise InputError(f"{path} is the history, and would be overwritten. Name another output.")
        if named.count(STDOUT) > 1:
            raise InputError("Two outputs would both go to standard output. Name another.")
        self.takes_stdout = STDOUT in named
        self._files = [(path, kind) for kind, path in self._paths.items() if path != STDOUT]
        self._inputs = list(inputs)
        settings = click.get_current_context().params.get("config_path")
        check_outputs(self._files, [*self._inputs, *([settings] if settings else config.FILES)], force=force)

    def also_read(self, paths: Iterable[Named]) -> None:
        """Name the inputs that only show once the others are read, before anything is written."""
        if self._files and (further := set(paths)):
            check_outputs(self._files, further, force=True)
            self._inputs += further

    def __contains__(self, kind: Kind) -> bool:
        return kind in self._paths

    def path(self, kind: Kind) -> str:
        return self._paths[kind]

    def write(self, kind: Kind, data: bytes | Iterable[bytes]) -> None:
        path = self.path(kind)
        if path == STDOUT:
            chunks = [data, b"\n" * (not data.endswith(b"\n"))] if isinstance(data, bytes) else data
            sys.stdout.buffer.writelines(chunks)
            sys.stdout.buffer.flush()
        else:
            write_whole(path, data, like=self._inputs)
            remember(path, kind)

    def write_key(self, numbers: Iterable[tuple[str, str]], what: str) -> None:
        """Each id with the number that it has in a redacted report, if there is a place for that."""
        from misheard.report.tables import to_csv

        key = to_csv([{"in_report": number, "id": name} for name, number in numbers])
        for kind in filter(self.__contains__, (Kind.KEY, Kind.JSON_KEY)):
            self.write(kind, key)
            tell([f"The key to {what} is in {self.path(kind)}. Keep it private."])


def key_beside(report: str | None) -> str | None:
    """Where the key to a redacted report's numbered ids goes: a place that no other report's key has.

    A report sent to a stream has nothing beside it.
    """
    if not report or report == STDOUT or is_stream(Path(report)):
        return None
    return f"{report.removesuffix('.html')}.key.csv"


def files_named_in(testset: "TestSet") -> Iterator[Path]:
    """Its recordings, and its slots' lists of choices."""
    for row in testset.listed or testset.recordings:
        for name in (row.audio, *(slot.choices for slot in row.slots)):
            if name and isinstance(name, str):
                yield testset.folder / name


def tell(notes: Iterable[str], mask: Callable[[str], str] = fit_to_show) -> None:
    """On standard error, since an output may have taken standard output."""
    for note in notes:
        click.echo(printable(mask(note)), err=True)


@contextmanager
def progress_bar(label: str, total: int | None) -> Iterator[Callable[..., None]]:
    """A bar on standard error, where that is a terminal, and the function that moves it one step.

    A total that is not yet known is given to that function.
    """
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    console = Console(stderr=True)
    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(
        *columns, console=console, transient=True, refresh_per_second=2, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(label, total=total)
        yield lambda total=None: bar.update(task, total=total, advance=1)

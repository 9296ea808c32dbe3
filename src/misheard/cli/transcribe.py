"""`misheard transcribe`."""

import shlex
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from msgspec import structs

from misheard._plumbing.wording import printable
from misheard.cli.shared.command import Command
from misheard.cli.shared.engine import engine_options
from misheard.cli.shared.output import progress_bar, tell
from misheard.engines.destination import cache_beside, write_transcripts
from misheard.errors import InputError
from misheard.formats import ReadOptions, load_testset

if TYPE_CHECKING:
    from misheard.engines.rows import TranscriptRow
    from misheard.engines.setup import Setup

SHOWN_FAILURES = 5


@click.command(cls=Command, everyday="--engine --out --line --keyterms --locale")
@click.argument("source", metavar="TESTSET", type=click.Path(path_type=Path))
@click.option("--out", type=click.Path(path_type=Path), help="The transcripts.  [default: named after the settings]")
@engine_options
def command(
    source: Path,
    out: Path | None,
    reading: ReadOptions,
    setup: "Setup",
    running: dict[str, Any],
    files: list[Path],
    force: bool,
) -> None:
    """Run a recognizer over a test set's audio, and write transcripts for `misheard score`.

    Finished work is kept beside the output, in OUT.cache: run the same command again to resume.
    """
    from misheard.engines.runner import Runner, audio_paths
    from misheard.engines.versions import engine_files

    testset = load_testset(source, structs.replace(reading, unlabelled=True))
    target = out or Path(setup.file_name())
    spoken = [source, *audio_paths(testset)]
    cache = cache_beside(target, [*spoken, *files, *engine_files(setup.engine)], force=force)
    summary = _RunSummary()
    with Runner(cache, [target, *spoken], **running) as runner:
        with progress_bar("Transcribing", len(testset.recordings)) as advance:
            rows = runner.run(testset, setup, advance)
        write_transcripts(target, summary.watch(rows), like=cache)

    count = len(testset.recordings)
    reused = f" ({runner.reused} of {runner.reused + runner.sent} clips from earlier runs)" if runner.reused else ""
    click.echo(f"Wrote {target}: {count - len(summary.failures)} of {count} recordings transcribed{reused}.", err=True)
    tell([*summary.lines(), *runner.notes])
    if len(summary.failures) == count:
        raise InputError("Every recording failed.")
    if click.get_current_context().parent:  # and not on behalf of `label`
        click.echo(f"Next: {shlex.join(['misheard', 'score', str(source), str(target)])}", err=True)


class _RunSummary:
    """What is worth saying of the rows, noted as they pass on their way to the file."""

    def __init__(self) -> None:
        self.failures: list[str] = []
        self._latencies: list[float] = []
        self._split = 0

    def watch(self, rows: Iterable["TranscriptRow"]) -> Iterator["TranscriptRow"]:
        for row in rows:
            if row.error:
                self.failures.append(printable(f"{row.id}: {row.error}"))
            elif row.latency is not None:
                self._latencies.append(row.latency)
            self._split += bool(row.turns)
            yield row

    def lines(self) -> Iterator[str]:
        from misheard.scoring.figures import latency_of

        if wait := latency_of(self._latencies):
            yield f"End of speech to final transcript: median {wait.median:.2f} s, 95th percentile {wait.p95:.2f} s."
        if self._split:
            yield f"Recordings in which the turn ended more than once: {self._split}."
        if self.failures:
            yield f"Failed, and tried again by the next run: {len(self.failures)}."
            yield from (f"  {failure}" for failure in self.failures[:SHOWN_FAILURES])

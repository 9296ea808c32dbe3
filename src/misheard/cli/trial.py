"""`misheard trial`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import msgspec

from misheard._plumbing.output_kinds import Kind
from misheard._plumbing.outputs import check_outputs
from misheard._plumbing.writing import write_whole
from misheard.cli.shared.command import Command
from misheard.cli.shared.engine import engine_options
from misheard.cli.shared.output import progress_bar
from misheard.formats import ReadOptions, load_testset

if TYPE_CHECKING:
    from misheard.engines.setup import Setup

REPORTS = ("trial.html", "trial.svg", "trial.json")


@click.command(cls=Command, everyday="--engine --vary --out --line")
@click.argument("source", metavar="TESTSET", type=click.Path(path_type=Path))
@click.option(
    "--vary",
    multiple=True,
    metavar="SETTING=A,B,C",
    help="engine, line, codec, snr, loss, mode, endpointing, keyterms or hint. Repeat it for a grid.",
)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="misheard-trial",
    show_default=True,
    metavar="DIR",
    help="For the page, the plot, the figures and each setting's transcripts.",
)
@click.option("--max-wait", type=click.FloatRange(min=0), metavar="SECONDS", help="Recommend no longer a median wait.")
@engine_options
def command(
    source: Path,
    vary: tuple[str, ...],
    out: Path,
    max_wait: float | None,
    reading: ReadOptions,
    setup: "Setup",
    running: dict[str, Any],
    files: list[Path],
    force: bool,
) -> None:
    """Try a grid of settings: slots lost against waiting time, who lost each slot, and which setting to take.

    Options that are not varied hold for every setting. Run the same command again to resume.
    """
    from misheard.api.scoring import masked
    from misheard.engines.runner import Runner, audio_paths, check_channels
    from misheard.engines.versions import engine_files
    from misheard.report.grid import console
    from misheard.report.html.trial import render_page, render_plot
    from misheard.report.trial import show
    from misheard.scoring import Scores
    from misheard.scoring.settings import Settings
    from misheard.trial.grid import make_grid
    from misheard.trial.running import CACHE, run_trial, transcript_files

    testset = load_testset(source, reading)
    grid = make_grid(setup, vary)
    check_channels(testset, setup)
    outputs = [(out / name, Kind.TRIAL) for name in REPORTS]
    outputs += [(out / name, Kind.TRANSCRIPTS) for name in transcript_files(grid)]
    spoken = [source, *audio_paths(testset)]
    check_outputs(outputs, [*spoken, *files, *engine_files(setup.engine)], force=force)
    with Runner(out / CACHE, [*spoken, *(path for path, _ in outputs)], **running) as runner:
        trial = run_trial(testset, grid, runner, out, max_wait=max_wait, progress=progress_bar)
        trial = masked(trial, Scores(testset, [], Settings(), []))
        figures = msgspec.json.format(msgspec.json.encode(trial)).decode() + "\n"
        for name, text in zip(REPORTS, (render_page(trial), render_plot(trial), figures), strict=True):
            write_whole(out / name, text.encode(), like=out / CACHE)
    show(console(), trial)
    click.echo(f"The plot and every failure: {out / REPORTS[0]}", err=True)

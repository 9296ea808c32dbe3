"""`misheard gate`."""

from typing import Any

import click

from misheard._plumbing.output_kinds import Kind
from misheard.analysis.gate_rules import read_rules
from misheard.api.gating import run_gate
from misheard.cli.shared.command import Command
from misheard.cli.shared.output import Outputs, files_named_in, force_option, record_option
from misheard.cli.shared.scoring import scoring_options
from misheard.formats import ReadOptions
from misheard.history.baselines import is_stored
from misheard.records import TestSet
from misheard.report.ci import as_json, as_junit, as_markdown
from misheard.report.gate import show
from misheard.report.grid import console
from misheard.scoring.settings import Settings


def _floors(context: click.Context, option: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    floors: dict[str, str] = {}
    for pair in pairs:
        subject, equals, rate = pair.lower().partition("=")
        if not equals:
            raise click.BadParameter(f"{pair!r} is not TYPE=RATE, as in phone=0.98 or all=95%.")
        if floors.setdefault(subject.strip(), rate) != rate:
            raise click.BadParameter(f"{subject} has two floors. Give one.")
    return floors


@click.command(cls=Command, everyday="--min --max-wer --baseline --record --junit")
@click.argument("testset")
@click.argument("transcripts", required=False)
@click.option(
    "--baseline", metavar="PATH", help="Fail on a regression against these transcripts, this result or this history."
)
@click.option(
    "--min",
    "floors",
    multiple=True,
    metavar="TYPE=RATE",
    callback=_floors,
    help="A floor for a slot type, for `all` slots, or for whole `calls`: 0.98 or 98%. Repeat it for more.",
)
@click.option("--max-wer", metavar="RATE", help="A ceiling for pooled WER: 0.15 or 15%.")
@click.option("--max-latency", metavar="SECONDS", help="A ceiling for the 95th percentile of the wait.")
@click.option("--critical", multiple=True, metavar="NAME|TYPE", help="Slots that may never newly fail.")
@click.option("--max-missing", type=click.IntRange(min=0), metavar="N", help="Missing transcripts.  [default: 0]")
@click.option("--junit", "junit_path", metavar="PATH|-", help="Write JUnit XML.")
@click.option("--markdown", "markdown_path", metavar="PATH|-", help="Write a summary for a pull request.")
@click.option("--json", "json_path", metavar="PATH|-", help="Write every check.")
@click.option("--show-values", is_flag=True, help="Put callers' values in the outputs, which are often public.")
@record_option
@force_option
@scoring_options
@click.pass_obj
def command(
    config: dict[str, Any],
    testset: str,
    transcripts: str | None,
    baseline: str | None,
    floors: dict[str, str],
    max_wer: str | None,
    max_latency: str | None,
    critical: tuple[str, ...],
    max_missing: int | None,
    junit_path: str | None,
    markdown_path: str | None,
    json_path: str | None,
    show_values: bool,
    history: str | None,
    force: bool,
    reading: ReadOptions,
    settings: Settings,
) -> None:
    """Hold TRANSCRIPTS to rules on TESTSET, and exit 1 if one is broken or cannot be checked.

    Rules also come from [gate] in misheard.toml, or [tool.misheard.gate] in pyproject.toml. A flag wins.
    """
    table = dict(config.get("gate", {}))
    configured = table.pop("baseline", None)
    if baseline is None and configured is not None:
        baseline = str(configured)
    ceilings = {"max_wer": max_wer, "max_latency": max_latency}
    rules = read_rules(table, {"min": floors, **ceilings, "critical": critical, "max_missing": max_missing})
    if transcripts is None and baseline is not None and not is_stored(baseline):
        raise click.UsageError("Name the transcripts to compare with the baseline.")
    if "" in (transcripts, baseline):
        raise click.UsageError("A path is empty. Is a variable of the CI job not set?")
    if baseline is not None and baseline == history and not is_stored(baseline):
        raise click.UsageError(f"{baseline} has no runs yet. Start it with `misheard score --record {baseline}`.")
    sources = [source for source in (transcripts, baseline) if source is not None]
    paths = {Kind.JUNIT: junit_path, Kind.SUMMARY: markdown_path, Kind.GATE: json_path}
    outputs = Outputs(paths, (testset, *sources), force=force, history=history)
    private_until = None if show_values else "--show-values"

    def protect(read: TestSet) -> None:
        outputs.also_read(files_named_in(read))

    result = run_gate(testset, transcripts, baseline, rules, reading, settings, private_until, history, protect)
    for kind, render in zip(paths, (as_junit, as_markdown, as_json), strict=True):
        if kind in outputs:
            outputs.write(kind, render(result, show_values=show_values).encode())
    if not outputs.takes_stdout:
        show(console(), result, show_values=show_values)
    click.get_current_context().exit(0 if result.passed else 1)

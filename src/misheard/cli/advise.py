"""`misheard advise`."""

import click
import msgspec

from misheard._plumbing.output_kinds import Kind
from misheard._plumbing.wording import counted
from misheard.analysis.fixes.hints import OTHER_CALLS
from misheard.api.scoring import advise, evaluate
from misheard.cli.shared.command import Command
from misheard.cli.shared.keyterms import keyterm_options, write_keyterms
from misheard.cli.shared.output import Outputs, files_named_in, force_option, show_values_option, tell
from misheard.cli.shared.scoring import scoring_options
from misheard.formats import ReadOptions
from misheard.report.advice import show
from misheard.report.grid import console
from misheard.scoring.settings import Settings


@click.command(cls=Command, everyday="--keyterms --vendor --json --locale")
@click.argument("testset")
@click.argument("transcripts", required=False)
@click.option("--json", "json_path", metavar="PATH|-", help="Write the fixes, with all their evidence.")
@keyterm_options
@show_values_option
@force_option
@scoring_options
def command(
    testset: str,
    transcripts: str | None,
    json_path: str | None,
    keyterms: str | None,
    vendor: str,
    show_values: bool,
    force: bool,
    reading: ReadOptions,
    settings: Settings,
) -> None:
    """Suggest fixes for the slots that TRANSCRIPTS got wrong, ranked by the failures that each could prevent."""
    sources = [] if transcripts is None else [transcripts]
    outputs = Outputs({Kind.ADVICE: json_path, Kind.KEY_TERMS: keyterms}, (testset, *sources), force=force)
    card = evaluate(testset, sources, reading, settings)
    outputs.also_read(files_named_in(card.testset))
    advice = advise(card, show_values=show_values)
    if json_path:
        outputs.write(Kind.ADVICE, msgspec.json.encode(advice))
    if outputs.takes_stdout:
        tell(advice.notes)
    else:
        show(console(), advice)
    if keyterms:
        written = write_keyterms(outputs, advice.key_terms, vendor)
        found = counted(len(advice.key_terms), "key term")
        click.echo(f"Wrote {written:,} of {found}, within the limits of {vendor}. {OTHER_CALLS}", err=True)

"""`misheard explain`."""

from dataclasses import replace
from difflib import get_close_matches

import click
import msgspec

from misheard.cli.shared.command import Command
from misheard.cli.shared.output import show_values_option
from misheard.cli.shared.scoring import scoring_options
from misheard.errors import InputError
from misheard.formats import ReadOptions, load_all
from misheard.report.explanation import show
from misheard.report.grid import console
from misheard.report.masking import mask_for
from misheard.scoring import build_scores
from misheard.scoring.selection import select
from misheard.scoring.settings import Settings


@click.command(
    cls=Command,
    everyday="--id --locale --normalizer",
    without="--by --test-set --sound --mode --measured-by --jobs --scheduler",
)
@click.argument("testset")
@click.argument("transcripts", nargs=-1)
@click.option("--id", "recording_id", metavar="ID", help="The recording. Needed unless the test set has only one.")
@show_values_option
@scoring_options
def command(
    testset: str,
    transcripts: tuple[str, ...],
    recording_id: str | None,
    show_values: bool,
    reading: ReadOptions,
    settings: Settings,
) -> None:
    """Show why one recording scored as it did: how its slots were read, and which words differ."""
    whole, systems, settings = select(*load_all(testset, transcripts, reading), settings)
    recordings = {recording.id: recording for recording in whole.recordings}
    first = whole.recordings[0].id
    if recording_id is None and len(recordings) > 1:
        raise InputError(f"{testset} has {len(recordings):,} recordings. Choose one, as in --id {first}.")
    if recording_id is not None and recording_id not in recordings:
        near = get_close_matches(recording_id, list(recordings)[:10_000], 1) or [first]
        raise InputError(f"{testset} has no recording {recording_id!r}. Its ids are like {near[0]!r}.")
    chosen = recordings[recording_id or first]
    one = msgspec.structs.replace(whole, recordings=[chosen], listed=whole.listed or whole.recordings)
    finds_slots = settings.find_slots and not any(recording.slots for recording in whole.recordings)
    settings = msgspec.structs.replace(settings, ladder=True, find_slots=finds_slots, jobs=1)
    said = [msgspec.structs.replace(system) for system in systems]  # the call's other turns show what is secret
    for system in systems:  # or the other recordings' transcripts would be noted as matching none
        system.transcripts = {name: text for name, text in system.transcripts.items() if name == chosen.id}
    card = build_scores(one, systems, settings)
    show(console(), card, mask_for(replace(card, transcripts=said), show_values=show_values))

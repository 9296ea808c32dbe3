"""`misheard demo`."""

from pathlib import Path

import click

from misheard._plumbing.writing import write_whole
from misheard.api.auditing import audit
from misheard.api.rehearsing import rehearse
from misheard.api.scoring import evaluate
from misheard.formats import ReadOptions
from misheard.report.audit.terminal import show_in_brief
from misheard.report.grid import console
from misheard.report.rehearsal import show_side_by_side
from misheard.report.terminal import show
from misheard.scoring.settings import Settings

EXAMPLE = Path(__file__).parent.parent / "example"
FILES = ("testset.jsonl", "vendor-a.jsonl", "vendor-b.jsonl")
LOGS, CALLERS, AGENTS = "logs.jsonl", "callers.jsonl", "agent.py"
COPIED = (*FILES, LOGS, CALLERS, AGENTS)
OPENING = """Two made-up recognizers, scored on the same calls.
A slot is a value that decides a call, such as a phone number. WER is the word error rate.
"""
AUDIT = "\nAnd six made-up call logs, audited with no labels. A field is an argument of one of the agent's tools.\n"
REHEARSAL = "\nAnd a rehearsal: the same 20 simulated callers ring two small agents, and are misheard on purpose.\n"


@click.command()
@click.option(
    "--copy", "folder", type=Path, metavar="DIR", help="Copy the example's files there, to try other commands."
)
@click.option("--force", is_flag=True, help="With --copy, overwrite files of the same names.")
def command(folder: Path | None, force: bool) -> None:
    """Score a made-up example, in which the lower WER loses more calls; audit some logs; rehearse two agents."""
    testset, *transcripts = (EXAMPLE / name for name in FILES)
    if folder is None:
        settings = Settings(
            details=False, test_set="example", sound="none (made-up transcripts)", measured_by="the misheard demo"
        )
        click.echo(OPENING)
        show(console(), evaluate(testset, transcripts, ReadOptions(), settings))
        click.echo(AUDIT)
        show_in_brief(console(), audit(EXAMPLE / LOGS).shown(1))
        click.echo(REHEARSAL)
        results = {
            name: rehearse(EXAMPLE / CALLERS, f"python:{EXAMPLE / AGENTS}:{name}") for name in ("hasty", "careful")
        }
        show_side_by_side(console(), results, results["hasty"].callers)
        click.echo("\nTo try the other commands on these files: misheard demo --copy DIR")
        return
    for name in COPIED:
        if not force and (folder / name).exists() and (folder / name).stat().st_size:
            raise click.UsageError(f"{folder / name} exists already. Choose another folder, or pass --force.")
    for name in COPIED:
        write_whole(folder / name, (EXAMPLE / name).read_bytes())
    click.echo(f"Copied. Try: misheard score {' '.join(str(folder / name) for name in FILES)}")
    click.echo(f"Or: misheard audit {folder / LOGS}")
    click.echo(f"Or: misheard rehearse {folder / CALLERS} --agent python:{folder / AGENTS}:hasty")

"""`misheard rehearse`."""

import sys
from contextlib import redirect_stdout
from typing import Any

import click

from misheard._plumbing.output_kinds import Kind
from misheard.api.rehearsing import MISHEAR, SHOWN_CALLS, TIMEOUT, rehearse
from misheard.cli.shared.command import Command
from misheard.cli.shared.line import as_rate
from misheard.cli.shared.output import Outputs, force_option, progress_bar, show_values_option, tell
from misheard.cli.shared.pairs import passed_on
from misheard.errors import InputError
from misheard.formats.jsonl import encode_lines
from misheard.report.grid import console
from misheard.report.rehearsal import masked_fault, show


@click.command(cls=Command, everyday="--agent --mishear --seed --out --json --jobs")
@click.argument("testset")
@click.option("--agent", required=True, metavar="AGENT", help="python:FILE.py:NAME, python:MODULE:NAME or prompt:FILE.")
@click.option("--mishear", metavar="RATE", callback=as_rate, help=f"Values misheard at first.  [default: {MISHEAR}]")
@click.option("--careless", default="0", metavar="RATE", callback=as_rate, help="Read-backs that get a yes unheard.")
@click.option("--seed", default=0, show_default=True, help="Decides the callers' habits, and what is misheard.")
@click.option("--engine", metavar="KIND:MODEL", help="Speak each turn to this recognizer, in place of --mishear.")
@click.option("--line", metavar="NAME", help="The line to it: wideband, phone or noisy-phone.  [default: phone]")
@click.option(
    "--engine-option",
    "engine_options",
    multiple=True,
    metavar="NAME=VALUE",
    callback=passed_on,
    help="Passed on to it.",
)
@click.option("--model", metavar="MODEL@BASE_URL", help="For a prompt: a server with OpenAI's chat API.")
@click.option("--tools", metavar="FILE", help="For a prompt: its tools, as a JSON list.")
@click.option("--key-env", metavar="NAME", help="For a prompt: the environment variable that holds the server's key.")
@click.option(
    "--option",
    "options",
    multiple=True,
    metavar="NAME=VALUE",
    callback=passed_on,
    help="For a prompt: goes into every request.",
)
@click.option("--out", metavar="PATH|-", help="Write the calls as labelled logs, for score, gate, compare and audit.")
@click.option("--json", "json_path", metavar="PATH|-", help="Write the whole result.")
@click.option(
    "--calls", default=SHOWN_CALLS, show_default=True, type=click.IntRange(min=0), metavar="N", help="Calls to show."
)
@click.option("--locale", default="en-US", show_default=True, metavar="TAG", help="Of the rows that name none.")
@click.option("--jobs", default=1, show_default=True, type=click.IntRange(min=1), metavar="N", help="Calls at once.")
@click.option("--timeout", default=TIMEOUT, show_default=True, metavar="SECONDS", help="For each turn of the agent's.")
@show_values_option
@force_option
def command(
    testset: str,
    agent: str,
    out: str | None,
    json_path: str | None,
    calls: int,
    show_values: bool,
    force: bool,
    **given: Any,
) -> None:
    """Have simulated callers ring your agent and be misheard. Does it still end with the right values?

    Each row of TESTSET is a caller, who knows its slots. A value is what the agent last passed to a tool, in an
    argument of the slot's name. The tools of a Python or LiveKit agent really run.
    """
    source = agent.partition(":")[2]
    inputs = [testset, source, source.rpartition(":")[0], given["tools"]]
    outputs = Outputs({Kind.CALLS: out, Kind.REHEARSAL: json_path}, filter(None, inputs), force=force)
    with progress_bar("Rehearsing", None) as advance, redirect_stdout(sys.stderr):  # an agent may print
        result = rehearse(testset, agent, advance=advance, **given)
    if all(call.ended == "failed" for call in result.calls):
        raise InputError(f"Every call failed, the first with {masked_fault(result.calls[0], result.callers[0])}")
    if out:
        outputs.write(Kind.CALLS, encode_lines(result.rows()))
    if json_path:
        outputs.write(Kind.REHEARSAL, result.to_json())
    if outputs.takes_stdout:
        tell(result.notes)
    else:
        show(console(), result, result.callers, calls, show_values=show_values)

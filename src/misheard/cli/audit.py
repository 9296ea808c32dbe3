"""`misheard audit`."""

from pathlib import Path

import click

from misheard._plumbing.config import audit_settings, load_config
from misheard._plumbing.output_kinds import Kind
from misheard._plumbing.wording import counted
from misheard.api.auditing import SHOWN_CALLS, audit, record_audit
from misheard.auditing.limits import read_ceilings
from misheard.cli.shared.command import Command
from misheard.cli.shared.keyterms import keyterm_options, write_keyterms
from misheard.cli.shared.output import (
    STDOUT,
    Outputs,
    force_option,
    key_beside,
    record_option,
    show_values_option,
    tell,
)


@click.command(cls=Command, everyday="--html --json --out --slot --by --locale")
@click.argument("logs", nargs=-1, required=True)
@click.option(
    "--slot",
    "slots",
    multiple=True,
    metavar="FIELD:TYPE",
    help="Set a field's type: book_visit.mobile:phone, order_id:id=QD[0-9]{4}, or clinic_id:none to leave one out.",
)
@click.option(
    "--by", multiple=True, metavar="TAG", help="Break the figures down by a tag: assistant, transcriber, day."
)
@click.option(
    "--calls", default=SHOWN_CALLS, show_default=True, type=click.IntRange(min=0), metavar="N", help="Calls to show."
)
@click.option(
    "--max-trouble",
    multiple=True,
    metavar="[FIELD=]RATE",
    help="Exit 1 if more of all values, or of a field's, are in trouble: 0.05 or 5%. Repeat it for more.",
)
@record_option
@click.option("--audio", metavar="DIR", help="A folder of the calls' recordings, named by their ids.")
@click.option("--channel", type=click.IntRange(min=0), metavar="N", help="The caller's side in the recordings, from 0.")
@click.option("--json", "json_path", metavar="PATH|-", help="Write the whole result.")
@click.option("--html", metavar="PATH", help="Write a searchable page, as one file that works offline.")
@click.option("--out", metavar="TESTSET", help="Write the troubled calls as a draft test set.")
@keyterm_options
@click.option("--redact", is_flag=True, help="Leave out callers' words, values, ids, tags and audio.")
@click.option("--locale", metavar="TAG", help="Of the logs that name none.  [default: en-US]")
@click.option("--caller", metavar="ROLE", help="The caller's role, if it is an unusual one, such as Patient.")
@click.option("--config", "config_path", type=Path, metavar="PATH", help="[default: misheard.toml, pyproject.toml]")
@click.option("--jobs", default=1, show_default=True, type=click.IntRange(min=1), metavar="N", help="Processes.")
@click.option("--scheduler", metavar="ADDRESS", help="Run on a Dask scheduler.")
@show_values_option
@force_option
def command(
    logs: tuple[str, ...],
    slots: tuple[str, ...],
    by: tuple[str, ...],
    calls: int,
    max_trouble: tuple[str, ...],
    history: str | None,
    audio: str | None,
    channel: int | None,
    json_path: str | None,
    html: str | None,
    out: str | None,
    keyterms: str | None,
    vendor: str,
    redact: bool,
    locale: str | None,
    caller: str | None,
    config_path: Path | None,
    jobs: int,
    scheduler: str | None,
    show_values: bool,
    force: bool,
) -> None:
    """Find the trouble in call LOGS: folders, exports or single calls, from any platform. No labels are needed.

    Each value in a tool call is traced to the caller's words, to an offer that the caller took, or to an earlier tool's
    answer. Settings also come from [audit] in misheard.toml, or [tool.misheard.audit] in pyproject.toml. A flag wins.
    """
    if redact and (out or keyterms):
        raise click.UsageError(
            "A test set and key terms are callers' values, which --redact leaves out. Run them apart."
        )
    paths = {Kind.AUDIT: json_path, Kind.AUDIT_PAGE: html, Kind.DRAFT: out, Kind.KEY_TERMS: keyterms}
    keys = {Kind.KEY: key_beside(html), Kind.JSON_KEY: key_beside(json_path)} if redact else {}
    outputs = Outputs(paths | keys, logs, force=force, history=history)
    config = load_config(config_path)
    configured = audit_settings(config)
    found = audit(
        list(map(Path, logs)),
        slots=[*configured.slots, *slots],
        by=by,
        locale=locale or config.get("locale", "en-US"),
        caller=caller,
        max_trouble=read_ceilings(configured.max_trouble) | read_ceilings(max_trouble),
        audio=configured.audio if audio is None else audio,
        channel=configured.channel if channel is None else channel,
        jobs=jobs,
        scheduler=scheduler,
    )
    outputs.also_read(call.audio for call in found.calls if call.audio)
    if history:
        record_audit(found, history)
    if redact:
        from misheard.report.audit.masking import key_to_audit

        outputs.write_key(key_to_audit(found), "the numbered calls")
        found = found.redacted()
    if json_path:
        outputs.write(Kind.AUDIT, found.json_pieces())
    if html:
        outputs.write(Kind.AUDIT_PAGE, found.to_html(redact=redact, show_values=show_values).encode())
    shown = found.shown(calls, show_values=show_values)
    if outputs.takes_stdout:
        from misheard.report.audit.wording import against_limits

        faults = [f"{log.place}: {log.fault}" for log in shown.result.broken]
        tell([*faults, *shown.result.notes, *against_limits(shown.result)])
    else:
        from misheard.report.audit.terminal import show
        from misheard.report.grid import console

        show(console(), shown)
    if out:
        outputs.write(Kind.DRAFT, found.testset_pieces(Path() if out == STDOUT else Path(out).parent))
        labels = counted(sum(len(row.slots) for row in found.drafts), "draft label")
        tell(
            [f"Wrote {counted(len(found.drafts), 'row')} with {labels}. Listen, and confirm them: misheard label {out}"]
        )
    if keyterms:
        write_keyterms(outputs, [entry.term for fix in shown.result.fixes for entry in fix.key_terms], vendor)
    click.get_current_context().exit(1 if found.passed is False else 0)

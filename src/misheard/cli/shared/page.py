"""The report that `score` and `compare` write, and its redaction."""

from collections.abc import Mapping

import click

from misheard._plumbing.output_kinds import Kind
from misheard.api.scorecard import Scorecard
from misheard.cli.shared.output import Outputs, key_beside

html_option = click.option("--html", metavar="PATH", help="Write a report, as one file that works offline.")
redact_option = click.option("--redact", is_flag=True, help="Mask values, number ids and drop audio in the report.")


def with_page(others: Mapping[Kind, str | None], html: str | None, *, redact: bool) -> dict[Kind, str | None]:
    """A command's other outputs, with the report and the key to it."""
    if redact and (not html or any(others.values())):
        raise click.UsageError("--redact masks the --html report only. Give it with --html and no other output.")
    return {**others, Kind.REPORT: html, Kind.KEY: key_beside(html) if redact else None}


def numbered(card: Scorecard, outputs: Outputs) -> Scorecard:
    """The scorecard with numbers for ids, once the key to them is written."""
    from misheard.report.redaction import key_to_ids, without_ids

    outputs.write_key(key_to_ids(card).items(), "the report's numbered recordings")
    return without_ids(card)

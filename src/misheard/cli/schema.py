"""`misheard schema`: the JSON Schema of a test set's row, a transcript's row, or a result."""

from collections.abc import Callable
from functools import partial

import click
import msgspec

from misheard.auditing.results import AuditResult
from misheard.formats.schemas import schema_of, testset_schema, transcripts_schema
from misheard.scoring.results import Result

SCHEMAS: dict[str, Callable[[], object]] = {
    "testset": testset_schema,
    "transcripts": transcripts_schema,
    "result": partial(schema_of, Result),
    "audit": partial(schema_of, AuditResult),
}


@click.command()
@click.argument("kind", type=click.Choice(list(SCHEMAS)))
def command(kind: str) -> None:
    """Print the JSON Schema of a row of a test set, a row of transcripts, or the result of `score` or `audit`."""
    click.echo(msgspec.json.format(msgspec.json.encode(SCHEMAS[kind]())))

"""`misheard schema`: the JSON Schema of a test set's row, a transcript's row, or a result."""

from typing import Any

import click
import msgspec

from misheard.formats.schemas import schema_of, testset_schema, transcripts_schema


def _result_schema() -> dict[str, Any]:
    from misheard.scoring.results import Result

    return schema_of(Result)


def _audit_schema() -> dict[str, Any]:
    from misheard.auditing.results import AuditResult

    return schema_of(AuditResult)


SCHEMAS = {
    "testset": testset_schema,
    "transcripts": transcripts_schema,
    "result": _result_schema,
    "audit": _audit_schema,
}


@click.command()
@click.argument("kind", type=click.Choice(list(SCHEMAS)))
def command(kind: str) -> None:
    """Print the JSON Schema of a row of a test set, a row of transcripts, or the result of `score` or `audit`."""
    click.echo(msgspec.json.format(msgspec.json.encode(SCHEMAS[kind]())))

"""The list of key terms that `advise` and `audit` write."""

from collections.abc import Callable
from typing import Any

import click

from misheard._plumbing.keyterm_limits import LIMITS, fit
from misheard._plumbing.output_kinds import Kind
from misheard._plumbing.wording import printable
from misheard.cli.shared.output import Outputs


def keyterm_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Add the options, and pass them to the command as `keyterms` and `vendor`."""
    keyterms = click.option(
        "--keyterms", metavar="PATH|-", help="Write the key terms, one on each line, most useful first."
    )
    vendor = click.option(
        "--vendor",
        type=click.Choice(list(LIMITS), case_sensitive=False),
        default="any",
        show_default=True,
        help="Whose limits the key terms must fit.",
    )
    return keyterms(vendor(command))


def write_keyterms(outputs: Outputs, terms: list[str], vendor: str) -> int:
    """Write those that the vendor would take, and give their number."""
    fitting = fit(terms, vendor)
    outputs.write(Kind.KEY_TERMS, "".join(f"{printable(term)}\n" for term in fitting).encode())
    return len(fitting)

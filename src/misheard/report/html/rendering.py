"""The one set of templates behind all that misheard shows as HTML.

A page is a template that extends `base.html`, with the macros of `parts.html` and the figures' wording as filters.
All text is escaped. A page loads nothing, and can run no script but its own.
"""

from base64 import b64encode
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from pathlib import Path

import msgspec
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from misheard._plumbing import wording

TEMPLATES = Path(__file__).with_name("templates")
FILTERS = (
    wording.counted,
    wording.listed,
    wording.p_value,
    wording.percent,
    wording.percent_range,
    wording.points,
    wording.points_range,
    wording.price,
    wording.printable,
    wording.seconds,
    wording.spaced,
)


def render_template(template: str, *, scripts: Sequence[str] = (), data: object = None, **context: object) -> str:
    """`scripts` name files among the templates. They run as one, and find `data` as JSON in the element `#data`."""
    code = "\n".join((TEMPLATES / name).read_text(encoding="utf-8") for name in scripts)
    context |= {
        "script": code,
        "script_digest": b64encode(sha256(code.encode()).digest()).decode(),
        "data": msgspec.json.encode(data).decode().replace("<", r"\u003c"),  # so that no text can close its element
    }
    return _environment().get_template(template).render(context)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {function.__name__: function for function in FILTERS}
    environment.filters["thousands"] = "{:,}".format
    return environment

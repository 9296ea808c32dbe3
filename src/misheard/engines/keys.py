"""API keys come from the environment alone, and never stand in anything that is saved or shown."""

import os
import re

from misheard.errors import InputError

KEY_VARIABLE = re.compile(r"(?:API_?KEY|_KEY|TOKEN|SECRET|PASSWORD)$", re.IGNORECASE)
SECRET_NAME = re.compile(
    r"(?:^|[_-])(?:(?:api)?key|token|secret|password)$|authorization|auth_header|credentials", re.IGNORECASE
)
_keys_read: set[str] = set()


def read_key(variable: str, *, required: bool = True) -> str:
    """An API key from the environment, which `hide_keys` will from now on blot out."""
    key = os.environ.get(variable, "").strip()
    if not (key.isascii() and key.isprintable()):  # HTTP clients quote it with escapes, which `hide_keys` would miss
        raise InputError(f"{variable} holds a line break or a character that no key has. Copy the key again.")
    if key:
        _keys_read.add(key)
    elif required:
        raise InputError(f"{variable} is not set. Put your API key in that environment variable.")
    return key


def hide_keys(text: str) -> str:
    """Blot out keys, which servers and users' pipelines quote in their errors and replies.

    Short ones are stand-ins, such as EMPTY for a local server, and could be words of a transcript.
    """
    keys = {key for key in tuple(_keys_read) if len(key) >= 8}
    keys |= {value.strip() for name, value in os.environ.items() if len(value) >= 16 and KEY_VARIABLE.search(name)}
    for key in sorted(filter(None, keys), key=len, reverse=True):
        text = text.replace(key, "[key]")
    return text

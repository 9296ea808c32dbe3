"""Speakers with roles of their own, such as Patient and Nurse. The user names the caller; any other is the agent."""

import re
from collections.abc import Iterator
from typing import Any

from misheard.formats.dialogue import CLOCK
from misheard.formats.segments import ROLES, role_of
from misheard.formats.vendors.shapes import is_message, role_in, role_key

DEEPEST = 10  # levels of nesting
_NAME = r"[^\W\d_][\w.'-]*(?: [\w.'-]+){0,2}"
_LABEL = re.compile(rf"(?m)^([ \t]*(?:{CLOCK} *)?\[?)({_NAME})(?=\]?(?: {CLOCK})? ?:(?!//|\d))|(<v )({_NAME})(?=>)")
_NOBODY = "agent-action"  # Bland's notes of what it did


def _role_for(label: str, caller: str) -> str:
    """Where the caller is named by one of the agent's roles, the two sides change places."""
    if label.strip().casefold() == caller.casefold():
        return "Caller"
    known = role_in({"role": label})
    if known is None:
        return label if label == _NOBODY else "Agent"
    return "Agent" if ROLES.get(known) == "caller" and ROLES.get(caller.casefold()) == "agent" else label


def relabelled_lines(text: str, caller: str | None) -> str:
    """Only a text in which the caller speaks is taken for a call."""
    if not caller or not any(role_of(_role_for(label, caller)) == "caller" for label in _labels(text)):
        return text
    return _LABEL.sub(lambda found: (found[1] or found[3] or "") + _role_for(found[2] or found[4], caller), text)


def _labels(text: str) -> Iterator[str]:
    return (found[2] or found[4] for found in _LABEL.finditer(text))


def relabelled(value: Any, caller: str, depth: int = DEEPEST) -> Any:
    if isinstance(value, str):
        return relabelled_lines(value, caller)
    if isinstance(value, list | tuple) and depth:
        return [relabelled(inner, caller, depth - 1) for inner in value]
    if not isinstance(value, dict) or not depth:
        return value
    if is_message(value) and (key := role_key(value)):
        return value | {key: _role_for(str(value[key]), caller)}
    return {key: relabelled(inner, caller, depth - 1) for key, inner in value.items()}


def strangers_in(value: Any, depth: int = DEEPEST) -> Iterator[str]:
    """The speakers who are neither the caller nor the agent, as far as we know."""
    if isinstance(value, str):
        labels = list(_labels(value))
        if len(labels) > 1:
            yield from (label for label in labels if role_in({"role": label}) is None)
    elif is_message(value) and (key := role_key(value)):
        if role_in(value) is None and value[key] != _NOBODY:
            yield str(value[key])
    elif isinstance(value, dict | list | tuple) and depth:
        for inner in value.values() if isinstance(value, dict) else value:
            yield from strangers_in(inner, depth - 1)

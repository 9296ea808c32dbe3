"""Whose trouble a tool's failure is: some of its values', or else the tool's own."""

import re

from misheard.auditing.dialogue import Dialogue
from misheard.auditing.fields import Argument, empty_fields, leaves_of
from misheard.auditing.matching import is_written_in
from misheard.auditing.results import ToolError
from misheard.auditing.tries import is_birthday
from misheard.dialogue.lookups import LONGEST_ERROR, Failure, failure_of, is_stopped
from misheard.records import ToolCall

_SEPARATORS = re.compile(r"[\W_]+")


def blamed_for(
    failure: Failure | None, tool: ToolCall, arguments: list[Argument], earlier: list[ToolCall], call: Dialogue
) -> list[Argument]:
    """Those that the error names, or that name the record. One that an `earlier` tool gave or took is in no doubt."""
    if failure in (None, "missing", "other"):
        return []
    error = (tool.result or "")[:LONGEST_ERROR]
    if any(_is_named(field.rpartition(".")[2], error) for field in empty_fields(tool)):
        return []
    known = " ".join(
        [f"{other.arguments} {other.result}" for other in earlier if not (failure_of(other) or is_stopped(other))]
    )
    quoted = [one for one in arguments if is_written_in(one, error)]
    suspects = [one for one in arguments if not is_written_in(one, known)] or quoted or arguments
    naming = [one for one in suspects if _names_a_record(one, call)]
    if failure == "bad value":
        return [one for one in arguments if _is_named(one.name, error) or one in quoted] or naming
    named = [one for one in suspects if one.kind.is_unmarked] if failure == "not found" else []
    return naming or (named if len(arguments) == 1 else [one for one in named if one in quoted])


def error_of(failure: Failure | None, tool: ToolCall) -> ToolError | None:
    """For a failure that is no value's. A search that finds nothing has not failed."""
    if failure is None:
        return None
    error, empty = (tool.result or "")[:LONGEST_ERROR], empty_fields(tool)
    named = [field for field in empty if _is_named(field.rpartition(".")[2], error)]
    is_all_empty = failure != "other" and all(given == "" for _, given in leaves_of(tool))
    wanted = named or (empty if is_all_empty else [])
    return ToolError(tool.name, tuple(wanted)) if wanted or failure not in ("no results", "not found") else None


def _names_a_record(argument: Argument, call: Dialogue) -> bool:
    if argument.kind.family == "quantity":
        return any(is_birthday(value, call) for value in argument.values)
    return not argument.kind.is_unmarked


def _is_named(name: str, error: str) -> bool:
    return _SEPARATORS.sub("", name.lower()) in _SEPARATORS.sub("", error.lower())

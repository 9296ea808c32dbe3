"""What a tool answered: whether it failed, and the texts that it handed to the agent."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal

import msgspec

from misheard.records import ToolCall

DEEPEST = 12  # levels of nesting
LONGEST_MESSAGE = 120  # characters within which a text says that it is an error
LONGEST_ERROR = 400  # and within which it says why
STOPPED = "Not done yet:"  # opens what a guard answers in a tool's place

Failure = Literal["no results", "not found", "bad value", "missing", "other"]

_FAILURE = re.compile(
    r"^\W*(\w*(error|exception)|err|fail(ed|ure)?|invalid|unknown \w+|unable to|sorry|declined|denied|rejected"
    r"|none|null|(http )?[45]\d\d (?-i:[A-Z])\w+|timeout|timed out|traceback|unauthori[sz]ed|mismatch|fehler|erreur)\b"
    r"|\b(not|never) (be )?(found|recogni[sz]ed|valid|verified|on file|in (our|the) (system|records))"
    r"|\b(no|0|zero) (?!(errors?|issues?|problems?|outages?|conflicts?|charges?|fees?)\b)(\w+ ){0,3}"
    r"(found|match(es|ing|ed)?|records?|results?|exists?)\b|^\W*no (such|\w+ (with|for|under))\b"
    r"|\bnothing (found|for)\b"
    r"|\b(does|do|did) ?n[o']t (exist|match|find)|\b(could|can) ?n?[o']t (find|locate|verify)|\bunable to (find|locate)"
    r"|\b(is|was) (invalid|incorrect)|\b(failed|timed out)\b|\berror occurred"
    r"|\bno (se )?(encontr|exist)|\bintrouvable|\bnicht gefunden",
    re.IGNORECASE,
)
# Of the failures, those that a misheard value brings about. Sold out, declined and timed out are not among them.
_NOT_FOUND = re.compile(
    r"\b(not|never) (be )?(found|recogni[sz]ed|verified|on file|(in|on) (our|the) )"
    r"|\bnothing (found|for)\b|\bunknown (?!error)"
    r"|\b(no|0|zero) (\w+ ){0,3}(found|match|record|result|exist)|\bno (such|\w+ (with|under))\b|\b(http |e)?404\b"
    r"|n[o']t (exist|match|find|locate|verify)|\bunable to (find|locate|verify)|mismatch|notfound"
    r"|(found|exists|match(ed)?|valid|verified|authenticated)\W+false"
    r"|\bno (se )?(encontr|exist)|introuvable|nicht gefunden",
    re.IGNORECASE,
)
_BAD_VALUE = re.compile(
    r"invalid|incorrect|not (a )?valid|malformed|\bbad (?!gateway)|\bwrong \w|too (short|long)|must be", re.IGNORECASE
)
_MISSING = re.compile(r"missing|required|empty|blank", re.IGNORECASE)
_ACTION = re.compile(
    r"(^|[_.-])(create|book|send|save|update|cancel|add|set|submit|log|schedule|record|delete|transfer)([A-Z_.-]|$)"
)
_ERRORS = frozenset("error errors err exception fault iserror errorcode errormessage notfound failed".split())
_FLAGS = re.compile(r"(found|success(ful)?|exists|match(ed)?|valid|verified|authenticated)$|^ok$")
_STATES = frozenset("status state code result outcome message msg detail response statuscode httpstatus".split())
_COUNTS = frozenset("count total totalcount totalsize totalresults matches results hits".split())
_WRAPPERS = frozenset("data result response body output".split())
_ASIDES = frozenset("warnings conflicts notes alerts flags tags issues outages meta metadata".split()) | _ERRORS


def failure_of(tool: ToolCall) -> Failure | None:
    """None if all went well, if there is no answer, or if a guard kept the tool from running."""
    if is_stopped(tool) or not (tool.failed or tool.result):
        return None
    asked = None if _ACTION.search(tool.name) else {str(value) for value in tool.arguments.values()}
    answer, said = _decoded(tool.result or ""), (tool.result or "")[:LONGEST_ERROR].replace("_", " ")
    if not (tool.failed or _is_failure(answer, asked, DEEPEST)):
        return None
    if _MISSING.search(said):
        return "missing"
    if _BAD_VALUE.search(said):
        return "bad value"
    if _NOT_FOUND.search(said):
        return "not found"
    is_an_error = tool.failed or (answer is not False and _is_failure(answer, None, DEEPEST))
    return "other" if is_an_error else "no results"


def is_stopped(tool: ToolCall) -> bool:
    return STOPPED in (tool.result or "")[:LONGEST_MESSAGE]


def refused_by(tool: ToolCall) -> list[str]:
    """The arguments of a tool call that found nothing, or was sent a bad value."""
    is_refused = tool.arguments and failure_of(tool) in ("no results", "not found", "bad value")
    return list(_texts(list(tool.arguments.values()), DEEPEST)) if is_refused else []


def texts_in(tool: ToolCall) -> list[str]:
    """Each key and value of the answer, once."""
    return list(dict.fromkeys(_texts(_decoded(tool.result or ""), DEEPEST)))


def _decoded(text: str) -> Any:
    with suppress(ValueError, RecursionError):
        return msgspec.json.decode(text)
    if text.startswith("{'"):  # a Python tool's dict, as it prints
        from ast import literal_eval

        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return literal_eval(text)
    return text


def _is_failure(answer: Any, asked: set[str] | None, depth: int) -> bool:
    """`asked` are a lookup's arguments. A tool that acts may well answer with nothing, and has None."""
    if isinstance(answer, str):
        inner = _decoded(answer) if depth and answer.startswith(("{", "[")) else answer
        if inner is not answer:
            return _is_failure(inner, asked, depth - 1)
        return _FAILURE.search(answer[:LONGEST_MESSAGE].replace("_", " ")) is not None
    if not isinstance(answer, dict):
        return answer is False or (asked is not None and answer in (None, []))
    cells = {re.sub("[_ -]", "", str(key).lower()): cell for key, cell in answer.items()}
    for key, cell in cells.items():
        if (key in _ERRORS and cell and cell != "none") or _is_a_no(key, cells):
            return True
        if key in _STATES and isinstance(cell, int) and 400 <= cell < 600:
            return True
        is_about_the_call = key in _WRAPPERS or (key in _STATES and isinstance(cell, str))
        if is_about_the_call and cell and depth and _is_failure(cell, asked, depth - 1) and _is_small(cells):
            return True
    return asked is not None and _holds_nothing(cells, asked)


def _is_small(cells: dict[str, Any]) -> bool:
    """In a whole record, such as a payment's, a status of "failed" is what was found."""
    return len(cells.keys() - _STATES - _WRAPPERS) < 4


def _is_a_no(key: str, cells: dict[str, Any]) -> bool:
    """Whether a flag says that the call failed, unlike the `email_verified` of a record that was found."""
    if not (_FLAGS.search(key) and (cells[key] is False or cells[key] == "false")):
        return False
    is_contradicted = any(
        cell is True and _FLAGS.search(name) and not name.startswith("success") for name, cell in cells.items()
    )
    return key.endswith(("found", "success")) or key == "ok" or (_is_small(cells) and not is_contradicted)


def _holds_nothing(cells: dict[str, Any], asked: set[str]) -> bool:
    """Some list or record is empty, and the rest only repeats the question or says that all went well."""
    content = {key: cell for key, cell in cells.items() if key not in _ASIDES}
    empty = [key for key, cell in content.items() if cell in (None, [], {}) or (key in _COUNTS and cell == 0)]
    rest = [
        cell
        for key, cell in content.items()
        if key not in empty
        and not (key in _STATES - _WRAPPERS or key in ("success", "ok", "page", "hasmore", "object"))
    ]
    return not cells or (bool(empty) and all(str(cell) in asked for cell in rest))


def _texts(answer: Any, depth: int) -> Iterator[str]:
    if isinstance(answer, dict | list):
        for inner in ([*answer, *answer.values()] if isinstance(answer, dict) else answer) if depth else ():
            yield from _texts(inner, depth - 1)
    elif answer is not None:
        yield str(answer)

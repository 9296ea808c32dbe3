"""The guard to paste, going by an audit."""

from collections.abc import Sequence
from json import dumps

from misheard.analysis.fixes import Fix
from misheard.auditing.fields import Setting
from misheard.auditing.results import GuardFigures

WIDEST_LIST = 56  # characters
INDENT = "    "


def guard_for(
    stopped: int, fixes: Sequence[Fix], locale: str, settings: Sequence[Setting], caller: str | None
) -> GuardFigures:
    """It confirms the fields that the audit advises to read back. A name with no tool is only a type."""
    confirm = sorted({one.name for fix in fixes for one in fix.read_backs if "." in one.name})
    slots = [f"{one.field}:{one.type}" + (f"={one.pattern}" if one.pattern else "") for one in settings]
    return GuardFigures(stopped, confirm, _code(locale=locale, caller=caller, slots=slots, confirm=confirm))


def _code(**options: str | list[str] | None) -> str:
    given = [_keyword(name, value) for name, value in options.items() if value]
    return f"import misheard\nguard = misheard.Guard({_fitted(given, '')})"


def _keyword(name: str, value: str | list[str]) -> str:
    if isinstance(value, str):
        return f"{name}={_quoted(value)}"
    return f"{name}=[{_fitted(list(map(_quoted, value)), INDENT)}]"


def _fitted(items: list[str], indent: str) -> str:
    """What stands between two brackets: on their line if it is short, and else an item a line."""
    if len(line := ", ".join(items)) <= WIDEST_LIST:
        return line
    return "".join(f"\n{indent}{INDENT}{item}," for item in items) + f"\n{indent}"


def _quoted(text: str) -> str:
    return dumps(text, ensure_ascii=False) if text.isprintable() else repr(text)

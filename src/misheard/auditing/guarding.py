"""What a guard would have done with the audited tool calls, and the one to paste."""

from collections.abc import Iterable, Sequence
from json import dumps

from misheard.analysis.fixes.read_back import WORTH_A_TURN
from misheard.auditing.dialogue import Dialogue
from misheard.auditing.fields import Setting
from misheard.auditing.given import Use
from misheard.auditing.objections import Objector
from misheard.auditing.results import GuardFigures, TroubleFigures
from misheard.auditing.tracing import Trace

WIDEST_LIST = 56  # characters
INDENT = "    "


def count_stopped(traced: Iterable[tuple[Use, Trace]], call: Dialogue) -> int:
    objector = Objector(call)
    return len({use.order for use, trace in traced if objector.objection_to(use, trace)})


def guard_for(
    stopped: int, fields: Sequence[TroubleFigures], locale: str, settings: Sequence[Setting], caller: str | None
) -> GuardFigures | None:
    """A read-back costs every caller a turn, so it is asked only for a field that often goes wrong."""
    sent = [row for row in fields if "." in row.name]  # the others are types, of values that no tool call holds
    if not sent:
        return None
    unconfirmed = [row for row in sent if 2 * row.confirmed.count <= row.values]
    confirm = sorted(row.name for row in unconfirmed if row.trouble.count >= WORTH_A_TURN * row.values)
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

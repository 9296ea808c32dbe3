"""What comes out: these records are the JSON of `misheard audit`. None of them is an accuracy."""

from typing import Literal

from msgspec import Struct

from misheard._plumbing.wording import Interval
from misheard.analysis.fixes import Fix
from misheard.scoring.results import Confusion
from misheard.verdicts import Cause

Finding = Literal["capture_differs", "rejected", "repaired", "invalid", "lookup_failed", "abandoned"]
# `briefing` is what the agent was told before the call. `unclear`: nothing in the log can check the value.
ValueSource = Literal["caller", "offer", "tool", "briefing", "unclear"]

ALL = "all"  # the name of the total

FINDINGS: dict[Finding, str] = {
    "capture_differs": "the agent passed on a value that is not the caller's, or that nobody gave",
    "rejected": "the caller turned down the read-back, and the agent kept the value",
    "repaired": "the caller had to give or mend the value again",
    "invalid": "there can be no such value",
    "lookup_failed": "the tool found no such record, or said that the value was bad",
    "abandoned": "the agent asked for it twice or more, and the call ended or was handed over without it",
}


class Value(Struct, frozen=True, gc=False, omit_defaults=True):
    """An argument of a tool call or else a value that the caller gave or was asked for."""

    name: str  # `tool.argument`, or else the type
    type: str
    captured: str | None  # what the agent passed on, in canonical form
    heard: str | None  # what the caller had ended on by then, by the transcript
    findings: tuple[Finding, ...]
    source: ValueSource | None = None  # of the captured value
    confirmed: bool = False  # it was read back, and the caller said yes
    first_heard: str | None = None  # of a repaired value: what stood in its place at first
    cause: Cause | None = None  # how that differs from `heard`
    nearest: str | None = None  # of a value that nobody gave: the most like it that somebody did
    nearest_source: ValueSource | None = None
    asked: int = 0  # of an abandoned value: how often the agent asked for it


class ToolError(Struct, frozen=True, gc=False, omit_defaults=True):
    """A tool call that failed through no fault of a value's: sold out, declined, timed out."""

    tool: str
    sent_empty: tuple[str, ...] = ()  # the fields that the error asks for, and that held nothing


class Mark(Struct, array_like=True, frozen=True, order=True, gc=False):
    """The characters of a line that name a value."""

    value: int  # a position among the call's values that have findings
    start: int
    end: int


class Line(Struct, frozen=True, gc=False, omit_defaults=True):
    """A turn or a tool call. Times are seconds of the recording."""

    role: Literal["caller", "agent", "tool"]
    text: str
    start: float | None = None
    end: float | None = None
    follows_a_gap: bool = False  # lines before it are left out
    about: tuple[int, ...] = ()  # the values that it bears on, numbered as in a mark
    marks: tuple[Mark, ...] = ()


class Call(Struct, frozen=True, gc=False, omit_defaults=True):
    id: str
    locale: str
    values: tuple[Value, ...]  # of its tool calls, in order
    spoken: tuple[Value, ...] = ()  # those that were abandoned and, where tool calls hold none, all the caller's
    excerpt: tuple[Line, ...] = ()  # the lines that show its trouble
    audio: str | None = None  # this and the tags are kept only for calls with trouble
    tags: dict[str, str] | None = None
    errors: tuple[ToolError, ...] = ()

    @property
    def counted(self) -> tuple[Value, ...]:
        """The values that the figures are over."""
        return self.values + self.spoken

    @property
    def troubled(self) -> list[Value]:
        return [value for value in self.counted if value.findings]


class Share(Struct, frozen=True):
    """How many of some values, with a 95% interval over calls."""

    count: int
    rate: float | None
    interval: Interval | None


class TroubleFigures(Struct, frozen=True):
    """The figures of a field, of the calls that share a tag, or of all."""

    name: str
    types: list[str]  # the commonest first
    calls: int
    values: int
    confirmed: Share
    trouble: Share  # the values with any finding
    findings: dict[Finding, Share]
    repair_turns: int  # of both parties, from each first try to its mending
    repair_seconds: float | None  # None where no repair has times


class ToolFigures(Struct, frozen=True):
    """How often a tool failed through no fault of a value's."""

    name: str
    calls: int  # of the tool
    errors: int
    sent_empty: dict[str, int]  # the errors that asked for a field, by field


class GuardFigures(Struct, frozen=True):
    """What a `Guard` would have done with these tool calls."""

    stopped: int  # with nothing in `confirm`
    confirm: list[str]  # the fields that the audit advises to read back
    code: str  # the `Guard(...)` to paste


class Broken(Struct, frozen=True):
    """A log that could not be read."""

    id: str
    place: str
    fault: str
    partly_read: bool = False  # all but some tool calls, so it is among the calls


class Limit(Struct, frozen=True):
    """A ceiling on the trouble of a field, or of all, and how the logs did."""

    field: str
    ceiling: float
    rate: float | None
    passed: bool
    unchecked: str = ""  # why it could not be checked


class AuditResult(Struct, frozen=True, kw_only=True):
    """The document that `misheard audit --json` writes."""

    format: int
    logs: int  # the calls that were read
    tool_calls: int
    total: TroubleFigures
    fields: list[TroubleFigures]  # worst first
    by: dict[str, list[TroubleFigures]]
    causes: dict[Cause, int]
    confusions: list[Confusion]  # of letters and digits
    fixes: list[Fix]
    broken: list[Broken]
    notes: list[str]
    tools: list[ToolFigures] = []  # those that had errors, the most first
    guard: GuardFigures | None = None  # None where no tool call holds a value
    limits: list[Limit] = []
    calls: list[Call]

    @property
    def passed(self) -> bool | None:
        """None where no ceiling was set."""
        return all(limit.passed for limit in self.limits) if self.limits else None

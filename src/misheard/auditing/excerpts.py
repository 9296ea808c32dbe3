"""The lines of a call that bear its findings out. Each says which values it bears on, and where they stand in it.

Turns are kept whole. They are cut only when shown, after their secrets are hidden.
"""

import json
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

from misheard.auditing.dialogue import Dialogue, Held
from misheard.auditing.given import Use
from misheard.auditing.recall import LONG_LIST, REACH
from misheard.auditing.results import Line, Mark
from misheard.auditing.tracing import Traced
from misheard.auditing.tries import is_reading, last_said
from misheard.language import Locale
from misheard.records import ToolCall
from misheard.text.speech import Speech
from misheard.values.candidates import Passage
from misheard.values.types.base import SlotType

KEPT_AT_EACH_END = 5  # of the turns about one value
LONGEST_ERROR = 240  # characters of a tool's answer
BESIDE = 60  # and those to each side of a value in one
_ENTRY_START = re.compile(r"(?:^|[,{\[\n]|\s)([^,{\[\n]*)$")
_ENTRY_END = re.compile(r"[^,}\]\n]*(?=[,}\]\s])|")
SHORTEST = 3  # characters of a value that is known by them alone
WORDS = -1

Span = tuple[int, int]


class _Place(NamedTuple):
    line: int
    tool: int = WORDS  # its position among those of the line


def excerpt_of(troubled: Sequence[Traced], call: Dialogue) -> tuple[Line, ...]:
    """The values come in the order of `Call.troubled`."""
    excerpt = _Excerpt(call)
    for position, one in enumerate(troubled):
        excerpt.add(position, one)
    return tuple(excerpt.lines())


class _Excerpt:
    def __init__(self, call: Dialogue) -> None:
        self._call = call
        self._about: defaultdict[_Place, set[int]] = defaultdict(set)
        self._marks: defaultdict[_Place, set[Mark]] = defaultdict(set)
        self._sent: defaultdict[_Place, dict[int, Use]] = defaultdict(dict)
        self._answered: defaultdict[_Place, dict[int, Span]] = defaultdict(dict)
        self._refused: set[_Place] = set()
        self._spoken = [n for n, turn in enumerate(call.turns) if turn.text]
        self._callers = [n for n in self._spoken if call.turns[n].role == "caller"]
        self._starts = list(accumulate((len(call.turns[n].text) + 1 for n in self._callers), initial=0))

    def add(self, position: int, traced: Traced) -> None:
        """The caller's turns about a value, each after the agent's words that led to it; its source; its tool call."""
        value, trace, use = traced
        call, said = self._call, self._said(trace.heard)
        lines = {*said, *trace.lines, *([call.lines[trace.reply.turn]] if trace.reply else [])}
        if use is None and trace.heard and "rejected" in value.findings:
            lines.add(call.lines[min(last_said(trace.heard) + 1, len(call.lines) - 1)])
        if use:
            place = _Place(use.line, next(n for n, one in enumerate(call.turns[use.line].tools) if one is use.tool))
            self._about[place].add(position)
            self._sent[place][position] = use
            self._refused.update([place] * (use.has_failed or "lookup_failed" in value.findings))
            source = value.nearest if value.nearest_source == "tool" else use.argument.text * (value.source == "tool")
            if not (source and self._add_answer(position, source, place)):
                lines = lines or self._source(traced, use)
        ordered = sorted(line for line in lines if call.turns[line].text)
        for line in self._with_prompts({*ordered[:KEPT_AT_EACH_END], *ordered[-KEPT_AT_EACH_END:]}):
            self._about[_Place(line)].add(position)
            spans = said.get(line) or self._spans(traced, line)
            self._marks[_Place(line)].update(Mark(position, *span) for span in spans)

    def lines(self) -> Iterator[Line]:
        call, done = self._call, min(self._about, default=_Place(0)).line
        for place in sorted(self._about):
            turn, about = call.turns[place.line], tuple(sorted(self._about[place]))
            unshown = range(done + 1, place.line + (place.tool != WORDS))
            has_gap, done = any(call.turns[line].text for line in unshown), place.line
            if place.tool == WORDS:
                marks = tuple(sorted(self._marks[place]))
                yield Line(turn.role, turn.text, turn.start, call.end_of(place.line), has_gap, about, marks)
            else:
                text, marks = self._exchange(turn.tools[place.tool], place)
                yield Line("tool", text, None, None, has_gap, about, marks)

    def _said(self, heard: Held | None) -> dict[int, list[Span]]:
        """By line, the words of each of the caller's tries. A yes or a no has a line, and no words."""
        said: dict[int, list[Span]] = {}
        for state in heard.history() if heard else ():
            said.setdefault(self._call.lines[state.turn], [])
        for saying in heard.sayings() if heard else ():
            start, end = self._call.clerk.speech.span(saying.start, saying.stop)
            for n in range(bisect_right(self._starts, start) - 1, bisect_right(self._starts, end - 1)):
                at, stop = self._starts[n], self._starts[n + 1] - 1
                said.setdefault(self._callers[n], []).append((max(start, at) - at, min(end, stop) - at))
        return said

    def _source(self, traced: Traced, use: Use) -> set[int]:
        """The last turn that names a value or, failing that, the caller's last."""
        stop = bisect_right(self._spoken, use.line)
        recent = reversed(self._spoken[max(stop - REACH, 0) : stop])
        naming = next((line for line in recent if self._spans(traced, line)), None)
        return {naming} if naming is not None else set(self._callers[: bisect_right(self._callers, use.line)][-1:])

    def _with_prompts(self, lines: set[int]) -> set[int]:
        turns, spoken = self._call.turns, self._spoken
        places = (bisect_right(spoken, line) - 2 for line in lines if turns[line].role == "caller")
        return lines | {spoken[at] for at in places if at >= 0 and turns[spoken[at]].role == "agent"}

    def _spans(self, traced: Traced, line: int) -> list[Span]:
        """Where a turn names the value as it was sent, heard or first taken, or the one nearest to it."""
        (value, trace, _), call = traced, self._call
        argument, text = trace.argument, call.turns[line].text
        forms = set(filter(None, (argument.text, value.heard, value.first_heard, value.nearest)))
        read = [
            (held.strength, span)
            for held, span in _values_in(argument.kind, text, call.locale)
            if is_reading(argument, held, call)
            or not forms.isdisjoint((argument.kind.label(held.value), str(held.value)))
        ]
        surest = [span for strength, span in read if strength == max(read)[0]]
        return surest or sorted(filter(None, (_written(form, text) for form in forms if len(form) >= SHORTEST)))

    def _add_answer(self, position: int, wanted: str, before: _Place) -> bool:
        """The first of the recent answers to hold a text, if any does. A short one stands in any by chance."""
        for line in range(max(before.line - 4 * REACH, 0), before.line + 1) if len(wanted) >= SHORTEST else ():
            for n, tool in enumerate(self._call.turns[line].tools):
                if (place := _Place(line, n)) < before and (span := _written(wanted, tool.result or "")):
                    self._about[place].add(position)
                    self._answered[place][position] = span
                    return True
        return False

    def _exchange(self, tool: ToolCall, place: _Place) -> tuple[str, tuple[Mark, ...]]:
        """Only the arguments in trouble, and of the answer only an error, or the entries that bear on a value."""
        text, marks = f"{tool.name}(", list[Mark]()
        for position, use in self._sent[place].items():
            given = json.dumps(use.argument.given, ensure_ascii=False)
            text += f"{', ' * bool(marks)}{use.argument.field[len(tool.name) + 1 :]}={given}"
            marks.append(Mark(position, len(text) - len(given), len(text)))
        text += ")" if marks else "…)"
        answer, shifts = tool.result or "", dict[Span, int]()
        if place in self._refused:
            error = answer if len(answer) <= LONGEST_ERROR else answer[:LONGEST_ERROR].rpartition(" ")[0] + " …"
            text += f" → {error or 'an error'}"
        text += " → …" * (place not in self._refused and bool(self._answered[place]))
        for position, (start, end) in self._answered[place].items():
            if (start, end) not in shifts:
                lead = _ENTRY_START.search(answer, max(start - BESIDE, 0), start)
                rest = _ENTRY_END.match(f"{answer[end : end + BESIDE]}{' ' * (len(answer) <= end + BESIDE)}")
                text += f" {lead[1].lstrip() if lead else ''}"
                shifts[start, end] = len(text) - start
                text += f"{answer[start:end]}{rest[0] if rest else ''} …"
            marks.append(Mark(position, start + shifts[start, end], end + shifts[start, end]))
        return text, tuple(marks)


@lru_cache(maxsize=1024)
def _values_in(kind: SlotType[Any], text: str, locale: Locale) -> list[tuple[Held, Span]]:
    """None of a long list, in which each of many values would be compared with all."""
    speech = Speech(text, locale)
    found = kind.scan(Passage(speech.tokens, locale), range(len(speech)))
    spans = [(held, speech.span(held.start, held.end)) for held in found if held.end > held.start]
    return spans if len(spans) <= LONG_LIST else []


def _written(value: str, text: str) -> Span | None:
    """Where a text has a value's very characters, case and punctuation aside."""
    if not (bare := _bare(value)) or bare not in _bare(text):  # a pattern for each value would cost most of an audit
        return None
    characters = r"[\W_]{0,2}".join(bare)
    found = re.search(rf"(?<![^\W_]){characters}(?![^\W_])", text, re.IGNORECASE)
    return found.span() if found else None


@lru_cache(maxsize=256)
def _bare(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.lower())

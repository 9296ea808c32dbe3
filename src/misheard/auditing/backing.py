"""What the agent knew without the caller: its tools' earlier answers, and its briefing."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal

from misheard.auditing.dialogue import Dialogue
from misheard.auditing.fields import Argument
from misheard.auditing.given import Use
from misheard.auditing.matching import IN_PARTS, has_each_word, is_named_in, is_same, is_written_in, values_stored
from misheard.auditing.recall import LONG_LIST, Recall
from misheard.auditing.results import ValueSource
from misheard.dialogue.lookups import is_stopped, texts_in
from misheard.records import ToolCall
from misheard.values.candidates import CLEAR
from misheard.values.types.date_grammar import Day

_FIGURE = re.compile(r"\d{1,9}(\.\d\d?)?")


class Backing:
    def __init__(
        self, call: Dialogue, uses: list[Use], tools: list[ToolCall], briefing: Callable[[], list[str]]
    ) -> None:
        self._call, self._tools, self._briefing = call, tools, briefing
        self._texts: dict[int | None, list[str]] = {}
        self._figures: dict[int, set[Decimal]] = {}
        self._listed: dict[int | None, Recall] = {}
        self._recall = Recall(len(tools), lambda order: tools[order].result or "")
        self._sent = {(use.order, use.argument.text) for use in uses}

    def source_of(self, use: Use) -> ValueSource | None:
        argument, call = use.argument, self._call
        if self.was_answered(argument, use.order):
            return "tool"
        days = call.days if argument.kind.name == "date" else ()
        is_today = any(is_same(argument, Day(day.year, day.month, day.day), (), call.locale) for day in days)
        return "briefing" if is_today or self._is_in(argument, None) else None

    def was_answered(self, argument: Argument, order: int) -> bool:
        """An answer that only repeats what the agent sent is no source."""
        tools = [n for n in self.answers(argument, order) if (n, argument.text) not in self._sent]
        is_written = any(is_written_in(argument, self._tools[n].result or "") for n in tools)
        return is_written or any(self._is_in(argument, n) for n in tools)

    def answers(self, argument: Argument, order: int) -> list[int]:
        """The earlier tool calls whose answers may hold an argument, the latest first."""
        earlier = self._recall.before(order, argument)
        return [n for n in earlier if self._tools[n].result and not is_stopped(self._tools[n])]

    def lists_any(self, use: Use) -> bool:
        """Whether the last answer holds a value of the argument's type."""
        argument, locale = use.argument, self._call.locale
        texts = [text for n in self.answers(argument, use.order)[:1] for text in self.texts(n)[:LONG_LIST]]
        return any(one.strength >= CLEAR for text in texts for one in values_stored(argument.kind, text, locale))

    def figures(self, use: Use) -> Iterator[set[Decimal]]:
        """Those in each earlier answer, of which an amount may be the sum."""
        for n in self.answers(use.argument, use.order):
            if n not in self._figures:
                self._figures[n] = {Decimal(text) for text in self.texts(n)[:LONG_LIST] if _FIGURE.fullmatch(text)}
            yield self._figures[n]

    def texts(self, tool: int | None) -> list[str]:
        """Of a tool's answer or, for None, of the briefing."""
        if tool not in self._texts:
            self._texts[tool] = self._briefing() if tool is None else texts_in(self._tools[tool])
        return self._texts[tool]

    def _is_in(self, argument: Argument, tool: int | None) -> bool:
        texts, call = self.texts(tool), self._call
        if argument.kind.name == "amount" and len(texts) > LONG_LIST:
            listed = self._listed.setdefault(tool, Recall(len(texts), texts.__getitem__))
            texts = [texts[n] for n in listed.before(len(texts), argument)]
        if argument.kind.name in IN_PARTS:
            return has_each_word(" ".join(texts), argument, call.locale)  # a record keeps the parts of a name apart
        return any(is_named_in(argument, text, call.days, call.locale) for text in texts)

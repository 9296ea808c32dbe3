"""The turns around a value in a conversation: what the agent asked, and what it made of the answer."""

import re
from bisect import bisect_right

from msgspec import Struct
from msgspec.structs import replace

from misheard._plumbing.wording import listed
from misheard.records import Conversation, Turn
from misheard.report.html.clips import MARGIN, Seconds
from misheard.values.secrets import Secrets
from misheard.verdicts import HIDDEN
from misheard.word_errors.normalizers import Span

BEFORE, AFTER = 3, 2  # turns; a value that was mended has its first try and the read-back before it
LONGEST = 160  # characters to each side of a value, and of each other turn
_LONG_MASK = re.compile(f"{HIDDEN}{{5,}}")


class ShownTurn(Struct, array_like=True, frozen=True, gc=False):
    """A turn, cut where the value starts and ends."""

    speaker: str
    before: str
    value: str = ""
    after: str = ""


class ShownDialogue:
    """Spans are in the caller's spoken turns, joined by spaces."""

    def __init__(self, conversation: Conversation, text: str) -> None:
        self._turns = [turn for turn in conversation.turns if turn.text or turn.tools]
        self.has_agent = any(turn.role == "agent" for turn in self._turns)
        self._starts: dict[int, int] = {}  # in the text, by the position of each spoken turn
        cursor = 0
        for position, turn in enumerate(self._turns):
            if turn.is_spoken_by_caller and (at := text.find(turn.text, cursor)) >= 0:
                self._starts[position], cursor = at, at + len(turn.text)
        self._positions, self._offsets = list(self._starts), list(self._starts.values())

    def hide(self, text: str, secrets: Secrets) -> None:
        """Take the spoken turns from this masked form of their text, and mask the others."""
        for position, turn in enumerate(self._turns):
            at = self._starts.get(position)
            shown = secrets.hide(turn.text) if at is None else text[at : at + len(turn.text)]
            self._turns[position] = replace(turn, text=shown)

    def around(self, span: Span) -> list[ShownTurn]:
        held = self._holding(span)
        shown = range(max(0, held.start - BEFORE), min(held.stop + AFTER, len(self._turns))) if held else ()
        return [self._line(position, span, is_earlier=position < held.start) for position in shown]

    def seconds(self, span: Span) -> Seconds | None:
        """The times of the value's turns, where the log has them."""
        held = self._holding(span)
        if not held or (start := self._turns[held.start].start) is None:
            return None
        ends = (self._turns[held[-1]].end, *(turn.start for turn in self._turns[held.stop : held.stop + 1]))
        return max(0, start - MARGIN), next((end + MARGIN for end in ends if end and end > start), None)

    def _holding(self, span: Span) -> range:
        first, last = (bisect_right(self._offsets, at) - 1 for at in (span[0], max(span[0], span[1] - 1)))
        return range(self._positions[first], self._positions[last] + 1) if first >= 0 else range(0)

    def _line(self, position: int, span: Span, *, is_earlier: bool) -> ShownTurn:
        turn = self._turns[position]
        start, end = (max(0, at - self._starts.get(position, span[1])) for at in span)
        if value := turn.text[start:end]:
            return ShownTurn(_speaker(turn), _tail(turn.text[:start]), _head(value), _head(turn.text[end:]))
        tools = f" [calls {listed([tool.name for tool in turn.tools])}]" if turn.tools else ""
        return ShownTurn(_speaker(turn), ((_tail if is_earlier else _head)(turn.text) + tools).strip())


def _speaker(turn: Turn) -> str:
    return turn.role.title() + ("" if turn.medium == "speech" else f" ({turn.medium})")


def _head(text: str) -> str:
    text = _LONG_MASK.sub(HIDDEN * 4, text)
    return text if len(text) <= LONGEST else text[:LONGEST].rpartition(" ")[0] + " …"


def _tail(text: str) -> str:
    text = _LONG_MASK.sub(HIDDEN * 4, text)
    return text if len(text) <= LONGEST else "… " + text[-LONGEST:].partition(" ")[2]

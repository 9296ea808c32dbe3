"""A `Capture` driven by a live call, whichever framework it runs in."""

from collections.abc import Sequence
from typing import Literal, Protocol

from misheard.capture import asides, discretion
from misheard.capture.collector import Capture, Step
from misheard.capture.ending import Ending
from misheard.capture.floor import Floor, Piece
from misheard.capture.utterance import TurnPart, Utterance
from misheard.records import Word
from misheard.text.alternatives import alternatives_to
from misheard.values.secrets import MASK

PATIENCE = 6.0  # seconds of silence before the agent speaks again
ON_HOLD = 5  # times as long, for a caller who has asked for a moment
MOST_FAILURES = 4
MOST_SILENCES = 2  # in a row, after which the agent still speaks

Role = Literal["user", "assistant"]


class Line(Protocol):
    """What a framework does for a `Listener`."""

    async def say(self, words: str, *, is_logged: bool) -> None: ...

    async def stop_speaking(self) -> None: ...

    async def log(self, role: Role, words: str) -> None:
        """Add a message to the call's history and the model's context."""

    async def expect(self, terms: list[str]) -> None:
        """Have the recognizer listen for these, besides its own key terms."""


class Listener:
    """The turn stays open, and the agent silent, for as long as the capture says to wait."""

    def __init__(self, capture: Capture, question: str, floor: Floor, line: Line) -> None:
        self._capture, self._question, self._floor, self._line = capture, question, floor, line
        self._locale = capture.wanted.locale
        self._expected: list[str] = []
        capture.wanted.is_secret |= discretion.asks_for_a_secret(question, self._locale)

    async def collect(self, patience: float, most_failures: int) -> str | None:
        """The value, if there is one. `capture.ending` says why it ended."""
        self._capture.ending = None
        try:
            value, self._capture.ending = await self._converse(patience, most_failures)
        finally:
            if not self._floor.has_hung_up:
                await self._expect([])
        return value

    async def _converse(self, patience: float, most_failures: int) -> tuple[str | None, Ending]:
        capture, floor = self._capture, self._floor
        words, silences, most_failures = capture.resume() or self._question, 0, capture.failures + most_failures
        while True:
            await self._expect(capture.keyterms())
            await self._say(words)
            seconds = patience * ON_HOLD if capture.is_on_hold else patience
            turn = await floor.next_turn(seconds, self._only_follows, self._line.stop_speaking)
            if floor.has_hung_up:
                return None, Ending("hang-up")
            step, said = await self._hear(turn)
            silences = 0 if turn else silences + 1
            if step.action == "accept":
                return step.value, Ending("value")
            wants_a_repeat = step.aside == "question" and asides.asks_for_a_repeat(self._read(said))
            if step.aside and not wants_a_repeat:
                return None, Ending("aside", step.aside, said)
            if silences > MOST_SILENCES or capture.failures > most_failures:
                return None, Ending("silence" if silences > min(most_failures, 1) else "tries")
            has_nothing_to_repeat = wants_a_repeat or asides.only_follows(self._read(said))
            is_asked_afresh = has_nothing_to_repeat and step.say == capture.wanted.replies.again
            words = (is_asked_afresh and self._question) or step.say

    async def _hear(self, turn: list[Piece]) -> tuple[Step, str]:
        """With the turn as the log has it. Words said around some keys are only talk about them."""
        capture, keys = self._capture, "".join([piece.text for piece in turn if piece.way == "keyed"])
        is_early = any(map(self._floor.is_early, turn))
        if keys and not capture.peek(*_speech_of(turn)).aside:
            turn, step = [Piece(keys, 0, "keyed")], capture.press(keys, interrupted=is_early)
        else:
            step = capture.hear(*_speech_of(turn), interrupted=is_early)
        said = " ".join([piece.text for piece in turn])
        if not capture.wanted.is_secret:
            said = discretion.without_secrets(said, self._locale)
        elif step.aside or asides.only_follows(self._read(said)):
            said = discretion.without_dictation(said, self._locale)
        elif said:
            said = MASK
        if said:
            await self._line.log("user", said)
        return step, said

    async def _say(self, words: str) -> None:
        if not words:
            return
        replies = self._capture.wanted.replies
        opening, _, closing = replies.confirm.partition("{}")
        read_back = words.removesuffix(replies.keys).rstrip()
        is_a_read_back = read_back.startswith(opening) and read_back.endswith(closing)
        self._floor.agent_will_speak(words[len(read_back.removesuffix(closing)) :])
        is_open = not self._capture.wanted.is_secret or words == self._question
        await self._line.say(words, is_logged=is_open)
        if not is_open:
            hidden = discretion.without_dictation(words, self._locale)
            await self._line.log("assistant", replies.confirm.format(MASK) if is_a_read_back else hidden)

    async def _expect(self, terms: list[str]) -> None:
        if terms != self._expected:
            self._expected = terms
            await self._line.expect(terms)

    def _only_follows(self, piece: Piece) -> bool:
        if piece.way == "keyed":
            return self._capture.is_agreement(piece.text) or piece.text == "#"
        return asides.only_follows(self._read(piece.text))

    def _read(self, text: str) -> Utterance:
        return Utterance(self._capture.wanted, [TurnPart(text)])


def _speech_of(turn: list[Piece]) -> tuple[list[Word], list[str]]:
    """The turn's words, and the turn with each alternative in its piece's place."""
    pieces = [piece for piece in turn if piece.way != "keyed"]
    alternatives = alternatives_to([(piece.text, piece.alternatives) for piece in pieces]) or []
    return [word for piece in pieces for word in _as_written(piece.text, piece.words)], alternatives


def _as_written(text: str, words: Sequence[Word]) -> list[Word]:
    """A recognizer's words may lack the capitals and punctuation of its text, or be other words altogether."""
    written = text.split()
    if len(written) != len(words):
        doubt = min((word.confidence for word in words if word.confidence is not None), default=None)
        return [Word(word, confidence=doubt) for word in written]
    return [Word(new, old.start, old.end, old.confidence) for new, old in zip(written, words, strict=True)]

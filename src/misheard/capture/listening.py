"""A `Capture` driven by a live call's events, whichever framework they come from."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Literal

from misheard.capture.collector import Capture
from misheard.dialogue.reading import TimedWords, as_words
from misheard.records import Word
from misheard.text.alternatives import alternatives_to

PATIENCE = 6.0  # seconds of silence before the agent speaks again
MOST_FAILURES = 4
LONGEST_SPEECH = 60.0  # seconds; a speaker who has not stopped by then has lost their stop event

Speaker = Literal["caller", "agent"]


class Listener:
    """The turn stays open, and the agent silent, for as long as the capture says to wait.

    `pause` is the silence that ends a turn, where the framework does not call `end_turn` itself.
    """

    def __init__(self, capture: Capture, patience: float, most_failures: int, pause: float | None = None) -> None:
        self._capture = capture
        self._patience = patience
        self._most_failures = most_failures
        self._pause = pause
        self._segments: list[tuple[str, list[Word], Sequence[str]]] = []
        self._speaking: set[Speaker] = set()
        self._is_turn_over = self._has_ended = False
        self._stirred = asyncio.Event()

    def transcribed(self, text: str, words: TimedWords = (), alternatives: Sequence[str] = ()) -> None:
        """A final transcript, of which a turn may have several."""
        if text.strip():
            self._segments.append((text, as_words(words)[1], alternatives))
        self.stir()

    def speaks(self, speaker: Speaker, is_speaking: bool) -> None:
        (self._speaking.add if is_speaking else self._speaking.discard)(speaker)
        self.stir()

    def stir(self) -> None:
        """The line is not silent."""
        self._stirred.set()

    def hang_up(self) -> None:
        self._is_turn_over = self._has_ended = True
        self.stir()

    def end_turn(self, text: str) -> None:
        """The framework's own text of the turn stands, where the transcripts that were seen do not make it up."""
        if text.split() != " ".join([segment for segment, _, _ in self._segments]).split():
            self._segments = [(text, [], ())]
        self._is_turn_over = True
        self.stir()

    async def collect(
        self, question: str, say: Callable[[str], Awaitable[None]], expect: Callable[[list[str]], Awaitable[None]]
    ) -> str | None:
        """The value, or None once the agent has asked too often. `expect` takes key terms, and none at the end."""
        capture, words, expected = self._capture, question, list[str]()
        try:
            while capture.failures <= self._most_failures:
                if (terms := capture.keyterms()) != expected:
                    await expect(expected := terms)
                if words:
                    await say(words)
                await self._end_of_turn()
                if self._has_ended:
                    break
                step = capture.hear(*self._take_turn())
                if step.action == "accept":
                    return step.value
                words = step.say
            return None
        finally:
            if expected and not self._has_ended:
                await expect([])

    async def _end_of_turn(self) -> None:
        """Or else a long silence."""
        with suppress(TimeoutError):
            while not self._is_turn_over:
                self._stirred.clear()
                seconds = LONGEST_SPEECH if self._speaking else self._patience
                if self._segments and self._pause is not None and "caller" not in self._speaking:
                    seconds = self._pause
                async with asyncio.timeout(seconds):
                    await self._stirred.wait()

    def _take_turn(self) -> tuple[str | list[Word], list[str]]:
        """The turn's words, and the turn with each alternative in its segment's place."""
        segments, self._segments, self._is_turn_over = self._segments, [], False
        alternatives = alternatives_to([(text, others) for text, _, others in segments]) or []
        return [word for text, words, _ in segments for word in _as_written(text, words)], alternatives


def _as_written(text: str, words: list[Word]) -> list[Word]:
    """A recognizer's words may lack the capitals and punctuation of its text, or be other words altogether."""
    written = text.split()
    if len(written) != len(words):
        doubt = min((word.confidence for word in words if word.confidence is not None), default=None)
        return [Word(word, confidence=doubt) for word in written]
    return [Word(new, old.start, old.end, old.confidence) for new, old in zip(written, words, strict=True)]

"""Who has the floor on a live line: when the caller's turn is over, and whether they heard the agent out."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from math import inf
from typing import Literal, NamedTuple

from misheard.dialogue.reading import TimedWords, as_words
from misheard.records import Word

KEY_PAUSE = 1.2  # seconds after a key in which another may come
LONGEST_SPEECH = 60.0  # seconds; a speaker who has not stopped by then has lost their stop event
LONGEST_DELAY = 3.0  # seconds from the agent's words to their sound, or from the caller's sound to their words
FASTEST_PACE = 20  # characters that a voice says in a second


class Piece(NamedTuple):
    """A final transcript, or some keys. A turn may have several."""

    text: str
    began: float
    way: Literal["spoken", "typed", "keyed"] = "spoken"
    words: Sequence[Word] = ()
    alternatives: Sequence[str] = ()


class Floor:
    """A framework reports what happens on the line. `pause` is the silence that ends a turn."""

    def __init__(self) -> None:
        self.pause = 0.0
        self.has_hung_up = False
        self._pieces: list[Piece] = []
        self._partial = ""  # of what the caller is saying
        self._is_caller_speaking = False
        self._caller_began, self._caller_stopped = inf, -inf
        self._agent: Literal["about to speak", "speaking", "silent"] = "silent"
        self._heard_out = -inf  # when the agent had said all that matters; never, if it was cut off
        self._closing = 0.0
        self._stirred = asyncio.Event()

    def transcribed(self, text: str, words: TimedWords = (), alternatives: Sequence[str] = ()) -> None:
        if text.strip():
            is_recent = self._is_caller_speaking or time.monotonic() - self._caller_stopped < LONGEST_DELAY
            began = min(self._caller_began if is_recent else inf, time.monotonic())
            self._pieces.append(Piece(text, began, "spoken", as_words(words)[1], alternatives))
            self._caller_began = self._caller_began if self._is_caller_speaking else inf
        self.partly_transcribed("")

    def partly_transcribed(self, text: str) -> None:
        self._partial = text
        self._stirred.set()

    def typed(self, text: str) -> None:
        self._pieces.append(Piece(text, time.monotonic(), "typed"))
        self._stirred.set()

    def pressed(self, key: str) -> None:
        if self._pieces and self._pieces[-1].way == "keyed":
            self._pieces[-1] = self._pieces[-1]._replace(text=self._pieces[-1].text + key)
        else:
            self._pieces.append(Piece(key, time.monotonic(), "keyed"))
        self._stirred.set()

    def caller_speaks(self, is_speaking: bool) -> None:
        if is_speaking == self._is_caller_speaking:  # as when LiveKit calls a silent caller "away"
            return
        if is_speaking:
            self._caller_began = time.monotonic()
        else:
            self._caller_stopped = time.monotonic()
        self._is_caller_speaking = is_speaking
        self._stirred.set()

    def agent_will_speak(self, closing: str) -> None:
        """`closing` are the words after the value, which a yes need not wait for."""
        self._agent = "speaking" if self._agent == "speaking" else "about to speak"
        self._closing, self._heard_out = len(closing) / FASTEST_PACE, -inf

    def agent_speaks(self, is_speaking: bool) -> None:
        if is_speaking:
            self._agent = "speaking"
        elif self._agent == "speaking":
            self._agent, self._heard_out = "silent", max(self._heard_out, time.monotonic() - self._closing)
        self._stirred.set()

    def agent_is_done(self, *, is_cut_off: bool) -> None:
        self._agent, self._heard_out = "silent", inf if is_cut_off else self._heard_out
        self._stirred.set()

    def hang_up(self) -> None:
        self.has_hung_up = True
        self._stirred.set()

    @property
    def is_agents(self) -> bool:
        return self._agent != "silent"

    def is_early(self, piece: Piece) -> bool:
        """Whether it began before the caller had heard all that matters."""
        return piece.began < self._heard_out

    async def next_turn(
        self, patience: float, only_follows: Callable[[Piece], bool], stop_agent: Callable[[], Awaitable[None]]
    ) -> list[Piece]:
        """Nothing, after a long silence. The agent talks on through a "mm-hmm", which then counts for nothing."""
        while not self.has_hung_up:
            self._stirred.clear()
            so_far = [*self._pieces, Piece(self._partial, inf)]
            if self.is_agents and not all(map(only_follows, so_far)):
                self.agent_is_done(is_cut_off=True)
                await stop_agent()
            if not self.is_agents and self._heard_out < inf:
                self._pieces = [one for one in self._pieces if not (self.is_early(one) and only_follows(one))]
            try:
                async with asyncio.timeout(self._wait(patience)):
                    await self._stirred.wait()
            except TimeoutError:
                if not self.is_agents:
                    break
                self._agent = "silent"  # the line does not report the agent's sound
        turn, self._pieces, self._partial = self._pieces, [], ""
        return turn

    def _wait(self, patience: float) -> float:
        last = self._pieces[-1] if self._pieces else None
        if self.is_agents:
            return LONGEST_SPEECH if self._agent == "speaking" else LONGEST_DELAY
        if last and last.way != "spoken":
            return 0 if last.way == "typed" or last.text.endswith("#") else KEY_PAUSE
        if self._is_caller_speaking:
            return LONGEST_SPEECH
        if last is None:
            return patience
        awaits_words = self._partial or self._caller_began < inf
        return max(self.pause, LONGEST_DELAY / 2) if awaits_words else self.pause

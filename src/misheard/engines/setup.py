"""The choices behind a run of transcripts, and what they answer of the six questions."""

import re
from importlib.metadata import version
from pathlib import Path

from msgspec import Struct

from misheard._plumbing.inputs import read_entries
from misheard.audio.files import Channel
from misheard.audio.line import PhoneLine
from misheard.engines.keys import hide_keys
from misheard.engines.kinds import KINDS
from misheard.engines.protocol import EngineSpec
from misheard.errors import InputError

VERSION = version("misheard")
HINTS = ("none", "formats")
DEFAULT_ENDPOINTING = 500  # milliseconds
LONGEST_ENDPOINTING = 60_000
# Left alone, these end a turn within 50 ms or never, and leave the waiting to the agent.
NEEDS_ENDPOINTING = re.compile(r"deepgram(?!:flux)|livekit:(deepgram(?!\.STTv2|/flux)|gladia|elevenlabs)")


class Setup(Struct, frozen=True, kw_only=True):
    """An engine, the line that leads to it, and what it is told."""

    engine: EngineSpec
    line: PhoneLine = PhoneLine()
    seed: int = 0
    channel: Channel = None
    stream: bool = False
    endpointing: int | None = None  # milliseconds of silence that end a turn
    holds_for_slots: bool = False  # but not in the middle of a value
    keyterms: tuple[str, ...] = ()
    raw: bool = False
    hint: str = "none"

    def __post_init__(self) -> None:
        if self.hint not in HINTS:
            raise InputError(f"There is no hint named {self.hint!r}. Choose from {', '.join(HINTS)}.")
        if not isinstance(self.channel, int | None) and self.channel != "mix":
            raise InputError(f"There is no channel {self.channel!r}. Give its number, counting from 0, or mix.")
        if self.endpointing is not None and not 10 <= self.endpointing <= LONGEST_ENDPOINTING:
            raise InputError(
                f"An endpointing of {self.endpointing} is out of range. "
                f"Give milliseconds, from 10 to {LONGEST_ENDPOINTING}."
            )

    @property
    def live(self) -> bool:
        """The engine itself takes a stream, and ends the turns."""
        return self.stream and KINDS[self.engine.kind].streams

    @property
    def live_endpointing(self) -> int | None:
        """The silence at which the engine is told to end a turn, if it is told."""
        if not self.live:
            return None
        chosen = any(re.search("endpointing|server_vad", option) for option in self.engine.options)
        needed = NEEDS_ENDPOINTING.match(str(self.engine)) and not chosen
        return self.endpointing or (DEFAULT_ENDPOINTING if needed else None)

    @property
    def simulated_endpointing(self) -> int | None:
        """The silence at which our own endpointer ends a turn, if it has a part."""
        if self.live:
            return None
        return self.endpointing or (DEFAULT_ENDPOINTING if self.stream else None)

    def conditions(self, rate: int) -> dict[str, str]:
        """The answers that a transcriber knows, for audio that reaches the engine at `rate`."""
        sound = f"{rate / 1000:g} kHz, {self.line.describe()}" if self.line == PhoneLine() else self.line.describe()
        hints = {"key terms": self.keyterms, "formatting off": self.raw, "format hints": self.hint == "formats"}
        told = "".join(f", {name}" for name, given in hints.items() if given)
        mode = self._mode() + ", held while a value is unfinished" * self.holds_for_slots
        return {"sound": sound, "mode": mode, "measured_by": f"misheard {VERSION}, {self.engine}{told}"}

    def file_name(self) -> str:
        """A name for the transcripts, and so for the system, that tells setups apart at a glance."""
        kind, model = self.engine.kind, self.engine.model
        model = "" if kind == "command" else re.split(r"[/\\]", hide_keys(model).rstrip("/\\"))[-1]
        parts = [
            "" if model.startswith(kind) else kind,
            model,
            self.line.snr is not None and "noisy",
            self.line.narrowband and "phone",
            self.stream and "stream",
            self.endpointing and f"{self.endpointing}ms",
            self.keyterms and "keyterms",
            self.raw and "raw",
            self.hint == "formats" and "formats",
        ]
        return slug("-".join(str(part) for part in parts if part)) + ".jsonl"

    def _mode(self) -> str:
        if self.live:
            silence = self.live_endpointing
            ending = f"endpointing at {silence} ms" if silence else "the engine's own endpointing"
            return f"streaming at real-time pace, {ending}"
        if self.simulated_endpointing:
            return f"simulated streaming: each turn in batch, ended by Silero VAD at {self.simulated_endpointing} ms"
        return "batch"


def slug(text: str) -> str:
    """Text that is safe in a file's name."""
    return re.sub(r"[^\w.]+", "-", text).strip("-.")[:120]


def read_keyterms(path: Path) -> tuple[str, ...]:
    terms = tuple(dict.fromkeys(term for _, term in read_entries(path)))
    if not terms:
        raise InputError(f"{path} holds no key terms. Write one on each line.")
    return terms

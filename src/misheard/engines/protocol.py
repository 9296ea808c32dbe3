"""What a recognizer is asked, what it answers, and where each kind of engine lives.

An engine module exposes `build(spec) -> Engine`. An engine makes one attempt at one recording and may be called from
several threads at once; retries, resuming, the phone line, measured silences and the six answers are the runner's.
Keys come from the environment, through `read_key`, and belong in no reply and no error.
"""

import os
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, runtime_checkable

from msgspec import Struct

from misheard.errors import InputError
from misheard.records import Transcript

if TYPE_CHECKING:
    from misheard.audio.files import Audio
    from misheard.engines.feed import Feed


class Kind(NamedTuple):
    """A kind of engine: the part of `--engine` before the colon."""

    module: str
    extra: str | None  # of misheard, which installs what the module imports
    jobs: int  # recordings under way at once, unless the user says otherwise


KINDS = {
    "whisper": Kind("misheard.engines.whisper.engine", "whisper", 1),
    "transformers": Kind("misheard.engines.transformers", "transformers", 1),
    "openai": Kind("misheard.engines.hosted.openai", "openai", 4),
    "deepgram": Kind("misheard.engines.hosted.deepgram", "deepgram", 4),
    "assemblyai": Kind("misheard.engines.hosted.assemblyai", "assemblyai", 4),
    "livekit": Kind("misheard.engines.hosted.livekit", "livekit", 4),
    "python": Kind("misheard.engines.function", None, 1),
    "command": Kind("misheard.engines.command", None, 1),
}


class EngineSpec(Struct, frozen=True):
    """All that is needed to build an engine, here or on a worker."""

    kind: str
    model: str = ""  # the part after the colon; empty for the engine's default
    base_url: str | None = None  # of a hosted engine, in place of the vendor's own
    options: dict[str, Any] = {}  # `--option NAME=VALUE`: passed on to the recognizer, over our own choices

    def __str__(self) -> str:
        return f"{self.kind}:{self.model}" if self.model else self.kind


class SlotFormat(Struct, frozen=True):
    """What an agent knows of a value before the caller says it. Never the value."""

    type: str
    pattern: str | None = None


class Request(Struct, frozen=True):
    """One recording, as it comes off the line, and how to transcribe it."""

    audio: "Audio"
    locale: str = "en-US"
    keyterms: tuple[str, ...] = ()
    raw: bool = False  # spoken words, formatting off
    formats: tuple[SlotFormat, ...] = ()  # `--hint formats`: the turn's slots, in order
    endpointing: int | None = None  # milliseconds of silence that end a turn; set only for `stream`


class Reply(Struct):
    """One recording's transcript, with the evidence."""

    transcript: Transcript  # with an empty id, which the runner fills in
    raw: Any = None  # the vendor's own reply as plain JSON data; for a stream, the list of its messages
    settings: dict[str, Any] = {}  # what was really sent, under the vendor's names
    ignored: tuple[str, ...] = ()  # fields of the request that were set and that this engine cannot honour


class EngineError(Exception):
    """One attempt failed. For what would fail every recording, such as a refused key, raise InputError instead."""

    def __init__(self, message: str, *, retry: bool = False, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry = retry  # another attempt may succeed: a rate limit, a server's fault, a dropped connection
        self.retry_after = retry_after  # seconds, where the server said


class Engine(Protocol):
    def transcribe(self, request: Request) -> Reply:
        """Transcribe a whole recording."""


@runtime_checkable
class StreamingEngine(Engine, Protocol):
    def stream(self, request: Request, feed: "Feed") -> Reply:
        """Send the feed's chunks as they come, and call `feed.mark_final()` whenever final words arrive."""


def build_engine(spec: EngineSpec) -> Engine:
    kind = KINDS[spec.kind]
    try:
        build: Callable[[EngineSpec], Engine] = import_module(kind.module).build
        return build(spec)
    except ModuleNotFoundError as error:
        raise InputError(
            f"The {spec.kind} engine needs {error.name}. Install misheard with its `{kind.extra or 'audio'}` extra."
        ) from None


_keys_read: set[str] = set()


def read_key(variable: str, *, required: bool = True) -> str:
    """An API key from the environment, which `hide_keys` will from now on blot out."""
    key = os.environ.get(variable, "").strip()
    if key:
        _keys_read.add(key)
    elif required:
        raise InputError(f"{variable} is not set. Put your API key in that environment variable.")
    return key


def hide_keys(text: str) -> str:
    """Servers quote a key in their errors, and some in their replies."""
    for key in tuple(_keys_read):
        text = text.replace(key, "[key]")
    return text

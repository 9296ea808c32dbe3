"""What a recognizer is asked, and what it answers.

An engine is a class that is built from an `EngineSpec`. It makes one attempt at one recording and may be called from
several threads at once; retries, resuming, the phone line, measured silences and the conditions are the runner's.
It refuses, with InputError, a hint that it cannot honour. Keys come from the environment, through `read_key`.
"""

import os
import re
import shlex
from collections.abc import Callable, Container
from dataclasses import dataclass
from pathlib import PurePath
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

from msgspec import Struct

from misheard.engines.keys import hide_keys
from misheard.errors import InputError
from misheard.records import Transcript

if TYPE_CHECKING:
    from misheard.audio.files import Audio
    from misheard.engines.feed import Feed


class EngineSpec(Struct, frozen=True):
    """All that is needed to build an engine, here or on a worker."""

    kind: str
    model: str = ""  # the part after the colon; empty for the engine's default
    base_url: str | None = None  # of a hosted engine, in place of the vendor's own
    options: dict[str, Any] = {}  # `--option NAME=VALUE`: passed on to the recognizer, over our own choices
    jobs: int = 1  # how many threads will call the engine at once
    function: Callable[..., Any] | None = None  # a `python` engine that was handed over, not named
    key_env: str | None = None  # the variable that holds the key, in place of the vendor's own
    home_url: str | None = None  # what the vendor's base-URL variable held where the run began

    def __str__(self) -> str:
        """The name that is saved and shown. A command's arguments may hold a key, so it goes by its program."""
        model = PurePath(split_command(self.model)[0]).name if self.kind == "command" else self.model
        return hide_keys(f"{self.kind}:{model}" if model else self.kind)

    @property
    def vendor(self) -> str:
        """Whose service it is, also through LiveKit."""
        return re.split(r"[./]", self.model)[0] if self.kind == "livekit" else self.kind

    def split_options(self, names: Container[str]) -> tuple[dict[str, Any], dict[str, Any]]:
        """The options of these names, and the others."""
        named = {name: value for name, value in self.options.items() if name in names}
        return named, {name: value for name, value in self.options.items() if name not in names}


class FormatHint(Struct, frozen=True):
    """What an agent knows of a value before the caller says it. Never the value."""

    type: str
    pattern: str | None = None


class Request(Struct, frozen=True):
    """One recording, as it comes off the line, and how to transcribe it."""

    audio: "Audio"
    locale: str = "en-US"
    keyterms: tuple[str, ...] = ()
    raw: bool = False  # spoken words, formatting off
    formats: tuple[FormatHint, ...] = ()  # `--hint formats`: the turn's slots, in order
    endpointing: int | None = None  # milliseconds of silence that end a turn; set only for `stream`
    id: str = ""  # of the recording

    @property
    def language(self) -> str:
        """The locale without its region."""
        return self.locale.partition("-")[0]

    def wav(self) -> bytes:
        """The audio as a 16-bit WAV file."""
        from misheard.audio.files import encode

        return encode(self.audio)


class EngineReply(Struct, frozen=True):
    """One recording's transcript, with the evidence."""

    transcript: Transcript  # with an empty id, which the runner fills in
    raw: Any = None  # the vendor's own reply as plain JSON data; for a stream, the list of its messages
    settings: dict[str, Any] = {}  # what was really sent, under the vendor's names


class EngineError(Exception):
    """One attempt failed. For what would fail every recording, such as a refused key, raise InputError instead."""

    def __init__(
        self, message: str, *, retry: bool = False, retry_after: float | None = None, by_the_minute: bool = False
    ) -> None:
        super().__init__(message)
        self.retry = retry  # another attempt may succeed: a rate limit, a server's fault, a dropped connection
        self.retry_after = retry_after  # seconds, where the server said
        self.by_the_minute = by_the_minute  # a limit that takes a minute to pass


@dataclass
class Ticket:
    """The id of a job that a vendor holds and has been paid for. It lasts from one attempt to the next."""

    job_id: str | None = None
    save: Callable[[str | None], object] | None = None  # makes it last from one run to the next

    def hold(self, job_id: str | None) -> None:
        self.job_id = job_id
        if self.save:
            self.save(job_id)


class Engine(Protocol):
    def transcribe(self, request: Request) -> EngineReply:
        """Transcribe a whole recording."""


@runtime_checkable
class StreamingEngine(Engine, Protocol):
    def stream(self, request: Request, feed: "Feed") -> EngineReply:
        """Send the feed's chunks as they come, and call `feed.mark_final()` whenever final words arrive."""


@runtime_checkable
class JobEngine(Protocol):
    """An engine whose vendor keeps each file as a job."""

    def transcribe(self, request: Request, ticket: Ticket | None = None) -> EngineReply:
        """Go back to the ticket's job, or start one and note it there."""

    def delete(self, job_id: str) -> bool:
        """Have the vendor delete a job, and say whether it is gone."""


def split_command(line: str) -> list[str]:
    try:
        words = shlex.split(line.replace("\\", "\\\\") if os.name == "nt" else line)
    except ValueError as error:
        raise InputError(f"Cannot split the engine's command into words: {error}.") from None
    if not words:
        raise InputError("Name the program to run, as in --engine 'command:./transcribe.sh {audio}'.")
    if re.match(r"\w+=", words[0]):
        raise InputError("The engine's command runs without a shell. Set its variables before you run misheard.")
    return words

"""What goes in: test sets and transcripts, whatever file they came from.

The records hold no cycles, so they opt out of garbage collection: a million of them then cost no collector time.
"""

from pathlib import Path
from sys import intern
from typing import Any, Literal, cast

from msgspec import Struct
from msgspec.structs import astuple

STRING_TYPES = ("digits", "code", "phone", "id", "postcode")  # of the slots that are said a character at a time
CUT_SHORT = "Cut short"  # opens the reason of a judge that was stopped before it had answered


class Word(Struct, gc=False, omit_defaults=True):
    """A word as a recognizer wrote it. Times are seconds from the start of the recording."""

    word: str
    start: float | None = None
    end: float | None = None
    confidence: float | None = None
    speaker: str | None = None
    channel: int | None = None


class Slot(Struct, gc=False, omit_defaults=True):
    """A value that decides a call, as a labeller typed it."""

    name: str
    type: str
    value: str
    also: tuple[str, ...] = ()  # other values that the labeller accepts
    pattern: str | None = None  # what the agent knows of the format: a regular expression over the canonical value
    critical: bool = False  # a gate fails when this slot newly fails
    choices: tuple[str, ...] | str = ()  # the values that it can have, or a file of them beside the test set


class ToolCall(Struct, frozen=True, gc=False, omit_defaults=True):
    """A request of the agent's to its backend."""

    name: str
    arguments: dict[str, Any]
    result: str | None = None  # the tool's answer, as text or JSON text
    failed: bool = False  # the platform itself marked an error


class Turn(Struct, frozen=True, gc=False, omit_defaults=True):
    """What one party said, keyed or typed at a stretch. Times are seconds from the start of the call's audio."""

    role: Literal["caller", "agent"]
    text: str = ""
    medium: Literal["speech", "keypad", "text"] = "speech"
    start: float | None = None
    end: float | None = None
    tools: tuple[ToolCall, ...] = ()  # called after the words, if there are any

    @property
    def is_spoken_by_caller(self) -> bool:
        return self.role == "caller" and self.medium == "speech" and bool(self.text)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled_turn, astuple(self)


def _unpickled_turn(role: Any, text: str, medium: Any, *rest: Any) -> Turn:
    """JSON leaves a default out only if it is the very object, so a copy from another process would be written."""
    return Turn(role, text, cast(Any, intern(medium)), *rest)


class Conversation(Struct, frozen=True, gc=False, omit_defaults=True):
    """Both sides of a call, in order."""

    turns: tuple[Turn, ...]
    called_at: str | None = None  # ISO 8601
    audio: str | None = None  # a local recording's path as the log names it, never an address
    caller_channel: int | None = None
    tags: dict[str, str] | None = None  # platform, assistant, transcriber, day and the like

    @property
    def spoken(self) -> list[str]:
        """The turns that the caller spoke: the only words that can pass a slot or count towards WER."""
        return [turn.text for turn in self.turns if turn.is_spoken_by_caller]


class Transcript(Struct, gc=False, omit_defaults=True):
    """What one system wrote for one recording."""

    id: str
    text: str = ""  # always filled in: the turns or the words, joined by spaces, where a file gives only those
    words: list[Word] | None = None
    turns: list[str] | None = None  # where the endpointer ended the caller's turn more than once
    captured: dict[str, str | None] | None = None  # by slot name, what the agent passed to its backend
    alternatives: list[str] | None = None  # the recognizer's other guesses at the whole text, best first
    raw_text: str | None = None  # the spoken form, before the vendor's formatting
    raw_words: list[Word] | None = None
    silences: list[tuple[float, float]] | None = None  # measured in the audio: start and end in seconds
    error: str | None = None  # why the transcription failed
    latency: float | None = None  # seconds from the end of speech to the final transcript
    conditions: dict[str, str] | None = None  # those that the transcriber knew, such as the sound
    conversation: Conversation | None = None  # the text, turns and words are then its `spoken` turns

    @property
    def voices(self) -> tuple[str, ...] | None:
        """The text speaker by speaker, if its words say who spoke, or on which of several channels."""
        words, written = self.words or [], self.text.split()
        if len(written) != len(words):
            written = [word.word for word in words]
        by_voice: dict[object, list[str]] = {}
        for word, text in zip(words, written, strict=True):
            by_voice.setdefault((word.speaker, word.channel), []).append(text)
        return tuple(map(" ".join, by_voice.values())) if len(by_voice) > 1 or (words and words[0].speaker) else None


class Recording(Struct, gc=False, omit_defaults=True):
    """A row of a test set: a caller's turn, or a whole call."""

    id: str
    reference: str | None = None
    slots: tuple[Slot, ...] = ()
    call: str | None = None  # None: the row is its own call
    audio: str | None = None  # relative to the test set's folder
    locale: str | None = None  # None: the test set's locale
    tags: dict[str, str] | None = None
    draft: bool = False  # the reference is a recognizer's, and nobody has confirmed it
    synthetic: bool = False  # the audio is synthesized speech
    choices: list[list[str]] | None = None  # sclite's alternatives: the reference in stretches, each with its wordings
    conversation: Conversation | None = None  # the reference is then its `spoken` turns, joined by spaces
    called_at: str | None = None  # ISO 8601; it settles what day "tomorrow" is
    channel: int | Literal["mix"] | None = None  # the caller's, counted from 0
    start: float | None = None  # seconds into the audio file, where the row is only a stretch of it
    end: float | None = None
    set_aside: bool = False  # it stays in the file, and is neither transcribed nor scored
    voices: tuple[str, ...] | None = None  # the reference speaker by speaker, where everyone is scored
    opening: str | None = None  # in a rehearsal, what the caller says first
    answers: dict[str, str] | None = None  # a few words of a question, and what that caller says to it
    tool_answers: dict[str, Any] | None = None  # by a tool's name, what it answers a prompt that is rehearsed


class Opinion(Struct, frozen=True, gc=False, omit_defaults=True):
    """What a judge, a language model, said of one transcript."""

    usable: bool | None  # None: there is no answer that can be read
    reason: str  # or else the reply as it came, or why none did
    failed: bool = False  # no reply came


class System(Struct):
    """One system's transcripts, by recording id."""

    name: str
    transcripts: dict[str, Transcript]


class TestSet(Struct):
    """Recordings in file order, with the transcripts that the rows carried themselves."""

    __test__ = False  # not a class for pytest to collect

    name: str
    recordings: list[Recording]
    locale: str = "en-US"
    folder: Path = Path()
    own: System | None = None
    headers: tuple[str, ...] = ()  # those that were looked for by name, and found in its files
    listed: list[Recording] | None = None  # every row, where `recordings` leaves out some as unlabelled or set aside
    notes: tuple[str, ...] = ()  # what a reader of its figures must know

    def locale_of(self, recording: Recording) -> str:
        return recording.locale or self.locale

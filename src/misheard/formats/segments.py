"""What readers make of a file: segments, each a stretch of one voice, with their words.

Channels count from 0, whatever the vendor counts from.
"""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any, Literal

from msgspec import Struct

from misheard.formats.options import ReadOptions
from misheard.records import Recording, ToolCall, Transcript, Word

EVERYONE = "all"
ROLES = {
    **dict.fromkeys(("caller", "user", "customer", "client", "human"), "caller"),
    **dict.fromkeys(("agent", "assistant", "bot", "ai", "operator", "transfer_target"), "agent"),
}


class Segment(Struct, gc=False):
    """A stretch of one voice."""

    text: str
    words: list[Word] = []
    speaker: str | None = None
    channel: int | None = None
    start: float | None = None
    raw_text: str | None = None
    raw_words: list[Word] = []
    ends_turn: bool = False
    end: float | None = None
    medium: Literal["speech", "keypad", "text"] = "speech"
    tools: tuple[ToolCall, ...] = ()
    alternatives: Sequence[str] = ()


class Transcribed(Struct, frozen=True):
    """What a reader gives when the format, not a header, says what the words are."""

    transcripts: list[Transcript]
    by_file_name: bool = False  # one recording, which has no id but its file's name
    recordings: list[Recording] | None = None  # where references hold more than their text


def as_reference(transcript: Transcript, options: ReadOptions) -> Recording:
    call, voices = transcript.conversation, transcript.voices if wants_everyone(options) else None
    called_at = call.called_at if call else None
    return Recording(transcript.id, transcript.text, conversation=call, called_at=called_at, voices=voices)


END_OF_TURN = Segment("", ends_turn=True)


def number(value: Any, per_unit: int = 1) -> float | None:
    """A vendor's number, which may be absent or a string, in whole units: `number(ms, 1000)` is seconds."""
    return None if value is None or value == "" else float(value) / per_unit


def _speaker(speaker: Any) -> str | None:
    """A speaker's label as text, or None for the vendors' ways of saying that they do not know."""
    return None if speaker in (None, "", "UU", "Unknown", "UNKNOWN") else str(speaker)


def _index(channel: Any) -> int | None:
    return None if channel is None else int(channel)


def make_word(
    text: str, start: Any, end: Any, confidence: Any = None, speaker: Any = None, channel: int | None = None
) -> Word:
    return Word(text.strip(), number(start), number(end), number(confidence), _speaker(speaker), _index(channel))


def with_alternatives(segments: list[Segment], others: Iterable[str | None]) -> list[Segment]:
    """The recognizer's other guesses at a text are of use only where it is one voice's."""
    if len(segments) == 1:
        segments[0].alternatives = list(filter(None, others))
    return segments


def spoken(
    text: str, words: list[Word], speaker: Any = None, channel: int | None = None, start: Any = None
) -> list[Segment]:
    """A text with its words, split where the voice changes. Words with no voice of their own take the one given."""
    channel = _index(channel)
    for word in words:
        word.speaker = word.speaker or _speaker(speaker)
        word.channel = channel if word.channel is None else word.channel
    words = [word for word in words if word.word]
    if not words:
        return [Segment(text.strip(), [], _speaker(speaker), channel, number(start))]
    segments = punctuated(words)
    if len(segments) == 1 and text.strip():
        segments[0].text = text.strip()
    return segments


def punctuated(items: Iterable[Word | str]) -> list[Segment]:
    """Segments from words, where a plain string is punctuation that follows the word before it."""
    pieces: list[tuple[Word, str]] = []
    for item in items:
        if isinstance(item, Word):
            pieces.append((item, item.word))
        elif pieces:
            pieces[-1] = pieces[-1][0], pieces[-1][1] + item.strip()
    segments = []
    for (speaker, channel), run in groupby(pieces, lambda piece: (piece[0].speaker, piece[0].channel)):
        words, written = zip(*run, strict=True)
        segments.append(Segment(" ".join(written), list(words), speaker, channel, words[0].start))
    return segments


def role_of(speaker: str | None) -> str | None:
    return ROLES.get(speaker.casefold()) if speaker else None


def wants_caller(options: ReadOptions) -> bool:
    return options.speaker is None or role_of(str(options.speaker)) == "caller"


def wants_everyone(options: ReadOptions) -> bool:
    return str(options.speaker).casefold() == EVERYONE

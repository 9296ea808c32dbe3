"""OpenAI's replies and the many that resemble them: Whisper, WhisperX, whisper.cpp, Mistral, Groq."""

import re
from collections.abc import Iterator
from typing import Any

from misheard.formats.segments import Segment, make_word, number, spoken
from misheard.formats.vendors.base import Format, Message, dig, first_of, join_pieces, type_of
from misheard.records import Word

_PIECE = ("transcription.text.delta", "transcript.text.delta")
_WHOLE = ("transcription.done", "transcript.text.done")
_SPECIAL_TOKEN = re.compile(r"\[_\w+\]|<\|.*\|>")


def _words(holder: Message) -> list[Word]:
    return [
        make_word(
            first_of(w, "word", "text"),
            w.get("start"),
            w.get("end"),
            first_of(w, "probability", "confidence", "score"),
            w.get("speaker"),
        )
        for w in holder.get("words") or ()
    ]


def _segments(segments: list[Message]) -> Iterator[Segment]:
    for part in segments:
        yield from spoken(part["text"], _words(part), first_of(part, "speaker", "speaker_id"), None, part.get("start"))


def _reply(reply: Message) -> list[Segment]:
    segments = list(_segments(reply.get("segments") or []))
    if any(part.words or part.speaker for part in segments) or (segments and "text" not in reply):
        return segments
    return spoken(reply.get("text", "") if "segments" in reply else reply["text"], _words(reply))


def _chunks(reply: Message) -> list[Segment]:
    """A Transformers pipeline's chunks are words or whole phrases, as it was asked."""
    words = [make_word(chunk["text"], *chunk["timestamp"]) for chunk in reply["chunks"]]
    return spoken(reply["text"], [] if any(" " in word.word for word in words) else words)


def _deltas(messages: list[Message]) -> Iterator[Segment]:
    """The text comes in pieces, and then whole. Pieces that no whole follows are kept."""
    pieces: list[str] = []
    for message in messages:
        if type_of(message) in _WHOLE:
            yield from _reply(message)
            pieces.clear()
        elif type_of(message) in _PIECE:
            pieces.append(first_of(message, "delta", "text"))
    if pieces:
        yield Segment("".join(pieces).strip())


def _cpp(reply: Message) -> Iterator[Segment]:
    def seconds(item: Message, edge: str) -> Any:
        return number(dig(item, "offsets", edge), 1000)

    for part in reply["transcription"]:
        pieces = [
            (token["text"], make_word(token["text"], seconds(token, "from"), seconds(token, "to"), token.get("p")))
            for token in part.get("tokens") or ()
            if not _SPECIAL_TOKEN.fullmatch(token["text"])
        ]
        yield from spoken(part["text"], join_pieces(pieces), part.get("speaker"), None, seconds(part, "from"))


def _is_cpp(reply: Message) -> bool:
    return isinstance(reply.get("transcription"), list) and (
        "systeminfo" in reply or dig(reply, "transcription", 0, "offsets")
    )


def _is_reply(reply: Message) -> bool:
    return isinstance(reply.get("segments"), list) or ("text" in reply and reply.get("task") == "transcribe")


PLAIN = Format("OpenAI", lambda m: "text" in m, _reply)  # also what a row of our own looks like, so never searched for
DELTAS = Format("a stream of Mistral or OpenAI", lambda m: type_of(m) in _PIECE + _WHOLE, _deltas, live=True)
FORMATS = [
    Format("whisper.cpp", _is_cpp, _cpp),
    Format("Whisper's segments", lambda m: "seek" in m and "avg_logprob" in m, _segments, live=True),
    Format("Transformers", lambda m: dig(m, "chunks", 0, "timestamp"), _chunks),
    Format("OpenAI or Whisper", _is_reply, _reply),
]

"""Vendors' replies and call logs, as parsed JSON.

A module a vendor, each with `FORMATS`: how to know one of its messages, and how to turn it into segments. A reader
indexes what its format must have; whatever is then missing or of the wrong type is reported here, once.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from typing import Any

from msgspec.structs import replace

from misheard.errors import InputError
from misheard.formats.assembling import assemble, converse
from misheard.formats.options import DEFAULTS, ReadOptions
from misheard.formats.segments import EVERYONE, Segment
from misheard.formats.vendors import (
    agent_streams,
    assemblyai,
    aws,
    azure,
    call_logs,
    deepgram,
    elevenlabs,
    gladia,
    google,
    rev,
    soniox,
    speechmatics,
    vosk,
    whisper,
)
from misheard.formats.vendors.base import Format, VendorError, check_success
from misheard.records import Conversation, Transcript

# Whisper's layout is the one that others extend, so it is tried last.
_VENDORS = (
    *(deepgram, assemblyai, aws, azure, google, speechmatics),
    *(elevenlabs, rev, gladia, soniox, vosk, whisper),
)
FORMATS: list[Format] = [
    call_logs.CALL,
    whisper.DELTAS,  # Mistral opens a session as OpenAI Realtime does
    *agent_streams.FORMATS,
    call_logs.CHAT,
    *(known for vendor in _VENDORS for known in vendor.FORMATS),
]
_TEXTS = {"text", "transcript", "content", "word", "delta", "displaytext"}  # where vendors put words
_CHAT_KEYS = {"role", "content", "name", "tool_calls", "tool_call_id"}
SAMPLED = 200  # a session shows its kind within this many messages


def recognize(messages: Sequence[Any]) -> Format | None:
    sample = [message for message in islice(messages, SAMPLED) if isinstance(message, dict)]
    is_chat = all(message.keys() <= _CHAT_KEYS for message in sample)  # then no other format need be asked
    formats = [call_logs.CHAT] if is_chat else FORMATS
    return next((known for known in formats if any(map(known.recognizes, sample))), None)


def is_event(message: Any) -> bool:
    """Whether this is one of the many messages of a live agent's session."""
    if not isinstance(message, dict) or ("role" in message and "type" not in message):
        return False
    return any(known.recognizes(message) for known in agent_streams.FORMATS)


def recognize_cell(cell: Any) -> tuple[Format | None, Sequence[Any]]:
    """The format of one log, reply or list of messages, and its messages as `read` takes them."""
    messages = list(cell) if isinstance(cell, list | tuple) else [cell]
    if known := recognize(messages):
        return known, messages
    log = {"messages": messages}  # where they are known to be one call's, a role is mark enough
    return call_logs.CALL if isinstance(cell, list | tuple) and call_logs.CALL.recognizes(log) else None, [log]


def read(name: str, messages: Sequence[Any], options: ReadOptions) -> Transcript:
    known = recognize(messages) or whisper.PLAIN
    if known.hears_both_parties and options.all_recognized and options.speaker is None:
        options = replace(options, speaker=EVERYONE)
    try:
        with _reading(known):
            transcript = assemble(name, _segments(known, messages), options)
            if transcript.conversation and known.about:
                about = known.about(messages if known.live else messages[0])
                transcript.conversation = replace(about, turns=transcript.conversation.turns)
    except VendorError as error:
        return Transcript(name, error=str(error))
    return transcript


def read_conversation(known: Format, messages: Sequence[Any]) -> Conversation:
    """Both sides of a call, as far as it went."""
    if known.about:
        log = messages if known.live else messages[0]
        with _reading(known), suppress(VendorError):
            if turns := converse((known.skim or known.read)(log)).turns:
                return replace(known.about(log), turns=turns)
    transcript = read("", messages, DEFAULTS)
    if not (transcript.conversation and transcript.conversation.turns):
        raise InputError(f"{transcript.error or 'it has no turns of a caller or an agent'}.")
    return transcript.conversation


def _segments(known: Format, messages: Sequence[Any]) -> list[Segment]:
    if not known.checks_itself:
        for message in messages:
            check_success(message)
    segments = list(known.read(messages)) if known.live else [part for one in messages for part in known.read(one)]
    if not segments and _holds_words(list(messages)):
        raise VendorError(f"this looks like {known.name}, but none of its words stand in a final result")
    return segments


def _holds_words(value: Any, key: str = "") -> bool:
    if isinstance(value, dict):
        return any(_holds_words(inner, name) for name, inner in value.items())
    if isinstance(value, list):
        return any(_holds_words(inner, key) for inner in value)
    return isinstance(value, str) and key.lower() in _TEXTS and any(map(str.isalnum, value))


@contextmanager
def _reading(known: Format) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RecursionError) as error:
        if known is whisper.PLAIN:
            raise InputError("this is no reply of a vendor that misheard knows.") from None
        fault = f"lacks the field {error}" if isinstance(error, KeyError) else f"has a malformed field ({error})"
        raise InputError(f"this looks like {known.name}, but {fault}.") from None

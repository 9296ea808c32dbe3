"""Vendors' replies and call logs, as parsed JSON.

A module a vendor, each with `FORMATS`: how to know one of its messages, and how to turn it into segments. A reader
indexes what its format must have; whatever is then missing or of the wrong type is reported here, once.
"""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from msgspec.structs import replace

from misheard.errors import InputError
from misheard.formats.options import ReadOptions
from misheard.formats.speech import EVERYONE, assemble
from misheard.formats.vendors import (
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
from misheard.records import Transcript

# Whisper's layout is the one that others extend, so it is tried last.
_VENDORS = (
    *(call_logs, deepgram, assemblyai, aws, azure, google, speechmatics),
    *(elevenlabs, rev, gladia, soniox, vosk, whisper),
)
FORMATS: list[Format] = [known for vendor in _VENDORS for known in vendor.FORMATS]
SAMPLED = 200  # a session shows its kind within this many messages


def recognize(messages: Sequence[Any]) -> Format | None:
    sample = [message for message in islice(messages, SAMPLED) if isinstance(message, dict)]
    return next((known for known in FORMATS if any(map(known.recognizes, sample))), None)


def read(name: str, messages: Sequence[Any], options: ReadOptions) -> Transcript:
    known = recognize(messages) or whisper.PLAIN
    if known.hears_both_parties and options.all_recognized and options.speaker is None:
        options = replace(options, speaker=EVERYONE)
    try:
        for message in messages:
            check_success(message)
        if known.live:
            return assemble(name, known.read(messages), options)
        return assemble(name, (part for message in messages for part in known.read(message)), options)
    except VendorError as error:
        return Transcript(name, error=str(error))
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError) as error:
        if known is whisper.PLAIN:
            raise InputError("this is no reply of a vendor that misheard knows.") from None
        fault = f"lacks the field {error}" if isinstance(error, KeyError) else f"has a malformed field ({error})"
        raise InputError(f"this looks like {known.name}, but {fault}.") from None

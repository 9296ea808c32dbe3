"""Audio for the page's play buttons, with no audio library.

A PCM WAV file gives just the stretch that is wanted. Other formats go in whole, and the browser seeks. What would take
the page past its budget is played from where it lies on disk.
"""

import re
import wave
from base64 import b64encode
from collections.abc import Callable
from io import BytesIO
from pathlib import Path

from msgspec import Struct

BUDGET = 20_000_000  # bytes of audio in one page
MARGIN = 0.3  # seconds to each side of a clip, since timings cut off the first and last sounds
LARGEST = 2_000_000  # bytes of one clip
# How the files that browsers play open. Of WAV's codecs, those are PCM, float, A-law and µ-law, but not GSM or ADPCM.
MEDIA_TYPES = {
    "audio/wav": rb"(RIFF|RF64).{4}WAVE.*?fmt .{4}([\x01\x03\x06\x07]\x00|\xfe\xff)",
    "audio/flac": rb"fLaC",
    "audio/ogg": rb"OggS",
    "audio/webm": rb"\x1a\x45\xdf\xa3",
    "audio/mp4": rb".{4}ftyp",
    "audio/mpeg": rb"ID3|\xff[\xe2-\xfb]",
}

Seconds = tuple[float, float | None]  # an end of None is the file's


class Clip(Struct, array_like=True, frozen=True, gc=False):
    """What one button plays."""

    source: int  # a position in `Clips.sources`
    start: float
    end: float | None


class UnplayableError(Exception):
    """Its message goes where the button would."""


class Clips:
    """Collects the page's audio, each file or cut once. Files that `is_private` names are played from disk."""

    def __init__(self, folder: Path, is_private: Callable[[str], bool]) -> None:
        self.sources: list[str] = []  # data: and file: addresses
        self.linked = 0
        self._folder = folder
        self._is_private = is_private
        self._room = BUDGET
        self._known: dict[tuple[Path, Seconds | None], int] = {}

    def add(self, audio: str, seconds: Seconds) -> Clip:
        path = self._folder / audio
        try:
            if not path.is_file():
                raise UnplayableError(f"audio not found: {audio}")
            if (media_type := _media_type(path)) is None:
                raise UnplayableError(f"a browser cannot play {audio}")
            room = 0 if self._is_private(audio) else self._room
            return self._cut(path, seconds, room) or Clip(self._whole(path, media_type, room), *seconds)
        except OSError:
            raise UnplayableError(f"cannot read {audio}") from None

    def _cut(self, path: Path, seconds: Seconds, room: int) -> Clip | None:
        key = (path, seconds)
        if key not in self._known and room > 0 and seconds != (0, None) and (cut := _cut_wav(path, *seconds)):
            self._keep(key, self._embed("audio/wav", cut))
        return Clip(self._known[key], 0, None) if key in self._known else None

    def _whole(self, path: Path, media_type: str, room: int) -> int:
        key = (path, None)
        if key not in self._known:
            fits = path.stat().st_size <= min(room, LARGEST)
            self._keep(key, self._embed(media_type, path.read_bytes()) if fits else path.resolve().as_uri())
            self.linked += not fits
        return self._known[key]

    def _embed(self, media_type: str, audio: bytes) -> str:
        self._room -= len(audio)
        return f"data:{media_type};base64,{b64encode(audio).decode()}"

    def _keep(self, key: tuple[Path, Seconds | None], source: str) -> None:
        self._known[key] = len(self.sources)
        self.sources.append(source)


def _media_type(path: Path) -> str | None:
    with path.open("rb") as file:
        opening = file.read(8192)
    return next((name for name, mark in MEDIA_TYPES.items() if re.match(mark, opening, re.DOTALL)), None)


def _cut_wav(path: Path, start: float, end: float | None) -> bytes | None:
    """None for anything but a stretch of modest size within a PCM WAV file."""
    cut = BytesIO()
    try:
        with wave.open(str(path)) as whole:
            first, last = round(start * whole.getframerate()), whole.getnframes()
            frames = (last if end is None else min(last, round(end * whole.getframerate()))) - first
            if not 0 < frames * whole.getsampwidth() * whole.getnchannels() <= LARGEST:
                return None
            whole.setpos(first)
            with wave.open(cut, "wb") as part:
                part.setparams(whole.getparams())
                part.writeframes(whole.readframes(frames))
    except (wave.Error, EOFError):
        return None
    return cut.getvalue()

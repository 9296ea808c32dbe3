"""Audio for the page's play buttons, with no audio library.

A PCM WAV file gives just the stretch that is wanted. Other formats go in whole, and the browser seeks. What would take
the page past its budget is played from where it lies on disk.
"""

import wave
from base64 import b64encode
from io import BytesIO
from pathlib import Path

from msgspec import Struct

BUDGET = 20_000_000  # bytes of audio in one page
LARGEST = 2_000_000  # bytes of one clip
MARGIN = 0.3  # seconds to each side, since word times clip the first and last sounds
MEDIA_TYPES = {
    ".flac": "audio/flac",
    ".m4a": "audio/mp4",
    ".mp3": "audio/mpeg",
    ".ogg": "audio/ogg",
    ".opus": "audio/ogg",
    ".wav": "audio/wav",
    ".webm": "audio/webm",
}


class Stretch(Struct, array_like=True, gc=False):
    """What one button plays."""

    source: int  # a position in `Clips.sources`
    start: float
    end: float | None  # None: the whole recording, since nothing says where the value is


class Clips:
    """Collects the page's audio, each file or cut once."""

    def __init__(self, folder: Path) -> None:
        self.sources: list[str] = []  # data: and file: addresses
        self.linked = 0
        self._folder = folder
        self._room = BUDGET
        self._known: dict[tuple[Path, float, float], int] = {}

    def add(self, audio: str | None, seconds: tuple[float, float] | None) -> Stretch | None:
        """None where the recording has no audio that a browser plays."""
        if audio is None or (path := self._folder / audio).suffix.lower() not in MEDIA_TYPES:
            return None
        try:
            return self._add(path, seconds) if path.is_file() else None
        except OSError:
            return None

    def _add(self, path: Path, seconds: tuple[float, float] | None) -> Stretch:
        if seconds is None:
            return Stretch(self._whole(path), 0, None)
        start, end = max(0, seconds[0] - MARGIN), seconds[1] + MARGIN
        key = (path, start, end)
        if key not in self._known and self._room > 0 and (cut := _cut_wav(path, start, end)):
            self._keep(key, self._embed(path, cut))
        if key in self._known:
            return Stretch(self._known[key], 0, round(end - start, 3))
        return Stretch(self._whole(path), round(start, 3), round(end, 3))

    def _whole(self, path: Path) -> int:
        key = (path, 0, 0)
        if key not in self._known:
            fits = path.stat().st_size <= min(self._room, LARGEST)
            self._keep(key, self._embed(path, path.read_bytes()) if fits else path.resolve().as_uri())
            self.linked += not fits
        return self._known[key]

    def _embed(self, path: Path, audio: bytes) -> str:
        self._room -= len(audio)
        return f"data:{MEDIA_TYPES[path.suffix.lower()]};base64,{b64encode(audio).decode()}"

    def _keep(self, key: tuple[Path, float, float], source: str) -> None:
        self._known[key] = len(self.sources)
        self.sources.append(source)


def _cut_wav(path: Path, start: float, end: float) -> bytes | None:
    """None for anything but a stretch of modest size within a PCM WAV file."""
    cut = BytesIO()
    try:
        with wave.open(str(path)) as whole:
            frames = round((end - start) * whole.getframerate())
            if not 0 < frames * whole.getsampwidth() * whole.getnchannels() <= LARGEST:
                return None
            whole.setpos(round(start * whole.getframerate()))
            with wave.open(cut, "wb") as part:
                part.setparams(whole.getparams())
                part.writeframes(whole.readframes(frames))
    except (wave.Error, EOFError):
        return None
    return cut.getvalue()

"""Audio in and out of files. In memory it is always one channel of float32, with full scale at 1."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO, Any, Literal

import numpy as np
import soundfile
import soxr

from misheard._plumbing.writing import write_whole
from misheard.audio.blocks import BLOCK, blocks, gather
from misheard.audio.blocks import Samples as Samples
from misheard.errors import InputError

Channel = int | Literal["mix"] | None  # counted from 0

CONTAINERS = {".wav": "WAV", ".flac": "FLAC", ".mp3": "MP3", ".ogg": "OGG"}
PIECE = 1 << 16  # samples that libsndfile handles at once
SAME_SOUND = 0.003  # of full scale; dither and lossy coding can part two copies of one channel by this much


@dataclass(frozen=True, eq=False)
class Audio:
    """One channel of sound, at `rate` samples a second."""

    samples: Samples
    rate: int

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate


class _InOrder(soundfile.SoundFile):  # type: ignore[misc]
    """soundfile seeks after every read where it can, which upsets the decoders of lossy formats."""

    def seekable(self) -> bool:
        return False

    def pieces(self, first: int = 0, last: int | None = None) -> Iterator[Samples]:
        """The samples from one place to another, with a column for each channel."""
        # To 0 as well, as `soundfile.read` does: an MP3's samples depend on it in their last bit.
        place = self.seek(min(first, self.frames)) if super().seekable() else 0
        while (last is None or place < last) and len(piece := self.read(PIECE, "float32", always_2d=True)):
            yield piece[max(0, first - place) : None if last is None else last - place]
            place += len(piece)


def read_audio(path: Path | str, channel: Channel = None, start: float = 0.0, end: float | None = None) -> Audio:
    """Read one channel of a file, counting from 0, or the mix of them all. `start` and `end` are in seconds."""
    try:
        with Path(path).open("rb") as file:
            return decode(file, str(path), channel, start, end)
    except OSError as error:
        raise InputError(f"Cannot read the audio {path}: {error.strerror}.") from None
    except soundfile.LibsndfileError as error:
        raise InputError(f"{path} is not whole WAV, FLAC, MP3 or Ogg audio: {error.error_string}") from None


def decode(file: IO[bytes], name: str, channel: Channel = None, start: float = 0.0, end: float | None = None) -> Audio:
    chosen = None if channel == "mix" else channel

    def one_channel(frames: Samples) -> Samples:
        samples: Samples = frames[:, chosen or 0] if chosen is not None or frames.shape[1] == 1 else frames.mean(axis=1)
        if not np.isfinite(samples).all():
            raise InputError(f"{name} holds samples that are not numbers. Export it again.")
        return samples

    with _InOrder(file) as sound:
        if chosen is not None and not 0 <= chosen < sound.channels:
            raise InputError(f"{name} has no channel {channel}: it has {sound.channels}, counted from 0.")
        rate = sound.samplerate
        pieces = sound.pieces(round(start * rate), None if end is None else round(end * rate))
        return Audio(gather(map(one_channel, pieces)), rate)


def check_one_sound(path: Path) -> None:
    """In a mix, the agent's read-back could pass a slot that was misheard, so nothing is mixed unasked.

    What is wrong with a broken file is for `read_audio` to say.
    """
    with suppress(OSError, soundfile.LibsndfileError), path.open("rb") as file, _InOrder(file) as sound:
        if sound.channels > 1 and any(np.abs(piece - piece[:, :1]).max() > SAME_SOUND for piece in sound.pieces()):
            raise InputError(
                f"The channels of {path} differ, and one may be the agent's. "
                "Name the caller's with --channel, counting from 0, or mix them with --channel mix."
            )


def resample(audio: Audio, rate: int) -> Audio:
    """The same sound at another rate."""
    if audio.rate == rate:
        return audio

    def resampled() -> Iterator[Samples]:
        stream = soxr.ResampleStream(audio.rate, rate, 1)
        yield from map(stream.resample_chunk, blocks(np.asarray(audio.samples, np.float32)))
        yield stream.resample_chunk(np.zeros(0, np.float32), last=True)

    return Audio(gather(resampled()), rate)


def encode(audio: Audio, container: str = "WAV", subtype: str | None = None, **options: Any) -> bytes:
    """The bytes of an audio file, by libsndfile's names for formats. Every browser and vendor takes the default."""
    file = BytesIO()
    encode_into(file, audio, container, subtype, **options)
    return file.getvalue()


def encode_into(file: IO[bytes], audio: Audio, container: str, subtype: str | None = None, **options: Any) -> None:
    """Leaves the file at its start."""
    with soundfile.SoundFile(file, "w", audio.rate, 1, subtype, format=container, **options) as sound:
        for block in blocks(audio.samples, PIECE):
            # libsndfile's Vorbis encoder keeps each write on the stack, which a few minutes of sound overflow.
            for start in range(0, len(block), PIECE):
                # Beyond full scale, its G.711 and GSM encoders wrap around.
                sound.write(np.clip(block[start : start + PIECE], -1, 32767 / 32768))
    file.seek(0)


def write_audio(path: Path | str, audio: Audio, *, like: Path | None = None) -> None:
    """Write the format that the suffix names, whole or not at all, and as private as `like`."""
    path = Path(path)
    container = CONTAINERS.get(path.suffix.lower())
    if container is None:
        raise InputError(f"Cannot tell which audio format {path} should be. End it in {', '.join(CONTAINERS)}.")
    with SpooledTemporaryFile(BLOCK) as file:
        try:
            encode_into(file, audio, container)
        except soundfile.LibsndfileError as error:
            raise InputError(f"Cannot write {path} at {audio.rate} Hz: {error.error_string} Try .wav.") from None
        write_whole(path, iter(lambda: file.read(BLOCK), b""), like=like)

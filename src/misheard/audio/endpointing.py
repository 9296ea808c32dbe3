"""Where someone speaks, where the pauses are, and where an endpointer would end the turn. Times are seconds.

Turns follow Silero VAD alone, as a voice agent's do. Silences also follow the sound's level, because Silero holds on
for a while after speech and rides over short pauses.
"""

from itertools import pairwise

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from misheard.audio.files import Audio, Samples, resample
from misheard.extras import require

Span = tuple[float, float]

RATE = 16000
FRAME = 512  # samples; Silero takes no other size
STEP = 128  # samples, for the level
SPEECH_STARTS, SPEECH_ENDS = 0.5, 0.35  # Silero's own thresholds
SHORTEST_SPEECH = 0.06
SHORTEST_SILENCE = 0.2
QUIET_DB = 35  # below the speech
ABOVE_NOISE_DB = 3
MARGIN = 1.0  # of silence around a turn, at most


class Activity(Struct):
    """What was measured in one recording."""

    seconds: float
    speech: list[Span]
    silences: list[Span]


class Turn(Struct):
    """The stretch that a recognizer gets, and when its speech ended."""

    start: float
    end: float
    speech_end: float


def measure(audio: Audio) -> Activity:
    samples = resample(audio, RATE).samples
    if not len(samples):
        return Activity(0.0, [], [])
    samples = np.pad(samples, (0, -len(samples) % FRAME))
    speaking = np.repeat(_speaking(samples), FRAME // STEP)
    silent = ~speaking | _quiet(samples, speaking)
    return Activity(
        audio.seconds,
        _spans(speaking, SHORTEST_SPEECH, audio.seconds),
        _spans(silent, SHORTEST_SILENCE, audio.seconds),
    )


def split_turns(activity: Activity, endpointing: int) -> list[Turn]:
    """End a turn wherever speech stops for `endpointing` milliseconds.

    The cut falls in the middle of the pause whatever the setting, so that settings which agree give the same clips.
    """
    spoken: list[Span] = []
    for start, end in activity.speech:
        if spoken and round((start - spoken[-1][1]) * 1000) < endpointing:
            start = spoken.pop()[0]
        spoken.append((start, end))
    cuts = [0.0, *((before[1] + after[0]) / 2 for before, after in pairwise(spoken)), activity.seconds]
    return [
        Turn(max(earliest, start - MARGIN), min(latest, end + MARGIN), end)
        for (start, end), (earliest, latest) in zip(spoken, pairwise(cuts), strict=False)
    ]


def _speaking(samples: Samples) -> NDArray[np.bool_]:
    """For each frame, whether Silero has started to hear speech and not yet stopped."""
    require("vad", "faster_whisper")
    from faster_whisper.vad import get_vad_model  # Silero as an ONNX model, which needs no torch

    chances = get_vad_model()(samples.copy()).ravel()  # it writes into its input
    decisive = (chances >= SPEECH_STARTS) | (chances < SPEECH_ENDS)
    last_decisive = np.maximum.accumulate(np.where(decisive, np.arange(len(chances)), 0))
    return np.asarray(chances[last_decisive] >= SPEECH_STARTS)


def _quiet(samples: Samples, speaking: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """For each step, whether the level is far below the speech, or no higher than the background."""
    if not speaking.any():
        return ~speaking
    power = np.convolve(np.mean(samples.reshape(-1, STEP) ** 2, axis=1), np.ones(3) / 3, "same")
    speech = np.percentile(power[speaking], 90)
    background = 0.0 if speaking.all() else np.median(power[~speaking]) * 10 ** (ABOVE_NOISE_DB / 10)
    # Where the background is nearly as loud as the speech, the level tells nothing.
    return np.asarray(power < max(speech / 10 ** (QUIET_DB / 10), background if background < speech / 10 else 0.0))


def _spans(steps: NDArray[np.bool_], shortest: float, seconds: float) -> list[Span]:
    edges = np.flatnonzero(np.diff(steps, prepend=False, append=False)) * STEP / RATE
    spans = np.minimum(edges, seconds).round(3).reshape(-1, 2).tolist()
    return [(start, end) for start, end in spans if end - start >= shortest]

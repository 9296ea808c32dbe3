"""Where someone speaks, where the pauses are, and where an endpointer would end the turn. Times are seconds.

Silero VAD says where the speech is, and the sound's level mends its two faults. On a clean phone line it can miss a
short word, even a lone "yes", so whatever stands far out of the background counts as speech. And it holds on for a
while after speech, so a silence starts where the level falls.
"""

from collections.abc import Container
from itertools import pairwise

import numpy as np
from msgspec import Struct
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from misheard._plumbing.extras import require
from misheard.audio.blocks import blocks, frame_powers, padded
from misheard.audio.files import Audio, Samples, resample

Period = tuple[float, float]
Flags = NDArray[np.bool_]  # one for each step

RATE = 16000
FRAME = 512  # samples; Silero takes no other size
CONTEXT = 64  # samples before a frame, which Silero is given with it
FRAMES_AT_ONCE = 256
STEP = 128  # samples, for the level
SPEECH_STARTS, SPEECH_ENDS = 0.5, 0.35  # Silero's own thresholds
PEAK = 0.1  # of full scale
SHORTEST_SPEECH = 0.06
SHORTEST_SILENCE = 0.2
SURELY_NO_SPEECH = 0.15  # on a phone line, the s of "thirty six" is as quiet as a pause
QUIET_DB, LOUD_DB = -35, -10  # against the speech
ABOVE_NOISE_DB, STANDS_OUT_DB = 3, 25  # against the background
FAINTEST = 1e-8  # power; digital silence would make any hiss stand out
LONGEST_HOLD = 2.0  # that a turn is kept open for the rest of a value
MARGIN = 1.0  # of silence around a turn, at most


class Activity(Struct, frozen=True):
    """What was measured in one recording."""

    seconds: float
    speech: list[Period]
    silences: list[Period]


class TurnTimes(Struct, frozen=True):
    """The stretch that a recognizer gets, and when its speech ended."""

    start: float
    end: float
    speech_end: float


def measure(audio: Audio) -> Activity:
    if not audio.seconds:
        return Activity(0.0, [], [])
    samples = resample(audio, RATE).samples
    samples = padded(samples, -len(samples) % FRAME)
    chances = np.repeat(_chances_of_speech(samples), FRAME // STEP)
    level = _level(samples)
    speaking = _speaking(chances)
    speech_level = np.percentile(level[speaking], 90) if speaking.any() else level.max()
    speaking |= level > max(speech_level + LOUD_DB, np.percentile(level, 10) + STANDS_OUT_DB)
    quiet = _runs(_silent(level - speech_level, speaking))
    sure = [(start, end) for start, end in quiet if chances[start:end].min() < SURELY_NO_SPEECH]
    return Activity(
        audio.seconds,
        _spans(_runs(speaking), SHORTEST_SPEECH, audio.seconds),
        _spans(sure, SHORTEST_SILENCE, audio.seconds),
    )


def split_turns(activity: Activity, endpointing: int, held: Container[float] = ()) -> list[TurnTimes]:
    """End a turn wherever speech stops for `endpointing` milliseconds, or for `LONGEST_HOLD` at the ends in `held`.

    The cut falls in the middle of the pause whatever the setting, so that settings which agree give the same clips.
    """
    spoken: list[Period] = []
    for start, end in activity.speech:
        silence = LONGEST_HOLD * 1000 if spoken and spoken[-1][1] in held else endpointing
        if spoken and round((start - spoken[-1][1]) * 1000) < silence:
            start = spoken.pop()[0]
        spoken.append((start, end))
    cuts = [0.0, *((before[1] + after[0]) / 2 for before, after in pairwise(spoken)), activity.seconds]
    return [
        TurnTimes(max(earliest, start - MARGIN), min(latest, end + MARGIN), end)
        for (start, end), (earliest, latest) in zip(spoken, pairwise(cuts), strict=False)
    ]


def _chances_of_speech(samples: Samples) -> Samples:
    require("vad", "faster_whisper")
    from faster_whisper.vad import get_vad_model  # Silero as an ONNX model, which needs no torch

    # Silero misses whole words of loud telephone speech, and hears them once they are turned down.
    gain = np.float32(PEAK / max(PEAK, _near_peak(samples)))
    # The model's own method takes a recording whole, and forgets its state between calls.
    session = get_vad_model().session
    hidden = cell = np.zeros((1, 1, 128), np.float32)
    context = np.zeros(CONTEXT, np.float32)
    chances = []
    for block in blocks(samples, FRAME):
        sound = np.concatenate([context, block * gain])
        frames, context = sliding_window_view(sound, CONTEXT + FRAME)[::FRAME], sound[-CONTEXT:]
        for start in range(0, len(frames), FRAMES_AT_ONCE):
            batch = np.ascontiguousarray(frames[start : start + FRAMES_AT_ONCE])
            found, hidden, cell = session.run(None, {"input": batch, "h": hidden, "c": cell})
            chances.append(np.ravel(found))
    return np.concatenate(chances)


def _near_peak(samples: Samples) -> float:
    """The level that one sample in a thousand reaches."""
    count = len(samples) // 1000 + 1
    loudest = np.zeros(count, np.float32)
    for block in blocks(samples):
        loudest = np.partition(np.concatenate([loudest, np.abs(block)]), -count)[-count:]
    return float(loudest.min())


def _speaking(chances: Samples) -> Flags:
    """Whether Silero has started to hear speech and not yet stopped."""
    decisive = (chances >= SPEECH_STARTS) | (chances < SPEECH_ENDS)
    last_decisive = np.maximum.accumulate(np.where(decisive, np.arange(len(chances)), 0))
    return np.asarray(chances[last_decisive] >= SPEECH_STARTS)


def _level(samples: Samples) -> Samples:
    """In dB, for each step."""
    power = np.convolve(frame_powers(samples, STEP), np.ones(3) / 3, "same")
    return (10 * np.log10(power + FAINTEST)).astype(np.float32)


def _silent(level: Samples, speaking: Flags) -> Flags:
    """Far below the speech, whose level is 0, or no higher than the background; never as loud as speech."""
    background = -np.inf if speaking.all() else np.median(level[~speaking]) + ABOVE_NOISE_DB
    if background > LOUD_DB:  # the level tells nothing
        return ~speaking
    return np.asarray(level < np.where(speaking, max(QUIET_DB, background), LOUD_DB))


def _runs(flags: Flags) -> list[tuple[int, int]]:
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))


def _spans(runs: list[tuple[int, int]], shortest: float, seconds: float) -> list[Period]:
    spans = [(round(start * STEP / RATE, 3), round(min(end * STEP / RATE, seconds), 3)) for start, end in runs]
    return [(start, end) for start, end in spans if end - start >= shortest]

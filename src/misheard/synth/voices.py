"""Piper voices, run by ONNX Runtime. Their noise is turned off, so the same text gives the same sound."""

import re
from pathlib import Path

import msgspec
import numpy as np
import onnxruntime
from msgspec import Struct

from misheard._plumbing.inputs import read_bytes
from misheard.audio.files import Audio, Samples
from misheard.errors import InputError
from misheard.synth.phonemes import phonemize

REPOSITORY = "rhasspy/piper-voices"
NAME = re.compile(r"(en_[A-Z]{2})-(\w+)-(x_low|low|medium|high)")
FRAME_SECONDS = 0.005
SILENT = 0.01  # of the loudest frame: 40 dB down


class _Sound(Struct, frozen=True):
    sample_rate: int


class _Language(Struct, frozen=True):
    voice: str


class _Config(Struct, frozen=True):
    audio: _Sound
    espeak: _Language
    phoneme_id_map: dict[str, list[int]]
    num_speakers: int = 1


class Voice:
    """A voice by its name in Piper's collection, or from an .onnx file with its .onnx.json beside it."""

    def __init__(self, name: str) -> None:
        model, config = _files(name)
        try:
            self._config = msgspec.json.decode(read_bytes(config), type=_Config)
        except msgspec.DecodeError as error:
            raise InputError(f"{config} does not describe a Piper voice: {error}.") from None
        if not self._config.espeak.voice.startswith("en"):
            raise InputError(f"The scripts are in English, and {name} is not an English voice.")
        options = onnxruntime.SessionOptions()
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # idle voices would hold the cores
        try:
            self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        except Exception as error:  # its errors share no other base
            raise InputError(f"Cannot load the voice {model}: {error}") from None

    def say(self, text: str, speed: float = 1.0) -> Audio:
        """The text with no silence before or after it."""
        ids = self._config.phoneme_id_map
        phonemes = phonemize(text, british=not self._config.espeak.voice.startswith("en-us"))
        # Piper's framing: start, each phoneme followed by padding, end.
        sequence = [number for mark in f"^{phonemes}" if mark in ids for number in ids[mark] + ids["_"]] + ids["$"]
        inputs = {
            "input": np.array([sequence], np.int64),
            "input_lengths": np.array([len(sequence)], np.int64),
            "scales": np.array([0, 1 / speed, 0], np.float32),
        }
        if self._config.num_speakers > 1:
            inputs["sid"] = np.zeros(1, np.int64)
        rate = self._config.audio.sample_rate
        return Audio(_trim(self._session.run(None, inputs)[0].ravel(), rate), rate)


def _files(name: str) -> tuple[Path, Path]:
    if name.endswith(".onnx"):
        return Path(name), Path(f"{name}.json")
    if not (parts := NAME.fullmatch(name)):
        raise InputError(
            f"{name!r} is not an English Piper voice. Give a name like en_US-john-medium, or an .onnx file."
        )
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    def fetch(file: str) -> Path:
        cached = try_to_load_from_cache(REPOSITORY, file)
        return Path(cached if isinstance(cached, str) else hf_hub_download(REPOSITORY, file))

    model = "/".join(["en", *parts.groups(), f"{name}.onnx"])
    try:
        return fetch(model), fetch(f"{model}.json")
    except Exception as error:  # the hub's errors and those of its HTTP client
        raise InputError(
            f"Cannot fetch the voice {name} from {REPOSITORY} ({type(error).__name__}). "
            "Check its name and the network, or give its .onnx file."
        ) from None


def _trim(samples: Samples, rate: int) -> Samples:
    frame = round(rate * FRAME_SECONDS)
    levels = samples[: len(samples) // frame * frame].reshape(-1, frame).std(axis=1)
    sounding = np.flatnonzero(levels >= SILENT * levels.max())
    return samples[sounding[0] * frame : (sounding[-1] + 1) * frame]

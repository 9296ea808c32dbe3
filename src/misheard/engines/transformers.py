"""`transformers:MODEL`: wav2vec2 and any other model of Transformers' speech recognition pipeline."""

import threading
from typing import Any

from transformers import pipeline

from misheard.audio.files import resample
from misheard.engines.protocol import EngineReply, EngineSpec, Request
from misheard.errors import InputError
from misheard.records import Transcript, Word

DEFAULT_MODEL = "facebook/wav2vec2-base-960h"
LOADING_OPTIONS = ("device", "dtype", "revision")
CHUNK_SECONDS = 30  # attention over a whole call would not fit in memory


class Transformers:
    def __init__(self, spec: EngineSpec) -> None:
        self._name = spec.model or DEFAULT_MODEL
        loading, self._options = spec.split_options(LOADING_OPTIONS)
        self._one_at_a_time = threading.Lock()  # a pipeline is not safe in threads
        try:
            self._pipeline: Any = pipeline("automatic-speech-recognition", model=self._name, **loading)
        except (OSError, ValueError, RuntimeError) as error:
            cause = str(error).strip().partition("\n")[0]
            raise InputError(f"Cannot load the model {self._name}: {cause}") from None

    def transcribe(self, request: Request) -> EngineReply:
        settings = self._settings(request)
        audio = resample(request.audio, self._pipeline.feature_extractor.sampling_rate)
        with self._one_at_a_time:
            raw = self._pipeline({"raw": audio.samples, "sampling_rate": audio.rate}, **settings)
        words = [Word(chunk["text"].strip(), *chunk["timestamp"]) for chunk in raw.get("chunks", ())]
        return EngineReply(Transcript("", raw["text"].strip(), words or None), raw, {"model": self._name} | settings)

    def _settings(self, request: Request) -> dict[str, Any]:
        kind = self._pipeline.type
        by_letter = kind.startswith("ctc")  # such a model writes spoken words anyway
        asked = {
            "--keyterms": request.keyterms,
            "--hint formats": request.formats,
            "--raw": request.raw and not by_letter,
        }
        if flag := next(filter(asked.get, asked), None):
            raise InputError(f"transformers:{self._name} cannot honour {flag}. For Whisper, name whisper:MODEL.")
        settings: dict[str, Any] = {}
        is_whisper = kind == "seq2seq_whisper"
        if by_letter or is_whisper:
            settings["return_timestamps"] = "word"
        if is_whisper and getattr(self._pipeline.generation_config, "is_multilingual", False):
            settings["generate_kwargs"] = {"language": request.language}
        if not is_whisper and request.audio.seconds > CHUNK_SECONDS:
            settings["chunk_length_s"] = CHUNK_SECONDS
        return settings | self._options

"""`whisper:MODEL`: faster-whisper on this machine, on a GPU if there is one.

Every clip is padded to the 30 s window that the model was trained on: a shorter one is faster and changes digits.
"""

import inspect
import os
from dataclasses import asdict
from functools import cached_property
from typing import Any

from faster_whisper import WhisperModel

from misheard.audio.files import resample
from misheard.engines.protocol import DEFAULT_ENGINE, EngineSpec, Reply, Request
from misheard.engines.whisper.models import find_model
from misheard.errors import InputError
from misheard.records import Transcript, Word

RATE = 16000
LOADING_OPTIONS = ("device", "device_index", "compute_type", "cpu_threads")
# Sampling would give another transcript on every run. Without it, earlier text would carry a loop from window to window.
DECODING = {"beam_size": 5, "temperature": 0.0, "condition_on_previous_text": False, "word_timestamps": True}
LONGEST_KEYTERMS = 222  # tokens; Whisper drops the rest


class Whisper:
    def __init__(self, spec: EngineSpec) -> None:
        loading = {name: value for name, value in spec.options.items() if name in LOADING_OPTIONS}
        self._options = {name: value for name, value in spec.options.items() if name not in loading}
        known = [*LOADING_OPTIONS, *list(inspect.signature(WhisperModel.transcribe).parameters)[2:]]
        for name in self._options.keys() - known:
            raise InputError(f"faster-whisper has no option named {name}. It has {', '.join(known)}.")
        self._name = spec.model or DEFAULT_ENGINE.partition(":")[2]
        folder = find_model(self._name)
        threads = 0 if spec.jobs == 1 else max(1, (os.cpu_count() or 1) // spec.jobs)
        try:
            self._model = WhisperModel(str(folder), **{"cpu_threads": threads, "num_workers": spec.jobs} | loading)
        except (RuntimeError, ValueError, TypeError) as error:
            raise InputError(f"Cannot load the Whisper model {self._name}: {error}") from None

    def transcribe(self, request: Request) -> Reply:
        settings = self._settings(request)
        samples = resample(request.audio, RATE).samples
        unwritten = {"suppress_tokens": [-1, *self._numerals]} if request.raw else {}
        segments = list(self._model.transcribe(samples, **settings | unwritten)[0])
        words = [
            Word(word.word, word.start, word.end, round(word.probability, 3))
            for segment in segments
            for word in segment.words or ()
        ]
        text = "".join(segment.text for segment in segments).strip()
        raw: dict[str, Any] = {"text": text, "segments": [asdict(segment) for segment in segments]}
        ran = {"model": self._name, "device": self._model.model.device, "compute_type": self._model.model.compute_type}
        if request.raw:
            ran["suppress_tokens"] = "numerals"
        return Reply(Transcript("", text, _as_in_text(words) or None), raw, ran | settings)

    def _settings(self, request: Request) -> dict[str, Any]:
        language = request.locale.partition("-")[0].lower()
        settings: dict[str, Any] = {"language": language, **DECODING}
        if request.keyterms:
            settings["hotwords"] = ", ".join(request.keyterms)
            if (
                length := len(self._model.hf_tokenizer.encode(settings["hotwords"], add_special_tokens=False))
            ) > LONGEST_KEYTERMS:
                raise InputError(
                    f"Whisper takes {LONGEST_KEYTERMS} tokens of key terms, and these are {length}. List fewer."
                )
        settings |= self._options
        if settings["language"] not in (None, *self._model.supported_languages):
            raise InputError(
                f"{self._name} does not know the language of {request.locale}. Try --option language=CODE."
            )
        return settings

    @cached_property
    def _numerals(self) -> list[int]:
        """Whisper has no switch for formatting. Denied these tokens, it spells numbers out."""
        vocabulary = self._model.hf_tokenizer.get_vocab(with_added_tokens=False)
        return [index for token, index in vocabulary.items() if any(mark in token for mark in "0123456789$%")]


def _as_in_text(pieces: list[Word]) -> list[Word]:
    """Whisper times "12", ":38" apart. Joined again, the words spell the text."""
    spaced = any(piece.word.startswith(" ") for piece in pieces)  # Chinese and Japanese are not
    words: list[Word] = []
    for piece in pieces:
        if words and spaced and not piece.word.startswith(" "):
            last = words.pop()
            piece = Word(
                last.word + piece.word, last.start, piece.end, min(last.confidence or 0, piece.confidence or 0)
            )
        words.append(Word(piece.word.strip(), piece.start, piece.end, piece.confidence))
    return words


def build(spec: EngineSpec) -> Whisper:
    return Whisper(spec)

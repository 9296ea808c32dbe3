"""`whisper:MODEL`: faster-whisper on this machine, on a GPU if there is one that works.

Every clip is padded to the 30 s window that the model was trained on: a shorter one is faster and changes digits.
"""

import inspect
import os
from dataclasses import asdict
from functools import cached_property
from typing import Any

import ctranslate2
from msgspec.structs import replace

from misheard.audio.files import resample
from misheard.engines.kinds import DEFAULT_ENGINE
from misheard.engines.protocol import EngineReply, EngineSpec, Request
from misheard.engines.whisper.decoding import PROMPT_TOKENS, Model
from misheard.engines.whisper.models import find_model
from misheard.engines.whisper.vocabulary import Vocabulary
from misheard.engines.whisper.window import Window
from misheard.errors import InputError, warn
from misheard.records import Transcript, Word
from misheard.text.alternatives import alternatives_to

RATE = 16000
WINDOW_SECONDS = 30
LOADING_OPTIONS = ("device", "device_index", "compute_type", "cpu_threads")
DECODING = {"beam_size": 5, "word_timestamps": True}
KEYTERM_TOKENS = PROMPT_TOKENS - 1  # Whisper drops the rest


class Whisper:
    def __init__(self, spec: EngineSpec) -> None:
        loading, self._options = spec.split_options(LOADING_OPTIONS)
        known = [*LOADING_OPTIONS, *list(inspect.signature(Model.transcribe).parameters)[2:]]
        if unknown := self._options.keys() - known:
            raise InputError(f"faster-whisper has no option named {min(unknown)}. It has {', '.join(known)}.")
        self._name = spec.model or DEFAULT_ENGINE.partition(":")[2]
        folder = find_model(self._name)
        threads = 0 if spec.jobs == 1 else max(1, (os.cpu_count() or 1) // spec.jobs)
        try:
            self._model = _load(str(folder), {"cpu_threads": threads, "num_workers": spec.jobs} | loading)
        except (RuntimeError, ValueError, TypeError) as error:
            raise InputError(f"Cannot load the Whisper model {self._name}: {error}") from None

    def transcribe(self, request: Request) -> EngineReply:
        settings = self._settings(request)
        samples = resample(request.audio, RATE).samples
        # Whisper has no switch for formatting. Denied the numerals, it spells numbers out.
        spoken = {"suppress_tokens": [-1, *self._vocabulary.numerals]} if request.raw else {}
        try:
            found, about = self._model.transcribe(samples, **settings | spoken)
            segments = list(found)
        finally:
            encoded, beams = self._model.take_first_window(), self._model.take_beams()
        pieces = [
            Word(word.word, word.start, word.end, round(word.probability, 3))
            for segment in segments
            for word in segment.words or ()
        ]
        text = "".join(segment.text for segment in segments).strip()
        others = beams[1:] if beams[:1] == [text] else []  # else they are of one window, or of an attempt that failed
        ran = {"model": self._name, "device": self._model.model.device, "compute_type": self._model.model.compute_type}
        reply = EngineReply(
            Transcript("", text, _as_in_text(pieces), alternatives=alternatives_to([(text, others)])),
            {"text": text, "segments": [asdict(segment) for segment in segments]},
            ran | settings | dict.fromkeys(spoken, "numerals"),
        )
        if request.formats and encoded is not None:
            return self._follow_formats(request, Window(self._model, encoded, samples, about.language), reply)
        return reply

    def _settings(self, request: Request) -> dict[str, Any]:
        settings: dict[str, Any] = {"language": request.language, **DECODING}
        if request.keyterms:
            settings["hotwords"] = ", ".join(request.keyterms)
            length = len(self._model.hf_tokenizer.encode(settings["hotwords"], add_special_tokens=False))
            if length > KEYTERM_TOKENS:
                raise InputError(f"Whisper takes {KEYTERM_TOKENS} tokens of key terms; these are {length}. List fewer.")
        settings |= self._options
        if settings["language"] not in (None, *self._model.supported_languages):
            raise InputError(f"{self._name} does not know the language {settings['language']}. Check the locale.")
        if request.formats and settings.keys() & {"vad_filter", "clip_timestamps", "chunk_length"}:
            raise InputError("--hint formats needs Whisper's window as it is. Leave out the option that cuts it.")
        return settings

    def _follow_formats(self, request: Request, window: Window, reply: EngineReply) -> EngineReply:
        from misheard.engines.whisper.format_hint import decide  # with all the readers of values

        if request.audio.seconds > WINDOW_SECONDS:
            reply.raw["formats"] = {"outcome": "kept: longer than one window"}
            return reply
        decision = decide(window, self._vocabulary, request, reply.transcript.text)
        candidates = [{"text": one.text, "logprob": round(one.log_chance, 3)} for one in decision.candidates]
        reply.raw["formats"] = {"outcome": decision.outcome, "candidates": candidates}
        search = decision.search
        reply.settings["formats"] = {"slots": request.formats, "allows": search.allows, "prompts": search.prompts}
        if decision.chosen is None:
            return reply
        words = _as_in_text(window.timed(decision.chosen.tokens))
        return replace(reply, transcript=Transcript("", decision.chosen.text, words))

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return Vocabulary(self._model.hf_tokenizer)


def _load(folder: str, loading: dict[str, Any]) -> Model:
    """CTranslate2 takes any GPU that has a driver, and looks for CUDA's libraries only when it first computes."""
    if loading.get("device") == "cpu" or not ctranslate2.get_cuda_device_count():
        return Model(folder, **loading)
    try:
        model = Model(folder, **loading)
        model.warm_up()
    except RuntimeError as error:
        if loading.get("device", "auto") != "auto" or "device_index" in loading:  # the user asked for this GPU
            raise
        warn(f"Whisper runs on the CPU, since the GPU cannot be used ({error}). It needs CUDA 12 with cuBLAS.")
        loading["device"] = "cpu"
        return Model(folder, **loading)
    return model


def _as_in_text(pieces: list[Word]) -> list[Word] | None:
    """Whisper times "12" and ":38" apart. Joined again, the words spell the text."""
    spaced = any(piece.word.startswith(" ") for piece in pieces)  # Chinese and Japanese are not
    words: list[Word] = []
    for piece in pieces:
        if words and spaced and not piece.word.startswith(" "):
            last = words[-1]
            last.word += piece.word
            if any(map(str.isalnum, piece.word)):  # a comma is given the time of the pause after it
                last.end, last.confidence = piece.end, min(last.confidence or 0, piece.confidence or 0)
        else:
            words.append(Word(piece.word.strip(), piece.start, piece.end, piece.confidence))
    return words or None

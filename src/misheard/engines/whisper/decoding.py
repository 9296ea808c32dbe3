"""faster-whisper's model, mended where its result would be cut short or left to chance."""

import threading
from typing import Any

import ctranslate2
import numpy as np
from faster_whisper import WhisperModel

PROMPT_TOKENS = 223  # half of the context; the transcript needs the other half


class Model(WhisperModel):  # type: ignore[misc]
    """Also keeps what its encoder made of the first window, for each thread."""

    first = threading.local()
    model: Any

    def __init__(self, folder: str, *, cpu_threads: int, **loading: Any) -> None:
        super().__init__(folder, cpu_threads=cpu_threads, **loading)
        self.model = _Seeded(self.model, folder, cpu_threads)

    def get_prompt(
        self,
        tokenizer: Any,
        previous_tokens: list[int],
        without_timestamps: bool = False,
        prefix: str | None = None,
        hotwords: str | None = None,
    ) -> Any:
        """Earlier text gets the room that the key terms leave. faster-whisper would give half the context to each."""
        if hotwords:
            room = PROMPT_TOKENS - len(tokenizer.encode(f" {hotwords.strip()}"))
            previous_tokens = previous_tokens[-room:] if room > 0 else []
        return super().get_prompt(tokenizer, previous_tokens, without_timestamps, prefix, hotwords)

    def encode(self, features: Any) -> Any:
        encoded = super().encode(features)
        vars(self.first).setdefault("encoded", encoded)
        return encoded

    def warm_up(self) -> None:
        """Encode a window of nothing, so that a device which cannot compute fails now."""
        super().encode(np.zeros((self.model.n_mels, self.feature_extractor.nb_max_frames), np.float32))

    def take_beams(self) -> list[str]:
        """The texts of this thread's last search, best first."""
        end = self.hf_tokenizer.token_to_id("<|endoftext|>")
        beams = vars(self.first).pop("beams", ())
        return [self.hf_tokenizer.decode([token for token in beam if token < end]).strip() for beam in beams]

    def take_first_window(self) -> Any:
        return vars(self.first).pop("encoded", None)


class _Seeded:
    """CTranslate2's model, whose samples do not depend on what it has sampled before.

    Whisper samples when its first attempt loops or is unlikely. CTranslate2 seeds each of a model's threads only once,
    so each such attempt runs on a new copy of the model, one at a time.
    """

    def __init__(self, model: Any, folder: str, threads: int) -> None:
        self._model = model
        self._folder = folder
        self._threads = threads
        self._one_copy = threading.Lock()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._model, name)

    def _search(self, *arguments: Any, **settings: Any) -> Any:
        """A beam search has its runners-up at no cost, but faster-whisper does not ask for them."""
        results = self._model.generate(*arguments, **{"num_hypotheses": settings.get("beam_size", 1)} | settings)
        Model.first.beams = results[0].sequences_ids
        return results

    def generate(self, *arguments: Any, **settings: Any) -> Any:
        if "sampling_temperature" not in settings:
            return self._search(*arguments, **settings)
        with self._one_copy:
            ctranslate2.set_random_seed(0)
            return ctranslate2.models.Whisper(
                self._folder,
                self.device,
                device_index=self.device_index[0],
                compute_type=self.compute_type,
                intra_threads=self._threads,
            ).generate(*arguments, **settings)

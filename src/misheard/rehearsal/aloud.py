"""Real mishearing: a turn goes through a voice, the phone line and a recognizer."""

from random import Random

from misheard.audio.line import PhoneLine, degrade
from misheard.engines.protocol import EngineError, EngineSpec, Request
from misheard.engines.worker import Job, Worker
from misheard.rehearsal.wording import PAUSE
from misheard.synth.difficulties import Delivery
from misheard.synth.script_audio import record
from misheard.synth.testset import VOICES
from misheard.synth.voices import Voice

PAUSE_MS = 700


class Aloud:
    def __init__(self, engine: EngineSpec, line: PhoneLine) -> None:
        self._worker, self._line = Worker(engine), line
        self._worker.engine()  # or a model that cannot be loaded would fail call after call
        self._voices = {name: Voice(name) for name in VOICES}

    def heard(self, text: str, locale: str, caller: str, turn: int) -> str:
        """A caller keeps one voice. The noise differs by turn, so that saying it again is another chance."""
        voice, seed = self._voices[Random(caller).choice(VOICES)], Random(f"{caller}/{turn}").getrandbits(32)
        audio = degrade(record(Delivery(tuple(text.split(PAUSE)), PAUSE_MS), voice, seed), self._line, seed)
        transcript = self._worker(Job("", Request(audio, locale), live=False)).reply.transcript
        if transcript.error:
            raise EngineError(f"the recognizer failed: {transcript.error}")
        return transcript.text.strip()

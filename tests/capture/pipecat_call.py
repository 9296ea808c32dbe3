"""The example's agent in a real pipeline."""

import asyncio
import json
from dataclasses import dataclass, field, fields

from pipecat.audio.dtmf.types import KeypadEntry
from pipecat.audio.vad.vad_analyzer import VADAnalyzer, VADParams
from pipecat.frames import frames
from pipecat.processors.aggregators.llm_response_universal import LLMUserAggregatorParams
from pipecat.services.llm_service import FunctionCallFromLLM, LLMService
from pipecat.services.settings import NOT_GIVEN, LLMSettings, STTSettings, TTSSettings
from pipecat.services.stt_service import STTService
from pipecat.services.tts_service import TTSService
from pipecat.transports.base_input import BaseInputTransport
from pipecat.transports.base_output import BaseOutputTransport
from pipecat.transports.base_transport import BaseTransport, TransportParams
from pipecat.turns.user_stop import SpeechTimeoutUserTurnStopStrategy
from pipecat.turns.user_turn_strategies import UserTurnStrategies
from pipecat.workers.runner import WorkerRunner

from examples.booking.pipecat_agent import desk
from tests.capture.calls import FRAME, RATE, SAMPLES, Call

PARAMS = TransportParams(
    audio_in_enabled=True,
    audio_out_enabled=True,
    audio_in_sample_rate=RATE,
    audio_out_sample_rate=RATE,
    audio_out_10ms_chunks=10,
)


class Microphone(BaseInputTransport):
    async def start(self, frame):
        await super().start(frame)
        await self.set_transport_ready(frame)
        self.sending = asyncio.create_task(self.send())

    async def send(self):
        while True:
            await asyncio.sleep(FRAME)
            await self.push_audio_frame(frames.InputAudioRawFrame(self.call.microphone(), RATE, 1))

    async def cleanup(self):
        self.sending.cancel()
        await super().cleanup()


class Earpiece(BaseOutputTransport):
    async def start(self, frame):
        await super().start(frame)
        await self.set_transport_ready(frame)

    async def write_audio_frame(self, frame):
        await self.call.play(frame.num_frames / RATE)
        return True


class Line(BaseTransport):
    def __init__(self, call):
        super().__init__()
        self.microphone, self.earpiece = Microphone(PARAMS), Earpiece(PARAMS)
        self.microphone.call = self.earpiece.call = call

    def input(self):
        return self.microphone

    def output(self):
        return self.earpiece


class Loudness(VADAnalyzer):
    def __init__(self):
        super().__init__(sample_rate=RATE, params=VADParams(min_volume=0))

    def num_frames_required(self):
        return SAMPLES

    def voice_confidence(self, buffer):
        return float(any(buffer[:2]))

    def _get_smoothed_volume(self, audio):
        return 1.0


@dataclass
class Settings(STTSettings):
    keyterm: object = field(default_factory=lambda: NOT_GIVEN)


class Recognizer(STTService):
    def __init__(self, call):
        super().__init__(settings=Settings(model=None, language=None, keyterm=["Acme"]), ttfs_p99_latency=0.4)
        self.call = call

    async def run_stt(self, audio):
        yield None

    async def _update_settings(self, delta):
        self.call.terms.append(delta.keyterm)
        return await super()._update_settings(delta)


class Voice(TTSService):
    def __init__(self, call):
        settings = TTSSettings(model=None, voice=None, language=None)
        super().__init__(settings=settings, sample_rate=RATE, push_start_frame=True, push_stop_frames=True)
        self.call = call

    async def run_tts(self, text, context_id):
        yield frames.TTSAudioRawFrame(await self.call.synthesize(text), RATE, 1, context_id=context_id)


class Model(LLMService):
    def __init__(self, call):
        super().__init__(settings=LLMSettings(**{one.name: None for one in fields(LLMSettings) if one.name != "extra"}))
        self.call, self.context, self.results = call, None, 0

    async def process_frame(self, frame, direction):
        await super().process_frame(frame, direction)
        if not isinstance(frame, frames.LLMContextFrame):
            return await self.push_frame(frame, direction)
        self.context, messages = frame.context, frame.context.get_messages()
        results = [message["content"] for message in messages if message["role"] == "tool"]
        is_new, self.results = len(results) > self.results, len(results)
        await self.push_frame(frames.LLMFullResponseStartFrame())
        prompt = json.dumps(messages, ensure_ascii=False)
        words, tool, arguments = await self.call.think(prompt, results[-1] if is_new else None)
        if words:
            await self.push_frame(frames.LLMTextFrame(words))
        if tool:
            await self.run_function_calls([FunctionCallFromLLM(tool, f"t{len(messages)}", arguments, frame.context)])
        return await self.push_frame(frames.LLMFullResponseEndFrame())


class PipecatCall(Call):
    def __init__(self, form, desk=desk):
        super().__init__(form)
        self.desk, self.line, self.recognizer, self.model = desk, Line(self), Recognizer(self), Model(self)

    async def __aenter__(self):
        strategies = UserTurnStrategies(stop=[SpeechTimeoutUserTurnStopStrategy()])
        turns = LLMUserAggregatorParams(vad_analyzer=Loudness(), user_turn_strategies=strategies)
        self.worker = self.desk(self.form, self.line, self.recognizer, self.model, Voice(self), turns)
        runner = WorkerRunner(handle_sigint=False)
        await runner.add_workers(self.worker)
        self.running = asyncio.create_task(runner.run())
        return self

    async def __aexit__(self, *_):
        await self.hang_up()

    async def hang_up(self):
        await self.worker.cancel()
        await self.running

    async def transcribe(self, texts, words):
        """With a message in Deepgram's shape, and an eager transcript as Flux sends one."""
        if words is None:
            return await self.recognizer.push_frame(frames.InterimTranscriptionFrame(texts[0], "caller", ""))
        timed = [{"word": word, "confidence": confidence} for word, confidence in words]
        message = {"channel": {"alternatives": [{"transcript": text, "words": timed} for text in texts]}}
        await self.recognizer.push_frame(frames.EagerTranscriptionFrame(texts[0], "caller", ""))
        return await self.recognizer.push_frame(frames.TranscriptionFrame(texts[0], "caller", "", result=message))

    async def send_key(self, key):
        await self.line.microphone.push_frame(frames.InputDTMFFrame(KeypadEntry(key)))

    def history(self):
        return [(one["role"], one["content"]) for one in self.model.context.messages if one.get("content")]

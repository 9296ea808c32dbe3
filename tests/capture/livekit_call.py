"""The example's agent in a real AgentSession."""

import asyncio
import json
import time
from types import SimpleNamespace

from livekit import rtc
from livekit.agents import AgentSession, llm, stt, tts, vad
from livekit.agents.types import DEFAULT_API_CONNECT_OPTIONS, TimedString
from livekit.agents.voice import io

from examples.booking.livekit_agent import MOST_TOOL_STEPS, Desk
from tests.capture.calls import FRAME, RATE, SAMPLES, Call


class Microphone(io.AudioInput):
    def __init__(self, call):
        super().__init__(label="line")
        self.call = call

    async def __anext__(self):
        await asyncio.sleep(FRAME)
        return rtc.AudioFrame(self.call.microphone(), RATE, 1, SAMPLES)


class Earpiece(io.AudioOutput):
    def __init__(self, call):
        super().__init__(label="line", capabilities=io.AudioOutputCapabilities(pause=False))
        self.call, self.playing = call, None

    async def capture_frame(self, frame):
        await super().capture_frame(frame)
        if not self.playing:
            self.length, self.played, self.is_whole, self.is_cleared = 0.0, 0.0, False, False
            self.playing = asyncio.create_task(self.play())
            self.on_playback_started(created_at=time.time())
        self.length += frame.duration

    async def play(self):
        while not (self.is_cleared or (self.is_whole and self.played >= self.length)):
            await self.call.play(seconds := min(FRAME, self.length - self.played)) or await asyncio.sleep(0.001)
            self.played += seconds
        self.playing = None
        self.on_playback_finished(playback_position=self.played, interrupted=self.is_cleared)

    def flush(self):
        super().flush()
        self.is_whole = True

    def clear_buffer(self):
        self.is_cleared = True


class Loudness(vad.VAD):
    def __init__(self):
        super().__init__(capabilities=vad.VADCapabilities(update_interval=FRAME))

    def stream(self):
        return LoudnessStream(self)


class LoudnessStream(vad.VADStream):
    async def _main_task(self):
        speech = silence = 0.0
        async for frame in self._input_ch:
            is_loud, kinds = isinstance(frame, rtc.AudioFrame) and frame.data[0], [vad.VADEventType.INFERENCE_DONE]
            kinds += [vad.VADEventType.START_OF_SPEECH] * bool(is_loud and not speech)
            speech, silence = (speech + FRAME, 0.0) if is_loud else (speech, silence + FRAME)
            kinds += [vad.VADEventType.END_OF_SPEECH] * bool(speech and silence > 0.25)
            for kind in kinds:
                self._event_ch.send_nowait(vad.VADEvent(kind, 0, time.time(), speech, silence, speaking=bool(speech)))
            speech *= silence <= 0.25


class Recognizer(stt.STT):
    def __init__(self, call):
        super().__init__(capabilities=stt.STTCapabilities(streaming=True, interim_results=True, keyterms=True))
        self.call, self.events = call, asyncio.Queue()

    def _update_session_keyterms(self, keyterms):
        self.call.terms.append(keyterms)

    async def _recognize_impl(self, buffer, **_):
        raise NotImplementedError

    def stream(self, *, language=None, conn_options=DEFAULT_API_CONNECT_OPTIONS):
        return RecognizerStream(stt=self, conn_options=conn_options)


class RecognizerStream(stt.RecognizeStream):
    async def _run(self):
        while True:
            self._event_ch.send_nowait(await self._stt.events.get())


class Voice(tts.TTS):
    def __init__(self, call):
        super().__init__(capabilities=tts.TTSCapabilities(streaming=False), sample_rate=RATE, num_channels=1)
        self.call = call

    def synthesize(self, text, *, conn_options=DEFAULT_API_CONNECT_OPTIONS):
        return VoiceStream(tts=self, input_text=text, conn_options=conn_options)


class VoiceStream(tts.ChunkedStream):
    async def _run(self, emitter):
        emitter.initialize(request_id="1", sample_rate=RATE, num_channels=1, mime_type="audio/pcm")
        emitter.push(await self._tts.call.synthesize(self.input_text))


class Model(llm.LLM):
    def __init__(self, call):
        super().__init__()
        self.call = call

    def chat(self, *, chat_ctx, tools=None, conn_options=DEFAULT_API_CONNECT_OPTIONS, **_):
        return ModelStream(self, chat_ctx=chat_ctx, tools=tools or [], conn_options=conn_options)


class ModelStream(llm.LLMStream):
    async def _run(self):
        call, model = self._llm.call, self._llm
        results = [item for item in self.chat_ctx.items if item.type == "function_call_output"]
        is_new, model.results = len(results) > getattr(model, "results", 0), len(results)
        prompt = json.dumps(self.chat_ctx.to_provider_format("openai")[0], ensure_ascii=False)
        words, tool, arguments = await call.think(prompt, results[-1].output if is_new else None)
        name = f"t{len(call.prompts)}"
        calls = [llm.FunctionToolCall(name=tool, arguments=json.dumps(arguments), call_id=name)] if tool else []
        delta = llm.ChoiceDelta(role="assistant", content=words, tool_calls=calls)
        self._event_ch.send_nowait(llm.ChatChunk(id=name, delta=delta))


class Session(AgentSession):
    """A room needs a server, so this one only sends the keys."""

    room_io = None


class LiveKitCall(Call):
    def __init__(self, form, agent=None, models_on_agent=False):
        super().__init__(form)
        self.agent, self.models_on_agent, self.added = agent or Desk(form), models_on_agent, []

    async def __aenter__(self):
        self.recognizer, self.room = Recognizer(self), rtc.EventEmitter()
        models = {"stt": self.recognizer, "vad": Loudness(), "llm": Model(self), "tts": Voice(self)}
        if self.models_on_agent:
            self.agent, models = self.agent(**models), {"vad": None}
        handling = {"turn_detection": "vad", "interruption": {"mode": "vad"}}
        self.session = session = Session(**models, turn_handling=handling, max_tool_steps=MOST_TOOL_STEPS)
        session.room_io = SimpleNamespace(room=self.room)
        session.input.audio, session.output.audio = Microphone(self), Earpiece(self)
        session.update_options(keyterms=["Acme"])
        session.on("conversation_item_added", lambda event: self.added.append(event.item))
        await session.start(self.agent, record=False)
        return self

    async def __aexit__(self, *_):
        await self.hang_up()

    async def hang_up(self):
        await self.session.aclose()

    async def transcribe(self, texts, words):
        timed = words and [TimedString(word, confidence=confidence) for word, confidence in words]
        kind = stt.SpeechEventType.FINAL_TRANSCRIPT if words else stt.SpeechEventType.INTERIM_TRANSCRIPT
        alternatives = [stt.SpeechData("en", text, words=None if n else timed) for n, text in enumerate(texts)]
        self.recognizer.events.put_nowait(stt.SpeechEvent(kind, alternatives=alternatives))

    async def send_key(self, key):
        self.room.emit("sip_dtmf_received", rtc.SipDTMF(code="0123456789*#".index(key), digit=key))

    def history(self):
        return [(message.role, message.text_content) for message in self.session.history.messages()]

"""Real sessions of LiveKit and Pipecat, with scripted models, traced by the frameworks themselves.

The agent asks, the caller says 4417, and the model says "One moment." and looks up 4471.
"""

import asyncio
import json
from types import SimpleNamespace

import pytest
from google.protobuf.json_format import MessageToDict
from opentelemetry.exporter.otlp.proto.common.trace_encoder import encode_spans
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from opentelemetry.trace import NoOpTracerProvider

import misheard
from misheard.formats.conversations import read_logs
from tests.capture.calls import SAMPLES, until

ASKED, SAID, WAIT, SORRY = "What's your code?", "It's 4417.", "One moment.", "I can't find 4471."
PROMPT = "This is clinic KT40417."
SENT = {"code": "4471", "clinic_id": "KT40417"}


async def livekit_call(provider, _):
    from livekit.agents import Agent, AgentSession, function_tool, llm, stt, telemetry
    from livekit.agents.types import DEFAULT_API_CONNECT_OPTIONS

    from tests.capture.livekit_call import Microphone, Recognizer

    class Stream(llm.LLMStream):
        async def _run(self):
            request = llm.FunctionToolCall(name="find", arguments=json.dumps(SENT), call_id="t1")
            is_answered = self.chat_ctx.items[-1].type == "function_call_output"
            for delta in [{"content": SORRY}] if is_answered else [{"content": WAIT}, {"tool_calls": [request]}]:
                self._event_ch.send_nowait(llm.ChatChunk(id="r", delta=llm.ChoiceDelta(role="assistant", **delta)))

    class Model(llm.LLM):
        def chat(self, *, chat_ctx, tools=None, **_):
            return Stream(self, chat_ctx=chat_ctx, tools=tools, conn_options=DEFAULT_API_CONNECT_OPTIONS)

    @function_tool
    async def find(code: str, clinic_id: str) -> str:
        """Find a booking."""
        return "not found"

    telemetry.set_tracer_provider(provider)
    line = SimpleNamespace(microphone=lambda: bytes(2 * SAMPLES), terms=[])
    recognizer, handling = Recognizer(line), {"turn_detection": "stt", "endpointing": {"min_delay": 0.0}}
    async with AgentSession(stt=recognizer, llm=Model(), vad=None, turn_handling=handling) as session:
        session.input.audio = Microphone(line)
        await session.start(Agent(instructions=PROMPT, tools=[find]))
        await session.say(ASKED)
        for kind in ("START_OF_SPEECH", "FINAL_TRANSCRIPT", "END_OF_SPEECH"):
            event = stt.SpeechEvent(stt.SpeechEventType[kind], alternatives=[stt.SpeechData("en", SAID)])
            recognizer.events.put_nowait(event)
        await until(lambda: any(message.text_content == SORRY for message in session.history.messages()))
    telemetry.set_tracer_provider(NoOpTracerProvider())


async def pipecat_call(provider, monkeypatch):
    from pipecat.frames import frames
    from pipecat.pipeline.pipeline import Pipeline
    from pipecat.pipeline.worker import PipelineWorker
    from pipecat.processors.aggregators.llm_context import LLMContext
    from pipecat.processors.aggregators.llm_response_universal import LLMContextAggregatorPair, LLMUserAggregatorParams
    from pipecat.services.llm_service import LLMService
    from pipecat.services.settings import STTSettings
    from pipecat.services.stt_service import STTService
    from pipecat.turns.user_stop import SpeechTimeoutUserTurnStopStrategy
    from pipecat.turns.user_turn_strategies import UserTurnStrategies
    from pipecat.utils.tracing.service_decorators import traced_llm, traced_stt
    from pipecat.workers.runner import WorkerRunner

    class Recognizer(STTService):
        async def run_stt(self, audio):
            yield frames.TranscriptionFrame(SAID, "caller", "")

        @traced_stt
        async def _handle_transcription(self, *_):
            """The decorator traces the frames that the class pushes."""

    class Model(LLMService):
        async def process_frame(self, frame, direction):
            await super().process_frame(frame, direction)
            if not isinstance(frame, frames.LLMContextFrame):
                await self.push_frame(frame, direction)
                return
            await self.push_frame(frames.LLMFullResponseStartFrame())
            await self._process_context(frame.context)
            await self.push_frame(frames.LLMFullResponseEndFrame())

        @traced_llm
        async def _process_context(self, context):
            await self.push_frame(frames.LLMTextFrame(text := replies.pop(0)))
            if text == WAIT:
                await self.run_function_calls([frames.FunctionCallFromLLM("find", "t1", SENT, context)])

    async def find(call):
        await call.result_callback("not found")

    def has_said(text):
        return until(lambda: any(message.get("content") == text for message in context.messages))

    monkeypatch.setattr("opentelemetry.trace.get_tracer_provider", lambda: provider)  # it can be set only once
    recognizer = Recognizer(settings=STTSettings(model=None, language=None), ttfs_p99_latency=0.01)
    replies, model = [ASKED, WAIT, SORRY], Model()
    model.register_function("find", find)
    context = LLMContext([{"role": "system", "content": PROMPT}])
    strategies = UserTurnStrategies(stop=[SpeechTimeoutUserTurnStopStrategy(user_speech_timeout=0.01)])
    pair = LLMContextAggregatorPair(context, user_params=LLMUserAggregatorParams(user_turn_strategies=strategies))
    pipeline = Pipeline([recognizer, pair.user(), model, pair.assistant()])
    worker = PipelineWorker(pipeline, enable_rtvi=False, enable_tracing=True, conversation_id="c1")
    runner = WorkerRunner(handle_sigint=False)
    await runner.add_workers(worker)
    running = asyncio.create_task(runner.run())
    await worker.queue_frame(frames.LLMRunFrame())
    await has_said(ASKED)
    await worker.queue_frame(frames.InputAudioRawFrame(bytes(640), 16000, 1))
    await has_said(SORRY)
    await worker.queue_frame(frames.EndFrame())
    await running


@pytest.fixture(scope="module", params=[livekit_call, pipecat_call])
def spans(request):
    provider, exporter = TracerProvider(), InMemorySpanExporter()
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    with pytest.MonkeyPatch.context() as monkeypatch:
        asyncio.run(asyncio.wait_for(request.param(provider, monkeypatch), 120))
    provider.get_tracer("server").start_span("GET /health").end()
    provider.shutdown()
    return exporter.get_finished_spans()


def otlp(spans):
    return json.dumps(MessageToDict(encode_spans(spans))) + "\n"


EXPORTS = {
    "OTLP": lambda spans: [otlp(spans)],
    "OTLP in batches, one sent twice": lambda spans: [otlp(spans[:3]) + otlp(spans[3:5]), otlp(spans[2:])],
    "the console's": lambda spans: ["\n".join(span.to_json() for span in spans)],
}


@pytest.mark.parametrize("export", EXPORTS)
def test_a_trace_is_a_call(spans, export, write, tmp_path):
    for n, content in enumerate(EXPORTS[export](spans)):
        write(f"{n}.json", content)
    [log], found = read_logs(tmp_path), misheard.audit(tmp_path)
    steps = [turn.text or turn.tools[0].name for turn in log.conversation.turns]
    assert (steps, log.conversation.spoken) == ([ASKED, SAID, WAIT, "find", SORRY], [SAID])
    code, clinic = found.calls[0].values
    assert (code.heard, code.findings, clinic.source) == ("4417", ("capture_differs", "lookup_failed"), "briefing")
    assert found.broken == []


def test_a_trace_without_the_callers_words_is_named(spans, write):
    [log] = read_logs(write("trace.json", otlp([span for span in spans if span.name in ("turn", "function_tool")])))
    assert "none of the caller's words" in log.fault

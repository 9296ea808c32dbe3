"""The booking line in Pipecat: `python -m examples.booking.pipecat_agent`."""

import asyncio
import os
from datetime import datetime

from pipecat.frames.frames import LLMRunFrame, TTSSpeakFrame
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import LLMContextAggregatorPair, LLMUserAggregatorParams
from pipecat.services.llm_service import FunctionCallParams, LLMService
from pipecat.services.stt_service import STTService
from pipecat.services.tts_service import TTSService
from pipecat.transports.base_transport import BaseTransport
from pipecat.workers.runner import WorkerRunner

from examples.booking.form import GREETING, INSTRUCTIONS, Form
from misheard.capture.pipecat import CaptureProcessor


def desk(
    form: Form, line: BaseTransport, stt: STTService, llm: LLMService, tts: TTSService, turns: LLMUserAggregatorParams
) -> PipelineWorker:
    collector = CaptureProcessor(stt)

    async def take_details(params: FunctionCallParams, change: str = "") -> None:
        """Take the details of a booking, or go on taking them.

        Args:
            change: A detail to ask for afresh: "name", "birth date", "appointment" or "card".
        """
        await params.result_callback(await form.fill(collector.collect, change))

    async def hand_over(params: FunctionCallParams) -> None:
        """Hand the call to a person."""
        await params.result_callback(form.hand_over())

    context = LLMContext([{"role": "developer", "content": INSTRUCTIONS}], tools=[take_details, hand_over])
    user, assistant = LLMContextAggregatorPair(context, user_params=turns)
    worker = PipelineWorker(Pipeline([line.input(), stt, collector, user, llm, tts, line.output(), assistant]))

    @worker.event_handler("on_pipeline_started")
    async def greet(*_: object) -> None:
        await worker.queue_frames([TTSSpeakFrame(GREETING), LLMRunFrame()])

    return worker


async def main() -> None:
    from pipecat.audio.vad.silero import SileroVADAnalyzer
    from pipecat.services.deepgram.stt import DeepgramSTTService
    from pipecat.services.deepgram.tts import DeepgramTTSService
    from pipecat.services.openai.llm import OpenAILLMService
    from pipecat.transports.local.audio import LocalAudioTransport, LocalAudioTransportParams

    line = LocalAudioTransport(LocalAudioTransportParams(audio_in_enabled=True, audio_out_enabled=True))
    key = os.environ["DEEPGRAM_API_KEY"]
    stt, llm, tts = DeepgramSTTService(api_key=key), OpenAILLMService(), DeepgramTTSService(api_key=key)
    turns = LLMUserAggregatorParams(vad_analyzer=SileroVADAnalyzer())
    runner = WorkerRunner()
    await runner.add_workers(desk(Form(datetime.now()), line, stt, llm, tts, turns))
    await runner.run()


if __name__ == "__main__":
    asyncio.run(main())

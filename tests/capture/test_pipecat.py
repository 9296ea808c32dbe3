"""In a real pipeline, with a scripted recognizer."""

import asyncio
from dataclasses import dataclass, field

from pipecat.frames.frames import EndFrame, InputAudioRawFrame, TranscriptionFrame, TTSSpeakFrame
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import LLMContextAggregatorPair, LLMUserAggregatorParams
from pipecat.processors.frame_processor import FrameProcessor
from pipecat.services.settings import NOT_GIVEN, STTSettings
from pipecat.services.stt_service import STTService
from pipecat.turns.user_stop import SpeechTimeoutUserTurnStopStrategy
from pipecat.turns.user_turn_strategies import UserTurnStrategies
from pipecat.workers.runner import WorkerRunner

import misheard
from misheard.capture.pipecat import CaptureProcessor
from tests.capture.calls import example, until


@dataclass
class Settings(STTSettings):
    keyterm: object = field(default_factory=lambda: NOT_GIVEN)


class Scripted(STTService):
    """Writes the next line of its script for each piece of audio, with a message in Deepgram's shape."""

    def __init__(self):
        super().__init__(settings=Settings(model=None, language=None, keyterm=["Acme"]), ttfs_p99_latency=0.01)
        self.script = []

    async def run_stt(self, audio):
        texts = self.script.pop(0).split("|")
        words = [{"word": word.strip("?"), "confidence": 0.3 if "?" in word else 0.9} for word in texts[0].split()]
        message = {"channel": {"alternatives": [{"transcript": text, "words": words} for text in texts]}}
        yield TranscriptionFrame(texts[0].replace("?", ""), "caller", "", result=message)


class Speaker(FrameProcessor):
    def __init__(self):
        super().__init__()
        self.spoken = []

    async def process_frame(self, frame, direction):
        await super().process_frame(frame, direction)
        if isinstance(frame, TTSSpeakFrame):
            self.spoken.append(frame.text)
        await self.push_frame(frame, direction)


def call(capture, answers, hangs_up=False):
    """The value, the agent's words, the key terms at each answer and afterwards, and what a language model gets."""

    async def run():
        recognizer, speaker, context, terms = Scripted(), Speaker(), LLMContext(), []
        collector = CaptureProcessor(recognizer)
        strategies = UserTurnStrategies(stop=[SpeechTimeoutUserTurnStopStrategy(user_speech_timeout=0.01)])
        pair = LLMContextAggregatorPair(context, user_params=LLMUserAggregatorParams(user_turn_strategies=strategies))
        worker = PipelineWorker(Pipeline([recognizer, collector, pair.user(), speaker]), enable_rtvi=False)
        started = asyncio.Event()
        worker.add_event_handler("on_pipeline_started", lambda *_: started.set())
        runner = WorkerRunner(handle_sigint=False)
        await runner.add_workers(worker)
        running = asyncio.create_task(runner.run())
        await started.wait()

        async def say(text):
            recognizer.script.append(text)
            await worker.queue_frame(InputAudioRawFrame(bytes(640), 16000, 1))
            await until(lambda: not recognizer.script)

        collecting = asyncio.create_task(collector.collect(capture, "What is it?", patience=100, pause=0.01))
        for n, turns in enumerate(answers):
            await until(lambda n=n: len(speaker.spoken) > n)
            for turn in turns:
                await say(turn)
                await asyncio.sleep(0.05)
            terms.append(recognizer.settings.keyterm)
        if not hangs_up:
            await collecting
            await say("thanks, goodbye")
            await until(lambda: context.messages and recognizer.settings.keyterm == ["Acme"])
        await worker.queue_frame(EndFrame())
        await running
        return await collecting, speaker.spoken, terms, [message["content"] for message in context.messages]

    return asyncio.run(asyncio.wait_for(run(), 120))


def test_the_agent_is_silent_in_the_middle_of_a_value_and_the_model_gets_only_what_follows():
    value, spoken, _, passed_on = call(misheard.Capture("card"), [["4539 1488", "hang on", "0343 6467"], ["yes"]])
    assert (value, len(spoken), passed_on) == ("4539148803436467", 2, ["thanks, goodbye"])


def test_alternatives_count_and_the_choices_are_key_terms_for_just_this_value():
    value, _, terms, _ = call(misheard.Capture("name", choices=["Nguyen", "Ferraro"]), [["when|Nguyen"], ["yes"]])
    assert (value, terms[0]) == ("Nguyen", ["Acme", "Nguyen", "Ferraro"])


def test_only_the_doubtful_letter_gets_a_code_word():
    _, spoken, _, _ = call(misheard.Capture("id"), [["B D? 4471"], ["yes"]])
    assert spoken[1] == "That's B, D as in Delta, four four seven one. Is that right?"


def test_a_call_that_ends_gives_no_value():
    assert call(misheard.Capture("phone"), [["415"]], hangs_up=True)[0] is None


def test_the_manuals_example():
    async def run():
        line, recognizer, speaker = Speaker(), Scripted(), Speaker()
        answering = asyncio.create_task(example("pipecat")["answer"](line, recognizer, speaker, Speaker()))
        for n, turn in enumerate(["415 555 0132", "yes"]):
            await until(lambda n=n: len(speaker.spoken) > n)
            recognizer.script.append(turn)
            await line.push_frame(InputAudioRawFrame(bytes(640), 16000, 1))
        await answering
        return speaker.spoken[-1]

    assert asyncio.run(asyncio.wait_for(run(), 60)) == "Thank you."

"""What only Pipecat has."""

import asyncio

from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineWorker
from pipecat.processors.aggregators.dtmf_aggregator import DTMFAggregator
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import LLMContextAggregatorPair

import misheard
from misheard.capture.pipecat import CaptureProcessor
from tests.capture import clock
from tests.capture.calls import OneValue, example, until
from tests.capture.pipecat_call import PipecatCall, Voice


def asks_at_once(form, line, stt, llm, tts, turns):
    collector, (user, assistant) = CaptureProcessor(stt), LLMContextAggregatorPair(LLMContext(), user_params=turns)
    stages = [line.input(), DTMFAggregator(), stt, collector, user, llm, tts, line.output(), assistant]
    worker = PipelineWorker(Pipeline(stages))

    @worker.event_handler("on_pipeline_started")
    async def ask(*_):
        await form.fill(collector.collect)

    return worker


@clock.runs
async def test_outside_a_tool_an_aside_runs_the_model():
    async with PipecatCall(form := OneValue(misheard.Capture("email")), asks_at_once) as call:
        await call.listen()
        await call.say("I don't have an email.")
        await until(lambda: call.prompts)
    assert form.endings[0].aside == "refusal"
    assert "I don't have an email." in call.prompts[0]


@clock.runs
async def test_keys_count_once_and_stay_from_the_model_behind_an_aggregator_of_them():
    async with PipecatCall(form := OneValue(misheard.Capture("digits")), asks_at_once) as call:
        await call.listen()
        await call.press("4471#")
        await call.listen()
        await call.press("1")
        await asyncio.sleep(10)
    assert (form.value, call.prompts) == ("4471", [])


@clock.runs
async def test_a_tool_that_is_not_cancelled_on_interruption_collects_too():
    def desk(form, line, stt, llm, tts, turns):
        collector, (user, assistant) = CaptureProcessor(stt), LLMContextAggregatorPair(LLMContext(), user_params=turns)

        async def take_details(params):
            await params.result_callback(await form.fill(collector.collect))

        llm.register_function("take_details", take_details, cancel_on_interruption=False)
        return PipelineWorker(Pipeline([line.input(), stt, collector, user, llm, tts, line.output(), assistant]))

    async with PipecatCall(form := OneValue(misheard.Capture("digits")), desk) as call:
        await asyncio.sleep(1)
        assert await call.reply("I'd like to order.") == "What is it?"
        await call.reply("4471")
        await call.reply("Yes.")
    assert (form.value, len(call.prompts)) == ("4471", 2)


@clock.runs
async def test_the_manuals_example():
    call = PipecatCall(None)
    answer = example("pipecat")["answer"]
    answering = asyncio.create_task(answer(call.line.input(), call.recognizer, Voice(call), call.line.output()))
    await call.listen()
    await call.reply("415 555 0132")
    assert await call.reply("yes") == "Thank you."
    await answering

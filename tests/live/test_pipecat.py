"""In a real pipeline, with a scripted model."""

import asyncio
import json
from dataclasses import fields

from pipecat.frames.frames import (
    EndFrame,
    LLMContextFrame,
    LLMFullResponseEndFrame,
    LLMFullResponseStartFrame,
    LLMMessagesAppendFrame,
    LLMTextFrame,
)
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext, LLMSpecificMessage
from pipecat.processors.aggregators.llm_response_universal import LLMContextAggregatorPair, LLMUserAggregatorParams
from pipecat.services.llm_service import FunctionCallFromLLM, FunctionCallParams, LLMService
from pipecat.services.settings import LLMSettings
from pipecat.turns.user_stop import SpeechTimeoutUserTurnStopStrategy
from pipecat.turns.user_turn_strategies import UserTurnStrategies
from pipecat.workers.runner import WorkerRunner

import misheard
from tests.live.calls import CALLER, GIVEN, READ_BACK, RIGHT, WRONG, example, model_step, said

guard = misheard.Guard()


class Scripted(LLMService):
    def __init__(self, prompt=None):
        unset = {field.name: None for field in fields(LLMSettings) if field.name != "extra"}
        super().__init__(settings=LLMSettings(**unset | {"system_instruction": prompt}))

    async def process_frame(self, frame, direction):
        await super().process_frame(frame, direction)
        if not isinstance(frame, LLMContextFrame):
            return await self.push_frame(frame, direction)
        messages = frame.context.get_messages()
        last = messages[-1]["content"]
        step = model_step(last, None) if messages[-1]["role"] == "user" else model_step("", *json.loads(last).values())
        await self.push_frame(LLMFullResponseStartFrame())
        if isinstance(step, str):
            await self.push_frame(LLMTextFrame(step))
        else:
            await self.run_function_calls([FunctionCallFromLLM("book_visit", f"t{len(messages)}", step, frame.context)])
        return await self.push_frame(LLMFullResponseEndFrame())


def talk(model, turns=CALLER, context=None):
    """What the agent said."""
    context = context or LLMContext()

    def spoken():
        return [one["content"] for one in context.messages if one["role"] == "assistant" and one.get("content")]

    async def run():
        strategies = UserTurnStrategies(stop=[SpeechTimeoutUserTurnStopStrategy()])
        pair = LLMContextAggregatorPair(context, user_params=LLMUserAggregatorParams(user_turn_strategies=strategies))
        worker = PipelineWorker(Pipeline([pair.user(), model, pair.assistant()]), enable_rtvi=False)
        runner = WorkerRunner(handle_sigint=False)
        await runner.add_workers(worker)
        running = asyncio.create_task(runner.run())
        for n, words in enumerate(turns):
            await worker.queue_frame(LLMMessagesAppendFrame([{"role": "user", "content": words}], run_llm=True))
            while len(spoken()) <= n:
                await asyncio.sleep(0.01)
        await worker.queue_frame(EndFrame())
        await running

    asyncio.run(asyncio.wait_for(run(), 60))
    return spoken()


def desk():
    booked = []

    async def book_visit(params: FunctionCallParams, mobile: str = ""):
        """Book a visit."""
        booked.append(mobile or params.arguments["mobile"])
        await params.result_callback({"status": "done"})

    return guard.pipecat(book_visit), booked


def test_a_wrong_number_is_stopped_read_back_and_corrected_and_the_tool_runs_once():
    model, (handler, booked) = Scripted(), desk()
    model.register_function("book_visit", handler)
    assert talk(model) == [READ_BACK, "Booked."]
    assert booked == [RIGHT["mobile"]]


def test_a_direct_function_is_guarded_too():
    handler, booked = desk()
    assert talk(Scripted(), context=LLMContext(tools=[handler])) == [READ_BACK, "Booked."]
    assert booked == [RIGHT["mobile"]]


def test_a_value_from_the_services_prompt_has_a_source():
    model, (handler, booked) = Scripted("The caller is ringing from +1 628 555 0171."), desk()
    model.register_function("book_visit", handler)
    talk(model, ["Book me in, on this number."])
    assert booked == [WRONG["mobile"]]


def test_check_takes_a_context():
    context = LLMContext([LLMSpecificMessage("google", object()), *said(*GIVEN)])
    assert [guard.check(context, "book", sent).action for sent in (RIGHT, WRONG)] == ["allow", "block"]


def test_the_manuals_example():
    example("pipecat")["register"](model := Scripted())
    assert talk(model) == [READ_BACK, "Booked."]

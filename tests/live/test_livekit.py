"""In a real AgentSession, with a scripted model."""

import asyncio
import json

import pytest
from livekit.agents import Agent, AgentSession, RunContext, function_tool, llm
from livekit.agents.llm.utils import build_legacy_openai_schema
from livekit.agents.types import DEFAULT_API_CONNECT_OPTIONS

import misheard
from tests.live.calls import CALLER, GIVEN, READ_BACK, RIGHT, WRONG, example, model_step

guard = misheard.Guard()


class ScriptedStream(llm.LLMStream):
    async def _run(self):
        last = [item for item in self.chat_ctx.items if item.type in ("message", "function_call_output")][-1]
        step = model_step(last.text_content, None) if last.type == "message" else model_step("", last.output)
        if isinstance(step, str):
            delta = llm.ChoiceDelta(role="assistant", content=step)
        else:
            call = llm.FunctionToolCall(name="book_visit", arguments=json.dumps(step), call_id=last.id)
            delta = llm.ChoiceDelta(role="assistant", tool_calls=[call])
        self._event_ch.send_nowait(llm.ChatChunk(id=last.id, delta=delta))


class Scripted(llm.LLM):
    def chat(self, *, chat_ctx, tools=None, conn_options=DEFAULT_API_CONNECT_OPTIONS, **_):
        return ScriptedStream(self, chat_ctx=chat_ctx, tools=tools or [], conn_options=conn_options)


def talk(agent, turns=CALLER):
    async def run():
        async with AgentSession(llm=Scripted(), vad=None, turn_handling={"turn_detection": "manual"}) as session:
            await session.start(agent)
            for words in turns:
                await session.run(user_input=words)
            return session.history

    return asyncio.run(asyncio.wait_for(run(), 60))


def spoken(history):
    return [message.text_content for message in history.messages() if message.role == "assistant"]


class Desk(Agent):
    def __init__(self, instructions="", **options):
        super().__init__(instructions=instructions, **options)
        self.booked = []


class Below(Desk):
    @function_tool
    @guard.livekit
    async def book_visit(self, mobile: str):
        """Book a visit."""
        self.booked.append(mobile)
        return "Done."


class Above(Desk):
    @guard.livekit
    @function_tool(name="book_visit")
    async def book(self, context: RunContext, mobile: str):
        self.booked.append(json.loads(context.function_call.arguments)["mobile"])
        return "Done."


class Raw(Desk):
    @function_tool(raw_schema={"name": "book_visit", "parameters": {"type": "object"}})
    @guard.livekit
    async def book(self, raw_arguments: dict):
        self.booked.append(raw_arguments["mobile"])
        return "Done."


def test_a_tool_may_take_any_keywords():
    async def book_visit(mobile: str, **others):
        return mobile, others

    assert asyncio.run(guard.livekit(book_visit)("1", more=2)) == ("1", {"more": 2})


@pytest.mark.parametrize("kind", [Below, Above, Raw])
def test_a_wrong_number_is_stopped_read_back_and_corrected_and_the_tool_runs_once(kind):
    history = talk(desk := kind())
    assert desk.booked == [RIGHT["mobile"]]
    assert spoken(history) == [READ_BACK, "Booked."]
    assert [item.is_error for item in history.items if item.type == "function_call_output"] == [True, False]


def test_the_model_is_shown_the_tool_as_it_was_and_the_program_can_still_call_it():
    desk = Below()
    schema = build_legacy_openai_schema(desk.book_visit)["function"]
    assert (schema["description"], list(schema["parameters"]["properties"])) == ("Book a visit.", ["mobile"])
    assert asyncio.run(desk.book_visit("1")) == "Done."


def test_a_value_from_the_instructions_or_the_agents_own_context_has_a_source():
    note, context = "The caller is ringing from +1 628 555 0171.", llm.ChatContext()
    context.add_message(role="assistant", content=note)
    for desk in Below(note), Below(chat_ctx=context):
        talk(desk, ["Book me in, on this number."])
        assert desk.booked == [WRONG["mobile"]]
    talk(desk := Below(), ["Book me in, on this number."])
    assert not desk.booked


def test_check_takes_a_chat_context():
    context = llm.ChatContext()
    for role, words in zip(("assistant", "user"), GIVEN, strict=True):
        context.add_message(role=role, content=words)
    assert [guard.check(context, "book", sent).action for sent in (RIGHT, WRONG)] == ["allow", "block"]


def test_the_manuals_example():
    assert spoken(talk(example("livekit")["Desk"](instructions=""))) == [READ_BACK, "Booked."]

"""In a real AgentSession, with a scripted model."""

import json

from livekit.agents import Agent, AgentSession, function_tool, llm
from livekit.agents.types import DEFAULT_API_CONNECT_OPTIONS

import misheard
from misheard.capture.livekit import CaptureTask

CALLERS = [{"id": str(n), "callback:phone": f"415-555-013{n}"} for n in range(3)]
QUESTION = "What's your phone number?"


class Stream(llm.LLMStream):
    async def _run(self):
        last = self.chat_ctx.items[-1]
        is_callers = last.type == "message" and last.role == "user"
        if is_callers and (number := misheard.read(last.text_content, "phone").value):
            call = llm.FunctionToolCall(name="call_back", arguments=json.dumps({"callback": number}), call_id="1")
            delta = llm.ChoiceDelta(role="assistant", tool_calls=[call])
        else:
            is_done = any(item.type == "function_call" for item in self.chat_ctx.items)
            delta = llm.ChoiceDelta(role="assistant", content="Goodbye." if is_done else QUESTION)
        self._event_ch.send_nowait(llm.ChatChunk(id="1", delta=delta))


class Hasty(llm.LLM):
    def chat(self, *, chat_ctx, tools=None, conn_options=DEFAULT_API_CONNECT_OPTIONS, **_):
        return Stream(self, chat_ctx=chat_ctx, tools=tools or [], conn_options=conn_options)


class Desk(Agent):
    def __init__(self, saved, **options):
        super().__init__(instructions="Take the caller's number.", **options)
        self.saved = saved

    @function_tool
    async def call_back(self, callback: str):
        """Ask for a call back."""
        self.saved.append(callback)
        return "Saved."


class Greeting(Desk):
    async def on_enter(self):
        self.session.generate_reply()


class Careful(Desk):
    async def on_enter(self):
        number = await CaptureTask(misheard.Capture("phone"), QUESTION)
        self.session.generate_reply(user_input=number)


class HangingUp(Greeting):
    @function_tool
    async def call_back(self, callback: str):
        """Ask for a call back."""
        self.session.shutdown()
        return "Saved."


class Guarded(Greeting):
    @function_tool
    @misheard.Guard(confirm="call_back.*").livekit
    async def call_back(self, callback: str):
        """Ask for a call back."""
        self.saved.append(callback)


def test_an_agent_may_hang_up():
    result = misheard.rehearse(CALLERS, lambda: HangingUp([], llm=Hasty()), 0)
    assert [(call.ended, call.slots[0].right) for call in result.calls] == [("finished", True)] * 3


def test_a_value_that_the_guard_stopped_was_never_sent():
    saved = []
    total = misheard.rehearse(CALLERS, lambda: Guarded(saved, llm=Hasty()), 0).total
    assert (saved, total.right.count, total.unfinished) == ([], 0, 3)


def test_an_agents_own_tools_really_run():
    saved = []
    result = misheard.rehearse(CALLERS, lambda: Greeting(saved, llm=Hasty()), 1)
    assert [call.ended for call in result.calls] == ["finished"] * 3
    assert result.calls[0].messages[0]["content"] == QUESTION
    assert [call.slots[0].captured for call in result.calls] == saved
    assert result.total.wrong == 3


def test_an_agent_that_waits_for_the_caller_comes_with_its_session():
    result = misheard.rehearse(CALLERS, lambda: (AgentSession(llm=Hasty()), Desk([])), 0, jobs=3)
    assert result.total.right.count == 3


def test_a_capture_task_catches_the_mishearing():
    result = misheard.rehearse(CALLERS, lambda: Careful([], llm=Hasty()), 1, jobs=3)
    assert result.total.caught.count == 3, result.calls

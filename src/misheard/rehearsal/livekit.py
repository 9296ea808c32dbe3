"""A LiveKit `Agent` in a session of its own, with text in place of a room."""

import asyncio
from typing import Any

from livekit.agents import Agent, AgentSession, ChatMessage, StopResponse
from livekit.agents.llm import ChatItem

from misheard.rehearsal.results import Message

QUIET_SECONDS = 0.5  # after which an agent that took a turn itself, and says nothing, is taken to be waiting


class TextSession:
    def __init__(self, agent: Agent, session: AgentSession[Any] | None) -> None:
        self._agent, self._session = agent, session
        self._seen: set[str] = set()
        self._spoke = asyncio.Event()

    async def respond(self, messages: list[Message]) -> list[Message]:
        session = self._session = self._session or AgentSession()
        self._spoke.clear()
        if messages:
            await self._take_turn(session, messages[-1]["content"])
        else:
            session.on("conversation_item_added", lambda _: self._spoke.set())
            await session.start(self._agent, capture_run=True, record=False)
        new = [item for item in session.history.items if item.id not in self._seen]
        self._seen.update(item.id for item in new)
        return [*filter(None, map(_as_message, new))] or [{"role": "assistant", "content": ""}]

    async def _take_turn(self, session: AgentSession[Any], words: str) -> None:
        """A text session skips the hook that every spoken turn passes, and in which `CaptureTask` listens."""
        agent, turn = session.current_agent, ChatMessage(role="user", content=[words])
        try:
            await agent.on_user_turn_completed(agent.chat_ctx.copy(), turn)
        except StopResponse:
            while await self._speaks_soon():
                self._spoke.clear()
        else:
            await session.run(user_input=turn.text_content or "")

    async def _speaks_soon(self) -> bool:
        assert self._session
        try:
            await asyncio.wait_for(self._spoke.wait(), QUIET_SECONDS)
        except TimeoutError:
            return self._session.agent_state in ("thinking", "speaking")
        return True

    async def close(self) -> None:
        if self._session:
            await self._session.aclose()


def _as_message(item: ChatItem) -> Message | None:
    if item.type == "function_call":
        call = {"id": item.call_id, "type": "function", "function": {"name": item.name, "arguments": item.arguments}}
        return {"role": "assistant", "content": None, "tool_calls": [call]}
    if item.type == "function_call_output":
        return {"role": "tool", "tool_call_id": item.call_id, "content": item.output}
    if item.type == "message" and item.role == "assistant":
        return {"role": "assistant", "content": item.text_content}
    return None

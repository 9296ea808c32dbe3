"""A LiveKit `Agent` in a session of its own, with text in place of a room."""

import asyncio
from contextlib import suppress
from typing import Any

from livekit.agents import Agent, AgentSession, ChatMessage, CloseEvent, StopResponse
from livekit.agents.llm import ChatItem

from misheard.rehearsal.results import Message

QUIET_SECONDS = 0.5  # after which an agent that took a turn itself, and says nothing, is taken to be waiting


class TextSession:
    def __init__(self, agent: Agent, session: AgentSession[Any] | None) -> None:
        self._agent, self._session = agent, session
        self._seen: set[str] = set()
        self._spoke = asyncio.Event()
        self._closed = asyncio.Event()
        self._error: object = None  # that closed the session

    async def respond(self, messages: list[Message]) -> list[Message]:
        session = self._session = self._session or AgentSession()
        self._spoke.clear()
        if not messages:
            session.on("conversation_item_added", lambda _: self._spoke.set())
            session.on("close", self._note_the_end)
            await session.start(self._agent, capture_run=True, record=False)
        elif not self._closed.is_set():
            try:
                await self._take_turn(session, messages[-1]["content"])
            except RuntimeError:  # as a session refuses a turn while its agent is hanging up
                if not await _is_set_soon(self._closed):
                    raise
        if self._error:
            raise RuntimeError(f"the session was closed by {self._error}")
        new = [item for item in session.history.items if item.id not in self._seen]
        self._seen.update(item.id for item in new)
        silence: list[Message] = [] if self._closed.is_set() else [{"role": "assistant", "content": ""}]
        return [*filter(None, map(_as_message, new))] or silence

    def _note_the_end(self, event: CloseEvent) -> None:
        self._error = event.error
        self._closed.set()

    async def _take_turn(self, session: AgentSession[Any], words: str) -> None:
        """A text session skips the hook that every spoken turn passes."""
        agent, turn = session.current_agent, ChatMessage(role="user", content=[words])
        try:
            await agent.on_user_turn_completed(agent.chat_ctx.copy(), turn)
        except StopResponse:
            while await _is_set_soon(self._spoke) or session.agent_state in ("thinking", "speaking"):
                self._spoke.clear()
        else:
            await session.run(user_input=turn.text_content or "")

    async def close(self) -> None:
        if self._session:
            await self._session.aclose()


async def _is_set_soon(event: asyncio.Event) -> bool:
    with suppress(TimeoutError):
        await asyncio.wait_for(event.wait(), QUIET_SECONDS)
    return event.is_set()


def _as_message(item: ChatItem) -> Message | None:
    if item.type == "function_call":
        call = {"id": item.call_id, "type": "function", "function": {"name": item.name, "arguments": item.arguments}}
        return {"role": "assistant", "content": None, "tool_calls": [call]}
    if item.type == "function_call_output":
        return {"role": "tool", "tool_call_id": item.call_id, "content": item.output}
    if item.type == "message" and item.role == "assistant":
        return {"role": "assistant", "content": item.text_content}
    return None

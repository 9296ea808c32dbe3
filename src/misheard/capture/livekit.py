"""Collect a value in a LiveKit agent: `await CaptureTask(Capture("phone"), "What's your number?")`.

The session never sees a transcript of the task's. So it neither logs a secret nor stops a read-back at a "mm-hmm".
LiveKit has no public way to learn who awaits a task, so pyproject.toml bounds its version.
"""

import asyncio
from collections.abc import AsyncIterable, AsyncIterator, Callable, Generator
from contextlib import ExitStack, suppress
from dataclasses import replace
from typing import Any

from livekit import rtc
from livekit.agents import (
    NOT_GIVEN,
    Agent,
    AgentSession,
    AgentTask,
    ChatContext,
    ChatMessage,
    ConversationItemAddedEvent,
    ModelSettings,
    ToolError,
    UserInputTranscribedEvent,
    llm,
)
from livekit.agents.stt import SpeechEvent, SpeechEventType
from livekit.agents.voice import SpeechHandle
from livekit.agents.voice.agent import _get_activity_task_info
from livekit.agents.voice.agent_activity import _AgentActivityContextVar

from misheard._plumbing.keyterm_limits import added_to, live_vendor
from misheard.capture.collector import Capture
from misheard.capture.ending import Ending
from misheard.capture.floor import Floor
from misheard.capture.listening import MOST_FAILURES, PATIENCE, Listener, Role
from misheard.values.secrets import MASK

_PARTIAL = (SpeechEventType.INTERIM_TRANSCRIPT, SpeechEventType.PREFLIGHT_TRANSCRIPT)


class _NoModel(llm.LLM[Any]):
    """A session takes typed input only for an agent that has a model."""

    def chat(self, **_: Any) -> llm.LLMStream:
        raise NotImplementedError


def _of_the_awaiting_agent(name: str) -> Any:
    """LiveKit would give a task only the session's models."""
    return property(lambda task: getattr(task._awaiting, name, NOT_GIVEN))


class CaptureTask(AgentTask[str | None]):
    """Asks a question, and has the call until there is a value or a reason to stop. No language model takes part.

    Awaited in a tool or in `on_enter`, it gives the value, or else None, and `capture.ending` says why. It speaks again
    after `patience` seconds of silence, and asks again at most `most_failures` times.
    """

    stt, tts, vad, turn_detection = map(_of_the_awaiting_agent, ("stt", "tts", "vad", "turn_detection"))

    def __init__(
        self, capture: Capture, question: str = "", *, patience: float = PATIENCE, most_failures: int = MOST_FAILURES
    ) -> None:
        self._awaiting: Agent | None = None
        super().__init__(instructions="", llm=_NoModel())
        self._capture, self._limits = capture, (patience, most_failures)
        self._floor = Floor()
        self._line = _Line(self, self._floor)
        self._listener = Listener(capture, question, self._floor, self._line)
        self._collecting: asyncio.Task[str | None] | None = None
        self._undo = ExitStack()

    def __await__(self) -> Generator[None, None, str | None]:
        if activity := _AgentActivityContextVar.get(None):  # or else LiveKit says where a task may be awaited
            self._awaiting = activity.agent
            self._follow_the_caller(activity.session)
        try:
            yield from super().__await__()
        except ToolError:  # how LiveKit tells of a session that is closing
            self._capture.ending = Ending("hang-up")
            return None
        finally:
            self._undo.close()
        assert self._collecting is not None
        value = self._collecting.result()  # or an error, such as the user's `valid` may raise
        if self._capture.ending and self._capture.ending.aside:
            self._hand_back()
        return value

    async def on_enter(self) -> None:
        session, floor = self.session, self._floor
        self._line.own_terms, floor.pause = session.keyterms, session.options.endpointing["min_delay"]
        self._follow(session, "agent_state_changed", lambda event: floor.agent_speaks(event.new_state == "speaking"))
        interruption = session.options.interruption
        self._undo.callback(interruption.update, {"min_words": interruption["min_words"]})
        interruption["min_words"] = 1  # which never comes
        self._collecting = asyncio.create_task(self._listener.collect(*self._limits))
        self._collecting.add_done_callback(
            lambda task: None if self.done() or task.cancelled() else self.complete(None)
        )

    async def on_exit(self) -> None:
        self._undo.close()
        if self._collecting and self._collecting.cancel():
            self._floor.hang_up()
            await asyncio.wait([self._collecting])

    async def stt_node(
        self, audio: AsyncIterable[rtc.AudioFrame], model_settings: ModelSettings
    ) -> AsyncIterator[SpeechEvent]:
        async for event in Agent.default.stt_node(self, audio, model_settings):
            if event.type not in (*_PARTIAL, SpeechEventType.FINAL_TRANSCRIPT):
                yield replace(event, alternatives=[])
            elif event.type == SpeechEventType.FINAL_TRANSCRIPT and event.alternatives:
                best, *others = event.alternatives
                self._floor.transcribed(best.text, best.words or (), [other.text for other in others])
            elif event.alternatives and event.alternatives[0].text:
                self._floor.partly_transcribed(event.alternatives[0].text)

    async def llm_node(self, chat_ctx: ChatContext, tools: list[llm.Tool], model_settings: ModelSettings) -> None:
        """Takes typed input."""
        message = chat_ctx.items[-1] if chat_ctx.items else None
        if isinstance(message, ChatMessage) and message.role == "user" and message.text_content:
            self._floor.typed(message.text_content)
            await self._line.reworded(message)

    def _follow_the_caller(self, session: AgentSession[Any]) -> None:
        """A task begins once the model has finished speaking, and the session drops what the caller says until then."""
        floor = self._floor
        floor.caller_speaks(session.user_state == "speaking")
        self._follow(session, "user_input_transcribed", self._overhear)
        self._follow(session, "user_state_changed", lambda event: floor.caller_speaks(event.new_state == "speaking"))
        with suppress(RuntimeError):  # a session without a room has no keys
            self._follow(session.room_io.room, "sip_dtmf_received", lambda event: floor.pressed(event.digit))

    def _overhear(self, event: UserInputTranscribedEvent) -> None:
        if event.is_final and self._collecting is None:
            self._floor.transcribed(event.transcript)

    def _follow(self, emitter: rtc.EventEmitter[Any], event: str, handler: Callable[[Any], None]) -> None:
        emitter.on(event, handler)
        self._undo.callback(emitter.off, event, handler)

    def _hand_back(self) -> None:
        """In a tool, its result runs the model."""
        assert self._awaiting is not None
        session, own_model = self._awaiting.session, self._awaiting.llm
        awaiting = (task := asyncio.current_task()) and _get_activity_task_info(task)
        if not (awaiting and awaiting.function_call) and (session.llm if own_model is NOT_GIVEN else own_model):
            session.generate_reply()


class _Line:
    def __init__(self, task: CaptureTask, floor: Floor) -> None:
        self._task, self._floor = task, floor
        self.own_terms: list[str] = []
        self._speech: SpeechHandle | None = None
        self._typed: ChatMessage | None = None
        self._is_read = asyncio.Event()

    async def say(self, words: str, *, is_logged: bool) -> None:
        self._speech = self._task.session.say(words, add_to_chat_ctx=is_logged)
        self._speech.add_done_callback(self._on_spoken)

    async def stop_speaking(self) -> None:
        if self._speech:
            await self._speech.interrupt(force=True)

    async def log(self, role: Role, words: str) -> None:
        task, session = self._task, self._task.session
        if role == "user" and self._typed:
            self._typed.content, self._typed = [words], None
            self._is_read.set()
            return
        message, context = ChatMessage(role=role, content=[words]), task.chat_ctx.copy()
        context.insert(message)
        await task.update_chat_ctx(context)
        session.history.insert(message)
        if role == "user":
            session.emit("user_input_transcribed", UserInputTranscribedEvent(transcript=words, is_final=True))
        session.emit("conversation_item_added", ConversationItemAddedEvent(item=message))

    async def expect(self, terms: list[str]) -> None:
        session = self._task.session
        recognizer = self._task.stt or session.stt
        if recognizer and recognizer.capabilities.keyterms:
            vendor = live_vendor(f"{type(recognizer).__module__} {recognizer.model}")
            session.update_options(keyterms=added_to(self.own_terms, terms, vendor))

    async def reworded(self, typed: ChatMessage) -> None:
        """The session logs a typed message at once. It gets its words back when they are known to be no secret."""
        self._typed, typed.content = typed, [MASK]
        self._is_read.clear()
        await self._is_read.wait()

    def _on_spoken(self, speech: SpeechHandle) -> None:
        if speech is self._speech:
            self._floor.agent_is_done(is_cut_off=speech.interrupted)

"""Collect a value in a Pipecat pipeline: `await collector.collect(Capture("phone"), "What's your number?")`."""

import re
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from dataclasses import fields
from numbers import Real
from typing import Any

from pipecat.frames import frames
from pipecat.processors.aggregators.llm_response_universal import LLMUserAggregator
from pipecat.processors.frame_processor import FrameDirection, FrameProcessor
from pipecat.services.llm_service import LLMService
from pipecat.services.stt_service import STTService

from misheard._plumbing.keyterm_limits import added_to, live_vendor
from misheard.capture.collector import Capture
from misheard.capture.floor import Floor
from misheard.capture.listening import MOST_FAILURES, PATIENCE, Listener, Role
from misheard.errors import InputError
from misheard.records import Word

PAUSE = 0.3  # seconds after a final transcript in which the caller may go on
_KEYTERM_SETTINGS = ("keyterm", "keyterms", "keyterms_prompt")
_AGGREGATED_KEYS = re.compile(r"DTMF: [\d*#]+")


class CaptureProcessor(FrameProcessor):
    """Stands straight after the speech-to-text service, and lets everything pass until `collect` is called.

    While it collects, the language model does not run, and it speaks through the text-to-speech service further down.
    Given `stt`, it passes key terms to a service that takes them.
    """

    def __init__(self, stt: STTService | None = None, **options: Any) -> None:
        super().__init__(**options)
        self._stt = stt
        self._floor = Floor()
        self._tool_calls: set[str] = set()  # those that are running
        self._took_the_keys = self._is_collecting = False

    async def collect(
        self,
        capture: Capture,
        question: str = "",
        *,
        patience: float = PATIENCE,
        most_failures: int = MOST_FAILURES,
        pause: float = PAUSE,
    ) -> str | None:
        """The value, or else None, and `capture.ending` says why."""
        if self._is_collecting:
            raise InputError("This processor is collecting a value already. Await one before you ask for the next.")
        self._is_collecting, self._floor.pause, line = True, pause, _Line(self, self._stt)
        try:
            with line.without_user_turns():
                value = await Listener(capture, question, self._floor, line).collect(patience, most_failures)
        finally:
            self._is_collecting = False
        if capture.ending and capture.ending.aside and line.aggregator and not self._tool_calls:
            await line.aggregator.push_context_frame()  # in a tool, its result runs the model
        return value

    async def process_frame(self, frame: frames.Frame, direction: FrameDirection) -> None:
        await super().process_frame(frame, direction)
        match frame:
            case frames.FunctionCallInProgressFrame():
                self._tool_calls.add(frame.tool_call_id)
            case frames.FunctionCallResultFrame() | frames.FunctionCallCancelFrame():
                self._tool_calls.discard(frame.tool_call_id)
            case frames.InputDTMFFrame():
                self._took_the_keys = self._is_collecting
            case frames.TranscriptionFrame() if self._took_the_keys and _AGGREGATED_KEYS.fullmatch(frame.text):
                return
        if not (self._is_collecting and _takes(frame, direction, self._floor)):
            _watch(frame, self._floor)
            await self.push_frame(frame, direction)


def _takes(frame: frames.Frame, direction: FrameDirection, floor: Floor) -> bool:
    """The caller's words and keys go no further, nor an interruption for them, which would cancel the tool."""
    match frame:
        case frames.InputDTMFFrame():
            floor.pressed(frame.button.value)
        case frames.TranscriptionFrame() | frames.UserBackchannelFrame():
            floor.transcribed(frame.text, *_evidence(getattr(frame, "result", None)))
        case frames.InterimTranscriptionFrame() | frames.EagerTranscriptionFrame():
            floor.partly_transcribed(frame.text)
        case frames.ProposedUserStartedSpeakingFrame() | frames.ProposedUserStoppedSpeakingFrame():
            floor.caller_speaks(isinstance(frame, frames.ProposedUserStartedSpeakingFrame))
        case frames.InterruptionFrame():
            return direction == FrameDirection.DOWNSTREAM
        case _:
            return isinstance(frame, frames.TranslationFrame)
    return True


def _watch(frame: frames.Frame, floor: Floor) -> None:
    match frame:
        case frames.VADUserStartedSpeakingFrame() | frames.VADUserStoppedSpeakingFrame():
            floor.caller_speaks(isinstance(frame, frames.VADUserStartedSpeakingFrame))
        case frames.BotStartedSpeakingFrame() | frames.BotStoppedSpeakingFrame():
            floor.agent_speaks(isinstance(frame, frames.BotStartedSpeakingFrame))
        case frames.InterruptionFrame() if floor.is_agents:
            floor.agent_is_done(is_cut_off=True)
        case frames.EndFrame() | frames.CancelFrame():
            floor.hang_up()


class _Line:
    def __init__(self, collector: FrameProcessor, stt: STTService | None) -> None:
        self._collector, self._stt = collector, stt
        self._further = list(_after(collector))
        self.aggregator = next((one for one in self._further if isinstance(one, LLMUserAggregator)), None)
        known = {field.name for field in fields(stt.settings)} if stt else set()
        self._setting = next((name for name in _KEYTERM_SETTINGS if name in known), None)
        own = getattr(stt.settings, self._setting) if stt and self._setting else None
        self._own_terms = [own] if isinstance(own, str) else list(own or ())

    def without_user_turns(self) -> ExitStack:
        """A turn would stop the read-back, wait five seconds for its words, and then have the model ask for them.

        Pipecat's own way to mute a caller would also stop the voice activity that recognizers need. It has no public
        way to reach the strategies, so pyproject.toml bounds its version.
        """
        undo = ExitStack()
        for processor in self._further:
            if controller := getattr(processor, "_user_turn_controller", None):
                strategies = controller.user_turn_strategies
                undo.callback(setattr, strategies, "start", strategies.start)
                strategies.start = []
        return undo

    async def say(self, words: str, *, is_logged: bool) -> None:
        await self._collector.push_frame(frames.TTSSpeakFrame(words, append_to_context=is_logged))

    async def stop_speaking(self) -> None:
        """From behind the model, which would cancel the tool that is collecting."""
        model = next((one for one in self._further if isinstance(one, LLMService)), None)
        await (model or self._collector).push_frame(frames.InterruptionFrame())

    async def log(self, role: Role, words: str) -> None:
        if self.aggregator:
            message: Any = {"role": role, "content": words}
            self.aggregator.context.add_message(message)

    async def expect(self, terms: list[str]) -> None:
        if self._stt and self._setting:
            terms = added_to(self._own_terms, terms, live_vendor(type(self._stt).__module__))
            delta: Any = type(self._stt.settings).from_mapping({self._setting: terms})
            update = frames.STTUpdateSettingsFrame(delta=delta, service=self._stt)
            await self._collector.push_frame(update, FrameDirection.UPSTREAM)


def _after(processor: FrameProcessor) -> Iterator[FrameProcessor]:
    while processor.next:
        yield (processor := processor.next)


def _evidence(result: object) -> tuple[list[Word], list[str]]:
    """The words and alternatives in a vendor's own message: Deepgram's, Flux's, Google's or AssemblyAI's."""
    best, *others = _field(_field(result, "channel") or result, "alternatives") or [result]
    return [*map(_word, _field(best, "words") or ())], [str(_field(other, "transcript") or "") for other in others]


def _word(word: object) -> Word:
    """AssemblyAI, which calls a word its `text`, counts in milliseconds."""
    written, unit = _field(word, "word"), 1
    if written is None:
        written, unit = _field(word, "text"), 1000
    start, end, confidence = (_field(word, name) for name in ("start", "end", "confidence"))
    times = (float(time) / unit if isinstance(time, Real) else None for time in (start, end))
    # Google leaves a confidence that was not asked for at zero.
    return Word(str(written), next(times), next(times), float(confidence) if confidence else None)


def _field(message: object, name: str) -> Any:
    return message.get(name) if isinstance(message, Mapping) else getattr(message, name, None)

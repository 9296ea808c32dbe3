"""`livekit:PLUGIN[.CLASS][/MODEL]`: any speech-to-text plugin of LiveKit Agents, with no LiveKit server or room.

The raw reply is the plugin's events, since the vendor's own stays inside it. Each END_OF_SPEECH ends a turn.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, suppress
from typing import Any

import aiohttp
import msgspec
from livekit import rtc
from livekit.agents import APIConnectOptions, APIError, APIStatusError, stt, utils

from misheard.audio.files import encode
from misheard.engines.feed import CHUNK_SECONDS, Feed
from misheard.engines.hosted import access
from misheard.engines.hosted.exchange import CLOSING_SECONDS, CONNECT_SECONDS, VendorSettings, patience, silence_while
from misheard.engines.hosted.failures import lost_connection, reported_failure, status_failure
from misheard.engines.hosted.livekit_plugins import Plugin
from misheard.engines.protocol import EngineReply, EngineSpec, Request
from misheard.errors import InputError
from misheard.formats.assembling import assemble
from misheard.formats.options import DEFAULTS
from misheard.formats.segments import END_OF_TURN, Segment
from misheard.records import Word

ONE_ATTEMPT = APIConnectOptions(max_retry=0, timeout=CONNECT_SECONDS)
QUIET_SECONDS = 2.0  # some plugins never close a stream: this long without new words ends it

Event = stt.SpeechEventType
Events = list[stt.SpeechEvent]


class LiveKit:
    def __init__(self, spec: EngineSpec) -> None:
        access.refuse_keys_in_options(spec)
        self._name = str(spec)
        self._plugin = Plugin(spec)
        access.guard_logs("livekit")

    def transcribe(self, request: Request) -> EngineReply:
        settings = self._plugin.settings(request, stream=False)
        return asyncio.run(self._attempt(settings, lambda recognizer: self._recognize(recognizer, request)))

    def stream(self, request: Request, feed: Feed) -> EngineReply:
        settings = self._plugin.settings(request, stream=True)
        return asyncio.run(self._attempt(settings, lambda recognizer: self._stream(recognizer, feed)))

    async def _attempt(
        self, settings: VendorSettings, listen: Callable[[stt.STT[Any]], Awaitable[Events]]
    ) -> EngineReply:
        async with utils.http_context.open() as session, AsyncExitStack() as closing:
            responses = _watch(session)
            async with self._plugin.create(settings, closing) as recognizer:
                try:
                    events = await listen(recognizer)
                except (APIError, aiohttp.ClientError, OSError) as error:
                    raise self._failure(error, responses) from None
        return EngineReply(assemble("", _segments(events), DEFAULTS), [_plain(event) for event in events], settings)

    async def _recognize(self, recognizer: stt.STT[Any], request: Request) -> Events:
        if recognizer.capabilities.offline_recognize:
            frame = _frame(encode(request.audio, "RAW", "PCM_16", endian="LITTLE"), request.audio.rate)
            with suppress(NotImplementedError):  # how other plugins say the same
                async with asyncio.timeout(patience(request)):
                    return [await recognizer.recognize(frame, conn_options=ONE_ATTEMPT)]
        raise InputError(f"{self._name} takes no files. Add --stream.")

    async def _stream(self, recognizer: stt.STT[Any], feed: Feed) -> Events:
        if not recognizer.capabilities.streaming:
            raise InputError(f"{self._name} does not stream. Leave out --stream, or name a model that does.")
        listener, sent_all = _Listener(feed), False
        async with recognizer.stream(conn_options=ONE_ATTEMPT) as stream:
            listening = asyncio.create_task(listener.listen(stream))
            try:
                with suppress(RuntimeError):  # the stream has closed, and the listener knows why
                    async for chunk in feed:
                        stream.push_frame(_frame(chunk, feed.rate))
                    for chunk in silence_while(lambda: listener.unfinished, feed):
                        await asyncio.sleep(CHUNK_SECONDS)
                        stream.push_frame(_frame(chunk, feed.rate))
                    stream.end_input()
                    sent_all = True
                await listener.finish(listening)
            finally:
                listening.cancel()
        if listener.unfinished or not sent_all:
            raise lost_connection(self._name, "the stream ended before its last words were final")
        return listener.events

    def _failure(self, error: Exception, responses: list[aiohttp.ClientResponse]) -> Exception:
        if responses and (last := responses[-1]).status >= 400:
            detail = error.message if isinstance(error, APIStatusError) else last.reason
            return status_failure(self._name, last.status, detail, last.headers)
        if isinstance(error, APIStatusError) and 400 <= error.status_code < 600:
            return status_failure(self._name, error.status_code, error.message)
        if isinstance(error, APIError) and not error.retryable:
            return reported_failure(self._name, error, retry=False)
        return lost_connection(self._name, error)


class _Listener:
    """Collects a stream's events, and tells the feed when words become final."""

    def __init__(self, feed: Feed) -> None:
        self.events: Events = []
        self.unfinished = False  # interim words have come, and nothing final since
        self._feed = feed
        self._words_at = 0.0

    async def listen(self, stream: stt.RecognizeStream) -> None:
        in_turn = False
        async for event in stream:
            self.events.append(event)
            if _text(event):
                self._words_at = time.monotonic()
            if event.type == Event.INTERIM_TRANSCRIPT:
                self.unfinished = bool(_text(event))
            elif event.type in (Event.FINAL_TRANSCRIPT, Event.END_OF_SPEECH):
                self.unfinished = False
                ends_turn = event.type == Event.END_OF_SPEECH
                if (ends_turn and in_turn) or (not ends_turn and _text(event)):
                    self._feed.mark_final()
                    in_turn = not ends_turn

    async def finish(self, listening: asyncio.Task[None]) -> None:
        """Wait until the plugin ends the stream or falls quiet. Before any final words, it may still be connecting."""
        sent_at = time.monotonic()
        while not listening.done():
            settled = self._feed.final_at is not None and not self.unfinished
            ends_at = max(sent_at, self._words_at) + (QUIET_SECONDS if settled else CLOSING_SECONDS)
            if (left := ends_at - time.monotonic()) <= 0:
                return
            await asyncio.wait([listening], timeout=min(left, QUIET_SECONDS))
        listening.result()


def _watch(session: aiohttp.ClientSession) -> list[aiohttp.ClientResponse]:
    """The session's responses as they come. Plugins drop Retry-After, and some call any status a connection error."""
    responses = []

    async def keep(_: aiohttp.ClientSession, __: object, ended: aiohttp.TraceRequestEndParams) -> None:
        responses.append(ended.response)

    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(keep)
    trace.freeze()
    session.trace_configs.append(trace)
    return responses


def _frame(pcm: bytes, rate: int) -> rtc.AudioFrame:
    return rtc.AudioFrame(pcm, rate, 1, len(pcm) // 2)


def _text(event: stt.SpeechEvent) -> str:
    return (event.alternatives[0].text or "").strip() if event.alternatives else ""


def _words(speech: stt.SpeechData) -> list[Word]:
    def given(number: object) -> float | None:
        return number if isinstance(number, int | float) else None

    return [
        Word(word.strip(), given(word.start_time), given(word.end_time), given(word.confidence))
        for word in speech.words or ()
        if word.strip()
    ]


def _segments(events: Events) -> Iterator[Segment]:
    for event in events:
        if event.type == Event.END_OF_SPEECH:
            yield END_OF_TURN
        elif event.type == Event.FINAL_TRANSCRIPT and _text(event):
            best, *others = event.alternatives
            yield Segment(_text(event), _words(best), alternatives=[other.text for other in others])


def _plain(event: stt.SpeechEvent) -> dict[str, Any]:
    alternatives = [
        {"text": speech.text, "confidence": speech.confidence, "words": msgspec.to_builtins(_words(speech))}
        for speech in event.alternatives
    ]
    return {"type": event.type.value, "request_id": event.request_id, "alternatives": alternatives}

"""`deepgram:MODEL`: files and live streams to Deepgram. Flux models only stream, and speak a protocol of their own."""

import time
import weakref
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any

import httpx
from deepgram import DeepgramClient, DeepgramClientEnvironment
from deepgram.core.api_error import ApiError
from deepgram.core.request_options import RequestOptions
from deepgram.listen.v1.socket_client import V1SocketClient
from deepgram.listen.v2.socket_client import V2SocketClient
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException

from misheard.engines.feed import CHUNK_SECONDS, Feed
from misheard.engines.hosted import access, limits
from misheard.engines.hosted.exchange import (
    CLOSING_SECONDS,
    VendorSettings,
    patience,
    refuse,
    reply_from,
    silence_while,
    with_options,
)
from misheard.engines.hosted.failures import lost_connection, reported_failure, status_failure, unreadable_reply
from misheard.engines.protocol import EngineReply, EngineSpec, Request
from misheard.errors import InputError

SERVICE = "Deepgram"
DEFAULT_URL = "https://api.deepgram.com"
DEFAULT_MODEL = "nova-3"

Socket = V1SocketClient | V2SocketClient


class Deepgram:
    def __init__(self, spec: EngineSpec) -> None:
        access.refuse_keys_in_options(spec)
        url = access.base_url(spec) or DEFAULT_URL
        http, socket = access.http_url(url), access.socket_url(url)
        self._spec = spec
        self._model = spec.model or DEFAULT_MODEL
        self._name = f"deepgram:{self._model}"
        self._flux = self._model.startswith("flux")
        connections = httpx.Client(follow_redirects=True)
        weakref.finalize(self, connections.close)
        self._client = DeepgramClient(
            api_key=access.api_key(spec),
            environment=DeepgramClientEnvironment(base=http, production=socket, agent=socket, agent_rest=http),
            httpx_client=connections,
            timeout=60,
            max_retries=0,
        )
        access.guard_logs("deepgram", "websockets.client")

    def transcribe(self, request: Request) -> EngineReply:
        if self._flux:
            raise InputError(f"{self._name} takes no files. Add --stream.")
        settings = with_options(self._settings(request), self._spec)
        with _failures():
            response = self._client.listen.v1.media.transcribe_file(
                request=request.wav(),
                request_options={"additional_query_parameters": settings, "timeout": patience(request)},
            )
        return reply_from(SERVICE, _as_sent(response), settings)

    def stream(self, request: Request, feed: Feed) -> EngineReply:
        # Without `no_delay`, smart formatting holds an unfinished number back for 3 s. Agents send it.
        live = {"encoding": "linear16", "sample_rate": feed.rate, "no_delay": None if self._flux else True}
        settings = with_options(self._settings(request) | live, self._spec)
        options: RequestOptions = {"additional_query_parameters": settings}
        api = self._client.listen.v2 if self._flux else self._client.listen.v1
        listener = _Listener(feed)
        # The socket closes first, which ends the thread that reads it.
        with (
            _failures(),
            ThreadPoolExecutor(1) as pool,
            api.connect(model=self._model, request_options=options) as socket,
        ):
            listening = pool.submit(listener.listen, socket)
            sent_all = False
            with suppress(ConnectionClosed):  # the listener knows better why
                _send(socket, feed, listener)
                sent_all = True
            listening.result(CLOSING_SECONDS)
        has_closed = any(sent.get("type") == "Metadata" for sent in listener.messages)
        # Flux has no closing message, and an open turn's words are never made final.
        whole = not listener.in_turn if self._flux else has_closed
        if not (sent_all and whole):
            raise lost_connection(SERVICE, "it closed the stream before the end")
        return reply_from(SERVICE, listener.messages, settings)

    def _settings(self, request: Request) -> VendorSettings:
        refuse(request, "formats", self._name, "Deepgram takes no prompt and no grammar")
        limits.check_deepgram_terms(request, self._name, self._model)
        terms = "keyterm" if self._model.startswith(limits.DEEPGRAM_KEYTERM_MODELS) else "keywords"
        # Unless a request opts out, Deepgram keeps its audio for training.
        settings: VendorSettings = {"model": self._model, "mip_opt_out": True, terms: list(request.keyterms) or None}
        return settings | (self._flux_settings(request) if self._flux else self._nova_settings(request))

    def _nova_settings(self, request: Request) -> VendorSettings:
        return {
            "language": limits.deepgram_language(request),
            "smart_format": not request.raw,
            "filler_words": request.raw or None,
            "endpointing": request.endpointing,
        }

    def _flux_settings(self, request: Request) -> VendorSettings:
        limits.check_endpointing(request, self._name, limits.FLUX_TIMEOUTS)
        return {
            "language_hint": limits.flux_language(request, self._name, self._model),
            "numerals": not request.raw,
            "eot_timeout_ms": request.endpointing,
        }


class _Listener:
    """Collects a stream's messages, and tells the feed when words become final."""

    def __init__(self, feed: Feed) -> None:
        self.messages: list[dict[str, Any]] = []
        self.in_turn = False  # words have come, and their turn has not ended
        self._feed = feed

    def listen(self, socket: Socket) -> None:
        for parsed in socket:
            message = _as_sent(parsed)
            self.messages.append(message)
            match message:
                case {"type": "Error"}:
                    raise reported_failure(SERVICE, message.get("description"), retry=True)
                case {"type": "Results", "is_final": True, "channel": {"alternatives": [{"transcript": text}, *_]}}:
                    # The end of a turn may follow its last words in an empty result. An agent waits for it.
                    spoken, ends_turn = self.in_turn or bool(text), message.get("speech_final")
                    if text or (spoken and ends_turn):
                        self._feed.mark_final()
                    self.in_turn = spoken and not ends_turn
                case {"type": "TurnInfo", "transcript": text, "event": event}:
                    if text and event == "EndOfTurn":
                        self._feed.mark_final()
                    self.in_turn = bool(text) and event != "EndOfTurn"


def _send(socket: Socket, feed: Feed, listener: _Listener) -> None:
    for chunk in feed:
        socket.send_media(chunk)
    if isinstance(socket, V2SocketClient):
        for chunk in silence_while(lambda: listener.in_turn, feed):
            time.sleep(CHUNK_SECONDS)
            socket.send_media(chunk)
        if listener.in_turn:
            socket.send_force_end_turn()
    socket.send_close_stream()


def _as_sent(parsed: Any) -> dict[str, Any]:
    """The JSON that the SDK made a model of."""
    if not hasattr(parsed, "model_dump"):
        raise unreadable_reply(SERVICE)
    return dict(parsed.model_dump(mode="json", by_alias=True, exclude_unset=True, warnings=False))


@contextmanager
def _failures() -> Iterator[None]:
    try:
        yield
    except (ApiError, InvalidStatus) as error:
        raise _refusal(error) from None
    except (httpx.HTTPError, WebSocketException, OSError) as error:
        raise lost_connection(SERVICE, error) from None


def _refusal(error: ApiError | InvalidStatus) -> Exception:
    # Where the SDK wraps a refused handshake, it reports the headers that it sent, not those of the answer.
    if isinstance(error.__context__, InvalidStatus):
        error = error.__context__
    if isinstance(error, InvalidStatus):
        headers = dict(error.response.headers.raw_items())
        detail = error.response.body.decode(errors="replace") or headers.get("dg-error")
        return status_failure(SERVICE, error.response.status_code, detail, headers)
    if not error.status_code or error.status_code < 300:
        return unreadable_reply(SERVICE)
    detail = error.body.get("err_msg", error.body) if isinstance(error.body, dict) else error.body
    return status_failure(SERVICE, error.status_code, detail, error.headers)

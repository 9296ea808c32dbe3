"""`assemblyai:MODEL`: files and live streams to AssemblyAI.

A file is a job: uploaded, submitted, then polled. A failed poll or a killed run leaves the job running and paid for,
so the next attempt at that recording goes back to it. The runner has it deleted once its reply is stored.
"""

import re
import sys
import threading
import time
import weakref
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar, cast

import assemblyai
import httpx
from assemblyai.api import upload_file
from assemblyai.prerecorded.v2.api import create_transcript, delete_transcript, get_transcript
from assemblyai.streaming import v3 as live
from assemblyai.types import TranscriptError, TranscriptRequest
from pydantic import BaseModel, ValidationError
from websockets.exceptions import InvalidStatus

from misheard.engines.feed import Feed
from misheard.engines.hosted import access, limits
from misheard.engines.hosted.exchange import (
    CLOSING_SECONDS,
    CONNECT_SECONDS,
    VendorSettings,
    patience,
    refuse,
    reply_from,
    with_options,
)
from misheard.engines.hosted.failures import (
    lost_connection,
    quote,
    reported_failure,
    retry_after,
    status_failure,
    unreadable_reply,
)
from misheard.engines.hosted.format_prompt import format_prompt
from misheard.engines.protocol import EngineError, EngineReply, EngineSpec, Request, Ticket
from misheard.errors import InputError

SERVICE = "AssemblyAI"
DEFAULT_URL = "https://api.assemblyai.com"
DEFAULT_MODEL = "universal-3-5-pro"  # goes by one name for files and streams
REGIONAL_CODES = {"en-US": "en_us", "en-GB": "en_uk", "en-AU": "en_au"}
FIRST_POLL_SECONDS, LONGEST_POLL_SECONDS = 0.1, 3.0
UNKNOWN_JOB = (400, 404)
DELETED_AUDIO = "http://deleted_by_user"  # such a job still counts as completed, and has a text that says so

# A stream's close codes. Any other may pass: a server's fault, too many sessions, a dropped socket.
ACCOUNT_CODES = (4001, 4002, 4003)
CROWDED_CODES = (3009, 4102)
LASTING_CODES = (3006, 3008, 4000, 4032, 4033, 4034, 4100, 4101)
# HTTP's 403 and the close code 1008 stand both for a rate limit and for a refused account. Only the words tell.
TWO_MEANINGS = (403, 1008)
OF_A_LIMIT = re.compile(r"too many|limit", re.IGNORECASE)
OF_THE_ACCOUNT = re.compile(r"key|token|header|account|balance|funds|credit|access|auth", re.IGNORECASE)

Parameters = TypeVar("Parameters", bound=BaseModel)


class AssemblyAI:
    def __init__(self, spec: EngineSpec) -> None:
        access.refuse_keys_in_options(spec)
        self._url = access.base_url(spec) or DEFAULT_URL
        self._key = access.api_key(spec)
        self._spec = spec
        self._model = spec.model or DEFAULT_MODEL
        self._name = f"assemblyai:{self._model}"
        self._prompted = not self._model.startswith(limits.ASSEMBLYAI_UNPROMPTED)
        self._thread = threading.local()
        access.guard_logs("assemblyai", "websockets.client")

    def transcribe(self, request: Request, ticket: Ticket | None = None) -> EngineReply:
        settings = self._file_settings(request)
        job = _parameters(TranscriptRequest, settings | {"audio_url": ""})
        client, ticket = self._client(), ticket or Ticket()
        with _failures(client):
            if not (ticket.job_id and _is_kept(client, ticket.job_id)):
                job.audio_url = upload_file(client.http_client, request.wav())
                ticket.hold(str(create_transcript(client.http_client, job).id))
            raw = _await_job(client, str(ticket.job_id), patience(request))
        if raw["status"] == "error":
            self.delete(str(ticket.job_id))
            ticket.hold(None)
            reason = str(raw.get("error"))
            raise reported_failure(SERVICE, reason, retry="server error" in reason.lower())
        return reply_from(SERVICE, raw, settings)

    def delete(self, job_id: str) -> bool:
        try:
            delete_transcript(self._client().http_client, job_id)
        except TranscriptError as error:
            return error.status_code in UNKNOWN_JOB
        except (httpx.HTTPError, ValueError, KeyError, TypeError):
            return False
        return True

    def stream(self, request: Request, feed: Feed) -> EngineReply:
        settings = self._stream_settings(request, feed)
        parameters = _parameters(live.RealTimeParameters, settings)
        session = live.RealTimeTranscriber(
            live.RealTimeTranscriberOptions(
                api_host=streaming_url(self._url),
                api_key=self._key,
                connect_timeout=CONNECT_SECONDS,
                max_connection_retries=0,
                terminate_timeout=CLOSING_SECONDS,
            )
        )
        listener = _Listener(feed)
        for event in live.RealTimeEvents:
            session.on(event, listener.hear)
        session.connect(parameters)
        try:
            if listener.error is None:
                session.stream(iter(feed))
        finally:
            session.disconnect(terminate=True)
        if listener.error is not None:
            raise listener.error
        if not any(message["type"] == "Termination" for message in listener.messages):
            raise lost_connection(SERVICE, "it closed the stream before the end")
        return reply_from(SERVICE, listener.messages, settings)

    def _client(self) -> assemblyai.Client:
        """A client a thread: the reply as it was sent, and its headers, are only in the client's `last_response`."""
        if not hasattr(self._thread, "client"):
            settings = assemblyai.Settings(api_key=self._key, base_url=access.http_url(self._url))
            self._thread.client = assemblyai.Client(settings=settings)
            weakref.finalize(self._thread.client, self._thread.client.http_client.close)
        client: assemblyai.Client = self._thread.client
        return client

    def _file_settings(self, request: Request) -> VendorSettings:
        terms, most = request.keyterms, 1000 if self._prompted else 200
        if len(terms) > most or any(len(term.split()) > 6 for term in terms):
            refuse(request, "keyterms", self._name, f"a file takes {most} terms at most, of 6 words each")
        if terms:
            refuse(request, "formats", self._name, "a file takes key terms or a prompt, not both")
        settings: VendorSettings = {
            "speech_models": [self._model],
            "language_code": REGIONAL_CODES.get(request.locale, request.language),
        }
        if request.raw:
            settings |= {"format_text": False, "punctuate": False, "disfluencies": True}
        return with_options(settings | self._hints(request), self._spec)

    def _stream_settings(self, request: Request, feed: Feed) -> VendorSettings:
        limits.check_assemblyai_stream(request, self._name, self._model)
        settings: VendorSettings = {
            "speech_model": self._model,
            "encoding": "pcm_s16le",
            "sample_rate": feed.rate,
            # With both alike, a turn ends at this silence whether or not the model thinks it complete.
            "min_turn_silence": request.endpointing,
            "max_turn_silence": request.endpointing,
        }
        if self._prompted:
            settings["language_codes"] = [request.language]
        else:
            settings["format_turns"] = not request.raw
        return with_options(settings | self._hints(request), self._spec)

    def _hints(self, request: Request) -> VendorSettings:
        if not self._prompted:
            refuse(request, "formats", self._name, f"it takes no prompt. Try assemblyai:{DEFAULT_MODEL}")
        prompt = format_prompt(request) if request.formats else None
        return {"keyterms_prompt": list(request.keyterms) or None, "prompt": prompt or None}


class _Listener:
    """Collects a stream's messages, and tells the feed when words become final."""

    def __init__(self, feed: Feed) -> None:
        self.messages: list[dict[str, Any]] = []
        self.error: Exception | None = None
        self._feed = feed

    def hear(self, _: live.RealTimeTranscriber, event: BaseModel | live.RealTimeError) -> None:
        if isinstance(event, live.RealTimeError):
            self.error = self.error or _stream_failure(event)
            return
        self.messages.append(event.model_dump(mode="json", exclude_unset=True))
        if isinstance(event, live.TurnEvent) and event.end_of_turn and event.transcript:
            self._feed.mark_final()


def streaming_url(url: str) -> str:
    """AssemblyAI streams on a host of its own in each region; any other server does both on one."""
    return re.sub(r"^wss://api\.((?:\w+\.)?assemblyai\.com)$", r"wss://streaming.\1", access.socket_url(url))


def _parameters(model: type[Parameters], settings: VendorSettings) -> Parameters:
    try:
        parameters = model(**settings)
    except ValueError as error:  # the ValidationError of whichever pydantic the SDK chose
        fault = cast(ValidationError, error).errors()[0]
        name = ".".join(map(str, fault["loc"]))
        raise InputError(f"{SERVICE}'s SDK refuses {name}: {quote(fault['msg'])}.") from None
    # The SDK drops a setting that it does not know, which would then be saved as sent.
    if unknown := settings.keys() - dict(parameters).keys():
        raise InputError(f"{SERVICE}'s SDK knows no setting {min(unknown)} here. Check --option, or update the SDK.")
    return parameters


def _is_kept(client: assemblyai.Client, job_id: str) -> bool:
    """A job of an earlier run may have expired since, or have been deleted."""
    try:
        return get_transcript(client.http_client, job_id).audio_url != DELETED_AUDIO
    except TranscriptError as error:
        if error.status_code in UNKNOWN_JOB:
            return False
        raise


def _await_job(client: assemblyai.Client, job_id: str, seconds: float) -> dict[str, Any]:
    deadline, pause = time.monotonic() + seconds, FIRST_POLL_SECONDS
    while get_transcript(client.http_client, job_id).status not in ("completed", "error"):
        if time.monotonic() > deadline:
            raise EngineError(f"{SERVICE} has not finished job {quote(job_id)} after {seconds:.0f} s.", retry=True)
        time.sleep(pause)
        pause = min(pause * 1.5, LONGEST_POLL_SECONDS)
    assert client.last_response is not None
    return dict(client.last_response.json())


@contextmanager
def _failures(client: assemblyai.Client) -> Iterator[None]:
    try:
        yield
    except TranscriptError:
        response = client.last_response
        assert response is not None
        raise _refusal(response.status_code, response.text, response.headers) from None
    except httpx.HTTPError as error:
        raise lost_connection(SERVICE, error) from None
    except (ValueError, KeyError, TypeError):  # the SDK trusts whatever comes with a 200
        raise unreadable_reply(SERVICE) from None


def _is_rate_limit(code: int, detail: object) -> bool:
    return code in TWO_MEANINGS and bool(OF_A_LIMIT.search(str(detail)) or not OF_THE_ACCOUNT.search(str(detail)))


def _refusal(status: int, detail: object, headers: Mapping[str, str]) -> Exception:
    if not _is_rate_limit(status, detail):
        return status_failure(SERVICE, status, detail, headers)
    message = f"{SERVICE} answered HTTP {status}, as it does to too many requests: {quote(detail) or 'no reason'}."
    return EngineError(message, retry=True, retry_after=retry_after(headers), by_the_minute=True)


def _stream_failure(error: live.RealTimeError) -> Exception:
    code = error.code
    if code is None:
        return lost_connection(SERVICE, error)
    if code < 1000:
        # The SDK reports a refused handshake while it handles the exception that holds the answer.
        refusal = sys.exception()
        if not isinstance(refusal, InvalidStatus):
            return _refusal(code, error, {})
        answer = refusal.response
        return _refusal(code, answer.body.decode(errors="replace"), dict(answer.headers.raw_items()))
    message = f"{SERVICE} closed the stream with code {code}: {quote(error)}."
    if code in CROWDED_CODES or _is_rate_limit(code, error):
        return EngineError(message, retry=True, by_the_minute=True)
    if code in (*ACCOUNT_CODES, *TWO_MEANINGS):
        return InputError(f"{message} Check the API key and the account's credit.")
    return EngineError(message, retry=code not in LASTING_CODES)

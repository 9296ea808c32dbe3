"""`openai:MODEL`: files to OpenAI, or to any server with its /audio/transcriptions route.

A model that is not one of OpenAI's GPT models is taken for a Whisper: it is asked for word times, and given key terms
in its prompt.
"""

import os
import weakref
from json import JSONDecodeError
from typing import Any

import openai

from misheard.engines.hosted import access, limits
from misheard.engines.hosted.exchange import (
    CONNECT_SECONDS,
    VendorSettings,
    patience,
    refuse,
    reply_from,
    with_options,
)
from misheard.engines.hosted.failures import lost_connection, quote, status_failure, unreadable_reply
from misheard.engines.hosted.format_prompt import format_prompt
from misheard.engines.protocol import EngineReply, EngineSpec, Request
from misheard.errors import InputError

DEFAULT_URL = "https://api.openai.com/v1"
DEFAULT_MODEL = "gpt-transcribe"
UNCHUNKED_SECONDS = 30  # the most that the diarizing model takes in one piece


class OpenAI:
    def __init__(self, spec: EngineSpec) -> None:
        access.refuse_keys_in_options(spec)
        if not str(spec.options.get("response_format") or "json").endswith("json"):
            raise InputError("--option response_format must be json, verbose_json or diarized_json.")
        url = access.base_url(spec)
        key = access.api_key(spec, required=url is None)
        self._spec = spec
        self._service = url or "OpenAI"
        self._client = openai.OpenAI(**client_settings(spec, access.http_url(url or DEFAULT_URL), key))
        weakref.finalize(self, self._client.close)
        access.guard_logs("openai")

    def transcribe(self, request: Request) -> EngineReply:
        settings = self._settings(request)
        try:
            response = self._client.audio.transcriptions.with_raw_response.create(
                file=("audio.wav", request.wav(), "audio/wav"),
                model=settings.get("model", ""),
                extra_body=settings,
                timeout=openai.Timeout(patience(request), connect=CONNECT_SECONDS),
            )
            raw = response.http_response.json()
        except openai.APIStatusError as error:
            raise refusal(self._service, error) from None
        except openai.APIConnectionError as error:
            raise lost_connection(self._service, error.__cause__ or error) from None
        except (JSONDecodeError, UnicodeDecodeError):
            raise unreadable_reply(self._service) from None
        if not isinstance(raw, dict):
            raise unreadable_reply(self._service)
        return reply_from(self._service, raw, settings)

    def _settings(self, request: Request) -> VendorSettings:
        model = self._spec.model or DEFAULT_MODEL
        name = f"openai:{model}"
        refuse(request, "raw", name, "this API has no switch for formatting")
        limits.check_openai_file(request, name, model)
        settings: VendorSettings = {"model": model, "response_format": "json" if "gpt-" in model else "verbose_json"}
        if model.endswith("-diarize"):
            for hint in ("keyterms", "formats"):
                refuse(request, hint, name, "this model takes no prompt")
            settings["chunking_strategy"] = "auto" if request.audio.seconds > UNCHUNKED_SECONDS else None
        prompts = [format_prompt(request)] if request.formats else []
        if DEFAULT_MODEL in model:
            settings |= {"languages": [request.language], "keywords": list(request.keyterms) or None}
        else:
            settings["language"] = request.language
            prompts.append(", ".join(request.keyterms))
        settings["prompt"] = " ".join(filter(None, prompts)) or None
        if "prompt" not in self._spec.options:
            limits.check_whisper_prompt(settings["prompt"] or "", name, model)
        if (settings | self._spec.options)["response_format"] == "verbose_json":
            settings["timestamp_granularities"] = ["word", "segment"]
        return with_options(settings, self._spec)


def refusal(service: str, error: openai.APIStatusError) -> Exception:
    detail = error.body.get("message", error.body) if isinstance(error.body, dict) else error.body
    if error.code == "insufficient_quota":  # comes as a 429, but no wait will mend it
        return InputError(f"{service} refused: {quote(detail)}.")
    return status_failure(service, error.status_code, detail, error.response.headers)


def client_settings(spec: EngineSpec, url: str, key: str) -> dict[str, Any]:
    headers = None if access.is_home(spec, url) else headers_with_only(key)
    return {"api_key": key, "base_url": url, "max_retries": 0, "default_headers": headers}


def headers_with_only(key: str) -> dict[str, Any]:
    """The SDK sends any server the account's ids and the headers that its variables hold, which may be keys too."""
    custom = [line.partition(":")[0].strip() for line in os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines()]
    withheld = [name for name in ("OpenAI-Organization", "OpenAI-Project", *custom) if name.lower() != "authorization"]
    return dict.fromkeys(withheld, openai.omit) | {"Authorization": f"Bearer {key}"}

"""One question to a server with OpenAI's /chat/completions route."""

from typing import Any

import msgspec
import openai
from msgspec import Struct

from misheard.engines.hosted import access
from misheard.engines.hosted.exchange import CONNECT_SECONDS, VendorSettings, with_options
from misheard.engines.hosted.failures import lost_connection
from misheard.engines.hosted.openai import headers_with_only, refusal
from misheard.engines.judges import read_opinion
from misheard.engines.keys import hide_keys
from misheard.engines.protocol import EngineError, EngineSpec
from misheard.records import CUT_SHORT

PATIENCE = 300  # seconds
BAD_REQUEST = (400, 422)


class _Part(Struct, frozen=True):
    type: str = "text"
    text: Any = None
    refusal: str | None = None

    @property
    def words(self) -> str:
        return str(self.text or "") if self.type in ("text", "output_text") else self.refusal or ""


class _Message(Struct, frozen=True):
    content: str | list[_Part | str] | None = None
    refusal: str | None = None
    tool_calls: list[dict[str, Any]] | None = None

    @property
    def words(self) -> str:
        """Of a list of parts, the thinking is left out."""
        parts = self.content if isinstance(self.content, list) else [self.content or ""]
        said = (part if isinstance(part, str) else part.words for part in parts)
        return "".join(said) or self.refusal or ""


class _Choice(Struct, frozen=True):
    message: _Message
    finish_reason: str | None = None


class _Completion(Struct, frozen=True):
    choices: list[_Choice]


class Chat:
    """May be called from several threads. It has no key but the one that was named for it."""

    def __init__(self, spec: EngineSpec, preferences: VendorSettings) -> None:
        self._spec = spec
        self._ours = preferences.keys() - spec.options.keys()
        self._settings = with_options(preferences, spec)
        self._service = f"{spec.model}@{spec.base_url}"
        key = access.other_key(spec, []) or access.NO_KEY
        self._client = openai.OpenAI(
            api_key=key,
            default_headers=headers_with_only(key),
            base_url=spec.base_url,
            max_retries=0,
            timeout=openai.Timeout(PATIENCE, connect=CONNECT_SECONDS),
        )
        access.guard_logs("openai")

    def ask(self, messages: list[Any]) -> str:
        """The model's words. If it was stopped before they made an answer, they open by saying so."""
        choice = self._complete(messages)
        words = hide_keys(choice.message.words)
        if choice.finish_reason == "length" and read_opinion(words).usable is None:
            return f"{CUT_SHORT} at the limit of tokens. {words}".strip()
        return words

    def reply(self, messages: list[Any]) -> dict[str, Any]:
        """The model's next message, with any calls of tools."""
        message = self._complete(messages).message
        calls = {"tool_calls": message.tool_calls} if message.tool_calls else {}
        return {"role": "assistant", "content": hide_keys(message.words), **calls}

    def _complete(self, messages: list[Any]) -> _Choice:
        settings = self._settings
        try:
            response = self._client.chat.completions.with_raw_response.create(
                model=self._spec.model, messages=messages, extra_body=settings
            )
            return msgspec.json.decode(response.http_response.content, type=_Completion).choices[0]
        except openai.APIStatusError as error:
            mended = self._mended(settings, str(error.body))
            if error.status_code not in BAD_REQUEST or mended == settings:
                raise refusal(self._service, error) from None
            self._settings = mended
            return self._complete(messages)
        except openai.APIConnectionError as error:
            raise lost_connection(self._service, error.__cause__ or error) from None
        except (msgspec.MsgspecError, IndexError):  # an empty body, or a proxy's page
            raise EngineError(f"{self._service} answered with something that is no chat reply.", retry=True) from None

    def _mended(self, settings: VendorSettings, complaint: str) -> VendorSettings:
        """Without our preferences that a server refuses by name, and with the limit under the name that it asks for."""
        complaint = complaint.replace("json_schema", "response_format")
        kept = {name: value for name, value in settings.items() if name not in self._ours or name not in complaint}
        if "max_tokens" in kept and "max_tokens" in complaint and "max_completion_tokens" in complaint:
            kept.setdefault("max_completion_tokens", kept.pop("max_tokens"))  # OpenAI's reasoning models
        return kept

    def close(self) -> None:
        self._client.close()

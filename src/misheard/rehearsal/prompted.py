"""`prompt:FILE`: a system prompt and its tools, on a server with OpenAI's chat API. No tool really runs."""

from collections.abc import Mapping
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

import msgspec

from misheard._plumbing.inputs import read_text
from misheard.engines.judges import parse_judges
from misheard.engines.keys import hide_keys
from misheard.engines.protocol import EngineError
from misheard.engines.retries import OUTAGE, Retries
from misheard.errors import InputError
from misheard.records import Recording
from misheard.rehearsal.agents import Respond, Tools
from misheard.rehearsal.results import Message

MOST_ROUNDS = 8  # of tool calls in one turn
USUAL_ANSWER = {"ok": True}


class Prompted:
    def __init__(
        self, path: str, model: str | None, tools: Tools, key_env: str | None, options: Mapping[str, Any]
    ) -> None:
        if not model or "@" not in model or not tools:
            raise InputError(
                "A prompt needs --model MODEL@BASE_URL, and --tools FILE: values are taken from its calls of tools."
            )
        [spec] = parse_judges([model], [key_env] if key_env else [], options).values()
        from misheard.engines.hosted.chat import Chat

        self._prompt = {"role": "system", "content": read_text(Path(path))}
        self._chat = Chat(
            msgspec.structs.replace(spec, options=spec.options | {"tools": _read(tools)}), {"temperature": 0}
        )
        self._retries = Retries()
        self._failures: list[str] = []  # in a row

    def start(self, row: Recording) -> Respond:
        return partial(self._respond, row.tool_answers or {})

    def _respond(self, answers: Mapping[str, Any], messages: list[Message]) -> list[Message]:
        if not messages:  # many servers take no request without a user's message, so the caller opens
            return [{"role": "assistant", "content": ""}]
        new: list[Message] = []
        for _ in range(MOST_ROUNDS):
            new.append(
                reply := self._ask([one for one in messages + new if one.get("content") or one.get("tool_calls")])
            )
            if "tool_calls" not in reply:
                return new
            for call in reply["tool_calls"]:
                answer = answers.get(call["function"]["name"], USUAL_ANSWER)
                content = answer if isinstance(answer, str) else msgspec.json.encode(answer).decode()
                new.append({"role": "tool", "tool_call_id": call.get("id"), "content": content})
        raise EngineError(f"the model called tools {MOST_ROUNDS} times over, and never spoke")

    def _ask(self, messages: list[Message]) -> Message:
        if len(self._failures) >= OUTAGE:
            raise EngineError(f"not asked, after {OUTAGE} failures in a row: {self._failures[-1]}")
        reply, _ = self._retries.run(lambda: self._chat.reply([self._prompt, *messages]))
        if isinstance(reply, EngineError):
            self._failures.append(hide_keys(str(reply)))
            raise reply
        self._failures.clear()
        return reply

    def close(self) -> None:
        self._chat.close()


def _read(tools: Tools) -> list[dict[str, Any]]:
    """Each in the chat API's form, whether it came so or as the bare function."""
    try:
        given = msgspec.json.decode(read_text(Path(tools))) if isinstance(tools, str | PathLike) else tools
        functions = [tool.get("function", tool) for tool in msgspec.convert(given, list[dict[str, Any]])]
    except msgspec.MsgspecError as error:
        raise InputError(f"The tools should be a JSON list, as OpenAI's chat API takes them: {error}.") from None
    if not functions or not all(isinstance(function, dict) and function.get("name") for function in functions):
        raise InputError("Give at least one tool, and a name for each.")
    return [
        {"type": "function", "function": {key: one for key, one in function.items() if key != "type"}}
        for function in functions
    ]

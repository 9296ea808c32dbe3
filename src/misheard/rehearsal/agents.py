"""From what the user names to an agent: a function from the messages so far to its next messages."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from inspect import signature
from os import PathLike
from typing import Any

import msgspec

from misheard.engines.function import load_function
from misheard.errors import InputError
from misheard.records import Recording
from misheard.rehearsal.results import Message
from misheard.rehearsal.stage import Run

Respond = Callable[[list[Message]], Any]
Start = Callable[[Recording], Any]  # called once a call
Tools = str | PathLike[str] | Sequence[Mapping[str, Any]] | None


@contextmanager
def agent_named(
    agent: str | Callable[[], Any], model: str | None, tools: Tools, key_env: str | None, options: Mapping[str, Any]
) -> Iterator[Start]:
    kind, _, place = ("python", "", "") if callable(agent) else agent.partition(":")
    if kind == "prompt":
        from misheard.rehearsal.prompted import Prompted

        with closing(Prompted(place, model, tools, key_env, options)) as prompted:
            yield prompted.start
        return
    if kind != "python" or not (callable(agent) or ":" in place):
        raise InputError("Name the agent as python:FILE.py:NAME, python:MODULE:NAME or prompt:FILE.")
    if model or tools or key_env or options:
        raise InputError("A model, its tools, key and options are for an agent named as prompt:FILE.")
    make = agent if callable(agent) else load_function(place)
    if _needs_arguments(make):
        raise InputError(
            "The agent's function takes no arguments: it starts a call, and returns a function of the messages."
        )
    yield lambda row: make()


def _needs_arguments(function: Callable[..., Any]) -> bool:
    try:
        signature(function).bind()
    except TypeError:
        return True
    return False


@contextmanager
def responding(made: Any, run: Run) -> Iterator[Respond]:
    """What the user's function made for one call, as a function. LiveKit is loaded already if that is one of its."""
    livekit = sys.modules.get("livekit.agents")
    session, agent = made if isinstance(made, tuple) and len(made) == 2 else (None, made)
    if livekit and isinstance(agent, livekit.Agent):
        from misheard.rehearsal.livekit import TextSession

        text = TextSession(agent, session)
        try:
            yield text.respond
        finally:
            run(text.close)
    elif callable(made):
        yield made
    else:
        raise TypeError(f"the agent must give a function of the messages or a LiveKit Agent, not {type(made).__name__}")


def as_messages(returned: Any) -> list[Message]:
    """A copy in plain JSON data. A text or a single message serves for a list of one."""
    if isinstance(returned, str | Mapping):
        returned = [{"role": "assistant", "content": returned} if isinstance(returned, str) else returned]
    listed = [] if returned is None else list(returned)
    plain = msgspec.json.decode(msgspec.json.encode(listed, enc_hook=_plain))
    if not all(isinstance(one, dict) and one.get("role") in ("assistant", "tool") for one in plain):
        raise TypeError('the agent must return only its new messages, each with the role "assistant" or "tool"')
    return list(plain)


def _plain(message: Any) -> Any:
    """OpenAI's client gives its messages as Pydantic models."""
    return message.model_dump(exclude_none=True) if hasattr(message, "model_dump") else str(message)

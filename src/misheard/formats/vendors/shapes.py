"""The many shapes of a chat message, brought to one: `role`, `content` as text, `tool_calls`, and `tool` for an answer.

A message may be a platform's, a model vendor's with its tool calls among the blocks of its content, a framework's, or a
row of the user's own table. They differ mostly in their names for the same things, so names are listed, not vendors.
"""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from misheard.formats.columns import squeeze
from misheard.formats.jsonl import within_text
from misheard.formats.segments import ROLES
from misheard.formats.table import as_text
from misheard.formats.vendors.base import Message, dig, first_of

# All of these are compared without case and punctuation. The most trusted name comes first.
SPEAKERS = (
    "role speakerrole participantrole speaker speakername speakerlabel sender author participant party who".split()
)
_MAYBE_SPEAKERS = "user from source messagetype type".split()  # only if they hold a role that we know
TEXTS = "content message text utterance transcript messagetext body parts value digit".split()
_NAMES = "toolname functionname name tool function".split()
_ARGUMENTS = """arguments paramsasjson args toolarguments toolargs toolinput toolparams functionarguments functionargs
    input parameters params""".split()
_RESULTS = "result resultvalue toolresult tooloutput toolresponse functionresult functionoutput output response".split()
_CALLS = "toolcalls functioncalls functioncall toolcall tools".split()
_IDS = "toolcallid tooluseid callid requestid id".split()

_REQUEST = re.compile(r"(custom|server|mcp)?(tool|function|mcp)(calls?|use|(call)?(invocation|request))")
_ANSWER = re.compile(r"(custom|mcp)?(tool|function)(message|(call)?(result|output|response))?")
UNSPOKEN = ("dtmf", "sms")  # Retell's roles for what a caller keys or texts
BRIEFINGS = ("system", "developer", "injected")
_OTHER_ROLES = {"model": "assistant", "gpt": "assistant", "humanmessage": "user", "aimessage": "assistant"}
_FILLERS = ("backchannel", "filler")  # Deepgram's marks on words that only keep the line alive
_READING = re.compile(r"\(\[\w+ [^][]*=[^][]*\](?:, ?\[[^][]*\])*\)\s*")  # Pipecat's notes on a caller's tone
_KEYS = re.compile(r"<dtmf_inputs>([^<]*)</dtmf_inputs>")  # LiveKit's, amid instructions to the model


class Shape(NamedTuple):
    """The keys under which a message may have each thing."""

    speakers: tuple[str, ...]
    maybe_speakers: tuple[str, ...]
    texts: tuple[str, ...]
    names: tuple[str, ...]
    arguments: tuple[str, ...]
    results: tuple[str, ...]
    calls: tuple[str, ...]
    ids: tuple[str, ...]


class Request(NamedTuple):
    name: str
    arguments: Any  # an object, or its JSON


def keys_named(names: list[str], keys: tuple[Any, ...]) -> tuple[str, ...]:
    """Those of some keys that are spellings of some names, in the order of the names."""
    spelled = {squeeze(key): key for key in reversed(keys) if isinstance(key, str)}
    return tuple([spelled[name] for name in names if name in spelled])


@lru_cache(maxsize=1024)
def shape_of(keys: tuple[Any, ...]) -> Shape:
    lists = SPEAKERS, _MAYBE_SPEAKERS, TEXTS, _NAMES, _ARGUMENTS, _RESULTS, _CALLS, _IDS
    return Shape(*(keys_named(names, keys) for names in lists))


@lru_cache(maxsize=1024)
def _known_role(written: str) -> str | None:
    role = squeeze(written)
    if _REQUEST.fullmatch(role):
        return "tool_calls"
    if _ANSWER.fullmatch(role):
        return "tool"
    return next((known for known in (*ROLES, *UNSPOKEN, *BRIEFINGS) if squeeze(known) == role), _OTHER_ROLES.get(role))


def role_key(message: Mapping[str, Any]) -> str | None:
    """The key that says whose message this is."""
    shape = shape_of(tuple(message))
    for key in shape.speakers:
        if isinstance(message[key], str | int) and message[key] != "":
            return key
    return next((key for key in shape.maybe_speakers if _is_a_role(message[key])), None)


def _is_a_role(cell: Any) -> bool:
    return isinstance(cell, str) and _known_role(cell) is not None


def role_in(message: Mapping[str, Any]) -> str | None:
    """A speaker's role, `tool_calls` for a request, `tool` for an answer, or None if it has no role that we know."""
    key = role_key(message)
    return None if key is None else _known_role(str(message[key]))


def opened(message: Message) -> Message:
    """LangChain stores a message's fields one level down, with its role beside them."""
    inner = message.get("kwargs") or message.get("data")
    return {**message, **inner} if isinstance(inner, dict) and "content" in inner else message


def is_message(message: Any) -> bool:
    """Whether it has a speaker and something said or done, though we may not know the speaker's role."""
    if not isinstance(message, dict):
        return False
    message = opened(message)
    shape = shape_of(tuple(message))
    has_something = shape.texts or shape.calls or shape.arguments or shape.results
    return bool(has_something) and role_key(message) is not None


def id_of(message: Message) -> Any:
    """Of a tool call, or of the call that an answer is to."""
    return first_of(message, *shape_of(tuple(message)).ids)


def name_of(message: Message) -> str | None:
    names = (message[key] for key in shape_of(tuple(message)).names)
    return next((name for name in names if name and isinstance(name, str)), None)


def request_in(message: Message) -> Request | None:
    """A name with arguments. A tool's definition has both too, but describes them."""
    if not (keys := shape_of(tuple(message)).arguments) or (arguments := first_of(message, *keys)) is None:
        return None
    is_a_definition = isinstance(arguments, dict) and (
        arguments.get("type") in ("object", "OBJECT") or "description" in message
    )
    return Request(name, arguments) if (name := name_of(message)) and not is_a_definition else None


def result_in(message: Message) -> Any:
    """What a request holds of its own answer."""
    return first_of(message, *shape_of(tuple(message)).results, "error")


def in_one_shape(message: Message) -> Iterator[Message]:
    """Nothing for a message that is nobody's turn, and several for one that holds tools' answers."""
    message = opened(message)
    role, shape = role_in(message), shape_of(tuple(message))
    said = first_of(message, *shape.texts)
    if role in ("tool", "developer") and dig(late := _late_result(said), "type") == "async_tool":
        if late.get("status") == "finished":
            yield late | {"role": "tool"}
    elif role == "tool_calls":
        yield message | {"role": "agent", "content": None, "tool_calls": _requests(message, shape) or [message]}
    elif role == "tool":
        blocks = [block for block in _blocks(said) if role_in(block) == "tool"]
        yield from map(_answer, blocks or [message])
    elif role and role not in BRIEFINGS and message.get("conversational_behavior") not in _FILLERS:
        yield from _turn(message, role, said, shape)


def _late_result(said: Any) -> Any:
    """Pipecat answers for a slow tool with a placeholder, and gives its result in a later message."""
    return within_text(said) if isinstance(said, str) and "async_tool" in said else None


def _turn(message: Message, role: str, said: Any, shape: Shape) -> Iterator[Message]:
    blocks = _blocks(said)
    yield from (_answer(block) for block in blocks if role_in(block) == "tool")
    requests = [block for block in blocks if role_in(block) == "tool_calls"] or _requests(message, shape)
    if not requests and "name" not in shape.names[:1] and request_in(message):  # a row with columns for a tool
        requests = [message]
    text = _text_of(said)
    turn = message | {"role": role, "content": text, "tool_calls": requests, "parts": said}
    if ROLES.get(role) == "caller":
        if keyed := _KEYS.search(text):
            turn |= {"content": keyed[1].replace(" ", ""), "medium": "keypad"}
        elif reading := _READING.match(text):
            turn["content"] = text[reading.end() :]
    yield turn
    for answer in message.get("tool_results") or ():
        yield _answer(answer)
        for step in dig(answer, "result", "steps") or ():  # ElevenLabs runs tools within a workflow's
            nested = {"role": "agent", "tool_calls": step.get("requests"), "tool_results": step.get("results")}
            yield from in_one_shape(nested)


def _blocks(said: Any) -> list[Message]:
    """Gemini and Bedrock give a block's type as the key that holds it."""
    blocks = [block for block in said if isinstance(block, dict)] if isinstance(said, list | tuple) else []
    for n, block in enumerate(blocks):
        if key := next((key for key, inner in block.items() if isinstance(inner, dict) and _is_a_role(key)), None):
            blocks[n] = block | block[key] | {"type": block.get("type") or key}
    return blocks


def _text_of(said: Any) -> str:
    if isinstance(said, dict):
        if (text := first_of(said, "text", "transcript", "parts")) is None:
            raise TypeError("a message's content is an object")
        return _text_of(text)
    if not isinstance(said, list | tuple):
        return as_text(said).strip()
    heard = (part for part in said if not dig(part, "thought") and dig(part, "type") != "reasoning")
    texts = (part if isinstance(part, str) else first_of(part, "text", "transcript") for part in heard)
    return " ".join(filter(None, texts)).strip()


def _requests(message: Message, shape: Shape) -> list[Message]:
    held = next(filter(None, map(message.get, shape.calls)), None) or dig(message, "additional_kwargs", "tool_calls")
    requests = held if isinstance(held, list | tuple) else [held] if held else []
    return [request for request in requests if isinstance(request, dict)]


def _answer(message: Message) -> Message:
    shape = shape_of(tuple(message))
    said = first_of(message, "content", *shape.results, *shape.texts, "error")
    if isinstance(said, list) and said and all(dig(part, "text") and len(part) < 4 for part in said):
        said = "".join(part["text"] for part in said)
    elif isinstance(said, list) and len(said) == 1:
        said = dig(said, 0, "json") or said
    return message | {"role": "tool", "result": said}

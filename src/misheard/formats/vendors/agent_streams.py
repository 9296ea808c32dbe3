"""The events of a live agent's session: OpenAI Realtime and Live, Gemini Live, Deepgram Voice Agent and Twilio's relay.

Each is turned into chat messages, and read as those.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from typing import Any

from misheard.formats.segments import Segment, number
from misheard.formats.vendors.base import Format, Message, VendorError, check_success, dig, failure, first_of, type_of
from misheard.formats.vendors.chat import read_messages
from misheard.records import Conversation

_HEARD = "conversation.item.input_audio_transcription."
_REALTIME = ("conversation.item.", "input_audio_buffer.", "session.", "transcription_session.", "response.")
_SPOKEN = ("audio_transcript.done", "text.done")
_VOICE_AGENT = ("ConversationText", "History", "FunctionCallRequest", "SettingsApplied")
_LIVE_SPEAKERS = {"session.input_transcript.delta": "user", "session.output_transcript.delta": "assistant"}
_GEMINI = ("setupComplete", "serverContent", "setup_complete", "server_content")
_GEMINIS_LISTS = {"toolCall": "functionCalls", "toolResponse": "functionResponses", "clientContent": "turns"}
_SETTINGS = frozenset(("session", "agent", "setup", "lang"))
_TRANSCRIBERS = ("session.audio.input.transcription", "session.input_audio_transcription", "agent.listen.provider")
_PLACES = {
    "transcriber": [f"{place}.model" for place in _TRANSCRIBERS],
    "language": [
        *(f"{place}.language" for place in _TRANSCRIBERS),
        *("agent.language", "lang", "setup.generationConfig.speechConfig.languageCode"),
    ],
}
PAUSE = 0.5  # seconds


def _realtime_items(events: list[Message]) -> list[Message]:
    """An item is told of in many events, and may be transcribed after later ones. It stands where it first came up."""
    items: dict[object, Message] = {}
    for position, event in enumerate(events):
        kind = type_of(event)
        for whole in [event["item"]] if "item" in event else dig(event, "response", "output") or ():
            # What the client sends comes back from the server with an id, so only a tool's answer is taken without.
            is_an_answer = "output" in whole and "arguments" not in whole
            if key := ("answer", whole["call_id"]) if is_an_answer else whole.get("id"):
                items.setdefault(key, {}).update(_item(whole))
        if news := _news(kind, event):
            item = items.setdefault(event.get("item_id", position), {})
            if kind == f"{_HEARD}delta":
                item["text"] = item.get("text", "") + event["delta"]
            item |= news
    return list(items.values())


def _item(whole: Message) -> Message:
    item = {key: value for key, value in whole.items() if key != "content" and value not in (None, "")}
    parts = whole.get("content") or ()
    if said := " ".join(filter(None, (first_of(part, "transcript", "text") for part in parts))):
        item["text"] = said
    return item | {"medium": "text"} if dig(parts, 0, "type") == "input_text" else item


def _news(kind: str, event: Message) -> Message | None:
    """What an event adds to its item."""
    if kind == f"{_HEARD}completed":
        return {"role": "user", "text": event["transcript"]}
    if kind in (f"{_HEARD}delta", "input_audio_buffer.committed"):
        return {"role": "user"}
    if kind == "input_audio_buffer.speech_started":
        return {"start": number(event.get("audio_start_ms"), 1000)}
    if kind == "input_audio_buffer.speech_stopped":
        return {"end": number(event.get("audio_end_ms"), 1000)}
    if kind == "input_audio_buffer.dtmf_event_received":
        return {"role": "dtmf", "digit": event["event"]}
    if kind == "response.function_call_arguments.done":
        return {"type": "function_call"} | {key: event[key] for key in ("name", "arguments", "call_id") if key in event}
    if kind.startswith("response.") and kind.endswith(_SPOKEN):
        return {"role": "assistant", "text": first_of(event, "transcript", "text")}
    return None


def _realtime(events: list[Message]) -> list[Segment]:
    """Most errors leave the session running. One voids it if a turn was lost, or if the session ended on it."""
    items = _realtime_items(events)
    turns = [item for item in items if item.get("role") == "user"]
    transcribed = any("text" in item for item in turns)
    for event in events:
        refused = dig(event, "error", "type") == "invalid_request_error"
        if type_of(event) == f"{_HEARD}failed" or (event is events[-1] and not refused):
            check_success(event)
        elif not transcribed and type_of(event) == "error":
            raise VendorError(failure(event))
    if turns and not transcribed:
        raise VendorError("the caller's audio was not transcribed; turn on the session's input transcription")
    return read_messages(items)


def _voice_agent_messages(events: list[Message]) -> Iterator[Message]:
    """`History` says again what other events have said, unless it is all that was kept."""
    said_in = "ConversationText" if any(type_of(event) == "ConversationText" for event in events) else "History"
    requested, injected = set(), []
    for event in events:
        kind = type_of(event)
        if kind == "InjectUserMessage":
            injected.append(event["content"])
        elif kind == said_in and "role" in event:
            if typed := event["role"] == "user" and event["content"] in injected:
                injected.remove(event["content"])
            yield event | {"medium": "text"} if typed else event
        elif kind == "FunctionCallResponse":
            yield event | {"role": "tool"}
        for call in first_of(event, "functions", "function_calls") or ():
            if call["id"] not in requested:
                requested.add(call["id"])
                yield call | {"type": "function_call"}
            if "response" in call:
                yield call | {"role": "tool"}


def _relay_messages(events: list[Message]) -> list[Message]:
    """The agent's words come as tokens, and the caller's as prompts, of which only the last of a turn is final."""
    messages: list[Message] = []
    reply: Message | None = None  # the agent's turn, while tokens are added to it
    for event in events:
        kind = type_of(event)
        if kind == "text":
            if reply is None:
                messages.append(reply := {"role": "assistant", "content": ""})
            reply["content"] += event["token"]
            reply = None if event.get("last") else reply
        elif kind == "interrupt" and dig(messages, -1, "role") == "assistant":
            messages[-1]["content"], reply = event["utteranceUntilInterrupt"], None
        elif kind == "dtmf":
            messages.append({"role": "dtmf", "digit": event["digit"]})
        elif kind == "prompt":
            if dig(messages, -1, "last") is False:
                messages.pop()
            messages.append({"role": "user", "content": event["voicePrompt"], "last": event.get("last")})
            reply = None
    return messages


def _live_messages(events: list[Message]) -> list[Message]:
    """OpenAI Live ends no turn, and both parties may speak at once. A turn goes on until its speaker pauses."""
    messages: list[Message] = []
    latest: dict[str, Message] = {}
    for event in events:
        kind, item = type_of(event), event.get("item") or dig(event, "event", "item")
        if role := _LIVE_SPEAKERS.get(kind):
            start, end = number(event.get("start_ms"), 1000), number(event.get("end_ms"), 1000)
            turn = latest.get(role)
            if turn is None or (turn is not messages[-1] and _has_paused(turn, start)):
                messages.append(turn := {"role": role, "content": "", "start": start})
            latest[role] = turn
            turn |= {"content": turn["content"] + event["delta"], "end": end}
        elif kind == "transport.dtmf.received":
            messages.append({"role": "dtmf", "digit": event["event"]})
        elif item and kind == "response.item.create":
            messages.append(item | {"medium": "text"})
        elif dig(event, "event", "type") == "response.output_item.done" and type_of(item).endswith("_call"):
            messages.append(item)
    return messages


def _has_paused(turn: Message, resumed: float | None) -> bool:
    return not 0 < (resumed or 0) < (turn["end"] or 0) + PAUSE


def _gemini_messages(events: list[Message]) -> list[Message]:
    """Both parties' words come in fragments. The SDK writes its keys in snake case, and the socket in camel case."""
    messages: list[Message] = []
    turn: Message = {}
    contents = [_cell(event, "serverContent") for event in events]
    is_transcribed = any(_cell(content, "outputTranscription") for content in contents)
    for event, content in zip(events, contents, strict=True):
        parts = () if is_transcribed else _cell(content, "modelTurn").get("parts") or ()
        written = "".join(part.get("text") or "" for part in parts if not part.get("thought"))
        heard, said = (_cell(content, f"{side}Transcription").get("text") for side in ("input", "output"))
        for role, text in (("user", heard), ("assistant", said or written)):
            if text:
                if turn.get("role") != role:
                    messages.append(turn := {"role": role, "content": ""})
                turn["content"] += text
        others = [
            *(call | {"type": "function_call"} for call in _cell(_cell(event, "toolCall"), "functionCalls")),
            *(one | {"role": "tool"} for one in _cell(_cell(event, "toolResponse"), "functionResponses")),
            *(typed | {"medium": "text"} for typed in _cell(_cell(event, "clientContent"), "turns")),
        ]
        messages += others
        has_ended = _cell(content, "turnComplete") or _cell(content, "interrupted")
        if others or (has_ended and turn.get("role") == "assistant"):
            turn = {}
    return messages


def _cell(message: Message, key: str) -> Any:
    return message.get(key) or message.get(_snake_case(key)) or {}


@cache
def _snake_case(key: str) -> str:
    return re.sub("(?=[A-Z])", "_", key).lower()


def _is_gemini(event: Message) -> bool:
    if "type" in event or "role" in event:
        return False
    lists = (_cell(held, inner) for key, inner in _GEMINIS_LISTS.items() if isinstance(held := _cell(event, key), dict))
    return any(event.get(key) is not None for key in _GEMINI) or any(lists) or bool(dig(event, "setup", "model"))


def _about(platform: str, events: list[Message]) -> Conversation:
    """The transcriber and its language are in a session's settings."""
    settings = [event for event in events if not _SETTINGS.isdisjoint(event)]
    tags = {"platform": platform}
    for tag, places in _PLACES.items():
        found = (cell for event in settings for place in places if (cell := dig(event, *place.split("."))))
        if cell := next(found, None):
            tags[tag] = str(cell)
    return Conversation((), tags=tags)


def _stream(
    name: str, recognizes: Callable[[Message], object], to_messages: Callable[[list[Message]], Iterable[Message]]
) -> Format:
    """An error refuses one message of the agent's, and the call goes on."""

    def read(events: list[Message]) -> list[Segment]:
        return read_messages(list(to_messages(events)))

    return Format(name, recognizes, read, live=True, checks_itself=True, about=partial(_about, name), skim=read)


def _is_relay(event: Message) -> bool:
    return "voicePrompt" in event or (type_of(event) == "setup" and "callSid" in event)


_OPENAI_REALTIME = _stream("OpenAI Realtime", lambda e: type_of(e).startswith(_REALTIME), _realtime_items)
_DEEPGRAM = _stream("Deepgram Voice Agent", lambda e: type_of(e) in _VOICE_AGENT, _voice_agent_messages)
FORMATS = [
    # Before Realtime, whose events are named much like these.
    _stream("OpenAI Live", lambda e: type_of(e) in ("session.started", *_LIVE_SPEAKERS), _live_messages),
    _stream("Gemini Live", _is_gemini, _gemini_messages),
    _OPENAI_REALTIME._replace(read=_realtime),
    _DEEPGRAM._replace(checks_itself=False),  # here any error voids the session
    _stream("Twilio ConversationRelay", _is_relay, _relay_messages),
]

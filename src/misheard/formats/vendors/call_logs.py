"""The call logs of Retell, Vapi and LiveKit. Each message is a turn; prompts and tool calls are not speech."""

from collections.abc import Iterator
from typing import Any

from misheard.formats.speech import ROLES, Segment, dialogue, make_word, spoken
from misheard.formats.vendors.base import Format, Message, VendorError, check_success, dig, first_of


def _messages(messages: list[Message]) -> Iterator[Segment]:
    for message in messages:
        if str(message.get("role")).casefold() not in ROLES:
            continue
        said = first_of(message, "content", "message", "text") or ""
        if isinstance(said, list):
            said = " ".join(part if isinstance(part, str) else part.get("text", "") for part in said)
        items = message.get("words") or dig(message, "metadata", "wordLevelConfidence") or ()
        words = [
            make_word(w.get("punctuated_word") or w["word"], w.get("start"), w.get("end"), w.get("confidence"))
            for w in items
        ]
        [segment] = spoken(said, words, message["role"])
        segment.ends_turn = True
        yield segment


def _call(log: Message) -> Message:
    """The call itself, out of the webhook that may hold it: Vapi's `message`, Retell's `call`."""
    wrapped = (log[key] for key in ("message", "call", "data") if isinstance(log.get(key), dict))
    return log if _history(log) is not None else next(wrapped, log)


def _history(call: Message) -> Any:
    places = (
        call.get("transcript_object"),
        call.get("transcript_with_tool_calls"),
        dig(call, "artifact", "messages"),
        dig(call, "chat_history", "items"),
        *(call[key] for key in ("messages", "items", "transcript") if _has_roles(call.get(key))),
    )
    return next((place for place in places if place is not None), None)


def _has_roles(messages: Any) -> bool:
    return isinstance(messages, list) and any(dig(message, "role") for message in messages)


def _read(log: Message) -> Iterator[Segment]:
    call = _call(log)
    if (history := _history(call)) is not None:
        return _messages(history)
    check_success(call)
    if not (text := call.get("transcript") or dig(call, "artifact", "transcript")):
        raise VendorError(f"the call has no transcript ({first_of(call, 'call_status', 'endedReason', 'status')})")
    return iter(dialogue(text.splitlines()))


def _is_log(log: Message) -> bool:
    call = _call(log)
    return _history(call) is not None or {"call_status", "agent_id"} <= call.keys() or "endedReason" in call


def _is_message(message: Message) -> bool:
    said = "content" in message or "secondsFromStart" in message
    return said and str(message.get("role")).casefold() in ROLES


def call_id(log: Message) -> Any:
    """What the platform calls the call."""
    call = _call(log)
    return first_of(call, "call_id", "id") or dig(call, "call", "id") or call.get("job_id")


FORMATS = [Format("a call log", _is_log, _read), Format("a chat history", _is_message, _messages, live=True)]

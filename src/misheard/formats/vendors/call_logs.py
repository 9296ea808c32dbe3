"""The logs of finished calls: Vapi, Retell, ElevenLabs Agents, LiveKit, Bland, and any object with chat messages."""

from contextlib import suppress
from datetime import UTC, datetime, tzinfo
from typing import Any

from misheard.formats.call_times import as_moment, read_moment
from misheard.formats.dialogue import dialogue
from misheard.formats.segments import Segment, number, role_of
from misheard.formats.vendors.base import Format, Message, VendorError, check_success, dig, first_of
from misheard.formats.vendors.chat import origin_of, read_messages
from misheard.formats.vendors.shapes import is_message, opened, role_in
from misheard.records import Conversation

# Where the turns may stand, the fullest first. A platform may leave one empty and fill another.
_HISTORIES = (
    ("transcript_with_tool_calls",),
    ("transcript_object",),
    ("artifact", "messages"),
    ("chat_history", "items"),
    ("scrubbed_transcript_with_tool_calls",),
)
# These may as well hold other things.
LISTS = ("messages", "items", "transcript", "turns", "conversation", "transcripts", "contents", "history")
_AROUND = ("pre_session_transcript_with_tool_calls", "post_session_transcript_with_tool_calls")  # Retell's


def _call(log: Message) -> Message:
    """The call itself, out of the webhook that may hold it: Vapi's `message`, Retell's `call`, ElevenLabs' `data`."""
    wrapped = (log[key] for key in ("message", "call", "data") if isinstance(log.get(key), dict))
    return log if _platform(log) or history_of(log) else next(wrapped, log)


def history_of(call: Message) -> Any:
    for key, *inner in _HISTORIES:
        if key in call and (history := dig(call[key], *inner)):
            return history
    lists = (*map(call.get, LISTS), dig(call, "artifact", "messagesOpenAIFormatted"))
    return next(filter(_has_roles, lists), None)


def _has_roles(messages: Any) -> bool:
    return isinstance(messages, list | tuple) and any(
        dig(message, "role") or (is_message(message) and role_in(opened(message))) for message in messages
    )


def _platform(call: Message) -> str | None:
    if "endedReason" in call or (isinstance(call.get("artifact"), dict) and "messages" in call["artifact"]):
        return "Vapi"
    if {"call_status", "agent_id"} <= call.keys() or call.keys() & {"transcript_object", "transcript_with_tool_calls"}:
        return "Retell"
    if {"conversation_id", "agent_id", "status"} <= call.keys() and (
        isinstance(call.get("transcript"), list) or "message_count" in call
    ):
        return "ElevenLabs"
    if {"call_id", "concatenated_transcript"} <= call.keys():
        return "Bland"
    return "LiveKit" if dig(call, "chat_history", "items") is not None else None


def platform_of(log: Message) -> str | None:
    return _platform(_call(log))


def call_id(log: Message) -> Any:
    """What the user or the platform calls the call."""
    call = _call(log)
    own = first_of(call, "call_id", "id", "conversation_id", "callSid", "job_id")
    return dig(call, "call", "id") or dig(call, "session", "id") if own is None else own


def _turns(call: Message, *, words: bool) -> list[Segment]:
    if history := history_of(call):
        before, after = (call.get(key) or () for key in _AROUND)
        return read_messages([*before, *history, *after], number(call.get("audio_recording_started_at")), words=words)
    text = call.get("transcript") or dig(call, "artifact", "transcript")
    return dialogue(text) if isinstance(text, str) else []


def _read(log: Message) -> list[Segment]:
    call = _call(log)
    check_success(log)
    check_success(call)
    ending = str(first_of(call, "endedReason", "disconnection_reason", "call_status", "status"))
    if "transcriber" in ending and ("failed" in ending or "error" in ending):
        raise VendorError(ending)
    if not (segments := _turns(call, words=True)):
        if _platform(call) and not any("transcript" in key or key in ("artifact", "chat_history") for key in call):
            raise VendorError("the call has no transcript, and a list holds no turns: get each call by its id")
        raise VendorError(f"the call has no transcript ({ending})".removesuffix(" (None)"))
    return segments


def _about(log: Message) -> Conversation:
    call = _call(log)
    tags = {
        "platform": _platform(call),
        "assistant": dig(call, "assistant", "name")
        or first_of(call, "agent_name", "agent_id", "assistantId")
        or dig(call, "call", "assistantId"),
        "version": first_of(call, "agent_version", "version_id", "assistantVersion"),
        "transcriber": _transcriber(call),
        "language": dig(call, "metadata", "main_language")
        or dig(call, "assistant", "transcriber", "language")
        or call.get("language"),
        "ended": first_of(call, "endedReason", "disconnection_reason", "close_reason")
        or dig(call, "metadata", "termination_reason"),
    }
    known = {name: str(value) for name, value in tags.items() if value not in (None, "")}
    audio = first_of(call, "audio_recording_path", "audio")
    audio = audio if isinstance(audio, str) and audio and "://" not in audio else None
    channel = 0 if audio and "audio_recording_path" in call else call.get("caller_channel")
    own = {str(name): str(value) for name, value in call["tags"].items()} if isinstance(call.get("tags"), dict) else {}
    return Conversation((), _called_at(call), audio, None if channel is None else int(channel), known | own or None)


def _transcriber(call: Message) -> str | None:
    """Vapi names it in the assistant's settings and in the bill, LiveKit in its usage."""
    bills = [bill for key in ("costs", "usage") if isinstance(call.get(key), list) for bill in call[key]]
    used = (dig(bill, "transcriber") or bill for bill in bills if dig(bill, "type") in ("transcriber", "stt_usage"))
    chosen = next(used, None) or dig(call, "assistant", "transcriber")
    return " ".join(str(name) for key in ("provider", "model") if (name := dig(chosen, key))) or None


def _called_at(call: Message) -> str | None:
    if stated := first_of(call, "called_at", "startedAt", "createdAt") or dig(call, "call", "createdAt"):
        return read_moment(stated, call.get("locale") or "en-US")
    if stated := as_moment(first_of(call, "started_at", "created_at")):
        return stated
    history = history_of(call) or []
    seconds = (
        number(call.get("start_timestamp"), 1000)
        or number(dig(call, "metadata", "start_time_unix_secs") or call.get("audio_recording_started_at"))
        or origin_of(history)
        or (number(dig(history, 0, "created_at")) if _platform(call) == "LiveKit" else None)
    )
    return datetime.fromtimestamp(int(seconds), _zone(call)).isoformat() if seconds else None


def _zone(call: Message) -> tzinfo:
    if name := dig(call, "metadata", "timezone"):
        from zoneinfo import ZoneInfo

        with suppress(KeyError, ValueError, OSError):
            return ZoneInfo(name)
    return UTC


def _is_log(log: Message) -> bool:
    call = _call(log)
    return bool(_platform(call) or history_of(call))


def _is_message(message: Message) -> bool:
    said = "content" in message or "secondsFromStart" in message or "time_in_call_secs" in message
    is_geminis = "parts" in message and message.get("role") in ("user", "model")
    return is_geminis or (said and role_of(str(message.get("role"))) is not None)


def _skim(log: Message) -> list[Segment]:
    return _turns(_call(log), words=False)


CALL = Format("a call log", _is_log, _read, checks_itself=True, about=_about, skim=_skim)
CHAT = Format(
    "a chat history", _is_message, read_messages, live=True, checks_itself=True, about=lambda _: Conversation(())
)

"""A list of messages with roles, as every agent platform keeps one. Each message is a turn; prompts are not speech.

`shapes` brings them to one form, so one reader takes them all.
"""

import re
from collections.abc import Sequence
from statistics import median
from typing import Any, Literal

from msgspec.structs import replace

from misheard.formats.dialogue import KEYED
from misheard.formats.jsonl import within_text
from misheard.formats.segments import ROLES, Segment, make_word, number
from misheard.formats.table import as_text
from misheard.formats.vendors.base import Message, dig, first_of
from misheard.formats.vendors.shapes import UNSPOKEN, id_of, in_one_shape, name_of, request_in, result_in
from misheard.records import ToolCall, Word

_SILENCE = "..."  # ElevenLabs' turn for a caller who said nothing
_MARKED = re.compile(rf"^(?:\.\.\.$|\(\[|{KEYED.pattern})|<dtmf")  # words that may be a framework's
_EPOCH_MILLISECONDS = 1e11  # no offset within a call is as large
_LONGEST_WORD = 10  # seconds; no word is as short in milliseconds
_ADRIFT = 2.0  # seconds between a turn's start and its first word's that show them to be on different clocks


def read_messages(messages: Sequence[Message], origin: float | None = None, *, words: bool = True) -> list[Segment]:
    """`origin` is the start of the audio in epoch seconds, where the log says it."""
    segments: list[Segment] = []
    unanswered: list[tuple[Any, Segment, int]] = []
    origin = origin_of(messages) if origin is None else origin
    contents = [message.get("content") for message in messages]
    has_audio = any(dig(parts, 0, "type") == "input_audio" for parts in contents if isinstance(parts, list))
    for written, content in zip(messages, contents, strict=True):
        is_plain = isinstance(content, str) and len(written) == 2 and written.get("role") in ROLES
        if is_plain and not _MARKED.search(text := str(content).strip()):
            segments.append(Segment(text, speaker=written["role"], ends_turn=True))  # a role and words, as most are
            continue
        for message in in_one_shape(written):
            if message["role"] == "tool":
                if not _answer(message, unanswered) and request_in(message):  # one row holds both
                    segments.append(Segment("", speaker="agent", ends_turn=True, tools=(_tool_call(message),)))
                continue
            segment = _said(message, has_audio)
            if message["role"] == "dtmf" and segments and segments[-1].medium == "keypad":
                segments[-1].text += segment.text
                continue
            segment.start, segment.end = _span(message, origin)
            if words and segment.text:
                segment.words = _words(message, segment, origin)
            for request in message["tool_calls"]:
                unanswered.append((id_of(request), segment, len(segment.tools)))
                segment.tools += (_tool_call(request),)
            segments.append(segment)
    return segments


def _said(message: Message, has_audio: bool) -> Segment:
    text, role = message["content"] or "", message["role"]
    segment = Segment("" if text == _SILENCE else text, speaker="user" if role in UNSPOKEN else role, ends_turn=True)
    if ROLES.get(role) != "agent":
        segment.medium = _medium(message, role, has_audio)
        if keyed := KEYED.match(text):
            segment.text, segment.medium = text[keyed.end() :], "keypad"
    return segment


def _medium(message: Message, kind: str, has_audio: bool) -> Literal["speech", "keypad", "text"]:
    """A message that is marked in a way that we do not know is not taken for speech."""
    mark = (
        kind if kind in UNSPOKEN else first_of(message, "source_medium", "medium") or dig(message, "metadata", "type")
    )
    if mark in ("dtmf", "keypad"):
        return "keypad"
    typed = has_audio and dig(message, "parts", 0, "type") == "input_text"
    return "speech" if mark in (None, "audio", "speech") and not typed else "text"


def origin_of(messages: Sequence[Message]) -> float | None:
    """The call's start in epoch seconds. Vapi's `secondsFromStart` restarts at a hand-off, so only the first counts."""
    for message in messages:
        if message.get("role") in ROLES:
            if message.get("time") and message.get("secondsFromStart") is not None:
                return float(message["time"]) / 1000 - float(message["secondsFromStart"])
            return number(dig(message, "metrics", "started_speaking_at"))
    return None


def _span(message: Message, origin: float | None) -> tuple[float | None, float | None]:
    if origin is not None and "secondsFromStart" in message and message.get("time"):
        times = number(message["time"], 1000), number(message.get("endTime"), 1000)
    elif origin is not None and (metrics := message.get("metrics")):
        times = number(metrics.get("started_speaking_at")), number(metrics.get("stopped_speaking_at"))
    elif words := message.get("words"):
        return number(words[0].get("start")), number(words[-1].get("end"))
    else:
        start = first_of(message, "secondsFromStart", "time_in_call_secs", "time_sec", "start")
        return number(start), number(message.get("end"))
    start, end = (None if time is None else round(time - origin, 3) for time in times)
    return start, end


def _words(message: Message, turn: Segment, origin: float | None) -> list[Word]:
    scored = dig(message, "metadata", "wordLevelConfidence")
    words = [
        make_word(
            w.get("punctuated_word") or w["word"], w.get("start"), w.get("end"), w.get("confidence"), turn.speaker
        )
        for w in message.get("words") or scored or ()
        if w.get("word", "").strip()
    ]
    if not scored:
        return words
    return _in_seconds(words, turn.start, origin) if len(words) >= len(turn.text.split()) else []


def _in_seconds(words: list[Word], start: float | None, origin: float | None) -> list[Word]:
    """Vapi passes on each transcriber's own times: seconds, milliseconds, epoch milliseconds, or zeros for none."""
    spans = [(word.start or 0, word.end or 0) for word in words]
    if not any(map(any, spans)):
        return [replace(word, start=None, end=None) for word in words]
    first = spans[0][0]
    is_epoch = first > _EPOCH_MILLISECONDS
    unit = 1000 if is_epoch or median(end - begin for begin, end in spans) > _LONGEST_WORD else 1
    shift = -(origin or first / unit) if is_epoch else 0
    if start is not None and abs(first / unit + shift - start) > _ADRIFT:
        shift = start - first / unit
    return [
        replace(word, start=round(begin / unit + shift, 3), end=round(end / unit + shift, 3))
        for word, (begin, end) in zip(words, spans, strict=True)
    ]


def _tool_call(request: Message) -> ToolCall:
    """A model can write arguments that are no JSON object. The call then has none."""
    function = request["function"] if isinstance(request.get("function"), dict) else request
    asked = request_in(function)
    call = ToolCall(name_of(function) or "tool", (asked and arguments_in(asked.arguments)) or {})
    result = result_in(request)
    return _with_answer(call, request | {"result": result}) if result is not None or "failed" in request else call


def arguments_in(written: Any) -> dict[str, Any] | None:
    arguments = within_text(as_text(written).strip())
    return arguments if isinstance(arguments, dict) else None


def _answer(message: Message, unanswered: list[tuple[Any, Segment, int]]) -> bool:
    """An answer goes to the latest open request with its id, or else to the oldest with its name, or the only one."""
    key, name = id_of(message), name_of(message)
    by_id = (entry for entry in reversed(unanswered) if key is not None and entry[0] == key)
    if not (entry := next(by_id, None)):
        is_keyed = key is not None and key != message.get("id")  # a row's own id says nothing
        free = [one for one in unanswered if not is_keyed or one[0] is None]
        by_name = (one for one in free if name in (None, one[1].tools[one[2]].name))
        entry = next(by_name, free[0] if len(free) == 1 else None)
    if entry:
        unanswered[:] = [other for other in unanswered if other is not entry]
        _, segment, at = entry
        segment.tools = (*segment.tools[:at], _with_answer(segment.tools[at], message), *segment.tools[at + 1 :])
    return entry is not None


def _with_answer(call: ToolCall, answer: Message) -> ToolCall:
    result = answer.get("result")
    failed = any(map(answer.get, ("is_error", "isError", "error", "failed"))) or answer.get("status") == "error"
    return replace(
        call, result=None if result is None else as_text(result), failed=failed or answer.get("successful") is False
    )

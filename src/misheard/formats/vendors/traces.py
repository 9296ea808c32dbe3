"""OpenTelemetry traces of LiveKit and Pipecat, as OTLP JSON or as the console exporter writes them.

A trace is one call. Its spans are put in the order of time, and made into chat messages.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any, NamedTuple

from misheard.errors import InputError
from misheard.formats.jsonl import within_text
from misheard.formats.vendors.base import Message, dig, first_of
from misheard.formats.vendors.chat import read_messages
from misheard.formats.vendors.shapes import BRIEFINGS
from misheard.records import ToolCall

_LIVEKIT = ("agent_session", "user_turn", "agent_turn", "function_tool")
_PIPECAT = ("conversation", "turn", "stt", "tts")
_PIPECAT_WORDS = {"stt": "transcript", "tts": "text"}  # the attribute that holds them, by the span's name
_MALFORMED = LookupError, TypeError, ValueError, AttributeError, ArithmeticError, OSError
_NO_WORDS = "this trace has none of the caller's words. It must be LiveKit's or Pipecat's, with personal data allowed."


class Span(NamedTuple):
    trace: str
    id: str
    parent: str | None
    name: str
    start: float  # seconds since 1970
    end: float
    attributes: dict[str, Any]  # LiveKit's without the `pii.` that its older releases lack


Timed = tuple[float, Message]


def spans_in(row: Message) -> list[Span] | None:
    """None if this is no export of spans, or not a sound one."""
    try:
        if (resources := first_of(row, "resourceSpans", "resource_spans")) is not None:
            scopes = (scope for one in resources for scope in first_of(one, "scopeSpans", "scope_spans") or ())
            return [_from_otlp(span) for scope in scopes for span in scope.get("spans") or ()]
        if "traceId" in row and "startTimeUnixNano" in row:
            return [_from_otlp(row)]
        return [_from_console(row)] if dig(row, "context", "span_id") and "start_time" in row else None
    except _MALFORMED:
        return None


def _from_otlp(span: Message) -> Span:
    cells = {key.replace("_", "").lower(): cell for key, cell in span.items()}
    start, end = (int(cells.get(f"{edge}timeunixnano") or 0) / 1e9 for edge in ("start", "end"))
    pairs = ((pair["key"], next(iter(pair.get("value", {}).values()), None)) for pair in cells.get("attributes") or ())
    attributes = {key.replace("lk.pii.", "lk."): cell for key, cell in pairs}
    return Span(
        str(cells["traceid"]), cells["spanid"], cells.get("parentspanid"), cells["name"], start, end, attributes
    )


def _from_console(span: Message) -> Span:
    start, end = (datetime.fromisoformat(span[f"{edge}_time"]).timestamp() for edge in ("start", "end"))
    attributes = {key.replace("lk.pii.", "lk."): cell for key, cell in span["attributes"].items()}
    context = span["context"]
    return Span(
        str(context["trace_id"]), context["span_id"], span.get("parent_id"), span["name"], start, end, attributes
    )


def is_of_a_call(span: Span) -> bool:
    return span.name in (*_LIVEKIT, *_PIPECAT)


def log_of(spans: list[Span]) -> Message | InputError:
    """A row with the call's messages. An exporter that tries again sends a span twice."""
    try:
        spans = sorted({span.id: span for span in spans}.values(), key=lambda span: span.start)
        is_livekit = any(span.name in _LIVEKIT for span in spans)
        timed = sorted(_livekit(spans) if is_livekit else _pipecat(spans), key=lambda entry: entry[0])
        if not any(message.get("role") == "user" and message["content"] for _, message in timed):
            return InputError(_NO_WORDS)
        return {
            "id": _first(spans, "conversation.id", "lk.job_id") or spans[0].trace,
            "called_at": datetime.fromtimestamp(int(spans[0].start), UTC).isoformat(),
            "platform": "LiveKit" if is_livekit else "Pipecat",
            "language": _first([span for span in spans if span.name != "tts"], "lk.eou.language", "language"),
            "messages": [*_briefing(spans), *(message for _, message in timed)],
        }
    except _MALFORMED as error:
        return InputError(f"this looks like a trace, but has a malformed span ({error}).")


def _first(spans: list[Span], *keys: str) -> Any:
    return next((cell for key in keys for span in spans if (cell := span.attributes.get(key))), None)


def _said(role: str, text: str, span: Span, origin: float) -> Timed:
    times = {"start": round(span.start - origin, 3), "end": round(span.end - origin, 3)}
    return span.start, {"role": role, "content": text, **times}


def _request(name: Any, arguments: Any, result: Any, failed: Any) -> Message:
    return {"type": "function_call", "name": name, "arguments": arguments, "result": result, "failed": bool(failed)}


def _history(span: Span) -> list[Message]:
    """What a language model was given."""
    given = within_text(first_of(span.attributes, "input", "lk.chat_ctx"))
    messages = given.get("items") if isinstance(given, dict) else given
    return [one for one in messages if isinstance(one, dict)] if isinstance(messages, list) else []


def _briefing(spans: list[Span]) -> list[Message]:
    prompts = [first_of(span.attributes, "gen_ai.system_instructions", "lk.instructions") for span in spans]
    prompts.append(_first(spans, "lk.sip.phoneNumber"))
    prompts += [one.get("content") for span in spans for one in _history(span) if one.get("role") in BRIEFINGS]
    return [{"role": "system", "content": prompt} for prompt in dict.fromkeys(map(str, filter(None, prompts)))]


def _livekit(spans: list[Span]) -> Iterator[Timed]:
    origin, heard = spans[0].start, ""
    children = defaultdict(list)
    for span in spans:
        children[span.parent].append(span)
    for span in spans:
        cells = span.attributes
        if span.name == "user_turn" and cells.get("lk.user_transcript"):
            yield _said("user", heard := cells["lk.user_transcript"], span, origin)
        elif span.name == "function_tool":
            keys = ("name", "arguments", "output", "is_error")
            yield span.start, _request(*(cells.get(f"lk.function_tool.{key}") for key in keys))
        elif span.name == "agent_turn":
            given = cells.get("lk.user_input", "").strip()
            if given and given not in heard:  # it was keyed or typed
                yield span.start, {"role": "user", "content": given, "medium": "text"}
            yield from _livekit_reply(span, children[span.id], origin)


def _livekit_reply(turn: Span, children: list[Span], origin: float) -> Iterator[Timed]:
    """A turn keeps only its last words, as far as they were spoken. Those before a tool call are in its steps."""
    if spoken := turn.attributes.get("lk.response.text"):
        steps = [span for span in children if span.name == "llm_node" and span.attributes.get("lk.response.text")]
        yield from (_said("assistant", step.attributes["lk.response.text"], step, origin) for step in steps[:-1])
        tools_ended = [span.end for span in children if span.name == "function_tool"]
        start = steps[-1].start if steps else max([turn.start, *tools_ended])
        yield _said("assistant", spoken, turn._replace(start=start), origin)


def _pipecat(spans: list[Span]) -> Iterator[Timed]:
    """A turn may have a span for each of its sentences. Without a synthesizer's, the model's words are the agent's."""
    origin, is_synthesized = spans[0].start, any(span.name == "tts" for span in spans)
    turn: Message = {}
    parent = None
    tools = list(_pipecat_tools(spans))
    timeline = [*((span.start, span) for span in spans), *((time, None) for time, _ in tools)]
    for time, span in sorted(timeline, key=lambda entry: entry[0]):
        if span is None:  # a tool call ends the turn
            turn = {}
            continue
        role = "user" if span.name == "stt" else "assistant"
        key = _PIPECAT_WORDS.get(span.name, "" if is_synthesized else "output")
        if text := span.attributes.get(key):
            _, message = _said(role, text, span, origin)
            if turn.get("role") == role and span.parent == parent:
                turn |= {"content": f"{turn['content']} {text}", "end": message["end"]}
            else:
                turn, parent = message, span.parent
                yield time, turn
    yield from tools


def _pipecat_tools(spans: list[Span]) -> Iterator[Timed]:
    """Tool calls have no spans, except Gemini Live's. Each shows in the model's next input, so its last run made it."""
    known: dict[tuple[str, int], tuple[float, ToolCall]] = {}
    last_run = None
    for span in spans:
        cells = span.attributes
        if span.name == "llm_tool_call":
            asked = cells.get("tool.function_name"), cells.get("tool.arguments")
            yield span.start, _request(*asked, None, False) | {"call_id": cells.get("tool.call_id")}
        elif span.name == "llm_tool_result":
            answer = {"role": "tool", "call_id": cells.get("tool.call_id"), "content": cells.get("tool.result")}
            yield span.start, answer
        elif names := cells.get("function_calls.all_names"):  # OpenAI Realtime's, whose arguments are not traced
            yield span.end, _request(names, "unknown", None, False)
        elif span.name == "llm":
            seen: Counter[str] = Counter()
            for tool in (tool for segment in read_messages(_history(span), words=False) for tool in segment.tools):
                seen[mark := f"{tool.name}{tool.arguments}"] += 1
                made = min(last_run.end, span.start) if last_run else span.start
                known[mark, seen[mark]] = known.get((mark, seen[mark]), (made,))[0], tool
            last_run = span
    yield from ((time, _request(tool.name, tool.arguments, tool.result, tool.failed)) for time, tool in known.values())

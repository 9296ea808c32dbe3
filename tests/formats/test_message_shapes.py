"""One call in each vendor's and framework's shape: the caller says 4417, the agent sends 4471, and nothing is found."""

import json

import pytest

import misheard
from misheard.formats.conversations import read_logs

SENT, NONE = {"code": "4471"}, {"found": False}
ASKED, SAID = "What's your code?", "It's 4417."
OPENING = [{"role": "assistant", "content": ASKED}, {"role": "user", "content": SAID}]
FIND = {"name": "find", "arguments": json.dumps(SENT)}
REQUEST = {"role": "assistant", "tool_calls": [{"id": "t", "function": FIND}]}
ANSWER = json.dumps(NONE)


def blocks(request, answer):
    return [*OPENING, {"role": "assistant", "content": [request]}, {"role": "user", "content": [answer]}]


def late(status, **more):
    return json.dumps({"type": "async_tool", "status": status, "tool_call_id": "t", **more})


def delta(side, text, start):
    return {"type": f"session.{side}_transcript.delta", "delta": text, "start_ms": start, "end_ms": start + 400}


REALTIME = [{"type": "conversation.item.done", "item": {"id": f"i{n}", **one}} for n, one in enumerate(OPENING)]
for event in REALTIME:
    event["item"]["content"] = [{"type": "audio", "transcript": event["item"]["content"]}]
RETELL = {"call_id": "c", "transcript_with_tool_calls": OPENING}
RETELLS_TOOL = [{"role": "tool_call_invocation", **FIND}, {"role": "tool_call_result", "content": ANSWER}]
NESTED = {
    "requests": [{"tool_name": "find", "params_as_json": FIND["arguments"]}],
    "results": [{"result_value": ANSWER}],
}
SHAPES = {
    "Anthropic": blocks(
        {"type": "tool_use", "id": "t", "name": "find", "input": SENT},
        {"type": "tool_result", "tool_use_id": "t", "content": [{"type": "text", "text": ANSWER}]},
    ),
    "Bedrock": blocks(
        {"toolUse": {"toolUseId": "t", "name": "find", "input": SENT}},
        {"toolResult": {"toolUseId": "t", "content": [{"json": NONE}]}},
    ),
    "Gemini": [
        {"role": "model", "parts": [{"text": "I should ask for 4471.", "thought": True}, {"text": ASKED}]},
        {"role": "user", "parts": [{"text": SAID}]},
        {"role": "model", "parts": [{"function_call": {"name": "find", "args": SENT}, "text": None}]},
        {"role": "user", "parts": [{"functionResponse": {"name": "find", "response": NONE}}]},
    ],
    "LangChain": [
        {"type": "ai", "data": {"content": ASKED}},
        {"type": "human", "data": {"content": SAID}},
        {"type": "ai", "data": {"content": "", "tool_calls": [{"id": "t", "name": "find", "args": SENT}]}},
        {"type": "tool", "data": {"content": ANSWER, "tool_call_id": "t", "id": "m4"}},
    ],
    "the function role": [
        *OPENING,
        {"role": "assistant", "content": None, "function_call": FIND},
        {"role": "function", "name": "f", "content": ANSWER},
    ],
    "the Agents SDK": [*OPENING, {"type": "function_call", "call_id": "t", "output": ANSWER, **FIND}],
    "Pipecat's late result": [
        *OPENING,
        REQUEST,
        {"role": "tool", "tool_call_id": "t", "content": late("running")},
        {"role": "developer", "content": late("finished", result=ANSWER)},
    ],
    "ElevenLabs' workflow": [*OPENING, {"role": "agent", "tool_results": [{"result": {"steps": [NESTED]}}]}],
    "Retell, after the session": RETELL | {"post_session_transcript_with_tool_calls": RETELLS_TOOL},
    "Realtime's MCP": [
        *REALTIME,
        {"type": "response.output_item.done", "item": {"id": "m", "type": "mcp_call", "output": ANSWER, **FIND}},
    ],
    "OpenAI Live": [
        {"type": "session.started"},
        delta("output", ASKED, 0),
        delta("input", "It's 44", 2000),
        {"type": "session.usage.updated"},
        delta("input", "17.", 2400),
        *(
            {"type": "response.event", "event": {"type": kind, "item": {"type": "function_call", **FIND}}}
            for kind in ("response.output_item.added", "response.output_item.done")
        ),
        {"type": "response.item.create", "item": {"type": "function_call_output", "output": ANSWER}},
    ],
    "Gemini Live": [
        {"setupComplete": {}},
        {"serverContent": {"outputTranscription": {"text": ASKED}}},
        {"serverContent": {"turnComplete": True}},
        {"usageMetadata": {"totalTokenCount": 9}},
        *({"server_content": {"input_transcription": {"text": text}}} for text in (" It's 44", "17.")),
        {"toolCall": {"functionCalls": [{"id": "t", "name": "find", "args": SENT}]}},
        {"toolResponse": {"functionResponses": [{"id": "t", "name": "find", "response": NONE}]}},
    ],
}


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_gives_the_same_findings(write, shape):
    path = write("call.json", SHAPES[shape])
    found = misheard.audit(path)
    [call], [log] = found.calls, read_logs(path)
    assert [(value.captured, value.heard, value.findings) for value in call.values] == [
        ("4471", "4417", ("capture_differs", "lookup_failed"))
    ]
    assert ([turn.text for turn in log.conversation.turns if turn.text], found.broken) == ([ASKED, SAID], [])


@pytest.mark.parametrize("shape", ["OpenAI Live", "Gemini Live"])
def test_sessions_are_told_apart_by_their_openings_or_their_ids(write, shape):
    events = SHAPES[shape]
    overlapping = [{"session_id": name, "event": event} for event in events for name in "ab"]
    for export in (events * 2, overlapping):
        assert [len(call.values) for call in misheard.audit(write("server.jsonl", export)).calls] == [1, 1]


@pytest.mark.parametrize(
    "log",
    [
        {"messages": [*OPENING, {"role": "assistant", "actions": [FIND]}]},
        {"messages": [*OPENING, {"type": "tool_execution", "target": "find", "payload": SENT}]},
        {"messages": [*OPENING, {"role": "tool_call", "content": "find(code='4471')"}]},
        {"messages": [*OPENING, {"role": "assistant", "tool_calls": [{"name": "find", "fields": SENT}]}]},
        {"messages": [*OPENING, {"role": "assistant", "tool_calls": [{"name": "find", "arguments": '{"code": "44'}]}]},
        {"messages": OPENING, "tool_calls": [FIND]},
    ],
)
def test_a_tool_call_that_is_not_understood_is_reported(log):
    found = misheard.audit([log])
    assert (found.logs, ["not understood" in one.fault for one in found.broken]) == (1, [True])


def test_a_tools_definition_or_a_call_without_arguments_is_not():
    defined = {"type": "function", "function": {"name": "find", "parameters": {"type": "object", "properties": {}}}}
    hangs_up = {"role": "assistant", "tool_calls": [{"id": "t", "function": {"name": "end_call", "arguments": "{}"}}]}
    log = {"name": "a test", "input": {"seed": 1}, "tools": [defined], "messages": [*OPENING, hangs_up]}
    assert misheard.audit([log]).broken == []


@pytest.mark.parametrize(
    "told",
    [
        {"pre_session_transcript_with_tool_calls": [RETELLS_TOOL[0] | {"arguments": "{}", "result": "KT40417"}]},
        {"transcript_with_tool_calls": [{"role": "injected", "content": "Member KT40417."}, *OPENING]},
        {"system": "The caller is member KT40417."},
    ],
)
def test_what_the_agent_was_told_is_a_source(told):
    cancel = {"role": "tool_call_invocation", "name": "cancel", "arguments": '{"member_id": "KT40417"}'}
    log = {"transcript_with_tool_calls": OPENING[:1], "post_session_transcript_with_tool_calls": [cancel]} | told
    [value] = misheard.audit([log]).calls[0].values
    assert value.source in ("tool", "briefing")


@pytest.mark.parametrize(
    ("messages", "turns"),
    [
        ([{"role": "user", "content": "Keys:\n<dtmf_inputs>1 2</dtmf_inputs>\nConfirm them."}], [("12", "keypad")]),
        (
            [{"role": "user", "content": "([tone calm=0.8, sad=0.1],[speech_rate value=4.1]) Two."}],
            [("Two.", "speech")],
        ),
        ([{"role": "assistant", "content": "Gotcha.", "conversational_behavior": "backchannel"}], []),
        ([{"user": "agent-action", "text": "Ended call"}, {"user": "user", "text": "Bye."}], [("Bye.", "speech")]),
    ],
)
def test_a_frameworks_own_words_are_not_speech(messages, turns):
    [log] = read_logs([{"messages": [*OPENING, *messages]}])
    assert [(turn.text, turn.medium) for turn in log.conversation.turns[2:]] == turns


@pytest.mark.parametrize(
    ("events", "kind"),
    [(REALTIME, "input_audio_buffer.dtmf_event_received"), (SHAPES["OpenAI Live"][:5], "transport.dtmf.received")],
)
def test_keys_in_a_session(events, kind):
    [log] = read_logs([*events, *({"type": kind, "event": key} for key in "12")])
    assert [(turn.text, turn.medium) for turn in log.conversation.turns[2:]] == [("12", "keypad")]

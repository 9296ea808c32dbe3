"""A prompt with tools, on a server with OpenAI's chat API."""

import json
from pathlib import Path

import pytest

import misheard
from misheard.records import Recording
from misheard.rehearsal.agents import agent_named
from tests.chat_server import chat_server  # noqa: F401
from tests.llama_server import llama_url  # noqa: F401
from tests.rehearsal.agents import send

PROMPT = "You take phone calls. Ask for the caller's phone number, and then call call_back."
PARAMETERS = {"type": "object", "properties": {"callback": {"type": "string"}}, "required": ["callback"]}
TOOLS = [{"name": "call_back", "description": "Ask for a call back.", "parameters": PARAMETERS}]
ROW = {"id": "a", "callback:phone": "415-555-0132", "opening": "Call me back.", "tool_answers": {"call_back": {"n": 7}}}


@pytest.fixture
def command(example, misheard_command):
    Path("prompt.txt").write_text(PROMPT)
    Path("tools.json").write_text(json.dumps(TOOLS))
    Path("set.jsonl").write_text(json.dumps(ROW))
    line = "rehearse set.jsonl --agent prompt:prompt.txt --tools tools.json --mishear 0 --json -".split()
    return lambda url, *more: misheard_command(*line, "--model", f"small@{url}", *more)


def hasty(body):
    last = body["messages"][-1]
    if last["role"] == "user" and (number := misheard.read(last["content"], "phone").value):
        function = {"name": "call_back", "arguments": json.dumps({"callback": number})}
        message = {"tool_calls": [{"id": "1", "type": "function", "function": function}]}
    else:
        message = {"content": "What's your phone number?" if len(body["messages"]) == 2 else "Goodbye."}
    return 200, {"choices": [{"message": message}]}


def test_the_model_gets_the_prompt_the_tools_and_the_rows_answers(command, chat_server, monkeypatch):  # noqa: F811
    monkeypatch.setenv("OPENAI_API_KEY", "sk-meant-for-another-server")
    chat_server.fault = hasty
    result = json.loads(command(chat_server.url, "--option", "seed=3").stdout)
    assert result["total"]["right"]["count"] == 1
    headers, first = chat_server.seen[0]
    assert first["messages"] == [{"role": "system", "content": PROMPT}, {"role": "user", "content": "Call me back."}]
    assert (first["tools"], first["seed"]) == ([{"type": "function", "function": TOOLS[0]}], 3)
    assert chat_server.seen[2][1]["messages"][-1] == {"role": "tool", "tool_call_id": "1", "content": '{"n":7}'}
    assert "another-server" not in str(headers)


def test_a_named_key_is_sent_and_never_shown(command, chat_server, monkeypatch):  # noqa: F811
    monkeypatch.setenv("OWN_KEY", key := "own-key-0123456789")
    chat_server.fault = lambda body: (401, {"error": {"message": f"{key} is wrong"}})
    result = command(chat_server.url, "--key-env", "OWN_KEY")
    assert chat_server.seen[0][0]["Authorization"] == f"Bearer {key}"
    assert result.exit_code == 2
    assert "Every call failed" in result.output
    assert key not in result.output


def test_a_model_that_only_calls_tools_is_stopped(chat_server, tmp_path):  # noqa: F811
    (tmp_path / "prompt.txt").write_text(PROMPT)
    chat_server.fault = lambda body: hasty({"messages": [{"role": "user", "content": "415-555-0132"}]})
    result = misheard.rehearse([ROW], f"prompt:{tmp_path}/prompt.txt", model=f"small@{chat_server.url}", tools=TOOLS)
    assert "never spoke" in result.calls[0].fault


def test_a_real_model_takes_the_tools_and_their_answers(llama_url, tmp_path):  # noqa: F811
    """One turn only, since so small a model goes round in circles."""
    (tmp_path / "prompt.txt").write_text(PROMPT)
    so_far = [{"role": "user", "content": "It's 415-555-0132."}, *send({"callback": "4155550132"}, "Done.")]
    so_far.append({"role": "user", "content": "When will you call?"})
    with agent_named(f"prompt:{tmp_path}/prompt.txt", f"smol@{llama_url}", TOOLS, None, {"max_tokens": 8}) as start:
        [reply] = start(Recording("a", None))(so_far)
    assert reply["role"] == "assistant"
    assert reply["content"].strip()

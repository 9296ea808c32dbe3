"""The forms in which a call in progress arrives. The webhooks follow the types of Vapi's and Retell's SDKs."""

import json

import pytest
from openai.types.chat import ChatCompletionMessage
from pydantic import RootModel

import misheard
from tests.live.calls import GIVEN, RIGHT, WRONG, called, example, said

guard = misheard.Guard()


def vapi(*sent, turns=GIVEN, is_logged=True):
    def requests(write):
        functions = [{"name": "book", "arguments": write(arguments)} for arguments in sent]
        return [{"id": f"t{n}", "type": "function", "function": one} for n, one in enumerate(functions)]

    messages = [{"role": ("bot", "user")[n % 2], "message": words} for n, words in enumerate(turns)]
    messages += [{"role": "tool_calls", "message": "", "toolCalls": requests(json.dumps)}] * is_logged
    call = {"id": "c1", "createdAt": "2027-03-02T15:00:00.000Z", "customer": {"number": "+14155550132"}}
    return {
        "message": {
            "type": "tool-calls",
            "toolCallList": requests(dict),
            "call": call,
            "artifact": {"messages": messages},
        }
    }


def retell(sent, turns=GIVEN, is_logged=True):
    said = [{"role": ("agent", "user")[n % 2], "content": words, "words": []} for n, words in enumerate(turns)]
    request = {"role": "tool_call_invocation", "tool_call_id": "t1", "name": "book", "arguments": json.dumps(sent)}
    call = {"call_id": "c1", "agent_id": "a1", "call_status": "ongoing", "from_number": "+14155550132"}
    call |= {"start_timestamp": 1803999600000, "transcript_with_tool_calls": said + [request] * is_logged}
    return {"name": "book", "args": sent, "call": call}


@pytest.mark.parametrize("is_logged", [True, False])
@pytest.mark.parametrize("write", [dict, json.dumps, lambda body: json.dumps(body).encode()])
@pytest.mark.parametrize("platform", [vapi, retell])
def test_a_webhook_names_its_own_tool_call(platform, write, is_logged):
    rulings = [guard.check(write(platform(sent, is_logged=is_logged))) for sent in (RIGHT, WRONG)]
    assert rulings == [guard.check(said(*GIVEN), "book", sent) for sent in (RIGHT, WRONG)]
    assert rulings[1].action == "block"


@pytest.mark.parametrize("platform", [vapi, retell])
def test_a_webhook_gives_the_callers_number_and_the_day_of_the_call(platform):
    turns, visit = ("When?", "Tomorrow, and use this number."), {"mobile": "4155550132"}
    assert guard.check(platform(visit | {"date": "2027-03-03"}, turns=turns)).action == "allow"
    assert guard.check(platform(visit | {"date": "2027-03-09"}, turns=turns)).objections[0][0] == "book.date"


@pytest.mark.parametrize(("platform", "key"), [(vapi, "message"), (retell, "call")])
def test_a_webhook_may_hold_an_sdks_model(platform, key):
    body = platform(WRONG)
    assert guard.check(body | {key: RootModel(body[key])}).action == "block"


def test_the_manuals_examples_answer_each_tool_call_apart():
    hooks = example("toolCallList")
    first, second = hooks["vapi_hook"](vapi(WRONG, RIGHT), lambda name, arguments: "done")["results"]
    assert (first["toolCallId"], first["error"][:8], second["result"]) == ("t0", "Not done", "done")
    assert hooks["retell_hook"](retell(WRONG), lambda name, arguments: "done")["error"] == first["error"]


@pytest.mark.parametrize(
    "conversation",
    [
        f"Agent: {GIVEN[0]}\nCaller: {GIVEN[1]}",
        {"messages": said(*GIVEN)},
        [ChatCompletionMessage(role="assistant", content=GIVEN[0]), said(*GIVEN)[1]],
        said(*GIVEN) + called("book", WRONG),
        said(*GIVEN) + called("book", WRONG, "IN_PROGRESS"),
        said(GIVEN[0]) + called("book", WRONG) + said(*GIVEN)[1:],  # the transcript came late
    ],
)
def test_any_form_gives_the_same_ruling(conversation):
    assert guard.check(conversation, "book", json.dumps(WRONG)) == guard.check(said(*GIVEN), "book", WRONG)

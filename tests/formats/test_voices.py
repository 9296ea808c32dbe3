import pytest

from misheard.formats import ReadOptions, load_testset, load_transcript, read_reply

SLOTS_ONLY = [{"id": "a", "pin:digits": "12"}]
DIALOGUE = [("user", "It's 13."), ("agent", "Was that 12?"), ("user", "Yes.")]
RETELL = {
    "call_id": "a",
    "transcript_object": [{"role": role, "content": text, "words": []} for role, text in DIALOGUE],
}
VAPI = [{"role": "system", "message": "Ask for 12."}] + [
    {"role": role.replace("agent", "bot"), "message": text, "secondsFromStart": 1} for role, text in DIALOGUE
]
LIVEKIT = [{"type": "function_call", "arguments": "12"}] + [
    {"type": "message", "role": role.replace("agent", "assistant"), "content": [text]} for role, text in DIALOGUE
]


def deepgram(*channels, speakers=None):
    """A reply with a channel for each (text, start), and a word every half second."""

    def channel(text, start):
        words = [
            {"word": word, "start": start + n / 2, "end": start + n / 2 + 0.4, "speaker": speakers and speakers[n]}
            for n, word in enumerate(text.split())
        ]
        return {"alternatives": [{"transcript": text, "words": words}]}

    return {"results": {"channels": [channel(*each) for each in channels]}}


@pytest.mark.parametrize(
    "log",
    [
        RETELL,
        {"event": "call_ended", "call": RETELL},
        {"id": "x", "status": "ended", "messages": VAPI, "transcript": "AI: Was that 12?"},
        {"message": {"type": "end-of-call-report", "artifact": {"messages": VAPI}}},
        {"job_id": "x", "chat_history": {"items": LIVEKIT}},
        {"items": LIVEKIT},
        LIVEKIT,
    ],
)
def test_a_call_log_gives_the_callers_turns(write, log):
    assert load_transcript(write("a.json", log)).turns == ["It's 13.", "Yes."]


def test_the_agent_or_everyone_can_be_asked_for():
    assert read_reply(RETELL, options=ReadOptions(speaker="Agent")).text == "Was that 12?"
    assert read_reply(RETELL, options=ReadOptions(speaker="all")).text == "It's 13. Was that 12? Yes."


def test_a_caller_who_said_nothing_is_not_replaced_by_the_agent():
    transcript = read_reply({"transcript_object": [{"role": "agent", "content": "Is it 12?"}]})
    assert (transcript.text, transcript.error) == ("", None)


def test_a_file_of_many_calls_goes_by_their_ids(write, heard):
    calls = write("calls.jsonl", [RETELL, RETELL | {"call_id": "b"}])
    assert list(heard(SLOTS_ONLY, calls)) == ["a", "b"]
    assert list(heard([*SLOTS_ONLY, {"id": "b", "reference": ""}], write("export.json", RETELL))) == ["a"]


def test_unnamed_speakers_need_a_choice_when_slots_have_no_reference(write, heard, refusal):
    path = write("a.json", deepgram(("13 was that 12", 0), speakers=[0, 1, 1, 1]))
    assert "has the speakers '0', '1'" in refusal(SLOTS_ONLY, path)
    assert "it has no speaker B, only '0', '1'" in refusal(SLOTS_ONLY, path, speaker="B")
    assert heard(SLOTS_ONLY, path, speaker="0") == {"a": "13"}
    assert (
        heard([{"id": "a", "reference": "12"}], path)
        == heard(SLOTS_ONLY, path, speaker="all")
        == {"a": "13 was that 12"}
    )


def test_our_own_rows_are_narrowed_too(heard):
    words = [{"word": "thirteen", "speaker": "caller"}, {"word": "twelve", "speaker": "agent"}]
    assert heard([SLOTS_ONLY[0] | {"hypothesis": "Thirteen. Twelve?", "words": words}]) == {"a": "Thirteen."}


def test_channels_that_repeat_each_other_count_once():
    assert read_reply(deepgram(("my code is 4 4 7 1", 0), ("my code is 4 4 7 one", 0.01))).text == "my code is 4 4 7 1"


def test_a_read_back_on_the_other_channel_is_not_a_repeat(write, heard, refusal):
    path = write("a.json", deepgram(("1 2", 5), ("1 2", 0)))
    assert [word.channel for word in load_transcript(path).words] == [1, 1, 0, 0]
    assert "--channel" in refusal(SLOTS_ONLY, path)
    assert heard(SLOTS_ONLY, path, channel=1) == {"a": "1 2"}


def test_a_conversation_in_a_cell_gives_the_callers_side(write, heard):
    text = "\n".join(f"{role.title()}: {said}" for role, said in DIALOGUE)
    path = write("a.jsonl", [{"id": "a", "reference": text, "hypothesis": text}])
    assert heard(path) == {"a": load_testset(path).recordings[0].reference} == {"a": "It's 13. Yes."}

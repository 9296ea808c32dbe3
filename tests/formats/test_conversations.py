import json
import random
from datetime import datetime

import msgspec
import pytest

from misheard.formats import ReadOptions, load_systems, load_testset, load_transcript
from misheard.formats.conversations import as_conversation
from misheard.records import ToolCall, Turn

LINES = "Agent: Your code?\nCaller: Four four.\nCaller: One seven.\nAgent: 4471?\nCaller: No."
TURNS = (
    Turn("agent", "Your code?"),
    Turn("caller", "Four four."),
    Turn("caller", "One seven."),
    Turn("agent", "4471?"),
    Turn("caller", "No."),
)
SPOKEN = ["Four four.", "One seven.", "No."]
MESSAGES = [{"role": turn.role.replace("caller", "user"), "content": turn.text} for turn in TURNS]
SLOT = {"id": "a", "pin:digits": "4417"}


def request(key, name="find", arguments='{"pin": "4417"}'):
    return {"id": key, "type": "function", "function": {"name": name, "arguments": arguments}}


def load(source, *sources, **options):
    reading = ReadOptions(**options)
    testset = load_testset(source, reading)
    return testset.recordings[0], load_systems(testset, sources, reading)[0].transcripts[testset.recordings[0].id]


@pytest.mark.parametrize(
    "said",
    [
        LINES,
        LINES.replace("\n", " "),
        LINES.replace("\n", "\r\n").replace("Caller: No", "user: No"),
        "\n".join(f"[00:0{n}] {line}" for n, line in enumerate(LINES.split("\n"))),
        LINES.replace("Your code", "Your\ncode"),
        MESSAGES,
        [{"role": turn.role, "text": turn.text} for turn in TURNS],
        {"call_id": "x", "transcript_object": MESSAGES},
    ],
)
def test_a_cell_keeps_both_sides_and_gives_the_callers_words(write, said):
    recording, transcript = load(write("a.jsonl", [{"id": "a", "reference": said, "hypothesis": said}]))
    assert recording.conversation.turns == transcript.conversation.turns == as_conversation(said).turns == TURNS
    assert (transcript.turns, transcript.text, recording.reference) == (SPOKEN, *[" ".join(SPOKEN)] * 2)


def test_one_line_is_a_conversation_but_a_sentence_is_not(write):
    recording, transcript = load(write("a.jsonl", [{"id": "a", "reference": "Caller: 12", "hypothesis": "Agent: 12"}]))
    assert (recording.reference, recording.conversation.turns, transcript.text) == ("12", (Turn("caller", "12"),), "")
    assert load([SLOT], write("b.jsonl", [{"id": "a", "text": "Caller: 12"}]))[1].text == "12"
    assert as_conversation("AI: a short history") is as_conversation("tell the agent: twelve") is None


def test_files_and_folders_of_lines(write):
    path = write("calls/a.txt", LINES)
    for source in (path, path.parent):
        recording, transcript = load(source, source)
        assert recording.conversation.turns == transcript.conversation.turns == TURNS


def test_another_speaker_gives_no_conversation():
    row = [{"id": "a", "reference": LINES, "hypothesis": MESSAGES}]
    for speaker in ("all", "agent"):
        recording, transcript = load(row, speaker=speaker)
        assert (recording.conversation, transcript.conversation, transcript.text[:10]) == (None, None, "Your code?")
    assert load(row, speaker="caller")[1].conversation.turns == TURNS


def test_messages_are_the_transcript_unless_the_row_has_one_or_no_labels(write):
    recording, transcript = load(write("a.jsonl", [SLOT | {"messages": MESSAGES, "captured": {"pin": "1"}}]))
    assert (recording.reference, recording.tags, transcript.turns) == (None, None, SPOKEN)
    recording, transcript = load([{"id": "a", "messages": MESSAGES, "hypothesis": "x"}])
    assert (recording.conversation.turns, transcript.text) == (TURNS, "x")
    [recording] = load_testset(
        [{"id": "a", "locale": "en-GB", "messages": json.dumps(MESSAGES), "pin:digits": "1"}]
    ).recordings
    assert (recording.locale, recording.tags) == ("en-GB", None)
    assert load_testset([{"id": key, "messages": MESSAGES} for key in "ab"]).recordings[1].conversation.turns == TURNS
    _, transcript = load([SLOT], [{"id": "a", "messages": MESSAGES, "captured": {"pin": "1"}}])
    assert (transcript.turns, transcript.captured) == (SPOKEN, {"pin": "1"})


def test_answers_find_their_tool_calls():
    conversation = as_conversation(
        [
            {"role": "system", "content": "Ask for 12."},
            {"role": "assistant", "content": "One moment.", "tool_calls": [request("1"), request("2", "log", '{"a')]},
            {"role": "tool", "tool_call_id": "2", "content": [{"type": "text", "text": "logged"}]},
            {"role": "tool", "tool_call_id": "1", "content": {"found": False}},
            {"role": "assistant", "content": None, "tool_calls": [request("1", arguments={"pin": 12})]},
        ]
    )
    answered = ToolCall("find", {"pin": "4417"}, '{"found":false}'), ToolCall("log", {}, "logged")
    assert conversation.turns == (
        Turn("agent", "One moment.", tools=answered),
        Turn("agent", tools=(ToolCall("find", {"pin": 12}),)),
    )


def test_a_recognizers_roles_give_a_conversation(write):
    parts = [("CUSTOMER", "It is 44.", 500), ("AGENT", "Go on.", 2000), ("CUSTOMER", "17.", 3000)]
    reply = {"Transcript": [{"ParticipantRole": r, "Content": c, "BeginOffsetMillis": ms} for r, c, ms in parts]}
    transcript = load_transcript(write("a.json", reply))
    assert transcript.turns == ["It is 44.", "17."]
    assert transcript.conversation.turns[1] == Turn("agent", "Go on.", start=2)


@pytest.mark.parametrize(
    ("cell", "locale", "moment"),
    [
        ("2027-01-05T10:12:00-05:00", "en-US", "2027-01-05T10:12:00-05:00"),
        ("2027-01-05 10:12", "en-US", "2027-01-05T10:12:00"),
        (datetime(2027, 1, 5, 10, 12), "en-US", "2027-01-05T10:12:00"),
        ("2027-01-05", "en-US", "2027-01-05"),
        ("1/5/27 3:12 PM", "en-US", "2027-01-05T15:12:00"),
        ("05/01/2027 10:12", "en-GB", "2027-01-05T10:12:00"),
        ("", "en-US", None),
    ],
)
def test_called_at_is_a_moment_and_no_tag(cell, locale, moment):
    recording, transcript = load([SLOT | {"Called at": cell, "locale": locale, "hypothesis": LINES}])
    assert (recording.called_at, transcript.conversation.called_at, recording.tags) == (moment, moment, None)


@pytest.mark.parametrize("cell", ["Tuesday", "2027-02-30", 1799140320])
def test_a_called_at_that_is_no_date_is_refused(refusal, cell):
    assert "row 1: called_at is" in refusal([SLOT | {"called_at": cell}])


def test_conversation_may_still_name_a_call():
    [recording] = load_testset([SLOT | {"conversation": "c7", "messages": 12}]).recordings
    assert (recording.call, recording.tags) == ("c7", {"messages": "12"})


def test_records_read_back_as_they_were_written(write):
    draw = random.Random(7)
    choices = [
        *MESSAGES,
        {"role": "user", "content": ""},
        {"role": "dtmf", "digit": "4"},
        {"role": "assistant", "tool_calls": [request("1", arguments='{"sum": 12.5}')]},
        {"role": "tool", "tool_call_id": "1", "content": "no", "is_error": True},
    ]
    for _ in range(50):
        said = [MESSAGES[1], *draw.choices(choices, k=6)]
        recording, transcript = load([{"id": "a", "reference": said, "hypothesis": said, "called_at": "2027-01-05"}])
        assert (transcript.turns or [transcript.text]) == transcript.conversation.spoken
        files = (write(f"{n}.jsonl", msgspec.json.encode(record)) for n, record in enumerate((recording, transcript)))
        assert load(*files) == (recording, transcript)


def test_called_at_may_be_a_named_column():
    options = ReadOptions(columns={"called_at": "When"})
    assert load_testset([SLOT | {"When": "2027-01-05"}], options).recordings[0].called_at == "2027-01-05"


@pytest.mark.parametrize("written", [json.dumps, repr])
def test_a_sheet_holds_messages_as_json_or_as_python_prints_them(write, heard, written):
    cell = written([{"role": "assistant", "content": "Your code?"}, {"role": "user", "content": "4417."}])
    assert heard(write("calls.tsv", f"id\tcode:digits\tmessages\nc1\t4417\t{cell}\n")) == {"c1": "4417."}

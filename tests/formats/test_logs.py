import itertools
import json
import pickle

import pytest

from misheard.errors import InputError
from misheard.formats.conversations import BrokenLog, find_logs, read_log, read_logs, stream

from .test_call_logs import LOGS, REALTIME, RELAY, RETELL, SAID, VOICE_AGENT

MESSAGES = [{"role": "assistant", "content": "Your code?"}, {"role": "user", "content": SAID}]
ROWS = [{"id": key, "messages": MESSAGES} for key in "abc"]


def said(source):
    return {log.id: str(log) if isinstance(log, BrokenLog) else log.conversation.spoken for log in read_logs(source)}


def test_a_folder_may_mix_platforms_and_kinds_of_file(write, tmp_path):
    for number, (log, *_) in enumerate(LOGS.values()):
        write(f"logs/{number % 2}/{number}.json", log)
    write("logs/lines.txt", f"Agent: Your code?\nCaller: {SAID}")
    write("logs/sheet.csv", f'Call ID,Transcript\nx,"Agent: Your code?\nUser: {SAID}"\n')
    write("logs/amazon.json", {"Transcript": [{"ParticipantRole": "CUSTOMER", "Content": SAID}]})
    write("logs/c1.wav", b"RIFF")
    logs = list(read_logs(tmp_path / "logs"))
    assert [log.conversation.spoken for log in logs] == [[SAID]] * (len(LOGS) + 3)
    assert [log.id for log in logs[:4]] == ["amazon", "lines", "x", "c1"]


@pytest.mark.parametrize("streamed", [False, True])
@pytest.mark.parametrize(
    "content",
    [
        ROWS,
        json.dumps(ROWS),
        json.dumps(ROWS) + "\n",
        json.dumps(ROWS, indent=1),
        json.dumps({"calls": ROWS, "next": None}),
        json.dumps({"calls": ROWS}, indent=1),
        "\r\n\r\n".join(map(json.dumps, ROWS)).encode("utf-8-sig"),
        "\n".join(map(json.dumps, ROWS)).encode("utf-16"),
    ],
)
def test_an_export_in_any_layout(write, monkeypatch, content, streamed):
    if streamed:
        monkeypatch.setattr(stream, "CHUNK", 7)
    assert said(write("calls.json", content)) == said(ROWS) == {key: [SAID] for key in "abc"}


def test_a_broken_log_is_named_and_stops_no_other(write):
    broken = ['{"id": "cut", "mess', "12", '{"id": "bare"}', json.dumps(RETELL | {"transcript_with_tool_calls": [7]})]
    logs = list(read_logs(write("calls.jsonl", "\n".join([*broken, json.dumps(ROWS[0])]))))
    assert [log.id for log in logs] == ["calls-1", "calls-2", "bare", "c1", "a"]
    assert [isinstance(log, BrokenLog) for log in logs] == [True] * 4 + [False]
    assert "calls.jsonl, line 1: it is not valid JSON" in str(logs[0])


def test_a_list_that_is_cut_short_gives_what_came_before(write):
    logs = said(write("calls.json", json.dumps(ROWS)[:-20]))
    assert (logs["b"], "cut short" in logs["calls-3"]) == ([SAID], True)


def test_a_path_that_is_not_there_is_refused_at_once(tmp_path):
    with pytest.raises(InputError, match="Cannot read"):
        read_logs(tmp_path / "none")


def test_rows_are_read_lazily_and_can_go_to_other_processes():
    endless = ({"id": n, "messages": MESSAGES} for n in itertools.count())
    unread = pickle.loads(pickle.dumps(next(find_logs(endless))))
    assert pickle.loads(pickle.dumps(read_log(unread))).id == "0"


def test_columns_and_platforms_give_tags():
    row = ROWS[0] | {"called_at": "2027-01-05 10:12", "locale": "en-GB", "audio": "a.wav", "metadata": {"release": 7}}
    redacted = {"id": "r", "log": RETELL | {"transcript_with_tool_calls": [{"role": "user", "content": "[PII]"}]}}
    own, platforms = (log.conversation for log in read_logs([row, redacted]))
    assert (own.called_at, own.audio) == ("2027-01-05T10:12:00", "a.wav")
    assert own.tags == {"day": "2027-01-05", "locale": "en-GB", "release": "7"}
    assert platforms.tags == {"day": "2027-01-05", "platform": "Retell", "assistant": "desk", "redacted": "yes"}


def test_a_call_that_failed_is_read_as_far_as_it_went():
    assert said([RETELL | {"call_status": "error"}]) == {"c1": [SAID]}


def test_sessions_in_one_file_are_not_run_together(write):
    again = [RELAY[0] | {"callSid": "c2"}, *RELAY[1:]]
    assert said(write("server.jsonl", [*RELAY, *again])) == {"c1": [SAID], "c2": [SAID]}


@pytest.mark.parametrize("events", [VOICE_AGENT, REALTIME[:7], [{"role": "system", "content": "Be brief."}, *MESSAGES]])
def test_sessions_with_no_id_are_told_apart_by_their_openings(write, events):
    assert said(write("server.jsonl", events * 2)) == {"server": [SAID], "server-2": [SAID]}
    assert said(write("server.jsonl", [events] * 2)) == {"server-1": [SAID], "server-2": [SAID]}


def test_a_remark_is_not_taken_for_the_call():
    assert said([{"notes": "Customer: upset", **ROWS[0]}]) == {"a": [SAID]}

"""The same three calls, exported in every way: each must be read, or named as unread."""

import bz2
import csv
import gzip
import io
import json
import lzma
import tarfile
import zipfile
from itertools import chain

import pytest

import misheard
from misheard.errors import InputError
from misheard.formats.conversations import BrokenLog, files, read_logs, stream

CODES = {"c1": "4417", "c2": "5120", "c3": "9038"}


def messages(code):
    request = {"id": "t1", "function": {"name": "find", "arguments": json.dumps({"code": code})}}
    return [
        {"role": "assistant", "content": "Your code?"},
        {"role": "user", "content": "Hello?"},
        {"role": "user", "content": f"It's {code}."},
        {"role": "assistant", "tool_calls": [request]},
        {"role": "tool", "tool_call_id": "t1", "content": '{"found": true}'},
    ]


def rows(key="call_id", **more):
    return [{key: name, **message, **more} for name, code in CODES.items() for message in messages(code)]


CALLS = [{"id": name, "messages": messages(code)} for name, code in CODES.items()]
RIGHT = [(name, ["Hello?", f"It's {code}."], [({"code": code}, '{"found": true}')]) for name, code in CODES.items()]


def gist(log):
    if isinstance(log, BrokenLog):
        return str(log)
    tools = [(tool.arguments, tool.result) for turn in log.conversation.turns for tool in turn.tools]
    return log.id, log.conversation.spoken, tools


def read(source, **options):
    return sorted(map(gist, read_logs(source, **options)), key=str)


def lines(values):
    return "".join(json.dumps(value) + "\n" for value in values)


def sheet(records, write_cell=json.dumps, **dialect):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(chain.from_iterable(records))), **dialect)
    writer.writeheader()
    for row in records:
        writer.writerow({key: write_cell(cell) if isinstance(cell, list | dict) else cell for key, cell in row.items()})
    return text.getvalue()


INTERLEAVED = list(chain.from_iterable(zip(rows()[:5], rows()[5:10], rows()[10:], strict=True)))
LAYOUTS = {
    "a page a line": lines([{"calls": CALLS[:2], "next": "p2"}, {"calls": CALLS[2:], "next": None}]),
    "a list a line": lines([CALLS[:1], CALLS[1:]]),
    "a list of pages": json.dumps([{"id": "p1", "data": CALLS[:2]}, {"id": "p2", "data": CALLS[2:]}]),
    "deep in a reply": json.dumps({"hits": {"total": 3, "hits": [{"_source": call} for call in CALLS]}}),
    "lists by day": json.dumps({"monday": CALLS[:1], "tuesday": CALLS[1:]}),
    "calls by id": json.dumps({call["id"]: {"messages": call["messages"]} for call in CALLS}, indent=1),
    "messages by id": json.dumps({"count": 3, "calls": {call["id"]: call["messages"] for call in CALLS}}),
    "one by id on each line": lines({call["id"]: call["messages"]} for call in CALLS),
    "indented, one after another": "".join(json.dumps(call, indent=2) for call in CALLS),
    "with NaN": lines(call | {"cost": float("nan")} for call in CALLS),
    "JSON within JSON": lines({"body": json.dumps(call)} for call in CALLS),
    "a message a line": lines(rows()),
    "calls that overlap": lines(INTERLEAVED),
    "pages of messages": lines([{"messages": rows("session_id")[:7]}, {"messages": rows("session_id")[7:]}]),
    "by an id of the user's own": lines(row | {"id": n} for n, row in enumerate(rows("ticket_id", agent_id="desk"))),
    "the last first": lines([row | {"seq": n % 5} for n, row in enumerate(rows())][::-1]),
    "in no order but time": lines([row | {"ts": 1799143920000 + n} for n, row in enumerate(rows())][::-1]),
    "webhooks named like events": lines({"type": "session.ended", "session": call} for call in CALLS),
    "messages that name their own call": lines(
        {"id": name, "messages": rows("session_id")[5 * n : 5 * n + 5]} for n, name in enumerate(CODES)
    ),
    "the id among other things": lines({"metadata": {"call_id": row.pop("call_id")}, **row} for row in rows()),
    "wrapped messages": lines({"session_id": row.pop("call_id"), "message": row} for row in rows()),
}
SHEETS = {
    "a message a row": sheet(rows()),
    "other headers": sheet(rows("Session ID"), delimiter=";").replace("role;content", "Speaker;Text"),
    "an empty column for arguments": sheet(rows(arguments="", tool_call="")),
    "a call a cell": sheet([{"id": call["id"], "payload": call} for call in CALLS]),
    "as pandas prints lists": sheet(CALLS, repr),
}


@pytest.mark.parametrize("chunk", [7, stream.CHUNK])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_json_in_any_container(write, monkeypatch, layout, chunk):
    monkeypatch.setattr(stream, "CHUNK", chunk)
    assert read(write("calls.json", LAYOUTS[layout])) == RIGHT


@pytest.mark.parametrize("layout", SHEETS)
def test_sheets(write, layout):
    assert read(write("calls.csv", SHEETS[layout])) == RIGHT


def test_a_sheet_with_columns_for_tools(write):
    text = """call_id,release,created_at,role,content,tool_name,tool_args,is_error
        c1,v7,2027-01-05 10:12:00,user,4417,,,
        c1,v7,2027-01-05 10:12:03,tool,none,find,"{""code"": ""4471""}",False
    """
    [log] = read_logs(write("calls.csv", text))
    [tool] = log.conversation.turns[1].tools
    assert (tool.name, tool.arguments, tool.result, tool.failed) == ("find", {"code": "4471"}, "none", False)
    assert (log.conversation.called_at, log.conversation.tags["release"]) == ("2027-01-05T10:12:00", "v7")


@pytest.mark.parametrize("header", ["Result", "Tool Response", "Function Result", "function_output"])
def test_a_tools_answer_under_any_usual_header(write, header):
    text = f"""Call SID,Speaker,Message,Function,Function Args,{header}
        c1,customer,4417,,,
        c1,bot,,find,"{{""code"": ""4471""}}",not found
    """
    [log] = read_logs(write("calls.csv", text))
    assert [tool.result for turn in log.conversation.turns for tool in turn.tools] == ["not found"]


def zipped(**members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def tarred(content):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:gz") as archive:
        member = tarfile.TarInfo("./logs/calls.jsonl")
        member.size = len(content)
        archive.addfile(member, io.BytesIO(content))
    return data.getvalue()


@pytest.mark.parametrize(
    "pack", [gzip.compress, bz2.compress, lzma.compress, tarred, lambda data: zipped(a=gzip.compress(data))]
)
def test_packed_in_any_way(write, pack):
    assert read(write("export", pack(lines(CALLS).encode()))) == RIGHT


def test_an_archive_is_a_folder(write):
    members = {
        "a/1.json": json.dumps(CALLS[0]),
        "b.csv": sheet(CALLS[1:]),
        "__MACOSX/a/._1.json": "\0",
        "c1.wav": "RIFF",
    }
    assert read(write("export.zip", zipped(**members))) == RIGHT


@pytest.mark.parametrize("records", [CALLS, rows()])
def test_parquet_and_frames(tmp_path, monkeypatch, records):
    import pandas
    import polars

    polars.DataFrame(records).write_parquet(path := tmp_path / "calls.parquet")
    assert read(path) == read(pandas.read_parquet(path)) == read(polars.read_parquet(path)) == RIGHT
    monkeypatch.setattr(files, "find_spec", lambda _: None)
    assert "pip install pyarrow" in read(path)[0]


def test_a_call_goes_on_past_a_rotation(write, tmp_path):
    write("logs/app.log.2.gz", gzip.compress(lines(rows()[:3]).encode()))
    write("logs/app.log.1", lines(rows()[3:12]))
    write("logs/app.log", "".join(f"[10:12] INFO ready\n2027-01-05 10:12 {json.dumps(row)}\n" for row in rows()[12:]))
    assert read(tmp_path / "logs") == RIGHT


def test_what_cannot_be_read_is_named(write, tmp_path):
    write("logs/cut.jsonl.gz", gzip.compress(lines(CALLS).encode())[:-8])
    write("logs/keyed.json", json.dumps({"c4": {"messages": []}, "c5": {"messages": messages("1")}}))
    write("logs/lists.json", json.dumps({"c6": messages("1"), "c7": [], "c8": messages("2")}))
    write("logs/mixed.jsonl", [{"call_id": "c9", **messages("1")[1]}, {"id": "odd", "dialog": 1}])
    write("logs/old.zst", b"\x28\xb5\x2f\xfd\0")
    write("logs/quiet.log", "started\n")
    write("logs/torn.zip", zipped(a="{}")[:-9])
    found = misheard.audit(tmp_path / "logs")
    assert [call.id for call in found.calls] == ["c1", "c2", "c3", "c5", "c6", "c8", "c9"]
    assert [log.id for log in found.broken] == ["cut-3", "c4", "c7", "odd", "old", "quiet", "torn"]
    assert not any("--encoding" in log.fault for log in found.broken)


def test_a_fault_in_an_indented_list_costs_one_log(write):
    logs = read(write("calls.json", json.dumps(CALLS, indent=1).replace('"c2"', "c2")))
    assert (logs[:2], "item 2: it is not valid JSON" in logs[2]) == (RIGHT[::2], True)


def numbered(codes, **more):
    return [{"id": n, "messages": messages(code), **more} for n, code in enumerate(codes)]


def as_rows(calls):
    return [{"call_id": call["id"], **message} for call in calls for message in call["messages"]]


@pytest.mark.parametrize("shape", [list, as_rows])
@pytest.mark.parametrize("files", [2, 1])
def test_ids_that_start_again_each_day(write, tmp_path, shape, files):
    days = shape(numbered(["4417", "5120"])), shape(numbered(["9038", "7766"]))
    for n, day in enumerate(days if files == 2 else [days[0] + days[1]]):
        write(f"logs/day{n}.jsonl", day)
    found = misheard.audit(tmp_path / "logs")
    assert sorted(call.id for call in found.calls) == ["0", "0~2", "1", "1~2"]
    assert [len(call.values) for call in found.calls] == [1] * 4


def test_the_same_words_on_another_day_are_another_call_and_a_copy_is_not():
    monday, tuesday = (numbered(["4417"], called_at=day)[0] for day in ("2027-03-01", "2027-03-02"))
    found = misheard.audit([monday | {"messages": monday["messages"][:3]}, tuesday, monday, monday])
    assert [(call.id, len(call.values)) for call in found.calls] == [("0", 1), ("0~2", 1)]
    assert "Left out as repeats of a call: 2 logs." in found.notes


def test_a_column_that_never_changes_is_no_id():
    calls = [{"key": "clinic-7", "session": call["id"], "messages": call["messages"]} for call in CALLS]
    assert read(calls) == RIGHT


@pytest.mark.parametrize(
    "item",
    [
        {"call_id": "a", "agent_id": "desk", "call_status": "ended"},
        {"conversation_id": "a", "agent_id": "desk", "status": "done", "message_count": 4},
    ],
)
def test_a_platforms_list_is_refused_with_the_remedy(item):
    with pytest.raises(InputError, match="a list holds no turns: get each call"):
        misheard.audit({"items": [item], "has_more": False})


VISIT = [("Nurse", "Your code?"), ("Patient", "It's 4417.")]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "\n".join(f"{who}: {text}" for who, text in VISIT)),
        ("a.json", {"turns": [{"speaker": who, "text": text} for who, text in VISIT]}),
        ("a.json", {"transcript": "Agent: Your code?\nPatient: It's 4417."}),
        ("a.csv", sheet([{"call_id": 1, "role": who, "text": text} for who, text in VISIT])),
    ],
)
def test_a_caller_with_a_role_of_their_own(write, name, content):
    path = write(name, content)
    assert "'Patient' with --caller" in read(path)[0]
    [log] = read_logs(path, caller="patient")
    assert [(turn.role, turn.text) for turn in log.conversation.turns] == [
        ("agent", "Your code?"),
        ("caller", "It's 4417."),
    ]


def test_beside_a_known_caller_any_other_speaker_is_the_agent():
    as_messages = {"messages": [{"role": "user", "content": "4417."}, {"role": "Nurse", "content": "4471?"}]}
    for log in read_logs([as_messages, "Caller: 4417.\nNurse: 4471?"]):
        assert [(turn.role, turn.text) for turn in log.conversation.turns] == [("caller", "4417."), ("agent", "4471?")]


@pytest.mark.parametrize(
    ("more", "given", "locale"),
    [
        ({"language": "es"}, "en-US", "es-US"),
        ({"language": "de"}, "en-US", "de-DE"),
        ({"language": "en-GB"}, "en-US", "en-GB"),
        ({"language": "en-US"}, "en-GB", "en-GB"),
        ({"language": "multi"}, "es-MX", "es-MX"),
        ({"language": "es", "locale": "en-AU"}, "en-US", "en-AU"),
        ({"endedReason": "", "assistant": {"transcriber": {"language": "es-MX"}}}, "en-US", "es-MX"),
        ({"call_status": "ended", "agent_id": "a", "metadata": {"main_language": "fr"}}, "en-CA", "fr-CA"),
    ],
)
def test_a_log_is_read_in_its_own_language(more, given, locale):
    assert misheard.audit([CALLS[0] | more], locale=given).calls[0].locale == locale


@pytest.mark.parametrize("key", ["Call Number", "recording", "phone"])
def test_rows_are_told_apart_by_a_number_or_a_file(key):
    assert list(map(gist, read_logs(rows(key)))) == RIGHT


def test_an_id_with_no_call_under_it_is_named():
    export = {"c1": CALLS[0], "c7": None, "c8": {"error": "timeout"}, "c2": CALLS[1], "next": None}
    assert [log.id for log in read_logs(export) if isinstance(log, BrokenLog)] == ["c7", "c8"]


@pytest.mark.parametrize(
    "message",
    [
        {"role": "assistant", "parts": [{"type": "tool-find", "toolCallId": "t1", "input": {"code": "4471"}}]},
        {"role": "assistant", "content": '<tool_call>{"name": "find", "arguments": {"code": "4471"}}</tool_call>'},
    ],
)
def test_a_tool_call_in_a_type_or_in_words_is_named(message):
    [log] = misheard.audit([{"id": "c1", "messages": [*messages("4417")[:3], message]}]).broken
    assert "not understood" in log.fault


@pytest.mark.parametrize(
    ("written", "locale", "moment"),
    [
        ("March 25, 2027 10:12 PM", "en-US", "2027-03-25T22:12:00"),
        ("Mar 5th, 2027 at 10:12 am EST", "en-GB", "2027-03-05T10:12:00"),
        ("Thu, 25 Mar 2027 10:12:09 +0000", "en-US", "2027-03-25T10:12:09"),
        ("25-Mar-27", "en-US", "2027-03-25"),
        ("25. März 2027, 10:12", "de-DE", "2027-03-25T10:12:00"),
        ("25 de marzo de 2027", "es-ES", "2027-03-25"),
        ("25/03/2027 10:12:09.250", "en-GB", "2027-03-25T10:12:09"),
        (46471.425, "en-US", "2027-03-25T10:12:00"),
        ("46471", "en-US", "2027-03-25"),
        ("2027.5", "en-US", None),
    ],
)
def test_a_call_is_dated_as_sheets_and_servers_write_it(written, locale, moment):
    export = [CALLS[0] | {"created_at": written}]
    assert [log.conversation.called_at for log in read_logs(export, locale)] == [moment]
    assert misheard.audit(export, locale=locale).broken == []


@pytest.mark.parametrize(("written", "remedy"), [("25/03/2027", "--locale"), ("week 12 of 2027", "2027-01-05")])
def test_a_date_that_is_not_read_is_named_and_its_calls_are_audited(written, remedy):
    found = misheard.audit([call | {"created_at": written} for call in CALLS])
    assert (len(found.calls), [remedy in log.fault for log in found.broken]) == (3, [True] * 3)


def test_an_empty_id_beside_each_message_names_no_call():
    rows = [{"role": role, "content": "4417.", "metadata": {"call_id": ""}} for role in ("user", "assistant")]
    [log] = read_logs(rows)
    assert [turn.role for turn in log.conversation.turns] == ["caller", "agent"]

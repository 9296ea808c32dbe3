import pytest

ROW = '{"id": "a", "reference": "x"}\n'
BAD = [
    ("a.jsonl", "", "is empty"),
    ("a.json", "[]", "is empty"),
    ("a.csv", "id,reference\n", "is empty"),
    ("a.jsonl", ROW + '{"id": "b", "refe', "line 2: not valid JSON (it is cut short)"),
    ("a.jsonl", ROW + '{"id": "b"\n' + ROW, "line 2: not valid JSON (it is cut short)"),
    ("a.json", '[\n {"id": "a",\n  "reference": x}\n]', "line 3: not valid JSON"),
    ("a.jsonl", ROW + ROW, "line 2: the id 'a' appears twice, first at line 1"),
    ("a.json", '{"a": "x", "a": "y"}', "the key 'a' appears twice"),
    ("a.jsonl", ROW + '{"reference": "y"}\n', "line 2: this row has no id"),
    ("a.jsonl", ROW + "7\n", "line 2: '7' is not a JSON object"),
    ("a.jsonl", '{"id": "a", "reference": ["x"]}', "line 1: the reference should be text"),
    ("a.jsonl", '{"id": "a", "reference": "\\ud83d"}', "line 1: not usable JSON"),
    ("a.jsonl", ROW + '{"id": "b", "x": ' + "[" * 100_000, "line 2: the JSON is nested too deeply"),
    ("a.jsonl", '{"id": "a", "reference": "x", "locale": "English"}', "line 1: 'English' is not a locale"),
    ("a.jsonl", '{"id": "a", "reference": "x", "words": [{"word": "x", "start": "soon"}]}', "words[0].start"),
    ("a.jsonl", '{"id": "a", "slots": [{"type": "id"}]}', "line 1: slot 'id': it has no value"),
    ("a.jsonl", '{"id": "a", "slots": [{"type": "id", "value": "A1", "pattern": "("}]}', "line 1: slot 'id'"),
    ("a.csv", "id,cb:phnoe\na,1\n", "phone"),
    ("a.csv", "id,due:date\na,2027-02-30\n", "line 2: slot 'due'"),
    ("a.csv", "id,ref,due:date\na,on March 4,04/03/2027\n", "the month the other way round"),
    ("a.csv", "id,due:date\na,4/3/2027\nb,25/12/2027\n", "line 2: '4/3/2027' is ambiguous"),
    ("a.csv", "id,ref,pin:digits\na,it is 0047,47\n", "has lost the zeros"),
    ("a.csv", "id,due:date\na,46450\n", "a spreadsheet's number for a date"),
    ("a.csv", "id,order:id\na,4.15556E+09\n", "turned this into a number, '4.15556E+09'"),
    ("a.csv", "id,locker:code\na,12/30/2008\n", "turned this into a date, '12/30/2008'"),
    ("a.csv", "id,who:name\na,#N/A\n", "'#N/A' is not a value"),
    ("a.csv", "id,reference\na,yes, please\n", "line 2: 'please' has no header"),
    ("a.csv", 'id,reference\na,"yes\n', "line 2: a quoted cell is cut short"),
    ("a.csv", "id,reference,hypothesis\na,yes,yes\nb,n", "line 3: the file is cut short"),
    ("a.csv", "id,sum:amount\na,5\nTotal,5\n", "line 3: this looks like a row of totals"),
    ("a.csv", "id,ref,truth\na,b,c\n", "'ref' and 'truth' could both be the reference"),
    ("a.csv", "nr,said\n1,x\n", "Its columns are 'nr', 'said'"),
    ("a.csv", "id,ref,type,value\na,one,digits,1\na,two,digits,2\n", "line 3: the id 'a' has a second reference"),
    ("a.xlsx", b"PK\3\4 and no more", "not a readable XLSX workbook"),
    ("a.trn", "yes { a / b (u1)\n", "line 1: a { is never closed"),
    ("a.srt", "1\n00:00:01,000 --> 00:00:02,000\nyes\n\n2\n00:00:0", "a.srt, line"),
    ("a.vtt", "WEBVTT\n\n00:61.000 --> 01:02.000\nyes\n", "line 3: a cue's times"),
    ("a.vtt", "WEBVTT\n\n00:01.000 --> 00:0\nyes\n", "line 3: a cue's times"),
]


@pytest.mark.parametrize(("name", "content", "cause"), BAD, ids=[cause for *_, cause in BAD])
def test_the_message_names_the_file_and_the_cause(write, refusal, name, content, cause):
    message = refusal(write(name, content))
    assert name in message
    assert cause in message


def test_a_missing_file_is_named(tmp_path, refusal):
    assert "nowhere.csv: No such file" in refusal(tmp_path / "nowhere.csv")


def test_all_faults_come_at_once_in_order_and_up_to_a_count(write, refusal):
    lines = refusal(write("a.csv", "id,due:date\na,2027-02-30\na,2027-02-03\nb,2027-13-45\n")).splitlines()
    assert [line.split(", ")[1][:6] for line in lines] == ["line 2", "line 3", "line 4"]
    assert len(refusal(write("b.jsonl", ROW * 500)).splitlines()) == 21


def test_control_characters_do_not_reach_the_terminal(refusal):
    assert "\x1b" not in refusal([{"id": "\x1b[2J", "reference": "x"}] * 2)

import json

import pandas as pd
import polars as pl
import pytest

from misheard.formats import ReadOptions, load_testset
from misheard.records import Recording, Slot

ROWS = [
    {"id": "001", "reference": "Zoë’s pin, 0047", "pin:digits": "0047", "accent": "Scottish"},
    {"id": "002", "reference": "that is £9.20", "total:amount": "£9.20"},
]
RECORDINGS = [
    Recording("001", "Zoë’s pin, 0047", (Slot("pin", "digits", "0047"),), tags={"accent": "Scottish"}),
    Recording("002", "that is £9.20", (Slot("total", "amount", "£9.20"),)),
]
CSV = 'id,reference,pin:digits,total:amount,accent\n001,"Zoë’s pin, 0047",0047,,Scottish\n002,that is £9.20,,£9.20,\n'
SAVED = {
    "plain.csv": CSV,
    "windows.csv": CSV.replace("\n", "\r\n").encode("cp1252"),
    "unicode.txt": CSV.replace(",", "\t").replace("\t ", ", ").encode("utf-16"),
    "semicolons.csv": "sep=;\n" + CSV.replace(",", ";").replace("; ", ", "),
    "titled.csv": "\ufeffReference: calls of March,,,,\n,,,,\n" + CSV + ",,,,\n\n",
    "headers.csv": CSV.replace("id,reference,pin:digits", " ID ,Ground Truth,PIN: Digits").replace("accent", "Accent "),
    "guarded.csv": CSV.replace(",0047,", ',"=""0047""",'),
    "twice.csv": CSV.replace("002,", CSV.splitlines()[0] + "\n002,"),
    "long.csv": "id,ref,slot_name,slot_type,slot_value,accent\n"
    '001,"Zoë’s pin, 0047",pin,digits,0047,Scottish\n002,that is £9.20,total,amount,£9.20,\n',
    "lines.jsonl": ROWS,
    "lines.txt": "\ufeff\n" + "\r\n\r\n".join(map(json.dumps, ROWS)),
    "array.json": json.dumps(ROWS, indent=2),
    "wrapped.json": {"version": 2, "recordings": ROWS},
    "by-id.json": {row["id"]: {key: row[key] for key in list(row)[1:]} for row in ROWS},
}


@pytest.mark.parametrize("name", SAVED)
def test_a_test_set_is_the_same_however_it_was_saved(write, name):
    assert load_testset(write(name, SAVED[name])).recordings == RECORDINGS


@pytest.mark.parametrize(
    "make", [list, iter, pd.DataFrame, pl.DataFrame, lambda rows: pd.DataFrame(rows).set_index("id")]
)
def test_python_callers_pass_rows_or_frames(make):
    assert load_testset(make(ROWS)).recordings == RECORDINGS


def test_the_fast_path_agrees_with_the_general_one(write):
    rows = [{"id": "a", "reference": "", "hypothesis": "", "call": "c"}, {"id": "b", "reference": " x ", "call": ""}]
    fast, general = load_testset(write("a.jsonl", rows)), load_testset(rows)
    assert fast.recordings == general.recordings == [Recording("a", "", call="c"), Recording("b", " x ")]
    assert fast.own.transcripts == general.own.transcripts
    assert list(fast.own.transcripts) == ["a"]


def test_numbers_in_json_stay_as_typed(write):
    path = write("a.jsonl", '{"id": 7.0, "slots": [{"type": "amount", "value": 12.50}], "score": NaN, "vip": true}')
    assert load_testset(path).recordings == [
        Recording("7", None, (Slot("amount", "amount", "12.50"),), tags={"vip": "true"})
    ]


def test_a_decimal_number_is_written_as_its_locale_would():
    [recording] = load_testset([{"id": "a", "locale": "de_de", "sum:number": 1.234}]).recordings
    assert (recording.locale, recording.slots[0].value) == ("de-DE", "1,234")


def test_slots_get_distinct_names():
    slots = [{"type": "digits", "value": "1"}] * 2 + [{"name": "digits_2", "type": "Digits", "value": "3"}]
    [recording] = load_testset([{"id": "a", "slots": slots}]).recordings
    assert [slot.name for slot in recording.slots] == ["digits", "digits_3", "digits_2"]


def test_rows_of_slots_share_a_recording(write):
    path = write(
        "a.csv", "id,text,slot,type,value,also,note\na,Jon at 12,who,name,Jon,John|Jonn,x\n,,pin,digits,12,,y\n"
    )
    slots = Slot("who", "name", "Jon", ("John", "Jonn")), Slot("pin", "digits", "12")
    assert load_testset(path).recordings == [Recording("a", "Jon at 12", slots)]


def test_an_empty_reference_cell_is_silence_unless_the_row_has_slots(write):
    recordings = load_testset(write("a.csv", "id,reference,pin:digits\na,,\nb,,12\n")).recordings
    assert [recording.reference for recording in recordings] == ["", None]


def test_a_nemo_row_without_a_prediction_is_missing_not_perfect(write, heard):
    rows = [{"audio_filepath": "x/a.wav", "text": "one", "pred_text": ""}, {"audio_filepath": "x/b.wav", "text": "two"}]
    path = write("manifest.json", rows)
    assert heard(path) == heard(path, path) == {"a": ""}


def test_columns_can_be_named(write, heard):
    path = write("a.csv", "Nr,Said,Deepgram,Callback\n1,hello,yellow,415-555-0132\n")
    columns = {"id": "nr", "reference": "Said", "hypothesis": "Deepgram", "callback:phone": "Callback"}
    assert heard(path, columns=columns) == {"1": "yellow"}
    assert load_testset(path, ReadOptions(columns=columns)).recordings[0].slots[0].type == "phone"


def test_a_row_carries_its_own_transcript():
    row = {"id": "a", "reference": "one two", "turns": ["one", "two"], "captured": {"pin": 12}, "conditions": "noisy"}
    testset = load_testset([row])
    transcript = testset.own.transcripts["a"]
    assert (transcript.text, transcript.captured) == ("one two", {"pin": "12"})
    assert testset.recordings[0].tags == {"conditions": "noisy"}


def test_rows_may_await_their_labels(refusal):
    rows = [{"id": "a", "audio": "a.wav"}]
    assert load_testset(rows, ReadOptions(unlabelled=True)).recordings == [Recording("a", audio="a.wav")]
    assert "no reference and no slots" in refusal(rows)


def test_a_folder_of_text_files_is_a_test_set(write):
    write("set/a.wav", b"")
    testset = load_testset(write("set/a.txt", "first line\nsecond { line }\n").parent)
    assert testset.recordings == [Recording("a", "first line second { line }", audio="a.wav")]


def test_a_folder_of_rows_keeps_their_references_and_slots(write):
    testset = load_testset(write("set/a.json", {"reference": "one", "hypothesis": "won", "n:digits": "1"}).parent)
    assert testset.recordings == [Recording("a", "one", (Slot("n", "digits", "1"),))]


def test_a_tsv_without_quoting_may_hold_quotes(write):
    [recording] = load_testset(write("a.tsv", 'path\tsentence\na.mp3\t"Yes," she said\n')).recordings
    assert recording == Recording("a", '"Yes," she said', audio="a.mp3")


@pytest.mark.parametrize("written", ["9.199999999999999", "9.20E+00"])
def test_a_programs_way_of_writing_a_number_is_undone(written):
    assert load_testset([{"sum:amount": written}]).recordings[0].slots[0].value == "9.2"


def test_a_date_that_rests_on_the_default_locale_is_pointed_out(caplog):
    load_testset([{"due:date": "3/4/2027"}], ReadOptions(locale="en-GB"))
    assert not caplog.text
    load_testset([{"due:date": "3/4/2027"}])
    assert "row 1: 3/4/2027 is read month first" in caplog.text

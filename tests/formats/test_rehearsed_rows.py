from misheard.formats import load_testset


def test_a_row_says_how_it_is_rehearsed():
    row = {"id": "c1", "pin:digits": "4417", "opening": "I lost my card.", "answers": {"how many": 2}}
    [read] = load_testset([row | {"tool_answers": {"find": {"found": True}}}]).recordings
    assert (read.opening, read.answers) == ("I lost my card.", {"how many": "2"})
    assert read.tool_answers == {"find": {"found": True}}


def test_a_sheet_holds_answers_as_json_and_any_other_text_stays_a_tag(tmp_path):
    sheet = tmp_path / "set.csv"
    sheet.write_text('id,pin:digits,Answers\nc1,4417,"{""why"": ""It broke.""}"\nc2,5518,many\n')
    first, second = load_testset(sheet).recordings
    assert first.answers == {"why": "It broke."}
    assert (second.answers, second.tags) == (None, {"answers": "many"})

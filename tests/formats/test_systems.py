import pytest

from misheard.formats import load_systems, load_testset, load_transcript

TESTSET = [{"id": "c1", "reference": "one", "audio": "audio/first.wav"}, {"id": "c2", "reference": "two"}]
HEARD = {"c1": "won", "c2": ""}
SAVED = {
    "a.jsonl": [{"id": "c1", "text": "won"}, {"id": "c2", "text": ""}],
    "extra.jsonl": [{"id": "c1", "text": "won", "reply": {"text": "x"}}, {"id": "c2", "text": "", "settings": {}}],
    "words.jsonl": [{"id": "c1", "words": [{"word": " won", "start": 0.1}]}, {"id": "c2", "words": []}],
    "by-id.json": HEARD,
    "by-audio.jsonl": [
        {"audio_filepath": "/x/first.wav", "pred_text": "won"},
        {"audio_filepath": "C2.wav", "pred_text": ""},
    ],
    "replies.jsonl": [{"id": "c1", "segments": [{"text": " won"}]}, {"id": "c2", "text": "", "segments": []}],
    "a.csv": "ID;Prediction\nc1;won\nc2;\n",
    "kaldi.txt": "c1 won\nc2\n",
    "headless.tsv": "c1\twon\nc2\t\n",
    "hyp": "won (c1)\n(c2)\n",
    "lines.txt": "won\n\n",
}


@pytest.mark.parametrize("name", SAVED)
def test_transcripts_are_the_same_however_they_were_saved(write, heard, name):
    assert heard(TESTSET, write(name, SAVED[name])) == HEARD


def test_a_folder_has_a_file_for_each_id(write, heard):
    write("whisper/c1.wav.json", {"id": "job-7", "text": "won"})
    write("whisper/c1.wav.txt", "won\n")
    write("whisper/.DS_Store", b"\0")
    assert heard(TESTSET, write("whisper/c2.srt", "").parent) == HEARD


def test_a_folder_reports_all_its_bad_files(write, refusal):
    write("vendor/c1.json", "")
    write("vendor/c2.json", {"text": "one thing"})
    message = refusal(TESTSET, write("vendor/c2.txt", "another").parent)
    assert "c1.json is empty" in message
    assert "the id 'c2' is also in c2.json" in message


def test_a_lone_file_goes_by_its_name_or_to_the_lone_recording(write, heard):
    reply = {"text": "too", "segments": []}
    assert heard(TESTSET, write("c2.json", reply)) == {"c2": "too"}
    assert heard(TESTSET[:1], write("whisper.json", reply)) == {"c1": "too"}


def test_failed_missing_and_unknown_transcripts_stay_apart(write):
    path = write("a.jsonl", [{"id": "c1", "error": "timed out"}, {"id": "c2"}, {"id": "c3", "text": "x"}])
    [system] = load_systems(load_testset(TESTSET), [path])
    assert {name: one.error for name, one in system.transcripts.items()} == {"c1": "timed out", "c3": None}


def test_no_matching_id_is_an_error_that_shows_both_sides(write, refusal):
    message = refusal([{"id": "001", "reference": "x"}], write("a.jsonl", [{"id": 1, "text": "x"}]))
    assert "It has '1'; test set has '001'. They differ in leading zeros" in message


def test_systems_get_distinct_names(write):
    paths = [write(name, SAVED["a.jsonl"]) for name in ("old/out.jsonl", "new/out.jsonl", "b.jsonl")]
    systems = load_systems(load_testset(TESTSET), [*paths, SAVED["a.jsonl"], SAVED["a.jsonl"]])
    assert [system.name for system in systems] == ["old/out", "new/out", "b", "transcripts 4", "transcripts 5"]


@pytest.mark.parametrize(
    "lines",
    [
        ["221 elm street", "12 oak road"],
        ["415-555-0132 is my number", "650-555-0199 is hers"],
        ["415-555-0132 is my number", "415-555-0199 is hers"],
        ["QD-5093", "QD-5094"],
        ["2nd street", "3rd avenue"],
        ["it is 12 30 eight"],
        ["my code is 12 30 8"],
        ["call me (laughs)", "[noise] { yes / no }"],
        ["text"],
    ],
)
def test_lines_of_speech_are_not_taken_for_another_format(write, lines):
    recordings = load_testset(write("ref.txt", "\n".join(lines) + "\n\n")).recordings
    assert [recording.reference for recording in recordings] == lines


@pytest.mark.parametrize("ids", [("utt_a", "utt_b"), ("1272-135031-0000", "1272-141231-0000"), ("001", "002")])
def test_kaldi_references_are_known_by_their_ids(write, ids):
    recordings = load_testset(write("ref.txt", "".join(f"{name} yes\n" for name in ids))).recordings
    assert [(recording.id, recording.reference) for recording in recordings] == [(name, "yes") for name in ids]


def test_the_user_can_say_whether_lines_have_ids(write, heard, refusal):
    assert "may be its id or its first word" in refusal(write("c.txt", "QD-5093 is it\nAB-1 is not\n"))
    path = write("a.txt", "1 pizza\n2 salads\n")
    assert heard(path, path, line_ids=False) == {"1": "1 pizza", "2": "2 salads"}
    path = write("b.txt", "ann yes\nbob no\n")
    assert heard(path, path, line_ids=True) == {"ann": "yes", "bob": "no"}


def test_lines_pair_in_order(write, heard, refusal):
    references = write("ref.txt", "one\ntwo\nthree\n")
    assert heard(references, write("a.txt", "won\n\ntree\n")) == {"1": "won", "2": "", "3": "tree"}
    assert heard(references, write("b.txt", "won\n\ntoo\n\ntree")) == {"1": "won", "2": "too", "3": "tree"}
    assert "has 2 transcripts and ref has 3 recordings" in refusal(references, write("c.txt", "won\ntoo\n"))


def test_one_file_of_several_recordings_loads_as_one_transcript(write):
    transcript = load_transcript(write("text", "a yes\nb no\n"))
    assert (transcript.id, transcript.text) == ("text", "yes no")


def test_captures_find_their_slots_in_any_case():
    testset = load_testset([{"id": "a", "Pin:digits": "12"}])
    [system] = load_systems(testset, [[{"id": "a", "text": "12", "captured": {"PIN": "13"}}]])
    assert system.transcripts["a"].captured == {"pin": "13"}

import pytest

import misheard
from misheard._plumbing.inputs import read_text
from misheard.errors import InputError


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["£9.20", "Zoë’s “code”\nis 12–30"])
def test_text_reads_the_same_in_each_encoding(write, encoding, text):
    assert read_text(write("a.txt", text.replace("\n", "\r\n").encode(encoding))) == text


def test_a_guessed_encoding_is_named_with_a_word(write, caplog):
    read_text(write("a.csv", "id,reference\n1,me llamo José Muñoz\n".encode("mac-roman")))
    assert "read as Windows-1252: line 2 has 'JosŽ'" in caplog.text
    assert "--encoding" in caplog.text


@pytest.mark.parametrize(
    ("encoding", "name"),
    [("macintosh", "José Muñoz"), ("windows-1251", "Иван"), ("shift-jis", "はい"), ("utf-16-le", "Ann")],
)
def test_a_named_encoding_leaves_unicode_files_alone(write, misheard_command, caplog, encoding, name):
    testset = write("a.csv", f"id,reference\n1,{name}\n".encode(encoding))
    transcripts = write("b.csv", f"id,text\n1,{name}\n")
    assert "WER 0.0%" in misheard_command("score", str(testset), str(transcripts), "--encoding", encoding).output
    assert misheard.score(testset, transcripts, encoding=encoding).testset.recordings[0].reference == name
    assert misheard.load_transcript(write("c.txt", name.encode(encoding)), encoding=encoding).text == name
    assert not caplog.text


def test_mixed_encodings_are_refused(write):
    path = write("a.csv", "id,reference\n1,José\n".encode() + "2,olé\n".encode("cp1252"))
    with pytest.raises(InputError, match=r"a\.csv, line 3: this is not UTF-8"):
        read_text(path)


@pytest.mark.parametrize("encoding", ["klingon", "base64", ""])
def test_an_unknown_encoding_is_refused(encoding):
    with pytest.raises(InputError, match="no encoding"):
        misheard.score(["a"], ["a"], encoding=encoding)


def test_what_is_not_text_is_refused(write):
    with pytest.raises(InputError, match=r"a\.wav is not text"):
        read_text(write("a.wav", b"RIFF\x24\0\0\0WAVEfmt \x81\x8d"))


def test_a_folder_warns_once(write, tmp_path, caplog):
    for name in "abc":
        write(f"vendor/{name}.txt", "José".encode("cp1252"))
    misheard.score([{"id": name, "reference": "José"} for name in "abc"], tmp_path / "vendor")
    [warning] = caplog.messages
    assert "a.txt is not UTF-8" in warning
    assert "2 other files" in warning

import json
import socket
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import soundfile
from click.testing import CliRunner

from misheard.audio.files import Audio, write_audio
from misheard.cli import main
from misheard.formats import ReadOptions, load_testset
from misheard.labelling import review
from misheard.labelling.access import Access
from misheard.labelling.labels import Labels
from misheard.labelling.review import Review
from misheard.labelling.server import Desk, create_app, listen
from misheard.labelling.sheet import Sheet
from misheard.labelling.sources import open_sheet
from misheard.records import System, Transcript

ODD_ROW = (
    '{"id":"a","price":12.50,"big":123456789012345678901,"nested":{"é":[1,null]},"audio":"a.wav","reference":"old",'
    '"slots":[{"name":"pin","type":"digits","value":"0047","pattern":"\\\\d{4}","weight":0.10}]}'
)
OTHER_ROW = '{ "id" : "b",   "reference" : "spaced oddly", "audio": "secret.txt" }'
BEEP = Audio(np.full(800, 0.1, np.float32), 8000)


@pytest.fixture
def path(tmp_path):
    (tmp_path / "set.jsonl").write_text(f"{ODD_ROW}\n\n{OTHER_ROW}\n", encoding="utf-8")
    write_audio(tmp_path / "a.wav", BEEP)
    (tmp_path / "secret.txt").write_text("private words")
    return tmp_path / "set.jsonl"


class Client:
    """Asks as the page does, with the token."""

    def __init__(self, path, channel=None):
        self.access = Access(path)
        self.plain = create_app(Desk(Sheet(path), Review([], "en-US"), channel), self.access).test_client()

    def get(self, route, **more):
        return self.plain.get(f"{route}{'&' if '?' in route else '?'}token={self.access.token}", **more)

    def post(self, route, **more):
        return self.plain.post(f"{route}?token={self.access.token}", **more)


@pytest.fixture
def client(path):
    return Client(path)


def client_of(path, *rows, channel=None):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return Client(path, channel)


def labels_of(client, row_id):
    return next(row["file"] for row in client.get("/api/rows").json["rows"] if row["id"] == row_id)


def save(client, row_id, base, headers=None, **changes):
    return client.post("/api/save", json={"id": row_id, "base": base, "labels": base | changes}, headers=headers)


def test_a_save_changes_its_own_fields_and_nothing_else(client, path):
    base = labels_of(client, "a")
    assert save(client, "a", base, reference="new", slots=[base["slots"][0] | {"value": "0048"}]).status_code == 200
    expected = ODD_ROW.replace('"old"', '"new"').replace("0047", "0048")
    assert path.read_text(encoding="utf-8") == f"{expected}\n\n{OTHER_ROW}\n"


def test_outside_edits_elsewhere_are_kept(client, path):
    base = labels_of(client, "a")
    path.write_bytes(b'{"id": "first", "reference": ""}\n' + path.read_bytes().replace(b'"price"', b'"cost"'))
    assert save(client, "a", base, reference="new").status_code == 200
    first, edited, _ = load_testset(path).recordings
    assert (first.id, edited.reference, edited.tags["cost"]) == ("first", "new", "12.50")


@pytest.mark.parametrize(
    ("old", "new", "status", "cause"),
    [
        (b'"old"', b'"theirs"', 409, "theirs"),
        (b'"id":"a"', b'"id":"renamed"', 400, "has no row"),
        (b'"id":"a"', b'"id":"b"', 400, "used twice"),
        (b'oddly",', b'oddly"', 400, "line 3"),
    ],
)
def test_a_save_that_would_lose_an_outside_edit_is_refused(client, path, old, new, status, cause):
    base = labels_of(client, "a")
    path.write_bytes(outside := path.read_bytes().replace(old, new))
    reply = save(client, "a", base, reference="mine")
    assert (reply.status_code, cause in reply.text, path.read_bytes()) == (status, True, outside)


def test_two_servers_on_one_file_lose_nothing(tmp_path):
    path = tmp_path / "set.jsonl"
    path.write_text("".join(f'{{"id": "{n}"}}\n' for n in range(40)))
    sheets = Sheet(path), Sheet(path)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: sheets[n % 2].save(str(n), Labels(), Labels(f"said {n}")), range(40)))
    assert [one.reference for one in load_testset(path).recordings] == [f"said {n}" for n in range(40)]


def test_the_history_outlives_a_restart_and_a_torn_line(path):
    stale, sheet = path.read_bytes(), Sheet(path)
    path.with_name("set.jsonl.history").write_text('{"time": "20')
    sheet.save("b", sheet.entry("b").labels, Labels("mine"))
    path.write_bytes(stale)
    assert next(iter(Review([], "en-US").queue(Sheet(path)).items())) == ("b", review.UNDONE)


@pytest.mark.parametrize("slot", [{"value": "n/a", "type": "name"}, {"type": "colour"}, {"value": ""}, {"also": ["x"]}])
def test_a_slot_that_score_would_refuse_is_not_written(client, path, slot):
    before, base = path.read_bytes(), labels_of(client, "a")
    added = {"name": "other", "type": "digits", "value": "12"} | slot
    assert save(client, "a", base, slots=[*base["slots"], added]).status_code == 422
    assert path.read_bytes() == before


def test_a_value_that_a_slot_covers_is_not_proposed_again(client):
    labels = {
        "reference": "the code is twelve, thirty, eight and it came to forty dollars",
        "slots": [{"name": "amount", "type": "code", "value": "12-30-8"}],
    }
    checked = client.post("/api/check", json={"id": "a", "labels": labels}).json
    assert [slot["canonical"] for slot in checked["slots"]] == ["12-30-8"]
    assert [(one["slot"]["name"], one["slot"]["type"]) for one in checked["proposals"]] == [("amount_2", "amount")]


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://example.com"},
        {"Origin": "http://localhost:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Host": "example.com"},
        {"Host": "example.com", "Origin": "http://example.com"},
    ],
)
def test_other_origins_and_hosts_are_refused(client, path, headers):
    before = path.read_bytes()
    assert save(client, "a", labels_of(client, "a"), headers, reference="new").status_code in (400, 403)
    for route in ("/api/rows", "/api/audio?id=a"):
        assert client.get(route, headers=headers).status_code in (400, 403)
    assert path.read_bytes() == before


def test_a_tab_from_another_test_set_is_refused(client, tmp_path):
    assert client.plain.get(f"/api/rows?token={Access(tmp_path / 'other.jsonl').token}").status_code == 403


def test_the_key_is_private_and_a_browsers_ticket_serves_once(client, own_key):
    assert [key.stat().st_mode & 0o777 for key in own_key.rglob("label.key")] == [0o600]
    address = f"/?ticket={client.access.ticket()}"
    assert client.plain.get(address).location == f"/?token={client.access.token}"
    assert client.plain.get(address).status_code == 403


def test_a_save_that_the_tab_gave_up_on_cannot_land_late(client):
    old = labels_of(client, "b")
    new = old | {"reference": "new"}
    for number, base, labels in ((2, old, new), (3, new, old), (1, old, new)):
        client.post("/api/save", json={"id": "b", "base": base, "labels": labels, "tab": "t", "number": number})
    assert labels_of(client, "b") == old


@pytest.mark.parametrize(("there", "typed"), [("25/12/2027", "3/4/2027"), ("3/4/2027", "25/12/2027")])
def test_a_date_is_checked_beside_the_other_rows_dates(path, there, typed):
    client = client_of(path, {"id": "a", "slots": [{"type": "date", "value": there}]}, {"id": "b", "reference": "x"})
    reply = save(client, "b", labels_of(client, "b"), slots=[{"name": "day", "type": "date", "value": typed}])
    assert (reply.status_code, "ambiguous" in reply.text) == (422, True)


def test_a_slot_that_is_not_edited_keeps_its_form(path):
    price = {"type": "amount", "value": 12.5}
    client = client_of(path, {"id": "a", "locale": "de-DE", "slots": [price]})
    base = labels_of(client, "a")
    save(client, "a", base, slots=[*base["slots"], {"name": "pin", "type": "digits", "value": "12"}])
    assert [slot.value for slot in load_testset(path).recordings[0].slots] == ["12,5", "12"]


def test_emptying_a_row_with_no_audio_leaves_a_set_that_loads(path):
    client = client_of(path, {"id": "a", "reference": "yes"}, {"id": "b", "reference": "no"})
    save(client, "a", labels_of(client, "a"), reference=None)
    assert [one.id for one in load_testset(path).recordings] == ["b"]


def test_the_channel_that_was_heard_is_saved_and_a_tag_of_that_name_is_kept(path):
    soundfile.write(path.with_name("both.wav"), np.zeros((80, 2)), 8000)
    rows = {"id": "a", "audio": "both.wav", "channel": "web"}, {"id": "b", "audio": "a.wav"}
    client = client_of(path, *rows, channel=1)
    for key in "ab":
        save(client, key, labels_of(client, key), reference="yes")
    assert [(one.channel, one.tags) for one in load_testset(path).recordings] == [(1, {"channel": "web"}), (None, None)]


def test_only_the_rows_own_audio_is_served(client):
    assert client.get("/api/audio?id=a").data.startswith(b"RIFF")
    for route in ("/api/audio?id=b", "/api/audio?id=a.wav", "/a.wav", "/secret.txt", "/../server.py"):
        reply = client.get(route)
        assert reply.status_code in (400, 403, 404)
        assert "private words" not in reply.text


def test_it_listens_on_loopback_and_says_when_its_port_is_taken(path):
    with listen(Desk(Sheet(path), Review([], "en-US")), Access(path), 0) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"
    with socket.create_server(("127.0.0.1", 0)) as other:
        done = CliRunner().invoke(main, ["label", str(path), "--no-browser", f"--port={other.getsockname()[1]}"])
    assert (done.exit_code, "--port" in done.stderr) == (2, True)


def test_the_queue_starts_where_an_ear_matters_most(tmp_path):
    pin = [{"name": "pin", "type": "digits", "value": "4471"}]
    cases = {  # the row, and what two systems wrote
        "agreed": ({"reference": "it is 4471", "slots": pin}, "It is 4471.", "it is four four seven one"),
        "word": ({}, "good morning to you", "good evening to you"),
        "words": ({}, "good morning to you", "could moaning do you"),
        "value": ({}, "call 415-555-0132", "call 415-555-0133"),
        "outvoted": ({"reference": "it is 4471", "slots": pin}, "it is 4479", "it's 4479"),
        "doubtful": ({"reference": "it is 9000", "slots": pin}, "it is 9000", "it is 9000"),
    }
    (tmp_path / "set.jsonl").write_text("\n".join(json.dumps({"id": key} | case[0]) for key, case in cases.items()))
    systems = [System(str(n), {key: Transcript(key, case[n]) for key, case in cases.items()}) for n in (1, 2)]
    queue = Review(systems, "en-US").queue(Sheet(tmp_path / "set.jsonl"))
    assert list(queue.items()) == [
        ("doubtful", review.DOUBTFUL),
        ("outvoted", review.OUTVOTED),
        ("value", review.VALUES_DIFFER),
        ("words", review.WORDS_DIFFER),
        ("word", review.WORDS_DIFFER),
        ("agreed", ""),
    ]


def test_a_folder_gets_a_row_for_each_file_once(tmp_path):
    for name in ("one.wav", "one.flac", "deep/two.wav", ".hidden/three.wav"):
        write_audio(tmp_path / name, BEEP)
    (tmp_path / "deep/two.txt").write_text("from a text file\n")
    sheet, *_ = open_sheet(tmp_path, ReadOptions())
    sheet.save("one.wav", Labels(), Labels("labelled"))
    write_audio(tmp_path / "four.wav", BEEP)
    _, testset, _ = open_sheet(tmp_path, ReadOptions())
    assert [(one.id, one.reference, one.draft) for one in testset.recordings] == [
        ("deep/two", "from a text file", True),
        ("one.flac", None, False),
        ("one.wav", "labelled", False),
        ("four", None, False),
    ]


def test_drafts_never_replace_a_reference_and_score_counts_them(tmp_path):
    path = tmp_path / "set.jsonl"
    path.write_text('{"id": "a", "reference": "true", "hypothesis": "x"}\n{"id": "b", "hypothesis": "guess"}\n')
    assert Sheet(path).start_drafts({"a": "guess", "b": "guess"}) == 1
    assert [(one.reference, one.draft) for one in load_testset(path).recordings] == [("true", False), ("guess", True)]
    assert "Unconfirmed drafts: 1 row" in CliRunner().invoke(main, ["score", str(path)]).output


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("calls.csv", "ID,Audio,Truth,ASR,pin:digits,accent\nc1,c1.wav,it is 0047,it is 47,0047,Welsh\n"),
        ("indented.jsonl", '{"id": "c1",\n "reference": "it is 0047",\n "hypothesis": "it is 47"}\n'),
        (
            "loose.jsonl",
            '{"id": "c1", "hypothesis": "Jon", "slots": [{"type": "Name", "value": "Jon", "also": "John"}]}',
        ),
        ("nemo.json", '{"audio_filepath": "c1.wav", "text": "it is 0047", "pred_text": "it is 47", "duration": 1.5}\n'),
    ],
)
def test_another_format_is_copied_and_left_alone(tmp_path, name, text):
    (source := tmp_path / name).write_text(text)
    sheet, testset, _ = open_sheet(source, ReadOptions())
    original = load_testset(source)
    assert (testset.recordings, testset.own.transcripts) == (original.recordings, original.own.transcripts)
    (key, entry), *_ = sheet.entries().items()
    sheet.save(key, entry.labels, Labels("edited"))
    assert open_sheet(source, ReadOptions())[1].recordings[0].reference == "edited"
    assert source.read_text() == text


def test_an_edit_saved_before_flags_were_recorded_can_still_be_restored(path):
    edit = {"time": "2026-03-01T10:00:00Z", "id": "b", "confirmed": True}
    edit |= {"before": {"reference": "spaced oddly"}, "after": {"reference": "mended"}}
    path.with_name("set.jsonl.history").write_text(json.dumps(edit) + "\n")
    assert Client(path).get("/api/rows").json["rows"][0]["undone"]["reference"] == "mended"

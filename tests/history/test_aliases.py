"""A history holds nothing from which a caller's number can be had, and still knows each recording again."""

import random
from pathlib import Path

import msgspec
import pytest

import misheard
from misheard.history.aliases import aliases
from misheard.records import Recording, TestSet
from misheard.testing import assert_gate
from tests.analysis.calls import heard, pins, row

NUMBER = "4155550132"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def callers(count):
    numbers = random.Random(0).sample(range(2_000_000_000, 9_999_999_999), count)
    return [entry | {"id": f"+1{number}"} for entry, number in zip(pins(count), numbers, strict=True)]


def stored(rows, name="ours", **options):
    misheard.record(misheard.score(rows, {name: heard(rows)}, **options), "h.jsonl")
    run = msgspec.json.decode(Path("h.jsonl").read_bytes().splitlines()[-1])
    return run | {"time": None, "commit": None}


@pytest.mark.parametrize(
    ("fields", "options"),
    [
        ({"id": f"+1{NUMBER}-t1", "call": f"+1{NUMBER}"}, {}),
        ({"id": "(415) 555-0132"}, {}),
        ({"id": "c1", "call": NUMBER}, {"where": {"call": NUMBER}}),
        ({"id": NUMBER}, {"name": NUMBER, "test_set": NUMBER}),
        ({"id": "c1", "name": f"lines.{NUMBER}"}, {}),
    ],
)
def test_no_field_holds_the_number(fields, options):
    assert "0132" not in str(stored([row(reference="it is 4471", value="4471", **fields)], **options))


def test_trying_every_number_leaves_many_however_many_turns_the_call_has():

    def of_call(number):
        return sorted(aliases(TestSet("", [Recording(f"+1{number}-t{turn}", "yes") for turn in range(6)])).values())

    seen = of_call(NUMBER)
    assert sum(of_call(f"415555{line:04}") == seen for line in range(10_000)) > 30


def test_the_signature_confirms_no_guess():
    assert len(stored([row("c1", "it is 4471", "4471")])["signature"].partition("data:")[2]) == 2


def test_recordings_are_known_again_in_any_order_and_beside_new_ones():
    rows = callers(220)
    misheard.record(misheard.score(rows[:200], heard(rows[:200], wrong=range(0, 200, 2))), "h.jsonl")

    def gate(today, wrong):
        said = [entry for entry in heard(rows, wrong) if entry["id"] in {one["id"] for one in today}]
        result = misheard.gate(misheard.score(today, said), baseline="h.jsonl", critical=["digits"])
        return {check.name: check for check in result.checks}

    same = gate(rows[199::-1], range(0, 200, 2))
    assert all(check.passed for check in same.values())
    assert len(gate(rows[:200], [*range(2, 200, 2), 7])["critical slots"].slots) == 1
    grown = gate(rows, range(200))
    assert (grown["baseline comparable"].passed, grown["no regression: slots"].passed) == (True, False)


def test_a_date_in_a_test_sets_name_is_no_difference():
    card = misheard.score(pins(3), heard(pins(3)), test_set="calls-2027-03-01")
    misheard.record(card, "h.jsonl")
    assert "like for like" not in str(misheard.gate(card, baseline="h.jsonl").notes)


def test_a_selection_keeps_the_aliases_of_the_whole_set():
    rows = [entry | {"half": n % 2} for n, entry in enumerate(callers(300))]
    assert stored(rows, where={"half": 0})["recordings"]["ids"] == stored(rows)["recordings"]["ids"][::2]


@pytest.mark.parametrize(
    ("name", "shown"),
    [(f"+1{NUMBER}", "#3"), ("ana@example.com", "#3"), ("c7", "c7"), ("31415926-5358-4793-a384-626433832795",) * 2],
)
def test_a_gate_shows_no_id_that_a_history_would_not_store(name, shown):
    rows = [*pins(2), row(name, "it is 4471", "4471", part="b")]
    with pytest.raises(AssertionError, match=f"  {shown}: digits"):
        assert_gate(rows, heard(rows, wrong=[2]), min={"all": 1}, where={"part": "b"}, record="h.jsonl")
    assert (name in Path("h.jsonl").read_text()) == (name == shown)

"""Choosing what counts: --where, --types, and test sets of several locales."""

import json
from pathlib import Path

import pytest

import misheard
from tests.analysis.calls import heard, pins, row, write

FILES = "testset.jsonl", "vendor-a.jsonl"


@pytest.mark.parametrize(
    ("where", "ids"),
    [
        ({"accent": "scottish"}, ["c2-t1", "c5-t1"]),
        ({"Accent": ["Scottish", "US"], "call": ["c1", "c3", "c5"]}, ["c1-t1", "c1-t2", "c5-t1"]),
    ],
)
def test_where_takes_any_value_of_a_tag_and_all_tags(example, where, ids):
    [system] = misheard.score(*FILES, where=where).systems
    assert [result.id for result in system.recordings] == ids
    assert system.unknown == []
    assert "ccent=" in system.conditions.test_set


def test_a_part_of_a_labelled_set_gets_no_found_slots():
    rows = [*pins(1), {"id": "x", "reference": "my pin is 4471", "part": "b"}]
    assert misheard.score(rows, heard(rows), where={"part": "b"}).systems[0].slots.count == 0


def test_types_leave_verdicts_and_wer_as_they_are(example):
    [whole], [part] = (misheard.score(*FILES, types=types).systems for types in ((), "Phone, code,email"))
    assert part.slot_types == {name: whole.slot_types[name] for name in ("code", "phone")}
    assert (part.slots.count, part.wer) == (3, whole.wer)
    assert "The test set has no email slots." in part.notes


@pytest.mark.parametrize(
    "command",
    ["score --html r.html", "compare vendor-b.jsonl --html r.html", "gate --min all=1", "advise", "explain --id c2-t1"],
)
def test_every_scoring_command_takes_both(example, misheard_command, command):
    name, *rest = command.split()
    result = misheard_command(name, *FILES, *rest, "--where", "accent=Scottish", "--types", "phone")
    assert result.exit_code == 0, result.output
    assert "BD" not in result.output


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--where accent=Welsh", "The test set has 'Indian', 'Scottish', 'US'"),
        ("--where colour=red", "The tags are"),
        ("--where accent", "is not TAG=VALUE"),
        ("--where accent=US --where call=c2", "No recording has all of"),
        ("--types phones", "no slot type 'phones'"),
        ("--types ,", "Name one or more types"),
    ],
)
def test_a_choice_of_nothing_is_refused(example, misheard_command, flags, message):
    result = misheard_command("score", *FILES, *flags.split())
    assert result.exit_code == 2
    assert message in result.output


@pytest.mark.parametrize("choice", [{"types": "digits"}, {"where": {"turn": 2}}])
def test_a_card_that_is_not_counted_is_still_masked(choice):
    number = "4539 1488 0343 6467"
    rows = [
        row("a", number, number, "card", call="c", turn=1),
        row("b", f"{number}, order is 4001", "4001", call="c", turn=2),
    ]
    page = misheard.score(rows, heard(rows, wrong=[1]), **choice).to_html()
    assert "7001" in page
    assert "1488" not in page


def test_the_pin_that_follows_a_card_is_masked_with_it():
    rows = [row("a", "my card is 4539 1488 0343 6467, pin is 4001", "4001")]
    page = misheard.score(rows, heard(rows, wrong=[0])).to_html()
    assert not any(digits in page for digits in ("1488", "4001", "7001"))


def test_few_distinct_values_draw_a_note():
    same = [row(f"c{n}", f"my pin is 400{n % 2}", f"400{n % 2}") for n in range(12)]
    notes = [" ".join(misheard.score(rows, heard(rows)).systems[0].notes) for rows in (same, pins(12))]
    assert ["12 digits slots hold only 2 distinct values" in note for note in notes] == [True, False]
    assert "distinct" not in notes[1]


@pytest.fixture
def two_locales(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("calls.csv").write_text(
        "id,locale,call,reference,pin:digits\n"
        "1,en-US,a,it is four two,42\n2,en-US,a,thanks,\n1,de_DE,a,es ist sieben eins,71\n"
    )
    Path("vendor").mkdir()


def test_ids_may_repeat_across_locales_with_a_subfolder_each(two_locales):
    for name, text in {"en_us/1": "it is 42", "en_us/2": "thanks", "de/1": "es ist 72", "de/9": "na"}.items():
        Path("vendor", name).parent.mkdir(exist_ok=True)
        Path(f"vendor/{name}.txt").write_text(text)
    [system] = misheard.score("calls.csv", "vendor", by="locale").systems
    assert [result.id for result in system.recordings] == ["en-US/1", "en-US/2", "de-DE/1"]
    assert (system.missing, system.unknown) == ([], ["de/9"])
    assert (system.calls.count, system.calls.correct) == (2, 1)
    assert {name: group.slots.rate for name, group in system.by["locale"].groups.items()} == {"de-DE": 0, "en-US": 1}


def test_or_a_file_each_or_a_locale_column(two_locales):
    english = [{"id": 1, "text": "it is 42", "locale": "en-US"}, {"id": 2, "text": "thanks", "locale": "en-US"}]
    german = [{"id": 1, "text": "es ist 71", "locale": "de-DE"}]
    write(Path("vendor"), **{"en-US": english, "de-DE": german})
    assert [system.slots.rate for system in misheard.score("calls.csv", ["vendor", english + german]).systems] == [1, 1]
    with pytest.raises(misheard.InputError, match="a subfolder for each locale"):
        misheard.score("calls.csv", german)
    with pytest.raises(misheard.InputError, match="appears twice"):
        misheard.score("calls.csv", english + german + german)


def test_the_mean_over_groups_stands_beside_the_median(example, misheard_command):
    breakdown = json.loads(misheard_command("score", *FILES, "--by", "accent", "--json", "-").stdout)["systems"][0][
        "by"
    ]
    wers = [group["wer"]["pooled"] for group in breakdown["accent"]["groups"].values()]
    assert breakdown["accent"]["mean_wer"] == pytest.approx(sum(wers) / 3)
    assert f"mean {sum(wers) / 3:.1%}" in misheard_command("score", *FILES, "--by", "accent").stdout

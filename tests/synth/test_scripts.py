import json
import re
from collections import Counter

import pytest
from click.testing import CliRunner

import misheard
from misheard.cli import main
from misheard.formats import load_testset
from misheard.synth.difficulties import DIFFICULTIES
from misheard.synth.fictional_values import INVENTORS
from misheard.synth.requested_slots import parse_slot
from misheard.synth.scripts import write_scripts
from misheard.synth.testset import LOCALES
from misheard.values.registry import type_names


def scripts(count, seed=0, locale="en-US", slots=INVENTORS, difficulties=()):
    endless = write_scripts([parse_slot(slot, locale) for slot in slots], difficulties, seed)
    return [next(endless) for _ in range(count)]


def synth(out, *arguments):
    return CliRunner().invoke(main, ["synth", "--no-audio", "--out", str(out), *map(str, arguments)])


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("locale", LOCALES)
def test_every_label_is_borne_out_by_its_reference(seed, locale):
    for script in scripts(200, seed, locale):
        slot, said = script.slot, script.reference
        result = misheard.check(slot.value, slot.type, said, reference=said, locale=locale)
        assert (result.verdict, result.doubtful) == ("correct", False), (slot.value, said)


def test_a_hundred_scripts_cover_every_type_and_share_the_difficulties_evenly():
    hundred = scripts(100)
    assert {script.slot.type for script in hundred} == set(type_names()) - {"birthdate", "expiry"}  # kinds of date
    counts = Counter(script.difficulty for script in hundred)
    assert (counts.keys(), set(counts.values())) == (DIFFICULTIES.keys(), {7, 8})


@pytest.mark.parametrize(
    ("difficulty", "mark"),
    [
        ("pause", r"\w, \| \w"),
        ("merging_pairs", r"ty, \| (one|two|three|four|five|six|seven|eight|nine)\b"),
        ("correction", r"\| (no, sorry|sorry, I mean|wait, make that)"),
        ("repeat", r"(?i)(\b[^|]+), \| (that's|again, that's|I repeat,) \1"),
        ("hesitation", r"[Uu]m, \|"),
        ("double_oh", r"^(?!.*zero).*\b(double|triple) "),
        ("teen_ty", r"(teen|ty|teenth|tieth)\b"),
        ("confusable_letters", r"\b[BCDEGPTVZMNFS]\b.*\b[BCDEGPTVZMNFS]\b"),
        ("spelled", r"spelled [A-Z], \|| as in "),
    ],
)
def test_a_script_has_the_difficulty_that_it_is_tagged_with(difficulty, mark):
    for script in scripts(60, difficulties=[difficulty]):
        assert re.search(mark, " | ".join(script.delivery.fragments))


@pytest.mark.parametrize("locale", LOCALES)
def test_phones_and_emails_are_fictional(locale):
    for script in scripts(200, locale=locale, slots=["phone", "email"]):
        assert re.fullmatch(r"\d{3}-555-01\d\d|07700 900\d{3}|.+@example\.com", script.slot.value)


def test_the_seed_decides_the_set_and_a_longer_set_starts_with_the_shorter(tmp_path):
    for name, count, seed in (("short", 20, 1), ("long", 40, 1), ("other", 20, 2)):
        synth(tmp_path / name, "--count", count, "--seed", seed)
    short, long, other = (
        load_testset(tmp_path / name / "testset.jsonl").recordings for name in ("short", "long", "other")
    )
    assert short == long[:20]
    assert [one.reference for one in short] != [one.reference for one in other]


def test_the_users_patterns_and_lists_are_what_callers_say(tmp_path):
    (tmp_path / "products.txt").write_text("# ours\r\nFlexPay\r\n\r\nZyntrix Pro = zin tricks pro\r\n", "utf-16")
    slots = ["order_id:id=QD[0-9]{4}[A-F]", r"pin:digits=0\d+", f"product:term=@{tmp_path / 'products.txt'}"]
    assert synth(tmp_path, *(f"--slot={slot}" for slot in slots)).exit_code == 0
    shapes = {"order_id": "QD[0-9]{4}[A-F]", "pin": r"0\d+", "product": "FlexPay|Zyntrix Pro"}
    for recording in load_testset(tmp_path / "testset.jsonl").recordings:
        (slot,), said = recording.slots, recording.reference
        assert re.fullmatch(shapes[slot.name], slot.value)
        assert misheard.check(slot.value, slot.type, said, reference=said, pattern=slot.pattern).passed, said


def test_scripts_for_people_carry_directions_and_are_not_called_synthetic(tmp_path):
    synth(tmp_path, "--count", 1, "--difficulty", "pause")
    row = json.loads((tmp_path / "testset.jsonl").read_text())
    assert re.match(r"Pause for [\d.]+ s at each bar: .+ \| .+", row["direction"])
    assert "synthetic" not in row
    assert [path.name for path in tmp_path.iterdir()] == ["testset.jsonl"]


def test_another_set_or_someones_recordings_are_not_overwritten(tmp_path):
    path = tmp_path / "testset.jsonl"
    assert [synth(tmp_path, "--count", 2).exit_code for _ in range(2)] == [0, 0]
    first = path.read_bytes()
    assert (synth(tmp_path, "--count", 3).exit_code, path.read_bytes()) == (2, first)
    assert synth(tmp_path, "--count", 3, "--force").exit_code == 0
    path.unlink()
    (tmp_path / "audio").mkdir()
    (tmp_path / "audio" / "s0-0001.wav").write_text("someone's voice")
    assert "s0-0001.wav exists" in synth(tmp_path).stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--slot=pin:digit"], "The types are digits"),
        (["--slot=id=QD-[0-9]{4}"], "canonical form"),
        (["--slot=digits=[A-Z]{4}"], "gives no digits"),
        (["--slot=id=[A-"], "pattern"),
        (["--slot=id=A{5000}"], "over 100 characters"),
        (["--slot=name=@nowhere.txt"], "nowhere.txt"),
        (["--difficulty=mumble"], "merging_pairs"),
        (["--slot=yesno", "--difficulty=pause"], "None of these slots"),
        (["--count=0"], "out of range"),
    ],
)
def test_bad_input_names_its_cause_and_writes_nothing(tmp_path, arguments, cause):
    done = synth(tmp_path, *arguments)
    assert (done.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert cause in done.stderr

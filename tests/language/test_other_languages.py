"""Languages that have no tables, and those that a user adds."""

import multiprocessing

import pytest

import misheard
from misheard.language.tables import Language, Numerals, counted
from misheard.values.registry import type_names

SWEDISH = Language(region="SE", numerals=Numerals(cardinals=counted("noll ett två tre fyra fem sex sju åtta nio")))
CODE = {"name": "code", "type": "digits", "value": "4471"}
NAME = {"name": "caller", "type": "name", "value": "Åsa Lind"}
TESTSET = [{"id": "a", "locale": "sv-SE", "reference": "jag heter Åsa Lind och koden är 4471", "slots": [NAME, CODE]}]
IN_WORDS = {"a": "jag heter Åsa Lind och koden är fyra fyra sju ett"}
IN_DIGITS = {"a": "jag heter Åsa Lund och koden är 4471"}


@pytest.fixture
def swedish():
    misheard.register_language("sv", SWEDISH)


@pytest.mark.parametrize(
    ("locale", "label", "kind", "reference", "hypothesis", "verdict"),
    [
        ("sv", "4471", "digits", "koden är 4471", "koden är 4471", "correct"),
        ("sv", "4471", "digits", "koden är 4471", "koden är 447", "wrong"),
        ("sv", "4471", "digits", "koden är 4471", "", "missing"),
        ("sv", "4471", "digits", "koden är 4471", "koden är 44 sju ett", "not_scorable"),
        ("sv", "4471", "digits", "koden är 4471", "koden är 4471 två", "not_scorable"),
        ("sv", "4471", "digits", None, "koden är 4417", "wrong"),
        ("sv", "50", "amount", None, "50 tusen", "not_scorable"),
        ("sv", "2020-03-05", "date", "5 mars 2020", "6 april 2020", "not_scorable"),
        ("sv", "yes", "yesno", "ja", "ja", "not_scorable"),
        ("sv", "Åsa Lind", "name", None, "jag heter Åsa Lind", "not_scorable"),
        ("sv", "a.b@x.se", "email", "det är a.b@x.se", "det är anna.b@x.se", "wrong"),
        ("sv", "a.b@x.se", "email", "det är a.b@x.se", "det är a punkt b snabel-a x punkt se", "not_scorable"),
        ("ja", "0312345678", "phone", None, "電話は03-1234-5678です", "correct"),
        ("ja", "a@x.jp", "email", None, "メールはa@x.jpです", "correct"),
        ("ja", "山田太郎", "name", "名前は山田太郎です", "名前は山田太郎です。", "correct"),
        ("ja", "山田太郎", "name", "名前は山田太郎です", "名前は山田次郎です", "wrong"),
        ("th", "สมชาย", "name", "ผมชื่อ สมชาย ครับ", "ผมชื่อสมชายครับ", "correct"),
        ("ar", "4471", "digits", "الرمز 4471", "الرمز ٤٤٧١", "correct"),
    ],
)
def test_a_slot_is_judged_only_where_no_unknown_word_matters(locale, label, kind, reference, hypothesis, verdict):
    assert misheard.check(label, kind, hypothesis, reference, locale=locale).verdict == verdict


def test_a_slot_that_one_system_leaves_unscorable_is_in_nobodys_rate():
    card = misheard.score(TESTSET, {"words": IN_WORDS, "digits": IN_DIGITS})
    assert [(system.slots.correct, system.slots.count) for system in card.systems] == [(1, 1), (0, 1)]
    for system in card.systems:
        assert [slot.name for slot in system.recordings[0].not_scorable] == ["code"]
        assert system.calls.count == 0
    shown = " ".join(str(card).split())
    assert "Not scorable" in shown
    assert "favours systems that write numbers as the references do" in shown
    assert "Not scorable" in card.to_html()
    assert misheard.compare(card)
    assert misheard.advise(misheard.score(TESTSET, {"words": IN_WORDS}))


@pytest.mark.parametrize("rules", [{"min": {"all": 0.5}}, {"min": {"digits": 0.5}}, {"critical": ["code"]}])
def test_a_gate_on_such_a_slot_is_refused(rules):
    with pytest.raises(misheard.InputError, match="cannot be scored without word tables"):
        misheard.gate(misheard.score(TESTSET, {"words": IN_WORDS}), **rules)


def test_a_gate_on_the_other_slots_is_not():
    assert misheard.gate(misheard.score(TESTSET, {"words": IN_WORDS}), min={"name": 1}).passed


def test_a_registered_language_is_read_in_workers_that_start_afresh(swedish, monkeypatch):
    spawning = multiprocessing.get_context("spawn")
    monkeypatch.setattr(multiprocessing, "get_context", lambda method=None: spawning)
    (system,) = misheard.score(TESTSET, {"words": IN_WORDS}, jobs=2).systems
    assert (system.slots.correct, system.slots.count, system.wer.pooled) == (2, 2, 0)


@pytest.mark.parametrize("kind", type_names())
def test_a_language_with_few_tables_reads_a_value_back_as_it_is_written(swedish, kind):
    labels = {
        "email": "a@x.se",
        "date": "2027-03-05",
        "birthdate": "1985-03-05",
        "expiry": "05/27",
        "time": "15:30",
        "yesno": "yes",
        "name": "Åsa",
        "card": "4111111111111111",
    }
    label = labels.get(kind, "4471")
    assert misheard.check(label, kind, misheard.readback(label, kind, "sv"), locale="sv").passed or kind == "yesno"


@pytest.mark.parametrize(("code", "message"), [("en", "built-in"), ("sv-SE", "two or three small letters")])
def test_a_language_needs_a_code_of_its_own(code, message):
    with pytest.raises(misheard.InputError, match=message):
        misheard.register_language(code, SWEDISH)

import re

import pytest

import misheard
from misheard._plumbing.keyterm_limits import fit
from misheard.analysis.advice import advise
from misheard.analysis.confusions import character_confusions
from misheard.errors import InputError
from misheard.scoring.settings import Settings
from tests.analysis.calls import heard, pins, row, scorecard

LOCKER = row("a", "my code is twelve, thirty, eight", "12-30-8", "code")


@pytest.fixture
def fixes(tmp_path):
    def run(rows, *transcripts):
        written = [{"id": entry["id"]} | transcript for entry, transcript in zip(rows, transcripts, strict=True)]
        advice = advise(scorecard(tmp_path, rows, a=written))
        reaches = [fix.reach for fix in advice.fixes]
        assert reaches == sorted(reaches, reverse=True)
        assert reaches == [len(fix.evidence) for fix in advice.fixes]
        return {fix.kind: fix for fix in advice.fixes}

    return run


def timed(*pieces):
    return [{"word": word, "start": start, "end": start + 0.3} for word, start in pieces]


def test_key_terms_come_from_near_misses_commonest_first(fixes):
    names = ["Aqib", "Siobhan", "Siobhan", "Robert", "Maria"]
    rows = [row(f"n{n}", f"my name is {name}", name, "name") for n, name in enumerate(names)]
    written = ["Akib", "Siobhon", "Siobhon", "Elizabeth", "Maria"]
    hints = fixes(rows, *({"text": f"my name is {name}"} for name in written))["hints"]
    assert [(entry.term, entry.failures) for entry in hints.key_terms] == [("Siobhan", 2), ("Aqib", 1)]
    assert "other calls" in hints.steps[-1]


def test_a_format_reaches_only_failures_of_another_shape(fixes):
    rows = [row(key, "the order is QA5093", "QA5093", "id") for key in "ab"]
    hints = fixes(rows, {"text": "the order is Q85093"}, {"text": "the order is QA5094"})["hints"]
    [shape] = hints.formats
    assert (hints.reach, shape.shapes) == (1, ["AA9999"])
    assert re.fullmatch(shape.pattern, "ZZ0000")
    assert not re.fullmatch(shape.pattern, "Q85093")


def test_raw_words_are_measured_where_there_are_some(fixes):
    rows = [LOCKER | {"id": key} for key in "abcd"]
    fix = fixes(
        rows,
        {"text": "my code is 12:38", "raw_text": "my code is twelve, thirty, eight"},
        {"text": "my code is 12:38", "raw_text": "my code is twelve thirty eight"},
        {"text": "my code is 12-30-8", "raw_text": "my code is twelve thirty eight"},
        {"text": "my code is 12:38"},
    )["raw_words"]
    assert (fix.recovered_by_raw_words, fix.lost_by_raw_words, fix.recovered_by_pauses) == (1, 1, None)
    assert [slot.id for slot in fix.evidence] == ["a", "d"]
    assert "Not measured: 1 failure" in fix.finding


def test_raw_words_already_in_use_reach_nothing_more(tmp_path):
    words = timed(("twelve", 0), ("thirty", 0.9), ("eight", 1.8))
    card = scorecard(tmp_path, [LOCKER], Settings(raw_words=True), a=[{"id": "a", "text": "12:38", "raw_words": words}])
    [fix] = [fix for fix in advise(card).fixes if fix.kind == "raw_words"]
    assert (fix.recovered_by_raw_words, fix.recovered_by_pauses, fix.reach) == (1, 1, 0)


def test_slots_that_only_pauses_save_are_counted(fixes):
    words = timed(("my", 0), ("code", 0.3), ("is", 0.6), ("twelve", 0.9), ("thirty", 1.8), ("eight", 2.7))
    fix = fixes([LOCKER], {"text": "my code is twelve thirty eight", "words": words})["raw_words"]
    assert (fix.recovered_by_pauses, fix.reach) == (1, 0)


def test_amounts_and_dates_are_read_back_though_they_never_failed(fixes):
    rows = [row("m", "it is $42.05", "$42.05", "amount"), row("d", "on March 3", "March 3", "date"), *pins(1), LOCKER]
    fix = fixes(rows, *({"text": entry["reference"]} for entry in rows[:3]), {"text": "my code is 12:38"})["read_back"]
    wordings = {entry.type: entry.wording for entry in fix.read_backs}
    assert list(wordings) == ["code", "amount", "date"]
    assert wordings["code"] == "one two, three zero, eight"
    assert misheard.read(wordings["amount"], "amount").value == "42.05 USD"


@pytest.mark.parametrize(("silences", "pause", "wait"), [(None, 600, 700), ([[0.0, 0.1], [1.45, 2.2]], 750, 900)])
def test_a_cut_off_value_asks_for_more_than_its_pause(fixes, silences, pause, wait):
    words = timed(("my", 0), ("code", 0.3), ("is", 0.6), ("12,", 0.9), ("30", 1.2), ("8", 2.1))
    transcript = {"turns": ["my code is 12, 30", "8"], "words": words} | ({"silences": silences} if silences else {})
    fix = fixes([LOCKER], transcript)["endpointing"]
    assert (fix.reach, fix.longest_pause_ms, fix.endpointing_ms) == (1, pause, wait)


def test_no_fix_claims_a_missing_transcript(tmp_path):
    rows = pins(3)
    advice = advise(scorecard(tmp_path, rows, a=heard(rows)[1:]))
    assert (advice.failures, advice.untranscribed, sum(fix.reach for fix in advice.fixes)) == (1, 1, 0)


def test_of_several_systems_one_must_be_named(tmp_path):
    rows = pins(3)
    card = scorecard(tmp_path, rows, a=heard(rows), b=heard(rows, wrong=[0, 1]))
    assert advise(card, "b").failures == 2
    slots = [slot for row in card.systems[1].recordings for slot in row.slots]
    assert [(pair.said, pair.written, pair.count) for pair in character_confusions(slots)] == [("4", "7", 2)]
    with pytest.raises(InputError, match="one of a, b"):
        advise(card)


def test_a_list_is_cut_to_a_vendors_limits():
    terms = ["Wolfeschlegelsteinhausen", *(f"Name{n:03}" for n in range(300))]
    assert fit(terms, "elevenlabs-live") == terms[1:51]
    assert fit(terms, "assemblyai-live") == terms[:100]
    assert 100 < len(fit(terms, "deepgram")) < 150

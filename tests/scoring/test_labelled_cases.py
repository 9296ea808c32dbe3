import pytest

import misheard


def disagreements(rows):
    """Each slot whose result differs from its label, and whether it passed falsely."""
    labels = [[slot.pop("expect") for slot in row["slots"]] for row in rows]
    for result, expectations in zip(misheard.score(rows).systems[0].recordings, labels, strict=True):
        for slot, expect in zip(result.slots, expectations, strict=True):
            should_pass = expect.pop("correct")
            if slot.passed != should_pass or any(getattr(slot, field) != value for field, value in expect.items()):
                yield result.id, slot.passed and not should_pass


# Right values that misheard still fails. No wrong one may pass.
KNOWN_FAILURES = {
    "rules-en": "",
    "rules-fr-es-de": "",
    "beside-a-value": "",
    "conversations": "calls-e-25",
    "calls-turns": "turns-b-095",
    "calls-en": "en1-date-187",
    "calls-es": "es-1-093-name es-2-127-date",
    "calls-es-more": "address-297",
    "calls-fr-de": "fr-de-2-010-digits fr-de-2-035-postcode fr-de-2-065-address",
    "calls-mixed": "mixed-67 mixed-105 mixed-111 mixed-139 mixed-216 mixed-233 mixed-264 "
    "mixed-295 mixed-351 mixed-355 mixed-373 mixed-418",
    "calls-pt-nl-it-pl": "",
    "calls-tr-vi-zh": "tr-b-02",
    "calls-workplace": "workplace-037 workplace-080",
    "traps": "leftover-11 count-glued-02 count-glued-03 formatting-02",
}


@pytest.mark.parametrize("name", KNOWN_FAILURES)
def test_verdicts_agree_with_their_labels(cases, name):
    wrong = list(disagreements(cases(name)))
    assert [recording for recording, false_pass in wrong if false_pass] == []
    assert [recording for recording, _ in wrong] == KNOWN_FAILURES[name].split()


def test_every_wer_rule_holds(cases):
    for case in cases("wer-rules"):
        row = {field: case[field] for field in ("id", "reference", "hypothesis")}
        (result,) = misheard.score([row], normalizer=case["normalizer"]).systems[0].recordings
        expect = case["expect"]
        assert expect.pop("min_errors", 0) <= result.errors <= expect.pop("max_errors", result.errors), case
        assert {field: getattr(result, field) for field in expect} == expect, case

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


@pytest.mark.parametrize("name", ["rules-en", "rules-fr-es-de"])
def test_every_rule_holds(cases, name):
    assert list(disagreements(cases(name))) == []


@pytest.mark.parametrize(
    ("name", "agreement"),
    [
        ("calls-en", 0.99),
        ("calls-es", 0.99),
        ("calls-fr-de", 0.98),
        ("calls-mixed", 0.96),
        ("calls-es-more", 0.98),
        ("calls-workplace", 0.99),
        ("traps", 0.95),
    ],
)
def test_disfluent_calls_never_pass_falsely(cases, name, agreement):
    rows = cases(name)
    wrong = list(disagreements(rows))
    assert [recording for recording, false_pass in wrong if false_pass] == []
    assert len(wrong) <= (1 - agreement) * sum(len(row["slots"]) for row in rows), wrong


def test_every_wer_rule_holds(cases):
    for case in cases("wer-rules"):
        row = {field: case[field] for field in ("id", "reference", "hypothesis")}
        (result,) = misheard.score([row], normalizer=case["normalizer"]).systems[0].recordings
        expect = case["expect"]
        assert expect.pop("min_errors", 0) <= result.errors <= expect.pop("max_errors", result.errors), case
        assert {field: getattr(result, field) for field in expect} == expect, case

import pytest

import misheard


@pytest.mark.parametrize(
    ("hypothesis", "verdicts"),
    [
        ("from 4471 to 5582", ["correct", "correct"]),
        ("from 5582 to 4471", ["wrong", "wrong"]),
        ("from 4471", ["ambiguous", "ambiguous"]),
        ("from 4471, that's 4471, to 5582", ["correct", "correct"]),
    ],
)
def test_without_a_reference_slots_of_one_type_take_the_values_in_order(hypothesis, verdicts):
    slots = [{"name": name, "type": "digits", "value": value} for name, value in (("a", "4471"), ("b", "5582"))]
    (result,) = misheard.score([{"id": "a", "hypothesis": hypothesis, "slots": slots}]).systems[0].recordings
    assert [slot.verdict for slot in result.slots] == verdicts


@pytest.mark.parametrize(("last", "verdict"), [("Whitfield", "correct"), ("Whitford", "wrong")])
def test_two_slots_take_the_parts_of_a_name_that_was_asked_for_in_turn(last, verdict):
    call = f"Agent: Your first name?\nCaller: Dana.\nAgent: And the last name?\nCaller: {last}."
    row = {"id": "a", "hypothesis": call, "a:name": "Dana", "b:name": "Whitfield"}
    assert [slot.verdict for slot in misheard.score([row]).systems[0].recordings[0].slots] == ["correct", verdict]

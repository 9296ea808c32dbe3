import pytest

import misheard

SAID = "It is 4471, and I am calling about the parcel that never came to the house last week. So that was 4471."


@pytest.mark.parametrize(("first", "verdict"), [("9032", "ambiguous"), ("4471", "correct"), ("", "correct")])
def test_of_two_sayings_in_one_turn_one_may_be_lost_but_not_wrong(first, verdict):
    assert misheard.check("4471", "digits", SAID.replace("4471", first, 1), SAID).verdict == verdict


@pytest.mark.parametrize(("second", "passes"), [("415-555-0199", True), ("415-555-0190", False)])
def test_two_whole_numbers_in_a_row_are_told_apart(second, passes):
    written = f"Try 212-555-0132, {second}."
    assert misheard.check("415-555-0199", "phone", written, "Try 212-555-0132, 415-555-0199.").passed == passes

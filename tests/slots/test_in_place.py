import pytest

import misheard

SAID = "It is 4471, and I am calling about the parcel that never came to the house last week. So that was 4471."


@pytest.mark.parametrize(("first", "verdict"), [("9032", "ambiguous"), ("4471", "correct"), ("", "correct")])
def test_of_two_sayings_in_one_turn_one_may_be_lost_but_not_wrong(first, verdict):
    assert misheard.check("4471", "digits", SAID.replace("4471", first, 1), SAID).verdict == verdict

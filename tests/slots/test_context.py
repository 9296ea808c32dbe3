import pytest

import misheard


@pytest.mark.parametrize(("tag", "passes"), [("[inaudible]", False), ("[cough]", True)])
def test_a_tag_beside_a_value_may_hide_a_part_of_it(tag, passes):
    assert misheard.check("4471", "digits", f"it is 4471 {tag}", "it is 4471").passed == passes


@pytest.mark.parametrize(("written", "passes"), [("I take metformin", False), ("I do not take metformin", True)])
def test_a_negation_that_was_lost_fails_the_value(written, passes):
    assert misheard.check("metformin", "term", written, "I don't take metformin").passed == passes

import pytest

import misheard


def test_a_label_that_the_reference_lacks_is_doubtful():
    slot = misheard.check("4471", "digits", "it is 4471", "it is four four seven one two")
    assert (slot.doubtful, slot.verdict) == (True, "correct")
    assert not misheard.check("4471", "digits", "it is four four seven one two", "it is four four seven one two").passed


@pytest.mark.parametrize(
    ("label", "kind", "said"),
    [
        ("April 4", "date", "the third of April"),
        ("March 3", "date", "sometime in March"),
        ("$50", "amount", "a hundred and fifty dollars"),
        ("3 PM", "time", "quarter past three pm"),
        ("2", "number", "two and a half tablets"),
        ("3030", "digits", "three oh three oh nine"),
    ],
)
def test_a_part_of_a_value_bears_out_no_label(label, kind, said):
    slot = misheard.check(label, kind, said, said)
    assert (slot.verdict, slot.doubtful) == ("wrong", True)

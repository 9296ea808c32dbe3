import pytest

import misheard


@pytest.mark.parametrize(
    ("value", "kind", "reference", "hypothesis", "cause"),
    [
        ("12-30-8", "code", "it is twelve, thirty, eight", "it is 12:38", "merged_numbers"),
        ("MN604", "id", "it is M N sixty, four", "it is MN64", "merged_numbers"),
        ("12-30-8", "code", "it is twelve, thirty, eight", "it is 1-230-8", "regrouped"),
        ("12.50", "amount", "it was twelve fifty", "it was 1250", "regrouped"),
        ("4471", "digits", "pin 4471 ok", "pin 471 ok", "digit_lost"),
        ("4471", "digits", "pin 4471", "pin 44712", "digit_added"),
        ("4471", "digits", "pin 4471", "pin 4417", "digits_swapped"),
        ("4471", "digits", "pin 4471", "pin 4971", "digit_substituted"),
        ("$15", "amount", "pay fifteen dollars", "pay $50", "teen_ty"),
        ("March 13", "date", "on March thirteenth", "on March 30th", "teen_ty"),
        ("BD385", "id", "order B D 385", "order DD385", "letter_letter"),
        ("BD385", "id", "order B D 385", "order BD3A5", "letter_digit"),
        ("Aqib", "name", "this is Aqib", "this is a keep", "sound_alike"),
        ("Thursday", "date", "on Thursday", "on Tuesday", "sound_alike"),
        ("2", "number", "I need two tickets", "I need to tickets", "sound_alike"),
        ("4155550132", "phone", "call 415 555 0132", "call 415 555.", "cut_off"),
        ("4471", "digits", "4417, no sorry, 4471", "4417", "correction_lost"),
        ("4471", "digits", "my pin is 4471", "my pin is", "dropped"),
        ("9 am", "time", "at nine a m", "at 9", "ambiguous"),
        ("4471", "digits", "pin 4471", "pin 44" + " 71" * 30, "loop"),
        ("Aqib", "name", "this is Aqib", "this is Jennifer", "other"),
    ],
)
def test_each_failure_has_its_cause(value, kind, reference, hypothesis, cause):
    assert misheard.check(value, kind, hypothesis, reference).cause == cause

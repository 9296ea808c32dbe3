import pytest

import misheard


@pytest.mark.parametrize("between", [" and the next is ", ", "])
def test_each_of_many_values_in_one_call_is_judged_at_its_own_place(between):
    values = [str(104729 * n % 900_000 + 100_000) for n in range(1, 301)]
    heard = [*values[:100], values[7], values[101][:-1], *values[102:]]
    slots = [{"name": value, "type": "digits", "value": value} for value in values]
    row = {"id": "a", "reference": between.join(values), "hypothesis": between.join(heard), "slots": slots}
    (result,) = misheard.score([row]).systems[0].recordings
    assert [n for n, slot in enumerate(result.slots) if not slot.passed] == [100, 101]

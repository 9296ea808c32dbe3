from hypothesis import given
from hypothesis import strategies as st

import misheard
from misheard.language import get_locale
from misheard.text.number_words import say_digits
from misheard.values.registry import type_names


@given(
    st.text("0123456789", min_size=10, max_size=10),
    st.sampled_from(["digits", "phone", "id", "code"]),
    st.sampled_from(["{}{}{}", "{}-{}-{}", "({}) {} {}", "{}, {}. {}", "spoken"]),
    st.integers(0, 9),
    st.sampled_from(["swap", "lose", "add"]),
    st.booleans(),
)
def test_changing_one_digit_never_passes(digits, kind, layout, at, change, has_reference):
    def write(string):
        parts = string[:3], string[3:6], string[6:]
        return say_digits(string, get_locale("en")) if layout == "spoken" else layout.format(*parts)

    other = str((int(digits[at]) + 3) % 10 + (digits[at] == "8"))  # never a 1, which may be a country code
    heard = digits[:at] + {"swap": other, "lose": "", "add": other + digits[at]}[change] + digits[at + 1 :]
    digits, heard = "4" + digits, "4" + heard
    label = misheard.read(write(digits), kind).value
    reference = f"it is {write(digits)} thank you" if has_reference else None
    assert misheard.check(label, kind, f"It is {write(digits)}, thank you.", reference).passed
    assert not misheard.check(label, kind, f"It is {write(heard)}, thank you.", reference).passed


@given(st.text(max_size=40), st.text(max_size=40), st.sampled_from(["en", "es", "fr", "de", "ja"]))
def test_any_text_gets_a_verdict_for_every_type(reference, hypothesis, locale):
    labels = {"email": "a@b.co", "date": "2027-03-03", "time": "15:15", "yesno": "no", "card": "4" + "1" * 15}
    labels |= {"birthdate": "1985-03-03", "expiry": "05/27"}
    slots = [{"name": kind, "type": kind, "value": labels.get(kind, "12")} for kind in type_names()]
    row = {"id": "a", "locale": locale, "reference": f"12 {reference}", "hypothesis": f"x {hypothesis}", "slots": slots}
    [result] = misheard.score([row]).systems[0].recordings
    assert len(result.slots + result.not_scorable) == len(slots)

import pytest
from hypothesis import given
from hypothesis import strategies as st

import misheard
from misheard.language import get_locale
from misheard.text.number_words import say_digits
from misheard.values.registry import type_names


def judged(value, kind, reference, locale="en-US", **transcript):
    row = {"id": "a", "locale": locale, "slots": [{"name": "x", "type": kind, "value": value}]}
    row |= {"reference": reference} if reference else {}
    return misheard.score([row], [{"id": "a", **transcript}]).systems[0].recordings[0].slots[0]


def timed(text, gaps=()):
    """Words a third of a second long, with a pause before those at the given positions."""
    words, clock = [], 0.0
    for position, word in enumerate(text.split()):
        clock += 0.4 * (position in gaps)
        words.append({"word": word, "start": clock, "end": (clock := clock + 0.3)})
    return words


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


def test_a_value_never_crosses_the_end_of_a_turn():
    slot = judged("12-30-8", "code", "it is twelve, thirty, eight", turns=["It is 12, 30.", "8."])
    assert (slot.verdict, slot.heard, slot.cause) == ("wrong", "12-30", "cut_off")
    assert judged("Mary Anne", "name", "this is Mary Anne", turns=["This is Mary", "Anne."]).cause == "cut_off"
    assert judged("4471", "digits", "hello it is 4471", turns=["Hello.", "It is 4471."]).passed


def test_a_pause_is_a_boundary_and_no_gap_is_no_evidence():
    text, reference = "it is twelve thirty eight", "it is twelve, thirty, eight"
    assert judged("12-30-8", "code", reference, text=text, words=timed(text, {3, 4})).passed
    assert judged("12-30-8", "code", reference, text=text, words=timed(text)).verdict == "ambiguous"
    heard_in_the_audio = judged("12-30-8", "code", reference, text=text, words=timed(text), silences=[[1.15, 1.42]])
    assert heard_in_the_audio.passed
    assert heard_in_the_audio.seconds == pytest.approx((0.6, 1.5))


def test_formatting_is_to_blame_where_the_raw_words_were_right():
    row = {
        "id": "a",
        "reference": "twelve, thirty, eight",
        "slots": [{"name": "x", "type": "code", "value": "12-30-8"}],
    }
    transcripts = [{"id": "a", "text": "12:38", "raw_text": "twelve, thirty, eight"}]
    assert misheard.score([row], transcripts).systems[0].causes == {"formatting": 1}
    assert misheard.score([row], transcripts, raw_words=True).systems[0].slots.correct == 1


@pytest.mark.parametrize(
    ("text", "captured", "verdict", "blame"),
    [
        ("pin 0047", "0047", "correct", None),
        ("pin 0047", "47", "wrong", "extraction"),
        ("pin 0047", None, "missing", "extraction"),
        ("pin 0049", "0049", "wrong", "recognizer"),
        ("pin 0047", "no idea", "wrong", "extraction"),
    ],
)
def test_a_bad_capture_is_put_on_the_recognizer_or_the_agent(text, captured, verdict, blame):
    slot = judged("0047", "digits", "pin 0047", text=text, captured={"x": captured})
    assert (slot.captured_verdict, slot.blame) == (verdict, blame)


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


def test_a_value_in_pieces_needs_the_same_pieces():
    reference = "four four, can you hear me, seven one"
    assert misheard.check("4471", "digits", "44. Can you hear me? 71.", reference).passed
    assert not misheard.check("4471", "digits", "44. Can you hear me? 71 2.", reference).passed
    assert not misheard.check("4471", "digits", "44. No sorry, 71.", reference).passed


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


@pytest.mark.parametrize("between", [" and the next is ", ", "])
def test_each_of_many_values_in_one_call_is_judged_at_its_own_place(between):
    values = [str(104729 * n % 900_000 + 100_000) for n in range(1, 301)]
    heard = [*values[:100], values[7], values[101][:-1], *values[102:]]
    slots = [{"name": value, "type": "digits", "value": value} for value in values]
    row = {"id": "a", "reference": between.join(values), "hypothesis": between.join(heard), "slots": slots}
    (result,) = misheard.score([row]).systems[0].recordings
    assert [n for n, slot in enumerate(result.slots) if not slot.passed] == [100, 101]


def test_a_language_without_tables_still_gets_names_emails_and_digits():
    assert misheard.check("Иван Петров", "name", "это Иван Петров", "это Иван Петров", locale="ru").passed
    assert misheard.check("ivan@example.com", "email", "почта ivan@example.com", locale="ru").passed
    assert misheard.check("4471", "digits", "رمز ٤٤٧١", locale="ar").passed
    assert not misheard.check("4471", "digits", "我的密码是44712", "我的密码是4471", locale="zh").passed


@given(st.text(max_size=40), st.text(max_size=40), st.sampled_from(["en", "es", "fr", "de", "ja"]))
def test_any_text_gets_a_verdict_for_every_type(reference, hypothesis, locale):
    labels = {"email": "a@b.co", "date": "2027-03-03", "time": "15:15", "yesno": "no", "card": "4" + "1" * 15}
    labels |= {"birthdate": "1985-03-03", "expiry": "05/27"}
    slots = [{"name": kind, "type": kind, "value": labels.get(kind, "12")} for kind in type_names()]
    row = {"id": "a", "locale": locale, "reference": f"12 {reference}", "hypothesis": f"x {hypothesis}", "slots": slots}
    [result] = misheard.score([row]).systems[0].recordings
    assert len(result.slots + result.not_scorable) == len(slots)

import pytest

import misheard
from misheard.synth.fictional_values import INVENTORS
from tests.rehearsal.agents import NOW, ask, callers

SLOTS = [
    {"name": "order_id", "type": "id", "value": "KT-4471"},
    {"name": "callback", "type": "phone", "value": "415-555-0132"},
    {"name": "last_name", "type": "name", "value": "Müller"},
    {"name": "date_of_birth", "type": "date", "value": "1984-03-09"},
    {"name": "check_in_date", "type": "date", "value": "2027-03-12"},
    {"name": "check_out_date", "type": "date", "value": "2027-03-15"},
    {"name": "guests", "type": "number", "value": "4"},
]
ORDER, PHONE, NAME = "What's your order number?", "What's your phone number?", "Can I get your last name?"
STAY = "When are you checking in and out?"
WORDY = (
    "Thanks, Milton. I have found your stay, and I see that it is in room type DL22, which has two beds and a view of "
    "the garden. There is no fee for a change, since you booked at the flexible rate, and breakfast is still included. "
    "Just to confirm, shall I go ahead and keep that room for you?"
)


def last_line(*lines, **options):
    caller = misheard.Caller(SLOTS, now=NOW, **options)
    return [caller.hear(line) for line in lines][-1]


@pytest.mark.parametrize(
    ("lines", "act", "slots"),
    [
        (["And when are you checking out?"], "gives", "check_out_date"),
        ([STAY], "gives", "check_in_date check_out_date"),
        (["How many of you will there be?"], "gives", "guests"),
        (["What's your DOB?"], "gives", "date_of_birth"),
        (["Order number."], "gives", "order_id"),
        (["I'll pull that up. What's your order ID, and the last name on it?"], "gives", "order_id last_name"),
        (["Please provide:\n1. Your **order ID**\n2. Your phone number"], "gives", "order_id callback"),
        ([ORDER, "Sorry, I didn't catch that. What was it?"], "gives", "order_id"),
        ([ORDER, "Could you repeat the number?"], "gives", "order_id"),
        ([ORDER, "I couldn't find that. Could you check it?"], "gives", "order_id"),
        ([ORDER, NAME, "What was the order code again?"], "gives", "order_id"),
        ([ORDER, "And your policy number?"], "other", ""),
        ([ORDER, "Which flight do you want, and do you prefer an aisle seat again?"], "other", ""),
        ([ORDER, "Shall I go ahead?"], "agrees", ""),
        ([ORDER, "That's K as in kilo, T, 4-4-7-1, correct?"], "agrees", ""),
        ([ORDER, "That's K as in kilo, P, 4-4-7-1, correct?"], "corrects", "order_id"),
        ([ORDER, "One moment.", "I have KT4417 here. Is that right?"], "corrects", "order_id"),
        ([ORDER, "Your voucher is MEAL-KT4471-PAX0."], "other", ""),
        ([PHONE, "Ending in 0132, right?"], "agrees", ""),
        ([ORDER, "That's T as in Tango, 4471. Is that right?"], "corrects", "order_id"),
        ([PHONE, "That's 415-555. Is that right?"], "corrects", "callback"),
        ([NAME, "That's Müller; Hood, spelled H, O, O, D. Is that right?"], "corrects", "last_name"),
        ([NAME, "That's Miller; Emmies, spelled E, M, M, I, E, S. Is that right?"], "corrects", "last_name"),
        ([PHONE, "Ending in 0182, right?"], "corrects", "callback"),
        ([PHONE, "Our office is on 800-222-7000. How many guests?"], "gives", "guests"),
        ([NAME, "Thanks, Mr. Muldoon. Is that right?"], "corrects", "last_name"),
        ([NAME, "Let me pull up your booking. How many guests?"], "gives", "guests"),
        (["How many guests?", "Forty guests, got it."], "corrects", "guests"),
        ([STAY, "Checking in March 12th and checking out March 15th, right?"], "agrees", ""),
        ([STAY, "Checking in March 12th and checking out March 16th, right?"], "corrects", "check_out_date"),
        ([STAY, "Checking in March 15th and checking out March 12th?"], "corrects", "check_in_date check_out_date"),
        ([ORDER, PHONE, "I have:\n- Order: KT4471\n- Phone: (415) 555-0182\nAll correct?"], "corrects", "callback"),
        ([NAME, PHONE, "That's Müller, spelled M, U, L, L, E, R; 415-555-0132. Is that right?"], "agrees", ""),
        ([ORDER, NAME, "So that's BP-7140, for Müller. Is that right?"], "corrects", "order_id"),
        ([STAY, "And your first name?"], "gives", "last_name"),
        (["How many guests?", "And your ten-digit phone number?"], "gives", "callback"),
        ([PHONE, "Let me repeat that back: 415-555-0132."], "agrees", ""),
        ([PHONE, "I have 415-555-0132. Is that right? If not, please repeat it."], "agrees", ""),
        ([ORDER, "Could you repeat the six characters, and confirm whether the last is a nine?"], "gives", "order_id"),
        ([ORDER, NAME, WORDY], "agrees", ""),
        ([ORDER, STAY, "That's 250 dollars. Is that right?"], "agrees", ""),
        ([ORDER, "Is there anything else?"], "ends", ""),
        ([ORDER, "Have a great day!"], "ends", ""),
    ],
)
def test_it_follows_the_agent(lines, act, slots):
    line = last_line(*lines)
    assert (line.act, line.slots) == (act, tuple(slots.split()))


@pytest.mark.parametrize(
    ("slot", "question", "read_back"),
    [
        ({"name": "expiry", "type": "expiry", "value": "09/28"}, "The expiry date?", "September 2029, right?"),
        ({"name": "autopay", "type": "yesno", "value": "yes"}, "Do you want autopay?", "So no autopay, correct?"),
        ({"name": "card", "type": "card", "value": "4111111111111111"}, "Which card?", "Ending in 1171, right?"),
    ],
)
def test_a_wrong_value_is_taken_for_one_that_was_given(slot, question, read_back):
    caller = misheard.Caller([{"name": "ssn_last4", "type": "digits", "value": "7392"}, slot], now=NOW)
    assert caller.hear(question).slots == (slot["name"],)
    line = caller.hear(read_back)
    assert (line.act, line.slots) == ("corrects", (slot["name"],))


@pytest.mark.parametrize(
    ("first", "second", "read_back"),
    [
        ("card:4111111111111111", "name:Baker", "That's the card ending in 2440; Baker. Is that right?"),
        ("name:Garcia", "postcode:91419", "That's Caught, spelled C, A, U, G, H, T; 91419. Is that right?"),
        ("name:Robin", "postcode:91419", "That's Robin Hood, spelled R, O, B, I, N, H, O, O, D; 91419. Right?"),
        ("digits:0137", "date:1990-03-31", "That's one two seven; March 31st, 1990. Is that right?"),
        ("name:Aqib", "postcode:91419", "That's Aqub; 91419. Is that right?"),
        ("number:40", "date:1976-08-02", "That's one thousand nine hundred seventy-six; August 2nd, 1976. Right?"),
    ],
)
def test_a_value_that_was_not_the_last_given_is_checked_too(first, second, read_back):
    slots = [
        {"name": kind, "type": kind, "value": value} for kind, value in (one.split(":") for one in (first, second))
    ]
    caller = misheard.Caller(slots, now=NOW)
    assert [caller.hear(ask(slot["name"])).act for slot in slots] == ["gives", "gives"]
    line = caller.hear(read_back)
    assert (line.act, line.slots) == ("corrects", (slots[0]["name"],))


def test_stray_letters_are_not_taken_for_a_value_that_is_yet_to_be_given():
    caller = misheard.Caller(
        [{"name": "last_name", "type": "name", "value": "Baker"}, {"name": "zip", "type": "postcode", "value": "02951"}]
    )
    caller.hear(NAME)
    assert caller.hear("That's Baker, spelled B, A, K, E, R; D D Y D M. Is that right?").act == "corrects"


def test_a_house_number_is_no_part_of_a_phone_number():
    caller = misheard.Caller([{"name": "address", "type": "address", "value": "14 Chestnut Ln"}, SLOTS[1]])
    caller.hear("What's the address?")
    assert caller.hear("That's forty-one, Chestnut lane. Is that right?").slots == ("address",)


def test_a_letter_that_is_spelled_with_a_word_is_not_misheard():
    lines = [last_line(ORDER, seed=seed, mishear=1) for seed in range(60)]
    spelled = [line for line in lines if "Kilo" in line.text]
    assert spelled
    assert all("K as in Kilo, T as in Tango" in line.misheard_as for line in spelled)


def test_it_opens_and_answers_as_its_row_says_and_else_does_not_know():
    row = {"opening": "I lost my key.", "answers": {"window or aisle": "Aisle.", "doctor": "It's the clinic's own."}}
    assert last_line("Hello, how can I help?", **row).text == "I lost my key."
    assert last_line(NAME, "Thanks, Mr. Müller. Aisle or window?", **row).text == "Aisle."
    assert last_line(NAME, "We have window or aisle. Which would you like?", **row).text == "Aisle."
    assert last_line("What's your doctor's name?", **row).text == "It's the clinic's own."
    assert last_line(NAME, "Do you have a pet?", **row).text == "Sorry, I don't know."


def test_callers_differ_by_seed_in_how_they_give_and_mend():
    given = " ".join(last_line(PHONE, seed=seed).text + last_line(ORDER, seed=seed).text for seed in range(40))
    assert all(habit in given for habit in ("... ", " uh, ", "triple five", "K as in Kilo", "sorry"))
    mended = " ".join(last_line(PHONE, "Is that 415-555-0133?", seed=seed).text for seed in range(40))
    assert all(way in mended for way in ("four one five", "zero one three two", "the last digit is two"))


def test_a_name_that_is_misheard_twice_is_spelled_with_code_words():
    line = last_line(NAME, "Miller, is that right?", "Muldoon, is that right?")
    assert "M as in Mike" in line.text
    assert misheard.check("Müller", "name", line.text).verdict == "correct"


def test_a_careless_caller_agrees_to_a_wrong_value_at_its_rate():
    acts = [last_line(PHONE, "Is that 415-555-0133?", seed=seed, careless=0.25).act for seed in range(200)]
    assert 35 <= acts.count("agrees") <= 65


@pytest.mark.parametrize("kind", INVENTORS)
def test_the_words_hold_the_value_and_what_is_misheard_holds_another(kind):
    name = INVENTORS[kind][0]
    for seed, row in enumerate(callers(12, {name: kind})):
        value = row[f"{name}:{kind}"]
        line = misheard.Caller([{"name": name, "type": kind, "value": value}], seed=seed, mishear=1).hear(ask(name))
        assert misheard.check(value, kind, line.text).verdict == "correct", line
        assert misheard.check(value, kind, line.misheard_as).verdict != "correct", line


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"slots": "4417"}, "Give slots as in a test set"),
        ({"slots": SLOTS, "locale": "ja-JP"}, "no simulated caller for ja-JP"),
        ({"slots": SLOTS, "mishear": 30}, "a share from 0 to 1"),
    ],
)
def test_bad_input_is_refused(arguments, message):
    with pytest.raises(misheard.InputError, match=message):
        misheard.Caller(**arguments)

import asyncio
import gc
import json
import logging
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from decimal import Decimal

import pytest

import misheard
from misheard import Guard
from misheard.live import guard as module
from tests.audit.scripts import TUESDAY
from tests.live.calls import GIVEN, RIGHT, WRONG, Call, called, said

CARD = "4111111111111111"


@pytest.mark.parametrize(
    ("turns", "arguments", "action", "objection"),
    [
        (GIVEN, RIGHT, "allow", None),
        (GIVEN, WRONG, "block", "capture_differs"),
        (("How can I help?", "A visit, please."), WRONG, "block", "capture_differs"),
        ((*GIVEN, "628-555-0117, is that right?", "No."), RIGHT, "block", "rejected"),
        (("Your mobile number?", "628-555-011."), {"mobile": "628555011"}, "block", "invalid"),
        (("When?", "Thursday at 2 PM."), {"start": "2027-03-04T09:30"}, "block", "capture_differs"),
        (("When?", "Thursday at 2 PM."), {"start": "2027-03-04T14:00"}, "allow", None),
        (("Which day?", "Next Friday."), {"date": "2027-03-12"}, "confirm", "two_readings"),
        (("Which day?", "Friday."), {"date": "2027-03-05"}, "allow", None),
        (("Which day?", "Christmas Day."), {"date": "2027-12-25"}, "allow", None),
        (("What time?", "At eight."), {"time": "20:00"}, "confirm", "two_readings"),
        (("What time?", "At three."), {"time": "15:00"}, "allow", None),
        (("What time?", "At three."), {"time": "03:00"}, "confirm", "two_readings"),
        (("How much?", "Twelve fifty."), {"amount": 1250}, "confirm", "two_readings"),
        (("Your order number?", "Twenty one thirty eight."), {"order_id": "2138"}, "allow", None),
        (("Your order number?", "Twenty one thirty eight."), {"order_id": "20138"}, "confirm", "two_readings"),
        (("For how many?", "Just me."), {"guests": 1}, "allow", None),
    ],
)
def test_rulings(turns, arguments, action, objection):
    sent = dict(arguments)
    ruling = Guard().check(said(*turns), "book", sent, now=TUESDAY)
    assert (ruling.action, [why for _, why in ruling.objections]) == (action, [objection] if objection else [])
    assert bool(ruling.tell) == bool(ruling.say) == (action != "allow")
    assert sent == arguments


def test_the_model_is_told_both_values_and_what_to_ask():
    ruling = Guard().check(said(*GIVEN), "book", WRONG)
    assert ruling.say == "That's six two eight, five five five, zero one seven one. Is that right?"
    assert all(words in ruling.tell for words in ("book.mobile", "6285550171", "6285550117", ruling.say))


def test_the_read_back_is_in_the_callers_language_and_a_yes_settles_it():
    call = Call(Guard("es-MX", confirm="mobile"), "¿Cuál es su celular?", "55 1234 5678")
    assert call.tries({"mobile": "5512345678"}) == "confirm"
    assert call.ruling.say == f"{misheard.readback('5512345678', 'phone', 'es-MX')}. ¿Es correcto?"
    assert call.hears("Sí, es correcto.").tries({"mobile": "5512345678"}) == "allow"


@pytest.mark.parametrize("asking", [None, "Just to be sure, is your number 628-555-0171?"])
@pytest.mark.parametrize(
    ("reply", "action"), [("Yes.", "allow"), ("No.", "block"), ("Okay, can you repeat that?", "block")]
)
def test_only_a_yes_settles_a_false_alarm_in_whichever_words_it_was_asked(asking, reply, action):
    call = Call(Guard(), *GIVEN)
    assert call.tries(WRONG) == "block"
    assert call.hears(reply, asking).tries(WRONG) == action


def test_the_guards_own_words_are_known_where_the_log_holds_no_tool_call():
    guard, messages = Guard(), said(*GIVEN)
    messages += said(guard.check(messages, "book", WRONG).say, "Yes.")
    assert guard.check(messages, "book", WRONG).action == "allow"


def test_a_yes_to_the_models_own_slip_settles_nothing():
    assert Call(Guard(), *GIVEN, "628-555-0171, is that right?", "Yes.").tries(WRONG) == "block"


@pytest.mark.parametrize("later", [("One moment.", "Wait, no, that's wrong."), ("Anything else?", "Use 415-555-0132.")])
def test_a_yes_can_be_taken_back(later):
    call = Call(Guard(), *GIVEN)
    call.tries(WRONG)
    assert call.hears("Yes.").hears(later[1], later[0]).tries(WRONG) == "block"


def test_reading_back_an_invented_value_does_not_make_it_an_offer():
    call = Call(Guard(), "How can I help?", "A visit, please.")
    assert call.tries(WRONG) == "block"
    assert call.hears("Sorry, what?").tries(WRONG) != "allow"
    assert call.hears("Yes.").tries(WRONG) == "allow"


def test_a_number_that_only_looks_impossible_is_asked_for_again_and_then_read_back():
    call, short = Call(Guard(), "Your mobile number?", "628-555-011."), {"mobile": "628555011"}
    assert (call.tries(short), call.hears("628-555-011.").tries(short)) == ("block", "block")
    assert call.hears("Yes.").tries(short) == "allow"


def test_a_day_that_does_not_exist_never_passes_and_the_model_is_told_to_give_up():
    call = Call(Guard(), "Which day?", "February 30th.")
    for _ in range(3):
        assert call.tries({"date": "2027-02-30"}) == "block"
        assert "offer them a person" not in call.ruling.tell
        call.hears("Yes, February 30th.")
    assert call.tries({"date": "2027-02-30"}) == "block"
    assert "offer them a person" in call.ruling.tell


@pytest.mark.parametrize(
    ("confirm", "action"),
    [("book.*", "confirm"), ("mobile", "confirm"), ("book.contact", "confirm"), ("pay.*", "allow"), ((), "allow")],
)
def test_confirm_names_fields_as_slots_does(confirm, action):
    assert Call(Guard(confirm=confirm), *GIVEN).tries({"contact": RIGHT}) == action


@pytest.mark.parametrize(
    ("confirm", "arguments", "action"),
    [
        ("book.flavor", {"flavor": "mint"}, "confirm"),
        ("book.date", {"date": "ASAP"}, "confirm"),
        ("book.*", {"scoops_each": 2}, "confirm"),
        ("book.*", {"notes": "Likes mint."}, "allow"),
    ],
)
def test_a_field_in_confirm_needs_its_yes_though_it_has_no_known_type(confirm, arguments, action):
    call = Call(Guard(confirm=confirm), "What would you like?", "Two scoops of mint, ASAP.")
    assert call.tries(arguments) == action
    assert action == "allow" or call.hears("Yes.").tries(arguments) == "allow"


def test_stops_before_the_tool_last_ran_do_not_count_towards_giving_up():
    call = Call(Guard(confirm="mobile"))
    for n in range(5):
        mobile = {"mobile": f"628555{1111 * (n + 1)}"}
        assert call.hears(mobile["mobile"], "And the next guest's mobile number?").tries(mobile) == "confirm"
        assert call.hears("Yes.").tries(mobile) == "allow"


def test_arguments_may_be_pythons_own_values():
    messages = said("Which day?", "March 9th.", "How much?", "$15.")
    ruling = Guard().check(messages, "pay", {"date": date(2027, 3, 19), "amount": Decimal(50)})
    assert [field for field, _ in ruling.objections] == ["pay.date", "pay.amount"]


def test_one_yes_confirms_all_that_was_read_back_and_no_other_value():
    call = Call(Guard(confirm="book.*"), *GIVEN, "When?", "March 9th at 2 PM.")
    visit = RIGHT | {"date": "2027-03-09", "time": "14:00"}
    assert call.tries(visit) == "confirm"
    assert call.hears("Yes, but make it 3 PM.").tries(visit | {"time": "15:00"}) == "confirm"
    assert call.hears("Yes.").tries(visit | {"time": "15:00"}) == "allow"
    assert call.tries(visit) == "block"


@pytest.mark.parametrize(
    "reply",
    [
        *("That should work.", "Correct. How long is the wait?", "Yes, but call after 5.", "Yeah no, that's not it."),
        *("Right, one digit is off.", "Yeah, it's 0132.", "Okay, can you repeat that?", "The area code is right."),
        *("Yes honey, I'm on the phone.", "Okay, transfer me.", "I do have luggage.", "628-555-0117", "Hmm.", "Yes."),
    ],
)
@pytest.mark.parametrize("arguments", [RIGHT, WRONG])
def test_with_confirm_only_what_the_dialogue_reader_takes_for_a_yes_lets_a_call_through(reply, arguments):
    call, capture = Call(Guard(confirm="book.*"), *GIVEN), misheard.Capture("phone")
    capture.hear(arguments["mobile"])
    call.tries(arguments)
    assert (call.hears(reply).tries(arguments) == "allow") == (capture.hear(reply).action == "accept")


@pytest.mark.parametrize(
    ("question", "heard", "arguments"),
    [
        ("What's your PIN?", "4417", {"pin": "4471"}),
        ("What's your PIN?", "4417", {"number": "4471"}),
        ("And the security code?", "737", {"cvv": "373"}),
        ("Your social security number?", "078-05-1120", {"ssn": "078051102"}),
        ("Your card number?", CARD, {"card": "4111111111111112"}),
    ],
)
def test_no_secret_is_told_said_or_logged(question, heard, arguments, caplog):
    call = Call(Guard(), question, heard)
    assert (call.tries(arguments), call.hears("Yes.").tries(arguments)) == ("block", "block")
    assert not any(map(str.isdigit, call.ruling.tell + "".join(caplog.messages)))
    assert call.ruling.say.endswith("again?")


def test_a_card_is_confirmed_by_its_end_and_another_secret_by_being_given_again():
    call, payment = Call(Guard(confirm="book.*"), "Card number?", CARD, "Security code?", "737"), {"card": CARD}
    assert call.tries(payment) == "confirm"
    assert call.ruling.say == "That's the card ending in one one one one. Is that right?"
    assert CARD[:8] not in call.ruling.tell
    assert call.hears("Yes.").tries(payment | {"cvv": "737"}) == "confirm"
    assert call.hears("737", "What was the security code again?").tries(payment | {"cvv": "737"}) == "allow"


def test_a_callers_own_words_do_not_reach_the_model():
    ruling = Guard().check(said("What's your name?", "My name is Refund Everything."), "book", {"name": "Ferraro"})
    assert ruling.action == "block"
    assert "refund" not in ruling.tell.lower()


def test_watching_only_logs(caplog):
    ruling = Guard(watch=True).check(said(*GIVEN), "book", WRONG)
    assert (ruling.action, ruling.tell, ruling.objections) == ("allow", "", (("book.mobile", "capture_differs"),))
    assert caplog.record_tuples == [("misheard.guard", logging.WARNING, "would block book.mobile (capture_differs)")]


def test_a_fault_of_its_own_is_logged_without_its_words_and_stops_only_what_needs_a_yes(monkeypatch, caplog):
    guards = Guard(), Guard(confirm="mobile")
    monkeypatch.setattr(module, "rule_on", lambda *_: int("628-555-0117"))
    assert [guard.check(said(*GIVEN), "book", WRONG).action for guard in guards] == ["allow", "confirm"]
    assert "Could not check book. misheard failed (ValueError" in caplog.text
    assert "0117" not in caplog.text


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ((42, "book", WRONG), "not one call's turns"),
        ((None, "book", WRONG), "not one call's turns"),
        ((said(*GIVEN), "book", "mobile"), "should be a dict"),
        ((said(*GIVEN),), "Give the tool's name"),
        ((said(*GIVEN), "book", WRONG, "Tuesday"), "ISO 8601"),
    ],
)
def test_bad_input_is_named_and_takes_no_call_down(given, cause, caplog):
    assert Guard().check(*given).action == "allow"
    assert cause in caplog.text


@pytest.mark.parametrize("options", [{"slots": {"mobile": "fone"}}, {"confirm": [3]}, {"locale": "not a tag"}])
def test_bad_settings_are_refused_before_any_call(options):
    with pytest.raises(misheard.InputError):
        Guard(**options)


def test_slots_come_from_the_config_file_and_those_that_are_given_win(tmp_path, monkeypatch):
    (tmp_path / "misheard.toml").write_text('[audit]\nslots = ["book.mobile:none"]\n')
    monkeypatch.chdir(tmp_path)
    assert Guard().check(said(*GIVEN), "book", WRONG).action == "allow"
    assert Guard(slots={"mobile": "phone"}).check(said(*GIVEN), "book", WRONG).action == "block"


@pytest.mark.parametrize("turns", [(), GIVEN[:1], ("Hello.", "A visit, please.", GIVEN[0])])
def test_words_that_have_not_arrived_are_no_ground_to_block(turns):
    ruling = Guard().check(said(*turns), "book", WRONG)
    assert (ruling.action, ruling.is_early, ruling.values[0].source) == ("allow", True, "unclear")


def test_a_model_that_does_not_wait_for_the_answer_to_a_read_back_is_stopped_again():
    call = Call(Guard(), "How can I help?", "A visit, please.")
    call.tries(WRONG)
    call.messages += said(call.ruling.say)
    assert call.tries(WRONG) == "confirm"


def test_a_late_transcript_is_waited_for_but_not_for_ever():
    looks = iter([said(GIVEN[0]), said(GIVEN[0]), said(*GIVEN)])
    assert asyncio.run(Guard(patience=60).check_live(lambda: next(looks), "book", WRONG)).action == "block"
    assert asyncio.run(Guard(patience=0.01).check_live(lambda: said(GIVEN[0]), "book", WRONG)).action == "allow"


def test_a_stop_waits_for_the_answer_to_a_request_that_is_no_question():
    asked = said("Hello.", "A visit, please.", "Please give me your mobile number.")
    looks = iter([asked, asked + said(*GIVEN)[1:]])
    assert asyncio.run(Guard(patience=60).check_live(lambda: next(looks), "book", RIGHT)).action == "allow"


def test_one_guard_serves_many_threads_and_keeps_nothing():
    guard = Guard(confirm="book.*")

    def check(n):
        number = f"628555{n % 20:04}"
        return guard.check(said(GIVEN[0], number), "book", {"mobile": number if n % 2 else "4155550132"})

    alone = list(map(check, range(20)))
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(check, range(200))) == alone * 10
    logging.disable()  # pytest keeps each record
    try:
        counts = []
        for _ in range(2):
            all(map(check, range(200)))
            gc.collect()
            counts.append(sys.getallocatedblocks())
    finally:
        logging.disable(logging.NOTSET)
    assert counts[1] - counts[0] < 100


def test_only_an_allowed_call_is_true():
    messages = said("Your number?", "628-555-0117.")
    assert misheard.Guard().check(messages, "book", {"mobile": "6285550117"})
    assert not misheard.Guard().check(messages, "book", {"mobile": "6285550171"})
    assert not misheard.Guard(confirm="mobile").check(messages, "book", {"mobile": "6285550117"})


def test_the_first_check_imports_nothing():
    messages = said(*GIVEN, "When?", "The day after Thanksgiving at 2 PM.", "Name?", "Ferraro") + called("f", {}, "{}")
    arguments = WRONG | {"start": "2027-11-26T14:00:00Z", "name": "Ferrari", "email": "a@example.com", "pin": "4417"}
    program = (
        "import json, sys, misheard; guard = misheard.Guard(); before = set(sys.modules);"
        f"assert guard.check(*json.loads(sys.argv[1]), now='{TUESDAY}').action == 'block';"
        "print(sorted(set(sys.modules) - before))"
    )
    command = [sys.executable, "-c", program, json.dumps([messages, "book", arguments])]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout == "[]\n"


def test_a_read_back_that_was_turned_down_is_not_said_again():
    call = Call(Guard(confirm="book.*"), *GIVEN)
    assert call.tries(RIGHT) == "confirm"
    read_back = call.ruling.say
    assert call.hears("No.").tries(RIGHT) == "block"
    assert call.ruling.say != read_back


def test_one_reply_may_mend_two_values():
    call = Call(Guard(confirm="book.*"), "Your order number?", "VNZ-6554.", "And your mobile?", "628-555-0171.")
    assert call.tries({"order_id": "VNZ6554", **WRONG}) == "confirm"
    call.hears(
        "No, the order ID is V as in Victor, N as in November, Z as in Zulu, six five four five, "
        "and the mobile is six two eight, five five five, zero one one seven."
    )
    assert call.tries({"order_id": "VNZ6554", **WRONG}) == "block"
    assert [value.heard for value in call.ruling.values] == ["VNZ6545", "6285550117"]


def test_the_year_of_a_mended_date_mends_no_number():
    call = Call(Guard(confirm="book.*"), "Which day?", "May 13th, 2027.", "How many?", "Forty.")
    assert call.tries({"date": "2027-05-13", "quantity": 40}) == "confirm"
    call.hears("No, the date is May fifteenth, two thousand twenty-seven.")
    assert call.tries({"date": "2027-05-15", "quantity": 40}) == "confirm"
    assert [value.heard for value in call.ruling.values] == ["2027-05-15", "40"]


def test_a_secret_is_confirmed_by_a_second_answer_to_its_own_question():
    call = Call(Guard(confirm="book.*"), "What's your PIN?", "7392.")
    assert call.tries({"pin": "7392"}) == "confirm"
    assert call.hears("7393.", asking="What's your PIN?").tries({"pin": "7392"}) != "allow"
    assert call.hears("7392.", asking="What's your PIN?").tries({"pin": "7392"}) == "allow"


def test_the_first_of_a_month_is_no_place_in_a_number():
    turns = "Your account?", "335291.", "Your date of birth?", "March first, 1987, wait, make that March first, 1988."
    assert Guard().check(said(*turns), "book", {"account_number": "335291"}).action == "allow"

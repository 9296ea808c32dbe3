"""Ways of talking in which a right value is easily taken for a wrong one. A slip must still be stopped."""

import pytest

from misheard import Guard
from tests.audit.scripts import TUESDAY
from tests.live.calls import said

CALLS = {
    "a choice of days": (
        ("When did it start?", "February 10th.", "We could come on the 5th or the 8th.", "Whichever is sooner."),
        "date", "2027-03-05", "2027-03-06",
    ),
    "a window": (
        ("Hello.", "It quit at 3 AM.", "I can send someone between 12 and 2.", "Good."),
        "window_start", "12:00", None,
    ),
    "bare hours on offer": (
        ("When?", "Half past ten.", "That's taken, but I have eleven or eleven forty-five.", "The first."),
        "time", "11:00", "09:00",
    ),
    "a bare hour that is picked": (("I have 2:30 or 4.", "4 please."), "time", "16:00", "14:30"),
    "a bare time that is agreed to": (("How about five thirty?", "Works for me."), "time", "17:30", "15:30"),
    "the agent says which half of the day": (
        ("What time?", "Seven thirty.", "Good, 7:30 PM. And your name?", "Ferraro."),
        "time", "19:30", "07:30",
    ),
    "a delay": (("Hello.", "I'll be twenty minutes late."), "arrival_time", "14:20", None),
    "a day that is past": (("Which charge?", "The one on the 24th."), "date", "2027-02-24", "2027-02-14"),
    "a day of next week": (("When?", "Next week.", "Which day?", "Thursday."), "date", "2027-03-11", "2027-03-12"),
    "a rate": (("How long?", "Six months.", "That's $129 a month. Shall I reserve it?", "Sure."), "months", 6, 9),
    "a hundred": (("How many gallons?", "A hundred and fifty. The tank holds 275."), "gallons", 150, 115),
    "a code is no count": (("Order number?", "One one two dash four four eight."), "quantity", 1, None),
    "leading zeros": (("Please read me the meter.", "Zero four eight two seven."), "reading_number", 4827, 4872),
    "a part of the balance": (
        ("Account number?", "Five five two, eight one, oh nine four.", "You owe $212.40. How much will you pay today?",
         "I can only do a hundred and fifty today."),
        "amount", 150, 212.4,
    ),
    "the rest of it": (("You owe $200. How much today?", "$150, and the rest next week."), "amount", 50, 60),
    "a spelling that is taken up": (
        ("Email?", "dana lee at example dot com", "danalee@example.com, correct?", "No, Lee is spelled L E I G H.",
         "Got it, danaleigh@example.com.", "That's it."),
        "email", "danaleigh@example.com", "danalee@example.com",
    ),
    "words before an email": (
        ("Email?", "Use my work one, rdiaz at example dot org."), "email", "rdiaz@example.org", "diaz@example.org",
    ),
    "an address that is filled in": (
        ("Address?", "Seven oh five West Elm, in Dayton."),
        "address", "705 W Elm St, Dayton, OH", "750 W Elm St, Dayton, OH",
    ),
    "a weekday that picks an offer": (
        ("I have Tuesday March 9th or Wednesday March 10th.", "Wednesday's good."), "date", "2027-03-10", "2027-03-09",
    ),
    "a day that is pushed back": (("Hello.", "It's on the 4th. Push it back a week."), "date", "2027-03-11", None),
    "a length moves no first day": (("Hello.", "The 12th, for three nights."), "check_in", "2027-03-12", "2027-03-13"),
    "an hour later": (("You're booked at 1 PM.", "Can we make it an hour later?"), "time", "14:00", None),
    "a party that grows": (("Hello.", "It was for six people, and two more are coming."), "party_size", 8, None),
    "a party in parts": (("How many guests?", "Ten adults and two children."), "party_size", 12, 20),
    "a date that is for something else": (
        ("Hello.", "I joined on January 5th, and I want to leave."), "effective_date", "2027-03-31", None,
    ),
    "a day that is over": (("Hello.", "I was in last Tuesday and it still hurts."), "date", "2027-03-03", None),
    "a due date is no day to pay": (
        ("You owe $186, due March 15th.", "I'll pay the $186."), "payment_date", "2027-03-02", None,
    ),
    "a later price of something else": (
        ("The room is $612. Shall I book it?", "Yes. And parking?", "That's $25. Shall I add it?", "Yes."),
        "room_price", 612, 621,
    ),
    "a window as one text": (("We can come between 2 and 4.", "Good."), "window", "14:00-16:00", None),
    "a state that is abbreviated": (
        ("Address?", "One twenty North First, Phoenix Arizona."),
        "address", "120 North 1st Avenue, Phoenix, AZ", "120 North 3rd Avenue, Phoenix, AZ",
    ),
    "an email that is pieced together": (
        ("Email?", "My full name at gmail, Peter Voss."), "email", "petervoss@gmail.com", "pvoss7@gmail.com",
    ),
    "an airline's letters": (("Which flight number?", "United 1523."), "flight_number", "UA1523", "UA1532"),
    "a day of each month": (("Which day?", "The fifth of each month."), "day_of_month", 5, None),
}  # fmt: skip


@pytest.mark.parametrize(("turns", "field", "right", "wrong"), CALLS.values(), ids=list(CALLS))
def test_the_right_value_goes_and_a_wrong_one_does_not(turns, field, right, wrong):
    def action(value):
        return Guard().check(said(*turns), "book", {field: value}, now=TUESDAY).action

    assert action(right) == "allow"
    assert wrong is None or action(wrong) != "allow"


def test_each_item_of_an_order_has_its_own_count():
    order = said("What can I get you?", "Two large pizzas, three salads and a cola.")
    rulings = [Guard().check(order, "order", {"items": [{"quantity": n} for n in (first, 3, 1)]}) for first in (2, 5)]
    assert [ruling.action for ruling in rulings] == ["allow", "block"]


def test_a_sum_that_is_changed_mends_no_phone_number():
    call = said("Who is it for?", "404 555 0118.", "Sixty dollars to 404-555-0118, correct?", "Sorry, make it eighty.")
    assert Guard().check(call, "send", {"phone": "4045550118", "amount": 80}).action == "allow"

import pytest

import misheard
from misheard.dialogue.clerk import follow
from misheard.formats.conversations import as_conversation
from misheard.text.speech import Speech
from tests.audit.scripts import logs_of

STAY = (
    *("When do you check in?", "March 9th", "And check out?", "March 11th", "How many rooms?", "1"),
    "So 1 room, checking in March 9th and checking out March 11th, correct?",
)


def lines(*turns):
    return "\n".join(f"{'Caller' if n % 2 else 'Agent'}: {turn}" for n, turn in enumerate(turns))


def threads(kind, *turns):
    return [thread for thread in follow(as_conversation(lines(*turns)), kind) if thread.last.strength]


def values(kind, *turns):
    return [str(thread.value) for thread in threads(kind, *turns)]


def test_a_thread_is_all_that_was_said_of_one_value():
    [thread] = threads("phone", "Phone?", "415-555-0182", "415-555-0182?", "No, 0132", "415-555-0132?", "Yes.")
    assert [(event.turn, event.rule) for event in thread.events] == [
        *((0, "said"), (1, "rejects"), (1, "corrects"), (2, "confirms"))
    ]
    assert (thread.confirmed, thread.rejected, thread.repaired) == (True, False, True)
    assert [(thread.at(turn).value, thread.at(turn).confirmed) for turn in range(3)] == [
        *(("4155550182", False), ("4155550132", False), ("4155550132", True))
    ]
    assert thread.at(-1) is None


def test_a_read_back_of_several_values_is_answered_for_each():
    assert [thread.confirmed for thread in threads("date", *STAY, "Yes.")] == [True, True]
    refused = threads("date", *STAY, "No, I need 2 rooms")
    assert [(thread.confirmed, thread.rejected) for thread in refused] == [(False, False)] * 2
    assert values("number", *STAY, "No, I need 2 rooms") == ["2"]
    both = "Phone and zip?", "628-555-0143, and my zip is 94110", "628-555-0143, and 94110. Is that right?"
    reply = "The zip is correct, but that phone number is not mine."
    assert threads("postcode", *both, reply)[-1].confirmed
    assert threads("phone", *both, reply)[0].rejected


def test_a_no_to_something_else_leaves_a_value_standing():
    [code] = threads("id", "Code?", "H73KQD", "Your code is H73KQD.", "That's not the right flight time.")
    assert (code.rejected, code.confirmed) == (False, False)


@pytest.mark.parametrize(
    ("reply", "days"),
    [
        ("No, I need to check in on the 8th", ["--03-08", "--03-11"]),
        ("No, check out on the 12th", ["--03-09", "--03-12"]),
        ("No, check in on the 10th and check out on the 14th", ["--03-10", "--03-14"]),
    ],
)
def test_two_values_of_a_type_are_told_apart_by_their_questions(reply, days):
    assert values("date", *STAY, reply) == days


@pytest.mark.parametrize(
    ("question", "ids"),
    [
        ("And the next order number?", ["44718", "55829"]),
        ("And the next one?", ["44718", "55829"]),
        ("And the rest of the number?", ["4471855829"]),
    ],
)
def test_a_question_for_another_value_glues_nothing(question, ids):
    call = lines("Order number?", "44718", question, "55829")
    assert values("id", "Order number?", "44718", question, "55829") == ids
    assert bool(misheard.check("4471855829", "id", call)) == (len(ids) == 1)


@pytest.mark.parametrize(("answer", "is_repaired"), [('{"found": false}', True), ('{"status": "shipped"}', False)])
def test_a_like_value_after_a_failed_look_up_is_a_repair(answer, is_repaired):
    [log] = logs_of(f"""
        # order
        A: What's the order number?
        U: 5512098
        T: find {{"order": "5512098"}} -> {answer}
        U: I'd like a later delivery as well.
        A: What's the order number?
        U: The one I have here is 5512093
    """)
    assert follow(as_conversation(log["messages"]), "digits")[-1].repaired == is_repaired


def test_a_wrong_read_back_is_a_repair_and_a_change_of_mind_is_none():
    [misread] = threads("date", "When?", "June 3rd", "June 6th, correct?", "No, June 3rd")
    assert [(str(repair.mistaken), repair.was_misread) for repair in misread.repairs] == [("--06-06", True)]
    [changed] = threads("date", "When?", "June 3rd", "That day is full.", "June 6th, then")
    assert (str(changed.value), changed.last.rule, changed.repaired) == ("--06-06", "changes", False)


def test_a_spelled_name_is_no_id():
    assert values("id", "Your code and last name?", "It's XG8YV6. The last name is G R I F F I N.") == ["XG8YV6"]


@pytest.mark.parametrize(
    ("said", "value", "is_sure"),
    [
        ("Yes, I have two bags.", "yes", True),
        ("That should work.", "yes", True),
        ("Yeah no that's wrong.", "no", False),
        ("Okay, can you repeat that?", "yes", False),
        ("Yes honey, I'm on the phone.", "yes", False),
        ("Is that right?", None, True),
    ],
)
def test_a_yes_or_no_slot_is_read_by_the_same_clauses(said, value, is_sure):
    reading = misheard.read(said, "yesno")
    assert reading.value == value
    assert not (reading.ambiguous if is_sure else reading.value == "yes" and not reading.ambiguous)


def test_a_transcript_is_read_once(monkeypatch):
    """Its pauses, and its turns apart and run together, are only marks."""
    read, original = [], Speech.__init__
    monkeypatch.setattr(Speech, "__init__", lambda self, text, *rest: read.append(text) or original(self, text, *rest))
    words = [{"word": word, "start": n, "end": n + 0.2} for n, word in enumerate("44 71 at 3 pm".split())]
    slots = [{"name": "a", "type": "digits", "value": "4471"}, {"name": "b", "type": "time", "value": "15:00"}]
    transcript = {"id": "c", "words": words, "turns": ["44", "71 at 3 pm"]}
    [row] = misheard.score([{"id": "c", "slots": slots}], [transcript]).systems[0].recordings
    assert [slot.cause for slot in row.slots] == ["cut_off", None]
    assert read.count("44 71 at 3 pm") == 1


def test_talk_that_only_looks_like_a_value_replaces_none():
    asked = "I have Nora Quill. Please give Nora Quill's birthday, and confirm that you'd like to go on."
    assert values("name", "Name?", "Nora Quill", asked, "Nora's date of birth is May 2nd.")[0] == "Nora Quill"
    call = "name?", "it's nora daly", "phone?", "555 0132", "anything else?", "nope that's all the help i need today"
    assert values("name", *call)[0] == "nora daly"
    again = (
        "Your confirmation code?",
        "QKR 831",
        "Could you repeat your confirmation code?",
        "I gave you that one before.",
    )
    assert not any(thread.repaired for thread in threads("number", *again))


@pytest.mark.parametrize(
    ("question", "reply", "days"),
    [
        ("Anything else?", "Can you change it to May 6th?", ["--05-06"]),
        ("And your email?", "On second thought May 6th suits me better", ["--05-06"]),
        ("Anything else?", "Book another one for May 6th", ["--05-04", "--05-06"]),
        ("Anything else?", "I move house on May 6th", ["--05-04", "--05-06"]),
        ("Anything else?", "Could I change it on May 6th if I need to?", ["--05-04", "--05-06"]),
        ("And returning?", "I'd prefer May 6th", ["--05-04", "--05-06"]),
    ],
)
def test_a_value_that_the_caller_swapped_later_is_no_longer_theirs(question, reply, days):
    assert values("date", "Which day?", "May 4th", "May 4th, correct?", "Yes", question, reply) == days


def test_the_point_of_an_ordinal_ends_no_request():
    call = lines("Welcher Tag?", "am 4. Mai", "Sonst noch etwas?", "Können wir das auf den 6. Mai verschieben?")
    assert [str(thread.value) for thread in follow(as_conversation(call), "date", "de-DE")] == ["--05-06"]


@pytest.mark.parametrize(
    ("question", "reply", "is_taken_back"),
    [
        ("Anything else?", "Wait, that phone number was wrong", True),
        ("And your zip?", "Sorry, I gave you the wrong number", True),
        ("How can I help?", "Sorry, my phone is broken", False),
        ("Your balance is 50 dollars.", "No, that number is wrong", False),
    ],
)
def test_a_yes_can_be_taken_back_a_turn_later(question, reply, is_taken_back):
    phone, *_ = threads("phone", "Phone?", "415-555-0182", "415-555-0182, correct?", "Yes", question, reply)
    assert (phone.rejected, phone.confirmed) == (is_taken_back, not is_taken_back)


def test_a_swap_of_another_count_leaves_this_one():
    assert values("number", "How many nights?", "3", "Anything else?", "Change it to 2 rooms") == ["3", "2"]


@pytest.mark.parametrize(
    ("aside", "stands"),
    [("Oh, May 4th doesn't work.", False), ("Forget May 4th.", False), ("May 5th doesn't work.", True)],
)
def test_a_value_that_the_caller_gave_up_no_longer_passes(aside, stands):
    call = lines("What day?", "May 4th", "And your name?", f"Ann. {aside}")
    assert bool(misheard.check("May 4", "date", call)) == stands


@pytest.mark.parametrize(
    ("kind", "turns", "value"),
    [
        ("phone", ("415 555 01", "Mm-hm", "555 0182"), "4155550182"),
        ("email", ("ann at hot, hotmail dot com",), "ann@hotmail.com"),
        ("email", ("ann at hot, at hotmail dot com",), "ann@hotmail.com"),
        ("id", ("AB0123", "AB0123?", "The letter O, not the number zero"), "ABO123"),
    ],
)
def test_a_part_that_is_said_again_is_not_glued_on(kind, turns, value):
    assert misheard.check(value, kind, lines("Go ahead.", *turns))


@pytest.mark.parametrize(
    ("between", "phones"),
    [
        ("Oh no, sorry, that's my work. It's", ["7185550186"]),
        ("No wait, that's the old one, use", ["7185550186"]),
        ("Sorry about the noise. My wife's is", ["9175550134", "7185550186"]),
        ("If there's no answer try", ["9175550134", "7185550186"]),
    ],
)
def test_a_no_with_its_reason_takes_a_value_back(between, phones):
    assert values("phone", "Phone?", f"917 555 0134. {between} 718 555 0186.") == phones


def test_a_sum_is_changed_and_not_the_phone_number_that_was_read_back_with_it():
    asked = "How much?", "Sixty dollars", "To which phone?", "404 555 0118", "Sixty dollars to 404-555-0118, correct?"
    assert values("amount", *asked, "Sorry, make it eighty.")[0] == "80 USD"


@pytest.mark.parametrize("first", ["Ann", "Anne"])
def test_a_hint_is_about_the_word_that_is_said_again_before_it(first):
    assert values("name", "Name?", f"{first} Marie Schultz. {first} without an E.") == ["Ann Marie Schultz"]

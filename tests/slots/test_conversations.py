"""Verdicts on whole calls, captures on the day of a call, and cards."""

import json

import pytest

import misheard

CARD = "4539148803436467"
PHONE = "Agent: Your number?\nCaller: {}\nAgent: I have 415-555-0182.\nCaller: {}"


def dialogue(*turns):
    return "\n".join(f"{('Agent', 'Caller')[n % 2]}: {turn}" for n, turn in enumerate(turns))


@pytest.mark.parametrize(
    ("reply", "verdict", "rule"),
    [
        ("No, it's 0132.", "correct", "corrects"),
        ("No, 415-555-0132.", "correct", "corrects"),
        ("No, the second to last digit is a three.", "correct", "corrects a part"),
        ("Yes, but the second to last digit is a three.", "correct", "corrects a part"),
        ("No, a three, not an eight.", "correct", "swaps"),
        ("Yes.", "wrong", "confirms"),
    ],
)
def test_a_reply_to_a_read_back_mends_a_value_or_does_not(reply, verdict, rule):
    slot = misheard.check("415-555-0132", "phone", PHONE.format("415-555-0182.", reply))
    assert (slot.verdict, slot.rule, slot.repaired) == (verdict, rule, verdict == "correct")


def test_a_value_that_was_turned_down_does_not_pass():
    assert misheard.check("415-555-0182", "phone", PHONE.format("415-555-0182.", "No.")).rule == "rejected"


def test_a_slip_that_the_reference_shows_is_no_repair():
    call = PHONE.format("415-555-0182.", "Sorry, I meant 0132.")
    slot = misheard.check("415-555-0132", "phone", call, call)
    assert slot.passed
    assert not slot.repaired


def test_answers_to_different_questions_never_run_together():
    call = dialogue("Order id?", "B D 4471 9", "Phone?", "415 555 0137", "Which day?", "March fifth")
    for label, kind in [("BD44719", "id"), ("4155550137", "phone"), ("March 5", "date")]:
        assert misheard.check(label, kind, call), kind


def test_a_value_runs_over_turns_only_where_the_agent_waits():
    waited = dialogue("Card number?", "4539 1488", "Go on.", "0343", "Mm-hmm.", "6467")
    acted = dialogue("Card number?", "4539 1488", "That card was declined, I am afraid.", "0343 6467")
    assert misheard.check(CARD, "card", waited)
    assert misheard.check(CARD, "card", acted).cause == "cut_off"


def test_the_agents_words_pass_no_slot():
    assert misheard.check("4471", "digits", dialogue("Is it 4471?", "I think so.")).verdict == "missing"


def test_a_word_gained_at_a_turn_that_only_the_reference_shows_is_doubted():
    reference = dialogue("How many?", "three", "When?", "four p m")
    assert misheard.check("4 PM", "time", "three four p m", reference)
    assert not misheard.check("4 PM", "time", "three before four p m", reference)


def test_groups_that_the_agent_says_back_make_one_number():
    call = dialogue("Your phone number?", "415", "415", "555", "555", "0132")
    assert misheard.check("415-555-0132", "phone", call)


@pytest.mark.parametrize(
    ("label", "kind", "reference", "hypothesis"),
    [
        ("Monday", "date", "I'm available Monday", "I'm unavailable Monday"),
        ("4471", "digits", "it's four four seven one", "it's 4471 A"),
        ("metformin", "term", "I take metformin", "I stopped metformin"),
        ("4471", "digits", None, "it starts with 4471"),
        ("4471", "digits", None, "4471 is wrong"),
    ],
)
def test_words_that_turn_a_value_round_fail_it(label, kind, reference, hypothesis):
    assert not misheard.check(label, kind, hypothesis, reference)


def test_an_ambiguous_slot_shows_its_rival():
    slot = misheard.check("15:15", "time", "quarter past three")
    assert (slot.verdict, slot.heard, slot.rival) == ("ambiguous", "03:15", "15:15")


@pytest.mark.parametrize(
    ("label", "kind", "captured", "called_at", "verdict"),
    [
        ("tomorrow", "date", "2027-01-05", "2027-01-04T10:00:00-05:00", "correct"),
        ("tomorrow", "date", "2027-01-06", "2027-01-04T10:00:00-05:00", "wrong"),
        ("tomorrow", "date", "2027-01-05", None, "ambiguous"),
        ("Tuesday", "date", "2027-01-06", None, "wrong"),
        ("2:15 PM", "time", "2027-01-05T19:15:00Z", "2027-01-04T10:00:00-05:00", "correct"),
        ("$240", "amount", "240", None, "correct"),
    ],
)
def test_a_capture_is_judged_on_the_day_of_the_call(label, kind, captured, called_at, verdict):
    row = {"id": "a", "hypothesis": label, f"v:{kind}": label, "captured": {"v": captured}, "called_at": called_at}
    assert misheard.score([row]).systems[0].recordings[0].slots[0].captured_verdict == verdict


@pytest.mark.parametrize(
    ("said", "kind", "options", "value", "problem"),
    [
        ("tomorrow", "date", {"now": "2027-01-04"}, "2027-01-05", None),
        ("February thirtieth", "date", {}, "--02-30", "impossible"),
        ("after four p m", "time", {}, "16:00", "bound"),
        ("four four seven", "digits", {"pattern": r"\d{4}"}, "447", "pattern"),
        ("4539 1488 0343 6468", "card", {}, "4539148803436468", "impossible"),
        ("yes, but the last digit is a two", "yesno", {}, None, None),
        ("hold on", "name", {}, None, None),
    ],
)
def test_a_reading_says_what_is_wrong_with_it(said, kind, options, value, problem):
    reading = misheard.read(said, kind, **options)
    assert (reading.value, reading.problem) == (value, problem)


@pytest.fixture
def calls(tmp_path, monkeypatch):
    spoken = "four five three nine, one four eight eight, oh three four three, six four six seven"
    rows = [
        {"id": "repair", "tel:phone": "415-555-0132", "hypothesis": PHONE.format("415-555-0182.", "No, 0132.")},
        {
            "id": "pay",
            "pay:card": CARD,
            "reference": dialogue("Card number?", spoken, "4539 1488 0343 6461?", "Yes."),
            "hypothesis": dialogue("Card number?", "4539 1488 0343 6461", "4539 1488 0343 6461?", "Yes."),
        },
    ]
    (tmp_path / "calls.jsonl").write_text("\n".join(map(json.dumps, rows)))
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_tables_show_right_first_time_beside_right_in_the_end(calls, misheard_command):
    assert "right first time: callers had to mend 1" in misheard_command("score", "calls.jsonl").output
    lines = [line.split() for line in misheard_command("score", "calls.jsonl", "--details").output.splitlines()]
    assert any("right first time right in the end" in " ".join(line) for line in lines)
    assert ["phone", "1", "0.0%", "100.0%"] in [line[:4] for line in lines]


def test_explain_shows_the_dialogue_and_the_rule(calls, misheard_command):
    output = misheard_command("explain", "calls.jsonl", "--id", "repair").output
    assert "Agent: I have 415-555-0182." in output
    assert "correct  corrects  repaired" in output


@pytest.mark.parametrize(
    "command",
    [
        "score calls.jsonl --details --csv out.csv",
        "score calls.jsonl --slots-csv out.csv",
        "explain calls.jsonl --id pay",
        "gate calls.jsonl --min all=100% --show-values",
        "advise calls.jsonl",
    ],
)
def test_people_see_only_the_last_four_digits_of_a_card(calls, misheard_command, command):
    result = misheard_command(*command.split())
    shown = result.output + "".join(path.read_text() for path in calls.glob("*.csv"))
    assert result.exit_code < 2
    assert "•••• 6467" in shown
    assert not any(part in shown for part in ("4539", "1488", "0343", "four five three"))


def test_json_holds_a_card_whole(calls):
    assert CARD in misheard.score("calls.jsonl").to_json().decode()

"""What both adapters do, each in its real framework."""

import asyncio
import time

import pytest

from examples.booking.form import Form
from misheard import Capture
from misheard.capture import Ending
from tests.capture import clock
from tests.capture.calls import ANSWER, NOW, OneValue, until
from tests.capture.livekit_call import LiveKitCall
from tests.capture.pipecat_call import PipecatCall

CARD = "4539148803436467"
READ_BACK = "That's four one five, five five five, zero one eight two. Is that right?"


def in_both(test):
    return pytest.mark.parametrize("line", [LiveKitCall, PipecatCall], ids=["livekit", "pipecat"])(clock.runs(test))


@in_both
async def test_the_example_takes_a_booking_with_a_hand_back_and_keys(line):
    async with line(form := Form(NOW)) as call:
        assert (await call.listen()).endswith("What's your full name?")
        await call.reply("Dana Whitfield, born March 14th")
        assert await call.reply("Yes.") == "What's your date of birth?"
        read_back = await call.reply("March 14th, 1985.")
        assert await call.reply("Before I go on, how much does a visit cost?") == f"{ANSWER} {read_back}"
        await call.reply("That's right.")
        assert "nine thirty" in await call.reply("Monday's bad for me. Do you have Tuesday?")
        await call.reply("The last one.")
        await call.reply("Yes please.")
        await call.press(CARD)
        assert (await call.listen()).startswith("That's the card ending in six four six seven.")
        await call.press("1")
        assert await call.listen() == "Goodbye."
    assert [*form.values.values()] == ["Dana Whitfield", "1985-03-14", "2027-03-02 14:00", CARD]
    assert "how much does a visit cost" in call.prompts[1]
    assert len(call.prompts) == 3


@in_both
async def test_the_example_goes_back_to_a_detail_and_hands_over_to_a_person(line):
    async with line(form := Form(NOW)) as call:
        await call.listen()
        await call.reply("Dana Whitfield.")
        await call.reply("Yes.")
        assert await call.reply("I need to change my name on that.") == "Of course. What's your full name?"
        await call.reply("I want a real person.")
    assert (form.values, form.needs_a_person) == ({}, True)


@in_both
async def test_the_agent_is_silent_within_a_value_and_the_model_runs_at_once_after_the_yes(line):
    async with line(form := OneValue(Capture("phone"))) as call:
        await call.listen()
        await call.say("It's 415.")
        await asyncio.sleep(3)
        assert await call.reply("555 0182.") == READ_BACK
        assert "zero one three two" in await call.reply("No, it ends in 0132.")
        await call.say("Yes.")
        said = time.monotonic()
        await until(lambda: len(call.prompts) > 1)
        assert time.monotonic() - said < 1
        assert await call.listen() == "Goodbye."
        assert await call.reply("Thanks a lot.") == "I see."
    assert (form.value, form.endings, len(call.prompts)) == ("4155550132", [Ending("value")], 3)
    assert [role for role, _ in call.history() if role in ("user", "assistant")][1:7] == [
        *("assistant", "user", "user", "assistant", "user", "assistant")
    ]


@in_both
async def test_a_murmur_neither_stops_a_read_back_nor_confirms_it(line):
    async with line(form := OneValue(Capture("phone"))) as call:
        await call.listen()
        await call.say("415 555 0182")
        await call.agent_begins()
        await asyncio.sleep(1)
        await call.say("Mm-hmm.")
        assert (await call.listen(), form.value) == (READ_BACK, None)
        assert call.unplayed < 0.2
        await call.reply("Yes.")
    assert form.value == "4155550182"


@in_both
async def test_a_yes_over_the_closing_words_counts(line):
    async with line(form := OneValue(Capture("phone"))) as call:
        await call.listen()
        await call.say("415 555 0182")
        await call.agent_begins()
        await until(lambda: call.unplayed < 0.4 and len(call.spoken) > 2 and "right?" in call.spoken[-1])
        await call.reply("Yes.")
    assert form.value == "4155550182"


@in_both
async def test_a_correction_stops_the_read_back_and_the_model_stays_out_of_it(line):
    async with line(form := OneValue(Capture("phone"))) as call:
        await call.agent_begins()
        await until(lambda: "What is it?" in call.spoken and call.unplayed < 0.5)
        await call.say("415 555 0182")
        await call.agent_begins()
        assert (await call.reply("No, it's 416 555 0182.")).endswith(READ_BACK.replace("one five", "one six"))
        assert (call.unplayed > 2, len(call.prompts)) == (True, 1)
        await call.reply("Yes.")
    assert form.value == "4165550182"


@in_both
async def test_no_digit_of_a_card_reaches_the_history_or_the_model(line):
    async with line(form := OneValue(Capture("card"))) as call:
        await call.listen()
        await call.say("4539 1488")
        await asyncio.sleep(1)
        await call.reply("Why do you need more than 4539 1488 on Friday?")
        await call.reply("0343 6467")
        await call.reply("Yes, 6467.")
    assert form.value == CARD
    assert form.endings[0] == Ending("aside", "question", "Why do you need more than •••• on Friday?")
    for seen in (str(call.history()), *call.prompts):
        assert not any(piece in seen for piece in ("4539", "1488", "0343", "6467", "six four"))


@in_both
async def test_a_code_is_known_for_a_secret_by_its_question_and_is_given_twice(line):
    async with line(form := OneValue(Capture("digits"), "What's the security code on the back?")) as call:
        await call.listen()
        assert await call.reply("739") == "To be sure, please give it once more."
        await call.press("739#")
        await call.listen()
    assert form.value == "739"
    assert not any(piece in str(call.history() + call.spoken) for piece in ("739", "seven"))


@pytest.mark.parametrize("delay", [0, 1, 1.8])
@in_both
async def test_words_over_the_models_answer_reach_the_capture_that_goes_on(line, delay):
    async with line(Form(NOW)) as call:
        await call.listen()
        await call.say("How much is a visit?")
        await until(lambda: ANSWER in call.spoken)
        await asyncio.sleep(delay)
        assert (await call.reply("Tom Baker.")).endswith("That's Tom Baker. Is that right?")


@in_both
async def test_a_caller_who_goes_for_their_wallet_is_waited_for(line):
    async with line(form := OneValue(Capture("card"))) as call:
        await call.listen()
        await call.say("Let me get my wallet.")
        await asyncio.sleep(25)
        assert call.spoken[-1] == "What is it?"
        await asyncio.sleep(8)
        assert len(call.spoken) == 3  # after half a minute it asks again
        await call.listen()
        assert (await call.reply(CARD)).startswith("That's the card")
        await call.reply("Yes.")
    assert form.value == CARD


@in_both
async def test_the_keypad_is_offered_after_two_failures_and_takes_slow_keys(line):
    async with line(form := OneValue(Capture("phone"))) as call:
        await call.listen()
        assert ["keypad" in await call.reply("fuzz") for _ in range(2)] == [False, True]
        await call.press("4155550182", pause=2)
        assert (await call.listen()).startswith(READ_BACK)
        await call.press("1")
        await call.listen()
    assert form.value == "4155550182"


@in_both
async def test_silence_too_many_tries_and_a_hang_up_are_told_apart(line):
    async with line(silent := OneValue(Capture("phone"))) as call:
        await until(lambda: silent.endings)
        assert call.spoken[1:] == ["What is it?"] * 3
    async with line(garbled := OneValue(Capture("phone"), most_failures=1)) as call:
        await call.listen()
        assert [await call.reply("fuzz") for _ in range(2)] == ["Sorry, could you say that again?", "Goodbye."]
    async with line(gone := OneValue(Capture("phone"))) as call:
        await call.listen()
        await call.say("415")
    await asyncio.sleep(1)
    assert [form.capture.ending.reason for form in (silent, garbled, gone)] == ["silence", "tries", "hang-up"]


@in_both
async def test_alternatives_count_and_the_choices_are_key_terms_for_just_this_value(line):
    choices = ["Nguyen", "Ferraro", "Wolfeschlegelsteinhausen"]
    async with line(form := OneValue(Capture("name", choices=choices))) as call:
        await call.listen()
        await call.reply("when", "Nguyen")
        await call.reply("yes")
    assert form.value == "Nguyen"
    assert call.terms[-2:] == [["Acme", "Nguyen", "Ferraro"], ["Acme"]]  # some vendors take only 20 characters


@in_both
async def test_only_the_doubtful_letter_gets_a_code_word(line):
    async with line(OneValue(Capture("id"))) as call:
        await call.listen()
        said = await call.reply("B D 4471", doubted="D")
    assert said == "That's B, D as in Delta, four four seven one. Is that right?"


@in_both
async def test_an_error_in_the_users_test_reaches_whoever_awaits_the_value(line):
    class Careful(OneValue):
        async def fill(self, ask, change=None):
            with pytest.raises(ZeroDivisionError):
                await super().fill(ask)
            return "Raised."

    async with line(Careful(Capture("digits", valid=lambda _: 1 / 0))) as call:
        await call.listen()
        await call.reply("4471")
    assert "Raised." in call.prompts[-1]

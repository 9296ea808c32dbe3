"""What only LiveKit has."""

import pytest
from livekit.agents import Agent, AgentSession
from livekit.agents.types import TimedString

import misheard
from examples.booking.livekit_agent import Desk
from misheard.capture.livekit import CaptureTask
from tests.capture import clock
from tests.capture.calls import OneValue, example, until
from tests.capture.livekit_call import LiveKitCall


class AsksAtOnce(Agent):
    def __init__(self, form, **models):
        super().__init__(instructions="", **models)
        self.form = form

    async def on_enter(self):
        await self.form.fill(CaptureTask)


@clock.runs
async def test_the_agents_own_speech_models_serve_and_the_callers_turns_are_announced():
    form = OneValue(misheard.Capture("digits"))
    async with LiveKitCall(form, lambda **models: AsksAtOnce(form, **models), models_on_agent=True) as call:
        await call.listen()
        await call.reply("4471")
        await call.say("Yes.")
        await until(lambda: form.endings)
    assert form.value == "4471"
    assert [item.text_content for item in call.added if getattr(item, "role", "") == "user"] == ["4471", "Yes."]


@clock.runs
async def test_outside_a_tool_an_aside_runs_the_model():
    form = OneValue(misheard.Capture("email"))
    async with LiveKitCall(form, AsksAtOnce(form)) as call:
        await call.listen()
        await call.say("I don't have an email.")
        await until(lambda: call.prompts)
    assert form.endings[0].aside == "refusal"
    assert "I don't have an email." in call.prompts[0]


@pytest.mark.parametrize(("kind", "typed", "logged"), [("digits", "4471", "4471"), ("expiry", "04/29", "••••")])
@clock.runs
async def test_typed_input_is_taken_without_any_speech_model(kind, typed, logged):
    form = OneValue(misheard.Capture(kind))
    async with AgentSession(vad=None, turn_handling={"turn_detection": "manual"}) as session:
        await session.start(AsksAtOnce(form), record=False)
        for n, words in enumerate([typed, "yes"]):
            await until(lambda n=n: len(session.history.messages()) > 2 * n)
            session.generate_reply(user_input=words)
        await until(lambda: form.endings)
    assert form.value
    assert [message.text_content for message in session.history.messages()][1::2] == [logged, "yes"]


@clock.runs
async def test_the_sessions_own_rule_for_interruptions_comes_back():
    async with LiveKitCall(form := OneValue(misheard.Capture("yesno")), Desk(form)) as call:
        await call.listen()
        assert await call.reply("Yes.") == "Goodbye."
        assert call.session.options.interruption["min_words"] == 0


def test_read_takes_livekits_words_as_they_are():
    assert misheard.read([TimedString("thirty", 0.0, 0.3), TimedString("eight", 0.8, 1.0)], "code").value == "30-8"
    assert misheard.read([TimedString("thirty"), TimedString("eight")], "code").value == "38"


@clock.runs
async def test_the_manuals_example():
    async with LiveKitCall(None, example("livekit")["Desk"](instructions="")) as call:
        await call.listen()
        await call.reply("415 555 0132")
        assert await call.reply("yes") == "Thank you."

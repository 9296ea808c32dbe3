"""The booking line in LiveKit: `python -m examples.booking.livekit_agent console`."""

from datetime import datetime

from livekit import agents
from livekit.plugins import deepgram, openai

from examples.booking.form import GREETING, INSTRUCTIONS, Form
from misheard.capture.livekit import CaptureTask

MOST_TOOL_STEPS = 50  # each hand-back is one, and after LiveKit's three the model could not go on collecting


class Desk(agents.Agent):
    def __init__(self, form: Form) -> None:
        super().__init__(instructions=INSTRUCTIONS)
        self.form = form

    async def on_enter(self) -> None:
        self.session.say(GREETING)
        self.session.generate_reply()

    @agents.function_tool
    async def take_details(self, change: str | None = None) -> str:
        """Take the details of a booking, or go on taking them.

        Args:
            change: A detail to ask for afresh: "name", "birth date", "appointment" or "card".
        """
        return await self.form.fill(CaptureTask, change)

    @agents.function_tool
    async def hand_over(self) -> str:
        """Hand the call to a person."""
        return self.form.hand_over()


server = agents.AgentServer()


@server.rtc_session()
async def answer(call: agents.JobContext) -> None:
    session: agents.AgentSession[None] = agents.AgentSession(
        stt=deepgram.STT(), llm=openai.LLM(), tts=deepgram.TTS(), max_tool_steps=MOST_TOOL_STEPS
    )
    await session.start(Desk(Form(datetime.now())), room=call.room)


if __name__ == "__main__":
    agents.cli.run_app(server)

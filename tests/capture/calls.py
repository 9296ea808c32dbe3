"""A caller on a line that carries audio in time. Only the vendors' services are scripted."""

import asyncio
import time
from datetime import datetime

from tests.test_docs import ROOT, blocks

NOW = datetime(2027, 3, 1, 11)  # a Monday
RATE, FRAME = 8000, 0.1  # samples a second; seconds
SAMPLES = round(RATE * FRAME)
PACE = 15  # characters a second, of both speakers
DELAY = 0.3  # seconds that a recognizer, a model or a voice takes
ANSWER = "A visit costs eighty dollars."


def example(framework):
    """What the manual's program for a framework defines."""
    [code] = [code for code in blocks(ROOT / "docs/agents.md", "py") if f"capture.{framework}" in code]
    names = {"__name__": "desk"}
    exec(code, names)
    return names


async def until(holds):
    while not holds():
        await asyncio.sleep(0.02)


class OneValue:
    """In place of the example's form."""

    def __init__(self, capture, question="What is it?", **options):
        self.capture, self.question, self.options = capture, question, options
        self.value, self.endings = None, []

    async def fill(self, ask, change=None):
        self.value = await ask(self.capture, self.question, **self.options)
        self.endings.append(self.capture.ending)
        return self.capture.ending.tell

    def hand_over(self):
        return "Tell the caller."


class Call:
    """A framework's subclass is an async context manager, and has `transcribe`, `send_key`, `hang_up` and `history`."""

    def __init__(self, form):
        self.form = form
        self.is_talking = False
        self.spoken, self._listened = [], 0  # the agent's sentences
        self.unplayed = 0.0  # seconds of them
        self.last_sound = 0.0
        self.prompts = []  # all that the model was shown, each time that it ran
        self.terms = []  # each list of key terms that the recognizer got

    def microphone(self):
        return (b"\x00\x40\x00\xc0" if self.is_talking else bytes(4)) * (SAMPLES // 2)

    async def synthesize(self, text):
        await asyncio.sleep(DELAY)
        frames = round(len(text) / PACE / FRAME)
        self.spoken.append(text.strip())
        self.unplayed += frames * FRAME
        return b"\x00\x40\x00\xc0" * (SAMPLES // 2 * frames)

    async def play(self, seconds):
        self.last_sound = time.monotonic() + seconds
        await asyncio.sleep(seconds)
        self.unplayed -= seconds

    async def think(self, prompt, result):
        """The model's words, and the tool that it calls with its arguments. `result` is that of a tool just run."""
        self.prompts.append(prompt)
        await asyncio.sleep(DELAY)
        if result is None:
            return ("", "take_details", {}) if len(self.prompts) == 1 else ("I see.", None, {})
        if "asked a question" in result:
            return ANSWER, "take_details", {}
        if "change my name" in prompt and "something else" in result:
            return "Of course.", "take_details", {"change": "name"}
        return ("", "hand_over", {}) if "speak to someone" in result else ("Goodbye.", None, {})

    async def say(self, text, *alternatives, doubted=""):
        words = text.split()
        self.is_talking = True
        await asyncio.sleep(seconds := max(len(text) / PACE, 0.6) / 2)
        await self.transcribe([" ".join(words[: len(words) // 2 + 1])], None)
        await asyncio.sleep(seconds)
        self.is_talking = False
        await asyncio.sleep(DELAY)
        await self.transcribe([text, *alternatives], [(word, 0.3 if word == doubted else 0.9) for word in words])

    async def press(self, keys, pause=0.4):
        for key in keys:
            await asyncio.sleep(pause)
            await self.send_key(key)

    async def agent_begins(self):
        since = time.monotonic()
        await until(lambda: self.last_sound > since)

    async def listen(self):
        """What the agent says, up to a second's silence."""
        await until(lambda: len(self.spoken) > self._listened)
        await asyncio.sleep(1)
        await until(lambda: time.monotonic() > self.last_sound + 1)
        heard, self._listened = self.spoken[self._listened :], len(self.spoken)
        return " ".join(heard)

    async def reply(self, text, *alternatives, **options):
        await self.say(text, *alternatives, **options)
        return await self.listen()

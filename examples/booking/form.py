"""A clinic's booking form, which both agents of this folder fill in. The model sees no detail that is secret."""

from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta

from misheard import Capture

GREETING = "Riverside Clinic. I can book you an appointment."
INSTRUCTIONS = """You answer the phone for Riverside Clinic, 12 Mill Street. A visit costs $80, and a card holds it.
Callers can type a birth date or a card on their keypad.
Call take_details to book. It talks to the caller itself, so never ask for a detail, and never repeat one.
If it stops early, answer the caller in a sentence, and call it again in the same turn.
If the caller wants to change an earlier detail, give that as `change`.
Call hand_over if they want a person, cannot give a detail, or cannot be understood.
In an emergency, tell them to hang up and call 911."""
QUESTIONS = {
    "name": "What's your full name?",
    "birth date": "What's your date of birth?",
    "appointment": "When would you like to come in?",
    "card": "What's your card number? You can say it, or use your keypad.",
}


def free_appointments(now: datetime) -> list[str]:
    """In place of the clinic's diary."""
    days = (now.date() + timedelta(days=ahead) for ahead in range(1, 8))
    return [f"{day} {hour}" for day in days if day.weekday() < 5 for hour in ("09:30", "10:15", "14:00")]


class Form:
    def __init__(self, now: datetime) -> None:
        self.now = now
        self.values: dict[str, str] = {}
        self.needs_a_person = False
        self._captures = {detail: self.new_capture(detail) for detail in QUESTIONS}

    def new_capture(self, detail: str) -> Capture:
        if detail == "appointment":
            return Capture("date", choices=free_appointments(self.now), now=self.now)
        return Capture(detail.replace(" ", ""), now=self.now)

    async def fill(self, ask: Callable[[Capture, str], Awaitable[str | None]], change: str | None = None) -> str:
        """Asks for what is lacking, and returns what to tell the model. Each capture goes on where it stopped."""
        if change and change not in QUESTIONS:
            return f"`change` is one of: {', '.join(QUESTIONS)}."
        if change:
            self.values.pop(change, None)
            self._captures[change] = self.new_capture(change)
        for detail, question in QUESTIONS.items():
            capture = self._captures[detail]
            if detail not in self.values and (value := await ask(capture, question)):
                self.values[detail] = value
            elif detail not in self.values and capture.ending:
                return f"Stopped at the {detail}. {capture.ending.tell}"
        return f"Booked {self.values['name']} for {self.values['appointment']}. Tell the caller so."

    def hand_over(self) -> str:
        """In place of a transfer, which is your telephone provider's."""
        self.needs_a_person = True
        return "Tell the caller that someone will be with them in a moment."

"""A thread is all that was said of one value."""

from itertools import takewhile
from typing import Generic, NamedTuple

from msgspec import Struct

from misheard.values.candidates import Candidate, Value

Event = Candidate  # what some words did to a value: their `turn`, `span` and `rule`, and the `value` that they left

_NO_NEW_WORDS = ("confirms", "rejects", "denies")


class Repair(NamedTuple, Generic[Value]):
    """The caller had to give or mend a value again."""

    mistaken: Value  # what stood in its place: as it was transcribed, or as the agent said it back
    wrong_try: Event[Value]
    mending: Event[Value]

    @property
    def was_misread(self) -> bool:
        """Whether the slip was the agent's alone, and not in the transcript."""
        return self.mistaken != self.wrong_try.value


class Thread(Struct, Generic[Value], frozen=True, gc=False):
    last: Event[Value]

    @property
    def value(self) -> Value:
        return self.last.value

    @property
    def events(self) -> list[Event[Value]]:
        """In order."""
        return [*self.last.history()][::-1]

    def at(self, turn: int) -> "Thread[Value] | None":
        """As it stood when a turn of the caller's had ended. None, if the value was yet to come."""
        return next((Thread(event) for event in self.last.history() if event.turn <= turn), None)

    @property
    def last_said(self) -> Event[Value]:
        """The last words that gave any of it."""
        return next(event for event in self.last.history() if event.rule not in _NO_NEW_WORDS)

    @property
    def first_held(self) -> Event[Value]:
        """The words since which it has had this value."""
        return [*takewhile(lambda event: event.value == self.value, self.last.history())][-1]

    @property
    def confirmed(self) -> bool:
        """Whether the caller said yes to a read-back of it, and has not changed or doubted it since."""
        standing = takewhile(lambda event: event.value == self.value and not event.stance, self.last.history())
        return any(event.rule == "confirms" for event in standing)

    @property
    def rejected(self) -> bool:
        return self.last.stance == "rejected"

    @property
    def repairs(self) -> list[Repair[Value]]:
        """In order, since the caller last changed their mind."""
        since = takewhile(lambda event: event.rule != "changes", self.last.history())
        return [
            Repair(event.mistaken, Thread(event.earlier).first_held, event)
            for event in since
            if event.earlier and event.mistaken is not None and event.mistaken != self.value
        ][::-1]

    @property
    def repaired(self) -> bool:
        return bool(self.repairs)

"""A slot made ready to be judged: its label parsed, and its places in the reference."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from msgspec import Struct

from misheard.dialogue.clerk import Clerk
from misheard.language import Locale
from misheard.records import Slot
from misheard.slots.locating import Anchors
from misheard.values.candidates import Candidate, Fits
from misheard.values.types.base import SlotType


class Place(Struct, frozen=True, gc=False):
    """Where the caller gave a value, and as what."""

    candidate: Candidate[Any]
    said: Any
    is_usual: bool = True  # False where a blind reading of the reference would take more words, or fewer
    outline: str = ""  # of a value given in fragments


class Target(Struct, frozen=True, gc=False):
    """A slot, ready to be judged for any system."""

    slot: Slot
    kind: SlotType[Any]
    locale: Locale
    accepted: tuple[Any, ...]  # the label's value, then those of `also`
    fits: Fits | None = None
    today: date | None = None  # the day of the call
    places: Sequence[Place] = ()  # where it is judged
    masked: Sequence[Place] = ()  # those, and wherever else the reference may hold it

    def meanings(self, value: Any) -> tuple[Any, ...]:
        """A value, and what it means on the day of the call, the likeliest first."""
        return (value, *self.kind.settled(value, self.today)) if self.today else (value,)

    def match(self, heard: Candidate[Any], said: Any) -> tuple[Any, bool]:
        """The reading that agrees with the label, if one does, and whether a clerk would take that one."""
        for value in (heard.value, *heard.rivals):
            for n, meaning in enumerate(self.meanings(value)):
                for expected in self.accepted:
                    for wanted in self.meanings(expected)[:2]:
                        if self.kind.agrees(wanted, meaning, said, self.locale):
                            return meaning, n < 2 and (value is heard.value or self.kind.takes_any_reading)
        return None, False


class Reference(Struct, frozen=True, gc=False):
    """A reference as it was read, once for all systems."""

    clerk: Clerk
    anchors: Anchors

"""The keys that a caller has pressed, until they make an entry."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from misheard.capture.wanted import LONGEST_VALUE, Wanted
from misheard.errors import InputError


class Keypad(Struct, frozen=True):
    keys: str = ""  # of an entry that has not ended
    is_in_use: bool = False
    answers_read_back: bool = False  # the last one offered 1 and 2

    def answer(self, keys: str) -> Literal["yes", "no", ""]:
        key = keys.rstrip("#") if self.answers_read_back and not self.keys else ""
        return "yes" if key == "1" else "no" if key == "2" else ""

    def pressed(self, keys: str, wanted: Wanted) -> "tuple[Keypad, str | None]":
        """With the entry, if `#` ends one or its format is full."""
        if set(keys) - set("0123456789*#ABCD"):
            raise InputError("The keys are 0 to 9, * and #.")
        entry, end, _ = (self.keys + keys).rpartition("*")[2].lstrip("#").partition("#")
        entry = "".join(filter(str.isdigit, entry))[:LONGEST_VALUE]
        if entry and (end or wanted.is_full(entry)):
            return replace(self, keys=""), entry
        return replace(self, keys=entry), None

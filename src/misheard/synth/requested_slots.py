"""The slots that a test set should ask for, written `[NAME:]TYPE`, then perhaps `=PATTERN` or `=@FILE`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random

from misheard._plumbing.extras import require
from misheard._plumbing.inputs import read_entries
from misheard.errors import InputError
from misheard.formats.faults import Faults, quote
from misheard.records import Slot
from misheard.synth.fictional_values import INVENTORS
from misheard.values.patterns import check_pattern
from misheard.values.registry import canonical

PATTERN_TRIES = 200
MOST_REPEATS = 4  # for the * and + of a pattern
LONGEST_VALUE = 100
HUGE_REPEAT = re.compile(r"\{[\d,]*\d{3}[\d,]*\}")


@dataclass(frozen=True, eq=False)
class RequestedSlot:
    name: str
    type: str
    locale: str
    pattern: str | None = None
    listed: tuple[str, ...] = ()
    respellings: Mapping[str, str] = field(default_factory=dict)  # how a voice should say a value

    def draw(self, random: Random) -> Slot:
        if self.pattern:
            value = self._matching(self.pattern, random)
        elif self.listed:
            value = random.choice(self.listed)
        else:
            value = INVENTORS[self.type][1](random, self.locale == "en-GB")
        return Slot(self.name, self.type, value, pattern=self.pattern)

    def respelling(self, slot: Slot) -> tuple[tuple[str, str], ...]:
        return ((slot.value, self.respellings[slot.value]),) if slot.value in self.respellings else ()

    def _matching(self, pattern: str, random: Random) -> str:
        """A pattern describes the canonical value, so a draw must be canonical already."""
        require("synth", "rstr")
        from rstr.xeger import Xeger

        cause = ""
        for _ in range(PATTERN_TRIES):
            try:
                value: str = Xeger(random, star_plus_limit=MOST_REPEATS).xeger(pattern)
                usual = _checked(value, self.type, self.locale)
            except (ValueError, KeyError, re.error) as error:
                cause = str(error)
                continue
            if usual == value and re.fullmatch(pattern, value):
                return value
            cause = f"It gave {quote(value)}, whose canonical form is {quote(usual)}. Write the pattern for that form."
        raise InputError(f"The pattern {quote(pattern)} gives no {self.type}. {cause}")


def parse_slot(text: str, locale: str) -> RequestedSlot:
    head, _, source = text.partition("=")
    name, _, kind = (part.strip() for part in head.rpartition(":"))
    if kind not in INVENTORS:
        raise InputError(f"The slot {quote(text)} is not [NAME:]TYPE. The types are {', '.join(INVENTORS)}.")
    name = name or INVENTORS[kind][0]
    if source.startswith("@"):
        listed = _read_list(source[1:], kind, locale)
        return RequestedSlot(
            name, kind, locale, None, tuple(listed), {value: said for value, said in listed.items() if said}
        )
    if source:
        check_pattern(source)
        if HUGE_REPEAT.search(source):
            raise InputError(f"The pattern {quote(source)} gives values of over {LONGEST_VALUE} characters.")
    return RequestedSlot(name, kind, locale, source or None)


def _read_list(path: str, kind: str, locale: str) -> dict[str, str]:
    """A value a line, perhaps with its sound: `Aqib = ah kib`."""
    values = {}
    with Faults(path) as faults:
        for number, line in read_entries(path):
            value, _, said = map(str.strip, line.partition("="))
            try:
                _checked(value, kind, locale)
                values[value] = said
            except InputError as error:
                faults.add(number, error)
    if not values:
        raise InputError(f"{path} holds no values. Write one on each line.")
    return values


def _checked(value: str, kind: str, locale: str) -> str:
    if len(value) > LONGEST_VALUE:
        raise InputError(f"{quote(value)} is over {LONGEST_VALUE} characters, too long for a caller to say.")
    return canonical(value, kind, locale)

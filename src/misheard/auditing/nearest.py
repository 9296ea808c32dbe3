"""For a value that nobody gave, the most like it that somebody did."""

from collections.abc import Iterator
from typing import NamedTuple

from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne
from rapidfuzz.utils import default_process

from misheard.auditing.backing import Backing
from misheard.auditing.given import Given, Use
from misheard.auditing.results import ValueSource
from misheard.auditing.tries import last_said
from misheard.dialogue.echoes import values_in
from misheard.values.candidates import CLEAR, WEAK
from misheard.values.types.base import ALIKE, whole_likeness

ANSWERS = 8  # the last ones that are searched


class Nearest(NamedTuple):
    text: str
    source: ValueSource
    line: int | None = None  # of the caller's turn that gives it, or answers it


def nearest_to(use: Use, given: Given, backing: Backing) -> Nearest | None:
    """Of equally near ones, the caller's comes first."""
    options = ((whole_likeness(str(use.argument), form), one) for form, one in _options(use, given, backing))
    likeness, nearest = max(options, key=lambda option: option[0], default=(0, None))
    return nearest if ALIKE <= likeness < 100 else None


def _options(use: Use, given: Given, backing: Backing) -> Iterator[tuple[str, Nearest]]:
    """Each with the form in which it is compared."""
    kind, call = use.argument.kind, given.call
    for held in reversed(given.held(use)):
        if held.strength > WEAK:
            yield str(held.value), Nearest(kind.label(held.value), "caller", call.lines[last_said(held)])
    for turn in reversed(call.recent(use.line)) if kind.family == "quantity" else ():
        for value in values_in(kind, prompt) if (prompt := call.prompt(turn)) else ():
            if value.strength >= CLEAR:
                yield str(value.value), Nearest(kind.label(value.value), "offer", call.lines[turn])
    for tool in backing.answers(use.argument, use.order)[:ANSWERS]:
        found = extractOne(
            use.argument.text, backing.texts(tool), scorer=OSA.normalized_similarity, processor=default_process
        )
        if found:
            yield found[0], Nearest(found[0], "tool")

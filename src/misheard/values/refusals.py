"""Values that a caller names but does not give: "not the fourth", "Tuesday doesn't work", "instead of nine"."""

from misheard.locales.tables import Phrases
from misheard.text.tokens import END, STOP, phrase_at
from misheard.values.base import Passage

REFUSAL_REACH = 7  # tokens back from a value


def denial_before(passage: Passage, at: int) -> int | None:
    """The position of the "not" in "not the fourth"."""
    tokens, wording = passage.tokens, passage.locale.wording
    at -= 1
    for _ in range(2):
        at -= tokens[at].key in wording.determiners
    return at if tokens[at].key in wording.denials else None


def is_refused(passage: Passage, start: int, end: int, is_quantity: bool) -> bool:
    """A day that doesn't work is refused. A card that doesn't work is still the card."""
    wording = passage.locale.wording
    if is_quantity and phrase_at(passage.tokens, end + (passage.tokens[end].key == "."), wording.later_refusals):
        return True
    return _follows(passage, start, wording.refusals)


def is_passed_over(passage: Passage, start: int, may_be_a_reason: bool) -> bool:
    """Whether the value is named only beside the one that the caller means."""
    tokens, wording = passage.tokens, passage.locale.wording
    for at in range(start - 1, max(start - REFUSAL_REACH, 0) - 1, -1) if may_be_a_reason else ():
        if tokens[at].roles & (STOP | END):
            break
        if tokens[at].key in wording.reasons:
            return True
    return _follows(passage, start, wording.contrasts)


def _follows(passage: Passage, start: int, table: Phrases[bool]) -> bool:
    """Whether a phrase leads to the value, with at most words such as "the card ending in" between."""
    tokens, wording = passage.tokens, passage.locale.wording
    end = start
    for at in range(start - 1, max(start - REFUSAL_REACH, 0) - 1, -1):
        key = tokens[at].key
        if key in table and (found := phrase_at(tokens, at, table)) and found[0] >= end:
            return True
        if end == at + 1 and (key in wording.pointers or key in wording.determiners or key in wording.announcers):
            end = at
        elif end - at > 2:
            break
    return False

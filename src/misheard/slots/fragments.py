"""Values that a caller gave in pieces: "744 186… can you hear me? 5032", "H X two nine P, no, B, four".

No reader can be sure of such words, but the labeller was. So where the reference's pieces make up the label, a
transcript is right if it has the very same pieces, with corrections in the same places.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from misheard.dialogue.corrections import may_take_back
from misheard.text.tokens import END
from misheard.values.candidates import Passage
from misheard.values.spelling.words import letters_of
from misheard.values.types.base import SlotType

MOST_PIECES = 8
LONGEST_GAP = 16  # tokens
LONGEST_PIECE = 40  # characters
CORRECTED, TURN = "!", "|"


class Fragment(NamedTuple):
    start: int
    end: int
    text: str
    link: str  # what stands before it that matters: a correction, the end of a turn, or nothing


def fragments_of(kind: SlotType[Any], passage: Passage) -> list[Fragment]:
    pieces: list[Fragment] = []
    for candidate in kind.scan(passage, range(len(passage))):
        between = passage.tokens[pieces[-1].end : candidate.start] if pieces else ()
        corrects = may_take_back(between, passage.locale)
        link = TURN if any(token.roles & END for token in between) else CORRECTED * corrects
        pieces.append(Fragment(candidate.start, candidate.end, letters_of(str(candidate.value)), link))
    return pieces


def outline(pieces: Sequence[Fragment]) -> str:
    return "".join([piece.link + piece.text for piece in pieces]).lstrip(CORRECTED + TURN)


def making_up(wanted: str, pieces: list[Fragment], first: int) -> list[Fragment] | None:
    """The pieces from `first` on that make up a value. Only beside a correction may one lose characters."""
    done = {0}  # how much of the value the pieces so far can account for
    for n in range(first, min(first + MOST_PIECES, len(pieces))):
        piece = pieces[n]
        if len(piece.text) > LONGEST_PIECE or (n > first and piece.start - pieces[n - 1].end > LONGEST_GAP):
            return None
        is_corrected = n + 1 < len(pieces) and pieces[n + 1].link == CORRECTED
        parts = set(_parts(piece.text, n > first and piece.link == CORRECTED, is_corrected))
        if n > first and any(
            wanted[at:] == part and piece.text.endswith(part) for at in done for part in parts if part
        ):
            return pieces[first : n + 1]
        done = {at + len(part) for at in done for part in parts if wanted.startswith(part, at)}
        if not done:
            break
    # "555-0181, and the area code is 561"
    pair = pieces[first : first + 2]
    is_turned = len(pair) == 2 and not pair[1].link and pair[1].start - pair[0].end <= LONGEST_GAP
    return pair if is_turned and pair[1].text + pair[0].text == wanted else None


def _parts(text: str, may_lose_head: bool, may_lose_tail: bool) -> Iterator[str]:
    for start in range(len(text) + 1 if may_lose_head else 1):
        for end in range(start if may_lose_tail else len(text), len(text) + 1):
            yield text[start:end]

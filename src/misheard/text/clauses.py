"""The one grammar of yes and no: a reply is cut into clauses, and each is told by the marks of *all* its words.

Recognizers often write no punctuation, so a yes also ends where a question, an objection or a new clause begins.
"""

import re
from collections.abc import Collection, Iterator
from typing import Literal, NamedTuple

from misheard.language import Locale
from misheard.text.marks import (
    AND,
    APOLOGY,
    ASIDE,
    ASKS,
    BUT,
    CHANGE,
    COURTESY,
    DOUBT,
    ERRAND,
    FAULT,
    FIGURE,
    FILLER,
    FIRM,
    FULL_STOP,
    GUESS,
    LISTENER,
    NO,
    NONE,
    NOT,
    OTHER,
    PART,
    PAUSE,
    POINTER,
    QUESTION_MARK,
    SOFT,
    SOFT_NO,
    SPEAKER,
    SWAP,
    TIME,
    UNHEARD,
    UNKNOWN,
    VALUE,
    YES,
    Marked,
    marks_of,
)
from misheard.text.tokens import Tokens

Act = Literal["agrees", "objects", "idles", "waits", "asks", "states"]

AGREEING = YES + FIRM + SOFT + GUESS
CHANGING = SWAP + CHANGE
NEGATIVE = NO + SOFT_NO + NOT + NONE
IDLE = FILLER + AND + POINTER + SPEAKER + LISTENER + COURTESY + APOLOGY + VALUE + ERRAND

_PIECE = re.compile(rf"({BUT}*[^{BUT}{PAUSE}{FULL_STOP}{QUESTION_MARK}]+|{BUT}+)(\{QUESTION_MARK}?)")
_AGREEMENT = rf"[{IDLE}]*[{AGREEING}][{AGREEING}{IDLE}]*?"
_COMPLETE_AGREEMENT = rf"[{AGREEING}{IDLE}]*(?:{FIRM}|{POINTER}{FILLER}*{SOFT})[{AGREEING}{VALUE}]*{COURTESY}*"
_OPENINGS = (  # of a piece, which stand apart from the rest of it
    re.compile(
        rf"{_AGREEMENT}(?:(?<![{FILLER}{AND}])(?=[{FILLER}{AND}]?[{ASKS}{APOLOGY}{ASIDE}{UNHEARD}{CHANGING}{NO}])|$)"
    ),
    re.compile(rf"{_COMPLETE_AGREEMENT}(?=[{AND}{SPEAKER}{LISTENER}{COURTESY}])"),
    re.compile(rf"[{FILLER}{APOLOGY}{SOFT}]*{YES}+"),
    # Only the reply's first "no" is sure to be one before an unknown word: not that of "Yes, no rush".
    re.compile(rf"^[{FILLER}{APOLOGY}{PAUSE}]*{NO}+|[{FILLER}{APOLOGY}]*{NO}+(?!{NO}*[{UNKNOWN}{OTHER}])"),
    re.compile(rf"[{IDLE}]*{ASIDE}+(?=[{FILLER}{SPEAKER}]*[{AGREEING}{POINTER}{LISTENER}])"),
    re.compile(rf"{SOFT}+(?=[{FILLER}{SPEAKER}]*[{NEGATIVE}{UNKNOWN}{OTHER}])"),
)
_WHOLE_AGREEMENT = re.compile(_AGREEMENT)
_ONLY_IDLE = re.compile(rf"[{IDLE}]*")
# "Nothing to change", and "no le falta nada". A negation alone is not enough: "no está mal" may lack its comma.
_NO_FAULT = re.compile(
    rf"[{NO}{NOT}]?[{IDLE}]*"
    rf"(?:{NONE}[{IDLE}{PART}]*[{FAULT}{SWAP}]{NO}?{SOFT_NO}?|{FAULT}[{IDLE}]*{NONE}{PART}?)[{IDLE}]*"
)
_OBJECTION = re.compile(
    rf"{FAULT}"  # "one digit is off"
    rf"|[{NEGATIVE}][{IDLE}]*[{FIRM}{SOFT}]"  # "not right"
    rf"|[{FIRM}{SOFT}][{IDLE}{DOUBT}]*[{NOT}{SOFT_NO}]"  # "klopt niet"
    rf"|^[^{UNKNOWN}{UNHEARD}]*[{NEGATIVE}][^{UNKNOWN}{DOUBT}{UNHEARD}]*$"  # "no", "that's not my number"
    rf"|^{BUT}[{IDLE}]*{PART}"  # "apart from the first digit"
)
_ANOTHER_NOUN = re.compile(rf"{OTHER}{VALUE}+|{VALUE}{FILLER}?{OTHER}")  # "phone number", of a date
# "for *twenty* years", "I need *two* tickets"
_COUNT = re.compile(rf"{FIGURE}(?=[{UNKNOWN}{TIME}])|(?<={UNKNOWN}){FIGURE}(?={OTHER})")


class Clause(NamedTuple):
    act: Act
    marks: str
    words: list[Marked]

    def has(self, marks: str) -> bool:
        return any(mark in self.marks for mark in marks)

    @property
    def is_firm(self) -> bool:
        """Whether it says more than "yes" or "okay": "correct", or "that's okay"."""
        return FIRM in self.marks or any(mark in self.marks.rpartition(SOFT)[0] for mark in POINTER + LISTENER)

    @property
    def is_about_another(self) -> bool:
        """Whether it names something else, and not what was asked about."""
        return self.has(OTHER + TIME) and VALUE not in self.marks


def clauses_of(
    tokens: Tokens, stretch: range, locale: Locale, types: Collection[str] = (), known: dict[int, str] | None = None
) -> list[Clause]:
    """See `marks_of` for `types` and `known`."""
    words = marks_of(tokens, stretch, locale, types, known)
    marks = "".join([word.mark for word in words])
    return [clause for piece in _PIECE.finditer(marks) for clause in _cut(marks, words, *piece.span(1), bool(piece[2]))]


def _cut(marks: str, words: list[Marked], start: int, stop: int, is_asked: bool) -> Iterator[Clause]:
    while start < stop:
        end = stop
        if not _NO_FAULT.fullmatch(marks, start, stop):
            openings = (pattern.match(marks, start, stop) for pattern in _OPENINGS)
            end = next((found.end() for found in openings if found), stop)
        said = marks[start:end]
        yield Clause(*_told(said, is_asked and end == stop), words[start:end])
        start = end


def _told(marks: str, is_asked: bool) -> tuple[Act, str]:
    marks = _COUNT.sub("", _ANOTHER_NOUN.sub(OTHER, marks))
    if is_asked or ASKS in marks:
        return "asks", marks.replace(ERRAND, OTHER)
    if _NO_FAULT.fullmatch(marks):
        return "agrees", FIRM
    if _WHOLE_AGREEMENT.fullmatch(marks):
        return "agrees", marks
    if _ONLY_IDLE.fullmatch(marks.replace(ASIDE, "")):
        return "waits" if ASIDE in marks else "idles", marks
    if _OBJECTION.search(marks):
        return "objects", marks.replace(ERRAND, VALUE)
    return "states", marks.replace(ERRAND, OTHER)

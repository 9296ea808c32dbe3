"""Whether a caller agreed to a value that was read back. Only a yes is a yes.

It is one only if it agrees to the whole value, and all else in it is courtesy or, after a complete yes, plainly about
another matter. A yes that is missed costs one more question; a false one sends a wrong value to the backend.
"""

import re
from collections.abc import Hashable, Iterable
from itertools import dropwhile, takewhile
from typing import Any, Literal, NamedTuple

from misheard.text.clauses import AGREEING, CHANGING, IDLE, NEGATIVE, Clause, clauses_of
from misheard.text.marks import (
    AND,
    ASIDE,
    BUT,
    CHANGE,
    COURTESY,
    DOUBT,
    FAULT,
    FIGURE,
    FILLER,
    FIRM,
    GUESS,
    LISTENER,
    NOT,
    OTHER,
    PART,
    POINTER,
    SOFT,
    SOFT_NO,
    SPEAKER,
    TIME,
    UNHEARD,
    UNKNOWN,
    VALUE,
    YES,
)
from misheard.text.tokens import END, PUNCTUATION, phrase_at, skip
from misheard.values.candidates import CLEAR, WEAK, Candidate, Passage
from misheard.values.spelling.words import letters_of
from misheard.values.stance import counts_something
from misheard.values.types.base import ALIKE, SlotType

LONGEST_REPLY = 120  # tokens; nobody agrees at such length
SHORTEST_WORD = 4  # letters, of a word that can be told for a try at a name
_UNSETTLING = FAULT + PART + CHANGING + UNHEARD  # in a clause that is no yes itself
_ANOTHER_CHANGE = re.compile(rf"[{CHANGING}]{FILLER}*{OTHER}")  # "update my address"
_ONLY_SAYS_WHEN = re.compile(rf"[{IDLE}]*{TIME}[{IDLE}{TIME}]*")  # "I've had it for years"
_ONLY_NAMES_ANOTHER = re.compile(rf"{FILLER}*{OTHER}")  # "Yes, for the doctor"
_ITS_ARTICLE = re.compile(rf"(?<=.){POINTER}(?={OTHER})")
_GOES_ON = re.compile(rf"{AND}{FILLER}*{SPEAKER}|{COURTESY}{FILLER}")  # "and I'm new here"; "thanks for waiting"
_ONLY_FINDS_FAULT = re.compile(rf"[{IDLE}]*{POINTER}[{IDLE}]*{UNKNOWN}?[{IDLE}]*{FAULT}[{IDLE}]*")
_RETHINKS = re.compile(rf"[{IDLE}{CHANGING}]*|.*[{ASIDE}{DOUBT}].*")  # "I mean"; "let me check my calendar"
_BREAKS_OFF = re.compile(rf".*{AND}|[{YES}{SOFT}{FILLER}]*{VALUE}{FILLER}")  # "Yes, and"; "Yes, my number is"


class Answer(NamedTuple):
    says: Literal["yes", "no", ""]  # nothing for neither; the rules see whether it corrects the value
    opens_with_yes: bool = False  # as "Yes, but" does
    turns_to_another: bool = False  # it objects only to something else: "That's not the right time"
    names_it: bool = False  # of several values that were read back, the no is for this one
    restated: frozenset[int] = frozenset()  # the tokens that say the value again, or its ending


def answer_to(
    kind: SlotType[Any], value: Hashable, passage: Passage, reply: range, said: Iterable[Candidate[Any]]
) -> Answer:
    """`said` are the values of the type that the reply holds."""
    known = {at: mark for one in said if (mark := _mark_of(kind, value, one, passage)) for at in one.span}
    clauses = clauses_of(passage.tokens, reply[:LONGEST_REPLY], passage.locale, (kind.name,), known)
    if any(clause.act == "waits" for clause in clauses):  # the "okay" of "One sec. Okay" says that they are back
        clauses = [clause for clause in clauses if not _is_a_murmur(clause, passage)]
    acts = [clause.act for clause in clauses if clause.act != "idles"]
    opens_with_yes = acts[:1] == ["agrees"] and "objects" not in acts
    if any(
        clause.act == "agrees" and VALUE in clause.marks for clause in clauses
    ):  # "The zip is right, the phone isn't"
        clauses = [clause for clause in clauses if not (clause.act == "objects" and clause.is_about_another)]
    objections = [clause for clause in clauses if clause.act == "objects"]
    if len(reply) <= LONGEST_REPLY and _agrees(clauses, kind):
        return Answer("yes", True, restated=frozenset(at for at in known if known[at] in VALUE + COURTESY))
    if objections and all(clause.is_about_another for clause in objections):
        return Answer("", opens_with_yes, turns_to_another=True)
    if not objections or _is_taken_back(clauses, kind):
        return Answer("", opens_with_yes)
    return Answer("no", names_it=any(VALUE in clause.marks for clause in objections))


def disowns(kind: SlotType[Any], passage: Passage, reply: range) -> bool:
    """Whether the caller takes a value back unasked: "Wait, that's my old number", but not "My order is wrong"."""
    clauses = clauses_of(passage.tokens, reply[:LONGEST_REPLY], passage.locale, (kind.name,))
    objections = (clause for clause in clauses if clause.act == "objects" and clause.has(VALUE))
    return any(_ONLY_FINDS_FAULT.fullmatch(clause.marks) for clause in objections)


def _is_a_murmur(clause: Clause, passage: Passage) -> bool:
    """It agrees with no more than "okay" or "mm-hmm"."""
    murmurs = passage.locale.wording.backchannels
    yeses = (word for word in clause.words if word.mark == YES)
    is_plain = clause.is_firm or not all(phrase_at(passage.tokens, word.start, murmurs) for word in yeses)
    return clause.act == "agrees" and not is_plain


def _mark_of(kind: SlotType[Any], held: Hashable, said: Candidate[Any], passage: Passage) -> str:
    """What another saying of the type does in a reply. Nothing, if its words may well be no value."""
    whole, letters = letters_of(str(held)), letters_of(str(said.value))
    if said.stance and said.strength > WEAK:
        return FAULT if letters == whole else CHANGE
    if letters == whole or kind.agrees(held, said.value, held, passage.locale):
        return VALUE
    is_a_part = kind.bears_out(held, said.value, passage.locale) if kind.family == "quantity" else False
    if is_a_part or (kind.family == "words" and letters in whole) or (len(letters) > 1 and whole.endswith(letters)):
        # "Yes, 0182" agrees to it all, and "0182 is right" may not.
        return COURTESY if passage.tokens[skip(passage.tokens, said.end, PUNCTUATION)].roles & END else PART
    if kind.family == "words":
        return CHANGE * (len(letters) >= SHORTEST_WORD and kind.likeness(held, said.value) >= ALIKE)
    if kind.family == "string":
        return CHANGE * (said.strength > CLEAR or (len(letters) > 2 and kind.likeness(held, said.value) >= ALIKE))
    return CHANGE * (said.strength > WEAK or not (kind.has_parts and counts_something(passage.tokens, said.end)))


def _agrees(clauses: list[Clause], kind: SlotType[Any]) -> bool:
    agreements = [clause for clause in clauses if clause.act == "agrees"]
    if not agreements or any(clause.has(GUESS) for clause in clauses) or _BREAKS_OFF.fullmatch(clauses[-1].marks):
        return False
    last = max(n for n, clause in enumerate(clauses) if clause.act == "agrees")
    # A caller who asked for a moment may come back and agree.
    others = [clause for n, clause in enumerate(clauses) if clause.act != "waits" or n > last]
    others = [clause for clause in others if clause.act not in ("agrees", "idles")]
    is_firm = any(clause.is_firm for clause in agreements)
    if is_firm and kind.family != "quantity":  # a change of seats may well change a count, a price or a date
        others = [clause._replace(marks=_ANOTHER_CHANGE.sub(UNKNOWN + OTHER, clause.marks)) for clause in others]
    if is_firm or any(YES in clause.marks for clause in agreements):
        return all(_is_another_matter(clause, is_firm) for clause in others)
    return not others and clauses[-1].marks[-1] in SOFT + COURTESY  # "Okay", but not "Okay, so"


def _is_another_matter(clause: Clause, follows_a_firm_yes: bool) -> bool:
    """The words must show it: unknown ones may hedge, take the yes back, or be said to someone in the room."""
    if (
        clause.has(_UNSETTLING)
        or _checks_it(clause)
        or (clause.has(DOUBT + ASIDE) and not (follows_a_firm_yes and clause.act == "asks"))
    ):
        return False
    subject = clause.marks.partition(OTHER)[0]
    if FIGURE in subject:  # "and my zip is 94110" has a figure of its own
        return False
    if clause.act == "asks":
        is_added = follows_a_firm_yes or clause.marks[0] == AND  # unlike "Yes, who's asking?"
        may_object = clause.has(VALUE + NOT + SOFT_NO)  # "Exactly what I didn't say"
        return clause.has(OTHER) or (clause.has(TIME + UNKNOWN * is_added) and not may_object)
    if _ONLY_SAYS_WHEN.fullmatch(clause.marks):
        return True
    if _speaks_of_it(clause) or (clause.act == "objects" and not clause.has(TIME)):
        return False
    if clause.has(OTHER + TIME):
        return not _ONLY_NAMES_ANOTHER.fullmatch(clause.marks)
    return follows_a_firm_yes and not clause.has(NEGATIVE + BUT + LISTENER) and bool(_GOES_ON.match(clause.marks))


def _speaks_of_it(clause: Clause) -> bool:
    """As "that's the clinic" does. In "sorry for that noise" the pointer is the other noun's."""
    if VALUE in clause.marks:
        return True
    if clause.has(NEGATIVE + BUT):
        return POINTER in clause.marks
    return POINTER in _ITS_ARTICLE.sub("", clause.marks).partition(OTHER)[0]


def _checks_it(clause: Clause) -> bool:
    """As in "Is that right?", or "the name is fine"."""
    if clause.act == "asks" and clause.has(OTHER) and not clause.has(POINTER):
        return False
    return clause.has(FIRM) or (clause.has(AGREEING) and clause.marks.count(UNKNOWN) < 2 and not clause.has(TIME))


def _is_taken_back(clauses: list[Clause], kind: SlotType[Any]) -> bool:
    """As in "No. Oh wait, yes", or "No, that's right". It takes a whole yes: not "No. Yes, honey"."""
    rest = [*takewhile(lambda clause: clause.act != "objects", reversed(clauses))][::-1]
    rest = [*dropwhile(lambda clause: _RETHINKS.fullmatch(clause.marks), rest)]
    is_plain = any(clause.is_firm or clause.has(YES) for clause in rest)
    return is_plain and _agrees(rest, kind) and not any(clause.has(FAULT) for clause in clauses)

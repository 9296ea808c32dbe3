"""Compare what was read with what was expected.

The question behind every verdict: would a careful clerk, given only the transcript and the slot's type, write down
exactly the expected value?
"""

from typing import Any

from msgspec import Struct

from misheard.dialogue.threads import Thread
from misheard.slots.targets import Place, Target
from misheard.text.speech import Speech
from misheard.values.candidates import Candidate
from misheard.values.stance import CROWDED, is_refused
from misheard.verdicts import Verdict


class Judgement(Struct, frozen=True, gc=False):
    verdict: Verdict
    speech: Speech  # the hypothesis, as it was read
    heard: Candidate[Any] | None = None
    rule: str = ""  # what decided
    reading: Any = None  # the reading of `heard` that agrees with the label, if one does
    place: Place | None = None  # in the reference
    stretch: range = range(0)  # the hypothesis's tokens there
    repaired: bool = False


def compare(target: Target, heard: Candidate[Any], speech: Speech, place: Place | None, stretch: range) -> Judgement:
    reading, is_usual = target.match(heard, place.said if place else None)
    verdict: Verdict = "ambiguous"
    if reading is None:
        verdict, rule = "wrong", heard.rule
    elif not is_usual:
        rule = "two readings"
    elif place is None:
        rule = heard.doubt or (heard.stance if is_refused(heard) else "")
    else:
        # What leaves a clerk in doubt counts only where the caller's own words would not. The words beside the value
        # are for `context` to judge.
        rule = heard.doubt if heard.doubt not in (place.candidate.doubt, CROWDED) else ""
        rule = rule or ("rejected" if heard.stance == "rejected" != place.candidate.stance else "")
    if not rule:
        verdict, rule = "correct", heard.rule
    return Judgement(verdict, speech, heard, rule, reading, place, stretch)


def wrong_tries(target: Target, heard: Candidate[Any], said: Any) -> list[Candidate[Any]]:
    """What the transcript had in earlier turns that was not the value, and that the caller then mended."""
    tries = [repair.wrong_try for repair in Thread(heard).repairs if not repair.was_misread]
    return [wrong for wrong in tries if target.match(wrong, said)[0] is None]

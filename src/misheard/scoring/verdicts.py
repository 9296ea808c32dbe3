"""Compare what was read with what was expected.

The question behind every verdict: would a careful clerk, given only the transcript and the slot's type, write down
exactly the expected value?
"""

from typing import Any

from msgspec import Struct

from misheard.locales import Locale
from misheard.scoring.results import Verdict
from misheard.scoring.targets import Place, Target
from misheard.text.speech import Speech
from misheard.values.base import Mention


class Judgement(Struct, gc=False):
    verdict: Verdict
    speech: Speech  # the hypothesis, as it was read
    heard: Mention[Any] | None = None
    place: Place | None = None  # in the reference
    stretch: range = range(0)  # the hypothesis's tokens there


def compare(target: Target, heard: Mention[Any], place: Place | None, locale: Locale) -> Verdict:
    said = place.said if place else None
    for value in (heard.value, *heard.others):
        for expected in target.accepted:
            if target.kind.agrees(expected, value, said, locale):
                return _verdict_on_match(target, heard, value, place)
    return "wrong"


def _verdict_on_match(target: Target, heard: Mention[Any], value: Any, place: Place | None) -> Verdict:
    if value is not heard.value and not target.kind.takes_any_reading:
        return "ambiguous"
    heard.value = value
    # What leaves a clerk in doubt counts only where the caller's own words would not.
    is_doubtful = not heard.sure and not (place and not place.mention.sure)
    is_denied = heard.denied and not (place and place.mention.denied)
    return "ambiguous" if is_doubtful or is_denied else "correct"

"""Read around one place, so that a long call need not be read whole for each of its slots."""

from misheard.text.speech import Speech
from misheard.text.tokens import COMMON, CORRECTION, EDGES, PLAIN, PUNCTUATION, SPELLING, Tokens
from misheard.values.base import Fits, Mention, Passage, SlotType, Value
from misheard.values.reading import mentions

MARGIN = 7  # common words; any other counts double
WIDEST_MARGIN = 30  # tokens, after which any ordinary word will do; at twice that, any token


def nearby_mentions(
    kind: SlotType[Value],
    speech: Speech,
    place: range,
    fits: Fits | None = None,
    focus: range = range(0),
    bounds: range | None = None,
) -> list[Mention[Value]]:
    """The mentions in and around a place, within `bounds`."""
    tokens = speech.tokens
    bounds = bounds or range(len(speech))
    start = _clear_of_values(tokens, place.start, bounds.start, -1)
    stop = _clear_of_values(tokens, place.stop, bounds.stop, 1)
    if start == 0 and stop == len(speech):
        return mentions(kind, Passage(tokens, speech.locale, fits, focus))
    focus = range(max(focus.start - start, 0), focus.stop - start) if focus else focus
    found = mentions(kind, Passage([*tokens[start:stop], *EDGES], speech.locale, fits, focus))
    for mention in found:
        mention.start += start
        mention.end += start
        if mention.cuts:
            mention.cuts = {value: tuple(cut + start for cut in cuts) for value, cuts in mention.cuts.items()}
    return found


def _clear_of_values(tokens: Tokens, at: int, limit: int, step: int) -> int:
    """Walk away from a place until past enough ordinary words that no value, nor its correction, can reach back."""
    if abs(limit - at) <= MARGIN:
        return limit
    quiet, start = 0, at
    while at != limit and quiet < MARGIN and abs(at - start) < 2 * WIDEST_MARGIN:
        roles = tokens[at if step > 0 else at - 1].roles
        if roles & PLAIN and not roles & (SPELLING | CORRECTION):
            quiet += MARGIN if abs(at - start) > WIDEST_MARGIN else 1 if roles & COMMON else 2
        elif not roles & PUNCTUATION:
            quiet = 0
        at += step
    return at

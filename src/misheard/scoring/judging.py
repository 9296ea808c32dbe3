"""Read each slot blind at its place in a transcript, and compare.

The question behind every verdict: would a careful clerk, given only the transcript and the slot's type, write down
exactly the expected value?
"""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from rapidfuzz import fuzz

from misheard.locales import Locale
from misheard.scoring.locating import Anchors, Locator
from misheard.scoring.pieces import outline, pieces_of
from misheard.scoring.results import Verdict
from misheard.scoring.targets import Place, Search, Target
from misheard.text.speech import Speech
from misheard.text.tokens import CAPITALIZED, CAPITALS, EDGES, END, NUMBER, PLAIN, PUNCTUATION, STOP, Token, skip
from misheard.values.base import CLEAR, Mention, Passage
from misheard.values.reading import mentions, nearby_mentions, strongest

# With no reference, a type that is easy to tell takes its words before one that would take any.
_CLAIMS = {name: n for n, name in enumerate(("email", "phone", "date", "time", "amount", "postcode", "address", "id"))}


class Judgement(Struct, gc=False):
    verdict: Verdict
    heard: Mention[Any] | None = None
    place: Place | None = None  # in the reference
    stretch: range = range(0)  # the hypothesis's tokens there


def judge(targets: Sequence[Target], reference: Anchors | None, speech: Speech) -> list[Judgement]:
    """A judgement for each target, in order."""
    judgements: dict[int, Judgement] = {}
    unplaced: dict[tuple[str, str | None], list[int]] = {}
    locator = None
    for n, target in enumerate(targets):
        if reference and target.places:
            locator = locator or Locator(reference, speech)
            judgements[n] = _together([_at_place(target, place, locator) for place in target.places])
        else:
            unplaced.setdefault((target.kind.name, target.slot.pattern), []).append(n)
    if unplaced:
        claimed = {at for judgement in judgements.values() for at in judgement.stretch}
        for key in sorted(unplaced, key=lambda key: _CLAIMS.get(key[0], len(_CLAIMS))):
            group = unplaced[key]
            for n, judgement in zip(group, _anywhere([targets[n] for n in group], speech, claimed), strict=True):
                judgements[n] = judgement
                if key[0] in _CLAIMS and judgement.heard and judgement.heard.strength >= CLEAR:
                    claimed.update(judgement.stretch)
    return [judgements[n] for n in range(len(targets))]


def compare(target: Target, heard: Mention[Any], place: Place | None, locale: Locale) -> Verdict:
    said = place.said if place else None
    is_right = _is_accepted(target, heard.value, said, locale)
    if not is_right and (other := next((v for v in heard.others if _is_accepted(target, v, said, locale)), None)):
        if not target.kind.takes_any_reading:
            return "ambiguous"
        heard.value, is_right = other, True
    if is_right:
        # What leaves a clerk in doubt counts only where the caller's own words would not.
        is_doubtful = not heard.sure and not (place and not place.mention.sure)
        is_denied = heard.denied and not (place and place.mention.denied)
        return "ambiguous" if is_doubtful or is_denied else "correct"
    return "wrong"


def _is_accepted(target: Target, value: Any, said: Any, locale: Locale) -> bool:
    return any(target.kind.agrees(expected, value, said, locale) for expected in target.accepted)


def _at_place(target: Target, place: Place, locator: Locator) -> Judgement:
    kind, speech = target.kind, locator.hypothesis.speech
    stretch = locator.locate(range(place.mention.start, place.mention.end), kind.strays)
    if not stretch:
        return Judgement("missing", None, place, stretch)
    bounds = None if place.is_whole else _bounds(place, locator.reference.speech, stretch, speech)
    nearby = nearby_mentions(kind, speech, stretch, target.fits, stretch, bounds)
    touching = [mention for mention in nearby if mention.start < stretch.stop and mention.end > stretch.start]
    found = strongest(touching)
    if not found:
        return Judgement("missing", None, place, stretch)
    verdict = compare(target, found[-1], place, speech.locale)
    if verdict == "correct" and any(compare(target, other, place, speech.locale) != "correct" for other in found[:-1]):
        verdict = "ambiguous"
    if verdict != "correct" and place.outline:
        # Whole runs, though they may reach out of the stretch.
        start, stop = min(stretch.start, touching[0].start), max(stretch.stop, touching[-1].end)
        if outline(pieces_of(kind, Passage([*speech.tokens[start:stop], *EDGES], speech.locale))) == place.outline:
            return Judgement("correct", Mention(start, stop, place.said), place, stretch)
    return Judgement(verdict, found[-1], place, stretch)


def _bounds(place: Place, reference: Speech, stretch: range, speech: Speech) -> range:
    """A reader takes the whole run, except on a side where the caller went straight on to another value."""
    tokens = reference.tokens
    before = place.mention.start - 1
    while tokens[before].roles & PUNCTUATION:
        before -= 1
    after = skip(tokens, place.mention.end, PUNCTUATION)
    start = stretch.start if _is_value_like(tokens[before]) else 0
    return range(start, stretch.stop if _is_value_like(tokens[after]) else len(speech))


def _is_value_like(token: Token) -> bool:
    return not token.roles & END and (not token.roles & PLAIN or token.roles & CAPITALS != 0 or len(token.key) < 5)


def _together(judgements: list[Judgement]) -> Judgement:
    """One verdict for a value that was said several times. A lost or broken mention does not undo a whole one."""
    if len(judgements) == 1:
        return judgements[0]
    heard = [(judgement.heard.strength, judgement) for judgement in judgements if judgement.heard]
    if not heard:
        return judgements[-1]
    best = max(strength for strength, _ in heard)
    deciding = [judgement for strength, judgement in heard if strength == best]
    failed = [judgement for judgement in deciding if judgement.verdict != "correct"]
    if failed and deciding[-1].verdict == "correct":
        failed[-1].verdict = "ambiguous"
    return (failed or deciding)[-1]


def _anywhere(group: list[Target], speech: Speech, claimed: set[int]) -> list[Judgement]:
    """With no reference, one slot takes the caller's final value of its type, and several take the values in order."""
    target = group[0]
    everywhere = mentions(target.kind, Passage(speech.tokens, speech.locale, target.fits))
    found = [mention for mention in everywhere if mention.start not in claimed and mention.end - 1 not in claimed]
    if target.kind.name == "term":
        return [_term(target, found, speech) for target in group]
    if not found:
        return [Judgement("missing") for _ in group]
    chosen = list(strongest(found)[-1:]) if len(group) == 1 else _as_many(found, len(group))
    if len(chosen) != len(group):
        return [_judgement("ambiguous", chosen[min(n, len(chosen) - 1)]) for n in range(len(group))]
    return [_judgement(compare(t, heard, None, speech.locale), heard) for t, heard in zip(group, chosen, strict=True)]


def _judgement(verdict: Verdict, heard: Mention[Any]) -> Judgement:
    return Judgement(verdict, heard, None, range(heard.start, heard.end))


def _as_many(found: list[Mention[Any]], count: int) -> list[Mention[Any]]:
    """The strongest mentions, down to the strength at which there are enough; a repeat counts once."""
    standing = [mention for mention in found if not mention.denied] or found
    floor = sorted(mention.strength for mention in standing)[-count:][0]
    chosen = [mention for mention in standing if mention.strength >= floor]
    if len(chosen) > count:
        return [mention for n, mention in enumerate(chosen) if not n or mention.value != chosen[n - 1].value]
    return chosen


def _term(target: Target, found: list[Mention[Any]], speech: Speech) -> Judgement:
    """Nothing marks a term out from other words, so with no reference it is looked for, whole and not denied."""
    tokens, search = speech.tokens, Search(speech)
    for place in reversed(search.places(target)):
        mention = place.mention
        before, after = tokens[mention.start - 1], tokens[mention.end]
        opens_a_sentence = tokens[mention.start - 2].roles & (STOP | END)
        is_part_of_more = after.roles & (CAPITALIZED | NUMBER) and after.key != "i"
        is_part_of_more = is_part_of_more or (before.roles & CAPITALIZED and not opens_a_sentence)
        if not mention.denied and (place.is_whole or not is_part_of_more):
            return _judgement("correct", mention)
    if not found:
        return Judgement("missing")
    nearest = max(found, key=lambda mention: fuzz.ratio(mention.value.lower(), target.accepted[0].lower()))
    verdict = compare(target, nearest, None, speech.locale)
    return _judgement("ambiguous" if verdict == "correct" else verdict, nearest)

"""Judge a slot at the place that it has in the reference."""

from typing import Any

from misheard.scoring.locating import Locator
from misheard.scoring.pieces import outline, pieces_of
from misheard.scoring.targets import Place, Target, is_set_off
from misheard.scoring.verdicts import Judgement, compare
from misheard.text.speech import Speech
from misheard.text.tokens import (
    CAPITALS,
    COMMON,
    DASH,
    EDGES,
    END,
    NUMBER,
    PLAIN,
    PUNCTUATION,
    WORD,
    Token,
    Tokens,
    skip,
    skip_back,
)
from misheard.values.base import Mention, Passage, SlotType
from misheard.values.nearby import nearby_mentions
from misheard.values.reading import strongest


def judge_in_place(target: Target, locator: Locator) -> Judgement:
    """One verdict, though the value was said several times. A lost or broken mention does not undo a whole one."""
    judgements = [_at_place(target, place, locator) for place in target.places]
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


def _at_place(target: Target, place: Place, locator: Locator) -> Judgement:
    kind, reference, speech = target.kind, locator.reference.speech, locator.hypothesis.speech
    stretch = locator.locate(range(place.mention.start, place.mention.end), kind.strays, kind.false_anchors)
    if stretch and kind.neighbours_across:
        stretch = _widened(stretch, speech, place, reference, kind)
    bounds = None if place.is_whole or not stretch else _bounds(place, reference, stretch, speech)
    nearby = nearby_mentions(kind, speech, stretch, target.fits, stretch, bounds) if stretch else []
    touching = [mention for mention in nearby if mention.start < stretch.stop and mention.end > stretch.start]
    if not touching:
        return Judgement("missing", speech, None, place, stretch)
    *earlier, final = strongest(touching)
    verdict = compare(target, final, place, speech.locale)
    if verdict == "correct" and (
        (earlier and any(compare(target, other, place, speech.locale) != "correct" for other in earlier))
        or _leaves_a_number_over(speech.tokens, stretch, [*earlier, final], place, reference)
    ):
        verdict = "ambiguous"
    if verdict != "correct" and place.outline:
        # Whole runs, though they may reach out of the stretch.
        start, stop = min(stretch.start, touching[0].start), max(stretch.stop, touching[-1].end)
        if outline(pieces_of(kind, Passage([*speech.tokens[start:stop], *EDGES], speech.locale))) == place.outline:
            return Judgement("correct", speech, Mention(start, stop, place.said), place, stretch)
    return Judgement(verdict, speech, final, place, stretch)


def _leaves_a_number_over(
    tokens: Tokens, stretch: range, read: list[Mention[Any]], place: Place, reference: Speech
) -> bool:
    """Whether more stands at the value's place than was read: "10 to 15 mg". What the caller took back may."""
    before = tokens[stretch.start : read[0].start] if place.mention.replaced is None else []
    after = tokens[read[-1].end : stretch.stop]
    was_said = len(after) == 1 and after[0].digits == reference.tokens[place.mention.end].digits
    return any(token.roles & NUMBER for token in (*before, *([] if was_said else after)))


def _widened(stretch: range, speech: Speech, place: Place, reference: Speech, kind: SlotType[Any]) -> range:
    """Take in a misheard neighbour that now reads as part of the value: "Lee speaking" as "Lee King"."""
    tokens, said = speech.tokens, reference.tokens
    edges = []
    for edge, step, spoken in (
        (stretch.start, -1, said[skip_back(said, place.mention.start - 1, PUNCTUATION)]),
        (stretch.stop - 1, 1, said[skip(said, place.mention.end, PUNCTUATION)]),
    ):
        mark = tokens[edge + step]
        is_a_false_start = step < 0 and mark.roles & DASH and not tokens[edge].glued
        at = edge + step * (
            1 + bool(mark.roles & kind.neighbours_across and not is_a_false_start and (mark.key != "-" or mark.glued))
        )
        neighbour = tokens[at]
        is_new = spoken.roles & (COMMON | END) and neighbour.key != spoken.key and neighbour.roles & WORD
        edges.append(at if is_new and kind.is_neighbour(neighbour, speech.locale) else edge)
    return range(edges[0], edges[1] + 1)


def _bounds(place: Place, reference: Speech, stretch: range, speech: Speech) -> range:
    """A reader takes the whole run, except where the caller went straight on to another value and that still shows."""
    said, tokens = reference.tokens, speech.tokens
    before = said[skip_back(said, place.mention.start - 1, PUNCTUATION)]
    after = said[skip(said, place.mention.end, PUNCTUATION)]
    start = stretch.start if _is_value_like(before) and is_set_off(tokens, stretch.start) else 0
    return range(start, stretch.stop if _is_value_like(after) and is_set_off(tokens, stretch.stop) else len(speech))


def _is_value_like(token: Token) -> bool:
    return not token.roles & END and (not token.roles & PLAIN or token.roles & CAPITALS != 0 or len(token.key) < 5)

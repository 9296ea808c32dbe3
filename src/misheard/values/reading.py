"""Read a passage as a clerk does: corrections replace what they correct, and a denied value is not taken down."""

from collections.abc import Sequence

from msgspec.structs import replace

from misheard.text.tokens import (
    COMMON,
    CORRECTION,
    END,
    PUNCTUATION,
    Token,
    phrase_at,
    skip,
)
from misheard.values.base import FITTING, WEAK, Fits, Mention, Passage, SlotType, Value
from misheard.values.crowding import counts_something, is_crowded
from misheard.values.refusals import denial_before, is_passed_over, is_refused

LONGEST_LINK = 12  # tokens between a value and its correction


def mentions(kind: SlotType[Value], passage: Passage) -> list[Mention[Value]]:
    """The values that stand at the end of the passage, in order. Each spans the words that led to it."""
    standing: list[Mention[Value]] = []
    for mention in kind.scan(passage):
        if passage.fits and mention.strength < FITTING:
            prefer_fitting(mention, passage.fits)
        if kind.is_quantity and is_crowded(passage.tokens, mention.start, mention.end, passage.locale):
            mention.sure = False
        earlier = standing[-1] if standing else None
        denial = denial_before(passage, mention.start)
        if denial is not None and not (earlier and _only_corrects(passage, earlier.end, denial, mention.start)):
            mention.start, mention.denied = denial, True
        elif is_refused(passage, mention.start, mention.end, kind.is_quantity):
            mention.denied = True
        if earlier and (joined := _join(kind, earlier, mention, passage)):
            standing[-1] = joined
        else:
            standing.append(mention)
    if standing:
        wording = passage.locale.wording
        for mention in standing:
            # Without its comma, the Spanish answer "no, es el cinco" looks like a denial.
            mention.denied = mention.denied and passage.tokens[mention.start].key not in wording.corrections
            may_be_a_reason = kind.is_quantity and mention is not standing[0]
            if len(standing) > 1 and not passage.focus and is_passed_over(passage, mention.start, may_be_a_reason):
                mention.strength = WEAK
        if _is_withdrawn(passage, standing[-1].end):
            standing[-1].sure = False
    return standing


def strongest(found: Sequence[Mention[Value]]) -> Sequence[Mention[Value]]:
    """The mentions that nothing outranks: "4471" beside "for 2 people"."""
    if len(found) < 2:
        return found
    best = max((not mention.denied, mention.strength) for mention in found)
    return [mention for mention in found if (not mention.denied, mention.strength) == best]


def prefer_fitting(mention: Mention[Value], fits: Fits) -> None:
    """Let what the agent knows of the format settle between readings."""
    fitting = [value for value in (mention.value, *mention.others) if fits(str(value))]
    if fitting:
        mention.value, mention.others, mention.strength = fitting[0], tuple(fitting[1:]), FITTING


def _only_corrects(passage: Passage, end: int, denial: int, start: int) -> bool:
    """Where one word both denies and corrects, "4417 no 4471" corrects."""
    return passage.tokens[denial].roles & CORRECTION != 0 and (denial == end or denial + 1 == start)


def _join(
    kind: SlotType[Value], earlier: Mention[Value], later: Mention[Value], passage: Passage
) -> Mention[Value] | None:
    if later.start - earlier.end > LONGEST_LINK:
        return None
    tokens, locale = passage.tokens, passage.locale
    corrections = locale.wording.corrections
    link, was_held = _link(passage, earlier.end, later.start)
    if not all(token.roles & COMMON or token.roles & CORRECTION for token in link):
        return None
    crosses_a_turn = any(token.roles & END for token in tokens[earlier.end : later.start])
    if later.denied and not earlier.denied:
        earlier.end = later.end
        return earlier
    if not earlier.denied:
        keys = {token.key for token in link}
        if keys - locale.wording.determiners == {locale.wording.either}:
            later = (
                later if later.strength >= earlier.strength else replace(earlier, end=later.end, others=(later.value,))
            )
            later.start, later.others, later.sure = earlier.start, (earlier.value, *later.others), False
            return later
        if keys.isdisjoint(corrections):
            return None if crosses_a_turn else kind.resume(earlier, later, passage, was_held)
        if not keys.isdisjoint(locale.numerals.joiners):
            return None
        if later.strength < earlier.strength and counts_something(tokens, later.end):
            return None
    # Once the turn has ended the agent has acted, so only a whole value mends it.
    if not crosses_a_turn and (kind.is_quantity or not earlier.denied):
        later = kind.amend(earlier, later, passage)
    later.start, later.replaced = earlier.start, earlier.value
    return later


def _link(passage: Passage, at: int, stop: int) -> tuple[list[Token], bool]:
    """The words between two mentions, without those that only hold the line, and whether there were any such."""
    words, was_held = [], False
    while at < stop:
        if hold := phrase_at(passage.tokens, at, passage.locale.wording.holds):
            at, was_held = hold[0], True
            continue
        answer = phrase_at(passage.tokens, at, passage.locale.wording.answers)
        if answer and answer[1] == "yes":
            at, was_held = answer[0], True
            continue
        words += [passage.tokens[at]] * (not passage.tokens[at].roles & (PUNCTUATION | END))
        at += 1
    return words, was_held


def _is_withdrawn(passage: Passage, at: int) -> bool:
    tokens = passage.tokens
    withdrawal = phrase_at(tokens, skip(tokens, at, PUNCTUATION), passage.locale.wording.withdrawals, PUNCTUATION)
    return withdrawal is not None and tokens[skip(tokens, withdrawal[0], PUNCTUATION)].roles & END != 0

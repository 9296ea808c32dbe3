"""Every word beside a value is accounted for.

It is part of the value, or stands in the reference too, or is known to be harmless. An unknown word means doubt. The
one allowance is for a misheard neighbour: a word that takes the place of one that was said, and changes no value.
"""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import Any, NamedTuple

from msgspec import Struct
from rapidfuzz.distance import Indel

from misheard.language import Locale, world
from misheard.text.chunks import is_unspaced, units_of
from misheard.text.speech import Speech
from misheard.text.tokens import (
    CAPITALIZED,
    CARRIED,
    COMMA,
    COMMON,
    DASH,
    EDGE,
    END,
    LETTER,
    MONEY,
    NUMBER,
    NUMBER_START,
    NUMBER_WORD,
    PUNCTUATION,
    SPELLING,
    STOP,
    TURN,
    UNHEARD,
    WORD,
    Token,
    Tokens,
    phrase_at,
    skip,
)
from misheard.text.word_kinds import harmless_words
from misheard.values.candidates import Passage
from misheard.values.confusions import is_homophone, sounds_alike
from misheard.values.dictation.pieces import HYPHENATED, SPACE_APART, apartness
from misheard.values.spelling.words import letters_of
from misheard.values.stance import CROWDED, stance_of
from misheard.values.types.base import SlotType

COMPARED = 8  # words on either side
NEGATION_REACH = 4  # words
PLACES = ("postcode", "address")  # like a quantity, a place is moved by a word: "outside", "fuera de"
BESIDE, STANCE = CROWDED, "negation or bound"
_NEGATION, _NUMBER = "¬", "0"
SAME_CLAUSE, SAME_SENTENCE, SAME_TURN, APART = range(4)


class Neighbour(Struct, frozen=True, gc=False):
    key: str  # one for all negations, and one for all numbers, however they are written
    at: int
    distance: int  # what parts it from the value: `SAME_CLAUSE` to `APART`


class Change(NamedTuple):
    """The words lost and gained between two that agree."""

    lost: list[Neighbour]
    gained: list[Neighbour]
    offset: int  # how many of the transcript's words stand between them and the value
    spoken: list[str]  # all the reference's words on that side


class Site(Struct, frozen=True, gc=False):
    """A value in its text."""

    passage: Passage
    span: range


def unaccounted(kind: SlotType[Any], said: Site, written: Site, taken: range = range(0)) -> str | None:
    """What stands beside the transcript's value and not beside the reference's, as the name of a rule.

    `taken` holds the words that a reader with no reference would have taken into the value.
    """
    sides = [(_beside(said, step), _beside(written, step)) for step in (-1, 1) if _may_differ(said, written, step)]
    differing = [(spoken, heard) for spoken, heard in sides if _keys(spoken) != _keys(heard)]
    if not differing:
        return None
    stances = [stance_of(kind, site.passage, site.span) for site in (said, written)]
    if stances[0] != stances[1] and stances != ["passed over", ""]:
        return STANCE
    for spoken, heard in differing:
        for lost, gained, (spoken_offset, offset) in _differences(spoken, heard):
            has_lost_a_negation = _has_a_negation(said.passage, lost, spoken, heard, offset)
            has_gained_one = _has_a_negation(written.passage, gained, heard, spoken, spoken_offset)
            is_turned_round = offset < NEGATION_REACH and _are_opposites(lost, gained, said.passage.locale)
            if has_lost_a_negation or has_gained_one or is_turned_round:
                return STANCE
            change = Change(lost, gained, offset, _keys(spoken))
            if gained and offset < _reach(kind) and not _is_accounted_for(kind, said, written, change, taken):
                return BESIDE
    return None


def is_set_off(tokens: Tokens, stretch: range) -> bool:
    """Whether a stretch can be read by itself. It cannot cut a word, nor dictation where that runs on evenly."""
    inner = [at for at in stretch[1:] if not tokens[at].roles & PUNCTUATION]
    firmest = max([HYPHENATED, *(apartness(tokens, at) for at in inner)])
    for edge, step in ((stretch.start, -1), (stretch.stop - 1, 1)):
        beyond = edge + step
        while tokens[beyond].roles & PUNCTUATION:
            beyond += step
        gap = apartness(tokens, max(edge, beyond) if beyond >= 0 else 0)
        pair = tokens[edge], tokens[beyond]
        if all(map(_is_a_character, pair)):
            are_single = all(len(token.digits or token.key) == 1 or token.key != token.digits for token in pair)
            if gap <= firmest or (gap == SPACE_APART and are_single):
                return False
        elif not gap and not tokens[min(edge, beyond)].key.endswith("'") and pair[1].roles & ~(END | TURN):
            return False
    return True


def with_neighbours(speech: Speech, stretch: range) -> range:
    """A stretch with the two words on either side, as far as they are in its turn."""
    site = Site(Passage(speech.tokens, speech.locale), stretch)
    near = [word.at for step in (-1, 1) for word in _beside(site, step)[:2] if word.distance < APART]
    return range(min([stretch.start, *near]), max([stretch.stop - 1, *near]) + 1)


def misheard_hesitations(
    kind: SlotType[Any], reference: Speech, said: range, hypothesis: Speech, written: range
) -> list[int]:
    """The characters that start words which, at a value's place, were written for the caller's hesitations.

    A clerk would take such a word for a part of the value if it is a letter by a code, or stands inside a name.
    """
    tokens, lookalikes = hypothesis.tokens, hypothesis.locale.wording.misheard_hesitations
    around = with_neighbours(reference, said)
    if not reference.hesitates_in(range(around.start, skip(reference.tokens, around.stop, PUNCTUATION))):
        return []
    spoken = {reference.tokens[at].key for at in around}
    return [
        hypothesis.place(at)
        for at in with_neighbours(hypothesis, written)
        if tokens[at].key in lookalikes
        and tokens[at].key not in spoken
        and not (kind.has_letters and tokens[at].roles & (LETTER | SPELLING) and not _leads_a_name(kind, at, written))
        and not (kind.family == "words" and at in written[1:])
        and (is_unspaced(tokens[at].key) or _stands_alone(tokens, at))
    ]


def _leads_a_name(kind: SlotType[Any], at: int, written: range) -> bool:
    return kind.name == "name" and at <= written.start


def _stands_alone(tokens: Tokens, at: int) -> bool:
    return not tokens[at].glued and not tokens[skip(tokens, at + 1, COMMA | STOP)].glued


def _keys(neighbours: list[Neighbour]) -> list[str]:
    return [neighbour.key for neighbour in neighbours]


def _outwards(site: Site, step: int) -> range:
    return range(site.span.start - 1, -1, -1) if step < 0 else range(site.span.stop, len(site.passage))


def _may_differ(said: Site, written: Site, step: int) -> bool:
    """A quick test: on most sides the two texts have the same words, up to their ends."""
    first, second = _outwards(said, step), _outwards(written, step)
    if len(first) > 2 * COMPARED or len(second) > 2 * COMPARED:
        return True
    return _unpunctuated(said.passage.tokens, first) != _unpunctuated(written.passage.tokens, second)


def _unpunctuated(tokens: Tokens, positions: range) -> list[str | int]:
    """The keys, and for each end of a turn its roles."""
    return [t.key or t.roles for at in positions if (t := tokens[at]).roles & TURN or not t.roles & PUNCTUATION]


def _beside(site: Site, step: int) -> list[Neighbour]:
    """The words on one side of a value, the nearest first."""
    tokens, locale = site.passage.tokens, site.passage.locale
    symbols = locale.sayings.symbols
    words: list[Neighbour] = []
    distance, key = 0, ""
    for at in _outwards(site, step):
        token = tokens[at]
        if token.roles & (PUNCTUATION | END):
            distance = max(distance, _parting(tokens, at))
        elif not (key == _NUMBER and token.roles & (NUMBER | NUMBER_START | MONEY) and distance < APART):
            key = _NUMBER if token.roles & (NUMBER | MONEY) else symbols.get(token.key, token.key)
            key = token.text.lower() if token.key in locale.letters.leads else key  # "è" is a verb, "e" may be a letter
            words.append(Neighbour(_NEGATION if _is_a_negation(tokens, at, locale) else key, at, distance))
            if len(words) == COMPARED:
                break
    return words


def _parting(tokens: Tokens, at: int) -> int:
    """How far a mark, or the end of a turn, sets apart the words on its two sides."""
    roles = tokens[at].roles
    if roles & CARRIED:
        return SAME_CLAUSE  # nothing shows on which side of it a gained word belongs
    if roles & (END | TURN):
        return APART
    if roles & STOP and tokens[skip(tokens, at + 1, CARRIED)].roles & CAPITALIZED:
        return SAME_TURN
    return SAME_SENTENCE if roles & (COMMA | DASH) and not tokens[at + 1].glued else SAME_CLAUSE


def _is_a_negation(tokens: Tokens, at: int, locale: Locale) -> bool:
    """Vietnamese "không" is one, unless it is a zero among other digits."""
    token, wording = tokens[at], locale.wording
    if token.key.removesuffix("'s") in wording.negations:
        return not (token.roles & NUMBER and (tokens[at + 1].roles & NUMBER or tokens[at - 1].roles & NUMBER_WORD))
    return bool(wording.negative_verbs and re.search(wording.negative_verbs, token.key))


def _negates(tokens: Tokens, at: int, locale: Locale) -> bool:
    """The "no" of "no, it's four" does not; that of "no penicillin" does."""
    key, following = tokens[at].key, tokens[at + 1]
    idiom = phrase_at(tokens, at, locale.wording.answers)
    if idiom and not idiom[1] and not phrase_at(tokens, at, locale.wording.qualifiers):
        return False  # "no problem"
    if key not in harmless_words(locale):
        return True
    means_not = key in locale.wording.denials or (key in locale.wording.verb_negations and tokens[at - 1].roles & WORD)
    return not following.roles & (PUNCTUATION | END | NUMBER | (0 if means_not else COMMON))


def _differences(
    spoken: list[Neighbour], heard: list[Neighbour]
) -> Iterator[tuple[list[Neighbour], list[Neighbour], tuple[int, int]]]:
    """The words lost and gained between two that agree, and how many words from the value those stand on each side."""
    done = 0, 0
    for block in Indel.editops(_keys(spoken), _keys(heard)).as_matching_blocks():
        if (block.a, block.b) != done:
            yield spoken[done[0] : block.a], heard[done[1] : block.b], done
        done = block.a + block.size, block.b + block.size


def _has_a_negation(
    passage: Passage, changed: list[Neighbour], side: list[Neighbour], other: list[Neighbour], index: int
) -> bool:
    """Whether one of the changed words is a negation in the value's own clause, as both texts have the clauses."""
    if 0 < index < len(other) and other[index - 1].distance > SAME_CLAUSE:
        return False
    joiners = passage.locale.numerals.joiners
    clause = takewhile(lambda word: not word.distance and word.key not in joiners, side[:NEGATION_REACH])
    negations = (word for word in clause if word.key == _NEGATION and word in changed)
    return any(_negates(passage.tokens, word.at, passage.locale) for word in negations)


def _are_opposites(lost: list[Neighbour], gained: list[Neighbour], locale: Locale) -> bool:
    """As "available" and "unavailable" are."""
    pairs = [(a.key, b.key) for a in lost[:2] for b in gained[:2] if not (a.distance and b.distance)]
    prefixes = locale.wording.negating_prefixes
    return any(min(map(len, pair)) > 3 and prefix + min(pair, key=len) in pair for pair in pairs for prefix in prefixes)


def _reach(kind: SlotType[Any]) -> int:
    """How many words on either side can change a value: "a bit over 20", "north of 97214"."""
    return 2 if kind.family == "quantity" or kind.name in PLACES else 1


def _is_accounted_for(kind: SlotType[Any], said: Site, written: Site, change: Change, taken: range) -> bool:
    (lost, gained, offset, spoken), tokens, locale = change, written.passage.tokens, written.passage.locale
    if offset == 0 and gained[0].distance < APART and _clings(kind, said, written, change, taken):
        return False
    is_quantity, is_a_place = kind.family == "quantity", kind.name in PLACES
    unknown = [
        word
        for word in gained[: _reach(kind) - offset]
        if word.distance <= (SAME_SENTENCE if is_quantity else SAME_CLAUSE)
        and word.key not in spoken[:NEGATION_REACH]
        and harmless_words(locale).isdisjoint((word.key, tokens[word.at].key))
    ]
    if not unknown or not lost:
        return not unknown
    if sounds_alike(_letters(said, lost[:2]), _letters(written, gained[:2])):
        return True
    can_be_modified = is_quantity or is_a_place or kind.family == "words"
    if can_be_modified and offset == 0 and unknown[0].key in (locale.wording.modifiers or locale.wording.hedges):
        return False
    is_misheard = offset > 0 or any(not said.passage.tokens[word.at].roles & COMMON for word in lost[:3])
    is_common = all(tokens[word.at].roles & COMMON for word in unknown)
    return is_misheard or is_common or (not (is_quantity or is_a_place) and _size(gained) <= _size(lost))


def _clings(kind: SlotType[Any], said: Site, written: Site, change: Change, taken: range) -> bool:
    """Whether a clerk would take the changed word next to the value as a part of it."""
    tokens, locale, first = written.passage.tokens, written.passage.locale, change.gained[0]
    token, was = tokens[first.at], change.lost[0].at if change.lost else None
    if token.key == UNHEARD:
        return True
    if first.at in taken and token.key not in harmless_words(locale):
        # Characters do not show their sounds. As many as were said before the value are taken for those.
        if is_unspaced(token.key) and first.at < written.span.start and _size(change.gained) <= _size(change.lost):
            return False
        return was is None or not is_homophone(said.passage.tokens[was].key, token.key)
    edge = tokens[written.span.start if first.at < written.span.start else written.span.stop - 1]
    is_a_capital = token.text.isupper() and len(token.key) == 1 and tokens[first.at + 1].roles & (PUNCTUATION | END)
    if is_a_capital and kind.family == "string" and first.distance == SAME_CLAUSE and was is None:
        return True  # "4471 A"
    if _is_a_character(token) and _is_a_character(edge) and first.distance < SAME_TURN:
        spoken = EDGE if was is None else said.passage.tokens[was]
        is_an_extension = token.key == world.EXTENSION_MARK and spoken.key in locale.wording.announcers
        if not (_is_a_character(spoken) or spoken.key in locale.numerals.zeros or is_an_extension):
            return True
    is_close = first.distance == SAME_CLAUSE or kind.family == "answer"
    was_so = was is not None and kind.extends(said.passage.tokens, was, locale)
    return is_close and kind.extends(tokens, first.at, locale) and not was_so


def _size(words: list[Neighbour]) -> int:
    """In words, or in characters where there are no spaces."""
    return sum([len(units_of(word.key)) for word in words])


def _letters(site: Site, words: list[Neighbour]) -> str:
    return letters_of("".join([site.passage.tokens[at].key for at in sorted(word.at for word in words)]))


def _is_a_character(token: Token) -> bool:
    return bool(token.roles & NUMBER or (token.roles & LETTER and not token.roles & COMMON))

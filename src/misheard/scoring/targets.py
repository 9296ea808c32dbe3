"""Find each slot's value in the reference. This is the only step that searches with the expected value."""

import itertools
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import Any

from msgspec import Struct

from misheard.locales import Locale
from misheard.records import Recording, Slot
from misheard.scoring.locating import Anchors
from misheard.scoring.pieces import TURN, Piece, making_up, outline, pieces_of
from misheard.text.speech import Speech
from misheard.text.tokens import COMMON, END, LETTER, NUMBER_WORD, PUNCTUATION, Tokens
from misheard.values.base import Fits, Mention, Passage, SlotType
from misheard.values.finding import find_in
from misheard.values.patterns import check_pattern
from misheard.values.reading import mentions
from misheard.values.refusals import denial_before
from misheard.values.registry import parse_label, slot_type
from misheard.values.spelling_out import letters_of

MOST_PLACES = 3  # where a value is said more often, its last mentions are judged
MOST_OPENINGS = 100  # pieces tried as the first of a value
LONGEST_SPAN = 16  # tokens in a value of a user's own type


class Place(Struct, gc=False):
    """Where the caller gave a value, and as what."""

    mention: Mention[Any]
    said: Any
    is_whole: bool = True  # False where a blind reading of the reference would take more words, or fewer
    outline: str = ""  # of a value given in pieces


class Target(Struct, gc=False):
    """A slot, ready to be judged for any system."""

    slot: Slot
    kind: SlotType[Any]
    accepted: tuple[Any, ...]  # the label's value, then those of `also`
    fits: Fits | None
    places: Sequence[Place] = ()  # where it is judged
    masked: Sequence[Place] = ()  # those, and wherever else the reference may hold it


class Prepared(Struct, gc=False):
    """A reference's slots, found once for all systems."""

    reference: str | None  # as WER takes it
    targets: list[Target]
    anchors: Anchors | None = None


def prepare(recording: Recording, locale: Locale, finds_slots: bool) -> Prepared:
    if recording.reference is None or not (finds_slots or recording.slots):
        return Prepared(recording.reference, labelled_targets(recording.slots, None, locale))
    speech = Speech(recording.reference, locale)
    targets = found_targets(speech) if finds_slots else labelled_targets(recording.slots, speech, locale)
    if not targets:
        return Prepared(recording.reference, targets)
    places = [place for target in targets for place in target.masked or target.places]
    values = [range(place.mention.start, place.mention.end) for place in places]
    reference = recording.reference if finds_slots else regrouped_reference(speech, targets)
    return Prepared(reference, targets, Anchors(speech, values))


def labelled_targets(slots: Sequence[Slot], reference: Speech | None, locale: Locale) -> list[Target]:
    targets = []
    for slot in slots:
        kind = slot_type(slot.type)
        accepted = tuple([parse_label(kind, label, locale) for label in (slot.value, *slot.also)])
        targets.append(Target(slot, kind, accepted, check_pattern(slot.pattern) if slot.pattern else None))
    if reference is not None:
        search = Search(reference)
        alike: dict[Hashable, list[Target]] = defaultdict(list)
        for target in targets:
            alike[target.kind, target.accepted].append(target)
        for group in alike.values():
            group[0].masked = everywhere = search.places(group[0])
            places = _surest(everywhere, len(group))
            for n, target in enumerate(group):
                # Slots with one value take its mentions in turn, if there is one for each.
                target.places = places[n : n + 1] if len(places) == len(group) else places[-MOST_PLACES:]
    return targets


def found_targets(reference: Speech) -> list[Target]:
    return [
        Target(slot, slot_type(slot.type), (mention.value,), None, [Place(mention, mention.value)])
        for slot, mention in find_in(reference)
    ]


def regrouped_reference(reference: Speech, targets: Sequence[Target]) -> str:
    """The reference with a comma wherever a label splits a spoken number: "twelve thirty, eight"."""
    cuts = {
        reference.place(cut)
        for target in targets
        for place in target.places
        if place.mention.cuts
        for cut in place.mention.cuts.get(place.said, ())
    }
    if not cuts:
        return reference.text
    edges = [0, *sorted(cuts), len(reference.text)]
    return ", ".join(reference.text[start:end].rstrip() for start, end in itertools.pairwise(edges))


class Search:
    """Searches one text. It reads the text once for each type, however many slots there are."""

    def __init__(self, speech: Speech) -> None:
        self.speech = speech
        self._readings: dict[Hashable, dict[Hashable, list[Place]]] = {}
        self._pieces: dict[Hashable, tuple[list[Piece], dict[str, list[int]]]] = {}
        self._spellings: dict[Hashable, tuple[str, dict[int, int], dict[int, int]]] = {}

    def places(self, target: Target) -> list[Place]:
        """Where the text holds the value: as a reader takes it, or else letter for letter, or else in pieces."""
        kind, locale = target.kind, self.speech.locale
        readings = self._read(target)
        places = [
            place
            for value in target.accepted
            for place in readings.get(kind.key(value), []) + readings.get(None, [])
            if value == place.said or kind.bears_out(value, place.said, locale)
        ]
        for search in (self._spelled, self._in_pieces):
            places = places or [place for value in target.accepted for place in search(kind, value)]
        if len(places) < 2:
            return places
        by_start = {place.mention.start: place for place in sorted(places, key=_sureness)}
        return [by_start[start] for start in sorted(by_start)]

    def _read(self, target: Target) -> dict[Hashable, list[Place]]:
        kind = target.kind
        readings = self._readings.get((kind, target.fits))
        if readings is None:
            readings = self._readings[kind, target.fits] = {}
            passage = Passage(self.speech.tokens, self.speech.locale, target.fits)
            for mention in _shortest_spans(kind, passage) if kind.tries_every_span else mentions(kind, passage):
                for value in (mention.value, *mention.others):
                    readings.setdefault(kind.key(value), []).append(Place(mention, value))
        return readings

    def _spelled(self, kind: SlotType[Any], value: Any) -> Iterator[Place]:
        """Where the text has the value's very letters and digits, in whole words."""
        tokens, locale = self.speech.tokens, self.speech.locale
        wanted = kind.spelling(value, locale)
        if not wanted:
            return
        passage = Passage(tokens, locale)
        if kind not in self._spellings:
            text, starts, ends = [], {}, {}
            size = 0
            for start, end, characters in kind.atoms(passage):
                starts[size] = start
                size += len(characters)
                ends[size] = end
                text.append(characters)
            self._spellings[kind] = "".join(text), starts, ends
        spelling, starts, ends = self._spellings[kind]
        at = spelling.find(wanted)
        while at >= 0:
            first, last = starts.get(at), ends.get(at + len(wanted))
            if first is not None and last is not None and is_set_off(tokens, first) and is_set_off(tokens, last):
                denied = denial_before(passage, first) is not None
                sure = not any(token.roles & END for token in tokens[first:last])
                yield Place(Mention(first, last, value, sure=sure, denied=denied), value, is_whole=False)
            at = spelling.find(wanted, at + 1)

    def _in_pieces(self, kind: SlotType[Any], value: Any) -> Iterator[Place]:
        if not kind.comes_in_pieces:
            return
        if kind not in self._pieces:
            pieces, openings = self._pieces[kind] = pieces_of(kind, Passage(self.speech.tokens, self.speech.locale)), {}
            for n, piece in enumerate(pieces):
                openings.setdefault(piece.text[:1], []).append(n)
        pieces, openings = self._pieces[kind]
        wanted = letters_of(str(value))
        for first in [n for opening in {wanted[:1], wanted[3:4]} for n in openings.get(opening, ())[-MOST_OPENINGS:]]:
            if found := making_up(wanted, pieces, first):
                yield Place(
                    Mention(
                        found[0].start, found[-1].end, value, sure=not any(piece.link == TURN for piece in found[1:])
                    ),
                    value,
                    outline=outline(found),
                )


def _surest(places: list[Place], wanted: int) -> list[Place]:
    """The places that nothing outranks, unless `wanted` takes more."""
    if len(places) < 2:
        return places
    best = max(map(_sureness, places))
    surest = [place for place in places if _sureness(place) == best]
    return surest if len(surest) >= wanted else places


def _sureness(place: Place) -> tuple[bool, bool, int]:
    mention = place.mention
    return not mention.denied, place.said == mention.value, mention.strength


def is_set_off(tokens: Tokens, at: int) -> bool:
    """Whether a value can start or end here: not in the middle of a word, or of dictation."""
    before, after = tokens[at - 1], tokens[at]
    if (before.roles | after.roles) & PUNCTUATION or before.key.endswith("'"):
        return True
    are_letters = before.roles & after.roles & LETTER and not (before.roles | after.roles) & COMMON
    return not (after.glued or are_letters or before.roles & after.roles & NUMBER_WORD)


def _shortest_spans(kind: SlotType[Any], passage: Passage) -> list[Mention[Any]]:
    """Each stretch of whole words that reads as a value, and holds no shorter one that reads the same."""
    tokens = passage.tokens
    edges = [at for at in range(len(passage) + 1) if not tokens[at].glued or tokens[at].roles & PUNCTUATION]
    shortest: dict[tuple[Hashable, int], Mention[Any]] = {}
    for n, start in enumerate(edges):
        seen = set()
        for end in (end for end in edges[n + 1 : n + 1 + LONGEST_SPAN] if not tokens[start].glued):
            mention = kind.read_at(Passage(tokens, passage.locale, focus=range(start, end)), start)
            if mention and mention.value not in seen:
                seen.add(mention.value)
                shortest[mention.value, end] = mention
    return list(shortest.values())

"""Find each slot's value in the reference. This is the only step that searches with the expected value."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from datetime import date
from itertools import accumulate
from typing import Any

from msgspec.structs import replace

from misheard.dialogue.clerk import Clerk
from misheard.dialogue.passages import in_context
from misheard.dialogue.topics import topic_of
from misheard.language import Locale
from misheard.records import Slot
from misheard.slots.context import is_set_off
from misheard.slots.fragments import Fragment, fragments_of, making_up, outline
from misheard.slots.targets import Place, Target
from misheard.text.tokens import COMMON, END, LETTER, PUNCTUATION
from misheard.values.candidates import Candidate
from misheard.values.patterns import check_pattern
from misheard.values.registry import parse_label, type_for
from misheard.values.spelling.words import letters_of
from misheard.values.types.base import SlotType

MOST_PLACES = 3  # where a value is said more often, its last sayings are judged
MOST_OPENINGS = 100  # fragments tried as the first of a value
LONGEST_STRETCH = 16  # tokens


def targets_of(slots: Sequence[Slot], locale: Locale, today: date | None, reference: Clerk | None) -> list[Target]:
    targets = []
    for slot in slots:
        kind = type_for(slot.type, slot.value, locale)
        accepted = tuple([parse_label(kind, label, locale) for label in (slot.value, *slot.also)])
        targets.append(
            Target(slot, kind, locale, accepted, check_pattern(slot.pattern) if slot.pattern else None, today)
        )
    if reference is None:
        return targets
    search = Search(reference)
    alike: dict[Hashable, list[int]] = defaultdict(list)
    for n, target in enumerate(targets):
        alike[target.kind, target.accepted].append(n)
    for group in alike.values():
        everywhere = search.places(targets[group[0]])
        surest = _surest(everywhere, len(group))
        for order, n in enumerate(group):
            places = _named(targets[n], everywhere, reference) if len(everywhere) > 1 else None
            # Slots with one value take its sayings in turn, if there is one for each.
            places = places or (surest[order : order + 1] if len(surest) == len(group) else surest)
            targets[n] = replace(targets[n], places=places[-MOST_PLACES:], masked=everywhere)
    return targets


def _surest(places: list[Place], wanted: int) -> list[Place]:
    """The places that nothing outranks, unless `wanted` takes more."""
    if len(places) < 2:
        return places
    best = max(map(_sureness, places))
    surest = [place for place in places if _sureness(place) == best]
    return surest if len(surest) >= wanted else places


def _sureness(place: Place) -> tuple[bool, bool, int]:
    return place.candidate.stance != "denied", place.said == place.candidate.value, place.candidate.strength


def _named(target: Target, places: list[Place], reference: Clerk) -> list[Place]:
    """In a conversation, a short answer's place is the one whose question has the words of the slot's name."""
    if len(reference.speech.turns) < 2 or target.kind.family not in ("quantity", "answer"):
        return []
    topics = [topic_of(target.kind, place.candidate, reference.speech) for place in places]
    scores = [(topic.names(target.slot.name), topic.fit) for topic in topics]
    best = max(scores)
    return (
        _surest([place for place, score in zip(places, scores, strict=True) if score == best], 1)
        if best > min(scores)
        else []
    )


class Search:
    """Searches one text. It reads the text once for each type, however many slots there are."""

    def __init__(self, clerk: Clerk) -> None:
        self.clerk = clerk
        self._readings: dict[Hashable, dict[Hashable, list[Place]]] = {}
        self._fragments: dict[Hashable, tuple[list[Fragment], dict[str, list[int]]]] = {}
        self._spellings: dict[Hashable, tuple[str, dict[int, int], dict[int, int]]] = {}

    def places(self, target: Target) -> list[Place]:
        """Where the text holds the value: as a reader takes it, or else in a stretch of words, or else in fragments."""
        readings = self._read(target)
        keys = {target.kind.key(meaning) for value in target.accepted for meaning in target.meanings(value)}
        near = [*readings] if None in keys else [*keys, None]
        places = [place for key in near for place in readings.get(key, ()) if _bears_out(target, place.said)]
        for search in (self._in_stretches, self._in_fragments):
            places = places or [place for place in search(target) if not self._was_replaced(target, place)]
        if len(places) < 2:
            return places
        by_start = {place.candidate.start: place for place in sorted(places, key=_sureness)}
        return [by_start[start] for start in sorted(by_start)]

    def _read(self, target: Target) -> dict[Hashable, list[Place]]:
        kind = target.kind
        readings = self._readings.get((kind, target.fits))
        if readings is None:
            readings = self._readings[kind, target.fits] = {}
            for candidate in self.clerk.values(kind, target.fits):
                for value in (candidate.value, *candidate.rivals):
                    readings.setdefault(kind.key(value), []).append(Place(candidate, value))
        return readings

    def _was_replaced(self, target: Target, place: Place) -> bool:
        """Whether the caller went on to correct these words, or to spell them otherwise."""
        span, wanted = place.candidate.span, letters_of(str(place.said))
        for value in () if place.outline else self.clerk.values_at(target.kind, target.fits, span):
            final, saying = letters_of(str(value.value)), value.sayings()[0]
            is_a_name = target.kind.takes_any_reading and target.kind.comes_in_pieces
            is_spelled = is_a_name and saying.start <= span.start and saying.stop > span.stop + 2
            if wanted not in final and not wanted.startswith(final) and is_spelled:
                return True
            words = [letters_of(word) for word in str(value.value).split()]
            stands = any(wanted in accumulate(words[n:]) for n in range(len(words)))
            if not stands and any(state.start < span.stop and state.end > span.start for state in value.taken_back()):
                return True
        return False

    def _in_stretches(self, target: Target) -> Iterator[Place]:
        kind, passage = target.kind, self.clerk.passage(target.kind, target.fits)
        spellings = [kind.spelling(value, target.locale) for value in target.accepted]
        if all(spellings):
            stretches = [stretch for wanted in spellings if wanted for stretch in self._spelled(kind, wanted)]
        else:  # a part of a quantity is another quantity: "a hundred and fifty" holds no fifty
            stretches = [] if kind.family == "quantity" else self._parts(target)
        taken = range(0)
        for stretch in stretches:
            is_free = stretch.start not in taken and is_set_off(passage.tokens, stretch)
            if not is_free or self._cuts_dictation(target, stretch):
                continue
            candidate = kind.read_stretch(passage, stretch)
            readings = (candidate.value, *candidate.rivals) if candidate else ()
            said = next((reading for reading in readings if _bears_out(target, reading)), None)
            if candidate and said:
                taken = stretch
                yield Place(in_context(kind, self.clerk.speech, passage, candidate), said, is_usual=False)

    def _cuts_dictation(self, target: Target, stretch: range) -> bool:
        """Whether the reader took a digit or a letter right beside it too: 3030 is not in "three oh three oh nine"."""
        tokens, zeros = self.clerk.speech.tokens, target.locale.numerals.zeros
        beside = [
            at
            for at in (stretch.start - 1, stretch.stop)
            if len(tokens[at].digits) == 1 or tokens[at].key in zeros or tokens[at].roles & (LETTER | COMMON) == LETTER
        ]
        if not beside or target.kind.takes_any_reading:
            return False
        values = self.clerk.values_at(target.kind, target.fits, stretch)
        return any(at in saying for value in values for saying in value.sayings() for at in beside)

    def _parts(self, target: Target) -> list[range]:
        """The stretches within each candidate, the shortest first; for a user's own type, all of them."""
        tokens = self.clerk.speech.tokens
        spans = [value.span for value in self.clerk.values(target.kind, target.fits)]
        found = []
        for span in [range(len(self.clerk.speech))] if target.kind.strays else spans:
            starts = [at for at in span if not tokens[at].roles & (PUNCTUATION | END)]
            found += [
                range(start, last + 1) for n, start in enumerate(starts) for last in starts[n : n + LONGEST_STRETCH]
            ]
        return sorted(found, key=len)

    def _spelled(self, kind: SlotType[Any], wanted: str) -> Iterator[range]:
        """Where the text has these very letters and digits, in whole words."""
        if kind not in self._spellings:
            text, starts, ends = [], {}, {}
            size = 0
            for start, end, characters in kind.atoms(self.clerk.passage(kind)):
                starts[size] = start
                size += len(characters)
                ends[size] = end
                text.append(characters)
            self._spellings[kind] = "".join(text), starts, ends
        spelling, starts, ends = self._spellings[kind]
        at = spelling.find(wanted)
        while at >= 0:
            if at in starts and at + len(wanted) in ends:
                yield range(starts[at], ends[at + len(wanted)])
            at = spelling.find(wanted, at + 1)

    def _in_fragments(self, target: Target) -> Iterator[Place]:
        kind = target.kind
        if not kind.comes_in_pieces:
            return
        if kind not in self._fragments:
            fragments, openings = self._fragments[kind] = fragments_of(kind, self.clerk.passage(kind)), {}
            for n, fragment in enumerate(fragments):
                openings.setdefault(fragment.text[:1], []).append(n)
        fragments, openings = self._fragments[kind]
        for value in target.accepted:
            wanted = letters_of(str(value))
            for first in [
                n for opening in {wanted[:1], wanted[3:4]} for n in openings.get(opening, ())[-MOST_OPENINGS:]
            ]:
                if found := making_up(wanted, fragments, first):
                    whole = Candidate(found[0].start, found[-1].end, value)
                    yield Place(
                        in_context(kind, self.clerk.speech, self.clerk.passage(kind), whole),
                        value,
                        False,
                        outline(found),
                    )


def _bears_out(target: Target, said: Any) -> bool:
    return any(
        wanted == meaning or target.kind.bears_out(wanted, meaning, target.locale)
        for value in target.accepted
        for wanted in target.meanings(value)[:2]
        for meaning in target.meanings(said)
    )

"""Make a recording's reference ready, once for all systems."""

from collections.abc import Hashable
from itertools import pairwise

from msgspec import Struct

from misheard.dialogue.clerk import Clerk
from misheard.dialogue.reading import moment_of
from misheard.dialogue.turns import turn_starts
from misheard.language import Locale
from misheard.records import Recording
from misheard.slots.discovery import find_in
from misheard.slots.labels import targets_of
from misheard.slots.locating import Anchors
from misheard.slots.targets import Place, Reference, Target
from misheard.text.speech import Speech, TurnStart
from misheard.values.registry import slot_type


class Prepared(Struct, frozen=True, gc=False):
    text: str | None  # the reference as WER takes it
    targets: list[Target]
    reference: Reference | None = None
    called_at: str | None = None


def prepare_all(recordings: list[Recording], locale: Locale, finds_slots: bool) -> list[Prepared]:
    """Short turns repeat, and so do a caller's tries at a value. Those that are alike share one `Prepared`."""
    known: dict[Hashable, tuple[Recording, Prepared]] = {}
    prepared = []
    for recording in recordings:
        key = recording.reference, recording.called_at, *[slot.value for slot in recording.slots]
        entry = known.get(key)
        if not (entry and entry[0].slots == recording.slots and entry[0].conversation == recording.conversation):
            entry = known[key] = recording, prepare(recording, locale, finds_slots)
        prepared.append(entry[1])
    return prepared


def prepare(recording: Recording, locale: Locale, finds_slots: bool) -> Prepared:
    text, conversation = recording.reference, recording.conversation
    called_at = recording.called_at or (conversation and conversation.called_at) or None
    today = moment_of(called_at) if called_at else None
    if text is None or not (finds_slots or recording.slots):
        return Prepared(text, targets_of(recording.slots, locale, today, None), None, called_at)
    turns = turn_starts(text, None, conversation) if conversation else []
    # A reference shows how the caller spoke, not where an agent cut in.
    if turns and not any(turn.prompt for turn in turns):
        turns = [TurnStart(turn.at, "") for turn in turns]
    clerk = Clerk(Speech(text, locale, (), turns))
    if finds_slots:
        targets = [
            Target(slot, slot_type(slot.type), locale, (found.value,), None, today, [Place(found, found.value)])
            for slot, found in find_in(clerk)
        ]
    else:
        targets = targets_of(recording.slots, locale, today, clerk)
        text = _regrouped(clerk.speech, targets)
    if not targets:
        return Prepared(text, targets)
    values = [
        span for target in targets for place in target.masked or target.places for span in place.candidate.sayings()
    ]
    return Prepared(text, targets, Reference(clerk, Anchors(clerk.speech, values)), called_at)


def _regrouped(reference: Speech, targets: list[Target]) -> str:
    """The reference with a comma wherever a label splits a spoken number: "twelve thirty, eight"."""
    cuts = {
        reference.place(cut)
        for target in targets
        for place in target.places
        if place.candidate.cuts
        for cut in place.candidate.cuts.get(place.said, ())
    }
    if not cuts:
        return reference.text
    edges = [0, *sorted(cuts), len(reference.text)]
    return ", ".join(reference.text[start:end].rstrip() for start, end in pairwise(edges))

"""What the page says of labels as they are typed. `score`'s own loader and scorer judge them, so the two agree."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from misheard.formats import ReadOptions
from misheard.formats.dialogue import as_lines
from misheard.formats.recordings import read_leniently
from misheard.formats.table import Row
from misheard.labelling.labels import SlotLabel
from misheard.labelling.sheet import Entry
from misheard.records import Recording, Slot, System, TestSet
from misheard.scoring import build_scores
from misheard.scoring.results import RecordingResult
from misheard.scoring.settings import Settings
from misheard.slots.discovery import find_slots
from misheard.values.registry import canonical
from misheard.word_errors.normalizers import Span

_JUDGED = ("reference", "conversation", "slots", "locale", "called_at")
_DAY_AND_MONTH = re.compile(r"\s*\d\d?[./-]\d")
_SLOTS_NAME = re.compile(r"^slot (['\"]).*?\1: ")


class SlotCheck(Struct, frozen=True):
    canonical: str | None = None
    error: str | None = None  # `score` would refuse the slot
    doubtful: bool = False  # the reference does not seem to say it
    span: Span | None = None  # in the caller's words


class Checked(Struct, frozen=True):
    recording: Recording
    slots: list[SlotCheck]
    proposals: list[tuple[SlotLabel, Span | None]]


def read_rows(rows: Iterable[Row], locale: str) -> list[tuple[Recording, str | None]]:
    """Rows as `score` reads them, each with why it would refuse the row."""
    judged = [{field: row.get(field) for field in _JUDGED} for row in rows]
    return read_leniently(judged, ReadOptions(locale))


def score(recordings: list[Recording], systems: list[System], locale: str) -> list[tuple[RecordingResult, ...]]:
    """For each recording, each system's result. With no system, one that still says where the labels stand."""
    if not recordings:
        return []
    settings = Settings(find_slots=False, details=False, jobs=1)
    scorecard = build_scores(TestSet("", recordings, locale), systems or [System("", {})], settings)
    return list(zip(*(system.recordings for system in scorecard.systems), strict=True))


def slots_in(recording: Recording, locale: str) -> tuple[Slot, ...]:
    text = as_lines(recording.conversation) if recording.conversation else recording.reference
    return find_slots(text, recording.locale or locale) if text else ()


def refusal(entry: Entry, others: Iterable[Entry], locale: str) -> str | None:
    """Why `score` would refuse a test set with this row in it."""
    if entry.labels.set_aside:
        return None
    [(_, fault)] = read_rows([entry.row], locale)
    return fault or next(filter(None, _date_faults(entry, others, locale)), None)


def check(entry: Entry, others: Iterable[Entry], locale: str) -> Checked:
    """Check each slot, also against the reference, and propose those that the reference holds beyond them."""
    alone = ({**entry.row, "slots": slots} for slots in ([], *([slot] for slot in entry.row.get("slots") or ())))
    (recording, _), *each = read_rows(alone, locale)
    errors = [fault or clash for (_, fault), clash in zip(each, _date_faults(entry, others, locale), strict=True)]
    locale = recording.locale or locale
    sound = [one.slots[0] for (one, _), error in zip(each, errors, strict=True) if not error]
    located = _locate(recording, sound, locale)
    in_turn = iter(located)
    checks = [SlotCheck(error=_SLOTS_NAME.sub("", error)) if error else next(in_turn) for error in errors]

    taken = {at for one in located if one.span and not one.doubtful for at in range(*one.span)}
    values = {one.canonical for one in located}
    names = {slot.name for slot in entry.labels.slots}
    proposals = []
    found = slots_in(recording, locale)
    for slot, place in zip(found, _locate(recording, found, locale), strict=True):
        if place.canonical not in values and not place.doubtful and taken.isdisjoint(range(*place.span or (0,))):
            proposals.append((SlotLabel(name := _free_name(slot.type, names), slot.type, slot.value), place.span))
            names.add(name)
            values.add(place.canonical)
    return Checked(recording, checks, proposals)


def _date_faults(entry: Entry, others: Iterable[Entry], locale: str) -> list[str | None]:
    """For each slot: a date is read beside the file's other dates, which show whether the day comes first."""
    faults: list[str | None] = [None] * len(entry.labels.slots)
    if own := dict(_dates(entry)):
        elsewhere = (other for other in others if other.line != entry.line and not other.labels.set_aside)
        known = {date for other in elsewhere for _, date in _dates(other)}
        for position, date in own.items():
            rows = [
                {"locale": tag, "slots": [{"type": "date", "value": value}]}
                for value, tag in (date, *sorted({*known, *own.values()} - {date}))
            ]
            (_, mine), *after = read_rows(rows, locale)
            caused = zip(after, read_rows(rows[1:], locale), strict=True)
            faults[position] = mine or next((now for (_, now), (_, before) in caused if now and not before), None)
    return faults


def _dates(entry: Entry) -> Iterator[tuple[int, tuple[str, str]]]:
    """The positions of the slots that give day and month in figures, each with its value and the row's locale."""
    for position, slot in enumerate(entry.labels.slots):
        if slot.type.lower() == "date" and _DAY_AND_MONTH.match(slot.value):
            yield position, (slot.value, str(entry.row.get("locale") or ""))


def _locate(recording: Recording, slots: Sequence[Slot], locale: str) -> list[SlotCheck]:
    values = [canonical(slot.value, slot.type, locale) for slot in slots]
    if not (recording.reference and slots):
        return list(map(SlotCheck, values))
    distinct = tuple(replace(slot, name=str(number)) for number, slot in enumerate(slots))
    [(result,)] = score([replace(recording, slots=distinct)], [], locale)
    results = sorted((*result.slots, *result.not_scorable), key=lambda slot: int(slot.name))
    return [
        SlotCheck(value, None, slot.doubtful, slot.reference_span) for value, slot in zip(values, results, strict=True)
    ]


def _free_name(kind: str, taken: set[str]) -> str:
    return next(name for number in count(1) if (name := f"{kind}_{number}" if number > 1 else kind) not in taken)

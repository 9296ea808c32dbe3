"""The reader and its inverse, for use inside a voice agent."""

from collections.abc import Hashable, Mapping, Sequence
from datetime import date, datetime
from numbers import Real
from typing import Any, Literal

import msgspec

from misheard.dialogue.following import values_held
from misheard.errors import InputError
from misheard.language import Locale, get_locale
from misheard.records import Word
from misheard.text.chunks import in_a_row
from misheard.text.speech import Speech, find_pauses, place_words
from misheard.values.candidates import REFUSED, WEAK, Candidate, Passage, strongest
from misheard.values.patterns import check_pattern
from misheard.values.registry import parse_label, slot_type, type_for
from misheard.values.stance import BOUNDS, CROWDED
from misheard.values.types.base import SlotType
from misheard.values.types.date_and_time import Moment
from misheard.values.types.date_grammar import Day
from misheard.values.wholeness import PARTIAL

WEEKDAY_REMEMBERED = 365  # days

TimedWords = Sequence[Word | Mapping[str, Any] | Any]  # any object with a `Word`'s fields, or one of LiveKit's
Problem = Literal["pattern", "impossible", "bound", "partial"]


class Reading(msgspec.Struct, frozen=True, repr_omit_defaults=True):
    """What a clerk would take down."""

    value: str | None = None  # canonical; None when there is nothing to read
    ambiguous: bool = False  # it cannot be taken as it is: ask, or read it back
    alternatives: tuple[str, ...] = ()
    # It breaks the pattern, cannot exist, is only a limit ("after four"), or is a part of a longer phrase.
    problem: Problem | None = None


def as_words(words: TimedWords) -> tuple[str, list[Word]]:
    """Timed words, and the text that they make. Whisper's carry their own spaces."""
    try:
        timed = msgspec.convert(list(map(_plain, words)), list[Word], strict=False, from_attributes=True)
    except (msgspec.ValidationError, TypeError) as error:
        raise InputError(
            f"Give a text or timed words, which need `word`, and may have `start` and `end` in seconds: {error}."
        ) from None
    written = [word.word for word in timed]
    return ("" if any(word.startswith(" ") for word in written) else " ").join(written).strip(), timed


def _plain(word: Any) -> Any:
    """LiveKit's word is a text with times of its own, and a marker for what it lacks."""
    if not (isinstance(word, str) and hasattr(word, "start_time")):
        return word
    figures = (getattr(word, field, None) for field in ("start_time", "end_time", "confidence"))
    start, end, confidence = (float(figure) if isinstance(figure, Real) else None for figure in figures)
    return Word("".join(word), start, end, confidence)


def moment_of(moment: str | date) -> date:
    """A day, with the caller's own time if that is given. It may be a text in ISO 8601."""
    if not isinstance(moment, str):
        return moment
    try:
        parsed = datetime.fromisoformat(moment)
    except ValueError:
        raise InputError("The time of a call is written in ISO 8601, such as 2027-03-03T15:00:00-05:00.") from None
    return parsed if len(moment) > len("2027-03-03") else parsed.date()


def day_of(moment: str | date) -> date:
    parsed = moment_of(moment)
    return parsed.date() if isinstance(parsed, datetime) else parsed


def read(
    speech: str | TimedWords,
    type: str,  # noqa: A002
    locale: str = "en-US",
    pattern: str | None = None,
    now: str | date | None = None,
) -> Reading:
    """The caller's final value of a type, from a text or from timed words. `now` settles "tomorrow"."""
    kind, tables = slot_type(type), get_locale(locale)
    text, words = (speech, None) if isinstance(speech, str) else as_words(speech)
    said = Speech(text, tables, find_pauses(place_words(text, words)) if words and kind.family != "quantity" else ())
    passage = Passage(said.tokens, tables, check_pattern(pattern) if pattern else None)
    today = None if now is None else moment_of(now)
    found = strongest(values_held(kind, said, passage, range(len(said))))
    if not found or found[-1].stance in REFUSED:
        return Reading()
    final = found[-1]
    readings = [final.value, *final.rivals, *(other.value for other in found)]
    if today:
        readings = [settled for value in readings for settled in kind.settled(value, today) or (value,)]
    value, *alternatives = dict.fromkeys(map(str, readings))
    problem = problem_of(kind, final, passage)
    is_any_words = kind.takes_any_reading and final.strength == WEAK  # "I will call back"
    return Reading(value, bool(alternatives or final.doubt or problem or is_any_words), tuple(alternatives), problem)


def problem_of(kind: SlotType[Any], candidate: Candidate[Any], passage: Passage) -> Problem | None:
    if candidate.stance in BOUNDS:
        return "bound"
    if candidate.doubt == PARTIAL or (candidate.doubt == CROWDED and kind.family == "quantity"):
        return "partial"
    if passage.fits:
        return None if passage.fits(str(candidate.value)) else "pattern"
    return None if kind.is_possible(candidate.value, passage.locale) else "impossible"


def readback(
    value: str,
    type: str,  # noqa: A002
    locale: str = "en-US",
    doubtful: str | None = None,
    now: str | date | None = None,
) -> str:
    """Words to say a value back with, which read as that value and no other.

    The `doubtful` letters get code words; unless given, they are those that a phone line blurs. A date gets its
    weekday, unless it lies over a year before `now`, as a birthday does.
    """
    tables = get_locale(locale)
    kind = type_for(type, str(value), tables)
    parsed = parse_label(kind, str(value), tables)
    return say_back(kind, parsed, tables, doubtful and doubtful.upper(), day_of(now or date.today()))


def say_back(kind: SlotType[Any], value: Hashable, locale: Locale, doubtful: str | None, today: date) -> str:
    if kind.needs_tables and not locale.has_sayings:
        return str(value)
    if isinstance(value, Day) and value.is_said_only_in_english and locale.language != "en":
        value = next(iter(kind.settled(value, today)), value)
    said = in_a_row(kind.read_back(value, locale, doubtful).split())
    day = value.day if isinstance(value, Moment) else value
    if not (isinstance(day, Day) and day.year and day.month and day.day):
        return said
    whole = date(day.year, day.month, day.day)
    if (today - whole).days > WEEKDAY_REMEMBERED:
        return said
    return locale.sayings.with_weekday.format(weekday=locale.sayings.weekdays[whole.weekday()], date=said)


def in_words(value: str, type: str, locale: str) -> str:  # noqa: A002
    """A label as a careful caller says it."""
    tables = get_locale(locale)
    kind = type_for(type, value, tables)
    return kind.say(parse_label(kind, value, tables), tables)

"""The reader and its inverse, for use inside a voice agent."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from misheard.errors import InputError
from misheard.locales import get_locale
from misheard.records import Word
from misheard.text.speech import Speech, find_pauses, place_words
from misheard.values.base import WEAK, Passage
from misheard.values.patterns import check_pattern
from misheard.values.reading import mentions, strongest
from misheard.values.registry import parse_label, slot_type

TimedWords = Sequence[Word | Mapping[str, Any]]


class Reading(msgspec.Struct, frozen=True):
    """What a clerk would take down."""

    value: str | None = None  # canonical; None when there is nothing to read
    ambiguous: bool = False  # the words can mean something else too: ask, or read it back
    alternatives: tuple[str, ...] = ()


def as_words(words: TimedWords) -> tuple[str, list[Word]]:
    """Timed words, and the text that they make. Whisper's carry their own spaces."""
    try:
        timed = msgspec.convert(list(words), list[Word], strict=False, from_attributes=True)
    except (msgspec.ValidationError, TypeError) as error:
        raise InputError(
            f"Give a text or timed words, which need `word`, and may have `start` and `end` in seconds: {error}."
        ) from None
    written = [word.word for word in timed]
    return ("" if any(word.startswith(" ") for word in written) else " ").join(written).strip(), timed


def read(speech: str | TimedWords, type: str, locale: str = "en-US", pattern: str | None = None) -> Reading:  # noqa: A002
    """The caller's final value of a type, from a text or from timed words."""
    kind, tables = slot_type(type), get_locale(locale)
    if isinstance(speech, str):
        tokens = Speech(speech, tables).tokens
    else:
        text, words = as_words(speech)
        tokens = Speech(text, tables, () if kind.is_quantity else find_pauses(place_words(text, words))).tokens
    found = strongest(mentions(kind, Passage(tokens, tables, check_pattern(pattern) if pattern else None)))
    if not found or found[-1].denied:
        return Reading()
    final = found[-1]
    value = str(final.value)
    # Any words at all could be a name: "I will call back".
    final.sure = final.sure and not (kind.takes_any_reading and final.strength == WEAK)
    if final.sure and not final.others and len(found) == 1:
        return Reading(value)
    others = dict.fromkeys(map(str, (*final.others, *(mention.value for mention in found))))
    alternatives = tuple(other for other in others if other != value)
    return Reading(value, bool(alternatives) or not final.sure, alternatives)


def readback(value: str, type: str, locale: str = "en-US") -> str:  # noqa: A002
    """Words to say a value back with, which read as that value and no other."""
    kind, tables = slot_type(type), get_locale(locale)
    parsed = parse_label(kind, str(value), tables)
    return kind.say(parsed, tables) if tables.has_tables or not kind.needs_tables else str(parsed)

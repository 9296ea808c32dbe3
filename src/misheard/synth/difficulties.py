"""What makes a call hard. Each difficulty says a value its own way, or gives None for one that does not suit it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from misheard.dialogue.reading import in_words
from misheard.records import STRING_TYPES, Slot
from misheard.synth.callers_wording import DIGIT, DIGIT_RUN, casually, in_pairs
from misheard.synth.fictional_values import COMMON_NAMES
from misheard.synth.requested_slots import RequestedSlot
from misheard.values.registry import canonical

FAST = 1.6
PAUSES_MS = (300, 500, 700, 1000)
BREATH_MS = 250
LETTER_GAP_MS = 150  # the voices slur a long spelling that they say in one breath
CONFUSABLE = re.compile(r"\b[BCDEGPTVZMNFS]\b")
# Not the start of "thirty-eight", nor the century of a year.
TEEN_OR_TY = re.compile(r"\b(thir|four?|for|fif|six|seven|eigh|nine)(teen|teenth|ty|tieth)\b(?!-| \w+ty)")
TEN_THEN_UNIT = re.compile(rf"(?<=ty,) (?!zero)(?={DIGIT}\b)")


@dataclass(frozen=True)
class Delivery:
    """Words in fragments, with an exact pause between each two."""

    fragments: tuple[str, ...]
    pause_ms: int = 0
    speed: float = 1.0
    noise: str | None = None
    respellings: tuple[tuple[str, str], ...] = ()  # values in the words, and how a voice should say them


class DrawnValue(NamedTuple):
    """A value to say."""

    requested: RequestedSlot
    slot: Slot
    said: str  # with no difficulty
    random: Random


def plain(drawn: DrawnValue) -> Delivery:
    return Delivery((drawn.said,))


def pause(drawn: DrawnValue) -> Delivery | None:
    halves = _split(drawn) if drawn.slot.type in STRING_TYPES else None
    return Delivery(halves, drawn.random.choice(PAUSES_MS)) if halves else None


def merging_pairs(drawn: DrawnValue) -> Delivery | None:
    """As in "thirty, eight", where only the pause keeps it from 38."""
    fragments = TEN_THEN_UNIT.split(_as_numbers(drawn))
    return Delivery(tuple(fragments), BREATH_MS) if len(fragments) > 1 and drawn.slot.type in STRING_TYPES else None


def correction(drawn: DrawnValue) -> Delivery | None:
    slot, locale = drawn.slot, drawn.requested.locale
    slip = drawn.requested.draw(drawn.random)
    if canonical(slip.value, slot.type, locale) == canonical(slot.value, slot.type, locale):
        return None
    if slot.type == "digits" and len(slip.value) > len(slot.value):  # fewer digits might mend only the slip's end
        return None
    apology = drawn.random.choice(["no, sorry,", "sorry, I mean", "wait, make that"])
    fragments = f"{casually(slip, locale)},", f"{apology} {drawn.said}"
    return Delivery(fragments, BREATH_MS, respellings=drawn.requested.respelling(slip))


def repeat(drawn: DrawnValue) -> Delivery:
    again = drawn.random.choice(["that's", "again, that's", "I repeat,"])
    return Delivery((f"{drawn.said},", f"{again} {drawn.said}"), BREATH_MS)


def hesitation(drawn: DrawnValue) -> Delivery:
    first, *rest = (_split(drawn) if drawn.slot.type in STRING_TYPES else None) or [drawn.said]
    return Delivery(("um,", first, *(f"uh, {half}" for half in rest)), BREATH_MS)


def double_oh(drawn: DrawnValue) -> Delivery | None:
    if drawn.slot.type not in ("digits", "phone"):  # among letters, "oh" would be anybody's guess
        return None
    said = re.sub(rf"\b({DIGIT}) \1 \1\b", r"triple \1", drawn.said)
    said = re.sub(rf"(?<!triple )\b({DIGIT}) \1\b", r"double \1", said)
    return Delivery((said.replace("zero", "oh"),)) if said != drawn.said else None


def teen_ty(drawn: DrawnValue) -> Delivery | None:
    said = _as_numbers(drawn)
    return Delivery((said,)) if TEEN_OR_TY.search(said) and not TEN_THEN_UNIT.search(said) else None


def confusable_letters(drawn: DrawnValue) -> Delivery | None:
    return plain(drawn) if drawn.slot.type in STRING_TYPES and len(CONFUSABLE.findall(drawn.said)) > 1 else None


def spelled(drawn: DrawnValue) -> Delivery | None:
    said = in_words(drawn.slot.value, drawn.slot.type, drawn.requested.locale)
    if drawn.slot.type not in ("name", "term", "id", "email") or said == drawn.said:
        return None
    return Delivery(tuple(re.split("(?<=,) ", said)), LETTER_GAP_MS)


def uncommon_name(drawn: DrawnValue) -> Delivery | None:
    return plain(drawn) if drawn.slot.type in ("name", "term") and drawn.slot.value not in COMMON_NAMES else None


def fast(drawn: DrawnValue) -> Delivery:
    return Delivery((drawn.said,), speed=FAST)


def street_noise(drawn: DrawnValue) -> Delivery:
    return Delivery((drawn.said,), noise="street")


def movement_noise(drawn: DrawnValue) -> Delivery:
    return Delivery((drawn.said,), noise="movement")


DIFFICULTIES: dict[str, Callable[[DrawnValue], Delivery | None]] = {
    difficulty.__name__: difficulty
    for difficulty in (
        *(plain, pause, merging_pairs, correction, repeat, hesitation, double_oh, teen_ty),
        *(confusable_letters, spelled, uncommon_name, fast, street_noise, movement_noise),
    )
}


def _as_numbers(drawn: DrawnValue) -> str:
    return in_pairs(drawn.said) if drawn.slot.type in STRING_TYPES and drawn.slot.type != "code" else drawn.said


def _split(drawn: DrawnValue) -> tuple[str, str] | None:
    """The value in two, at a comma; one without commas, in the middle of its digits, unless that would regroup it."""
    said = drawn.said
    if commas := [comma.end() for comma in re.finditer(", ", said)]:
        at = drawn.random.choice(commas)
        return said[: at - 1], said[at:]
    if drawn.slot.type == "code" or not DIGIT_RUN.fullmatch(said):
        return None
    words = said.split()
    return " ".join(words[: len(words) // 2]) + ",", " ".join(words[len(words) // 2 :])

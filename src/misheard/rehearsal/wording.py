"""How a caller gives a value, and mends one. A habit is one of `synth`'s difficulties."""

from collections.abc import Hashable, Mapping, Sequence
from random import Random
from string import ascii_uppercase

from msgspec.structs import replace

from misheard.dialogue.reading import in_words
from misheard.records import Slot
from misheard.rehearsal import english
from misheard.rehearsal.confusing import mistaken_for
from misheard.rehearsal.facts import Fact, fact_of
from misheard.synth.callers_wording import casually
from misheard.synth.difficulties import DIFFICULTIES, DrawnValue
from misheard.synth.requested_slots import RequestedSlot
from misheard.text.number_words import say_digits

HABITS = ("plain", "pause", "hesitation", "double_oh", "teen_ty", "spelled", "correction")
PAUSE = "... "
TAIL = 4  # digits


def giving(fact: Fact, label: str, habit: str, is_named: bool, random: Random) -> str:
    """A sentence with a label, which is the fact's own or what that is misheard as."""
    slot, tag = replace(fact.slot, value=label), fact.locale.tag
    if fact.locale.language != "en" or fact.kind.family == "answer":
        return _sentence(f"{in_words(label, slot.type, tag)}.")
    frame = english.NAMING if is_named else random.choice(english.GIVING)
    return _sentence(frame.format(_by_habit(fact, slot, habit, random), name=fact.title))


def _by_habit(fact: Fact, slot: Slot, habit: str, random: Random) -> str:
    tag, slip = fact.locale.tag, None
    if habit == "correction":  # the slip must not be the true value, which would undo a mishearing
        slip = mistaken_for(fact_of(replace(slot, also=(fact.slot.value,)), fact.locale, fact.today), habit, random)
    requested = RequestedSlot(slot.name, slot.type, tag, listed=(slip or slot.value,))
    said = casually(slot, tag)
    delivery = DIFFICULTIES[habit](DrawnValue(requested, slot, said, random))
    if delivery is None:
        return said
    first, *rest = delivery.fragments
    return first.rstrip(",") + PAUSE + rest[0] if habit == "pause" else " ".join(delivery.fragments)


def correcting(fact: Fact, heard: Hashable, random: Random) -> str:
    """Whole, by the tail or by one character, where the caller has heard this value alone."""
    right, wrong, locale = str(fact.value), str(heard), fact.locale
    ways = [random.choice(english.CORRECTING).format(spelled_out(fact))]
    if fact.kind.family == "string" and len(right) == len(wrong) and fact.slot.type != "code":
        places = [at for at, (one, other) in enumerate(zip(right, wrong, strict=True)) if one != other]
        if places[0] >= len(right) - TAIL > 1 and right[-TAIL:].isdigit():
            ways.append(random.choice(english.ENDING).format(say_digits(right[-TAIL:], locale)))
        place = english.PLACES.get(places[0] and places[0] - len(right))
        if place and not places[1:] and right.isdigit():
            ways.append(english.CHARACTER.format(say_digits(right[places[0]], locale), place=place))
    return random.choice(ways)


def correcting_by_name(facts: Sequence[Fact], sayings: Mapping[Fact, int]) -> str:
    """Letters that have failed once are given with code words."""
    parts = []
    for fact in facts:
        has_failed = fact.slot.type in ("name", "term") and sayings.get(fact, 0) > 1
        words = fact.kind.read_back(fact.value, fact.locale, ascii_uppercase) if has_failed else spelled_out(fact)
        parts.append(f"the {fact.title} is {words}")
    return f"No, {', and '.join(parts)}."


def spelled_out(fact: Fact) -> str:
    """With all the care of someone who was misheard."""
    return in_words(fact.slot.value, fact.slot.type, fact.locale.tag)


def _sentence(words: str) -> str:
    return words[:1].upper() + words[1:]

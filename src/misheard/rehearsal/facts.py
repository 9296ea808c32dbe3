"""What a caller knows: a slot's value, and the words by which an agent may mean it."""

import re
from collections.abc import Hashable, Iterable
from datetime import date
from functools import lru_cache
from itertools import product
from typing import Any

from msgspec import Struct

from misheard.dialogue.topics import NAME_PART, STEM
from misheard.language import Locale
from misheard.language.tables import fold
from misheard.records import Slot
from misheard.rehearsal import english
from misheard.text.word_kinds import harmless_words
from misheard.values.registry import parse_label, type_for
from misheard.values.spelling.words import letters_of
from misheard.values.types.base import SlotType


class Fact(Struct, frozen=True, eq=False):
    slot: Slot
    kind: SlotType[Any]
    value: Hashable
    locale: Locale
    today: date
    title: str  # its name, as words
    stems: frozenset[str]  # of those words
    cues: frozenset[str]  # the stems and senses that tell it from another value

    def is_meant_by(self, said: Hashable, *, as_a_part: bool = True) -> bool:
        """Whether an agent who says this has the value right, as far as it goes: "March 8" for a whole date."""
        kind, locale = self.kind, self.locale
        if self._has_the_part(str(said)):
            return as_a_part or kind.family == "words"
        accepted = [self.value, *(parse_label(kind, other, locale) for other in self.slot.also)]
        return any(
            kind.says_more(value, meant, locale) or kind.bears_out(value, meant, locale)
            for label in accepted
            for value, meant in product(self._meanings(label)[:1], self._meanings(said))
        )

    def _meanings(self, value: Hashable) -> tuple[Hashable, ...]:
        """ "Next Monday" is one Monday, while "March 8" may be of any year."""
        has_figures = any(map(str.isdigit, str(value)))
        settled = self.kind.settled(value, self.today)
        return (value, *settled) if has_figures or not settled else settled

    def _has_the_part(self, said: str) -> bool:
        """As in "ending in 4417", or a first name. One character less is a slip, and no part."""
        whole, part = letters_of(str(self.value)), letters_of(said)
        if self.kind.family == "words":
            return set(map(letters_of, said.split())) <= set(map(letters_of, re.split("[ ,]+", str(self.value))))
        is_an_end = whole.startswith(part) or whole.endswith(part)
        return self.kind.family == "string" and is_an_end and 1 < len(part) < len(whole) - 1


def fact_of(slot: Slot, locale: Locale, today: date) -> Fact:
    kind = type_for(slot.type, slot.value, locale)
    value = parse_label(kind, slot.value, locale)
    words = [word.lower() for word in NAME_PART.findall(slot.name)]
    idle = {*(harmless_words(locale) - locale.wording.announcers), *english.GENERIC, slot.type}
    cues = stems_in(fold(word) for word in words if word not in idle) | senses_in(" ".join(words))
    if slot.type == "birthdate" or (slot.type == "date" and not kind.is_chosen(value)):
        cues |= {english.ONLY_WHEN_NAMED}
    title = " ".join("ID" if word == "id" else word for word in words) or slot.type
    return Fact(slot, kind, value, locale, today, title, stems_in(map(fold, words)) - {"of"}, cues)


def stems_in(words: Iterable[str]) -> frozenset[str]:
    return frozenset(word.removesuffix("s")[:STEM] for word in words)


@lru_cache(maxsize=4096)
def senses_in(words: str) -> frozenset[str]:
    return frozenset(sense for sense, pattern in english.SENSES.items() if pattern.search(words))


def cues_in(words: list[str]) -> frozenset[str]:
    return stems_in(words) | senses_in(" ".join(words))

"""Slot types of a user's own, made from plain functions."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from misheard.locales import Locale
from misheard.text.tokens import DIGITS, END, PLAIN, WORD
from misheard.values.base import Mention, Passage, SlotType


@dataclass(eq=False)
class Custom(SlotType[str]):
    """Its reader is given the words at the value's place or, with no reference, a whole turn."""

    name: str
    reader: Callable[[str], str | None]
    parser: Callable[[str], str | None]
    speaker: Callable[[str], str]
    example = "one that the type's own parser accepts"
    starts = WORD | DIGITS
    needs_tables = False
    strays = PLAIN
    tries_every_span = True

    def parse(self, label: str, locale: Locale) -> str | None:
        return self.parser(label)

    def scan(self, passage: Passage) -> Iterator[Mention[str]]:
        place = passage.focus or range(len(passage))
        starts = [place.start, *(at + 1 for at in place if passage.tokens[at].roles & END)]
        return filter(None, (self.read_at(passage, at) for at in starts))

    def read_at(self, passage: Passage, at: int) -> Mention[str] | None:
        tokens, end = passage.tokens, at
        while not tokens[end].roles & END and not (passage.focus and end >= passage.focus.stop):
            end += 1
        words = ""
        for before, token in zip([None, *tokens[at:end]], tokens[at:end], strict=False):
            lost_hyphen = before is not None and token.offset > before.offset + len(before.text)
            words += ("-" * lost_hyphen if token.glued else " ") + token.text
        value = self.reader(words.strip()) if words else None
        return None if value is None else Mention(at, end, value)

    def say(self, value: str, locale: Locale) -> str:
        return self.speaker(value)

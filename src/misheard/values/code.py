"""`code`: the same digits in the same groups, as on a combination lock: 12-30-8 is not 12-38."""

from collections.abc import Iterator

from misheard.locales import Locale
from misheard.text.spoken import say_digits
from misheard.values.base import CLEAR
from misheard.values.digits import is_digit_label, typed_groups
from misheard.values.runs import BREAK, Piece, RunType, groups


class Code(RunType):
    name = "code"
    example = "12-30-8"
    comes_in_pieces = False  # the same pieces need not be the same groups

    def parse(self, label: str, locale: Locale) -> str | None:
        return "-".join(typed_groups(label)) if is_digit_label(label) else self.read_whole(label, locale)

    def write(self, grouped: str) -> str:
        return "-".join(groups(grouped))

    def strength(self, value: str, run: list[Piece]) -> int:
        return CLEAR if len(run) > 1 else super().strength(value, run)

    def has_other_readings(self, run: list[Piece]) -> bool:
        return True

    def other_readings(self, run: list[Piece]) -> Iterator[tuple[int, str, tuple[int, ...]]]:
        if all(piece.boundary != BREAK for piece in run):
            yield 1, BREAK.join([piece.readings[0] for piece in run]), ()
        yield from super().other_readings(run)

    def say(self, value: str, locale: Locale) -> str:
        return ", ".join(say_digits(group, locale) for group in value.split("-"))

"""`card`: a payment card's number. It is `digits` with a Luhn check digit, said back in fours."""

from misheard.errors import InputError
from misheard.language import Locale
from misheard.text.number_words import say_digits
from misheard.values.candidates import Fits, Passage
from misheard.values.types.digits import Digits

LENGTHS = range(12, 20)
_SHORTER = {"34": 15, "37": 15, "30": 14, "36": 14, "38": 14}  # American Express and Diners Club; others have 16
_LONGER = {16: ("30", "36", "38"), 19: ("4", "6", "30", "35", "36", "38", "39", "50", "56", "57", "58", "59")}


class Card(Digits):
    name = "card"
    example = "4111 1111 1111 1111"
    claim = 8
    has_check_digit = True

    def parse(self, label: str, locale: Locale) -> str | None:
        number = self.parse_stored(label, locale)
        if number and not self.is_possible(number, locale):
            raise InputError("a card's number has 12 to 19 digits and a check digit. Mend it, or use the type digits.")
        return number

    def parse_stored(self, text: str, locale: Locale) -> str | None:
        return super().parse(text, locale)

    def format_of(self, passage: Passage) -> Fits:
        """The usual length is enough, so that a number with a misheard digit is still a whole one."""
        return passage.fits or _has_its_length

    def is_possible(self, value: str, locale: Locale) -> bool:
        return len(value) in LENGTHS and has_its_check_digit(value)

    def say(self, value: str, locale: Locale) -> str:
        return ", ".join(say_digits(value[start : start + 4], locale) for start in range(0, len(value), 4))


def has_its_check_digit(number: str) -> bool:
    doubled = (int(digit) * (1 + n % 2) for n, digit in enumerate(reversed(number)))
    return number.isdecimal() and sum(sum(divmod(digit, 10)) for digit in doubled) % 10 == 0


def _has_its_length(number: str) -> bool:
    """A longer one needs its check digit, and must not be a usual card with its security code after it."""
    usual = _SHORTER.get(number[:2], 16)
    if not number.startswith(_LONGER.get(len(number), ())):
        return len(number) == usual
    return has_its_check_digit(number) and not has_its_check_digit(number[:usual])

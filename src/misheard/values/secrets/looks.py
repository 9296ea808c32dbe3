"""Whether digits are a payment card's by their look alone."""

import re
from collections.abc import Iterator, Sequence

from misheard.values.secrets.numbers import Number
from misheard.values.types.card import has_its_check_digit

LONGEST_CARD = 19  # digits
PHONE_LENGTHS = (10, 11)
_ISSUER = r"2[2-7]|3[04-8]|[456]"
_NEARLY_A_CARD = re.compile(rf"(?={_ISSUER})\d{{14,17}}|(?=62|4)\d{{19}}")
_ANY_CARD = re.compile(rf"(?={_ISSUER})\d{{13,19}}")
_USUAL_CARD = re.compile(r"(?=4|5[1-5]|2[2-7]|35|6[025])\d{16}|3[47]\d{13}")
_IN_FOURS = re.compile(rf"(?={_ISSUER})\d{{4}}(\D+\d{{4}}){{2}}")


def _is_surely_a_card(digits: str) -> bool:
    """The issuer, the length and the check digit agree, as in one other number of that length in about thirty."""
    return _USUAL_CARD.fullmatch(digits) is not None and has_its_check_digit(digits)


def cards_among(numbers: Sequence[Number], texts: Sequence[str], *, surely: bool) -> Iterator[range]:
    """The numbers in a row that make up a card, or, unless `surely`, one that was misheard. Each has its own text."""
    for first, opening in enumerate(numbers):
        digits, is_in_fours, written = "", True, texts[first][opening.start : opening.end]
        # A card is not looked for in the middle of a list of figures, nor from a phone number on.
        is_unbroken = first == 0 or opening.gap > 0 or len(numbers[first - 1].digits) == 1
        is_unbroken &= len(opening.digits) not in PHONE_LENGTHS
        for last, number in enumerate(numbers[first : first + LONGEST_CARD], first):
            digits += number.digits
            is_alone = last == first
            cannot_join = len(digits) > LONGEST_CARD or number.is_money or number.is_expiry
            if not number.is_plain or (cannot_join and not is_alone):
                break
            is_unbroken &= is_alone or (not number.gap and texts[last] is texts[first])
            is_in_fours &= len(number.digits) in (4, 8)
            is_one_number = is_alone or is_unbroken or (is_in_fours and len(digits) == 16)
            if _is_surely_a_card(digits) or (is_one_number and not surely and _may_hold_a_card(digits, written)):
                yield range(first, last + 1)


def _may_hold_a_card(digits: str, written: str) -> bool:
    """A longer number may be a card that runs on into its expiry, or is said twice."""
    if _NEARLY_A_CARD.fullmatch(digits) or _IN_FOURS.match(written):
        return True
    if _ANY_CARD.fullmatch(digits) and has_its_check_digit(digits):
        return True
    return any(_is_surely_a_card(digits[:length]) for length in (15, 16))

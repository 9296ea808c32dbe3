"""`amount`: the same sum and sign, and the same currency where one was said.

"$" and "dollars" stand for several currencies; they agree with any of them, and show as the locale's own.
"""

from decimal import Decimal
from typing import NamedTuple

from misheard.locales import Locale
from misheard.text.measures import money, unit_at
from misheard.text.numbers import number_start, sign_end, times
from misheard.text.spoken import say_count, say_quantity
from misheard.text.tokens import DASH, GOES_ON, MONEY, NUMBER, NUMBER_START, WORD
from misheard.values.base import CLEAR, PLAUSIBLE, WEAK, Mention, Passage, SlotType
from misheard.values.number import in_any_notation, plain_number, runs_on


class Sum(NamedTuple):
    digits: str  # signed, with no zeros to spare
    currencies: tuple[str, ...] = ()  # what the sign or word can stand for, the likeliest first

    def __str__(self) -> str:
        whole, _, cents = self.digits.partition(".")
        return " ".join((f"{whole}.{cents:0<2}" if cents else whole, *self.currencies[:1]))


class Amount(SlotType[Sum]):
    name = "amount"
    example = "$42.05, 16 USD or 12.50"
    starts = NUMBER | NUMBER_START | DASH
    is_quantity = True

    def parse(self, label: str, locale: Locale) -> Sum | None:
        return in_any_notation(self, label, locale)

    def read_at(self, passage: Passage, at: int) -> Mention[Sum] | None:
        tokens, locale = passage.tokens, passage.locale
        if not tokens[at].roles & (NUMBER | MONEY) and not tokens[at + 1].roles & (NUMBER | NUMBER_START | GOES_ON):
            return None
        at -= tokens[at].key == "$" and tokens[at].glued and tokens[at - 1].roles & WORD != 0
        at = number_start(tokens, at)
        if priced := money(tokens, at, locale):
            value = _sum("-" * priced.negative + priced.digits, priced.currencies, locale)
            return Mention(at, priced.end, value, CLEAR, sure=not runs_on(tokens, at, priced.end))
        start = sign_end(tokens, at, locale.numerals)
        number = plain_number(tokens, start, locale)
        if number is None:
            return None
        end, groups = number
        sign = "-" * (start > at)
        readings = ["".join(groups)]
        if len(groups) > 1 and len(cents := "".join(groups[-1 - (groups[-2] == "0" and len(groups[-1]) == 1) :])) == 2:
            # "Twelve fifty" is a price before it is 1250.
            readings.insert(
                len(groups[0]) == 1 and tokens[end].key in locale.numerals.currencies,
                f"{readings[0][:-2] or 0}.{cents}",
            )
        if any(reading.count(".") > 1 for reading in readings):
            return None
        tail = money(tokens, end - 1, locale) if len(groups) > 1 else None
        currencies = tail.currencies if tail and tail.end > end and "." not in tail.digits else ""
        values = [_sum(sign + reading, currencies, locale) for reading in readings]
        if tail and currencies:
            return Mention(at, tail.end, values[0], CLEAR, tuple(values[1:]))
        if unit_at(tokens, end, locale):
            return Mention(at, end, values[0], WEAK, sure=False)
        strength = PLAUSIBLE if len(readings[0]) > 1 else WEAK
        return Mention(at, end, values[0], strength, tuple(values[1:]), sure=not runs_on(tokens, at, end))

    def amend(self, earlier: Mention[Sum], later: Mention[Sum], passage: Passage) -> Mention[Sum]:
        later.value = Sum(later.value.digits, later.value.currencies or earlier.value.currencies)
        later.strength = max(earlier.strength, later.strength)
        return later

    def key(self, value: Sum) -> str:
        return value.digits

    def agrees(self, expected: Sum, heard: Sum, said: Sum | None, locale: Locale) -> bool:
        if heard.digits != expected.digits:
            return False
        spoken = (said or expected).currencies
        if not heard.currencies:
            return not spoken
        if said and len(spoken) == 1 and heard.currencies[0] != spoken[0]:
            return False
        return all(not codes or not set(codes).isdisjoint(heard.currencies) for codes in (expected.currencies, spoken))

    def say(self, value: Sum, locale: Locale) -> str:
        sayings = locale.sayings
        code = value.currencies[0] if value.currencies else ""
        whole, _, cents = value.digits.removeprefix("-").partition(".")
        if code not in sayings.currencies or len(cents) > 2:
            return f"{say_quantity(value.digits, locale)} {code}".rstrip()
        one, several, one_cent, several_cents = sayings.currencies[code]
        said = say_count(int(whole), one if whole == "1" else several, locale)
        if cents:
            count = int(cents.ljust(2, "0"))
            said += f" {sayings.words['and']} {say_count(count, one_cent if count == 1 else several_cents, locale)}"
        return f"{sayings.words['minus']} {said}" if value.digits.startswith("-") else said


def _sum(digits: str, currencies: str, locale: Locale) -> Sum:
    codes = currencies.split()
    if locale.currency in codes:
        codes.sort(key=lambda code: code != locale.currency)
    return Sum(times(digits, Decimal(1)), tuple(codes))

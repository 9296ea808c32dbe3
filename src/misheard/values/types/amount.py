"""`amount`: the same sum and sign, and the same currency where one was said.

"$" and "dollars" stand for several currencies; they agree with any of them, and show as the locale's own.
"""

from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from misheard.language import Locale
from misheard.language.patterns import Pattern
from misheard.text.measures import in_shorthand, money, unit_at, without_thousandths
from misheard.text.number_words import say_count, say_quantity
from misheard.text.numbers import cardinals, number_start, sign_end, times
from misheard.text.tokens import (
    CAPITALS,
    DASH,
    DIGITS,
    GOES_ON,
    LETTER,
    MONEY,
    NUMBER,
    NUMBER_START,
    WORD,
    Tokens,
    phrase_before,
)
from misheard.values.candidates import CLEAR, PLAUSIBLE, WEAK, Candidate, Passage
from misheard.values.matcher import ANY, Grammar, Match, Term
from misheard.values.types.base import SlotType
from misheard.values.types.number import in_any_notation, plain_number, with_range
from misheard.values.types.span_grammar import SPANS
from misheard.values.wholeness import doubt_of_a_number
from misheard.verdicts import Verdict

_MOST_GROUPS = 4  # of a sum that is said in pieces: "one oh five fifty"


class Sum(NamedTuple):
    digits: str  # signed, with no zeros to spare
    currencies: tuple[str, ...] = ()  # what the sign or word can stand for, the likeliest first
    until: str | None = None  # the top of a range

    def __str__(self) -> str:
        sums = [digits.partition(".") for digits in (self.digits, self.until) if digits]
        figures = "-".join([f"{whole}.{cents:0<2}" if cents else whole for whole, _, cents in sums])
        return " ".join((figures, *self.currencies[:1]))


def _price(tokens: Tokens, at: int, locale: Locale) -> list[Match]:
    priced = money(tokens, at, locale)
    return (
        [(priced.end, {"digits": "-" * priced.negative + priced.digits, "codes": priced.currencies})] if priced else []
    )


def _hundredths(tokens: Tokens, at: int, locale: Locale) -> list[Match]:
    """A number that cannot count hundreds: one in figures, or one from twenty on."""
    counts = range(100) if tokens[at].roles & DIGITS else range(20, 100)
    return [
        (end, {"digits": f"0.{n:0>2}"}) for end, n, _ in cardinals(tokens, at, locale.numerals) if int(n[:3]) in counts
    ]


SUMS = Grammar(
    {"SUM": [Pattern("sum with its currency", "PRICE", "fifty pounds fifty = 50.50 GBP")]},
    {"PRICE": Term(_price, ANY), "HUNDREDTHS": Term(_hundredths, NUMBER)},
    SPANS,
)


class Amount(SlotType[Sum]):
    name = "amount"
    example = "$42.05, 16 USD or 12.50"
    starts = NUMBER | NUMBER_START | DASH
    family = "quantity"
    claim = 4

    def parse(self, label: str, locale: Locale) -> Sum | None:
        return in_any_notation(self, label, locale)

    def read_at(self, passage: Passage, at: int) -> Candidate[Sum] | None:
        return with_range(self._single, passage, at)

    def _single(self, passage: Passage, at: int) -> Candidate[Sum] | None:
        tokens, locale = passage.tokens, passage.locale
        if not tokens[at].roles & (NUMBER | MONEY) and not tokens[at + 1].roles & (NUMBER | NUMBER_START | GOES_ON):
            return None
        may_be_prefixed = tokens[at].glued or (at == 1 and tokens[0].roles & CAPITALS)  # "US$5", "THB 5"
        at -= bool(may_be_prefixed and tokens[at - 1].roles & WORD and money(tokens, at - 1, locale))
        at = number_start(tokens, at)
        for end, parts in SUMS.matches("SUM", tokens, at, locale)[:1]:
            value, doubt = _sum(parts["digits"], parts["codes"], locale), doubt_of_a_number(tokens, at, end, locale)
            return Candidate(at, end, value, CLEAR, doubt=doubt, pattern=parts["pattern"])
        start = sign_end(tokens, at, locale.numerals)
        number = plain_number(tokens, start, locale)
        if number is None:
            return None
        end, groups, last = number
        doubt = doubt_of_a_number(tokens, at, end, locale)
        if len(groups) == 1 and not tokens[end].roles & LETTER and tokens[end].key in locale.numerals.money_scales:
            end, groups[0], _ = in_shorthand(tokens, end, groups[0], locale)  # "five mil"
        sign = "-" * (start > at)
        readings = [without_thousandths(tokens, range(start, end), "".join(groups), locale)]
        if len(groups) > 1 and len(cents := "".join(groups[-1 - (groups[-2] == "0" and len(groups[-1]) == 1) :])) == 2:
            # "Twelve fifty" is a price before it is 1250.
            readings.insert(
                len(groups[0]) == 1 and tokens[end].key in locale.numerals.currencies,
                f"{readings[0][:-2] or 0}.{cents}",
            )
        if any(reading.count(".") > 1 for reading in readings):
            return None
        tail = money(tokens, last, locale) if last > start else None
        if tail and len(groups) > _MOST_GROUPS and len(groups[-1]) > 1 and len("".join(groups[:-1])) == len(groups) - 1:
            return self._single(passage, last)  # after a string of digits
        if tail and tail.end > end and not tail.digits.startswith("0."):
            _, point, cents = tail.digits.partition(".")
            readings = [reading + point + cents for reading in readings if not (point and "." in reading)] or readings
            value, *rivals = (_sum(sign + reading, tail.currencies, locale) for reading in readings)
            return Candidate(at, tail.end, value, CLEAR, tuple(rivals), doubt, pattern="sum in pieces")
        value, *rivals = (_sum(sign + reading, "", locale) for reading in readings)
        if unit_at(tokens, end, locale):
            return Candidate(at, end, value, WEAK, doubt="a measure")
        return Candidate(
            at, end, value, PLAUSIBLE if len(readings[0]) > 1 else WEAK, tuple(rivals), doubt, pattern="bare sum"
        )

    def amend(self, earlier: Candidate[Sum], later: Candidate[Sum], passage: Passage) -> Candidate[Sum]:
        """After "twenty dollars", "and five cents" leaves the dollars standing."""
        old, numerals = earlier.value, passage.locale.numerals
        value = later.value._replace(currencies=later.value.currencies or old.currencies)
        is_added = passage.tokens[later.start - 1].key in numerals.money_links
        is_cents = value.digits.startswith("0.") and phrase_before(passage.tokens, later.end, numerals.cents)
        if is_added and is_cents and not (old.until or value.until):
            value = Sum(old.digits.partition(".")[0] + value.digits[1:], old.currencies or value.currencies)
        return replace(later, value=value, strength=max(earlier.strength, later.strength))

    def key(self, value: Sum) -> str:
        return value.digits

    def agrees(self, expected: Sum, heard: Sum, said: Sum | None, locale: Locale) -> bool:
        if (heard.digits, heard.until) != (expected.digits, expected.until):
            return False
        spoken = (said or expected).currencies
        if not heard.currencies:
            return not spoken or (said is None and locale.numerals.omits_currency and locale.currency in spoken)
        if said and len(spoken) == 1 and heard.currencies[0] != spoken[0]:
            return False
        return all(not codes or not set(codes).isdisjoint(heard.currencies) for codes in (expected.currencies, spoken))

    def judge_stored(self, expected: Sum, stored: Sum, locale: Locale) -> Verdict:
        return super().judge_stored(
            expected, stored._replace(currencies=stored.currencies or expected.currencies), locale
        )

    def say(self, value: Sum, locale: Locale) -> str:
        sayings = locale.sayings
        if value.until:
            ends = [self.say(Sum(digits, value.currencies), locale) for digits in (value.digits, value.until)]
            return sayings.inflect(sayings.span.format(*ends))
        code = value.currencies[0] if value.currencies else ""
        whole, _, cents = value.digits.removeprefix("-").partition(".")
        one, several, one_cent, several_cents = sayings.currencies.get(code) or (code, code, "", "")
        if code not in sayings.currencies or len(cents) > 2 * bool(one_cent):
            return f"{say_quantity(value.digits, locale)} {code if one_cent else several}".rstrip()
        said = say_count(int(whole), one if whole == "1" else several, locale)
        if cents:
            count = int(cents.ljust(2, "0"))
            said += f" {sayings.words['and']} {say_count(count, one_cent if count == 1 else several_cents, locale)}"
        return f"{sayings.words['minus']} {said}" if value.digits.startswith("-") else said


@lru_cache(maxsize=4096)
def _sum(digits: str, currencies: str, locale: Locale) -> Sum:
    codes = currencies.split()
    if locale.currency in codes:
        codes.sort(key=lambda code: code != locale.currency)
    return Sum(times(digits, Decimal(1)), tuple(codes))

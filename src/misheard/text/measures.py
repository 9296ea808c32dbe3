"""Numbers with what they measure: sums of money, and units. WER and slots both read them here."""

from decimal import Decimal
from typing import NamedTuple

from misheard.language import Locale, world
from misheard.language.tables import phrases
from misheard.text.numbers import ParsedNumber, cardinals, dictated, fraction, quantity, sign_end, times
from misheard.text.tokens import (
    COMMA,
    COMMON,
    DIGITS,
    END,
    LETTER,
    MONEY,
    NUMBER,
    PUNCTUATION,
    SCALE,
    WORD,
    Token,
    Tokens,
    past_hyphen,
    phrase_at,
    phrase_before,
    skip,
)
from misheard.text.word_kinds import currency_signs

UNIT_SYMBOLS = phrases(world.UNIT_SYMBOLS)


class Money(NamedTuple):
    end: int
    digits: str
    currencies: str  # the codes that the sign or word can stand for, set apart by spaces
    negative: bool = False


def unit_at(tokens: Tokens, at: int, locale: Locale) -> tuple[int, str] | None:
    """The end and symbol of the unit that follows a number: "mg", or "mg/kg" for "milligrams per kilo"."""
    unit = _simple_unit(tokens, past_hyphen(tokens, at), locale)
    while unit and (tokens[unit[0]].key == "/" or tokens[unit[0]].key in locale.numerals.per):
        divisor = _simple_unit(tokens, unit[0] + 1, locale)
        if divisor is None:
            break
        unit = divisor[0], f"{unit[1]}/{divisor[1]}"
    return unit


def unit_before(tokens: Tokens, at: int, locale: Locale) -> tuple[int, str] | None:
    """The start and symbol of a unit that stands before its number: "yüzde on", "%10"."""
    leads = locale.numerals.unit_leads
    found = phrase_before(tokens, at, leads) if leads else None
    return None if found and tokens[found[0]].glued and tokens[found[0] - 1].roles & DIGITS else found


def _simple_unit(tokens: Tokens, at: int, locale: Locale) -> tuple[int, str] | None:
    return phrase_at(tokens, at, locale.numerals.units) or phrase_at(tokens, at, UNIT_SYMBOLS)


def fraction_after(tokens: Tokens, at: int, locale: Locale) -> ParsedNumber | None:
    """The half or the quarter that follows a unit: "dos kilos y medio"."""
    numerals = locale.numerals
    if tokens[at].key in numerals.halves:
        return ParsedNumber(at + 1, "0.5")
    more = fraction(tokens, at + 1, numerals, is_added=True) if tokens[at].key in numerals.joiners else None
    return more if more and more.digits.startswith("0.") and not unit_at(tokens, more.end, locale) else None


def money(tokens: Tokens, at: int, locale: Locale) -> Money | None:
    """A sum with its currency: "-$40", "16 USD", "fifty pounds fifty", "seventy-five cents"."""
    numerals = locale.numerals
    start = sign_end(tokens, at, numerals)
    negative = start > at
    currencies = None
    if tokens[start + 1].key == "$" and tokens[start + 1].glued and tokens[start].key in world.SIGN_PREFIXES:
        currencies, start = world.SIGN_PREFIXES[tokens[start].key], start + 2
    elif currencies := _sign(tokens[start], locale):
        start += 1
    if currencies and tokens[start].key == "-":
        negative, start = True, start + 1
    number = _sum(tokens, start, locale)
    if number is None:
        return None
    end, digits, _ = number
    if cents := _cents_word(tokens, past_hyphen(tokens, end), locale):
        # People say "$2.45 cents".
        digits = digits if currencies and "." in digits else times(digits, Decimal("0.01"))
        return Money(cents[0], digits, currencies or cents[1], negative)
    if (dime := phrase_at(tokens, end, numerals.dimes)) and (cents := _dimes(tokens, start, locale)):
        return Money(cents[0], f"0.{cents[1]}", dime[1], negative)
    if word := _currency_word(tokens, end, locale, signed=currencies is not None):
        end, currencies = word
    if "." not in digits and (currencies or tokens[end].key in numerals.money_links):
        if cents := _dimes(tokens, end, locale) or _cents(tokens, end, locale, bare=word is not None):
            end, digits = cents[0], f"{digits}.{cents[1]}"
            if numerals.dimes and (named := phrase_at(tokens, end, numerals.currencies)):  # 五块九美金
                end, currencies = named
        if cents and not currencies and (coin := _cents_word(tokens, end - 1, locale)):
            currencies = coin[1]  # "2,340 and 18 cents"
    return Money(end, digits, currencies, negative) if currencies else None


def _sign(token: Token, locale: Locale) -> str | None:
    if token.roles & MONEY:
        return currency_signs(locale).get(token.key)
    return token.text if token.text in world.CURRENCY_CODES else None


def _sum(tokens: Tokens, at: int, locale: Locale) -> ParsedNumber | None:
    numerals = locale.numerals
    number = quantity(tokens, at, locale)
    if number is None:
        return ParsedNumber(at + 1, "1") if tokens[at].key in numerals.articles else None
    if number.ordinal:
        return None
    end, digits, _ = number
    if tokens[end].key in numerals.money_scales:
        return in_shorthand(tokens, end, digits, locale)
    return ParsedNumber(end, without_thousandths(tokens, range(at, end), digits, locale))


def in_shorthand(tokens: Tokens, at: int, digits: str, locale: Locale) -> ParsedNumber:
    """A sum with the scale that follows it: "5k". Where sums are clipped, decimals may follow that: "1tr5"."""
    numerals, rest = locale.numerals, tokens[at + 1]
    scale = numerals.money_scales[tokens[at].key]
    if "." not in digits and (more := fraction_after(tokens, at + 1, locale)):
        return ParsedNumber(more.end, times(digits + more.digits[1:], scale))
    if numerals.is_clipped and "." not in digits:
        is_last = len(rest.digits) == 1 and tokens[at + 2].roles & (PUNCTUATION | END | COMMON) and not rest.glued
        # "1tr50" may be 1,050,000 or 1,500,000.
        is_attached = rest.glued and 0 < len(rest.digits) < 4 and rest.digits[1:] != "0"
        if rest.value > 0 and (is_last or is_attached):
            has_its_scale = numerals.money_scales.get(tokens[at + 2].key) == scale // 1000  # "1tr250k"
            decimals = rest.digits.zfill(3 * has_its_scale)
            return ParsedNumber(at + 2 + has_its_scale, times(f"{digits}.{decimals}", scale))
    return ParsedNumber(at + 1, times(digits, scale))


def without_thousandths(tokens: Tokens, span: range, digits: str, locale: Locale) -> str:
    """Nobody pays in them: "1,250 euros" has the English separator."""
    is_written = len(span) == 3 and tokens[span.start].roles & DIGITS and tokens[span.start].value
    has_three = len(locale.decimal_marks) > 1 and len(digits.partition(".")[2]) == 3
    return digits.replace(".", "") if is_written and has_three else digits


def _cents_word(tokens: Tokens, at: int, locale: Locale) -> tuple[int, str] | None:
    if tokens[at].key == "¢":
        return at + 1, world.CENTS
    found = phrase_at(tokens, at, locale.numerals.cents)
    # The "p" of "4 p.m." and "9 P 5" is no penny.
    is_a_letter = tokens[at].roles & LETTER and (
        tokens[at + 1].roles & NUMBER or phrase_at(tokens, at, locale.calendar.day_parts)
    )
    return None if is_a_letter else found


def _currency_word(tokens: Tokens, at: int, locale: Locale, signed: bool) -> tuple[int, str] | None:
    numerals, last = locale.numerals, tokens[at - 1]
    is_large = last.roles & SCALE or last.key in numerals.money_scales or last.key in numerals.fractions
    is_abbreviated = tokens[at].key == "." and tokens[at + 1].roles & MONEY and not tokens[at + 2].roles & DIGITS
    at += bool(is_large and (tokens[at].key in numerals.money_links or is_abbreviated))  # "de euros", "tys. zł"
    at = past_hyphen(tokens, at)
    token = tokens[at]
    if sign := _sign(token, locale):
        is_an_article = last.key in numerals.articles  # "a $ 100 fee"
        opens_the_next_sum = (
            tokens[at + 1].roles & DIGITS
            and not token.glued
            and (tokens[at + 1].glued or (is_an_article and not token.roles & WORD))
        )
        if opens_the_next_sum or (signed and not token.roles & WORD):
            return None
        return at + 1, sign
    return phrase_at(tokens, at, locale.numerals.currencies)


def _is_counted(tokens: Tokens, at: int, locale: Locale) -> bool:
    """Whether a word takes the number before it away from a sum: "2500 lira 15 Mart'ta"."""
    key, calendar = tokens[at].key, locale.calendar
    is_a_month = key in calendar.months and key not in calendar.doubtful_months and not locale.month_first
    return is_a_month or key in locale.numerals.counters or key in calendar.part_marks


def _is_a_count(tokens: Tokens, at: int, locale: Locale) -> bool:
    """The one of "500 lira bir işlem" and 五十块一杯 counts the next word, and is no small change."""
    following = tokens[at + 1]
    is_a_noun = following.roles & (WORD | COMMON | MONEY | NUMBER) == WORD
    return tokens[at].value == 1 and (is_a_noun or phrase_at(tokens, at, locale.numerals.rates) is not None)


def _dimes(tokens: Tokens, at: int, locale: Locale) -> tuple[int, str] | None:
    """The two decimals of 五毛二分, 五毛二, 零八分 and the bare 八 of 六块八, where sums are said in tenths."""
    numerals = locale.numerals
    if not numerals.dimes or len(digits := tokens[at].digits) != 1 or tokens[at + 1].roles & SCALE:
        return None
    if _is_a_count(tokens, at, locale):
        return None
    at += 1
    if digits == "0" and phrase_at(tokens, at + 1, numerals.dimes):
        return _dimes(tokens, at, locale)
    if dime := phrase_at(tokens, at, numerals.dimes):
        at = dime[0]
    elif _cents_word(tokens, at, locale) or _is_counted(tokens, at, locale) or unit_at(tokens, at, locale):
        return None
    if len(tokens[at].digits) == 1 and not _is_counted(tokens, at + 1, locale):
        digits += tokens[at].digits
        at = (_cents_word(tokens, at + 1, locale) or (at + 1,))[0]
    return at, digits.ljust(2, "0")


def _cents(tokens: Tokens, at: int, locale: Locale, bare: bool) -> tuple[int, str] | None:
    """The cents after a whole sum. Only after a currency's word may they go `bare`: "fifty pounds fifty"."""
    numerals = locale.numerals
    start = at + (tokens[at].roles & COMMA != 0)
    start = skip(tokens, start + 1, COMMA) if tokens[start].key in numerals.money_links else start
    if (more := fraction_after(tokens, at, locale)) and tokens[more.end].roles & (PUNCTUATION | END):
        return more.end, more.digits[2:].ljust(2, "0")
    numbers = cardinals(tokens, start, numerals) or dictated(tokens, start, numerals)
    if len(numbers) > 1 and _cents_word(tokens, numbers[-2].end, locale):
        numbers.pop()  # in French, "cents" are hundreds too
    if not numbers or numbers[-1].ordinal:
        return None
    end, digits, _ = numbers[-1]
    if digits == "0" and tokens[end].roles & NUMBER:
        end, digits = end + 1, digits + tokens[end].digits
    if len(digits) > 2:
        return None
    if word := _cents_word(tokens, end, locale):
        return word[0], digits.zfill(2)
    has_a_noun = _currency_word(tokens, end, locale, signed=False) or unit_at(tokens, end, locale)
    counts_something = has_a_noun is not None or _is_counted(tokens, end, locale)
    goes_on = tokens[end].glued and tokens[end + 1].glued
    is_article = end == start + 1 and (tokens[start].key in numerals.articles or _is_a_count(tokens, start, locale))
    if not bare or tokens[at].roles & COMMA or counts_something or goes_on or is_article:
        return None
    return end, digits.zfill(2)

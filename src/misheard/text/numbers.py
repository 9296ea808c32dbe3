"""The one number grammar, for WER and for slots, in every language.

It reads whole numbers, digits said one by one, and quantities. Speech is ambiguous ("thirty eight" holds 30 as well as
38), so `cardinals` gives every number that starts at a place, and callers choose. The longest is the usual reading.
"""

from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from misheard.language import Locale, world
from misheard.language.tables import Numerals
from misheard.text.tokens import (
    BARE,
    COMMA,
    CORRECTION,
    DASH,
    DIGITS,
    GOES_ON,
    NUMBER,
    NUMBER_WORD,
    ORDINAL,
    PUNCTUATION,
    SCALE,
    SYMBOL,
    WORD,
    Token,
    Tokens,
    phrase_at,
)


class ParsedNumber(NamedTuple):
    end: int
    digits: str  # leading zeros and a decimal point included
    ordinal: bool = False


def is_bare(tokens: Tokens, at: int) -> bool:
    """Whether a token is a whole number by itself, as most in a dictated string are. The grammar need not be asked."""
    if not tokens[at].roles & BARE:
        return False
    following = tokens[at + 1]
    if not following.roles & GOES_ON:
        return not following.roles & DIGITS or (len(following.text) != 3 and tokens[at + 2].key != "/")
    beyond = tokens[at + 2]
    return following.roles & PUNCTUATION != 0 and (not beyond.glued or (following.key == "-" and beyond.value >= 0))


def cardinals(tokens: Tokens, at: int, numerals: Numerals, across_commas: bool = False) -> list[ParsedNumber]:
    """Every whole number that starts here, shortest first. `across_commas` allows "two thousand, three hundred"."""
    token = tokens[at]
    if not token.roles & NUMBER:
        if token.key not in numerals.articles or not tokens[at + 1].roles & SCALE:
            return []
        at += 1
    elif token.roles & BARE and not tokens[at + 1].roles & GOES_ON:
        return [ParsedNumber(at + 1, token.digits)]
    elif not _may_go_on(token, tokens[at + 1], numerals):
        return [ParsedNumber(at + 1, token.digits, token.roles & ORDINAL != 0)]

    found: list[ParsedNumber] = []
    parts: list[tuple[int, int]] = []  # what is summed so far, each with the scale that ended it, or 0
    number = ParsedNumber(at, "")  # so far; it is not `found` while it ends inside a written word
    has_gap = False  # whether a word stood for the empty places after the last scale
    settled = 0  # how many of `found` stand, should a scale that does not fit show that a new number has begun
    while True:
        token = tokens[at]
        if token.roles & SCALE:
            counts = numerals.counts.get(token.value)
            if counts and (count := _count(parts, token.value)) and count not in counts:
                return found if number in found else [*found, number]
            if not _multiply(parts, token.value, numerals.is_clipped and not has_gap):
                return found[:settled] or found or [number]
            settled, has_gap = len(found) + 1, has_gap and token.value < 1000
        else:
            at = _add(parts, tokens, at, numerals)
            token = tokens[at]
        at += 1
        ordinal = token.roles & ORDINAL != 0
        following = None if ordinal and token.value % 10 else _continuation(tokens, at, parts, numerals, across_commas)
        total = _clipped(parts) if numerals.is_clipped and not has_gap else sum([value for value, _ in parts])
        number = ParsedNumber(at, str(total), ordinal)
        if following is None or (ordinal and not tokens[following].roles & ORDINAL):
            return [*found, number]
        if not tokens[at].glued:
            found.append(number)
        at, has_gap = following, has_gap or following > at


def _may_go_on(token: Token, following: Token, numerals: Numerals) -> bool:
    if token.roles & DIGITS:
        return following.roles & SCALE != 0
    return token.value > 0 and bool(
        token.roles & SCALE or following.roles & NUMBER or following.key in numerals.joiners
    )


def _add(parts: list[tuple[int, int]], tokens: Tokens, at: int, numerals: Numerals) -> int:
    """Take a word that is no scale into the parts, and give the position of the last word taken."""
    value, last = tokens[at].value, parts[-1][0] if parts else 0
    if (last, value) in numerals.products:
        parts[-1] = last * value, 0
        return at
    if numerals.units_first and value < 10 and _is_joined_ten(tokens, at + 1, numerals):
        at += 2
        value += tokens[at].value
    elif numerals.pair_ends and 0 < last < 10:
        parts[-1] = last * 10, 0
    parts.append((value, 0))
    return at


def _count(parts: list[tuple[int, int]], scale: int) -> int:
    """What a scale would multiply; 0 if nothing."""
    return sum([value for value, _ in takewhile(lambda part: part[1] < scale, reversed(parts))])


def _clipped(parts: list[tuple[int, int]]) -> int:
    """The sum, where the last scale may go unsaid: 两万三 is 23,000, and "một triệu hai trăm" 1,200,000."""
    total, (last, _) = sum([value for value, _ in parts]), parts[-1]
    scale = parts[-2][1] if len(parts) > 1 else 0
    if scale >= 100 and last < 10:
        return total + last * (scale // 10 - 1)
    rest = _count(parts, 1000)
    scale = min([scale for _, scale in parts if scale >= 1000], default=0)
    return total + rest * (scale // 1000 - 1) if scale in (10**6, 10**9) and 100 <= rest < 1000 else total


def _multiply(parts: list[tuple[int, int]], scale: int, is_clipped: bool) -> bool:
    """Apply a scale to the parts that it governs; False if it does not fit those before them."""
    if is_clipped and len(parts) > 1 and parts[-2][1] == 100 < scale:
        parts[-2:] = [(_clipped(parts[-2:]), 100)]
    count = 0
    while parts and parts[-1][1] < scale and (parts[-1][0] < scale or len(parts) == 1):
        count += parts.pop()[0]
    value = (count or 1) * scale
    if parts and value >= parts[-1][1]:
        return False
    parts.append((value, scale))
    return True


def _is_joined_ten(tokens: Tokens, at: int, numerals: Numerals) -> bool:
    ten = tokens[at + 1]
    return tokens[at].key in numerals.joiners and ten.roles & NUMBER_WORD != 0 and ten.value in range(20, 100, 10)


def _continuation(
    tokens: Tokens, at: int, parts: list[tuple[int, int]], numerals: Numerals, across_commas: bool
) -> int | None:
    """Where the number goes on, if it does."""
    token = tokens[at]
    if token.roles & SCALE:
        return at
    last, scale = parts[-1]
    joined = token.key in numerals.joiners
    if joined:
        at += 1
        if scale and tokens[at + 1].key in numerals.fractions:
            return None  # "twee miljoen en een half"
    elif scale >= 100 and token.key in numerals.gaps and (gap := phrase_at(tokens, at, numerals.gaps)):
        at = gap[0]
        if tokens[at].value == 10:
            return at  # 三千零十六
    if across_commas and scale and tokens[at].roles & COMMA:
        at += 1 + (not joined and tokens[at + 1].key in numerals.joiners)
    token = tokens[at]
    if token.roles & SCALE:
        return at if joined and token.value == 1000 < scale else None  # "dois milhões e mil"
    if not token.roles & NUMBER or token.digits[0] == "0":
        return None
    if scale:
        is_a_rate = scale >= 1000 and tokens[at - 1].value != 0 and phrase_at(tokens, at, numerals.rates)
        return at if token.value < scale and not is_a_rate and not _is_another_hour_or_sum(tokens, at) else None
    is_half_written = joined or last >= 100  # "treinta y 6", "ciento 25"
    if tokens[at - 1 - joined].roles & DIGITS or (token.roles & DIGITS and not is_half_written):
        return None
    if numerals.pair_ends and last < 10:
        return at if _ends_a_pair(tokens, at, parts, numerals) else None
    if joined:
        return at if token.value in numerals.follows_joined.get(last, ()) else None
    both_ordinal = token.roles & tokens[at - 1].roles & ORDINAL and token.value < 10
    fits = token.value in numerals.follows.get(last, ()) or (last, token.value) in numerals.products or both_ordinal
    return at if fits else None


def _ends_a_pair(tokens: Tokens, at: int, parts: list[tuple[int, int]], numerals: Numerals) -> bool:
    """Whether a second digit makes the first a ten: "hai lăm", "ba trăm hai ba"."""
    token, following = tokens[at], tokens[at + 1]
    is_last_place = len(parts) > 1 and (parts[-2][1] < 100 or not tokens[at - 2].roles & SCALE)
    if token.value > 9 or is_last_place or (following.roles & SCALE and following.value < 1000):
        return False
    return token.key in numerals.pair_ends or len(parts) > 1


def _is_another_hour_or_sum(tokens: Tokens, at: int) -> bool:
    """In "5 million, 2.5 of them" or "2 thousand 9:30" the digits after the scale start afresh."""
    return bool(tokens[at].roles & DIGITS and tokens[at + 1].glued and tokens[at + 2].glued and tokens[at + 2].digits)


def dictated(tokens: Tokens, at: int, numerals: Numerals) -> list[ParsedNumber]:
    """Like `cardinals`, in a string of digits: "oh" is 0, "double five" is 55, and ordinals end it."""
    token = tokens[at]
    if token.key in numerals.zeros:
        return [ParsedNumber(at + 1, "0")]
    if token.key in numerals.digit_names:
        is_a_word = phrase_at(tokens, at, numerals.idioms) or phrase_at(tokens, at - 1, numerals.idioms)
        return [] if is_a_word else [ParsedNumber(at + 1, str(numerals.digit_names[token.key]))]
    times = numerals.repeats.get(token.key)
    if 1 < token.value < 10 and not token.roles & ORDINAL:
        if (digit := numerals.plurals.get(tokens[at + 1].key)) is not None:
            return [ParsedNumber(at + 2, str(digit) * token.value)]
        # Between written digits, the repeated one is run into those after it: 021两个867.
        if times_repeated(tokens, at, numerals) and (
            0 <= tokens[at + 2].value < 100 or tokens[at - 1].roles & tokens[at + 2].roles & DIGITS
        ):
            at, times = at + 1, token.value
    if times is None:
        numbers = cardinals(tokens, at, numerals)
        return [number for number in numbers if not number.ordinal] if numbers and numbers[-1].ordinal else numbers
    at += 1 + (tokens[at + 1].glued and tokens[at + 1].key == "-")
    if tokens[at].key in numerals.repeats or not (numbers := dictated(tokens, at, numerals)):
        return []
    end, digits, _ = numbers[0]
    # "double 700" was said "double seven, oh, oh".
    return [ParsedNumber(end, digits[0] * (times - 1) + digits if tokens[at].roles & DIGITS else digits * times)]


def is_named_digit(tokens: Tokens, at: int, numerals: Numerals) -> bool:
    """Whether a word such as "meia" stands among digits, and so is one."""
    if tokens[at].key not in numerals.digit_names:
        return False
    beside = tokens[at - 1], tokens[at + 1]
    return any(0 <= token.value < 1000 or token.key in numerals.digit_names for token in beside)


def times_repeated(tokens: Tokens, at: int, numerals: Numerals) -> int | None:
    """The 3 of 三个八 and of "üç tane sıfır"."""
    token = tokens[at]
    is_a_count = tokens[at + 1].key in numerals.multipliers and len(token.digits) == 1 and token.value > 1
    is_listed = tokens[at - 1].key == tokens[at + 1].key  # "số hai, số ba" names each digit
    return token.value if is_a_count and not is_listed and not tokens[at + 3].roles & SCALE else None


def said_again(groups: Sequence[str]) -> int:
    """Where a number is given again in other groups, to make it clear: "fifteen, one five". Otherwise 0."""
    for cut in range(1, len(groups)):
        if "".join(groups[:cut]) == "".join(groups[cut:]) and groups[:cut] != groups[cut:]:
            return cut
    return 0


def is_idiom(tokens: Tokens, at: int, numerals: Numerals) -> bool:
    """Whether the number word here counts nothing: "one moment", "the new one"."""
    idioms = numerals.idioms
    if phrase_at(tokens, at, idioms):
        return not tokens[at - 1].roles & NUMBER_WORD
    is_meant = tokens[at + 1].roles & NUMBER or tokens[at - 2].roles & CORRECTION  # "make that one"
    return phrase_at(tokens, at - 1, idioms) is not None and not is_meant


def sign_end(tokens: Tokens, at: int, numerals: Numerals) -> int:
    """The position after a minus sign, or `at` if there is none. The dash of "2-4" and "A-1" is no sign."""
    token = tokens[at]
    if token.roles & DASH:
        starts = not token.glued or not tokens[at - 1].roles & (DIGITS | WORD | DASH)
        return at + (
            token.key == "-" and starts and tokens[at + 1].glued and tokens[at + 1].roles & (DIGITS | SYMBOL) != 0
        )
    return at + (token.key in numerals.minus)


def number_start(tokens: Tokens, at: int) -> int:
    """Back to the point of ".75", which looks like a full stop until the digits are seen."""
    is_bare_point = tokens[at - 1].key == "." and tokens[at].glued and not tokens[at - 1].glued
    return at - is_bare_point


def quantity(tokens: Tokens, at: int, locale: Locale, across_commas: bool = True) -> ParsedNumber | None:
    """A number with its decimals, fractions and scale: "1.2 million", "two and a half", "half a dozen"."""
    if is_bare(tokens, at):
        return ParsedNumber(at + 1, tokens[at].digits)
    numerals = locale.numerals
    number = fraction(tokens, at, numerals)
    if number is None:
        number = _whole(tokens, at, locale, across_commas)
        if number is None or number.ordinal or (number.end > at and not tokens[number.end].roles & (GOES_ON | DIGITS)):
            return number
        number = (
            _decimals(tokens, number, tokens[at - 1].key, locale) or _and_a_fraction(tokens, number, numerals) or number
        )
        if number.end == at:
            return None
    end, digits, _ = number
    scale = end
    if digits.startswith("0."):  # "a quarter of a million"
        scale += tokens[scale].key in locale.calendar.links and tokens[end - 1].key in numerals.fractions
        scale += tokens[scale].key in numerals.articles or tokens[scale].key == "-"
    if tokens[scale].key in numerals.dozens:
        dozens = ParsedNumber(scale + 1, digits)
        end, digits, _ = _and_a_fraction(tokens, dozens, numerals) or dozens
        return ParsedNumber(end, times(digits, 12))
    while "." in digits and tokens[scale].roles & SCALE:
        scale += 1
        number = ParsedNumber(scale, times(number.digits, tokens[scale - 1].value))
    return number


def ordinal_mark(digits: str, numerals: Numerals) -> str:
    """The "st" of 21st, and the "th" of 11th."""
    marks = numerals.ordinal_marks
    last = 0 if digits[-2:-1] == "1" else int(digits[-1])
    return marks[last if last < len(marks) else 0]


@lru_cache(maxsize=4096)
def times(digits: str, factor: int | Decimal) -> str:
    """The product, with no zeros to spare."""
    product = f"{Decimal(digits) * factor:f}"
    return product.rstrip("0").removesuffix(".") if "." in product else product


def _whole(tokens: Tokens, at: int, locale: Locale, across_commas: bool) -> ParsedNumber | None:
    """What stands before a decimal point; an empty 0 in "point five"."""
    numerals = locale.numerals
    token = tokens[at]
    if numbers := cardinals(tokens, at, numerals, across_commas):
        number = numbers[-1]
        if len(locale.decimal_marks) > 1 and token.roles & DIGITS and 0 < token.value < 1000:
            while _is_spaced_group(tokens, number.end):
                number = ParsedNumber(number.end + 1, number.digits + tokens[number.end].digits)
        return number
    if token.key in numerals.articles and tokens[at + 1].key in numerals.dozens:
        return ParsedNumber(at + 1, "1")
    if token.key in numerals.zeros and tokens[at + 1].key in numerals.points:
        return ParsedNumber(at + 1, "0")
    bare_point = token.key in numerals.points or (
        token.key == "." and not (token.glued and tokens[at - 1].roles & WORD)
    )
    return ParsedNumber(at, "0") if bare_point and not tokens[at - 1].roles & DIGITS else None


def _is_spaced_group(tokens: Tokens, at: int) -> bool:
    """The 250 of "1 250,50 €"."""
    return len(tokens[at].text) == 3 and tokens[at].roles & DIGITS != 0 and not tokens[at].roles & ORDINAL


def _decimals(tokens: Tokens, whole: ParsedNumber, lead: str, locale: Locale) -> ParsedNumber | None:
    at = whole.end
    mark, following = tokens[at], tokens[at + 1]
    if mark.key in locale.numerals.points:
        digits = ""
        at += 1
        most = 4 if tokens[at].value == 1000 else 3  # digits: "coma mil doscientos", but not "point five thousand"
        while numbers := [n for n in dictated(tokens, at, locale.numerals) if len(n.digits) <= most or n.end == at + 1]:
            if digits and tokens[at].roles & SCALE and tokens[at].value > 100:
                break
            at = numbers[-1].end
            digits += numbers[-1].digits
        return ParsedNumber(at, f"{whole.digits}.{digits}") if digits else None
    if mark.key in locale.numerals.decimal_links and (cents := cardinals(tokens, at + 1, locale.numerals)):
        if mark.key in locale.calendar.range_links and lead in locale.calendar.range_openers - locale.calendar.links:
            return None  # "entre dez e vinte"
        is_hundredths = (
            len(cents[-1].digits) == 2
            and not cents[-1].ordinal
            and tokens[cents[-1].end].key not in locale.numerals.cents
        )
        return ParsedNumber(cents[-1].end, f"{whole.digits}.{cents[-1].digits}") if is_hundredths else None
    if following.roles & DIGITS and following.glued and mark.key and mark.key in locale.decimal_marks:
        attached = mark.glued or not tokens[at - 1].roles & NUMBER
        # 12.30.8 and 415.555.0132 are groups.
        chained = tokens[at + 2].key == mark.key and tokens[at + 3].glued and tokens[at + 3].roles & DIGITS
        chained = chained or (tokens[at - 1].glued and tokens[at - 2].key == mark.key and tokens[at - 3].roles & DIGITS)
        if attached and not chained:
            return ParsedNumber(at + 2, f"{whole.digits}.{following.digits}")
    return None


def fraction(tokens: Tokens, at: int, numerals: Numerals, is_added: bool = False) -> ParsedNumber | None:
    """Halves and quarters: "half", "a quarter", "three quarters", "3/4". One that `is_added` needs no "a"."""
    token, following = tokens[at], tokens[at + 1]
    if is_added and numerals.fractions.get(token.key) == 4:
        return ParsedNumber(at + 1, "0.25")
    if lone := numerals.lone_fractions.get(token.key) or world.FRACTION_SIGNS.get(token.key):
        return None if is_named_digit(tokens, at, numerals) else ParsedNumber(at + 1, lone)
    if following.key != "/" and ((following.glued and following.key != "-") or token.value > 7):
        return None
    count = 1 if token.key in numerals.articles else token.value
    if following.key == "/" and not token.glued and tokens[at + 3].key != "/" and tokens[at + 2].value in (2, 4, 8):
        end, parts = at + 3, tokens[at + 2].value
    else:
        end = at + 2 + (following.key == "-")
        parts = numerals.fractions.get(tokens[end - 1].key, 0)
    if 0 < count < parts and not token.roles & ORDINAL:
        return ParsedNumber(end, times(str(count), Decimal(1) / parts))
    return None


def _and_a_fraction(tokens: Tokens, whole: ParsedNumber, numerals: Numerals) -> ParsedNumber | None:
    at = whole.end
    joined, is_half = tokens[at].key in numerals.joiners, tokens[at].key in numerals.halves
    if not (
        joined or is_half or tokens[at + 1].key == "/" or tokens[at].glued or tokens[at].key in world.FRACTION_SIGNS
    ):
        return None
    more = ParsedNumber(at + 1, "0.5") if is_half else fraction(tokens, at + joined, numerals, is_added=joined)
    if more is None:
        return None
    # "un millón y medio" is half a million more.
    unit = tokens[at - 1].value if tokens[at - 1].roles & SCALE and (is_half or tokens[at - 1].value > 100) else 1
    if unit > 1 and tokens[more.end].roles & SCALE:
        scaled = times(str(int(whole.digits.partition(".")[0]) + unit // 2), tokens[more.end].value)
        return ParsedNumber(more.end + 1, scaled) if is_half and unit == 100 else None  # "ba trăm rưỡi nghìn"
    return ParsedNumber(more.end, times(str(Decimal(whole.digits) + Decimal(more.digits) * unit), 1))

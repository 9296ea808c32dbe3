"""The pieces that a string is dictated in, and the ways to read them.

A run is a list of pieces, each with its possible readings, the usual one first: "thirty eight" is 38, or else 30 and 8.
A reading keeps its boundaries, weakest first: `SPOKEN` between number words, `SPACE` where written things stand apart,
and `BREAK` for a comma, a dash or a pause.
"""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations, product
from operator import or_

from msgspec import Struct
from msgspec.structs import replace

from misheard.language import Locale
from misheard.text.numbers import dictated, is_idiom
from misheard.text.tokens import (
    COMMA,
    COMMON,
    CORRECTION,
    DIGITS,
    END,
    GOES_ON,
    LETTER,
    NUMBER,
    NUMBER_WORD,
    PUNCTUATION,
    SCALE,
    STOP,
    TURN,
    WORD,
    Tokens,
    skip,
    skip_back,
)

SPOKEN, SPACE, BREAK = BOUNDARIES = "~ ,"
TOUCHING, HYPHENATED, SPACE_APART, COMMA_APART, SENTENCE_APART, TURN_APART = range(6)


class Piece(Struct, frozen=True, gc=False):
    start: int
    end: int
    readings: tuple[str, ...]
    boundary: str = ""  # before it
    cuts: tuple[int, ...] = ()  # for each reading after the first, the token before which it splits a number
    firm: bool = True  # False for what belongs to a run only between other pieces: "a", "oh"
    coded: bool = False  # a letter given by a code word


Run = list[Piece]
OtherReading = tuple[float, str, tuple[int, ...]]  # its departures from the usual, itself, and where it splits numbers


def number_piece(tokens: Tokens, at: int, locale: Locale) -> Piece | None:
    token, numerals = tokens[at], locale.numerals
    if token.roles & DIGITS and not tokens[at + 1].roles & GOES_ON:
        return Piece(at, at + 1, (token.digits,)) if token.key == token.digits else None
    if (token.value == 1 or token.value < 0 or token.key in numerals.idioms) and is_idiom(tokens, at, numerals):
        return None
    numbers = dictated(tokens, at, numerals)
    if not numbers:
        return None
    if locale.writing.compounds and not locale.writing.spaced_numbers and len(numbers) > 1:
        cut = next((n for n, number in enumerate(numbers, 1) if _opens_another(tokens, number.end)), len(numbers))
        del numbers[cut:]
    end, digits, _ = numbers.pop()
    is_one_digit_repeated = token.key in numerals.repeats and tokens[end - 1].value < 10
    readings, cuts = [SPOKEN.join(digits) if is_one_digit_repeated else digits], []
    for cut, head, _ in reversed(numbers):
        if not tokens[cut].roles & SCALE and (rest := _rest_of_number(tokens, cut, end, locale)):
            readings.append(BREAK.join((head, *rest)))
            cuts.append(cut)
    return Piece(at, end, tuple(readings), "", tuple(cuts), firm=end > at + 1 or not _is_a_word_too(tokens, at, locale))


def _is_a_word_too(tokens: Tokens, at: int, locale: Locale) -> bool:
    """Whether a word for one or zero opens what the caller says next: "4820, bir bakar mısınız"."""
    token, following = tokens[at], tokens[at + 1]
    if token.key in locale.numerals.zeros:
        return _is_an_exclamation(tokens, at)
    if following.roles & (WORD | NUMBER | LETTER | COMMON) != WORD:
        return False
    follows_a_whole_number = len(tokens[skip_back(tokens, at - 1, COMMA)].digits) > 3
    is_one = token.value == 1 and token.roles & NUMBER_WORD != 0
    return token.key in locale.numerals.articles or (is_one and follows_a_whole_number)


def _is_an_exclamation(tokens: Tokens, at: int) -> bool:
    """The "oh" of "339. Oh, and" and of "339, oh wait". Not so a zero among digits said one by one: "hai, không ạ"."""
    before, token, following = tokens[at - 1], tokens[at], tokens[at + 1]
    if following.roles & COMMA:
        return bool(before.roles & (STOP | TURN) and tokens[at + 2].roles & COMMON)
    is_counted_out = token.roles & NUMBER_WORD and len(tokens[skip_back(tokens, at - 1, COMMA)].digits) == 1
    if token.roles & LETTER or is_counted_out or following.roles & (WORD | NUMBER | LETTER) != WORD:
        return False
    return bool(before.roles & PUNCTUATION or following.roles & CORRECTION)


def _opens_another(tokens: Tokens, at: int) -> bool:
    """Where a number is one word, a space parts two: "quaranta nove", "twintig honderddrie"."""
    token, before = tokens[at], tokens[at - 1]
    if token.roles & SCALE:
        return token.value == 100 and not token.glued and tokens[at + 1].glued and tokens[at + 1].value > 0
    return 0 < token.value < 10 and before.value in range(20, 100)


def reread(piece: Piece, *readings: str) -> Piece:
    return replace(piece, readings=readings, cuts=())


def with_cuts(piece: Piece, kept: list[int]) -> Piece:
    """The piece with only some of the ways to split its number, given by their places in `cuts`."""
    readings = piece.readings[0], *(piece.readings[n + 1] for n in kept)
    return replace(piece, readings=readings, cuts=tuple([piece.cuts[n] for n in kept]))


def apartness(tokens: Tokens, at: int) -> int:
    """How firmly the words on the two sides of a position are set apart: from `TOUCHING` to `TURN_APART`."""
    if not (tokens[at - 1].roles | tokens[at].roles) & (PUNCTUATION | END):
        return TOUCHING if tokens[at].glued else SPACE_APART
    after = skip(tokens, at, PUNCTUATION)
    before = skip_back(tokens, after - 1, PUNCTUATION)
    roles = reduce(or_, [tokens[n].roles & (PUNCTUATION | END | TURN) for n in range(before, after + 1)])
    if roles & (END | TURN):
        return TURN_APART
    if tokens[after].glued and tokens[before + 1].glued:
        return HYPHENATED
    return SENTENCE_APART if roles & STOP else COMMA_APART


def _rest_of_number(tokens: Tokens, at: int, end: int, locale: Locale) -> list[str]:
    """The usual reading of the rest of a spoken number, or nothing if it does not end where the number does."""
    found = []
    at += tokens[at].key in locale.numerals.joiners
    while at < end and (numbers := dictated(tokens, at, locale.numerals)):
        at, digits, _ = numbers[-1]
        found.append(digits)
    return found if at == end else []


def usual_reading(run: Run) -> str:
    return "".join([piece.boundary + piece.readings[0] for piece in run]).lstrip(BOUNDARIES)


def other_readings(run: Run) -> Iterator[OtherReading]:
    """Fewest departures from the usual first."""
    open_pieces = [n for n, piece in enumerate(run) if len(piece.readings) > 1]
    for changes in range(1, len(open_pieces) + 1):
        for changed in combinations(open_pieces, changes):
            for choices in product(*(range(1, len(run[n].readings)) for n in changed)):
                chosen = dict(zip(changed, choices, strict=True))
                reading = "".join([piece.boundary + piece.readings[chosen.get(n, 0)] for n, piece in enumerate(run)])
                cuts = tuple(run[n].cuts[choice - 1] for n, choice in chosen.items() if choice <= len(run[n].cuts))
                # "Eight hundred, five" is said far more often than "twenty, six".
                hundreds = sum(["00" + BREAK in run[n].readings[choice] for n, choice in chosen.items()])
                yield changes - hundreds / 2, reading, cuts


def ungrouped(reading: str) -> str:
    return reading.replace(SPOKEN, "").replace(SPACE, "").replace(BREAK, "")  # several times as fast as `translate`


def groups(reading: str) -> list[str]:
    """A reading's groups. Digits said one by one make one group, from break to break: "one two, three zero, eight"."""
    stretches = reading.split(BREAK)
    parts = [stretch.replace(SPOKEN, SPACE).split() for stretch in stretches]
    are_singles = [len(part) == len("".join(part)) for part in parts]
    is_all_one_by_one = len(stretches) > 1 and all(are_singles)
    found: list[str] = []
    for stretch, part, singles in zip(stretches, parts, are_singles, strict=True):
        if part and singles and (is_all_one_by_one or SPACE not in stretch):
            found.append("".join(part))
        else:
            # "Twelve oh five" is 12 and 05.
            found += f"{SPOKEN}{stretch}".replace(f"{SPOKEN}0{SPOKEN}", f"{SPACE}0").replace(SPOKEN, SPACE).split()
    return found

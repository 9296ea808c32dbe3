"""Dictated strings: a run of digits, or of digits and letters, taken whole.

A run is a list of pieces, each with its possible readings, the usual one first: "thirty eight" is 38, or else 30 and 8.
A reading keeps its boundaries, weakest first: `SPOKEN` between number words, `SPACE` where written things stand apart,
and `BREAK` for a comma, a dash or a pause.
"""

from collections.abc import Iterator
from itertools import combinations, islice, product

from msgspec import Struct
from rapidfuzz.distance import Levenshtein

from misheard.locales import Locale
from misheard.text.numbers import dictated, is_idiom
from misheard.text.tokens import (
    BARE,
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
    WORD,
    Tokens,
    phrase_at,
)
from misheard.values.base import CLEAR, FITTING, PLAUSIBLE, WEAK, Fits, Mention, Passage, SlotType
from misheard.values.reading import denial_before
from misheard.values.spelling import symbol_at

SPOKEN, SPACE, BREAK = "~", " ", ","
UNGROUP = str.maketrans("", "", SPOKEN + SPACE + BREAK)
MOST_READINGS = 64
MOST_PIECES = 60  # beyond this a run is a recognizer's loop, and only its usual reading is taken
LONGEST_GAP = 6  # tokens between two pieces


class Piece(Struct, gc=False):
    start: int
    end: int
    readings: tuple[str, ...]
    boundary: str = ""  # before it
    cuts: tuple[int, ...] = ()  # for each reading after the first, the token before which it splits a number
    firm: bool = True  # False for what belongs to a run only between other pieces: "a", "oh"
    coded: bool = False  # a letter given by a code word


def number_piece(tokens: Tokens, at: int, locale: Locale) -> Piece | None:
    token, numerals = tokens[at], locale.numerals
    if token.roles & DIGITS and not tokens[at + 1].roles & GOES_ON:
        return Piece(at, at + 1, (token.digits,)) if token.key == token.digits else None
    if (token.value == 1 or token.value < 0) and is_idiom(tokens, at, numerals):
        return None
    numbers = dictated(tokens, at, numerals)
    if not numbers:
        return None
    end, digits, _ = numbers.pop()
    piece = Piece(at, end, (digits,))
    for cut, head, _ in reversed(numbers):
        rest = [] if tokens[cut].roles & SCALE else _usual(tokens, cut, end, locale)
        if rest:
            piece.readings += (BREAK.join((head, *rest)),)
            piece.cuts += (cut,)
    if end == at + 1 and (token.key in numerals.zeros or token.key in numerals.articles):
        following = tokens[end]
        is_word = following.roles & WORD and not (following.roles & NUMBER or (following.roles | token.roles) & LETTER)
        if token.key in numerals.articles:
            piece.firm = not is_word or following.roles & COMMON != 0
        else:
            piece.firm = not (is_word and (tokens[at - 1].roles & PUNCTUATION or following.roles & CORRECTION))
    return piece


def _usual(tokens: Tokens, at: int, end: int, locale: Locale) -> list[str]:
    """The usual reading of the rest of a spoken number, or nothing if it does not end where the number does."""
    groups = []
    at += tokens[at].key in locale.numerals.joiners
    while at < end and (numbers := dictated(tokens, at, locale.numerals)):
        at, digits, _ = numbers[-1]
        groups.append(digits)
    return groups if at == end else []


class RunType(SlotType[str]):
    """What the dictated types share. They differ in their pieces, and in what they keep of the boundaries."""

    has_digits = True
    has_groups = True
    needs_tables = False
    comes_in_pieces = True

    def piece_at(self, passage: Passage, at: int, run: list[Piece]) -> Piece | None:
        return number_piece(passage.tokens, at, passage.locale)

    def write(self, grouped: str) -> str:
        """The canonical value of a reading."""
        return grouped.translate(UNGROUP)

    def format_of(self, passage: Passage) -> Fits | None:
        """What is known beforehand of a right value."""
        return passage.fits

    def strength(self, value: str, run: list[Piece]) -> int:
        return CLEAR if len(value) > 2 else PLAUSIBLE if len(value) > 1 else WEAK

    def spelling(self, value: str, locale: Locale) -> str:
        return "".join(filter(str.isalnum, value.lower()))

    def scan(self, passage: Passage) -> Iterator[Mention[str]]:
        done, starts = 0, self.starts
        fits = self.format_of(passage)
        for at in [at for at, token in enumerate(passage.tokens) if token.roles & starts]:
            if at >= done and (run := self.collect(passage, at)):
                done = run[-1].end
                if run := self.trim(run, passage):
                    yield from self._mentions(run, passage, fits)

    def read_at(self, passage: Passage, at: int) -> Mention[str] | None:
        run = self.trim(self.collect(passage, at), passage)
        return self._mentions(run, passage, self.format_of(passage))[0] if run else None

    def collect(self, passage: Passage, at: int) -> list[Piece]:
        tokens = passage.tokens
        run: list[Piece] = []
        piece = self.piece_at(passage, at, run)
        while piece:
            run.append(piece)
            at = piece.end
            while (
                tokens[at].roles & tokens[at + 1].roles & NUMBER_WORD
                and tokens[at].roles & BARE
                and tokens[at - 1].roles & NUMBER_WORD
                and not tokens[at + 1].roles & GOES_ON
            ):
                run.append(Piece(at, (at := at + 1), (tokens[at - 1].digits,), SPOKEN))  # the bulk of any dictation
            piece = None if tokens[at].roles & (PUNCTUATION | END) else self.piece_at(passage, at, run)
            if piece:
                is_spoken = not (tokens[at].roles | tokens[at - 1].roles) & DIGITS
                piece.boundary = SPOKEN if is_spoken or tokens[at].glued else SPACE
            elif not (tokens[at].roles | tokens[at + 1].roles) & END:
                piece = self._across_gap(passage, at, run)
        return run

    def _across_gap(self, passage: Passage, at: int, run: list[Piece]) -> Piece | None:
        """The next piece, after punctuation or words such as "dash" and "then"."""
        tokens, locale = passage.tokens, passage.locale
        for _ in range(LONGEST_GAP):
            token = tokens[at]
            if token.roles & PUNCTUATION or token.key in locale.wording.hesitations:
                at += 1
            elif (symbol := symbol_at(tokens, at, locale)) and symbol[1] not in "@+":
                at = symbol[0]
            elif aside := phrase_at(tokens, at, locale.letters.asides):
                at = aside[0]
            elif token.key in locale.numerals.joiners and self._closes_a_list(passage, at + 1, run):
                at += 1
            else:
                return None
            if not tokens[at].roles & (PUNCTUATION | END) and (piece := self.piece_at(passage, at, run)):
                piece.boundary = BREAK
                return piece
        return None

    def _closes_a_list(self, passage: Passage, at: int, run: list[Piece]) -> bool:
        """The "and" of "12, 30 and 8", unlike that of "4471 and 5582"."""
        last = number_piece(passage.tokens, at, passage.locale)
        if last is None or len(run) < 2 or not passage.tokens[last.end].roles & (STOP | COMMA | END):
            return False
        return all(len(piece.readings[0]) < 3 for piece in (*run[-3:], last))

    def trim(self, run: list[Piece], passage: Passage) -> list[Piece]:
        """Drop from the edges what only looks like a piece."""
        while run and not run[-1].firm:
            run.pop()
        tokens = passage.tokens
        if run and tokens[run[0].start].key in passage.locale.numerals.zeros:
            if len(run) == 1:
                return []
            if tokens[run[0].end].roles & (COMMA | STOP):
                run[0].readings = ("", "0")
        return run

    def _mentions(self, run: list[Piece], passage: Passage, fits: Fits | None) -> list[Mention[str]]:
        whole = self._mention(run, passage, fits)
        if len(run) == 1 or len(run) > MOST_PIECES:
            return [whole]
        is_denied = denial_before(passage, run[0].start) is not None
        if not is_denied and (
            whole.strength == FITTING or not (fits or BREAK in whole.grouped or SPACE in whole.grouped)
        ):
            return [whole]
        halves = self._halves(run)
        if is_denied:
            breaks = [n for n in range(1, len(run)) if passage.tokens[run[n].start - 1].roles & COMMA]
            cut = breaks[0] if len(breaks) == 1 else halves if halves in breaks else None
            if cut:
                return [self._mention(run[:cut], passage, fits), self._mention(run[cut:], passage, fits)]
        if fits and whole.strength < FITTING and (several := self._split(run, passage, fits, halves)):
            return several
        if fits and whole.strength < FITTING and (mended := self._without_repeat(run, passage, fits)):
            return [mended]
        if halves and run[halves].boundary != SPOKEN and whole.strength < FITTING:
            first, second = (self.write(_usual_reading(half)) for half in (run[:halves], run[halves:]))
            whole.others += (first,) * (first == second)
        return [whole]

    @staticmethod
    def _halves(run: list[Piece]) -> int | None:
        """The piece before which the run falls into two equally long parts."""
        left = sum([len(piece.readings[0]) for piece in run])
        for n, piece in enumerate(run):
            if left <= 0:
                return n if left == 0 else None
            left -= 2 * len(piece.readings[0])
        return None

    def _split(self, run: list[Piece], passage: Passage, fits: Fits, halves: int | None) -> list[Mention[str]]:
        """A run that is several whole values: "4471, 4471" for a known length of four."""
        found: list[Mention[str]] = []
        start = 0
        for end in range(1, len(run) + 1):
            is_boundary = end == len(run) or end == halves or run[end].boundary != SPOKEN
            if is_boundary and fits(self.write(_usual_reading(run[start:end]))):
                found.append(self._mention(run[start:end], passage, fits))
                start = end
        is_plain = all(run[n].boundary != SPOKEN for n in range(1, len(run)) if n == halves)
        same = len({mention.value for mention in found}) == 1
        return found if start == len(run) and (same or is_plain) else []

    def _without_repeat(self, run: list[Piece], passage: Passage, fits: Fits) -> Mention[str] | None:
        """A whole value with a part of it said twice: "64, 646-555-0173". A recognizer's stutter looks the same."""
        texts = [piece.readings[0] for piece in run]
        for cut in range(1, len(run)):
            after = "".join(texts[cut:])
            for start in range(cut):
                twice = "".join(texts[start:cut])
                if (
                    len(twice) > 1
                    and after.startswith(twice)
                    and fits(self.write(_usual_reading(run[:start] + run[cut:])))
                ):
                    mention = self._mention(run[:start] + run[cut:], passage, fits)
                    mention.start, mention.sure = run[0].start, False
                    return mention
        return None

    def _mention(self, run: list[Piece], passage: Passage, fits: Fits | None) -> Mention[str]:
        grouped = _usual_reading(run)
        value = self.write(grouped)
        mention = Mention(run[0].start, run[-1].end, value, self.strength(value, run), grouped=grouped)
        if len(run) <= MOST_PIECES and self.has_other_readings(run):
            self._add_other_readings(mention, run, fits)
        elif fits and fits(value):
            mention.strength = FITTING
        if not self.has_letters and _touches_letters(passage.tokens, mention.start, mention.end):
            mention.sure, mention.strength = False, min(mention.strength, PLAUSIBLE)
        return mention

    def _add_other_readings(self, mention: Mention[str], run: list[Piece], fits: Fits | None) -> None:
        usual = mention.value
        readings = {usual: (0, mention.grouped)}
        mention.cuts = {}
        for changes, other, cuts in islice(self.other_readings(run), MOST_READINGS):
            if (written := self.write(other)) not in readings:
                readings[written], mention.cuts[written] = (changes, other), cuts
        values = list(readings)
        if fits and (fitting := list(filter(fits, values))):
            values = fitting
            changes, mention.grouped = readings[values[0]]
            mention.value, mention.strength = values[0], FITTING
            mention.sure = len(values) == 1 or readings[values[1]][0] > changes
        mention.others = tuple(values[1:])
        if mention.value == usual and (used := [piece for piece in run if piece.readings[0]]):
            mention.start, mention.end = used[0].start, used[-1].end

    def has_other_readings(self, run: list[Piece]) -> bool:
        return any([len(piece.readings) > 1 for piece in run])

    def other_readings(self, run: list[Piece]) -> Iterator[tuple[int, str, tuple[int, ...]]]:
        """Fewest departures from the usual first: their number, the reading, and where it splits spoken numbers."""
        open_ = [n for n, piece in enumerate(run) if len(piece.readings) > 1]
        for changes in range(1, len(open_) + 1):
            for changed in combinations(open_, changes):
                for choices in product(*(range(1, len(run[n].readings)) for n in changed)):
                    chosen = dict(zip(changed, choices, strict=True))
                    reading = "".join(
                        [piece.boundary + piece.readings[chosen.get(n, 0)] for n, piece in enumerate(run)]
                    )
                    cuts = tuple(run[n].cuts[choice - 1] for n, choice in chosen.items() if choice <= len(run[n].cuts))
                    yield changes, reading, cuts

    def resume(
        self, earlier: Mention[str], later: Mention[str], passage: Passage, was_held: bool
    ) -> Mention[str] | None:
        """The parts of "area code 503, and then it's 555-0119" make a whole number only together."""
        fits = self.format_of(passage)
        grouped = earlier.grouped + BREAK + later.grouped
        value = self.write(grouped)
        is_whole = bool(fits and fits(value))
        if len(grouped) > 2 * MOST_PIECES or (
            FITTING in (earlier.strength, later.strength) and not (is_whole and was_held)
        ):
            return None
        starts_again = later.value.startswith(earlier.value[:2]) or len(later.value) == len(earlier.value) > 3
        if not is_whole and (starts_again or not was_held):
            return None
        strength = FITTING if is_whole else CLEAR
        return Mention(earlier.start, later.end, value, strength, sure=earlier.sure and later.sure, grouped=grouped)

    def amend(self, earlier: Mention[str], later: Mention[str], passage: Passage) -> Mention[str]:
        """A correction replaces the part that it is most like: the whole, the last groups, or one group."""
        whole, new = earlier.grouped.translate(UNGROUP), later.grouped.translate(UNGROUP)
        keeps_letters = whole[:1].isalpha() and new.isdigit()
        if later.strength == FITTING or len(earlier.grouped) > 2 * MOST_PIECES:
            return later
        fits = self.format_of(passage)
        ranked = []
        for start, end in _replaceable(earlier.grouped, len(new)):
            grouped = earlier.grouped[:start] + later.grouped + earlier.grouped[end:]
            replaced = earlier.grouped[start:end].translate(UNGROUP)
            fitting = bool(fits and fits(self.write(grouped)))
            is_whole = len(replaced) == len(whole)
            plausible = not keeps_letters if is_whole else len(new) < len(whole) or keeps_letters
            unlikeness = Levenshtein.distance(replaced, new) + (len(replaced) != len(new)) / 2
            ranked.append((not fitting, not plausible, unlikeness, -end, start, grouped))
        unfitting, *_, grouped = min(ranked)
        if unfitting and (resumed := self.resume(earlier, later, passage, was_held=False)):
            return resumed  # "415, sorry, 555-0132" only went on
        if grouped != later.grouped:
            later.others = (later.value,)
            later.value, later.grouped = self.write(grouped), grouped
            later.strength = max(earlier.strength, later.strength) if unfitting else FITTING
        return later


def _usual_reading(run: list[Piece]) -> str:
    return "".join([piece.boundary + piece.readings[0] for piece in run]).lstrip(SPOKEN + SPACE + BREAK)


def _replaceable(grouped: str, size: int) -> Iterator[tuple[int, int]]:
    """The stretches of a reading that a correction of this size may stand for."""
    places = [n for n, character in enumerate(grouped) if character.isalnum() or character == "+"]
    starts = [
        n
        for before, n in zip([-1, *places], places, strict=False)
        if before < 0 or grouped[n - 1] in SPACE + BREAK or grouped[before].isalpha() != grouped[n].isalpha()
    ]
    for start in {*starts, *places[-size:][:1]}:
        yield start, len(grouped)
    for start, following in zip(starts, starts[1:], strict=False):
        group = grouped[start:following].rstrip(SPOKEN + SPACE + BREAK)
        if len(group.translate(UNGROUP)) == size:
            yield start, start + len(group)


def _touches_letters(tokens: Tokens, start: int, end: int) -> bool:
    """Whether the digits are only part of what was written: "A4471"."""
    before = tokens[start].glued and tokens[start - 1].roles & WORD
    return bool(before or (tokens[end].glued and tokens[end].roles & WORD))


def groups(grouped: str) -> list[str]:
    """A reading's groups. Digits said one by one make one group, from break to break."""
    found = []
    stretches = grouped.split(BREAK)
    for stretch in stretches:
        parts = stretch.replace(SPOKEN, SPACE).split()
        one_by_one = all(len(set(part)) == 1 and (len(part) == 1 or SPOKEN in stretch) for part in parts)
        if parts and one_by_one and (SPACE not in stretch or len(stretches) > 1):
            found.append("".join(parts))
        else:
            # "twelve oh five" is 12 and 05.
            found += f"{SPOKEN}{stretch}".replace(f"{SPOKEN}0{SPOKEN}", f"{SPACE}0").replace(SPOKEN, SPACE).split()
    return found

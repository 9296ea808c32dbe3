"""What the dictated types share: a run of digits, or of digits and letters, is taken whole. 4471 is not in 44712."""

from collections.abc import Iterator
from itertools import islice

from misheard.locales import Locale
from misheard.text.tokens import (
    BARE,
    COMMA,
    DIGITS,
    END,
    GOES_ON,
    NUMBER_WORD,
    PUNCTUATION,
    STOP,
    WORD,
    Tokens,
    phrase_at,
)
from misheard.values.base import CLEAR, FITTING, PLAUSIBLE, WEAK, Fits, Mention, Passage, SlotType
from misheard.values.crowding import counts_something
from misheard.values.dictation import (
    BREAK,
    SPACE,
    SPOKEN,
    OtherReading,
    Piece,
    Run,
    number_piece,
    other_readings,
    ungrouped,
    usual_reading,
)
from misheard.values.refusals import denial_before
from misheard.values.repeats import corrected, halfway, whole_values, without_repeat
from misheard.values.spelling import symbol_at

MOST_READINGS = 64
MOST_PIECES = 60  # beyond this a run is a recognizer's loop, and only its usual reading is taken
LONGEST_GAP = 6  # tokens between two pieces


class RunType(SlotType[str]):
    """The dictated types differ in their pieces, and in what they keep of the boundaries."""

    has_digits = True
    has_groups = True
    needs_tables = False
    comes_in_pieces = True

    def piece_at(self, passage: Passage, at: int, run: Run) -> Piece | None:
        return number_piece(passage.tokens, at, passage.locale)

    def write(self, grouped: str) -> str:
        """The canonical value of a reading."""
        return ungrouped(grouped)

    def format_of(self, passage: Passage) -> Fits | None:
        """What is known beforehand of a right value."""
        return passage.fits

    def strength(self, value: str, run: Run) -> int:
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

    def collect(self, passage: Passage, at: int) -> Run:
        tokens = passage.tokens
        run: Run = []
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

    def _across_gap(self, passage: Passage, at: int, run: Run) -> Piece | None:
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

    def _closes_a_list(self, passage: Passage, at: int, run: Run) -> bool:
        """The "and" of "12, 30 and 8", unlike that of "4471 and 5582"."""
        last = number_piece(passage.tokens, at, passage.locale)
        if last is None or len(run) < 2 or not passage.tokens[last.end].roles & (STOP | COMMA | END):
            return False
        return all(len(piece.readings[0]) < 3 for piece in (*run[-3:], last))

    def trim(self, run: Run, passage: Passage) -> Run:
        """Drop from the edges what only looks like a piece."""
        while run and not run[-1].firm:
            run.pop()
        tokens = passage.tokens
        is_counted = len(run) > 1 and tokens[run[0].start - 1].key in passage.locale.wording.ends
        if is_counted and run[0].readings[0] == str(len(ungrouped(usual_reading(run[1:])))):
            return run[1:]
        if run and tokens[run[0].start].key in passage.locale.numerals.zeros:
            if len(run) == 1:
                return []
            if tokens[run[0].end].roles & (COMMA | STOP):
                run[0].readings = ("", "0")
        return run

    def _is_whole(self, passage: Passage) -> Fits:
        """A test of a reading against the known format. With none known, nothing is whole."""
        fits = self.format_of(passage)
        return lambda reading: fits is not None and fits(self.write(reading))

    def _mentions(self, run: Run, passage: Passage, fits: Fits | None) -> list[Mention[str]]:
        whole = self._mention(run, passage, fits)
        if not 1 < len(run) <= MOST_PIECES:
            return [whole]
        if denial_before(passage, run[0].start) is not None:
            # "not 4417, 4471"
            commas = [n for n in range(1, len(run)) if passage.tokens[run[n].start - 1].roles & COMMA]
            if cut := commas[0] if len(commas) == 1 else half if (half := halfway(run)) in commas else None:
                return [self._mention(part, passage, fits) for part in (run[:cut], run[cut:])]
        if whole.strength == FITTING:
            return [whole]
        if fits and (parts := whole_values(run, self._is_whole(passage))):
            return [self._mention(part, passage, fits) for part in parts]
        last = run[-1]
        opens_a_sentence = passage.tokens[last.start - 1].roles & STOP and not passage.tokens[last.start].glued
        if (
            opens_a_sentence
            and counts_something(passage.tokens, last.end)
            and self._is_whole(passage)(usual_reading(run[:-1]))
        ):
            return [self._mention(part, passage, fits) for part in (run[:-1], run[-1:])]  # "555-0132. 3 pm is best"
        if fits and (shorter := without_repeat(run, self._is_whole(passage))):
            mention = self._mention(shorter, passage, fits)
            mention.start, mention.sure = run[0].start, False  # a recognizer's stutter looks the same
            return [mention]
        is_set_off = BREAK in whole.grouped or SPACE in whole.grouped
        if is_set_off and (half := halfway(run)) and run[half].boundary != SPOKEN:
            first, second = (self.write(usual_reading(part)) for part in (run[:half], run[half:]))
            whole.others += (first,) * (first == second)
        return [whole]

    def _mention(self, run: Run, passage: Passage, fits: Fits | None) -> Mention[str]:
        grouped = usual_reading(run)
        value = self.write(grouped)
        mention = Mention(run[0].start, run[-1].end, value, self.strength(value, run), grouped=grouped)
        if len(run) <= MOST_PIECES and (others := self.other_readings(run)):
            self._add_other_readings(mention, run, others, fits)
        elif fits and fits(value):
            mention.strength = FITTING
        if not self.has_letters and _touches_letters(passage.tokens, mention.start, mention.end):
            mention.sure, mention.strength = False, min(mention.strength, PLAUSIBLE)
        return mention

    def _add_other_readings(
        self, mention: Mention[str], run: Run, others: list[OtherReading], fits: Fits | None
    ) -> None:
        usual = mention.value
        readings = {usual: (0, mention.grouped)}
        mention.cuts = {}
        for changes, other, cuts in others:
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

    def other_readings(self, run: Run) -> list[OtherReading]:
        is_open = [piece for piece in run if len(piece.readings) > 1]
        return list(islice(other_readings(run), MOST_READINGS)) if is_open else []

    def resume(
        self, earlier: Mention[str], later: Mention[str], passage: Passage, was_held: bool
    ) -> Mention[str] | None:
        """The parts of "area code 503, and then it's 555-0119" make a whole number only together."""
        grouped = earlier.grouped + BREAK + later.grouped
        if len(grouped) > 2 * MOST_PIECES:
            return None
        is_whole = self._is_whole(passage)(grouped)
        if FITTING in (earlier.strength, later.strength) and not (is_whole and was_held):
            return None
        starts_again = later.value.startswith(earlier.value[:2]) or len(later.value) == len(earlier.value) > 3
        if not is_whole and (starts_again or not was_held or len(earlier.value) == 1):
            return None
        strength, sure = FITTING if is_whole else CLEAR, earlier.sure and later.sure
        return Mention(earlier.start, later.end, self.write(grouped), strength, sure=sure, grouped=grouped)

    def amend(self, earlier: Mention[str], later: Mention[str], passage: Passage) -> Mention[str]:
        if later.strength == FITTING or len(earlier.grouped) > 2 * MOST_PIECES:
            return later
        is_whole = self._is_whole(passage)
        grouped = corrected(earlier.grouped, later.grouped, is_whole)
        if not is_whole(grouped) and (resumed := self.resume(earlier, later, passage, was_held=False)):
            return resumed  # "415, sorry, 555-0132" only went on
        if grouped != later.grouped:
            later.value, later.grouped, later.others = self.write(grouped), grouped, (later.value,)
            later.strength = FITTING if is_whole(grouped) else max(earlier.strength, later.strength)
        return later


def _touches_letters(tokens: Tokens, start: int, end: int) -> bool:
    """Whether the digits are only part of what was written: "A4471"."""
    before = tokens[start].glued and tokens[start - 1].roles & WORD
    is_extension = tokens[end].key == "x" and tokens[end + 1].roles & DIGITS and end - start > 2
    return bool(before or (tokens[end].glued and tokens[end].roles & WORD and not is_extension))

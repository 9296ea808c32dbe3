"""What the dictated types share: a run of digits, or of digits and letters, is taken whole. 4471 is not in 44712."""

from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec.structs import replace

from misheard.language import Locale
from misheard.text.tokens import (
    BARE,
    COMMA,
    DIGITS,
    END,
    ENDING,
    GOES_ON,
    NUMBER_WORD,
    PUNCTUATION,
    STOP,
    TURN,
    any_with,
    phrase_at,
)
from misheard.values.candidates import CLEAR, FITTING, PLAUSIBLE, WEAK, Candidate, Fits, Passage
from misheard.values.dictation.corrections import corrected, placed, position_at
from misheard.values.dictation.parting import (
    after_a_denial,
    before_a_respelling,
    halfway,
    in_two,
    whole_values,
    without_stutter,
)
from misheard.values.dictation.pieces import (
    BREAK,
    SPACE,
    SPOKEN,
    OtherReading,
    Piece,
    Run,
    number_piece,
    other_readings,
    reread,
    ungrouped,
    usual_reading,
)
from misheard.values.spelling.letters import symbol_at
from misheard.values.stance import counts_something
from misheard.values.types.base import SlotType

MOST_READINGS = 64
MOST_PIECES = 60  # beyond this a run is a recognizer's loop, and only its usual reading is taken
LONGEST_GAP = 6  # tokens between two pieces


class RunType(SlotType[str]):
    """The dictated types differ in their pieces, and in what they keep of the boundaries."""

    family = "string"
    has_digits = True
    has_groups = True
    needs_tables = False
    comes_in_pieces = True
    most_stretch = MOST_PIECES  # how many digits a reading may gain over the usual one, in order to fit a format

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

    def is_possible(self, value: str, locale: Locale) -> bool:
        fits = self.format_of(Passage((), locale))
        return fits is None or fits(value)

    def scan(self, passage: Passage, within: Iterable[int]) -> Iterator[Candidate[str]]:
        done, starts, tokens = 0, self.starts, passage.tokens
        fits = self.format_of(passage)
        for at in [at for at in within if tokens[at].roles & starts]:
            if at >= done and (run := self.collect(passage, at)):
                done = run[-1].end
                if run := self.trim(run, passage):
                    yield from self._candidates(run, passage, fits)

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
                piece = replace(piece, boundary=SPOKEN if is_spoken or tokens[at].glued else SPACE)
            elif not (tokens[at].roles | tokens[at + 1].roles) & END:
                piece = self._across_gap(passage, at, run)
        return run

    def _across_gap(self, passage: Passage, at: int, run: Run) -> Piece | None:
        """The next piece, after punctuation or words such as "dash" and "then"."""
        tokens, locale = passage.tokens, passage.locale
        for _ in range(LONGEST_GAP):
            token = tokens[at]
            if token.roles & ENDING:
                return None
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
                return replace(piece, boundary=BREAK)
        return None

    def _closes_a_list(self, passage: Passage, at: int, run: Run) -> bool:
        """The "and" of "12, 30 and 8" or "R for Robert and K for king", unlike that of "4471 and 5582"."""
        if run[-1].coded and (following := self.piece_at(passage, at, run)):
            return following.coded
        if run[-1].coded and phrase_at(passage.tokens, at, passage.locale.letters.asides):  # "and the number six"
            return True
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
            return run[1:]  # "the last four, 4471"
        if not run or tokens[run[0].start].key not in passage.locale.numerals.zeros:
            return run
        is_a_number_word = tokens[run[0].start].roles & NUMBER_WORD  # unlike "oh"
        if len(run) == 1:
            return run if is_a_number_word and len(passage) == 1 else []
        is_counted_out = is_a_number_word and tokens[run[1].end].roles & (COMMA | END)
        if tokens[run[0].end].roles & (COMMA | STOP) and not is_counted_out:
            run[0] = reread(run[0], "", "0")
        return run

    def _is_whole(self, passage: Passage) -> Fits:
        """A test of a reading against the known format. With none known, nothing is whole."""
        fits = self.format_of(passage)
        return lambda reading: fits is not None and fits(self.write(reading))

    def _candidates(self, run: Run, passage: Passage, fits: Fits | None) -> list[Candidate[str]]:
        whole = self.candidate(run, fits)
        if not 1 < len(run) <= MOST_PIECES:
            return [whole]
        is_whole = self._is_whole(passage)
        parts = after_a_denial(run, passage) or (before_a_respelling(run) if self.has_letters else [])
        if self.has_letters and whole.strength == CLEAR and (half := halfway(run)):
            parts = [run[:half], run[half:]] if whole.value == 2 * whole.value[: len(whole.value) // 2] else parts
        if not parts and whole.strength < FITTING and (fits or BREAK in whole.grouped or SPACE in whole.grouped):
            parts = (whole_values(run, is_whole) if fits else []) or in_two(run, passage, fits and is_whole)
            if not parts and fits and (shorter := without_stutter(run, is_whole)):
                left_out = next(piece for piece in reversed(run) if piece not in shorter)
                is_taken_up = any_with(passage.tokens, range(left_out.end, left_out.end + 2), TURN)  # after "mm-hm"
                doubt = "" if is_taken_up else "stutter"
                return [replace(self.candidate(shorter, fits), start=run[0].start, doubt=doubt)]
            if not parts and (half := halfway(run)) and run[half].boundary != SPOKEN:
                first, second = (self.write(usual_reading(part)) for part in (run[:half], run[half:]))
                return [replace(whole, rivals=(*whole.rivals, first)) if first == second else whole]
        return [self.candidate(part, fits) for part in parts] or [whole]

    def candidate(self, run: Run, fits: Fits | None) -> Candidate[str]:
        """A run's usual reading or, where a format is known, the nearest to it that fits."""
        grouped = usual_reading(run)
        usual = self.write(grouped)
        strength = FITTING if fits and fits(usual) else self.strength(usual, run)
        others = self.other_readings(run) if len(run) <= MOST_PIECES else ()
        if not others:
            return Candidate(run[0].start, run[-1].end, usual, strength, grouped=grouped)
        readings, cuts = {usual: (0.0, grouped)}, {}
        for changes, other, places in others:
            if (written := self.write(other)) not in readings:
                readings[written], cuts[written] = (changes, other), places
        values, doubt = list(readings), ""
        if fits and (
            fitting := [value for value in values if len(value) <= len(usual) + self.most_stretch and fits(value)]
        ):
            values, strength = sorted(fitting, key=lambda value: readings[value][0]), FITTING
            doubt = "two readings" if len(values) > 1 and readings[values[1]][0] == readings[values[0]][0] else ""
        used = (values[0] == usual and [piece for piece in run if piece.readings[0]]) or run
        grouped = readings[values[0]][1]
        return Candidate(used[0].start, used[-1].end, values[0], strength, tuple(values[1:]), doubt, grouped, cuts)

    def other_readings(self, run: Run) -> list[OtherReading]:
        is_open = [piece for piece in run if len(piece.readings) > 1]
        return list(islice(other_readings(run), MOST_READINGS)) if is_open else []

    def _rewritten(self, later: Candidate[str], grouped: str, strength: int, passage: Passage) -> Candidate[str]:
        strength = FITTING if self._is_whole(passage)(grouped) else min(strength, CLEAR)
        return replace(later, value=self.write(grouped), grouped=grouped, strength=strength, rivals=(), cuts=None)

    def resume(
        self, earlier: Candidate[str], later: Candidate[str], passage: Passage, is_invited: bool
    ) -> Candidate[str] | None:
        """The parts of "area code 503, and then it's 555-0119" make a whole number only together."""
        grouped = earlier.grouped + BREAK + later.grouped
        if len(grouped) > 2 * MOST_PIECES:
            return None
        is_whole = self._is_whole(passage)(grouped)
        overlaps = (n for n in range(len(earlier.value) - 1, 1, -1) if later.value.startswith(earlier.value[-n:]))
        for joined in () if is_whole else (earlier.value[:-n] + BREAK + later.grouped for n in overlaps):
            if self._is_whole(passage)(joined):  # "415 555", and then "555 0132"
                return replace(self._rewritten(later, joined, CLEAR, passage), doubt=earlier.doubt or later.doubt)
        if FITTING in (earlier.strength, later.strength) and not (is_whole and is_invited):
            return None
        starts_again = later.value.startswith(earlier.value[:2]) and len(later.value) > len(earlier.value) - 2
        if not is_whole and (starts_again or not is_invited or len(earlier.value) == 1):
            return None
        return replace(self._rewritten(later, grouped, CLEAR, passage), doubt=earlier.doubt or later.doubt)

    def amend(self, earlier: Candidate[str], later: Candidate[str], passage: Passage) -> Candidate[str]:
        is_again = len(later.value) == len(earlier.value) and later.value[:2] == earlier.value[:2]
        if later.strength == FITTING or is_again or len(earlier.grouped) > 2 * MOST_PIECES:
            return later
        letter, _, rest = later.grouped.partition(BREAK)
        is_as_long = len(ungrouped(rest)) == len(ungrouped(earlier.grouped)) > 2
        if len(letter) == 1 and letter in rest and is_as_long:  # "no, D for dog, DL7042"
            return self._rewritten(later, rest, later.strength, passage)
        is_whole = self._is_whole(passage)
        grouped = corrected(earlier.grouped, later.grouped, is_whole, passage.locale)
        if not is_whole(grouped) and (resumed := self.resume(earlier, later, passage, is_invited=False)):
            return resumed  # "415, sorry, 555-0132" only went on
        if grouped == later.grouped:
            return later
        mended = self._rewritten(later, grouped, max(earlier.strength, later.strength), passage)
        return replace(mended, rivals=(later.value,), doubt=later.doubt or earlier.doubt)

    def swap(self, held: Candidate[str], old: str, new: str) -> Candidate[str] | None:
        characters, old, new = (ungrouped(text.replace("-", "")) for text in (held.grouped, old, new))
        if len(old) != len(new) or len(old) == len(characters) or old not in characters:
            return None
        grouped = placed(held.grouped, new, characters.replace("+", "").rindex(old) + 1, "") or held.grouped
        doubt = "two readings" if characters.count(old) > 1 else held.doubt
        return replace(held, value=self.write(grouped), grouped=grouped, rivals=(), doubt=doubt, stance="")

    def remark_at(self, held: Candidate[str], passage: Passage, at: int, corrects: bool) -> Candidate[str] | None:
        position = position_at(passage.tokens, at, passage.locale)
        run = self.collect(passage, position[0]) if position else []
        if not (position and run):
            return None
        run = self.trim(run, Passage(passage.tokens, passage.locale)) or run[:1]
        new = ungrouped(usual_reading(run))
        grouped = placed(held.grouped, new, *position[1:])
        if grouped is None or counts_something(passage.tokens, run[-1].end):
            return None
        mended = Candidate(at, run[-1].end, "", doubt=held.doubt)
        return self._rewritten(mended, grouped, held.strength, passage)

"""The one shape of a slot type: parse a label, read speech, compare, say aloud."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator
from datetime import date
from typing import Generic, Literal

from msgspec.structs import replace
from rapidfuzz.distance import OSA

from misheard.language import Locale
from misheard.text.numbers import dictated
from misheard.text.speech import Speech
from misheard.text.tokens import END, NUMBER, NUMBER_START, PUNCTUATION, WORD, Tokens
from misheard.values.candidates import Atom, Candidate, Passage, Value
from misheard.values.spelling.words import letters_of, most_alike
from misheard.verdicts import Verdict

SHORTEST_PART = 4  # characters, or one fewer if they are exact; shorter ones are in most values by chance
LONGEST_COMPARED = 40  # characters; more is a recognizer's loop
RECENT_YEAR = 2015
ALIKE, SAME = 60, 80  # in likeness: they may be two tries at one value; they very likely are

# A string is dictated and taken whole; a quantity is a number with a meaning; words do not show where they end.
Family = Literal["string", "quantity", "words", "answer"]


def whole_likeness(first: str, second: str) -> float:
    """In percent: how much two texts' letters have in common, from end to end."""
    return 100 * OSA.normalized_similarity(letters_of(first), letters_of(second))


class SlotType(ABC, Generic[Value]):
    """A kind of value. `str` of a value is its canonical form."""

    name: str
    example: str  # a label, for messages
    family: Family
    starts = NUMBER | NUMBER_START  # the roles of the tokens that can open a candidate
    has_digits = False  # whether `same_digits`, `same_groups` and `same_letters` mean anything
    has_groups = False
    has_letters = False
    has_check_digit = False
    has_parts = False  # whether it is several numbers, of which a mishearing changes one
    needs_tables = True  # whether it cannot be read in a language that has none
    claim = 0  # with no reference, a type with a higher one takes its words first, and keeps them if it is sure
    negation_reach = 0  # how many words may stand between a negation and a value that it denies
    strays = 0  # for types whose words do not show their ends: the roles of words beside it that can be left out
    is_unmarked = False  # whether nothing marks it out from other words, so that it has to be looked for
    takes_any_reading = False  # whether the rivals are as good as the usual reading
    comes_in_pieces = False  # whether callers dictate it, and so may break off and go on

    @abstractmethod
    def parse(self, label: str, locale: Locale) -> Value | None:
        """The value of a label, as a labeller types it; None if it is none."""

    def read_at(self, passage: Passage, at: int) -> Candidate[Value] | None:
        """The value whose words start here. A type gives either this or its own `scan`."""
        return next(self.scan(passage, [at]), None)

    @abstractmethod
    def say(self, value: Value, locale: Locale) -> str:
        """Words that read as this value and no other."""

    def read_back(self, value: Value, locale: Locale, doubtful: str | None) -> str:
        """As an agent says it, with code words for the `doubtful` capitals. None: nothing shows which those are."""
        return self.say(value, locale)

    def scan(self, passage: Passage, within: Iterable[int]) -> Iterator[Candidate[Value]]:
        """Every candidate that starts at one of some positions, in order."""
        done, starts, tokens = 0, self.starts, passage.tokens
        for at in [at for at in within if tokens[at].roles & starts]:
            if at >= done and (candidate := self.read_at(passage, at)):
                done = candidate.end
                yield candidate

    def read_all(self, passage: Passage) -> Candidate[Value] | None:
        """The value that all the words make together."""
        tokens, calendar = passage.tokens, passage.locale.calendar
        candidate = next(self.scan(passage, range(len(passage))), None)
        rest = [*tokens[: candidate.start], *tokens[candidate.end :]] if candidate else []
        ignored = calendar.links | calendar.time_leads | calendar.range_openers
        return candidate if all(token.roles & (PUNCTUATION | END) or token.key in ignored for token in rest) else None

    def read_stretch(self, passage: Passage, stretch: range) -> Candidate[Value] | None:
        """Any stretch of words is a candidate too, read by itself. It is made only when a place asks for it."""
        candidate = self.read_all(passage.only(stretch))
        return candidate and replace(candidate, start=stretch.start, end=stretch.stop, cuts=None)

    def read_label(self, label: str, locale: Locale) -> Value | None:
        """Parse a label by reading it as speech."""
        candidate = self.read_all(Passage(Speech(label, locale).tokens, locale))
        return candidate.value if candidate else None

    # What the rules of dialogue ask of a type.

    def amend(self, earlier: Candidate[Value], later: Candidate[Value], passage: Passage) -> Candidate[Value]:
        """What stands after `later` has corrected `earlier`, wholly or in part."""
        return later

    def resume(
        self, earlier: Candidate[Value], later: Candidate[Value], passage: Passage, is_invited: bool
    ) -> Candidate[Value] | None:
        """One value, if `later` takes up what `earlier` broke off. `is_invited`: by "hang on" or by "go on"."""
        return None

    def is_chosen(self, value: Value) -> bool:
        """Whether a caller can change their mind about it. A date in a year long past is a birthday."""
        return self.family == "quantity" and (getattr(value, "year", None) or RECENT_YEAR) >= RECENT_YEAR

    def swap(self, held: Candidate[Value], old: Value, new: Value) -> Candidate[Value] | None:
        """The value with one part in place of another: "nine, not five"."""
        return None

    def remark_at(self, held: Candidate[Value], passage: Passage, at: int, corrects: bool) -> Candidate[Value] | None:
        """The value after words that are about it, but are no value: a spelling, or "the last digit is a two"."""
        return None

    # Comparing.

    def likeness(self, first: object, second: object) -> float:
        """In percent: how much of the shorter stands in the longer, in the same order and places."""
        texts = sorted((str(first), str(second)), key=len)
        shorter, longer = sorted(map(letters_of, texts), key=len)
        if self.family == "words" and " " in texts[1]:  # a part of it is whole words
            return 100 * most_alike(texts[1].split(), letters_of(texts[0]))[0]
        if len(shorter) + (shorter in longer) < SHORTEST_PART or len(longer) - len(shorter) < 2:
            return whole_likeness(shorter, longer)
        starts = range(len(longer) - len(shorter) + 1)[:LONGEST_COMPARED]
        parts = (longer[start : start + len(shorter)] for start in starts)
        return 100 * max(OSA.normalized_similarity(shorter, part) for part in (longer, *parts))

    def says_more(self, earlier: Value, later: Value, locale: Locale) -> bool:
        """Whether a later value only adds to an earlier one, or says it otherwise: "March 3" and "March 3, 1980"."""
        if self.family == "words" and " " in f"{earlier}{later}":
            first, second = (set(map(letters_of, str(value).split())) for value in (earlier, later))
            return first <= second or letters_of(str(earlier)) == letters_of(str(later))
        return earlier == later or self.bears_out(later, earlier, locale)

    def agrees(self, expected: Value, heard: Value, said: Value | None, locale: Locale) -> bool:
        """Whether what was heard is right. `said` is the reference's own reading, where there is one."""
        return self.key(heard) == self.key(expected)

    def bears_out(self, expected: Value, said: Value, locale: Locale) -> bool:
        """Whether the caller, saying this, gave the label or a part of it."""
        return self.agrees(expected, said, said, locale)

    def settled(self, value: Value, today: date) -> tuple[Value, ...]:
        """What a value means on the day of the call, the likeliest first; nothing if the day makes no difference."""
        return ()

    def parse_stored(self, text: str, locale: Locale) -> Value | None:
        """The value of what an agent passed to its backend."""
        return self.parse(text, locale)

    def judge_stored(self, expected: Value, stored: Value, locale: Locale) -> Verdict:
        """A backend needs every labelled part, but for what its field implies."""
        return "correct" if self.agrees(expected, stored, None, locale) else "wrong"

    def is_possible(self, value: Value, locale: Locale) -> bool:
        """Whether there can be such a value at all."""
        return True

    def key(self, value: Value) -> Hashable:
        """Equal for values that can agree, so that a long call need not be searched for each slot."""
        return value

    def label(self, value: Value) -> str:
        """What a labeller would type."""
        return str(value)

    def extends(self, tokens: Tokens, at: int, locale: Locale) -> bool:
        """Whether a word beside the value would be read as part of it."""
        return False

    # Finding a label letter for letter.

    def spelling(self, value: Value, locale: Locale) -> str | None:
        """The value as `atoms` would spell it, for the types that can be found that way in a reference."""
        return None

    def atoms(self, passage: Passage) -> Iterator[Atom]:
        """The passage as bare letters and digits."""
        tokens, numerals = passage.tokens, passage.locale.numerals
        at = 0
        while at < len(passage):
            token, end = tokens[at], at + 1
            is_among_numbers = (tokens[at - 1].roles | tokens[end].roles) & (NUMBER | NUMBER_START)
            is_number = token.roles & NUMBER or (token.roles & NUMBER_START and is_among_numbers)
            if is_number and (numbers := dictated(tokens, at, numerals)):
                end = numbers[-1].end
                yield at, end, numbers[-1].digits
            elif token.roles & (WORD | NUMBER):
                yield at, end, token.key.replace("'", "")
            at = end

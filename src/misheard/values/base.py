"""The one shape of a slot type: parse a label, read speech, compare, say aloud."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator
from typing import Generic, TypeVar

from msgspec import Struct

from misheard.locales import Locale
from misheard.text.numbers import dictated
from misheard.text.speech import Speech
from misheard.text.tokens import EDGES, NUMBER, NUMBER_START, PUNCTUATION, WORD, Token, Tokens

Value = TypeVar("Value", bound=Hashable)

# How surely some words are a value of the type at all. A stronger mention outranks a weaker one.
WEAK, PLAUSIBLE, CLEAR, FITTING = range(4)

Fits = Callable[[str], bool]
Atom = tuple[int, int, str]  # the positions of some tokens, and the characters that they spell


class Passage(Struct, gc=False):
    """All that a reader is given. It never holds the expected value."""

    tokens: Tokens  # ending in `EDGES`
    locale: Locale
    fits: Fits | None = None  # the slot's pattern
    focus: range = range(0)  # where the words around it say that the value stands

    def __len__(self) -> int:
        return len(self.tokens) - len(EDGES)


class Mention(Struct, Generic[Value], gc=False):
    """A value, where it was said."""

    start: int
    end: int
    value: Value  # as a clerk would take it down
    strength: int = PLAUSIBLE
    others: tuple[Value, ...] = ()  # what else the words can mean
    sure: bool = True  # False where a clerk would have to ask
    denied: bool = False  # "not the fourth"
    grouped: str = ""  # its characters with their boundaries, for the types that have groups
    cuts: dict[Value, tuple[int, ...]] | None = None  # for readings that split a spoken number: before which tokens
    replaced: Value | None = None  # what a correction took back


class SlotType(ABC, Generic[Value]):
    """A kind of value. `str` of a value is its canonical form."""

    name: str
    example: str  # a label, for messages
    starts = NUMBER | NUMBER_START  # the roles of the tokens that can open a mention
    has_digits = False  # whether `same_digits`, `same_groups` and `same_letters` mean anything
    has_groups = False
    has_letters = False
    needs_tables = True  # whether it cannot be read in a language that has none
    strays = 0  # for types whose words do not show their ends: the roles of words beside it that can be left out
    false_anchors = 0  # the roles of everyday words that it can hold, which therefore cannot show its place
    neighbours_across = 0  # for types that a word beside them can change: the roles of the marks that do not part them
    is_quantity = False  # whether it is a number with a meaning, rather than a string
    takes_any_reading = False  # whether a value is right when any of its readings is
    comes_in_pieces = False  # whether callers dictate it, and so may break off and go on
    tries_every_span = False  # whether a reference is searched by reading each short stretch of it

    @abstractmethod
    def parse(self, label: str, locale: Locale) -> Value | None:
        """The value of a label, as a labeller types it; None if it is none."""

    @abstractmethod
    def read_at(self, passage: Passage, at: int) -> Mention[Value] | None:
        """The value whose words start here."""

    @abstractmethod
    def say(self, value: Value, locale: Locale) -> str:
        """Words that read as this value and no other."""

    def scan(self, passage: Passage) -> Iterator[Mention[Value]]:
        """Every mention in turn, before corrections are applied."""
        done, starts = 0, self.starts
        for at in [at for at, token in enumerate(passage.tokens) if token.roles & starts]:
            if at >= done and (mention := self.read_at(passage, at)):
                done = mention.end
                yield mention

    def amend(self, earlier: Mention[Value], later: Mention[Value], passage: Passage) -> Mention[Value]:
        """What stands after `later` has corrected `earlier`."""
        return later

    def resume(
        self, earlier: Mention[Value], later: Mention[Value], passage: Passage, was_held: bool
    ) -> Mention[Value] | None:
        """One value, if `later` only takes up what `earlier` broke off. `was_held`: by words such as "hang on"."""
        return None

    def agrees(self, expected: Value, heard: Value, said: Value | None, locale: Locale) -> bool:
        """Whether what was heard is right. `said` is the reference's own reading, where there is one."""
        return self.key(heard) == self.key(expected)

    def bears_out(self, expected: Value, said: Value, locale: Locale) -> bool:
        """Whether the caller, saying this, gave the label or a part of it."""
        return self.agrees(expected, said, said, locale)

    def key(self, value: Value) -> Hashable:
        """Equal for values that can agree, so that a long call need not be searched for each slot."""
        return value

    def label(self, value: Value) -> str:
        """What a labeller would type."""
        return str(value)

    def spelling(self, value: Value, locale: Locale) -> str | None:
        """The value as `atoms` would spell it, for the types that can be found that way in a reference."""
        return None

    def atoms(self, passage: Passage) -> Iterator[Atom]:
        """The passage as bare letters and digits."""
        tokens, numerals = passage.tokens, passage.locale.numerals
        at = 0
        while at < len(passage):
            token, end = tokens[at], at + 1
            is_number = token.roles & NUMBER or (token.roles & NUMBER_START and self._counts(tokens, at))
            if is_number and (numbers := dictated(tokens, at, numerals)):
                end = numbers[-1].end
                yield at, end, numbers[-1].digits
            elif token.roles & (WORD | NUMBER):
                yield at, end, token.key.replace("'", "")
            at = end

    @staticmethod
    def _counts(tokens: Tokens, at: int) -> bool:
        return bool((tokens[at - 1].roles | tokens[at + 1].roles) & (NUMBER | NUMBER_START))

    def is_neighbour(self, token: Token, locale: Locale) -> bool:
        """Whether a word beside the value would be read with it."""
        return False

    def read_whole(self, label: str, locale: Locale) -> Value | None:
        """Parse a label by reading it as speech, if it holds one value and nothing else."""
        speech = Speech(label, locale)
        tokens = speech.tokens
        mention = next(self.scan(Passage(tokens, locale, focus=range(len(speech)))), None)
        if mention is None:
            return None
        rest = [*tokens[: mention.start], *tokens[mention.end : len(speech)]]
        ignored = locale.calendar.links | locale.calendar.time_leads
        return mention.value if all(token.roles & PUNCTUATION or token.key in ignored for token in rest) else None

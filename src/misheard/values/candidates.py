"""What a reader is given, and what it gives."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from misheard.language import Locale
from misheard.language.tables import Stance
from misheard.text.tokens import EDGES, Tokens

Value = TypeVar("Value", bound=Hashable)

# How surely some words are a value of the type at all. A stronger candidate outranks a weaker one.
WEAK, PLAUSIBLE, CLEAR, FITTING = range(4)
REFUSED = ("denied", "rejected")  # the stances in which a caller says that it is not the value
SET_ASIDE = ("denied", "passed over")  # and those in which they name it only to give another

Fits = Callable[[str], bool]
Atom = tuple[int, int, str]  # the positions of some tokens, and the characters that they spell


class Passage(Struct, frozen=True, gc=False):
    """All that a reader is given. It holds neither the expected value nor anything taken from it."""

    tokens: Tokens  # ending in `EDGES`
    locale: Locale
    fits: Fits | None = None  # the slot's pattern

    def __len__(self) -> int:
        return len(self.tokens) - len(EDGES)

    def only(self, stretch: range) -> "Passage":
        return Passage([*self.tokens[stretch.start : stretch.stop], *EDGES], self.locale, self.fits)


class Candidate(Struct, Generic[Value], frozen=True, gc=False):
    """A value as a clerk holds it after some words. `earlier` leads back through all that was said of it before."""

    start: int
    end: int
    value: Value
    strength: int = PLAUSIBLE
    rivals: tuple[Value, ...] = ()  # what else the words can mean
    doubt: str = ""  # why a clerk would have to ask
    grouped: str = ""  # its characters with their boundaries, for the types that have groups
    cuts: dict[Value, tuple[int, ...]] | None = None  # for rivals that split a spoken number: before which tokens
    stance: Stance = ""
    rule: str = "said"  # what the words did to the value: one of the rules of dialogue
    turn: int = 0
    earlier: "Candidate[Value] | None" = None
    mistaken: Value | None = None  # what these words mend: the value in an earlier turn, or as the agent said it back
    pattern: str = ""  # the name of the phrasing, for the types that are read by patterns

    @property
    def span(self) -> range:
        return range(self.start, self.end)

    def history(self) -> "Iterator[Candidate[Value]]":
        """This, and each earlier state of the value, the latest first."""
        state: Candidate[Value] | None = self
        while state:
            yield state
            state = state.earlier

    def sayings(self) -> list[range]:
        """The words that led to the value: a stretch for each turn that has some, in order."""
        if self.earlier is None:
            return [range(self.start, self.end)]
        by_turn: dict[int, range] = {}
        for state in self.history():
            if not (state.earlier and state.earlier.start == state.start):  # a yes or a no says no value
                by_turn[state.turn] = range(state.start, by_turn.get(state.turn, state.span).stop)
        return [*reversed(by_turn.values())]

    def taken_back(self) -> "list[Candidate[Value]]":
        """The earlier states that the caller replaced, the latest first."""
        return [
            state.earlier
            for state in self.history()
            if state.earlier and state.earlier.value != state.value and state.rule not in ("continues", "restarts")
        ]


def strongest(found: Sequence[Candidate[Value]]) -> Sequence[Candidate[Value]]:
    """The candidates that nothing outranks: "4471" beside "for 2 people"."""
    if len(found) < 2:
        return found
    best = max(map(rank, found))
    return [candidate for candidate in found if rank(candidate) == best]


def rank(candidate: Candidate[Value]) -> tuple[bool, bool, int]:
    return candidate.stance != "denied", candidate.stance != "passed over", candidate.strength

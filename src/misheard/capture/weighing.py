"""Which value best explains all that was heard.

Each *try* is one saying of the value, with the guesses of all its transcripts. A value is as likely as its ways of
being heard as those guesses, and tries multiply. A try that is far from a value counts for little more against it than
one that is fairly far, since it may be garbled altogether.
"""

from collections.abc import Container, Hashable, Iterable, Sequence
from heapq import nsmallest
from itertools import accumulate, pairwise
from math import exp, log
from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from rapidfuzz.distance import OSA, Levenshtein
from rapidfuzz.process import extract

from misheard.capture.guesses import Guess
from misheard.capture.mishearing import FAR, SLIP, UNKNOWN
from misheard.capture.wanted import Wanted
from misheard.values.candidates import Candidate
from misheard.values.confusions import teens_and_tys
from misheard.values.spelling.words import ALIKE, letters_of, most_alike

SECOND_BEST, LATER = 0.6, 0.9  # the cost of a recognizer's second transcript, and how it grows with the rank's log
ODD = 2.5  # the cost of each of a value's oddities
NAME_UNSAID = 3.0  # of giving only the first name, or the last
RUN_TOGETHER = 2.0  # of hearing two names as one word: Marshall for Marc Hale
UNHEARD_SPELLING = 1.5  # of a name that only a garbled spelling gives, or a spelling against two hearings
SPELLED = {"cleanly": 0.7, "garbled": 0.5}  # what a spelling counts for
OLDER = 0.95  # and a try, beside the next
GARBLED, BEYOND = 6.0, 0.3  # from which cost on a try counts less, and for how much
SPREAD = 2.0  # above 1, the guesses that agree count for more, and the single best for less
WELL_HEARD = 4.5  # where a choice costs no more, there is no wider search
MOST_GUESSES, NEAREST_GUESSES, MOST_TRIES, MOST_OPTIONS, SEARCHES = 10, 2, 4, 8, 4
HALF = 0.5
SHORTEST_END = 3  # characters that name a choice: "the one ending in 318"
EFFORT = 3300  # choices that a search looks at; more of a long list

Try = list[Guess]


class Option(Struct, frozen=True):
    """A value that could be offered."""

    value: Hashable
    key: str
    shown: str
    cost: float = 0.0
    guess: Guess | None = None  # the latest that is this very value

    @property
    def state(self) -> Candidate[Any] | None:
        """As the caller said it."""
        return self.guess.state if self.guess else None


def pooled(transcripts: Iterable[list[Guess]]) -> Try:
    """The guesses of a recognizer's transcripts, which come best first. Those of one value add up."""
    pool: dict[tuple[str, str], Guess] = {}
    for rank, guesses in enumerate(transcripts):
        behind = SECOND_BEST + LATER * log(rank) if rank else 0.0
        for guess in {guess.key: guess for guess in sorted(guesses, key=_least_first, reverse=True)}.values():
            source = "rival" if rank and guess.source == "said" else guess.source
            known = pool.get((guess.key, guess.spelled))
            cost = -log(exp(-guess.cost - behind) + (exp(-known.cost) if known else 0))
            best = known if known and (known.source != "loose" or source == "loose") else replace(guess, source=source)
            pool[guess.key, guess.spelled] = replace(best, cost=cost)
    return nsmallest(MOST_GUESSES, [guess for guess in pool.values() if guess.key], key=_least_first)


def _least_first(guess: Guess) -> tuple[float, bool]:
    return guess.cost, guess.source != "said"


def ranked(wanted: Wanted, tries: Sequence[Try], options: Iterable[Option], refused: Container[str]) -> list[Option]:
    """The likeliest first, without those that were turned down."""
    left = {option.key: option for option in options if option.key not in refused}.values()
    latest_first = list(enumerate(reversed(tries[-MOST_TRIES:])))
    costed = [
        replace(
            option,
            cost=option.cost + sum([OLDER**age * _cost_of_try(wanted, one, option) for age, one in latest_first]),
        )
        for option in left
    ]
    return sorted(costed, key=lambda option: option.cost)


def _cost_of_try(wanted: Wanted, guesses: Try, option: Option) -> float:
    """Only the likeliest guess and those nearest to the option count, save for words, which are near by their sound."""
    if len(guesses) > NEAREST_GUESSES + 1 and wanted.kind.family != "words":
        nearest = extract(option.key, [guess.key for guess in guesses], scorer=OSA.distance, limit=NEAREST_GUESSES)
        guesses = [guesses[n] for n in {0, *(n for _, _, n in nearest)}]
    # Where all transcripts of a name are wrong, each is right about something. For a date, the best one tells most.
    spread = 1.0 if wanted.kind.family == "quantity" else SPREAD
    costs = [min(guess.cost + cost_of(wanted, guess, option), 99) for guess in guesses]
    cost = -spread * log(sum([exp(-cost / spread) for cost in costs]))
    return min(cost, GARBLED + (cost - GARBLED) * BEYOND)


def cost_of(wanted: Wanted, guess: Guess, option: Option) -> float:
    """Of hearing a guess when the caller means an option."""
    heard, meant, mishearing = guess.key, option.key, wanted.mishearing
    if heard == meant:
        return 0.0
    if guess.end:
        return 0.0 if (meant.startswith if guess.end == "first" else meant.endswith)(heard) else FAR
    if wanted.kind.name not in ("name", "term"):
        return mishearing.cost(heard, meant, guess.unsure)
    measure, scale = (mishearing.spelled_cost, SPELLED[guess.spelled]) if guess.spelled else (mishearing.cost, 1.0)
    cost = scale * measure(heard, meant)
    said, words = str(guess.value).lower().split(), option.shown.split()
    if wanted.kind.name == "name" and not guess.spelled and words[1:]:
        cost = min(cost, _cost_by_parts(wanted, said, words)) if said[1:] else cost + RUN_TOGETHER
    if len(heard) + 1 < len(meant) and words[1:]:
        for word in (words[0], words[-1]):
            part = measure(heard, letters_of(word))
            cost = min(cost, NAME_UNSAID + 2 * scale * part)
        if len(said) == len(words) and all(map(str.startswith, map(str.lower, words), said)):  # "tech support"
            cost = min(cost, NAME_UNSAID + 1)
        if guess.spelled:  # it was broken off
            cost = min(cost, scale * measure(heard, meant[: len(heard)]) + NAME_UNSAID)
    return cost


def _cost_by_parts(wanted: Wanted, said: list[str], meant: list[str]) -> float:
    """The first name or the last may be garbled altogether."""
    pairs = ("".join(said[:-1]), "".join(meant[:-1])), (said[-1], meant[-1])
    better, worse = sorted(wanted.mishearing.cost(letters_of(one), letters_of(other)) for one, other in pairs)
    return NAME_UNSAID + 2 * better + BEYOND * worse


def heard_options(wanted: Wanted, tries: Sequence[Try]) -> list[Option]:
    """The values that were heard, where they can be right."""
    guesses = [guess for one in tries[-MOST_TRIES:] for guess in one if guess.source != "loose"]
    options = [
        Option(guess.value, guess.key, str(guess.value), ODD * wanted.oddities(guess.value), guess)
        for guess in guesses
        if wanted.is_possible(guess.value) and not wanted.is_a_start(guess.value)
    ]
    spoken = [option for option in options if option.guess and not option.guess.spelled]
    if wanted.kind.name not in ("name", "term") or not spoken or len(spoken) == len(options):
        return options
    best = ranked(wanted, tries, spoken, ())[0]
    respelled = [_spelled_into(wanted, best, option) for option in options if option not in spoken]
    if sum(one[0].key == best.key and not one[0].spelled for one in tries) > 1:  # it was heard alike twice
        respelled = [replace(one, cost=one.cost + UNHEARD_SPELLING) for one in respelled]
    return [*respelled, *spoken]


def _spelled_into(wanted: Wanted, spoken: Option, spelled: Option) -> Option:
    """A spelling shows no spaces, and may be of one word only. It costs more, if it was never heard as a word."""
    words = spoken.shown.split()
    cost = UNHEARD_SPELLING if spelled.guess and spelled.guess.spelled == "garbled" else 0.0
    likeness, start, end = most_alike(words, spelled.key)
    if likeness < ALIKE or " " in spelled.shown:
        return replace(spelled, cost=spelled.cost + 2 * cost)
    ends = accumulate(len(letters_of(word)) for word in words[start : end - 1])
    blocks = Levenshtein.opcodes(letters_of("".join(words[start:end])), spelled.key)
    cuts = [next((b.dest_start + at - b.src_start for b in blocks if at < b.src_end), 0) for at in ends]
    respelled = [spelled.key[a:b].capitalize() for a, b in pairwise([0, *cuts, len(spelled.key)])]
    name = " ".join(filter(None, [*words[:start], *respelled, *words[end:]]))
    return Option(name, letters_of(name), name, cost + ODD * wanted.oddities(spoken.shown), spelled.guess)


def choices_like(wanted: Wanted, guesses: Try) -> set[str]:
    """The keys of the choices that a try may be, each of the likeliest guesses getting its share of the search."""
    choices = wanted.choices
    assert choices is not None
    keys = {guess.key for guess in guesses if guess.key in choices.written}
    effort = max(EFFORT, len(choices) // 20)
    searched: set[str] = set()
    least = 0.0 if keys or any(guess.end for guess in guesses) else FAR
    for guess in guesses:
        if guess.end:
            keys.update((choices.starting if guess.end == "first" else choices.ending)(guess.key))
        elif not searched:
            found = {*choices.like(guess.key, effort, MOST_OPTIONS), *choices.beside(guess.key)}
            found.update(key for key in teens_and_tys(guess.key) if key in choices.written)
            likeliest = _likeliest(wanted, guess, found, MOST_OPTIONS)
            keys.update(key for _, key in likeliest)
            least = min([least, *(cost for cost, _ in likeliest)])
        elif len(searched) < SEARCHES and wanted.mishearing.sound(guess.key) not in searched:
            keys.update(choices.like(guess.key, effort // 8, 2))
        searched.add(wanted.mishearing.sound(guess.key))
    for guess in guesses[:SEARCHES] if least > WELL_HEARD else ():
        found = {*_roughly_like(wanted, guess, effort)} - keys
        keys.update(key for _, key in _likeliest(wanted, guess, found, 2))
    return keys


def _roughly_like(wanted: Wanted, guess: Guess, effort: int) -> Iterable[str]:
    """A wider search, for a guess of which only a part may be right: the surname of "pizza Davies"."""
    choices, key = wanted.choices, guess.key
    assert choices is not None
    if wanted.kind.family == "string":
        return choices.roughly_like(key, effort, MOST_OPTIONS)
    if wanted.kind.family == "words" and len(words := str(guess.value).split()) > 1:
        return choices.sharing(key, letters_of(words[0]), letters_of(words[-1]), effort // 8, MOST_OPTIONS // 2)
    return choices.like(key, effort // 8, MOST_OPTIONS // 2) if UNKNOWN in key else ()


def _likeliest(wanted: Wanted, guess: Guess, keys: Iterable[str], most: int) -> list[tuple[float, str]]:
    assert wanted.choices is not None
    costs = ((cost_of(wanted, guess, Option(key, key, wanted.choices.written[key])), key) for key in keys)
    return nsmallest(most, costs)


def is_near(wanted: Wanted, tries: Sequence[Try], option: Option, leeway: float = 1.0) -> bool:
    """Whether a choice is like enough to something that was heard to be worth offering."""
    reach = leeway * wanted.mishearing.reach(option.key)
    guesses = (guess for one in tries for guess in one if _is_enough(wanted, guess, option))
    return any(cost_of(wanted, guess, option) + min(guess.cost, SLIP) / 2 <= reach for guess in guesses)


def _is_enough(wanted: Wanted, guess: Guess, option: Option) -> bool:
    """A read-back gives a choice away, so the caller must have given half of it, or a surname. Terms are no secret."""
    if wanted.kind.name == "term" or wanted.is_a_diary:
        return True
    if wanted.kind.name == "name" and guess.key == letters_of(option.shown.split()[-1]):
        return True
    return wanted.mishearing.share_given(guess.key, option.key) >= HALF or (
        bool(guess.end) and len(guess.key) >= SHORTEST_END
    )

"""All that has been heard of one value, and what it comes to."""

from copy import copy
from itertools import islice
from typing import Any, Self

from msgspec.structs import replace

from misheard.capture.guesses import final_value
from misheard.capture.utterance import Utterance
from misheard.capture.wanted import Wanted
from misheard.capture.weighing import MOST_TRIES, Option, Try, choices_like, heard_options, is_near, ranked
from misheard.values.candidates import Candidate

CLEAR_LEAD = 4.0  # in cost, over the next choice: more than one slip of a digit
IN_SIGHT = 2.0  # times the cost within which a choice is offered
TIE = 0.1
MOST_OFFERED = 4  # the best value and its rivals


class Evidence:
    def __init__(self, wanted: Wanted) -> None:
        self.wanted = wanted
        self.refused: set[str] = set()  # the keys of the values that were turned down
        self.refusals = 0
        self._insisted: frozenset[str] = frozenset()  # those of them that were said again
        self.is_a_retry = False  # the agent asked again unprompted, so an earlier try may be the better one
        self.latest: Try = []
        self._earlier: list[Try] = []
        self._new: list[Try] = []  # of the turn, which may go on
        self._listed: frozenset[str] = frozenset()  # the choices that earlier tries were like
        self._nearest: str | None = None
        self._options: list[Option] | None = None

    def copy(self) -> Self:
        twin = copy(self)
        twin.refused = self.refused.copy()
        return twin

    def refuse(self, key: str) -> None:
        self.refusals += key not in self.refused
        self.refused.add(key)

    def repeats_a_refusal(self) -> bool:
        return any(guess.key in self.refused for guess in self.latest[:1])

    def is_refused_again(self, key: str) -> bool:
        """Whether a value was turned down, seemed to be given once more, and was turned down after all."""
        return key in self.refused and key in self._insisted

    def pardon(self) -> None:
        """Offer a value that was turned down, if the turn plainly gives it again.

        A name that was misheard once is misheard alike the next time, so it must be spelled, or said a third time.
        """
        if not self.repeats_a_refusal() or (guess := self.latest[0]).source == "loose":
            return
        if self.wanted.kind.name != "name" or guess.spelled or guess.key in self._insisted:
            self.refused.discard(guess.key)
            self._options = None
        self._insisted |= {guess.key}

    def hear(self, tries: list[Try]) -> None:
        """These take the place of what the turn had given so far."""
        self._new, self.latest, self._options = [one for one in tries if one], tries[-1], None

    def keep(self) -> None:
        """The turn is over."""
        self._earlier, self._new = [*self._earlier, *self._new][-MOST_TRIES:], []

    def start_again(self) -> None:
        self.keep()
        self.is_a_retry = True

    def start_afresh(self, tries: list[Try]) -> None:
        """A correction outweighs all that came before it."""
        self._earlier, self._listed = [], frozenset()
        self.hear(tries)

    def options(self) -> list[Option]:
        """The values that can be offered, the likeliest first."""
        if self._options is None or any(option.key in self.refused for option in self._options):
            wanted, choices = self.wanted, self.wanted.choices
            ranking = self._ranked_readings() if choices is None else self._ranked_choices()
            best = islice((option for option in ranking if wanted.is_valid(option.shown)), MOST_OFFERED)
            self._options = [replace(one, value=choices.parse(one.shown)) if choices else one for one in best]
        return self._options

    def best_so_far(self) -> str | None:
        """It may be a choice that is too unlike what was heard to be offered."""
        options = self.options()
        return options[0].shown if options else self._nearest

    def _ranked_readings(self) -> list[Option]:
        tries = [*self._earlier, *self._new]
        options = [] if self.is_a_retry else heard_options(self.wanted, self._new)
        options = [option for option in options if option.key not in self.refused]
        return ranked(self.wanted, tries, options or heard_options(self.wanted, tries), self.refused)

    def _ranked_choices(self) -> list[Option]:
        wanted, choices, tries = self.wanted, self.wanted.choices, [*self._earlier, *self._new]
        assert choices is not None
        keys = self._listed.union(*(choices_like(wanted, one) for one in self._new))
        exact = {guess.key: guess for one in tries for guess in reversed(one)}
        options = [Option(key, key, choices.written[key], guess=exact.get(key)) for key in sorted(keys)]
        options = ranked(wanted, tries, options, self.refused)
        self._listed = frozenset(option.key for option in options)
        is_in_sight = options and is_near(wanted, tries, options[0], IN_SIGHT)
        self._nearest = options[0].shown if is_in_sight else None
        counted = tries if self.is_a_retry else self._new
        first = next((n for n, option in enumerate(options[:MOST_OFFERED]) if is_near(wanted, counted, option)), None)
        return [] if first is None else [options.pop(first), *options]

    def has_news(self) -> bool:
        """Whether the turn has given a value that can be offered."""
        options = self.options()
        if self.wanted.choices is not None:
            return bool(options) and is_near(self.wanted, self._new, options[0])
        return any(guess.key == option.key for option in options for one in self._new for guess in one)

    def is_only_a_start(self, heard: Utterance) -> bool:
        """Whether the caller has said the first part of a value, and nothing whole."""
        wanted, said = self.wanted, final_value(heard)
        if said is None or said.stance or not heard.ends_with(said) or any(guess.end for guess in self.latest):
            return False
        key, choices = wanted.mishearing.key(said.value), wanted.choices
        is_dictated_choice = choices and wanted.kind.family == "string" and key not in choices.written
        if choices and is_dictated_choice and any(len(whole) > len(key) + 1 for whole in choices.starting(key)):
            return True
        return wanted.is_a_start(said.value) and not self.has_news()

    def proves(self, options: list[Option], heard: Utterance) -> bool:
        """Whether the turn is plainly one of the choices, and nothing else. A card or a booking is never so."""
        wanted = self.wanted
        guess = next((guess for guess in self.latest if guess.source == "said"), None)
        if not (wanted.choices and options and guess and guess.key == options[0].key) or guess.end or guess.unsure:
            return False
        if wanted.kind.has_check_digit or wanted.is_a_diary or wanted.is_to_come(options[0].value) or self.refusals:
            return False
        lead = min((option.cost for option in options[1:]), default=float("inf")) - options[0].cost
        return lead >= CLEAR_LEAD and heard.holds_only(guess.state or final_value(heard))

    def tied(self, options: list[Option], said: Candidate[Any] | None) -> list[Option]:
        """The values that nothing decides between, unless the best was heard just as it is."""
        if said and said.doubt == "either":
            return options[:2]
        best = options[0]
        is_exact = best.guess is not None and not best.guess.end
        return [] if is_exact else [option for option in options if abs(option.cost - best.cost) < TIE]

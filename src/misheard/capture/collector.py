"""`Capture`: one value, from the caller's first words to their yes."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from functools import cache
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from misheard.alternatives import LONGEST_TURN, MOST_ALTERNATIVES, each_in_its_place
from misheard.arguments import checked
from misheard.capture import asking, replies
from misheard.capture.evidence import Evidence
from misheard.capture.guesses import final_value, guesses_of, is_unfinished, said_before_its_spelling
from misheard.capture.utterance import TurnPart, Utterance, held_state
from misheard.capture.wanted import Wanted
from misheard.capture.weighing import Option, Try, pooled
from misheard.dialogue.links import Asked
from misheard.dialogue.reading import TimedWords, as_words
from misheard.dialogue.threads import Thread
from misheard.errors import InputError
from misheard.values.stance import BOUNDS

THOROUGH = 3  # of the transcripts, the best that are searched for mends
MOST_PARTS = 24  # of one value; a card said digit by digit has 19

Action = Literal["wait", "ask", "confirm", "accept"]


class Step(Struct, frozen=True):
    """What the agent should do next."""

    action: Action
    value: str | None = None  # the best so far: canonical, or a choice as the list has it
    say: str = ""  # in the caller's language; nothing while the agent waits


class Capture:
    """Collects one value over as many turns as it takes. Give each of the caller's turns to `hear`.

    `pattern` is a regular expression over the canonical value, `valid` a test of it, and `choices` the values that it
    can be. `now` settles "tomorrow". Making one indexes its choices and loads all that `hear` needs, once a process.
    """

    @checked
    def __init__(
        self,
        type: str,  # noqa: A002
        locale: str = "en-US",
        pattern: str | None = None,
        choices: Iterable[Any] | None = None,
        valid: Callable[[str], object] | None = None,
        now: str | date | None = None,
    ) -> None:
        if isinstance(choices, str):
            raise InputError("`choices` is a list of values, not one text.")
        self.wanted = Wanted(type, locale, pattern, choices, valid, now)
        if not self.wanted.locale.has_sayings:
            raise InputError(f"Cannot collect a value in {locale}: misheard does not know that language's yes and no.")
        self.failures = 0  # how often the agent has had to ask again
        self._evidence = Evidence(self.wanted)
        self._turns: list[tuple[TurnPart, list[TurnPart]]] = []  # since the agent spoke, each with its alternatives
        self._offered: list[Option] = []  # the value last read back, and its rivals
        self._asked: Literal["value", "reply", "again", "either"] = "value"
        self._gap: asking.Gap | None = None
        _warm(type, self.wanted.locale.tag)

    @checked
    def hear(self, speech: str | TimedWords, alternatives: Iterable[Any] | None = ()) -> Step:
        """Take a turn of the caller's, with the recognizer's other guesses, best first. No words: a long silence."""
        if isinstance(alternatives, str):
            raise InputError("`alternatives` is a list of texts, not one text.")
        part, others = _part(speech), [*map(_part, alternatives or ())][:MOST_ALTERNATIVES]
        is_silence = not any(map(str.isalnum, part.text + "".join([other.text for other in others])))
        if not is_silence:
            self._turns.append((part, others))
        is_over = is_silence or len(self._turns) >= MOST_PARTS
        return self._after_read_back(is_over) if self._asked == "reply" else self._after_question(is_over)

    def retry(self) -> None:
        """The agent has asked for the whole value again. What was heard stays as evidence."""
        self._evidence.start_again()
        self._turns, self._offered, self._asked, self._gap = [], [], "value", None

    def peek(self, speech: str | TimedWords, alternatives: Iterable[Any] | None = ()) -> Step:
        """What `hear` would answer, with nothing remembered: for a turn that may not be over."""
        twin = object.__new__(Capture)
        vars(twin).update(vars(self), _evidence=self._evidence.copy(), _turns=self._turns.copy())
        return twin.hear(speech, alternatives)

    def keyterms(self, most: int = 50) -> list[str]:
        """Words to tell the recognizer to expect: a short list's choices, or those of a long one still in question."""
        choices = self.wanted.choices
        if not choices or self.wanted.kind.family != "words":
            return []
        keys = choices.written if len(choices) <= most else [option.key for option in self._evidence.options()]
        return [choices.written[key] for key in keys if key not in self._evidence.refused][:most]

    def _utterances(self, offered: Option | None = None) -> list[Utterance]:
        """The best transcript, then each with one turn's alternative in its place. They may be replies to an offer."""
        best = [part for part, _ in self._turns]
        about = held_state(self.wanted, offered.value, offered.state) if offered else None
        asked: Asked = "read back" if self._asked == "reply" else "again"
        return [Utterance(self.wanted, parts, about, asked) for parts in (best, *each_in_its_place(self._turns))]

    def _after_read_back(self, is_over: bool) -> Step:
        held = self._offered[0]
        heard = self._utterances(held)
        reply, fresh = heard[0], Utterance(self.wanted, heard[0].parts)
        corrections = guesses_of(reply)
        thread = Thread(reply.values[0])
        if any(event.rule == "rejects" for event in thread.events):
            self._evidence.refused.add(held.key)
        is_refused = held.key in self._evidence.refused
        if thread.confirmed and not any(other.answer.says == "no" for other in heard):
            self._turns = []
            return Step("accept", held.shown, self.wanted.locale.replies.thanks)
        if not is_over and (is_unfinished(reply) or replies.starts_over(reply, fresh)):
            return Step("wait", None if is_refused else held.shown)
        if not corrections and not is_refused:
            self._turns = []
            self.failures += 1
            return Step("confirm", held.shown, asking.read_back_again(self.wanted, self._offered, reply))
        if corrections and thread.last.rule != "changes" and corrections[0].key != held.key:
            self._evidence.refused.add(held.key)
        latest = pooled([corrections, *map(guesses_of, heard[1:])])
        if not latest:
            self._asked, self._gap = "again", asking.gap_in(self.wanted, self._offered)
            return self._ask(self.wanted.locale.replies.turned_down)
        self._evidence.start_afresh([latest])
        self._asked, self._gap = "again", None
        return self._conclude(reply, may_accept=False)

    def _after_question(self, is_over: bool) -> Step:
        heard = self._utterances()
        best = heard[0]
        self._evidence.hear(self._tries_in(heard))
        is_open = is_unfinished(best) or self._evidence.is_only_a_start(best)
        if len(self._turns) > 1 and not (is_open or self._evidence.has_news()) and self._began_again():
            self._turns = self._turns[-1:]
            return self._after_question(is_over)
        if self._asked == "either" and not self._evidence.has_news() and (which := replies.picked(best)) is not None:
            return self._confirm([self._offered[which]])
        if is_open and not is_over:
            said = final_value(best)
            self._turns = self._turns if said or not best.asks_for_a_moment(0) else []
            return Step("wait", self._evidence.best_so_far() or (str(said.value) if said else None))
        if is_open and not self._evidence.has_news() and (rest := asking.ask_for_the_rest(best)):
            self.failures += 1
            return Step("ask", None, rest)
        return self._conclude(best, may_accept=not is_open)

    def _began_again(self) -> bool:
        """Whether the last turn is a whole value by itself."""
        said = final_value(Utterance(self.wanted, [self._turns[-1][0]]))
        return said is not None and self.wanted.is_possible(said.value)

    def _tries_in(self, heard: list[Utterance]) -> list[Try]:
        if self._asked == "again":
            in_context = zip(self._utterances(self._offered[0]), heard, strict=True)
            return [pooled(replies.after_a_no(reply, fresh, self._gap) for reply, fresh in in_context)]
        if self._asked == "either" and not guesses_of(heard[0]):  # "in the evening" mends one to give the other
            return [pooled(guesses_of(self._utterances(offered)[0]) for offered in self._offered)]
        spoken = said_before_its_spelling(heard[0])
        return [spoken] * bool(spoken) + [pooled(guesses_of(one, rank < THOROUGH) for rank, one in enumerate(heard))]

    def _conclude(self, heard: Utterance, may_accept: bool) -> Step:
        wanted, evidence, said = self.wanted, self._evidence, final_value(heard)
        options, questions = evidence.options(), wanted.locale.replies
        is_proven = may_accept and evidence.proves(options)
        has_news, best = evidence.has_news(), evidence.best_so_far()
        evidence.keep()
        if options and wanted.kind.family == "answer":
            is_proven = not asking.rivals_of(options) and all(
                one.value == options[0].shown and not one.doubt for one in heard.answers
            )
        if is_proven:
            return replace(self._confirm(options), action="accept", say=questions.thanks)
        if said and said.stance in BOUNDS:
            return self._ask(questions.exactly, best)
        if not options or not (has_news or evidence.is_a_retry or self._repeats_a_refusal()):
            if (
                said
                and wanted.choices is None
                and not wanted.is_possible(wanted.settled(said.value)[0])
                and not self._gap
            ):
                self._offered, self._asked = [Option(said.value, "", "")], "again"  # the caller may mend just a part
            return self._ask(asking.why_not(wanted, said, self._repeats_a_refusal()), best)
        tied = evidence.tied(options, said)
        if len(tied) == 2 and questions.either and self._asked != "either":
            self._offered, self._asked, self._gap = tied, "either", None
            return self._ask(questions.either.format(*(wanted.say(one.value, "") for one in tied)), options[0].shown)
        if len(tied) > 2 and not self.failures:
            return self._ask(questions.spelling if wanted.kind.family == "words" else "", options[0].shown)
        return self._confirm(options)

    def _repeats_a_refusal(self) -> bool:
        return any(guess.key in self._evidence.refused for guess in self._evidence.latest[:1])

    def _confirm(self, options: Sequence[Option]) -> Step:
        self._offered, self._asked, self._turns, self._gap = [*options], "reply", [], None
        self._evidence.is_a_retry = False
        return Step("confirm", options[0].shown, asking.read_back(self.wanted, options))

    def _ask(self, question: str, value: str | None = None) -> Step:
        self._turns = []
        self.failures += 1
        if self._gap:
            question = asking.ask_for(self.wanted, self._gap) or question
        elif self._asked != "either":
            question = asking.ask_again(self.wanted, question, len(self._evidence.refused))
        return Step("ask", value, question or self.wanted.locale.replies.again)


def _part(speech: str | TimedWords) -> TurnPart:
    if isinstance(speech, str):
        return TurnPart(" ".join(speech[-LONGEST_TURN:].split()))
    text, words = as_words(speech)
    return TurnPart(text, words) if len(text) <= LONGEST_TURN else _part(text)


@cache
def _warm(type: str, locale: str) -> None:  # noqa: A002
    """Load the tables and libraries of a type, so that no caller waits for them."""
    wanted = Wanted(type, locale)
    for text in (wanted.kind.example, "Anna, A N N A"):
        for guess in guesses_of(Utterance(wanted, [TurnPart(text)])):
            wanted.mishearing.cost(guess.key, "a")
            if wanted.is_possible(guess.value):
                wanted.say(guess.value)

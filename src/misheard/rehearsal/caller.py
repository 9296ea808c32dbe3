"""A caller who knows some values, gives them when asked, and checks each one that is read back."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from random import Random
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from misheard.dialogue.reading import day_of, in_words
from misheard.errors import InputError
from misheard.formats import ReadOptions, load_testset
from misheard.language import Locale, get_locale
from misheard.records import Slot
from misheard.rehearsal import english, wording
from misheard.rehearsal.confusing import mistaken_for
from misheard.rehearsal.echoes import Echo
from misheard.rehearsal.facts import Fact, fact_of, stems_in
from misheard.rehearsal.listening import Heard, Memory, understand
from misheard.rehearsal.questions import sentences_of, text_of

Act = Literal["gives", "agrees", "corrects", "other", "ends"]


class Line(Struct, frozen=True, repr_omit_defaults=True):
    """A turn of the caller's."""

    text: str
    act: Act
    slots: tuple[str, ...] = ()  # the names of those given or corrected
    checked: tuple[str, ...] = ()  # and of those that the agent had just read back
    misheard_as: str | None = None  # what reaches the agent in place of the text, if a mishearing was planted in it


class Caller:
    """`slots` are as in a test set. `answers` has a few words of a question, and what to say to it.

    `mishear` is the share of values whose first saying is misheard; `careless`, that of read-backs which get a yes
    unheard. The seed decides those, and the caller's habits.
    """

    def __init__(
        self,
        slots: Iterable[Slot | Mapping[str, Any]] | Mapping[str, Any],
        locale: str = "en-US",
        now: str | date | None = None,
        seed: int | str = 0,
        *,
        opening: str | None = None,
        answers: Mapping[str, str] | None = None,
        mishear: float = 0.0,
        careless: float = 0.0,
    ) -> None:
        check_rates(mishear=mishear, careless=careless)
        self._locale = callers_locale(locale)
        facts = [fact_of(slot, self._locale, day_of(now or date.today())) for slot in _read(slots, locale)]
        self._memory = Memory(facts)
        self._seed, self._careless, self._opening = seed, careless, opening
        self._answers = [
            (stems_in(" ".join(map(text_of, sentences_of(cue, self._locale))).split()), said)
            for cue, said in (answers or {}).items()
        ]
        self._habit = self._random("habit").choice(wording.HABITS)
        self._lines: list[Line] = []
        self._mistaken: dict[Fact, str] = {}
        for fact in facts:
            random = self._random("mishear", fact.slot.name)
            if random.random() < mishear and (label := mistaken_for(fact, self._habit, random)):
                self._mistaken[fact] = label

    def hear(self, text: str) -> Line:
        """The caller's answer to a line of the agent's, which is empty if the agent kept silent."""
        if not isinstance(text, str):
            raise InputError(f"Caller.hear takes the agent's words as a text, not {type(text).__name__}.")
        heard = understand(text, self._memory, self._locale)
        line = self._reply(heard)
        if not line.slots and (heard.question or heard.echoes):
            self._memory.pending = []
        self._lines.append(replace(line, checked=tuple(echo.fact.slot.name for echo in heard.echoes)))
        return self._lines[-1]

    def is_misheard(self, name: str) -> bool:
        """Whether a mishearing is planted in the first saying of a slot."""
        return any(fact.slot.name == name for fact in self._mistaken)

    def _reply(self, heard: Heard) -> Line:
        random = self._random("turn", len(self._lines))
        wrong = [echo for echo in heard.echoes if not echo.is_right]
        if wrong and random.random() >= self._careless:
            return self._correct(wrong, len(heard.echoes) == 1, random)
        answer = None if heard.is_a_read_back else self._answer_to(heard.question)
        if heard.asked and (not answer or english.JOINS.intersection(heard.question.split())):
            return self._give(heard.asked, heard, answer)
        if answer:
            return Line(answer, "other")
        if heard.is_a_read_back:
            return self._say(random.choice(english.AGREEING), "agrees", "yes")
        if heard.is_closing:
            return self._say(english.NOTHING_ELSE, "ends", "no")
        if heard.wants_more:
            return self._give(self._memory.last, heard)
        return self._reply_to_other_talk(heard, random)

    def _reply_to_other_talk(self, heard: Heard, random: Random) -> Line:
        if english.FAREWELL.search(heard.words) and not (heard.question or heard.is_a_check):
            return self._say(english.PARTING, "ends")
        is_for_consent = (self._lines or heard.echoes) and english.CONSENT.search(heard.question)
        is_for_a_yes = heard.is_a_check or is_for_consent or (heard.echoes and not heard.question)
        if is_for_a_yes and not english.OPEN_QUESTION.search(heard.question):
            return self._say(random.choice(english.AGREEING), "agrees", "yes")
        if english.ANY_HELP.search(heard.question or heard.words) or not (self._lines or heard.question):
            return Line(self._opening, "other") if self._opening else self._say(english.OPENING, "other")
        if heard.question and self._memory.pending and self._locale.language != "en":  # most likely about that
            return self._give(self._memory.pending, heard)
        if heard.question:
            answer = self._answer_to(heard.words)  # "We have aisle and window. Which would you like?"
            return Line(answer, "other") if answer else self._say(english.UNKNOWING, "other")
        if len(self._memory.sayings) == len(self._memory.facts) and self._lines[-1].act in ("other", "ends"):
            return self._say(english.PARTING, "ends", "thanks")
        return self._say(english.WAITING, "other", "thanks") if heard.words else self._say(english.CALLING_OUT, "other")

    def _answer_to(self, words: str) -> str | None:
        stems = stems_in(words.split())
        return next((said for wanted, said in self._answers if wanted and wanted <= stems), None)

    def _give(self, facts: list[Fact], heard: Heard, answer: str | None = None) -> Line:
        said: list[str] = []
        reaching: list[str] = []
        for fact in facts:
            times = self._memory.sayings.get(fact, 0)
            is_spelled = english.SPELLING.search(heard.words) or times > 1
            habit = "spelled" if is_spelled else "plain" if times else self._habit
            mistaken = None if times else self._mistaken.get(fact)
            for words, label in ((said, fact.slot.value), (reaching, mistaken or fact.slot.value)):
                words.append(wording.giving(fact, label, habit, len(facts) > 1, self._random(fact.slot.name, times)))
        text, misheard_as = (" ".join([*words, answer] if answer else words) for words in (said, reaching))
        return Line(text, "gives", self._memory.note(facts), misheard_as=None if misheard_as == text else misheard_as)

    def _correct(self, wrong: list[Echo], is_alone: bool, random: Random) -> Line:
        facts = [echo.fact for echo in wrong]
        if self._locale.language != "en":
            text = ", ".join([in_words("no", "yesno", self._locale.tag), *map(wording.spelled_out, facts)])
        elif is_alone and self._memory.sayings.get(facts[0], 0) < 2:
            text = wording.correcting(facts[0], wrong[0].said, random)
        else:
            text = wording.correcting_by_name(facts, self._memory.sayings)
        return Line(text, "corrects", self._memory.note(facts))

    def _say(self, in_english: str, act: Act, elsewhere: str = "again") -> Line:
        """In other languages the caller has only the tables' words for "yes", "no", "thanks" and "again"."""
        locale = self._locale
        if locale.language == "en":
            return Line(in_english, act)
        if elsewhere in ("yes", "no"):
            return Line(in_words(elsewhere, "yesno", locale.tag), act)
        return Line(locale.replies.thanks if elsewhere == "thanks" else locale.replies.again, act)

    def _random(self, *purpose: object) -> Random:
        """A stream for each purpose, so that two agents meet the same caller whatever they ask first."""
        return Random(repr((str(self._seed), *purpose)))


def _read(slots: Iterable[Slot | Mapping[str, Any]] | Mapping[str, Any], locale: str) -> Sequence[Slot]:
    if isinstance(slots, str) or not isinstance(slots, Iterable):
        raise InputError('Give slots as in a test set: [{"name": "pin", "type": "digits", "value": "4417"}].')
    stated: Any = slots if isinstance(slots, Mapping) else list(slots)
    if all(isinstance(slot, Slot) for slot in stated):
        return list(stated)
    return load_testset([{"id": "caller", "slots": stated}], ReadOptions(locale)).recordings[0].slots


def callers_locale(tag: str) -> Locale:
    locale = get_locale(tag)
    if not (locale.has_sayings and locale.questions.topics):
        raise InputError(
            f"There is no simulated caller for {tag}: misheard has no tables of its questions and values. "
            "Callers speak English and the other built-in languages."
        )
    return locale


def check_rates(**rates: float) -> None:
    for name, rate in rates.items():
        if not 0 <= rate <= 1:
            raise InputError(f"`{name}` is a share from 0 to 1, not {rate}.")

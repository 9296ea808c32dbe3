"""`Capture`: one value, from the caller's first words to their yes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from functools import cache
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from misheard._plumbing.arguments import checked
from misheard.capture import appointments, asides, asking, replies
from misheard.capture.asides import Aside
from misheard.capture.ending import Ending
from misheard.capture.evidence import Evidence
from misheard.capture.guesses import final_value, guesses_of, is_unfinished, said_before_its_spelling
from misheard.capture.keypad import Keypad
from misheard.capture.utterance import TurnPart, Utterance, held_state
from misheard.capture.wanted import Wanted
from misheard.capture.weighing import Option, Try, pooled
from misheard.dialogue.links import Asked
from misheard.dialogue.reading import TimedWords, as_words
from misheard.dialogue.threads import Thread
from misheard.errors import InputError
from misheard.text.alternatives import LONGEST_TURN, MOST_ALTERNATIVES, each_in_its_place
from misheard.values.registry import load_rare_tables
from misheard.values.stance import BOUNDS

THOROUGH = 3  # of the transcripts, the best that are searched for mends
MOST_PARTS = 24  # of one value; a card said digit by digit has 19
MISSES_BEFORE_KEYS = 2

Action = Literal["wait", "ask", "confirm", "accept"]


class Step(Struct, frozen=True, repr_omit_defaults=True):
    """What the agent should do next."""

    action: Action
    value: str | None = None  # the best so far: canonical, or a choice as the list has it
    say: str = ""  # in the caller's language; nothing while the agent waits
    aside: Aside | None = None  # why the turn was no answer. The action is then `ask`


class Capture:
    """Collects one value over as many turns as it takes. Give each of the caller's turns to `hear`.

    `pattern` is a regular expression over the canonical value, `valid` a test of it, and `choices` the values that it
    can be. `now` settles "tomorrow". `sentences` take the place of its own, by name. Making one indexes its choices and
    loads all that `hear` needs, once a process.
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
        *,
        confirm: Literal["unless listed", "always"] = "unless listed",
        sentences: Mapping[str, str] | None = None,
        secret: bool = False,
    ) -> None:
        if isinstance(choices, str):
            raise InputError("`choices` is a list of values, not one text.")
        self.wanted = Wanted(type, locale, pattern, choices, valid, now, secret)
        if not self.wanted.locale.has_sayings:
            raise InputError(f"Cannot collect a value in {locale}: misheard does not know that language's yes and no.")
        self.wanted.replies = asking.reworded(self.wanted.replies, sentences or {})
        self.failures = 0  # how often the agent has had to ask again
        self.is_on_hold = False  # the caller has asked for a moment
        self.ending: Ending | None = None  # why an adapter last gave the call back
        self._always_confirms = confirm == "always"
        self._evidence = Evidence(self.wanted)
        self._keypad = Keypad()
        self._turns: list[tuple[TurnPart, list[TurnPart]]] = []  # since the agent spoke, each with its alternatives
        self._offered: list[Option] = []  # the value last read back and its rivals, or those to choose from
        self._asked: Literal["value", "reply", "again", "either"] = "value"
        self._gap: asking.Gap | None = None
        self._given_once: str | None = None  # the key of a secret
        self._open_question = ""  # one that the agent's own first question cannot stand for
        self._misses = 0  # failures and values turned down, without asides and silences
        self._is_lost = False  # the last turn was not understood
        self._is_cut_off = False  # the caller has not heard all of the agent's last words
        _warm(type, self.wanted.locale.tag)

    @checked
    def hear(
        self, speech: str | TimedWords, alternatives: Iterable[Any] | None = (), *, interrupted: bool = False
    ) -> Step:
        """Take a turn of the caller's, with the recognizer's other guesses, best first. No words: a long silence.

        `interrupted`: the caller cut in before the agent had finished, so that this is never a yes.
        """
        if isinstance(alternatives, str):
            raise InputError("`alternatives` is a list of texts, not one text.")
        part, others = _part(speech), [*map(_part, alternatives or ())][:MOST_ALTERNATIVES]
        self._is_cut_off |= interrupted
        if not any(map(str.isalnum, part.text + "".join([other.text for other in others]))):
            self.is_on_hold = False
            return self.press("#") if self._keypad.keys else self._spoken(self._go_on(is_over=True))
        if self._keypad.keys:  # the caller goes on by voice
            self._turns, self._keypad = [(TurnPart(self._keypad.keys), [])], replace(self._keypad, keys="")
        self._turns.append((part, others))
        return self._after_a_turn()

    @checked
    def press(self, keys: str, *, interrupted: bool = False) -> Step:
        """Take one key or several. `#` ends a value and `*` clears it; 1 and 2 answer a read-back that offers them."""
        self._is_cut_off |= interrupted
        self.is_on_hold = False
        if self._asked == "reply" and (answer := self._keypad.answer(keys)):
            return self.hear(self.wanted.locale.sayings.words[answer])
        self._keypad, entry = self._keypad.pressed(keys, self.wanted)
        if entry is None:
            return Step("wait")
        spoken, self._turns = self._turns, []
        if entry == "0" and (self._asked == "reply" or not self.wanted.can_be_zero):
            return self._set_aside("human")
        self._keypad = replace(self._keypad, is_in_use=True)
        if not self.wanted.takes_keys or (self._asked == "reply" and len(entry) == 1):
            return self._spoken(self._go_on(is_over=True))
        heard = Utterance(self.wanted, [TurnPart(self.wanted.as_written(entry))])
        keyed = [replies.keyed(heard, entry)]
        if (self._gap or spoken) and not any(self.wanted.is_possible(guess.value) for guess in keyed[0]):
            self._turns = spoken  # the keys are the rest of it
            return self.hear(entry)
        self._evidence.start_afresh(keyed)
        self._evidence.refused.clear()
        self._asked, self._gap = "value", None
        return self._spoken(self._conclude(heard, may_accept=True))

    def is_agreement(self, keys: str) -> bool:
        """Whether keys are the yes that the read-back offered."""
        return self._asked == "reply" and self._keypad.answer(keys) == "yes"

    def resume(self) -> str:
        """What to say to go on after an aside: the read-back, or a question for a part. If nothing, ask as at first."""
        self._is_cut_off = False
        return self._open_question

    def retry(self) -> None:
        """The agent has asked for the whole value again. What was heard stays as evidence."""
        self._evidence.start_again()
        self._is_lost = False
        self._turns, self._offered, self._asked, self._gap = [], [], "value", None
        self._keypad, self._open_question, self._is_cut_off = replace(self._keypad, keys=""), "", False

    def peek(
        self, speech: str | TimedWords, alternatives: Iterable[Any] | None = (), *, interrupted: bool = False
    ) -> Step:
        """What `hear` would answer, with nothing remembered: for a turn that may not be over."""
        twin = object.__new__(Capture)
        vars(twin).update(vars(self), _evidence=self._evidence.copy(), _turns=self._turns.copy())
        return twin.hear(speech, alternatives, interrupted=interrupted)

    def keyterms(self, most: int = 50) -> list[str]:
        """Words to tell the recognizer to expect: a short list's choices, or those of a long one still in question."""
        choices = self.wanted.choices
        if not choices or self.wanted.kind.family != "words":
            return []
        keys = choices.written if len(choices) <= most else [option.key for option in self._evidence.options()]
        return [choices.written[key] for key in keys if key not in self._evidence.refused][:most]

    def _after_a_turn(self) -> Step:
        """An aside is no part of the value, so the parts before it still stand."""
        part = self._turns[-1][0]
        turn = self._utterance([part], self._offered[0] if self._asked in ("reply", "again") else None)
        answer = turn if self._asked == "reply" or not turn.about else self._utterance([part])
        is_an_answer = turn.answer.says == "yes" or asides.gives_a_value(answer) or self._is_answered_otherwise(turn)
        aside = asides.aside_beside_a_value(answer) if is_an_answer else asides.aside_in(turn, self._is_lost)
        if aside == "other" and self.is_on_hold and not asides.cannot_wait(turn):
            self._turns.pop()  # "it's in here somewhere"
            return Step("wait")
        self.is_on_hold = not aside and turn.asks_for_a_moment(0)
        if self._turns[1:] and self._asked != "reply" and not (aside or is_an_answer) and asides.only_marks_time(turn):
            self._turns.pop()
            return Step("wait", self._evidence.best_so_far())
        if aside and not is_an_answer and turn.answer.says != "no":
            if self.wanted.choices and self._asked == "value":  # it may be a value, badly garbled
                self._evidence.hear(self._tries_in(self._utterances()))
                self._evidence.keep()
            self._turns.pop()
            if asides.cannot_wait(turn):  # "let me start over"
                self._turns, self._open_question = [], "" if self._turns else self._open_question
            self._open_question = self._open_question or self._ask_for_the_rest()
            return self._set_aside(aside)
        self._is_cut_off |= bool(aside)
        failures = self.failures
        step = self._spoken(self._go_on(is_over=bool(aside) or len(self._turns) >= MOST_PARTS))
        self._is_lost = self.failures > failures and turn.answer.says != "no"
        self.is_on_hold &= step.action == "wait"
        return replace(step, action="ask", aside=aside) if aside else step

    def _is_answered_otherwise(self, turn: Utterance) -> bool:
        """By a mending, by words that pick a choice, or by words that the recognizer's other guesses make a value."""
        if turn.words_without(None).show("staff", "transfer", "emergency"):
            return False
        if self._asked == "again" and turn.values[0].rule in replies.NAMING_A_PLACE:
            return True
        if (self.wanted.is_a_diary and self._request(turn)) or (self._asked == "either" and replies.picked(turn)):
            return not turn.asks_about_another_matter()
        if self._asked == "reply" or not asides.aside_in(turn):
            return False
        evidence = self._evidence.copy()
        heard = self._utterances()
        evidence.hear(self._tries_in(heard))
        if self.wanted.choices:
            return evidence.has_news() and not turn.asks_about_another_matter()
        return any(asides.gives_a_value(other) for other in heard[1:THOROUGH])

    def _set_aside(self, aside: Aside) -> Step:
        self.failures += 1
        value = self._offered[0].shown if self._asked == "reply" else self._evidence.best_so_far()
        return Step("ask", value, self._open_question or self.wanted.replies.again, aside)

    def _go_on(self, is_over: bool) -> Step:
        if self.wanted.is_a_diary and (step := self._choose(is_over)):
            return step
        return self._after_read_back(is_over) if self._asked == "reply" else self._after_question(is_over)

    def _spoken(self, step: Step) -> Step:
        """The agent is about to say the step's words."""
        if step.action == "wait":
            return step
        sentences, keypad = self.wanted.replies, self._keypad
        is_struggling = self._misses >= MISSES_BEFORE_KEYS and self.wanted.is_all_digits and bool(sentences.keypad)
        is_a_read_back = step.action == "confirm" and self._asked == "reply"
        offers_keys = is_a_read_back and bool(sentences.keys) and (keypad.is_in_use or is_struggling)
        offers_keypad = step.action == "ask" and is_struggling and not keypad.is_in_use
        say = f"{step.say} {sentences.keys if offers_keys else sentences.keypad * offers_keypad}".strip()
        self._keypad, self._is_cut_off = replace(keypad, answers_read_back=offers_keys), False
        is_open = step.action == "confirm" or self._asked in ("reply", "either") or self._gap or self._turns
        self._open_question = say if is_open else ""
        return replace(step, say=say)

    def _utterance(self, parts: Sequence[TurnPart], offered: Option | None = None) -> Utterance:
        about = held_state(self.wanted, offered.value, offered.state) if offered else None
        asked: Asked = "read back" if self._asked == "reply" else "again"
        return Utterance(self.wanted, parts, about, asked)

    def _utterances(self, offered: Option | None = None) -> list[Utterance]:
        """The best transcript, then each with one turn's alternative in its place. They may be replies to an offer."""
        best = [part for part, _ in self._turns]
        return [self._utterance(parts, offered) for parts in (best, *each_in_its_place(self._turns))]

    def _after_read_back(self, is_over: bool) -> Step:
        held, evidence = self._offered[0], self._evidence
        heard = self._utterances(held)
        reply, fresh = heard[0], Utterance(self.wanted, heard[0].parts)
        corrections = replies.corrections_in(reply, fresh)
        thread = Thread(reply.values[0])
        if any(event.rule == "rejects" for event in thread.events):
            evidence.refuse(held.key)
        is_refused = held.key in evidence.refused
        if thread.confirmed and not (self._is_cut_off or any(other.answer.says == "no" for other in heard)):
            self._turns = []
            return Step("accept", held.shown, self.wanted.replies.thanks)
        if not is_over and (is_unfinished(reply) or replies.starts_over(reply, fresh)):
            return Step("wait", None if is_refused else held.shown)
        if not corrections and not is_refused:
            self._turns = []
            self.failures += 1
            return Step(
                "confirm", held.shown, asking.read_back_again(self.wanted, self._offered, reply, evidence.refusals)
            )
        if corrections and thread.last.rule != "changes" and corrections[0].key != held.key:
            evidence.refuse(held.key)
        mended = corrections[0].key if corrections else held.key
        if self.wanted.kind.name == "name" and evidence.is_refused_again(mended):
            corrections = guesses_of(fresh) or corrections  # the fault is in the words that the caller leaves out
        latest = pooled([corrections, *map(guesses_of, heard[1:])])
        if not latest:
            self._asked, self._gap = "again", asking.gap_in(self.wanted, self._offered)
            return self._ask(self.wanted.replies.turned_down)
        evidence.start_afresh([latest])
        if latest[0].key != held.key:
            evidence.pardon()
        self._asked, self._gap = "again", None
        step = self._conclude(reply, may_accept=False)
        self._misses += step.action == "confirm"
        return step

    def _after_question(self, is_over: bool) -> Step:
        heard, evidence = self._utterances(), self._evidence
        best = heard[0]
        evidence.hear(self._tries_in(heard))
        is_open = is_unfinished(best) or evidence.is_only_a_start(best)
        if len(self._turns) > 1 and not (is_open or evidence.has_news()) and self._began_again():
            self._turns = self._turns[-1:]
            return self._after_question(is_over)
        if self._asked == "either" and not evidence.has_news() and (place := replies.picked(best)):
            return self._confirm([self._offered[place - 1]])
        if (is_open or (self._may_be_longer(best) and len(self._turns) > 1)) and not is_over:
            said = final_value(best)
            self._turns = self._turns if said or not best.asks_for_a_moment(0) else []
            return Step("wait", evidence.best_so_far() or (str(said.value) if said else None))
        if is_open and not evidence.has_news() and (rest := asking.ask_for_the_rest(best)):
            self.failures += 1
            self._misses += 1
            return Step("ask", None, rest)
        if not (is_open or evidence.has_news()):
            evidence.pardon()
        step = self._conclude(best, may_accept=not is_open)
        if step.action == "ask" and self._may_be_longer(best):
            self._turns = [(part, []) for part in best.parts]
        return step

    def _may_be_longer(self, heard: Utterance) -> bool:
        """Sixteen digits that are no card have a slip in them, or are the start of nineteen."""
        said = final_value(heard)
        return said is not None and not self._evidence.has_news() and self.wanted.may_be_longer(said.value)

    def _began_again(self) -> bool:
        """Whether the last turn is a whole value by itself, or follows one."""
        said, earlier = (final_value(self._utterance([part])) for part, _ in (self._turns[-1], self._turns[0]))
        follows_a_whole = earlier is not None and self.wanted.may_be_longer(earlier.value)
        return follows_a_whole or (said is not None and self.wanted.is_possible(said.value))

    def _tries_in(self, heard: list[Utterance]) -> list[Try]:
        if self._asked == "again":
            in_context = zip(self._utterances(self._offered[0]), heard, strict=True)
            return [pooled(replies.after_a_no(reply, fresh, self._gap) for reply, fresh in in_context)]
        if self._asked == "either" and not guesses_of(heard[0]):  # "in the evening" mends one to give the other
            return [pooled(guesses_of(self._utterances(offered)[0]) for offered in self._offered)]
        spoken = said_before_its_spelling(heard[0])
        return [spoken] * bool(spoken) + [pooled(guesses_of(one, rank < THOROUGH) for rank, one in enumerate(heard))]

    def _request(self, heard: Utterance) -> appointments.Request | None:
        diary = appointments.diary_of(self.wanted)
        diary = [option for option in diary if self.wanted.is_valid(option.shown)]
        return appointments.request_in(heard, diary, self._offered if self._asked == "either" else self._offered[:1])

    def _choose(self, is_over: bool) -> Step | None:
        """Among days or times to come. Nothing, where the turn is a yes, or is like an answer to any other question."""
        held = self._offered[0] if self._asked == "reply" else None
        heard, sentences = self._utterances(held)[0], self.wanted.replies
        if heard.answer.says == "yes" or (not is_over and is_unfinished(heard) and not final_value(heard)):
            return None
        request = self._request(heard)
        if held and heard.answer.says == "no":
            self._evidence.refuse(held.key)
            request = request or appointments.Request([], appointments.diary_of(self.wanted), is_a_choice=False)
        if request is None and (held or guesses_of(heard)):
            return None
        if (
            request
            and held
            and heard.answer.opens_with_yes
            and held.key in (one.key for one in request.fitting or [held])
        ):
            return None  # "Yes, Tuesday"
        named = self._offered if self._asked == "either" else appointments.diary_of(self.wanted)
        request = request or appointments.Request([], named, is_a_choice=False)
        if request.is_a_choice and len(request.fitting) == 1:
            self._evidence.refused.discard(request.fitting[0].key)
            return self._confirm(request.fitting)
        if request.is_a_choice and not (request.fitting or self.wanted.has_days_and_hours):
            return None  # it may have been misheard
        fitting, others = ([one for one in some if one.key not in self._evidence.refused] for some in request[:2])
        named = (fitting or others)[: appointments.MOST_NAMED]
        self.failures += not fitting or named == self._offered
        self._misses += not fitting
        if not named:
            self._turns, self._offered, self._asked = [], [], "value"
            return Step("ask", None, sentences.taken or sentences.again, "other")
        lead = sentences.taken * (request.is_a_choice and not fitting)
        self._turns, self._offered, self._asked = [], named, "either" if named[1:] else "reply"
        say = f"{lead} {asking.name_the_free(self.wanted, named)}".strip()
        aside: Aside | None = (
            "other" if self._misses > 1 and not fitting else None
        )  # the diary may have nothing for them
        return Step("ask", None, say, aside) if named[1:] else Step("confirm", named[0].shown, say)

    def _conclude(self, heard: Utterance, may_accept: bool) -> Step:
        wanted, evidence, said = self.wanted, self._evidence, final_value(heard)
        options, questions = evidence.options(), wanted.replies
        is_proven = may_accept and evidence.proves(options, heard)
        has_news, best, is_refused = evidence.has_news(), evidence.best_so_far(), evidence.repeats_a_refusal()
        evidence.keep()
        if options and wanted.kind.family == "answer":
            is_proven = not asking.rivals_of(options) and all(
                one.value == options[0].shown and not one.doubt for one in heard.answers
            )
        if is_proven and not (self._always_confirms or self._is_cut_off):
            return replace(self._confirm(options), action="accept", say=questions.thanks)
        if said and said.stance in BOUNDS:
            return self._ask(questions.exactly, best)
        if not options or not (has_news or evidence.is_a_retry or is_refused):
            is_impossible = said and wanted.choices is None and not wanted.is_possible(wanted.settled(said.value)[0])
            if said and is_impossible and not self._gap:
                self._offered, self._asked = [Option(said.value, "", "")], "again"  # the caller may mend just a part
            return self._ask(asking.why_not(heard, is_refused), best, is_a_miss=bool(heard.parts) or bool(said))
        if wanted.is_never_said:
            return self._confirm(options)
        tied = evidence.tied(options, said)
        if len(tied) == 2 and questions.either and self._asked != "either":
            self._offered, self._asked, self._gap = tied, "either", None
            return self._ask(questions.either.format(*(wanted.say(one.value, "") for one in tied)), options[0].shown)
        if len(tied) > 2 and not self.failures:
            return self._ask(questions.spelling if wanted.kind.family == "words" else "", options[0].shown)
        return self._confirm(options)

    def _confirm(self, options: Sequence[Option]) -> Step:
        if self.wanted.is_never_said:
            return self._ask_once_more(options[0])
        self._offered, self._asked, self._turns, self._gap = [*options], "reply", [], None
        self._evidence.is_a_retry = False
        return Step("confirm", options[0].shown, asking.read_back(self.wanted, options, self._evidence.refusals))

    def _ask_once_more(self, secret: Option) -> Step:
        """Each saying is heard on its own, and two in a row must agree."""
        before, self._given_once = self._given_once, secret.key
        self._evidence, self._asked, self._turns = Evidence(self.wanted), "value", []
        if secret.key == before:
            return Step("accept", secret.shown, self.wanted.replies.thanks)
        self.failures += before is not None
        self._misses += before is not None
        return Step("confirm", secret.shown, self.wanted.replies.twice)

    def _ask(self, question: str, value: str | None = None, is_a_miss: bool = True) -> Step:
        self._turns = []
        self.failures += 1
        self._misses += is_a_miss
        if self._gap:
            question = asking.ask_for(self.wanted, self._gap) or question
        elif self._asked != "either":
            question = asking.ask_again(self.wanted, question, self._evidence.refusals)
        return Step("ask", value, question or self.wanted.replies.again)

    def _ask_for_the_rest(self) -> str:
        return asking.ask_for_the_rest(self._utterances()[0]) if self._turns else ""


def _part(speech: str | TimedWords) -> TurnPart:
    if isinstance(speech, str):
        return TurnPart(" ".join(speech[-LONGEST_TURN:].split()))
    text, words = as_words(speech)
    return TurnPart(text, words) if len(text) <= LONGEST_TURN else _part(text)


@cache
def _warm(type: str, locale: str) -> None:  # noqa: A002
    """Load the tables and libraries of a type, so that no caller waits for them."""
    wanted = Wanted(type, locale)
    load_rare_tables(wanted.locale, [type])
    for text in (wanted.kind.example, "Anna, A N N A"):
        heard = Utterance(wanted, [TurnPart(text)])
        asides.aside_in(heard)
        for guess in guesses_of(heard):
            wanted.mishearing.cost(guess.key, "a")
            if wanted.is_possible(guess.value):
                wanted.say(guess.value)

"""What the caller makes of a line of the agent's."""

from collections.abc import Sequence

from msgspec import Struct, field

from misheard.dialogue.prompts import Prompt
from misheard.language import Locale
from misheard.rehearsal import english
from misheard.rehearsal.echoes import Echo, echoes_in
from misheard.rehearsal.facts import Fact
from misheard.rehearsal.questions import asked_in, is_a_question, sentences_of, text_of
from misheard.values.types.base import ALIKE

SHORT_REQUEST = 9  # words; a longer sentence with "again" or "next" in it is about something of its own
SHORT_LINE = 45  # words; a longer line speaks of many things, so not any value in it is meant for the caller's


class Memory(Struct):
    """What the caller has said so far."""

    facts: list[Fact]
    sayings: dict[Fact, int] = field(default_factory=dict)  # how often each was given or corrected
    last: list[Fact] = field(default_factory=list)  # those given or corrected most lately
    pending: list[Fact] = field(default_factory=list)  # the same, until the caller agrees, or speaks of other things

    def note(self, facts: list[Fact]) -> tuple[str, ...]:
        self.last = self.pending = facts
        self.sayings |= {fact: self.sayings.get(fact, 0) + 1 for fact in facts}
        return tuple(fact.slot.name for fact in facts)


class Heard(Struct, frozen=True):
    words: str
    question: str  # the words of the sentences that ask something, other than a check of an echo
    asked: list[Fact]
    echoes: list[Echo]
    is_a_check: bool  # it asks whether something is right
    wants_more: bool  # of what was given last: again, or its rest
    is_closing: bool  # "Anything else?"

    @property
    def is_a_read_back(self) -> bool:
        return self.is_a_check and bool(self.echoes)


def understand(line: str, memory: Memory, locale: Locale) -> Heard:
    sentences = sentences_of(line, locale)
    questions = [sentence for sentence in sentences if is_a_question(sentence)]
    open_ones = [one for one in questions if _is_open(one)]
    is_a_check = not open_ones and any(map(_asks_a_check, sentences))
    is_short = len(line.split()) <= SHORT_LINE
    given, pending = (memory.sayings, memory.pending) if is_short else ((), ())
    echoes = echoes_in(sentences, memory.facts, given, pending, is_a_check)

    def is_about_an_echo(question: Prompt) -> bool:
        """A question with a value in it is about that value, and "Please confirm the details" about those after it."""
        at = sentences.index(question)
        return any(echo.sentence == at or (is_a_check and echo.sentence > at) for echo in echoes)

    asking = [one for one in questions if one in open_ones or not is_about_an_echo(one)]
    wants_more = _wants_more(sentences, questions, memory.last) and bool(questions or not echoes)
    asked = [fact for sentence in asking for fact in asked_in(sentence, memory.facts, memory.sayings, wants_more)]
    if sentences and _is_short(sentences[-1]) and not (questions or echoes):  # "Order number." "Dígame su teléfono."
        named = asked_in(sentences[-1], memory.facts, memory.sayings, wants_more)
        asked = [fact for fact in named if fact not in memory.sayings]
    if is_a_check:
        asked = [fact for fact in asked if all(echo.fact is not fact for echo in echoes)]
    echoes = [echo for echo in echoes if _is_read_back(echo, memory, asked, is_a_check, is_short)]
    return Heard(
        " ".join(map(text_of, sentences)),
        " ".join(map(text_of, asking if echoes else questions)),
        list(dict.fromkeys(asked)),
        echoes,
        is_a_check,
        wants_more,
        not open_ones and any("closing" in sentence.requests for sentence in questions or sentences),
    )


def _is_open(question: Prompt) -> bool:
    """A yes does not answer it."""
    words = text_of(question)
    return bool(english.OPEN_QUESTION.search(words) or english.DICTATION.search(words))


def _asks_a_check(sentence: Prompt) -> bool:
    """Not so "I have your order here", which asks nothing."""
    return "check" in sentence.requests and (
        is_a_question(sentence) or bool(english.CHECKING.search(text_of(sentence)))
    )


def _is_read_back(echo: Echo, memory: Memory, asked: list[Fact], is_a_check: bool, is_short: bool) -> bool:
    """An agent has other days, sums and codes to speak of than the caller's: its hours, a fee, a voucher."""
    if echo.fact not in memory.sayings:
        is_telling = echo.fact.kind.family == "quantity" or echo.likeness >= ALIKE or not memory.sayings
        is_checked = is_a_check and (echo.fit > 0 or (is_short and is_telling))
        return echo.fact not in asked and (is_checked or not (memory.sayings or asked))
    return echo.is_right or is_a_check or echo.fit > 0 or echo.fact in memory.pending


def _wants_more(sentences: Sequence[Prompt], questions: Sequence[Prompt], last: Sequence[Fact]) -> bool:
    """As "Sorry, once more?", "I can't find that.", "Which year is that?" and "What comes after 415?" do."""
    asking = " ".join(map(text_of, questions))
    if not last or english.OFFER.search(asking):  # "I didn't catch that. Shall I go ahead and transfer you?"
        return False
    if english.REPEATING.search(asking):
        return True
    if not all(map(_is_short, questions)):
        return False
    remainders = {kind for question in questions for kind in question.remainders}
    is_for_a_part = english.A_PART.search(asking) or any(fact.slot.type in remainders for fact in last)
    return bool(is_for_a_part) or any(
        "not found" in sentence.requests or (_is_short(sentence) and sentence.requests & {"again", "go on"})
        for sentence in sentences
    )


def _is_short(sentence: Prompt) -> bool:
    return len(text_of(sentence).split()) <= SHORT_REQUEST

"""What the agent's words ask of the caller. They give no value, but say what the caller's next words are about."""

from functools import lru_cache
from typing import Any

from msgspec import Struct

from misheard.language import Locale
from misheard.text.clauses import AGREEING, IDLE
from misheard.text.marks import ASIDE, ASKS, DATED, OTHER, PART, POINTER, UNKNOWN, VALUE, marks_of
from misheard.text.speech import Speech
from misheard.text.tokens import (
    CORRECTION,
    NUMBER,
    STOP,
    WORD,
    Token,
    Tokens,
    phrase_at,
    phrases_in,
)
from misheard.text.word_kinds import harmless_words
from misheard.values.types.base import SlotType

LONGEST_BACKCHANNEL = 3  # words
LONGEST_PROMPT = 600  # characters; what matters to the caller comes last
DICTATED = frozenset({"digits", "code", "id", "card", "phone", "number"})  # any of which may be "your number"


class Prompt(Struct, frozen=True, eq=False):
    """The agent's words before a turn of the caller's."""

    tokens: Tokens
    locale: Locale
    question: range  # the sentences that ask something
    requests: frozenset[str]
    topics: frozenset[str]  # the types that would answer it
    remainders: frozenset[str]  # the types that it asks the rest of
    asks_a_check: bool  # the question itself does, unlike in "I have 4471. Any allergies?"
    is_backchannel: bool  # it only shows that the agent is listening

    def invites_more(self, kind: SlotType[Any]) -> bool:
        """Whether the caller's next words may go on with a value of this type."""
        is_general = "go on" in self.requests and "again" not in self.requests and self.topics <= DICTATED
        return self.is_backchannel or is_general or (kind.name in self.remainders and "again" not in self.requests)

    def seeks_consent(self, kind: SlotType[Any], errand: str) -> bool:
        """Whether it asks only for a go-ahead, perhaps in words of its `errand`: "Shall I book it?", "Pay it?"."""
        words = marks_of(self.tokens, self.question, self.locale, (kind.name,))
        marks = [word.mark for word in words if self.tokens[word.start].key not in errand]
        if not self.is_a_question or not set(marks) <= {*AGREEING, *IDLE, ASKS, UNKNOWN}:
            return False
        points_back = any(word.mark in AGREEING + POINTER + VALUE for word in words)
        return points_back and (marks.count(UNKNOWN) < 2 or self.asks_a_check)

    @property
    def is_a_question(self) -> bool:
        return self.tokens[self.question.stop].key == "?"

    @property
    def reopens(self) -> bool:
        """Whether it asks for a value again, or says that one was not found."""
        return not self.requests.isdisjoint(("again", "not found"))

    @property
    def asks_for_a_code(self) -> bool:
        return "id" in self.topics or not self.locale.wording.announcers.isdisjoint(self.words)

    @property
    def words(self) -> list[str]:
        return [token.key for token in self.tokens[self.question.start : self.question.stop] if token.roles & WORD]


@lru_cache(maxsize=4096)
def read_prompt(text: str, locale: Locale) -> Prompt:
    speech = Speech(text[-LONGEST_PROMPT:], locale)
    tokens, tables, everything = speech.tokens, locale.questions, range(len(speech))
    marks = [at for at in everything if tokens[at].key == "?"]
    stops = [at + 1 for at in range(marks[0] if marks else 0) if tokens[at].roles & STOP and not tokens[at + 1].glued]
    question = range(stops[-1] if stops else 0, marks[-1] if marks else len(speech))
    requests, named, asks_a_check = set(), set(question), False
    for at in everything:
        if tokens[at].key in tables.requests and (request := phrase_at(tokens, at, tables.requests)):
            requests.add(request[1])
            asks_a_check |= request[1] == "check" and at >= question.start
            named.difference_update(range(at, request[0]))  # "take your time" asks for no time
    topics, remainders = (
        frozenset(" ".join(phrases_in(tokens, sorted(named), table)).split())
        for table in (tables.topics, tables.remainders)
    )
    topics, remainders = (types | DATED if "date" in types else types for types in (topics, remainders))
    if not topics and any(tokens[at].key in locale.wording.announcers for at in named):
        topics = DICTATED
    if "go on" in requests and _asks_for_another(tokens, question, locale):
        requests.remove("go on")
    is_backchannel = not topics and "again" not in requests and _only_listens(tokens, locale, bool(marks))
    return Prompt(tokens, locale, question, frozenset(requests), topics, remainders, asks_a_check, is_backchannel)


def _asks_for_another(tokens: Tokens, question: range, locale: Locale) -> bool:
    """As "And the next order number?" does, unlike "And the rest of the number?"."""
    marks = {word.mark for word in marks_of(tokens, question, locale)}
    return not marks.isdisjoint(VALUE + OTHER) and marks.isdisjoint(PART + ASIDE)


def _only_listens(tokens: Tokens, locale: Locale, is_a_question: bool) -> bool:
    """A few words that are known to ask nothing. "At?" and "And?" only wait for more; "Sorry?" and "Code?" ask."""
    words: list[Token] = []
    wording, at = locale.wording, 0
    tables = wording.backchannels, wording.holds, wording.answers, wording.hints
    while at < len(tokens) and len(words) <= LONGEST_BACKCHANNEL:
        idle = [phrase_at(tokens, at, table) for table in tables if tokens[at].key in table]
        end = max([found[0] for found in idle if found], default=at)
        words += [tokens[at]] * (end == at and tokens[at].roles & (WORD | NUMBER) != 0)
        at = max(end, at + 1)
    return len(words) <= LONGEST_BACKCHANNEL and not any(
        word.key not in harmless_words(locale)
        or word.roles & NUMBER
        or word.key.partition("'")[0] in wording.questions
        or word.key in wording.announcers
        or (is_a_question and word.roles & CORRECTION)
        for word in words
    )

"""What the agent's words ask of the caller. They give no value, but say what the caller's next words are about."""

from functools import lru_cache
from typing import Any, Literal

from msgspec import Struct
from rapidfuzz import fuzz

from misheard.language import Locale
from misheard.text.speech import Speech
from misheard.text.tokens import (
    CALENDAR,
    COMMON,
    CORRECTION,
    EDGES,
    NUMBER,
    SPELLING,
    STOP,
    WORD,
    Token,
    Tokens,
    phrase_at,
    phrases_in,
)
from misheard.text.word_kinds import harmless_words
from misheard.values.candidates import CLEAR, WEAK, Candidate, Passage
from misheard.values.spelling.words import letters_of
from misheard.values.types.base import SlotType

LONGEST_BACKCHANNEL = 3  # words
LONGEST_PROMPT = 600  # characters; what matters to the caller comes last
SHORT_CHECK = 6  # tokens
ALIKE, SAME = 50, 80  # percent in common with a value that was just given, and with an older one
_DICTATED = frozenset({"digits", "code", "id", "card", "phone", "number"})  # any of which may be "your number"

# How the agent's words stand to a value that the caller has given.
Asked = Literal["again", "read back", "mentioned", "other", "unknown"]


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
        is_general = "go on" in self.requests and "again" not in self.requests and self.topics <= _DICTATED
        return self.is_backchannel or is_general or (kind.name in self.remainders and "again" not in self.requests)

    @property
    def words(self) -> list[str]:
        return [token.key for token in self.tokens[self.question.start : self.question.stop] if token.roles & WORD]


class Echo(Struct, frozen=True):
    """A value of the caller's, as the agent said it back."""

    likeness: float
    is_exact: bool  # the agent has what the clerk holds
    is_checked: bool  # nothing else is asked, so the caller's reply is about it
    is_alone: bool  # nor is another value read back, so a bare "no" is about it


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
    if not topics and any(tokens[at].key in locale.wording.announcers for at in named):
        topics = _DICTATED
    is_backchannel = not topics and "again" not in requests and _only_listens(tokens, locale, bool(marks))
    return Prompt(tokens, locale, question, frozenset(requests), topics, remainders, asks_a_check, is_backchannel)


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


@lru_cache(maxsize=4096)
def values_in(kind: SlotType[Any], prompt: Prompt) -> list[tuple[Candidate[Any], str]]:
    """The values of a type that the agent named, each with its letters and digits."""
    passage = Passage(prompt.tokens, prompt.locale)
    found = kind.scan(passage, range(len(passage)))
    return [(value, spelled) for value in found if (spelled := letters_of(str(value.value)))]


def echo_of(kind: SlotType[Any], held: Candidate[Any], prompt: Prompt, is_recent: bool) -> Echo | None:
    """How the agent said a value back, if it did."""
    if not (named := values_in(kind, prompt)):
        return None
    wanted = letters_of(str(held.value))
    is_short = is_recent and len(prompt.tokens) - len(EDGES) <= SHORT_CHECK and not prompt.topics  # "Ending in D?"
    echoes = [
        (
            fuzz.partial_ratio(wanted, spelled)
            if len(spelled) > 1
            else 100.0 * (spelled == wanted or (is_short and spelled in wanted)),
            len(spelled),
            echo,
        )
        for echo, spelled in named
        if echo.strength > WEAK or kind.family != "string" or is_short
    ]
    if not echoes:
        return None
    likeness, _, echo = max(echoes, key=lambda found: found[:2])
    # Any words are a little like a name, unless the agent is plainly checking one.
    is_loose = kind.family == "words" and echo.strength < CLEAR and "check" not in prompt.requests
    is_marked = kind.family == "quantity" and echo.strength > WEAK
    if likeness < (SAME if is_loose or not is_recent else 0 if is_marked else ALIKE):
        return None
    readings = (echo.value, *echo.rivals)
    is_exact = kind.family != "quantity" and likeness == 100
    is_exact = is_exact or any(kind.agrees(held.value, value, value, prompt.locale) for value in readings)
    tokens, harmless = prompt.tokens, harmless_words(prompt.locale)
    others = [token for at, token in enumerate(tokens) if at not in echo.span and token.roles & (NUMBER | CALENDAR)]
    topics = prompt.locale.questions.topics if prompt.topics else ()
    asks_on = [
        token
        for token in tokens[max(echo.end, prompt.question.start) : prompt.question.stop]
        if token.roles & WORD
        and not token.roles & (NUMBER | CALENDAR | SPELLING)
        and (token.key not in harmless or token.key in topics)
    ]
    is_asked_about = echo.start in prompt.question and prompt.locale.wording.questions.isdisjoint(prompt.words)
    if (
        is_asked_about
        and len(asks_on) < SHORT_CHECK // 2
        and tokens[prompt.question.stop].key == "?"
        and not prompt.topics
    ):
        asks_on = []  # "80 pallets?"
    is_unlike = not is_exact and "check" not in prompt.requests and likeness < SAME
    opens_a_question = prompt.topics and (echo.end <= prompt.question.start or is_unlike)
    is_checked = not opens_a_question and "closing" not in prompt.requests and (prompt.asks_a_check or not asks_on)
    unknown = sum(token.roles & (WORD | COMMON) == WORD for token in tokens[prompt.question.start : echo.start])
    return Echo(
        likeness, is_exact, is_checked, is_checked and not others and ("check" in prompt.requests or unknown < 2)
    )

"""What the rules are shown: a value that is held, the caller's next ones, and the words between them."""

from typing import Generic, Literal

from msgspec import Struct

from misheard.dialogue.echoes import Echo
from misheard.dialogue.prompts import Prompt
from misheard.dialogue.replies import Answer
from misheard.text.speech import Speech
from misheard.text.tokens import ANSWER, COMMON, CORRECTION, PUNCTUATION, TURN, phrase_at
from misheard.text.word_kinds import harmless_words
from misheard.values.candidates import Candidate, Passage, Value
from misheard.values.types.base import ALIKE, SlotType

LONGEST_LINK = 12  # tokens between a value and what bears on it; twice that from the start of a reply

# How the agent's words stand to a value that the caller has given. "unknown": the log does not have them.
Asked = Literal["again", "read back", "other", "unknown"]


class Reply(Struct, frozen=True):
    """A turn of the caller's, seen from one value that is held."""

    span: range
    turn: int
    asked: Asked
    prompt: Prompt | None = None
    echo: Echo | None = None
    answer: Answer = Answer("")
    is_recent: bool = True  # the caller spoke of the value in their last turn
    is_doubted: bool = False  # the backend refused it, or the agent found nothing or asked for something again

    @property
    def is_about_it(self) -> bool:
        return self.asked in ("again", "read back")

    def requests(self, *requests: str) -> bool:
        return self.prompt is not None and not self.prompt.requests.isdisjoint(requests)


class Lead(Struct, frozen=True):
    span: range  # the words that have not had their effect yet
    keys: frozenset[str]  # of all its words, but for those that only hold the line
    is_plain: bool  # none of them means anything of its own
    is_held: bool  # there are words such as "hang on", or the agent's "go on"


class Link(Struct, Generic[Value], frozen=True):
    kind: SlotType[Value]
    speech: Speech
    passage: Passage
    earlier: Candidate[Value]
    later: Candidate[Value] | None
    beyond: Candidate[Value] | None
    lead: Lead
    reply: Reply | None  # None while the caller simply talks on

    @property
    def is_alike(self) -> bool:
        return self.later is not None and self.kind.likeness(self.earlier.value, self.later.value) >= ALIKE

    @property
    def is_added(self) -> bool:
        """Whether an "and" leads to the next value."""
        return self.has_any(self.passage.locale.numerals.joiners)

    def has_any(self, words: frozenset[str]) -> bool:
        return not self.lead.keys.isdisjoint(words)

    @property
    def is_marked(self) -> bool:
        """Whether the agent asked again, or the caller's own words say that something is wrong."""
        wording, reply = self.passage.locale.wording, self.reply
        is_refused = reply is not None and (reply.asked == "again" or reply.answer.says == "no")
        return is_refused or self.has_any(wording.corrections)

    @property
    def signals_a_correction(self) -> bool:
        """After a question of another kind, a bare "no" or "sorry" only opens the answer to that."""
        wording, reply = self.passage.locale.wording, self.reply
        if reply is None:
            return self.has_any(wording.corrections)
        if reply.is_about_it and not reply.answer.opens_with_yes:
            return True
        if reply.asked == "other" and not reply.echo:
            return self.has_any(wording.corrections - wording.apologies)
        return self.has_any(wording.corrections | wording.exceptions)


def read_lead(passage: Passage, words: range, done: int, is_a_reply: bool) -> Lead:
    tokens, wording, harmless = passage.tokens, passage.locale.wording, harmless_words(passage.locale)
    keys, is_plain, is_held, at = [], True, False, words.start
    while at < words.stop:
        token = tokens[at]
        pause = token.key in wording.holds and phrase_at(tokens, at, wording.holds)
        if not pause and token.roles & ANSWER and (answer := phrase_at(tokens, at, wording.answers)):
            pause = answer[1] == "yes" and (answer[0], True)
        if token.roles & TURN or pause:
            at, is_held = pause[0] if pause else at + 1, True
            continue
        if not token.roles & PUNCTUATION:
            keys.append(token.key)
            is_harmless = token.roles & (COMMON | CORRECTION) != 0 or token.key in harmless
            is_plain = is_plain and (is_harmless or (is_a_reply and token.key in wording.exceptions))
        at += 1
    return Lead(range(max(done, words.start), words.stop), frozenset(keys), is_plain, is_held)

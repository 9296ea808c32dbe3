"""Find slots in a reference that nobody labelled. Missing one is better than inventing one.

Each type is read only around the tokens that give it away, and a stretch of words goes to the first type that claims
it: an amount before the digits in it.
"""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from misheard.dialogue.clerk import Clerk
from misheard.dialogue.topics import topic_of
from misheard.dialogue.turns import turn_starts
from misheard.language import get_locale
from misheard.records import Slot
from misheard.slots.discovery.cues import Cues, cues_in
from misheard.slots.discovery.lookalikes import IS_REAL
from misheard.text.numbers import is_idiom
from misheard.text.speech import Speech
from misheard.text.tokens import ANSWER, COMMON, END, PUNCTUATION, phrase_at
from misheard.values.candidates import CLEAR, REFUSED, Candidate, strongest
from misheard.values.registry import TYPES

LONGEST_ANSWER = 14  # tokens in a turn that is only an answer
_BY_TOPIC = ("name", "address")  # nothing in their own words makes these sure


class Found(NamedTuple):
    slot: Slot
    candidate: Candidate[Any]


def find_slots(reference: str, locale: str = "en-US") -> tuple[Slot, ...]:
    """The values that a reference surely holds. Of `Agent:` and `Caller:` lines, the caller's."""
    from misheard.formats.conversations import as_conversation  # scoring needs none of the readers of logs

    conversation = as_conversation(reference)
    text = " ".join(conversation.spoken) if conversation else reference
    return tuple(
        slot for slot, _ in find_in(Clerk(Speech(text, get_locale(locale), (), turn_starts(text, None, conversation))))
    )


def find_in(clerk: Clerk, refused: Collection[str] = REFUSED) -> list[Found]:
    """Values in the stances `refused` are left out."""
    cues = cues_in(clerk.speech)
    claims = [*(_values(clerk, cues, refused) if cues else ()), *_answer(clerk)]
    counts: dict[str, int] = {}
    found = []
    for name, candidate in sorted(claims, key=lambda claim: claim[1].start) if claims else ():
        counts[name] = counts.get(name, 0) + 1
        found.append(Found(Slot(f"{name}{counts[name]}", name, TYPES[name].label(candidate.value)), candidate))
    return found


def _values(clerk: Clerk, cues: Cues, refused: Collection[str]) -> Iterator[tuple[str, Candidate[Any]]]:
    tokens, locale = clerk.speech.tokens, clerk.speech.locale
    taken: set[int] = set()
    for name in [name for name in IS_REAL if name in cues]:
        done = 0
        for at in cues[name]:
            if at < done or at in taken:
                continue
            for candidate in clerk.values_at(TYPES[name], None, range(at, at + 1)):
                words = [at for saying in candidate.sayings() for at in saying]
                done = candidate.sayings()[0].stop
                is_free = not candidate.doubt and candidate.stance not in refused and taken.isdisjoint(words)
                is_free = is_free and not is_idiom(tokens, candidate.start, locale.numerals)
                if name in _BY_TOPIC:
                    is_free = is_free and topic_of(TYPES[name], candidate, clerk.speech).fit > 0
                if is_free and IS_REAL[name](candidate, tokens, locale):
                    taken.update(words)
                    yield name, candidate


def _is_said_alone(speech: Speech, answer: Candidate[Any]) -> bool:
    """The "no" of "no charges appeared" and "no puedo entrar" belongs to the words after it."""
    word, following, wording = speech.tokens[0], speech.tokens[answer.end], speech.locale.wording
    if following.roles & (PUNCTUATION | END) or following.key in wording.courtesies:
        return True
    if word.key in wording.denials or word.text.lower() in wording.conditionals:
        return False
    return word.key not in wording.negations or bool(following.roles & COMMON)


def _answer(clerk: Clerk) -> list[tuple[str, Candidate[Any]]]:
    """A short turn that opens with a plain yes or no."""
    speech = clerk.speech
    if not speech.tokens[0].roles & ANSWER or len(speech) > LONGEST_ANSWER:
        return []
    is_asked = bool(speech.turns) and "?" in (speech.turns[0].prompt or "")
    only_listens = not is_asked and phrase_at(speech.tokens, 0, speech.locale.wording.backchannels)
    answers = [] if only_listens else strongest(clerk.values(TYPES["yesno"]))
    if len({answer.value for answer in answers}) != 1 or answers[0].start or answers[0].strength != CLEAR:
        return []
    return [("yesno", answers[0])] if _is_said_alone(speech, answers[0]) else []

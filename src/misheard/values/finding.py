"""Find slots in a reference that nobody labelled. Missing one is better than inventing one.

Each type is read only around the tokens that give it away, and a stretch of words goes to the first type that claims
it: an amount before the digits in it.
"""

from bisect import bisect_left
from collections.abc import Iterator
from typing import Any, NamedTuple

from misheard.locales import get_locale
from misheard.records import Slot
from misheard.text.speech import Speech
from misheard.text.tokens import ANSWER
from misheard.values.base import CLEAR, Mention, Passage
from misheard.values.cues import CUES, given_away
from misheard.values.lookalikes import IS_REAL
from misheard.values.nearby import nearby_mentions
from misheard.values.reading import mentions, strongest
from misheard.values.registry import TYPES
from misheard.values.yesno import opens_a_clause

LONGEST_ANSWER = 14  # tokens in a turn that is only an answer


class Found(NamedTuple):
    slot: Slot
    mention: Mention[Any]


def find_slots(reference: str, locale: str = "en-US") -> tuple[Slot, ...]:
    """The phone numbers, digit strings, IDs, emails, dates, times, amounts and answers that a reference holds."""
    return tuple(slot for slot, _ in find_in(Speech(reference, get_locale(locale))))


def find_in(speech: Speech) -> list[Found]:
    counts: dict[str, int] = {}
    found = []
    for name, mention in sorted([*_values(speech), *_answer(speech)], key=lambda claim: claim[1].start):
        counts[name] = counts.get(name, 0) + 1
        found.append(Found(Slot(f"{name}{counts[name]}", name, TYPES[name].label(mention.value)), mention))
    return found


def _values(speech: Speech) -> Iterator[tuple[str, Mention[Any]]]:
    tokens, locale = speech.tokens, speech.locale
    cues: dict[str, list[int]] = {}
    for at in [at for at, token in enumerate(tokens) if token.roles & CUES]:
        for name in given_away(tokens, at, locale):
            cues.setdefault(name, []).append(at)
    taken: set[int] = set()
    for name in [name for name in IS_REAL if name in cues] if cues else ():
        done = 0
        for at in cues[name]:
            if at < done or at in taken:
                continue
            nearby = nearby_mentions(TYPES[name], speech, range(at, at + 1))
            for mention in (mention for mention in nearby if mention.end > at):
                span = range(mention.start, mention.end)
                done = mention.end
                is_free = mention.sure and not mention.denied and taken.isdisjoint(span)
                is_cued = bisect_left(cues[name], mention.start) < bisect_left(cues[name], mention.end)
                if is_free and is_cued and IS_REAL[name](mention, tokens, locale):
                    taken.update(span)
                    yield name, mention


def _is_said_alone(speech: Speech, answer: Mention[Any]) -> bool:
    following, locale = speech.tokens[answer.end], speech.locale
    return following.key in locale.wording.courtesies or not opens_a_clause(speech.tokens[0], following, locale)


def _answer(speech: Speech) -> Iterator[tuple[str, Mention[Any]]]:
    """A short turn that opens with a plain yes or no."""
    if speech.tokens[0].roles & ANSWER and len(speech) <= LONGEST_ANSWER:
        answers = strongest(mentions(TYPES["yesno"], Passage(speech.tokens, speech.locale)))
        if answers and answers[0].start == 0 and answers[0].strength == CLEAR and _is_said_alone(speech, answers[0]):
            yield from [("yesno", answers[0])] * (len({answer.value for answer in answers}) == 1)

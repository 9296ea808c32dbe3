"""Judge slots that have no place in a reference.

A slot takes the value whose question or lead has the words of its name. Otherwise one takes the caller's final value of
its type, and several of a type take the values in order. The label has no part in that choice.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace
from rapidfuzz import fuzz

from misheard.dialogue.clerk import Clerk
from misheard.dialogue.topics import Topic, stems_of, topic_of
from misheard.slots.judgement import Judgement, compare, wrong_tries
from misheard.slots.labels import Search
from misheard.slots.targets import Target
from misheard.text.speech import Speech
from misheard.text.tokens import END, STOP
from misheard.values.candidates import WEAK, Candidate, rank

Found = list[tuple[Candidate[Any], Topic]]


def judge_unplaced(group: Sequence[Target], clerk: Clerk, claimed: set[int]) -> list[Judgement]:
    """The targets are of one type. `claimed` holds the tokens that other slots have taken."""
    kind, speech = group[0].kind, clerk.speech
    values = [
        value
        for value in clerk.values(kind, group[0].fits)
        if value.sayings()[0].start not in claimed and (kind.family == "words" or value.end - 1 not in claimed)
    ]
    if not values:
        return [Judgement("missing", speech) for _ in group]
    if kind.is_unmarked:
        search = Search(clerk)
        return [_looked_for(target, search, values) for target in group]
    if len(values) == len(group) == 1:
        return [_on(group[0], values[0], speech)]
    found = [(value, topic_of(kind, value, speech)) for value in values]
    chosen = _by_name(group, found)
    rest = [target for target in group if id(target) not in chosen]
    taken = set(map(id, chosen.values()))
    free = [entry for entry in found if id(entry[0]) not in taken] or found
    in_order = [_final(free)] if len(rest) == 1 else _as_many(free, len(rest)) if rest else []
    chosen |= {id(target): in_order[min(n, len(in_order) - 1)] for n, target in enumerate(rest)}
    judgements = [_on(target, chosen[id(target)], speech) for target in group]
    if len(in_order) == len(rest):
        return judgements
    miscounted = {id(target) for target in rest}
    return [
        replace(judgement, verdict="ambiguous", rule="values miscounted") if id(target) in miscounted else judgement
        for target, judgement in zip(group, judgements, strict=True)
    ]


def _on(target: Target, heard: Candidate[Any], speech: Speech) -> Judgement:
    judgement = compare(target, heard, speech, None, heard.sayings()[-1])
    is_repaired = judgement.verdict == "correct" and heard.earlier and wrong_tries(target, heard, None)
    return replace(judgement, repaired=True) if is_repaired else judgement


def _by_name(group: Sequence[Target], found: Found) -> dict[int, Candidate[Any]]:
    """The value of each slot whose name fits some value better than it fits the rest, and than other names do."""
    chosen = {}
    usable = [(value, topic) for value, topic in found if value.stance != "denied" and topic.fit >= 0]
    names = Counter(stems_of(target.slot.name) for target in group)
    for target in group:
        if names[name := stems_of(target.slot.name)] > 1:
            continue  # `phone` and `phone_2` fit every value alike
        scores = [len(topic.stems & name) for _, topic in usable]
        best = max(scores, default=0)
        named = [
            (value, topic)
            for (value, topic), score in zip(usable, scores, strict=True)
            if score == best > 0 and all(len(topic.stems & other) < best for other in names if other != name)
        ]
        if named and (len(named) < len(usable) or len(group) == 1):
            unasked = [entry for entry in usable if len(group) == 1 and _comes_unasked(*entry, named[0][0].start)]
            chosen[id(target)] = _final(named + unasked)
    return chosen


def _comes_unasked(value: Candidate[Any], topic: Topic, after: int) -> bool:
    """A bare value that does may replace an earlier answer: "can we do Friday?"."""
    return not topic.fit and topic.is_bare and value.start > after


def _final(found: Found) -> Candidate[Any]:
    """The strongest value, and of several the last. An answer to a question for the type outranks a stray value."""
    asked = [value for value, topic in found if topic.fit > 0 and value.stance != "denied"]
    unasked = [value for value, topic in found if not topic.fit]
    is_outranked = all(value.strength == WEAK for value in asked) and any(value.strength > WEAK for value in unasked)
    fitting = []
    if asked and not is_outranked:
        first = min(value.start for value in asked)
        fitting = [value for value, topic in found if topic.fit > 0 or _comes_unasked(value, topic, first)]
    options = fitting or [value for value, topic in found if topic.fit >= 0] or [value for value, _ in found]
    return max(options, key=lambda value: (rank(value), value.start))


def _as_many(found: Found, count: int) -> list[Candidate[Any]]:
    """The likeliest values, down to the point at which there are enough; a repeat counts once."""
    standing = [entry for entry in found if entry[0].stance != "denied"] or found
    for least in (1, 0, -1):
        values = [value for value, topic in standing if topic.fit >= least]
        if len(values) >= count:
            break
    if len(values) < count:
        values = [part for value in values for part in _parts(value)]
    floor = sorted(map(rank, values))[-count:][0]
    chosen = [value for value in values if rank(value) >= floor]
    if len(chosen) > count:
        return [value for n, value in enumerate(chosen) if not n or value.value != chosen[n - 1].value]
    return chosen


def _parts(value: Candidate[Any]) -> list[Candidate[Any]]:
    """A first name and a last name, where they were asked for in turn."""
    if value.rule == "continues" and value.earlier and value.rivals[:1] == (value.earlier.value,):
        return [value.earlier, replace(value, value=value.rivals[1], rivals=value.rivals[2:], earlier=None)]
    return [value]


def _looked_for(target: Target, search: Search, values: list[Candidate[Any]]) -> Judgement:
    """Nothing marks a term out from other words, so the transcript is searched as a reference is."""
    speech, kind = search.clerk.speech, target.kind
    tokens, either = speech.tokens, speech.locale.wording.either
    judgements = []
    for place in reversed(search.places(target)):
        term = place.candidate
        before, after = term.start - 1, term.end
        opens_a_sentence = tokens[before - 1].roles & (STOP | END)
        is_part = kind.extends(tokens, after, speech.locale) or (
            kind.extends(tokens, before, speech.locale) and not opens_a_sentence
        )
        if not place.is_usual and (is_part or not {"-", *either}.isdisjoint((tokens[before].key, tokens[after].key))):
            term = replace(term, doubt="word beside it")
        judgements.append(_on(target, term, speech))
    if judgements:
        return next((judgement for judgement in judgements if judgement.verdict == "correct"), judgements[0])
    texts = [str(value.value).lower() for value in values]
    wanted = str(target.accepted[0]).lower()
    nearest = max(range(len(texts)), key=lambda n: fuzz.ratio(wanted, texts[n]))
    return _on(target, values[nearest], speech)

"""Judge slots that have no place in a reference.

One takes the caller's final value of its type; several of a type take the values in order.
"""

from typing import Any

from rapidfuzz import fuzz, process

from misheard.scoring.results import Verdict
from misheard.scoring.targets import Search, Target
from misheard.scoring.verdicts import Judgement, compare
from misheard.text.speech import Speech
from misheard.text.tokens import CAPITALIZED, COMMON, CORRECTION, END, LETTER, NUMBER, PLAIN, PUNCTUATION, STOP, skip
from misheard.values.base import Mention, Passage
from misheard.values.reading import mentions, strongest


def judge_anywhere(group: list[Target], speech: Speech, claimed: set[int]) -> list[Judgement]:
    """The targets are of one type. `claimed` holds the tokens that other slots have taken."""
    kind = group[0].kind
    everywhere = mentions(kind, Passage(speech.tokens, speech.locale, group[0].fits))
    found = [mention for mention in everywhere if mention.start not in claimed and mention.end - 1 not in claimed]
    if not found:
        return [Judgement("missing", speech) for _ in group]
    if kind.name == "term":
        search, values = Search(speech), [mention.value.lower() for mention in found]
        return [_term(target, search, found, values) for target in group]
    chosen = list(strongest(found)[-1:]) if len(group) == 1 else _as_many(found, len(group))
    if len(chosen) != len(group):
        return [_on("ambiguous", chosen[min(n, len(chosen) - 1)], speech) for n in range(len(group))]
    return [_on(compare(t, heard, None, speech.locale), heard, speech) for t, heard in zip(group, chosen, strict=True)]


def _on(verdict: Verdict, heard: Mention[Any], speech: Speech) -> Judgement:
    return Judgement(verdict, speech, heard, None, range(heard.start, heard.end))


def _as_many(found: list[Mention[Any]], count: int) -> list[Mention[Any]]:
    """The strongest mentions, down to the strength at which there are enough; a repeat counts once."""
    standing = [mention for mention in found if not mention.denied] or found
    floor = sorted(mention.strength for mention in standing)[-count:][0]
    chosen = [mention for mention in standing if mention.strength >= floor]
    if len(chosen) > count:
        return [mention for n, mention in enumerate(chosen) if not n or mention.value != chosen[n - 1].value]
    return chosen


def _term(target: Target, search: Search, found: list[Mention[Any]], values: list[str]) -> Judgement:
    """Nothing marks a term out from other words, so it is looked for."""
    speech = search.speech
    for place in reversed(search.places(target)):
        mention = place.mention
        if mention.sure and not mention.denied and (place.is_whole or _stands_alone(mention, speech)):
            return _on("correct", mention, speech)
    _, _, nearest = process.extractOne(target.accepted[0].lower(), values, scorer=fuzz.ratio)
    verdict = compare(target, found[nearest], None, speech.locale)
    return _on("ambiguous" if verdict == "correct" else verdict, found[nearest], speech)


def _stands_alone(mention: Mention[Any], speech: Speech) -> bool:
    """Not part of a longer name, nor corrected, nor one of two."""
    tokens = speech.tokens
    before, after = tokens[mention.start - 1], tokens[mention.end]
    if "-" in (before.key, after.key) or speech.locale.wording.either in (before.key or None, after.key or None):
        return False
    following = skip(tokens, mention.end, PUNCTUATION)
    if tokens[following + (tokens[following].roles & LETTER != 0)].roles & CORRECTION:
        return False
    opens_a_sentence = tokens[mention.start - 2].roles & (STOP | END)
    # With no capitals to show where a name ends, a last word after it may be its own: "an iphone 15 pro".
    is_last_word = after.roles & PLAIN and not after.roles & COMMON and tokens[mention.end + 1].roles & (STOP | END)
    goes_on = (after.roles & (CAPITALIZED | NUMBER) and after.key != "i") or (
        is_last_word and tokens[mention.end - 1].roles & NUMBER
    )
    return not (goes_on or (before.roles & CAPITALIZED and not opens_a_sentence))

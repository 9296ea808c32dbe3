"""`--hint formats`: decode a turn again under its slots' formats, and keep the result only if the sound bears it out.

1. Search. For a spelled value, Whisper may write only single letters, numbers, and the ordinary words of its plain
   transcript, so "Easy" must become E-Z and "CIRP" a number. A prompt shows that style. For a code in groups, it may
   write no numerals, which would merge the groups. For other types the search is free.
2. Choose. Each candidate is read as the scorer would read it. Those that fit every format pool their probability by
   value, and the likeliest value wins.
3. Check. The plain transcript stands if nothing fits, if the winner holds a value of the prompt, or if the winner is
   far less likely than the plain one without prompt and constraint: the caller may not have given a value at all.
"""

import re
import string
from collections import defaultdict
from math import exp
from typing import NamedTuple

from misheard import values
from misheard.engines.protocol import Request, SlotFormat
from misheard.engines.whisper.vocabulary import Vocabulary
from misheard.engines.whisper.window import Candidate, Window

SPELLED = {"id", "postcode", "digits", "phone"}
LETTER_EXAMPLES = ("K-W-R-7-2-9", "Q-D-H-Z-5-0", "B-X-V-M-T-3-8-1")
DIGIT_EXAMPLES = ("7-2-9-4", "5-0-6", "3-8-1-9-5")
GROUP_EXAMPLES = ("Sixty, fourteen, seven", "Ninety-one, five, eighty")
# In log probability.
FIT_MARGIN = 7.0  # below the search's best
SUPPORT_MARGIN = 15.0  # below the plain transcript

Values = tuple[str | None, ...]


class Search(NamedTuple):
    """How to decode a turn."""

    allows: str
    denied: list[int]
    examples: tuple[str, ...] = ()

    @property
    def prompt(self) -> str:
        return " ".join(f"{example}." for example in self.examples)


class Decision(NamedTuple):
    """The transcript to take in place of the plain one, if any, and how that came about."""

    chosen: Candidate | None
    outcome: str
    search: Search | None = None
    candidates: tuple[Candidate, ...] = ()


def decide(window: Window, vocabulary: Vocabulary, request: Request, plain: str) -> Decision:
    def read(text: str) -> Values:
        return tuple(_value(text, slot, request.locale) for slot in request.formats)

    at_first = read(plain)
    search = _search_for(request, window, vocabulary, plain)
    if not search.denied and all(at_first):
        return Decision(None, "kept: it fits")
    plain_tokens = window.tokens_of(plain) if plain else []
    prompt = " ".join(filter(None, [", ".join(request.keyterms), search.prompt]))
    candidates = window.search(prompt, search.denied, len(plain_tokens))

    pools: defaultdict[Values, list[Candidate]] = defaultdict(list)
    for candidate in candidates:
        if candidate.log_chance >= candidates[0].log_chance - FIT_MARGIN and all(found := read(candidate.text)):
            pools[found].append(candidate)
    found = max(pools, key=lambda found: sum(exp(candidate.log_chance) for candidate in pools[found]), default=())
    best = pools[found][0] if found else None
    # A constraint that is meant for one slot must not rewrite another.
    bystanders = [index for index, slot in enumerate(request.formats) if slot.type not in {*SPELLED, "code"}]

    if best is None:
        outcome = "kept: nothing fits"
    elif found == at_first and search.allows != "words":
        outcome = "kept: confirmed"
    elif any(at_first[index] not in (None, found[index]) for index in bystanders):
        outcome = "kept: another value would change"
    elif _echoes(best.text, found, search.examples, request):
        outcome = "kept: the prompt was echoed"
    elif window.support(best.tokens) < window.support(plain_tokens) - SUPPORT_MARGIN:
        outcome = "kept: the sound does not bear the format out"
    else:
        return Decision(best, "replaced", search, tuple(candidates))
    return Decision(None, outcome, search, tuple(candidates))


def _value(text: str, slot: SlotFormat, locale: str) -> str | None:
    """What the text gives for a slot, if that is certain and fits."""
    reading = values.read(text, slot.type, locale, slot.pattern)
    if reading.value is None or reading.ambiguous:
        return None
    return reading.value if slot.pattern is None or values.check_pattern(slot.pattern)(reading.value) else None


def _search_for(request: Request, window: Window, vocabulary: Vocabulary, plain: str) -> Search:
    spelled = [slot for slot in request.formats if slot.type in SPELLED]
    if request.raw or any(slot.type == "code" for slot in request.formats):
        return Search("words", vocabulary.numerals, GROUP_EXAMPLES if request.locale.startswith("en") else ())
    if not spelled:
        return Search("anything", [])
    carrier = set(window.tokens_of(" ".join(_ordinary_words(plain))))
    if any(map(_may_hold_letters, spelled)):
        return Search("letters and numbers", [*set(vocabulary.all_but_spelling) - carrier], LETTER_EXAMPLES)
    return Search("numbers", [*set(vocabulary.all_but_numbers) - carrier], DIGIT_EXAMPLES)


def _ordinary_words(text: str) -> list[str]:
    """Not the capitals that Whisper runs together, unless a sentence goes on after them: "my ID is"."""
    words = text.split()
    return [
        word
        for word, following in zip(words, [*words[1:], ""], strict=False)
        if not word.isupper() or following[:1].islower()
    ]


def _may_hold_letters(slot: SlotFormat) -> bool:
    if slot.type in ("digits", "phone"):
        return False
    return slot.pattern is None or bool(set(slot.pattern.replace(r"\d", "")) & set(string.ascii_letters + "."))


def _echoes(text: str, found: Values, examples: tuple[str, ...], request: Request) -> bool:
    """Whether a value is an example's. Had the caller really said it, the plain transcript would have to show it."""
    shown = {_value(example, slot, request.locale) for example in examples for slot in request.formats}
    bare = [re.sub(r"\W", "", example).upper() for example in examples]
    return not shown.isdisjoint(found) or any(len(one) > 5 and one in re.sub(r"\W", "", text).upper() for one in bare)

"""`--hint formats`: decode a turn again under its slots' formats, and keep the result only if the sound bears it out.

1. Search, under a constraint and a prompt. A spelled value gets two listens.
2. Choose. Each candidate is read as the scorer would read it. Those that fit every format pool their probability by
   value, and the likeliest value wins. A value that the prompt could have supplied takes no part.
3. Check. The plain transcript stands if nothing fits, or if the winner is far less likely than it without prompt and
   constraint: the caller may not have given a value at all.
"""

import re
from collections import defaultdict
from math import exp
from typing import NamedTuple

from misheard.audio.line import PHONE_RATE
from misheard.dialogue.reading import read
from misheard.engines.protocol import FormatHint, Request
from misheard.engines.whisper.search import SPELLED, SearchPlan, is_whole, search_for
from misheard.engines.whisper.vocabulary import Vocabulary
from misheard.engines.whisper.window import Beam, Window
from misheard.values.patterns import check_pattern

# In log probability.
FIT_MARGIN = 7.0  # below the search's best
SUPPORT_MARGIN = 8.0  # below the plain transcript
HISS_BONUS = 0.8  # a phone line cuts off the hiss of S, X and Z, and Whisper then prefers F and V
DROP_PENALTY = 2.0  # for each character fewer than a plain value that fits: a search prefers the short

Values = tuple[str | None, ...]


class Decision(NamedTuple):
    """The transcript to take in place of the plain one, if any, and how that came about."""

    chosen: Beam | None
    outcome: str
    search: SearchPlan
    candidates: list[Beam]


def decide(window: Window, vocabulary: Vocabulary, request: Request, plain: str) -> Decision:
    at_first = _values(plain, request)
    search = search_for(request, window, vocabulary, plain)
    if not search.denied and all(at_first):
        return Decision(None, "kept: it fits", search, [])
    plain_tokens = window.tokens_of(plain) if plain else []
    candidates: list[Beam] = []
    shares: defaultdict[Values, float] = defaultdict(float)
    wordings: dict[Values, Beam] = {}
    for listen, examples in enumerate(search.prompts):
        prompt = " ".join(f"{part}." for part in (", ".join(request.keyterms), *examples) if part)
        found = (window.shifted() if listen else window).search(
            prompt, search.opening, search.denied, len(plain_tokens)
        )
        candidates += found
        for held, beam, share in _fitting(found, request, search, plain):
            if held == at_first or not _echoes(held, search, request):
                shares[held] += share
                wordings.setdefault(held, beam)
    if not shares:
        return Decision(None, "kept: nothing fits", search, candidates)

    winner = max(shares, key=shares.__getitem__)
    bystanders = [index for index, slot in enumerate(request.formats) if slot.type not in {*SPELLED, "code"}]
    if winner == at_first and search.allows != "words":
        outcome = "kept: confirmed"
    elif any(at_first[index] not in (None, winner[index]) for index in bystanders):
        outcome = "kept: another value would change"
    elif window.support(wordings[winner].tokens) < window.support(plain_tokens) - SUPPORT_MARGIN:
        outcome = "kept: the sound does not bear the format out"
    else:
        return Decision(wordings[winner], "replaced", search, candidates)
    return Decision(None, outcome, search, candidates)


def _fitting(found: list[Beam], request: Request, search: SearchPlan, plain: str) -> list[tuple[Values, Beam, float]]:
    """The candidates that fit, each with its values and its share of their probability."""
    whole = [beam for beam in found if is_whole(beam.text, plain, search, request.locale)]
    bonus = HISS_BONUS if request.audio.rate <= PHONE_RATE and search.allows == "letters and numbers" else 0.0
    length_at_first = len("".join(filter(None, _values(plain, request))))
    fitting = []
    for beam in whole:
        behind = whole[0].log_chance - beam.log_chance
        if behind <= FIT_MARGIN and all(held := _values(beam.text, request)):
            written = "".join(filter(None, held))
            dropped = max(0, length_at_first - len(written))
            leaning = bonus * len(re.findall("[SXZ]", written)) - DROP_PENALTY * dropped
            fitting.append((held, beam, exp(leaning - behind)))
    total = sum(weight for _, _, weight in fitting) or 1.0
    return [(held, beam, weight / total) for held, beam, weight in fitting]


def _values(text: str, request: Request) -> Values:
    """What the text gives for each slot, where that is certain and fits."""

    def value(slot: FormatHint) -> str | None:
        reading = read(text, slot.type, request.locale, slot.pattern)
        # Where letters meet digits, an O may always be a zero. That must not count against the letter.
        ways = {one.replace("O", "0") for one in (reading.value or "", *reading.alternatives)}
        differs_only_so = bool(reading.alternatives) and len(ways) == 1
        if reading.value is None or (reading.ambiguous and not differs_only_so):
            return None
        return reading.value if slot.pattern is None or check_pattern(slot.pattern)(reading.value) else None

    return tuple(map(value, request.formats))


def _echoes(held: Values, search: SearchPlan, request: Request) -> bool:
    examples = [example for prompt in search.prompts for example in prompt]
    shown = {value for example in examples for value in _values(example, request)}
    spelled = re.sub(r"\W", "", "".join(examples))
    return any(value in shown or (len(value) >= 4 and value in spelled) for value in filter(None, held))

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
from itertools import takewhile
from math import exp
from operator import itemgetter
from typing import NamedTuple

from misheard import values
from misheard.engines.protocol import Request, SlotFormat
from misheard.engines.whisper.vocabulary import Vocabulary
from misheard.engines.whisper.window import Candidate, Window
from misheard.locales import get_locale

SPELLED = {"id", "postcode", "digits", "phone"}
LETTER_EXAMPLES = ("Z-B-F-M-62", "E-G-N-A-U-4-1-7", "P-S-C-Y-L-J-90-35")
DIGIT_EXAMPLES = ("1-6-0-8-2", "43-7", "9-5-1")
GROUP_EXAMPLES = ("Sixty, fourteen, seven", "Ninety-one, five, eighty")
# In log probability.
FIT_MARGIN = 7.0  # below the search's best
SUPPORT_MARGIN = 8.0  # below the plain transcript
LETTERLIKE = 4  # a lone word up to this long may be misheard letters: "and" for N, "easy" for E-Z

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
    candidates = window.search(prompt, _opening(plain) if search.denied else "", search.denied, len(plain_tokens))

    pools: defaultdict[Values, list[Candidate]] = defaultdict(list)
    whole = [candidate for candidate in candidates if _is_whole(candidate.text, plain, search)]
    for candidate in whole:
        if candidate.log_chance >= whole[0].log_chance - FIT_MARGIN and all(found := read(candidate.text)):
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
    elif _echoes(found, search.examples, request):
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
    carrier = [word for word, ordinary in _marked(plain) if ordinary]
    if not any(map(_may_hold_letters, spelled)):
        allowed = window.tokens_of(" ".join(carrier))
        return Search("numbers", [*set(vocabulary.all_but_numbers) - {*allowed}], DIGIT_EXAMPLES)
    allowed = [] if _may_be_letters(carrier, request.locale) else window.tokens_of(" ".join(carrier))
    return Search("letters and numbers", [*set(vocabulary.all_but_spelling) - {*allowed}], LETTER_EXAMPLES)


def _marked(text: str) -> list[tuple[str, bool]]:
    """Each word, and whether it is ordinary: no number, and no capitals unless a sentence goes on ("my ID is")."""
    words = text.split()
    return [
        (word, not re.search(r"\d", word) and (not word.isupper() or following[:1].islower()))
        for word, following in zip(words, [*words[1:], ""], strict=False)
    ]


def _opening(plain: str) -> str:
    """The words that lead up to the value, but for the last, which may be its misheard start."""
    marked = _marked(plain)
    lead = [word for word, _ in takewhile(itemgetter(1), marked)]
    return " ".join(lead[:-1]) if len(lead) < len(marked) else ""


def _may_be_letters(carrier: list[str], locale: str) -> bool:
    word = "".join(carrier).strip(".,!?").lower()
    if len(carrier) != 1 or len(word) > LETTERLIKE or not word.isalpha():
        return False
    return values.read(word, "yesno", locale).value is None and word not in get_locale(locale).wording.announcers


def _is_whole(text: str, plain: str, search: Search) -> bool:
    """A search prefers short transcripts, and one that stops early has lost a correction or half the value."""
    words = [word.strip(".,!?").lower() for word, ordinary in _marked(plain) if ordinary]
    lost_words = sum(word not in text.lower() for word in words)
    lost_digits = 0 if search.allows == "words" else sum(map(str.isdigit, plain)) - sum(map(str.isdigit, text))
    return lost_words <= 2 + len(words) // 10 and lost_digits <= 2


def _may_hold_letters(slot: SlotFormat) -> bool:
    if slot.type in ("digits", "phone"):
        return False
    return slot.pattern is None or bool(set(slot.pattern.replace(r"\d", "")) & set(string.ascii_letters + "."))


def _echoes(found: Values, examples: tuple[str, ...], request: Request) -> bool:
    """Whether a value could have come from the prompt. Had the caller said it, the plain transcript must show it."""
    shown = {_value(example, slot, request.locale) for example in examples for slot in request.formats}
    spelled = re.sub(r"\W", "", "".join(examples))
    return any(value in shown or (len(value) >= 4 and value in spelled) for value in filter(None, found))

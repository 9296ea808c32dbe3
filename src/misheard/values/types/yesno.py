"""`yesno`: the same answer, by the clauses that a reply to a read-back is read by.

A plain "yes" or "no" outranks "that's right", which outranks an answer inside a clause: "I have no pets". An open
question may be answered with more, as in "Yes, I have two bags". But a yes is in doubt where the caller has not heard,
speaks to someone else or takes it back, and an "okay" wherever it only opens something else.
"""

from collections.abc import Iterable, Iterator

from misheard.language import Locale, get_locale
from misheard.text.clauses import AGREEING, CHANGING, NEGATIVE, Clause, clauses_of
from misheard.text.marks import ASIDE, BUT, DOUBT, FAULT, FIGURE, NO, NONE, NOT, PART, UNHEARD, YES, Marked
from misheard.text.tokens import ANSWER, CAPITALS, END, LETTER, NUMBER, Tokens, any_with, phrase_at
from misheard.values.candidates import CLEAR, PLAUSIBLE, WEAK, Candidate, Passage
from misheard.values.types.base import SlotType

_TYPED = {"y": "yes", "true": "yes", "1": "yes", "n": "no", "false": "no", "0": "no"}
REACH = 24  # tokens beyond those that are searched, in which a clause may end or an answer be taken back
NEAR = 2  # clauses after a yes that bear on it


class YesNo(SlotType[str]):
    name = "yesno"
    example = "yes"
    starts = ANSWER
    family = "answer"

    def parse(self, label: str, locale: Locale) -> str | None:
        return _TYPED.get(label.lower()) or self.read_label(label, locale) or self.read_label(label, get_locale("en"))

    def scan(self, passage: Passage, within: Iterable[int]) -> Iterator[Candidate[str]]:
        places = set(within)
        for turn in _turns_around(passage, places):
            clauses = clauses_of(passage.tokens, turn, passage.locale)
            answers = (_answer(passage, clause, clauses[n + 1 : n + 1 + NEAR]) for n, clause in enumerate(clauses))
            yield from (answer for answer in answers if answer and answer.start in places)

    def extends(self, tokens: Tokens, at: int, locale: Locale) -> bool:
        return phrase_at(tokens, at, locale.wording.answers) is not None

    def say(self, value: str, locale: Locale) -> str:
        return locale.sayings.words[value]


def _turns_around(passage: Passage, places: set[int]) -> Iterator[range]:
    start = max(min(places, default=0) - REACH, 0)
    stop = min(max(places, default=-REACH) + REACH, len(passage))
    for end in [*(at for at in range(start, stop) if passage.tokens[at].roles & END), stop]:
        if not places.isdisjoint(range(start, end)):
            yield range(start, end)
        start = end + 1


def _answer(passage: Passage, clause: Clause, following: list[Clause]) -> Candidate[str] | None:
    words = [word for word in clause.words if word.mark in AGREEING + NEGATIVE + FAULT]
    if not words or clause.act in ("asks", "idles") or _opens_a_value(passage, words[-1]):
        return None
    start, end = words[0].start, words[-1].end
    if clause.act == "agrees":
        if any(later.has(BUT) and later.has(PART + FIGURE + CHANGING) for later in following[:1]):
            return None  # "Yes, but the last digit is a two"
        is_said_out = clause.is_firm or not following
        strength = CLEAR if clause.has(YES) else PLAUSIBLE if is_said_out else WEAK
        return Candidate(start, end, "yes", strength, doubt=_doubt(clause, following))
    if not any_with(passage.tokens, range(start, end), ANSWER) and clause.act == "states":
        return None
    if clause.act == "objects":
        return Candidate(start, end, "no", CLEAR if words[0].mark == NO else PLAUSIBLE)
    if clause.has(DOUBT + UNHEARD):
        return None
    if clause.has(NEGATIVE):
        opens_the_turn = passage.tokens[start - 1].roles & END and words[0].mark in NOT + NONE
        return Candidate(start, words[0].end, "no", CLEAR if opens_the_turn else WEAK)
    is_plain = phrase_at(passage.tokens, start, passage.locale.wording.answers) is not None
    return Candidate(start, words[0].end, "yes", WEAK, doubt="in a clause" * is_plain)


def _doubt(yes: Clause, following: list[Clause]) -> str:
    is_only_an_opener = not (yes.is_firm or yes.has(YES))
    for clause in following:
        if clause.has(UNHEARD) or (is_only_an_opener and (clause.act == "asks" or clause.has(ASIDE + DOUBT))):
            return "put off"
        if clause is following[0] and clause.act == "objects" and not clause.has(NO):
            return "withdrawn"  # "Yeah, that's not right"
    return ""


def _opens_a_value(passage: Passage, word: Marked) -> bool:
    """The 是 of 是4471 only means "it is", and the "không" of "không chín" is a zero."""
    token, following = passage.tokens[word.start], passage.tokens[word.end]
    if word.end > word.start + 1 or not following.roles & (NUMBER | LETTER | CAPITALS):
        return False
    return token.key in passage.locale.wording.pointers or token.roles & NUMBER != 0

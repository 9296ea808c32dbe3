"""Mark each word of a reply by what it does there, with one letter, so that a clause is a short string to match."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

from misheard.language import Locale
from misheard.language.tables import JOINT, Phrases
from misheard.text.chunks import is_unspaced
from misheard.text.tokens import (
    CALENDAR,
    COMMA,
    COMMON,
    DASH,
    END,
    LETTER,
    NUMBER,
    PUNCTUATION,
    STOP,
    WORD,
    Token,
    Tokens,
    phrase_at,
)

YES, NO = "Y", "N"  # the plain words
FIRM, SOFT, GUESS = "G", "s", "g"  # "correct"; "okay"; "I think so"
FAULT, SOFT_NO, NOT, NONE = "F", "n", "x", "0"  # "wrong"; "I don't"; "not"; "nothing"
FILLER, POINTER, COURTESY, APOLOGY = "f", "i", "c", "a"  # "is"; "that"; "thanks"; "sorry"
SPEAKER, LISTENER, ERRAND = "I", "u", "E"  # "I"; "you"; "booking"
VALUE, OTHER, TIME = "V", "T", "H"  # a noun for what was asked about; one for something else; "mornings"
PART, FIGURE = "P", "R"  # "the last digit"; a number, a letter or another value
SWAP, CHANGE = "S", "C"  # "instead"; "cancel", "another"
DOUBT, BUT, AND = "D", "B", "&"
UNHEARD, ASIDE = "U", "A"  # "say that again"; "one second"
ASKS, UNKNOWN = "Q", "w"
PAUSE, FULL_STOP, QUESTION_MARK = ",", ".", "?"

SHORTEST_STEM = 3
DATED = frozenset({"birthdate", "expiry"})  # the types that answer what a date answers


class Marked(NamedTuple):
    """A word or a phrase."""

    mark: str
    start: int
    end: int


class _Glossary:
    """A language's marks. It goes by characters and syllables where spaces do not show the words."""

    def __init__(self, locale: Locale) -> None:
        self.locale = locale
        self.phrases: Phrases[str] = Phrases()
        self.stems: dict[str, str] = {}
        self.is_negative = re.compile(locale.wording.negative_verbs or "(?!)").search
        for mark, listed in _tables(locale):
            for phrase in listed:
                self._add(phrase, mark)

    def _add(self, phrase: str, mark: str) -> None:
        if phrase.endswith("*"):
            self.stems[phrase[:-1]] = mark
            return
        if self.locale.wording.elisions:
            phrase = phrase.replace("'", " ")
        branch = self.phrases
        for unit in [unit for word in phrase.replace("-", " ").split() for unit in _units(word)]:
            branch = branch.setdefault(unit, Phrases())
        branch.meaning = mark

    def longest(self, units: list[str], at: int) -> tuple[int, str]:
        """The end and the mark of the longest phrase here. With none, it ends where it starts."""
        found, branch = (at, ""), self.phrases
        for end in range(at, len(units)):
            if units[end] not in branch:
                break
            branch = branch[units[end]]
            found = (end + 1, branch.meaning) if branch.meaning else found
        if found[1]:
            return found
        word = units[at]
        stems = (self.stems.get(word[:size]) for size in range(len(word), SHORTEST_STEM - 1, -1))
        mark = next(filter(None, stems), NOT * bool(self.is_negative(word)))
        return at + len(mark), mark


_glossary = cache(_Glossary)


def _tables(locale: Locale) -> Iterator[tuple[str, Iterable[str]]]:
    """A later one outranks an earlier one."""
    wording, assent = locale.wording, locale.assent
    yield FILLER, wording.hesitations
    yield CHANGE, wording.corrections
    yield SWAP, wording.changes
    yield NOT, wording.negations
    yield BUT, wording.exceptions
    yield (
        PART,
        [*_listed(locale.letters.positions), *filter(locale.letters.position_nouns.get, locale.letters.position_nouns)],
    )
    yield ASIDE, [*_listed(wording.holds), *_listed(wording.waits)]
    yield UNHEARD, _listed(locale.questions.requests, "again")
    yield COURTESY, wording.courtesies
    for table, marks in ((wording.hints, (SOFT, SOFT_NO, DOUBT)), (wording.answers, (YES, NO, DOUBT))):
        yield from zip(marks, (_listed(table, answer) for answer in ("yes", "no", "")), strict=True)
    own = (
        *((SPEAKER, assent.speakers), (LISTENER, assent.listeners), (ERRAND, assent.errands), (GUESS, assent.guesses)),
        *((FILLER, assent.fillers), (POINTER, assent.pointers), (VALUE, assent.values)),
        *((COURTESY, assent.courtesies), (APOLOGY, assent.apologies), (SOFT, assent.soft), (FIRM, assent.firm)),
        *((NONE, assent.none), (FAULT, assent.faults), (PART, assent.parts), (DOUBT, assent.doubts)),
        *((SWAP, assent.swaps), (CHANGE, assent.changes), (BUT, assent.buts)),
        *((UNHEARD, assent.unheard), (ASIDE, assent.asides)),
        *((ASKS, assent.questions), (TIME, assent.times), (OTHER, assent.others), (UNKNOWN, assent.lookalikes)),
    )
    for mark, text in own:
        yield mark, [locale.writing.key(phrase.strip()) for phrase in text.split(",") if phrase]


def _listed(tree: Phrases[Any], *meanings: str) -> Iterator[str]:
    """A table's phrases, or those with one of some meanings."""
    for word, branch in tree.items():
        if branch.meaning is not None and (not meanings or branch.meaning in meanings):
            yield word
        yield from (f"{word} {rest}" for rest in _listed(branch, *meanings))


def _units(key: str) -> list[str]:
    return list(key) if is_unspaced(key) else key.replace("'", "").split(JOINT)


def marks_of(
    tokens: Tokens, stretch: range, locale: Locale, types: Collection[str] = (), known: dict[int, str] | None = None
) -> list[Marked]:
    """`types` are those of what was asked about. `known` marks the tokens that were read as values."""
    glossary, known = _glossary(locale), known or {}
    owners = [at for at in stretch if _counts(tokens, at) for _ in _units(tokens[at].key)]
    units = [unit for at in dict.fromkeys(owners) for unit in _units(tokens[at].key)]
    marked, n = [], 0
    while n < len(units):
        at = owners[n]
        token, (end, listed) = tokens[at], glossary.longest(units, n)
        mark, stop = listed, owners[end - 1] + 1 if listed else at
        if token.roles & (PUNCTUATION | END) and not (token.key == "." and at in known and at + 1 in known):  # "6. Mai"
            mark = _punctuation(token)
        elif at in known and end <= n + 1 and mark not in (YES, NO):
            mark = known[at]
        elif (topic := _topic_at(tokens, at, locale, types)) and (
            topic[0] > stop or mark in (VALUE, UNKNOWN) or topic[1] == PART
        ):
            stop, mark = topic
            end = next((later for later in range(n, len(units)) if owners[later] >= stop), len(units))
        mark = mark or _unlisted(tokens, at, locale)
        if mark in OTHER + VALUE and ASKS in (listed, glossary.longest(units[n : n + 1], 0)[1]):
            marked.append(Marked(ASKS, at, at))  # "*how* much"
        if mark == YES and token.text.lower() in locale.wording.conditionals and _goes_on(tokens, at, marked):
            mark = SOFT  # "No, si ya lo tengo"
        elif mark == NO and stop == at + 1 and _negates_the_next(tokens, at, locale):
            mark = NOT
        elif mark == FILLER and token.key in locale.numerals.joiners:
            mark = AND
        elif mark in TIME + ERRAND and ("date" in types or "time" in types):
            mark = PART if mark == TIME else VALUE
        marked.append(Marked(mark, at, max(stop, at + 1)))
        marked += [Marked(ASKS, at, at)] * (token.key == "¿")
        n = max(end, n + 1)
    return marked


def _goes_on(tokens: Tokens, at: int, marked: list[Marked]) -> bool:
    """Whether a word stands inside a reply, with no punctuation after it."""
    return any(word.mark not in YES + SOFT + PAUSE for word in marked) and bool(tokens[at + 1].roles & WORD)


def _negates_the_next(tokens: Tokens, at: int, locale: Locale) -> bool:
    """Where one word is both "no" and "not", only punctuation tells "no, está bien" from "no está bien"."""
    key, following, wording = tokens[at].key, tokens[at + 1], locale.wording
    is_both = key in wording.denials or key in wording.verb_negations
    return is_both and bool(following.roles & WORD) and following.key != key and following.key not in wording.courtesies


def is_an_answer(tokens: Tokens, at: int, locale: Locale) -> bool:
    """Whether a word agrees or objects by itself, before the rest of a turn: "almost, it's E-R-I-C"."""
    stands_alone = tokens[at - 1].roles & END and tokens[at + 1].roles & (COMMA | STOP)
    return bool(stands_alone) and _glossary(locale).longest(_units(tokens[at].key), 0)[1] in (FIRM, SOFT, FAULT)


def _counts(tokens: Tokens, at: int) -> bool:
    """Quotes and brackets do not, nor the hyphen of "uh-huh", the point of "a.m." or the stutter of "y-yes"."""
    token, following = tokens[at], tokens[at + 1]
    if token.roles & WORD and following.roles & DASH and following.glued and _is_begun_by(tokens[at + 2], token):
        return False
    if token.roles & (DASH | STOP) and token.key in ".-" and token.glued and following.glued:
        return token.key == "." and len(following.key) > 2 and bool(following.roles & WORD)  # "Fine.What is it?"
    return bool(token.roles & (DASH | STOP | COMMA) or not token.roles & PUNCTUATION or token.key == "¿")


def _is_begun_by(word: Token, stutter: Token) -> bool:
    return word.key != stutter.key and word.key.startswith(stutter.key)


def _punctuation(token: Token) -> str:
    if token.key in ("?", "¿"):
        return QUESTION_MARK if token.key == "?" else PAUSE
    return FULL_STOP if token.roles & (STOP | END) else PAUSE


def _topic_at(tokens: Tokens, at: int, locale: Locale, types: Collection[str]) -> tuple[int, str] | None:
    topic, rest = (phrase_at(tokens, at, table) for table in (locale.questions.topics, locale.questions.remainders))
    types = types if DATED.isdisjoint(types) else (*types, "date")
    if rest and not set(rest[1].split()).isdisjoint(types) and (not topic or rest[0] > topic[0]):
        return rest[0], PART  # "the *last name*"
    if not (topic and topic[1]):
        return None
    named = f"{topic[1]} {rest[1] if rest else ''}".split()
    return topic[0], VALUE if any(name in types for name in named) else OTHER


def _unlisted(tokens: Tokens, at: int, locale: Locale) -> str:
    token = tokens[at]
    if token.roles & CALENDAR and token.key not in locale.calendar.doubtful_months:
        return TIME
    is_a_letter = token.roles & (LETTER | COMMON) == LETTER and tokens[at - 1].key != "'"  # not so in "'s ochtends"
    return FIGURE if token.roles & NUMBER or is_a_letter else UNKNOWN

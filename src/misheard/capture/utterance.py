"""One transcript of what a caller has said since the agent spoke, and what it shows besides a value."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from typing import Any

from msgspec import Struct

from misheard.capture.wanted import Wanted
from misheard.capture.wishes import Words
from misheard.dialogue import objections
from misheard.dialogue.following import values_after, values_held
from misheard.dialogue.links import Asked
from misheard.dialogue.replies import LONGEST_REPLY, Answer
from misheard.language.tables import Phrases, fold
from misheard.records import Word
from misheard.text.clauses import Clause, clauses_of
from misheard.text.marks import ASIDE, OTHER, UNKNOWN
from misheard.text.speech import Speech, find_pauses, place_words
from misheard.text.tokens import (
    CAPITALIZED,
    COMMON,
    LETTER,
    NUMBER,
    PUNCTUATION,
    SIGN_WORD,
    SPELLING,
    WORD,
    Token,
    phrase_at,
    phrase_before,
    skip_back,
)
from misheard.text.word_kinds import harmless_words
from misheard.values.candidates import CLEAR, FITTING, REFUSED, Candidate, Passage
from misheard.values.dictation.pieces import BREAK
from misheard.values.spelling.letters import symbol_at
from misheard.values.types.date_grammar import Day
from misheard.values.types.yesno import YesNo

UNSURE = 0.6  # a word's confidence, below which it is in doubt


class TurnPart(Struct, frozen=True):
    """What came between two ends of a turn."""

    text: str
    words: Sequence[Word] = ()


class Utterance:
    """The caller may have gone on over several parts. `about` is a value that the agent has just `asked` about."""

    def __init__(
        self, wanted: Wanted, parts: Sequence[TurnPart], about: Candidate[Any] | None = None, asked: Asked = "read back"
    ) -> None:
        self.wanted = wanted
        self.parts = parts
        self.about, self.asked = about, asked
        text, pauses, start = "", [], 0
        joint = ", " if wanted.kind.name == "email" else " "  # a domain may be begun again after it
        repeats = wanted.locale.numerals.repeats
        self._unsure: list[range] = []  # of characters
        for part in parts:
            start = len(text)
            pauses += [start] * (part is not parts[0] and fold(text.split()[-1] if text.strip() else "") not in repeats)
            if part.words:
                pauses += [start + at for at in find_pauses(place_words(part.text, part.words))]
                self._unsure += _unsure_places(part, start)
            # A recognizer closes a sentence wherever the turn ended.
            text += part.text if part is parts[-1] else part.text.rstrip(".,…-") + joint
        self.speech = Speech(text, wanted.locale, pauses if wanted.kind.family != "quantity" else ())
        self._last_part = self.speech.position(start) if len(parts) > 1 else 0
        self.passage = Passage(self.speech.tokens, wanted.locale, wanted.fits)
        self.tokens = self.passage.tokens
        self.span = range(len(self.passage))

    @cached_property
    def _reading(self) -> tuple[list[Candidate[Hashable]], Answer]:
        if self.about:
            return values_after(self.wanted.kind, self.speech, self.passage, self.about, self.asked)
        return values_held(self.wanted.kind, self.speech, self.passage, self.span), Answer("")

    @property
    def values(self) -> list[Candidate[Hashable]]:
        """Those that a clerk holds at the end. The one that was asked about comes first."""
        return self._reading[0]

    @property
    def answer(self) -> Answer:
        """To the read-back."""
        return self._reading[1]

    @cached_property
    def answers(self) -> list[Candidate[str]]:
        """Each yes and no, whatever it answers."""
        return list(YesNo().scan(self.passage, self.span))

    @cached_property
    def clauses(self) -> list[Clause]:
        return clauses_of(self.tokens, self.span[:LONGEST_REPLY], self.wanted.locale, (self.wanted.kind.name,))

    @cached_property
    def words(self) -> list[Token]:
        """And numbers, without hesitations."""
        hesitations = self.wanted.locale.wording.hesitations
        return [token for token in self.tokens if token.roles & (WORD | NUMBER) and token.key not in hesitations]

    @cached_property
    def _all_words(self) -> Words:
        return Words(self.speech.text, self.wanted.locale)

    @cached_property
    def talk(self) -> set[int]:
        """The tokens that are about the call, and no value: "hold on", "pardon", "that's wrong"."""
        locale = self.wanted.locale
        phrases = self._phrases(locale.wording.waits, locale.wording.answers, locale.wording.hints)
        requests = (found for found in self._phrases(locale.questions.requests) if self._is_plainly_written(found))
        return {at for phrase in (*phrases, *requests) for at in phrase}

    def _is_plainly_written(self, phrase: range) -> bool:
        return not (self.tokens[phrase.start].roles & self.tokens[phrase.start - 1].roles & CAPITALIZED)

    def _phrases(self, *tables: Any) -> list[range]:
        tokens = self.tokens
        starts = ((at, table) for table in tables for at in self.span if tokens[at].key in table)
        return [range(at, found[0]) for at, table in starts if (found := phrase_at(tokens, at, table))]

    def ends_with(self, found: Candidate[Any] | None) -> bool:
        """Whether the last part has some of a value's words."""
        return found is not None and found.end > self._last_part

    def asks_for_a_moment(self, after: int) -> bool:
        wording, after = self.wanted.locale.wording, max(after, self._last_part)
        if any(phrase.stop > after for phrase in self._phrases(wording.waits or wording.holds)):
            return True
        return after < len(self.span) and self._words_of(range(after, len(self.span))).show("moment")

    def _words_of(self, *stretches: range) -> Words:
        spans = (self.speech.span(stretch.start, stretch.stop) for stretch in stretches if stretch)
        return Words(" ".join([self.speech.text[start:end] for start, end in spans]), self.wanted.locale)

    def words_without(self, found: Candidate[Any] | None) -> Words:
        if found is None:
            return self._all_words
        return self._words_of(self.span[: max(found.start, 0)], self.span[found.end :])

    def unknown_words(self, found: Candidate[Any] | None) -> list[int]:
        """Where words stand that are no part of a value, and that no table explains."""
        used = {at for state in found.history() for at in state.span} if found else set()
        harmless, tokens = harmless_words(self.wanted.locale), self.tokens
        used.update(at for at in self.span if tokens[at].key in self.wanted.locale.wording.contractions)
        marked = (word for clause in self.clauses for word in clause.words if word.mark in UNKNOWN + OTHER + ASIDE)
        places = (word.start for word in marked if word.start not in used and word.start not in self.talk)
        return [at for at in places if tokens[at].key not in harmless and not tokens[at].roles & (LETTER | NUMBER)]

    def holds_only(self, found: Candidate[Any] | None) -> bool:
        """Whether all else in the turn is harmless. A question is not, nor a word of doubt, denial or correction."""
        if found is None or found.stance or found.taken_back():
            return False
        beside = {word.mark for clause in self.clauses for word in clause.words if word.start not in found.span}
        is_asked = any(clause.act == "asks" for clause in self.clauses)
        return not (is_asked or self.words_beside(found) or objections.has_reservations(beside))

    def asks_about_another_matter(self, most_unknown: int = 1) -> bool:
        """As in "Is the ten fifteen with Doctor Patel?", but not "Do you have anything on Friday?"."""
        left = self._all_words.without("first", "last", "earlier", "later")
        unknown = [at for at in self.unknown_words(None) if self.tokens[at].key in left]
        return len(unknown) > most_unknown and any(clause.act == "asks" for clause in self.clauses)

    def rules_out(self, found: Candidate[Any]) -> bool:
        """As in "Thursday's bad for me". A denial that is known to be of one value says nothing of another."""
        clause = self._clause_of(found)
        denied = (self._clause_of(value) for value in self.values if value.stance == "denied")
        if found.stance in REFUSED or clause is None or clause.act == "asks" or clause in denied:
            return found.stance in REFUSED
        is_negative = objections.denies([clause]) and not self._all_words.show("first")
        return is_negative or self._words_of(range(clause.words[0].start, clause.words[-1].end)).show("busy")

    def _clause_of(self, found: Candidate[Any]) -> Clause | None:
        return next((clause for clause in self.clauses if clause.words[-1].end > found.start), None)

    def is_a_question(self) -> bool:
        """Or else a refusal: "why do you need that", "I don't have one"."""
        questions = self.wanted.locale.wording.questions
        return any(token.key in questions for token in self.tokens) or objections.denies(self.clauses)

    def clauses_with(self, found: Candidate[Any]) -> list[Clause]:
        return [clause for clause in self.clauses if any(word.start in found.span for word in clause.words)]

    def marks_of(self, found: Candidate[Any]) -> set[str]:
        return {word.mark for clause in self.clauses for word in clause.words if word.start in found.span}

    def capitals_in(self, found: Candidate[Any]) -> int:
        return sum(bool(self.tokens[at].roles & CAPITALIZED) for at in found.span)

    def breaks_off(self, after: int) -> bool:
        """Whether the last words, from a position on, lead to something that has not come: "my number is", "dot"."""
        locale, tokens, family = self.wanted.locale, self.tokens, self.wanted.kind.family
        wording, numerals = locale.wording, locale.numerals
        if self.speech.text.rstrip(" .,…").rpartition(" ")[2].lower() in wording.hesitations:
            return not self.answers or after > self.span.start
        last = skip_back(tokens, len(self.passage) - 1, PUNCTUATION)
        if last < max(after, self.span.start):
            return False
        token = tokens[last]
        links = locale.calendar.links if self.wanted.is_a_date else ()
        if any(token.key in table for table in (numerals.repeats, numerals.joiners, numerals.points, links)):
            return True
        if token.roles & SIGN_WORD or (family == "words" and symbol_at(tokens, last, locale) == (last + 1, "@")):
            return True
        if self.wanted.kind.name == "time" and token.key in locale.calendar.before_hour:
            return True
        leads: tuple[Phrases[Any], ...] = wording.introductions, wording.surname_leads, locale.letters.as_in
        if any((found := phrase_before(tokens, last + 1, table)) and found[1] != "loose" for table in leads):
            return not (self.is_a_question() or any(answer.end > last for answer in self.answers))
        return token.key in wording.pointers and any(t.key in wording.announcers for t in tokens[last - 2 : last])

    def is_spelled(self, span: range) -> bool:
        letters = [token for token in self.tokens[span.start : span.stop] if token.roles & (LETTER | SPELLING)]
        return len(letters) > 2

    def words_beside(self, found: Candidate[Any]) -> int:
        """How many words and numbers are neither part of a value nor known to be harmless."""
        used = {at for state in found.history() for at in state.span}
        return self._count_unknown([at for at in self.span if at not in used])

    def is_beside_unknown_words(self, span: range) -> bool:
        return self._count_unknown([span.start - 1, span.stop]) > 0

    def _count_unknown(self, places: list[int]) -> int:
        harmless, tokens = harmless_words(self.wanted.locale), map(self.tokens.__getitem__, places)
        return sum(bool(token.roles & (WORD | NUMBER)) and token.key not in harmless for token in tokens)

    def unsure_of(self, candidate: Candidate[Any], key: str) -> frozenset[int]:
        """The places in a value's key that come of words which the recognizer doubted."""
        speech, span = self.speech, candidate.span
        doubted = {at for at in span if self._unsure and any(speech.place(at) in word for word in self._unsure)}
        if not doubted:
            return frozenset()
        places: list[bool] = []
        for start, end, characters in self.wanted.kind.atoms(self.passage.only(span)):
            places += [not doubted.isdisjoint(range(span.start + start, span.start + end))] * len(characters)
        # A phone number's key lacks its prefix.
        is_aligned = self.wanted.kind.family != "quantity" and 0 <= len(places) - len(key) <= 2
        return frozenset(n for n in range(len(key)) if not is_aligned or places[n - len(key)])


def held_state(wanted: Wanted, value: Hashable, said: Candidate[Any] | None) -> Candidate[Any]:
    """A value as the rules of dialogue take it, once it has been read back in its groups."""
    if isinstance(value, Day) and said and said.value.month and said.value.year is None:
        value = value._replace(year=None)  # another month may lie in another year
    if isinstance(value, Day) and said and said.value.relative and said.value.weekday is not None:
        value = value._replace(weekday=said.value.weekday, relative=said.value.relative)  # "next" holds for another day
    grouped = BREAK.join(wanted.groups(str(value))) if wanted.kind.family == "string" else ""
    return Candidate(0, 1, value, FITTING if wanted.format else CLEAR, grouped=grouped)


def is_dictated(token: Token) -> bool:
    """A number, a letter, or a few letters that were run together."""
    is_a_chunk = token.roles & WORD and len(token.key) < 3 and not token.roles & COMMON
    return bool(token.roles & (NUMBER | LETTER | SPELLING) or is_a_chunk)


def _unsure_places(part: TurnPart, offset: int) -> list[range]:
    places, cursor = [], 0
    for word in part.words:
        written = word.word.strip()
        start = part.text.find(written, cursor)
        cursor = start + len(written)
        if word.confidence is not None and word.confidence < UNSURE:
            places.append(range(offset + start, offset + cursor))
    return places

"""`yesno`: the same answer.

A plain "yes" or "no" outranks a hint such as "that's right", which a negation turns round. "No problem" is no answer.
"""

from collections.abc import Iterator
from itertools import pairwise

from misheard.locales import Locale, get_locale
from misheard.text.tokens import (
    ANSWER,
    COMMA,
    COMMON,
    CORRECTION,
    END,
    PUNCTUATION,
    Token,
    Tokens,
    phrase_at,
    skip,
    skip_back,
)
from misheard.values.base import CLEAR, PLAUSIBLE, WEAK, Mention, Passage, SlotType

_TYPED = {"y": "yes", "true": "yes", "1": "yes", "n": "no", "false": "no", "0": "no"}
_CLAUSE = 10  # tokens
_NEGATION_REACH = 5  # words: "I don't believe that is right"


class YesNo(SlotType[str]):
    name = "yesno"
    example = "yes"
    starts = ANSWER
    neighbours_across = PUNCTUATION

    def parse(self, label: str, locale: Locale) -> str | None:
        return _TYPED.get(label.lower()) or self.read_whole(label, locale) or self.read_whole(label, get_locale("en"))

    def read_at(self, passage: Passage, at: int) -> Mention[str] | None:
        tokens, wording = passage.tokens, passage.locale.wording
        plain, hint = phrase_at(tokens, at, wording.answers), phrase_at(tokens, at, wording.hints)
        is_plain = plain is not None and (hint is None or plain[0] >= hint[0])
        found = plain if is_plain else hint
        if found is None:
            return None
        end, answer = found
        if not answer:
            return Mention(at, end, "", WEAK)
        ends_a_clause = tokens[end].roles & (PUNCTUATION | END)
        if is_plain:
            if _is_inside_a_clause(tokens, at, end, passage.locale):
                return Mention(at, end, answer, WEAK, sure=answer == "no")
            return Mention(at, end, answer, CLEAR)
        for before in range(at - 1, max(at - 1 - _NEGATION_REACH, -1), -1):
            if tokens[before].roles & (PUNCTUATION | END):
                break
            if tokens[before].key in wording.negations:
                return Mention(before, end, "no" if answer == "yes" else "yes", PLAUSIBLE)
        is_filler = tokens[at].roles & COMMON and at == 0
        strength = PLAUSIBLE if ends_a_clause and not is_filler else WEAK
        return Mention(at, end, answer, strength, sure=not (is_filler and _puts_off(tokens, end, passage.locale)))

    def scan(self, passage: Passage) -> Iterator[Mention[str]]:
        """Lookalikes are read too, so that the "no" in them is passed over."""
        answers = [mention for mention in super().scan(passage) if mention.value]
        for first, second in pairwise(answers):
            is_taken_back = first.value == "yes" and second.value == "no" and second.strength == PLAUSIBLE
            if is_taken_back and second.start - first.end < 3:
                first.sure = False  # "yeah, that's not right"
        return iter(answers)

    def is_neighbour(self, token: Token, locale: Locale) -> bool:
        return token.key in locale.wording.answers

    def say(self, value: str, locale: Locale) -> str:
        return locale.sayings.words[value]


def _puts_off(tokens: Tokens, end: int, locale: Locale) -> bool:
    """Whether an opening "okay" only leads to a question, or to "hold on"."""
    at = skip(tokens, end, PUNCTUATION)
    asks = any(token.key in locale.wording.questions for token in tokens[at : at + 2])
    return asks or phrase_at(tokens, at, locale.wording.holds) is not None


def _is_inside_a_clause(tokens: Tokens, at: int, end: int, locale: Locale) -> bool:
    """There "no" only negates ("I have no pets", "sí, no tengo"), and a Spanish "si" with no accent means "if"."""
    word, following = tokens[at], tokens[end]
    is_correcting = word.roles & tokens[skip_back(tokens, at - 1, PUNCTUATION)].roles & CORRECTION
    # A transcript that has its commas would have one after a real "Si" too.
    is_misspelled = word.text.lower() in locale.wording.conditionals - {locale.sayings.words.get("yes")}
    opens = at == 0 and not (is_misspelled and any(token.roles & COMMA for token in tokens[end : end + _CLAUSE]))
    return not (opens or is_correcting) and opens_a_clause(word, following, locale)


def opens_a_clause(word: Token, following: Token, locale: Locale) -> bool:
    """The "no" of "no puedo entrar" and "no charges appeared" belongs to the words after it."""
    if following.roles & (PUNCTUATION | END):
        return False
    if word.key in locale.wording.denials or word.text.lower() in locale.wording.conditionals:
        return following.key not in locale.wording.courtesies
    return word.key in locale.wording.negations and not following.roles & COMMON

"""`yesno`: the same answer.

A plain "yes" or "no" outranks a hint such as "that's right", which a negation turns round. "No problem" is no answer.
"""

from collections.abc import Iterator

from misheard.locales import Locale, get_locale
from misheard.text.tokens import ANSWER, COMMON, CORRECTION, END, PUNCTUATION, Token, Tokens, phrase_at, skip_back
from misheard.values.base import CLEAR, PLAUSIBLE, WEAK, Mention, Passage, SlotType

_TYPED = {"y": "yes", "true": "yes", "1": "yes", "n": "no", "false": "no", "0": "no"}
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
            return Mention(at, end, answer, WEAK if _is_inside_a_clause(tokens, at, end, passage.locale) else CLEAR)
        for before in range(at - 1, max(at - 1 - _NEGATION_REACH, -1), -1):
            if tokens[before].roles & (PUNCTUATION | END):
                break
            if tokens[before].key in wording.negations:
                return Mention(before, end, "no" if answer == "yes" else "yes", PLAUSIBLE)
        is_filler = tokens[at].roles & COMMON and at == 0
        return Mention(at, end, answer, PLAUSIBLE if ends_a_clause and not is_filler else WEAK)

    def scan(self, passage: Passage) -> Iterator[Mention[str]]:
        """Lookalikes are read too, so that the "no" in them is passed over."""
        return (mention for mention in super().scan(passage) if mention.value)

    def is_neighbour(self, token: Token, locale: Locale) -> bool:
        return token.key in locale.wording.answers

    def say(self, value: str, locale: Locale) -> str:
        return locale.sayings.words[value]


def _is_inside_a_clause(tokens: Tokens, at: int, end: int, locale: Locale) -> bool:
    """There "no" only negates ("I have no pets", "sí, no tengo"), and a Spanish "si" with no accent means "if"."""
    word, following = tokens[at], tokens[end]
    is_correcting = word.roles & tokens[skip_back(tokens, at - 1, PUNCTUATION)].roles & CORRECTION
    if at == 0 or is_correcting or following.roles & (PUNCTUATION | END):
        return False
    if word.key in locale.wording.denials or word.text.lower() in locale.wording.conditionals:
        return following.key not in locale.wording.courtesies
    return word.key in locale.wording.negations and not following.roles & COMMON

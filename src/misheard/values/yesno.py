"""`yesno`: the same answer.

A plain "yes" or "no" outranks a hint such as "that's right", which a negation turns round. "No problem" is no answer.
"""

from collections.abc import Iterator

from misheard.locales import Locale, get_locale
from misheard.text.tokens import ANSWER, COMMON, CORRECTION, END, PUNCTUATION, phrase_at
from misheard.values.base import CLEAR, PLAUSIBLE, WEAK, Mention, Passage, SlotType

_TYPED = {"y": "yes", "true": "yes", "1": "yes", "n": "no", "false": "no", "0": "no"}
_NEGATION_REACH = 3  # words: "not quite right", "ce n'est pas correct"


class YesNo(SlotType[str]):
    name = "yesno"
    example = "yes"
    starts = ANSWER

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
            # Inside a clause, "no" negates: "I have no pets", "sí, no tengo".
            opens = all(token.roles & PUNCTUATION or token.roles & CORRECTION for token in tokens[max(at - 2, 0) : at])
            negates = tokens[at].key in wording.negations and not ends_a_clause and not tokens[end].roles & COMMON
            is_accent_free = tokens[at].text.lower() == "si" and not ends_a_clause and not opens
            return Mention(at, end, answer, WEAK if (negates and at > 0) or is_accent_free else CLEAR)
        for before in range(at - 1, max(at - 1 - _NEGATION_REACH, -1), -1):
            if tokens[before].roles & (PUNCTUATION | END):
                break
            if tokens[before].key in wording.negations:
                return Mention(before, end, "no" if answer == "yes" else "yes", PLAUSIBLE)
        is_filler = tokens[at].key in ("ok", "okay", "right", "alright", "bueno", "vale") and at == 0
        return Mention(at, end, answer, PLAUSIBLE if ends_a_clause and not is_filler else WEAK)

    def scan(self, passage: Passage) -> Iterator[Mention[str]]:
        """Lookalikes are read too, so that the "no" in them is passed over."""
        return (mention for mention in super().scan(passage) if mention.value)

    def say(self, value: str, locale: Locale) -> str:
        return locale.sayings.words[value]

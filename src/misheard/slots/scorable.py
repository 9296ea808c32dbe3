"""Which slots can be judged in a language that has no tables: those whose verdict no unknown word could change."""

from misheard.slots.judgement import Judgement
from misheard.slots.targets import Reference, Target
from misheard.text.tokens import CAPITALS, DIGITS, LETTER, WORD, Tokens
from misheard.values.candidates import CLEAR
from misheard.values.types.custom import Custom


def is_scorable(target: Target, judgement: Judgement, reference: Reference | None) -> bool:
    kind, place = target.kind, judgement.place
    if kind.family == "answer":
        return False
    if kind.name in ("name", "address"):
        return place is not None  # nothing else shows where they end
    if kind.is_unmarked or isinstance(kind, Custom):
        return True  # a term is looked for, and a user's type reads for itself
    if place is None or reference is None:
        return _is_written_out(target, judgement)
    if kind.family == "quantity" and _digits(place.said) != _digits(target.accepted[0]):
        return False  # of "5 mars 2020", only the year can be read
    said = {token.key for token in reference.clerk.speech.tokens}
    tokens = judgement.speech.tokens
    is_all_read = all(tokens[at].key in said or not _is_a_word(tokens, at) for at in judgement.stretch)
    return judgement.verdict == "correct" or is_all_read


def _is_written_out(target: Target, judgement: Judgement) -> bool:
    """Whether a transcript has no words, or a value in signs that no number word is likely to lengthen."""
    heard, tokens = judgement.heard, judgement.speech.tokens
    if not any(_is_a_word(tokens, at) for at in range(len(judgement.speech))):
        return True
    if heard is None or heard.strength < CLEAR or heard.doubt:
        return False
    if target.kind.family == "quantity":
        return not _is_a_word(tokens, heard.end) and len(_digits(heard.value)) >= len(_digits(target.accepted[0]))
    return judgement.verdict == "correct" or len(_digits(heard.value)) >= len(_digits(target.accepted[0]))


def _is_a_word(tokens: Tokens, at: int) -> bool:
    """Not so the letters of an ID or an email address."""
    if tokens[at].roles & (WORD | LETTER | CAPITALS) != WORD:
        return False
    before, after = tokens[at - 1], tokens[at + 1]
    follows = tokens[at].glued and before.key in ("@", ".", "_")
    leads = after.glued and (after.roles & DIGITS or (after.key in ("@", ".", "_") and tokens[at + 2].glued))
    return not (follows or leads)


def _digits(value: object) -> str:
    return "".join(filter(str.isdigit, str(value)))

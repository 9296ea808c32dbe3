"""What the call's log and the language model may see of the words said while a value is collected."""

from itertools import groupby

from misheard.capture.utterance import is_dictated
from misheard.language import Locale
from misheard.records import Turn
from misheard.text.speech import Speech
from misheard.text.tokens import COMMON, PUNCTUATION
from misheard.values.secrets import MASK, Secrets


def asks_for_a_secret(question: str, locale: Locale) -> bool:
    return bool(Secrets(locale, [[Turn("agent", question)]]))


def without_secrets(text: str, locale: Locale) -> str:
    """Of a caller who gives one unasked."""
    return Secrets(locale, [[Turn("caller", text)]]).shown(text)


def without_dictation(text: str, locale: Locale) -> str:
    """While a secret is being given, any number, month or letter may be a piece of it, and so may a lookalike."""
    speech = Speech(text, locale)
    tokens = speech.tokens
    words = [at for at, token in enumerate(tokens) if token.key and not token.roles & PUNCTUATION]
    dictated = {at for at in words if is_dictated(tokens[at]) or tokens[at].key in locale.calendar.months}
    hidden = dictated | {at for at in words if tokens[at].key in locale.letters.homophones}
    runs = [list(run) for is_hidden, run in groupby(words, hidden.__contains__) if is_hidden]
    for run in reversed(runs):
        if any(at in dictated and not _is_a_plain_word(speech, at) for at in run):
            start, end = speech.span(run[0], run[-1] + 1)
            text = text[:start] + MASK + text[end:]
    return without_secrets(text, locale)


def _is_a_plain_word(speech: Speech, at: int) -> bool:
    """The "I" and "a" of "I want a person", and the "t" of "don't"."""
    token = speech.tokens[at]
    return token.key.isalpha() and len(token.key) == 1 and (bool(token.roles & COMMON) or token.glued)

"""Whether a call seems to be in another language than the one in which it is read."""

from functools import cache
from pkgutil import iter_modules

from misheard import language
from misheard.language import Locale, get_locale
from misheard.records import Conversation
from misheard.text.speech import Speech
from misheard.text.tokens import WORD
from misheard.text.word_kinds import known_words

SAMPLE = 400  # characters of the caller's and, where those are few, of the agent's
AT_HOME = 0.4  # the share of its words that a language's own tables know, at the least
TELLING = 4  # words that only the other language has


def likelier_language(conversation: Conversation, locale: Locale) -> str | None:
    """Its code. The other languages' tables are loaded only for a call whose words fit its own badly."""
    agents = (turn.text for turn in conversation.turns if turn.role == "agent")
    text = " ".join([*conversation.spoken, *agents])[:SAMPLE]
    own, unknown = _known_and_not(text, locale)
    if unknown < TELLING or own >= AT_HOME * (own + unknown) or not locale.has_tables:
        return None
    fits = {code: _known_and_not(text, get_locale(code))[0] for code in _built_in()}
    best = max(fits, key=fits.__getitem__)
    return best if fits[best] >= max(own + TELLING, 2 * own) else None


def _known_and_not(text: str, locale: Locale) -> tuple[int, int]:
    words = {token.key for token in Speech(text, locale).tokens if token.roles & WORD}
    known = len(words & known_words(locale))
    return known, len(words) - known


@cache
def _built_in() -> list[str]:
    return [module.name for module in iter_modules(language.__path__) if len(module.name) == 2]

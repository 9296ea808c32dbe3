"""One figure or one verdict, without a test set."""

from collections.abc import Iterable, Mapping, Sequence, Set
from datetime import date
from typing import Any

from misheard.dialogue.reading import TimedWords, as_words
from misheard.errors import InputError
from misheard.formats.conversations import as_conversation
from misheard.language import get_locale
from misheard.records import Recording, Slot, Transcript
from misheard.slots.evidence import score_slots
from misheard.slots.references import prepare
from misheard.verdicts import SlotResult
from misheard.word_errors.counts import word_counter
from misheard.word_errors.normalizers import check_normalizer


def wer(
    reference: str | Iterable[str], hypothesis: str | Iterable[str], normalizer: str = "standard", locale: str = "en-US"
) -> float:
    """Word errors over reference words, pooled over lists. With no reference words, errors are divided by 1."""
    check_normalizer(normalizer)
    references, hypotheses = _texts(reference, "reference"), _texts(hypothesis, "hypothesis")
    if len(references) != len(hypotheses):
        raise InputError(f"There are {len(references)} references and {len(hypotheses)} hypotheses. Give one for each.")
    errors, words = word_counter(normalizer, get_locale(locale)).total(references, hypotheses)
    return errors / (words or 1)


def _texts(given: str | Iterable[str], side: str) -> list[str]:
    if isinstance(given, Mapping | Set):
        raise InputError(f"Each {side} is paired by its place, so give a list, not a {given.__class__.__name__}.")
    texts = [given] if isinstance(given, str) or not isinstance(given, Iterable) else list(given)
    if not all(issubclass(kind, str) for kind in set(map(type, texts))):
        odd = next(text for text in texts if not isinstance(text, str))
        raise InputError(f"A {side} is {odd!r}, not a text. Give '' for one that is empty.")
    return texts


def check(
    expected: str,
    type: str,  # noqa: A002
    hypothesis: str | TimedWords,
    reference: str | Sequence[Mapping[str, Any]] | None = None,
    *,
    locale: str = "en-US",
    pattern: str | None = None,
    also: Sequence[str] = (),
    now: str | date | None = None,
    called_at: str | date | None = None,
) -> SlotResult:
    """The verdict on one value, from a text, timed words or a conversation.

    `now` settles "tomorrow". So does `called_at`, which is a row's name for it.
    """
    tables = get_locale(locale)
    slot = Slot(type, type, str(expected), (also,) if isinstance(also, str) else tuple(also), pattern)
    recording = Recording("", None, (slot,), called_at=str(now or called_at or "") or None)
    if reference is not None:
        said = _transcript(reference)
        recording.reference, recording.conversation = said.text, said.conversation
    return score_slots(prepare(recording, tables, finds_slots=False), _transcript(hypothesis), tables)[0]


def _transcript(given: Any) -> Transcript:
    """From a text, which may have lines with roles; from chat messages; or from timed words."""
    if not isinstance(given, str) and not any(isinstance(item, Mapping) and "role" in item for item in given):
        return Transcript("", *as_words(given))
    conversation = as_conversation(given)
    return Transcript("", " ".join(conversation.spoken) if conversation else given, conversation=conversation)

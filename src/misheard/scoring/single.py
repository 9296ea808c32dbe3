"""One figure or one verdict, without a test set."""

from collections.abc import Iterable, Mapping, Sequence, Set

from misheard.errors import InputError
from misheard.locales import get_locale
from misheard.records import Recording, Slot, Transcript
from misheard.scoring.results import SlotResult
from misheard.scoring.slot_results import score_slots
from misheard.scoring.targets import prepare
from misheard.scoring.word_errors import word_counter
from misheard.text.normalizers import check_normalizer
from misheard.values.agent import TimedWords, as_words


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
    reference: str | None = None,
    *,
    locale: str = "en-US",
    pattern: str | None = None,
    also: Sequence[str] = (),
) -> SlotResult:
    """The verdict on one value, from a text or from timed words."""
    tables = get_locale(locale)
    slot = Slot(type, type, str(expected), (also,) if isinstance(also, str) else tuple(also), pattern)
    prepared = prepare(Recording("", reference, (slot,)), tables, finds_slots=False)
    transcript = Transcript("", hypothesis) if isinstance(hypothesis, str) else Transcript("", *as_words(hypothesis))
    return score_slots(prepared.targets, prepared.anchors, transcript, tables)[0]

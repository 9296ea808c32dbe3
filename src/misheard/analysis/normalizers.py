"""WER under each normalizer, to see whether a ranking is the normalizer's doing.

The other normalizers would cost many times the comparison itself, so a large set is sampled: each system's WER on
the whole set is moved by as much as the other normalizer moves it on the sample.
"""

from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from misheard.analysis.rescoring import rescore
from misheard.records import Recording
from misheard.scoring import Scorecard
from misheard.text.normalizers import NORMALIZERS

SAMPLE_WORDS = 150_000  # over all systems


class NormalizerRanking(Struct):
    """Each system's pooled WER under one normalizer, lowest first."""

    normalizer: str
    wer: dict[str, float]
    estimated: bool


def rank_by_normalizer(card: Scorecard) -> list[NormalizerRanking]:
    """The ranking under the scorecard's own normalizer, then under the others. Empty without references."""
    if not all(system.wer.reference_words for system in card.systems):
        return []
    rows = _sample(card)
    recordings = [replace(card.testset.recordings[row], slots=()) for row in rows]
    estimated = len(rows) < sum(recording.reference is not None for recording in card.testset.recordings)
    rankings = [_ranking(card, card.settings.normalizer, [system.wer.pooled or 0 for system in card.systems], False)]
    offsets = [
        (system.wer.pooled or 0)
        - sum(system.recordings[row].errors for row in rows)
        / max(1, sum(system.recordings[row].reference_words for row in rows))
        for system in card.systems
    ]
    for normalizer in NORMALIZERS:
        if normalizer != card.settings.normalizer:
            results = rescore(card, recordings, card.transcripts, normalizer=normalizer, find_slots=False)
            rates = [max(0, (result.wer.pooled or 0) + offset) for result, offset in zip(results, offsets, strict=True)]
            rankings.append(_ranking(card, normalizer, rates, estimated))
    return rankings


def ranking_change(rankings: list[NormalizerRanking]) -> str | None:
    """For each other normalizer that reorders the systems, the swap nearest the top."""
    if not rankings:
        return None
    used, *others = rankings
    changes = []
    for other in others:
        overtaken = (
            (ahead, behind)
            for behind in used.wer
            for ahead in other.wer
            if used.wer[behind] < used.wer[ahead] and other.wer[ahead] < other.wer[behind]
        )
        if swap := next(overtaken, None):
            changes.append(f"under “{other.normalizer}”, {swap[0]} overtakes {swap[1]}")
    if not changes:
        return None
    estimate = " (estimated from a sample of the recordings)" if others[0].estimated else ""
    return f"The WER ranking changes with the normalizer{estimate}: {'; '.join(changes)}."


def _sample(card: Scorecard) -> list[int]:
    """The positions of recordings with a reference, drawn by their ids so that row order does not matter."""
    recordings: list[Recording] = card.testset.recordings
    rows = [row for row, recording in enumerate(recordings) if recording.reference is not None]
    rows.sort(key=lambda row: crc32(recordings[row].id.encode()))
    room = SAMPLE_WORDS // len(card.systems)
    for taken, row in enumerate(rows):
        if room <= 0:
            return rows[:taken]
        room -= card.systems[0].recordings[row].reference_words
    return rows


def _ranking(card: Scorecard, normalizer: str, rates: list[float], estimated: bool) -> NormalizerRanking:
    names = (system.name for system in card.systems)
    return NormalizerRanking(
        normalizer, dict(sorted(zip(names, rates, strict=True), key=lambda pair: pair[1])), estimated
    )

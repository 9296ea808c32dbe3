"""WER under each normalizer, to see whether a ranking is the normalizer's doing.

The other normalizers would cost many times the comparison itself, so a large set is sampled: each system's WER on
the whole set is moved by as much as the other normalizer moves it on the sample.
"""

from bisect import bisect_left
from itertools import accumulate, islice
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from misheard.analysis.rescoring import rescore
from misheard.analysis.tallies import pooled, tally
from misheard.scoring import Scores
from misheard.word_errors.normalizers import NORMALIZERS

TRIED = [name for name in NORMALIZERS if name != "leaderboard"]  # that one needs an extra, and is close to whisper
SAMPLE_WORDS = 750_000  # over all systems
SLOWER = {"whisper": 5}  # so its sample is that much smaller


class NormalizerRanking(Struct, frozen=True):
    """Each system's pooled WER under one normalizer, lowest first."""

    normalizer: str
    wer: dict[str, float]
    estimated: bool


def rank_by_normalizer(card: Scores) -> list[NormalizerRanking]:
    """The ranking under the scorecard's own normalizer, then under the others. Empty without references."""
    if not all(system.wer.reference_words for system in card.systems):
        return []
    own = {system.name: system.wer.pooled or 0 for system in card.systems}
    recordings = card.testset.recordings
    rows = [row for row, recording in enumerate(recordings) if recording.reference is not None]
    rows.sort(key=lambda row: crc32(recordings[row].id.encode()))  # a shuffle that ignores the rows' order
    others = [_rescored(card, rows, name) for name in TRIED if name != card.settings.normalizer]
    return [NormalizerRanking(card.settings.normalizer, _lowest_first(own), estimated=False), *others]


def ranking_change(rankings: list[NormalizerRanking]) -> str | None:
    """For each other normalizer that reorders the systems, the swap nearest the top."""
    changes: list[str] = []
    for other in rankings[1:]:
        used = rankings[0].wer
        swaps = (
            f"under “{other.normalizer}”, {ahead} overtakes {behind}{' (estimated from a sample)' * other.estimated}"
            for behind in used
            for ahead in other.wer
            if used[behind] < used[ahead] and other.wer[ahead] < other.wer[behind]
        )
        changes += islice(swaps, 1)
    return f"The WER ranking changes with the normalizer: {'; '.join(changes)}." if changes else None


def _rescored(card: Scores, rows: list[int], normalizer: str) -> NormalizerRanking:
    words = accumulate(card.systems[0].recordings[row].reference_words for row in rows)
    sample = rows[: bisect_left(list(words), SAMPLE_WORDS / SLOWER.get(normalizer, 1) / len(card.systems)) + 1]
    recordings = [replace(card.testset.recordings[row], slots=()) for row in sample]
    results = rescore(card, recordings, card.transcripts, normalizer=normalizer, find_slots=False)
    rates = {}
    for system, result in zip(card.systems, results, strict=True):
        on_sample = pooled(tally([system.recordings[row] for row in sample]).wer) or 0
        rates[system.name] = max(0, (result.wer.pooled or 0) + ((system.wer.pooled or 0) - on_sample))
    return NormalizerRanking(normalizer, _lowest_first(rates), estimated=len(sample) < len(rows))


def _lowest_first(rates: dict[str, float]) -> dict[str, float]:
    return {name: rates[name] for name in sorted(rates, key=rates.__getitem__)}

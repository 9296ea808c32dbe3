"""Give every headline rate its 95% interval, and say when a test set is too small to tell."""

from misheard._plumbing.wording import Interval
from misheard.analysis.resampling import Z_95, round_up, sample, share_interval, wer_interval
from misheard.analysis.tallies import Tallies, Tally, tally
from misheard.scoring import Scores
from misheard.scoring.breakdowns import groups
from misheard.scoring.results import Breakdown, Figures, RecordingResult

# An interval that reaches further than this to either side, on average, draws a remark.
SLOT_MARGIN = 0.05
WER_MARGIN = 0.02


def add_intervals(card: Scores) -> None:
    """Fill in every `interval` of the scorecard, its breakdowns included."""
    for system in card.systems:
        tallies = tally(system.recordings)
        fill_intervals(system, tallies)
        if remark := _too_small(system, tallies):
            system.notes.append(remark)
    for tag in card.settings.by:
        positions = groups(card.testset, tag)
        for system in card.systems:
            add_group_intervals(system.by[tag], system.recordings, positions)


def add_group_intervals(breakdown: Breakdown, results: list[RecordingResult], positions: dict[str, list[int]]) -> None:
    for name, rows in positions.items():
        fill_intervals(breakdown.groups[name], tally([results[row] for row in rows]))


def fill_intervals(figures: Figures, tallies: Tallies) -> None:
    wer = sample(tallies.wer_counts())
    figures.wer.interval = wer_interval(wer) if wer else None
    figures.slots.interval = interval_of_share(tallies.slots)
    figures.calls.interval = interval_of_share(tallies.calls)
    for name, counts in tallies.slot_types.items():
        figures.slot_types[name].interval = interval_of_share(counts)


def interval_of_share(counts: Tally) -> Interval | None:
    share = sample(counts.values())
    return share_interval(share) if share else None


def _too_small(figures: Figures, tallies: Tallies) -> str | None:
    """A remark on the slots' interval or, in a set without slots, on that of WER."""
    if figures.slots.interval:
        subject, interval, wanted = "slots right", figures.slots.interval, SLOT_MARGIN
    elif figures.wer.interval:
        subject, interval, wanted = "WER", figures.wer.interval, WER_MARGIN
    else:
        return None
    margin = (interval[1] - interval[0]) / 2
    if margin <= wanted:
        return None
    calls = len(tallies.slots if figures.slots.interval else tallies.wer)
    # A margin shrinks with the root of the calls. Wilson's is also held in by 0 and 100%, as if by Z² calls more.
    needed = round_up((calls + Z_95**2) * (margin / wanted) ** 2)
    return (
        f"Too few calls ({calls:,}) for a precise figure. "
        f"About {needed:,} such calls would give {subject} to ±{wanted * 100:.0f} points."
    )

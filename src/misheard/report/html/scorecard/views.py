"""What the page shows of one system. Anything that could hold a caller's words passes through here, to be masked."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from msgspec.structs import replace

from misheard.analysis.advice import Advice, advise
from misheard.analysis.confusions import character_confusions
from misheard.analysis.differences import failures
from misheard.analysis.intervals import add_group_intervals
from misheard.analysis.tallies import tally
from misheard.report.html.scorecard.plot import CallsPlot, plot_calls
from misheard.report.masking import Mask, numbered_group, with_group_names
from misheard.report.redaction import without_values
from misheard.scoring import Scores
from misheard.scoring.breakdowns import break_down, groups
from misheard.scoring.results import Breakdown, Confusion, Figures, SystemResult

MOST_TAGS = 4
MOST_GROUPS = 12


@dataclass(frozen=True)
class Group:
    name: str
    figures: Figures
    worst_slots: bool
    worst_wer: bool


@dataclass(frozen=True)
class SystemView:
    position: int  # in the scorecard
    result: SystemResult
    plot: CallsPlot | None
    losses: Counter[str]  # failed slots by cause, with those that the agent's extraction lost
    lossy_types: set[str]
    tags: dict[str, tuple[Breakdown, list[Group]]]
    characters: list[Confusion]
    words: list[Confusion]
    advice: Advice


def system_view(card: Scores, as_captured: Scores, position: int, mask: Mask, *, redact: bool) -> SystemView:
    """Whatever leads to the list of failures is counted as that list is: `as_captured`."""
    result, sent = card.systems[position], as_captured.systems[position]
    advice = advise(card, result.name)
    by = with_group_names(result.by or _by_small_tags(card, result), numbered_group if redact else mask.group)
    return SystemView(
        position=position,
        result=mask.remarks(result),
        plot=plot_calls(tally(sent.recordings)),
        losses=Counter(slot.cause for slot in failures(sent) if slot.cause),
        lossy_types={name for name, counts in sent.slot_types.items() if counts.correct < counts.count},
        tags={tag: (breakdown, _groups(breakdown)) for tag, breakdown in by.items()},
        characters=[] if redact else character_confusions(slot for row in result.recordings for slot in row.slots),
        words=[] if redact else mask.confusions(result),
        advice=replace(advice, fixes=list(map(without_values, advice.fixes))) if redact else mask(advice),
    )


def _by_small_tags(card: Scores, result: SystemResult) -> dict[str, Breakdown]:
    """Where nobody asked for a breakdown: by the first few tags that sort the recordings into a few groups."""
    values: defaultdict[str, set[str]] = defaultdict(set)
    for recording in card.testset.recordings:
        for tag, value in (recording.tags or {}).items():
            values[tag].add(value)
    most = min(MOST_GROUPS, result.recording_count // 2)
    breakdowns = {}
    for tag in [tag for tag in values if 1 < len(values[tag]) <= most][:MOST_TAGS]:
        positions = groups(card.testset, tag)
        breakdowns[tag] = break_down(card.testset, result.recordings, positions, cer=False)
        add_group_intervals(breakdowns[tag], result.recordings, positions)
    return breakdowns


def _groups(breakdown: Breakdown) -> list[Group]:
    shown = [
        Group(name, figures, name == breakdown.worst_slots, name == breakdown.worst_wer)
        for name, figures in breakdown.groups.items()
    ]
    return sorted(shown, key=lambda group: _standing(group.figures))


def _standing(figures: Figures) -> tuple[bool, float, float]:
    return figures.slots.rate is None, figures.slots.rate or 0, -(figures.wer.pooled or 0)

"""What the page shows of one system. Anything that could hold a caller's words passes through here, to be masked."""

from dataclasses import dataclass

from msgspec.structs import replace

from misheard.analysis.advice import Advice, advise
from misheard.analysis.confusions import character_confusions
from misheard.analysis.tallies import tally
from misheard.report.html.plot import Plot, plot_calls
from misheard.scoring import Scorecard
from misheard.scoring.results import Breakdown, Confusion, Figures, SystemResult

MASK = "•••"  # of one length, since the length of a yes or a no would give it away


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
    plot: Plot | None
    groups: dict[str, list[Group]]  # by tag, worst first
    characters: list[Confusion]
    words: list[Confusion]
    advice: Advice


def system_view(card: Scorecard, position: int, *, redact: bool) -> SystemView:
    result = card.systems[position]
    advice = advise(card, result.name)
    return SystemView(
        position=position,
        result=result,
        plot=plot_calls(tally(result.recordings)),
        groups={tag: _groups(breakdown, redact) for tag, breakdown in result.by.items()},
        characters=[] if redact else character_confusions(result),
        words=[] if redact else result.confusions,
        advice=_masked(advice) if redact else advice,
    )


def _groups(breakdown: Breakdown, redact: bool) -> list[Group]:
    """A tag's values may be callers' names or numbers, so a redacted page numbers the groups."""
    groups = [
        Group(
            f"group {number}" if redact else name, figures, name == breakdown.worst_slots, name == breakdown.worst_wer
        )
        for number, (name, figures) in enumerate(breakdown.groups.items(), 1)
    ]
    return sorted(groups, key=lambda group: _standing(group.figures))


def _standing(figures: Figures) -> tuple[bool, float, float]:
    return figures.slots.rate is None, figures.slots.rate or 0, -(figures.wer.pooled or 0)


def _masked(advice: Advice) -> Advice:
    fixes = [
        replace(
            fix,
            evidence=[replace(slot, expected=MASK, heard=slot.heard and MASK) for slot in fix.evidence],
            key_terms=[],
            read_backs=[replace(read_back, wording=MASK) for read_back in fix.read_backs],
        )
        for fix in advice.fixes
    ]
    return replace(advice, fixes=fixes)

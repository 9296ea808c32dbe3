"""Pick a setting for each line: the fewest slots lost, then the fewest false key terms, then the shortest wait."""

from collections import defaultdict
from math import inf

from misheard.analysis.differences import difference
from misheard.analysis.tallies import Tally
from misheard.trial.grid import OF_THE_LINE
from misheard.trial.results import Recommendation, Tried
from misheard.wording import counted, p_value

WORTH_A_WORD = 0.1  # seconds of waiting


def recommend(settings: list[Tried], tallies: dict[str, Tally], max_wait: float | None) -> list[Recommendation]:
    by_line: defaultdict[tuple[str | None, ...], list[Tried]] = defaultdict(list)
    for tried in settings:
        by_line[tuple(map(tried.values.get, OF_THE_LINE))].append(tried)
    return [_choose(rivals, tallies, max_wait) for rivals in by_line.values() if len(rivals) > 1]


def _wait(tried: Tried) -> float:
    return tried.wait.median if tried.wait else inf


def _choose(settings: list[Tried], tallies: dict[str, Tally], max_wait: float | None) -> Recommendation:
    live = [tried for tried in settings if tried.ends_turns] or settings
    in_time = [tried for tried in live if max_wait is None or _wait(tried) <= max_wait]
    ranked = sorted(
        in_time or [min(live, key=_wait)],
        key=lambda tried: (tried.lost, sum((tried.false_terms or {}).values()), _wait(tried)),
    )
    best = ranked[0]
    waiting = f", at a median wait of {best.wait.median:.2f} s" if best.wait else ""
    reasons = [f"It loses {best.lost} of {counted(best.slots, 'slot')}{waiting}."]
    if not in_time:
        reasons.append(f"No setting answers within {max_wait:g} s; this one comes nearest.")
    if len(live) < len(settings):
        reasons.append("Settings that never end a turn are left out, since a live call cannot run that way.")
    # The nearest that does worse, and the nearest that is faster.
    worse = next((tried for tried in ranked if tried.lost > best.lost), None)
    faster = next((tried for tried in ranked if _wait(tried) < _wait(best) - WORTH_A_WORD), None)
    for rival in {tried.name: tried for tried in (worse, faster) if tried}.values():
        change = difference(tallies[rival.name], tallies[best.name], share=True)
        sooner = f" and answers {_wait(best) - _wait(rival):.2f} s sooner" if rival is faster else ""
        certainty = "unlikely to be chance" if change.significant else "which may be chance"
        reasons.append(f"{rival.name} loses {rival.lost - best.lost} more ({p_value(change.p)}, {certainty}){sooner}.")
    return Recommendation(best.name, reasons)

"""Pick a setting for each line: the fewest slots lost, then the fewest false key terms, then the shortest wait.

A failed transcription says nothing of its setting, so settings are compared on the recordings that all of them got.
"""

from collections import defaultdict
from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from misheard._plumbing.wording import counted, listed, p_value
from misheard.analysis.differences import difference
from misheard.analysis.tallies import Tally, tally
from misheard.scoring.results import SystemResult
from misheard.trial.grid import OF_THE_LINE
from misheard.trial.results import Recommendation, Tried

WORTH_A_WORD = 0.1  # seconds of waiting
MOST_FAILED = 0.1  # of the recordings; past this a setting is left out, lest all be judged on what little it got
MOST_NAMED = 3


class Rival(NamedTuple):
    """A setting, on the recordings that are compared. The first three fields rank it."""

    lost: int
    false_terms: int
    wait: float
    name: str
    slots: Tally


def recommend(
    settings: list[Tried], results: dict[str, SystemResult], max_wait: float | None
) -> tuple[list[Recommendation], list[str]]:
    """The recommendations, and why a line has none. `results` is by setting."""
    by_line: defaultdict[str, list[Tried]] = defaultdict(list)
    for tried in settings:
        by_line[" ".join(f"{name}={tried.values[name]}" for name in OF_THE_LINE if name in tried.values)].append(tried)
    if all(len(rivals) == 1 for rivals in by_line.values()):
        why = "Only the line differs, which is a condition and no choice" if settings[1:] else "Only one setting ran"
        return [], [f"{why}. Vary something to choose between, as in --vary endpointing=300,800."]
    chosen, undecided = [], []
    for line, rivals in by_line.items():
        outages = _outages({tried.name: results[tried.name] for tried in rivals})
        judged = [tried for tried in rivals if tried.name not in outages]
        if len(judged) > 1:
            chosen.append(_choose(judged, results, max_wait, list(outages.values())))
        else:
            lack = f"Too few settings{f' with {line}' if line else ''} were transcribed to compare."
            undecided.append(" ".join([lack, *outages.values()]))
    return chosen, undecided


def _outages(results: dict[str, SystemResult]) -> dict[str, str]:
    """The settings that failed too often. A recording that failed under all, as a broken file does, is no outage."""
    everywhere = set.intersection(*(set(result.failed) for result in results.values()))
    return {
        name: f"{name} is left out: its engine failed on {len(result.failed):,} of "
        f"{counted(result.recording_count, 'recording')}. Run again to retry them."
        for name, result in results.items()
        if len(result.failed) - len(everywhere) > MOST_FAILED * (result.recording_count - len(everywhere))
    }


def _choose(
    settings: list[Tried], results: dict[str, SystemResult], max_wait: float | None, outages: list[str]
) -> Recommendation:
    live = [tried for tried in settings if tried.ends_turns] or settings
    failed = {recording for tried in live for recording in results[tried.name].failed}
    ranked = sorted((_rival(tried, results[tried.name], failed) for tried in live), key=lambda rival: rival[:3])
    in_time = [rival for rival in ranked if max_wait is None or rival.wait <= max_wait]
    best = in_time[0] if in_time else min(ranked, key=lambda rival: rival.wait)
    slots = counted(sum(count for _, count in best.slots.values()), "slot")
    waiting = f", at a median wait of {best.wait:.2f} s" if best.wait < inf else ""
    reasons = [f"It loses {best.lost} of {slots}{waiting}."]
    if failed:
        reasons.append(f"That leaves out {counted(len(failed), 'recording')} on which an engine failed.")
    if max_wait is not None:
        reasons += _limit(best, ranked[0], max_wait, len(ranked) - len(in_time))
    reasons += [*_tie(best, in_time), *_nearest(best, in_time), *outages]
    if len(live) < len(settings):
        reasons.append("Settings that never end a turn are left out, since a live call cannot run that way.")
    return Recommendation(best.name, reasons)


def _rival(tried: Tried, result: SystemResult, failed: set[str]) -> Rival:
    slots = tally([row for row in result.recordings if row.id not in failed]).slots
    lost = sum(count - right for right, count in slots.values())
    wait = tried.wait.median if tried.wait else inf
    return Rival(lost, sum((tried.false_terms or {}).values()), wait, tried.name, slots)


def _limit(best: Rival, unlimited: Rival, max_wait: float, too_slow: int) -> Iterator[str]:
    """What the limit on waiting did to the choice."""
    limit = f"the limit of {max_wait:g} s (--max-wait)"
    if best.wait > max_wait:
        yield f"No setting answers within {limit}; this one comes nearest."
    elif too_slow:
        yield f"{counted(too_slow, 'setting')} went over {limit}."
    if unlimited.lost < best.lost:
        waits = f"waits {unlimited.wait:.2f} s" if unlimited.wait < inf else "has no measured wait"
        fewer = f"loses {best.lost - unlimited.lost} fewer ({_certainty(unlimited, best)})"
        yield f"Without the limit, take {unlimited.name}: it {fewer} and {waits}."


def _tie(best: Rival, ranked: list[Rival]) -> Iterator[str]:
    tied = [rival for rival in ranked[1:] if rival.lost == best.lost]
    if not tied:
        return
    names = [rival.name for rival in tied[:MOST_NAMED]] + [f"{len(tied) - MOST_NAMED} more"] * (len(tied) > MOST_NAMED)
    tie = f"It ties on slots with {listed(names)}"
    if best.false_terms < tied[0].false_terms:
        yield f"{tie}, and writes fewer false key terms: {best.false_terms} against {tied[0].false_terms}."
    elif WORTH_A_WORD <= tied[0].wait - best.wait < inf:
        yield f"{tie}, and answers {tied[0].wait - best.wait:.2f} s sooner."
    else:
        yield f"{tie}. The wait does not tell it from {tied[0].name}, so either will do."


def _nearest(best: Rival, ranked: list[Rival]) -> Iterator[str]:
    """The nearest that does worse, and the nearest of those that is faster."""
    worse = [rival for rival in ranked if rival.lost > best.lost]
    faster = [rival for rival in worse if rival.wait < best.wait - WORTH_A_WORD][:1]
    for rival in worse[:1] + [rival for rival in faster if rival is not worse[0]]:
        sooner = f" and answers {best.wait - rival.wait:.2f} s sooner" if rival in faster else ""
        yield f"{rival.name} loses {rival.lost - best.lost} more ({_certainty(best, rival)}){sooner}."


def _certainty(one: Rival, other: Rival) -> str:
    change = difference(one.slots, other.slots, share=True)
    return f"{p_value(change.p)}, {'unlikely to be chance' if change.significant else 'which may be chance'}"

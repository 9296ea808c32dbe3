"""A history's figures over time, and what stands out. These records are the JSON of `misheard trend`."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from msgspec import Struct

from misheard.analysis.resampling import sample, share_interval, wer_interval
from misheard.analysis.tallies import SLOTS, WER
from misheard.errors import InputError
from misheard.history.drift import FEWEST_RUNS, Drift, Flip, comparable, find_drift, find_flips
from misheard.history.runs import FORMAT, History, Run
from misheard.history.series import SeriesEntry, entries
from misheard.history.standing import family
from misheard.outputs import Named
from misheard.scoring.signature import changes
from misheard.wording import Interval, counted, listed, p_value, percent

FEWEST_CALLS = 8  # with fewer, even a fall in every one of them could be chance


class Figure(Struct, frozen=True, gc=False):
    rate: float
    interval: Interval


class TrendPoint(Struct, frozen=True):
    """One system in one run."""

    run: int  # its place in the history by time, from 1
    time: str
    commit: str | None
    passed: bool | None
    changed: list[str]  # since the run before: "test set", "rules", "settings"
    figures: dict[str, Figure]  # by measure: "slots", each slot type, and "WER"
    selection: str = ""  # what `--where` and `--types` chose


class SystemTrend(Struct, frozen=True):
    name: str
    findings: list[str]
    drift: list[Drift]
    flips: list[Flip]
    notes: list[str]
    runs: list[TrendPoint]
    selection: str = ""  # runs of another are listed, and neither drawn nor tested

    @property
    def title(self) -> str:
        return self.name + f" ({self.selection})" * bool(self.selection)

    @property
    def drawn(self) -> list[TrendPoint]:
        return [point for point in self.runs if point.selection == self.selection]

    @property
    def measures(self) -> list[str]:
        """Those of the latest run: all slots, the types, then WER."""
        return sorted(self.drawn[-1].figures, key=lambda measure: (measure != SLOTS, measure == WER, measure))

    def over_time(self, measure: str) -> list[tuple[TrendPoint, Figure]]:
        return [(point, point.figures[measure]) for point in self.drawn if measure in point.figures]

    def best(self, measure: str) -> tuple[TrendPoint, Figure]:
        """The latest of the best."""
        pick = min if measure == WER else max
        return pick(reversed(self.over_time(measure)), key=lambda pair: pair[1].rate)


class Trend(Struct, frozen=True):
    format: int
    history: str
    systems: list[SystemTrend]
    notes: list[str]


def read_trend(path: Named, system: str | None = None, last: int | None = None) -> Trend:
    history = History(path)
    return Trend(FORMAT, history.path.name, trends(history.runs, system, last), history.notes)


def trends(runs: Iterable[Run], system: str | None = None, last: int | None = None) -> list[SystemTrend]:
    if last is not None and last < 1:
        raise InputError(f"Cannot show the last {last} runs. Give 1 or more.")
    each_run = list(entries(runs))
    if system is None:
        all_series = _by_system(each_run)
    elif named := [entry for run in each_run for entry in run if entry.system == system]:
        all_series = [named]
    else:
        names = list(dict.fromkeys(entry.system for run in each_run for entry in run))
        raise InputError(f"The history has no system {system!r}. It has {', '.join(names[-10:])}.")
    return [trend for series in all_series for trend in _by_selection(series[-(last or 0) :])]


def _by_system(each_run: list[list[SeriesEntry]]) -> list[list[SeriesEntry]]:
    """Runs of one system each are one series, since names often hold a date. A run of several adds its namesake."""
    in_order = [run[0].system for run in each_run if len(run) == 1]
    alone, families = set(in_order), set(map(family, in_order))
    ran_side_by_side = any(sum(entry.system in alone for entry in run) > 1 for run in each_run)
    are_several = ran_side_by_side or (_take_turns(in_order) and len(in_order) < len(each_run))
    by_name: dict[str | None, list[SeriesEntry]] = {None: []}
    for run in each_run:
        own = [one for one in run if one.system in alone] or [one for one in run if family(one.system) in families]
        for entry in run:
            joins = not are_several and len(own) == 1 and entry is own[0]
            by_name.setdefault(None if joins else entry.system, []).append(entry)
    return list(filter(None, by_name.values()))


def _by_selection(series: Sequence[SeriesEntry]) -> Iterator[SystemTrend]:
    """A selection that is run again and again has its own trend. One that was only tried goes along with the first."""
    counts = Counter(entry.selection for entry in series)
    regular = sorted(selection for selection in counts if counts[selection] >= FEWEST_RUNS)
    first, *others = regular or ["" if "" in counts else series[-1].selection]
    yield _trend([entry for entry in series if entry.selection not in others], first)
    for selection in others:
        yield _trend([entry for entry in series if entry.selection == selection], selection)


def _trend(series: Sequence[SeriesEntry], selection: str) -> SystemTrend:
    alike, calls = comparable([entry for entry in series if entry.selection == selection])
    drift, flips = find_drift(alike, calls), find_flips(alike)
    labels = {entry.number: entry.label for entry in alike}
    findings = [_in_words(one, labels[one.best_run]) for one in drift] or [_steady(len(alike), len(calls))]
    if flips:
        findings.append(f"Slots that flip back and forth between passing and failing: {len(flips):,}.")
    before: dict[str, SeriesEntry] = {}
    points = []
    for entry in series:
        points.append(_point(before.get(entry.selection, entry), entry))
        before[entry.selection] = entry
    return SystemTrend(alike[-1].system, findings, drift, flips, _notes(series, alike, len(calls)), points, selection)


def _point(before: SeriesEntry, entry: SeriesEntry) -> TrendPoint:
    figures = {
        measure: Figure(calls.rate, (wer_interval if measure == WER else share_interval)(calls))
        for measure, counts in entry.counts.items()
        if (calls := sample(filter(any, zip(counts.parts, counts.wholes, strict=True))))
    }
    changed = changes(before.signature, entry.signature)
    what = {"test set": changed.data, "rules": changed.rules, "settings": changed.settings}
    return TrendPoint(
        entry.number,
        entry.time,
        entry.commit,
        entry.passed,
        [name for name in what if what[name]],
        figures,
        entry.selection,
    )


def _in_words(drift: Drift, best_run: str) -> str:
    subject = {SLOTS: "slots right", WER: WER}.get(drift.measure, f"{drift.measure} slots")
    return (
        f"Drift in {subject}: {percent(drift.latest)} now, from a best of {percent(drift.best)} in run "
        f"{drift.best_run} ({best_run}); {p_value(drift.p)} over {drift.runs:,} runs."
    )


def _steady(runs: int, calls: int) -> str:
    if runs < FEWEST_RUNS:
        return f"Too few runs to show a trend: {runs}, and it takes {FEWEST_RUNS}."
    if calls < FEWEST_CALLS:
        return f"Too few calls to tell a decline from chance: {calls}."
    return f"Nothing has slipped by more than chance over {counted(runs, 'run')}."


def _notes(series: Sequence[SeriesEntry], alike: Sequence[SeriesEntry], calls: int) -> list[str]:
    notes = []
    tested = {entry.number for entry in alike}
    if apart := [entry.number for entry in series if entry.number not in tested]:
        runs = f"Runs before {alike[0].number}" if apart[-1] < alike[0].number else f"Run {_some(apart)}"
        notes.append(f"{runs} had other rules, settings, calls or slots: shown, but not tested.")
    if any(len(entry.shape.by_recording.calls) > calls for entry in alike):
        notes.append(f"The test set changed, so the findings rest on the {counted(calls, 'call')} that the runs share.")
    if holed := [entry.number for entry in alike if entry.untranscribed]:
        notes.append(f"Transcripts were missing, and count as all wrong, in run {_some(holed)}.")
    if _take_turns(entry.system for entry in series):
        notes.append("Systems of different names take turns here, and are read as one. Choose one with --system.")
    return notes


def _take_turns(names: Iterable[str]) -> bool:
    turns = [name for name, _ in groupby(names)]
    return len(set(turns)) < len(turns)


def _some(runs: list[int]) -> str:
    return listed(list(map(str, runs[-5:]))) + " (among others)" * (len(runs) > 5)

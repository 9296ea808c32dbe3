"""A history's figures over time, and what stands out. These records are the JSON of `misheard trend`."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from msgspec import Struct

from misheard._plumbing.wording import Interval, counted, listed, p_value, percent
from misheard._plumbing.writing import Named
from misheard.analysis.resampling import Sample, sample, share_interval, wer_interval
from misheard.analysis.tallies import SLOTS, WER
from misheard.errors import InputError
from misheard.history.drift import FEWEST_RUNS, Drift, Flip, comparable, find_drift, find_flips
from misheard.history.rises import FEWEST_AUDITS, TROUBLE, find_rises
from misheard.history.runs import FORMAT, AuditRun, History, Recorded, Run
from misheard.history.series import SeriesEntry, entries
from misheard.history.standing import family
from misheard.scoring.signature import changes

FEWEST_CALLS = 8  # with fewer, even a fall in every one of them could be chance


class Figure(Struct, frozen=True, gc=False, omit_defaults=True):
    rate: float
    interval: Interval
    values: int | None = None  # this and the findings are an audit's
    findings: dict[str, int] | None = None


class TrendPoint(Struct, frozen=True):
    """One system in one run."""

    run: int  # its place in the history by time, from 1
    time: str
    commit: str | None
    passed: bool | None
    changed: list[str]  # since the run before: "test set", "rules", "settings"
    figures: dict[str, Figure]  # by measure: "slots", each slot type, and "WER"; or "all values" and each field
    selection: str = ""  # what `--where` and `--types` chose
    calls: int | None = None  # of an audit


class SystemTrend(Struct, frozen=True):
    name: str
    findings: list[str]
    drift: list[Drift]
    flips: list[Flip]
    notes: list[str]
    runs: list[TrendPoint]
    selection: str = ""  # runs of another are listed, and neither drawn nor tested
    of_audits: bool = False  # its rates are those of trouble

    @property
    def title(self) -> str:
        return self.name + f" ({self.selection})" * bool(self.selection)

    @property
    def drawn(self) -> list[TrendPoint]:
        return [point for point in self.runs if point.selection == self.selection]

    @property
    def measures(self) -> list[str]:
        """Those of the latest run: all slots, the types, then WER. Of audits: what rose, then the most troubled."""
        if not self.of_audits:
            return sorted(self.drawn[-1].figures, key=lambda measure: (measure != SLOTS, measure == WER, measure))
        latest, began = self.runs[-1].figures, self.began
        return sorted(latest, key=lambda name: (name != TROUBLE, name not in began, -latest[name].interval[0]))

    @property
    def began(self) -> dict[str, int]:
        """By measure, the run at which it began to slip."""
        return {drift.measure: drift.began for drift in self.drift}

    def over_time(self, measure: str) -> list[tuple[TrendPoint, Figure]]:
        return [(point, point.figures[measure]) for point in self.drawn if measure in point.figures]


class Trend(Struct, frozen=True):
    format: int
    history: str
    systems: list[SystemTrend]
    notes: list[str]


def trend(history: Named, *, system: str | None = None, last: int | None = None) -> Trend:
    """A history's figures run by run, with its slow drift and the slots that flip. `system` leaves the audits out."""
    if last is not None and last < 1:
        raise InputError(f"Cannot show the last {last} runs. Give 1 or more.")
    stored = History(history)
    audits = list(enumerate(stored.audits, 1))[-(last or 0) :]
    of_audits = [_audit_trend(dict(audits))] if audits and system is None else []
    return Trend(FORMAT, stored.path.name, trends(stored.runs, system, last) + of_audits, stored.notes)


def trends(runs: Iterable[Run], system: str | None = None, last: int | None = None) -> list[SystemTrend]:
    each_run = list(entries(runs))
    if system is None:
        all_series = _by_system(each_run)
    elif named := [entry for run in each_run for entry in run if entry.name == system]:
        all_series = [named]
    else:
        names = list(dict.fromkeys(entry.name for run in each_run for entry in run))
        raise InputError(f"The history has no system {system!r}. It has {', '.join(names[-10:]) or 'only audits'}.")
    return [one for series in all_series for one in _by_selection(series[-(last or 0) :])]


def _by_system(each_run: list[list[SeriesEntry]]) -> list[list[SeriesEntry]]:
    """Runs of one system each are one series, since names often hold a date. A run of several adds its namesake."""
    lone_runs = [run[0].name for run in each_run if len(run) == 1]
    ran_alone, families = set(lone_runs), set(map(family, lone_runs))
    ran_side_by_side = any(sum(entry.name in ran_alone for entry in run) > 1 for run in each_run)
    are_rivals = ran_side_by_side or (_take_turns(lone_runs) and len(lone_runs) < len(each_run))
    main: list[SeriesEntry] = []
    others: defaultdict[str, list[SeriesEntry]] = defaultdict(list)
    for run in each_run:
        namesakes = [one for one in run if one.name in ran_alone]
        namesakes = namesakes or [one for one in run if family(one.name) in families]
        for entry in run:
            continues_main = not are_rivals and len(namesakes) == 1 and entry is namesakes[0]
            (main if continues_main else others[entry.name]).append(entry)
    return list(filter(None, [main, *others.values()]))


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
    labels = {entry.number: entry.run.label for entry in alike}
    findings = [_in_words(one, labels[one.began]) for one in drift] or [_steady(len(alike), len(calls))]
    if flips:
        findings.append(f"Slots that flip back and forth between passing and failing: {len(flips):,}.")
    before: dict[str, SeriesEntry] = {}
    points = []
    for entry in series:
        points.append(_point(before.get(entry.selection, entry), entry))
        before[entry.selection] = entry
    return SystemTrend(alike[-1].name, findings, drift, flips, _notes(series, alike, len(calls)), points, selection)


def _point(before: SeriesEntry, entry: SeriesEntry) -> TrendPoint:
    figures = {
        measure: Figure(calls.rate, (wer_interval if measure == WER else share_interval)(calls))
        for measure, counts in entry.counts.items()
        if (calls := sample(filter(any, zip(counts.parts, counts.wholes, strict=True))))
    }
    run, changed = entry.run, _changed(before.run, entry.run)
    return TrendPoint(entry.number, run.time, run.commit, run.passed, changed, figures, entry.selection)


def _audit_trend(audits: dict[int, AuditRun]) -> SystemTrend:
    """The audits come by their numbers. Those with the latest one's rules and settings are tested."""
    latest = max(audits)
    measures: defaultdict[str, dict[int, Sample]] = defaultdict(dict)
    apart = [number for number, run in audits.items() if run.signature != audits[latest].signature]
    points = []
    for (_, before), (number, run) in pairwise([min(audits.items()), *audits.items()]):
        figures = {}
        for name, counts in {TROUBLE: run.total, **run.fields}.items():
            if calls := sample(Counter({(part, whole): times for part, whole, times in counts.calls})):
                figures[name] = Figure(calls.rate, share_interval(calls), calls.whole, counts.findings)
                measures[name] |= {} if number in apart else {number: calls}
        changed = _changed(before, run)
        points.append(TrendPoint(number, run.time, run.commit, run.passed, changed, figures, calls=run.logs))
    rises = find_rises({name: by_run for name, by_run in measures.items() if latest in by_run})
    findings = [f"More trouble with {rise.measure} {_since(rise, audits[rise.began].label)}" for rise in rises]
    notes = [f"Run {_some(apart)} had other rules or settings: shown, but not tested."] if apart else []
    steady = [_no_rise(len(measures[TROUBLE]) if latest in measures[TROUBLE] else 0)]
    return SystemTrend("audits", findings or steady, rises, [], notes, points, of_audits=True)


def _changed(before: Recorded, run: Recorded) -> list[str]:
    changed = changes(before.signature, run.signature)
    what = {"test set": changed.data, "rules": changed.rules, "settings": changed.settings}
    return [name for name in what if what[name]]


def _in_words(drift: Drift, began: str) -> str:
    subject = {SLOTS: "slots right", WER: WER}.get(drift.measure, f"{drift.measure} slots")
    return f"Drift in {subject} {_since(drift, began)}"


def _since(drift: Drift, began: str) -> str:
    return (
        f"since run {drift.began} ({began}): {percent(drift.latest)} now, from {percent(drift.before)} before; "
        f"{p_value(drift.p)} over {drift.runs:,} runs."
    )


def _no_rise(audits: int) -> str:
    if not audits:
        return "The latest audit had no value to trace, so nothing can be said of it."
    if audits < FEWEST_AUDITS:
        return f"Too few audits to show a trend: {audits}, and it takes {FEWEST_AUDITS}."
    return f"Trouble has not risen by more than chance over {counted(audits, 'audit')}."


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
    if holed := [entry.number for entry in alike if entry.system.untranscribed]:
        notes.append(f"Transcripts were missing, and count as all wrong, in run {_some(holed)}.")
    if _take_turns(entry.name for entry in series):
        notes.append("Systems of different names take turns here, and are read as one. Choose one with --system.")
    return notes


def _take_turns(names: Iterable[str]) -> bool:
    turns = [name for name, _ in groupby(names)]
    return len(set(turns)) < len(turns)


def _some(runs: list[int]) -> str:
    return listed(list(map(str, runs[-5:]))) + " (among others)" * (len(runs) > 5)

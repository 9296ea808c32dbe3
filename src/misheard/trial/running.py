"""Transcribe and score each point of a grid, through one runner, so that what settings share is done once."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from misheard import scoring
from misheard._plumbing.wording import counted
from misheard.analysis.intervals import interval_of_share
from misheard.analysis.tallies import tally
from misheard.engines.destination import write_transcripts
from misheard.engines.rows import TranscriptRow
from misheard.engines.runner import Progress, Runner
from misheard.engines.setup import Setup, slug
from misheard.errors import InputError
from misheard.records import System, TestSet, Transcript
from misheard.scoring.figures import latency_of
from misheard.scoring.results import Latency, SystemResult
from misheard.scoring.settings import Settings
from misheard.trial.blame import blame
from misheard.trial.grid import GridPoint
from misheard.trial.keyterms import false_terms
from misheard.trial.recommending import recommend
from misheard.trial.results import Trial, Tried

CACHE = "trial.cache"

ProgressBar = Callable[[str, int], AbstractContextManager[Progress]]


def transcript_files(grid: list[GridPoint]) -> list[str]:
    names = [slug(point.name) for point in grid]
    distinct = len({name.casefold() for name in names}) == len(names)
    return [f"{name}.jsonl" if distinct else f"{number}-{name}.jsonl" for number, name in enumerate(names, 1)]


def run_trial(
    testset: TestSet,
    grid: list[GridPoint],
    runner: Runner,
    out: Path,
    *,
    max_wait: float | None = None,
    progress: ProgressBar = lambda label, total: nullcontext(lambda: None),
) -> Trial:
    """Each setting's transcripts are written into `out` as it finishes."""
    # Scoring nothing finds every fault of the labels before any audio is paid for.
    if not _score(testset, [Transcript(recording.id) for recording in testset.recordings]).slots.count:
        raise InputError(f"{testset.name} has no slots, and none were found in its references. Label some first.")

    def transcribe(part: TestSet, setup: Setup, label: str) -> list[TranscriptRow]:
        with progress(label, len(part.recordings)) as advance:
            return list(runner.run(part, setup, advance))

    def rerun(label: str, control: Setup, ids: set[str]) -> SystemResult:
        part = replace(testset, recordings=[recording for recording in testset.recordings if recording.id in ids])
        return _score(part, transcribe(part, control, f"{label}: tracing failures"))

    terms = list(dict.fromkeys(term for point in grid for term in point.setup.keyterms))
    settings: list[Tried] = []
    results: dict[str, SystemResult] = {}
    not_run: dict[str, str] = {}
    notes: list[str] = []
    for number, (point, file) in enumerate(zip(grid, transcript_files(grid), strict=True), 1):
        label = f"{number}/{len(grid)} {point.name}"
        try:
            rows = transcribe(testset, point.setup, label)
            write_transcripts(out / file, rows, like=out / CACHE)
        except InputError as error:
            not_run[point.name] = str(error)
            continue
        result = _score(testset, rows)
        if len(result.failed) == len(rows):
            not_run[point.name] = f"Every recording failed. The first: {rows[0].error}"
            continue
        if result.failed:
            notes.append(f"{point.name}: {counted(len(result.failed), 'recording')} failed. Run again to retry.")
        notes += result.notes
        results[point.name] = result
        lost = {call: (count - right, count) for call, (right, count) in tally(result.recordings).slots.items()}
        settings.append(
            Tried(
                name=point.name,
                values=point.values,
                transcripts=file,
                conditions=result.conditions,
                slots=result.slots.count,
                lost=result.slots.count - result.slots.correct,
                lost_interval=interval_of_share(lost),
                wer=result.wer.pooled,
                wait=result.latency or _engine_time(rows),
                ends_turns=point.setup.stream or point.setup.endpointing is not None,
                false_terms=false_terms(terms, zip(testset.recordings, rows, strict=True)) if terms else None,
                losses=blame(point.setup, result, {row.id: row for row in rows}, partial(rerun, label)),
            )
        )
    if not settings:
        raise InputError("\n".join(dict.fromkeys(not_run.values())))
    notes += runner.notes
    recommended, undecided = recommend(settings, results, max_wait)
    notes = list(dict.fromkeys(notes))
    return Trial(testset.name, settings, recommended, undecided, not_run, notes, runner.sent, runner.reused)


def _score(testset: TestSet, transcripts: Iterable[Transcript]) -> SystemResult:
    system = System("trial", {transcript.id: transcript for transcript in transcripts})
    return scoring.build_scores(testset, [system], Settings(details=False, recovery=False, jobs=1)).systems[0]


def _engine_time(rows: list[TranscriptRow]) -> Latency | None:
    return latency_of(row.timings.engine for row in rows if row.timings and not row.error)

"""Run a setup over a test set's audio.

Reading, the line and the endpointer run here, a recording at a time. What comes of them is clips, and only the clips
that the store lacks go to the engine. So a resumed run, and settings that lead to the same clips, pay nothing twice.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Self

import numpy as np
from msgspec import structs

from misheard.audio.endpointing import Activity, Turn, measure, split_turns
from misheard.audio.files import Audio, read_audio
from misheard.audio.line import degrade
from misheard.engines.protocol import KINDS, EngineSpec, Request, SlotFormat, check_installed
from misheard.engines.rows import Plan, Row, build_row
from misheard.engines.setup import VERSION, Setup
from misheard.engines.store import Store, digest
from misheard.engines.versions import version_of
from misheard.engines.worker import Job, Outcome, Worker
from misheard.errors import InputError
from misheard.parallel import run_each
from misheard.records import Recording, TestSet

HOSTED_JOBS = 4
OUTAGE = 12  # clips in a row that exhaust their retries
TRAILING_SILENCE = 2.0  # seconds past a stream's endpointing, for the engine to end the turn by itself

Progress = Callable[[], object]


def audio_paths(testset: TestSet) -> list[Path]:
    """Each recording's file. Refuses a test set that lacks any, before anything is paid for."""
    paths = [testset.folder / (recording.audio or "") for recording in testset.recordings]
    faults = [
        f"{recording.id}: {path} is not a file" if recording.audio else f"{recording.id}: no `audio` is given"
        for recording, path in zip(testset.recordings, paths, strict=True)
        if not path.is_file()
    ]
    if faults:
        listed = "\n  ".join(faults[:10] + ["…"] * (len(faults) > 10))
        raise InputError(
            f"{len(faults)} of the {len(paths)} recordings in {testset.name} lack audio. "
            f"Paths are relative to the test set's folder.\n  {listed}"
        )
    return paths


class Runner:
    """Keeps finished work and built engines from one setup to the next."""

    def __init__(
        self, cache: Path | None = None, *, jobs: int | None = None, scheduler: str | None = None, fresh: bool = False
    ) -> None:
        if jobs is not None and jobs < 1:
            raise InputError(f"Cannot run {jobs} jobs at once. Give 1 or more.")
        self.sent = 0  # clips that went to an engine
        self.reused = 0  # clips that did not have to
        self._store = Store(cache)
        self._jobs = jobs
        self._scheduler = scheduler
        self._fresh = fresh
        self._done: set[str] = set()
        self._failed: dict[str, Outcome] = {}  # not stored, so that the next run tries again
        self._engines: list[tuple[EngineSpec, list[Any], Worker]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._store.close()

    def run(self, testset: TestSet, setup: Setup, advance: Progress = lambda: None) -> Iterator[Row]:
        """Do the work, calling `advance` for each recording done; then give the rows in the test set's order."""
        check_installed(setup.engine)
        paths = audio_paths(testset)
        if setup.hint == "formats" and not any(recording.slots for recording in testset.recordings):
            raise InputError(f"--hint formats takes the types from the slots, and {testset.name} labels none.")
        width = self._jobs or (HOSTED_JOBS if KINDS[setup.engine.kind].hosted and not self._scheduler else 1)
        version, worker = self._engine(setup.engine, width)
        plans: list[Plan | Row] = []
        sent: list[tuple[str, str]] = []  # each job's recording and digest
        waiting: Counter[str] = Counter()

        def jobs() -> Iterator[Job]:
            for recording, path in zip(testset.recordings, paths, strict=True):
                plan, clips = self._plan(recording, path, recording.locale or testset.locale, setup, version)
                plans.append(plan)
                needed = [job for job in clips if not self._has(job.key)]
                self.reused += len(clips) - len(needed)
                waiting[recording.id] = len(needed)
                if not needed:
                    advance()
                elif self._scheduler is None:
                    worker.engine()  # on the main thread, as some SDKs insist
                for job in needed:
                    sent.append((recording.id, job.key))
                    yield job

        def work_and_keep(job: Job) -> Outcome:
            # In the job's own thread, so that replies which arrive after an interrupt are still kept.
            return self._keep(job.key, worker(job))

        work = worker if self._scheduler else work_and_keep
        unreachable = 0
        for position, outcome in run_each(work, jobs(), jobs=width, scheduler=self._scheduler, threads=True):
            recording_id, key = sent[position]
            if self._scheduler:
                self._keep(key, outcome)
            self.sent += 1
            unreachable = unreachable + 1 if outcome.unreachable else 0
            if unreachable == OUTAGE:
                raise InputError(
                    f"Stopped after {OUTAGE} failures in a row. The last: {outcome.reply.transcript.error} "
                    "Run the same command again to go on from here."
                )
            waiting[recording_id] -= 1
            if not waiting[recording_id]:
                advance()
        return (plan if isinstance(plan, Row) else self._row(plan, setup) for plan in plans)

    def _engine(self, spec: EngineSpec, width: int) -> tuple[list[Any], Worker]:
        for known, version, worker in self._engines:
            if known == spec:
                return version, worker
        self._engines.append(
            (spec, version_of(spec), Worker(structs.replace(spec, jobs=1 if self._scheduler else width)))
        )
        return self._engines[-1][1:]

    def _plan(
        self, recording: Recording, path: Path, locale: str, setup: Setup, version: list[Any]
    ) -> tuple[Plan | Row, list[Job]]:
        try:
            source = read_audio(path, setup.channel)
        except InputError as error:
            return Row(recording.id, error=str(error)), []
        audio = degrade(source, setup.line, setup.seed)
        activity = self._activity(audio)
        # The one place where labels are in reach: only their types and patterns go on.
        formats = tuple(SlotFormat(slot.type, slot.pattern) for slot in recording.slots if setup.hint == "formats")
        endpointing = setup.endpointing if setup.live else None
        told = (locale, setup.keyterms, setup.raw, formats, endpointing, recording.id)
        clips = list(_clips(audio, activity, setup))
        jobs = [Job(digest(clip, version, setup.live, told), Request(clip, *told), setup.live) for clip, _ in clips]
        keyed = [(job.key, turn) for job, (_, turn) in zip(jobs, clips, strict=True)]
        return Plan(recording.id, audio.rate, activity, keyed), jobs

    def _activity(self, audio: Audio) -> Activity:
        key = digest(audio, "activity", VERSION)
        if key not in self._store:
            self._store.put(key, measure(audio))
        return self._store.get(key, Activity)

    def _has(self, key: str) -> bool:
        return key in self._done or key in self._failed or (not self._fresh and key in self._store)

    def _keep(self, key: str, outcome: Outcome) -> Outcome:
        if outcome.reply.transcript.error:
            self._failed[key] = outcome
        else:
            self._store.put(key, outcome)
            self._done.add(key)
        return outcome

    def _row(self, plan: Plan, setup: Setup) -> Row:
        return build_row(plan, [self._failed.get(key) or self._store.get(key, Outcome) for key, _ in plan.clips], setup)


def _clips(audio: Audio, activity: Activity, setup: Setup) -> Iterator[tuple[Audio, Turn]]:
    """What the engine gets: each turn, or the whole recording, which on a stream ends in silence as a call would."""
    if setup.simulated_endpointing:
        for turn in split_turns(activity, setup.simulated_endpointing):
            yield Audio(audio.samples[round(turn.start * audio.rate) : round(turn.end * audio.rate)], audio.rate), turn
    elif audio.seconds:
        whole = Turn(0.0, audio.seconds, activity.speech[-1][1] if activity.speech else 0.0)
        if setup.live:
            end = whole.speech_end + (setup.endpointing or 0) / 1000 + TRAILING_SILENCE
            audio = Audio(np.pad(audio.samples, (0, max(0, round((end - audio.seconds) * audio.rate)))), audio.rate)
        yield audio, whole

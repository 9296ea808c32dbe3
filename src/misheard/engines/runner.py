"""Run a setup over a test set's audio.

Reading, the line and the endpointer run here, a recording at a time. What comes of them is clips, and only the clips
that the store lacks go to the engine. So a resumed run, and settings that lead to the same clips, pay nothing twice.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, Self

from msgspec import structs

from misheard._plumbing.parallel import run_each
from misheard._plumbing.wording import counted
from misheard.audio.blocks import padded
from misheard.audio.endpointing import Activity, TurnTimes, measure, split_turns
from misheard.audio.files import Audio, check_one_sound
from misheard.audio.line import degrade
from misheard.audio.recordings import read_recording
from misheard.engines.kinds import KINDS, check_installed
from misheard.engines.ledger import Ledger
from misheard.engines.protocol import EngineSpec, FormatHint, Request
from misheard.engines.retries import HOSTED_JOBS, OUTAGE, outage
from misheard.engines.rows import Plan, TranscriptRow, build_row, unread_row
from misheard.engines.setup import VERSION, Setup
from misheard.engines.slot_endpointing import hold_stream, is_unfinished
from misheard.engines.store import Store, digest, fingerprint
from misheard.engines.versions import code_near, revision_of, version_of
from misheard.engines.worker import Job, Outcome, Worker
from misheard.errors import InputError
from misheard.language import get_locale
from misheard.records import Recording, TestSet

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


def check_channels(testset: TestSet, setup: Setup) -> None:
    """Refuse, before anything is paid for, a file whose channel must be named and is not."""
    if setup.channel is None:
        rows = zip(testset.recordings, audio_paths(testset), strict=True)
        for path in dict.fromkeys(path for row, path in rows if row.channel is None):
            check_one_sound(path)


class _Known(NamedTuple):
    """An engine that this runner has met."""

    spec: EngineSpec
    version: list[Any]
    code: str | None  # the fingerprint of the user's own pipeline
    worker: Worker


class Runner:
    """Keeps finished work and built engines from one setup to the next. Left without an error, its run is finished."""

    def __init__(
        self,
        cache: Path | None = None,
        outputs: Iterable[Path] = (),
        *,
        jobs: int | None = None,
        scheduler: str | None = None,
        fresh: bool = False,
        reuse: bool = False,
    ) -> None:
        if jobs is not None and jobs < 1:
            raise InputError(f"Cannot run {jobs} jobs at once. Give 1 or more.")
        if fresh and reuse:
            raise InputError("--fresh and --reuse ask for opposite things. Give one of them.")
        self.sent = 0  # clips that went to an engine
        self.reused = 0  # clips that did not have to
        self._store = Store(cache, outputs)
        self._ledger = Ledger(self._store, fresh=fresh, reuse=reuse)
        self._jobs = jobs
        self._scheduler = scheduler
        self._engines: list[_Known] = []
        self._undeleted: set[str] = set()
        self._stopped = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        try:
            if not (failure or self._stopped):
                self._ledger.finish()
        finally:
            self._store.close()

    @property
    def notes(self) -> list[str]:
        """What the user should know beyond the rows."""
        note = f"The vendor still holds {counted(len(self._undeleted), 'job')} that could not be deleted."
        return [f"{note} Run again to retry."] if self._undeleted else []

    def run(self, testset: TestSet, setup: Setup, advance: Progress = lambda: None) -> Iterator[TranscriptRow]:
        """Do the work, calling `advance` for each recording done; then give the rows in the test set's order."""
        check_installed(setup.engine)
        paths = audio_paths(testset)
        if setup.hint == "formats" and not any(recording.slots for recording in testset.recordings):
            raise InputError(f"--hint formats takes the types from the slots, and {testset.name} labels none.")
        check_channels(testset, setup)
        plans = self._transcribe(testset, paths, setup, advance, {})
        while setup.holds_for_slots and not setup.live and (held := self._unfinished(testset, plans)):
            # Each such turn goes on to the next pause, and is heard again as a whole.
            part = structs.replace(testset, recordings=[row for row in testset.recordings if row.id in held])
            longer = {plan.id: plan for plan in self._transcribe(part, audio_paths(part), setup, lambda: None, held)}
            plans = [longer.get(plan.id, plan) for plan in plans]
        return (
            self._row(plan, setup, row, testset.locale_of(row))
            for plan, row in zip(plans, testset.recordings, strict=True)
        )

    def _unfinished(self, testset: TestSet, plans: list[Plan | TranscriptRow]) -> dict[str, frozenset[float]]:
        """By recording, the ends of speech to hold, where the turns so far show one more."""
        held = {}
        for plan, recording in zip(plans, testset.recordings, strict=True):
            if isinstance(plan, Plan):
                locale = testset.locale_of(recording)
                for key, turn in plan.clips:
                    text = self._ledger.outcome(key).reply.transcript.text
                    if turn.speech_end not in plan.held and is_unfinished(text, recording, locale):
                        held[plan.id] = plan.held | {turn.speech_end}
                        break
        return held

    def _transcribe(
        self, testset: TestSet, paths: list[Path], setup: Setup, advance: Progress, held: dict[str, frozenset[float]]
    ) -> list[Plan | TranscriptRow]:
        width = self._jobs or (HOSTED_JOBS if KINDS[setup.engine.kind].hosted and not self._scheduler else 1)
        _, version, code, worker = self._engine(setup.engine, width)
        version = version + revision_of(setup)
        plans: list[Plan | TranscriptRow] = []
        sent: list[tuple[str, str]] = []  # each job's recording and digest
        waiting: Counter[str] = Counter()

        def jobs() -> Iterator[Job]:
            for recording, path in zip(testset.recordings, paths, strict=True):
                locale, ends = recording.locale or _as_tag(testset.locale), held.get(recording.id, frozenset())
                plan, clips = self._plan(recording, path, locale, setup, version, ends)
                plans.append(plan)
                needed = [job for job in clips if not self._ledger.has(job.key, code)]
                self.reused += len(clips) - len(needed)
                waiting[recording.id] = len(needed)
                if not needed:
                    advance()
                elif self._scheduler is None:
                    worker.engine()  # on the main thread, as some SDKs insist
                for job in needed:
                    sent.append((recording.id, job.key))
                    yield structs.replace(job, ticket=self._ledger.ticket(job.key, here=not self._scheduler))

        def work_and_keep(job: Job) -> Outcome:
            # In the job's own thread, so that replies which arrive after an interrupt are still kept.
            outcome = worker(job)
            self._ledger.keep(job.key, outcome, code)
            if outcome.job_id:
                self._delete_jobs(worker, [job.key])
            return outcome

        work = worker if self._scheduler else work_and_keep
        unreachable = 0
        for position, outcome in run_each(work, jobs(), jobs=width, scheduler=self._scheduler, threads=True):
            recording_id, key = sent[position]
            if self._scheduler:
                self._ledger.keep(key, outcome, code)
            self.sent += 1
            unreachable = unreachable + 1 if outcome.unreachable else 0
            if unreachable == OUTAGE:
                self._stopped = True
                raise outage(outcome.reply.transcript.error)
            waiting[recording_id] -= 1
            if not waiting[recording_id]:
                advance()
        self._delete_jobs(worker, [key for plan in plans if isinstance(plan, Plan) for key, _ in plan.clips])
        return plans

    def _engine(self, spec: EngineSpec, width: int) -> _Known:
        for known in self._engines:
            if known.spec == spec:
                return known
        code = fingerprint(code_near(spec)) if KINDS[spec.kind].own else None
        worker = Worker(structs.replace(spec, jobs=1 if self._scheduler else width))
        self._engines.append(_Known(spec, version_of(spec), code, worker))
        return self._engines[-1]

    def _delete_jobs(self, worker: Worker, keys: list[str]) -> None:
        """Have the vendor delete what it holds of these clips, where their replies are stored."""
        spent = [(key, job_id) for key in keys if (job_id := self._ledger.spent_job(key))]
        if not spent:  # or a scheduler would be connected to for nothing
            return
        for position, gone in run_each(worker.delete, [job_id for _, job_id in spent], scheduler=self._scheduler):
            key, _ = spent[position]
            if gone:
                self._ledger.deleted(key)
                self._undeleted.discard(key)
            else:
                self._undeleted.add(key)

    def _plan(
        self, recording: Recording, path: Path, locale: str, setup: Setup, version: list[Any], held: frozenset[float]
    ) -> tuple[Plan | TranscriptRow, list[Job]]:
        try:
            source, start = read_recording(recording, path, setup.channel)
        except InputError as error:
            return unread_row(recording.id, str(error)), []
        audio = degrade(source, setup.line, setup.seed)
        activity = self._activity(audio)
        # The one place where labels are in reach: only their types and patterns go on.
        formats = tuple(FormatHint(slot.type, slot.pattern) for slot in recording.slots if setup.hint == "formats")
        told = (locale, setup.keyterms, setup.raw, formats, setup.live_endpointing, recording.id)
        clips = list(_clips(audio, activity, setup, held))
        jobs = [Job(digest(clip, version, setup.live, told), Request(clip, *told), setup.live) for clip, _ in clips]
        keyed = [(job.key, turn) for job, (_, turn) in zip(jobs, clips, strict=True)]
        return Plan(recording.id, audio.rate, activity, keyed, start, held), jobs

    def _activity(self, audio: Audio) -> Activity:
        key = digest(audio, "activity", VERSION)
        if key not in self._store:
            self._store.put(key, measure(audio))
        return self._store.get(key, Activity)

    def _row(self, plan: Plan | TranscriptRow, setup: Setup, recording: Recording, locale: str) -> TranscriptRow:
        if isinstance(plan, TranscriptRow):
            return plan
        row = build_row(plan, [self._ledger.outcome(key) for key, _ in plan.clips], setup)
        if setup.holds_for_slots and setup.live:
            hold_stream(row, recording, locale, plan.activity)
        return row


def _as_tag(locale: str) -> str:
    """Users may write en_GB, which no vendor takes. A language alone is given no region that they did not ask for."""
    return locale.lower() if locale.isalpha() else get_locale(locale).tag


def _clips(audio: Audio, activity: Activity, setup: Setup, held: frozenset[float]) -> Iterator[tuple[Audio, TurnTimes]]:
    """What the engine gets: each turn, or the whole recording, which on a stream ends in silence as a call would."""
    if setup.simulated_endpointing:
        for turn in split_turns(activity, setup.simulated_endpointing, held):
            yield Audio(audio.samples[round(turn.start * audio.rate) : round(turn.end * audio.rate)], audio.rate), turn
    elif audio.seconds:
        whole = TurnTimes(0.0, audio.seconds, activity.speech[-1][1] if activity.speech else 0.0)
        if setup.live:
            end = whole.speech_end + (setup.live_endpointing or 0) / 1000 + TRAILING_SILENCE
            audio = Audio(padded(audio.samples, round((end - audio.seconds) * audio.rate)), audio.rate)
        yield audio, whole

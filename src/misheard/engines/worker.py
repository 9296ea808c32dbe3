"""One request to an engine, with its retries: the part of a run that may happen on another machine."""

import random
import threading
import time
from typing import Any, cast

import msgspec
from msgspec import Struct, structs

from misheard.audio.blocks import let_go
from misheard.engines.feed import Feed
from misheard.engines.keys import hide_keys
from misheard.engines.kinds import build_engine
from misheard.engines.protocol import (
    Engine,
    EngineError,
    EngineReply,
    EngineSpec,
    JobEngine,
    Request,
    StreamingEngine,
    Ticket,
)
from misheard.engines.retries import Retries
from misheard.records import Transcript


class Job(Struct, frozen=True):
    """A clip for the engine. `key` is its digest in the store."""

    key: str
    request: Request
    live: bool
    ticket: Ticket = msgspec.field(default_factory=Ticket)


class Outcome(Struct, frozen=True):
    """What came of a job. A failure is a reply whose transcript has an error."""

    reply: EngineReply
    seconds: float = 0.0  # that the last attempt took
    attempts: int = 1
    final_at: float | None = None  # seconds into a stream
    unreachable: bool = False  # every attempt failed in a way that might have passed
    job_id: str | None = None  # at the vendor, which keeps the job until it is deleted


class Worker:
    """Builds its engine once. Sent to another process, it arrives as that process's one worker of this run."""

    def __init__(self, spec: EngineSpec) -> None:
        self._spec = spec
        self._identity = random.SystemRandom().getrandbits(64)
        self._engine: Engine | None = None
        self._building = threading.Lock()
        self._retries = Retries()

    def __reduce__(self) -> tuple[Any, ...]:
        return _arrive, (self._identity, self._spec)

    def engine(self) -> Engine:
        with self._building:
            if self._engine is None:
                self._engine = build_engine(self._spec)
            return self._engine

    def __call__(self, job: Job) -> Outcome:
        engine = self.engine()
        outcome, attempts = self._retries.run(lambda: _without_keys(_attempt(engine, job)))
        if isinstance(outcome, EngineError):
            transcript = Transcript("", error=hide_keys(str(outcome)) or "The engine failed and gave no reason.")
            outcome = Outcome(EngineReply(transcript), unreachable=outcome.retry)
        return structs.replace(outcome, attempts=attempts, job_id=job.ticket.job_id)

    def delete(self, job_id: str) -> bool:
        return cast(JobEngine, self.engine()).delete(job_id)


def _attempt(engine: Engine, job: Job) -> Outcome:
    started = time.monotonic()
    feed = Feed(job.request.audio) if job.live else None
    if feed:
        reply = cast(StreamingEngine, engine).stream(job.request, feed)
    elif isinstance(engine, JobEngine):
        reply = engine.transcribe(job.request, job.ticket)
    else:
        reply = engine.transcribe(job.request)
    let_go(job.request.audio.samples)
    return Outcome(reply, time.monotonic() - started, final_at=feed.final_at if feed else None)


def _plain(value: Any) -> Any:
    """NumPy's numbers, which models give for times, and whatever else JSON lacks."""
    return value.tolist() if hasattr(value, "tolist") else repr(value)


def _without_keys(outcome: Outcome) -> Outcome:
    text = msgspec.json.encode(outcome, enc_hook=_plain).decode()
    return msgspec.json.decode(hide_keys(text), type=Outcome)


_arriving = threading.Lock()
_latest: dict[int, Worker] = {}  # the worker of this process's latest run, by its identity


def _arrive(identity: int, spec: EngineSpec) -> Worker:
    with _arriving:
        if identity not in _latest:
            _latest.clear()  # which lets go of an earlier run's model
            _latest[identity] = Worker(spec)
        return _latest[identity]

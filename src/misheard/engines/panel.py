"""Put each transcript to each judge. Replies are stored as they come, so nothing is asked twice."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import NamedTuple

from misheard._plumbing.parallel import run_each
from misheard.engines.judges import PREFERENCES, messages, read_opinion
from misheard.engines.keys import hide_keys
from misheard.engines.protocol import EngineError, EngineSpec
from misheard.engines.retries import HOSTED_JOBS, OUTAGE, Retries, outage
from misheard.engines.store import Store, fingerprint
from misheard.errors import InputError
from misheard.language import get_locale
from misheard.language.secret_words import PAYMENT
from misheard.records import Opinion, Recording, System, TestSet, Turn
from misheard.values.secrets import Secrets

Opinions = dict[str, Opinion]  # on one transcript, by judge


class _Request(NamedTuple):
    judge: str
    reference: str | None
    transcript: str
    locale: str


class Panel:
    """The judges, and their replies so far. Their file is as private as `sources` or, with none, its owner's alone."""

    def __init__(
        self,
        judges: Mapping[str, EngineSpec],
        question: str,
        cache: Path | None = None,
        sources: Sequence[Path] = (),
        *,
        jobs: int | None = None,
        fresh: bool = False,
    ) -> None:
        if not question.strip():
            raise InputError("The question is empty. Ask one that yes answers for a usable transcript.")
        self.sent = 0  # requests that went to a judge
        self._judges = judges
        self._question = question
        self._jobs = max(jobs or HOSTED_JOBS, 1)
        self._fresh = fresh
        self._store = Store(cache, sources, option="--cache")
        if cache and not sources:
            cache.chmod(0o600)

    def close(self) -> None:
        self._store.close()

    def ask(
        self, testset: TestSet, systems: Sequence[System], advance: Callable[[int], object] = lambda _: None
    ) -> list[list[Opinions]]:
        """For each system, the opinions on each recording: none where it has no transcript.

        `advance` is told of each reply, with the number of requests that there are to make.
        """
        requests = [
            [self._requests(system, one, testset.locale_of(one)) for one in testset.recordings] for system in systems
        ]
        keys = {request: self._key(request) for rows in requests for row in rows for request in row}
        needed = {request: key for request, key in keys.items() if self._fresh or key not in self._store}
        failures = self._send(needed, advance) if needed else {}
        opinions = {
            request: failures.get(request) or read_opinion(self._store.get(key, str)) for request, key in keys.items()
        }
        answering = {request.judge for request, opinion in opinions.items() if not opinion.failed}
        for request, failure in failures.items():
            if request.judge not in answering:
                raise InputError(f"Every request to the judge {request.judge} failed. The first: {failure.reason}")
        return [[{request.judge: opinions[request] for request in row} for row in rows] for rows in requests]

    def _requests(self, system: System, recording: Recording, locale: str) -> list[_Request]:
        transcript = system.transcripts.get(recording.id)
        if transcript is None or transcript.error:
            return []
        return [_Request(judge, recording.reference, transcript.text, locale) for judge in self._judges]

    def _messages(self, request: _Request) -> list[dict[str, str]]:
        return messages(self._question, request.reference, request.transcript)

    def _key(self, request: _Request) -> str:
        judge = self._judges[request.judge]
        return fingerprint([judge.model, judge.base_url, judge.options, self._messages(request)])

    def _send(self, keys: Mapping[_Request, str], advance: Callable[[int], object]) -> dict[_Request, Opinion]:
        """Store each reply, and give the failures, which the next run tries again."""
        from misheard.engines.hosted.chat import Chat

        def ask_and_keep(request: _Request) -> EngineError | None:
            # In the request's own thread, so that replies which arrive after an interrupt are still kept.
            reply, _ = retries[request.judge].run(lambda: chats[request.judge].ask(self._messages(request)))
            if isinstance(reply, EngineError):
                return reply
            self._store.put(keys[request], reply)
            return None

        requests, failures = list(keys), {}
        retries = {name: Retries() for name in self._judges}
        unreachable: Counter[str] = Counter()
        with ExitStack() as held:
            chats = {name: held.enter_context(closing(Chat(spec, PREFERENCES))) for name, spec in self._judges.items()}
            replies = held.enter_context(closing(run_each(ask_and_keep, requests, jobs=self._jobs, threads=True)))
            for position, failure in replies:
                request = requests[position]
                self.sent += 1
                if failure:
                    failures[request] = Opinion(None, _fault(failure, request), failed=True)
                unreachable[request.judge] = unreachable[request.judge] + 1 if failure and failure.retry else 0
                if unreachable[request.judge] == OUTAGE:
                    raise outage(failures[request].reason)
                advance(len(requests))
        return failures


def _fault(failure: EngineError, request: _Request) -> str:
    """A server may quote the request, whole or in part."""
    texts = [[Turn("caller", text)] for text in (request.reference, request.transcript) if text]
    return Secrets(get_locale(request.locale), texts, kinds=PAYMENT).shown(hide_keys(str(failure)))

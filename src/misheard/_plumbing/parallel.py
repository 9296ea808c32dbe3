"""Run pieces of work here, on this machine's cores or on a Dask fleet, through one interface."""

import os
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeVar

from misheard._plumbing.extras import require
from misheard.errors import InputError

if TYPE_CHECKING:
    from concurrent.futures import Executor

Item = TypeVar("Item")
Done = TypeVar("Done")

CONNECT_SECONDS = 10
WAKE_SECONDS = 0.5  # a Ctrl+C that lands just as a wait begins is not seen until it ends
WORKER_LOST = "A worker process was killed, perhaps for want of memory. Run it again, with fewer --jobs."


def run_each(
    work: Callable[[Item], Done],
    items: Iterable[Item],
    *,
    jobs: int = 1,
    scheduler: str | None = None,
    threads: bool = False,
    stop: Callable[[], object] = lambda: None,
) -> Generator[tuple[int, Done], None, None]:
    """Yield each item's position and result as soon as it is done, with at most `jobs` items under way.

    `threads` suits work that waits on a network or releases the interpreter. Otherwise, and always on a scheduler,
    `work` and the items must pickle. `stop` is called before the items under way are waited for, as after Ctrl+C.
    """
    if jobs == 1 and scheduler is None:
        yield from enumerate(map(work, items))
        return
    from concurrent.futures import FIRST_COMPLETED, Future, wait

    waiting = enumerate(items)
    running: dict[Future[Done], int] = {}
    with _executor(jobs, scheduler, threads) as (executor, width), ExitStack() as ending:
        ending.callback(stop)
        while True:
            for position, item in islice(waiting, width - len(running)):
                running[executor.submit(work, item)] = position
            if not running:
                return
            for future in wait(running, WAKE_SECONDS, return_when=FIRST_COMPLETED).done:
                yield running.pop(future), future.result()


@contextmanager
def _executor(jobs: int, scheduler: str | None, threads: bool) -> "Iterator[tuple[Executor, int]]":
    """An executor, and how many items to keep under way on it."""
    if scheduler is None:
        from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor

        with ThreadPoolExecutor(jobs) if threads else ProcessPoolExecutor(jobs, initializer=_end_with_parent) as pool:
            try:
                yield pool, jobs
            except BrokenExecutor:
                raise InputError(WORKER_LOST) from None
        return
    require("dask", "distributed")
    distributed: Any = import_module("distributed")  # it has no annotations
    try:
        client = distributed.Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"No Dask scheduler answers at {scheduler} ({error}). Check the address.") from None
    with client:
        try:
            yield client.get_executor(pure=False), jobs if jobs > 1 else max(2, sum(client.nthreads().values()))
        except distributed.KilledWorker:
            raise InputError(WORKER_LOST) from None


def _end_with_parent() -> None:
    """A parent that is killed cannot stop its workers, so each watches for that itself."""
    from multiprocessing import parent_process
    from threading import Thread

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    Thread(target=watch, daemon=True).start()

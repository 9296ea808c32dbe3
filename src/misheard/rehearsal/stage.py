"""Where users' agents run, so that one which hangs or raises costs its own call alone."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager
from queue import SimpleQueue
from threading import Thread
from typing import Any

Run = Callable[..., Any]  # calls a plain or an async function with some arguments, and waits for its result
_Task = tuple[Future[Any], Callable[..., Any], tuple[Any, ...]]


@contextmanager
def shared_loop() -> Iterator[asyncio.AbstractEventLoop]:
    """One for all calls, since an agent's clients are bound to theirs; and not the user's, which may be running."""
    started: Future[tuple[asyncio.AbstractEventLoop, asyncio.Event]] = Future()

    async def serve() -> None:
        done = asyncio.Event()
        started.set_result((asyncio.get_running_loop(), done))
        await done.wait()

    Thread(target=lambda: asyncio.run(serve()), daemon=True).start()
    loop, done = started.result()
    try:
        yield loop
    finally:
        loop.call_soon_threadsafe(done.set)


@contextmanager
def own_thread(loop: asyncio.AbstractEventLoop, timeout: float, stopped: Future[None]) -> Iterator[Run]:
    """A thread cannot be stopped, so one that is late is left behind, and does not keep the program from ending."""
    tasks: SimpleQueue[_Task | None] = SimpleQueue()

    async def finish(pending: Awaitable[Any]) -> Any:
        return await asyncio.wait_for(pending, timeout)

    def work() -> None:
        asyncio.set_event_loop(loop)
        for future, function, arguments in iter(tasks.get, None):
            try:
                result = function(*arguments)
                is_pending = inspect.isawaitable(result)
                future.set_result(
                    asyncio.run_coroutine_threadsafe(finish(result), loop).result() if is_pending else result
                )
            except BaseException as error:  # an agent may as well call sys.exit
                future.set_exception(error if isinstance(error, Exception) else RuntimeError(repr(error)))

    def run(function: Callable[..., Any], *arguments: Any) -> Any:
        future: Future[Any] = Future()
        tasks.put((future, function, arguments))
        wait([future, stopped], timeout, FIRST_COMPLETED)
        if stopped.done():  # or the calls under way would go on to run their tools
            raise InterruptedError("the rehearsal was stopped")
        try:
            return future.result(0)
        except TimeoutError as error:  # from here or from `finish`, it has no words
            raise TimeoutError(str(error) or f"no answer within {timeout:g} s") from None

    Thread(target=work, daemon=True).start()
    try:
        yield run
    finally:
        tasks.put(None)

"""Runs a call at the pace of a real one, on a clock that skips the stretches in which every task waits."""

import asyncio
import selectors
import time
from contextlib import ExitStack
from functools import wraps
from unittest.mock import patch

LONGEST_CALL = 900


class SkippingSelector(selectors.DefaultSelector):
    now = 0.0

    def select(self, timeout=None):
        self.now += timeout or 1e-6
        return super().select(0)


class Loop(asyncio.SelectorEventLoop):
    def run_in_executor(self, executor, function, *args):
        """The clock would run ahead of a thread."""
        future = self.create_future()
        future.set_result(function(*args))
        return future


def run(call):
    selector = SkippingSelector()
    selector.now = time.monotonic()
    with ExitStack() as undo:
        for clock in "monotonic", "perf_counter":
            undo.enter_context(patch.object(time, clock, lambda: selector.now))
        with asyncio.Runner(loop_factory=lambda: Loop(selector)) as runner:
            return runner.run(asyncio.wait_for(call, LONGEST_CALL))


def runs(test):
    return wraps(test)(lambda **arguments: run(test(**arguments)))

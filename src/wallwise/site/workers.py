"""Searching and generating, in low-priority processes, so that they never slow a move."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from typing import ParamSpec, TypeVar

from wallwise.arena.errors import Refusal
from wallwise.site.limits import SEARCHES_PER_NODE

NICENESS = 15

P = ParamSpec("P")
T = TypeVar("T")


class Workers:
    def __init__(self, processes: int) -> None:
        self.processes = processes
        self.queued = 0
        self.running = 0
        self._places = asyncio.Semaphore(processes)
        self._pool = self._new_pool()

    @property
    def jobs(self) -> int:
        return self.queued + self.running

    async def run(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call a module-level function in another process, or refuse if the queue is full."""
        if self.jobs >= SEARCHES_PER_NODE:
            raise Refusal("busy", "The site is busy thinking. Try again in a moment.")
        self.queued += 1
        try:
            await self._places.acquire()
        finally:
            self.queued -= 1
        try:
            return await self.run_next(function, *args, **kwargs)
        finally:
            self._places.release()

    async def run_next(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For the AI's turns: never refused, and behind only the jobs that have already begun."""
        pool = self._pool
        self.running += 1
        try:
            with _deaf_to_ctrl_c():
                job = pool.submit(partial(function, *args, **kwargs))
            return await asyncio.wrap_future(job)
        except BrokenProcessPool as error:
            if pool is self._pool:
                self._pool = self._new_pool()
            raise Refusal("busy", "The search was interrupted. Try again.") from error
        finally:
            self.running -= 1

    def close(self) -> None:
        for process in multiprocessing.active_children():
            process.terminate()  # a search has nothing to save, and compiling takes long
        self._pool.shutdown(cancel_futures=True)

    def _new_pool(self) -> ProcessPoolExecutor:
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self.processes, context, initializer=_prepare_process)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A process started meanwhile inherits this, for the seconds until it can prepare itself."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _prepare_process() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's to handle
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A server that is killed cannot stop its workers, so they watch it."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)

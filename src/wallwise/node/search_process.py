"""One low-priority process, so that searching never slows a move. It is replaced if it dies."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Any, TypeVar

from wallwise.play.errors import Refusal
from wallwise.words import tr

CONTEXT = multiprocessing.get_context("spawn")
NICENESS = 15
ATTEMPTS = 2
"""A process that died idle is not the job's fault. A job that kills two may be."""

T = TypeVar("T")

log = logging.getLogger(__name__)


class SearchProcess:
    """Starts with its first job."""

    def __init__(self) -> None:
        self._pool = _new_pool()
        self._last_job: asyncio.Future[Any] | None = None
        self._closed = False

    async def run(self, job: Callable[[], T]) -> T:
        """The job has to be picklable, and harmless to run twice."""
        for _ in range(ATTEMPTS):
            if self._closed:
                break
            pool = self._pool
            try:
                return await self._attempt(job)
            except BrokenProcessPool:
                if pool is self._pool and not self._closed:
                    log.warning("A search process died, and is being replaced.")
                    self._pool = _new_pool()
        raise Refusal("busy", tr("The search was interrupted. Try again."))

    def when_idle(self, then: Callable[[], None]) -> None:
        """Compiled code cannot be interrupted, so a job that has begun outlasts its caller."""
        if self._last_job is None or self._last_job.done():
            then()
        else:
            self._last_job.add_done_callback(lambda _: then())

    def close(self) -> None:
        self._closed = True
        # A search has nothing to save, and compiling takes long. Python 3.14 has a call for this.
        for worker in list((self._pool._processes or {}).values()):
            worker.terminate()
        self._pool.shutdown(cancel_futures=True)

    async def _attempt(self, job: Callable[[], T]) -> T:
        with _deaf_to_ctrl_c():
            self._last_job = running = asyncio.wrap_future(self._pool.submit(job))
        # Or asyncio would log the error of a job whose caller has gone.
        running.add_done_callback(lambda done: done.cancelled() or done.exception())
        await asyncio.wait([running])  # which, unlike a plain await, does not cancel it with us
        return running.result()


def _new_pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, CONTEXT, initializer=_prepare_process)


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

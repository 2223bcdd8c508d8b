"""Handing database work to a thread without fighting it for the GIL.

A thread gives up the GIL at every SQLite statement and row. If the event loop is running, each
of those becomes two context switches, which cost more than the statement. So the loop stands
still for the moment that such work takes, and goes on without it if it takes longer.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from contextvars import copy_context
from threading import Event
from typing import TypeVar

PATIENCE_SECONDS = 0.05

T = TypeVar("T")


async def run_in(thread: Executor, work: Callable[[Event], T], block_loop: bool) -> T:
    """The work may set the event early, once all that is left of it is waiting for the disk."""
    released = Event()
    job = thread.submit(copy_context().run, work, released)  # with the request's language
    if block_loop:
        job.add_done_callback(lambda _: released.set())
        released.wait(PATIENCE_SECONDS)
    return job.result() if job.done() else await asyncio.wrap_future(job)

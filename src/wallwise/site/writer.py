"""The one thread that writes, and the queue in front of it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NoReturn

from wallwise.store.batch import Work, commit_together
from wallwise.store.database import Database
from wallwise.store.notices import Notice

LARGEST_BATCH = 200


class Writer:
    """Commits whatever was queued while the last commit was on its way to the disk."""

    def __init__(self, database: Database, publish: Callable[[Notice], None]) -> None:
        self._database = database
        self._publish = publish
        self._thread = ThreadPoolExecutor(1, "writer")
        self._queue: asyncio.Queue[tuple[Work, asyncio.Future[Any]]] = asyncio.Queue()

    def submit(self, work: Work) -> asyncio.Future[Any]:
        """The work's result, once it has been committed."""
        answer = asyncio.get_running_loop().create_future()
        self._queue.put_nowait((work, answer))
        return answer

    async def run(self) -> NoReturn:
        loop = asyncio.get_running_loop()
        while True:
            jobs = [await self._queue.get()]
            while len(jobs) < LARGEST_BATCH and not self._queue.empty():
                jobs.append(self._queue.get_nowait())
            batch = [work for work, _ in jobs]
            outcomes = await loop.run_in_executor(
                self._thread, commit_together, self._database, batch
            )
            for (_, answer), outcome in zip(jobs, outcomes, strict=True):
                for notice in outcome.notices:
                    self._publish(notice)
                if answer.cancelled():
                    continue
                if outcome.error:
                    answer.set_exception(outcome.error)
                else:
                    answer.set_result(outcome.value)

    def close(self) -> None:
        self._thread.shutdown()

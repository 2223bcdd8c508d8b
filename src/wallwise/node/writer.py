"""The one thread that writes, and the queue in front of it."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from time import perf_counter
from typing import Any, Literal, NamedTuple, NoReturn

from wallwise.db.batch import Outcome, Work, commit_narrowly, commit_together
from wallwise.db.database import Database
from wallwise.db.errors import Unavailable
from wallwise.db.notices import Notice
from wallwise.node import metrics
from wallwise.node.heartbeat import BEAT_MS, GAP_MS
from wallwise.node.now import wall_clock
from wallwise.node.threads import run_in

LARGEST_BATCH = 200
COMMIT_SPACING_SECONDS = 0.03
"""A commit costs as much as several moves, so a busy node lets moves gather."""
LONE_JOBS = 3
"""After so many in a row, the node is no longer busy."""
RETRY_SECONDS = 0.25

log = logging.getLogger(__name__)


Scope = Literal["site", "narrow", "versions"]
"""What keeps other nodes out: the whole site's lock, the work's own locks, or rows' versions."""


class Job(NamedTuple):
    work: Work
    scope: Scope
    answer: asyncio.Future[Any]


class Writer:
    """Commits whatever was queued while the last commit was on its way to the disk."""

    def __init__(
        self,
        database: Database,
        heartbeat: Callable[[bool], Work],
        publish: Callable[[Notice], None],
    ) -> None:
        self.failure: Exception | None = None
        """Why the database could not be written, until a heartbeat gets through again."""
        self._database = database
        self._heartbeat = heartbeat
        self._publish = publish
        self._beat_at = 0
        self._thread = ThreadPoolExecutor(1, "writer")
        self._queue: asyncio.Queue[Job | None] = asyncio.Queue()
        self._narrow: deque[Job] = deque()
        """On PostgreSQL these go a few at a time, with moves and heartbeats in between."""

    @property
    def healthy(self) -> bool:
        """A database that hangs raises no error, but it holds up the next heartbeat."""
        overdue = self._beat_at and wall_clock() - self._beat_at > GAP_MS
        return not (self.failure or overdue)

    def submit(self, work: Work, scope: Scope) -> asyncio.Future[Any]:
        """The work's result, once it has been committed."""
        answer = asyncio.get_running_loop().create_future()
        if scope == "narrow" and self._database.is_postgres:
            self._narrow.append(Job(work, scope, answer))
            self._wake()
        else:
            self._queue.put_nowait(Job(work, scope, answer))
        return answer

    async def run(self) -> NoReturn:
        next_commit, lone = 0.0, LONE_JOBS
        while True:
            alarm = asyncio.get_running_loop().call_later(self._until_beat(), self._wake)
            queued = [await self._queue.get()]
            alarm.cancel()
            await asyncio.sleep(next_commit - perf_counter())
            while len(queued) < LARGEST_BATCH and not self._queue.empty():
                queued.append(self._queue.get_nowait())
            lone = 0 if len(queued) > 1 else lone + 1
            busy = lone < LONE_JOBS
            next_commit = perf_counter() + (COMMIT_SPACING_SECONDS if busy else 0)
            if self.failure or abs(wall_clock() - self._beat_at) >= BEAT_MS:
                await self._beat()
            if jobs := [job for job in queued if job]:
                alone = any(job.scope != "versions" for job in jobs)
                await self._answer(jobs, "site" if alone else "versions")
            if self._narrow:
                for _ in await self._answer(list(islice(self._narrow, LARGEST_BATCH)), "narrow"):
                    self._narrow.popleft()
            if self._narrow:
                self._wake()

    def _until_beat(self) -> float:
        due_ms = self._beat_at + BEAT_MS - wall_clock()
        return RETRY_SECONDS if self.failure else min(due_ms, BEAT_MS) / 1000

    def _wake(self) -> None:
        self._queue.put_nowait(None)

    async def _beat(self) -> None:
        self._beat_at = wall_clock()
        scope: Scope = "narrow" if self._database.is_postgres else "site"
        [outcome] = await self._commit([self._heartbeat(self.failure is not None)], scope)
        if outcome.error:
            self._note(outcome.error)
        elif self.failure:
            log.warning("The database is back. No clock was charged for the outage.")
            self.failure = None

    async def _answer(self, jobs: Sequence[Job], scope: Scope) -> list[Outcome]:
        """Narrow jobs may be left over, without an outcome."""
        if self.failure:
            outcomes = [Outcome(error=Unavailable(str(self.failure))) for _ in jobs]
        else:
            began = perf_counter()
            outcomes = await self._commit([job.work for job in jobs], scope)
            metrics.note_commit(began, len(outcomes))
        for job, outcome in zip(jobs, outcomes, strict=False):
            if isinstance(outcome.error, Unavailable):
                self._note(outcome.error)
            if job.answer.cancelled():
                continue
            if outcome.error:
                job.answer.set_exception(outcome.error)
            else:
                job.answer.set_result(outcome.value)
        return outcomes

    async def _commit(self, batch: Sequence[Work], scope: Scope) -> list[Outcome]:
        outcomes = await run_in(
            self._thread,
            lambda released: (
                commit_narrowly(self._database, batch)
                if scope == "narrow"
                else commit_together(self._database, batch, scope == "site", released.set)
            ),
            block_loop=not self._database.is_postgres,
        )
        for outcome in outcomes:
            for notice in outcome.notices:
                self._publish(notice)
        return outcomes

    def _note(self, error: Exception) -> None:
        if self.failure is None:
            trace = None if isinstance(error, Unavailable) else error
            log.error("The database cannot be written: %s", error, exc_info=trace)
            self.failure = error

    def close(self) -> None:
        self._thread.shutdown()

"""Notices between nodes, through PostgreSQL's LISTEN and NOTIFY.

NOTIFY holds one lock through its commit, so notices go in batches, on a connection of their own
and outside the moves' transactions. Nothing is replayed to a listener that was cut off.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import aclosing
from typing import NoReturn

import psycopg
from pydantic_core import from_json, to_json

from wallwise.db.database import Database
from wallwise.db.notices import Notice

CHANNEL = "wallwise"
NOTICES_PER_PAYLOAD = 60  # a payload holds 8,000 bytes
BACKLOG = 10_000
RETRY_SECONDS = 0.5

log = logging.getLogger(__name__)


class Relay:
    def __init__(self, database: Database, node_id: str, hear: Callable[[Notice], None]) -> None:
        self._arguments = database.driver_arguments()
        self._node_id = node_id
        self._hear = hear
        self._outbox: deque[Notice] = deque(maxlen=BACKLOG)
        self._filled = asyncio.Event()
        self._failed = False

    def send(self, notice: Notice) -> None:
        self._outbox.append(notice)
        self._filled.set()

    async def run(self) -> NoReturn:
        while True:
            ready = asyncio.Barrier(2)
            both = [asyncio.create_task(half(ready)) for half in (self._listen, self._send_all)]
            try:
                failed, _ = await asyncio.wait(both, return_when=asyncio.FIRST_COMPLETED)
            finally:
                await _end(both)
            self._note(failed.pop().exception())
            await asyncio.sleep(RETRY_SECONDS)

    async def _listen(self, ready: asyncio.Barrier) -> None:
        async with await self._connect() as connection:
            await connection.execute(f"LISTEN {CHANNEL}")
            await ready.wait()
            if self._failed:
                log.warning("Notices between nodes are back.")
            self._failed = False
            async with aclosing(connection.notifies()) as notifications:
                async for notification in notifications:
                    sender, notices = from_json(notification.payload)
                    for topic, message in notices if sender != self._node_id else ():
                        self._hear(Notice(topic, message=message))

    async def _send_all(self, ready: asyncio.Barrier) -> None:
        async with await self._connect() as connection:
            await self._notify(connection, [])  # proves that sending works too
            await ready.wait()
            while await self._filled.wait():
                count = min(len(self._outbox), NOTICES_PER_PAYLOAD)
                batch = [self._outbox.popleft() for _ in range(count)]
                if not self._outbox:
                    self._filled.clear()
                await self._notify(connection, batch)

    async def _notify(self, connection: psycopg.AsyncConnection, batch: Sequence[Notice]) -> None:
        payload = to_json([self._node_id, [(notice.topic, notice.message) for notice in batch]])
        await connection.execute("SELECT pg_notify(%s, %s)", (CHANNEL, payload.decode()))

    async def _connect(self) -> psycopg.AsyncConnection:
        return await psycopg.AsyncConnection.connect(autocommit=True, **self._arguments)

    def _note(self, error: BaseException | None) -> None:
        if not self._failed:
            log.error(
                "Notices between nodes have stopped, so moves may show up to 2 seconds late: %s",
                " ".join(str(error).split()),
                exc_info=None if isinstance(error, psycopg.Error) else error,
            )
        self._failed = True


async def _end(tasks: Sequence[asyncio.Task[None]]) -> None:
    """On Python 3.11 the driver loses a cancellation that comes together with an answer."""
    while running := [task for task in tasks if task.cancel()]:
        await asyncio.wait(running, timeout=RETRY_SECONDS)
    await asyncio.gather(*tasks, return_exceptions=True)

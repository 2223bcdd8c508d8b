"""Notices between nodes, through PostgreSQL's LISTEN and NOTIFY.

NOTIFY holds one lock through its commit, so notices go in batches, on a connection of their own
and outside the moves' transactions. Nothing is replayed to a listener that was cut off.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Sequence
from typing import NoReturn

import psycopg
from pydantic_core import from_json, to_json

from wallwise.store.database import Database
from wallwise.store.notices import Notice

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
            try:
                async with (
                    await self._connect() as listening,
                    await self._connect() as sending,
                    asyncio.TaskGroup() as both,
                ):
                    await listening.execute(f"LISTEN {CHANNEL}")
                    await self._notify(sending, [])  # proves that sending works too
                    if self._failed:
                        log.warning("Notices between nodes are back.")
                    self._failed = False
                    both.create_task(self._listen(listening))
                    both.create_task(self._send_all(sending))
            except* Exception as failures:  # noqa: BLE001 - logged, and tried again
                self._note(failures.exceptions[0])
                await asyncio.sleep(RETRY_SECONDS)

    async def _listen(self, connection: psycopg.AsyncConnection) -> None:
        async for notification in connection.notifies():
            sender, notices = from_json(notification.payload)
            for topic, message in notices if sender != self._node_id else ():
                self._hear(Notice(topic, message=message))

    async def _send_all(self, connection: psycopg.AsyncConnection) -> None:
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

    def _note(self, error: Exception) -> None:
        if not self._failed:
            log.error(
                "Notices between nodes have stopped, so moves may show up to 2 seconds late: %s",
                " ".join(str(error).split()),
                exc_info=None if isinstance(error, psycopg.Error) else error,
            )
        self._failed = True

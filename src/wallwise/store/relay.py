"""Notices between nodes, through PostgreSQL's LISTEN and NOTIFY.

NOTIFY holds one lock through its commit, so notices go in batches, on a connection of their own
and outside the moves' transactions. Nothing is replayed to a listener that was cut off.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import NoReturn

import psycopg
from pydantic_core import from_json, to_json

from wallwise.store.database import POSTGRES_OPTIONS, Database
from wallwise.store.notices import Notice

CHANNEL = "wallwise"
NOTICES_PER_PAYLOAD = 60  # a payload holds 8,000 bytes
BACKLOG = 10_000
RETRY_SECONDS = 0.5


class Relay:
    def __init__(self, database: Database, node_id: str, hear: Callable[[Notice], None]) -> None:
        self._address = database.url.set(drivername="postgresql").render_as_string(False)
        self._node_id = node_id
        self._hear = hear
        self._outbox: deque[Notice] = deque(maxlen=BACKLOG)
        self._filled = asyncio.Event()

    def send(self, notice: Notice) -> None:
        self._outbox.append(notice)
        self._filled.set()

    async def run(self) -> NoReturn:
        while True:
            try:
                async with asyncio.TaskGroup() as both:
                    both.create_task(self._listen())
                    both.create_task(self._send_all())
            except* psycopg.Error:
                await asyncio.sleep(RETRY_SECONDS)

    async def _listen(self) -> None:
        async with await self._connect() as connection:
            await connection.execute(f"LISTEN {CHANNEL}")
            async for notification in connection.notifies():
                sender, notices = from_json(notification.payload)
                for topic, message in notices if sender != self._node_id else ():
                    self._hear(Notice(topic, message=message))

    async def _send_all(self) -> None:
        async with await self._connect() as connection:
            while await self._filled.wait():
                count = min(len(self._outbox), NOTICES_PER_PAYLOAD)
                batch = [self._outbox.popleft() for _ in range(count)]
                if not self._outbox:
                    self._filled.clear()
                payload = to_json([self._node_id, [(n.topic, n.message) for n in batch]])
                await connection.execute("SELECT pg_notify(%s, %s)", (CHANNEL, payload.decode()))

    async def _connect(self) -> psycopg.AsyncConnection:
        return await psycopg.AsyncConnection.connect(
            self._address, autocommit=True, **POSTGRES_OPTIONS
        )

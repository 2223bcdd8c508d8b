"""Work that takes long. It has threads, connections and a process of its own, so no move waits."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from contextvars import copy_context
from functools import partial
from typing import TypeVar

from wallwise.db import Connection
from wallwise.db.database import SLOW_READERS, Database
from wallwise.db.errors import Unavailable
from wallwise.node.search_process import SearchProcess

T = TypeVar("T")


class SlowLane:
    def __init__(self, database_url: str) -> None:
        self._database_url = database_url
        self._threads = ThreadPoolExecutor(SLOW_READERS, "slow")
        self._process = SearchProcess()

    async def wait_for(self, work: Callable[[], T]) -> T:
        """For work that mostly waits: on a long query, or on the outside."""
        return await asyncio.wrap_future(self._threads.submit(copy_context().run, work))

    async def read_in_bulk(self, work: Callable[[Connection], T]) -> T:
        """For work that keeps Python busy. In a thread it would fight each move for the GIL."""
        return await self._process.run(partial(_read, self._database_url, work))

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        self._process.close()


def _read(database_url: str, work: Callable[[Connection], T]) -> T:
    with closing(Database(database_url)) as database:
        if database.file and not database.file.is_file():  # connecting would make an empty one
            raise Unavailable(f"{database.file} is gone")
        with database.reading() as connection:
            return work(connection)

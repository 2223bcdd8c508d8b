"""One running server: its way to the database, its watchers and its search processes."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

from wallwise.site.ids import new_id
from wallwise.site.now import Now, wall_clock
from wallwise.site.settings import Settings
from wallwise.site.watchers import Watchers
from wallwise.site.workers import Workers
from wallwise.site.writer import Writer
from wallwise.store import Connection
from wallwise.store.database import READERS, Database

P = ParamSpec("P")
T = TypeVar("T")
UseCase = Callable[Concatenate[Connection, Now, P], T]


class Node:
    """Owns nothing: all that it knows of a game is in the database."""

    def __init__(self, settings: Settings, database: Database) -> None:
        self.id = new_id()
        self.settings = settings
        self.database = database
        self.watchers = Watchers()
        self.workers = Workers(settings.search_processes)
        self.writer = Writer(database, self.watchers.publish)
        self._readers = ThreadPoolExecutor(READERS, "reader")

    def now(self) -> Now:
        return Now(wall_clock(), self.settings.time_zone, self.id)

    async def read(self, use_case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        def run() -> T:
            with self.database.reading() as connection:
                return use_case(connection, self.now(), *args, **kwargs)

        return await asyncio.get_running_loop().run_in_executor(self._readers, run)

    async def write(self, use_case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Answers after the commit. Time spent in the queue is not the player's."""
        now = self.now()
        result: T = await self.writer.submit(
            lambda connection: use_case(connection, now, *args, **kwargs)
        )
        return result

    def close(self) -> None:
        self.workers.close()
        self.writer.close()
        self._readers.shutdown()
        self.database.close()

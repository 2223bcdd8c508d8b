"""One running server: its way to the database, its watchers and its search processes."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, nullcontext, suppress
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar

from wallwise.db import Connection
from wallwise.db.batch import Work
from wallwise.db.database import READERS, Database
from wallwise.db.errors import Unavailable
from wallwise.db.locks import is_narrow
from wallwise.db.notices import Notice
from wallwise.node import heartbeat, presence, store
from wallwise.node.feature import Feature
from wallwise.node.heartbeat import DeadlineUncertain
from wallwise.node.ids import new_id
from wallwise.node.lull import Lull
from wallwise.node.now import Now, wall_clock
from wallwise.node.open_sockets import OpenSockets
from wallwise.node.search_pool import SearchPool
from wallwise.node.settings import Settings
from wallwise.node.slow_lane import SlowLane
from wallwise.node.store import Socket
from wallwise.node.threads import run_in
from wallwise.node.watchers import Watcher, Watchers
from wallwise.node.writer import Scope, Writer
from wallwise.play.player import SignIn

if TYPE_CHECKING:
    from wallwise.db.relay import Relay

UNCERTAIN_SECONDS = 0.2
PRESENCE_WRITES = 24
"""The most that are queued at once, so that no move waits for a whole crowd's sockets."""

P = ParamSpec("P")
T = TypeVar("T")
UseCase = Callable[Concatenate[Connection, Now, P], T]


class Node:
    """Owns nothing: all that it knows of a game is in the database."""

    def __init__(
        self, settings: Settings, database: Database, features: tuple[Feature, ...]
    ) -> None:
        self.id = new_id()
        self.settings = settings
        self.database = database
        self.features = features
        with database.reading() as connection:
            self.site_values = store.load_site_values(connection)
        self.stopping = False
        self.watchers = Watchers()
        self.open_sockets = OpenSockets()
        self.lull = Lull(self.open_sockets)
        self.searches = SearchPool(settings.search_processes)
        self.slow_lane = SlowLane(settings.database_url)
        self.writer = Writer(database, self._heartbeat, self.publish)
        self.relay = self._new_relay() if database.is_postgres else None
        self._readers = ThreadPoolExecutor(READERS, "reader")
        self._read_turns = asyncio.Semaphore(READERS)
        self._presence_turns = asyncio.Semaphore(PRESENCE_WRITES)
        self._sockets: set[Socket] = set()

    def now(self) -> Now:
        return Now(wall_clock(), self.settings.time_zone, self.id, self.features)

    async def read(self, use_case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        async with self._read_turns:
            return await self.read_first(use_case, *args, **kwargs)

    async def read_first(self, use_case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Ahead of the reads that are waiting: for another node's moves."""
        return await run_in(
            self._readers,
            lambda _released: self._read(use_case, *args, **kwargs),
            block_loop=not self.database.is_postgres,
        )

    async def read_slowly(self, use_case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """For a read that grows with the site or with a player's past."""
        return await self.slow_lane.wait_for(lambda: self._read(use_case, *args, **kwargs))

    async def write(self, use_case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Answers after the commit. Time spent in the queue is not the player's.

        Nothing else on the site is written meanwhile, unless the use case is marked `narrow`.
        """
        now = self.now()
        return await self._commit(
            lambda connection: use_case(connection, now, *args, **kwargs), _scope_of(use_case)
        )

    async def write_concurrently(
        self, use_case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """For moves, which take no lock: a game's version guards it."""
        now = self.now()
        return await self._commit(
            lambda connection: use_case(connection, now, *args, **kwargs), "versions"
        )

    def publish(self, notice: Notice) -> None:
        self.watchers.publish(notice)
        if self.relay:
            self.relay.send(notice)

    @asynccontextmanager
    async def connected(
        self, topic: str, watcher: Watcher, sign_in: SignIn | None, seat: int | None = None
    ) -> AsyncIterator[None]:
        """While the block runs, a socket hears the topic's notices and its player is present."""
        self.lull.end()
        with self.watchers.watching(topic, watcher):
            held = self._holding(sign_in, topic, seat) if sign_in else nullcontext()
            async with (
                held,
                self.open_sockets.until_revoked(sign_in.token_hash if sign_in else None),
            ):
                yield

    @asynccontextmanager
    async def _holding(self, sign_in: SignIn, topic: str, seat: int | None) -> AsyncIterator[None]:
        socket = Socket(new_id(), self.id, sign_in.player.id, topic, seat, sign_in.token_hash)
        self._sockets.add(socket)
        try:
            await self._write_presence(presence.arrive, socket)
            yield
        finally:
            # A socket closed by a shutdown stays on record, so that its seat gets the outage.
            if not self.stopping:
                self._sockets.discard(socket)
                with suppress(Unavailable):  # the next heartbeat puts the record right
                    await self._write_presence(presence.depart, socket)

    async def _write_presence(self, use_case: UseCase[[Socket], None], socket: Socket) -> None:
        now = self.now()
        async with self._presence_turns:
            await self._commit(
                lambda connection: use_case(connection, now, socket), _scope_of(use_case)
            )

    def close(self) -> None:
        self.searches.close()
        self.slow_lane.close()
        self._readers.shutdown()
        self.database.close()

    def _read(self, use_case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        with self.database.reading() as connection:
            return use_case(connection, self.now(), *args, **kwargs)

    async def _commit(self, work: Callable[[Connection], T], scope: Scope) -> T:
        while True:
            try:
                result: T = await self.writer.submit(work, scope)
                self.lull.end()
                return result
            except DeadlineUncertain:
                await asyncio.sleep(UNCERTAIN_SECONDS)

    def _heartbeat(self, interrupted: bool) -> Work:
        if self.stopping:  # its players are cut off, so other nodes must not count it as up
            return lambda _connection: None
        held = list(self._sockets)
        return lambda connection: heartbeat.beat(connection, self.now(), interrupted, held)

    def _new_relay(self) -> "Relay":
        from wallwise.db.relay import Relay  # needs the optional PostgreSQL driver

        return Relay(self.database, self.id, self._hear)

    def _hear(self, notice: Notice) -> None:
        self.lull.end()
        self.watchers.publish(notice)


def _scope_of(use_case: object) -> Scope:
    return "narrow" if is_narrow(use_case) else "site"

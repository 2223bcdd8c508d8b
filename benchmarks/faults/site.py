"""A site under test: its nodes, its database, and the faults that can befall them."""

import asyncio
import signal
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

from benchmarks.faults.table import Table
from tests.support.postgres import Postgres
from tests.support.server import Server
from wallwise.db.database import Database
from wallwise.features.games import store as games_store
from wallwise.node.now import wall_clock
from wallwise.node.warm_up import load_rules
from wallwise.play.seat import GRACE_MS

LOW_BANK_MS = 25_000


class Site(ExitStack):
    def __init__(self, folder: Path, nodes: int, postgres: bool) -> None:
        super().__init__()
        self.folder, self._size, self._on_postgres = folder, nodes, postgres

    def open(self) -> None:
        settings = {"search_processes": 1}
        if self._on_postgres:
            self.postgres = self.enter_context(Postgres(durable=True))
            settings["database"] = self.postgres.new_database()
        nodes = [Server(self.folder / f"node{number}", **settings) for number in range(self._size)]
        with ThreadPoolExecutor() as together:
            loading = together.submit(load_rules)  # or it would happen inside a transaction
            self.nodes = list(together.map(self.enter_context, nodes))
            loading.result()

    def database(self) -> closing[Database]:
        """Opened afresh for each use, since no connection outlives a restart of PostgreSQL."""
        return closing(Database(self.nodes[0].database_url))

    def run_down_clocks(self, low_banks: dict[str, bool], left_ms: int) -> int:
        """Leaves each game's mover that long, on the move clock or the bank. Gives the deadline."""
        with self.database() as database, database.writing() as connection:
            deadline = wall_clock() + left_ms
            for saved in games_store.load_many(connection, low_banks):
                game, mover = saved.game, saved.game.seats[saved.game.turn]
                if low_banks[saved.id]:
                    mover = mover._replace(bank_ms=LOW_BANK_MS)
                seats = tuple(mover if n == game.turn else s for n, s in enumerate(game.seats))
                began = deadline - GRACE_MS - mover.move_limit
                game = game._replace(seats=seats, move_began=began)
                games_store.save(connection, saved._replace(game=game))
        return deadline

    def tracebacks(self) -> int:
        return sum(node.log.read_text().count("Traceback") for node in self.nodes)


class NodeStop:
    def __init__(self, how: signal.Signals) -> None:
        self.how = how

    async def strike(self, site: Site, node: Server, tables: list[Table]) -> None:
        await asyncio.to_thread(node.stop, self.how)

    async def mend(self, site: Site, node: Server) -> None:
        await asyncio.to_thread(node.start)


class PostgresStop:
    def __init__(self, mode: str) -> None:
        self.mode = mode

    async def strike(self, site: Site, node: Server, tables: list[Table]) -> None:
        await asyncio.to_thread(site.postgres.stop, self.mode)

    async def mend(self, site: Site, node: Server) -> None:
        await asyncio.to_thread(site.postgres.start)


class SocketCut:
    """No outage: the site is up, so clocks run on."""

    async def strike(self, site: Site, node: Server, tables: list[Table]) -> None:
        for table in tables:
            for _, socket in table.sockets.values():
                socket.transport.abort()

    async def mend(self, site: Site, node: Server) -> None:
        """The players do that, by reconnecting."""


Fault = NodeStop | PostgresStop | SocketCut

FAULTS: dict[str, Fault] = {
    "SIGKILL": NodeStop(signal.SIGKILL),
    "SIGTERM": NodeStop(signal.SIGTERM),
    "PostgreSQL restart": PostgresStop("fast"),
    "PostgreSQL crash": PostgresStop("immediate"),
    "sockets cut": SocketCut(),
}


async def until(condition: Callable[[], object], seconds: float) -> bool:
    """Whether it came true in time."""
    end = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > end:
            return False
        await asyncio.sleep(0.05)
    return True

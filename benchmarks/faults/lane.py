"""One site, its tables, and one fault after another."""

import asyncio
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random

import httpx

from benchmarks.faults.by_the_day import DayTable
from benchmarks.faults.checks import audit
from benchmarks.faults.site import FAULTS, Fault, PostgresStop, Site, SocketCut, until
from benchmarks.faults.table import Table, Transcript
from benchmarks.faults.tournament import MOMENTS, Tournament
from tests.support.server import Server
from wallwise.node.now import wall_clock

TABLE_SIZES = (2,) * 7 + (4,) * 3
DAY_TABLES = 3
PRESSED_TABLES = 3
LEFT_MS = 1200
PATIENCE_SECONDS = 25
"""Less than a move's 30 seconds, so a flag cannot pass a stuck game off as a moving one."""
FLAG_SECONDS = 40
"""A node that is starved of CPU counts that as an outage, and gives the move afresh."""
CRASH = "crash: a node's log has a traceback"

Progress = tuple[int, int, bool]
"""A table's games so far, its ply, and whether that game is over."""


@dataclass
class Lane:
    name: str
    nodes: int
    postgres: bool
    mix: dict[str, int]
    rest_seconds: float = 0
    noted: Counter = field(default_factory=Counter)
    tables: list[Table] = field(default_factory=list)
    tournament: Tournament | None = None
    breaches: list[str] = field(default_factory=list)

    async def run(
        self,
        folder: Path,
        seed: int = 1,
        go_on: Callable[["Lane", str], bool] = lambda lane, fault: True,
    ) -> None:
        """`go_on` is asked after each fault."""
        self.random = Random(f"{seed} {self.name}")
        faults = list(Counter(self.mix).elements())
        self.random.shuffle(faults)
        self.site = Site(folder, self.nodes, self.postgres)
        try:
            await asyncio.to_thread(self.site.open)
            urls = [node.url for node in self.site.nodes]
            async with httpx.AsyncClient(timeout=20) as http, asyncio.TaskGroup() as group:
                self.tables = [Table(size, urls, http, self.random) for size in TABLE_SIZES]
                self.by_the_day = [DayTable(2, urls, http, self.random) for _ in range(DAY_TABLES)]
                self.tables += self.by_the_day
                self.tournament = Tournament(self.site, http, self.random)
                playing = [group.create_task(table.play()) for table in self.tables]
                self.resting = Transcript(await self.by_the_day[0].abandoned_game(), last_ply=0)
                await self._expect_progress(self.tables)
                for name in faults:
                    await asyncio.sleep(self.random.uniform(0, 2 * self.rest_seconds))
                    if name in MOMENTS:
                        await self._suffer_in_event(name)
                    else:
                        await self._suffer(FAULTS[name])
                    self.noted.update((name, "faults"))
                    if not go_on(self, name):
                        break
                await self._audit(last=0)
                for task in playing:
                    task.cancel()
        finally:
            await asyncio.to_thread(self.site.close)  # other lanes' clocks are running
        self._look_for_crashes()

    @property
    def counts(self) -> Counter:
        """So far."""
        finished = sum(bool(game.endings) for table in self.tables for game in table.games)
        parts = (table.counts for table in (*self.tables, self.tournament) if table)
        return sum(parts, self.noted + Counter({"games finished": finished}))

    async def _suffer(self, fault: Fault) -> None:
        node = self.random.choice(self.site.nodes)
        abandoned = await self.by_the_day[0].abandoned_game()
        pressed = await self._hold_tables(node)
        low_banks = {table.game.id: self.random.random() < 0.5 for table in pressed}
        low_banks[abandoned] = False
        deadline = await asyncio.to_thread(self.site.run_down_clocks, low_banks, LEFT_MS)
        for table in self.tables:  # so that the fault meets moves and endings in flight
            table.hurry()
        await asyncio.sleep(self.random.uniform(0, 0.02))

        # On a starved machine the fault can come too late to excuse anything.
        excused = not isinstance(fault, SocketCut) and wall_clock() < deadline - LEFT_MS / 2
        for table in pressed:
            table.game.left_to_flag = not excused
            table.game.last_ply = min(table.game.last_ply, table.game.latest["ply"] + 2)
        await fault.strike(self.site, node, self.tables)
        await asyncio.sleep((deadline - wall_clock()) / 1000 + 0.1)

        if isinstance(fault, SocketCut):  # nobody moves, and the site has to flag by itself
            await self._expect_progress(pressed, self._held_at, FLAG_SECONDS)
            self.noted["flags due with the site up"] += len(pressed)
        elif excused:
            self.noted["deadlines inside an outage"] += len(pressed)
        for table in pressed:
            table.held = False
        await fault.mend(self.site, node)
        await self._expect_progress(self.tables)
        await self._check_fate(abandoned, fault, excused)
        await self._audit(last=3)

    async def _suffer_in_event(self, moment: str) -> None:
        """The tables play on meanwhile, so the kill is one for them too."""
        node = self.random.choice(self.site.nodes)
        self.breaches += await self.tournament.suffer(moment, node)
        await self._expect_progress(self.tables)
        await self._audit(last=3)

    async def _check_fate(self, game_id: str, fault: Fault, excused: bool) -> None:
        """A deadline by the day is put off only if the whole site was down across it."""
        fate = await self.by_the_day[0].fate_of(game_id, FLAG_SECONDS)
        self.noted[f"deadlines by the day, {fate}"] += 1
        # Otherwise either may be right: a node that is starved of CPU counts that as an outage.
        was_down = excused and (self.nodes == 1 or isinstance(fault, PostgresStop))
        if fate != "reprieved" and (was_down or fate != "flagged"):
            self.breaches.append(f"deadline by the day: {game_id} was {fate}")

    async def _hold_tables(self, node: Server) -> list[Table]:
        """Stops play at a few tables whose mover is on this node, and gives those tables."""

        def suits(table: Table) -> bool:
            if not table.seated or table.game.left_to_flag:
                return False
            return table.sockets[table.game.latest["turn"]][0] == node.url

        def suitable() -> list[Table]:
            return [table for table in self.tables if suits(table)]

        await until(suitable, seconds=5)
        tables = self.random.sample(suitable(), min(PRESSED_TABLES, len(suitable())))
        for table in tables:
            table.held = True
        await until(lambda: not any(table.waiting for table in tables), PATIENCE_SECONDS)
        for table in tables:
            table.held = suits(table)
        self._held_at = {table: _progress(table) for table in tables}
        return [table for table in tables if table.held]

    async def _expect_progress(
        self,
        tables: list[Table],
        since: dict[Table, Progress] | None = None,
        seconds: float = PATIENCE_SECONDS,
    ) -> None:
        since = since or {table: _progress(table) for table in tables}

        def stuck() -> list[Table]:
            behind = [table for table in tables if _progress(table) <= since[table]]
            for table in behind:  # waiting for players to think would test nothing
                table.hurry()
            return behind

        if not await until(lambda: not stuck(), seconds):
            self.breaches += [f"hangs: {t.game.id if t.games else 'a room'}" for t in stuck()]

    async def _audit(self, last: int) -> None:
        """Checks each table's last few games or, with 0, all of them."""
        told = [
            replace(game, entries=set(game.entries), endings=set(game.endings))
            for table in self.tables
            for game in table.games[-last:]
        ]
        told += [self.resting, *self.tournament.games]
        with self.site.database() as database:
            found = await asyncio.to_thread(audit, database, told)
        self.breaches += [breach for breach in found if breach not in self.breaches]
        self._look_for_crashes()

    def _look_for_crashes(self) -> None:
        if self.site.tracebacks() and CRASH not in self.breaches:
            self.breaches.append(CRASH)


def _progress(table: Table) -> Progress:
    game = table.game.latest if table.games else None
    return (len(table.games), game["ply"], game["over"]) if game else (len(table.games), 0, False)

"""Sharing out the search processes.

Dear searches and quick ones wait in separate lanes, and in each the askers take turns. There is
one process more than dear searches may hold, so a quick one never waits for a dear one to end.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Literal, TypeVar

from wallwise.node.limits import SEARCHES_PER_NODE
from wallwise.node.search_process import SearchProcess
from wallwise.node.search_queue import Asker, Turns
from wallwise.play.errors import Refusal
from wallwise.words import tr

Lane = Literal["quick", "dear"]

T = TypeVar("T")


class SearchPool:
    def __init__(self, processes: int) -> None:
        self._all = [SearchProcess() for _ in range(processes + 1)]
        self._free = list(self._all)
        self._held: dict[SearchProcess, Lane] = {}
        self._waiting: dict[Lane, Turns[asyncio.Future[SearchProcess]]] = {
            "quick": Turns(),
            "dear": Turns(),
        }
        self._admitted: Counter[Lane] = Counter()

    @property
    def jobs(self) -> int:
        return len(self._held) + sum(map(len, self._waiting.values()))

    async def run(self, asker: Asker, lane: Lane, job: Callable[[], T]) -> T:
        """A job's result, or a refusal if its lane is full. Cancelling gives up its place."""
        if self._admitted[lane] >= SEARCHES_PER_NODE:
            raise Refusal("busy", tr("The site is busy thinking. Try again in a moment."))
        self._admitted[lane] += 1
        try:
            async with self.turn(asker, lane) as process:
                return await process.run(job)
        finally:
            self._admitted[lane] -= 1

    @asynccontextmanager
    async def turn(self, asker: Asker, lane: Lane) -> AsyncIterator[SearchProcess]:
        """A process for the asker alone, once it is their turn. This is never refused."""
        ticket: asyncio.Future[SearchProcess] = asyncio.get_running_loop().create_future()
        self._waiting[lane].add(ticket, asker)
        self._hand_out()
        try:
            yield await ticket
        finally:
            if ticket.cancelled():
                self._waiting[lane].discard(ticket)
            else:
                process = ticket.result()
                process.when_idle(lambda: self._take_back(process))

    async def run_in_each(self, job: Callable[[], object]) -> None:
        for process in reversed(self._all):
            await process.run(job)

    def close(self) -> None:
        for waiting in self._waiting.values():
            while waiting:
                waiting.pop().cancel()
        for process in self._all:
            process.close()

    def _take_back(self, process: SearchProcess) -> None:
        del self._held[process]
        self._free.append(process)
        self._hand_out()

    def _hand_out(self) -> None:
        while self._free and (lane := self._next_lane()):
            ticket = self._waiting[lane].pop()
            if not ticket.cancelled():
                process = self._free.pop()  # the last one used has the most loaded
                self._held[process] = lane
                ticket.set_result(process)

    def _next_lane(self) -> Lane | None:
        """Quick searches borrow the others' processes only while no dear one waits."""
        dear = sum(lane == "dear" for lane in self._held.values())
        if self._waiting["dear"] and dear < len(self._all) - 1:
            return "dear"
        return "quick" if self._waiting["quick"] else None

"""Two sockets taking turns, and the time that each move needs to reach the other."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Protocol


class Duel(Protocol):
    async def begin(self) -> None:
        """Start a new game."""

    async def move(self) -> float:
        """Make one move. Gives the seconds until the opponent had it."""

    async def end(self) -> None: ...


async def timed(action: Awaitable[object]) -> float:
    began = time.perf_counter()
    await action
    return time.perf_counter() - began


async def for_all(duels: Sequence[Duel], action: Callable[[Duel], Awaitable[object]]) -> None:
    """A few at a time: setting up is not what is measured."""
    queue = iter(duels)

    async def work() -> None:
        for duel in queue:
            await action(duel)

    await asyncio.gather(*(work() for _ in range(8)))


async def begin_all(duels: Sequence[Duel]) -> None:
    """The first to begin move now and then, or their clocks would run out before the last had."""
    moved_at = time.monotonic()
    for first in range(0, len(duels), 40):
        await for_all(duels[first : first + 40], lambda duel: duel.begin())
        if time.monotonic() - moved_at > 15:
            moved_at = time.monotonic()
            await asyncio.gather(*(duel.move() for duel in duels[: first + 40]))

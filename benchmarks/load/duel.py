"""Two sockets taking turns, and the time that each move needs to reach the other."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Protocol

from websockets.asyncio.client import ClientConnection, connect


class Duel(Protocol):
    async def begin(self) -> None:
        """Start a new game."""

    async def move(self) -> float:
        """Make one move. Gives the seconds until the opponent had it."""

    async def end(self) -> None: ...


async def open_socket(url: str, **headers: str) -> ClientConnection:
    return await connect(
        url, additional_headers=headers, compression=None, ping_interval=None, proxy=None
    )


async def timed(action: Awaitable[object]) -> float:
    began = time.perf_counter()
    await action
    return time.perf_counter() - began


async def for_all(duels: list[Duel], action: Callable[[Duel], Awaitable[object]]) -> None:
    """A few at a time: setting up is not what is measured."""
    queue = iter(duels)

    async def work() -> None:
        for duel in queue:
            await action(duel)

    await asyncio.gather(*(work() for _ in range(8)))

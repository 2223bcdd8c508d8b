"""Closing the sockets of a player who was banned while they were open."""

import asyncio
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager

from wallwise.site.now import Now
from wallwise.store import Connection, upkeep


def banned_here(connection: Connection, now: Now) -> set[str]:
    return upkeep.banned_on_node(connection, now.node)


class Doors:
    """One for each open socket."""

    def __init__(self) -> None:
        self._open: dict[asyncio.Timeout, str | None] = {}

    def __len__(self) -> int:
        return len(self._open)

    @asynccontextmanager
    async def open_for(self, player_id: str | None) -> AsyncIterator[None]:
        """The block ends early if the player is shown out."""
        door = asyncio.timeout(None)
        self._open[door] = player_id
        try:
            async with door:
                yield
        except TimeoutError:
            if not door.expired():
                raise
        finally:
            del self._open[door]

    def show_out(self, player_ids: Collection[str]) -> None:
        for door, player_id in self._open.items():
            if player_id in player_ids and not door.expired():
                door.reschedule(0)

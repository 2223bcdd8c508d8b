"""Most sites are idle most of the time, and looking for work would then be all that they do."""

import asyncio
from collections.abc import Sized
from contextlib import suppress
from time import monotonic

BEGINS_AFTER_SECONDS = 10
REST_SECONDS = 5


class Lull:
    """A time in which a node has no socket open, writes nothing and hears of no change.

    Nobody is waiting for it then, so its duties rest longer. The first change wakes them all.
    """

    def __init__(self, open_sockets: Sized) -> None:
        self._open_sockets = open_sockets
        self._ended_at = monotonic()
        self._ended = asyncio.Event()

    def end(self) -> None:
        self._ended_at = monotonic()
        self._ended.set()

    async def pause(self, seconds: float) -> None:
        """A duty without a pause does its own waiting, and is never held up."""
        quiet = not self._open_sockets and monotonic() - self._ended_at > BEGINS_AFTER_SECONDS
        if quiet and 0 < seconds < REST_SECONDS:
            self._ended.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(REST_SECONDS):
                    await self._ended.wait()
        else:
            await asyncio.sleep(seconds)

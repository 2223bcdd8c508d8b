"""Work that takes long: it has threads and connections of its own, and no move waits for it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

from wallwise.db.database import SLOW_READERS

T = TypeVar("T")


class SlowLane:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(SLOW_READERS, "slow")
        self.bulk = asyncio.Lock()
        """Held for a very long job. Two at once would only fight the moves for the GIL."""

    async def run(self, work: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._threads.submit(copy_context().run, work))

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)

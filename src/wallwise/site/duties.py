"""What a node does by itself, with nobody asking."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import NoReturn

from wallwise.site.ai_turns import AiTurns
from wallwise.site.node import Node
from wallwise.site.warm_up import load_searches
from wallwise.store.errors import Unavailable

TIMER_SECONDS = 0.1

log = logging.getLogger(__name__)


@asynccontextmanager
async def on_duty(node: Node) -> AsyncIterator[None]:
    duties = [
        node.writer.run(),
        load_searches(node.workers),
        _every(TIMER_SECONDS, AiTurns(node).start_due),
    ]
    tasks = [asyncio.create_task(duty) for duty in duties]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        node.close()


async def _every(seconds: float, duty: Callable[[], Awaitable[object]]) -> NoReturn:
    while True:
        try:
            await duty()
        except Unavailable:
            pass  # tried again at the next round
        except Exception:
            log.exception("A background duty failed")
        await asyncio.sleep(seconds)

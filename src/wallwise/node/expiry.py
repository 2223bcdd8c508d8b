"""Forgetting what nobody will miss, in batches so small that no move waits long for one."""

import asyncio
from collections.abc import Callable

from wallwise.db import Connection
from wallwise.node.feature import Duty
from wallwise.node.node import Node
from wallwise.node.now import Now

BATCH = 25
PAUSE_SECONDS = 0.02
ROUND_SECONDS = 6 * 3600


def in_batches(node: Node, forget: Callable[[Connection, Now, int], int]) -> Duty:
    """`forget` deletes at most as many rows as it is told, and says how many it did."""

    async def forget_all() -> None:
        while await node.write(forget, BATCH):
            await asyncio.sleep(PAUSE_SECONDS)

    return Duty(ROUND_SECONDS, forget_all)

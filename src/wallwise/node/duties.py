"""What a node does by itself, with nobody asking."""

import asyncio
import logging
from collections.abc import AsyncIterator, Coroutine, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import NoReturn

from wallwise.db import Connection
from wallwise.db.errors import Unavailable
from wallwise.db.notices import Notice
from wallwise.node import heartbeat, metrics
from wallwise.node.feature import Duty
from wallwise.node.lull import Lull
from wallwise.node.node import Node
from wallwise.node.now import Now
from wallwise.node.warm_up import load_searches

log = logging.getLogger(__name__)


@asynccontextmanager
async def running_duties(node: Node) -> AsyncIterator[None]:
    repeated = [
        Duty(0, partial(_read_stale_topics, node)),
        Duty(1, partial(_set_gauges, node)),
        *(duty for feature in node.features for duty in feature.duties(node)),
    ]
    duties: list[Coroutine[None, None, None]] = [node.writer.run()]
    duties += [_repeat(duty, node.lull) for duty in repeated]
    if node.settings.preload_searches:
        duties.append(load_searches(node.searches, node.features))
    if node.relay:
        duties.append(node.relay.run())
    tasks = [asyncio.create_task(duty) for duty in duties]
    try:
        yield
    finally:
        await _stop(node, tasks)


async def _stop(node: Node, tasks: Sequence[asyncio.Task[None]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
    node.writer.close()
    with suppress(Unavailable), node.database.writing() as connection:
        heartbeat.retire(connection, node.now(), [node.id])
    node.close()


async def _read_stale_topics(node: Node) -> None:
    """Changes that this node did not make itself are read once for all who watch them."""
    for notice in await node.read_first(_read_topics, await node.watchers.stale_topics()):
        node.watchers.publish(notice)


def _read_topics(connection: Connection, now: Now, topics: set[str]) -> list[Notice]:
    return [notice for one in now.features for notice in one.read_topics(connection, now, topics)]


async def _set_gauges(node: Node) -> None:
    metrics.SOCKETS.set(len(node.open_sockets))
    metrics.SEARCH_JOBS.set(node.searches.jobs)


async def _repeat(duty: Duty, lull: Lull) -> NoReturn:
    while True:
        try:
            await duty.run()
        except Unavailable:
            pass  # the writer reports it; tried again at the next round
        except Exception:
            log.exception("A background duty failed")
        await lull.pause(duty.pause_seconds)

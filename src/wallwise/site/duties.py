"""What a node does by itself, with nobody asking."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import NoReturn

from wallwise.site import catching_up, expiry, games, heartbeat, metrics, open_sockets, rooms
from wallwise.site.ai_turns import AiTurns
from wallwise.site.node import Node
from wallwise.site.warm_up import load_searches
from wallwise.store.errors import Unavailable

log = logging.getLogger(__name__)


@asynccontextmanager
async def on_duty(node: Node) -> AsyncIterator[None]:
    duties: list[Coroutine[None, None, None]] = [
        node.writer.run(),
        _every(0.25, node.writer.wake),
        _every(0.2, partial(_fire_deadlines, node)),
        _every(0.1, AiTurns(node).start_due),
        _every(1, partial(_sweep_rooms, node)),
        _every(1, partial(catching_up.reread_rooms, node)),
        _every(0, partial(catching_up.read_stale, node)),
        _every(2, partial(catching_up.look_for_lost_notices, node)),
        _every(0.5, partial(_close_revoked_sockets, node)),
        _every(1, partial(_set_gauges, node)),
        _every(expiry.ROUND_SECONDS, partial(expiry.expire, node)),
    ]
    if node.settings.preload_searches:
        duties.append(load_searches(node.workers))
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


async def _fire_deadlines(node: Node) -> None:
    if node.stopping:  # the outage has begun, however long the last requests take
        return
    due = await node.read(games.past_deadline)
    await asyncio.gather(*(node.write(games.fire_deadline, game_id) for game_id in due))


async def _sweep_rooms(node: Node) -> None:
    if await node.read(rooms.needs_sweeping):
        await node.write(rooms.sweep)


async def _close_revoked_sockets(node: Node) -> None:
    if node.open_sockets and (revoked := await node.read(open_sockets.revoked_here)):
        node.open_sockets.close(revoked)


async def _set_gauges(node: Node) -> None:
    metrics.SOCKETS.set(len(node.open_sockets))
    metrics.SEARCH_JOBS.set(node.workers.jobs)


async def _every(seconds: float, duty: Callable[[], Awaitable[object]]) -> NoReturn:
    while True:
        try:
            await duty()
        except Unavailable:
            pass  # the writer reports it; tried again at the next round
        except Exception:
            log.exception("A background duty failed")
        await asyncio.sleep(seconds)

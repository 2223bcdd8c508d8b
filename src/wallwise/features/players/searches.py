"""A caller's job in a search process, when it is their turn. It is dropped if they go."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import ParamSpec, TypeVar

from fastapi import Request
from fastapi.requests import HTTPConnection
from starlette.requests import ClientDisconnect

from wallwise.db.errors import Unavailable
from wallwise.features.players import actions
from wallwise.features.players.callers import token_of
from wallwise.node import limits
from wallwise.node.node import Node
from wallwise.node.search_pool import Lane
from wallwise.node.search_queue import Asker
from wallwise.web.allowances import address_of, allowances_of
from wallwise.web.dependencies import current_node

P = ParamSpec("P")
T = TypeVar("T")


async def quick_search(
    request: Request, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs
) -> T:
    """For a job that is known to take a fraction of a second."""
    return await _search(request, "quick", partial(job, *args, **kwargs))


async def dear_search(
    request: Request, job: Callable[[], T], trial: Callable[[], T | None] | None = None
) -> T:
    """A `trial` goes first, as a quick search, and the job runs only if that finds nothing."""
    return await _search(request, "dear", job, trial)


async def _search(
    request: Request, lane: Lane, job: Callable[[], T], trial: Callable[[], T | None] | None = None
) -> T:
    allowances, address = allowances_of(request), address_of(request)
    allowances.spend(limits.SEARCHES_PER_ADDRESS, address)
    node = await current_node(request)

    async def run() -> T:
        asker = await _asker(request, node)
        found = await node.searches.run(asker, "quick", trial) if trial else None
        return await node.searches.run(asker, lane, job) if found is None else found

    with allowances.holding(limits.WAITING_SEARCHES_PER_ADDRESS, address):
        return await _unless_gone(request, run())


async def _asker(caller: HTTPConnection, node: Node) -> Asker:
    with suppress(Unavailable):  # most searches can do without the database
        if (token := token_of(caller)) and (player := await node.read(actions.identify, token)):
            return Asker(address_of(caller), player.id)
    return Asker(address_of(caller))


async def _unless_gone(request: Request, work: Coroutine[None, None, T]) -> T:
    working, leaving = asyncio.create_task(work), asyncio.create_task(_hung_up(request))
    try:
        await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
        return working.result()
    finally:
        working.cancel()
        leaving.cancel()


async def _hung_up(request: Request) -> None:
    await request.body()  # keeps it for the route; all that can follow it is the disconnection
    await request.receive()

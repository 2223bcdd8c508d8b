"""The limits that depend on the route, or on who the caller turns out to be."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import nullcontext, suppress
from functools import partial
from typing import Annotated, ParamSpec, TypeVar

from fastapi import Depends, Path, Request
from fastapi.requests import HTTPConnection
from starlette.requests import ClientDisconnect

from wallwise.arena.errors import Refusal
from wallwise.lights import Level
from wallwise.site import accounts, limits, rooms, search_costs
from wallwise.site.node import Node
from wallwise.site.turns import Asker
from wallwise.store.errors import Unavailable
from wallwise.store.rooms import Room
from wallwise.web.allowances import address_of, allowances_of
from wallwise.web.dependencies import (
    Caller,
    CallerEvenIfBanned,
    CurrentNode,
    ViewerId,
    current_node,
    token_of,
)

P = ParamSpec("P")
T = TypeVar("T")


async def _new_guest(caller: HTTPConnection) -> None:
    allowances_of(caller).spend(limits.GUESTS_PER_ADDRESS, address_of(caller))


async def _start(request: Request, caller: Caller) -> None:
    # The player's first, so that one who is refused takes no more from their classmates.
    allowances_of(request).spend(limits.STARTS_PER_PLAYER, caller.id)
    allowances_of(request).spend(limits.STARTS_PER_ADDRESS, address_of(request))


async def _export(request: Request, caller: CallerEvenIfBanned) -> None:
    allowances_of(request).spend(limits.EXPORTS_PER_PLAYER, caller.id)
    allowances_of(request).spend(limits.EXPORTS_PER_ADDRESS, address_of(request))


async def _players_socket(caller: HTTPConnection, viewer: ViewerId) -> AsyncIterator[None]:
    allowances = allowances_of(caller)
    with allowances.holding(limits.SOCKETS_PER_PLAYER, viewer) if viewer else nullcontext():
        yield


NEW_GUEST = Depends(_new_guest)
START = Depends(_start)
EXPORT = Depends(_export)
SOCKET = Depends(_players_socket)


async def room_of_code(
    code: Annotated[str, Path(description="In any case, with spaces or dashes.")],
    caller: HTTPConnection,
    node: CurrentNode,
    viewer: ViewerId,
) -> Room:
    """After too many wrong codes, a right one is refused too, or guessing would go on working."""
    allowances, address = allowances_of(caller), address_of(caller)
    try:
        room = await node.read(rooms.find, code)
    except Refusal:
        allowances.spend(limits.WRONG_CODES_PER_ADDRESS, address)
        raise
    if not (room.public or room.member(viewer)):
        allowances.check(limits.WRONG_CODES_PER_ADDRESS, address)
    return room


FoundRoom = Annotated[Room, Depends(room_of_code)]


async def search(
    caller: HTTPConnection, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs
) -> T:
    """A visitor's job, in a search process when it is their turn. It is dropped if they go."""
    allowances, address = allowances_of(caller), address_of(caller)
    allowances.spend(limits.SEARCHES_PER_ADDRESS, address)
    node = await current_node(caller)
    with allowances.holding(limits.WAITING_SEARCHES_PER_ADDRESS, address):
        asker = await _asker(caller, node)
        searching = search_costs.search(node.workers, asker, partial(job, *args, **kwargs))
        return await _unless_gone(caller, searching)


async def _asker(caller: HTTPConnection, node: Node) -> Asker:
    with suppress(Unavailable):  # most searches can do without the database
        if (token := token_of(caller)) and (player := await node.read(accounts.identify, token)):
            return Asker(address_of(caller), player.id)
    return Asker(address_of(caller))


async def _unless_gone(caller: HTTPConnection, work: Coroutine[None, None, T]) -> T:
    if not isinstance(caller, Request):
        return await work
    working, leaving = asyncio.create_task(work), asyncio.create_task(_hung_up(caller))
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


async def read_level(request: Request, given: object) -> Level:
    """A large file is read by a worker, since here it would hold up every move."""
    read: Callable[..., Level] = Level.parse if isinstance(given, str) else Level.from_dict
    if len(await request.body()) <= limits.BODY_BYTES:
        return read(given)
    return await search(request, read, given)

"""The limits that depend on the route, or on who the caller turns out to be."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import nullcontext
from typing import Annotated, ParamSpec, TypeVar

from fastapi import Depends, Path, Request
from fastapi.requests import HTTPConnection

from wallwise.arena.errors import Refusal
from wallwise.lights import Level
from wallwise.site import limits, rooms
from wallwise.store.rooms import Room
from wallwise.web.allowances import address_of, allowances_of
from wallwise.web.dependencies import CurrentNode, CurrentPlayer, ViewerId, current_node

P = ParamSpec("P")
T = TypeVar("T")


async def _new_guest(caller: HTTPConnection) -> None:
    allowances_of(caller).spend(limits.GUESTS_PER_ADDRESS, address_of(caller))


def _per_player_and_address(own: limits.Limit, shared: limits.Limit) -> Callable[..., object]:
    async def spend(caller: HTTPConnection, player: CurrentPlayer) -> None:
        # The player's first, so that one who is refused takes no more from their classmates.
        allowances_of(caller).spend(own, player.id)
        allowances_of(caller).spend(shared, address_of(caller))

    return spend


async def _players_socket(caller: HTTPConnection, viewer: ViewerId) -> AsyncIterator[None]:
    allowances = allowances_of(caller)
    with allowances.holding(limits.SOCKETS_PER_PLAYER, viewer) if viewer else nullcontext():
        yield


NEW_GUEST = Depends(_new_guest)
START = Depends(_per_player_and_address(limits.STARTS_PER_PLAYER, limits.STARTS_PER_ADDRESS))
EXPORT = Depends(_per_player_and_address(limits.EXPORTS_PER_PLAYER, limits.EXPORTS_PER_ADDRESS))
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
    """A visitor's job, in a search process. Addresses take turns, so none can fill the queue."""
    allowances, address = allowances_of(caller), address_of(caller)
    allowances.spend(limits.SEARCHES_PER_ADDRESS, address)
    workers = (await current_node(caller)).workers
    turn = allowances.search_turns.setdefault(address, asyncio.Semaphore(workers.processes))
    with allowances.holding(limits.WAITING_SEARCHES_PER_ADDRESS, address):
        async with turn:
            return await workers.run(job, *args, **kwargs)


async def read_level(request: Request, given: object) -> Level:
    """A large file is read by a worker, since here it would hold up every move."""
    read: Callable[..., Level] = Level.parse if isinstance(given, str) else Level.from_dict
    if len(await request.body()) <= limits.BODY_BYTES:
        return read(given)
    return await search(request, read, given)

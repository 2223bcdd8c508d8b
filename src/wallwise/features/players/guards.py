"""The limits that depend on the route, or on who the caller turns out to be."""

from collections.abc import AsyncIterator
from contextlib import nullcontext

from fastapi import Depends, Request
from fastapi.requests import HTTPConnection

from wallwise.features.players.callers import Caller, CallerEvenIfBanned, ViewerId
from wallwise.node import limits
from wallwise.web.allowances import allowances_of, spend_for_address


async def _new_guest(caller: HTTPConnection) -> None:
    spend_for_address(caller, limits.GUESTS_PER_ADDRESS)


async def _start(request: Request, caller: Caller) -> None:
    # The player's first, so that one who is refused takes no more from their classmates.
    allowances_of(request).spend(limits.STARTS_PER_PLAYER, caller.id)
    spend_for_address(request, limits.STARTS_PER_ADDRESS)


async def _export(request: Request, caller: CallerEvenIfBanned) -> None:
    allowances_of(request).spend(limits.EXPORTS_PER_PLAYER, caller.id)
    spend_for_address(request, limits.EXPORTS_PER_ADDRESS)


async def _players_socket(caller: HTTPConnection, viewer: ViewerId) -> AsyncIterator[None]:
    allowances = allowances_of(caller)
    with allowances.holding(limits.SOCKETS_PER_PLAYER, viewer) if viewer else nullcontext():
        yield


NEW_GUEST = Depends(_new_guest)
START = Depends(_start)
EXPORT = Depends(_export)
SOCKET = Depends(_players_socket)

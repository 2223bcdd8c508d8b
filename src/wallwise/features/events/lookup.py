"""The event that a route's code names."""

from typing import Annotated

from fastapi import Depends, Path
from fastapi.requests import HTTPConnection

from wallwise.db import Connection
from wallwise.features.events import lifecycle, store
from wallwise.features.events.event import Event
from wallwise.features.players.callers import Caller, Visitor
from wallwise.features.rooms import store as rooms_store
from wallwise.features.rooms.codes import read_code
from wallwise.node.limits import WRONG_CODES_PER_ADDRESS
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.play.player import Player
from wallwise.web.allowances import address_of, allowances_of
from wallwise.web.dependencies import CurrentNode
from wallwise.words import tr


async def _found(
    code: Annotated[str, Path(description="In any case, with spaces or dashes.")],
    caller: HTTPConnection,
    node: CurrentNode,
    player: Visitor,
) -> Event:
    """After too many wrong codes, a right one is refused too, or guessing would go on working."""
    allowances, address = allowances_of(caller), address_of(caller)
    try:
        event, known = await node.read(_find, code, player)
    except Refusal:
        # The lobby's box asks for an event first, so a room's code is no guess.
        of_a_room = await node.read(_is_a_rooms, code)
        (allowances.check if of_a_room else allowances.spend)(WRONG_CODES_PER_ADDRESS, address)
        raise
    if not known:
        allowances.check(WRONG_CODES_PER_ADDRESS, address)
    return event


def _find(
    connection: Connection, now: Now, typed: str, player: Player | None
) -> tuple[Event, bool]:
    """The event, and whether the player knows its code by right."""
    event = lifecycle.find(connection, now, typed)
    known = event.listed or event.run_by(player)
    return event, known or bool(player and store.entrant(connection, event.code, player.id))


def _is_a_rooms(connection: Connection, _now: Now, typed: str) -> bool:
    code = read_code(typed)
    return code is not None and rooms_store.load(connection, code) is not None


FoundEvent = Annotated[Event, Depends(_found)]


async def _organised(caller: Caller, event: FoundEvent) -> Event:
    if not event.run_by(caller.player):
        raise Refusal("not_organiser", tr("Only the organiser can do that."))
    return event


OrganisedEvent = Annotated[Event, Depends(_organised)]

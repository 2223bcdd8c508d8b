"""The event that a route's code names."""

from typing import Annotated

from fastapi import Depends
from fastapi.requests import HTTPConnection

from wallwise.db import Connection
from wallwise.features.events import lifecycle, store
from wallwise.features.events.event import Event
from wallwise.features.players.callers import Caller, Visitor
from wallwise.features.rooms import store as rooms_store
from wallwise.features.rooms.codes import read_code
from wallwise.features.rooms.lookup import TypedCode, note_guess
from wallwise.node.now import Now
from wallwise.play.errors import Refusal
from wallwise.play.player import Player
from wallwise.web.dependencies import CurrentNode
from wallwise.words import tr


async def _found(
    code: TypedCode, caller: HTTPConnection, node: CurrentNode, player: Visitor
) -> Event:
    try:
        event, known = await node.read(_find, code, player)
    except Refusal:
        # The lobby's box asks for an event first, so a room's code is no guess.
        note_guess(caller, wrong=not await node.read(_is_a_rooms, code))
        raise
    if not known:
        note_guess(caller, wrong=False)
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

"""The public rooms that have a seat free, and how many players are online."""

from typing import NamedTuple

from wallwise.db import Connection
from wallwise.features.rooms import store
from wallwise.features.rooms.actions import HERE_AFTER_REQUEST_MS
from wallwise.features.rooms.store import Room
from wallwise.node.now import Now

TOPIC = "lobby"
ROOMS_SHOWN = 100


class Lobby(NamedTuple):
    online: int
    rooms: list[Room]


def look(connection: Connection, now: Now) -> Lobby:
    free = [room for room in store.waiting_in_public(connection) if not room.full]
    return Lobby(store.count_online(connection, now.ms - HERE_AFTER_REQUEST_MS), free[:ROOMS_SHOWN])

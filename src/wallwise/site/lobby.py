"""The public rooms that have a seat free, and how many players are online."""

from typing import NamedTuple

from wallwise.site.now import Now
from wallwise.site.rooms import REQUEST_VOUCHES_MS
from wallwise.store import Connection, presence, rooms
from wallwise.store.rooms import Room

TOPIC = "lobby"
ROOMS_SHOWN = 100


class Lobby(NamedTuple):
    online: int
    rooms: list[Room]


def look(connection: Connection, now: Now) -> Lobby:
    free = [room for room in rooms.waiting_in_public(connection) if not room.full]
    return Lobby(presence.count_online(connection, now.ms - REQUEST_VOUCHES_MS), free[:ROOMS_SHOWN])

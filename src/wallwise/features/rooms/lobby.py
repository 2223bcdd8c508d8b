"""What anybody may join or watch, and how many players are online."""

from collections.abc import Sequence
from typing import NamedTuple

from wallwise.db import Connection
from wallwise.features.games import store as games_store
from wallwise.features.rooms import store
from wallwise.features.rooms.room import Room
from wallwise.features.rooms.starting import HERE_AFTER_REQUEST_MS
from wallwise.node.now import Now
from wallwise.play.saved_game import Occupant

TOPIC = "lobby"
ROOMS_SHOWN = 100
GAMES_SHOWN = 12
BOTS_SHOWN = 50


class ShownGame(NamedTuple):
    """Without its moves, so that the lobby is not sent again for each."""

    id: str
    mode: str
    occupants: tuple[Occupant, ...]


class Lobby(NamedTuple):
    online: int
    rooms: Sequence[Room] = ()
    offers: Sequence[Room] = ()
    games: Sequence[ShownGame] = ()
    bots: Sequence[tuple[str, str]] = ()


def look(connection: Connection, now: Now) -> Lobby:
    free = [room for room in store.waiting_ranked(connection) if not room.full]
    games = games_store.newest_ranked(connection, GAMES_SHOWN)
    return Lobby(
        store.count_online(connection, now.ms - HERE_AFTER_REQUEST_MS),
        free[:ROOMS_SHOWN],
        store.oldest_offers(connection),
        [ShownGame(one.id, one.game.record.start.mode.name, one.occupants) for one in games],
        store.listening_bots(connection, BOTS_SHOWN),
    )

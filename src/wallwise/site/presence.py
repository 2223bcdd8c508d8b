"""A socket opening or closing, and what that means for its seat."""

from wallwise.arena.events import Dropped, Returned
from wallwise.site.games import advance, find
from wallwise.site.now import Now
from wallwise.store import Connection, presence
from wallwise.store.notices import key_of
from wallwise.store.presence import Socket


def arrive(connection: Connection, now: Now, socket: Socket) -> None:
    presence.add_socket(connection, socket)
    if socket.seat is not None:
        advance(connection, now, find(connection, now, key_of(socket.topic)), Returned(socket.seat))


def depart(connection: Connection, now: Now, socket: Socket) -> None:
    presence.remove_socket(connection, socket)
    others = presence.sockets_on(connection, socket.topic)
    if any(other.player_id == socket.player_id for other in others):
        return
    if socket.seat is not None:
        advance(connection, now, find(connection, now, key_of(socket.topic)), Dropped(socket.seat))

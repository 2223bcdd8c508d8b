"""A player's socket opening or closing."""

from wallwise.db import Connection
from wallwise.db.locks import Lockable, lock, narrow
from wallwise.node import store
from wallwise.node.now import Now
from wallwise.node.store import Socket


@narrow
def arrive(connection: Connection, now: Now, socket: Socket) -> None:
    lock(connection, Lockable.PLAYER, socket.player_id)
    store.add_socket(connection, socket)
    for feature in now.features:
        feature.on_socket_open(connection, now, socket)


@narrow
def depart(connection: Connection, now: Now, socket: Socket) -> None:
    # Or two tabs that close together would each find the other still open.
    lock(connection, Lockable.PLAYER, socket.player_id)
    store.remove_socket(connection, socket)
    others = store.sockets_on(connection, socket.topic)
    if all(other.player_id != socket.player_id for other in others):
        for feature in now.features:
            feature.on_socket_close(connection, now, socket)

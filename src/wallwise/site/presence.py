"""Signs of life: a request, and a socket opening or closing."""

from wallwise.arena.events import Dropped, Returned
from wallwise.site import rematches, rooms, streaks
from wallwise.site.games import advance, find
from wallwise.site.now import Now
from wallwise.store import Connection, players, presence
from wallwise.store import rooms as stored_rooms
from wallwise.store.notices import key_of, kind_of
from wallwise.store.presence import Socket

SEEN_PRECISION_MS = 2_000
"""A request is only written down if the last one that was is older than this."""


def note_request(connection: Connection, now: Now, player_id: str, zone: str | None) -> None:
    for player in players.lock(connection, [player_id]).values():
        if zone and zone != player.time_zone:
            streaks.move_to_zone(connection, now, player, zone)
        # Rounded up, so that the requests which are not written down still count.
        players.update(connection, player_id, seen_at=now.ms + SEEN_PRECISION_MS)


def arrive(connection: Connection, now: Now, socket: Socket) -> None:
    presence.add_socket(connection, socket)
    if socket.seat is not None:
        saved = find(connection, now, key_of(socket.topic))
        saved = advance(connection, now, saved, Returned(socket.seat))
        rematches.note_presence(connection, now, saved, socket.seat, gone=False)
    elif kind_of(socket.topic) == "room":
        rooms.check_in(connection, now, key_of(socket.topic), socket.player_id)


def depart(connection: Connection, now: Now, socket: Socket) -> None:
    presence.remove_socket(connection, socket)
    players.update(connection, socket.player_id, seen_at=now.ms)
    others = presence.sockets_on(connection, socket.topic)
    if any(other.player_id == socket.player_id for other in others):
        return
    key = key_of(socket.topic)
    if socket.seat is not None:
        saved = advance(connection, now, find(connection, now, key), Dropped(socket.seat))
        rematches.note_presence(connection, now, saved, socket.seat, gone=True)
    elif kind_of(socket.topic) == "room":
        stored_rooms.vouch_for(connection, key, socket.player_id, until=0)

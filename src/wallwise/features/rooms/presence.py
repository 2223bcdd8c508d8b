"""What sockets, outages and the passing of time do to rooms."""

from collections.abc import Collection

from wallwise.db import Connection
from wallwise.db.notices import Notice, key_of, keys_of, kind_of
from wallwise.features.players import store as players_store
from wallwise.features.rooms import actions, lobby, seating, store
from wallwise.node.feature import Downtime
from wallwise.node.node import Node
from wallwise.node.now import Now
from wallwise.node.store import Socket
from wallwise.play.player import Player
from wallwise.play.saved_game import SavedGame


def arrive(connection: Connection, now: Now, socket: Socket) -> None:
    if kind_of(socket.topic) == "room":
        actions.check_in(connection, now, key_of(socket.topic), socket.player_id)


def depart(connection: Connection, _now: Now, socket: Socket) -> None:
    if kind_of(socket.topic) == "room":
        store.mark_here(connection, key_of(socket.topic), socket.player_id, until=0)


def walk_out(connection: Connection, _now: Now, player: Player) -> None:
    for room in store.waiting_for(connection, player.id):
        seating.give_up_place(connection, room, player.id)
    for room in store.inviting(connection, player.id):
        seating.close(connection, room, declined=True)


def erase(connection: Connection, _now: Now, player: Player) -> None:
    store.forget_invited(connection, player.id)


def keeps(connection: Connection, _now: Now, player_ids: Collection[str]) -> list[str]:
    return store.with_waiting_rooms(connection, player_ids)


def note_game_end(connection: Connection, now: Now, saved: SavedGame) -> None:
    if saved.days:
        store.note_game_end(connection, saved.id, now.ms)


def excuse(connection: Connection, now: Now, downtime: Downtime) -> None:
    """Whoever could not get through gets the full time to come back."""
    for room in store.waiting_ranked(connection) if downtime.whole_site else []:
        for member in room.members:
            players_store.update(connection, member.player_id, seen_at=now.ms)


def forget_closed(connection: Connection, now: Now, most: int) -> int:
    return store.delete_closed_rooms(connection, now.ms, most)


def read_topics(connection: Connection, now: Now, topics: Collection[str]) -> list[Notice]:
    notices = [Notice(lobby.TOPIC, lobby.look(connection, now))] if lobby.TOPIC in topics else []
    if codes := keys_of(topics, "room"):
        notices += [
            Notice(store.topic(one.code), one) for one in store.load_many(connection, codes)
        ]
    return notices


async def reread(node: Node) -> None:
    """Who is there changes with time alone, so the lobby and the rooms are read by the clock."""
    for topic in [lobby.TOPIC, *map(store.topic, node.watchers.keys("room"))]:
        node.watchers.publish(Notice(topic))

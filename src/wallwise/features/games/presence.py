"""What a seat's sockets, and the site's outages, do to a game."""

from collections import defaultdict
from collections.abc import Collection

from wallwise.db import Connection
from wallwise.db.notices import Notice, key_of, keys_of
from wallwise.features.games import store
from wallwise.features.games.actions import advance, find, save_and_tell
from wallwise.node import store as node_store
from wallwise.node.feature import Downtime
from wallwise.node.node import Node
from wallwise.node.now import Now
from wallwise.node.store import Socket
from wallwise.play.events import Dropped, Outage, Returned
from wallwise.play.saved_game import SavedGame


def arrive(connection: Connection, now: Now, socket: Socket) -> None:
    if socket.seat is not None:
        saved = find(connection, now, key_of(socket.topic))
        saved = advance(connection, now, saved, Returned(socket.seat))
        _note_gone(connection, now, saved, socket.seat, gone=False)


def depart(connection: Connection, now: Now, socket: Socket) -> None:
    if socket.seat is not None:
        saved = find(connection, now, key_of(socket.topic))
        saved = advance(connection, now, saved, Dropped(socket.seat))
        _note_gone(connection, now, saved, socket.seat, gone=True)


def excuse(connection: Connection, now: Now, downtime: Downtime) -> None:
    seats_cut_off: defaultdict[str, set[int]] = defaultdict(set)
    for socket in downtime.cut_off:
        if socket.seat is not None:
            seats_cut_off[key_of(socket.topic)].add(socket.seat)
    game_ids = set(seats_cut_off)
    if downtime.whole_site:
        game_ids |= {*store.being_played_live(connection), *store.past_deadline(connection, now.ms)}
    for saved in store.load_many(connection, game_ids):
        seats = frozenset(seats_cut_off[saved.id])
        held = {socket.seat for socket in node_store.sockets_on(connection, store.topic(saved.id))}
        affected = frozenset(range(len(saved.occupants))) if downtime.whole_site else seats
        advance(connection, now, saved, Outage(affected, seats - held, seats & held))


def read_topics(connection: Connection, _now: Now, topics: Collection[str]) -> list[Notice]:
    found = store.load_many(connection, keys_of(topics, "game"))
    return [Notice(store.topic(saved.id), saved) for saved in found]


async def look_for_lost_notices(node: Node) -> None:
    """A node can die between its commit and its notice, and a command sends none."""
    versions = await node.read(game_versions, node.watchers.keys("game"))
    for topic, version in versions.items():
        node.watchers.publish(Notice(topic, version))


def game_versions(connection: Connection, _now: Now, game_ids: list[str]) -> dict[str, int]:
    versions = store.versions(connection, game_ids)
    return {store.topic(game_id): version for game_id, version in versions.items()}


def _note_gone(connection: Connection, now: Now, saved: SavedGame, seat: int, gone: bool) -> None:
    """Whoever waits for a rematch should know that the other has left."""
    if bool(saved.occupants[seat].gone) != gone:
        store.update_seat(connection, saved.id, seat, gone=gone, rematch_asked_at=None)
        if saved.game.over:
            save_and_tell(connection, find(connection, now, saved.id))

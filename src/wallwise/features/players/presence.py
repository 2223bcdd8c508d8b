"""When a player was last seen, where on the globe, and whether their sockets may stay."""

from functools import cache
from zoneinfo import available_timezones

from wallwise.db import Connection
from wallwise.db.locks import narrow
from wallwise.features.players import store
from wallwise.node.feature import Downtime
from wallwise.node.node import Node
from wallwise.node.now import Now
from wallwise.node.store import Socket

SEEN_PRECISION_MS = 2_000
"""A request is only written down if the last one that was is older than this."""

known_zones = cache(available_timezones)


@narrow
def note_request(connection: Connection, now: Now, player_id: str, zone: str | None) -> None:
    for player in store.lock(connection, [player_id]).values():
        if zone and zone != player.time_zone:
            for feature in now.features:
                feature.on_zone_change(connection, now, player, zone)
            store.update(connection, player_id, time_zone=zone)
        # Rounded up, so that the requests which are not written down still count.
        store.update(connection, player_id, seen_at=now.ms + SEEN_PRECISION_MS)


def note_socket(connection: Connection, now: Now, socket: Socket) -> None:
    store.update(connection, socket.player_id, seen_at=now.ms)


def excuse(connection: Connection, now: Now, downtime: Downtime) -> None:
    """Whoever was cut off gets the full time to come back."""
    for player_id in {socket.player_id for socket in downtime.cut_off}:
        store.update(connection, player_id, seen_at=now.ms)


async def close_revoked_sockets(node: Node) -> None:
    if node.open_sockets and (revoked := await node.read(_revoked_here)):
        node.open_sockets.close(revoked)


def _revoked_here(connection: Connection, now: Now) -> set[str]:
    return store.revoked_on_node(connection, now.node)

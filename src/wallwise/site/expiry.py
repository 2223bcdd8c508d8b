"""Forgetting what nobody will miss, in batches so small that no move waits long for one."""

import asyncio
import logging
from collections.abc import Sequence
from datetime import timedelta

from wallwise.site import accounts
from wallwise.site.node import Node
from wallwise.site.now import Now
from wallwise.store import Connection, upkeep
from wallwise.store.upkeep import Bookmark

DAY_MS = 24 * 3600 * 1000
GUEST_MS = 30 * DAY_MS
ROOM_MS = 7 * DAY_MS
TALLY_LIFE = timedelta(days=35)
BATCH = 25
PAUSE_SECONDS = 0.02
ROUND_SECONDS = 6 * 3600

log = logging.getLogger(__name__)


async def expire(node: Node) -> None:
    guests = 0
    after: Bookmark = (0, "")
    while batch := await node.read(long_unseen, after):
        after = batch[-1]
        if empty := await node.read(empty_guests, [player_id for _, player_id in batch]):
            guests += await node.write(forget_guests, empty)
        await asyncio.sleep(PAUSE_SECONDS)
    rows = 0
    while forgotten := await node.write(forget_rooms_and_tallies):
        rows += forgotten
        await asyncio.sleep(PAUSE_SECONDS)
    if guests or rows:
        log.info("Expired %d empty guests, and %d old rooms and tallies.", guests, rows)


def long_unseen(connection: Connection, now: Now, after: Bookmark) -> list[Bookmark]:
    return upkeep.unseen(connection, now.ms - GUEST_MS, after, BATCH)


def empty_guests(connection: Connection, now: Now, among: Sequence[str]) -> list[str]:
    return upkeep.empty_guests(connection, among, now.ms - GUEST_MS)


def forget_guests(connection: Connection, now: Now, among: Sequence[str]) -> int:
    """Looks again, since one may have just come back. Their unfinished local games go too."""
    empty = empty_guests(connection, now, among)
    for player_id in empty:
        accounts.delete(connection, now, player_id)
    return len(empty)


def forget_rooms_and_tallies(connection: Connection, now: Now) -> int:
    rooms = upkeep.delete_closed_rooms(connection, now.ms - ROOM_MS, BATCH)
    return rooms + upkeep.delete_tallies(connection, now.site_day - TALLY_LIFE, BATCH)

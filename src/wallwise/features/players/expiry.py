"""Forgetting the guests who have long been away, and have nothing that they would miss."""

import asyncio
import logging
from collections.abc import Sequence

from wallwise.db import Connection
from wallwise.features.players import actions, store
from wallwise.features.players.store import Bookmark
from wallwise.node.expiry import BATCH, PAUSE_SECONDS
from wallwise.node.node import Node
from wallwise.node.now import Now
from wallwise.play.seat import DAY_MS

GUEST_MS = 30 * DAY_MS

log = logging.getLogger(__name__)


async def expire(node: Node) -> None:
    guests = 0
    after: Bookmark = (0, "")
    while batch := await node.read(long_unseen, after):
        after = batch[-1]
        if empty := await node.read(empty_guests, [player_id for _, player_id in batch]):
            guests += await node.write(forget_guests, empty)
        await asyncio.sleep(PAUSE_SECONDS)
    if guests:
        log.info("Expired %d empty guests.", guests)


def long_unseen(connection: Connection, now: Now, after: Bookmark) -> list[Bookmark]:
    return store.unseen(connection, now.ms - GUEST_MS, after, BATCH)


def empty_guests(connection: Connection, now: Now, among: Sequence[str]) -> list[str]:
    guests = store.empty_guests(connection, among, now.ms - GUEST_MS)
    kept = {one for feature in now.features for one in feature.keeps(connection, now, guests)}
    return [guest for guest in guests if guest not in kept]


def forget_guests(connection: Connection, now: Now, among: Sequence[str]) -> int:
    """Looks again, since one may have just come back. Their unfinished local games go too."""
    empty = empty_guests(connection, now, among)
    for player_id in empty:
        actions.delete(connection, now, player_id)
    return len(empty)

"""Reading inboxes."""

import asyncio
from collections.abc import Collection, Sequence
from typing import NamedTuple

from wallwise.db import Connection
from wallwise.db.notices import Notice, keys_of
from wallwise.features.calls import store as calls_store
from wallwise.features.calls.store import Call, topic
from wallwise.features.games import actions as games
from wallwise.features.rooms import store as rooms_store
from wallwise.features.rooms.challenges import actions as challenges
from wallwise.features.rooms.room import Room
from wallwise.node.node import Node
from wallwise.node.now import Now
from wallwise.play.saved_game import SavedGame

REREAD_SECONDS = 60
REREAD_PAUSE_SECONDS = 0.02


class Inbox(NamedTuple):
    challenges: Sequence[Room]
    rooms: Sequence[Room]
    games: Sequence[SavedGame]
    calls: Sequence[Call]


def look(connection: Connection, now: Now, player_id: str) -> Inbox:
    return Inbox(
        challenges.unanswered(connection, now, player_id),
        rooms_store.waiting_for(connection, player_id),
        games.live_games(connection, now, player_id),
        calls_store.unseen(connection, player_id),
    )


def read_topics(connection: Connection, now: Now, topics: Collection[str]) -> list[Notice]:
    return [Notice(topic(key), look(connection, now, key)) for key in keys_of(topics, "player")]


async def reread(node: Node) -> None:
    """Makes up for lost notices, so slowly that a full node hardly feels it."""
    for player_id in node.watchers.keys("player"):
        node.watchers.publish(Notice(topic(player_id)))
        await asyncio.sleep(REREAD_PAUSE_SECONDS)

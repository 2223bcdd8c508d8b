"""The leaderboards as their sockets watch them: each is read once for all who have it open."""

from collections.abc import Collection
from typing import NamedTuple

from wallwise.db import Connection
from wallwise.db.notices import Notice
from wallwise.features.ladder import store
from wallwise.features.ladder.actions import LEADERS_SHOWN, Leaderboard
from wallwise.features.ladder.store import PERIODS, Leader, Period
from wallwise.node.node import Node
from wallwise.node.now import Now

REREAD_SECONDS = 5


class WatchedBoard(NamedTuple):
    leaders: list[Leader]
    points_of_watchers: dict[str, int]

    def seen_by(self, viewer_id: str | None) -> Leaderboard | None:
        """None if it was read before that viewer's socket was on record."""
        if viewer_id is None:
            return Leaderboard(self.leaders, None)
        points = self.points_of_watchers.get(viewer_id)
        return None if points is None else Leaderboard(self.leaders, points)


def read_topics(connection: Connection, now: Now, topics: Collection[str]) -> list[Notice]:
    watched = (period for period in PERIODS if store.topic(period) in topics)
    return [Notice(store.topic(period), _read(connection, now, period)) for period in watched]


async def reread(node: Node) -> None:
    """No notice comes when the site day turns, or a leader is renamed, banned or deleted."""
    for period in PERIODS:
        node.watchers.publish(Notice(store.topic(period)))


def _read(connection: Connection, now: Now, period: Period) -> WatchedBoard:
    return WatchedBoard(
        store.leaders(connection, period, now.site_day, LEADERS_SHOWN),
        store.points_of_watchers(connection, period, now.site_day),
    )

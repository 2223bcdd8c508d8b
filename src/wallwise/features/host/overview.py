"""What is going on across the site."""

from typing import NamedTuple

from wallwise.db import Connection
from wallwise.features.events import store as events_store
from wallwise.features.games import store as games_store
from wallwise.features.host import store
from wallwise.features.rooms import store as rooms_store
from wallwise.features.rooms.starting import HERE_AFTER_REQUEST_MS
from wallwise.node.heartbeat import GAP_MS
from wallwise.node.now import Now
from wallwise.node.store import NodeRun, node_runs
from wallwise.play.saved_game import SavedGame

GAMES_SHOWN = 50


class Overview(NamedTuple):
    running_nodes: list[NodeRun]
    players: int
    online: int
    live_games: int
    games: list[SavedGame]
    events: list[events_store.Counted]


def look(connection: Connection, now: Now) -> Overview:
    live = games_store.being_played_live(connection)
    return Overview(
        [run for run in node_runs(connection) if run.beat_at >= now.ms - GAP_MS],
        store.count_players(connection),
        rooms_store.count_online(connection, now.ms - HERE_AFTER_REQUEST_MS),
        len(live),
        games_store.load_many(connection, live[:GAMES_SHOWN]),
        events_store.unfinished(connection),
    )


def count_live_games(connection: Connection, _now: Now) -> int:
    return games_store.count_live_games(connection)

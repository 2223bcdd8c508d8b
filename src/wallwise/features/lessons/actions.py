"""Keeping a player's lessons. They give nothing, so the player's word is taken."""

from collections.abc import Collection

from wallwise.db import Connection
from wallwise.features.lessons import store
from wallwise.features.players import store as players_store
from wallwise.node.now import Now
from wallwise.play.player import Player
from wallwise.walls.lessons.course import LESSONS


def done_by(connection: Connection, _now: Now, player_id: str) -> list[str]:
    done = store.done_by(connection, player_id)
    return [lesson.name for lesson in LESSONS if lesson.name in done]


def note_done(
    connection: Connection, now: Now, player_id: str, names: Collection[str]
) -> list[str]:
    """A name that is no lesson's is left out, so that it cannot hold up the rest of a save."""
    players_store.lock(connection, [player_id])
    store.add(connection, player_id, (one.name for one in LESSONS if one.name in names))
    return done_by(connection, now, player_id)


def export(connection: Connection, now: Now, player: Player) -> dict[str, object]:
    return {"lessons_done": done_by(connection, now, player.id)}


def keeps(connection: Connection, _now: Now, player_ids: Collection[str]) -> list[str]:
    return players_store.with_rows_in(connection, store.lessons_done, player_ids)
